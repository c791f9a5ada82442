roll_change_name =
    { $kind ->
        [roll] Wurf von { $who }
        [push] Erzwingen durch { $who }
       *[costs] Anwenden der Kosten eines Wurfs durch { $who }
    }

roll_default_title = Wurf
roll_title_attack = Angriff
roll_title_block = Abblocken
roll_title_killing_blow = Todesstoß
roll_mark_blind = blind
roll_mark_secret = geheim
roll_mark_revealed = aufgedeckt
roll_mark_pushed = erzwungen
roll_mark_kept = behalten
roll_blind_notice = 🙈 Es wurde blind gewürfelt. Nur ein Spielleiter kann den Wurf lesen.
roll_blind_undone = ~~Es wurde blind gewürfelt.~~ Das wurde zurückgenommen.
roll_revealed_below = Dieser Wurf ist weiter unten aufgedeckt.
roll_costs_wait = ⏳ Andere sehen keine Kosten auf dem Bogen, bis du auf **Aufdecken** oder **Kosten anwenden** tippst.
roll_push_undone = Erzwingen zurückgenommen: ~~{ $dice }~~
roll_struck_out = Gestrichen von { $name }
roll_pushed_by = Von { $referee } für { $roller } erzwungen
roll_kept_by = Von { $referee } für { $roller } behalten
roll_latest = Das ist dein letzter Wurf hier.

roll_button_read = Lesen
roll_button_reveal = Aufdecken
roll_button_push = Erzwingen
roll_button_keep = Behalten
roll_button_reload = Nachladen
roll_button_apply_costs = Kosten anwenden
roll_menu_placeholder = Wähle die Würfel zum Erzwingen
roll_menu_base_die = d{ $sides } zeigt { $face }
roll_menu_ammo_die = Munitionswürfel { $number } zeigt { $face }

roll_hit = ✅ **Treffer**
roll_success = ✅ **Erfolg**
roll_miss = ❌ **Daneben**
roll_failure = ❌ **Misserfolg**
roll_successes =
    { $count ->
        [one] { $count } Erfolg
       *[other] { $count } Erfolge
    }
roll_successes_against =
    { $count ->
        [one] { $count } Erfolg gegen { $theirs }
       *[other] { $count } Erfolge gegen { $theirs }
    }
roll_ammo_sixes =
    { $count ->
        [one] { $count } Munitionssechs
       *[other] { $count } Munitionssechsen
    }
roll_location = Trefferzone **{ $face }** → { $location }
roll_mishap_blocks_push = ⚠ **Missgeschick** · der Spielleiter sagt, was schiefgeht
roll_mishap_optional = ⚠ **Missgeschick** · eine Komplikation, wenn der Spielleiter will
roll_single_shot = Einzelschuss
roll_ammo_dice = Munition { $faces }
roll_rounds = { $count } Schuss
roll_rounds_suppressing = { $count } Schuss, hält nieder
roll_rounds_fewer = { $count } Schuss weniger
roll_cost_damage = { $points } Schaden
roll_cost_stress = { $points } Stress
roll_cost_any = { $points } Schaden, Stress oder Zuverlässigkeit
roll_cost_damage_or_stress = { $points } Schaden oder Stress
roll_cost_reliability = Zuverlässigkeit −{ $points }
roll_cost_jam = eine Störung
roll_jam = ⚠ **Störung**
roll_push_free = Das Erzwingen kostet nichts
roll_push_costs = ⚠ Das Erzwingen kostet { $costs }
roll_waiting_costs =
    { $audience ->
        [public] einem öffentlichen Wurf: { $costs }
        [blind] einem blinden Wurf: { $costs }
       *[secret] einem geheimen Wurf: { $costs }
    }

roll_odds_if_pushed =
    { $all_picked ->
        [true] Alle erzwingen: { $chances }
       *[false] Beim Erzwingen: { $chances }
    }
roll_odds_success = Erfolg { $percent }%
roll_odds_more_successes = mehr Erfolge { $percent }%
roll_odds_new_six = neue Munitionssechs { $percent }%
roll_odds_cost = Kosten { $percent }%
roll_odds_jam = Störung { $percent }%

roll_source_untrained = { $stat } ungeübt
roll_source_morale = Einheitsmoral { $rating }
roll_source_modifier = Modifikator { $value }
roll_with_item = mit { $item }
roll_unnamed_gear = Die Ausrüstung
roll_unnamed_npc = Der NSC
roll_unnamed_patient = Der Patient
roll_unseen_helper = Unbekannt
roll_unjam_result =
    { $cleared ->
        [true] { $item } funktioniert wieder
       *[false] { $item } hat noch immer eine Störung
    }
