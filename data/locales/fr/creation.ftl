creation_more_options = Plus
creation_type_line = Saisir
creation_type_name = Saisir un nom
creation_back = Retour
creation_discard = Abandonner
creation_line_field = Séparez par des virgules
creation_name_field = Son nom
creation_yes = Oui
creation_no = Non

creation_begun = Chaque étape est enregistrée. Si vous perdez ce message, `/create resume` le ramène.
creation_underway = Vous avez déjà ce personnage en cours. Pour en commencer un autre, terminez-le ou appuyez sur **Abandonner**.
creation_outdated = Cela concernait une étape précédente, et n'a rien fait. Voici où vous en êtes.
creation_npc = PNJ
creation_ask_finish = Ajoutez ce que vous voulez, puis appuyez sur Terminer.
creation_ask_name = Donnez un nom au personnage.
creation_details_can_wait = Sauf le nom, tout peut attendre `/character edit`.
creation_gear_in_book = Votre livre donne l'équipement de départ à la rubrique { $heading }.
creation_finish = Terminer
creation_go_on = Continuer
creation_discard_for_good = Oui, abandonner
creation_confirm_discard = Abandonner ce personnage ? C'est irréversible.
creation_discarded = Personnage abandonné. `/create` en commence un autre.
creation_npc_ready = Le PNJ { $name } est prêt : { $command }.
creation_ready = Vous jouez désormais { $name }. Essayez `/roll recon`.
creation_why_closed = Carrières fermées
creation_set_up_weapon = Définir une arme
creation_set_up_armor = Définir une armure
creation_mistyped_gear = Aucun pack ne contient { $typed }. Si vous vouliez dire { $meant }, `/gear` ajoute l'un et retire l'autre.
creation_morale = Le moral de l'unité commence à **{ $morale }**, son meilleur Commandement.
creation_story_footer = La biographie est dans /character sheet full:true
creation_summary_author = Nouveau personnage · { $player }
creation_change_begin = le début d'un autre personnage par { $who }

creation_none_begun = Vous n'avez aucun personnage en cours dans cette campagne. `/create lifepath` ou `/create archetype` en commence un.
creation_over = Cette création est terminée ou abandonnée. `/character sheet` affiche votre personnage, et `/create` en commence un autre.
creation_unnamed = Il faut d'abord un nom au personnage. Appuyez sur **Nom**.
creation_wrong_pick_count = Choisissez { $count } des options affichées.
creation_name_taken = Vous avez déjà { $name }, et ne pouvez pas l'avoir deux fois. Faites un autre choix.
creation_name_length = Un nom compte de 1 à { $max } caractères, comme `Brawler`.
creation_not_now = Ce n'est pas ce que demande cette étape. `/create resume` l'affiche.
creation_rolls_are_final = Les jets sont définitifs : Retour s'arrête au dernier.
creation_detail_not_number = { $field } : il faut un nombre entier de { $digits } chiffres au plus, comme `24`.
creation_too_much_gear = L'équipement accepte jusqu'à { $max_items } objets, un par ligne et de { $max_chars } caractères au plus, comme `Flare x3`.
creation_detail_too_long = { $field } : { $max } caractères au plus.

creation_form_name = Nom
creation_form_story = Histoire
creation_form_rank = Grade
creation_form_gear = Équipement
creation_detail_name = Nom
creation_detail_nickname = Surnom
creation_detail_nationality = Nationalité
creation_detail_age = Âge
creation_detail_appearance = Apparence
creation_detail_moral_code = Code moral
creation_detail_big_dream = Grand rêve
creation_detail_buddy = Pote
creation_detail_how_met = Rencontre du groupe
creation_detail_branch = Branche
creation_detail_rank = Grade
creation_detail_gear = Équipement
creation_detail_food = Rations de nourriture
creation_detail_water = Rations d'eau
creation_hint_name = Kowalski
creation_hint_buddy = Le personnage d'un autre joueur
creation_hint_gear = Un objet par ligne, comme Flare x3
creation_form_specialties = Spécialités
creation_form_more_specialties = Spécialités { $number }

