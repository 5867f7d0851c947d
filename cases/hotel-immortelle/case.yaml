# yaml-language-server: $schema=../../schemas/black-stories.schema.json
format: 1
kind: black-stories
title: Nobody Dies at the Hotel Immortelle
subtitle: Four murders that the management denies
language: en
author: The Casewright project
licence: CC-BY-4.0
credits: Written by a language model
players: 3-6
playing_time: 20-40
content_note: Four murders are played for laughs.
notes: >-
  Every two cases have one prop in common, and the ten cards with both their symbols are about
  that prop, so each piece of evidence suits either case. Skull and explosion: the threatening
  letter. Skull and spiral: the wheelchair. Skull and heart: the nightcap. Explosion and spiral:
  the trap. Explosion and heart: the parcel. Spiral and heart: the telephone call.
  Each card has a motif of its own. A new line must fit no other card’s evidence.

cases:
  - symbol: skull
    title: The Doctor Is Out
    text: >-
      High in the Alps, the Hotel Immortelle promises eternal life or your money back. Its founder,
      Dr Anselm Quabbe, laughed off a **threatening letter** on Monday and accepted a drugged
      **nightcap** on Tuesday. His body was then taken by **wheelchair** to the sun terrace, where
      it spent two days being admired for its calm. The management says that he is responding well
      to treatment.
  - symbol: explosion
    title: Many Happy Returns
    text: >-
      Commodore Ignatius Plumb, 109, was the Hotel Immortelle’s best advertisement and its worst
      guest. A **threatening letter** advised him against turning 110. On the great day he found a
      **parcel** at his door, with a party hat and an invitation to the pump room. There a home-made
      **trap** was waiting, with two kilos of avalanche dynamite. The management says that he is out
      seeing the countryside, a great deal of it at once.
  - symbol: spiral
    title: A Downward Trend
    text: >-
      Insurance inspector Philippa Grout came to ask why the Hotel Immortelle, where nobody dies,
      orders so many long boxes. A late **telephone call** lured her up the tower, where a home-made
      **trap** sent her down all 312 steps of the spiral staircase. Someone collected the body in a
      **wheelchair** and parked it at the dinner table. The management says that she had a lovely
      trip, and has billed her for the soup.
  - symbol: heart
    title: The Tenth Husband
    text: >-
      Baroness Ottoline Zwack had buried nine husbands and came to the Hotel Immortelle to pick a
      tenth. A **telephone call** lured her to the Lovers’ Grotto, where a poisoned **nightcap**
      merely improved her mood. Then she opened the **parcel** left for her that morning. It held
      proof that husband number four was alive. Her heart, long thought a rumour, stopped. The
      management says that she is playing hard to get.

suspects:
  - {name: Griselda Yoke, age: 68, letter: a, nickname: The Second Opinion}
  - {name: Bonifaz Okonjo-Lutz, age: 44, letter: a, nickname: Room Service}
  - {name: Tuppence Varga, age: 29, letter: a, nickname: Little Mishap}
  - {name: Lazlo Crumpet, age: 57, letter: b, nickname: The Late Checkout}
  - {name: Perpetua Singh, age: 81, letter: b, nickname: Auntie Aftermath}
  - {name: Fitz Malarkey, age: 33, letter: b, nickname: The Plus-One}
  - {name: Wilhelmina Dusk, age: 52, letter: c, nickname: Do Not Disturb}
  - {name: Horatio Nakagawa, age: 74, letter: c, nickname: Old Side Effect}
  - {name: Zuleika Bunt, age: 38, letter: c, nickname: The Cold Plunge}
  - {name: Casimir Oddbody, age: 63, letter: d, nickname: Half Board}
  - {name: Dagmar Quiroga, age: 46, letter: d, nickname: The Beneficiary}
  - {name: Mungo Tiramani, age: 27, letter: d, nickname: Lost Property}

