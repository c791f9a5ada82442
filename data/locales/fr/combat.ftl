combat_change = { $kind ->
    [attack] l'attaque de { $who }
    [resolve] le dernier choix de { $who } sur une attaque ou une demande
    [correct] la correction de { $who }
    [apply] l'application d'un résultat par { $who }
    [suppression] le test de suppression de { $who }
    [request] la demande de { $who }
    [assist] l'aide de { $who }
    [damage] les dégâts saisis par { $who }
    [heal] les soins de { $who }
    [injury] la blessure critique tirée par { $who }
    [standing_block] la consigne de parade de { $who }
   *[death] le jet de mort fatal de { $who }
}

combat_ask_class_of = Cette attaque dépend de la catégorie de l'arme { $weapon }. Choisissez-la une fois, et je lance.
combat_ask_class = Cette attaque dépend de la catégorie de l'arme. Choisissez-la, et je lance. La prochaine fois, indiquez-la avec `class`.
combat_class_placeholder = Quelle catégorie d'arme ?
combat_class_picked = Catégorie : { $class }.
combat_reason_range = { $range ->
   *[short] portée courte
    [medium] portée moyenne
    [long] portée longue
    [extreme] portée extrême
}
combat_reason_not_aimed = sans viser
combat_reason_aimed = en visant
combat_reason_scope = lunette
combat_reason_rest = lunette avec appui
combat_reason_full_cover = couverture totale
combat_reason_unsupported = sans bipied, trépied ni affût
combat_reason_called = { $location ->
    [Head] coup ciblé à la tête
    [Arms] coup ciblé aux bras
   *[Torso] coup ciblé au torse
    [Legs] coup ciblé aux jambes
}
combat_reason_group = { $others } de plus dans le groupe
combat_spend_damage = +{ $damage } aux dégâts
combat_spend_hits = { $hits ->
    [one] { $hits } touche de plus
   *[other] { $hits } touches de plus
}
combat_spend_placeholder = Dépensez les 6 de munitions
combat_block_explained = C'est un coup en combat rapproché. Parer coûte une action rapide, et s'annonce avant de voir les dés.
combat_cannot_kill = Le jet réussit : l'attaquant ne peut pas s'y résoudre.
combat_blocked = 🛡 Paré
combat_counts_as = Compte pour { $successes } succès
combat_scatters = Le projectile dévie de { $hexes } hex, au plus la moitié de la distance, dans la direction { $direction }.
combat_explodes = 💥 Souffle { $power }.
combat_say_who_is_near = Dites qui est à proximité avec `/blast`.
combat_blast_is_unrolled = Je lancerai quand vous aurez dit qui est à proximité.
combat_hurts_no_one = Personne n'est blessé.

