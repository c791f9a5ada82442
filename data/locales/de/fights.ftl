fight_button_join = Beitreten
fight_button_begin = Beginnen
fight_button_deal = Austeilen
fight_button_next = Weiter
fight_button_next_anyway = Trotzdem weiter
fight_button_back = Zurück
fight_button_private_view = Privatansicht
fight_button_more = Mehr
fight_button_card = Karte { $card }
fight_button_agree = Annehmen
fight_button_decline = Ablehnen
fight_button_turn_done = Fertig: { $name }
fight_button_death_roll = Todeswurf: { $name }
fight_button_show_scene = { $number } zeigen

fight_title = Initiative
fight_title_classic = Initiative · { $system }
fight_round = { $unit ->
    [turn] Kampfrunde { $round }
   *[round] Runde { $round }
}
fight_round_and_step = { $unit ->
    [turn] Kampfrunde { $round }, Schritt { $step }
   *[round] Runde { $round }, Schritt { $step }
}
fight_system = { $system ->
   *[rating] Version 2.2
    [per_fight] Version 2.2, zufällig pro Kampf
    [per_turn] Version 2.2, zufällig pro Kampfrunde
    [agility] Version 2.2, nach Agilität
    [terms] Version 2.2, nach Militärphasen
    [sides] White Box
    [individual] White Box, einzeln
}
fight_how_to_join = Tippe auf **Beitreten**. { $runner } fügt mit `/init add` NSC hinzu und teilt dann aus.
fight_how_to_join_classic =
    Tippe auf **Beitreten**, oder nutze ohne Bogen `{ $join }`.
    { $runner } fügt mit `{ $add }` NSC hinzu und tippt dann auf **Beginnen**.
fight_turn_heading = ▶ { $when }: { $name }
fight_board_awaits_choice = Das Austeilen wartet, bis { $name } eine Karte wählt.
fight_board_page = Seite { $page } von { $pages }. Die Privatansicht zeigt alle.
fight_board_secret_cards = Die Karten sind geheim. Die **Privatansicht** zeigt deine.
fight_board_waits = ⏳ Warten auf { $waiting }
fight_board_waits_numbered = ⏳ { $number }. { $targets }: Warten auf { $waiting }
fight_board_then_passes = Dann geht der Zug weiter.
fight_conditions = Bedingungen: { $conditions }
fight_conditions_none = Bedingungen: Tageslicht, gutes Wetter, kurze Distanz
fight_next_member = Als Nächstes: { $name }
fight_again = { $is_unarmed ->
    [true] Nochmal: { $target }, unbewaffnet
   *[false] Nochmal: { $target }
}
fight_group_is_done = Der ganze Trupp hat gehandelt.
fight_actions_taken = Erledigt: { $actions }

fight_note_hidden = verborgen
fight_note_damage = Schaden { $damage }
fight_note_over_actions = ⚠ zu viele Aktionen
fight_members = ↳ { $name } { $numbers }: { $notes }
fight_note_timed_mark = { $rounds ->
    [one] { $mark } ({ $rounds } Runde)
   *[other] { $mark } ({ $rounds } Runden)
}
fight_note_second_action = zweite Aktion
fight_note_rolled = { $face } gewürfelt
fight_note_wound = { $wound ->
   *[slight] 🩸 leichte Wunde
    [serious] 🩸 schwere Wunde
    [critical] 🩸 kritische Wunde
}
fight_note_frozen = { $unit ->
    [turn] erstarrt bis Ende Kampfrunde { $round }
   *[round] erstarrt bis Ende Runde { $round }
}
fight_note_frozen_may_go_prone = { $unit ->
    [turn] erstarrt bis Ende Kampfrunde { $round }, darf sich hinlegen
   *[round] erstarrt bis Ende Runde { $round }, darf sich hinlegen
}
fight_note_down = 0 Trefferpunkte
fight_note_latecomer = steigt noch ein
fight_note_simultaneous = gleichzeitig

