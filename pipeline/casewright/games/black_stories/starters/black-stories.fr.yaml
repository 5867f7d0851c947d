# La plus petite boîte jouable : une affaire, six suspects et 30 cartes. Changez tout ce que vous voulez.
kind: black-stories
format: 1
title: Mort aux jardins ouvriers
language: fr
# author: Votre nom
# draft: true               # pendant l’écriture : cartes et suspects manquants ne sont que des avertissements
ignore: [box-size]          # une boîte complète a 4 affaires, 12 suspects et 60 cartes

cases:
  - symbol: skull           # les autres affaires prennent explosion, spiral et heart
    title: La dernière récolte
    text: |
      Le président des jardins ouvriers mesurait chaque haie et verbalisait chaque pissenlit.

      Ce matin, il gît sous sa propre citrouille primée. Elle n’est pas venue là toute seule.

# La lettre d’un suspect indique quelle ligne des cartes lit son joueur. Répartissez les lettres également.
suspects:
  - {name: Rose Terreau, age: 68, letter: a, nickname: Le Sécateur}
  - {name: Basile Plantoir, age: 45, letter: b}
  - {name: Flore Okafor, age: 29, letter: c}
  - {name: Olivier Novak, age: 53, letter: d, nickname: La Limace}
  - {name: Violette Singh, age: 37, letter: a}
  - {name: Hyacinthe Binette, age: 81, letter: b}

# Chaque affaire demande exactement 30 cartes à son symbole. Une carte peut en avoir plusieurs : [skull, heart].
# Les lignes a à d évoquent toutes la preuve, imprimée sur la face rouge.
cards:
  - number: 1
    symbols: [skull]
    a: élève des abeilles
    b: a les manches collantes
    c: a deux piqûres
    d: sucre tout
    evidence: Du miel sur le portail.

  # Les mêmes clés tiennent sur une ligne. Une longue liste peut aussi être un tableur : `cards: cards.xlsx`.
  - {number: 2, symbols: [skull], a: fait du pain la nuit, b: a les sourcils blancs, c: pétrit pour se détendre, d: a porté un gros sac, evidence: De la farine dans l’allée.}
  - {number: 3, symbols: [skull], a: a neuf chats, b: a les mains griffées, c: achète des têtes de poisson, d: ronronne de plaisir, evidence: Un poil de chat sur la bêche.}
  - {number: 4, symbols: [skull], a: tricote des chaussettes, b: compte les mailles, c: s’effiloche, d: possède un mouton, evidence: Un brin de laine dans la haie.}
  - {number: 5, symbols: [skull], a: ne dort jamais, b: a les mains qui tremblent, c: moud des grains, d: ne quitte pas son thermos, evidence: Du marc de café dans la mare.}
  - {number: 6, symbols: [skull], a: ramone les cheminées, b: a le cou noir, c: a nettoyé le poêle, d: tousse des nuages sombres, evidence: De la suie sur le cadran solaire.}
  - {number: 7, symbols: [skull], a: enseigne le calcul, b: possède un tableau noir, c: joue à la marelle, d: a les manches poudreuses, evidence: De la craie sur la cabane.}
  - {number: 8, symbols: [skull], a: craint les vampires, b: a une haleine féroce, c: adore l’aïoli, d: fait le vide dans le bus, evidence: Une odeur d’ail.}
  - {number: 9, symbols: [skull], a: a mal au genou, b: a perdu une béquille, c: a marché sur un râteau, d: porte une seule pantoufle, evidence: Les traces d’un pas qui boite.}
  - {number: 10, symbols: [skull], a: joue du tuba, b: adore les fanfares, c: fredonne très grave, d: astique les cuivres, evidence: Les voisins ont entendu des flonflons.}
  - {number: 11, symbols: [skull], a: élève des poules, b: se lève avec le coq, c: a crevé un oreiller, d: ramasse des œufs, evidence: Une plume dans la théière.}
  - {number: 12, symbols: [skull], a: pédale partout, b: porte des pinces à pantalon, c: agite une sonnette, d: a posé une rustine, evidence: Une fine trace de pneu.}
  - {number: 13, symbols: [skull], a: repeint des clôtures, b: a une oreille bleue, c: sent la térébenthine, d: a abîmé un pinceau, evidence: De la peinture fraîche sur le banc.}
  - {number: 14, symbols: [skull], a: va à la pêche, b: déterre des vers, c: exagère les tailles, d: possède des cuissardes, evidence: Un hameçon dans le chapeau du mort.}
  - {number: 15, symbols: [skull], a: fume la pipe, b: quémande des allumettes, c: fait des ronds de fumée, d: a le col roussi, evidence: Du tabac dans les haricots.}
  - {number: 16, symbols: [skull], a: revient de la mer, b: bâtit des châteaux, c: ramasse des coquillages, d: a les chaussettes qui grattent, evidence: Du sable sur le paillasson.}
  - {number: 17, symbols: [skull], a: est myope, b: plisse les yeux, c: salue les réverbères, d: sort de chez l’opticien, evidence: Un verre de lunettes dans la laitue.}
  - {number: 18, symbols: [skull], a: fait des mots croisés, b: pense en cases, c: demande des synonymes, d: mâchonne un crayon, evidence: Une grille à moitié remplie.}
  - {number: 19, symbols: [skull], a: a le rhume des foins, b: éternue par trois, c: a le nez rouge, d: évite les prés, evidence: Un mouchoir humide.}
  - {number: 20, symbols: [skull], a: danse le tango, b: mord les roses, c: fait de grands pas, d: bat la mesure, evidence: "Des pas à deux, en rythme."}
  - {number: 21, symbols: [skull], a: fabrique des bougies, b: redoute les pannes, c: cachette ses lettres, d: a le pouce brûlé, evidence: De la cire sur le seuil.}
  - {number: 22, symbols: [skull], a: nourrit les écureuils, b: a une dent cassée, c: possède un casse-noix, d: fait des réserves pour l’hiver, evidence: Des coques de noix près du corps.}
  - {number: 23, symbols: [skull], a: a été marin, b: fait de beaux nœuds, c: crie ohé, d: dort dans un hamac, evidence: Un nœud de chaise au tuyau.}
  - {number: 24, symbols: [skull], a: triche au poker, b: a de larges manches, c: fait des réussites, d: coupe et recoupe, evidence: Un as sous un pot de fleurs.}
  - {number: 25, symbols: [skull], a: promène un caniche, b: porte une laisse, c: a les souliers mâchés, d: crie « Au pied ! », evidence: Des traces de pattes dans les semis.}
  - {number: 26, symbols: [skull], a: adore le carnaval, b: possède un faux nez, c: scintille un peu, d: a donné une fête, evidence: Des confettis dans le compost.}
  - {number: 27, symbols: [skull], a: mesure deux mètres, b: se baisse aux portes, c: se passe d’échelle, d: voit par-dessus les haies, evidence: Une bosse en haut de la tonnelle.}
  - {number: 28, symbols: [skull], a: se méfie de la météo, b: déteste l’eau, c: attend toujours la pluie, d: goutte dans les entrées, evidence: Un parapluie oublié.}
  - {number: 29, symbols: [skull], a: fait des confitures, b: entasse les bocaux, c: a les doigts violets, d: chipe des prunes, evidence: Un couvercle rouge et collant.}
  - {number: 30, symbols: [skull], a: a perdu un bouton, b: tient son manteau fermé, c: ne sait pas coudre, d: a des épingles à nourrice, evidence: Un bouton dans le poing du mort.}
