# yaml-language-server: $schema=../../../schemas/chicago-mission.schema.json
kind: chicago-mission
format: 1
number: 1
title: The Wrong Man on the Pole
subtitle: A murder fifty feet above the roof
author: The Casewright project
licence: CC-BY-4.0
credits: Written and drawn by a language model
players: 1-6
playing_time: 120-180
content_note: There are deaths by poison and by fumes, and there is serious illness.
city: ../city.yaml
time_crunch: {day: Saturday, division: 2}

notes: |
  SPOILERS. The twist is that the wrong man was the right man.
  True events. Varney hires the steeplejack Ringblom to sit for him from midnight to five, and spends those hours outside the fever ward of a daughter his wife has never heard of. In the small hours of Wednesday Ringblom sees a man cap Mrs. Orcutt’s chimney. On Friday her housekeeper gives him four names; on Saturday he tells the whole story to Millbrook, born Kvarnbäck, who is that man and has lost her bonds in Florida. On Sunday Millbrook sends him snuff wetted with greenhouse nicotine. That night Varney climbs into the ward and is quarantined.
  First ring of herrings, all aimed at Varney: the wife (a tonic), the promoter (a policy, but he knew of the swap), the rival (a laxative), the bookmaker (had already won). Second ring, around Mrs. Orcutt: the doctor (Swedish name, no Swedish, an alibi), the nephew (locked up), the lawyer (a translatable name, but he pressed for the bonds to be counted).
  The pole picture in the newspaper shows the ship, the chimney and the skylight, for those who look twice.
  Three roads lead to the killer: the name (café and letter), the key and the sack (empty house and seed store), and the funeral (undertaker and newspaper).

intro: |
  *Monday, October 17, 1927. Seven in the morning.*

  For twelve days Skyhook Varney has been sitting on a flagpole on the roof of the [[Hotel Corinna]], in Schiller Street, and for twelve days the *Lantern* has been telling its readers so. Nine more would have won him the world’s record and two thousand dollars.

  “At five this morning he didn’t come out from under his canvas,” says your city editor, Mrs. Dunnigan, who is eating a doughnut over the wastebasket. “The firemen went up and found him dead. Poison. They lowered him down, took off his helmet and goggles, and his wife screamed and said, *Who’s that?*

  “Nobody knows. He’s at the [[County Morgue]] with a blank tag on his toe, and Varney is nowhere at all. The captain at the [[Larrabee Street Police Station]] figures somebody went to kill Varney and got the wrong man, and he likes the wife for it. That’s [[Opal Varney]]. She made the coffee. The promoter, [[Mort Haskew]], has taken his telephone off the hook.

  “She goes before the grand jury Saturday noon. By then I want to know who died, how, why, and who did it, and I want Varney. Knock on the doors each side of that hotel; people who can’t sleep look out of windows. And read your own paper for once.”

  Take [[newspaper 1]].

false_leads: [Queenie, Kvarnbäck, Mr. Goodfriend]

