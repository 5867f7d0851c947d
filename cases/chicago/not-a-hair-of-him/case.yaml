# yaml-language-server: $schema=../../../schemas/chicago-mission.schema.json
kind: chicago-mission
format: 1
number: 2
title: Not a Hair of Him
subtitle: An impossible theft, by the pound
author: The Casewright project
licence: CC-BY-4.0
credits: Written by a language model
players: 1-6
playing_time: 75-120
city: ../city.yaml
time_crunch: {day: Thursday, division: 2}

notes: |
  SPOILERS. An impossible theft with no corpse. The twist is that the thief did not put a disguise on the steer but took one off.
  True events. Deacon was born red, which bars him from the show, so Major Catchpole dyed him. Professor Thrale, who has taught all his life that red cattle are inferior, judged him bare-handed and came out in a dye rash. Learning the truth, he could face neither the hide on his college’s wall nor the death of the best animal he ever saw. On Sunday he slipped in among the pageant’s shepherds, clipped the steer to the red roots under cover of the carols, tied on horns and walked him to a cemetery that had advertised for a draft animal. Next morning Miss Strobel forged a ransom note for the publicity.
  Herrings: the Major (guilty of the dye, but had paid to lose the hide and wanted the steer dead), the herdsman (loves him, was drunk), Miss Plumb (chained to a railing), the note, and two honest red oxen. Three suspects hide their hands, for three reasons.

intro: |
  *Monday, December 5, 1927. Seven in the morning.*

  “Somebody has stolen eleven hundred pounds of beef,” says Mrs. Dunnigan, your city editor, “while it was still using them.”

  She means Deacon, the coal-black Grand Champion of the Fat Stock Show. The [[Hotel Sangamon]] bought him at a record price and was to have had him slaughtered on Thursday. At six last night he was in his stall at [[Tolliver’s Boarding Stable]], on Thirty-First Street. At five this morning he was not. The stable has one gate, and the gateman swears on his mother that no black animal went through it.

  “The hotel’s press agent, [[Winnie Strobel]], has just been in with a ransom note. The man who bred him, [[Loomis Catchpole|Major Catchpole]], has sworn out a warrant for his own herdsman, [[Dougal Rennie]], and they’ll serve it Thursday noon. And [[Theodosia Plumb]] has been promising for a week to do something awful. And you might call on the man who judged him, [[Amasa Thrale|Professor Thrale]], who will talk to any reporter.

  “No murder this time, so try to look cheerful. And don’t forget the stable has neighbors, one number up and one number down.”

  Take [[clue ransom]] and [[newspaper 2]].

false_leads: [The Black Hoof, A. Shepherd]

