# Une petite ville. Son plan et son annuaire s’impriment une fois et servent à toutes ses missions.
kind: chicago-city
format: 1
title: Petit Chicago
language: fr

districts:                  # une adresse est une lettre et un numéro, de 1 à `houses`
  - {letter: C, name: Centre-ville, houses: 12}
  - {letter: N, name: Quartier nord, houses: 16}
  - {letter: S, name: Quartier sud, houses: 16}

# Les rues que vous ne nommez pas reçoivent un nom inventé. `casewright address` donne la rue d’une maison.
streets:
  - {name: Rue du Pélican, at: C3}    # la rue sur laquelle donne C3

# La plupart des entrées ne jouent aucun rôle dans une mission : c’est la botte de foin.
# Un long annuaire peut être un tableur : `directory: directory.xlsx`.
directory:
  - name: Winnie Okada
    address: N4
    sort_as: Okada, Winnie  # la forme du nom dans l’annuaire
    aliases: [Winnie]       # autres noms utilisables dans les [[liens]]
  - {name: Felix Brandt, address: S9, sort_as: "Brandt, Felix"}
  - {name: Cora Dunleavy, address: N11, sort_as: "Dunleavy, Cora"}
  - {name: Amos Whitlock, address: S2, sort_as: "Whitlock, Amos"}
  # Une entrée avec une catégorie est un établissement.
  - {name: Hôtel du Pélican, address: C3, category: Hôtels}
  - {name: La Bouilloire percée, address: S14, category: Cafés}
  - {name: Théâtre Majestic, address: C10, category: Théâtres}

# Stagiaires et Reporters peuvent toujours consulter un expert : chaque mission a donc un article pour chacun.
experts:
  - name: Edith Marlowe
    address: C7
    sort_as: Marlowe, Edith
    about: Tient le central téléphonique, et n’écoute jamais les conversations.