articles:
  # Downtown
  - address: C4
    who: Grain Merchants Trust
    assumes: {any: [N24, C12]}
    text: |
      The vault clerk cannot discuss a customer. He can, he finds, discuss a dead one, if you buy the pie.

      “Mrs. Orcutt hadn’t been down our stairs in six years. Her knees. She gave a second key to the party who collects her rents, and he came every quarter to clip the coupons. Eighty thousand in Liberty bonds. Then in ’25, when the whole world was buying Florida, he came five times in one month, with a satchel.”

      And since?

      “Not once. It’s a funny thing, because her interest gets paid in on the dot. In cash, lately in pretty small bills.” He chases a crumb around the plate. “Then she telephoned, out of the blue. We were to have two porters and a chair ready last Friday, to carry her down to see the box opened. I pulled it out to dust it. I did that with one finger.”

  - address: C9
    who: Philomena Tarbox
    text: |
      Miss Tarbox speaks from the top of a ladder, with her scissors on a ribbon round her neck.

      “Reporters read the front page to see whether their names are spelled right. The news is at the back. A shop that prints a motto on its sales slips will print it in its advertisement, and a restaurant is prouder of its signboard than of its soup.”

      She comes down two rungs.

      “And I should ask myself what there is to *do* on a flagpole. One looks. He had the best view on the Northside night after night. If I were you I would read the deaths, with the directory open beside me, and see who has lately stopped living in that street.”

  - address: C12
    who: Thaddeus Greenleaf
    deduced_from: [N15, newspaper 1]
    negative: 1
    assumes: {any: [N24, N15]}
    text: |
      The attorney receives you standing, beneath portraits of five earlier Greenleafs, all of Salem, Massachusetts, and all with his nose.

      “I have had one client die this month, so I take it that you have come about Mrs. Orcutt. I drew her will. I never handled a cent of her money, and I told her for years that somebody ought to count it. When she resolved to endow the [[Home for Aged Lake Sailors]] I insisted on seeing the bonds, and she made an appointment at the [[Grain Merchants Trust]]. She did not live to keep it. Of your flagpole I know nothing. I left for Springfield the day after she died, received no one there, and came home on Monday’s noon train.”

      You ask, from habit, whether he can prove it. He shows you the hotel bill. Then he lifts the telephone, asks for your publisher by his first name, and describes you.
    passages:
      - id: four-dollars
        requires: [N15]
        text: |
          From the doorway you ask about the oak casket.

          “The Improvement Association,” says Mr. Greenleaf, with his hand over the mouthpiece, “has four dollars. I have ordered no casket, for anybody. Though I could be tempted.”

  - address: C17
    who: Mort Haskew
    text: |
      The promoter is packing. He has got as far as the bottle.

      “All right, I knew. Second day up, Varney gets a note in the lunch bucket and goes white. Says he has to have his nights, midnight to five, or he’s coming down for good. Wouldn’t say why. So he sends word to the [[Steeplejacks’ Union Hall]] for a fellow his size, three dollars a night, and I square the hotel’s engineer, [[Casimir Dudek]]. Four of us knew, and that’s all. Not the wife. She’d have wanted to know where he went.”

      You have heard that promoters insure their attractions.

      “Ten thousand, with the [[Inland Casualty Company]]. On *Varney*. So I wait for the five hours out of the twenty-four when I know it’s somebody else up there, and then I poison him? I’m a crook, friend, but I can tell time.”

      He has been using a telegram as a coaster. Take [[clue wire]].

  - address: C22
    who: Inland Casualty Company
    assumes: [C17]
    text: |
      The claims manager is the only happy man you have met this week.

      “A beautiful policy. I wrote it myself. Ten thousand dollars to [[Mort Haskew]] if Varney should fall, freeze or be struck by lightning. Nothing for poison: see clause nine. Nothing to the wife in any event. And the whole thing void if the insured leaves the pole for any purpose, which I gather he has.”

      Did Haskew know about clause nine?

      “He initialed it. He tried to trade it for the lightning. I am afraid that if you are looking for somebody who is a nickel better off with Varney dead, you will not find him in our files. Have a blotter.”

  - address: C27
    who: Dabney Orcutt
    assumes: [N24]
    text: |
      The nephew wears a black armband on a yellow dressing gown. Bills are stuck all round his mirror like invitations.

      “The neighbors will tell you that I shouted at Aunt Lavinia, and so I did. She was going to give eighty thousand dollars to some sailors. And yes, now it comes to me, and I know how that looks. Only it doesn’t seem to be *coming*. Old Greenleaf says ask Millbrook, and Millbrook says these things take a year or two, and lends me twenty dollars out of his own pocket. He’s the only one who has been decent.”

      The night she died he was at the [[Pelican Club]], and afterward at a place he would rather not name. No workman has called on him. “I don’t answer the door, you see. It’s always somebody’s tailor.”

  - address: C31
    who: Haldane Testing Laboratory
    assumes: {any: [W5, N8]}
    text: |
      Miss Haldane does the county’s analyses, and has the pole sitter’s last supper lined up in three jars.

      “Coffee: a trace of strychnine, about what you would get in any nerve tonic. He could have drunk a bathtub of it. Chocolates: somebody’s idea of a joke, and none eaten. Ham sandwich: ham. That is everything the police sent me, since they only thought of food.

      “What killed him was nicotine. I don’t mean that he smoked. I mean the forty per cent solution that gardeners buy for greenfly, and it would have taken a few minutes. It is all through his blood. But here is what I can’t get the captain to listen to: there is next to none in the stomach, and no needle mark on him anywhere. He never swallowed it. It soaked in.”

      She frowns at the jars. “And it reeks of tobacco. How do you get a man not to notice that?”

  - address: C35
    who: Fleetfoot Messenger Service
    assumes: [N47]
    text: |
      The dispatcher whistles, and a boy of fourteen with a bicycle clip on each leg is produced from under the counter.

      “Sunday, the little round package? A gent stopped me on the street, up on the Northside. Muffler to here. He wrote the slip on my back: from [[Mr. Goodfriend]]. He said give it to the big fellow himself, not the landlady, and to say it was for the cold nights.”

      Old or young?

      “Old. Fifty. Real nice, he asked did my mother know I was out without gloves. He had a flower in his coat like a dish mop.” The boy thinks. “He said I wasn’t on any account to open it and try some. He said that twice. Then he came after me and said it again.”

  - address: C40
    who: Fontaine’s Candy Kitchen
    assumes: {any: [N20, S30]}
    text: |
      Madame Fontaine, who was born in Gary, remembers the order with horror.

      “One pound of my best creams, and Miss [[Verna Lacombe]] stands there and tells me to take out the middles and put in *these*.” She shows you a flat tin from a drug store. It has a picture of a smiling baby, and the words *Works While You Sleep*.

      “I said, mademoiselle, the poor man is on top of a pole. She said that was the beauty of it. I did it myself and tied the ribbon myself, and my own girl carried it to the hotel. It would not have killed a kitten. But he would certainly have come down.”

  # Northside
  - address: N8
    who: Larrabee Street Police Station
    text: |
      Captain Dorrity counts it off on fingers like sausages.

      “One, nobody knew there was a ringer up there, so it was meant for Varney. Two, the wife bought poison at [[Prohaska’s Drug Store]] and signed the book. Three, it’s in the coffee. The [[Haldane Testing Laboratory]] has some notion it was a different poison, but a woman who’d buy one would buy two.”

      Has he looked at anybody else?

      “[[Barney Sugrue]] took a lot of bets that Varney wouldn’t last, and I wouldn’t go bothering him. There’s a lady pole sitter, [[Verna Lacombe]], sore about her record. But it’s the wife. I’ll be glad to be shut of Schiller Street. Crowds, pickpockets, and an old lady smothered by her own stove on Wednesday, and me with six men.”

  - address: N12
    who: Wilfred Millbrook
    deduced_from: [N15, newspaper 1]
    text: |
      The proprietor of [[?North Parks Realty]] is a silvery, stooping man of fifty, who gives you his own chair. There is a bronze chrysanthemum in his buttonhole. A plat of *Hibiscus Shores, Fla.* has been cut down to make a fire screen.

      “The *Lantern*? Then it’s about the pole. A sad week for Schiller Street. First old Mrs. Orcutt and her stove, and now this. Twenty years I collected her rents, and ran her little errands downtown. I have the empty house beside hers on my books, too, and who will take it now? Nobody has asked to view it since August. The key never leaves my ring, except for the scrubwoman.”

      You ask him, as you ask everybody, whether he knew the dead man.

      “I never set eyes on him. I wish I could help.”

      You take down his name for the paper.

      “Two *l*’s. The Vermont Millbrooks, though I have no people left there. That poor fellow on the pole. And with a wife waiting, so far away.” He sees you to the door, and tells you to button your coat.

  - address: N15
    who: Ostrander Funeral Parlor
    assumes: [W5]
    text: |
      “It restores one’s faith,” murmurs Mr. Ostrander. “The telephone rang at six on Monday morning. The firemen can hardly have had him down. A gentleman, speaking very low, said that the unfortunate man must not go to the potter’s field. A plain oak casket, as soon as the county will release him, and everything in his pockets to be buried with him.”

      Who is paying?

      “I am to send the bill to the Neighborhood Improvement Association. He said that he was one of its officers and would prefer no thanks. And it is to be the Lutheran service; he was particular about that.”

      You remark that at six on Monday nobody knew who the dead man was.

      “No,” Mr. Ostrander agrees. “I thought that made it all the more thoughtful.”

  - address: N19
    map_only: true
    deduced_from: intro
    text: |
      The dentist next door to the hotel has not slept properly since the Armistice, and his bedroom looks on the alley.

      “Five to twelve, a big man goes in at the boiler-room door. Ten past, a big man comes out. I took it for the same man until I noticed that the one going in spits and the one coming out chews gum. The gum runs for the southbound car as if the devil were after him. Before five they do it all backward, only the last time, the gum never came back.

      “Ask [[Casimir Dudek]], who holds the door. And you may tell the gum that I have seen what sticks out of his pocket, and a grown man ought to be ashamed. It has a little red hat on.”

  - address: N20
    who: Hotel Corinna
    text: |
      The manager takes you up to the roof. The pole is fifty feet high, with iron steps, a seat like a bar stool and a canvas hood. All round you lie the roofs of the neighborhood, chimney after chimney.

      “At midnight we shut off the floodlight and he laced himself in. After that you saw only boots. Every hour he rang a bell for the timekeeper on the sidewalk, [[Alden Peavey]]. On Sunday the bucket took up his wife’s coffee, a sandwich and a box from [[Fontaine’s Candy Kitchen]]. Nobody could get to the roof without passing my night engineer, [[Casimir Dudek]].”

      Someone has cut a neat window in the back of the hood, and hemmed it.

      Behind the water tank, where a man might empty his pockets before a climb, you find a Polar Mint carton marked VARNEY, PRIVATE. It holds eleven gum wrappers, crumbs of rosin, a fistful of streetcar transfers punched after midnight, and a sales slip on which he has penciled a line. Take [[clue carton]].

  - address: N21
    map_only: true
    deduced_from: intro
    text: |
      In the attic next door to the hotel lives a girl of eleven, with a broken leg and a telescope. She has kept a log.

      “There’s Day Varney and Night Varney. I told Mother, but she took my temperature. Night Varney has a flap in the back of his tent, where you can’t see it from the street, and he looks at the stars. He never smokes, but he keeps poking something up under his lip, like a rabbit.

      “Wednesday, two a.m., bright moon. He leaned right out and stared at something on the roofs across the street, two or three numbers up from us. I couldn’t see what. He did it again at half past four. After that he never looked at the stars any more.”

      The last entry is for Monday. *1.10, opened something shiny. 1.20, hand hanging down. Asleep?* She asks you whether she should have called somebody. You say no.

  - address: N23
    map_only: true
    deduced_from: {any: [N24, N21]}
    text: |
      The house is empty, and a board says TO LET, APPLY [[North Parks Realty]]. A scrubwoman is doing the front steps. She comes once a month, she says, and has to fetch the only key from the office and take it straight back. You may look round if you wipe your feet.

      No door or window has been forced. But somebody has been up the dusty attic stairs before you, in narrow town shoes, and the bolt of the skylight has been oiled. From there it is six easy steps along the leads to the chimney next door, the one with an iron ship for a weathervane.

      Behind the attic cistern you find a roofing slate and a folded sack, still damp. On one side of the sack is a perfect square of soot. On the other is stenciled BONE MEAL, [[Sprague & Daughter Seed Store|SPRAGUE & DAUGHTER SEED STORE]].

  - address: N24
    who: Hester Gault
    deduced_from: [newspaper 1, {any: [clue translation, N21, N8, W27]}]
    text: |
      There is crape on the knocker and an iron ship on the roof. The late Mrs. Orcutt’s housekeeper has been crying for days and is tired of it.

      “They say I banked her stove wrong. Nineteen years I banked that stove! The inspector found the flue clear, so it must be me. And nobody to hear a thing, with the house one number down standing empty, and one number up only the old judge, who hates a reporter worse than a burglar. She was so well, too. She was going down to the [[Grain Merchants Trust]] on Friday, the first time in years.

      “That was the day the workman came to the kitchen door, a big foreigner, turning his cap round. He said, *Missus, it wasn’t you.* He wanted to know who had looked after her, that he could speak to. I wrote him down four: the doctor, [[Carl Nordeen]]; the lawyer, [[Thaddeus Greenleaf]]; [[Wilfred Millbrook]], who does the rents; and her nephew, [[Dabney Orcutt]]. He never came back.”

  - address: N25
    map_only: true
    deduced_from: N24
    negative: 1
    text: |
      A retired judge opens the door as far as the chain allows.

      “If it is about Mrs. Orcutt next door, I heard her nephew bawling at her the Sunday before she died, and so did the whole street. On the night itself I heard nothing.

      “If it is about that pole, I have had twelve days of brass bands and peanut shells, all got up by the newspapers, and now you come to ask if anything has disturbed me. What is your name? How do you spell it?”

      His letter to the editor runs to two columns.
    passages:
      - id: pigeon-spikes
        requires: {any: [clue translation, N23, N21]}
        text: |
          You get a foot in the door, and ask about the roofs.

          “Nobody crossed *mine*, if that is what you are hinting. It is a story lower than hers, and I have had it spiked against pigeons. Try the other side. That is my door, sir, and that was your foot.”

  - address: N30
    who: Carl Nordeen
    text: |
      The doctor is six feet two, with hair like straw, and you find him in his greenhouse, spraying chrysanthemums with something that smells like an old pipe.

      “Nicotine. Don’t lick anything. Much good it does me: I was at the flower show all day Saturday, coming second.”

      A dried-up wreath on the wall says *Välkommen*. You ask what it means.

      “No idea. Patients give me these things. They see the name and start in jabbering, and I have to tell them I was left on a Swede’s doorstep in Peoria and brought up by Methodists named Jones.”
    passages:
      - id: coal-gas
        requires: [N24]
        otherwise: He has seen a greenfly, and forgets that you are there.
        text: |
          You say that Mrs. Orcutt’s housekeeper gave you his name, and gave it to a workman before you.

          “No workman has been here. The old lady? Coal gas. She was pink as a baby; there’s no mistaking it. I did wonder, with the flue drawing so well in the morning, but I was in no state to wonder much. I’d been on the Southside from ten at night until seven, with twins. Ask the midwife, [[Assunta Ferrante]].”

  - address: N38
    who: Nyquist’s Imported Snuff
    deduced_from: clue pockets
    assumes: [clue pockets]
    text: |
      “Workingmen buy the ten-cent kind. The best is Three Anchors, from Gothenburg, but that’s a dollar a tin.” Young Nyquist shows you how it is taken: not sniffed, but rolled into a wet pellet and tucked under the upper lip. “It burns a bit. You’d think something was wrong if it didn’t.

      “I’ve sold one tin of the Anchors this month, Saturday at closing time. An American gentleman, gray, well brushed, with a muffler over his chin. He pointed at it and called it *that stuff*. I remember him because I dropped his change, and while he was picking it up he counted it under his breath. *En, två, tre.* You can change everything else, my father says, but you count in what your mother taught you.”

  - address: N41
    who: Röda Kvarn Café
    deduced_from: [clue pockets, newspaper 1]
    assumes: [clue pockets]
    text: |
      Red wooden sails turn over the door. The man at the urn is [[?Gus Taylor]], from Sparta.

      “I bought it off a Swede, with the sign and the meatballs. Two words of Swedish I know: *röda*, red, *kvarn*, mill. Me, I was born Raptis. It means a tailor, so at the courthouse I’m Taylor. Half this town is walking around translated.”

      You tell him that a man at the morgue had one of his meal tickets, and he stops wiping the counter.

      “Only one ain’t been in. Fifty-two, [[Evald Ringblom]]. Fixes chimneys, steeples. Lately he has a night job he can’t talk about. Since Wednesday he don’t eat, he just sits there with that wad of snuff under his lip. Then Saturday night he has two dinners and says it’s all in good hands now.” He looks it up in a notebook. “He had nine meals coming.”

  - address: N44
    who: Gethsemane Swedish Lutheran Church
    deduced_from: clue letter
    text: |
      The pastor has a wedding in ten minutes and one arm in his gown. He has two hundred big fair men in his flock, he says, and cannot tell you offhand which has strayed.
    passages:
      - id: pastor
        requires: [clue letter]
        otherwise: He goes to look for his other sleeve. If you turn up anything in Swedish, bring it to him.
        text: |
          He takes the letter meaning only to glance at it. Then he sits down on the vestry coal box and writes it all out in English on the back of a hymn list. Take [[clue translation]].

          “He sat behind the pillar,” he says. “Every Sunday for four years. If he had only brought this to me.”

          He runs a finger down the parish register, and shakes his head. “No Kvarnbäck has ever belonged here. But those who get on in the world often leave us for the Episcopalians, and do not care to be reminded.” The organ has started. “I will write to the wife.”

  - address: N47
    who: Bridget Concannon
    assumes: {any: [N41, W38]}
    text: |
      “I knew when he didn’t come in to his breakfast,” says the landlady. “[[?Evald Ringblom]], the best steeplejack on the Northside, and never a drop taken. Only the snuff, God forgive him.

      “Saturday he put on a collar and went to see somebody, and came home singing. Sunday a boy from the [[Fleetfoot Messenger Service]] brought him a little round parcel you could shut in your fist. He smelled it through the paper and said it was like being home. He wouldn’t open it. He said he’d save it for work, when it got cold.”

      The room holds a bed, a coil of rope and a photograph of a woman and two boys. On the washstand is a letter to *Fru Alma Ringblom, Småland, Sweden*, waiting for a stamp. It is four pages in careful pencil, and on the second he has drawn a little sailing ship on a spike. Take [[clue letter]].

      “You’ll need another Swede to read you that. They’ve a church, and a newspaper too.”

  - address: N52
    who: Svenska Budkavlen Swedish Weekly
    deduced_from: clue letter
    text: |
      The editor is also the compositor. He has no news that you did not print first, but he puts things into English for half the street.
    passages:
      - id: editor
        requires: [clue letter]
        otherwise: He goes back to his type case.
        text: |
          He reads the letter with inky thumbs held clear of it. Halfway down the second page he stops chewing. He writes you out a translation without being asked. Take [[clue translation]].

          “I have every Swede in Cook County on my subscription list, or on my list of those who ought to be ashamed, and there is no Kvarnbäck on either. It will have gone into the wash. We had a Sjöstrand here who is Mr. Seashore now, and a Nyhus who came out Newhouse. They do it a piece at a time.”

          The press jams, and he dives under it with a wrench. “You will give us the story a day after you print it,” says his voice. “We are used to that.”

  # Southside
  - address: S3
    who: Pelican Club
    assumes: [C27]
    text: |
      The chairs are on the tables, and the club smells of wet ashes. The hat-check girl is sewing a sleeve back on a waiter’s jacket.

      “Was Dabney here, the night his aunt died? I’ll say he was. We got raided at half past eleven, and everybody went out through the kitchen except Dabney, who stayed to explain to the sergeant who he was. Then he thought better of it and said he was Calvin Coolidge. They kept him until nine in the morning. I took him his hat.”

      Could he have left them for a few hours, by a window?

      “Mister, the lockup’s one flight up, and he gets dizzy on a bar stool. We have to serve him in a booth.”

  - address: S7
    who: Barney Sugrue
    negative: 1
    assumes: [N8]
    text: |
      The bookmaker goes on chalking his cue.

      “I stood to drop nine thousand if that monkey went the distance. So naturally I took an interest. I had a man in the alley, and since Friday I’ve had a flashlight picture of Varney getting on a streetcar, southbound, at a quarter past twelve at night. I was saving it for day twenty, with the bets all in. I’d *won*, see? Now there’s a stiff, and all bets are off, and I have to give people their money back. Me.” He skims the picture at you across the table. Take [[clue snapshot]].

      He misses an easy shot, and blames you. Two men carry you out by the elbows, and before you have found your hat the newsboys on three corners have been advised not to sell the *Lantern*.

  - address: S12
    who: Alden Peavey
    assumes: [N20]
    text: |
      The official timekeeper shows you a log in which every hour of twelve days is ticked, right up to four o’clock on Monday morning.

      “He never missed, and nor did I. Once he even rang when it wasn’t the hour. That was Wednesday the twelfth, a little after two in the morning. Just one clank, as if he had jumped. And he called down something, not loud. It didn’t sound like English. I called back, *Are you all right, Mr. Varney?* and there was a long wait, and then he said, *Yah, sure.*”
    passages:
      - id: rested-eyes
        requires: {any: [W5, N21]}
        otherwise: He would like it mentioned that he is available for dance marathons.
        text: |
          By what you have heard, the man was dead before two on Monday. You put a finger on the last three ticks, and ask how he rang the bell.

          Mr. Peavey’s ears turn slowly red. “I heard one o’clock. I may then have rested my eyes. But I was awake every other night, and I’ll swear to that Wednesday in any court.”

  - address: S15
    who: Blue Windmill Dutch Lunch
    deduced_from: clue pockets
    assumes: [clue pockets]
    text: |
      The waitress wears a starched cap with wings and comes from Kentucky. You describe the meal ticket, and she shakes her wings.

      “Not ours, honey. Ours is blue, and we don’t give credit. That’s that Swede place on the Northside, with the name like clearing your throat. They run an ad in your own paper. We get their mail, and they get our health inspector.”

      Since you are here, you have the pea soup. It is the only thing you learn today that you would rather not have known.

  - address: S18
    who: Assunta Ferrante
    assumes: [passage coal-gas]
    text: |
      The midwife is boiling sheets, and talks through the steam.

      “The night of the eleventh, a Tuesday. The Scalise twins. The doctor came at ten and he left at seven, and in between he did not go so far as the landing, because I had hold of his sleeve. The second one was lying crossways. He is a good doctor. He talks too much about flowers, how some real estate man always beats him, but good.”

      You mention that he has a Swedish name.

      “And that’s all he has. We had a Swedish girl in the spring, screaming for something for an hour, and he stood there like a cow. It was the window. She wanted it open.”

  - address: S21
    who: Erasmus Tull
    text: |
      Mr. Tull hears you out, rocking.

      “Everybody’s asking who had it in for the man in the berth. I used to ask who was *in* the berth. If somebody leaves a thing where only one of two men would ever touch it, he hasn’t made any mistake.

      “And when you go calling on gentlemen, don’t mind what they say they are. I had passengers get on in New York with one name and off in Chicago with another, and it meant just the same. Mind what they know that nobody told them.”
    passages:
      - id: for-a-child
        requires: {any: [C17, N19, S7, W27]}
        otherwise: About Varney he will not guess. Find out how the man spent his nights, he says, and come again.
        text: |
          You tell him that Varney left the pole at midnight. The rocker stops.

          “A man doesn’t climb down off two thousand dollars for a lady friend. I’ve carried a lot of husbands, and it’s not that strong. He’d do it for a child.”

  - address: S30
    who: Verna Lacombe
    text: |
      The Sweetheart of the Stratosphere, holder of the record at twenty days, receives you lying on her stomach. She has not sat down for pleasure since July.

      “Somebody’s going to tell you I sent him candy on Sunday, so it may as well be me. Go ask at [[Fontaine’s Candy Kitchen]] what was in it, I’m not ashamed. I wanted him *down*, not dead. Dead, he’s a legend.

      “And it’s not even him! I always knew there was some trick, I just couldn’t see what. Nobody’s that fresh in the morning. But I’ll say this for Skyhook, he lives clean. No liquor and no tobacco, not in any shape. It makes him sick as a cat, and besides, the gum people would tear up his contract. It’s been in all the papers. Anybody who wanted to poison *him* would know to put it in the gum.”

  - address: S44
    who: Home for Aged Lake Sailors
    assumes: [C12]
    text: |
      Nine old men are sitting round a bucket, watching the roof leak into it.

      “Eighty thousand dollars in Liberty bonds,” says the superintendent. “Mrs. Orcutt promised it on the first of the month. She was to fetch them out of the [[Grain Merchants Trust]] last Friday and put them in my hand. Her lawyer was all for it. The nephew was against it, naturally. And that nice Mr. Millbrook came all the way down here on the streetcar to ask if we wouldn’t rather have it a little at a time, over some years, so as not to be a burden to us.

      “I said no, we’d bear it. That was the Tuesday. And on Wednesday she was dead, with nothing signed.”

  - address: S52
    who: St. Roch’s Contagious Hospital
    deduced_from: [newspaper 1, {any: [W21, clue carton, clue snapshot]}]
    text: |
      No visitors, no newspapers. But the matron has something to show you, through a glass door on the fourth floor: a large man in a small nightshirt, chewing gum. He will not give his name.

      “Ten nights he stood on that ledge, working a puppet for the scarlet fever in bed six. On Sunday she had her crisis, and he came in through the window. So he is quarantined for three weeks. She will live.”

      “That’s my Queenie,” the man shouts through the glass. “Six years old. From before I was married. I pay her board, and I never knew how to tell Opal. Say, is Evald still up there? I got him from the [[Steeplejacks’ Union Hall]]. He’s been fretting over something he saw, and I begged him not to go to the cops and spoil the record. Take him some of that filthy snuff from me, will you?”

      You have to tell him. He sits down on the floor.

  # Westside
  - address: W5
    who: County Morgue
    text: |
      The attendant folds back the sheet from a fair, weathered man of about thirty-five.

      “Died between one and two. Rope calluses, and old soot in the creases of his neck that’ll never come out. Not a mark on him but one, and I only found that looking at his teeth.” He lifts the upper lip with a pencil. The gum beneath is worn into a brown hollow, years old, and the hollow is freshly blistered white.

      “His insides have gone to the [[Haldane Testing Laboratory]], along with his supper. The police didn’t want the rest, so you can copy the list.” Take [[clue pockets]].

      “He won’t be with us long, anyhow. The [[Ostrander Funeral Parlor]] has called twice. Twenty years I’ve been here, and it’s the first time anybody was in a hurry for one without a name.”

  - address: W14
    who: Opal Varney
    text: |
      There is a policeman on the stairs. Mrs. Varney is ironing a shirt that is already flat.

      “They say I put poison in his coffee. It was a tonic. Ten drops, from [[Prohaska’s Drug Store]], so he’d wake up for the bell. Every night at eleven I sent up that coffee and stood on the sidewalk and blew kisses, and then they let down a perfect stranger. Where’s my husband, that’s what I’d like to know.

      “There’s a woman. Two dollars a week goes out of his pay, as long as we’ve been married, and he talks in his sleep. [[Queenie]]. You find her and you’ll find him. And I used to think I was lucky, because he never drank and couldn’t stand tobacco in the house.”

      She turns the shirt over. “If you want somebody with a reason, ask [[Mort Haskew]] about the insurance.”
    passages:
      - id: six-years-old
        requires: [S52]
        text: |
          You tell her that you have found Queenie, and that Queenie is six.

          Mrs. Varney stands the iron on its heel. “Two dollars a week,” she says at last. “You can’t keep a child in shoes on that. The big fool.”

          The shirt has a scorch on it now, and she seems glad of something to do.

  - address: W16
    who: Prohaska’s Drug Store
    assumes: {any: [N8, W14]}
    text: |
      Mr. Prohaska has the poison book open before you have finished asking.

      “October the fourth, Mrs. Varney, one ounce tincture of nux vomica. Yes, there is strychnine in it. There is strychnine in half of what I sell; it is what makes people feel that it is working. My own mother takes it. She brought the bottle back on Saturday to ask if ten drops was too many, because he was looking tired. Does a murderess do that?

      “I told this to the captain, and he wrote down *strychnine*. Anyhow, nobody needs to sign my book. Any seed store will sell you worse by the quart, and wrap it up with a nice calendar.”

  - address: W21
    who: Pomerantz Novelty Company
    deduced_from: [clue carton, newspaper 1]
    assumes: [clue carton]
    text: |
      Mr. Pomerantz sleeps over the shop, among ten thousand rubber mice, and does not forget a man who rings the night bell at half past twelve.

      “A big fellow with a peeling nose, chewing gum. He wanted a puppet with a bright face that would show up through a window. I said, why not go inside? He said they don’t let you, not even the parents, not for six weeks.

      “Two nights later he’s back for paper dolls, to leave with the porter. I showed him a lovely doll with real hair, but no, it has to be cheap, because whatever goes in there gets burned after. Then he asks have I got any rosin. For his shoes.” Mr. Pomerantz shrugs. “He cried on the monkey. I took off a nickel.”

  - address: W27
    who: Casimir Dudek
    text: |
      The night engineer has been laid off and has gone to bed. He confesses with his eyes shut.

      “A dollar a night, for holding a door. Every midnight a big Swede goes up, Varney comes down, and takes the Swede’s overcoat so nobody knows him. I never got a name. He was from the [[Steeplejacks’ Union Hall]]. Nobody else went on that roof Sunday, I’ll swear to it. What killed him went up in the bucket, or he carried it himself.

      “Wednesday morning he came down gray. He asked me who lives in the house with the ship on top. Next day he says, *Casimir, if a man saw a bad thing from a place where he isn’t, who can he tell?* I said, not the police, you’ll sink us all. Find some gentleman.”

      He opens his eyes. “That was good advice, wasn’t it?”

  - address: W33
    who: Ignatz Feuerlicht
    text: |
      “Coffee!” says Dr. Feuerlicht. “Always they look in the coffee. Donkeys! A man has other doors than his throat. The skin drinks. The gums drink like a sailor. Go and look at the body, and where it is sore, ask what he kept there. Then turn out his pockets and ask what is new.

      “And one hides a smell inside the same smell. This every cook knows.”

      He returns to his herring, then points the fork at you.

      “Also, since nobody asks me: a stove that has drawn well for years does not kill for one night and then reform. If the flue is clear in the morning, I want to know what it was at two o’clock. I would visit the neighbors. Especially if there are none.”

  - address: W38
    who: Steeplejacks’ Union Hall
    assumes: {any: [C17, W27, S52]}
    text: |
      The hall is on the ground floor. “We get enough of the other thing,” says the secretary.

      He turns back through the call book. “Here. October sixth, night work, must be six feet and able to keep his mouth shut. I sent [[Evald Ringblom]]. Steeples and chimneys, chimneys mostly. He’s saving to bring his family over.”

      When he understands why you are asking, he takes off his hat and looks into it.

      “He was in here Thursday with a queer sort of question. How long would you have to stop a flue, with a coke stove and the windows shut? I said two hours would do it. He knew that as well as I did. I think he was hoping I’d say something else.”

  - address: W45
    who: Sprague & Daughter Seed Store
    deduced_from: [C31, W16]
    assumes: {any: [N23, C31]}
    text: |
      Sprague has been dead for years. The daughter, who is seventy, swings a sack off her shoulder to talk to you.

      “Most of my town trade is a packet of sweet peas. The only ones who buy in bulk are the chrysanthemum people, and they’re not sane. I’ve two on the Northside, Dr. [[Carl Nordeen]] and Mr. [[Wilfred Millbrook]], and whatever one orders the other wants double. Bone meal by the sack. Nicotine for the greenfly, a quart apiece, every spring. I tell them to wear gloves. A few drops in the wrong place would stop a horse.”

      Good customers?

      “The doctor pays when he thinks of it. The other used to pay by return mail, but I’ve been carrying him since that hurricane in Miami. I don’t press. He always asks after my back.”

  - address: W50
    who: Deaconess Children’s Hospital
    deduced_from: W21
    assumes: [W21]
    text: |
      The sister at the desk has a baby on one arm and a ledger on the other.

      “Through a window? There would be no need. Parents may come in on Wednesdays and Sundays, and we have never burned a toy in our lives. Besides, we are all on one floor.

      “We take bones, tonsils and things up the nose. If it is catching, the Health Department’s wagon calls, and the child goes to the Southside for six weeks, and the family may stand in the street and wave. It is necessary. I worked there for a year, and I still cannot pass a person waving.”