roll_total_damage = Schaden { $now }/{ $max }
roll_total_stress = Stress { $now }/{ $max }
roll_total_reliability = Zuverlässigkeit { $now }/{ $max }
roll_totals = Jetzt { $totals }
roll_gear_broken = ⚠ { $item } ist **kaputt**: `/gear repair`
roll_clear_jam = Beseitige die Störung mit `/gear unjam`
roll_down_by_damage = 🚑 { $who } ist außer Gefecht
roll_down_by_stress = 🚑 { $who } ist durch Stress außer Gefecht
roll_down_dead = 🚑 { $who } ist tot
roll_assisted = Mit Hilfe von { $helpers } +{ $bonus }
roll_death_survived = Hält vorerst durch
roll_death_if_kept = ⚠ Diesen Misserfolg zu behalten bedeutet den Tod
roll_death_dead = 💀 **Tot**
roll_aid_failed = ⛑ { $patient }: keine Änderung
roll_rallied = 📣 { $patient } fasst sich und verliert { $points } Stress
roll_aid_second_try =
    { $rallies ->
        [true] ⚠ Ein zweiter Versuch: Jede Person hat nur einen
       *[false] ⚠ Ein zweiter Versuch: Den erlaubt nur medizinische Ausrüstung
    }
roll_reloaded =
    { $is_fast ->
        [true] Nachgeladen, als schnelle Aktion
       *[false] Nachgeladen, aber es kostet die langsame Aktion
    }
roll_aid_slowed =
    { $interval ->
        [round] ⛑ { $patient }: { $injury } verlangt jetzt jede Runde einen Todeswurf
        [stretch] ⛑ { $patient }: { $injury } verlangt jetzt jeden Abschnitt einen Todeswurf
       *[shift] ⛑ { $patient }: { $injury } verlangt jetzt jede Schicht einen Todeswurf
    }
roll_aid_stabilized = ⛑ { $patient }: { $injury } ist nicht mehr tödlich
roll_aid_still_stressed =
    { $points ->
        [one] ⛑ { $patient }: { $points } Punkt geheilt, aber noch durch Stress außer Gefecht
       *[other] ⛑ { $patient }: { $points } Punkte geheilt, aber noch durch Stress außer Gefecht
    }
roll_aid_revived =
    { $points ->
        [one] ⛑ { $patient }: wieder auf den Beinen, { $points } Punkt geheilt
       *[other] ⛑ { $patient }: wieder auf den Beinen, { $points } Punkte geheilt
    }
roll_aid_not_needed = ⛑ { $patient }: keine tödliche Wunde und nicht außer Gefecht. `/heal` entfernt, was der Spielleiter erlaubt

roll_closed_kept = Schon behalten: Ein behaltener Wurf lässt sich nicht erzwingen.
roll_closed_struck = Der Wurf wurde zurückgenommen und lässt sich nicht erzwingen.
roll_closed_withdrawn = Das Erzwingen wurde zurückgenommen, und ein Wurf wird nur einmal erzwungen.
roll_closed_overtaken = Abgeschlossen: Waffe oder Werkzeug wurden seitdem benutzt oder geändert.
roll_no_push_already_pushed = Schon erzwungen: Ein Wurf wird nur einmal erzwungen.
roll_no_push_unpushable = Erzwingen geht nicht: Dieser Wurf erlaubt es nicht.
roll_no_push_nothing_to_reroll = Erzwingen geht nicht: Einsen und Erfolge bleiben liegen, also ist kein Würfel übrig.
roll_no_push_succeeded = Erzwingen geht nicht: Nach diesen Regeln geht es nur bei einem Misserfolg.
roll_no_push_mishap = Erzwingen geht nicht: Nach diesen Regeln bleibt ein Missgeschick bestehen.
roll_no_push_must_choose = Kein Würfel zeigt 2 bis 5, also wähle die Würfel zum Erzwingen im Menü des Wurfs.
roll_no_push_bad_choice = Diese Würfel lassen sich nicht wählen: Eine 1 bleibt immer liegen.

