owb_ability_strength = Force
owb_ability_intelligence = Intelligence
owb_ability_wisdom = Sagesse
owb_ability_constitution = Constitution
owb_ability_dexterity = Dextérité
owb_ability_charisma = Charisme

owb_ability_short_strength = For
owb_ability_short_intelligence = Int
owb_ability_short_wisdom = Sag
owb_ability_short_constitution = Con
owb_ability_short_dexterity = Dex
owb_ability_short_charisma = Cha

owb_class_charmer = Charmeur
owb_class_combat_engineer = Sapeur
owb_class_grunt = Fantassin
owb_class_sniper = Tireur d'élite
owb_class_tactician = Tacticien
owb_class_wheelman = Chauffeur
owb_class_partisan = Partisan
owb_class_defector = Transfuge

owb_method_twilight = 4d6-4 dans l'ordre
owb_method_points = 64 points
owb_method_in_order = 3d6 dans l'ordre
owb_method_arranged = 3d6 à répartir
owb_method_best_three = les trois meilleurs de 4d6

owb_origin_western = Occident
owb_origin_polish = Pologne
owb_origin_russian = Russie
owb_origin_other_eastern_bloc = Autre pays de l'Est

owb_play_traditional = Traditionnel
owb_play_heroic = Héroïque
owb_play_inglorious = Sans gloire

owb_attack_title = Attaque
owb_attack_verdict = { $hits ->
        [true] Touché
       *[false] Raté
    }