clues:
  - number: 1
    id: pockets
    title: The dead man’s pockets
    form: report
    size: half
    letterhead: |
      [[?County Morgue]]
      Property of the deceased
    date: October 17, 1927
    text: Unknown male, No. 1140.
    table: |
      Where | What
      ---
      Worn | Flying helmet, goggles and slicker, marked VARNEY. Own shirt, trousers and boots, much mended.
      Slicker | Five sticks of gum, unopened.
      Trousers | Clasp knife. Sail needle and twine. Sixty cents.
      Shirt | Round tin of moist snuff, “Tre Ankare, Göteborg”, with three anchors. New. Paper seal slit and gummed down, then broken. One pinch gone.
      Shirt | Restaurant meal ticket No. 52, partly punched. Name worn off. Picture of a red windmill.
    stamp: Copy

  - number: 2
    id: carton
    title: A sales slip, with the top torn away
    form: receipt
    text: "**IF IT SQUEAKS, WE HAVE IT**"
    table: |
      1 monkey, glove, red hat | 35¢
      Less, damp | 5¢
      Night bell | free
      ---
      Total | 30¢
    signed: "[[Queenie]]. 4th floor, 3rd from the drainpipe."
    stamp: Paid

  - number: 3
    id: letter
    title: An unposted letter, first of four pages
    form: letter
    date: Chicago den 16 oktober 1927
    to: Kära Alma!
    text: |
      Jag är frisk och hoppas att du och pojkarna också är det. Du skall inte bli rädd, men jag har fått ett underligt arbete. Jag sitter på en stång om nätterna och är en annan karl.

      Alla tror att jag är insnörd och blind, men jag har gjort ett …

  - number: 4
    id: translation
    title: The letter, in English
    assumes: [clue letter]
    form: letter
    size: half
    date: Chicago, October 16, 1927
    to: Dear Alma,
    text: |
      I am well, and hope that you and the boys are too. Do not be frightened, but I have a strange job. I sit on a pole at night and am another man.

      They all think I am laced in and blind, but I have made a window. In the night before Wednesday, at two, I saw a man come out of a skylight and lay something on the next chimney, at the house with the iron ship. Before five he came and took it off. I could not see his face. I thought of the three dollars and I sat still. Now there is crape on that door.

      But yesterday I went to one of the gentlemen who looked after her, and told him all, and who I am and where I lodge. And think, when he heard how I talk he shut the door and answered in Swedish! He is one of the [[Kvarnbäck]] boys from our own parish, though he is called otherwise here and nobody knows. I told him about you. He wept. I am to tell no one else, and tomorrow we go to the police together.

      It is good to have a friend.
    signed: Your Evald

  - id: wire
    number: 6
    title: The sponsor’s telegram
    form: telegram
    letterhead: Great Lakes Telegraph Co.
    date: Oct 17 1927, 9.05 a.m.
    to: "[[?Mort Haskew|Haskew]], Randolph St."
    text: >
      Hired one live Varney not one dead stranger stop payments cease stop if either man
      had tobacco on that pole we sue stop return gum
    signed: Polar Mint

  - id: snapshot
    number: 5
    title: The bookmaker’s photograph
    assumes: [S7]
    form: photograph
    image: art/streetcar.svg
    alt: >
      By flashlight, a big man in an overcoat boards a streetcar for the Southside. A street
      clock shows a quarter past twelve. A toy monkey in a hat looks out of his pocket.
    caption: Varney, on top of his pole. Friday.

