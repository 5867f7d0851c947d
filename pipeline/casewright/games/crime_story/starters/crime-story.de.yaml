# Ein kleiner, vollständiger Fall. Ändere, was du willst. Zeilen mit # am Anfang sind nur Hinweise.
kind: crime-story
format: 1
title: Wer hat die Turmuhr angehalten?
language: de
# author: Dein Name
# draft: true               # beim Schreiben: ein noch unlösbarer Fall gibt nur eine Warnung

timeline:
  start: "09:00"
  end: "10:30"
  step: 15                  # Minuten von einem Feld zum nächsten
  events:                   # Karten, die von selbst kommen, wenn der Marker dort ankommt
    - {at: "10:00", card: 7}

suspects:
  - name: Berta Krume
    about: Die Bäckerin. Schimpft seit Jahren, dass die Uhr nachgeht.
  - name: Hubert Klöppel
    about: Der Glöckner. Arbeitslos, seit die Uhr von selbst schlägt.
  - name: Ilse Pflaum
    about: Die Bürgermeisterin. Wohnt gegenüber vom Turm und sieht in letzter Zeit müde aus.

cards:
  # Das Spiel beginnt mit der ersten Karte.
  - number: 1
    title: Der Marktplatz
    text: |
      Um Mitternacht blieb die Turmuhr stehen, und *alle* haben verschlafen.

      Der Hausmeister will bis halb elf einen Namen hören.
    arrows: [2]             # wird sofort genommen und kostet nichts
    leads:                  # Spuren: Jede kostet Zeit und bringt eine Karte
      - text: Auf den Turm steigen
        card: 3
        minutes: 15
      - text: Zur Bäckerei gehen
        card: 4
        minutes: 15

  - number: 2
    title: Drei Schlüssel
    text: Die Turmtür ist unversehrt. Nur die drei Verdächtigen haben einen Schlüssel.

  - number: 3
    title: Im Uhrwerk
    text: Zwischen den Zahnrädern steckt eine **Stricknadel**. Daran hängt grüne Wolle.
    leads:
      - text: Im Wollladen fragen
        card: 5
        minutes: 30
        from: "09:30"       # frühestens um diese Zeit; `until` nennt die späteste

  - number: 4
    title: Die Bäckerei
    text: Berta hat die ganze Nacht geknetet. Um zwölf lief jemand in Pantoffeln über den Platz.
    leads:
      - text: Hubert die Nadel zeigen
        card: 6
        minutes: 30
        requires: [3]       # nur mit Karte 3

  - number: 5
    title: Der Wollladen
    text: „Grün? Davon ging nur ein Knäuel weg. Für ein sehr kleines Jäckchen.“

  - number: 6
    title: Der Glöckner
    text: Hubert kann nicht stricken. Aber bei jedem Stundenschlag hört er ein Baby losbrüllen.

  - number: 7
    title: Guten Morgen!
    text: Die Bürgermeisterin spaziert ausgeruht vorbei. Ihr Baby schläft in einem grünen Jäckchen.

solution:
  # `evidence` nennt die nötigen Karten. Casewright beweist, dass man sie rechtzeitig bekommt.
  questions:
    - ask: Wer hat die Uhr angehalten?
      answer: Ilse Pflaum, die Bürgermeisterin.
      evidence: [5, 7]      # alle diese Karten
    - ask: Warum?
      answer: Die Glocke weckte ständig ihr Baby.
      evidence: {any: [6, 7]}   # eine davon genügt
  story: Nach neun schlaflosen Nächten legte die Bürgermeisterin ihr Strickzeug weg, bis auf eine Nadel.