cards:
  - number: 1
    symbols: [skull, spiral]
    a: once raced at Le Mans, and finished ninth
    b: has wrecked three Ferraris
    c: holds the lap record at a Grand Prix circuit
    d: talks of nothing but Formula One
    evidence: "Witness: the wheelchair took the corner on two wheels, then pulled in for a tyre change."
  - number: 2
    symbols: [skull, explosion]
    a: keeps three hives on the balcony
    b: is followed everywhere by a faint buzzing
    c: sells home-made honey under the table
    d: was seen chasing a swarm across the lawn
    evidence: "Lab: the threatening letter was sealed with wax. It tastes of clover and has a sting in it."
  - number: 3
    symbols: [spiral, heart]
    a: salutes the head waiter
    b: spent years in the Foreign Legion
    c: drills the bellboys on the terrace
    d: calls the bedroom “barracks”
    evidence: "Profile: the caller told the victim to report at twenty-three hundred hours, then barked “Dismissed!”"
  - number: 4
    symbols: [explosion, heart]
    a: has never taken the Christmas tree down
    b: works winters as a department-store elf
    c: opens an Advent calendar all year round
    d: greets everyone with “Ho, ho, ho”
    evidence: "Lab: the parcel was done up in reindeer paper and tinsel. It is July."
  - number: 5
    symbols: [skull, heart]
    a: mixes a martini that makes people weep
    b: tended the bar at the Ritz
    c: has a cocktail named after them
    d: lectures strangers on vermouth
    evidence: "Lab: the nightcap was shaken, strained and served with an olive and a tiny umbrella."
  - number: 6
    symbols: [skull, explosion]
    a: never travels without tweezers and an album
    b: calls philately a blood sport
    c: inherited a postmaster’s collection
    d: once bit a rival collector over a Penny Black
    evidence: "Traces: the threatening letter bears a stamp from 1854 that is worth more than the hotel."
  - number: 7
    symbols: [skull, heart]
    a: dries tea bags for a second use
    b: will queue for an hour to save a penny
    c: asks charity collectors for change
    d: cuts out every discount coupon
    evidence: "Profile: the drug in the nightcap was half price, and the bottle went back for the deposit."
  - number: 8
    symbols: [skull, explosion]
    a: gets through forty handkerchiefs a day
    b: has had the same cold since Easter
    c: is a martyr to hay fever
    d: is known to the staff as “Bless You”
    evidence: "Lab: the writer sneezed on the threatening letter. Eleven times."
  - number: 9
    symbols: [skull, spiral]
    a: argues with a wooden puppet on one knee
    b: can talk without moving their lips
    c: can make the soup tureen seem to speak
    d: threw their voice for a living
    evidence: "Witness: the victim said “Good night” from the wheelchair, a full hour after dying."
  - number: 10
    symbols: [skull, explosion]
    a: is composing an ode to the hotel porridge
    b: has 900 unsold volumes of verse
    c: answers simple questions in limericks
    d: came second in a sonnet contest of two
    evidence: "Profile: the threatening letter has fourteen lines, and they rhyme."
  - number: 11
    symbols: [skull, heart]
    a: scrubs the room before the maid comes
    b: brought their own mop on holiday
    c: wiped your chair, and then you
    d: lives in rubber gloves for fear of germs
    evidence: "Profile: after serving the nightcap, the killer washed up, dusted and polished the floor."
  - number: 12
    symbols: [explosion, heart]
    a: turns every bill into a paper swan
    b: studied origami in Kyoto
    c: made a paper frog of your business card
    d: folds tax forms into water lilies
    evidence: "Traces: the parcel’s gift tag had been folded into a perfect crane. It took sixty-four creases."
  - number: 13
    symbols: [skull, spiral]
    a: ducks under every doorway
    b: needs two beds, end to end
    c: changes ceiling bulbs without a ladder
    d: is forever being asked about basketball
    evidence: "Traces: whoever pushed the wheelchair hit their head on all three chandeliers."
  - number: 14
    symbols: [explosion, heart]
    a: has no tan lines whatsoever
    b: chairs a naturist society
    c: was fined for streaking at a christening
    d: believes that fabric is bad for the soul
    evidence: "Witness: the maid saw who left the parcel, but cannot describe the clothes. There were none."
  - number: 15
    symbols: [skull, explosion]
    a: reads Ovid in the original
    b: chats to the Pope in a dead language
    c: corrects the grammar on Roman ruins
    d: wears a toga and quotes Cicero
    evidence: "Profile: the threatening letter opens with “Memento mori” and goes on in flawless Latin."
  - number: 16
    symbols: [spiral, heart]
    a: apologises to the weighing scales
    b: wrote a handbook of good manners
    c: once lost an hour saying “After you”
    d: sent a burglar a thank-you card
    evidence: "Profile: the caller said sorry nineteen times, and hoped it was not a bad moment."
  - number: 17
    symbols: [skull, explosion]
    a: has been pondering one move since March
    b: once held a grandmaster to a draw
    c: crosses tiled floors diagonally, like a bishop
    d: hurled a rook across the games room
    evidence: "Profile: the threatening letter is signed with a single word, “Checkmate”."
  - number: 18
    symbols: [skull, spiral]
    a: cracks coconuts in the crook of an elbow
    b: carried the hotel piano upstairs for fun
    c: broke the porter’s fingers with a handshake
    d: warms up with a pair of anvils
    evidence: "Traces: the wheelchair was picked up with one hand, body and all, and carried over the gravel."
  - number: 19
    symbols: [spiral, heart]
    a: is 214th in line to a throne
    b: keeps a crown in the hotel safe
    c: tried to knight the receptionist
    d: ruled a small kingdom for one weekend
    evidence: "Profile: the caller said “we” throughout and expected to be addressed as “Your Majesty”."
  - number: 20
    symbols: [explosion, spiral]
    a: pops pink bubbles at funerals
    b: leaves sticky lumps under every table
    c: spends a fortune on spearmint gum
    d: parks a wad of gum behind one ear
    evidence: "Lab: the trap was held together with something pink, minty and thoroughly chewed."
  - number: 21
    symbols: [skull, spiral]
    a: has sailed round Cape Horn twice
    b: has an anchor tattooed on each forearm
    c: says “port” and “starboard” indoors
    d: was once a deckhand on a tea clipper
    evidence: "Autopsy: the body was lashed into the wheelchair with knots that any sailor would admire."
  - number: 22
    symbols: [skull, explosion]
    a: is suing the hotel over a soft pillow
    b: shouts “Objection!” at breakfast
    c: was struck off as a solicitor
    d: makes friends sign a contract first
    evidence: "Profile: the threatening letter has twelve numbered clauses and excludes all liability."
  - number: 23
    symbols: [skull, heart]
    a: sat on their only pair of spectacles
    b: reads the menu with nose touching paper
    c: could not find the optician’s chart
    d: is too vain to wear thick glasses
    evidence: "Witness: the killer squinted hard, then offered the nightcap to a statue."
  - number: 24
    symbols: [spiral, heart]
    a: is minding newborn triplets
    b: has a rattle in every pocket
    c: can change a nappy in nine seconds
    d: parks a pram outside the sauna
    evidence: "Witness: the caller broke off twice to burp somebody very small."
  - number: 25
    symbols: [skull, spiral]
    a: mutters “plain, purl, plain, purl”
    b: has given everyone a lumpy cardigan
    c: trails a thread of wool wherever they go
    d: is knitting a cosy for the hotel boiler
    evidence: "Traces: the body in the wheelchair was tucked up in half a scarf, the needles still in it."
  - number: 26
    symbols: [explosion, spiral]
    a: collects clocks from the Black Forest
    b: was apprenticed to a watchmaker
    c: has a room that ticks and chimes
    d: spends Sundays adjusting pendulums
    evidence: "Witness: just before the trap went off, a little wooden bird came out and called the hour."
  - number: 27
    symbols: [skull, spiral]
    a: used to do film stars’ make-up
    b: sells cosmetics from door to door
    c: owns ninety shades of lipstick
    d: trained in a beauty parlour
    evidence: "Autopsy: the body in the wheelchair had been expertly powdered and rouged. It never looked better."
  - number: 28
    symbols: [explosion, spiral]
    a: unblocks other guests’ drains, unasked
    b: cannot walk past a dripping tap
    c: made a fortune installing toilets
    d: keeps a plunger on the bedside table
    evidence: "Lab: the trap was built around a U-bend and a ballcock. It does not leak at all."
  - number: 29
    symbols: [explosion, heart]
    a: is under a pharaoh’s curse
    b: wants to be buried in a pyramid
    c: winters on the Nile
    d: was caught chipping a souvenir off the Sphinx
    evidence: "Traces: the parcel was wrapped in linen bandages and addressed in hieroglyphs."
  - number: 30
    symbols: [skull, spiral]
    a: leans on a silver-topped cane
    b: has hobbled ever since a fall in the bath
    c: prods slow waiters with a walking stick
    d: left hospital on a stolen crutch
    evidence: "Traces: beside the wheelchair’s tracks run other marks. Shoe, shoe, small round dot."
  - number: 31
    symbols: [skull, explosion]
    a: has the right arm in a sling
    b: complains that all scissors are made backwards
    c: was forced to switch hands at school
    d: shakes hands with the left, on principle
    evidence: "Profile: the writer of the threatening letter smudged every line, as only left-handers do."
  - number: 32
    symbols: [spiral, heart]
    a: was booed off the stage at La Scala
    b: sings arias in the shower
    c: knows every part in “Tosca”
    d: takes voice lessons from a retired diva
    evidence: "Witness: the caller’s goodbye ended on a high C that cracked the operator’s vase."
  - number: 33
    symbols: [explosion, spiral]
    a: has a feud with a pike in the hotel lake
    b: lies about the size of a trout
    c: stands in the river all day in waders
    d: never goes out without a rod and reel
    evidence: "Traces: the trap’s tripwire came with a hook, a float and a maggot."
  - number: 34
    symbols: [explosion, heart]
    a: keeps a loft of homing pigeons
    b: always has droppings on one shoulder
    c: knows every pigeon in Trafalgar Square by name
    d: breeds prize doves
    evidence: "Witness: the parcel’s delivery note came separately. It landed on the sill and said “Coo”."
  - number: 35
    symbols: [skull, heart]
    a: keeps something long and scaly in a hatbox
    b: learned snake charming by mail order
    c: breeds vipers in the bidet
    d: asked if anyone had seen a stray black mamba
    evidence: "Autopsy: the nightcap contained snake venom, so fresh that it was still warm."
  - number: 36
    symbols: [skull, spiral]
    a: often wakes up on the roof, in pyjamas
    b: goes for long strolls while fast asleep
    c: once moved house without waking up
    d: roams the corridors in a dream, arms out
    evidence: "Witness: the figure pushing the wheelchair had both eyes shut and was snoring."
  - number: 37
    symbols: [skull, heart]
    a: has eaten only purée since the murder
    b: has mislaid a set of dentures
    c: has suddenly become all gums
    d: wants a dentist, urgently and discreetly
    evidence: "Traces: beside the victim’s nightcap stood a second glass. Somebody’s teeth were in it."
  - number: 38
    symbols: [explosion, heart]
    a: is maturing a Camembert in the wardrobe
    b: eats fondue three times a day
    c: is heir to a Gorgonzola empire
    d: carries an emergency wedge of Stilton
    evidence: "Lab: the parcel’s wrapping smells so ripe that the technician asked for crackers."
  - number: 39
    symbols: [spiral, heart]
    a: has a vicious backhand
    b: was once thrown out of Wimbledon
    c: smashes a racket a week
    d: is still disputing a line call at match point
    evidence: "Witness: behind the caller’s voice went pock, pock, pock, and then a cry of “Deuce!”"
  - number: 40
    symbols: [skull, heart]
    a: combs the woods with a basket every autumn
    b: can tell a morel from a false morel
    c: wrote “Fifty Fungi and Their Widows”
    d: dries toadstools on the radiator
    evidence: "Autopsy: the nightcap was brewed from something red, white-spotted and picked under a birch."
  - number: 41
    symbols: [explosion, spiral]
    a: has laid tiny rails all round the bed
    b: plays stationmaster in the attic
    c: glues little passengers onto platforms
    d: was divorced over a model railway
    evidence: "Traces: the trap was set off by a locomotive eleven centimetres long, pulling a buffet car."
  - number: 42
    symbols: [skull, heart]
    a: recites pi to calm down
    b: taught algebra to the unwilling
    c: does long division for pleasure
    d: has a favourite prime number
    evidence: "Traces: on the napkin under the nightcap, the dose is worked out to nine decimal places."
  - number: 43
    symbols: [explosion, heart]
    a: smuggled a tomcat into the hotel
    b: has a suitcase that purrs
    c: puts out saucers of milk every night
    d: orders kitty litter by the sack
    evidence: "Lab: the parcel had been clawed, slept on and topped off with a ginger hairball."
  - number: 44
    symbols: [spiral, heart]
    a: is homesick for the outback
    b: was once knocked out by a kangaroo
    c: owns a boomerang that never came back
    d: still lives on Sydney time
    evidence: "Witness: the caller opened with “G’day, mate” and closed with “No worries”."
  - number: 45
    symbols: [explosion, heart]
    a: was a junior slalom champion
    b: is first on the piste every morning
    c: clumps into dinner in ski boots
    d: gives skiing lessons to nervous bankers
    evidence: "Witness: whoever left the parcel fled down the glacier, in beautiful parallel turns."
  - number: 46
    symbols: [skull, spiral]
    a: has yet to find the dining room unaided
    b: holds every map upside down
    c: was aiming for a hotel in Portugal
    d: spent three days in the hedge maze
    evidence: "Traces: the wheelchair’s tracks pass the same fountain four times, then stop at a sign saying “You are here”."
  - number: 47
    symbols: [explosion, spiral]
    a: has turned the bathroom into a darkroom
    b: keeps telling people to smile and hold still
    c: carries three cameras and a flash
    d: used to take snaps of celebrities
    evidence: "Traces: facing the trap stood a tripod, placed to catch the victim’s best side."
  - number: 48
    symbols: [explosion, heart]
    a: panics in small rooms
    b: feels boxed in by anything less than a ballroom
    c: has a doctor’s note for claustrophobia
    d: camps on the lawn because the walls close in
    evidence: "Witness: whoever left the parcel looked into the tiny lift, screamed and took the stairs."
  - number: 49
    symbols: [spiral, heart]
    a: taps every barometer in the hotel
    b: used to read the weather on the radio
    c: keeps a diary of clouds
    d: is never wrong about when it will rain
    evidence: "Witness: the caller advised a coat, as drizzle would move in from the west. It did."
  - number: 50
    symbols: [skull, heart]
    a: found a coin behind your ear
    b: once sawed an assistant in half
    c: says “Abracadabra” when opening doors
    d: was expelled from a conjurors’ guild
    evidence: "Witness: the nightcap was produced, full to the brim, out of thin air. There was a small bow."
  - number: 51
    symbols: [skull, explosion]
    a: refuses to share a table with a Virgo
    b: casts horoscopes for the kitchen staff
    c: blames everything on the planets
    d: asked for your star sign before your name
    evidence: "Profile: the threatening letter explains that with Saturn in Scorpio, it cannot be helped."
  - number: 52
    symbols: [skull, heart]
    a: wears riding boots and spurs to dinner
    b: mucks out the stables for pleasure
    c: has a shelf of show-jumping rosettes
    d: speaks fondly of a mare called Biscuit
    evidence: "Autopsy: the nightcap held a sedative marked “For stallions. One scoop per nosebag.”"
  - number: 53
    symbols: [explosion, spiral]
    a: can put both feet behind their head
    b: does six hours of yoga a day
    c: once toured as the Human Pretzel
    d: is double-jointed in every joint
    evidence: "Traces: to set the trap, someone slid through a narrow air duct with two hairpin bends."
  - number: 54
    symbols: [spiral, heart]
    a: gulps, jerks and squeaks in every sentence
    b: drinks water upside down and begs to be startled
    c: has a diaphragm that jumps every ten seconds
    d: has had hiccups for six years
    evidence: "Witness: the operator noted the call word for word. “Come, hic, at once. Come, hic, alone.”"
  - number: 55
    symbols: [skull, explosion]
    a: lost a villa at blackjack
    b: has to be prised off the roulette table
    c: tried to tip the maid with a poker chip
    d: says “double or nothing” to everything
    evidence: "Traces: the threatening letter is written on the back of a casino’s final demand."
  - number: 56
    symbols: [explosion, spiral]
    a: practises the bagpipes at dawn
    b: wears a kilt in all weathers
    c: has haggis sent over every week
    d: claims to be the last of a Scottish clan
    evidence: "Witness: the trap went off with a long wheeze and the first bars of a Highland lament."
  - number: 57
    symbols: [explosion, spiral]
    a: shot an apple off a waiter’s head
    b: keeps a quiver in the umbrella stand
    c: hero-worships Robin Hood
    d: has a bronze medal in archery
    evidence: "Traces: the trap also fired an arrow, for good measure. Bullseye."
  - number: 58
    symbols: [explosion, heart]
    a: has had every late pet stuffed
    b: took up taxidermy to meet people
    c: mounted the moose head in the lobby
    d: poses dead stoats at little tea parties
    evidence: "Traces: tied to the parcel was a marmot with glass eyes, leaking sawdust."
  - number: 59
    symbols: [spiral, heart]
    a: does the crossword in ink
    b: has been stuck on 14 across for days
    c: sets cryptic clues for a Sunday paper
    d: fills in other guests’ puzzle books
    evidence: "Profile: before hanging up, the caller asked for a word meaning “doomed”, five letters, third is T."
  - number: 60
    symbols: [explosion, spiral]
    a: arrived alone on a tandem
    b: always carries a pump and a puncture kit
    c: once came last in the Tour de France
    d: owns a bicycle with some parts missing
    evidence: "Lab: the trap was driven by a chain and two pedals. It also had a bell."