newspapers:
  - number: 1
    title: The Evening Lantern
    date: Monday, October 17, 1927. Morning extra
    text: |
      **STRANGER DEAD ON VARNEY’S POLE**

      Firemen who climbed the flagpole of the [[?Hotel Corinna]] at dawn brought down the body of a man nobody knows. Of Skyhook Varney, who was thought to have been up there since October 5, there is no trace. Varney, whose feat is sponsored by Polar Mint Gum (“I Never Touch Tobacco in Any Form”), was accustomed to pass the hours from midnight to five laced inside a canvas hood, as blind as a covered canary. Police expect an arrest.

      **NEIGHBORS WANT POLE DOWN**

      The Neighborhood Improvement Association, which got the hotel’s floodlight shut off at midnight, will now ask for the pole itself. The petition is signed by both its officers, [[?Thaddeus Greenleaf]] and [[?Wilfred Millbrook]].

      **COLD SNAP TO STAY**

      Frost is promised for a ninth night running. Coal dealers are bearing it bravely. The Health Department reports that scarlet fever is on the wane, though a nurse tells us that the children in one top-floor ward all have the same delirium, and insist that a monkey comes to say good night.

      **DEATHS**

      [[?Horace Mudge]], 88, inventor of a folding bathtub, on Thursday, in it.

      [[?Lavinia Orcutt]], 79, widow of Captain Orcutt of the grain fleet, in her sleep early Wednesday, of fumes from a bedroom stove. No flowers.

      [[?Gottlieb Kienzle]], 64, brewer, latterly of ginger ale, on Saturday, of discouragement.

      **ALDERMAN EXPLAINS**

      Alderman Tuohy said yesterday that the forty-one voters registered at a fire hydrant in his ward are personally known to him, and that he resents the slur on their mode of life.

      **IN SOCIETY**

      The Northside Flower Show ran all day Saturday, the cup for chrysanthemums going for the fourth year to the same exhibitor, who was kept at his office and could not receive it. Dr. [[?Carl Nordeen]] was again second, and was heard to speak of bone meal. Mrs. [[?Eudora Whitsett]] has returned from Paris with a new profile.
    pictures:
      - image: art/pole.svg
        headline: 1
        caption: The empty perch, at dawn.
        alt: >
          A flagpole with a canvas hood stands on a hotel, high above three houses. The
          first is low. The second has a chimney, and a ship for a weathervane. The third has a skylight.
    advertisements:
      - title: Homesick?
        text: >
          Meatballs, herring and coffee like Mother’s, at the sign of the Red Mill, on the
          Northside. Our name is Swedish but our prices are plain English. Twenty-one meals, five dollars.
      - title: Why pay more?
        text: Golden Pheasant, chop suey and dancing. No cover charge, no questions.
      - title: To the trade and public
        text: >
          Masks, puppets, rubber mice, cushions that embarrass. If it squeaks, we have it!
          Pomerantz, on the Westside. Ring at any hour; we are awake anyway.
      - title: Florida lots, sacrificed
        text: Paid $4,000 each. Will take $40, or a good overcoat. Some visible at low tide. Box 77.

