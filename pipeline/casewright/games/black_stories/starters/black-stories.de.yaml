# Die kleinste spielbare Box: ein Fall, sechs Verdächtige und 30 Karten. Ändere, was du willst.
kind: black-stories
format: 1
title: Tod im Schrebergarten
language: de
# author: Dein Name
# draft: true               # beim Schreiben: Fehlende Karten und Verdächtige geben nur Warnungen
ignore: [box-size]          # eine volle Box hat 4 Fälle, 12 Verdächtige und 60 Karten

cases:
  - symbol: skull           # weitere Fälle bekommen explosion, spiral und heart
    title: Die letzte Ernte
    text: |
      Der Vorsitzende des Gartenvereins maß jede Hecke nach und mahnte jeden Löwenzahn ab.

      Heute früh liegt er unter seinem preisgekrönten Kürbis. Von allein kam der nicht dorthin.

# Der Buchstabe bestimmt, welche Zeile jeder Karte gelesen wird. Verteile die Buchstaben gleichmäßig.
suspects:
  - {name: Rosa Mulch, age: 68, letter: a, nickname: Die Schere}
  - {name: Bodo Harke, age: 45, letter: b}
  - {name: Jasmin Aydin, age: 29, letter: c}
  - {name: Kurt Nowak, age: 53, letter: d, nickname: Schnecke}
  - {name: Erika Giersch, age: 37, letter: a}
  - {name: Alfons Rettich, age: 81, letter: b}