creation_equip_name_hint = Si l'objet est dans un pack, le nom suffit
creation_equip_name = Nom
creation_equip_class = Catégorie
creation_equip_class_hint = rifle, assault rifle, pistol, smg, shotgun, machine gun, melee …
creation_equip_figures = Cadence de tir, dégâts, crit, armure
creation_equip_mag = Cartouches par chargeur
creation_equip_spares = Chargeurs de rechange
creation_equip_rating = Niveau d'armure
creation_equip_locations = Parties protégées
creation_equip_locations_hint = Parmi head, arms, torso et legs
creation_equip_not_number = { $typed } n'est pas un nombre entier, comme `2`.
creation_equip_not_figures = { $typed } ne fait pas quatre valeurs, comme `5 2 3 0`, avec `-` pour une valeur absente.

creation_career_combat_arms = Unités de combat
creation_career_combat_support = Appui au combat
creation_career_combat_service_support = Soutien logistique
creation_career_special_operations = Opérations spéciales
creation_career_officer = Officier
creation_career_police_officer = Policier
creation_career_detective = Enquêteur
creation_career_swat = SWAT
creation_career_gang_member = Membre de gang
creation_career_burglar = Cambrioleur
creation_career_hustler = Arnaqueur
creation_career_prisoner = Prisonnier
creation_career_agent = Agent
creation_career_assassin = Assassin
creation_career_paramilitary = Paramilitaire
creation_career_driver = Chauffeur
creation_career_farmer = Agriculteur
creation_career_mechanic = Mécanicien
creation_career_construction = Bâtiment
creation_career_liberal_arts = Lettres
creation_career_sciences = Sciences
creation_career_doctor = Médecin
creation_career_professor = Professeur
creation_career_manager = Cadre
creation_group_military = Armée
creation_group_police = Police
creation_group_crime = Crime
creation_group_intelligence = Renseignement
creation_group_blue_collar = Col bleu
creation_group_education = Études
creation_group_white_collar = Col blanc
creation_column_military = Armée
creation_column_blue_collar = Col bleu
creation_column_white_collar = Col blanc
creation_column_other = Autre
creation_closed_career = 🔒 { $career } : il faut { $requirements }
creation_needs_at_least = { $attribute } { $rating }+
creation_needs_at_most = { $attribute } { $rating } ou moins
creation_needs_either = { $one } ou { $other } { $rating }+
creation_needs_no_d = tous les attributs au-dessus de D
creation_needs_term_as = un cycle de la carrière { $career }
creation_needs_terms =
    { $count ->
        [one] un cycle en { $career }
       *[other] { $count } cycles en { $career }
    }
creation_needs_term_in_group = un cycle dans le domaine { $group }
creation_needs_no_prison = un passé sans prison

