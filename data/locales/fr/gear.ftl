gear_change_name =
    { $kind ->
       *[gear] le changement d'équipement de { $who }
        [reload] le rechargement de { $who }
        [give] le transfert d'équipement par { $who }
        [loot] la prise de butin de { $who }
    }

gear_rounds = **{ $loaded }/{ $capacity }**, rechange { $spares }
gear_rounds_no_spare = **{ $loaded }/{ $capacity }**, sans rechange
gear_jammed = **arme enrayée**
gear_no_class = sans catégorie
gear_rof = CdT { $rof }
gear_damage = dégâts { $damage }
gear_no_damage = dégâts non précisés
gear_crit = crit { $crit }
gear_blast = souffle { $power }
gear_armor_modifier = armure { $modifier }
gear_range = portée { $hexes }
gear_starter = *de départ*
gear_starter_footer = Les valeurs de départ sont les nôtres, pas celles du livre. Un MJ les modifie avec /pack edit.
gear_bonus = bonus { $bonus }
gear_armor = armure { $rating } ({ $locations })
gear_location_head = tête
gear_location_arms = bras
gear_location_torso = torse
gear_location_legs = jambes
gear_broken = **hors d'usage**
gear_reliability = fiabilité { $now }/{ $best }
gear_weight = poids { $weight }
gear_helps_with = avec : { $classes }
gear_helps_unarmed = à mains nues
gear_helps_sometimes = parfois
gear_packed = dans le sac

gear_carried = Sur soi { $weight }/{ $limit }
gear_backpack = Sac à dos { $weight }/{ $limit }
gear_overloaded = { $load } ⚠ **surcharge**
gear_stash = **La réserve**
gear_list_title = Équipement de { $name }
gear_list_stash_title = La réserve du groupe
gear_list_empty = Rien pour l'instant. `/gear add` accepte toute une liste.
gear_class_placeholder = { $weapon } : quelle catégorie d'arme ?

gear_changed =
    { $in_hand ->
        [true] { $holder } a en main : { $item }
       *[false] { $holder } a : { $item }
    }
gear_new_item = C'est un nouvel objet. Si vous vouliez dire { $meant }, `/undo` annule.
gear_same_for_group =
    { $lacks_class ->
        [true] De même pour { $names }. Ajoutez `class` pour donner une catégorie à toutes ces armes.
       *[false] De même pour { $names }.
    }
gear_readied = { $holder } prend en main { $weapon }.
gear_reloaded =
    { $holder } recharge { $weapon }.
    Action lente, ou rapide avec un jet de Combat à distance réussi.
gear_jam_cleared = { $holder } désenraye { $weapon }.
gear_repaired = { $holder } répare { $item } : fiabilité { $now }/{ $best }.
gear_removed = { $holder } abandonne { $item }.
gear_removed_some = { $holder } abandonne { $item }, et il lui en reste { $left }.
gear_given =
    { $renamed ->
        [true] { $giver } → { $receiver } : { $item }, sous le nom { $name }.
       *[false] { $giver } → { $receiver } : { $item }.
    }
gear_copied =
    { $renamed ->
        [true] { $receiver } reçoit une copie : { $item }, sous le nom { $name }.
       *[false] { $receiver } reçoit une copie : { $item }.
    }
gear_magazines_given =
    { $count ->
        [one] { $giver } → { $receiver } : { $count } chargeur pour { $weapon }.
       *[other] { $giver } → { $receiver } : { $count } chargeurs pour { $weapon }.
    }

gear_magazines_given_loose =
    { $count ->
        [one] { $giver } → { $receiver } : { $count } chargeur, en cartouches en vrac. Cela fait { $rounds }.
       *[other] { $giver } → { $receiver } : { $count } chargeurs, en cartouches en vrac. Cela fait { $rounds }.
    }

gear_list_added =
    { $count ->
        [one] { $names } reçoit :
       *[other] { $names } reçoivent, par personne :
    }
gear_list_plain_item = { $item } · sans valeurs
gear_list_magazines =
    { $count ->
        [one] { $count } chargeur pour { $weapon }
       *[other] { $count } chargeurs pour { $weapon }
    }
gear_list_rounds =
    { $count ->
        [one] { $count } cartouche pour { $weapon }
       *[other] { $count } cartouches pour { $weapon }
    }