articles:
  # Downtown
  - address: C9
    who: Philomena Tarbox
    text: |
      Miss Tarbox is pasting, and does not look up.

      “I have the Grand Champion under *Cattle*, under *Hotels* and under *Fuss*. I keep every word that hotel has printed since it engaged its present publicity, and I should know the spelling anywhere. Compare things, child. It is all I ever do.”

      She smooths a clipping with the side of her fist. “And when you are shown a ledger, add up both sides.”
    passages:
      - id: hole
        requires: [clue scrap]
        text: |
          You show her the torn column, and she looks up after all.

          “The small advertisements run all week in the same order, you know. People think that if they tear one out, it is gone. But a hole has neighbors, just as a house has.”

  - address: C20
    who: Hotel Sangamon
    assumes: [clue ransom]
    text: |
      In the lobby stands an empty pen with gilt rails, and forty people are looking at it.

      “I paid three dollars and sixty cents a pound,” says the manager, “and I did not insure him, because who steals a steer? I heard at half past five on Monday morning, and rang Miss Strobel. She said, *Oh, how marvelous,* and then, *I mean how dreadful.* By half past six she had found that note. It was pushed under her own door, which I thought was odd, since she is not the one with the money.

      “It does not even say where to leave it. And that Plumb woman was chained to my railings from Sunday noon until breakfast. We had to sweep round her.”

  - address: C25
    who: Winnie Strobel
    text: |
      The press agent has a telephone at each ear and a pencil in her hair. She hangs up on both.

      “Thirty front pages already! Omaha! *Toronto!* The dining room’s booked to New Year’s. No, I didn’t steal him, I only wish I’d thought of it. I was at the [[Moorish Gardens Ballroom]] till three with a saxophone player, and anyhow I’ve never been nearer that animal than the photographer. I’m scared of cows.”

      You ask if she has any help.

      “Help? I write every word that hotel puts out, ads, menus, the card about not stealing the towels. And I won’t have the printers touch a letter, either. I left school at twelve and I’ve got a natural style.” The telephones begin again. “Do you think the gang will write some more? I’ve a feeling they might, in time for the Sunday editions.”

  - address: C44
    who: Mandelbaum Theatrical Costumes
    assumes: [W9]
    text: |
      “Six shepherds to the settlement house, on account,” says Mrs. Mandelbaum, through pins. “And one shepherd on Saturday, cash, with the big beard. Also a pair of horns on a strap, from *Siegfried*. He told me they were Ayrshire, from a cow of about seven that had wintered badly. I said, mister, they’re from *Siegfried*.

      “A tall old party, with his muffler up and his hat down. I’d know his hands sooner than his face. Puffed up like bread dough, and all over little blisters, right to the wrists. I had to get the money out of his purse for him. He said it wasn’t catching and had only come on that Thursday.

      “A boy brought it all back first thing Monday, and I’ve had to hang the robe in the yard. This was in the sleeve.” Take [[clue scrap]].

  - address: C47
    who: Order of the Oasis
    negative: 1
    assumes: [clue gate-book]
    text: |
      You walk in without giving the knock, and find sixty dentists and hardware dealers in fezzes, kneeling to a camel.

      When the uproar has died down, the Grand Exalted Dromedary takes you into the cloakroom. Yes, they fetched her from Tolliver’s on Sunday. No, she is not a steer with something on its back, and you may feel her if you like. The black fellow was in the end stall when they left, eating. There was nobody about but a crowd of shepherds coming in.

      You have now seen the Third Mystery, and a dozen members withdraw their advertising.

  # Northside
  - address: N5
    who: Loomis Catchpole
    text: |
      The Major is short and round, and keeps his gloves on indoors. When he pulls one off to light a cigar, you see a plump, smooth hand with nails as black as a stoker’s. He puts it back.

      “Boot polish. Rennie’s your man, sir. Soft on the beast. Used to sing to it. I want that animal found and I want it *butchered*, on Thursday, as arranged, and no more people gaping at it and poking it about. I have had my check. Every day it goes on living is a day’s anxiety to me.”

      You ask why.

      “Because I am fond of it,” says the Major. “I was at the [[Black Cattle Society]] dinner all Sunday evening, and proposed nine toasts. Has anyone been talking to you at the [[Obermeyer Packing Company]]? Then don’t go there.”

  - address: N33
    who: Theodosia Plumb
    text: |
      The president of the League for Our Dumb Cousins is five feet tall and keeps both hands in a muff, which she assures you is plush. Asked to, she draws them out. There is a ring of bruises round each wrist.

      “Handcuffs. I was attached to the [[Hotel Sangamon]] for twenty hours, and I am mortified to learn that somebody was meanwhile doing something useful.

      “I stood by the ring all through the judging, you know, hissing. Not another soul was allowed to touch him; the Major kept everybody off with a cane. But that professor had his bare arms in the poor creature’s coat for twenty minutes, and when he stood up there were tears on his face. I thought, there is a man who could be saved. Then he said something about sirloin.”

  - address: N56
    who: Bonheur School of Art
    assumes: [clue gate-book]
    text: |
      Fourteen students are drawing a red ox, who is asleep. You go up and pull his horns. They are his own.

      “We hire him every winter,” says the instructor. “His name is Rembrandt. He boards at Tolliver’s over the weekend, and I fetched him myself on Sunday, at eleven. Our advertisement? Nobody has answered it but a man with a ferret.

      “It’s odd you should ask, though. When I signed the book the gateman said, *What, another?* And the air in the passage was full of black fluff, like a barber’s on Saturday night. I got some in my sandwich.”

  # Southside
  - address: S11
    who: Moorish Gardens Ballroom
    assumes: [C25]
    text: |
      The saxophone player is lying on the bandstand with a wet towel over his eyes.

      “Winnie? Sunday, from six at night till three in the morning, and I never got a word in. She was crying the blues. She said the hotel had spent four thousand dollars on a cow and it had been off the front page since Wednesday, and if something didn’t happen to it soon she’d be back selling gloves.

      “No, she didn’t *know* anything was going to. She’d have had a photographer there.”

      He lifts a corner of the towel. “She wrote me a mash note on the menu. It says my tone is *sumptious*. Is that good?”

  - address: S21
    who: Erasmus Tull
    assumes: [clue ransom]
    text: |
      Mr. Tull has moved his rocker indoors for the winter.

      “A man who steals for money says where to leave it. So that’s two people you’re after, and one of them only stole the story.

      “The other one gets nothing out of it at all, and that means love or shame. I had a bishop once threw his own suitcase off the train in Nebraska. So I would ask who has been telling the world one thing for forty years, and was about to have the contrary nailed up on a wall.

      “And look at their hands. People get their faces ready for you, but they forget about their hands.”

  - address: S25
    who: Amasa Thrale
    text: |
      The Professor has not been out of his town lodgings, he says, since the show. He sits by the stove, long and gaunt, with a rug drawn up to his elbows, and does not rise. A touch of gout. The room smells of calamine, and there is a drinking straw in his cup of tea.

      “I have judged nine thousand cattle, and I had always supposed that the perfect one was a kind of figure of speech. Then he walked in. You will find the points in my book; would you take it down yourself? The [[Black Cattle Society]] has adopted it as its standard. No, not that chapter. I am thinking of revising that chapter.”

      Has he any idea who the thief might be?

      “Some ignorant person, I expect. I retire at eight.” He looks out at the snow. “It is to be hoped they know that he likes his turnips sliced.”

  - address: S34
    map_only: true
    deduced_from: intro
    text: |
      The yard on this side of the stable belongs to a rag and bone man, who has had a windfall and is suspicious of it.

      “Two feed sacks, squeezed out through the bars of Tolliver’s back window on Sunday night, while some crowd in there was singing carols. Full of hair. Good, clean, curly hair, I thought, that’s a sofa. So I put it to soak, and look at my tub! Look at my *wife!*”

      The water is like ink. His wife is gray to the elbows, but otherwise none the worse.

      “That’s fur dye, that is, and laid on by an amateur.” He wrings out a handful for you. “Take it to [[Lipsky & Roe Fur Dyers]] and see if I’m wrong.”

  - address: S35
    who: Tolliver’s Boarding Stable
    text: |
      The barn has brick walls, barred windows and one gate, where old Tolliver sits with a ledger.

      “I write down every beast that comes in and every beast that goes out, and I was sober. No black steer. No black anything. No crates, no wagons. You can’t mistake him, he’s curly as a lamb and hasn’t a horn on his head. See for yourself.” Take [[clue gate-book]].

      People he does not write down. On Sunday the place was full of them, rehearsing a Christmas pageant and bawling carols from seven until half past nine. “And somebody’s had my electric horse clipper and put it back blunt, with a yard of bandage knotted round the handle.”

      The end stall has been swept, more carefully than anything else in the building. You run a finger along the crack under the manger. Take [[clue hair]].

  - address: S36
    map_only: true
    deduced_from: intro
    text: |
      The laundress across Wentworth Avenue from the stable was at her window on Sunday night. A Christmas pageant had been rehearsing in there, she says, and toward ten she saw it come out.

      “It was as pretty as a card, with the snow coming down. The sheep, the little donkey, and the ox last, with a blanket on, shivering. One of his horns had slipped down by his ear, and the tall shepherd stopped and put it straight. With his elbows, which I thought was peculiar.

      “At the corner the rest went on to the [[Tabor Settlement House]], and those two turned off by themselves. He was talking to it all the way. Not the way you’d talk to an ox. He said, *I owe you an apology, sir, and I owe one to a great many of your relations.*”

  - address: S38
    who: Dougal Rennie
    text: |
      The herdsman is sitting on his bed with his bag packed, waiting to be arrested. His big freckled hands hang between his knees.

      “I wish I had. I thought of it. I went to the [[Shamrock Soft Drink Parlor]] on Sunday to get up the courage, and I got up too much.

      “I reared him on a bottle. He was to have been knocked on the head the day he was born, like the others of his sort, and I hid him in the turnip shed. Then the Major saw how he was shaping. Three weeks before the show he sent me to Iowa to look at a pump, and when I came home I didn’t know my own beast. I’ve not been let to brush him since.”

      What sort was that?

      “I signed a paper,” says Rennie wretchedly.

  - address: S40
    who: Shamrock Soft Drink Parlor
    assumes: [S38]
    text: |
      The barman pours you a sarsaparilla that takes the varnish off the table.

      “The Scotchman? Came in Sunday at four and said he’d have just the one, because he had a crime to commit. By six he was singing. By eight he was under that bench, and we closed up round him. I let him out on Monday with the cat.

      “It was the one song all the time, the one about my love is like a red, red rose. I said, who’s the lady? He said it was no lady, and he put his head down in the pretzels and howled.”

  - address: S41
    who: Black Cattle Society
    assumes: {any: [N5, S25]}
    text: |
      The secretary is still pale from Sunday’s dinner, at which Major Catchpole was on his feet from seven until midnight.

      “Black, sir, and hornless. That is the breed. Now and then two black parents will throw a red calf, and we do not speak of it. It cannot be registered or shown, and is generally veal. It is all in Thrale, chapter nine.” He shuts his eyes and recites. “*The red coat is the outward sign of an inward coarseness, which the trained hand detects at once. I have never been deceived in this, and never could be.* Forty years of students have had that by heart. I suppose it has done for twenty thousand calves.”

      Any unusual inquiries lately?

      “Somebody telephoned on Saturday to ask if a championship could be quietly taken back. I said not without a public hearing. He groaned, and seemed to drop the receiver.”

  - address: S47
    who: Obermeyer Packing Company
    assumes: [N5]
    text: |
      The foreman of the hide cellar talks to you on the loading dock, where it is possible to breathe.

      “He was down for Thursday at two. The hide was to go to the tanner’s and then on the wall at some college. Of course, tanning takes out anything that’s been put in. You see a hide for what it is.

      “Which is maybe why that Major was round here last Wednesday with fifty dollars, for me to drop it in the lime pit by accident. I said sure. He went off whistling; he had nothing more to worry about. Nobody knew that but him and me. And now there’s no steer, and he wants his fifty back.”

  # Westside
  - address: W9
    who: Tabor Settlement House
    assumes: {any: [clue gate-book, S36]}
    text: |
      Miss Adair, who directs the pageant, is gluing feathers on a wing.

      “We took everybody to the stable on Sunday, in costume, so that the animals could get used to them. Two sheep and a donkey. We couldn’t afford an ox. So I was very pleased when one turned up at the gate as we were leaving, and then rather hurt when it didn’t come home with us.

      “I supposed it belonged to the seventh shepherd. We only have six, but one doesn’t like to discourage people. He came in with us, and then I didn’t see him for two hours, though there was a sort of buzzing all through *Silent Night*. He never took off his mittens or his beard. It was just like our beards, so it must have come from [[Mandelbaum Theatrical Costumes]].”

  - address: W30
    who: Lipsky & Roe Fur Dyers
    deduced_from: [clue hair, newspaper 2]
    assumes: {any: [clue hair, S34]}
    text: |
      You put a few black hairs on the counter, and Mr. Roe needs only a sniff. “That’s our Number Five Raven. It won’t wash out, but on anything living it will *grow* out, about a quarter inch a month. I sold four gallons at the start of November to a fat little military man. He said it was for a rug. He asked if it would sting the rug’s eyes.

      “I told him to rinse well, and I’ll bet he didn’t. It’s queer stuff. Forty-nine people can paddle in it and get nothing but black nails. The fiftieth just has to stroke a collar for a few minutes, and two days later he’s blistered to the wrists and can’t do up his own buttons. There’s nothing for it but calamine and patience.

      “A doctor knows it at a glance. He’ll say, *Madam, your sable is a rabbit.* It’s a terrible way to find out.”

  - address: W33
    who: Ignatz Feuerlicht
    text: |
      “A black steer cannot pass the gate, and no black steer passed the gate. So where is the contradiction? Donkeys!” Dr. Feuerlicht is wearing two overcoats and is in high spirits.

      “Nothing goes anywhere without leaving a little of itself behind. Look where he stood. Look where the sweepings went.”
    passages:
      - id: calendar
        requires: {any: [clue hair, S34]}
        otherwise: When you have found some of him, you may come back and be called a donkey again.
        text: |
          You show him the hair, and he holds it up to the lamp.

          “A hair is a calendar. The tip is last summer, the root is last week. If they disagree, it is the root that is telling the truth. Go to the people who make rabbits into sables; they advertise. Ask them what their soup does to the skin, and how many days it takes. Then count backward on your fingers, and ask who was touching what.”

  - address: W42
    who: Clover Hill Dairy
    assumes: [clue gate-book]
    text: |
      The dairy keeps a red ox to pull an old-fashioned cart round the streets, with a girl on it dressed as a milkmaid. He is in the yard, shaggy as a doormat, and has been known to the neighborhood for nine years.

      “Took him to Tolliver’s on Friday to be shod, fetched him Monday at four,” says the driver. “One in, one out. We did advertise for a mate for him, but nobody came.

      “I’ll tell you what, I looked in the end stall as I went by, to pay my respects, and it was empty then. Swept, too. I never knew a thief to sweep.”

  - address: W57
    who: Seven Willows Cemetery
    deduced_from: [clue scrap, newspaper 2]
    assumes: [C44]
    text: |
      Between the tombs comes a snow plow, drawn at a stately pace by a hornless red steer in two quilts. His coat is as short as a peach’s, except for one curly black tuft behind the ear. He is the most beautiful animal you ever saw.

      “That’s Rufus,” says the superintendent. “I don’t read the front page, I only read the deaths. He came Sunday near midnight, with a shepherd. In this work you learn not to be surprised.

      “The old fellow paid for a year’s turnips. His hands were past holding a pen, so there’s nothing signed. He made me promise it was for life, and then he stood a good while looking at him, and said, *There is nothing the matter with him at all, you know. There never was, with any of them.*”