fight_hidden_turn_waits = { $unit ->
    [turn] ⏳ { $name } muss in Kampfrunde { $round } noch handeln.
   *[round] ⏳ { $name } muss in Runde { $round } noch handeln.
}
fight_hidden_death_rolls = { $count ->
    [one] 🩸 { $name } muss { $count } Todeswurf machen.
   *[other] 🩸 { $name } muss { $count } Todeswürfe machen.
}
fight_hidden_more = Und { $count } mehr.

fight_skipped = { $state ->
    [away] Übersprungen: Wer { $name } spielt, ist abwesend.
    [dead] Übersprungen: { $name } ist tot.
    [incapacitated] Übersprungen: { $name } ist außer Gefecht.
   *[suppressed] Übersprungen: { $name } ist niedergehalten.
}
fight_nobody_able = Niemand im Kampf kann handeln. Es geht weiter, wenn jemand beitritt oder geheilt wird; `/init end` beendet ihn.
fight_nobody_left = Niemand ist mehr im Kampf. `/init end` beendet ihn.
fight_moved_on = Der Kampf war schon weiter, daher hat das nichts bewirkt.
fight_choose_card = { $name } hat Combat Awareness. { $player }, welche Karte behältst du?
fight_done = Erledigt.

fight_turn_held = Der Zug geht noch nicht weiter, denn das ist noch offen:
fight_open_attack = Beim Angriff von { $attacker }: { $waiting }
fight_open_blast = Bei einer Explosion: { $waiting }
fight_open_suppression = Bei einer Probe gegen Niederhalten: { $waiting }
fight_open_death_rolls = Bei Todeswürfen: { $waiting }
fight_open_opposed_roll = Bei einem vergleichenden Wurf: { $waiting }
fight_open_request = Bei einer Aufforderung: { $waiting }
fight_open_elsewhere = Ein Angriff in { $channel }
fight_open_task = { $task ->
    [block] { $player } (blocken oder nicht)
    [decide] { $player } (erzwingen oder behalten)
   *[roll] { $player } (würfeln)
    [apply] { $player } (Ergebnis anwenden)
    [check] { $player } (Resilienz würfeln)
    [blast] { $player } (sagen, wer nahe der Explosion ist)
}
fight_open_referee_task = { $task ->
    [block] Spielleiter (blocken oder nicht)
    [decide] Spielleiter (erzwingen oder behalten)
   *[roll] Spielleiter (würfeln)
    [apply] Spielleiter (Ergebnis anwenden)
    [check] Spielleiter (Resilienz würfeln)
    [blast] Spielleiter (sagen, wer nahe der Explosion ist)
}
fight_name_unseen = Unbekannt
fight_name_target = Ziel

fight_joined = { $lacks_sheet ->
    [true] { $name } ist im Kampf, ohne Bogen.
   *[false] { $name } ist im Kampf.
}
fight_joined_on_card = { $lacks_sheet ->
    [true] { $name } ist im Kampf, mit Karte { $card }, ohne Bogen.
   *[false] { $name } ist im Kampf, mit Karte { $card }.
}
fight_joined_hidden = Die Spieler sehen nichts davon, bis du `/init reveal` nutzt. Die Züge warten in der **Privatansicht** auf dich.
fight_joined_hurt = { $name } ist im Kampf, mit den Wunden von früher. Für einen frischen NSC nutze `/undo` und ergänze `count:1`.
fight_reinforced = Verstärkung: { $names }.
fight_hidden = { $name } ist verborgen. Die Züge warten in der **Privatansicht** auf dich.
fight_dealt_again = Die Karten sind neu ausgeteilt, und Runde { $round } beginnt von vorn.
fight_removed = { $name } ist nicht mehr im Kampf.
fight_revealed = { $name } ist aufgedeckt.
fight_marked = { $name }: { $mark }.
fight_marked_for_rounds = { $rounds ->
    [one] { $name }: { $mark } für { $rounds } Runde.
   *[other] { $name }: { $mark } für { $rounds } Runden.
}
fight_unmarked = { $name }: nicht mehr { $mark }.
fight_kept_card = { $name } behält Karte { $card }.
fight_kept_card_by_proxy = { $name } behält Karte { $card } (Antwort von { $proxy }).
fight_kept_secret_card = { $name } behält eine Karte.
fight_kept_secret_card_by_proxy = { $name } behält eine Karte (Antwort von { $proxy }).
fight_exchange_asked = { $from } möchte mit { $to } die Karten tauschen; { $to } wäre dann jetzt dran. { $player }?
fight_exchanged = { $from } und { $to } tauschen die Karten.
fight_exchanged_by_proxy = { $from } und { $to } tauschen die Karten (Antwort von { $proxy }).
fight_exchange_declined = { $name } lehnt den Tausch ab.
fight_ended = Der Kampf in { $channel } ist vorbei. `/undo` holt ihn zurück.
fight_summary_title = { $rounds ->
    [0] Er hatte nicht begonnen
   *[other] { $unit ->
        [turn] Er endete in Kampfrunde { $rounds }
       *[round] Er endete in Runde { $rounds }
    }
}
fight_summary_unhurt = unverletzt
fight_summary_fired = { $count } Schuss abgegeben
fight_summary_is_partial = Die letzten Schüsse dieses langen Kampfs sind nicht mitgezählt.
fight_wounded = { $wound ->
   *[none] { $name }: keine Wunde.
    [slight] { $name }: leichte Wunde, Initiative −{ $penalty }.
    [serious] { $name }: schwere Wunde, Initiative −{ $penalty }.
    [critical] { $name }: kritische Wunde, Initiative −{ $penalty }.
}
fight_healing_waits = { $unit ->
    [turn] Heilung zählt ab der nächsten Kampfrunde; `mistake:true` berichtigt einen Eintrag sofort.
   *[round] Heilung zählt ab der nächsten Runde; `mistake:true` berichtigt einen Eintrag sofort.
}

