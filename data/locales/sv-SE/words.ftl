word_skill_close_combat = Närstrid
word_skill_heavy_weapons = Tunga vapen
word_skill_stamina = Tålighet
word_skill_driving = Fordon
word_skill_mobility = Rörlighet
word_skill_ranged_combat = Skytte
word_skill_recon = Spaning
word_skill_survival = Överlevnad
word_skill_tech = Teknik
word_skill_command = Befälskap
word_skill_medical_aid = Vård
word_skill_persuasion = Övertalning

word_attribute_str = STR
word_attribute_agl = AGL
word_attribute_int = INT
word_attribute_emp = EMP
word_cuf = CUF

word_location_head = Huvud
word_location_arms = Armar
word_location_torso = Bål
word_location_legs = Ben

word_weapon_class_pistol = pistol
word_weapon_class_smg = kpist
word_weapon_class_carbine = karbin
word_weapon_class_assault_rifle = automatkarbin
word_weapon_class_rifle = gevär
word_weapon_class_shotgun = hagelgevär
word_weapon_class_light_machine_gun = lätt kulspruta
word_weapon_class_machine_gun = kulspruta
word_weapon_class_heavy_machine_gun = tung kulspruta
word_weapon_class_heavy = tungt vapen
word_weapon_class_bow = båge
word_weapon_class_melee = närstridsvapen
word_weapon_class_thrown = kastvapen
word_weapon_class_grenade = granat

word_interval_round = runda
word_interval_stretch = stund
word_interval_shift = skift

word_combatant_state_prone = liggande
word_combatant_state_suppressed = nedhållen
word_combatant_state_ambushing = i bakhåll
word_combatant_state_aiming = siktar
word_combatant_state_scope_aiming = siktar med kikarsikte
word_combatant_state_overwatch = övervakning
word_combatant_state_incapacitated = oskadliggjord
word_combatant_state_dead = död
word_combatant_state_bailing_out = på väg ut
word_cover = { $extent ->
    [full] heltäckande skydd
   *[partial] partiellt skydd
    }

word_circumstance_prone = liggande
word_circumstance_moving = i rörelse
word_circumstance_same_hex = samma hex
word_circumstance_defenseless = försvarslös
word_circumstance_large = stort mål
word_circumstance_small = litet mål
word_circumstance_high_ground = höjdläge
word_circumstance_from_vehicle = från fordon
word_circumstance_front = framifrån
word_circumstance_side = från sidan
word_circumstance_rear = bakifrån
word_circumstance_shrubs = buskar
word_circumstance_debris = bråte
word_circumstance_forest = skog
word_circumstance_foliage = snår
word_circumstance_dim = dunkel
word_circumstance_darkness = mörker
word_circumstance_smoke = rök
word_circumstance_rain = regn
word_circumstance_snow = snö
word_circumstance_wind = blåst
word_circumstance_one_handed = med en hand
word_circumstance_attacker_prone = angriparen ligger
word_circumstance_diving = kastar sig
word_circumstance_ambush = bakhåll
word_circumstance_bipod = tvåbensstativ
word_circumstance_tripod = trebensstativ
word_circumstance_mounted = monterat
word_circumstance_indoors = inomhus
word_circumstance_open_ground = öppen mark
word_circumstance_clear_line = fri skottlinje

word_game_fourth = fjärde utgåvan
word_game_v22 = version 2.2
word_game_owb = White Box

word_limit_exceeded =
    Gränsen är { $limit } { $quantity ->
        [name_chars] tecken i ett namn, som inte får vara tomt
        [stats_line_chars] tecken i en rad med värden
        [specialties] specialiteter
        [conditions] skador och tillstånd
        [notes_chars] tecken anteckningar
        [story_lines] rader livshistoria
        [story_line_chars] tecken i en rad livshistoria
       *[sheet_number] för skada, stress, kapacitetsbonus, strålning eller erfarenhet
        [effect_note_chars] tecken i en effekts text
        [heal_time_chars] tecken i en läketid
        [modifiers] modifierare på en skada eller ett tillstånd
        [modifier_size] för en modifierare
        [kinds_of_gear] sorters utrustning
        [items_per_name] föremål per namn
        [items_per_id] föremål per id
        [pieces] exemplar av ett föremål
        [weight] viktenheter
        [reliability_or_armor] för pålitlighet eller skyddsnivå
        [weapon_figure] för ett vapenvärde
        [magazine_capacity] patroner i ett magasin, som rymmer minst 1
        [spare_magazines] reservmagasin till ett vapen
        [rounds_in_magazine] patroner i det här magasinet
        [skills] färdigheter
        [skill_name_chars] tecken i en färdighets namn, som inte får vara tomt
        [nationality_or_rank_chars] tecken i en nationalitet eller grad
        [profession_or_languages_chars] tecken i ett yrke eller i språk
    }{ $refused ->
        [true] , så jag ändrade inget.
       *[false] .
    }
