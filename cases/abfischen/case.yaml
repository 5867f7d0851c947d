# yaml-language-server: $schema=../../schemas/crime-story.schema.json
kind: crime-story
format: 1
title: Abfischen
subtitle: Ein Karpfenkrimi aus dem Aischgrund
language: de
author: Das Casewright-Projekt
licence: CC-BY-4.0
credits: ["Text und Zeichnungen: ein Sprachmodell"]
players: 1-4
playing_time: 30-45

design:
  colours:
    dark: "#17332e"
    accent: "#e3a535"
    signal: "#b03a22"
    tint: "#f5ecd7"
    text: "#1c2622"
  typefaces: {title: Playfair Display, heading: Yanone Kaffeesatz, label: Fira Sans Condensed}
  logo: art/karpfen.svg
  back: art/ruecken.svg
  cover: art/titel.svg

timeline:
  start: "07:00"
  end: "10:30"
  step: 15
  events:
    - {at: "08:00", card: reiher}
    - {at: "09:30", card: formular}

suspects:
  - name: Basti Dotterweich
    image: art/basti.svg
    alt: Ein grinsender Bursche mit Kappe. Um die Augen ist die Haut hell geblieben.
    about: >-
      Kunis Enkel, 19. Sollte den Sommer über füttern und nach dem Rechten sehen. Ist ständig
      pleite und auffallend braun gebrannt.
  - name: Gerda Hofmockel
    image: art/gerda.svg
    alt: Eine Frau im Dirndl, mit rotem Dutt und hochgezogener Augenbraue.
    about: >-
      Wirtin vom „Grünen Baum“, 56. Streitet mit Kuni jedes Jahr um den Kilopreis und nimmt gern,
      was nichts kostet, auch Strom.
  - name: Reinhold Pfann
    image: art/reinhold.svg
    alt: Ein freundlicher alter Herr mit Nickelbrille, Schnurrbart und Fliege.
    about: >-
      Pensionierter Lehrer, 74, leitet den Posaunenchor. Hat Kuni zweimal einen Heiratsantrag
      gemacht und ist zweimal abgewiesen worden.
  - name: Dr. Almut Riedesel
    image: art/riedesel.svg
    alt: Eine strenge Dame mit grauem Pagenkopf, roter Brille und Notizblock.
    about: >-
      Zugezogen, 61. Hat das Haus am Weiher wegen der Ruhe gekauft und seither elf Beschwerden
      geschrieben.
  - name: Schorsch Kaiser
    image: art/kaiser.svg
    alt: Ein breiter Mann mit Schiffermütze, Schnauzbart und Schürze. Er zwinkert.
    about: >-
      Fischhändler, 59. Besitzt den einzigen Laster mit Wasserbecken weit und breit und würde den
      Erlenweiher zu gern selbst pachten.

