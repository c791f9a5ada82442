fight_button_join = Gå med
fight_button_begin = Börja
fight_button_deal = Dela ut
fight_button_next = Nästa
fight_button_next_anyway = Nästa ändå
fight_button_back = Tillbaka
fight_button_private_view = Privat vy
fight_button_more = Mer
fight_button_card = Kort { $card }
fight_button_agree = Godta
fight_button_decline = Avböj
fight_button_turn_done = Klar: { $name }
fight_button_death_roll = Dödsslag: { $name }
fight_button_show_scene = Visa { $number }

fight_title = Initiativ
fight_title_classic = Initiativ · { $system }
fight_round = { $unit ->
    [turn] Runda { $round }
   *[round] Runda { $round }
}
fight_round_and_step = { $unit ->
    [turn] Runda { $round }, steg { $step }
   *[round] Runda { $round }, steg { $step }
}
fight_system = { $system ->
   *[rating] version 2.2
    [per_fight] version 2.2, slump per strid
    [per_turn] version 2.2, slump per runda
    [agility] version 2.2, efter smidighet
    [terms] version 2.2, efter militära perioder
    [sides] White Box
    [individual] White Box, individuellt
}
fight_how_to_join = Tryck **Gå med**. { $runner } lägger till SLP:er med `/init add` och delar sedan ut kort.
fight_how_to_join_classic =
    Tryck **Gå med**, eller utan blad: `{ $join }`.
    { $runner } lägger till SLP:er med `{ $add }` och trycker sedan **Börja**.
fight_turn_heading = ▶ { $when }: { $name }
fight_board_awaits_choice = Given väntar på att { $name } ska välja kort.
fight_board_page = Sida { $page } av { $pages }. Privat vy har alla.
fight_board_secret_cards = Korten är hemliga. **Privat vy** visar ditt.
fight_board_waits = ⏳ Väntar på { $waiting }
fight_board_waits_numbered = ⏳ { $number }. { $targets }: väntar på { $waiting }
fight_board_then_passes = Sedan går turen vidare.
fight_conditions = Förhållanden: { $conditions }
fight_conditions_none = Förhållanden: dagsljus, bra väder, kort avstånd
fight_next_member = Näst på tur: { $name }
fight_again = { $is_unarmed ->
    [true] Igen: { $target }, obeväpnad
   *[false] Igen: { $target }
}
fight_group_is_done = Hela gruppen har agerat.
fight_actions_taken = Gjort: { $actions }

fight_note_hidden = dold
fight_note_damage = skada { $damage }
fight_note_over_actions = ⚠ för många handlingar
fight_members = ↳ { $name } { $numbers }: { $notes }
fight_note_timed_mark = { $rounds ->
    [one] { $mark } ({ $rounds } runda)
   *[other] { $mark } ({ $rounds } rundor)
}
fight_note_second_action = andra handling
fight_note_rolled = slog { $face }
fight_note_wound = { $wound ->
   *[slight] 🩸 lätt sår
    [serious] 🩸 allvarligt sår
    [critical] 🩸 kritiskt sår
}
fight_note_frozen = { $unit ->
    [turn] lamslagen t.o.m. runda { $round }
   *[round] lamslagen t.o.m. runda { $round }
}
fight_note_frozen_may_go_prone = { $unit ->
    [turn] lamslagen t.o.m. runda { $round }, får lägga sig ned
   *[round] lamslagen t.o.m. runda { $round }, får lägga sig ned
}
fight_note_down = 0 kroppspoäng
fight_note_latecomer = har inte börjat än
fight_note_simultaneous = samtidigt

fight_hidden_turn_waits = { $unit ->
    [turn] ⏳ { $name } har inte agerat än i runda { $round }.
   *[round] ⏳ { $name } har inte agerat än i runda { $round }.
}
fight_hidden_death_rolls = 🩸 { $name } måste slå { $count } dödsslag.
fight_hidden_more = Och { $count } till.

fight_skipped = { $state ->
    [away] Hoppas över: den som spelar { $name } är borta.
    [dead] Hoppas över: { $name } är död.
    [incapacitated] Hoppas över: { $name } är oskadliggjord.
   *[suppressed] Hoppas över: { $name } är nedhållen.
}
fight_nobody_able = Ingen i striden kan agera. Den fortsätter när någon går med eller läks, och `/init end` avslutar den.
fight_nobody_left = Ingen är kvar i striden. `/init end` avslutar den.
fight_moved_on = Striden hade redan gått vidare, så inget hände.
fight_choose_card = { $name } har Stridsmedvetenhet. { $player }, vilket kort behåller du?
fight_done = Klart.

