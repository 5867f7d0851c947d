# Una piccola missione completa. Cambia ciò che vuoi. Le righe che iniziano con # sono solo commenti.
kind: chicago-mission
format: 1
number: 1
title: Il Senatore ha preso il volo
language: it
# author: Il tuo nome
# draft: true               # mentre scrivi: una missione non ancora risolvibile è solo un avviso
city: {{ setting }}
time_crunch: {day: martedì, division: 2}    # quattro visite al giorno: così ne restano cinque

# Un [[collegamento]] rimanda a un nome dell’elenco, un indirizzo, un indizio (clue) o un giornale (newspaper).
# [[Nome|altre parole]] stampa le altre parole. [[?Nome]] si limita a citare, e non apre nulla.
intro: |
  Il Senatore è scomparso! È un piccione viaggiatore, e l’unico senatore onesto in città.

  Il direttore vi porge un biglietto bagnato di lacrime, firmato {{ owner.link }}. Prendete il [[newspaper 1]].

false_leads: [Colonnello Briciola]    # citato nella storia, e assente di proposito dall’elenco

articles:
  - address: {{ owner.address }}
    who: {{ owner.name }}     # Casewright lo confronta con l’elenco
    text: |
      La colombaia è vuota. «Un certo [[Colonnello Briciola|colonnello Briciola]] è venuto ad ammirarlo. Ha chiesto se teme *il buio*, e come referenza ha indicato {{ witness.link }}.»

  - address: {{ witness.address }}
    who: {{ witness.name }}
    assumes: [{{ owner.address }}]           # il testo presuppone quella visita; Casewright dimostra che viene prima
    negative: 1             # qui i giocatori prendono un gettone Malus
    text: |
      «Non conosco nessun colonnello, e state calpestando le mie begonie.» Nell’aiuola c’è un pezzo di carta. Prendete l’[[clue scrap]].

  - address: {{ hideout.address }}
    map_only: true          # i giocatori lo trovano sulla mappa
    deduced_from: [clue scrap, newspaper 1]     # nessun collegamento porta qui: va dedotto
    text: |
      Un mago apre la porta e nega tutto. Il suo cilindro tuba.
{% for address in experts %}

{% if loop.first %}
  # A ogni esperto della città serve un articolo.
{% endif %}
  - address: {{ address }}
    text: «Un piccione? Scoprite chi compra becchime, e leggete la pagina degli spettacoli.»
{% endfor %}

clues:
  - id: scrap
    title: Una ricevuta strappata
    text: «Un sacco di becchime scelto. Consegnare al numero {{ hideout.number }}, quartiere…» Il resto è strappato.

newspapers:
  - number: 1
    title: Il Gufo della Sera
    text: |
      **La colomba del mago va in pensione**

      Il Grande Fandango promette un nuovo volatile per sabato. Prova a casa sua ({{ hideout.district }}) e non riceve nessuno.

# `evidence` indica ciò che va letto. Casewright dimostra che ci si può arrivare in tempo.
questions:
  - ask: Chi ha preso il Senatore, e perché?
    answer: Il Grande Fandango, a cui serviva un nuovo volatile per il cilindro.
    points: 10
    evidence: [{{ hideout.address }}]
    hints:                  # per chi è bloccato, dal più vago al più chiaro
      - A chi serve un nuovo volatile, e dove va il becchime?

ratings:
  - {from: 0, text: Vi trasferiscono alla rubrica del meteo.}
  - {from: 10, text: Prima pagina! Il Senatore non rilascia dichiarazioni.}