combat_hit_armor = { $die ->
    [0] armure { $rating }
   *[other] armure { $rating } (dé d'usure { $die })
}
combat_hit_cover = { $die ->
    [0] couverture { $rating }
   *[other] couverture { $rating } (dé d'usure { $die })
}
combat_hit_secret_armor = armure
combat_hit_above_cover = au-dessus de la couverture partielle
combat_hit_unrated_cover = { $extent ->
    [full] couverture totale sans niveau
   *[partial] couverture partielle sans niveau
}
combat_hit_weapon = arme { $modifier }
combat_hit_goes_through = **le coup traverse**
combat_hit_damage = { $damage ->
    [one] **{ $damage } dégât**
   *[other] **{ $damage } dégâts**
}
combat_hit_stopped = **arrêté**
combat_critical = { $location ->
    [Head] 🩸 **Blessure critique**, tête { $result }
    [Arms] 🩸 **Blessure critique**, bras { $result }
   *[Torso] 🩸 **Blessure critique**, torse { $result }
    [Legs] 🩸 **Blessure critique**, jambes { $result }
}
combat_critical_dice = { $count ->
    [one] Dé de blessure : { $result }
   *[other] Dés de blessure : { $dice }, le plus haut compte
}
combat_hit_for = 🎯 Touche { $location ->
    [head] à la tête
    [arms] au bras
   *[torso] au torse
    [legs] à la jambe
} : { $damage ->
    [one] **{ $damage } dégât**.
   *[other] **{ $damage } dégâts**.
}
combat_hit_through_armor = { $location ->
    [head] 🎯 Touche à la tête, **à travers l'armure**.
    [arms] 🎯 Touche au bras, **à travers l'armure**.
   *[torso] 🎯 Touche au torse, **à travers l'armure**.
    [legs] 🎯 Touche à la jambe, **à travers l'armure**.
}
combat_hit_for_nothing = { $location ->
    [head] 🎯 Touche à la tête : **aucun dégât**.
    [arms] 🎯 Touche au bras : **aucun dégât**.
   *[torso] 🎯 Touche au torse : **aucun dégât**.
    [legs] 🎯 Touche à la jambe : **aucun dégât**.
}
combat_stopped_all = { $layers ->
   *[armor] L'armure a tout arrêté.
    [cover] La couverture a tout arrêté.
    [both] Armure et couverture ont tout arrêté.
}
combat_stopped_some = { $layers ->
   *[armor] L'armure en a arrêté { $points }.
    [cover] La couverture en a arrêté { $points }.
    [both] Armure et couverture en ont arrêté { $points }.
}
combat_worn = { $layer ->
   *[armor] { $left ->
        [0] L'armure est détruite.
       *[other] L'armure tombe à { $left }.
    }
    [cover] { $left ->
        [0] La couverture ne fait plus que cacher.
       *[other] La couverture tombe à { $left }.
    }
}
combat_above_cover = Le coup passe au-dessus de la couverture.
combat_blast_distance = { $hexes ->
    [0] centre
   *[other] { $hexes } hex
}
combat_blast_out_of_reach = hors d'atteinte
combat_blast_dice = Dés de souffle : { $dice }
combat_blast_not_hit = aucune touche
combat_kills = 💀 Le coup tue, et coûte 1 stress à l'attaquant
combat_will_fall_and_check = Tombe à terre. Un test de suppression suit.
combat_will_check = Un test de suppression suit.
combat_corrected_by = Corrigé par { $name }
combat_applied_by = Appliqué par { $name }
combat_down_by_damage = 🚑 { $name } est hors de combat
combat_down_by_stress = 🚑 { $name } est hors de combat à cause du stress
combat_down_dead = 🚑 { $name } a perdu la vie
combat_check_due = ⏳ { $name } doit réussir un jet de SF, ou subir la suppression
combat_keeps_cool = ✅ { $name } garde son sang-froid
combat_suppressed = 📌 { $name } est **sous suppression** : se jette à terre et perd son prochain tour
combat_suppressed_with_stress = 📌 { $name } est **sous suppression** : se jette à terre, subit 1 stress et perd son prochain tour
combat_suppressed_and_down = 📌 { $name } est **sous suppression** : se jette à terre, subit 1 stress et se retrouve **hors de combat**
combat_allies_check = { $has_button ->
    [true] Les alliés du même hex font aussi le test.
   *[false] Les alliés du même hex font aussi le test, avec `/cuf`.
}
combat_which_allies = { $has_more ->
    [true] Qui est dans le même hex ? Pour les absents de la liste, utilisez `/cuf`.
   *[false] Qui est dans le même hex ?
}
combat_allies_placeholder = Choisissez-les, et je lance
combat_who_is_near = { $has_more ->
    [true] Qui est près du point d'impact ? Pour les absents de la liste, utilisez `/blast`.
   *[false] Qui est près du point d'impact ?
}
combat_blast_has_everyone = Le souffle a été lancé contre tous les combattants.
combat_blast_placeholder = { $hexes ->
    [0] Dans son hex
   *[other] À { $hexes } hex
}
combat_extra_action = ⚠ Plus d'actions qu'il n'en restait à { $name }

combat_tally_undone = annulé
combat_tally_failing = ❌ échec : pousser, ou garder et mourir
combat_tally_dead = 💀 sans vie
combat_tally_pushed = poussé
combat_tally_successes = { $successes } succès
combat_tally_no_roll = pas de jet
combat_other_side = **L'adversaire**
combat_active_wins = ✅ **{ $name } l'emporte** de { $margin }
combat_active_loses_tie = ❌ **{ $name } perd** : l'égalité ne suffit pas
combat_active_loses = ❌ **{ $name } perd**
combat_opposed_title = En opposition avec
combat_death_rolls_title = Jets de mort : Endurance
combat_request_title = Jet : { $dice }
combat_request_with_title = Jet : { $dice } avec { $gear }
combat_request_succeeded = Réussites : { $passed } sur { $rolled }
combat_none_due = Il n'y en a plus à faire.

combat_blast_title = 💥 Souffle { $power }
combat_suppression_title = Test de suppression
combat_not_applied = Pas encore appliqué. /correct le modifie.
combat_closed_by = Clos par { $name }
combat_details_refused = Seul un MJ peut voir les valeurs d'un PNJ.
combat_details_title = Détails
combat_secret_details_title = Pour les MJ
combat_waiting_for = En attente : { $list }.
combat_waiting_block = { $who } doit parer ou non
combat_waiting_decide = { $who } doit pousser ou garder
combat_waiting_roll = { $who } doit lancer
combat_waiting_apply = { $who } doit appliquer un résultat
combat_waiting_check = { $who } doit faire un jet de SF
combat_waiting_blast = { $who } doit dire qui est près de l'explosion
combat_pick_dice = Il n'y a pas de fiche à lire : choisissez les dés.
combat_pick_dice_placeholder = Les scores
combat_done = C'est fait.
combat_undone = Ceci a été annulé.
combat_automatic_on = Je lance désormais vos tests de suppression pour vous ici.
combat_automatic_off = Je vous consulterai avant chaque test de suppression.
combat_assists = { $helper } aide { $helped }, dont le prochain jet ici reçoit +{ $bonus }.

combat_button_keep = Garder
combat_button_block = Parer
combat_button_no_block = Ne pas parer
combat_button_roll_the_block = Lancer la parade
combat_button_roll = Lancer
combat_button_roll_for_them = Lancer pour eux
combat_button_apply = Appliquer
combat_button_apply_next = Appliquer + Suivant
combat_button_apply_cuf = Appliquer + SF
combat_button_ally_cuf = Même hex : SF
combat_button_who_is_near = Qui est proche ?
combat_button_nobody_near = Personne autour
combat_button_roll_cuf = Jet de SF
combat_button_cuf_alone = SF seul
combat_button_next = Suivant
combat_button_details = Détails
combat_button_skip = Passer
combat_button_show_it = Afficher
combat_button_show_number = Afficher { $number }

combat_damage_points = { $points ->
    [one] { $points } dégât
   *[other] { $points } dégâts
}
combat_stress_points = { $points } stress
combat_healed_title = Soigné : { $list }
combat_taken_title = Subi : { $list }
combat_status_title = Le groupe
combat_status_jammed = { $weapon }, **arme enrayée**
combat_status_suppressed = **sous suppression**
combat_status_no_sheets = Personne n'a encore de fiche. `/character new` en crée une.
combat_status_turn = ▶ { $round } : à { $name } de jouer
combat_status_choosing = ⏳ { $name } doit garder une carte
combat_status_uncharged = ⏳ { $number }. Pas encore visible des autres sur la fiche de { $name }, après { $roll }.
combat_status_show_elsewhere = Tapez `/status` dans { $channel } pour l'afficher.

combat_refusal_gone = Cela a été annulé, ou je ne l'ai plus. `/status` liste ce qui reste en cours.
combat_refusal_outdated = Cette étape est déjà faite. `/status` montre ce qui reste en attente.
combat_refusal_needs_dice = Il n'y a pas de fiche où lire les dés. Tapez les scores, comme dans `/cuf dice:B C`, ou `theirs:C D` dans `/opposed`.
combat_refusal_no_weapon = Aucune arme en main. Utilisez `/gear ready` ou `/attack weapon:unarmed`, ou tapez `damage:2`.
combat_refusal_needs_damage = Il faut à une attaque des dés et des dégâts de base. Sans fiche, tapez `/attack dice:B C damage:2 crit:3`. Sur une fiche, `/gear weapon` fixe les dégâts. Au tour d'un PNJ que vous jouez, c'est lui qui attaque, sauf si `as` nomme quelqu'un d'autre.
combat_refusal_needs_cover_rating = Il faut le niveau d'armure de la couverture, comme dans `cover:partial cover_rating:2`. Mettez 0 si elle ne fait que cacher.
combat_refusal_needs_target = Dites qui : `target:Kim`, ou `against:Kim` dans `/opposed`, ou `center:Kim, Guard` dans `/blast`.
combat_refusal_needs_victim = Dites qui vous attaquez, comme dans `/attack target:Guard`. Tout nom convient. Rien n'a été dépensé.
combat_refusal_question_is_over = Cette attaque est faite, ou le tour est passé. Retapez `/attack`.
combat_refusal_needs_power = Donnez la puissance du souffle, comme dans `/blast power:C center:Guard`.
combat_refusal_not_a_group = Seul un groupe présent au combat peut attaquer d'un bloc, comme dans `/attack as:Soldiers`.
combat_refusal_must_be_public = Cela se joue en public. Pour un jet secret, utilisez `/roll B C secret`.
combat_refusal_scope_with_ammo_dice = Un tir à la lunette se fait sans dés de munitions. Omettez `ammo`, ou utilisez `aim:aimed`.
combat_refusal_heavy_unaimed = Avec une arme lourde, il faut viser. Utilisez `aim:aimed`.
combat_refusal_needs_tripod = Une mitrailleuse lourde ne tire que sur trépied ou sur affût. Ajoutez `situation:tripod`, ou marquez son tireur `tripod` avec `/init mark`.
combat_refusal_one_handed = Une main suffit pour un pistolet, un pistolet-mitrailleur ou une carabine, et à portée courte pour un fusil d'assaut. Pour passer outre, utilisez `modifier:-3`.
combat_refusal_nothing_to_correct = Ce salon n'a aucun résultat de ce genre encore corrigeable. `/undo` annule un résultat déjà appliqué.
combat_refusal_awaiting_opponent = L'adversaire n'a pas encore lancé. Vous déciderez de pousser après avoir vu son jet.
combat_refusal_asks_hidden = Une demande est publique, et trahirait un PNJ caché. Omettez-le, et lancez pour lui en secret avec `/roll recon as:Sniper`.
combat_refusal_nobody_asked = Cela ne désigne personne. `/character list` affiche le groupe.
combat_refusal_already_answered = Vous n'avez plus rien à lancer ici. Un MJ lance pour les autres avec **Lancer pour eux**.
combat_refusal_helping_self = On ne s'aide pas soi-même. Nommez qui vous aidez, comme dans `/assist target:Kim`.
combat_refusal_empty_correction = Dites quoi changer, comme dans `/correct cover:partial cover_rating:2` ou `/correct damage:1`.
combat_refusal_needs_healing_or_aid = Donnez soit des points, comme dans `/heal damage:1 target:party`, soit un patient : `/heal target:Kim aid:true`.
combat_refusal_needs_damage_amount = Dites combien, comme dans `/damage damage:2 target:Kim` ou `/damage stress:1 target:party`.
combat_unnamed = ce personnage
combat_refusal_not_yours = Il faut jouer { $name } ou être MJ pour faire cela.
combat_refusal_target_is_gear = { $name } est un objet, et je ne calcule les touches que sur les personnes et les véhicules. `/vehicle add name:UAZ-469` crée un véhicule. Pour un autre objet, lancez `/roll heavy weapons`, et baissez sa fiabilité avec `/gear item`.
combat_refusal_needs_sheet = Il n'y a pas de fiche où le noter pour { $name }. `/character new` ou `/npc add` en crée une.
combat_refusal_not_down = Le coup de grâce exige une cible hors de combat, et { $name } ne l'est pas. `/attack` sans `kill` est une attaque ordinaire.
combat_refusal_patient_is_dead = L'Aide médicale arrive trop tard : { $name } a perdu la vie.
combat_refusal_patient_is_stressed = C'est le stress qui met { $name } hors de combat, et l'Aide médicale n'y peut rien. Il faut rallier avec Commandement : `/heal target:Kim rally:true`.
combat_refusal_not_stressed = On rallie quelqu'un que le stress a mis hors de combat, et { $name } ne l'est pas. `/heal stress:1` retire un point.
combat_refusal_no_ally_to_check = Vous ne jouez personne qui ait encore un test à faire ici.
combat_refusal_not_in_fight = Ce combat ne compte pas { $name }. Appuyez sur **Rejoindre** au tableau, ou nommez un combattant avec `as`.
combat_refusal_no_attack_to_repeat = Il n'y a pas d'attaque à répéter. Appuyez sur **Attaquer** au tableau, ou utilisez `/attack target:Guard`.
combat_refusal_rating_without_cover = `rating` ne sert qu'à la couverture, comme dans `/act action:partial cover rating:2`. Omettez cette option.
combat_refusal_action_needs_rating = Il faut le niveau d'armure de la couverture, comme dans `/act action:partial cover rating:2`. Mettez 0 si elle ne fait que cacher.
combat_refusal_lacks_gear = Ni { $name } ni la réserve n'ont cet objet : { $gear }. `/gear list as:stash` montre ce qu'a le groupe.
combat_refusal_irrelevant = `{ $circumstance }` ne modifie pas ce genre d'attaque. Pour en tenir compte, utilisez `modifier:-1`.
combat_refusal_circumstance = Je ne vois pas ce que désigne { $typed }. Essayez { $options }, comme dans `situation:moving, dim`.
combat_either_option = { $first } ou { $second }
combat_refusal_twice = Cela compterait { $name } deux fois. Ne nommez chacun qu'une fois.
combat_refusal_too_many_death_rolls = Une telle durée demanderait plus de { $limit } jets de mort. Traitez d'abord les blessures létales avec `/heal aid:true`, ou faites passer moins de temps, comme dans `/time shifts:1`.
combat_refusal_too_many_targets = La limite est de { $limit } à la fois. Procédez en plusieurs étapes.
combat_refusal_which_target = Précisez le résultat de qui avec `of:`. Au choix : { $names }.
combat_refusal_no_such_hit = { $hits ->
    [one] Ce résultat compte { $hits } touche pour l'instant. Un jet a ses touches une fois poussé ou gardé.
   *[other] Ce résultat compte { $hits } touches pour l'instant. Un jet a ses touches une fois poussé ou gardé.
}
combat_refusal_enough_help = { $limit ->
    [3] Trois personnes l'aident déjà, c'est le maximum.
   *[other] { $limit } personnes l'aident déjà, c'est le maximum.
}

command_crit = Tirer une blessure critique hors d'une attaque
    .target = Sur quelle fiche l'inscrire ; simplement affichée par défaut
    .location = Tirée au hasard par défaut
    .dice = Nombre de d10 à lancer ; le plus haut compte
combat_injury_is_on_sheet = Elle est sur la fiche de { $name }. `/undo` la retire.
combat_injury_is_on_no_sheet = Elle n'est sur aucune fiche, faute de `target`.
