# La scatola più piccola con cui si può giocare: un caso, sei sospettati e 30 carte. Cambia ciò che vuoi.
kind: black-stories
format: 1
title: Delitto agli orti
language: it
# author: Il tuo nome
# draft: true               # mentre scrivi: carte e sospettati mancanti sono solo avvisi
ignore: [box-size]          # una scatola completa ha 4 casi, 12 sospettati e 60 carte

cases:
  - symbol: skull           # gli altri casi prendono explosion, spiral e heart
    title: L’ultimo raccolto
    text: |
      Il presidente degli orti misurava ogni siepe e multava ogni soffione.

      Stamattina giace sotto la sua zucca da primo premio. Non ci è arrivata da sola.

# La lettera di un sospettato dice quale riga delle carte legge il suo giocatore. Distribuiscile in modo uniforme.
suspects:
  - {name: Rosa Concime, age: 68, letter: a, nickname: La Cesoia}
  - {name: Basilio Vanga, age: 45, letter: b}
  - {name: Flora Okafor, age: 29, letter: c}
  - {name: Narciso Novak, age: 53, letter: d, nickname: Lumaca}
  - {name: Viola Singh, age: 37, letter: a}
  - {name: Giacinto Zappa, age: 81, letter: b}

# A ogni caso servono esattamente 30 carte con il suo simbolo. Una carta può averne più d’uno: [skull, heart].
# Le righe da a a d alludono tutte alla prova, stampata sul lato rosso.
cards:
  - number: 1
    symbols: [skull]
    a: alleva api
    b: ha i polsini appiccicosi
    c: ha due punture
    d: addolcisce tutto
    evidence: Miele sul cancello.

  # Le stesse chiavi stanno su una riga. Una lista lunga può anche essere un foglio di calcolo: `cards: cards.xlsx`.
  - {number: 2, symbols: [skull], a: inforna di notte, b: ha le sopracciglia bianche, c: impasta per rilassarsi, d: ha portato un sacco pesante, evidence: Farina sul vialetto.}
  - {number: 3, symbols: [skull], a: ha nove gatti, b: ha le mani graffiate, c: compra teste di pesce, d: fa le fusa, evidence: Un pelo di gatto sulla vanga.}
  - {number: 4, symbols: [skull], a: sferruzza calzini, b: conta le maglie, c: si sfilaccia, d: possiede una pecora, evidence: Un filo di lana nella siepe.}
  - {number: 5, symbols: [skull], a: non dorme mai, b: ha le mani che tremano, c: macina chicchi, d: gira con un thermos, evidence: Fondi di caffè nello stagno.}
  - {number: 6, symbols: [skull], a: spazza camini, b: ha il collo nero, c: ha pulito la stufa, d: tossisce nuvole scure, evidence: Fuliggine sulla meridiana.}
  - {number: 7, symbols: [skull], a: insegna le tabelline, b: possiede una lavagna, c: gioca a campana, d: ha le maniche impolverate, evidence: Gesso sulla porta del capanno.}
  - {number: 8, symbols: [skull], a: teme i vampiri, b: ha un alito feroce, c: adora la bagna cauda, d: svuota ogni autobus, evidence: Odore di aglio.}
  - {number: 9, symbols: [skull], a: ha un ginocchio malandato, b: ha perso una stampella, c: ha pestato un rastrello, d: porta una sola pantofola, evidence: Le orme di qualcuno che zoppica.}
  - {number: 10, symbols: [skull], a: suona la tuba, b: adora le marce, c: canticchia molto basso, d: lucida ottoni, evidence: I vicini hanno sentito uno zum-pa-pa.}
  - {number: 11, symbols: [skull], a: alleva galline, b: si alza con il gallo, c: ha fatto a cuscinate, d: raccoglie uova, evidence: Una piuma nella teiera.}
  - {number: 12, symbols: [skull], a: pedala ovunque, b: porta mollette ai calzoni, c: suona un campanello, d: ha riparato una foratura, evidence: Una sottile traccia di ruota.}
  - {number: 13, symbols: [skull], a: dipinge steccati, b: ha un orecchio blu, c: sa di acquaragia, d: ha rovinato un pennello, evidence: Vernice fresca sulla panchina.}
  - {number: 14, symbols: [skull], a: va a pesca, b: scava in cerca di vermi, c: esagera le misure, d: possiede stivaloni, evidence: Un amo nel cappello della vittima.}
  - {number: 15, symbols: [skull], a: fuma la pipa, b: scrocca fiammiferi, c: fa anelli di fumo, d: ha il colletto bruciacchiato, evidence: Tabacco tra i fagioli.}
  - {number: 16, symbols: [skull], a: torna dal mare, b: costruisce castelli, c: colleziona conchiglie, d: ha i calzini che grattano, evidence: Sabbia sullo zerbino.}
  - {number: 17, symbols: [skull], a: è miope, b: strizza gli occhi, c: saluta i lampioni, d: frequenta l’ottico, evidence: Una lente nella lattuga.}
  - {number: 18, symbols: [skull], a: fa i cruciverba, b: pensa a caselle, c: chiede sinonimi, d: mastica una matita, evidence: Uno schema risolto a metà.}
  - {number: 19, symbols: [skull], a: ha la febbre da fieno, b: starnutisce a raffica, c: ha il naso rosso, d: evita i prati, evidence: Un fazzoletto umido.}
  - {number: 20, symbols: [skull], a: balla il tango, b: morde le rose, c: fa passi lunghi, d: conta il tempo, evidence: "Orme di coppia, a ritmo."}
  - {number: 21, symbols: [skull], a: fabbrica candele, b: teme i blackout, c: sigilla ogni lettera, d: ha un pollice scottato, evidence: Gocce di cera sul gradino.}
  - {number: 22, symbols: [skull], a: nutre gli scoiattoli, b: ha un dente rotto, c: possiede uno schiaccianoci, d: fa scorte per l’inverno, evidence: Gusci di noce accanto al corpo.}
  - {number: 23, symbols: [skull], a: ha navigato a lungo, b: fa nodi eleganti, c: grida «Terra!», d: dorme in amaca, evidence: Un nodo da marinaio alla canna.}
  - {number: 24, symbols: [skull], a: bara a poker, b: ha le maniche larghe, c: fa solitari, d: mescola di continuo, evidence: Un asso sotto un vaso.}
  - {number: 25, symbols: [skull], a: porta a spasso un barboncino, b: gira con un guinzaglio, c: ha le scarpe rosicchiate, d: grida «A cuccia!», evidence: Impronte di zampe nel semenzaio.}
  - {number: 26, symbols: [skull], a: adora il carnevale, b: possiede un naso finto, c: luccica un po’, d: ha dato una festa, evidence: Coriandoli nel compost.}
  - {number: 27, symbols: [skull], a: sfiora i due metri, b: si china sulle soglie, c: non usa scale, d: vede oltre le siepi, evidence: Un bozzo in cima all’arco.}
  - {number: 28, symbols: [skull], a: diffida del meteo, b: odia bagnarsi, c: aspetta sempre la pioggia, d: gocciola negli ingressi, evidence: Un ombrello dimenticato.}
  - {number: 29, symbols: [skull], a: fa marmellate, b: accumula barattoli, c: ha le dita viola, d: ruba prugne, evidence: Un coperchio rosso e appiccicoso.}
  - {number: 30, symbols: [skull], a: ha perso un bottone, b: si tiene chiuso il cappotto, c: non sa cucire, d: gira con spille da balia, evidence: Un bottone nel pugno della vittima.}
