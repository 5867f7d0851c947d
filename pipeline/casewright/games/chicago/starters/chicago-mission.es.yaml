# Una misión pequeña y completa. Cambia lo que quieras. Las líneas que empiezan por # son solo comentarios.
kind: chicago-mission
format: 1
number: 1
title: El Senador ha volado
language: es
# author: Tu nombre
# draft: true               # mientras escribes: una misión aún irresoluble es solo un aviso
city: {{ setting }}
time_crunch: {day: martes, division: 2}    # cuatro visitas al día: esto permite cinco

# Un [[enlace]] remite a un nombre del directorio, una dirección, una pista (clue) o un periódico (newspaper).
# [[Nombre|otras palabras]] imprime las otras palabras. [[?Nombre]] solo menciona, y no abre nada.
intro: |
  ¡El Senador ha desaparecido! Es un palomo mensajero, y el único senador honrado de la ciudad.

  El director os entrega una nota manchada de lágrimas, firmada por {{ owner.link }}. Tomad el [[newspaper 1]].

false_leads: [Coronel Migaja]    # aparece en la historia y falta a propósito en el directorio

articles:
  - address: {{ owner.address }}
    who: {{ owner.name }}     # Casewright lo coteja con el directorio
    text: |
      El palomar está vacío. «Un tal [[Coronel Migaja|coronel Migaja]] vino a admirarlo. Preguntó si al ave le molesta *la oscuridad*, y citó a {{ witness.link }} como referencia».

  - address: {{ witness.address }}
    who: {{ witness.name }}
    assumes: [{{ owner.address }}]           # el texto presupone esa visita; Casewright demuestra que fue antes
    negative: 1             # aquí se recibe una ficha negativa
    text: |
      «No conozco a ningún coronel, y están pisando mis begonias». En el parterre hay un trozo de papel. Tomad la [[clue scrap]].

  - address: {{ hideout.address }}
    map_only: true          # se encuentra en el plano
    deduced_from: [clue scrap, newspaper 1]     # ningún enlace lleva aquí: hay que deducirlo
    text: |
      Un mago abre la puerta y lo niega todo. Su chistera arrulla.
{% for address in experts %}

{% if loop.first %}
  # Cada experto de la ciudad necesita un artículo.
{% endif %}
  - address: {{ address }}
    text: «¿Un palomo? Averigüen quién compra alpiste y lean la página de espectáculos».
{% endfor %}

clues:
  - id: scrap
    title: Un recibo roto
    text: «Un saco del mejor alpiste. Entregar en el número {{ hideout.number }}, barrio…». El resto está arrancado.

newspapers:
  - number: 1
    title: El Búho de la Tarde
    text: |
      **Se jubila la paloma del mago**

      El Gran Fandango promete un ave nueva para el sábado. Ensaya en su casa ({{ hideout.district }}) y no recibe a nadie.

# `evidence` nombra lo que hay que haber leído. Casewright demuestra que se puede llegar a tiempo.
questions:
  - ask: ¿Quién se llevó al Senador y por qué?
    answer: El Gran Fandango, que necesitaba un ave nueva para su chistera.
    points: 10
    evidence: [{{ hideout.address }}]
    hints:                  # para quien se atasque, de la más sutil a la más clara
      - ¿Quién necesita un ave nueva y adónde va el alpiste?

ratings:
  - {from: 0, text: Os trasladan a la sección del tiempo.}
  - {from: 10, text: ¡Primera plana! El Senador no hace declaraciones.}
