# Un piccolo caso completo. Cambia ciò che vuoi. Le righe che iniziano con # sono solo commenti.
kind: crime-story
format: 1
title: Chi ha fermato l’orologio?
language: it
# author: Il tuo nome
# draft: true               # mentre scrivi: un caso non ancora risolvibile è solo un avviso

timeline:
  start: "09:00"
  end: "10:30"
  step: 15                  # minuti da una casella alla successiva
  events:                   # carte che arrivano da sole quando il segnalino le raggiunge
    - {at: "10:00", card: morning}

suspects:
  - name: Amalia Crosta
    about: La fornaia. Da anni si lamenta che l’orologio va indietro.
  - name: Orazio Rintocco
    about: Il campanaro, disoccupato da quando l’orologio batte le ore da sé.
  - name: Ines Susini
    about: La sindaca. Abita di fronte alla torre e ultimamente sembra stanca.

cards:
  # Si comincia dalla prima carta. Un `id` è il tuo nome per una carta; i giocatori vedono solo un numero,
  # scelto da Casewright. In un testo, [[keys]] stampa il numero di quella carta.
  - id: square
    title: La piazza del mercato
    text: |
      L’orologio del paese si è fermato a mezzanotte, e *tutti* hanno dormito troppo.

      Il custode vuole un nome entro le dieci e mezza.
    arrows: [keys]          # si prendono subito, gratis
    leads:                  # le scelte: ognuna costa tempo e dà una carta
      - text: Salire sulla torre
        card: clockwork
        minutes: 15
      - text: Passare dal forno
        card: bakery
        minutes: 15

  - id: keys
    title: Tre chiavi
    text: La porta della torre non è stata forzata. Solo i tre sospettati hanno la chiave.

  - id: clockwork
    title: Nel meccanismo
    text: Un **ferro da calza** blocca gli ingranaggi. Ne pende un filo di lana verde.
    leads:
      - text: Chiedere in merceria
        card: wool-shop
        minutes: 30
        from: "09:30"       # non prima di quest’ora; `until` fissa l’ultima

  - id: bakery
    title: Il forno
    text: Amalia ha impastato tutta la notte. A mezzanotte qualcuno ha attraversato la piazza in pantofole.
    leads:
      - text: Mostrare il ferro a Orazio
        card: bell-ringer
        minutes: 30
        requires: [clockwork]   # solo per chi ha quella carta

  - id: wool-shop
    title: La merceria
    text: «Verde? Ne ho venduto un solo gomitolo. Era per un golfino molto piccolo.»

  - id: bell-ringer
    title: Il campanaro
    text: Orazio non sa lavorare a maglia. Ma sente un neonato strillare ogni volta che l’orologio batte.
    assumes: [clockwork]    # il testo presuppone il ferro; Casewright dimostra che i giocatori l’hanno visto

  - id: morning
    title: Buongiorno!
    text: Passa la sindaca, finalmente riposata. Il suo bambino dorme in un golfino verde.

solution:
  # `evidence` indica le carte necessarie. Casewright dimostra che si possono ottenere in tempo.
  questions:
    - ask: Chi ha fermato l’orologio?
      answer: Ines Susini, la sindaca.
      evidence: [wool-shop, morning]   # tutte queste
      hints:                # per chi è bloccato, dal più vago al più chiaro
        - Di chi è la lana negli ingranaggi?
        - A chi serve un golfino verde molto piccolo?
    - ask: Perché?
      answer: I rintocchi svegliavano sempre il suo bambino.
      evidence: {any: [bell-ringer, morning]}   # ne basta una
  story: Dopo nove notti in bianco, la sindaca posò la maglia e impugnò il ferro.
