# Najmniejszy grywalny zestaw: jedna sprawa, sześcioro podejrzanych i 30 kart. Zmieniaj, co chcesz.
kind: black-stories
format: 1
title: Śmierć na działkach
language: pl
# author: Twoje imię i nazwisko
# draft: true               # na czas pisania: brak kart i podejrzanych to tylko ostrzeżenia
ignore: [box-size]          # pełny zestaw ma 4 sprawy, 12 podejrzanych i 60 kart

cases:
  - symbol: skull           # kolejne sprawy to explosion, spiral i heart
    title: Ostatnie zbiory
    text: |
      Prezes ogródków działkowych mierzył każdy żywopłot i karał za każdy mlecz.

      Dziś rano leży pod własną medalową dynią. Sama się tam nie wtoczyła.

# Litera podejrzanego mówi, który wiersz kart czyta jego gracz. Rozłóż litery równo.
suspects:
  - {name: Róża Ściółka, age: 68, letter: a, nickname: Sekator}
  - {name: Bazyli Łopatka, age: 45, letter: b}
  - {name: Malwina Okafor, age: 29, letter: c}
  - {name: Narcyz Nowak, age: 53, letter: d, nickname: Ślimak}
  - {name: Kalina Singh, age: 37, letter: a}
  - {name: Hiacynt Grabka, age: 81, letter: b}