fight_turn_held = Turen har inte gått vidare, eftersom det här är öppet:
fight_open_attack = I en attack av { $attacker }: { $waiting }
fight_open_blast = I en explosion: { $waiting }
fight_open_suppression = I ett nedhållningsslag: { $waiting }
fight_open_death_rolls = I dödsslag: { $waiting }
fight_open_opposed_roll = I ett motståndsslag: { $waiting }
fight_open_request = I en begäran: { $waiting }
fight_open_elsewhere = En attack i { $channel }
fight_open_task = { $task ->
    [block] { $player } (ska blockera eller avstå)
    [decide] { $player } (ska pressa eller behålla)
   *[roll] { $player } (ska slå)
    [apply] { $player } (ska tillämpa ett resultat)
    [check] { $player } (ska slå CUF)
    [blast] { $player } (ska ange vilka som är nära explosionen)
}
fight_open_referee_task = { $task ->
    [block] en spelledare (ska blockera eller avstå)
    [decide] en spelledare (ska pressa eller behålla)
   *[roll] en spelledare (ska slå)
    [apply] en spelledare (ska tillämpa ett resultat)
    [check] en spelledare (ska slå CUF)
    [blast] en spelledare (ska ange vilka som är nära explosionen)
}
fight_name_unseen = Någon osedd
fight_name_target = Målet

fight_joined = { $lacks_sheet ->
    [true] { $name } är med i striden, utan blad.
   *[false] { $name } är med i striden.
}
fight_joined_on_card = { $lacks_sheet ->
    [true] { $name } är med i striden, på kort { $card }, utan blad.
   *[false] { $name } är med i striden, på kort { $card }.
}
fight_joined_hidden = Spelarna ser inget av det förrän du använder `/init reveal`. Turerna väntar på dig i **Privat vy**.
fight_joined_hurt = { $name } är med i striden, med sina gamla sår. Vill du ha en oskadd, använd `/undo` och lägg till `count:1`.
fight_reinforced = Förstärkningar: { $names }.
fight_hidden = { $name } döljs. Turerna väntar på dig i **Privat vy**.
fight_dealt_again = Nya kort delas ut, och runda { $round } börjar om.
fight_removed = { $name } är ute ur striden.
fight_revealed = { $name } avslöjas.
fight_marked = { $name }: { $mark }.
fight_marked_for_rounds = { $rounds ->
    [one] { $name }: { $mark } i { $rounds } runda.
   *[other] { $name }: { $mark } i { $rounds } rundor.
}
fight_unmarked = { $name }: ”{ $mark }” gäller inte längre.
fight_kept_card = { $name } behåller kort { $card }.
fight_kept_card_by_proxy = { $name } behåller kort { $card } ({ $proxy } svarade).
fight_kept_secret_card = { $name } behåller ett kort.
fight_kept_secret_card_by_proxy = { $name } behåller ett kort ({ $proxy } svarade).
fight_exchange_asked = { $from } vill byta kort med { $to }, som då agerar nu. { $player }?
fight_exchanged = { $from } och { $to } byter kort.
fight_exchanged_by_proxy = { $from } och { $to } byter kort ({ $proxy } svarade).
fight_exchange_declined = { $name } avböjer bytet.
fight_ended = Striden i { $channel } är över. `/undo` tar tillbaka den.
fight_summary_title = { $rounds ->
    [0] Den hade inte börjat
   *[other] { $unit ->
        [turn] Den slutade i runda { $rounds }
       *[round] Den slutade i runda { $rounds }
    }
}
fight_summary_unhurt = oskadd
fight_summary_fired = sköt { $count } skott
fight_summary_is_partial = De senaste skotten i den här långa striden är inte medräknade.
fight_wounded = { $wound ->
   *[none] { $name }: inget sår.
    [slight] { $name }: lätt sår, initiativ −{ $penalty }.
    [serious] { $name }: allvarligt sår, initiativ −{ $penalty }.
    [critical] { $name }: kritiskt sår, initiativ −{ $penalty }.
}
fight_healing_waits = { $unit ->
    [turn] Läkning räknas från nästa runda; `mistake:true` rättar ett fel direkt.
   *[round] Läkning räknas från nästa runda; `mistake:true` rättar ett fel direkt.
}

fight_change = { $kind ->
   *[start_fight] en strid startad av { $who }
    [end_fight] en strid avslutad av { $who }
    [enter] en stridande tillagd av { $who }
    [remove] en stridande borttagen av { $who }
    [mark] en markering ändrad av { $who }
    [reveal] en SLP avslöjad av { $who }
    [hide] en SLP dold av { $who }
    [wound] ett sår infört av { $who }
    [freeze] en panik införd av { $who }
    [act] en handling av { $who }
    [conditions] ljus, väder eller avstånd ändrat av { $who }
    [new_map] en ny karta av { $who }
    [paint_map] målning på kartan av { $who }
    [remove_map] en karta borttagen av { $who }
    [place] en placering på kartan gjord av { $who }
    [move] en förflyttning gjord av { $who }
}