start: samstag
cards:
  - number: 1
    id: samstag
    title: Samstag, sieben Uhr
    text: >-
      Oktober im Aischgrund. Vier Tage lang ist der Erlenweiher abgelaufen, jetzt steht das halbe
      Dorf in Wathosen auf dem Damm. In der letzten Pfütze müssten zwölf Zentner Karpfen zappeln.
      Es zappelt nichts.


      An der Schranke hängt eine durchtrennte Kette. Kuni Dotterweich, 78, seit Juli mit der Hüfte
      in Klinik und Reha und erst gestern heimgekommen, stützt sich auf ihre Krücken. „Um halb elf
      kommt die Polizei und schreibt ‚Diebstahl‘ hin“, sagt sie zu euch. „Ich will’s aber vorher
      wissen.“
    arrows: [damm, weiher]

  - number: 2
    id: huette
    title: Die Weiherhütte
    text: >-
      Der Schlüssel liegt unter dem Blumentopf, wie jeder weiß. Drinnen gibt es genau eine
      Steckdose. Darin steckt das Kabel des Belüfters, 700 Watt. Hinter das Regal ist ein
      Pappschild in Kunis Schrift gerutscht: *Bei Hitze NIE ausstecken!* Der Schrankenschlüssel
      hängt an seinem Nagel, und der alte Spaten ist blank gescheuert wie neu. An der Wand blinkt
      ein digitaler Stromzähler.
    leads:
      - text: Den Zähler auslesen
        card: zaehler
        minutes: 15

  - number: 3
    id: kaiser
    title: Schorsch Kaiser
    assumes: [weiher]
    text: >-
      „Freilich stand mein Laster im Dorf. Vor dem Haus von der Gerda, bis um fünf. Mehr sag ich
      als Kavalier nicht.“ Er klappt euch die Becken auf: staubtrocken. „Zwölf Zentner, nachts,
      aus dem Schlamm? Da brauchst du sechs Mann, Flutlicht und drei Stunden. Ich hab diese Woche
      bloß Kleinkram verkauft. Zander vor allem, im Hofladen, ans halbe Dorf.“

  - number: 4
    id: schranke
    title: Die Schranke
    text: >-
      Die Kette ist mit dem Bolzenschneider durchtrennt, und zwar am letzten Glied, sodass man sie
      noch verwenden kann. Davor glitzert eine Handvoll kleiner, rauer Schuppen. Kuni schaut kaum
      hin: „Zander. Meine sind Spiegelkarpfen, die haben fast keine.“ Hinter der Schranke ist der
      Weg vom Regen butterweich. Ihr findet darin keine einzige Reifenspur. Alle haben heute
      draußen geparkt.
    leads:
      - text: Die geparkten Fahrzeuge abgehen
        card: parkplatz
        minutes: 15

  - number: 5
    id: weiher
    title: Der Erlenweiher
    text: >-
      Ein Hektar Schlamm, ringsum Erlen, ein einziger Fahrweg. Neben der Hütte liegt der Belüfter
      auf dem Trockenen, ein Schaufelrad auf Schwimmern. Gestern Nacht, heißt es, stand der Laster
      vom Fisch-Kaiser im Dorf.
    leads:
      - text: Die Schranke untersuchen
        card: schranke
        minutes: 15
      - text: In den Weiher hinuntersteigen
        card: schlamm
        minutes: 15
      - text: In die Hütte schauen
        card: huette
        minutes: 15
      - text: Zum Fisch-Kaiser fahren
        card: kaiser
        minutes: 30

  - number: 6
    id: grab
    title: Hinter dem Damm
    text: >-
      Zwischen welkem Gras liegt ein Streifen, so lang wie ein Leiterwagen, auf dem junge
      Brennnesseln stehen, fett und dunkelgrün. Sie haben gut und gern acht Wochen gebraucht. Der
      Boden darunter ist eingesunken.


      An einer Ecke hat der Fuchs gegraben. Ihr seht eine Schicht Kalk und darunter, Lage auf Lage,
      blanke Gräten und Kiemendeckel. Am Kopfende steht ein Marmeladenglas mit frischen Astern.

  - number: 7
    id: wirtin
    title: Gerda Hofmockel
    text: >-
      „Achtzig Vorbestellungen! Ich bestehl mich doch nicht selber.“ Wann sie zuletzt am Weiher war?
      Sie wird rot. Voriges Jahr, da hat sie heimlich ihren Kühlanhänger an Kunis Hütte gehängt.
      „Aber heuer nicht! Nicht einmal zur Kirchweih, am 16. August. Dabei hatte es um Mitternacht
      noch fast dreißig Grad, und kein Lüftchen ging. Die Bläser haben so viel getrunken, dass
      keiner mehr fahren konnte. Die sind alle heimgelaufen.“
    leads:
      - text: Schauen, wer heute womit da ist
        card: parkplatz
        minutes: 15

  - number: 8
    id: basti
    title: Basti
    text: >-
      „Ich hab alles gemacht, wie die Oma gesagt hat!“ Fast alles: Vom 15. August an war er zwei
      Wochen heimlich in Kroatien, den Futterautomaten hat er vorher randvoll gemacht. „Und danach
      war der jeden Sonntag leer, also haben sie gefressen. Gesehen? Die sieht man doch nie. Dabei
      war das Wasser seit dem Urlaub so schön klar, bis auf den Grund. Ich war richtig stolz.“
    leads:
      - text: Den Futterautomaten ansehen
        card: futterautomat
        minutes: 15

  - number: 9
    id: formular
    title: Das Formular
    when: {until: "10:00"}
    text: >-
      Die Streife meldet sich: Sie kommt pünktlich, man möge schon einmal den Schaden beziffern.
      Auf Kunis Schoß liegt die Schadensanzeige für die Versicherung, bis auf die Unterschrift
      fertig ausgefüllt. Die steckte schon um sechs in ihrem Briefkasten. „Ich unterschreib nix,
      was ich nicht versteh“, sagt sie. „Was steht denn überhaupt drin in der Police?“
    leads:
      - text: Die Police heraussuchen
        card: police
        minutes: 15

  - number: 10
    id: damm
    title: Auf dem Damm
    text: >-
      Keiner geht heim, es gibt ja Kaffee. Kunis Enkel starrt in den Schlamm, die Wirtin streicht
      Gerichte von der Karte, der Reinhold trägt der Kuni einen Stuhl nach. Die Frau Doktor schaut
      vom Gartenzaun aus zu.
    leads:
      - text: Mit Basti reden
        card: basti
        minutes: 30
      - text: Die Wirtin fragen
        card: wirtin
        minutes: 30
      - text: Sich zu Reinhold stellen
        card: reinhold
        minutes: 15
      - text: An Dr. Riedesels Zaun treten
        card: riedesel
        minutes: 15

  - number: 11
    id: bauhof
    title: Der Mann vom Bauhof
    assumes: [riedesel]
    text: >-
      Er erinnert sich an die Sperrung und an das Schild: *Durchgang verboten,
      Eichenprozessionsspinner!* Sauber laminiert, vom 17. August an, eine Woche lang. „Von uns war
      das nicht. Ich hab mich noch gewundert, da hinten steht doch keine einzige Eiche.“ Einmal hat
      er früh um vier jemanden mit einer Schubkarre gesehen, von Weitem. Immer hin und her, hinter
      den Damm.
    leads:
      - text: Hinter dem Damm nachsehen
        card: grab
        minutes: 15

  - number: 12
    id: parkplatz
    title: Vor der Schranke
    image: art/kombi.svg
    caption: Fast neu und ohne Auspuff.
    alt: >-
      Ein weißer Kombi von hinten, Kennzeichen AIS Z 48E. Durch die Heckscheibe sieht man zwei
      Choralbücher, einen Notenständer und fünf Duftbäume am Spiegel.
    text: >-
      Bastis Moped tropft Öl. Der alte Diesel vom „Grünen Baum“ hat den Kühlanhänger dran. Am Zaun
      lehnt Dr. Riedesels Lastenrad mit seinem brotgroßen Akku. Und ganz hinten parkt dieser hier.

  - number: 13
    id: zaehler
    title: Der Stromzähler
    image: art/zaehler.svg
    caption: Was die Hütte an Strom zog.
    alt: >-
      Eine Kurve. Sie liegt bei 0,7 Kilowatt, springt am Samstag, dem 16. August, um 19:40 Uhr auf
      2,3 Kilowatt und bleibt dort schnurgerade bis Sonntag, 9:10 Uhr. Dann sind es wieder 0,7.
    assumes: [huette]
    text: >-
      Den ganzen Sommer dieselbe gerade Linie, bis auf diese Stelle. Die müsste Sabine Dorn deuten
      können, die Elektromeisterin. Sie hilft ab acht auf dem Damm.
    leads:
      - text: Sabine Dorn die Kurve zeigen
        card: elektrikerin
        minutes: 15
        from: "08:00"

  - number: 14
    id: schlamm
    title: Im Schlamm
    text: >-
      Ihr sinkt bis zu den Knien ein und zieht eine Spur, die man noch an Weihnachten sehen wird. Es
      ist die einzige. Ringsum liegt der Schlamm glatt wie Pudding. Überall kleben
      Matten von zartem Laichkraut, und in der Pfütze wimmelt es von Wasserflöhen. Vom Ufer führt
      eine Fuchsfährte schnurgerade hinter den Damm.
    leads:
      - text: Der Fuchsfährte folgen
        card: grab
        minutes: 15
      - text: Den Fischereiberater anrufen
        card: berater
        minutes: 30
        from: "08:00"

  - number: 15
    id: futterautomat
    title: Der Futterautomat
    assumes: [basti]
    text: >-
      Ein Fass auf Stelzen, am Ende des Stegs. Unten hängt ein Pendel heraus, das sonst ins Wasser
      reicht: Stupst ein Karpfen daran, rieselt Gerste heraus. Das Pendel ist mit Algen
      festgewachsen und rührt sich nicht.


      Trotzdem ist das Fass leer. Innen sind Kratzer wie von einer Kehrschaufel, und unter den
      Erlen sprießt in acht ordentlichen Häufchen junge Gerste, jedes ein wenig höher als das
      nächste.

  - number: 16
    id: berater
    title: Der Fischereiberater
    assumes: [{any: [schlamm, reiher]}]
    when: {from: "08:00"}
    text: >-
      Ihr schickt ihm ein Foto vom grünen Weiherboden. „Laichkraut? In einem Karpfenweiher?“ Er
      lacht. „Karpfen wühlen den ganzen Tag. Wo die sind, ist das Wasser braun wie Milchkaffee, da
      wächst kein Halm, und ein Wasserfloh wird keine Stunde alt. Bis das so ausschaut wie bei
      Ihnen, braucht es zwei Monate.“


      Vor zwei Monaten war August. Worauf muss man da achten? „Auf die Luft. In einer schwülen Nacht
      ist der Sauerstoff gegen vier Uhr früh weg. Da hängt alles am Belüfter.“

  - number: 17
    id: reinhold
    title: Reinhold Pfann
    text: >-
      „Profis“, sagt er, „da braucht man gar nicht lang zu suchen.“ Jede Woche hat er die Kuni in
      der Reha besucht, ihre Post erledigt, ihre Ordner sortiert. Er ist schmal geworden über den
      Sommer, und die Posaune hat er seit Wochen nicht angerührt: der Rücken. „Hauptsache, sie
      bleibt nicht auf dem Schaden sitzen. Der Kaiser schleicht ja schon lang um den Weiher herum.
      Wobei, der war’s bestimmt nicht.“
    leads:
      - text: In Kunis Ordnern blättern
        card: police
        minutes: 15

  - number: 18
    id: riedesel
    title: Dr. Almut Riedesel
    assumes: [weiher]
    text: >-
      „Bevor man es Ihnen zuträgt: Ich habe gedroht, diesem Schaufelrad den Stecker zu ziehen. Ich
      führe ein Lärmprotokoll.“ Demnach stand das Rad im ganzen Sommer nur eine Nacht still, am 16.
      August. „Und ausgerechnet da war Kirchweih, mit Blasmusik! Ich habe das ganze Wochenende die
      Läden nicht geöffnet. Danach war eine Woche lang der Weg gesperrt, und es roch derart, dass
      ich zu meiner Schwester gefahren bin. Seither kommen leider auch die Reiher nicht mehr.“ Und
      gestern? „Ein Knacken, gegen elf. Kein Motor.“
    leads:
      - text: Wegen der Sperrung herumfragen
        card: bauhof
        minutes: 30

  - number: 19
    id: elektrikerin
    title: Sabine Dorn
    assumes: [zaehler]
    when: {from: "08:00"}
    text: >-
      Sie geht durch, was man im Dorf so einsteckt. „Eine Kühlung taktet: an, aus, an, aus, das gibt
      Zacken. Ein Fahrradakku zieht ein Zehntel davon und ist nach vier Stunden satt. Und wenn gar
      nichts dranhängt, hast du null.“ Sie fährt mit dem Finger die Linie entlang. „Aber zehn
      Ampere, dreizehneinhalb Stunden am Stück? Das sind über dreißig Kilowattstunden. Entweder hat
      da einer im August geheizt, oder er hat den Strom mitgenommen.“

  - number: 20
    id: reiher
    title: Kuni wundert sich
    assumes: [damm]
    text: >-
      Kuni hat sich den Stuhl bis an die Kante tragen lassen. „Sechzig Jahr fisch ich ab“, sagt
      sie. „Und jedes Mal sitzen die Reiher schon drei Tag vorher da wie die Verwandtschaft beim
      Notar. Heuer kein einziger. Woher haben die das gewusst?“ Sie zeigt mit der Krücke hinunter.
      „Und seit wann ist mein Weiher grün?“
    leads:
      - text: Einen Fachmann dazu anrufen
        card: berater
        minutes: 30

  - number: 21
    id: police
    title: Der Ordner „Weiher“
    text: >-
      Jahrzehntelang hat Kuni alles lose hineingestopft, jetzt ist es gelocht und sortiert.
      Obenauf liegt der Kontoauszug: Ohne das Karpfengeld kann sie die Pacht im November nicht
      zahlen.


      Dahinter die Police, auszuzahlen an Kunigunde Dotterweich. *Versichert ist der Besatz gegen
      Dammbruch und gegen Diebstahl nach Aufbrechen einer Sperre. Nicht versichert sind Krankheit,
      Hitze und Sauerstoffmangel.* Die Seite ist ganz weich vom vielen Lesen.