# Jeder Fall braucht genau 30 Karten mit seinem Symbol. Eine Karte darf mehrere haben: [skull, heart].
# Die Zeilen a bis d deuten alle auf den Beweis hin, der auf der roten Seite steht.
cards:
  - number: 1
    symbols: [skull]
    a: hält Bienen
    b: hat klebrige Ärmel
    c: wurde gestochen
    d: süßt alles
    evidence: Honig am Gartentor.

  # Dieselben Angaben passen auf eine Zeile. Eine lange Liste darf eine Tabelle sein: `cards: cards.xlsx`.
  - {number: 2, symbols: [skull], a: backt nachts, b: hat weiße Brauen, c: knetet gern, d: trug einen Sack, evidence: Mehl auf dem Weg.}
  - {number: 3, symbols: [skull], a: hat neun Katzen, b: ist zerkratzt, c: kauft Fischköpfe, d: schnurrt manchmal, evidence: Ein Katzenhaar am Spaten.}
  - {number: 4, symbols: [skull], a: strickt Socken, b: zählt Maschen, c: ribbelt sich auf, d: hält ein Schaf, evidence: Ein Wollfaden in der Hecke.}
  - {number: 5, symbols: [skull], a: schläft nie, b: hat zittrige Hände, c: mahlt Bohnen, d: trinkt ihn schwarz, evidence: Kaffeesatz im Teich.}
  - {number: 6, symbols: [skull], a: kehrt Kamine, b: hat schwarze Ohren, c: putzte den Ofen, d: hustet dunkel, evidence: Ruß auf der Sonnenuhr.}
  - {number: 7, symbols: [skull], a: lehrt Rechnen, b: besitzt eine Tafel, c: malt Hüpfkästchen, d: hat staubige Finger, evidence: Kreide an der Laube.}
  - {number: 8, symbols: [skull], a: fürchtet Vampire, b: hat scharfen Atem, c: liebt Zaziki, d: sitzt im Bus allein, evidence: Es riecht nach Knoblauch.}
  - {number: 9, symbols: [skull], a: hat ein steifes Knie, b: sucht eine Krücke, c: trat auf die Harke, d: trägt einen Gips, evidence: Die Spur hinkt.}
  - {number: 10, symbols: [skull], a: spielt Tuba, b: liebt Märsche, c: brummt sehr tief, d: poliert Blech, evidence: Nachbarn hörten ein Humtata.}
  - {number: 11, symbols: [skull], a: hält Hühner, b: steht mit dem Hahn auf, c: schüttelt Kissen, d: sammelt Eier, evidence: Eine Feder in der Teekanne.}
  - {number: 12, symbols: [skull], a: radelt überallhin, b: trägt Hosenklammern, c: klingelt gern, d: hatte einen Platten, evidence: Eine schmale Reifenspur.}
  - {number: 13, symbols: [skull], a: streicht Zäune, b: hat ein blaues Ohr, c: riecht nach Terpentin, d: sucht einen Pinsel, evidence: Frische Farbe auf der Bank.}
  - {number: 14, symbols: [skull], a: geht angeln, b: gräbt nach Würmern, c: übertreibt Längen, d: besitzt Wathosen, evidence: Ein Haken im Hut des Opfers.}
  - {number: 15, symbols: [skull], a: raucht Pfeife, b: bittet um Feuer, c: bläst Ringe, d: hat Brandlöcher, evidence: Tabak zwischen den Bohnen.}
  - {number: 16, symbols: [skull], a: war an der See, b: baut Burgen, c: sammelt Muscheln, d: knirscht beim Gehen, evidence: Sand auf der Fußmatte.}
  - {number: 17, symbols: [skull], a: ist kurzsichtig, b: blinzelt ständig, c: grüßt Laternen, d: war beim Optiker, evidence: Ein Brillenglas im Salat.}
  - {number: 18, symbols: [skull], a: löst Kreuzworträtsel, b: denkt in Kästchen, c: kennt jeden Fluss, d: kaut am Bleistift, evidence: Ein halb gelöstes Rätsel.}
  - {number: 19, symbols: [skull], a: hat Heuschnupfen, b: niest dreimal, c: hat eine rote Nase, d: meidet Wiesen, evidence: Ein feuchtes Taschentuch.}
  - {number: 20, symbols: [skull], a: tanzt Tango, b: beißt in Rosen, c: übt Wiegeschritte, d: zählt den Takt, evidence: Fußspuren im Viervierteltakt.}
  - {number: 21, symbols: [skull], a: zieht Kerzen, b: fürchtet Stromausfall, c: siegelt Briefe, d: liebt den Advent, evidence: Wachstropfen auf der Stufe.}
  - {number: 22, symbols: [skull], a: füttert Eichhörnchen, b: verlor einen Zahn, c: hat einen Nussknacker, d: hortet Vorräte, evidence: Nussschalen neben der Leiche.}
  - {number: 23, symbols: [skull], a: fuhr zur See, b: knüpft Knoten, c: grüßt mit Ahoi, d: hat eine Hängematte, evidence: Ein Palstek im Schlauch.}
  - {number: 24, symbols: [skull], a: mogelt beim Skat, b: hat weite Ärmel, c: legt Patiencen, d: mischt dauernd, evidence: Ein Ass unterm Blumentopf.}
  - {number: 25, symbols: [skull], a: hat einen Pudel, b: trägt eine Leine, c: hat zerkaute Schuhe, d: ruft „Bei Fuß!“, evidence: Pfotenspuren im Beet.}
  - {number: 26, symbols: [skull], a: liebt Karneval, b: hat eine Pappnase, c: glitzert ein wenig, d: gab eine Party, evidence: Konfetti im Kompost.}
  - {number: 27, symbols: [skull], a: ist sehr groß, b: duckt sich in Türen, c: braucht keine Leiter, d: sieht über Hecken, evidence: Eine Delle oben im Rosenbogen.}
  - {number: 28, symbols: [skull], a: misstraut dem Wetter, b: wird ungern nass, c: erwartet stets Regen, d: tropft im Flur, evidence: Ein vergessener Schirm.}
  - {number: 29, symbols: [skull], a: kocht Marmelade, b: hortet Gläser, c: hat lila Finger, d: klaut Pflaumen, evidence: Ein klebriger roter Deckel.}
  - {number: 30, symbols: [skull], a: verlor einen Knopf, b: hält den Mantel zu, c: kann nicht nähen, d: kauft Nadeln, evidence: Ein Knopf in der Faust des Opfers.}