fight_change = { $kind ->
   *[start_fight] Start des Kampfs durch { $who }
    [end_fight] Beenden des Kampfs durch { $who }
    [enter] Hinzufügen zum Kampf durch { $who }
    [remove] Entfernen aus dem Kampf durch { $who }
    [mark] Änderung einer Markierung durch { $who }
    [reveal] Aufdecken eines NSC durch { $who }
    [hide] Verbergen eines NSC durch { $who }
    [wound] Eintrag einer Wunde durch { $who }
    [freeze] Panikstarre, gewürfelt von { $who }
    [act] Aktion von { $who }
    [conditions] Änderung von Licht, Wetter oder Distanz durch { $who }
    [new_map] Neue Kampfkarte von { $who }
    [paint_map] Bemalen der Kampfkarte durch { $who }
    [remove_map] Entfernen der Kampfkarte durch { $who }
    [place] Platzieren auf der Kampfkarte durch { $who }
    [move] Bewegung von { $who }
}

fight_no_sheet_type_dice = { $name } ist am Zug und hat keinen Bogen. Gib die Würfel ein, etwa `/roll B C`, oder nenne mit `as` einen Charakter.
fight_no_sheet_give_number = { $name } ist am Zug und hat keinen Bogen. Gib in `{ $option }` eine Zahl an oder nenne mit `as` einen Charakter.
fight_not_your_turn = { $name } ist am Zug: Das darf nur, wer gerade handelt, oder ein Spielleiter.
fight_runner_only = Das darf nur { $runner } (hat diesen Kampf gestartet) oder ein Spielleiter.
fight_unrated = Der Bogen von { $name } hat keine Initiative. `/owb initiative` würfelt eine, und { $command } trägt sie ein.
fight_unknown_rating = { $typed } ist keine Einstufung. Nimm Novice, Experienced, Veteran, Elite oder Animal, oder eine Zahl in `initiative`.
fight_needs_rating = Ich habe keinen Bogen für { $game }, von dem ich diese Initiative ablesen kann. Gib sie so an: `{ $example }`.
fight_unused_second_action = `second_action` gilt für die Varianten von Version 2.2: `at 6 or more` bei den zufälligen, beide Werte bei Agilität.
fight_unused_option = Die Initiative ({ $system }) nutzt `{ $option }` nicht. Lass es weg.
fight_none_here = In diesem Kanal läuft kein Kampf. `/init start` beginnt einen.
fight_is_over = Dieser Kampf ist vorbei. `/init show` zeigt den dieses Kanals, und `/init start` beginnt einen.
fight_already_running = In diesem Kanal läuft ein Kampf. Sieh ihn dir mit `/init show` an oder beende ihn erst mit `/init end`.
fight_not_yours = Das darf nur, wer { $name } spielt, oder ein Spielleiter.
fight_referees_entry = Ein Spielleiter hat { $name } hinzugefügt, also darf das nur ein Spielleiter.
fight_referees_fight = Ein Spielleiter war an diesem Kampf beteiligt, also darf nur ein Spielleiter ihn beenden.
fight_no_death_roll_due = Dieser Todeswurf ist nicht mehr fällig.
fight_panel_outdated = Dieser Button ist veraltet und hat nichts bewirkt. Nutze die neueste Tafel; `/init show` holt sie nach unten.
fight_nobody_in = Niemand ist im Kampf. Tippe auf **Beitreten** oder nutze `/init add name:Sniper`.
fight_not_dealt = Die Karten sind noch nicht ausgeteilt. `/init deal` beginnt Runde 1.
fight_already_dealt = Die Karten sind schon ausgeteilt. Nachzügler ziehen beim Beitreten, und `/init deal again:true` teilt neu aus.
fight_surprise_and_ambush = Nimm Überraschung oder Hinterhalt, nicht beides: `/init deal ambush:players`.
fight_awaiting_choice = Das Austeilen wartet, bis { $name } eine Karte wählt. Auch ein Spielleiter kann eine wählen.
fight_choice_is_over = Diese Karte steht nicht mehr zur Wahl. `/init show` zeigt den Stand.
fight_no_earlier_turn = Es gibt keinen früheren Zug.
fight_already_acted = { $name } hat in dieser Runde keinen Zug mehr und kann daher nicht tauschen.
fight_exchange_with_hidden = Dieser Tausch würde eine verborgene Karte verraten. Nutze erst `/init reveal`.
fight_exchange_is_over = Dieser Tausch steht nicht mehr zur Wahl. `/init show` zeigt den Stand.
fight_too_many_fights = Eine Kampagne kann { $limit } Kämpfe zugleich haben. Beende einen mit `/init end` in seinem Kanal.
fight_cards_only = Das gilt für die Karten der 4. Edition, und dieser Kampf hat keine. Für Überraschung nutze `/v22 panic` oder `/owb panic`.
fight_classic_only = Das gilt für die älteren Spiele, nicht für einen Kampf mit Karten. `/init start system:v2.2` beginnt so einen.
fight_read_from_sheet = Die Werte für { $name } kommen vom Bogen. Lass sie weg oder ändere sie mit `/character edit`.
fight_no_wounds = Wunden ändern die Initiative nach Seiten nicht. `/character edit stats:hp -3 name:Kim` trägt Schaden ein, `/init mark` den Rest.
fight_not_begun = Der Kampf hat noch nicht begonnen. Tippe auf **Beginnen** oder nutze `/init deal`.
fight_already_begun = Der Kampf hat schon begonnen. `/init show` zeigt den Stand.
fight_which_of_yours = Du spielst in diesem Kampf mehrere. Sag mit `as`, wen du meinst.
fight_animals_never_panic = { $name } ist ein Tier, und Tiere würfeln nie auf Panik.
fight_not_hidden = { $name } ist nicht verborgen.
fight_already_hidden = { $name } ist schon verborgen. `/init reveal` hebt das auf.
fight_not_an_npc = Nur ein NSC lässt sich verbergen, und { $name } gehört einem Spieler.
fight_undo_meets_another = Das würde einen Kampf zurückholen, aber in diesem Kanal läuft ein anderer.
fight_undo_in_ended_fight = Die letzte Änderung hier gehört zu einem beendeten Kampf und lässt sich nicht zurücknehmen.
fight_undo_of_fight_under_way = Das würde den Start eines laufenden Kampfs zurücknehmen. `/init end` beendet ihn.
fight_group_too_large = Ein Trupp fasst { $limit }. Füge den Rest unter anderem Namen hinzu.
fight_too_many_combatants = Mehr als { $limit } Kämpfer pro Kampf gehen nicht.
fight_button_start = Kampf starten