clues:
  - number: 1
    id: ransom
    title: The ransom note
    text: |
      Typed, on good paper with the heading cut off.

      WE HAVE GOT DEACON, THE $4,000 GRAND CHAMPION OF THE [[?Hotel Sangamon|HOTEL SANGAMON]] (600 ROOMS, 600 BATHS). HE IS AS BLACK AND CURLY AS EVER AND NOT A HAIR OF HIM HAS BEEN TOUCHED, YET. PAY $10,000 OR CHICAGO WILL NEVER TASTE THAT SUMPTIOUS CHRISTMAS DINNER.

      [[The Black Hoof|THE BLACK HOOF]]

  - number: 2
    id: gate-book
    title: The gate book
    form: report
    size: half
    letterhead: |
      [[?Tolliver’s Boarding Stable]]
      Thirty-First Street at Wentworth Avenue
    text: Barn empty Thursday night.
    table: |
      When | Beast | Whose
      ---
      IN
      Fri. | 1 ox, red | [[Clover Hill Dairy]]
      Fri. | 2 sheep, 1 donkey | [[Tabor Settlement House]]
      Sat. | 1 steer, black | [[?Hotel Sangamon]]
      Sat. | 1 camel | [[Order of the Oasis]]
      Sat. | 1 ox, red | [[Bonheur School of Art]]
      ---
      OUT, Sunday night
      6.50 | Camel | Signed, J. Wimmer
      9.40 | Sheep, donkey, red ox | Signed, Miss Adair; for the ox, [[A. Shepherd]] (his mark)
      11.00 | Red ox | Signed, P. Lenoir
      OUT, Monday morning
      4.00 | Red ox | Signed, Olsen

  - number: 3
    id: hair
    title: From under the manger
    text: |
      A pinch of coarse, curly hair, about two inches long, cut off clean at one end. It has a faint chemical smell, like a cheap fur collar in the rain.

      It is jet black. But when you lay it on a page of your notebook, you see that at the cut end every hair has a speck of rust.

  - number: 4
    id: scrap
    title: A scrap of newspaper
    text: |
      Part of a column from Saturday’s *Lantern*. Somebody has torn out one item, very clumsily. Above the hole you can read:

      *… and no questions asked.*

      Below the hole:

      *Gentleman, 52, with own …*

