# A small city. Its map and its directory are printed once and serve all of its missions.
kind: chicago-city
format: 1
title: Little Chicago
language: en

districts:                  # an address is a letter and a house number, from 1 to `houses`
  - {letter: C, name: Downtown, houses: 12}
  - {letter: N, name: Northside, houses: 16}
  - {letter: S, name: Southside, houses: 16}

# Streets that you do not name get made-up names. `casewright address` tells a house's street.
streets:
  - {name: Pelican Street, at: C3}    # the street that C3 faces

# Most entries play no part in a given mission: they are the haystack.
# A long directory may be a spreadsheet: `directory: directory.xlsx`.
directory:
  - name: Winnie Okada
    address: N4
    sort_as: Okada, Winnie  # how the directory lists the name
    aliases: [Winnie]       # other names that [[links]] may use
  - {name: Felix Brandt, address: S9, sort_as: "Brandt, Felix"}
  - {name: Cora Dunleavy, address: N11, sort_as: "Dunleavy, Cora"}
  - {name: Amos Whitlock, address: S2, sort_as: "Whitlock, Amos"}
  # An entry with a category is an organisation.
  - {name: Hotel Pelican, address: C3, category: Hotels}
  - {name: The Leaky Kettle, address: S14, category: Cafés}
  - {name: Majestic Theatre, address: C10, category: Theatres}

# Interns and Reporters may always ask an expert, so each mission has an article for each.
experts:
  - name: Edith Marlowe
    address: C7
    sort_as: Marlowe, Edith
    about: Runs the telephone exchange, and never listens in.