questions:
  - ask: Who was the man on the pole, and what was his trade?
    answer: Evald Ringblom, a Swedish steeplejack and chimney mender, hired to take Varney’s place from midnight to five.
    points: 2
    evidence: {any: [N41, W38, N47]}
    hints:
      - Somebody hired him, and somebody fed him. Either would know his name.
      - Ask the promoter where he got him. Or look for the windmill on his meal ticket among the newspaper’s advertisements.
      - The [[?Steeplejacks’ Union Hall]] has him in its call book, and the [[?Röda Kvarn Café]] knows him by his ticket.
  - ask: How was the poison given?
    answer: >
      In a new tin of snuff, wetted with gardener’s nicotine. It was never swallowed: it
      went in under his upper lip, where the blister was. The coffee held only a tonic.
    points: 3
    evidence: [W5, clue pockets, C31]
    hints:
      - The police tested only what went up in the bucket. What did he carry up himself?
      - The morgue found one mark on him, and the laboratory says that he swallowed nothing. Read the list of his pockets for something new.
      - Snuff is tucked under the upper lip, and this tin had been opened before he opened it.
  - ask: Why did he die?
    answer: >
      He was no mistake: Varney never touches tobacco. From the pole he had seen a man
      cap Mrs. Orcutt’s chimney on the night her stove killed her, and he confided in the
      very man he had seen.
    points: 4
    evidence: [clue translation, N24, newspaper 1]
    hints:
      - Suppose that it was no mistake. Could this poison ever have reached Varney?
      - He had the best view on the Northside. Look up the addresses in the newspaper’s deaths, and have his letter put into English.
      - In the night before Wednesday he saw something done to the chimney of [[?Lavinia Orcutt]], and on Saturday he told somebody.
  - ask: Who killed him?
    answer: >
      Wilfred Millbrook. He held the only key to the empty house, and he spoke of a faraway
      wife while claiming never to have met the man. He was born Kvarnbäck (*kvarn* is a
      mill), he grows chrysanthemums on bone meal and nicotine, and he ordered a Lutheran
      funeral before anyone knew whose it was.
    points: 6
    evidence: [clue translation, N12, N23, {any: [N41, N15, W45]}]
    hints:
      - He confided in one of four gentlemen. Mrs. Orcutt’s housekeeper has the list.
      - The killer came out of a skylight next door. Who could get into that house? And who knows more about the dead man than he should?
      - People put their names into English a piece at a time. The café can tell you what *kvarn* means.
  - ask: Did money come into it? If so, whose, and where did it go?
    answer: >
      Mrs. Orcutt’s. Millbrook had the second key to her bank box, and had sunk her eighty
      thousand dollars of bonds in Florida land. She was to see the box opened on Friday.
    points: 2
    evidence: [C4, N12]
    hints:
      - What was Mrs. Orcutt about to do on the Friday that she did not live to see?
      - Ask at the [[?Grain Merchants Trust]] who had the second key to her box, and when he used it most.
      - Everybody was buying Florida in 1925. Look at the fire screen of the man who collected her rents.
  - ask: Where is Skyhook Varney, and what took him there?
    answer: >
      In quarantine at St. Roch’s Contagious Hospital. Queenie is his small daughter. He
      spent his nights on the ledge outside her scarlet fever ward, and on Sunday he climbed in.
    points: 3
    evidence: S52
    hints:
      - Varney left something of his own on the hotel’s roof.
      - The motto on his sales slip is in the newspaper. So is a monkey.
      - Queenie has scarlet fever. Look in the directory for a hospital that takes what is catching.

