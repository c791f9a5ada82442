classic_initiative = Initiativ **{ $rating }**
classic_officer = officer
classic_rads = Strålning { $rads }
classic_put_on_sheet = { $command } för in det på ett blad.
classic_rating_title = Initiativvärde
classic_rerolled = slog om { $face }
classic_rating_dice = { $status }: d6 { $faces }{ $halved ->
        [up] {" "}halverat uppåt
        [down] {" "}halverat nedåt
       *[no] {""}
    }{ $modifiers }{ $level ->
        [0] {""}
       *[other] {" "}+ nivå { $level }
    }

classic_panic_title = Panik
classic_panic_saved = Klarar räddningsslaget mot paniken
classic_panic_none = Ingen panik
classic_panic_frozen_rounds = Lamslagen i { $count ->
        [one] { $count } runda
       *[other] { $count } rundor
    }
classic_panic_frozen_turns = Lamslagen i { $count ->
        [one] { $count } runda
       *[other] { $count } rundor
    }
classic_panic_no_action = { $in_rounds ->
        [true] Ingen handling förrän runda { $last } är slut.
       *[false] Ingen handling förrän runda { $last } är slut.
    }
classic_panic_prone_from = { $in_rounds ->
        [true] Får lägga sig ned från runda { $turn }.
       *[false] Får lägga sig ned från runda { $turn }.
    }
classic_panic_prone_from_second = { $in_rounds ->
        [true] Får lägga sig ned från andra rundan.
       *[false] Får lägga sig ned från andra rundan.
    }
classic_panic_awaits_reveal = Paniken förs in på tavlan när det här avslöjas.
classic_panic_undo = `/undo` häver en felaktig panik.
classic_panic_against = { $figure ->
        [coolness] stridsvana { $value }
        [level] nivå { $value }
       *[initiative] initiativ { $value }
    }

classic_other_game = { $name } har ett blad för { $has }, och det här gäller { $wanted }. `{ $command }` slår från bladet, och `/character edit` ändrar det.
classic_other_game_npc = Den SLP:n har ett blad för { $has }, och det här gäller { $wanted }. `{ $command }` slår från bladet, och `/character edit` ändrar det.
classic_coolness_and_initiative = Panik slås mot ett tal: stridsvana eller initiativ, inte båda. Ange `coolness:3` eller `initiative:3`.
classic_level_and_initiative = Panik slås mot ett tal: nivå eller initiativ, inte båda. Ange `level:3` eller `initiative:3`.
classic_needs_party_size = Ange antalet rollpersoner, högst { $most }: `{ $command } vehicles characters:4`.
classic_needs_figure = Inget blad för { $game } och ingen stridande ger mig { $option }. Lägg till det i kommandot, som i `{ $option }:{ $example }`.
classic_try = Prova { $options }.

classic_needs_number = { $name } måste följas av ett heltal, som i `STR 7, rads +2`.
classic_stray_number = Jag ser inte vad { $word } hör till. Namnet kommer först: `STR 7`.
classic_unknown_word = Jag förstår inte vad { $typed } betyder där.
classic_misspelt = Jag känner inte till { $typed }. Menade du { $meant }? Om det är en annan färdighet, skriv { $new_skill } i stället.
classic_not_a_skill = { $typed } är en grundegenskap eller ett värde, inte en färdighet. En färdighet skrivs `Swimming (CON)`.
classic_figure_of_other_game = Ett blad för version 2.2 har inte { $typed }. Spara det i en `note`. Om det är en annan färdighet, skriv { $new_skill } i stället.
classic_derived = { $typed } räknas ut från { $figure ->
        [age] `terms`
        [weight] STR, AGL och `sex`
        [load_or_hit_capacity] STR och CON
        [throw_range] STR
       *[unarmed_damage] STR och färdigheten för obeväpnad strid
    }, så det går inte att ange.
classic_needs_level = Jag kan inte läsa { $text }. Varje färdighet står före sin nivå, som i `Small Arms (STR) 2, Tracking (INT) 1`.
classic_unset = Bladet saknar än så länge `{ $figure }`. Ange det först, utan plus eller minus: `/character edit stats:{ $figure } { $example }`.
classic_out_of_range = { $name } måste bli mellan { $least } och { $most }, så jag ändrade inget.
classic_needs_skill_names = { $count ->
        [one] Skriv namnet på en färdighet, utan nivå, som i `Swimming (CON)`.
       *[other] Skriv { $count } olika färdigheter med komma emellan och utan nivåer, som i `Swimming (CON), Riding, Tracking, Computer`.
    }

classic_change = { $kind ->
   *[dice] utrustningstärningar använda av { $who }
    [classic_damage] skada utdelad av { $who }
    [classic_healing] läkning gjord av { $who }
    [classic_award] EP utdelade av { $who }
    [classic_advance] en höjning gjord av { $who }
    [wound_thresholds] sårgränser ändrade av { $who }
    [classic_figure] ett värde infört med ett slag av { $who }
}
classic_unhurt = oskadd
classic_sheet_gear = Utrustning: { $gear }
classic_button_roll = Slå…
classic_turn_rolls = Ett slag för { $name }.
classic_turn_pick_roll = Välj vad du slår
classic_request_title = Slå: { $roll }
classic_unused_option = `{ $option }` används inte med ett blad för { $game }. Utelämna det.
classic_target_is_gone = Målet har lämnat striden eller har inte längre något blad. `/damage` tar vilket annat namn som helst.
classic_needs_xp_amount = { $is_white_box ->
    [true] Ange hur mycket, som i `/xp award amount:200`. `/owb xp` slår fram ett uppdrags EP.
   *[false] Ange hur mycket, som i `/xp award amount:2`. Lägg till `initiative:true` för initiativets egna EP.
}
classic_not_for_sale = { $is_white_box ->
    [true] I White Box går det bara att gå upp i nivå: `/xp spend on:level`.
   *[false] EP höjer en färdighet, initiativet, dess modifierare eller stridsvanan, som i `/xp spend on:Small Arms cost:4`.
}
classic_bad_request = { $is_white_box ->
    [true] Be om `save`, `gut`, `search`, `ammo` eller `panic`. Ett räddningsslag kan ha en modifierare, som i `/request dice:save -2`.
   *[false] Ange en färdighet eller grundegenskap, och en svårighet: easy, average, difficult, formidable eller impossible. Till exempel `/request dice:Observation average`. Eller be om `panic`.
}
classic_request_needs_players = Jag frågar bara spelare med ett blad för det här spelet. Slå för en SLP med `as` i `/v22` eller `/owb`.
classic_referees_apply = Bara en spelledare kan göra det.
classic_award_needs_players = Bara spelarnas rollpersoner får EP. Utelämna SLP:erna, som i `/xp award amount:2 who:party`.
classic_damage_without_sheet = { $is_white_box ->
    [true] Utan kroppspoäng på ett blad räknar jag bara skadan. `/init mark` markerar någon som död, och en grupp med samma namn som ett blad från `/npc add` har dess kroppspoäng.
   *[false] Utan blad finns ingen skadekapacitet, så det blir inget sår. Ange det med `/init wound`. En grupp med samma namn som ett blad från `/npc add` har dess kapacitet.
}
classic_no_party = Ingen levande rollperson här har ett blad för { $game }. `{ $command } random` skapar en.