solution:
  questions:
    - ask: Was ist aus den Karpfen geworden, und wo sind sie jetzt?
      answer: >-
        Sie sind schon in der Nacht zum 17. August erstickt und liegen hinter dem Damm begraben.
        Seither war der Weiher leer: daher das Kraut, die Wasserflöhe und die ausbleibenden
        Reiher.
      evidence: [grab, {any: [[huette, zaehler], [riedesel, berater]]}]
      hints:
        - Woher wisst ihr eigentlich, dass gestern noch Karpfen im Weiher waren?
        - Fragt euch, wann der Belüfter stillstand. Und seht nach, wohin es den Fuchs zieht.
        - >-
          Folgt der Fährte aus dem Schlamm hinter den Damm. Was dort liegt, liegt da seit der Nacht,
          die auf dem Stromzähler in der Hütte aus der Reihe fällt.
    - ask: Mit welchem Handgriff fing alles an, und wozu sollte er dienen?
      answer: >-
        Jemand steckte den Belüfter aus, um an der einzigen Steckdose ein Elektroauto zu laden.
        Bloßes Ausstecken, ein Kühlanhänger oder ein Lastenrad ergäben eine andere Kurve.
      evidence: [huette, zaehler, elektrikerin]
      hints:
        - Zählt die Steckdosen in der Hütte.
        - Lest den Zähler aus und zeigt die Kurve der Elektromeisterin. Sie ist ab acht da.
        - >-
          Der Belüfter musste einem anderen Stecker Platz machen. Worin kann man dreißig
          Kilowattstunden mitnehmen?
    - ask: Wer hat Kuni um ihre Karpfen gebracht?
      answer: >-
        Reinhold Pfann. Das einzige Elektroauto ist der Kombi mit dem E-Kennzeichen, und die
        Choralbücher darin gehören dem Leiter des Posaunenchors. Nach der Kirchweih ging er zu Fuß
        heim, und das Auto blieb am Strom.
      evidence: [elektrikerin, parkplatz, {any: [reinhold, wirtin]}]
      hints:
        - Wer hätte mit so viel Strom etwas anfangen können?
        - Seht euch an, womit die Leute heute gekommen sind. Geparkt wird vor der Schranke.
        - Ein Wagen hat keinen Auspuff. Wer von den fünf braucht, was hinter seiner Scheibe liegt?
    - ask: Warum wurde die Kette an der Schranke durchtrennt?
      answer: >-
        Um einen Diebstahl vorzutäuschen, damit Kuni Geld bekommt: Die Versicherung zahlt nach einem
        Aufbruch, bei Sauerstoffmangel aber nicht. Durch die Schranke ist niemand gefahren, und die
        Schuppen stammen von einem Zander.
      evidence: [schranke, police]
      hints:
        - Ist durch die offene Schranke überhaupt jemand gefahren?
        - Für wen wäre ein Diebstahl besser als ein Unglück? Kunis Papiere wissen es.
        - Lest in der Police im Ordner „Weiher“ nach, wann die Versicherung zahlt und wann nicht.
  story: >-
    Am Kirchweihsamstag kam Reinhold Pfann mit dem neuen Auto und fast leerem Akku zum Auftritt. Er
    parkte an der Weiherhütte, zog den Stecker des Belüfters und steckte seinen ein. Ein Stündchen
    würde schon nichts ausmachen, und das Stromgeld wollte er der Kuni hinlegen. Dann gab es
    Freibier für die Bläser, und er ging zu Fuß heim.


    Es war die schwülste Nacht des Jahres. Als er am Morgen wiederkam, war das Auto geladen und der
    Weiher weiß von Bäuchen.


    Er wollte es ihr sagen, bei jedem Besuch in der Reha. Stattdessen sperrte er den Weg, karrte
    eine Woche lang vor Tag Karpfen hinter den Damm, verdarb sich dabei den Rücken und schaufelte
    dann jeden Samstag den Futterautomaten leer, damit Basti nichts merkte. Die Wathose fuhr im
    Kofferraum mit, daher die Duftbäume. Auch die Astern sind von ihm.


    Beim Sortieren ihrer Ordner fand er die Police. Geld hätte Kuni von ihm nie genommen, von einer
    Versicherung schon. Also kaufte er einen Zander, schuppte ihn und zwickte am Freitagabend die
    Kette durch, so schonend wie möglich. Die Schadensanzeige warf er ihr ein, bevor irgendwer den
    Schaden gesehen hatte. Der Laster vom Kaiser stand derweil bei der Wirtin, aus privaten Gründen.


    Kuni hört euch zu Ende an. Dann zerreißt sie das Formular und lässt der Polizei ausrichten, es
    habe sich erledigt. „Zwölf Zentner“, sagt sie zum Reinhold. „Die zahlst du mir, zum
    Wirtshauspreis. Und im Frühjahr setzt du neu ein, und füttern tust du auch. Jeden Tag, um
    sieben. Danach gibt’s Frühstück.“


    Er braucht bis zum Parkplatz, um zu begreifen, dass das kein drittes Nein war.

expect:
  shortest: {min: 120, max: 150}
  routes:
    - name: Model-run blind playtest
      steps: [schlamm, huette, zaehler, grab, elektrikerin, reinhold, riedesel, police, wirtin, parkplatz, schranke, basti]

notes: >-
  Verrät die Lösung. 16. August, 19:40 Uhr: Reinhold steckt den Belüfter aus und lädt sein Auto.
  Gegen 4 Uhr ersticken die Karpfen, um 9:10 Uhr steckt er den Belüfter wieder ein. Eine Woche lang
  sperrt er den Weg und vergräbt sie; danach leert er wöchentlich den Futterautomaten. Am Abend vor
  dem Abfischen täuscht er den Aufbruch vor.


  Kaiser steht für den Diebstahl, den es nie gab (entlastet durch kaiser und schranke). Die Wirtin
  und Dr. Riedesel hatten je einen Grund, den Stecker zu ziehen; die Stromkurve schließt beide aus
  (zaehler, elektrikerin). Bastis Urlaub erklärt, warum niemand etwas merkte (basti, futterautomat).
  Die Ereignisse weisen auf den Zustand des Weihers und auf die Police hin.