owb_attack_figures = { $bonus }, soit { $total } contre CA { $armor_class }
owb_attack_damage = { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
owb_attack_damage_dice = Dégâts { $dice }
owb_attack_strikes = Dans la mêlée, le tir touche { $name }.
owb_attack_natural_1 = Un 1 naturel rate. Le MJ peut ajouter une arme lâchée, un enrayage ou une chute.
owb_attack_natural_20 = Un 20 naturel touche. Le MJ peut ajouter des dégâts doublés ou une seconde victime.
owb_melee_title = Tir dans une mêlée
owb_melee_strikes = Le tir touche { $name }

owb_save_die = sauvegarde d20 { $face }
owb_save_figures = réussit sur { $number }
owb_save_figures_with_bonus = { $bonus }, soit { $total }, réussit sur { $number }
owb_save_title = Jet de sauvegarde
owb_save_verdict = { $saved ->
        [true] Réussi
       *[false] Raté
    }
owb_wreck_title = Quitter un véhicule détruit
owb_wreck_verdict = { $saved ->
        [true] S'en extrait
       *[false] Meurt dans le véhicule
    }
owb_morale_title = Moral
owb_morale_verdict = { $saved ->
        [true] Tient bon
       *[false] Fuit ou se rend
    }
owb_explosion_title = Explosion
owb_explosion_damage = { $damage ->
        [one] 💥 **{ $damage } dégât**
       *[other] 💥 **{ $damage } dégâts**
    }
owb_explosion_with_save = { $half } avec une sauvegarde
owb_explosion_saved = sauvegarde réussie, donc la moitié de { $full }
owb_explosion_save_failed = sauvegarde ratée
owb_explosion_helmet = casque compris

owb_gut_title = Test de cran
owb_gut_figures = { $level ->
        [1] il faut faire moins que le niveau 1, ce qui est impossible
       *[other] il faut faire moins que le niveau { $level }
    }
owb_gut_verdict = { $succeeds ->
        [true] Succès
       *[false] Échec
    }
owb_ammunition_title = Munitions
owb_ammunition_die = d6 { $face } · épuisées sur un 1
owb_ammunition_note = Refaites le test dans trois à cinq fusillades. Comptez à l'unité grenades, explosifs et matériel de mission.
owb_ammunition_verdict = { $out ->
        [true] À court de munitions
       *[false] Il reste des munitions
    }
owb_search_title = Recherche
owb_search_die = d6 { $face } · { $chance } sur 6
owb_search_note = Seulement pour qui annonce chercher, à demi-vitesse au plus.
owb_search_verdict = { $finds ->
        [true] Trouve ce qui est caché
       *[false] Ne trouve rien
    }
owb_ageing_title = Vieillissement
owb_ageing_die = d10 { $face }, doublé
owb_ageing_figures = contre Dextérité { $dexterity }
owb_ageing_verdict = { $loses ->
        [true] Perd 1 en Dextérité
       *[false] Aucune perte
    }

owb_xp_title = Expérience
owb_xp_total = **{ $total } XP** pour le groupe
owb_xp_class_ability = aptitude de classe d6 { $face } × { $worth }
owb_xp_side_mission = mission secondaire d6 { $face } × { $worth }
owb_xp_mission = mission d6 { $face } × { $worth }
owb_xp_opponents = adversaires { $xp }
owb_xp_vehicle = combat de véhicule { $share }, et { $rest } au reste de l'équipage
owb_xp_character_bonus = { $name } { $percent } % : { $xp } XP
owb_xp_typed_bonus = Avec { $percent } % : { $xp } XP
owb_xp_record = Un MJ l'inscrit sur les fiches, chacune avec son bonus : `/xp award amount:{ $total }`.

owb_sheet_game = White Box
owb_sheet_level = Niveau { $level }
owb_sheet_level_and_class = { $class } niveau { $level }
owb_sheet_hp = PV **{ $now }/{ $most }**
owb_sheet_attack = Attaque **{ $bonus }**
owb_sheet_save = Sauvegarde **{ $save }**
owb_sheet_armor_class = CA **{ $armor_class }**
owb_sheet_wound = 🩸 blessure { $wound }
owb_sheet_dead = ☠ Sans vie, ou d'abord sans connaissance pendant un tour si le MJ le permet
owb_sheet_xp = XP { $xp }
owb_sheet_xp_with_bonus = XP { $xp } ({ $percent } %)
owb_sheet_body = Poids { $weight } kg · Lancer { $meters } m ou { $feet } ft
owb_sheet_pounds = { $pounds } lb/{ $kilograms } kg
owb_sheet_load = Charge { $load } kg, ou en White Box de base { $players } (PNJ { $others })
owb_sheet_contacts = Contacts { $count }, si vous les utilisez
owb_sheet_soviet_understanding = Connaissance des Soviétiques

owb_no_award = Dites ce qui a été gagné, comme dans `/owb xp mission:true side_missions:1 opponents:120`.
owb_bad_damage = Les dégâts sont une somme de 1 à { $dice } dés, en { $terms } termes au plus, comme dans `damage:d6+1`.
owb_bad_melee = Nommez de 2 à { $most } personnes différentes dans la mêlée, séparées par des virgules : `Kim, Guard 1, Guard 2`.

owb_attack_on_title = Attaque contre { $name }
owb_attack_total = { $bonus }, soit { $total }
owb_explosion_victim = { $saved ->
    [true] { $name } : sauvegarde réussie avec { $face },
   *[false] { $name } : sauvegarde ratée avec { $face },
} { $damage ->
    [one] **{ $damage } dégât**
   *[other] **{ $damage } dégâts**
}
owb_explosion_victim_unsaved = { $name } : sauvegarde inconnue, { $damage ->
    [one] **{ $damage } dégât**
   *[other] **{ $damage } dégâts**
}
owb_applied = { $has_killed ->
    [true] ☠ Appliqué : { $name } est à 0 point de vie.
   *[false] Appliqué à { $name }.
}
owb_already_applied = Ces dégâts sont déjà appliqués. `/undo` les annule, et `/damage` les inflige de nouveau.
owb_needs_armor_class_of = Aucune fiche ne donne la classe d'armure de { $name }. Ajoutez-la, comme dans `/owb attack target:Guard ac:11`. Si vous pouvez modifier la fiche, elle y restera.
owb_needs_target = Nommez une cible, comme dans `/owb attack target:Guard`, ou donnez sa classe d'armure : `ac:11`.
owb_needs_attack_bonus = Le bonus d'attaque de { $name } à ce niveau est dans la table de classe du livre. Donnez-le une fois : { $command }.
owb_sheet_no_attack = Attaque **?**
owb_sheet_class_table = Donnez les valeurs de ce niveau d'après la table de classe du livre, comme dans `/character edit stats:attack +1, save 14, next level 4000`.
owb_sheet_next_level = niveau suivant à { $needed }
owb_new_level = ⬆ { $name } passe au niveau { $level }, avec **+{ $face }** PV sur un d{ $sides }.
owb_level_is_due = ⬆ { $name } a atteint un nouveau niveau. { $why } Utilisez ensuite `/xp spend on:level`.
owb_next_level_unknown = Je n'ai pas les seuils d'XP du livre. Donnez-les à chaque niveau, comme dans `/character edit stats:next level 2000`, ou progressez avec `/xp spend on:level`.
owb_sheet_roll = { $roll ->
   *[save] Sauvegarde
    [gut] Test de cran
    [search] Recherche
    [ammo] Munitions
}
owb_turn_attacks = { $name } attaque, pour d6 dégâts. `/owb attack` accepte d'autres dés et modificateurs.
owb_turn_no_target = Personne d'autre en vue. `/owb attack ac:11` lance contre n'importe quelle classe d'armure.
owb_someone_unseen = **quelqu'un de caché**
owb_is_dead = { $name } est à 0 point de vie. `/heal` y remédie, et `/owb gut` tente un dernier exploit désespéré.
owb_highest_level = Le niveau 5 est le maximum.