newspapers:
  - number: 2
    title: The Evening Lantern
    date: Monday, December 5, 1927. Morning extra
    text: |
      **CHAMPION STEER VANISHES**

      Deacon, crowned last Tuesday by Professor [[?Amasa Thrale]] as “the best I ever laid hands on,” is missing from a Southside stable. He was to have been served at Christmas. His hide was to be tanned and hung in Thrale Hall at the State Agricultural College, where the Professor retires in June. Police are stopping all large black objects at the city limits.

      **LEAGUE THREATENS DEEDS**

      Miss [[?Theodosia Plumb]], of the League for Our Dumb Cousins, told a meeting of nine on Friday that the time for leaflets was past.

      **SIX INCHES, AND MORE COMING**

      The Commissioner of Streets says that the snow took his department by surprise, coming as it did in December.

      **WANTS AND OFFERS**

      *Notices stand unchanged for a week, from Saturday.*

      Ox wanted, to make up a pair. Light work, much admiration. Apply at the dairy with the clover leaf.

      Lost, on the Halsted car, an upper plate. Reward, and no quibbling.

      Large animal wanted, able to keep still. Warm studio, kind treatment. Apply to the life class.

      Will the lady who took the wrong baby from the Zenobia on Friday call at the box office? Exchange made and no questions asked.

      Quiet beast wanted for plow and mower, as our residents must not be disturbed by motors. Forty acres, home for life. Ring at the lodge, under the willows.

      Gentleman, 52, with own teeth, would meet widow with own coal.

      Farmer will board any stock, cheap, far from prying eyes. Box 12.

      Gentleman, 60, gives lessons on the musical saw. Must move shortly.
    advertisements:
      - title: Dine at the Sangamon
        text: Six hundred rooms, six hundred baths! Book now for the most sumptious Christmas table in the Middle West.
      - title: Why envy her sable?
        text: Any fur made black as night, and nobody the wiser. Dye also sold by the gallon. Lipsky & Roe, Westside.

