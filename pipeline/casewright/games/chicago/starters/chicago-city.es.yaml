# Una ciudad pequeña. Su plano y su directorio se imprimen una vez y sirven para todas sus misiones.
kind: chicago-city
format: 1
title: Pequeña Chicago
language: es

districts:                  # una dirección es una letra y un número, de 1 a `houses`
  - {letter: C, name: Centro, houses: 12}
  - {letter: N, name: Barrio Norte, houses: 16}
  - {letter: S, name: Barrio Sur, houses: 16}

# Las calles que no nombres reciben nombres inventados. `casewright address` dice la calle de una casa.
streets:
  - {name: Calle del Pelícano, at: C3}    # la calle a la que da C3

# La mayoría de las entradas no intervienen en una misión: son el pajar.
# Un directorio largo puede ser una hoja de cálculo: `directory: directory.xlsx`.
directory:
  - name: Winnie Okada
    address: N4
    sort_as: Okada, Winnie  # cómo figura el nombre en el directorio
    aliases: [Winnie]       # otros nombres que pueden usar los [[enlaces]]
  - {name: Felix Brandt, address: S9, sort_as: "Brandt, Felix"}
  - {name: Cora Dunleavy, address: N11, sort_as: "Dunleavy, Cora"}
  - {name: Amos Whitlock, address: S2, sort_as: "Whitlock, Amos"}
  # Una entrada con categoría es una entidad.
  - {name: Hotel Pelícano, address: C3, category: Hoteles}
  - {name: La Tetera Rota, address: S14, category: Cafés}
  - {name: Teatro Majestic, address: C10, category: Teatros}

# Becarios y Reporteros siempre pueden acudir a un experto, así que cada misión tiene un artículo para cada uno.
experts:
  - name: Edith Marlowe
    address: C7
    sort_as: Marlowe, Edith
    about: Lleva la central telefónica y jamás escucha las llamadas.
