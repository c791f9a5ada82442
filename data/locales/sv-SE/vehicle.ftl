vehicle_change = { $kind ->
   *[edit_vehicle] ett fordon ändrat av { $who }
    [add_vehicle] ett fordon tillagt av { $who }
    [remove_vehicle] ett fordon borttaget av { $who }
    [seat] ett platsbyte av { $who }
    [fuel] bränsle ändrat av { $who }
    [drive] en körning av { $who }
    [repair_vehicle] en reparation gjord av { $who }
}
vehicle_seat = { $seat ->
   *[passenger] passagerare
    [driver] förare
    [gunner] skytt
    [commander] befälhavare
    [cargo] bland lasten
}
vehicle_facing = { $facing ->
   *[side] sidan
    [front] fronten
    [rear] bakdelen
}
vehicle_part = { $part ->
   *[fuel] bränsletank
    [engine] motor
    [suspension] fjädring
    [ammunition] ammunition
    [cargo] last
    [driver] förare
    [passenger] passagerare
    [gunner] skytt
    [commander] befälhavare
    [radio] radio
    [weapon] vapen
    [fire_control] eldledning
    [antenna] antenn
    [exposed_occupant] oskyddad åkande
    [ricochet] rikoschett
    [wheels] hjul eller band
    [stores] yttre last
}
vehicle_fuel_kind = { $kind ->
   *[gasoline] bensin
    [diesel] diesel
    [alcohol] alkohol
}
vehicle_feature = { $feature ->
   *[wheels] hjul
    [tracks] band
    [open] öppet
    [small] litet
    [turret] torn
    [stabilizer] stabilisator
    [fire_control] eldledning
    [radio] radio
    [amphibious] amfibiskt
    [trailer] släp
}
vehicle_stopped = { $cause ->
   *[stuck] sitter fast
    [wrecked] vrak
    [broken] havererat
    [empty] slut på bränsle
}
vehicle_job = { $job ->
   *[reliability] pålitlighet
    [tank] bränsletank
    [convert] ombyggnad för alkohol
    [strip] slakt för reservdelar
}
vehicle_armor_of = pansaret på { $facing }
vehicle_faces = vänt åt { $direction }

vehicle_reliability = Pålitlighet { $now }/{ $most }
vehicle_armor = Pansar: { $sides }
vehicle_fuel = ⛽ { $fuel }/{ $tank } l { $kind }
vehicle_hexes_left = räcker till { $on_road } resehexar på väg, eller { $off_road } i terräng
vehicle_speeds = Hastighet på väg/i terräng: strid { $combat }, resa { $travel }
vehicle_damaged = 🔧 Skadat: { $parts }
vehicle_cargo = { $is_overloaded ->
   *[false] 📦 Last { $load }/{ $capacity }
    [true] 📦 Last { $load }/{ $capacity } · ⚠ överlastat
}
vehicle_outside = { $name } (utanpå)
vehicle_seats = Upptagna platser: { $seated }/{ $seats }
vehicle_exposed = oskyddad
vehicle_enemys = fiendens
vehicle_starter = startvärden
vehicle_unknown_weapon_left_off = ⚠ Inget paket har vapnet { $name }, så det monteras inte. När det finns i ett monterar du det med till exempel `/vehicle edit weapons:PKM`.
vehicle_model_figures = pålitlighet { $reliability } · pansar { $armor } · last { $cargo } · platser { $seats }
vehicle_model_fuel = { $tank } l { $kind }, { $liters } per hex
vehicle_button_in = Stig in
vehicle_button_out = Stig ur
vehicle_button_bail_out = Hoppa ur
vehicle_button_refuel = Tanka
vehicle_pick_seat = Ta en plats
vehicle_choice_seat = { $seat ->
   *[passenger] Passagerare
    [driver] Förare
    [gunner] Skytt
    [commander] Befälhavare
    [cargo] Bland lasten
}
vehicle_choice_exposed = Luta dig ut: oskyddad
vehicle_choice_shielded = Stanna inne: skyddad
vehicle_seated = { $name } är i { $vehicle }: { $place }.
vehicle_got_out = { $name } stiger ur { $vehicle }.
vehicle_removed = { $vehicle } är borta, med sin last. `/undo` tar tillbaka fordonet.
vehicle_pick_or_roll = { $has_more ->
   *[false] Välj gruppens fordon, eller slå fram ett.
    [true] Välj gruppens fordon, eller slå fram ett. Alternativet `name` har dem som inte finns i menyn.
}
vehicle_pick_model = Välj ett fordon
vehicle_choice_model = { $seats ->
   *[other] { $name } · { $seats } platser
    [one] { $name } · 1 plats
}
vehicle_button_roll = Slå fram ett