creation_keep_to_book = Aucun pack n'en donne la liste : tenez-vous-en à votre livre.
creation_menu_archetype = Archétype
creation_menu_nationality = Nationalité
creation_menu_branch = Branche
creation_menu_rank = Grade
creation_menu_skill_at = Compétence à { $rating }
creation_menu_skills = Compétences
creation_menu_skill = Compétence
creation_menu_career = Carrière
creation_menu_area = Domaine
creation_menu_specialty = Spécialité
creation_menu_two_skills = Deux compétences
creation_menu_gear = Équipement
creation_roll = Lancer
creation_roll_dice = Lancer { $dice }
creation_skip_specialty = Plus tard
creation_skip_nationality = Autre
creation_ask_roll_rank = Tirez votre grade.
creation_ask_roll_increases = Tirez vos hausses d'attribut.
creation_ask_roll_childhood = Tirez votre enfance.
creation_ask_roll_promotion = Faites un jet de promotion.
creation_ask_roll_specialty = Tirez une spécialité.
creation_ask_roll_years = Lancez pour les années qui passent, le vieillissement et la guerre.
creation_ask_roll_war = Lancez pour savoir si la guerre éclate.
creation_ask_roll_supplies = Tirez vos provisions et vos rads.
creation_ask_archetype = Choisissez un archétype.
creation_ask_nationality = Choisissez une nationalité.
creation_ask_branch = Choisissez une branche.
creation_ask_rank = Tirez ou choisissez un grade.
creation_ask_local = Êtes-vous du pays où se déroule la partie ?
creation_ask_trade = Vous avez { $increases } hausses d'attribut. Baisser un attribut à D pour en gagner une ?
creation_ask_raise = Augmentez un attribut : encore { $left }.
creation_ask_key_skill = Choisissez une compétence clé de l'archétype à { $rating }.
creation_ask_skills = { $count ->
    [one] Choisissez librement une compétence à { $rating }.
   *[other] Choisissez librement { $count } compétences à { $rating }.
}
creation_ask_cuf = Quel est le Sang-froid de l'archétype ?
creation_ask_childhood_skill = Prenez une compétence de cette enfance à D.
creation_ask_career = Choisissez une carrière pour le cycle { $term }.
creation_ask_area = Choisissez le domaine d'affectation de l'officier.
creation_ask_train =
    { $left ->
        [one] Augmentez une compétence : encore { $left } cran.
       *[other] Augmentez une compétence : encore { $left } crans.
    }
creation_ask_promotion = Faites un jet de promotion, avec une compétence que vous avez augmentée.
creation_ask_specialty_table = Sur quelle table tirer la spécialité ?
creation_ask_other_specialty = Choisissez une autre spécialité.
creation_ask_archetype_specialty = Choisissez une des spécialités de l'archétype.
creation_ask_specialty_name = Nommez la spécialité.
creation_ask_ageing = Les années pèsent. Baissez un attribut.
creation_ask_one_war_skill = Augmentez encore une compétence, au choix.
creation_ask_two_war_skills = Augmentez deux compétences différentes, au choix.
creation_ask_gear = Prenez l'un de ces objets.
creation_advice_roll = Une fois le jet fait, les choix précédents sont définitifs.
creation_advice_local = Un civil venu d'ailleurs est mobilisé quand la guerre éclate.
creation_advice_trade = Un D ferme les carrières Officier et Policier, entre autres.
creation_advice_key_attribute = L'attribut clé de l'archétype est { $attribute }.
creation_advice_cuf = Votre livre l'indique. Dans le doute, gardez D.
creation_advice_career_skills = Aucun pack ne liste les compétences de cette carrière : tenez-vous-en à celles du livre, ou à Endurance, Mobilité et Conduite.
creation_advice_command = Le Commandement exige au moins le grade de caporal.
creation_advice_promotion = Un 6 ou plus sur l'un des dés rapporte une spécialité. Une fois le jet fait, les choix précédents sont définitifs.
creation_advice_duplicate = Vous avez déjà { $name }.
creation_advice_off_list = Hors de sa liste, il faut l'accord du MJ.
creation_advice_childhood_table = Cherchez **{ $face }** dans les spécialités de votre enfance. Si vous l'avez déjà, prenez-en une autre.
creation_advice_career_table = Cherchez **{ $face }** dans les spécialités de la carrière { $career } (pages 32 à 38 en VO). Si vous l'avez déjà, prenez-en une autre.
creation_advice_war_table = Cherchez **{ $face }** dans la colonne { $column } de la table En guerre (page 39 en VO). Si vous l'avez déjà, prenez-en une autre.
creation_pick_new_rating = { $name } à { $rating }
creation_pick_local = Du pays
creation_pick_not_local = D'ailleurs
creation_pick_lower_none = Ne rien baisser
creation_pick_promotion = 🎲 Lancer { $skill } ({ $percent } %)
creation_pick_keep_cuf = Garder { $rating }
creation_cuf = SF { $rating }