gear_list_question = Qu'entendez-vous par { $typed } ? J'ajoute toute la liste dès que je le sais.
gear_list_question_placeholder = Choisissez
gear_list_as_typed = Juste « { $typed } », sans valeurs
gear_list_refused = { $problem } Rien n'a été ajouté. Ceci fonctionne : `/gear add items:AKM, 4 magazines, 3 rations`.
gear_list_none_named = Cette liste ne nomme rien.
gear_list_too_long = Une liste accepte jusqu'à { $limit } objets.
gear_list_name_too_long = { $typed } dépasse { $limit } caractères. Séparez les objets par des virgules.
gear_list_bad_count = Dans { $typed }, la quantité est trop basse ou trop haute.
gear_list_no_weapon = Je ne vois pas à quoi sert { $typed }. Nommez d'abord une arme qui compte ses cartouches, ou un calibre.
gear_list_unknown = Aucun pack ici ne contient { $typed }.
gear_list_ambiguous = Cela peut désigner : { $options }.
gear_list_is_over = Cette question est close. `/gear list` montre ce qui a été ajouté.

gear_button_reload = Recharger
gear_button_unjam = Désenrayer
gear_button_ready = Prendre en main
gear_several_on_both_sides = `to` ou `from` peut nommer plusieurs personnes, pas les deux : `/gear give item:Rope from:stash to:party`.
gear_no_loose_rounds = Il n'y a pas ici de cartouches en vrac pour { $weapon }. `/gear give` avec `from:stash` va en chercher, et `/gear weapon` avec `calibre` indique lesquelles conviennent.

gear_not_a_weight = { $typed } n'est pas un poids, comme `1`, `0.5` ou `1/4`.
gear_not_a_skill = { $typed } n'est pas une compétence, comme `ranged combat`.
gear_not_a_count = { $typed } n'est pas une quantité, comme `4`, `+3` ou `-1`.
gear_not_locations = { $typed } n'est pas une liste de localisations, comme `torso, arms` ; les autres sont `head` et `legs`.
gear_not_a_class = { $typed } n'est pas une catégorie d'arme : { $classes }.
gear_mags_alone = `mags` s'utilise sans `count` ni `copy`, comme dans `/gear give item:Rifle to:Kim mags:2`.
gear_no_magazine = { $item } n'a pas de chargeur. `/gear weapon` avec `mag:30` lui en donne un.
gear_already_full = { $weapon } est déjà au maximum : { $rounds }.
gear_no_fuller_spare = { $weapon } n'a pas de chargeur plus plein : { $rounds }. `/gear add items:2 magazines` en ajoute.
gear_too_few = { $item } : il n'y en a pas assez. `/gear list` montre combien.
gear_too_few_rounds = Il n'y a pas assez de cartouches de rechange pour { $weapon }. `/gear list` montre combien.
gear_too_few_magazines = Il n'y a pas assez de chargeurs de rechange pour { $weapon }. `/gear list` montre combien.
gear_needs_armor_figures = Une nouvelle armure exige les deux valeurs : `/gear armor name:Vest rating:1 locations:torso`.
gear_no_reliability = { $item } n'a pas de fiabilité. `/gear item` avec `reliability:3` lui en donne.
gear_not_jammed = { $weapon } : cette arme n'est pas enrayée.
gear_nearly_named = Vouliez-vous dire { $meant } ? Utilisez ce nom, ou ajoutez un nouvel objet avec un simple `count:3`.
gear_needs_weapon_figures = Aucun pack ici ne contient { $weapon }, j'ignore donc ses valeurs. Donnez-les, comme dans `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.
gear_needs_weapon_figures_or_meant = Aucun pack ici ne contient { $weapon }, j'ignore donc ses valeurs. Vouliez-vous dire { $meant } ? Sinon, donnez-les, comme dans `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.
gear_same_holder = Nommez quelqu'un d'autre à qui donner ou prendre : `/gear give item:Rope to:stash`.
gear_no_matching_weapon = Le destinataire n'a pas d'arme { $weapon } qui compte ses cartouches, et la vôtre n'a pas de calibre pour le vrac. `/gear weapon` avec `calibre` lui en donne un.
gear_other_capacity = Ces chargeurs contiennent { $given } cartouches, et l'arme { $weapon } du destinataire en prend { $taken }. `/gear ammo rounds:` retire des cartouches en vrac à l'un et en ajoute à l'autre.
gear_stash_needs_character = Seuls les MJ et les joueurs qui ont un personnage ici peuvent modifier la réserve. `/create` crée un personnage.
gear_class_settled = { $weapon } a déjà une catégorie, ou n'existe plus. `/gear list` l'affiche, et `/gear weapon` avec `class` la modifie.
gear_outdated_shot = L'arme a servi ou changé depuis ce tir. `/gear reload` la recharge maintenant.

gear_class_placeholder_unnamed = Quelle catégorie d'arme ?
gear_refused_for_holder = Rien n'a changé, à cause de { $holder }. { $cause }
gear_list_needs_count = Précisez la quantité pour { $typed }, comme dans `30 rounds`.
gear_learned =
    { $for_npc ->
        [true] Ces valeurs sont désormais proposées aux MJ sous ce nom, et les nouveaux PNJ les reçoivent.
       *[false] Ces valeurs sont désormais proposées à la campagne sous ce nom.
    }
