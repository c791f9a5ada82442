v22_attribute_str = STR
v22_attribute_agl = AGL
v22_attribute_con = CON
v22_attribute_int = INT
v22_attribute_edu = EDU
v22_attribute_chr = CHR

v22_category_animals = Tiere
v22_category_food = Nahrung
v22_category_fuel = Kraftstoff
v22_category_tools = Werkzeug
v22_category_civilian_ammunition = Zivilmunition
v22_category_military_ammunition = Militärmunition
v22_category_support_weapons = Unterstützungswaffen
v22_category_civilian_vehicles = Zivilfahrzeuge
v22_category_military_vehicles = Militärfahrzeuge

v22_detail_training = Ausbildung
v22_detail_type = Typ
v22_detail_weapon = Waffe

v22_difficulty_easy = Leicht
v22_difficulty_average = Mittel
v22_difficulty_difficult = Schwer
v22_difficulty_formidable = Sehr schwer
v22_difficulty_impossible = Unmöglich

v22_field_education = Studium
v22_field_civilian = Zivilleben
v22_field_army = Heer
v22_field_marines = Marineinfanterie
v22_field_navy = Marine
v22_field_air_force = Luftwaffe

v22_sex_male = Männlich
v22_sex_female = Weiblich

v22_status_regular = Berufssoldat
v22_status_reservist = Reservist
v22_status_draftee = Wehrpflichtig

v22_wound_none = nicht
v22_wound_slight = leicht
v22_wound_serious = schwer
v22_wound_critical = kritisch

v22_task_title = Probe
v22_task_outstanding = Herausragender Erfolg
v22_task_success = Erfolg
v22_task_failure = Misserfolg
v22_task_catastrophic = Katastrophaler Misserfolg
v22_task_always_succeeds = Eine 1 gelingt immer.
v22_task_direct_fire_misses = Direktes Feuer geht bei 17 bis 20 immer daneben.
v22_task_always_fails = Eine 20 misslingt immer.
v22_task_target = Probenwert { $asset } braucht { $target } oder weniger

v22_war_title = Wann der Krieg ausbricht
v22_war_fixed = fest
v22_war_range = { $least } bis { $most }: d{ $sides } { $faces }
v22_war_single_d10 = einzelner d10 { $faces }
v22_war_verdict = { $comes ->
        [true] **Krieg** nach Phase { $term }
       *[false] **Kein Krieg** nach Phase { $term }
    }
v22_war_term_follows = Es folgt eine Kriegsphase.

v22_pool = { $military } Militärwürfel und { $other ->
        [one] { $other } sonstiger Würfel
       *[other] { $other } sonstige Würfel
    }
v22_pool_title = Ausrüstungswürfel
v22_pool_footer = /v22 equipment gibt Würfel aus; mit as:party die der Gruppe
v22_pool_party = **Die Gruppe**: { $pool }
v22_pool_earned = Diese Phasen ergeben: { $pool }.
v22_equipment_title = Ausrüstung der Gruppe
v22_equipment_rounds = { $rounds } Schuss, in Posten zu { $lot }
v22_equipment_full_tank = Voller Tank
v22_equipment_full_tank_and_ammunition = Voller Tank und Munition
v22_equipment_wear = Verschleiß { $wear }
v22_equipment_left = Übrig: { $pool }
v22_vehicles_title = Startfahrzeuge
v22_vehicles_look_up = Schlag jedes in deiner Tabelle der Startfahrzeuge nach.

v22_sheet_game = Version 2.2
v22_sheet_terms = { $terms ->
        [one] { $terms } Phase
       *[other] { $terms } Phasen
    }, { $military } beim Militär
v22_sheet_wound = 🩸 { $wound } verwundet: jetzt { $initiative }
v22_sheet_variants = Varianten: Modifikator { $modifier } · Coolness { $coolness } · nach Agilität { $by_agility } · nach Phasen { $by_terms }
v22_sheet_hit_capacity = Trefferpunkte: Kopf { $head } · Brust { $chest } · Bauch und je Gliedmaße { $other }
v22_sheet_load = Traglast { $normal } kg · beladen { $burdened } · Schwerarbeit { $hard }
v22_sheet_body = Gewicht { $weight } kg · Wurfweite { $throw } m · Schaden unbewaffnet { $damage }
v22_sheet_equipment = Ausrüstung: { $pool }

