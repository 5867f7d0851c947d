# A small, complete case. Change whatever you like. Lines that start with # are only remarks.
kind: crime-story
format: 1
title: Who Stopped the Town Clock?
language: en
# author: Your name
# draft: true               # while you write: a case that cannot be solved yet is only a warning

timeline:
  start: "09:00"
  end: "10:30"
  step: 15                  # minutes from one space to the next
  events:                   # cards that come by themselves when the marker gets there
    - {at: "10:00", card: 7}

suspects:
  - name: Mabel Crust
    about: The baker. Has complained for years that the clock is slow.
  - name: Horace Peal
    about: The bell-ringer, out of work since the clock learnt to strike.
  - name: Ivy Plumtree
    about: The mayor. Lives across from the tower and has looked tired lately.

cards:
  # Players start with the first card.
  - number: 1
    title: The market square
    text: |
      The town clock stopped at midnight, and *everyone* has overslept.

      The caretaker wants a name by half past ten.
    arrows: [2]             # taken at once, at no cost
    leads:                  # choices: each takes time and gives a card
      - text: Climb the tower
        card: 3
        minutes: 15
      - text: Call at the bakery
        card: 4
        minutes: 15

  - number: 2
    title: Three keys
    text: The tower door was not forced. Only the three suspects have a key.

  - number: 3
    title: In the clockwork
    text: A **knitting needle** is stuck in the gears. Green wool hangs from it.
    leads:
      - text: Ask at the wool shop
        card: 5
        minutes: 30
        from: "09:30"       # not before this time; `until` sets the last

  - number: 4
    title: The bakery
    text: Mabel was kneading all night. At twelve, someone crossed the square in slippers.
    leads:
      - text: Show Horace the needle
        card: 6
        minutes: 30
        requires: [3]       # only for players who hold card 3

  - number: 5
    title: The wool shop
    text: “Green? I sold just one ball. It was for a very small jacket.”

  - number: 6
    title: The bell-ringer
    text: Horace cannot knit. But he hears a baby wake and howl whenever the clock strikes.

  - number: 7
    title: Good morning!
    text: The mayor strolls by, rested at last. Her baby is asleep in a green jacket.

solution:
  # `evidence` names the cards that players need. Casewright proves that they can get them in time.
  questions:
    - ask: Who stopped the clock?
      answer: Ivy Plumtree, the mayor.
      evidence: [5, 7]      # all of these
    - ask: Why?
      answer: Its chimes kept waking her baby.
      evidence: {any: [6, 7]}   # one of these is enough
  story: After nine sleepless nights, the mayor put down her knitting and took up the needle.
