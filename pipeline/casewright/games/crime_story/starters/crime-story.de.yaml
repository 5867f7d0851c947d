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
    - {at: "10:00", card: morgen}

suspects:
  - name: Berta Krume
    about: Die Bäckerin. Schimpft seit Jahren, dass die Uhr nachgeht.
  - name: Hubert Klöppel
    about: Der Glöckner. Arbeitslos, seit die Uhr von selbst schlägt.
  - name: Ilse Pflaum
    about: Die Bürgermeisterin. Wohnt gegenüber vom Turm und sieht in letzter Zeit müde aus.

cards:
  # Das Spiel beginnt mit der ersten Karte. Die `id` ist dein Name für eine Karte. Am Tisch sieht man
  # nur eine Nummer, die Casewright wählt. In einem Text druckt [[schlüssel]] die Nummer jener Karte.
  - id: markt
    title: Der Marktplatz
    text: |
      Um Mitternacht blieb die Turmuhr stehen, und *alle* haben verschlafen.

      Der Hausmeister will bis halb elf einen Namen hören.
    arrows: [schlüssel]     # wird sofort genommen und kostet nichts
    leads:                  # Spuren: Jede kostet Zeit und bringt eine Karte
      - text: Auf den Turm steigen
        card: uhrwerk
        minutes: 15
      - text: Zur Bäckerei gehen
        card: bäckerei
        minutes: 15

  - id: schlüssel
    title: Drei Schlüssel
    text: Die Turmtür ist unversehrt. Nur die drei Verdächtigen haben einen Schlüssel.

  - id: uhrwerk
    title: Im Uhrwerk
    text: Zwischen den Zahnrädern steckt eine **Stricknadel**. Daran hängt grüne Wolle.
    leads:
      - text: Im Wollladen fragen
        card: wollladen
        minutes: 30
        from: "09:30"       # frühestens um diese Zeit; `until` nennt die späteste

  - id: bäckerei
    title: Die Bäckerei
    text: Berta hat die ganze Nacht geknetet. Um zwölf lief jemand in Pantoffeln über den Platz.
    leads:
      - text: Hubert die Nadel zeigen
        card: glöckner
        minutes: 30
        requires: [uhrwerk] # nur mit dieser Karte

  - id: wollladen
    title: Der Wollladen
    text: „Grün? Davon ging nur ein Knäuel weg. Für ein sehr kleines Jäckchen.“

  - id: glöckner
    title: Der Glöckner
    text: Hubert kann nicht stricken. Aber bei jedem Stundenschlag hört er ein Baby losbrüllen.
    assumes: [uhrwerk]    # der Text setzt die Nadel voraus; Casewright beweist, dass alle sie kennen

  - id: morgen
    title: Guten Morgen!
    text: Die Bürgermeisterin spaziert ausgeruht vorbei. Ihr Baby schläft in einem grünen Jäckchen.

solution:
  # `evidence` nennt die nötigen Karten. Casewright beweist, dass man sie rechtzeitig bekommt.
  questions:
    - ask: Wer hat die Uhr angehalten?
      answer: Ilse Pflaum, die Bürgermeisterin.
      evidence: [wollladen, morgen]   # alle diese Karten
      hints:                # für alle, die nicht weiterkommen, von sanft bis deutlich
        - Wessen Wolle steckt im Uhrwerk?
        - Wer braucht ein winziges grünes Jäckchen?
    - ask: Warum?
      answer: Die Glocke weckte ständig ihr Baby.
      evidence: {any: [glöckner, morgen]}   # eine davon genügt
  story: Nach neun schlaflosen Nächten legte die Bürgermeisterin ihr Strickzeug weg, bis auf eine Nadel.
