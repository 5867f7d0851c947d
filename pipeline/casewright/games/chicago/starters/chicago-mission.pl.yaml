# Mała, kompletna misja. Zmieniaj, co chcesz. Wiersze zaczynające się od # to tylko komentarze.
kind: chicago-mission
format: 1
number: 1
title: Senator odleciał
language: pl
# author: Twoje imię i nazwisko
# draft: true               # na czas pisania: misja jeszcze nie do rozwiązania to tylko ostrzeżenie
city: {{ setting }}
time_crunch: {day: wtorek, division: 2}    # cztery wizyty dziennie: to pozwala na pięć

# [[Odsyłacz]] prowadzi do nazwy z książki adresowej, adresu, poszlaki (clue) lub gazety (newspaper).
# [[Nazwa|inne słowa]] drukuje inne słowa, a {number} w nich to numer. [[?Nazwa]] tylko wspomina i niczego nie otwiera.
intro: |
  Senator zaginął! To gołąb pocztowy i jedyny uczciwy senator w mieście.

  Redaktor wręcza wam mokry od łez liścik z podpisem {{ owner.link }}. Weźcie [[newspaper 1|gazetę {number}]].

false_leads: [Pułkownik Okruch]    # pada w opowieści, a w książce adresowej celowo go nie ma

articles:
  - address: {{ owner.address }}
    who: {{ owner.name }}     # Casewright sprawdza to w książce adresowej
    text: |
      Gołębnik jest pusty. „Podziwiał go niejaki [[Pułkownik Okruch|pułkownik Okruch]]. Pytał, czy ptak boi się *ciemności*, i twierdził, że ręczy za niego {{ witness.link }}”.

  - address: {{ witness.address }}
    who: {{ witness.name }}
    assumes: [{{ owner.address }}]           # tekst zakłada tamtą wizytę; Casewright dowodzi, że była wcześniej
    negative: 1             # gracze biorą tu żeton karny
    text: |
      „Nie znam żadnego pułkownika, a państwo depczą mi begonie”. Na grządce leży skrawek papieru. Weźcie [[clue scrap|poszlakę {number}]].

  - address: {{ hideout.address }}
    map_only: true          # gracze znajdują go na planie
    deduced_from: [clue scrap, newspaper 1]     # żaden odsyłacz tu nie prowadzi: trzeba to wydedukować
    text: |
      Drzwi otwiera iluzjonista i wszystkiemu zaprzecza. Jego cylinder grucha.
{% for address in experts %}

{% if loop.first %}
  # Każdy ekspert z miasta potrzebuje artykułu.
{% endif %}
  - address: {{ address }}
    text: „Gołąb? Sprawdźcie, kto kupuje ziarno, i poczytajcie wieści z teatrów”.
{% endfor %}

clues:
  - id: scrap
    title: Podarty rachunek
    text: „Worek najlepszego ziarna. Dostarczyć pod numer {{ hideout.number }}, dzielnica…”. Resztę oddarto.

newspapers:
  - number: 1
    title: Sowa Wieczorna
    text: |
      **Gołębica iluzjonisty przechodzi na emeryturę**

      Wielki Fandango obiecuje nowego ptaka na sobotę. Ćwiczy w domu ({{ hideout.district }}) i nikogo nie przyjmuje.

# `evidence` wymienia, co trzeba przeczytać. Casewright dowodzi, że da się tam dotrzeć na czas.
questions:
  - ask: Kto porwał Senatora i dlaczego?
    answer: Wielki Fandango, który potrzebował nowego ptaka do cylindra.
    points: 10
    evidence: [{{ hideout.address }}]
    hints:                  # dla tych, którzy utknęli, od delikatnej po dosłowną
      - Kto potrzebuje nowego ptaka i dokąd jedzie ziarno?

ratings:
  - {from: 0, text: Przenoszą was do rubryki z pogodą.}
  - {from: 10, text: Pierwsza strona! Senator odmawia komentarza.}
