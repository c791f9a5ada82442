owb_ability_strength = Stärke
owb_ability_intelligence = Intelligenz
owb_ability_wisdom = Weisheit
owb_ability_constitution = Konstitution
owb_ability_dexterity = Geschicklichkeit
owb_ability_charisma = Charisma

owb_ability_short_strength = Str
owb_ability_short_intelligence = Int
owb_ability_short_wisdom = Wis
owb_ability_short_constitution = Con
owb_ability_short_dexterity = Dex
owb_ability_short_charisma = Cha

owb_class_charmer = Charmeur
owb_class_combat_engineer = Pionier
owb_class_grunt = Infanterist
owb_class_sniper = Scharfschütze
owb_class_tactician = Taktiker
owb_class_wheelman = Fahrer
owb_class_partisan = Partisan
owb_class_defector = Überläufer

owb_method_twilight = 4d6-4 der Reihe nach
owb_method_points = 64 Punkte
owb_method_in_order = 3d6 der Reihe nach
owb_method_arranged = 3d6 frei verteilt
owb_method_best_three = beste drei aus 4d6

owb_origin_western = Westen
owb_origin_polish = Polen
owb_origin_russian = Russland
owb_origin_other_eastern_bloc = Übriger Ostblock

owb_play_traditional = Traditionell
owb_play_heroic = Heroisch
owb_play_inglorious = Unrühmlich

owb_attack_title = Angriff
owb_attack_verdict = { $hits ->
        [true] Treffer
       *[false] Daneben
    }
owb_attack_figures = { $bonus } ergibt { $total } gegen RK { $armor_class }
owb_attack_damage = { $damage } Schaden
owb_attack_damage_dice = Schaden { $dice }
owb_attack_strikes = Im Handgemenge trifft es { $name }.
owb_attack_natural_1 = Eine natürliche 1 geht daneben. Der Spielleiter kann eine fallen gelassene Waffe, eine Störung oder einen Sturz ergänzen.
owb_attack_natural_20 = Eine natürliche 20 trifft. Der Spielleiter kann doppelten Schaden oder ein zweites Opfer ergänzen.
owb_melee_title = Schuss ins Handgemenge
owb_melee_strikes = Es trifft { $name }

owb_save_die = Rettungswurf d20 { $face }
owb_save_figures = gelingt ab { $number }
owb_save_figures_with_bonus = { $bonus } ergibt { $total }, gelingt ab { $number }
owb_save_title = Rettungswurf
owb_save_verdict = { $saved ->
        [true] Gelungen
       *[false] Misslungen
    }
owb_wreck_title = Flucht aus einem zerstörten Fahrzeug
owb_wreck_verdict = { $saved ->
        [true] Kommt heraus
       *[false] Stirbt im Fahrzeug
    }
owb_morale_title = Moral
owb_morale_verdict = { $saved ->
        [true] Bleibt
       *[false] Flieht oder ergibt sich
    }
owb_explosion_title = Explosion
owb_explosion_damage = 💥 **{ $damage } Schaden**
owb_explosion_with_save = { $half } bei gelungenem Rettungswurf
owb_explosion_saved = Rettungswurf gelungen, also die Hälfte von { $full }
owb_explosion_save_failed = Rettungswurf misslungen
owb_explosion_helmet = Helm eingerechnet

owb_gut_title = Mutprobe
owb_gut_figures = { $level ->
        [1] muss unter Stufe 1 würfeln, was kein Würfel kann
       *[other] muss unter Stufe { $level } würfeln
    }
owb_gut_verdict = { $succeeds ->
        [true] Erfolg
       *[false] Misserfolg
    }
owb_ammunition_title = Munition
owb_ammunition_die = d6 { $face } · leer bei einer 1
owb_ammunition_note = Prüfe nach drei bis fünf Feuergefechten erneut. Zähle Granaten, Sprengstoff und Missionsausrüstung einzeln.
owb_ammunition_verdict = { $out ->
        [true] Keine Munition mehr
       *[false] Hat noch Munition
    }
owb_search_title = Suche
owb_search_die = d6 { $face } · { $chance } von 6
owb_search_note = Nur wenn jemand die Suche ansagt, bei höchstens halbem Tempo.
owb_search_verdict = { $finds ->
        [true] Findet, was versteckt ist
       *[false] Findet nichts
    }
owb_ageing_title = Altern
owb_ageing_die = d10 { $face }, verdoppelt
owb_ageing_figures = gegen Geschicklichkeit { $dexterity }
owb_ageing_verdict = { $loses ->
        [true] Verliert 1 Geschicklichkeit
       *[false] Kein Verlust
    }

