create_classic_name_title = Nom
create_classic_name_label = Nom
create_classic_name_example = Kowalski
create_classic_button_name = Nom
create_classic_button_finish = Terminer
create_classic_button_discard = Abandonner
create_classic_button_later = Plus tard
create_classic_npc = PNJ
create_classic_tap_finish = Appuyez sur Terminer.
create_classic_give_name = Donnez un nom au personnage.
create_classic_edit_later = `/character edit` permet de tout modifier ensuite.
create_classic_npc_ready = Le PNJ { $name } est prêt pour `/init add`, et pour `as:` dans `{ $command }`.
create_classic_now_playing = Vous jouez désormais { $name }.
create_classic_level_gap = ⚠ Le groupe compte un personnage de niveau { $level }. L'écart ne devrait pas dépasser deux niveaux.
create_classic_story_title = Biographie
create_classic_story_footer = À retrouver dans /character sheet full:true
create_classic_summary_author = Nouveau personnage · { $player }
create_classic_roll_initiative = Tirez votre initiative et vos rads.
create_classic_button_roll_initiative = Tirer l'initiative

create_owb_next = La table de la classe et les bonus de caractéristiques sont dans votre livre. Ajoutez-les, comme dans { $command }.
create_owb_roll_abilities = Tirez vos caractéristiques : { $method }.
create_owb_button_roll_abilities = Tirer les caracs
create_owb_roll_hit_points = Tirez vos points de vie.
create_owb_button_roll_hit_points = Tirer les PV
create_owb_roll_rads = Tirez vos rads.
create_owb_button_roll_rads = Tirer les rads
create_owb_assign = Quel score en { $ability } ?
create_owb_menu_score = Choisissez un score
create_owb_top_up =
    { $points ->
        [one] Ajouter { $points } point pour porter le total à { $total } ?
       *[other] Ajouter { $points } points pour porter le total à { $total } ?
    }
create_owb_top_up_note = C'est facultatif.
create_owb_score =
    { $points ->
        [one] Combien en { $ability } ? Vous avez { $points } point à ajouter.
       *[other] Combien en { $ability } ? Vous avez { $points } points à ajouter.
    }
create_owb_origin = D'où venez-vous ?
create_owb_class = Choisissez une classe.
create_owb_menu_class = Choisissez une classe
create_owb_class_eastern_note = Originaire du bloc de l'Est, vous êtes Partisan, comme la plupart des Polonais, ou Transfuge. Le MJ peut autoriser une autre classe, avec Connaissance des Soviétiques et −5 % d'expérience.
create_owb_language = De quelle langue avez-vous des notions ?
create_owb_form_language = Langue (notions)
create_owb_language_note = Une haute Intelligence en donne d'autres, à noter avec `/character edit stats:languages Polish`.
create_owb_officer = Être officier ?
create_owb_officer_note = C'est facultatif, et sans jet pour vous. Cela double votre argent.
create_owb_officer_roll = Tenter d'être officier ? Il faut { $needs } sur un d6.
create_owb_officer_roll_note = C'est facultatif. Cela double votre argent.
create_owb_status = Comment avez-vous rejoint la guerre ?
create_owb_status_note = Réservistes et conscrits divisent le dé d'initiative par deux.

create_owb_story_abilities = Caractéristiques ({ $method }) : { $scores }
create_owb_story_aged = Vieillissement : commencer au niveau { $level } coûte 1 en Dextérité
create_owb_story_origin = Origine : { $origin }
create_owb_story_officer =
    { $made ->
        [true] Officier : oui
       *[false] Officier : non
    }
create_owb_story_officer_rolled =
    { $made ->
        [true] Officier : oui (d6 { $face })
       *[false] Officier : non (d6 { $face })
    }
create_owb_story_hit_points = Points de vie : { $play } d{ $sides } { $faces }
create_owb_story_initiative = Initiative : { $rating } ({ $dice })
create_owb_story_rads = Rads : { $multiplier } × d6 { $face }

