# yaml-language-server: $schema=../../schemas/crime-story.schema.json
kind: crime-story
format: 1
title: The Rhubarb Train
subtitle: A Yorkshire mystery by candlelight
language: en
author: The Casewright project
licence: CC-BY-4.0
credits: [Written by a language model]
players: 1-6
playing_time: 60-90
content_note: A suspicious death is described, without gore.

timeline:
  start: "12:00"
  end: "20:00"
  step: 15
  events:
    - {at: "13:30", card: telephone}
    - {at: "15:00", card: mortuary}
    - {at: "17:00", card: dusk}
    - {at: "18:30", card: lorry}

suspects:
  - name: Mabel Tordoff
    about: >-
      The widow, 58. Has asked her husband for the housekeeping every Friday for thirty-five
      years. Has not addressed another word to him since October.
  - name: Denis Tordoff
    about: >-
      The son and heir, 34. Hates rhubarb, likes greyhounds. Has been heard to say that there is
      more money under the land than ever came out of the top.
  - name: Vilis Kalnins
    about: >-
      The night stoker, 29, a Latvian. Lives in the bothy, feeds five furnaces and nails boxes in
      between. Exact in all things. Was found with the dead man’s wallet.
  - name: Olive Brearley
    about: >-
      The forewoman, 52. Came at twenty-one and can do any job in the yard. Asked for a rise three
      years ago, and was given a calendar. Lives alone in one of the firm’s cottages.
  - name: Percy Womersley
    about: >-
      The clerk, 61. Keeps the books and the keys of the safe, and is called “Pen” by his
      employer, in front of visitors. Lives alone in one of the firm’s cottages.
  - name: Lemuel Cawthorne
    about: >-
      The grower next door, 66. Has come second to Ezra Tordoff at the Leeds show nineteen times,
      and has promised in public to see him under the sod.