creation_method_archetype = Archétype
creation_method_lifepath = Parcours de vie
creation_promotions =
    { $count ->
        [one] { $count } promotion militaire
       *[other] { $count } promotions militaires
    }
creation_age = { $age } ans
creation_local = du pays
creation_specialty_off_list = { $name } (hors liste)
creation_specialty_unnamed = sans nom ({ $source })
creation_capacities = Capacité de vie { $hit } · Capacité de stress { $stress }
creation_drafted = conscription
creation_list_languages = Langues : { $list }
creation_list_missing_gear = Équipement de départ à ajouter : { $list }
creation_list_open_specialties = Spécialités laissées en suspens à la création : { $list }
creation_list_gear = Équipement : { $list }
creation_list_careers = Carrières : { $list }
creation_list_specialties = Spécialités : { $list }

creation_stage_archetype = Passé
creation_stage_youth = Jeunesse
creation_stage_term = Cycle { $number }, { $career }
creation_stage_war = En guerre
creation_table_archetype = archétype
creation_table_childhood = enfance
creation_table_war = En guerre, { $column }
creation_food =
    { $count ->
        [one] { $count } ration de nourriture
       *[other] { $count } rations de nourriture
    }
creation_water =
    { $count ->
        [one] { $count } ration d'eau
       *[other] { $count } rations d'eau
    }
creation_ammo =
    { $count ->
        [one] { $count } cartouche de troc
       *[other] { $count } cartouches de troc
    }
creation_specialty_not_named = sans nom
creation_event_specialty_chosen = Spécialité : { $name }
creation_event_specialty_rolled = Spécialité d6 { $face } : { $name }
creation_event_specialty_duplicate = Spécialité d6 { $face } (encore { $duplicate }) : { $name }
creation_event_rolled = { $result } (tirage { $faces })
creation_event_rolled_and_added = { $result } (tirage { $faces }, puis { $added })
creation_event_increases = 2d3 { $one } + { $other } : { $total } hausses
creation_event_traded = { $attribute } descend à D
creation_event_childhood = Enfance d6 { $face }
creation_event_named_childhood = Enfance d6 { $face } : { $name }
creation_event_area = Affectation : { $area }
creation_event_basic_training = Combat à distance { $rating } grâce à la formation de base
creation_event_promotion =
    { $won ->
        [true] Jet en { $skill }, { $attribute_die } et { $skill_die } : promotion
       *[false] Jet en { $skill }, { $attribute_die } et { $skill_die } : pas de promotion
    }
creation_event_rank = Grade : { $title }
creation_event_rank_rolled = Grade d6 { $face } : { $title }
creation_event_years = Années d6 { $face } : { $age } ans
creation_event_ageing =
    { $lowers_attribute ->
        [true] Vieillissement d{ $sides } { $face } : les années pèsent
       *[false] Vieillissement d{ $sides } { $face } : sans effet
    }
creation_event_war_years = Trois années passent : { $age } ans
creation_event_aged = { $attribute } tombe à { $rating }
creation_event_war =
    { $breaks_out ->
        [true] Guerre d8 { $face } : elle éclate
       *[false] Guerre d8 { $face } : pas encore
    }
creation_event_prison =
    { $jailed ->
        [true] Prison d6 { $face } : se fait prendre
       *[false] Prison d6 { $face } : y échappe
    }
creation_event_drafted = Conscription
creation_event_rads =
    { $count ->
        [one] { $count } rad permanent
       *[other] { $count } rads permanents
    }
creation_button_random = Personnage au hasard
creation_has_character = Vous avez déjà un personnage. `/character sheet` l'affiche.
creation_starter_footer = Tables de départ : les nôtres, pas celles du livre
creation_menu_surname = Choisissez un nom
creation_armed_with = Arme : { $weapon }
creation_group_gear = L'équipement du groupe est dans la réserve : `/gear list as:stash`.
