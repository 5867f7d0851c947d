# A small, complete mission. Change whatever you like. Lines that start with # are only remarks.
kind: chicago-mission
format: 1
number: 1
title: The Senator Has Flown
language: en
# author: Your name
# draft: true               # while you write: a mission that cannot be solved yet is only a warning
city: {{ setting }}
time_crunch: {day: Tuesday, division: 2}    # four visits a day: this allows five

# A [[link]] sends players to a name in the directory, an address, a clue or a newspaper.
# [[Name|other words]] prints the other words. [[?Name]] only mentions, and opens nothing.
intro: |
  The Senator is missing! He is a racing pigeon, and the only honest senator in town.

  The editor hands you a tear-stained note, signed {{ owner.link }}. Take [[newspaper 1]].

false_leads: [Colonel Crumb]    # named in the story, and missing from the directory on purpose

articles:
  - address: {{ owner.address }}
    who: {{ owner.name }}     # Casewright checks this against the directory
    text: |
      The loft is empty. “A certain [[Colonel Crumb]] came to admire him. He asked whether the bird minds *the dark*, and gave {{ witness.link }} as a reference.”

  - address: {{ witness.address }}
    who: {{ witness.name }}
    assumes: [{{ owner.address }}]           # the text relies on that visit; Casewright proves that it came first
    negative: 1             # players take a Negative token here
    text: |
      “I know no colonel, and you are standing on my begonias.” In the flower bed lies a scrap of paper. Take [[clue scrap]].

  - address: {{ hideout.address }}
    map_only: true          # players find it on the map
    deduced_from: [clue scrap, newspaper 1]     # no link leads here: they work it out
    text: |
      A magician opens the door and denies everything. His top hat is cooing.
{% for address in experts %}

{% if loop.first %}
  # Each of the city's experts needs an article.
{% endif %}
  - address: {{ address }}
    text: “A pigeon? Find out who has been buying birdseed, and read the theatre news.”
{% endfor %}

clues:
  - id: scrap
    title: A torn receipt
    text: “One sack of best birdseed. Deliver to house number {{ hideout.number }}, district …” The rest is torn off.

newspapers:
  - number: 1
    title: The Evening Owl
    text: |
      **Magician’s dove retires**

      The Great Fandango promises a new bird by Saturday. He is rehearsing at home ({{ hideout.district }}) and will see nobody.

# `evidence` names what players must have read. Casewright proves that they can get there in time.
questions:
  - ask: Who took the Senator, and why?
    answer: The Great Fandango, who needed a new bird for his hat.
    points: 10
    evidence: [{{ hideout.address }}]
    hints:                  # for players who are stuck, from gentle to plain
      - Who needs a new bird, and where is the birdseed going?

ratings:
  - {from: 0, text: You are moved to the weather column.}
  - {from: 10, text: Front page! The Senator declines to comment.}