start: noon
cards:
  - number: 1
    id: noon
    title: Friday, noon
    text: >-
      The West Riding, February 1956. In long black sheds, kept warm and dark, the rhubarb grows
      so fast that you can hear it creak. It is pulled by candlelight and leaves for London on the
      eight o’clock train.


      At six this morning Ezra Tordoff, the hardest master in Thorpe Ings, was found dead among
      his own crop. The telephone wires are down, and the snowplough has only now got you over
      from Pontefract. Your inspector means to charge the night stoker at eight, and would like
      you to tidy up the paperwork.
    arrows: [notebook, yard, household]

  - number: 2
    id: humber
    title: The Humber
    assumes: [notebook]
    text: >-
      Tordoff’s pride, put away with snow on its roof. His famous overcoat and bowler lie neatly
      on the front seat. The cushion he sat on to see over the wheel has been thrown on the floor,
      and the seat is run back to its last notch. In the rear are a damp rug, a hairgrip and a
      rhubarb leaf, bright green. A service ticket from Thursday shows that the car has since done
      fourteen miles.
    leads:
      - text: Run the engine with the doors shut
        card: garage
        minutes: 15
      - text: Ask at the crossroads filling station
        card: filling-station
        minutes: 30

  - number: 3
    id: suitcase
    title: Left in a hurry
    assumes: [number-five]
    text: >-
      A fibre suitcase, ready packed. A hairbrush marked J.T. A smock, let out twice. A Latvian
      phrase book. Three very small vests, knitted by somebody who got better as she went along.
      In the lid is a card from St Chad’s Nursing Home, on the Wakefield road, made out to a Mrs
      Smith: *Expected 1st March. Bring this case with you.*
    leads:
      - text: Drive to St Chad’s
        card: st-chads
        minutes: 45

  - number: 4
    id: club
    title: The Growers’ Club
    text: >-
      Tordoff never came last night, says the steward. Mr Pask of Covent Garden waited up for him.
      “I pay top price because I’m the only man in London with Early Crimson. So why is it on
      Gow’s stand at Spitalfields every morning, a dozen boxes, as Ings Lane Nurseries? I’d know
      that colour in my grave. I was going to have it out with him, but I don’t believe he knew.”
    leads:
      - text: Ring Gow’s of Spitalfields
        card: gow
        minutes: 15
        from: "13:30"

  - number: 5
    id: stolen-root
    title: Cawthorne’s secret
    assumes: [cawthorne]
    text: >-
      Behind a stack of boxes, in twelve new pots, are twelve pieces of one large root. Every one is
      raw, sound and clean. “It fell through the hedge,” says Cawthorne.


      His foreman and the foreman’s wife were got out of bed at half past twelve to thaw it, split
      it and pot it, and he stood over them until five. They are delighted to tell you so. Cawthorne
      looks at the pots. “That stoker knew who I was, and what I’d come for. And he let me take it.
      I can’t make that out.”

  - number: 6
    id: promise
    title: A promise
    assumes: [st-chads, kalnins]
    text: >-
      Dyson cannot keep a baby to himself, and takes the news to the apple store. Kalnins says that
      he knows no Mrs Smith, and has to borrow a handkerchief.


      “I gave my word to say nothing until a certain man had spoken first. Now he cannot, so it is
      difficult. But I tell you one thing. Before six I went to my bothy, and the door stood wide
      open, in such a frost. The bed was made. My coat was on the nail. I do not use the nail. It
      spoils the collar.”

  - number: 7
    id: st-chads
    title: St Chad’s
    assumes: [{any: [suitcase, filling-station]}]
    text: >-
      “Last night? Only a Mrs Smith, at twenty to twelve, three weeks early, with straw in her hair.
      A girl, at ten past four. Both are asleep, and you may not.” Who brought her? “A gentleman in
      a bowler, which he knocked off on our doorway. Beautiful overcoat. The sleeves stopped at his
      elbows. He paid from a fat wallet, never said a word, and sat on that bench until five. I had
      him under my eye throughout.”
    arrows: [{card: promise, requires: [kalnins]}]

  - number: 8
    id: mabels-fear
    title: What Mabel feared
    assumes: [shed-door]
    text: >-
      Mrs Tordoff has seen you at Number Five. “I’ll tell you nothing about that shed. But suppose a
      woman went out at five with a tray, and found the lock broken and nobody there. And then they
      told her that her husband was dead. She’d wash what wanted washing, wouldn’t she? And she’d
      not ask who did it, for fear of being told.”


      The daily woman, snowed in, shared Mabel’s room last night and swears she never stirred before
      five. “He wasn’t always hard,” Mabel says. “He made our cradle himself.”

  - number: 9
    id: coal-board
    title: The Coal Board’s man
    assumes: [denis]
    when: {until: "17:30"}
    text: >-
      There is a four-foot seam under Tordoff’s, and the Board would like to dig it out from the
      top. The father saw them off with a fork. The son has been more helpful: last month he
      signed an option, to take effect when he inherits, and had two hundred pounds on account.


      “I gather it has gone to the dogs. I mean that literally. He asked me how long a man of
      sixty-six might be expected to last, and I said that in rhubarb they go on for ever.”

  - number: 10
    id: olive
    title: Olive Brearley
    text: >-
      She swings three full boxes out of your way, all at once, and wipes her eyes with her wrist.
      Dyson says she is the only one who has cried. “Thirty-one years. He never thanked me and he
      never once checked up on me. I was at my window in Chapel Row at eleven and I saw him drive
      off, I saw his hat go by. What did he want to come back for?” She looks across the yard. “Yon
      lad never hurt him. You can write that down.”
    leads:
      - text: Share the packers’ teapot
        card: teapot
        minutes: 15
      - text: Ask who else in Chapel Row was awake
        card: chapel-row
        minutes: 30

  - number: 11
    id: dusk
    title: Lighting-up time
    when: {from: "17:00", until: "17:30"}
    text: >-
      The snow turns blue, and one by one the shed chimneys begin to glow. Four sheds have been
      pulled today. The pullers have walked past Number Five.


      Dyson brings you a mug of tea and a message. “Old Mrs Gledhill in Chapel Row wants a
      policeman, about a noise. She generally does, even when she’s just had one. Mind you, she’s at
      that window all night, and there’s not much gets past her.”
    leads:
      - text: Go and hear Mrs Gledhill’s complaint
        card: chapel-row
        minutes: 30
      - text: See why they leave Number Five alone
        card: shed-door
        minutes: 15

  - number: 12
    id: denis
    title: Denis Tordoff
    text: >-
      He has been pacing out the bottom field, in yesterday’s shirt, with a split lip and no
      bootlaces. “I was with friends. In Doncaster. You wouldn’t know them.” He got home at nine
      this morning, behind the milk lorry. “I shan’t pretend. Thirty-four years old and he paid me
      like a lad. Well, I’ll not be pulling rhubarb next winter.” A Coal Board envelope sticks out
      of his pocket.
    leads:
      - text: Ask the Coal Board’s land agent
        card: coal-board
        minutes: 30
        until: "17:00"
      - text: Ring the Doncaster police
        card: doncaster
        minutes: 15
        from: "13:30"

  - number: 13
    id: household
    title: Nobody is to leave
    text: >-
      Dyson has told family and staff to stay at the yard until the train has gone. Death or no
      death, the crop must be packed. Only the daughter, Jean, is missing. She has been at an
      aunt’s in Filey since October, and is not spoken of.
    leads:
      - text: Call on the widow
        card: mabel
        minutes: 15
      - text: Find the son, Denis
        card: denis
        minutes: 15
      - text: See Miss Brearley in the packing shed
        card: olive
        minutes: 15
      - text: See Mr Womersley in the office
        card: womersley
        minutes: 15

  - number: 14
    id: stovepipe
    title: The stovepipe
    text: >-
      The bothy’s roof runs into the bank, so that anybody can stroll up and stand beside the
      pipe. It is knee high and five inches across, and it has lost its cowl. The rim is crusted
      with baked clay, and something pink and sticky has run down the outside. There is a faint
      smell of pudding. Below you, a long groove under the new snow runs down towards the ditch.
    leads:
      - text: Search the ditch by daylight
        card: ditch
        minutes: 15
        until: "17:00"
      - text: Search the ditch by torchlight
        card: ditch
        minutes: 30
        from: "17:15"

  - number: 15
    id: ditch
    title: In the ditch
    assumes: [stovepipe]
    text: >-
      It has rolled to the bottom and melted itself a hollow: a rhubarb root, three stone of clay
      and crown, as big as any in the field. On top it is still frozen as hard as a kerbstone.


      You and Dyson heave it over. The underside is cooked soft. Stamped in the middle of it, as
      neat as a pastry cutter, is a sooty ring five inches across.

  - number: 16
    id: photographs
    title: Photographs
    text: >-
      Ezra with a silver cup. Ezra with a larger cup. A pale oblong on the wallpaper, where a
      girl’s portrait used to hang. Ezra at fourteen with a shovel, as night stoker to his own
      father.


      And Thorpe Ings Board School, 1898: two scowling boys sharing a desk, each with an arm round
      the other’s neck. It is hard to tell whether this is affection. On the mount, in a round
      hand: *Me and Lemmy.*

  - number: 17
    id: day-book
    title: The day book
    assumes: [womersley]
    text: >-
      Since the season opened, a hundred boxes have gone each night to Pask’s of Covent Garden,
      and Pask has paid for a hundred. It balances to the penny. Miss Brearley chalks the count on
      a slate, Womersley copies it in, and either of them, or Denis, pastes on the labels.
      Tordoff’s initials have grown larger all winter. Thursday’s note: *Pask at Growers’ Club
      till Saturday. Has a complaint.*
    leads:
      - text: Hear Pask’s complaint at the club
        card: club
        minutes: 30
      - text: Check the figures at the station
        card: goods-yard
        minutes: 30
        from: "15:00"

  - number: 18
    id: womersley
    title: Percy Womersley
    text: >-
      The office is stifling, and the gas fire mutters. “I saw the car go by my cottage at eleven.
      Then bed. I live alone.” He is to be let go at Easter, he admits, without a pension. While
      he talks, he slides the petty cash box under a newspaper.
    leads:
      - text: Go through the day book
        card: day-book
        minutes: 15
      - text: See the wage and rent book
        card: rent-book
        minutes: 15
      - text: Lift the newspaper
        card: petty-cash
        minutes: 15
      - text: Inspect the gas fire
        card: gas-fire
        minutes: 15

  - number: 19
    id: will
    title: The will
    when: {until: "17:30"}
    text: >-
      Mr Lumb reads it out as if it were a seed list. The house goes to the widow and the land to
      Denis. There is nothing for the staff, whose cottages go with the land and may be sold over
      their heads.


      “The daughter had a third share until October. He came in white as lard and had me strike
      her out. She had declined to give him a certain young man’s name. I said he would think
      better of it, and he said he had never thought better of anything in his life.”

  - number: 20
    id: cawthorne
    title: Lemuel Cawthorne
    assumes: [root-field]
    text: >-
      There is a tear in his tweeds. “I took a stroll by the hedge at quarter past twelve, for my
      chest. Ezra was out, I’d heard the car. There was only the foreigner, humped over the coke
      heap in his balaclava, with his greatcoat trailing in the snow. And he calls out, never
      turning round, ‘I know that cough, Lemmy.’ Lemmy! From a Latvian! I’ve not been called that
      in fifty years.”
    leads:
      - text: Insist on seeing his sheds
        card: stolen-root
        minutes: 30
      - text: Look for old photographs at Tordoff’s
        card: photographs
        minutes: 15

  - number: 21
    id: barrow
    title: The root barrow
    assumes: [{any: [number-three, mortuary]}]
    text: >-
      A single wheel has been along the aisle twice, cutting deep on the way in and lightly on the
      way out. Outdoors the snow has covered its track.


      The barrow stands in its usual place, where anybody might take it. Wedged between its boards
      is a collar stud. Somebody had spread a clean packing cloth over the boards, and folded one
      end to make a pillow.

  - number: 22
    id: lorry
    title: The lorry is loaded
    when: {from: "18:30", until: "19:00"}
    text: >-
      The railway’s lorry stands in the yard with its engine running. Everybody has turned out to
      load it, even Denis; Womersley holds the lantern. Miss Brearley ropes the stack down and
      stands looking at the apple store. “A hundred boxes, same as every night,” somebody calls. It
      seems a tall hundred. The driver leans out. “Anybody for the station?”
    leads:
      - text: Ride down with the boxes
        card: goods-yard
        minutes: 15
        until: "19:00"

  - number: 23
    id: root-field
    title: The root field
    text: >-
      Hundreds of roots lie in rows under the snow, each a frozen lump as big as a pig’s head and
      twice the weight. These are Tordoff’s Early Crimson, which he bred himself and would sell to
      no one. Two are missing. One gap is at the near end, by the bank. The other is against the
      far hedge, where a strand of good tweed hangs from the thorns on Lemuel Cawthorne’s side.
    leads:
      - text: Climb the bank by the near gap
        card: stovepipe
        minutes: 15
      - text: Go round to Cawthorne’s
        card: cawthorne
        minutes: 30

  - number: 24
    id: number-three
    title: Number Three
    assumes: [notebook]
    text: >-
      Your candle shows a quarter-acre of crimson stalks with leaves as yellow as butter. All
      round you, buds are bursting with small wet pops. He lay in the aisle, on his back, with his
      hands folded. Not one stalk is broken. There was no candle by him, and no matches. Something
      rustles behind the flue.
    leads:
      - text: Examine the sack and the chimney
        card: sack
        minutes: 15
      - text: See what is rustling
        card: kittens
        minutes: 15
      - text: Follow a wheel mark in the aisle
        card: barrow
        minutes: 15

  - number: 25
    id: moorside
    title: Moorside House
    assumes: [gow, telephone]
    text: >-
      “We are a private home for nervous cases. Mr Noon has been with us since 1953. He was in the
      county asylum before that, in a ward of sixty, and they used to tie him to the bed. He has
      the garden here. He does not speak, but last summer he hummed.”


      And if the cheques stopped? “He would have to go back. We are not a charity.” The matron
      will not name his family on the telephone. “There is only the one visitor. Sundays, whatever
      the weather.”

  - number: 26
    id: yard
    title: The yard
    text: >-
      Five windowless sheds, each with its coke furnace. A garage. The stoker’s bothy, dug into
      the bank like a burrow. Beyond, a field of lifted roots left out to take the frost. It
      snowed until five, yet a path is already worn to Number Five.
    leads:
      - text: Look over the Humber
        card: humber
        minutes: 15
      - text: Look into the bothy
        card: bothy
        minutes: 15
      - text: Follow the path to Number Five
        card: shed-door
        minutes: 15
      - text: Walk the root field
        card: root-field
        minutes: 15

  - number: 27
    id: mortuary
    title: Word from the mortuary
    text: >-
      A motorcyclist brings the pathologist’s first note. “No blow, no drink, no drug. I should
      say he died in his sleep. He then lay for an hour or two curled on his left side, which is
      not how your constable found him. Both heels were grazed after death. Fresh blisters on the
      palms, and coke dust in the blisters. Did he usually do his own shovelling?”
    leads:
      - text: Search Number Three for drag marks
        card: barrow
        minutes: 15

  - number: 28
    id: petty-cash
    title: The petty cash
    assumes: [womersley]
    text: >-
      The box is three pounds short. Under the tray are the slips that should explain it, all from
      the last three weeks and all marked *Sundries*: paraffin, lamp wicks, more paraffin, iron
      tablets, six ounces of white wool.


      Womersley has gone the colour of the wool.
    leads:
      - text: Let him explain
        card: sundries
        minutes: 15

  - number: 29
    id: gas-fire
    title: The gas fire
    assumes: [notebook, womersley]
    text: >-
      If it is fumes you want, here is an old brute with two cracked bars, and a horsehair sofa in
      front of it where a man might well drop off.


      But it runs on a shilling meter, which Tordoff put in so that his clerk should pay for his own
      warmth. The gas man emptied it at closing time on Thursday and left his ticket. Dyson opens it
      with a penknife. It holds one shilling, and he watched Womersley put that in this morning.

  - number: 30
    id: number-five
    title: Number Five
    assumes: [shed-door]
    text: >-
      The crop is ruined. Every leaf has turned green, and every stalk leans towards the far
      corner like a congregation. There you find a lamp, a paraffin stove with a dry tank, a camp
      bed stripped of its bedding, and twenty-two days crossed off on the wall. Two cups. Very
      large boots have worn a path from the stoke hatch to the only chair. A half-eaten supper has
      been knocked to the floor, and something has been left under the bed.
    arrows: [suitcase]

  - number: 31
    id: kalnins
    title: In the apple store
    assumes: [notebook]
    text: >-
      Vilis Kalnins stands up, as far as the ceiling lets him: he is six foot three. “I was at my
      fires all night. Ten o’clock, midnight, four. I saw nothing.” And the wallet? “It was lent.”
      He has not slept, and he smells of carbolic rather than coke. For a man who may hang, he has
      an odd look, as if he kept remembering good news. “Please, has anybody found Maestro?”
    leads:
      - text: Ask who Maestro is
        card: maestro
        minutes: 15
      - text: Ring the Aliens Office about him
        card: aliens-office
        minutes: 30
        from: "13:30"

  - number: 32
    id: aunt
    title: The aunt in Filey
    assumes: [mabel, telephone]
    text: >-
      “Jean? She’s just popped out.” When will she be back? “She’s having a lie-down.” You mention
      that you are the police, and the line hums for a while.


      “I get the postcards in a packet, ready written, and I post one every Monday. I’ve not set
      eyes on the child since Whitsun. She was in a room in Leeds, but the landlady took a good
      look at her in January and gave her notice. I said to Mabel, it’ll all come out. These
      things do, I said, it’s their nature.”

  - number: 33
    id: notebook
    title: Constable Dyson’s notebook
    text: >-
      “Deceased was seen driving out in his Humber at eleven last night. Nobody heard him come
      back. At six the stoker, Kalnins, reports him dead in Number Three shed. I find a sack
      stuffed down the chimney, and the deceased’s wallet in Kalnins’s trousers. I’ve locked him
      in the apple store. It seemed to speak for itself.”
    leads:
      - text: Go into Number Three
        card: number-three
        minutes: 15
      - text: Read the doctor’s notes
        card: doctor
        minutes: 15
      - text: Question Kalnins
        card: kalnins
        minutes: 15

  - number: 34
    id: tea-break
    title: Wednesday’s tea break
    assumes: [letter]
    text: >-
      The boy who carries the candles remembers, because he got a bun. “Mr Kalnins came in and asked
      how you spell a long word. He said it was about his boxes, and he’d be showing the master on
      pay day. He was that pleased with it.”


      Who was there? “Mr Denis, he laughed. Mr Womersley, he spelled it. Miss Brearley, she was
      pouring. She said why not leave it till the end of the season, and Mr Womersley said the same.
      But he said no, a number is a number.”

  - number: 35
    id: kittens
    title: A family of six
    assumes: [number-three]
    text: >-
      In a nest of straw against the flue, four feet from where the body lay, the yard cat is
      feeding five kittens whose eyes are not yet open.


      “She had them Monday,” says the boy who carries the candles. “She’s not shifted since, I
      fetch her milk. They were all yelling for it when Mr Dyson came.” He picks one up to show
      you. It is in roaring health.

  - number: 36
    id: sundries
    title: Sundries
    assumes: [petty-cash]
    text: >-
      “Mrs Tordoff asked me to get a few things and not to trouble her husband. I did not ask what
      they were for. I have been not asking Mrs Tordoff things for twenty-six years.” He meant to
      put it back out of his wages.


      He bends to return the box to the safe, and stops halfway with a hiss. It is a double rupture,
      he whispers; Dr Nairn will confirm it. He has lifted nothing heavier than a ledger for years.

  - number: 37
    id: bothy
    title: The bothy
    text: >-
      One bunk, one coke stove, no window. Chalked on the door: *Fires 10, 12. Sleep. Fires 4.* An
      army greatcoat and a balaclava hang on a nail. Above the bunk is an empty hook, and the
      pillow under it is gritty with little seed husks. The place is scrupulously neat, yet a
      fresh bloom of soot has spread up the wall from the stove door. On the shelf, a dictionary
      with a paper in it.
    leads:
      - text: Climb the bank to the stovepipe
        card: stovepipe
        minutes: 15
      - text: Read the paper in the dictionary
        card: letter
        minutes: 15

  - number: 38
    id: shed-door
    title: The mistress’s shed
    text: >-
      By custom the takings of Number Five are Mrs Tordoff’s pin money, and she keeps the key. For
      three weeks she has let nobody in to pull: the crop is backward, she says. Every crack in
      the door but one has been plugged with rag, from the inside. The hasp has lately been
      wrenched off and pushed back into its holes. Small footprints run to and fro between here
      and the wash-house.
    leads:
      - text: Lift off the hasp and go in
        card: number-five
        minutes: 15
      - text: Follow the prints to the wash-house
        card: wash-house
        minutes: 15

  - number: 39
    id: gow
    title: Gow of Spitalfields
    assumes: [telephone, {any: [club, goods-yard]}]
    text: >-
      “Lovely stuff. Third season I’ve had it. Never met the party, it was all fixed up by letter,
      in capitals. Funny thing is, they don’t take a penny themselves. I send the cheque to a
      Moorside House, in Ilkley, with a slip saying *for Mr W. Noon*. There’s nothing wrong, is
      there? Only I’ve always thought it was somebody being kind.”
    leads:
      - text: Book a call to Moorside House
        card: moorside
        minutes: 30

  - number: 40
    id: letter
    title: A letter, much corrected
    assumes: [{any: [bothy, rent-book]}]
    text: >-
      *Respected Mr Tordoff, since New Year I nail the boxes, at one halfpenny each. The book says
      100 boxes go each night. But I nail 112, and next night none is left. In six weeks this is
      18 shillings, and I have now a reason to need it. I will bring you this on Friday. Kindly
      count for yourself. V. Kalnins.* In the margin: *Discrepancy. Spelling asked at tea,
      Wednesday.*
    leads:
      - text: Ask who was at tea on Wednesday
        card: tea-break
        minutes: 15
      - text: See the evening checker at the station
        card: goods-yard
        minutes: 30
        from: "15:00"

  - number: 41
    id: teapot
    title: Round the teapot
    assumes: [olive]
    text: >-
      The packers all talk at once. Miss Jean got very stout for a girl who was off her
      food. Mr Womersley would lie down in the road for Mrs Tordoff. Denis would sell his own
      feet.


      And Miss Brearley? “A saint. She won’t have a mousetrap in the place. Same coat since the
      war, and two buses to Ilkley every Sunday to see their Wilf. Her half-brother. He came back
      from Burma and he’s never spoke since.”

  - number: 42
    id: chapel-row
    title: Chapel Row
    text: >-
      Mrs Gledhill at number 8 never sleeps. She saw the Humber go at eleven and come back at half
      past five. A back gate clicked at one, and again at four, she can’t say whose. “And now
      whistling, through the wall, on the chapel side. Since Thursday teatime. Seven notes and
      stop, seven notes and stop, and no hymn I know. Even when there’s nobody in!” Both the
      houses next to hers are locked and curtained.
    leads:
      - text: Look up her neighbours in the rent book
        card: rent-book
        minutes: 15

  - number: 43
    id: telephone
    title: The line is mended
    text: >-
      The telephone rings in the office: the wires are up again, and you can make calls of your own.
      It is Inspector Royle. “Foreigner, wallet, sack. What’s keeping you?” You say that a man who
      drives off at eleven and turns up among his own rhubarb takes some tidying. “Tidy faster. I’m
      charging him at eight.”
    leads:
      - text: Ask Tordoff’s lawyer who gains
        card: will
        minutes: 30
        until: "17:00"

  - number: 44
    id: pockets
    title: Waistcoat pockets
    assumes: [doctor]
    text: >-
      A watch. An appointment card for an eye specialist in Leeds. And a wooden plant label,
      pencilled in huge, blind capitals:


      *MIDNIGHT, ALL FIVE MADE UP. NOT LOST THE KNACK. FRIDAY: SEE LAWYER, UNDO IT. GET THE THING
      DOWN FROM THE LOFT, WANTS A NEW ROCKER.*
    leads:
      - text: Ring the eye specialist
        card: eye-specialist
        minutes: 15
        from: "13:30"
        until: "17:30"
      - text: Call on the lawyer
        card: will
        minutes: 30
        until: "17:00"

  - number: 45
    id: filling-station
    title: The filling station
    assumes: [humber]
    text: >-
      “Ten past eleven, in all that snow. I knew the car and I knew the bowler. It was jammed up
      against the roof. I waved, and he waved back, which gave me quite a turn. He took the
      Wakefield road, changing gear like a chauffeur.” You ask what lies that way. “The Growers’
      Club, three miles. After that there’s nothing till St Chad’s Nursing Home, and that’s
      seven.”
    leads:
      - text: Try the Growers’ Club
        card: club
        minutes: 30
      - text: Try St Chad’s
        card: st-chads
        minutes: 45

  - number: 46
    id: doncaster
    title: Doncaster Borough Police
    assumes: [denis, telephone]
    text: >-
      “Tordoff, Denis? We had the pleasure. He disputed a photo finish at the greyhound track,
      with a bookmaker’s stool. Booked in at ten past ten last night, belt and laces taken, let
      out at seven this morning. He sang till three.”


      Is there any chance of a mistake?


      “Sergeant, I was on the desk. I can give you the songs in order. He begged us not to tell
      his dad.”

  - number: 47
    id: maestro
    title: Maestro
    assumes: [kalnins]
    text: >-
      “My bullfinch. Two years I teach him a boat song from home. He has seven notes, and the
      eighth he will not learn. He lives over my bed and throws his dinner on me.” The smile goes.
      “Thursday at five I go to take in the coke. I come back: no bird, no cage. Also his seed is
      gone, and the cloth for the night. What thief takes the cloth, so that he will not be cold?”
    leads:
      - text: Ask Dyson who misses nothing round here
        card: chapel-row
        minutes: 30

  - number: 48
    id: aliens-office
    title: The Aliens Office
    assumes: [kalnins, telephone]
    text: >-
      Kalnins, Vilis, born Riga 1926. Came in 1948 from a camp in Germany. Formerly a tally clerk
      on the timber quays. No convictions. Holds a driving licence.


      There are two notes on the file. In 1951 he wrote to point out that the Ministry had
      overpaid him by fourpence. And last month he asked what papers an alien needs in order to
      marry, and whether a girl of twenty must have her father’s consent. He was told that she
      must.

  - number: 49
    id: doctor
    title: Dr Nairn’s notes
    text: >-
      “Male, 66, five foot three. Skin cherry pink: carbon monoxide, which you may have from coke,
      gas, paraffin or a motor car. Died between one and three. In waistcoat and shirtsleeves,
      collar stud out. Boots on, but laced by somebody facing him. In the hair and left ear, a
      quantity of tiny split husks, hemp and rape seed, I think. I have known him thirty years and
      never saw him look so peaceable.”
    leads:
      - text: Go through his pockets
        card: pockets
        minutes: 15

  - number: 50
    id: garage
    title: A draughty garage
    assumes: [humber]
    text: >-
      A chimney is not the only way to gas a man. You start the engine and stand outside with Dyson.
      Blue smoke pours from under the eaves, through a broken pane and out of a hole where the ivy
      has got in. You could not kipper a herring in there.


      Dyson points at the floor. Last night’s tyres brought in a good deal of snow, and it lies deep
      and square on the roof as well. “That car stood out of doors for hours, somewhere. It can’t
      have been back much before the snow stopped.”

  - number: 51
    id: rent-book
    title: Wages and rents
    text: >-
      Nobody at Tordoff’s has had a rise since 1949. The forewoman draws four pounds ten, the
      clerk five pounds, the stoker three pounds and a halfpenny a box. Pencilled by his name:
      *Queries his money. Is putting it in writing.*


      The firm owns the top of Chapel Row, which is numbered from the lane up to the chapel. Rent
      is stopped out of wages or pension:


      Number 7, P. Womersley. Number 8, Widow Gledhill. Number 9, O. Brearley. Number 10, empty,
      roof fallen in.
    leads:
      - text: Look for the stoker’s letter
        card: letter
        minutes: 15

  - number: 52
    id: goods-yard
    title: Ardsley goods yard
    when: {from: "15:00"}
    text: >-
      The vans of the rhubarb train stand waiting, doors open. The checker licks his thumb. “From
      Tordoff’s, every night this season, same as last: a hundred for Pask, Covent Garden. And
      twelve for Gow, Spitalfields, from Ings Lane Nurseries. Same boxes, different label. I took
      it they were giving a neighbour a lift.” Dyson has lived here all his life. There is no
      nursery in Ings Lane.
    leads:
      - text: Ring Gow’s of Spitalfields
        card: gow
        minutes: 15

  - number: 53
    id: mabel
    title: Mabel Tordoff
    text: >-
      “He went out at half past ten. He’d seen a light where no light should be. I’d taken my
      powder, and I slept.” Her hands are raw from washing. Each time a door bangs she looks up,
      and it is not her husband she is listening for. On the piano, among the photographs, stands
      a row of postcards from Filey.
    leads:
      - text: Look at the photographs
        card: photographs
        minutes: 15
      - text: Ring the aunt in Filey
        card: aunt
        minutes: 15
        from: "13:30"
    arrows: [{card: mabels-fear, requires: [number-five]}]

  - number: 54
    id: sack
    title: A clean sack
    assumes: [notebook]
    text: >-
      Dyson has kept it as he found it. It is an ordinary potato sack, of which the yard has
      hundreds, and you could put potatoes in it now: no scorch, no tar, hardly a smut. The
      furnace below must have been very low when it went in.


      You try the other furnaces. The day man says they were all the same this morning. They had
      been banked right down at midnight, in an old-fashioned way he has not seen since he was a
      boy, and at four they had not been touched.

  - number: 55
    id: eye-specialist
    title: A professional secret
    assumes: [pockets, telephone]
    text: >-
      “Cataracts, both eyes. By day he could bluff. After dark he could find his way round his own
      yard, and see a lamp as a sort of dandelion, and that was all. I told him in November that
      if he drove at night he would be in the ditch within fifty yards.”


      Who knew?


      “Nobody. He said that a master who can’t see gets robbed.”

  - number: 56
    id: wash-house
    title: The wash-house
    assumes: [shed-door]
    text: >-
      Friday is nobody’s washday, yet the copper has been lit. Two blankets and a sheet have been
      boiled nearly to rags and hung behind the mangle, out of sight. On the shelf, under a bowl,
      is a breakfast that somebody carried out this morning and carried back again: bread and
      dripping, a pint of milk and an iron tablet. The tray cloth is Mrs Tordoff’s best.
    leads:
      - text: Ask Mrs Tordoff about the tray
        card: mabels-fear
        minutes: 30

