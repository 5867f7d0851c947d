# Une petite affaire complète. Changez tout ce que vous voulez. Les lignes qui commencent par # ne sont que des remarques.
kind: crime-story
format: 1
title: Qui a arrêté l’horloge ?
language: fr
# author: Votre nom
# draft: true               # pendant l’écriture : une affaire encore insoluble n’est qu’un avertissement

timeline:
  start: "09:00"
  end: "10:30"
  step: 15                  # minutes d’une case à la suivante
  events:                   # cartes qui arrivent toutes seules quand le pion y parvient
    - {at: "10:00", card: morning}

suspects:
  - name: Mauricette Lamie
    about: La boulangère. Se plaint depuis des années que l’horloge retarde.
  - name: Horace Carillon
    about: Le sonneur, au chômage depuis que l’horloge sonne toute seule.
  - name: Irène Prunier
    about: La maire. Habite en face de la tour et a l’air fatiguée ces temps-ci.

cards:
  # Les joueurs commencent par la première carte. Un `id` est votre nom pour une carte ; ils ne voient qu’un numéro,
  # choisi par Casewright. Dans un texte, [[keys]] imprime le numéro de cette carte.
  - id: square
    title: La place du marché
    text: |
      L’horloge de la ville s’est arrêtée à minuit, et *tout le monde* s’est levé en retard.

      Le gardien veut un nom pour dix heures et demie.
    arrows: [keys]          # prises aussitôt, gratuitement
    leads:                  # les choix : chacun prend du temps et donne une carte
      - text: Monter dans la tour
        card: clockwork
        minutes: 15
      - text: Passer à la boulangerie
        card: bakery
        minutes: 15

  - id: keys
    title: Trois clés
    text: La porte de la tour n’a pas été forcée. Seuls les trois suspects ont une clé.

  - id: clockwork
    title: Dans le mécanisme
    text: Une **aiguille à tricoter** bloque les rouages. Un brin de laine verte y pend.
    leads:
      - text: Se renseigner à la mercerie
        card: wool-shop
        minutes: 30
        from: "09:30"       # pas avant cette heure ; `until` fixe la dernière

  - id: bakery
    title: La boulangerie
    text: Mauricette a pétri toute la nuit. À minuit, quelqu’un a traversé la place en pantoufles.
    leads:
      - text: Montrer l’aiguille à Horace
        card: bell-ringer
        minutes: 30
        requires: [clockwork]   # seulement pour qui a cette carte

  - id: wool-shop
    title: La mercerie
    text: « De la verte ? Je n’en ai vendu qu’une pelote. C’était pour un tout petit gilet. »

  - id: bell-ringer
    title: Le sonneur
    text: Horace ne sait pas tricoter. Mais il entend un bébé hurler chaque fois que l’horloge sonne.
    assumes: [clockwork]    # le texte suppose l’aiguille ; Casewright prouve que les joueurs l’ont vue

  - id: morning
    title: Bonjour !
    text: La maire passe, enfin reposée. Son bébé dort dans un gilet vert.

solution:
  # `evidence` cite les cartes nécessaires. Casewright prouve qu’on peut les obtenir à temps.
  questions:
    - ask: Qui a arrêté l’horloge ?
      answer: Irène Prunier, la maire.
      evidence: [wool-shop, morning]   # toutes celles-ci
      hints:                # pour les joueurs bloqués, de la plus discrète à la plus claire
        - À qui est la laine prise dans les rouages ?
        - Qui a besoin d’un tout petit gilet vert ?
    - ask: Pourquoi ?
      answer: Le carillon réveillait sans cesse son bébé.
      evidence: {any: [bell-ringer, morning]}   # une seule suffit
  story: Après neuf nuits blanches, la maire a posé son tricot et gardé l’aiguille.
