# Un caso pequeño y completo. Cambia lo que quieras. Las líneas que empiezan por # son solo comentarios.
kind: crime-story
format: 1
title: ¿Quién paró el reloj del pueblo?
language: es
# author: Tu nombre
# draft: true               # mientras escribes: un caso aún irresoluble es solo un aviso

timeline:
  start: "09:00"
  end: "10:30"
  step: 15                  # minutos de una casilla a la siguiente
  events:                   # cartas que llegan solas cuando el marcador alcanza su hora
    - {at: "10:00", card: morning}

suspects:
  - name: Amalia Corteza
    about: La panadera. Lleva años quejándose de que el reloj atrasa.
  - name: Horacio Badajo
    about: El campanero, sin trabajo desde que el reloj da las horas solo.
  - name: Inés Ciruelo
    about: La alcaldesa. Vive frente a la torre y últimamente parece cansada.

cards:
  # Se empieza por la primera carta. Un `id` es tu nombre para una carta; los jugadores solo ven un número,
  # que elige Casewright. En un texto, [[keys]] imprime el número de esa carta.
  - id: square
    title: La plaza del mercado
    text: |
      El reloj del pueblo se paró a medianoche, y *todos* se han quedado dormidos.

      El conserje quiere un nombre antes de las diez y media.
    arrows: [keys]          # se toman al instante, gratis
    leads:                  # opciones: cada una cuesta tiempo y da una carta
      - text: Subir a la torre
        card: clockwork
        minutes: 15
      - text: Pasar por la panadería
        card: bakery
        minutes: 15

  - id: keys
    title: Tres llaves
    text: La puerta de la torre no está forzada. Solo los tres sospechosos tienen llave.

  - id: clockwork
    title: En la maquinaria
    text: Una **aguja de punto** atasca los engranajes. De ella cuelga lana verde.
    leads:
      - text: Preguntar en la mercería
        card: wool-shop
        minutes: 30
        from: "09:30"       # no antes de esta hora; `until` fija la última

  - id: bakery
    title: La panadería
    text: Amalia amasó toda la noche. A las doce, alguien cruzó la plaza en zapatillas.
    leads:
      - text: Enseñar la aguja a Horacio
        card: bell-ringer
        minutes: 30
        requires: [clockwork]   # solo para quien tenga esa carta

  - id: wool-shop
    title: La mercería
    text: «¿Verde? Solo vendí un ovillo. Era para una chaqueta muy pequeña».

  - id: bell-ringer
    title: El campanero
    text: Horacio no sabe tejer. Pero oye a un bebé despertarse y berrear cada vez que suena el reloj.
    assumes: [clockwork]    # el texto da por vista la aguja; Casewright demuestra que es así

  - id: morning
    title: ¡Buenos días!
    text: Pasa la alcaldesa, por fin descansada. Su bebé duerme con una chaqueta verde.

solution:
  # `evidence` nombra las cartas necesarias. Casewright demuestra que se pueden conseguir a tiempo.
  questions:
    - ask: ¿Quién paró el reloj?
      answer: Inés Ciruelo, la alcaldesa.
      evidence: [wool-shop, morning]   # todas estas
      hints:                # para quien se atasque, de la más sutil a la más clara
        - ¿De quién es la lana de los engranajes?
        - ¿Quién necesita una chaqueta verde muy pequeña?
    - ask: ¿Por qué?
      answer: Las campanadas despertaban a su bebé.
      evidence: {any: [bell-ringer, morning]}   # basta con una
  story: Tras nueve noches en vela, la alcaldesa dejó la labor y empuñó la aguja.
