word_skill_close_combat = Combat rapproché
word_skill_heavy_weapons = Armes lourdes
word_skill_stamina = Endurance
word_skill_driving = Conduite
word_skill_mobility = Mobilité
word_skill_ranged_combat = Combat à distance
word_skill_recon = Reconnaissance
word_skill_survival = Survie
word_skill_tech = Tech
word_skill_command = Commandement
word_skill_medical_aid = Aide médicale
word_skill_persuasion = Persuasion

word_attribute_str = VIG
word_attribute_agl = AGI
word_attribute_int = INT
word_attribute_emp = EMP
word_cuf = SF

word_location_head = Tête
word_location_arms = Bras
word_location_torso = Torse
word_location_legs = Jambes

word_weapon_class_pistol = pistolet
word_weapon_class_smg = pistolet-mitrailleur
word_weapon_class_carbine = carabine
word_weapon_class_assault_rifle = fusil d'assaut
word_weapon_class_rifle = fusil
word_weapon_class_shotgun = fusil de chasse
word_weapon_class_light_machine_gun = mitrailleuse légère
word_weapon_class_machine_gun = mitrailleuse
word_weapon_class_heavy_machine_gun = mitrailleuse lourde
word_weapon_class_heavy = arme lourde
word_weapon_class_bow = arc
word_weapon_class_melee = mêlée
word_weapon_class_thrown = arme de jet
word_weapon_class_grenade = grenade

word_interval_round = round
word_interval_stretch = période
word_interval_shift = quart

word_combatant_state_prone = à terre
word_combatant_state_suppressed = sous suppression
word_combatant_state_ambushing = en embuscade
word_combatant_state_aiming = en visée
word_combatant_state_scope_aiming = en visée à la lunette
word_combatant_state_overwatch = en surveillance
word_combatant_state_incapacitated = hors de combat
word_combatant_state_dead = sans vie
word_combatant_state_bailing_out = en évacuation
word_cover = { $extent ->
    [full] couverture totale
   *[partial] couverture partielle
    }

word_circumstance_prone = à terre
word_circumstance_moving = en mouvement
word_circumstance_same_hex = même hex
word_circumstance_defenseless = sans défense
word_circumstance_large = grande taille
word_circumstance_small = petite taille
word_circumstance_high_ground = en hauteur
word_circumstance_from_vehicle = depuis un véhicule
word_circumstance_front = de face
word_circumstance_side = de côté
word_circumstance_rear = par l'arrière
word_circumstance_shrubs = buissons
word_circumstance_debris = décombres
word_circumstance_forest = forêt
word_circumstance_foliage = feuillage
word_circumstance_dim = pénombre
word_circumstance_darkness = obscurité
word_circumstance_smoke = fumée
word_circumstance_rain = pluie
word_circumstance_snow = neige
word_circumstance_wind = vent
word_circumstance_one_handed = à une main
word_circumstance_attacker_prone = attaquant à terre
word_circumstance_diving = en plongeant
word_circumstance_ambush = embuscade
word_circumstance_bipod = bipied
word_circumstance_tripod = trépied
word_circumstance_mounted = sur affût
word_circumstance_indoors = intérieur
word_circumstance_open_ground = terrain découvert
word_circumstance_clear_line = ligne dégagée

word_game_fourth = 4e édition
word_game_v22 = version 2.2
word_game_owb = White Box

word_limit_exceeded =
    La limite est de { $limit } { $quantity ->
        [name_chars] caractères pour un nom, qui ne peut être vide
        [stats_line_chars] caractères par ligne de stats
        [specialties] spécialités
        [conditions] blessures et états
        [notes_chars] caractères de notes
        [story_lines] lignes de biographie
        [story_line_chars] caractères par ligne de biographie
       *[sheet_number] pour les dégâts, le stress, un bonus de capacité, les rads ou l'expérience
        [effect_note_chars] caractères pour le texte d'un effet
        [heal_time_chars] caractères pour un temps de guérison
        [modifiers] modificateurs par blessure ou état
        [modifier_size] pour un modificateur
        [kinds_of_gear] sortes d'équipement
        [items_per_name] objet par nom
        [items_per_id] objet par identifiant
        [pieces] exemplaires d'un objet
        [weight] unités de poids
        [reliability_or_armor] pour la fiabilité ou un niveau d'armure
        [weapon_figure] pour une valeur d'arme
        [magazine_capacity] cartouches par chargeur, qui en contient au moins 1
        [spare_magazines] chargeurs de rechange par arme
        [rounds_in_magazine] cartouches dans ce chargeur
        [skills] compétences
        [skill_name_chars] caractères pour un nom de compétence, qui ne peut être vide
        [nationality_or_rank_chars] caractères pour une nationalité ou un grade
        [profession_or_languages_chars] caractères pour une profession ou les langues
    }{ $refused ->
        [true] , je n'ai donc rien changé.
       *[false] .
    }
