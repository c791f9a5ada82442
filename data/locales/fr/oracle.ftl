command_oracle = Poser une question fermée, et laisser les dés répondre par oui ou non
    .question = Par exemple : Le pont est-il gardé ?
    .odds = La probabilité d'un oui ; even (une chance sur deux) par défaut
    .secret = Pour un MJ : seuls les MJ connaissent la réponse

command_draw = Piocher des cartes à jouer dans le paquet de la campagne
    .count = Combien, jusqu'à 10 ; une par défaut
    .shuffle = Remettre d'abord toutes les cartes. Sans count, aucune n'est piochée
    .secret = Pour un MJ : cartes visibles de vous seul

help_solo_title = Jouer en solo
help_solo =
    En MP avec moi, **Rejoindre** engage tous vos personnages, et les résultats s'appliquent tout seuls.

    `/oracle question:Is it guarded? odds:likely`
    `/table name:Meeting`, ou Who, Want, Place, Find, Rumour, Complication
    `/npc random` crée un inconnu armé
    `/draw count:2` pioche des cartes à jouer
    `/crit location:legs` tire une blessure
    `/journal add` ajoute une note, et `/journal show` réunit vos notes, réponses et combats

    L'oracle et les tables sont de notre cru. Un pack peut les remplacer.

oracle_question = ❓ { $question }{ $odds ->
    [very_unlikely] {" "}(très improbable)
    [unlikely] {" "}(improbable)
    [likely] {" "}(probable)
    [very_likely] {" "}(très probable)
   *[even] {""}
    }
oracle_answer = { $is_yes ->
        [true] { $strength ->
            [and] ✅ **Oui, et** cela va plus loin que votre question.
            [but] ✅ **Oui, mais** en partie seulement, ou il y a un hic.
           *[plain] ✅ **Oui.**
        }
       *[false] { $strength ->
            [and] ❌ **Non, et** on en est plus loin que vous ne le pensiez.
            [but] ❌ **Non, mais** tout n'est pas faux.
           *[plain] ❌ **Non.**
        }
    }
oracle_twist = ⚡ **Rebondissement.** { $twist }
oracle_own_twist = ⚡ **Rebondissement.** Il arrive quelque chose que votre question ne prévoyait pas.
oracle_working = d10 → { $face }, et il faut { $needed } pour un oui. Cet oracle est de notre cru.
oracle_ignores_odds = La probabilité n'a pas servi, car aucun pack n'a de table nommée Oracle { $odds }.
oracle_question_length = Une question compte de 1 à { $limit } caractères, comme dans `/oracle question:Is the bridge guarded?`

deck_shuffled = Le paquet est mélangé.
deck_ran_out = Le paquet était épuisé, et a été mélangé.
deck_left = { $left ->
        [0] C'était la dernière carte. La prochaine pioche mélangera le paquet.
        [one] Il reste { $left } carte.
       *[other] Il reste { $left } cartes.
    }
deck_too_many = On pioche jusqu'à { $limit } cartes à la fois, comme dans `/draw count:{ $limit }`. Aucune n'a été piochée.
deck_change = { $kind ->
        [shuffle] le mélange du paquet par { $who }
       *[draw] la pioche de { $who }
    }
