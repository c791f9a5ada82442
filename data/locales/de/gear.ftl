gear_change_name =
    { $kind ->
       *[gear] Ausrüstungsänderung von { $who }
        [reload] Nachladen von { $who }
        [give] Übergabe von Ausrüstung durch { $who }
        [loot] Beutenehmen durch { $who }
    }

gear_rounds = **{ $loaded }/{ $capacity }**, Reserve { $spares }
gear_rounds_no_spare = **{ $loaded }/{ $capacity }**, keine Reserve
gear_jammed = **Störung**
gear_no_class = noch ohne Klasse
gear_rof = ROF { $rof }
gear_damage = Schaden { $damage }
gear_no_damage = kein Schaden angegeben
gear_crit = Krit { $crit }
gear_blast = Explosion { $power }
gear_armor_modifier = Panzerung { $modifier }
gear_range = Reichweite { $hexes }
gear_starter = *Startpaket*
gear_starter_footer = Die Werte des Startpakets sind unsere, nicht die des Buchs. Ein Spielleiter ändert sie mit /pack edit.
gear_bonus = Bonus { $bonus }
gear_armor = Panzerung { $rating } für { $locations }
gear_location_head = Kopf
gear_location_arms = Arme
gear_location_torso = Torso
gear_location_legs = Beine
gear_broken = **kaputt**
gear_reliability = Zuverlässigkeit { $now }/{ $best }
gear_weight = Gewicht { $weight }
gear_helps_with = mit { $classes }
gear_helps_unarmed = ohne Waffe
gear_helps_sometimes = manchmal
gear_packed = im Rucksack

gear_carried = Am Körper { $weight }/{ $limit }
gear_backpack = Rucksack { $weight }/{ $limit }
gear_overloaded = { $load } ⚠ **zu schwer**
gear_stash = **Vorrat**
gear_list_title = Ausrüstung von { $name }
gear_list_stash_title = Der Vorrat der Gruppe
gear_list_empty = Noch nichts. `/gear add` nimmt eine ganze Liste.
gear_class_placeholder = Welche Waffenklasse hat { $weapon }?

gear_changed =
    { $in_hand ->
        [true] { $holder } hat in der Hand: { $item }
       *[false] { $holder } hat: { $item }
    }
gear_new_item = Das ist ein neuer Gegenstand. Meintest du { $meant }, nimmt `/undo` ihn zurück.
gear_same_for_group =
    { $lacks_class ->
        [true] Ebenso für { $names }. Ergänze `class`, um allen eine Klasse zu geben.
       *[false] Ebenso für { $names }.
    }
gear_readied = { $holder } nimmt { $weapon } in die Hand.
gear_reloaded =
    { $holder } lädt { $weapon } nach.
    Eine langsame Aktion, oder eine schnelle mit gelungenem Wurf auf Fernkampf.
gear_jam_cleared = { $holder } beseitigt die Störung an { $weapon }.
gear_repaired = { $holder } repariert { $item }: Zuverlässigkeit { $now }/{ $best }.
gear_removed = { $holder } gibt { $item } ab.
gear_removed_some = { $holder } gibt { $item } ab und hat noch { $left }.
gear_given =
    { $renamed ->
        [true] { $giver } → { $receiver }: { $item }, als { $name }.
       *[false] { $giver } → { $receiver }: { $item }.
    }
gear_copied =
    { $renamed ->
        [true] { $receiver } erhält eine Kopie von { $item }, als { $name }.
       *[false] { $receiver } erhält eine Kopie von { $item }.
    }
gear_magazines_given =
    { $count ->
        [one] { $giver } → { $receiver }: { $count } Magazin für { $weapon }.
       *[other] { $giver } → { $receiver }: { $count } Magazine für { $weapon }.
    }
gear_magazines_given_loose =
    { $count ->
        [one] { $giver } → { $receiver }: { $count } Magazin, als lose Patronen. Das macht { $rounds }.
       *[other] { $giver } → { $receiver }: { $count } Magazine, als lose Patronen. Das macht { $rounds }.
    }

gear_list_added =
    { $count ->
        [one] { $names } erhält:
       *[other] { $names } erhalten je:
    }
gear_list_plain_item = { $item } · ohne Werte
gear_list_magazines =
    { $count ->
        [one] { $count } Magazin für { $weapon }
       *[other] { $count } Magazine für { $weapon }
    }
