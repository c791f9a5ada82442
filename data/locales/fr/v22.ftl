v22_attribute_str = FOR
v22_attribute_agl = AGI
v22_attribute_con = CON
v22_attribute_int = INT
v22_attribute_edu = ÉDU
v22_attribute_chr = CHA

v22_category_animals = Animaux
v22_category_food = Nourriture
v22_category_fuel = Carburant
v22_category_tools = Outils
v22_category_civilian_ammunition = Munitions civiles
v22_category_military_ammunition = Munitions militaires
v22_category_support_weapons = Armes d'appui
v22_category_civilian_vehicles = Véhicules civils
v22_category_military_vehicles = Véhicules militaires

v22_detail_training = Dressage
v22_detail_type = Type
v22_detail_weapon = Arme

v22_difficulty_easy = Facile
v22_difficulty_average = Moyenne
v22_difficulty_difficult = Difficile
v22_difficulty_formidable = Redoutable
v22_difficulty_impossible = Impossible

v22_field_education = Études
v22_field_civilian = Vie civile
v22_field_army = Armée de terre
v22_field_marines = Corps des Marines
v22_field_navy = Marine
v22_field_air_force = Armée de l'air

v22_sex_male = Homme
v22_sex_female = Femme

v22_status_regular = Militaire d'active
v22_status_reservist = Réserviste
v22_status_draftee = Conscrit

v22_wound_none = aucune
v22_wound_slight = légère
v22_wound_serious = grave
v22_wound_critical = critique

v22_task_title = Test de tâche
v22_task_outstanding = Réussite exceptionnelle
v22_task_success = Réussite
v22_task_failure = Échec
v22_task_catastrophic = Échec catastrophique
v22_task_always_succeeds = Un 1 réussit toujours.
v22_task_direct_fire_misses = Un tir direct rate toujours de 17 à 20.
v22_task_always_fails = Un 20 échoue toujours.
v22_task_target = atout { $asset }, il faut { $target } ou moins

v22_war_title = Quand la guerre éclate
v22_war_fixed = fixé
v22_war_range = de { $least } à { $most } : d{ $sides } { $faces }
v22_war_single_d10 = un seul d10 { $faces }
v22_war_verdict = { $comes ->
        [true] **Guerre** après le cycle { $term }
       *[false] **Pas de guerre** après le cycle { $term }
    }
v22_war_term_follows = Un cycle de guerre suit.

v22_pool = { $military ->
        [one] { $military } dé militaire
       *[other] { $military } dés militaires
    } et { $other ->
        [one] { $other } autre
       *[other] { $other } autres
    }
v22_pool_title = Dés d'équipement
v22_pool_footer = /v22 equipment dépense des dés ; as:party dépense ceux du groupe
v22_pool_party = **Le groupe** : { $pool }
v22_pool_earned = Ces cycles donnent { $pool }.
v22_equipment_title = Équipement du groupe
v22_equipment_rounds = { $rounds } munitions, par lots de { $lot }
v22_equipment_full_tank = Réservoir plein
v22_equipment_full_tank_and_ammunition = Plein de carburant et de munitions
v22_equipment_wear = usure { $wear }
v22_equipment_left = Reste : { $pool }
v22_vehicles_title = Véhicules de départ
v22_vehicles_look_up = Cherchez chaque résultat dans votre table des véhicules de départ.

v22_sheet_game = Version 2.2
v22_sheet_terms = { $terms ->
        [one] { $terms } cycle
       *[other] { $terms } cycles
    }, dont { $military } dans l'armée
v22_sheet_wound = 🩸 blessure { $wound } : désormais { $initiative }
v22_sheet_variants = Variantes : modificateur { $modifier } · sang-froid { $coolness } · par agilité { $by_agility } · par cycles { $by_terms }
v22_sheet_hit_capacity = Capacité de vie : tête { $head } · poitrine { $chest } · abdomen et chaque membre { $other }
v22_sheet_load = Charge { $normal } kg · surcharge { $burdened } · gros effort { $hard }
v22_sheet_body = Poids { $weight } kg · Lancer { $throw } m · Dégâts à mains nues { $damage }
v22_sheet_equipment = Équipement : { $pool }

