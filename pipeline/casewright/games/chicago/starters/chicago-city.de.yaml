# Eine kleine Stadt. Stadtplan und Adressbuch werden einmal gedruckt und dienen allen Missionen.
kind: chicago-city
format: 1
title: Klein-Chicago
language: de

districts:                  # eine Adresse ist ein Buchstabe und eine Hausnummer von 1 bis `houses`
  - {letter: C, name: Innenstadt, houses: 12}
  - {letter: N, name: Nordviertel, houses: 16}
  - {letter: S, name: Südviertel, houses: 16}

# Straßen ohne eigenen Namen bekommen einen erfundenen. `casewright address` nennt die eines Hauses.
streets:
  - {name: Pelikanstraße, at: C3}     # die Straße, an der C3 steht

# Die meisten Einträge spielen in einer Mission keine Rolle: Sie sind der Heuhaufen.
# Ein langes Adressbuch darf eine Tabelle sein: `directory: adressen.xlsx`.
directory:
  - name: Winnie Okada
    address: N4
    sort_as: Okada, Winnie  # so steht der Name im Adressbuch
    aliases: [Winnie]       # weitere Namen für [[Links]]
  - {name: Felix Brandt, address: S9, sort_as: "Brandt, Felix"}
  - {name: Cora Dunleavy, address: N11, sort_as: "Dunleavy, Cora"}
  - {name: Amos Whitlock, address: S2, sort_as: "Whitlock, Amos"}
  # Ein Eintrag mit Kategorie ist eine Einrichtung.
  - {name: Hotel Pelikan, address: C3, category: Hotels}
  - {name: Zum lecken Kessel, address: S14, category: Cafés}
  - {name: Majestic-Theater, address: C10, category: Theater}

# Praktikanten und Reporter dürfen Experten immer fragen. Jede Mission hat für jeden einen Artikel.
experts:
  - name: Edith Marlowe
    address: C7
    sort_as: Marlowe, Edith
    about: Leitet das Fernsprechamt und hört selbstverständlich nie mit.