solution:
  questions:
    - ask: What has Mabel Tordoff been hiding, and where?
      answer: >-
        Her pregnant daughter, in Number Five, while everybody was told that she was in Filey. The
        brush and the baby clothes are Jean’s, and her lamp turned the crop green.
      evidence: [household, number-five, suitcase]
      hints:
        - Who has been wearing a path through the snow, and to where?
        - Rhubarb stays yellow only in the dark. Go into Number Five, and look under the bed.
        - Whose initials are J.T., and has anybody actually seen her in Filey?
    - ask: Account for the Humber’s night out. Who went where?
      answer: >-
        Kalnins drove Jean to St Chad’s to give birth, wearing Tordoff’s coat and hat, and stayed
        until five. She is “Mrs Smith”, and whoever wore that bowler was a very tall man. Tordoff
        never left the yard.
      evidence: [kalnins, suitcase, {any: [st-chads, [humber, filling-station]]}]
      hints:
        - People saw a car and a hat. Did anybody see a face?
        - The suitcase in Number Five says where the car was wanted. The filling station saw it go.
        - >-
          Ask at St Chad’s how the coat fitted. Then see who has to stoop in the apple store, and
          why he had the wallet.
    - ask: Where did Ezra Tordoff die?
      answer: >-
        In the bothy, asleep in the stoker’s bunk. The husks in his hair came from that pillow,
        and that stove had smoked into the room. He was wheeled to Number Three afterwards.
      evidence: [doctor, bothy, {any: [stovepipe, sack, kittens, barrow]}]
      hints:
        - Did he die where he was found? Others spent the night in that shed.
        - Read what Dr Nairn found in his hair, and look for more of it.
        - Compare the husks with the pillow in the bothy, then climb up to its stovepipe.
    - ask: What did the killer use, and how?
      answer: >-
        A frozen rhubarb root, set on top of the bothy’s stovepipe so that the coke fumes filled
        the room. The pipe left its five-inch ring on the root. The sack was only for show.
      evidence: [stovepipe, ditch]
      hints:
        - The sack is too clean. Which other chimney could somebody reach?
        - Something stood on the bothy’s stovepipe, and afterwards it rolled away.
        - >-
          Follow the groove from the stovepipe to the ditch, and measure the ring on what lies
          there.
    - ask: Who killed Ezra Tordoff?
      answer: >-
        Olive Brearley. She took the bullfinch to safety hours before, and it is whistling in
        number 9, on the chapel side. The money leads to her too: Mr W. Noon of Ilkley is her
        half-brother Wilf.
      evidence: [{any: [[maestro, chapel-row, rent-book], [letter, gow, moorside, teapot]]}]
      hints:
        - This killer is kind. Who or what was taken out of harm’s way beforehand?
        - >-
          Ask Kalnins about Maestro, then listen in Chapel Row. Or find out where the money for
          twelve boxes goes.
        - >-
          The rent book shows who lives on the chapel side of number 8. The packers know who goes to
          Ilkley on Sundays.
    - ask: What was the motive?
      answer: >-
        To silence Kalnins, whose claim for eighteen shillings would have shown that twelve boxes
        a night were being stolen. She took the man in the bunk for him. She never meant to harm
        Tordoff.
      evidence: [letter, bothy, {any: [goods-yard, club]}, {any: [st-chads, [cawthorne, photographs], [pockets, eye-specialist]]}]
      hints:
        - Plenty of people hated Tordoff. But who knew where he was sleeping?
        - Who should have been in that bunk? Read what he meant to hand in on Friday.
        - >-
          Kalnins nails 112 boxes, and the book says 100. Ask Mr Pask or the goods yard about the
          rest. St Chad’s can tell you why the wrong man was in the bed.
  story: >-
    For three seasons Olive Brearley sent twelve boxes a night to London under a false label, to
    keep her brother out of the asylum. Then Kalnins, who had been given the boxes to nail this
    winter, counted them. He only wanted his eighteen shillings. He would ask on Friday.


    On Thursday she carried his bullfinch home, because she could not bear to hurt it.


    At half past ten Tordoff saw a light in Number Five and broke in. He found the daughter he had
    turned out, in labour, and his stoker holding her hand. The wires were down, and he was too
    blind to drive. He gave Kalnins his keys, wallet, coat and hat, and made him swear to say
    nothing until he had told Mabel himself that he had been wrong. Then he put on the greatcoat,
    made up the fires and lay down in the bunk, happier than he had been for years. On Friday he
    would put Jean back in his will, and mend the cradle.


    Olive had seen the bowler drive away. At one she set a root on the stovepipe. After three she
    rolled it off, opened the door and turned the dead man over. If he were found in that bed,
    people would ask who should have been in it. So she laced his boots, wheeled him to Number
    Three and put a sack in the chimney, hoping it would pass for a boy’s prank. She had not known
    about the wallet.


    The others had smaller secrets. Denis spent the night in a Doncaster cell, and Cawthorne spent
    it potting a stolen root. Womersley had been robbing the petty cash to keep Jean in paraffin.


    Olive goes quietly, once the train has left, and asks that somebody take the cloth off
    the cage in the mornings. Mabel pays Moorside House out of Number Five. The baby is called
    Ezra Mary, and nobody can talk them out of it.

expect:
  shortest: {min: 240, max: 300}

notes: >-
  Spoilers. Wednesday: Kalnins announces his wage claim. Thursday 17:00: Olive takes the bird.
  22:30: Tordoff finds Jean. 23:00: Kalnins drives her to St Chad’s in Tordoff’s clothes. 00:00:
  Tordoff stokes; 00:15: he hails Cawthorne. 01:00: Olive caps the stovepipe. 03:15: she finds the
  wrong man and moves him. 05:30: Kalnins returns. 06:00: he finds the body.


  Every motive against Tordoff is a herring, because he was not the target. These cards clear the
  others: doncaster (Denis), stolen-root (Cawthorne), mabels-fear (Mabel), st-chads (Kalnins) and
  sundries (Womersley, the second candidate for the fraud). The other sources of fumes are closed by
  sack and kittens (Number Three), garage (the car) and gas-fire (the office).


  Two independent trails name the killer: the bird (maestro, chapel-row, rent-book) and the money
  (gow, moorside, teapot). Each event points latecomers at a trail they may have missed.