owb_xp_title = Erfahrung
owb_xp_total = **{ $total } EP** für die Gruppe
owb_xp_class_ability = Klassenfähigkeit d6 { $face } × { $worth }
owb_xp_side_mission = Nebenmission d6 { $face } × { $worth }
owb_xp_mission = Mission d6 { $face } × { $worth }
owb_xp_opponents = Gegner { $xp }
owb_xp_vehicle = Fahrzeugkampf { $share }, und { $rest } für die übrige Besatzung
owb_xp_character_bonus = { $name } { $percent }%: { $xp } EP
owb_xp_typed_bonus = Mit { $percent }%: { $xp } EP
owb_xp_record = Ein Spielleiter trägt sie auf den Bögen ein, jeweils mit Bonus: `/xp award amount:{ $total }`.

owb_sheet_game = White Box
owb_sheet_level = Stufe { $level }
owb_sheet_level_and_class = { $class }, Stufe { $level }
owb_sheet_hp = TP **{ $now }/{ $most }**
owb_sheet_attack = Angriff **{ $bonus }**
owb_sheet_save = Rettungswurf **{ $save }**
owb_sheet_armor_class = RK **{ $armor_class }**
owb_sheet_wound = 🩸 { $wound } verwundet
owb_sheet_dead = ☠ Tot, oder erst einen Zug lang bewusstlos, wenn der Spielleiter es erlaubt
owb_sheet_xp = EP { $xp }
owb_sheet_xp_with_bonus = EP { $xp } ({ $percent }%)
owb_sheet_body = Gewicht { $weight } kg · Wurfweite { $meters } m oder { $feet } ft
owb_sheet_pounds = { $pounds } lb/{ $kilograms } kg
owb_sheet_load = Traglast { $load } kg, oder im reinen White Box { $players } (NSC { $others })
owb_sheet_contacts = Kontakte { $count }, falls ihr sie nutzt
owb_sheet_soviet_understanding = Sowjetkenntnis

owb_no_award = Sag, was verdient wurde, etwa `/owb xp mission:true side_missions:1 opponents:120`.
owb_bad_damage = Schaden ist eine Summe aus 1 bis { $dice } Würfeln in bis zu { $terms } Termen, etwa `damage:d6+1`.
owb_bad_melee = Nenne 2 bis { $most } verschiedene Personen im Handgemenge, mit Kommas: `Kim, Guard 1, Guard 2`.

owb_attack_on_title = Angriff auf { $name }
owb_attack_total = { $bonus } ergibt { $total }
owb_explosion_victim = { $saved ->
    [true] { $name }: Rettungswurf mit { $face } gelungen, **{ $damage } Schaden**
   *[false] { $name }: Rettungswurf mit { $face } misslungen, **{ $damage } Schaden**
}
owb_explosion_victim_unsaved = { $name }: kein Rettungswurf bekannt, **{ $damage } Schaden**
owb_applied = { $has_killed ->
    [true] ☠ Angewendet: { $name } hat 0 Trefferpunkte.
   *[false] Auf { $name } angewendet.
}
owb_already_applied = Dieser Schaden ist schon angewendet. `/undo` nimmt ihn zurück, und `/damage` fügt ihn neu zu.
owb_needs_armor_class_of = Kein Bogen nennt die Rüstungsklasse von { $name }. Ergänze sie, etwa `/owb attack target:Guard ac:11`. Ein Bogen, den du ändern darfst, merkt sie sich dann.
owb_needs_target = Nenne ein Ziel, etwa `/owb attack target:Guard`, oder seine Rüstungsklasse: `ac:11`.
owb_needs_attack_bonus = Der Angriffsbonus von { $name } auf dieser Stufe steht in der Klassentabelle des Buchs. Gib ihn einmal an: { $command }.
owb_sheet_no_attack = Angriff **?**
owb_sheet_class_table = Gib die Werte dieser Stufe aus der Klassentabelle des Buchs an, etwa `/character edit stats:attack +1, save 14, next level 4000`.
owb_sheet_next_level = nächste Stufe bei { $needed }
owb_new_level = ⬆ { $name } ist auf Stufe { $level }, mit **+{ $face }** TP aus einem d{ $sides }.
owb_level_is_due = ⬆ { $name } hat eine neue Stufe erreicht. { $why } Nutze dann `/xp spend on:level`.
owb_next_level_unknown = Ich kenne die EP pro Stufe aus dem Buch nicht. Gib sie einmal je Stufe an, etwa `/character edit stats:next level 2000`, oder steig mit `/xp spend on:level` auf.
owb_sheet_roll = { $roll ->
   *[save] Rettungswurf
    [gut] Mutprobe
    [search] Suche
    [ammo] Munition
}
owb_turn_attacks = Ein Angriff von { $name }, mit d6 Schaden. `/owb attack` nimmt andere Würfel und Modifikatoren.
owb_turn_no_target = Sonst ist niemand in Sicht. `/owb attack ac:11` würfelt gegen eine beliebige Rüstungsklasse.
owb_someone_unseen = **Unbekannt**
owb_is_dead = { $name } hat 0 Trefferpunkte. `/heal` ändert das, und `/owb gut` würfelt für eine letzte Verzweiflungstat.
owb_highest_level = Stufe 5 ist die höchste.