v22_terms_need_modern = `terms` ne va qu'avec la méthode moderne, comme dans `terms:3-5`.
v22_after_term_needs_classic = `after_term` ne va qu'avec la méthode classique, comme dans `/v22 war after_term:2`.
v22_bad_terms = La méthode moderne exige `terms` : un nombre ou un intervalle entre 1 et { $most }, comme `terms:4` ou `terms:3-5`.
v22_needs_asset = Vous n'avez pas de personnage version 2.2 actif ici, donnez donc l'atout en chiffres : `/v22 check asset:11 difficulty:average`. `/v22 create` crée une fiche.
v22_needs_giver = Vous n'avez pas ici de personnage version 2.2 actif pour donner des dés. `/v22 create` en crée un.
v22_ambiguous_skill = Plusieurs compétences commencent par { $typed }.
v22_no_such_skill = La fiche n'a pas de compétence { $typed }.
v22_untrained_advice = Pour une compétence non apprise, ajoutez `attribute`, ou testez l'attribut seul : `asset:STR`.
v22_needs_attribute = Je ne sais pas de quel attribut dépend { $skill }. Dites-le une fois, et je m'en souviendrai : ajoutez `attribute:STR` à `/v22 check`, ou tapez { $command }.
v22_bad_asset = Un atout est une compétence, un attribut, ou un nombre entier de 0 à { $most }, comme dans `asset:11`.
v22_too_many_dice = Un jet dans la catégorie { $category } prend au plus { $most ->
        [one] { $most } dé
       *[other] { $most } dés
    }. Vous pouvez en refaire un.
v22_pool_too_small = Il ne reste que { $pool }, ce qui ne suffit pas.
v22_only_military_dice = Un jet dans la catégorie { $category } ne prend que des dés militaires.
v22_pool_advice = `/v22 pool` montre les dés de chacun, et `/character edit stats:military dice 3` fixe ceux d'une fiche.

v22_damage_at = { $location ->
    [head] tête
   *[chest] poitrine
    [abdomen] abdomen
    [right_arm] bras droit
    [left_arm] bras gauche
    [right_leg] jambe droite
    [left_leg] jambe gauche
} **{ $damage }**/{ $capacity }
v22_needs_location = La version 2.2 compte les dégâts par localisation. Ajoutez-en une, comme dans `/damage damage:6 location:chest`.
v22_lacks_thresholds = Je n'ai pas les seuils de blessure du livre, il n'y a donc pas encore de blessure. Un MJ les donne une fois avec `/v22 wounds`. Ou prenez les nôtres : légère dès le premier dégât, grave au-delà de la capacité de vie, critique au-delà du double.
v22_button_our_thresholds = Prendre les nôtres
v22_thresholds_set = Une blessure est désormais légère au-delà de { $slight } % de la capacité de vie d'une localisation, grave au-delà de { $serious } % et critique au-delà de { $critical } %. `/v22 wounds` modifie cela.
v22_falling_thresholds = Chaque seuil doit dépasser le précédent, comme dans `/v22 wounds slight:0 serious:100 critical:200`.
v22_equipment_stored = C'est maintenant dans `/gear list`.
v22_sheet_initiative_xp = XP d'Initiative { $xp }
v22_initiative_xp_title = Expérience d'Initiative
v22_needs_cost = Je n'ai pas les coûts du livre. Donnez celui de cette hausse, comme dans `/xp spend on:Small Arms cost:4`.
v22_cannot_afford = { $is_initiative ->
    [true] Cela coûte { $cost }, et la fiche a { $has } XP d'Initiative. Un MJ en donne avec `/xp award amount:1 initiative:true`.
   *[false] Cela coûte { $cost }, et la fiche a { $has } XP.
}
v22_raised = { $character } monte { $name } à { $to } pour { $cost } XP, et il lui en reste { $left }.
v22_turn_checks = { $name } teste { $asset }.
v22_turn_pick_difficulty = Choisissez la difficulté
v22_not_hurt_there = Il n'y a pas de dégâts à soigner là. `/status` montre où ils sont.
v22_thresholds_are_set = Cette campagne a déjà ses seuils. `/v22 wounds` les modifie.
v22_request_needs_attribute = Je ne sais pas de quel attribut dépend { $skill }. Vérifiez l'orthographe, ou ajoutez l'attribut, comme dans `/request dice:Observation (INT) average`.