create_v22_title = Version 2.2
create_v22_next = `/v22 check` lance d'après la fiche. Ajoutez les compétences manquantes comme dans { $command }.
create_v22_roll_attributes = Lancez 2d6−2 pour chaque attribut, dans l'ordre.
create_v22_button_roll_attributes = Tirer les attributs
create_v22_roll_terms = Tirez vos cycles d'avant-guerre.
create_v22_button_roll_terms = Tirer les cycles
create_v22_roll_promotion = Jet de promotion : d10{ $bonus }, il faut { $needs }.
create_v22_roll_ageing = Jet de vieillissement : un d10 inférieur à l'attribut le fait baisser.
create_v22_roll_war = Jet de guerre : elle éclate si le d10 ne dépasse pas le numéro de ce cycle.
create_v22_button_roll_d10 = Lancer d10
create_v22_sex = Homme ou femme ?
create_v22_sex_note = Cela ne détermine que le poids.
create_v22_nationality = Quelle nationalité ?
create_v22_form_nationality = Nationalité
create_v22_language = Quelle est votre langue maternelle ?
create_v22_form_language = Langue maternelle
create_v22_second_language = Avez-vous une seconde langue maternelle ?
create_v22_form_second_language = Seconde langue maternelle
create_v22_second_language_note = Votre livre dit qui y a droit.
create_v22_button_no_language = Aucune
create_v22_raise = Combien en { $attribute } ?
create_v22_raise_note =
    { $points ->
        [one] Vous avez { $points } point à ajouter pour atteindre un total de { $total }, au plus 2 par attribut.
       *[other] Vous avez { $points } points à ajouter pour atteindre un total de { $total }, au plus 2 par attribut.
    }
create_v22_field = Où passez-vous les quatre prochaines années ?
create_v22_menu_field = Choisissez un domaine
create_v22_option_muster_out = Quitter le service
create_v22_career = Choisissez une carrière.
create_v22_menu_career = Choisissez une carrière
create_v22_option_commission = J'ai un brevet d'officier
create_v22_nco_skills = Vous voilà sous-officier. Prendre les compétences de sous-officier, au lieu d'une compétence de plus ?
create_v22_reserves = Rejoignez-vous la réserve ?
create_v22_reserves_note = Un réserviste a une meilleure initiative qu'un conscrit.
create_v22_volunteer = Les agents du gouvernement sont exemptés de conscription. Vous portez-vous volontaire ?

create_v22_field_closed = 🔒 { $field } : il faut { $need }
create_v22_career_closed = 🔒 { $career } : il faut { $needs }
create_v22_officers_closed = 🔒 Officiers : il faut INT et ÉDU 7+, l'académie, ou déjà un brevet d'officier
create_v22_need_terms =
    { $terms ->
        [1] { $career }
       *[other] { $terms } cycles en { $career }
    }
create_v22_need_either = { $first } ou { $second }
create_v22_need_language = une Langue étrangère à 2+
create_v22_need_no_prison = un passé sans prison
create_v22_need_commission = un brevet d'officier
create_v22_need_conviction = un cycle criminel juste avant

create_v22_pick_skill =
    { $source ->
        [background] Choisissez vos compétences d'origine : encore { $left }.
        [basic_training] Choisissez votre formation de base : encore { $left }.
        [first_term] Choisissez vos compétences de premier cycle ({ $career }) : encore { $left }.
        [first_term_doubled] Choisissez vos compétences de premier cycle ({ $career }), doublées en temps de guerre : encore { $left }.
        [career_doubled] Choisissez vos compétences ({ $career }), doublées en temps de guerre : encore { $left }.
        [promotion] Choisissez votre compétence de promotion : encore { $left }.
        [nco] Choisissez vos compétences de sous-officier : encore { $left }.
        [secondary] Choisissez votre activité secondaire : encore { $left }.
       *[career] Choisissez vos compétences ({ $career }) : encore { $left }.
    }