# Każda sprawa wymaga dokładnie 30 kart ze swoim symbolem. Karta może mieć ich kilka: [skull, heart].
# Wiersze od a do d naprowadzają na dowód, drukowany po czerwonej stronie.
cards:
  - number: 1
    symbols: [skull]
    a: hoduje pszczoły
    b: ma lepkie mankiety
    c: ma dwa użądlenia
    d: wszystko słodzi
    evidence: Miód na furtce.

  # Te same klucze mieszczą się w jednym wierszu. Długa lista może też być arkuszem: `cards: cards.xlsx`.
  - {number: 2, symbols: [skull], a: piecze po nocach, b: ma białe brwi, c: dla relaksu zagniata ciasto, d: dźwiga ciężkie worki, evidence: Mąka na ścieżce.}
  - {number: 3, symbols: [skull], a: ma dziewięć kotów, b: ma podrapane ręce, c: kupuje rybie łby, d: mruczy z zadowolenia, evidence: Koci włos na szpadlu.}
  - {number: 4, symbols: [skull], a: dzierga skarpety, b: liczy oczka, c: ciągle się pruje, d: trzyma jedną owcę, evidence: Nitka wełny w żywopłocie.}
  - {number: 5, symbols: [skull], a: nigdy nie śpi, b: ma drżące ręce, c: miele ziarna, d: nosi termos, evidence: Fusy z kawy w oczku wodnym.}
  - {number: 6, symbols: [skull], a: czyści kominy, b: ma czarną szyję, c: szoruje piec, d: kaszle ciemnymi kłębami, evidence: Sadza na zegarze słonecznym.}
  - {number: 7, symbols: [skull], a: uczy rachunków, b: ma własną tablicę, c: gra w klasy, d: ma zapylone rękawy, evidence: Kreda na drzwiach altany.}
  - {number: 8, symbols: [skull], a: boi się wampirów, b: ma zabójczy oddech, c: gotuje z ząbkami, d: ma luz w każdym autobusie, evidence: Zapach czosnku.}
  - {number: 9, symbols: [skull], a: ma chore kolano, b: szuka swojej kuli, c: następuje na grabie, d: nosi jeden kapeć, evidence: "Ślady kogoś, kto utyka."}
  - {number: 10, symbols: [skull], a: gra na tubie, b: uwielbia marsze, c: nuci bardzo nisko, d: poleruje mosiądz, evidence: Sąsiedzi słyszeli umpa-umpa.}
  - {number: 11, symbols: [skull], a: hoduje kury, b: wstaje z kogutem, c: bije się na poduszki, d: zbiera jajka, evidence: Piórko w imbryku.}
  - {number: 12, symbols: [skull], a: wszędzie pedałuje, b: spina nogawki, c: dzwoni dzwoneczkiem, d: łata dętki, evidence: Wąski ślad opony.}
  - {number: 13, symbols: [skull], a: maluje płoty, b: ma niebieskie ucho, c: pachnie terpentyną, d: niszczy pędzle, evidence: Świeża farba na ławce.}
  - {number: 14, symbols: [skull], a: chodzi na ryby, b: kopie robaki, c: zawyża rozmiary, d: ma wodery, evidence: Haczyk w kapeluszu ofiary.}
  - {number: 15, symbols: [skull], a: pali fajkę, b: wyprasza zapałki, c: puszcza kółka, d: ma przypalony kołnierz, evidence: Tytoń wśród fasoli.}
  - {number: 16, symbols: [skull], a: wraca znad morza, b: buduje zamki, c: zbiera muszelki, d: ma szorstkie skarpetki, evidence: Piasek na wycieraczce.}
  - {number: 17, symbols: [skull], a: ma krótki wzrok, b: mruży oczy, c: kłania się latarniom, d: bywa u optyka, evidence: Soczewka w sałacie.}
  - {number: 18, symbols: [skull], a: rozwiązuje krzyżówki, b: myśli kratkami, c: pyta o synonimy, d: gryzie ołówek, evidence: Niedokończona łamigłówka.}
  - {number: 19, symbols: [skull], a: ma katar sienny, b: kicha po trzy razy, c: ma czerwony nos, d: omija łąki, evidence: Wilgotna chusteczka.}
  - {number: 20, symbols: [skull], a: tańczy tango, b: gryzie róże, c: stawia długie kroki, d: liczy takty, evidence: "Ślady dwojga, do rytmu."}
  - {number: 21, symbols: [skull], a: odlewa świece, b: boi się awarii prądu, c: pieczętuje listy, d: ma oparzony kciuk, evidence: Krople wosku na progu.}
  - {number: 22, symbols: [skull], a: karmi wiewiórki, b: ma pęknięty ząb, c: ma dziadka do orzechów, d: robi zapasy na zimę, evidence: Łupiny orzechów przy zwłokach.}
  - {number: 23, symbols: [skull], a: tęskni za morzem, b: wiąże wymyślne węzły, c: woła ahoj, d: śpi w hamaku, evidence: Węzeł żeglarski na wężu.}
  - {number: 24, symbols: [skull], a: oszukuje w pokera, b: ma szerokie rękawy, c: stawia pasjanse, d: ciągle tasuje, evidence: As pod doniczką.}
  - {number: 25, symbols: [skull], a: wyprowadza pudla, b: nosi smycz, c: ma pogryzione buty, d: woła „Do nogi!”, evidence: Odciski łap na grządce.}
  - {number: 26, symbols: [skull], a: kocha karnawał, b: ma sztuczny nos, c: trochę się błyszczy, d: urządza przyjęcia, evidence: Konfetti w kompoście.}
  - {number: 27, symbols: [skull], a: ma dwa metry, b: schyla się w drzwiach, c: nie potrzebuje drabiny, d: widzi ponad żywopłotem, evidence: Wgniecenie na szczycie pergoli.}
  - {number: 28, symbols: [skull], a: nie ufa prognozom, b: nie znosi moknąć, c: zawsze czeka na deszcz, d: kapie w przedpokojach, evidence: Zapomniany parasol.}
  - {number: 29, symbols: [skull], a: smaży powidła, b: gromadzi słoiki, c: ma fioletowe palce, d: podkrada śliwki, evidence: Lepka czerwona nakrętka.}
  - {number: 30, symbols: [skull], a: gubi guziki, b: przytrzymuje płaszcz, c: nie umie szyć, d: nosi agrafki, evidence: Guzik w dłoni ofiary.}