story: |
  Wilfred Millbrook left Småland at sixteen as Vilfrid Kvarnbäck, put his name into English a piece at a time, and became the kindest man on the Northside. In 1925 he borrowed Mrs. Orcutt’s bonds to double them for her in Florida. After the hurricane he paid her interest out of his own pocket, and might have gone on until one of them died. Then she decided to give the bonds to some sailors.

  On Wednesday, at two in the morning, he came out of the skylight of the empty house and laid a wet sack and a slate on her chimney. The floodlight was off, and everybody knew that Varney was laced in blind. But Varney was on a hospital ledge across town, being a monkey for his daughter, and the man in his place had cut a window to look at the stars.

  Evald Ringblom knew what a stopped flue does. He was given four gentlemen to choose from, and on Saturday he told everything to the one who spoke to him in the accent of home. Millbrook’s tears were real. That evening he bought a tin of the best snuff, and on Sunday he took it into the greenhouse. The police went looking for Varney’s enemies and found a tonic, a laxative, a useless policy and a bet already won. There had been no mistake. It was the only present in Chicago that Varney was sure not to touch.

  If you named him, this is how it ended. They came for Millbrook while he was watering. He asked the sergeant to shut the door, because of the frost.

  Opal Varney went straight from the courthouse to St. Roch’s, and stood a long time in the street, looking up at the fourth floor. Then she asked the porter what size the child took.

ratings:
  - {from: 0, text: "The grand jury indicts Opal Varney. Mrs. Dunnigan moves you to the shipping news, and the lake is about to freeze."}
  - {from: 8, text: "Page six, under a truss advertisement. You have raised enough doubt to send Mrs. Varney home, and somebody on the Northside is sleeping badly."}
  - {from: 14, text: "Page one. Captain Dorrity tells the other papers that he suspected it all along."}
  - {from: 20, text: "An extra, with your name in type an inch high. The readers take up a collection, and in the spring a woman and two boys get off the train from New York. Mrs. Dunnigan gives you half her doughnut."}

expect:
  shortest: {min: 10, max: 14}
