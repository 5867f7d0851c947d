# Une petite mission complète. Changez tout ce que vous voulez. Les lignes qui commencent par # ne sont que des remarques.
kind: chicago-mission
format: 1
number: 1
title: Le Sénateur s’est envolé
language: fr
# author: Votre nom
# draft: true               # pendant l’écriture : une mission encore insoluble n’est qu’un avertissement
city: {{ setting }}
time_crunch: {day: mardi, division: 2}    # quatre visites par jour : ceci en permet cinq

# Un [[lien]] renvoie à un nom de l’annuaire, une adresse, un indice (clue) ou un journal (newspaper).
# [[Nom|autres mots]] imprime les autres mots. [[?Nom]] ne fait que mentionner, et n’ouvre rien.
intro: |
  Le Sénateur a disparu ! C’est un pigeon voyageur, et le seul sénateur honnête de la ville.

  Le rédacteur en chef vous tend un mot taché de larmes, signé {{ owner.link }}. Prenez le [[newspaper 1]].

false_leads: [Colonel Miette]    # cité dans l’histoire, et absent de l’annuaire à dessein

articles:
  - address: {{ owner.address }}
    who: {{ owner.name }}     # Casewright le vérifie dans l’annuaire
    text: |
      Le pigeonnier est vide. « Un certain [[Colonel Miette|colonel Miette]] est venu l’admirer. Il a demandé si l’oiseau craignait *le noir*, et a cité {{ witness.link }} comme référence. »

  - address: {{ witness.address }}
    who: {{ witness.name }}
    assumes: [{{ owner.address }}]           # le texte suppose cette visite ; Casewright prouve qu’elle a eu lieu avant
    negative: 1             # les joueurs prennent ici un jeton Malus
    text: |
      « Je ne connais aucun colonel, et vous piétinez mes bégonias. » Un bout de papier traîne dans le massif. Prenez l’[[clue scrap]].

  - address: {{ hideout.address }}
    map_only: true          # les joueurs la trouvent sur le plan
    deduced_from: [clue scrap, newspaper 1]     # aucun lien ne mène ici : il faut le déduire
    text: |
      Un magicien ouvre la porte et nie tout. Son haut-de-forme roucoule.
{% for address in experts %}

{% if loop.first %}
  # Chaque expert de la ville a besoin d’un article.
{% endif %}
  - address: {{ address }}
    text: « Un pigeon ? Cherchez qui achète des graines, et lisez la page des spectacles. »
{% endfor %}

clues:
  - id: scrap
    title: Un reçu déchiré
    text: « Un sac de graines de premier choix. À livrer au numéro {{ hideout.number }}, quartier… » Le reste est arraché.

newspapers:
  - number: 1
    title: La Chouette du soir
    text: |
      **La colombe du magicien prend sa retraite**

      Le Grand Fandango promet un nouvel oiseau pour samedi. Il répète chez lui ({{ hideout.district }}) et ne reçoit personne.

# `evidence` cite ce qu’il faut avoir lu. Casewright prouve qu’on peut y arriver à temps.
questions:
  - ask: Qui a enlevé le Sénateur, et pourquoi ?
    answer: Le Grand Fandango, qui cherchait un nouvel oiseau pour son chapeau.
    points: 10
    evidence: [{{ hideout.address }}]
    hints:                  # pour les joueurs bloqués, de la plus discrète à la plus claire
      - Qui a besoin d’un nouvel oiseau, et où vont les graines ?

ratings:
  - {from: 0, text: On vous mute à la rubrique météo.}
  - {from: 10, text: La une ! Le Sénateur se refuse à tout commentaire.}