create_v22_menu_skill = Choisissez une compétence
create_v22_type_skills =
    { $source ->
        [background] D'après votre livre, saisissez vos compétences d'origine.
        [basic_training] D'après votre livre, saisissez votre formation de base.
        [first_term] D'après votre livre, saisissez vos compétences de premier cycle ({ $career }).
        [first_term_doubled] D'après votre livre, saisissez vos compétences de premier cycle ({ $career }), doublées en temps de guerre.
        [career_doubled] D'après votre livre, saisissez vos compétences ({ $career }), doublées en temps de guerre.
        [promotion] D'après votre livre, saisissez votre compétence de promotion.
        [nco] D'après votre livre, saisissez vos compétences de sous-officier.
        [secondary] D'après votre livre, saisissez votre activité secondaire.
       *[career] D'après votre livre, saisissez vos compétences ({ $career }).
    }
create_v22_form_skills = Compétences
create_v22_typing_background = Quatre différentes, chacune au niveau 2 : `{ $example }`.
create_v22_typing_one = Une compétence, qui gagne un niveau : `{ $example }`.
create_v22_typing_one_or_nco = Une compétence ; ou, pour un nouveau sous-officier, celles de sous-officier avec leurs niveaux : `{ $example }`.
create_v22_typing_levels = Chacune avec les niveaux gagnés : `{ $example }`.
create_v22_typing_levels_in_all = Chacune avec les niveaux gagnés, { $levels } en tout : `{ $example }`.
create_v22_typing_attribute_note = L'attribut entre parenthèses sert à `/v22 check`, et n'est requis qu'une fois.
create_v22_example_background = Swimming (CON), Riding (CON), Tracking, Computer
create_v22_example_one = Swimming (CON)
create_v22_example_one_or_nco = Small Arms (STR)
create_v22_example_levels = Small Arms (STR) 2, Tracking (INT) 1

create_v22_story_youth = Jeunesse : { $events }
create_v22_story_term = Cycle { $term } : { $events }
create_v22_story_at_war = En guerre : { $events }
create_v22_story_no_events = début
create_v22_story_rolled = tirage { $scores }
create_v22_story_raised = hausse à { $scores }
create_v22_story_skills_left =
    { $source ->
        [background] à ajouter : compétences d'origine
        [basic_training] à ajouter : formation de base
        [first_term] à ajouter : compétences de premier cycle ({ $career })
        [first_term_doubled] à ajouter : compétences de premier cycle ({ $career }), doublées en temps de guerre
        [career_doubled] à ajouter : compétences ({ $career }), doublées en temps de guerre
        [promotion] à ajouter : compétence de promotion
        [nco] à ajouter : compétences de sous-officier
        [secondary] à ajouter : activité secondaire
       *[career] à ajouter : compétences ({ $career })
    }
create_v22_story_war_foreseen = la guerre viendra après le cycle { $term } ({ $dice })
create_v22_story_commission = a un brevet d'officier
create_v22_story_promotion =
    { $promoted ->
        [true] promotion (d10 { $face }{ $bonus })
       *[false] pas de promotion (d10 { $face }{ $bonus })
    }
create_v22_story_wartime_promotion = promotion en temps de guerre
create_v22_story_specialist = devient spécialiste
create_v22_story_ageing =
    { $lost ->
        [true] { $attribute } −1 (vieillissement d10 { $face })
       *[false] { $attribute } se maintient (vieillissement d10 { $face })
    }
create_v22_story_war =
    { $comes ->
        [true] la guerre éclate (d10 { $face })
       *[false] pas encore de guerre (d10 { $face })
    }
create_v22_story_reserves = rejoint la réserve
create_v22_story_mustered_out = quitte le service
create_v22_story_called_up = mobilisation
create_v22_story_volunteered = se porte volontaire
create_v22_story_initiative = initiative { $rating } ({ $dice })
create_v22_story_rads = rads { $rads }
create_v22_unnamed_rank =
    { $promotions ->
        [one] { $promotions } promotion
       *[other] { $promotions } promotions
    }
