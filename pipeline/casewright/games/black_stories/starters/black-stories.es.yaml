# La caja más pequeña que se puede jugar: un caso, seis sospechosos y 30 cartas. Cambia lo que quieras.
kind: black-stories
format: 1
title: Muerte en los huertos
language: es
# author: Tu nombre
# draft: true               # mientras escribes: las cartas y sospechosos que falten son solo avisos
ignore: [box-size]          # una caja completa tiene 4 casos, 12 sospechosos y 60 cartas

cases:
  - symbol: skull           # los demás casos llevan explosion, spiral y heart
    title: La última cosecha
    text: |
      El presidente de los huertos medía cada seto y multaba cada diente de león.

      Esta mañana yace bajo su propia calabaza premiada. No llegó ahí sola.

# La letra de un sospechoso dice qué línea de cada carta lee su jugador. Reparte las letras por igual.
suspects:
  - {name: Rosa Mantillo, age: 68, letter: a, nickname: La Tijeras}
  - {name: Basilio Azada, age: 45, letter: b}
  - {name: Flora Okafor, age: 29, letter: c}
  - {name: Narciso Novak, age: 53, letter: d, nickname: El Babosa}
  - {name: Violeta Singh, age: 37, letter: a}
  - {name: Jacinto Rastrillo, age: 81, letter: b}

# Cada caso necesita exactamente 30 cartas con su símbolo. Una carta puede tener varios: [skull, heart].
# Las líneas de la a a la d aluden a la prueba, que se imprime en la cara roja.
cards:
  - number: 1
    symbols: [skull]
    a: cría abejas
    b: tiene los puños pegajosos
    c: tiene dos picaduras
    d: lo endulza todo
    evidence: Miel en la verja.

  # Las mismas claves caben en una línea. Una lista larga también puede ser una hoja de cálculo: `cards: cards.xlsx`.
  - {number: 2, symbols: [skull], a: hornea de noche, b: tiene las cejas blancas, c: amasa para relajarse, d: cargó un saco pesado, evidence: Harina en el sendero.}
  - {number: 3, symbols: [skull], a: tiene nueve gatos, b: tiene arañazos, c: compra cabezas de pescado, d: ronronea de gusto, evidence: Un pelo de gato en la pala.}
  - {number: 4, symbols: [skull], a: teje calcetines, b: cuenta puntos, c: se deshilacha, d: tiene una oveja, evidence: Una hebra de lana en el seto.}
  - {number: 5, symbols: [skull], a: nunca duerme, b: tiene el pulso temblón, c: muele granos, d: lleva un termo, evidence: Posos de café en el estanque.}
  - {number: 6, symbols: [skull], a: limpia chimeneas, b: tiene el cuello negro, c: limpió la estufa, d: tose nubes oscuras, evidence: Hollín en el reloj de sol.}
  - {number: 7, symbols: [skull], a: enseña a sumar, b: tiene una pizarra, c: juega a la rayuela, d: lleva polvo en las mangas, evidence: Tiza en la puerta del cobertizo.}
  - {number: 8, symbols: [skull], a: teme a los vampiros, b: tiene un aliento feroz, c: adora el alioli, d: vacía cualquier autobús, evidence: Olor a ajo.}
  - {number: 9, symbols: [skull], a: tiene mal una rodilla, b: perdió una muleta, c: pisó un rastrillo, d: lleva una sola zapatilla, evidence: Las huellas revelan una cojera.}
  - {number: 10, symbols: [skull], a: toca la tuba, b: adora las marchas, c: tararea muy grave, d: pule metales, evidence: Los vecinos oyeron una charanga.}
  - {number: 11, symbols: [skull], a: cría gallinas, b: madruga con el gallo, c: reventó una almohada, d: recoge huevos, evidence: Una pluma en la tetera.}
  - {number: 12, symbols: [skull], a: pedalea a todas partes, b: usa pinzas en el pantalón, c: toca un timbrecito, d: arregló un pinchazo, evidence: Una fina huella de rueda.}
  - {number: 13, symbols: [skull], a: pinta vallas, b: tiene una oreja azul, c: huele a aguarrás, d: estropeó una brocha, evidence: Pintura fresca en el banco.}
  - {number: 14, symbols: [skull], a: sale de pesca, b: busca lombrices, c: exagera los tamaños, d: tiene botas de vadear, evidence: Un anzuelo en el sombrero del muerto.}
  - {number: 15, symbols: [skull], a: fuma en pipa, b: pide cerillas, c: hace aros de humo, d: tiene el cuello chamuscado, evidence: Tabaco entre las judías.}
  - {number: 16, symbols: [skull], a: estuvo en la playa, b: construye castillos, c: colecciona conchas, d: tiene calcetines que raspan, evidence: Arena en el felpudo.}
  - {number: 17, symbols: [skull], a: es miope, b: entorna los ojos, c: saluda a las farolas, d: fue a la óptica, evidence: Una lente entre las lechugas.}
  - {number: 18, symbols: [skull], a: hace crucigramas, b: piensa en casillas, c: pide sinónimos, d: muerde un lápiz, evidence: Un pasatiempo a medias.}
  - {number: 19, symbols: [skull], a: tiene alergia al polen, b: estornuda de tres en tres, c: tiene la nariz roja, d: evita los prados, evidence: Un pañuelo húmedo.}
  - {number: 20, symbols: [skull], a: baila el tango, b: muerde rosas, c: da pasos largos, d: marca el compás, evidence: "Pisadas de dos, con ritmo."}
  - {number: 21, symbols: [skull], a: fabrica velas, b: teme los apagones, c: lacra sus cartas, d: se quemó el pulgar, evidence: Gotas de cera en el escalón.}
  - {number: 22, symbols: [skull], a: alimenta ardillas, b: se partió un diente, c: tiene un cascanueces, d: hace acopio para el invierno, evidence: Cáscaras de nuez junto al cuerpo.}
  - {number: 23, symbols: [skull], a: sirvió en un barco, b: hace nudos vistosos, c: grita «¡Tierra!», d: duerme en hamaca, evidence: Un as de guía en la manguera.}
  - {number: 24, symbols: [skull], a: hace trampas al póquer, b: lleva mangas anchas, c: hace solitarios, d: baraja sin parar, evidence: Un naipe bajo una maceta.}
  - {number: 25, symbols: [skull], a: pasea un caniche, b: lleva una correa, c: tiene zapatos mordidos, d: grita «¡Quieto!», evidence: Huellas de patas en el semillero.}
  - {number: 26, symbols: [skull], a: adora el carnaval, b: tiene una nariz postiza, c: brilla un poco, d: dio una fiesta, evidence: Confeti en el compost.}
  - {number: 27, symbols: [skull], a: mide dos metros, b: se agacha en las puertas, c: no necesita escalera, d: ve por encima de los setos, evidence: Una abolladura en lo alto del arco.}
  - {number: 28, symbols: [skull], a: desconfía del pronóstico, b: odia mojarse, c: siempre espera lluvia, d: gotea en los pasillos, evidence: Un paraguas olvidado.}
  - {number: 29, symbols: [skull], a: hace mermelada, b: acumula tarros, c: tiene los dedos morados, d: roba ciruelas, evidence: Una tapa roja y pegajosa.}
  - {number: 30, symbols: [skull], a: perdió un botón, b: se sujeta el abrigo, c: no sabe coser, d: lleva imperdibles, evidence: Un botón en el puño del muerto.}