vehicle_pace = Att köra { $vehicle } är en snabb handling. Med ett slag för Fordon kommer du längre, men misslyckas det kör du fast.
vehicle_drives = { $name } kör { $vehicle }. Hexar: högst { $on_road } på väg, eller { $off_road } i terräng. Ett slag för Fordon ger lika långt till, men misslyckas det kör fordonet fast.
vehicle_button_roll_driving = Slå för Fordon
vehicle_roll_stuck = Fordonet sitter fast. `/vehicle drive` slår för att få loss det.
vehicle_roll_drives_on = { $more ->
    [0] Det kommer lika långt till.
    [one] Det kommer lika långt till, plus 1 hex.
   *[other] Det kommer lika långt till, plus { $more } hexar.
}
vehicle_roll_freed = { $is_free ->
   *[true] Fordonet är loss.
    [false] Det sitter fortfarande fast. Att gräva loss det kräver en stund och Tålighet, +2 med bogsering. Använd sedan `/vehicle edit stuck:false`.
}
vehicle_repair_result = { $kind ->
   *[failed] 🔧 Ett skifts arbete ({ $job }) ändrar inget, och ingen reservdel går åt.
    [points] 🔧 Ett skifts arbete återställer { $job } med upp till { $successes }.
    [works] 🔧 Lagat med ett skifts arbete och en reservdel: { $job }.
    [converted] 🔧 Efter ett skifts arbete går motorn på alkohol och drar dubbelt så mycket. Det gamla bränslet finns i lasten.
    [stripped] 🔧 Ett skifts arbete ger reservdelar i vrakets last: { $successes }.
}

vehicle_ask_facing = Vilken sida av { $vehicle } är vänd mot angriparen?
vehicle_button_facing = { $facing ->
   *[side] Sida
    [front] Front
    [rear] Bak
}
vehicle_reason_facing = mot { $facing }
vehicle_reason_called = riktat mot { $part }
vehicle_has_changed = ⚠ Fordonet har ändrats sedan det träffades, så inget tillämpades. Så här blir resultatet nu.
vehicle_hit_for_nothing = 🎯 Träffen gör ingen skada.
vehicle_roll_broken = { $vehicle } har havererat: `/vehicle repair`
vehicle_hit_called = 🎯 Det riktade skottet träffar.
vehicle_hit_stopped = 🎯 Träffen stoppas av { $armor } och tar utanpå.
vehicle_hit_through = { $is_worn ->
   *[false] 🎯 **{ $damage } skada** går igenom { $armor }.
    [true] 🎯 **{ $damage } skada** går igenom { $armor }, som sjunker till { $left }.
}
vehicle_hit_through_secret = 🎯 Träffen går igenom { $armor }.
vehicle_effect_none = ingen effekt
vehicle_effect_fire = 🔥 fattar eld. Den som skadas av det börjar brinna
vehicle_effect_fuel = { $tells ->
   *[false] rymmer hälften så mycket
    [true] rymmer hälften så mycket, och { $liters } l går förlorade
}
vehicle_effect_stops = pålitlighet 0, och fordonet stannar
vehicle_effect_damaged = skadas
vehicle_effect_reliability = pålitlighet { $before } → { $left }
vehicle_effect_explodes = 💥 exploderar med sprängkraft { $power }
vehicle_effect_ammunition = { $is_all_lost ->
   *[false] hälften går förlorad
    [true] allt går förlorat
}
vehicle_effect_item = { $name } sjunker till pålitlighet { $left }
vehicle_effect_piece = 1 × { $name } förstörs
vehicle_effect_disabled = slås ut
vehicle_effect_ricochet = alla till fots i samma hex slår nedhållningsslag
vehicle_harm_source = { $source ->
   *[hit] ombord
    [blast] explosion inuti
    [fire] brand
    [ricochet] rikoschett
}
vehicle_is_wrecked = { $vehicle } är ett vrak.
vehicle_will_check = Alla ombord slår CUF, och den som misslyckas måste hoppa ur.
vehicle_bail_result = { $bails ->
   *[true] 🚪 Måste hoppa ur på sin nästa tur: { $names }
    [false] Stannar ombord: { $names }
}
vehicle_points_lost = { $points } över

