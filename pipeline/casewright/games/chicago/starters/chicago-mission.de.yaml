# Eine kleine, vollständige Mission. Ändere, was du willst. Zeilen mit # am Anfang sind nur Hinweise.
kind: chicago-mission
format: 1
number: 1
title: Der Senator ist ausgeflogen
language: de
# author: Dein Name
# draft: true               # beim Schreiben: eine noch unlösbare Mission gibt nur eine Warnung
city: {{ setting }}
time_crunch: {day: Tuesday, division: 2}    # vier Besuche am Tag: Das erlaubt fünf

# Ein [[Link]] führt zu einem Namen im Adressbuch, einer Adresse, einem Hinweis oder einer Zeitung.
# [[Name|andere Worte]] druckt die anderen Worte. [[?Name]] erwähnt nur und öffnet nichts.
intro: |
  Der Senator ist verschwunden! Er ist eine Brieftaube und der einzige ehrliche Senator der Stadt.

  Die Redaktion reicht euch einen verweinten Brief. Unterschrift: {{ owner.link }}. Nehmt [[newspaper 1|Zeitung 1]].

false_leads: [Oberst Krümel]    # kommt in der Geschichte vor und fehlt absichtlich im Adressbuch

articles:
  - address: {{ owner.address }}
    who: {{ owner.name }}     # Casewright vergleicht das mit dem Adressbuch
    text: |
      Der Schlag ist leer. „Ein gewisser [[Oberst Krümel]] wollte ihn bewundern. Er fragte, ob der Vogel *Dunkelheit* verträgt. Als Referenz nannte er: {{ witness.link }}.“

  - address: {{ witness.address }}
    who: {{ witness.name }}
    assumes: [{{ owner.address }}]           # der Text setzt diesen Besuch voraus; Casewright beweist das
    negative: 1             # hier gibt es einen Negativ-Marker
    text: |
      „Ich kenne keinen Oberst, und Sie stehen in meinen Begonien.“ Im Beet liegt ein Zettel. Nehmt [[Hinweis zettel]].

  - address: {{ hideout.address }}
    map_only: true          # wird auf dem Stadtplan gefunden
    deduced_from: [clue zettel, newspaper 1]     # kein Link führt her: Man muss darauf kommen
    text: |
      Ein Zauberer öffnet und streitet alles ab. Sein Zylinder gurrt.
{% for address in experts %}

{% if loop.first %}
  # Jeder Experte der Stadt braucht einen Artikel.
{% endif %}
  - address: {{ address }}
    text: „Eine Taube? Findet heraus, wer Vogelfutter kauft, und lest die Bühnennachrichten.“
{% endfor %}

clues:
  - id: zettel
    title: Eine zerrissene Quittung
    text: „Ein Sack bestes Vogelfutter. Zu liefern an Hausnummer {{ hideout.number }}, Stadtteil …“ Der Rest fehlt.

newspapers:
  - number: 1
    title: Die Abendeule
    text: |
      **Zaubertaube geht in Rente**

      Der Große Fandango verspricht bis Samstag einen neuen Vogel. Er probt daheim ({{ hideout.district }}) und empfängt niemanden.

# `evidence` nennt, was man gelesen haben muss. Casewright beweist, dass die Zeit dafür reicht.
questions:
  - ask: Wer hat den Senator entführt, und warum?
    answer: Der Große Fandango. Er brauchte einen neuen Vogel für seinen Hut.
    points: 10
    evidence: [{{ hideout.address }}]
    hints:                  # für alle, die nicht weiterkommen, von sanft bis deutlich
      - Wer braucht einen neuen Vogel, und wohin geht das Vogelfutter?

ratings:
  - {from: 0, text: Ab morgen schreibt ihr den Wetterbericht.}
  - {from: 10, text: Titelseite! Der Senator gibt keinen Kommentar.}
