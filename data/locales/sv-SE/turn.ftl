turn_button_attack = Attackera
turn_button_attack_as = Attack: { $name }
turn_button_again = Igen
turn_button_cover = Skydd
turn_button_more = Mer…
turn_button_reload = Ladda om
turn_button_unjam = Rensa stopp
turn_button_overwatch = Övervakning: { $name }
turn_button_free_blow = Fri attack: { $name }
turn_button_act_as = Agera: { $name }
turn_button_fire = Skjut
turn_button_strike = Slå till
turn_button_throw = Kasta
turn_button_options = Alternativ…
turn_button_back_to_target = Mål…

turn_action = { $action ->
   *[attack] attackera
    [aim] sikta
    [scope_aim] sikta med kikarsikte
    [overwatch] övervaka
    [scope_overwatch] övervaka med kikarsikte
    [block] blockera
    [reload] ladda om
    [quick_reload] snabbladda
    [clear_jam] rensa vapenstopp
    [draw] dra ett vapen
    [unpack] packa upp ett vapen
    [pull_pin] dra sprinten
    [take_cover] söka skydd
    [stand] resa sig
    [first_aid] första hjälpen
    [rally] ingjuta mod
    [fast_assist] hjälpa
    [slow_assist] hjälpa
    [other_fast] en snabb handling
    [other_slow] en långsam handling
    [run] springa
    [crawl] kräla
    [wade] vada
    [cross] ta sig över
    [climb] klättra
    [drive] köra
    [change_seat] ta eller lämna en plats
    [free_vehicle] få loss ett fordon
}
turn_actions_left = { $left ->
   *[both] Kvar: en långsam och en snabb handling
    [slow_or_fast] Kvar: en långsam eller en snabb handling
    [fast] Kvar: en snabb handling
    [none] Inga handlingar kvar
    [exceeded] ⚠ Fler handlingar än en runda tillåter
}

turn_next_page = Mer (sida { $page } av { $pages })
turn_pick_member = Agera som en annan, eller alla tillsammans
turn_all_together = Alla tillsammans

turn_pick_target = Välj ett mål
turn_pick_range = Avstånd
turn_pick_weapon = Vapen
turn_pick_aim = Sikta, eller välj träffområde
turn_pick_situation = Situation
turn_pick_modifier = Modifierare
turn_unarmed = Obeväpnad
turn_ammo_dice = { $dice ->
    [0] Enkelskott
    [one] { $dice } ammotärning
   *[other] { $dice } ammotärningar
}
turn_range = { $range ->
   *[short] Kort avstånd
    [medium] Medelavstånd
    [long] Långt avstånd
    [extreme] Extremt avstånd
}
turn_aim_by_actions = Sikta om mina handlingar räcker
turn_aim_none = Sikta inte
turn_aim_fast = Siktat
turn_aim_scope = Med kikarsikte
turn_aim_rest = Kikarsikte med stöd
turn_called_shot = Riktat skott: { $location }
turn_no_called_shot = Inget riktat skott
turn_modifier = Modifierare { $value }
turn_no_modifier = Ingen modifierare
turn_helpers = hjälp +{ $bonus }
turn_chance_to_hit = { $percent } % att träffa
turn_takes = Kräver: { $actions }
turn_is_free_blow = En fri attack: den kostar ingen handling och kan inte blockeras.
turn_asks_for_class = Tärningarna beror på vapnets klass, som jag frågar om först.
turn_no_target = Ingen annan syns. `/attack target:Door` tar vilket namn som helst.
turn_weapon_is_jammed = Rensa vapenstoppet först.
turn_weapon_is_empty = { $can_reload ->
    [true] Ladda om först.
   *[false] Vapnet är tomt, och det finns inget att ladda med. Byt vapen under **Mer…** på tavlan.
}

turn_list = { $list ->
   *[cover] Skydd…
    [watch] Riktning att övervaka…
    [ready] Byt vapen…
    [throw] Kasta…
    [first_aid] Första hjälpen… (långsam)
    [rally] Ingjut mod… (långsam)
    [assist] Hjälp till…
    [exchange] Byt kort…
    [roll] Färdighetsslag…
    [conditions] Ljus, väder och avstånd…
}
turn_list_placeholder = { $list ->
   *[main] Välj en handling
    [cover] Sök skydd (snabb), eller kasta dig ned
    [watch] Övervaka en annan riktning
    [reload] Välj hur du laddar om
    [ready] Välj ett vapen
    [throw] Välj vad du kastar
    [first_aid] Välj patient
    [rally] Välj vem du ingjuter mod i
    [assist] Välj vem du hjälper
    [exchange] Välj vems kort du tar
    [roll] Välj vad du slår
    [conditions] Ange för hela striden
}
turn_choice_aim = Sikta (snabb)
turn_choice_scope_aim = Sikta med kikarsikte (långsam)
turn_choice_overwatch = Övervaka (snabb)
turn_choice_scope_overwatch = Övervaka med kikarsikte (långsam)
turn_choice_reload = Ladda om (långsam)
turn_choice_quick_reload = Snabbladda (slå för att göra den snabb)
turn_choice_clear_jam = Rensa vapenstoppet (långsam)
turn_choice_drop = Kasta dig ned (fri)
turn_choice_stand = Res dig (snabb)
turn_choice_other_fast = { $is_on_map ->
    [true] Annan snabb handling
   *[false] Spring, eller annan snabb handling
}
turn_choice_other_slow = Annan långsam handling
turn_choice_leave_cover = Lämna skyddet (fri)
turn_choice_cover = { $extent ->
    [full] Heltäckande skydd { $rating }
   *[partial] Partiellt skydd { $rating }
}
turn_cover_example = { $rating ->
    [0] skymmer bara
    [1] inomhus
    [2] skog
    [3] bråte
   *[other] {""}
}
turn_cover_of_hex = i den här hexen
turn_choice_assist = { $is_slow ->
    [true] { $name }, med en långsam handling
   *[false] { $name }, med en snabb handling
}
turn_light = Ljus: { $light }
turn_daylight = dagsljus
turn_weather = Väder: { $weather }
turn_fair = bra

turn_done_aim = { $name } siktar.
turn_done_scope_aim = { $name } siktar med kikarsikte.
turn_done_overwatch = { $name } övervakar. Tavlan erbjuder skottet när en fiende agerar.
turn_done_overwatch_toward = { $name } övervakar åt { $direction }. Tavlan erbjuder skottet när en fiende agerar inom synhåll där.
turn_done_drop = { $name } kastar sig ned.
turn_done_stand = { $name } reser sig.
turn_done_cover = { $extent ->
    [none] { $name } lämnar skyddet.
    [full] { $name } är i heltäckande skydd { $rating }.
   *[partial] { $name } är i partiellt skydd { $rating }.
}
turn_done_reload = { $name } laddar om.
turn_done_ready = { $name } tar fram { $weapon }.
turn_done_assist = { $name } hjälper { $helped } med nästa slag.
turn_done_other = { $is_slow ->
    [true] { $name } gör en långsam handling.
   *[false] { $name } gör en snabb handling.
}