fight_no_sheet_type_dice = { $name } står på tur och saknar blad. Skriv tärningarna, som i `/roll B C`, eller ange en rollperson med `as`.
fight_no_sheet_give_number = { $name } står på tur och saknar blad. Ange ett tal i `{ $option }`, eller en rollperson med `as`.
fight_not_your_turn = { $name } står på tur: bara den som agerar eller en spelledare kan göra det.
fight_runner_only = Bara { $runner }, som startade striden, eller en spelledare kan göra det.
fight_unrated = Bladet för { $name } saknar initiativ. `/owb initiative` slår fram ett, och { $command } för in det.
fight_unknown_rating = { $typed } är inget värde. Använd Novice, Experienced, Veteran, Elite eller Animal, eller ett tal i `initiative`.
fight_needs_rating = Jag har inget blad för { $game } att läsa initiativet från. Ange det så här: `{ $example }`.
fight_unused_second_action = `second_action` gäller varianterna i version 2.2: `at 6 or more` med slumpvarianterna, och valfritt värde med smidighet.
fight_unused_option = Initiativet i { $system } använder inte `{ $option }`. Utelämna det.
fight_none_here = Det pågår ingen strid i den här kanalen. `/init start` startar en.
fight_is_over = Den striden är över. `/init show` visar kanalens strid, och `/init start` startar en.
fight_already_running = Kanalen har redan en strid. Visa den med `/init show`, eller avsluta den först med `/init end`.
fight_not_yours = Bara den som spelar { $name } eller en spelledare kan göra det.
fight_referees_entry = En spelledare lade till { $name }, så bara en spelledare kan göra det.
fight_referees_fight = En spelledare har deltagit i striden, så bara en spelledare kan avsluta den.
fight_no_death_roll_due = Det dödsslaget behöver inte längre slås.
fight_panel_outdated = Knappen är inaktuell, så den gjorde inget. Använd den senaste tavlan, som `/init show` hämtar ned.
fight_nobody_in = Ingen är med i striden. Tryck **Gå med**, eller använd `/init add name:Sniper`.
fight_not_dealt = Korten är inte utdelade än. `/init deal` börjar runda 1.
fight_already_dealt = Korten är redan utdelade. Den som kommer sent drar när hen går med, och `/init deal again:true` delar ut nya.
fight_surprise_and_ambush = Använd överraskning eller bakhåll, inte båda: `/init deal ambush:players`.
fight_awaiting_choice = Given väntar på att { $name } ska välja kort. En spelledare kan välja ett.
fight_choice_is_over = Det kortet går inte längre att välja. `/init show` visar läget.
fight_no_earlier_turn = Det finns ingen tidigare tur att gå tillbaka till.
fight_already_acted = { $name } har ingen tur kvar den här rundan och kan inte byta kort.
fight_exchange_with_hidden = Det bytet skulle avslöja ett dolt kort. Använd `/init reveal` först.
fight_exchange_is_over = Det bytet gäller inte längre. `/init show` visar läget.
fight_too_many_fights = En kampanj kan ha { $limit } strider samtidigt. Avsluta en med `/init end` i dess kanal.
fight_cards_only = Det gäller fjärde utgåvans kort, och den här striden har inga. Använd `/v22 panic` eller `/owb panic` för överraskning.
fight_classic_only = Det gäller de äldre spelen, inte en strid med kort. `/init start system:v2.2` startar en sådan.
fight_read_from_sheet = Värdena för { $name } tas från bladet. Utelämna dem, eller ändra dem med `/character edit`.
fight_no_wounds = Sår påverkar inte initiativ per sida. `/character edit stats:hp -3 name:Kim` för in skada, och `/init mark` resten.
fight_not_begun = Striden har inte börjat. Tryck **Börja**, eller använd `/init deal`.
fight_already_begun = Striden har redan börjat. `/init show` visar läget.
fight_which_of_yours = Du spelar fler än en i striden. Ange vem med `as`.
fight_animals_never_panic = { $name } är ett djur, och djur slår aldrig för panik.
fight_not_hidden = { $name } döljs inte.
fight_already_hidden = { $name } döljs redan. `/init reveal` ändrar det.
fight_not_an_npc = Bara en SLP kan döljas, och { $name } tillhör en spelare.
fight_undo_meets_another = Det skulle ta tillbaka en strid, och kanalen har redan en annan.
fight_undo_in_ended_fight = Den senaste ändringen här gjordes i en strid som är över, så den går inte att ångra.
fight_undo_of_fight_under_way = Det skulle ångra starten på en strid som pågår. `/init end` avslutar den.
fight_group_too_large = En grupp rymmer { $limit }. Lägg till resten under ett annat namn.
fight_too_many_combatants = Det skulle överskrida gränsen på { $limit } stridande i en strid.
fight_button_start = Starta en strid
