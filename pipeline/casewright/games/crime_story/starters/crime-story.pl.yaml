# Mała, kompletna sprawa. Zmieniaj, co chcesz. Wiersze zaczynające się od # to tylko komentarze.
kind: crime-story
format: 1
title: Kto zatrzymał zegar na ratuszu?
language: pl
# author: Twoje imię i nazwisko
# draft: true               # na czas pisania: sprawa jeszcze nie do rozwiązania to tylko ostrzeżenie

timeline:
  start: "09:00"
  end: "10:30"
  step: 15                  # minuty między sąsiednimi polami
  events:                   # karty, które przychodzą same, gdy znacznik tam dotrze
    - {at: "10:00", card: morning}

suspects:
  - name: Melania Skórka
    about: Piekarka. Od lat narzeka, że zegar się spóźnia.
  - name: Horacy Dzwonek
    about: Dzwonnik, bez pracy, odkąd zegar sam wybija godziny.
  - name: Iwona Śliwa
    about: Burmistrzyni. Mieszka naprzeciw wieży i ostatnio wygląda na zmęczoną.

cards:
  # Gracze zaczynają od pierwszej karty. `id` to twoja nazwa karty; gracze widzą tylko numer,
  # który wybiera Casewright. W tekście [[keys]] drukuje numer tej karty.
  - id: square
    title: Rynek
    text: |
      Zegar na ratuszu stanął o północy i *wszyscy* zaspali.

      Dozorca chce poznać nazwisko do wpół do jedenastej.
    arrows: [keys]          # brane od razu, za darmo
    leads:                  # wybory: każdy kosztuje czas i daje kartę
      - text: Wejdźcie na wieżę
        card: clockwork
        minutes: 15
      - text: Zajrzyjcie do piekarni
        card: bakery
        minutes: 15

  - id: keys
    title: Trzy klucze
    text: Drzwi wieży nie wyważono. Klucz ma tylko troje podejrzanych.

  - id: clockwork
    title: W mechanizmie
    text: W trybach tkwi **drut do robótek**. Zwisa z niego zielona włóczka.
    leads:
      - text: Popytajcie w pasmanterii
        card: wool-shop
        minutes: 30
        from: "09:30"       # nie wcześniej; `until` podaje ostatnią godzinę

  - id: bakery
    title: Piekarnia
    text: Melania całą noc wyrabiała ciasto. O dwunastej ktoś przeszedł przez rynek w kapciach.
    leads:
      - text: Pokażcie drut Horacemu
        card: bell-ringer
        minutes: 30
        requires: [clockwork]   # tylko dla graczy, którzy mają tę kartę

  - id: wool-shop
    title: Pasmanteria
    text: „Zieloną? Sprzedałam tylko jeden motek. Na bardzo mały kaftanik”.

  - id: bell-ringer
    title: Dzwonnik
    text: Horacy nie umie robić na drutach. Słyszy za to, jak po każdym biciu zegara budzi się z płaczem niemowlę.
    assumes: [clockwork]    # tekst zakłada znajomość drutu; Casewright dowodzi, że gracze go widzieli

  - id: morning
    title: Dzień dobry!
    text: Burmistrzyni spaceruje, wreszcie wyspana. Jej dziecko śpi w zielonym kaftaniku.

solution:
  # `evidence` wymienia potrzebne karty. Casewright dowodzi, że da się je zdobyć na czas.
  questions:
    - ask: Kto zatrzymał zegar?
      answer: Iwona Śliwa, burmistrzyni.
      evidence: [wool-shop, morning]   # wszystkie naraz
      hints:                # dla tych, którzy utknęli, od delikatnej po dosłowną
        - Czyja włóczka tkwi w trybach?
        - Komu potrzebny jest bardzo mały zielony kaftanik?
    - ask: Dlaczego?
      answer: Jego bicie wciąż budziło jej dziecko.
      evidence: {any: [bell-ringer, morning]}   # wystarczy jedna
  story: Po dziewięciu bezsennych nocach burmistrzyni odłożyła robótkę i chwyciła za drut.