vehicle_gone = Det fordonet är borta. `/vehicle show` visar ett som finns kvar.
vehicle_none_yet = Här finns inget fordon än. `/vehicle add name:UAZ-469` lägger till ett.
vehicle_which = Ange vilket fordon med alternativet `name`: { $names }.
vehicle_needs_character = Gruppens fordon är till för spelledare och dem som har en rollperson. `/create random` skapar en.
vehicle_unknown_model = { $has_options ->
   *[false] Inget paket har fordonet { $typed }. `/vehicle add` listar dem, eller skriv in värdena: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
    [true] Jag hittar inget entydigt fordon { $typed } i paketen. Prova { $options }, eller skriv in värdena: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
}
vehicle_no_models = Inget paket här har något fordon för det. Skriv in värdena: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
vehicle_bad_figure = { $typed } är för stort för { $field }, eller inte skrivet som `{ $field } { $example }`.
vehicle_unknown_figure = Jag kan inte läsa { $typed } som ett värde. Sätt komma mellan dem, som i `armor 4/3/2, speed 3/2, travel 8/4, diesel, tank 80, use 2, cargo 200, seats 1+6, reliability 5, tracks, radio`.
vehicle_missing_figure = Bland värdena saknas { $field }. Ett fordon behöver en hastighet, och ett med motor även bränsle, tank och förbrukning, som i `speed 3/1, diesel, tank 60, use 1.5`.
vehicle_unknown_weapon = Varken lasten eller något paket har vapnet { $name }. `/gear weapon` skapar ett, och `/gear give` flyttar det till fordonet.
vehicle_too_many_weapons = Ett fordon kan ha högst { $limit } vapen.
vehicle_empty_edit = Ange vad som ska ändras, som i `/vehicle edit reliability:3`.
vehicle_seat_taken = { $seat ->
   *[passenger] { $vehicle } har ingen ledig plats. `/vehicle board seat:among the cargo` behöver ingen.
    [driver] { $vehicle } har redan en förare, som först måste byta plats eller stiga ur.
    [gunner] { $vehicle } har ingen ledig plats vid ett vapen. `/vehicle show` visar vem som sitter var.
    [commander] { $vehicle } har ingen ledig plats för en befälhavare. `/vehicle show` visar vem som sitter var.
}
vehicle_too_few_seats = Det sitter fler i { $vehicle } än det då finns platser för. Låt först några stiga ur med `/vehicle leave`.
vehicle_full = { $vehicle } har { $limit } personer ombord, och det är gränsen.
vehicle_too_many_in_fight = En strid kan ha högst { $limit } fordon.
vehicle_not_aboard = { $name } är inte ombord. Stig in med `/vehicle board`.
vehicle_too_far = { $name } är inte i samma hex som { $vehicle }. Gå dit med `/move`.
vehicle_not_driver = { $name } sitter i { $vehicle } men är inte förare. Stig ur med `/vehicle leave`, eller byt plats med `/vehicle board seat:driver`.
vehicle_no_driver = { $vehicle } har ingen förare. Ta platsen med `/vehicle board seat:driver`.
vehicle_does_not_run = { $cause ->
   *[stuck] { $vehicle } sitter fast. `/vehicle drive` slår för att få loss fordonet.
    [wrecked] { $vehicle } är ett vrak. `/vehicle repair` slaktar det för reservdelar.
    [broken] { $vehicle } har havererat. `/vehicle repair` lagar fordonet, med en reservdel.
    [empty] Tanken i { $vehicle } är tom. `/vehicle fuel liters:20` fyller på.
}
vehicle_hidden_as_crew = Bara ett fiendefordon kan döljas, och ett med folk ombord är dolt så länge alla de är det. `/init hide` och `/init reveal` ändrar det.
vehicle_between_targets = En träff kan inte flyttas mellan en person och ett fordon. `/undo` ångrar attacken.
vehicle_gunner_readies = { $name } är skytt och har fordonets vapen i handen. `/attack weapon:AKM` använder ett annat, och `/vehicle board seat:passenger` lämnar vapnet.
vehicle_must_move = På en karta kör föraren med tavlans knapp Flytta, eller som i `/move to:north`.
vehicle_already_rolled = Slaget för Fordon är redan slaget. `/vehicle drive` kör vidare.
vehicle_not_empty = { $vehicle } är med i striden så länge någon ombord är det. Ta bort dem först, eller låt dem stiga ur med `/vehicle leave`.
vehicle_above_reliability = Dess pålitlighet är som mest { $most }. Ändra det med till exempel `/vehicle edit figures:reliability 6`.
vehicle_no_way = Ett fordon kommer inte fram där: väggar, dörrar och byggnader stoppar det. Prova en annan hex eller riktning.
vehicle_not_on_map = { $vehicle } är inte på någon karta här och har därför ingen riktning. `/map place` placerar fordonet på en.
vehicle_no_tank = { $vehicle } har ingen motor och tar inget bränsle.
vehicle_not_liters = Jag kan inte läsa { $typed } som liter. Skriv `20` för att fylla på, `-5` för att tappa ur, `=40` eller `full`.
vehicle_tank_room = Det passar inte tanken i { $vehicle }, som har { $fuel } av { $tank } liter.
vehicle_no_fuel_at_hand = Det finns ingen { $kind } i lasten på { $vehicle } eller i förrådet. `/vehicle fuel liters:20` fyller på bränsle från annat håll.
vehicle_nothing_to_repair = Det finns inget att laga på { $vehicle }.
vehicle_needs_no_job = { $vehicle } behöver inget sådant arbete: { $job }. `/vehicle show` visar vad som är skadat.
vehicle_needs_part = Det kräver en reservdel, och det finns ingen i lasten, förrådet eller mekanikerns utrustning. `/gear add items:Spare parts` lägger till en.
vehicle_shielded = { $name } är inne i { $vehicle } och kan bara träffas genom fordonet. Gör fordonet till mål.
vehicle_wrong_target = { $is_vehicle ->
   *[false] En sida eller fordonsdel anges bara vid attack mot ett fordon.
    [true] Det gäller träffar på personer. På ett fordon tar `called` en del, som hjulen, och fordonet har sitt eget pansar.
}
vehicle_one_facing = Ange bara en av front, side och rear.
vehicle_wheels_need_side = Hjul och band kan bara träffas från sidan.

help_vehicles_title = Fordon
help_vehicles =
    `/vehicle add name:UAZ-469` ger gruppen ett fordon, och med bara `/vehicle add` väljer du eller slår fram ett. `/vehicle show` är dess blad, med knappar för att stiga in, byta plats och tanka.

    `/gear give` flyttar utrustning till och från lasten. `/vehicle fuel liters:20` fyller tanken, och `/vehicle repair` slår för Teknik.

    I strid finns det på tavlan när någon ombord har gått med. Föraren kör med `/move` på en karta, och annars med `/vehicle drive`. Skyttens `/attack` avfyrar dess vapen. En attack mot det räknar ut pansar, delar och åkande, och ett Tillämpa gör allt.

    En spelledare lägger till fiendens med `/vehicle add name:BTR-70 enemy:true`.
