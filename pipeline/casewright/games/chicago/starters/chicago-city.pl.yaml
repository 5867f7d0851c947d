# Małe miasto. Jego plan i książkę adresową drukuje się raz, do wszystkich misji.
kind: chicago-city
format: 1
title: Małe Chicago
language: pl

districts:                  # adres to litera i numer domu, od 1 do `houses`
  - {letter: C, name: Śródmieście, houses: 12}
  - {letter: N, name: Północ, houses: 16}
  - {letter: S, name: Południe, houses: 16}

# Ulice, których nie nazwiesz, dostają zmyślone nazwy. `casewright address` podaje ulicę domu.
streets:
  - {name: ul. Pelikania, at: C3}    # ulica, przy której stoi C3

# Większość wpisów nie gra roli w danej misji: to stóg siana.
# Długa książka adresowa może być arkuszem: `directory: directory.xlsx`.
directory:
  - name: Winnie Okada
    address: N4
    sort_as: Okada, Winnie  # tak nazwisko figuruje w książce adresowej
    aliases: [Winnie]       # inne nazwy, których mogą używać [[odsyłacze]]
  - {name: Felix Brandt, address: S9, sort_as: "Brandt, Felix"}
  - {name: Cora Dunleavy, address: N11, sort_as: "Dunleavy, Cora"}
  - {name: Amos Whitlock, address: S2, sort_as: "Whitlock, Amos"}
  # Wpis z kategorią to instytucja.
  - {name: Hotel Pelikan, address: C3, category: Hotele}
  - {name: Pod Dziurawym Czajnikiem, address: S14, category: Kawiarnie}
  - {name: Teatr Majestic, address: C10, category: Teatry}

# Stażyści i Reporterzy zawsze mogą pytać ekspertów, więc każda misja ma artykuł dla każdego z nich.
experts:
  - name: Edith Marlowe
    address: C7
    sort_as: Marlowe, Edith
    about: Prowadzi centralę telefoniczną i nigdy nie podsłuchuje.
