# Una piccola città. La mappa e l’elenco si stampano una volta e servono per tutte le sue missioni.
kind: chicago-city
format: 1
title: Piccola Chicago
language: it

districts:                  # un indirizzo è una lettera e un numero civico, da 1 a `houses`
  - {letter: C, name: Centro, houses: 12}
  - {letter: N, name: Quartiere Nord, houses: 16}
  - {letter: S, name: Quartiere Sud, houses: 16}

# Le vie a cui non dai un nome ne ricevono uno inventato. `casewright address` dice la via di una casa.
streets:
  - {name: Via del Pellicano, at: C3}    # la via su cui si affaccia C3

# Quasi tutte le voci non hanno un ruolo in una data missione: sono il pagliaio.
# Un elenco lungo può essere un foglio di calcolo: `directory: directory.xlsx`.
directory:
  - name: Winnie Okada
    address: N4
    sort_as: Okada, Winnie  # come il nome compare nell’elenco
    aliases: [Winnie]       # altri nomi che i [[collegamenti]] possono usare
  - {name: Felix Brandt, address: S9, sort_as: "Brandt, Felix"}
  - {name: Cora Dunleavy, address: N11, sort_as: "Dunleavy, Cora"}
  - {name: Amos Whitlock, address: S2, sort_as: "Whitlock, Amos"}
  # Una voce con una categoria è un ente o un’attività.
  - {name: Hotel Pellicano, address: C3, category: Alberghi}
  - {name: Il Bricco Bucato, address: S14, category: Caffè}
  - {name: Teatro Majestic, address: C10, category: Teatri}

# Stagisti e Reporter possono sempre consultare un esperto, quindi ogni missione ha un articolo per ciascuno.
experts:
  - name: Edith Marlowe
    address: C7
    sort_as: Marlowe, Edith
    about: Dirige il centralino, e non origlia mai.
