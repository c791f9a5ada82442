word_skill_close_combat = Nahkampf
word_skill_heavy_weapons = Schwere Waffen
word_skill_stamina = Kondition
word_skill_driving = Fahren
word_skill_mobility = Beweglichkeit
word_skill_ranged_combat = Fernkampf
word_skill_recon = Aufklärung
word_skill_survival = Überlebenskunst
word_skill_tech = Technik
word_skill_command = Führung
word_skill_medical_aid = Medizin
word_skill_persuasion = Überredungskunst

word_attribute_str = STR
word_attribute_agl = AGL
word_attribute_int = INT
word_attribute_emp = EMP
word_cuf = Resilienz

word_location_head = Kopf
word_location_arms = Arme
word_location_torso = Torso
word_location_legs = Beine

word_weapon_class_pistol = Pistole
word_weapon_class_smg = MP
word_weapon_class_carbine = Karabiner
word_weapon_class_assault_rifle = Sturmgewehr
word_weapon_class_rifle = Gewehr
word_weapon_class_shotgun = Schrotflinte
word_weapon_class_light_machine_gun = leichtes MG
word_weapon_class_machine_gun = MG
word_weapon_class_heavy_machine_gun = schweres MG
word_weapon_class_heavy = schwere Waffe
word_weapon_class_bow = Bogen
word_weapon_class_melee = Nahkampfwaffe
word_weapon_class_thrown = Wurfwaffe
word_weapon_class_grenade = Granate

word_interval_round = Runde
word_interval_stretch = Abschnitt
word_interval_shift = Schicht

word_combatant_state_prone = liegend
word_combatant_state_suppressed = niedergehalten
word_combatant_state_ambushing = im Hinterhalt
word_combatant_state_aiming = am Zielen
word_combatant_state_scope_aiming = am Zielfernrohr
word_combatant_state_overwatch = am Überwachen
word_combatant_state_incapacitated = außer Gefecht
word_combatant_state_dead = tot
word_combatant_state_bailing_out = am Ausbooten
word_cover = { $extent ->
    [full] volle Deckung
   *[partial] Teildeckung
    }

word_circumstance_prone = liegend
word_circumstance_moving = in Bewegung
word_circumstance_same_hex = selbes Feld
word_circumstance_defenseless = wehrlos
word_circumstance_large = groß
word_circumstance_small = klein
word_circumstance_high_ground = erhöht
word_circumstance_from_vehicle = vom Fahrzeug aus
word_circumstance_front = Front
word_circumstance_side = Seite
word_circumstance_rear = Heck
word_circumstance_shrubs = Gebüsch
word_circumstance_debris = Trümmer
word_circumstance_forest = Wald
word_circumstance_foliage = Dickicht
word_circumstance_dim = Dämmerlicht
word_circumstance_darkness = Dunkelheit
word_circumstance_smoke = Rauch
word_circumstance_rain = Regen
word_circumstance_snow = Schnee
word_circumstance_wind = Wind
word_circumstance_one_handed = einhändig
word_circumstance_attacker_prone = Angreifer liegt
word_circumstance_diving = im Sprung
word_circumstance_ambush = Hinterhalt
word_circumstance_bipod = Zweibein
word_circumstance_tripod = Dreibein
word_circumstance_mounted = lafettiert
word_circumstance_indoors = im Gebäude
word_circumstance_open_ground = offenes Gelände
word_circumstance_clear_line = freie Schusslinie

word_game_fourth = 4. Edition
word_game_v22 = Version 2.2
word_game_owb = White Box

word_limit_exceeded =
    Die Grenze liegt bei { $limit } { $quantity ->
        [name_chars] Zeichen pro Name (leer darf er nicht sein)
        [stats_line_chars] Zeichen pro Wertezeile
        [specialties] Spezialisierungen
        [conditions] Wunden und Zuständen
        [notes_chars] Zeichen für Notizen
        [story_lines] Zeilen Lebensgeschichte
        [story_line_chars] Zeichen pro Zeile der Lebensgeschichte
       *[sheet_number] für Schaden, Stress, einen Bonus auf Treffer- oder Stresspunkte, Rads oder Erfahrung
        [effect_note_chars] Zeichen im Text eines Effekts
        [heal_time_chars] Zeichen pro Heilungsdauer
        [modifiers] Modifikatoren pro Wunde oder Zustand
        [modifier_size] für einen Modifikator
        [kinds_of_gear] Arten von Ausrüstung
        [items_per_name] Gegenstand pro Name
        [items_per_id] Gegenstand pro ID
        [pieces] Stück pro Gegenstand
        [weight] Gewichtseinheiten
        [reliability_or_armor] für Zuverlässigkeit oder Panzerung
        [weapon_figure] für einen Waffenwert
        [magazine_capacity] Schuss pro Magazin (mindestens 1)
        [spare_magazines] Ersatzmagazinen pro Waffe
        [rounds_in_magazine] Schuss in diesem Magazin
        [skills] Fertigkeiten
        [skill_name_chars] Zeichen pro Fertigkeitsname (leer darf er nicht sein)
        [nationality_or_rank_chars] Zeichen für Nationalität oder Dienstgrad
        [profession_or_languages_chars] Zeichen für Beruf oder Sprachen
    }{ $refused ->
        [true] , also habe ich nichts geändert.
       *[false] .
    }
