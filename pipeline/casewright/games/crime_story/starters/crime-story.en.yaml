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
    - {at: "10:00", card: morning}

suspects:
  - name: Mabel Crust
    about: The baker. Has complained for years that the clock is slow.
  - name: Horace Peal
    about: The bell-ringer, out of work since the clock learnt to strike.
  - name: Ivy Plumtree
    about: The mayor. Lives across from the tower and has looked tired lately.

cards:
  # Players start with the first card. An `id` is your name for a card; players see only a number,
  # which Casewright picks. In a text, [[keys]] prints that card's number.
  - id: square
    title: The market square
    text: |
      The town clock stopped at midnight, and *everyone* has overslept.

      The caretaker wants a name by half past ten.
    arrows: [keys]          # taken at once, at no cost
    leads:                  # choices: each takes time and gives a card
      - text: Climb the tower
        card: clockwork
        minutes: 15
      - text: Call at the bakery
        card: bakery
        minutes: 15

  - id: keys
    title: Three keys
    text: The tower door was not forced. Only the three suspects have a key.

  - id: clockwork
    title: In the clockwork
    text: A **knitting needle** is stuck in the gears. Green wool hangs from it.
    leads:
      - text: Ask at the wool shop
        card: wool-shop
        minutes: 30
        from: "09:30"       # not before this time; `until` sets the last

  - id: bakery
    title: The bakery
    text: Mabel was kneading all night. At twelve, someone crossed the square in slippers.
    leads:
      - text: Show Horace the needle
        card: bell-ringer
        minutes: 30
        requires: [clockwork]   # only for players who hold that card

  - id: wool-shop
    title: The wool shop
    text: “Green? I sold just one ball. It was for a very small jacket.”

  - id: bell-ringer
    title: The bell-ringer
    text: Horace cannot knit. But he hears a baby wake and howl whenever the clock strikes.
    assumes: [clockwork]    # the text relies on the needle; Casewright proves that players have seen it

  - id: morning
    title: Good morning!
    text: The mayor strolls by, rested at last. Her baby is asleep in a green jacket.

solution:
  # `evidence` names the cards that players need. Casewright proves that they can get them in time.
  questions:
    - ask: Who stopped the clock?
      answer: Ivy Plumtree, the mayor.
      evidence: [wool-shop, morning]   # all of these
      hints:                # for players who are stuck, from gentle to plain
        - Whose wool is in the gears?
        - Who needs a very small green jacket?
    - ask: Why?
      answer: Its chimes kept waking her baby.
      evidence: {any: [bell-ringer, morning]}   # one of these is enough
  story: After nine sleepless nights, the mayor put down her knitting and took up the needle.
