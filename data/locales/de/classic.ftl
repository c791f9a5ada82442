classic_initiative = Initiative **{ $rating }**
classic_officer = Offizier
classic_rads = Rads { $rads }
classic_put_on_sheet = { $command } trägt es auf einem Bogen ein.
classic_rating_title = Initiativewert
classic_rerolled = { $face } neu gewürfelt
classic_rating_dice = { $status }: d6 { $faces }{ $halved ->
        [up] {" "}halbiert, aufgerundet
        [down] {" "}halbiert, abgerundet
       *[no] {""}
    }{ $modifiers }{ $level ->
        [0] {""}
       *[other] {" "}+ Stufe { $level }
    }

classic_panic_title = Panik
classic_panic_saved = Rettungswurf gegen die Panik geschafft
classic_panic_none = Keine Panik
classic_panic_frozen_rounds = Erstarrt für { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
classic_panic_frozen_turns = Erstarrt für { $count ->
        [one] { $count } Kampfrunde
       *[other] { $count } Kampfrunden
    }
classic_panic_no_action = { $in_rounds ->
        [true] Keine Aktion bis zum Ende von Runde { $last }.
       *[false] Keine Aktion bis zum Ende von Kampfrunde { $last }.
    }
classic_panic_prone_from = { $in_rounds ->
        [true] Darf sich ab Runde { $turn } hinlegen.
       *[false] Darf sich ab Kampfrunde { $turn } hinlegen.
    }
classic_panic_prone_from_second = { $in_rounds ->
        [true] Darf sich ab der zweiten Runde hinlegen.
       *[false] Darf sich ab der zweiten Kampfrunde hinlegen.
    }
classic_panic_awaits_reveal = Die Starre kommt auf die Tafel, sobald dies aufgedeckt wird.
classic_panic_undo = `/undo` hebt eine irrtümliche Starre auf.
classic_panic_against = { $figure ->
        [coolness] Coolness { $value }
        [level] Stufe { $value }
       *[initiative] Initiative { $value }
    }

classic_other_game = { $name } hat einen Bogen für { $has }, dies gilt aber für { $wanted }. `{ $command }` würfelt davon, und `/character edit` ändert ihn.
classic_other_game_npc = Dieser NSC hat einen Bogen für { $has }, dies gilt aber für { $wanted }. `{ $command }` würfelt davon, und `/character edit` ändert ihn.
classic_coolness_and_initiative = Panik wird gegen eine Zahl geprüft: Coolness oder Initiative, nicht beide. Gib `coolness:3` oder `initiative:3` an.
classic_level_and_initiative = Panik wird gegen eine Zahl geprüft: Stufe oder Initiative, nicht beide. Gib `level:3` oder `initiative:3` an.
classic_needs_party_size = Sag, wie viele Charaktere es sind, bis zu { $most }: `{ $command } vehicles characters:4`.
classic_needs_figure = Kein Bogen und kein Kämpfer ({ $game }) liefert mir den Wert { $option }. Ergänze ihn im Befehl, etwa `{ $option }:{ $example }`.
classic_try = Versuch { $options }.

classic_needs_number = Nach { $name } muss eine ganze Zahl stehen, etwa `STR 7, rads +2`.
classic_stray_number = Ich weiß nicht, wozu { $word } gehört. Der Name kommt zuerst: `STR 7`.
classic_unknown_word = Ich weiß nicht, was { $typed } dort bedeutet.
classic_misspelt = { $typed } kenne ich nicht. Meinst du { $meant }? Ist es eine andere Fertigkeit, schreib stattdessen { $new_skill }.
classic_not_a_skill = { $typed } ist ein Attribut oder ein Wert, keine Fertigkeit. Eine Fertigkeit schreibst du wie `Swimming (CON)`.
classic_figure_of_other_game = Auf einem Bogen für Version 2.2 gibt es { $typed } nicht. Halte es mit `note` fest. Ist es eine andere Fertigkeit, schreib stattdessen { $new_skill }.
classic_derived = { $typed } ergibt sich aus { $figure ->
        [age] `terms`
        [weight] STR, AGL und `sex`
        [load_or_hit_capacity] STR und CON
        [throw_range] STR
       *[unarmed_damage] STR und der Fertigkeit für waffenlosen Kampf
    } und lässt sich daher nicht setzen.
classic_needs_level = { $text } kann ich nicht lesen. Jede Fertigkeit steht vor ihren Stufen, etwa `Small Arms (STR) 2, Tracking (INT) 1`.
classic_unset = Auf dem Bogen fehlt `{ $figure }` noch. Setze es erst ohne Vorzeichen: `/character edit stats:{ $figure } { $example }`.
classic_out_of_range = { $name } muss { $least } bis { $most } ergeben, also habe ich nichts geändert.
classic_needs_skill_names = { $count ->
        [one] Gib den Namen einer Fertigkeit ohne Stufe ein, etwa `Swimming (CON)`.
       *[other] Gib { $count } verschiedene Fertigkeiten ein, mit Kommas und ohne Stufen, etwa `Swimming (CON), Riding, Tracking, Computer`.
    }

classic_change = { $kind ->
   *[dice] Einsatz von Ausrüstungswürfeln durch { $who }
    [classic_damage] Schadenseintrag von { $who }
    [classic_healing] Heilung durch { $who }
    [classic_award] EP-Vergabe von { $who }
    [classic_advance] Steigerung von { $who }
    [wound_thresholds] Änderung der Wundschwellen durch { $who }
    [classic_figure] Eintrag eines Werts beim Wurf von { $who }
}
classic_unhurt = unverletzt
classic_sheet_gear = Ausrüstung: { $gear }
classic_button_roll = Würfeln…
classic_turn_rolls = Ein Wurf für { $name }.
classic_turn_pick_roll = Wähle den Wurf
classic_request_title = Wurf: { $roll }
classic_unused_option = `{ $option }` bewirkt bei diesem Bogen ({ $game }) nichts. Lass es weg.
classic_target_is_gone = Dieses Ziel hat den Kampf verlassen oder keinen Bogen mehr. `/damage` nimmt jeden anderen Namen.
classic_needs_xp_amount = { $is_white_box ->
    [true] Sag, wie viel, etwa `/xp award amount:200`. `/owb xp` würfelt die EP einer Mission.
   *[false] Sag, wie viel, etwa `/xp award amount:2`. Ergänze `initiative:true` für Initiative-EP.
}
classic_not_for_sale = { $is_white_box ->
    [true] In White Box steigt nur die Stufe: `/xp spend on:level`.
   *[false] EP steigern eine Fertigkeit, die Initiative, ihren Modifikator oder Coolness, etwa `/xp spend on:Small Arms cost:4`.
}
classic_bad_request = { $is_white_box ->
    [true] Verlange `save`, `gut`, `search`, `ammo` oder `panic`. Ein Rettungswurf kann einen Modifikator haben, etwa `/request dice:save -2`.
   *[false] Nenne eine Fertigkeit oder ein Attribut und eine Schwierigkeit: easy, average, difficult, formidable oder impossible. Zum Beispiel `/request dice:Observation average`. Oder verlange `panic`.
}
classic_request_needs_players = Ich frage nur Spieler mit einem Bogen dieses Spiels. Für einen NSC würfelst du mit `as` in `/v22` oder `/owb`.
classic_referees_apply = Das darf nur ein Spielleiter.
classic_award_needs_players = EP gehen nur an Spielercharaktere. Lass die NSC weg, etwa `/xp award amount:2 who:party`.
classic_damage_without_sheet = { $is_white_box ->
    [true] Ohne Trefferpunkte auf einem Bogen zähle ich nur den Schaden. `/init mark` markiert jemanden als tot, und ein Trupp, der wie ein Bogen aus `/npc add` heißt, hat dessen Trefferpunkte.
   *[false] Ohne Bogen gibt es keine Trefferpunkte, also folgt keine Wunde. Setze sie mit `/init wound`. Ein Trupp, der wie ein Bogen aus `/npc add` heißt, hat dessen Trefferpunkte.
}
classic_no_party = Kein lebender Spielercharakter hier hat einen Bogen für { $game }. `{ $command } random` erstellt einen.