questions:
  - ask: How did Deacon get past the gateman?
    answer: >
      On his own feet, as the red ox of the Christmas pageant. He was born red and had
      been dyed. The thief clipped him down to the roots and tied on a pair of stage horns.
    points: 4
    evidence: [clue gate-book, clue hair, W9, C44]
    hints:
      - The gateman is telling the truth. Add up both sides of his book.
      - Two red oxen came in and three went out. Ask the people who left with the odd one, and look at the roots of the hair.
      - Black was the disguise. What would be left of him after two hours with a clipper, and what could a costumer add?
  - ask: Who took him?
    answer: >
      Professor Thrale. The shepherd’s hands had been blistered since Thursday, and fur dye
      takes two days: on Tuesday the Professor judged Deacon by hand. Hence the rug, the
      calamine and the straw in the tea.
    points: 5
    evidence: [C44, W30, S25, newspaper 2]
    hints:
      - Find out where the seventh shepherd got his beard, and what the shop noticed about him.
      - Ask a fur dyer what blisters a man’s hands, and how long it takes. Then count back from Thursday.
      - The newspaper says who laid hands on Deacon on Tuesday. Call on him, and try to see those hands.
  - ask: Why?
    answer: >
      He had taught for forty years that red cattle are inferior and that he could never be
      fooled, and he had just crowned one. The hide was to hang in his own college. Nor could
      he let the best animal he ever saw be killed. Either reason earns the points, if you
      saw that Deacon disproves his book.
    points: 3
    evidence: [S41, clue hair, S25, newspaper 2]
    hints:
      - The thief asked for nothing. What would have come to light if Deacon had been slaughtered?
      - The newspaper says where the hide was to hang, and tanning takes out dye.
      - Have the [[?Black Cattle Society]] recite chapter nine, and think what color Deacon really is.
  - ask: Where is Deacon now?
    answer: Pulling the snow plow at Seven Willows Cemetery, under the name of Rufus.
    points: 3
    evidence: W57
    hints:
      - The shepherd left something in the sleeve of his robe.
      - The small advertisements stand in the same order all week. Find the two that stood above and below the hole.
      - Whose residents must never be disturbed? Look in the directory for some willows.
  - ask: Who wrote the ransom note?
    answer: >
      Winnie Strobel, for the publicity. She writes the hotel’s advertisements and spells
      “sumptious” the same way in both. Whoever wrote “not a hair of him” had not seen him lately.
    points: 2
    evidence: [clue ransom, newspaper 2, C25]
    hints:
      - The note does not say where to leave the money. Who gains by it all the same?
      - One word in it is misspelled. You have seen that spelling somewhere else.
      - Read the hotel’s advertisement, and ask its press agent who writes them.

