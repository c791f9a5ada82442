owb_ability_strength = Styrka
owb_ability_intelligence = Intelligens
owb_ability_wisdom = Visdom
owb_ability_constitution = Fysik
owb_ability_dexterity = Smidighet
owb_ability_charisma = Karisma

owb_ability_short_strength = Str
owb_ability_short_intelligence = Int
owb_ability_short_wisdom = Wis
owb_ability_short_constitution = Con
owb_ability_short_dexterity = Dex
owb_ability_short_charisma = Cha

owb_class_charmer = Charmör
owb_class_combat_engineer = Ingenjörssoldat
owb_class_grunt = Fotsoldat
owb_class_sniper = Prickskytt
owb_class_tactician = Taktiker
owb_class_wheelman = Förare
owb_class_partisan = Partisan
owb_class_defector = Avhoppare

owb_method_twilight = 4d6-4 i ordning
owb_method_points = 64 poäng
owb_method_in_order = 3d6 i ordning
owb_method_arranged = 3d6 fritt fördelade
owb_method_best_three = de tre bästa av 4d6

owb_origin_western = Väst
owb_origin_polish = Polen
owb_origin_russian = Ryssland
owb_origin_other_eastern_bloc = Övriga östblocket

owb_play_traditional = Traditionellt
owb_play_heroic = Heroiskt
owb_play_inglorious = Ärelöst

owb_attack_title = Attack
owb_attack_verdict = { $hits ->
        [true] Träff
       *[false] Miss
    }
owb_attack_figures = { $bonus } ger { $total } mot AC { $armor_class }
owb_attack_damage = { $damage } skada
owb_attack_damage_dice = Skada { $dice }
owb_attack_strikes = I närstriden träffas { $name }.
owb_attack_natural_1 = En naturlig etta missar. Spelledaren kan lägga till ett tappat vapen, ett vapenstopp eller ett fall.
owb_attack_natural_20 = En naturlig tjuga träffar. Spelledaren kan lägga till dubbel skada eller ett andra offer.
owb_melee_title = Eld in i en närstrid
owb_melee_strikes = { $name } träffas

owb_save_die = räddningsslag d20 { $face }
owb_save_figures = klaras på { $number }
owb_save_figures_with_bonus = { $bonus } ger { $total }, klaras på { $number }
owb_save_title = Räddningsslag
owb_save_verdict = { $saved ->
        [true] Klarat
       *[false] Misslyckat
    }
owb_wreck_title = Ut ur ett förstört fordon
owb_wreck_verdict = { $saved ->
        [true] Tar sig ut
       *[false] Dör i fordonet
    }
owb_morale_title = Moral
owb_morale_verdict = { $saved ->
        [true] Stannar
       *[false] Flyr eller ger sig
    }
owb_explosion_title = Explosion
owb_explosion_damage = 💥 **{ $damage } skada**
owb_explosion_with_save = { $half } med klarat räddningsslag
owb_explosion_saved = klarat, så hälften av { $full }
owb_explosion_save_failed = räddningsslaget misslyckades
owb_explosion_helmet = hjälm inräknad

owb_gut_title = Modprov
owb_gut_figures = { $level ->
        [1] måste slå under nivå 1, vilket ingen tärning kan
       *[other] måste slå under nivå { $level }
    }
owb_gut_verdict = { $succeeds ->
        [true] Lyckat
       *[false] Misslyckat
    }
owb_ammunition_title = Ammunition
owb_ammunition_die = d6 { $face } · slut på en etta
owb_ammunition_note = Slå igen om tre till fem eldstrider. Räkna granater, sprängmedel och uppdragsutrustning styckvis.
owb_ammunition_verdict = { $out ->
        [true] Slut på ammunition
       *[false] Har ammunition kvar
    }
owb_search_title = Leta
owb_search_die = d6 { $face } · { $chance } på 6
owb_search_note = Bara för den som säger att hen letar, i högst halv fart.
owb_search_verdict = { $finds ->
        [true] Hittar det som är dolt
       *[false] Hittar inget
    }
owb_ageing_title = Åldrande
owb_ageing_die = d10 { $face }, dubblat
owb_ageing_figures = mot Smidighet { $dexterity }
owb_ageing_verdict = { $loses ->
        [true] Förlorar 1 Smidighet
       *[false] Ingen förlust
    }