roll_none_here = Du hast in diesem Kanal keinen Wurf zum Erzwingen. Würfle erst, etwa `/roll B C`.
roll_gone = Diesen Wurf habe ich nicht mehr. Würfle neu, etwa `/roll B C`.
roll_sheet_changed_hands = Dieser Charakter gehört dir nicht mehr, daher darf nur ein Spielleiter den Wurf erzwingen.
roll_too_many_waiting = Für diesen Bogen warten schon die Kosten von { $limit } geheimen oder blinden Würfen, mehr geht nicht. `/status` zeigt sie allen, die sie aufdecken oder anwenden dürfen.
roll_item_left_stash = { $item } ist nicht mehr im Vorrat und kann daher nicht verschleißen. Leg den Gegenstand mit `/gear give` zurück und erzwinge dann.
roll_item_has_waiting_costs = Ein geheimer oder blinder Wurf mit { $item } steht noch nicht auf dem Bogen. Wer ihn sehen darf, tippt dort erst auf **Aufdecken** oder **Kosten anwenden**; `/status` findet ihn.
roll_is_blind = Dieser Wurf ist blind: Nur ein Spielleiter darf ihn lesen, erzwingen oder aufdecken.
roll_not_yours = Das ist der Wurf von { $roller }; sonst darf ihn nur ein Spielleiter erzwingen oder behalten. `/push` erzwingt deinen.

roll_parse_too_long = Ein Wurf darf höchstens { $limit } Zeichen haben. Ein Wurf sieht so aus: `B C +1 ammo:3`.
roll_parse_title_too_long = Ein Titel darf höchstens { $limit } Zeichen haben, etwa `B C # covering fire`.
roll_parse_no_dice = Darin sind keine Würfel. Gib deinen Attributswert von A bis D an, und den der Fertigkeit, falls du sie hast: `B C +1 ammo:3`, oder ungeübt `B`.
roll_parse_did_you_mean = { $word } kenne ich nicht. Meinst du { $nearest }? Ein Wurf sieht so aus: `B C +1 ammo:3`.
roll_parse_unknown = { $word } kenne ich nicht. Werte gehen von A bis D, und ein Titel steht hinter `#`: `B C +1 ammo:3 # covering fire`.
roll_parse_either = { $first } oder { $second }
roll_parse_ambiguous = Ich weiß nicht, was { $word } hier bedeutet. Schreib { $readings }. Ein Wurf sieht so aus: `B C +1 ammo:3`.
roll_parse_plain_dice = { $word } kann zweierlei bedeuten. Für Grundwürfel mit Modifikator schreib { $ratings }. Für gewöhnliche Würfel zum Addieren tippe { $command }.
roll_parse_no_such_die = { $word } ist kein Grundwürfel. Das sind d12, d10, d8 und d6, oder A, B, C und D. Ein Wurf sieht so aus: `B C +1 ammo:3`. `/dice` wirft andere Würfel.
roll_parse_too_many_dice = Mit { $word } sind es mehr als zwei Grundwürfel. Ein Wurf hat einen fürs Attribut und einen für die Fertigkeit; Munitionswürfel schreibst du `ammo:3`. Ein Wurf sieht so aus: `B C +1 ammo:3`.
roll_parse_needs_number = { $word } braucht eine einfache Zahl, etwa `B C { $example }`.
roll_parse_stray_dash = Ich weiß nicht, was der Strich in { $word } bedeutet. Trenne Würfel mit Leerzeichen und setze einen Titel hinter `#`: `B C # sneak`.
roll_parse_too_much_ammo = { $word } ist zu viel: höchstens { $limit } Munitionswürfel. Ein Wurf sieht so aus: `B C +1 ammo:3`.
roll_parse_two_ammo_counts = Da steht sowohl `ammo:{ $first }` als auch `ammo:{ $second }`. Behalte eines, etwa `B C ammo:{ $second }`.
roll_parse_modifier_too_large = Die Modifikatoren ergeben { $net }, und die Grenze ist ±{ $limit }. Ein Wurf sieht so aus: `B C +1 ammo:3`.
roll_parse_conflict = Da steht sowohl { $first } als auch { $second }. Behalte eines. Ein Wurf sieht so aus: `B C +1 ammo:3`.
roll_parse_dice_and_name = Da stehen sowohl Würfel als auch `{ $name }`. Würfle `{ $name }` von deinem Bogen, oder mach es zum Titel: `B C # { $name }`.
roll_parse_two_titles = Das sind zwei Titel. Behalte einen, etwa `B C # covering fire`.
roll_parse_one_push_only = { $word } geht nicht: Ein Wurf wird nur einmal erzwungen. Lass es weg, oder verbiete das Erzwingen: `B C maxpush:0`.