story: |
  Deacon was born red, which in his breed is a capital offense. Rennie hid him in the turnip shed, and he grew up perfect. So Major Catchpole sent the herdsman to Iowa, bought four gallons of fur dye, and kept the public off with a cane. The only man he could not keep off was the judge.

  Professor Thrale had his arms in that coat for twenty minutes on Tuesday. On Thursday his hands blew up, and a doctor told him that his sable was a rabbit. He had written that no red beast could deceive him, and twenty thousand calves had died of the sentence. Now the proof that he was wrong was to be killed, tanned back to its true color and hung in a hall with his name over the door. He did not know that the Major had already paid to have the hide lost. He has since tried to work out whether he acted from shame or from love, and makes it about sixty-forty, but cannot say which way.

  On Sunday he walked in among the shepherds, bandaged the clipper to his fist, and took off the disguise to the sound of carols. Then he tied on a pair of horns and led a red ox past a man who was watching for a black steer. Two red oxen had come in and three went out. Tolliver wrote it all down.

  Miss Plumb was chained to a railing, Rennie was under a bench and the Major was proposing toasts. Miss Strobel heard the news at half past five on Monday, and by six had founded the Black Hoof.

  The Hotel Sangamon served goose.

ratings:
  - {from: 0, text: "Rennie gets ninety days. For the rest of the winter, somebody in the city room moos whenever you come in."}
  - {from: 7, text: "The warrant is withdrawn, and your story runs on page nine, between the hog prices and the weather."}
  - {from: 12, text: "Page one. The Major returns the hotel’s check and goes abroad for his nails."}
  - {from: 17, text: "Mrs. Dunnigan reads it twice and strikes out the address. In June a certain textbook appears without its ninth chapter. Rennie has found work as a gravedigger, and is often heard singing."}

expect:
  shortest: {min: 7, max: 9}
  routes:
    - name: Model-run blind playtest
      steps: [S35, W9, C44, S36, W57, W30, S25, S41, N5, C25]