v22_terms_need_modern = `terms` gilt nur für die Methode modern, etwa `terms:3-5`.
v22_after_term_needs_classic = `after_term` gilt nur für die Methode classic, etwa `/v22 war after_term:2`.
v22_bad_terms = Die Methode modern braucht `terms`: eine Zahl oder einen Bereich von 1 bis { $most }, etwa `terms:4` oder `terms:3-5`.
v22_needs_asset = Du hast hier keinen aktiven Charakter für Version 2.2, also gib den Probenwert als Zahl an: `/v22 check asset:11 difficulty:average`. `/v22 create` erstellt einen Bogen.
v22_needs_giver = Du hast hier keinen aktiven Charakter für Version 2.2, der Würfel geben kann. `/v22 create` erschafft einen.
v22_ambiguous_skill = Mit { $typed } beginnen mehrere Fertigkeiten.
v22_no_such_skill = Der Bogen hat keine Fertigkeit { $typed }.
v22_untrained_advice = Für eine ungeübte Fertigkeit ergänze `attribute`, oder würfle nur auf das Attribut: `asset:STR`.
v22_needs_attribute = Ich weiß nicht, zu welchem Attribut { $skill } gehört. Sag es einmal, dann merke ich es mir: Ergänze `attribute:STR` bei `/v22 check`, oder tippe { $command }.
v22_bad_asset = Ein Probenwert ist eine Fertigkeit, ein Attribut oder eine ganze Zahl von 0 bis { $most }, etwa `asset:11`.
v22_too_many_dice = Ein Wurf für { $category } erlaubt höchstens { $most } Würfel. Du darfst ihn wiederholen.
v22_pool_too_small = Übrig sind { $pool }, das reicht dafür nicht.
v22_only_military_dice = Ein Wurf für { $category } erlaubt nur Militärwürfel.
v22_pool_advice = `/v22 pool` zeigt die Würfel aller, und `/character edit stats:military dice 3` setzt die eines Bogens.

v22_damage_at = { $location ->
    [head] Kopf
   *[chest] Brust
    [abdomen] Bauch
    [right_arm] rechter Arm
    [left_arm] linker Arm
    [right_leg] rechtes Bein
    [left_leg] linkes Bein
} **{ $damage }**/{ $capacity }
v22_needs_location = Version 2.2 führt Schaden nach Trefferzone. Ergänze eine, etwa `/damage damage:6 location:chest`.
v22_lacks_thresholds = Ich kenne die Wundschwellen des Buchs nicht, daher folgt noch keine Wunde. Ein Spielleiter gibt sie einmal mit `/v22 wounds` an. Oder nimm unsere: Jeder Schaden ist leicht, mehr als die Trefferpunkte schwer, mehr als das Doppelte kritisch.
v22_button_our_thresholds = Unsere nehmen
v22_thresholds_set = Eine Wunde ist jetzt leicht über { $slight }% der Trefferpunkte einer Zone, schwer über { $serious }% und kritisch über { $critical }%. `/v22 wounds` ändert das.
v22_falling_thresholds = Jede Schwelle muss höher sein als die vorige, etwa `/v22 wounds slight:0 serious:100 critical:200`.
v22_equipment_stored = Es steht jetzt in `/gear list`.
v22_sheet_initiative_xp = Initiative-EP { $xp }
v22_initiative_xp_title = Erfahrung für Initiative
v22_needs_cost = Ich kenne die Kosten aus dem Buch nicht. Gib die dieser Stufe an, etwa `/xp spend on:Small Arms cost:4`.
v22_cannot_afford = { $is_initiative ->
    [true] Das kostet { $cost }, und der Bogen hat { $has } EP für Initiative. Ein Spielleiter vergibt sie mit `/xp award amount:1 initiative:true`.
   *[false] Das kostet { $cost }, und der Bogen hat { $has } EP.
}
v22_raised = { $character } steigert { $name } für { $cost } EP auf { $to } und hat noch { $left }.
v22_turn_checks = { $name } würfelt auf { $asset }.
v22_turn_pick_difficulty = Wähle die Schwierigkeit
v22_not_hurt_there = Dort gibt es keinen Schaden zu heilen. `/status` zeigt, wo er ist.
v22_thresholds_are_set = Diese Kampagne hat ihre Schwellen schon. `/v22 wounds` ändert sie.
v22_request_needs_attribute = Ich weiß nicht, zu welchem Attribut { $skill } gehört. Prüfe die Schreibweise oder ergänze das Attribut, etwa `/request dice:Observation (INT) average`.
