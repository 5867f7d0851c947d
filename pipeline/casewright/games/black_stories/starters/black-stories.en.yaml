# The smallest box that can be played: one case, six suspects and 30 cards. Change whatever you like.
kind: black-stories
format: 1
title: Death at the Allotments
language: en
# author: Your name
# draft: true               # while you write: missing cards and suspects are only warnings
ignore: [box-size]          # a full box has 4 cases, 12 suspects and 60 cards

cases:
  - symbol: skull           # further cases take explosion, spiral and heart
    title: The Last Harvest
    text: |
      The chairman of the allotment club measured every hedge and fined every dandelion.

      This morning he lies under his own prize pumpkin. It did not get there by itself.

# A suspect's letter says which line of each card their player reads. Spread the letters evenly.
suspects:
  - {name: Rose Mulch, age: 68, letter: a, nickname: The Shears}
  - {name: Basil Trowel, age: 45, letter: b}
  - {name: Fern Okafor, age: 29, letter: c}
  - {name: Reed Novak, age: 53, letter: d, nickname: Slug}
  - {name: Hazel Singh, age: 37, letter: a}
  - {name: Rowan Dibble, age: 81, letter: b}

# Each case needs exactly 30 cards with its symbol. A card may have several: [skull, heart].
# The lines a to d all hint at the evidence, which is printed on the red side.
cards:
  - number: 1
    symbols: [skull]
    a: keeps bees
    b: has sticky cuffs
    c: was stung twice
    d: sweetens everything
    evidence: Honey on the gate.

  # The same keys fit on one line. A long list may also be a spreadsheet: `cards: cards.xlsx`.
  - {number: 2, symbols: [skull], a: bakes at night, b: has white eyebrows, c: kneads to relax, d: carried a heavy sack, evidence: Flour on the path.}
  - {number: 3, symbols: [skull], a: owns nine cats, b: has scratched hands, c: buys fish heads, d: purrs when pleased, evidence: A cat hair on the spade.}
  - {number: 4, symbols: [skull], a: knits socks, b: counts stitches, c: is unravelling, d: keeps one sheep, evidence: A thread of wool in the hedge.}
  - {number: 5, symbols: [skull], a: never sleeps, b: has trembling hands, c: grinds beans, d: carries a flask, evidence: Coffee grounds in the pond.}
  - {number: 6, symbols: [skull], a: sweeps chimneys, b: has a black neck, c: cleaned the stove, d: coughs dark clouds, evidence: Soot on the sundial.}
  - {number: 7, symbols: [skull], a: teaches sums, b: owns a blackboard, c: plays hopscotch, d: has dusty sleeves, evidence: Chalk on the shed door.}
  - {number: 8, symbols: [skull], a: fears vampires, b: has fierce breath, c: cooks with cloves, d: gets a seat on any bus, evidence: A smell of garlic.}
  - {number: 9, symbols: [skull], a: has a bad knee, b: lost a crutch, c: stepped on a rake, d: wears one slipper, evidence: The tracks show a limp.}
  - {number: 10, symbols: [skull], a: plays the tuba, b: loves marches, c: hums very low, d: polishes brass, evidence: Neighbours heard an oompah.}
  - {number: 11, symbols: [skull], a: keeps hens, b: rises with the cock, c: had a pillow fight, d: collects eggs, evidence: A feather in the teapot.}
  - {number: 12, symbols: [skull], a: cycles everywhere, b: wears trouser clips, c: rings a little bell, d: mended a puncture, evidence: A thin tyre track.}
  - {number: 13, symbols: [skull], a: paints fences, b: has a blue ear, c: smells of turpentine, d: ruined a brush, evidence: Wet paint on the bench.}
  - {number: 14, symbols: [skull], a: goes fishing, b: digs for worms, c: exaggerates sizes, d: owns waders, evidence: A hook in the victim's hat.}
  - {number: 15, symbols: [skull], a: smokes a pipe, b: begs for matches, c: blows rings, d: has a singed collar, evidence: Tobacco among the beans.}
  - {number: 16, symbols: [skull], a: was at the seaside, b: builds castles, c: collects shells, d: has gritty socks, evidence: Sand on the doormat.}
  - {number: 17, symbols: [skull], a: is short-sighted, b: squints at signs, c: greets lamp posts, d: saw the optician, evidence: A lens in the lettuce.}
  - {number: 18, symbols: [skull], a: does crosswords, b: thinks in squares, c: asks for synonyms, d: chews a pencil, evidence: A half-solved puzzle.}
  - {number: 19, symbols: [skull], a: has hay fever, b: sneezes in threes, c: has a red nose, d: avoids meadows, evidence: A damp handkerchief.}
  - {number: 20, symbols: [skull], a: dances the tango, b: bites roses, c: takes long steps, d: counts the beat, evidence: "Footprints for two, in rhythm."}
  - {number: 21, symbols: [skull], a: makes candles, b: dreads power cuts, c: seals every letter, d: has a burnt thumb, evidence: Drops of wax on the step.}
  - {number: 22, symbols: [skull], a: feeds squirrels, b: cracked a tooth, c: owns a nutcracker, d: hoards for winter, evidence: Walnut shells by the body.}
  - {number: 23, symbols: [skull], a: was a sailor, b: ties fancy knots, c: says ahoy, d: sleeps in a hammock, evidence: The hose is in a bowline.}
  - {number: 24, symbols: [skull], a: cheats at poker, b: has wide sleeves, c: plays patience, d: shuffles constantly, evidence: An ace under a flowerpot.}
  - {number: 25, symbols: [skull], a: walks a poodle, b: carries a lead, c: has chewed shoes, d: shouts “Heel!”, evidence: Paw prints in the seedbed.}
  - {number: 26, symbols: [skull], a: loves carnival, b: owns a false nose, c: sparkles a little, d: threw a party, evidence: Confetti in the compost.}
  - {number: 27, symbols: [skull], a: is very tall, b: ducks in doorways, c: needs no ladder, d: sees over hedges, evidence: A dent in the top of the arch.}
  - {number: 28, symbols: [skull], a: distrusts forecasts, b: hates getting wet, c: always expects rain, d: drips in hallways, evidence: A forgotten umbrella.}
  - {number: 29, symbols: [skull], a: boils jam, b: hoards jars, c: has purple fingers, d: steals plums, evidence: A sticky red lid.}
  - {number: 30, symbols: [skull], a: lost a button, b: holds a coat shut, c: cannot sew, d: carries safety pins, evidence: A button in the victim's fist.}
