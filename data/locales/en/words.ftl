
# The names of skills, locations and the like. Typed words are matched in code, and do not change with these.

word_skill_close_combat = Close Combat
word_skill_heavy_weapons = Heavy Weapons
word_skill_stamina = Stamina
word_skill_driving = Driving
word_skill_mobility = Mobility
word_skill_ranged_combat = Ranged Combat
word_skill_recon = Recon
word_skill_survival = Survival
word_skill_tech = Tech
word_skill_command = Command
word_skill_medical_aid = Medical Aid
word_skill_persuasion = Persuasion

word_attribute_str = STR
word_attribute_agl = AGL
word_attribute_int = INT
word_attribute_emp = EMP
word_cuf = CUF

word_location_head = Head
word_location_arms = Arms
word_location_torso = Torso
word_location_legs = Legs

word_weapon_class_pistol = pistol
word_weapon_class_smg = smg
word_weapon_class_carbine = carbine
word_weapon_class_assault_rifle = assault rifle
word_weapon_class_rifle = rifle
word_weapon_class_shotgun = shotgun
word_weapon_class_light_machine_gun = light machine gun
word_weapon_class_machine_gun = machine gun
word_weapon_class_heavy_machine_gun = heavy machine gun
word_weapon_class_heavy = heavy
word_weapon_class_bow = bow
word_weapon_class_melee = melee
word_weapon_class_thrown = thrown
word_weapon_class_grenade = grenade

word_interval_round = round
word_interval_stretch = stretch
word_interval_shift = shift

word_combatant_state_prone = prone
word_combatant_state_suppressed = suppressed
word_combatant_state_ambushing = ambushing
word_combatant_state_aiming = aiming
word_combatant_state_scope_aiming = aiming with scope
word_combatant_state_overwatch = overwatch
word_combatant_state_incapacitated = incapacitated
word_combatant_state_dead = dead
word_combatant_state_bailing_out = bailing out
word_cover = { $extent ->
    [full] full cover
   *[partial] partial cover
    }

word_circumstance_prone = prone
word_circumstance_moving = moving
word_circumstance_same_hex = same hex
word_circumstance_defenseless = defenseless
word_circumstance_large = large
word_circumstance_small = small
word_circumstance_high_ground = high ground
word_circumstance_from_vehicle = from vehicle
word_circumstance_front = front
word_circumstance_side = side
word_circumstance_rear = rear
word_circumstance_shrubs = shrubs
word_circumstance_debris = debris
word_circumstance_forest = forest
word_circumstance_foliage = foliage
word_circumstance_dim = dim
word_circumstance_darkness = darkness
word_circumstance_smoke = smoke
word_circumstance_rain = rain
word_circumstance_snow = snow
word_circumstance_wind = wind
word_circumstance_one_handed = one-handed
word_circumstance_attacker_prone = attacker prone
word_circumstance_diving = diving
word_circumstance_ambush = ambush
word_circumstance_bipod = bipod
word_circumstance_tripod = tripod
word_circumstance_mounted = mounted
word_circumstance_indoors = indoors
word_circumstance_open_ground = open ground
word_circumstance_clear_line = clear line

word_game_fourth = fourth edition
word_game_v22 = version 2.2
word_game_owb = White Box

# $refused is false in a remark on a file.
word_limit_exceeded =
    The limit is { $limit } { $quantity ->
        [name_chars] characters in a name, which can't be empty
        [stats_line_chars] characters in a line of stats
        [specialties] specialties
        [conditions] injuries and conditions
        [notes_chars] characters of notes
        [story_lines] lines of life story
        [story_line_chars] characters in a line of life story
       *[sheet_number] for damage, stress, a capacity's bonus, rads or experience
        [effect_note_chars] characters in the words of an effect
        [heal_time_chars] characters in a healing time
        [modifiers] modifiers on one injury or condition
        [modifier_size] for a modifier
        [kinds_of_gear] kinds of gear
        [items_per_name] item under each name
        [items_per_id] item under each id
        [pieces] pieces of one item
        [weight] units of weight
        [reliability_or_armor] for reliability or an armor rating
        [weapon_figure] for a weapon's figure
        [magazine_capacity] rounds in a magazine, which holds at least 1
        [spare_magazines] spare magazines for one weapon
        [rounds_in_magazine] rounds in this magazine
        [skills] skills
        [skill_name_chars] characters in a skill's name, which can't be empty
        [nationality_or_rank_chars] characters in a nationality or rank
        [profession_or_languages_chars] characters in a profession or in languages
    }{ $refused ->
        [true] , so I changed nothing.
       *[false] .
    }