gear_list_rounds = { $count } Schuss für { $weapon }
gear_list_question = Was meinst du mit { $typed }? Sobald ich das weiß, füge ich die ganze Liste hinzu.
gear_list_question_placeholder = Wähle eines
gear_list_as_typed = Nur „{ $typed }“, ohne Werte
gear_list_refused = { $problem } Nichts wurde hinzugefügt. So geht es: `/gear add items:AKM, 4 magazines, 3 rations`.
gear_list_none_named = Diese Liste nennt nichts.
gear_list_too_long = Eine Liste fasst bis zu { $limit } Dinge.
gear_list_name_too_long = { $typed } ist länger als { $limit } Zeichen. Trenne die Dinge mit Kommas.
gear_list_bad_count = Die Anzahl in { $typed } ist zu niedrig oder zu hoch.
gear_list_no_weapon = Ich weiß nicht, wofür { $typed } sein soll. Nenne davor eine Waffe, die Munition zählt, oder ein Kaliber.
gear_list_unknown = Kein Paket hier enthält { $typed }.
gear_list_ambiguous = Das passt auf mehrere: { $options }.
gear_list_is_over = Diese Frage ist erledigt. `/gear list` zeigt, was hinzugekommen ist.

gear_button_reload = Nachladen
gear_button_unjam = Störung beseitigen
gear_button_ready = In die Hand nehmen
gear_several_on_both_sides = Nur eines von `to` und `from` darf mehrere nennen: `/gear give item:Rope from:stash to:party`.
gear_no_loose_rounds = Hier gibt es keine losen Patronen für { $weapon }. `/gear give` mit `from:stash` holt welche, und `/gear weapon` mit `calibre` legt fest, welche passen.

gear_not_a_weight = { $typed } ist kein Gewicht wie `1`, `0.5` oder `1/4`.
gear_not_a_skill = { $typed } ist keine Fertigkeit wie `ranged combat`.
gear_not_a_count = { $typed } ist keine Anzahl wie `4`, `+3` oder `-1`.
gear_not_locations = { $typed } ist keine Liste von Trefferzonen wie `torso, arms`; die anderen sind `head` und `legs`.
gear_not_a_class = { $typed } ist keine Waffenklasse: { $classes }.
gear_mags_alone = `mags` steht ohne `count` und `copy`, etwa `/gear give item:Rifle to:Kim mags:2`.
gear_no_magazine = { $item } hat kein Magazin. `/gear weapon` mit `mag:30` trägt eines ein.
gear_already_full = { $weapon } ist schon voll: { $rounds }.
gear_no_fuller_spare = Für { $weapon } gibt es kein volleres Magazin: { $rounds }. `/gear add items:2 magazines` fügt welche hinzu.
gear_too_few = Von { $item } ist dafür zu wenig da. `/gear list` zeigt die Anzahl.
gear_too_few_rounds = Für { $weapon } gibt es zu wenig Reservemunition. `/gear list` zeigt die Anzahl.
gear_too_few_magazines = Für { $weapon } gibt es zu wenige Ersatzmagazine. `/gear list` zeigt die Anzahl.
gear_needs_armor_figures = Neue Panzerung braucht beide Werte: `/gear armor name:Vest rating:1 locations:torso`.
gear_no_reliability = { $item } hat keine Zuverlässigkeit. `/gear item` mit `reliability:3` trägt sie ein.
gear_not_jammed = { $weapon } hat keine Störung.
gear_nearly_named = Meinst du { $meant }? Nimm diesen Namen, oder lege mit `count:3` ohne Vorzeichen einen neuen Gegenstand an.
gear_needs_weapon_figures = Kein Paket hier enthält { $weapon }, daher kenne ich die Werte nicht. Gib sie an, etwa `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.
gear_needs_weapon_figures_or_meant = Kein Paket hier enthält { $weapon }, daher kenne ich die Werte nicht. Meinst du { $meant }? Sonst gib sie an, etwa `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.
gear_same_holder = Nenne jemand anderen zum Geben oder Nehmen: `/gear give item:Rope to:stash`.
gear_no_matching_weapon = Der Empfänger hat keine Waffe { $weapon }, die Munition zählt, und deine hat kein Kaliber für lose Patronen. `/gear weapon` mit `calibre` trägt eines ein.
gear_other_capacity = Diese Magazine fassen { $given } Schuss, beim Empfänger fasst { $weapon } aber { $taken }. Mit `/gear ammo rounds:` ziehst du lose Patronen beim einen ab und gibst sie dem anderen.
gear_stash_needs_character = Nur Spielleiter und Spieler mit einem Charakter hier dürfen den Vorrat ändern. `/create` erschafft einen Charakter.
gear_class_settled = { $weapon } hat inzwischen eine Klasse oder ist weg. `/gear list` zeigt sie, und `/gear weapon` mit `class` ändert sie.
gear_outdated_shot = Die Waffe wurde seit diesem Schuss benutzt oder geändert. `/gear reload` lädt sie jetzt nach.

gear_class_placeholder_unnamed = Welche Waffenklasse ist es?
gear_refused_for_holder = Wegen { $holder } wurde nichts geändert. { $cause }
gear_list_needs_count = Nenne die Anzahl für { $typed }, etwa `30 rounds`.
gear_learned =
    { $for_npc ->
        [true] Spielleitern werden diese Werte jetzt unter dem Namen angeboten, und neue NSC erhalten sie.
       *[false] In der Kampagne werden diese Werte jetzt unter dem Namen angeboten.
    }