owb_xp_title = Erfarenhet
owb_xp_total = **{ $total } EP** till gruppen
owb_xp_class_ability = klassförmåga d6 { $face } × { $worth }
owb_xp_side_mission = sidouppdrag d6 { $face } × { $worth }
owb_xp_mission = uppdrag d6 { $face } × { $worth }
owb_xp_opponents = motståndare { $xp }
owb_xp_vehicle = fordonsstrid { $share }, och { $rest } till övriga besättningen
owb_xp_character_bonus = { $name } { $percent } %: { $xp } EP
owb_xp_typed_bonus = Med { $percent } %: { $xp } EP
owb_xp_record = En spelledare för in det på bladen, vart och ett med sin bonus: `/xp award amount:{ $total }`.

owb_sheet_game = White Box
owb_sheet_level = Nivå { $level }
owb_sheet_level_and_class = { $class }, nivå { $level }
owb_sheet_hp = KP **{ $now }/{ $most }**
owb_sheet_attack = Attack **{ $bonus }**
owb_sheet_save = Räddning **{ $save }**
owb_sheet_armor_class = AC **{ $armor_class }**
owb_sheet_wound = 🩸 { $wound } sår
owb_sheet_dead = ☠ Död, eller först medvetslös i en tur om spelledaren tillåter
owb_sheet_xp = EP { $xp }
owb_sheet_xp_with_bonus = EP { $xp } ({ $percent } %)
owb_sheet_body = Vikt { $weight } kg · Kast { $meters } m eller { $feet } fot
owb_sheet_pounds = { $pounds } lb/{ $kilograms } kg
owb_sheet_load = Bärförmåga { $load } kg, eller i vanliga White Box { $players } (SLP:er { $others })
owb_sheet_contacts = Kontakter { $count }, om ni använder dem
owb_sheet_soviet_understanding = Sovjetkännedom

owb_no_award = Ange vad som har tjänats in, som i `/owb xp mission:true side_missions:1 opponents:120`.
owb_bad_damage = Skadan är en summa av 1 till { $dice } tärningar, i högst { $terms } termer, som i `damage:d6+1`.
owb_bad_melee = Ange 2 till { $most } olika personer i närstriden, med komma emellan: `Kim, Guard 1, Guard 2`.

owb_attack_on_title = Attack mot { $name }
owb_attack_total = { $bonus } ger { $total }
owb_explosion_victim = { $saved ->
    [true] { $name }: klarade det med { $face }, **{ $damage } skada**
   *[false] { $name }: misslyckades med { $face }, **{ $damage } skada**
}
owb_explosion_victim_unsaved = { $name }: inget känt räddningsvärde, **{ $damage } skada**
owb_applied = { $has_killed ->
    [true] ☠ Tillämpat: { $name } har 0 kroppspoäng.
   *[false] Tillämpat på { $name }.
}
owb_already_applied = Den skadan är redan tillämpad. `/undo` ångrar den, och `/damage` ger den på nytt.
owb_needs_armor_class_of = Inget blad ger rustningsklassen för { $name }. Lägg till den, som i `/owb attack target:Guard ac:11`. Den sparas sedan på bladet, om du får ändra det.
owb_needs_target = Ange ett mål, som i `/owb attack target:Guard`, eller dess rustningsklass: `ac:11`.
owb_needs_attack_bonus = Attackbonusen för { $name } på den här nivån står i bokens klasstabell. Ange den en gång: { $command }.
owb_sheet_no_attack = Attack **?**
owb_sheet_class_table = Ange nivåns värden ur bokens klasstabell, som i `/character edit stats:attack +1, save 14, next level 4000`.
owb_sheet_next_level = nästa nivå vid { $needed }
owb_new_level = ⬆ { $name } är på nivå { $level }, med **+{ $face }** KP från en d{ $sides }.
owb_level_is_due = ⬆ { $name } har nått en ny nivå. { $why } Använd sedan `/xp spend on:level`.
owb_next_level_unknown = Jag har inte bokens EP för nivåerna. Ange det en gång per nivå, som i `/character edit stats:next level 2000`, eller gå upp med `/xp spend on:level`.
owb_sheet_roll = { $roll ->
   *[save] Räddningsslag
    [gut] Modprov
    [search] Leta
    [ammo] Ammunition
}
owb_turn_attacks = En attack av { $name }, med d6 skada. `/owb attack` tar andra tärningar och modifierare.
owb_turn_no_target = Ingen annan syns. `/owb attack ac:11` slår mot valfri rustningsklass.
owb_someone_unseen = **någon osedd**
owb_is_dead = { $name } har 0 kroppspoäng. `/heal` ändrar det, och `/owb gut` slår för en sista desperat bedrift.
owb_highest_level = Nivå 5 är den högsta.
