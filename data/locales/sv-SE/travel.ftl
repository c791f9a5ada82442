travel_change = { $kind ->
    [start_journey] en resa påbörjad av { $who }
    [end_journey] en resa avslutad av { $who }
    [route] en rutt angiven av { $who }
    [travelers] resesällskapet ändrat av { $who }
    [surroundings] omgivningen ändrad av { $who }
    [hardship] ett tillstånd ändrat av { $who }
    [encounter] ett möte hanterat av { $who }
    [shift] ett skift av resan
   *[time] tid framflyttad av { $who }
}

travel_date = { $day } { $month ->
    [1] januari
    [2] februari
    [3] mars
    [4] april
    [5] maj
    [6] juni
    [7] juli
    [8] augusti
    [9] september
    [10] oktober
    [11] november
   *[12] december
} { $year }
travel_days = { $from } till { $to }
travel_shift = { $shift ->
    [morning] morgon
    [day] dag
    [evening] kväll
   *[night] natt
}
travel_moment = { $stretches ->
    [0] { $date }, { $shift }
    [one] { $date }, { $shift }, { $stretches } stund in
   *[other] { $date }, { $shift }, { $stretches } stunder in
}
travel_weather = { $weather ->
    [fair] Klart
    [cloudy] ☁ Mulet
   *[rain] { $is_winter ->
        [true] 🌨 Kraftigt snöfall
       *[false] 🌧 Kraftigt regn
    }
}
travel_light = { $light ->
    [daylight] dagsljus
    [dim] dunkel
   *[dark] { $has_moon ->
        [true] mörker, med fullmåne
       *[false] mörker
    }
}
travel_time_now = ⏱ { $clock }. En spelledare flyttar fram tiden med `/time stretches:1` och ställer den med `/time date:18 July 2000`.
travel_time_set = ⏱ Nu är det { $clock }.
travel_time_passes = { $was_cut_short ->
    [true] ⏱ Tiden går, tills ett liv står på spel. { $clock }.
   *[false] ⏱ Tiden går. { $clock }.
}

travel_terrain = { $terrain ->
    [road] väg
    [open] slätt
    [woods] skog
    [hills] kullar
    [mountains] berg
    [water] vatten
    [swamp] träsk
   *[ruins] ruiner
}
travel_road_through = väg genom { $terrain }
travel_task = { $task ->
    [march] marscherar
    [drive] kör
    [navigate] navigerar
    [watch] håller vakt
    [rest] vilar
    [sleep] sover
    [make_camp] slår läger
    [forage] söker föda
    [find_water] söker vatten
    [hunt] jagar
    [fish] fiskar
    [scrounge] letar
    [cook] lagar mat
    [gather] samlar växter
    [distill] sköter brännapparaten
    [repair] reparerar
    [maintain] underhåller ett fordon
    [care] vårdar de andra
    [rig_still] bygger en brännapparat
    [rig_fishing_gear] gör fiskedon
   *[explore] utforskar
}
travel_task_option = { $task ->
    [march] Marschera
    [drive] Köra
    [navigate] Navigera
    [watch] Hålla vakt
    [rest] Vila
    [sleep] Sova
    [make_camp] Slå läger
    [forage] Söka föda
    [find_water] Söka vatten
    [hunt] Jaga
    [fish] Fiska
    [scrounge] Leta
    [cook] Laga mat
    [gather] Samla växter till brännapparaten
    [distill] Bränna alkohol
    [repair] Reparera
    [maintain] Underhålla ett fordon
    [care] Vårda skadade och sjuka
    [rig_still] Bygga en brännapparat
    [rig_fishing_gear] Göra fiskedon
   *[explore] Utforska
}
travel_task_as_needed = Det som behövs
travel_task_instead = { $task } ({ $picked } när det passar)
travel_roll = { $kind ->
    [forced_march] ilmarsch ({ $skill })
    [weather_march] marsch i oväder ({ $skill })
    [dark_march] marsch i mörker ({ $skill })
    [free_vehicle] köra loss ({ $skill })
    [navigate] navigera ({ $skill })
    [make_camp] slå läger ({ $skill })
    [hide_camp] dölja lägret ({ $skill })
    [bare_ground] sova på bar mark ({ $skill })
    [forage] söka föda ({ $skill })
    [find_water] söka vatten ({ $skill })
    [track] spåra ({ $skill })
    [stalk] smyga nära ({ $skill })
    [shoot] skottet ({ $skill })
    [fish] fiska ({ $skill })
    [scrounge] leta ({ $skill })
    [gather] samla växter ({ $skill })
    [cook] laga mat ({ $skill })
    [distill] bränna alkohol ({ $skill })
    [repair] reparera ({ $skill })
    [maintain] underhåll ({ $skill })
    [rig] bygga ({ $skill })
    [watch] hålla vakt ({ $skill })
    [cold] kylan ({ $skill })
    [disease] sjukdom ({ $skill })
    [treat] vårda sjuka ({ $skill })
    [radiation] strålning ({ $skill })
    [clean_weapon] vapenvård ({ $skill })
   *[drive] { $skill }
}
travel_roll_result = { $successes ->
    [0] ❌ { $dice }
    [1] ✅ { $dice }
   *[other] ✅×{ $successes } { $dice }
}
travel_roll_ruled = { $successes ->
    [0] ❌ enligt spelledarens beslut
    [1] ✅ enligt spelledarens beslut
   *[other] ✅×{ $successes } enligt spelledarens beslut
}
travel_rolls_counted = { $passed } av { $count } lyckas
travel_hardship = { $hardship ->
    [starving] utsvulten
    [dehydrated] uttorkad
    [sleep_deprived] sömnlös
    [hypothermic] nedkyld
    [sick] sjuk
   *[radiation_sick] strålsjuk
}

travel_camp = { $camp ->
    [hidden] i dolt läger
   *[open] i läger
}
travel_hotspot = { $hotspot ->
    [weak] ☢ svag strålning
    [strong] ☢ stark strålning
   *[extreme] ☢ extrem strålning
}
travel_gone = { $hexes ->
    [one] { $hexes } hex avverkad
   *[other] { $hexes } hexar avverkade
}
travel_ahead = { $is_begun ->
    [true] Framför er: { $legs } (en bit in i den första)
   *[false] Framför er: { $legs }
}
travel_supply_days = { $is_low ->
    [true] ⚠ {""}
   *[false] {""}
}{ $supply ->
    [food] Mat
   *[water] Vatten
} { $days ->
    [0] för mindre än en dag
    [one] för { $days } dag
   *[other] för { $days } dagar
}
travel_tank = { $carried ->
    [0] ⛽ { $fuel }/{ $tank } l
   *[other] ⛽ { $fuel }/{ $tank } l, och { $carried } l i reserv
}
travel_reliability = pålitlighet { $now }/{ $most }
travel_range = { $road ->
    [one] Räckvidd: { $road } hex på väg, eller { $off_road } i terräng
   *[other] Räckvidd: { $road } hexar på väg, eller { $off_road } i terräng
}
travel_range_off_road = Räckvidd: { $off_road } hexar i terräng
travel_range_short = ⚠ räcker inte hela rutten
travel_no_room_to_ride = Alla får inte plats att åka, så gruppen håller marschtakt.
travel_push_or_keep = ⏳ **pressa eller behålla?**
travel_is_dying = 💀 **dör om spelledaren säger det**
travel_over_limit = ⚠ Bara de första { $people } rollpersonerna och { $vehicles } fordonen räknas. Med `/travel party` utelämnar du några.
travel_phase_rolling = { $is_stalled ->
    [true] Ingen behöver slå. En spelledare trycker **Fortsätt**.
   *[false] { $activity ->
        [moving] Färden går vidare när de med ⏳ har slagit.
       *[camp] I läger, tills de med ⏳ har slagit.
    }
}
travel_phase_stragglers = { $names } orkar inte marschera mer. Spelledaren avgör om alla stannar.
travel_phase_encounter = Något finns där ute. Spelledaren har kortet.
travel_phase_halted = { $has_route ->
    [true] { $is_forced ->
        [true] Spelledaren slår läger, eller fortsätter i ilmarsch.
       *[false] Spelledaren fortsätter, eller slår läger.
    }
   *[false] Spelledaren anger en rutt, som i `/travel go route:3 road, 2 woods`, eller slår läger.
}
travel_menu_task = { $shift ->
    [morning] Din syssla på morgonen
    [day] Din syssla på dagen
    [evening] Din syssla på kvällen
   *[night] Din syssla på natten
}
travel_menu_deaths = Spelledare: vem dör?
travel_option_dies = { $name } dör
travel_option_spared = { $name } härdar ut
travel_death_settled = { $dies ->
    [true] { $cause ->
        [starving] 💀 { $name } svälter ihjäl.
        [dehydrated] 💀 { $name } dör av törst.
        [hypothermic] 💀 { $name } fryser ihjäl.
        [radiation_sick] 💀 { $name } dör av strålsjuka.
       *[sick] 💀 { $name } dör av sjukdom.
    }
   *[false] { $name } härdar ut, än så länge.
}
travel_button_go = Fortsätt
travel_button_camp = Slå läger
travel_button_route = Rutt…
travel_button_on_foot = Gå till fots
travel_button_roll = Slå
travel_button_roll_and_keep = Slå och behåll
travel_button_push = Pressa
travel_button_keep = Behåll
travel_button_roll_all = SL: slå åt alla
travel_button_all_stop = Alla stannar
travel_button_leave = Lämna kvar dem
travel_button_encounter = Möte
travel_button_tasks = Sysslor…
travel_button_fight = Strid
travel_button_fight_on_map = Strid på karta
travel_button_no_fight = Ingen strid
travel_button_next_traveler = Nästa: { $name }
travel_route_title = Rutten härifrån
travel_route_label = Etapper i hexar om 10 km, med komma emellan
travel_awaits_roll = { $player } ska slå för { $name } på resan
travel_awaits_referee = { $player } ska avgöra hur resan fortsätter
travel_ended = { $hexes ->
    [one] Resan slutar efter { $hexes } hex.
   *[other] Resan slutar efter { $hexes } hexar.
} Från och med nu läker `/time`, och ingen går hungrig. `/journal show` har resans dagar.

travel_plan_title = Sysslor för { $name }
travel_plan_shift = { $shift ->
    [morning] Morgon: { $task }
    [day] Dag: { $task }
    [evening] Kväll: { $task }
   *[night] Natt: { $task }
}
travel_plan_repairs = Reparerar { $name } först.
travel_plan_rolls = { $mode ->
    [tap] Slag: du trycker, och får pressa om du misslyckas.
    [always_ask] Slag: du trycker, och får pressa alla slag.
    [automatic] Slag: slås åt dig och pressas aldrig.
   *[automatic_push] Slag: slås åt dig och pressas om de misslyckas.
}
travel_button_mode = { $mode ->
    [tap] Jag slår själv
    [always_ask] Fråga alltid
    [automatic] Slå åt mig
   *[automatic_push] Slå, pressa åt mig
}
travel_plan_footer = En syssla gäller det skiftet varje dag. När den inte passar, som jakt under marsch, väljer jag en annan.

travel_quiet_shift = Ett lugnt skift i lägret.
travel_moved = { $is_driven ->
    [true] 🚚 Körde: { $legs }.
   *[false] 🥾 Marscherade: { $legs }.
}
travel_strayed = { $is_left ->
    [true] 🧭 **Vilse:** hamnade i hexen till vänster om den tänkta.
   *[false] 🧭 **Vilse:** hamnade i hexen till höger om den tänkta.
}
travel_strayed_into = 🧭 **Vilse:** hamnade i stället i hexen åt { $direction }.
travel_party_note = { $note ->
    [partway] Skiftet tar slut en bit in i nästa hex.
    [no_headway] Gruppen kommer inte längre.
    [arrived] 🏁 Framme vid ruttens slut.
    [slowed_by_weather] Vädret kostar en hex.
    [stopped_by_dark] Utanför vägen hittar ingen i mörkret.
    [dug_out] Det tar hela skiftet att gräva loss fordonet.
    [out_of_fuel] ⛽ Bränslet räcker inte till nästa hex.
    [at_water] Vatten framför er, och inget sätt att ta sig över.
    [all_stopped] Ingen orkar marschera mer, så alla stannar.
    [too_late_for_tasks] Mer än en fjärdedel av skiftet hade gått, så ingen syssla räknas.
    [made_camp] ⛺ Lägret är uppslaget, fullt synligt.
    [hid_camp] ⛺ Lägret är uppslaget och dolt.
    [encounter] 👁 Ett möte.
   *[no_room] ⚠ Fynden får inte plats i förrådet.
}
travel_person_note = { $note ->
    [left_behind] **blir kvar**, tills en spelledare använder `/travel party`
    [carried] blir buren
    [sleepless] får ingen sömn
    [explored] utforskar; spelledaren berättar vad som finns
    [incapacitated] **oskadliggjord**
    [infected] äter rå mat och kan bli sjuk
    [nothing_here] hittar inget sådant här
    [no_weapon] har inget laddat vapen att jaga med
    [no_fishing_gear] har inga fiskedon
    [nothing_to_cook] har ingen rå mat att tillaga
    [no_still] har ingen brännapparat
    [no_plant_matter] har inga växtdelar att bränna alkohol av
    [nothing_to_repair] har inget att reparera
    [nothing_to_maintain] har inget fordon som behöver underhåll
   *[no_spare_part] behöver en reservdel
}
travel_hardship_change = { $change ->
    [began] **{ $hardship }**
    [ended] inte längre { $hardship }
   *[would_kill] 💀 { $hardship }, och **dör om spelledaren säger det**
}
travel_harmed = { $cause ->
    [push] { $points } av pressningen
    [mishap] { $points } av missödet
    [starving] { $points } av hunger
    [dehydrated] { $points } av törst
    [sleep_deprived] { $points } av sömnbrist
    [hypothermic] { $points } av kylan
    [radiation_sick] { $points } av strålning
   *[sick] { $points } av sjukdom
}
travel_recovered = läker { $points }
travel_injury_healed = { $injury } har läkt
travel_rads = { $change ->
    [gained] ☢ får { $count } strålning
    [shed] blir av med { $count } strålning
   *[turned_permanent] ☢ { $count } strålning blir permanent
}
travel_stock_change = { $change ->
    [gained] Till förrådet: { $items }
    [used] Förbrukat: { $items }
   *[lost] Förlorat: { $items }
}
travel_fuel_change = { $change ->
    [gained] ⛽ { $vehicle } tankas med { $liters } l.
    [used] ⛽ { $vehicle } drar { $liters } l.
   *[lost] ⛽ { $vehicle } förlorar { $liters } l.
}
travel_gear_note = { $note ->
    [worn] 🔧 { $name } förlorar { $points } i pålitlighet.
    [neglected] 🔧 { $name } förlorar { $points } i pålitlighet av bristande underhåll.
    [broken] 🔧 { $name } är **sönder**.
    [stuck] { $name } **sitter fast**.
    [maintained] 🔧 { $name } har fått veckans underhåll.
   *[repaired] { $points ->
        [one] 🔧 { $name } repareras, med { $points } lyckat.
       *[other] 🔧 { $name } repareras, med { $points } lyckade.
    }
}
travel_table_row = { $table ->
    [driving_mishaps] ⚠ **Missöde** ({ $pick }): { $text }
    [camp_mishaps] ⚠ **Missöde i lägret** ({ $pick }): { $text }
    [prey] Villebråd ({ $pick }): { $text }
   *[scrap] Skrot ({ $pick }): { $text }
}
travel_table_missing = { $table ->
    [driving_mishaps] ⚠ **Missöde:** { $pick } på 2d6. Inget paket har tabellen, så spelledaren avgör vad det är.
    [camp_mishaps] ⚠ **Missöde i lägret:** { $pick } på en d10. Inget paket har tabellen, så spelledaren avgör vad det är.
   *[scrap] Ett skrotfynd. Inget paket har tabellen, så spelledaren avgör vad det är.
}
travel_running_low = { $supply ->
    [food] { $days ->
        [0] ⚠ **Maten räcker inte för morgondagen.**
        [one] ⚠ Maten räcker i { $days } dag.
       *[other] ⚠ Maten räcker i { $days } dagar.
    }
   *[water] { $days ->
        [0] ⚠ **Vattnet räcker inte för morgondagen.**
        [one] ⚠ Vattnet räcker i { $days } dag.
       *[other] ⚠ Vattnet räcker i { $days } dagar.
    }
}
travel_fuel_short = { $hexes ->
    [one] ⚠ { $vehicle } har bara bränsle för { $hexes } hex till av rutten.
   *[other] ⚠ { $vehicle } har bara bränsle för { $hexes } hexar till av rutten.
}

travel_encounter_title = Möte: { $pick }
travel_encounter_no_table = Inget paket har tabellen, så slå upp kortet i din bok.
travel_encounter_unmet = Det blev inget möte, eftersom det kräver { $conditions }. `/travel encounter action:draw` drar ett nytt.
travel_encounter_is_ours = Ur startpaketet: vårt, inte bokens
travel_more_encounters = { $count } till väntar
travel_distance = { $hexes ->
    [one] { $hexes } hex bort ({ $meters } m)
   *[other] { $hexes } hexar bort ({ $meters } m)
}
travel_lookout = { $has_seen ->
    [true] ✅ Vakten ser det först ({ $dice }): gruppen kan möta eller undvika det.
   *[false] ❌ Vakten missar det ({ $dice }): gruppen kan inte undvika det.
}
travel_no_lookout = ❌ Ingen höll vakt: gruppen kan inte undvika det.
travel_camp_is_hidden = Lägret är dolt, så andra hittar det bara med ett slag för Spaning.
travel_encounter_passed = Mötet är över.
travel_fight_begins = ⚔ Mötet övergår i strid.
travel_fight_distance = { $is_nearer ->
    [true] Kartan är för liten för det verkliga avståndet på { $hexes } hexar.
   *[false] { $hexes ->
        [one] Sidorna är { $hexes } hex ifrån varandra.
       *[other] Sidorna är { $hexes } hexar ifrån varandra.
    }
}

travel_condition_set = Tillstånd
travel_infection = { $days ->
    [one] smittad, med första slaget när dagen är slut
   *[other] smittad, med första slaget om { $days } dagar
}
travel_settings_title = Reseinställningar
travel_settings_light = **light** { $rule ->
    [nordic] `nordic`: ljuset följer årstiden
   *[temperate] `temperate`: morgon och dag är ljusa
}
travel_settings_encounters = **encounters** { $rate ->
    [hex] `hex`: ett kort per hex
    [off] `off`: inga kort under färd
   *[shift] `shift`: ett kort per skift under färd
}
travel_settings_camp_encounters = **camp_encounters** { $rate ->
    [shift] `shift`: ett per skift i läger
    [off] `off`: inga i läger
   *[day] `day`: ett per helt dygn på samma plats
}
travel_settings_yields = **prey_yield** `{ $prey }` ransoner, om ingen tabell anger annat · **gather_yield** `{ $gather }` enheter växtdelar per lyckat
travel_settings_upkeep = { $is_counted ->
    [true] Räknas: { $parts }
   *[false] Avstängt: { $parts }
}

travel_no_journey = Ingen resa pågår. En spelledare påbörjar en med `/travel start`.
travel_already_under_way = En resa pågår redan. `/travel show` visar panelen, och `/travel end` avslutar resan.
travel_no_travelers = Det finns ingen som kan resa. Det krävs en spelares levande rollperson i fjärde utgåvan. `/create random` eller `/character new` skapar en.
travel_too_many_travelers = En resa kan ha högst { $limit } rollpersoner. Ange dem, som i `/travel start who:Kowalski, Nowak`, eller utelämna några med `/travel party remove:Nowak`.
travel_too_many_vehicles = En resa kan ha högst { $limit } fordon. Ange dem, som i `/travel start who:party, UAZ-469`, eller utelämna några med `/travel party remove:UAZ-469`.
travel_not_traveling = { $name } är inte med på resan. En spelledare tar med en spelares rollperson med `/travel party`.
travel_shift_begun = Det här skiftet har slag som skulle gå förlorade. Avsluta det först, till exempel med **SL: slå åt alla**.
travel_death_undecided = Någon är på väg att dö. Avgör det först, i menyn som `/travel show` ger.
travel_parked = 🥾 Lämnas kvar med sin last: { $vehicles }. Maten och vattnet därifrån ligger nu i förrådet. `/travel party` tar med ett fordon igen.
travel_outdated = Resan har gått vidare sedan dess, så jag gjorde inget. `/travel show` visar panelen.
travel_elsewhere = Resan spelas i { $channel }. Slå där.
travel_no_route = Det finns ingen rutt att följa. Ange en, som i `/travel go route:3 road, 2 woods`.
travel_nobody_able = Alla är utslagna, så gruppen kommer ingenstans. `/travel camp` låter dem vila.
travel_vehicle_stopped = { $cause ->
    [empty] { $vehicle } saknar bränsle till nästa hex. `/vehicle fuel liters:20` fyller på.
   *[broken] { $vehicle } har havererat. Någon kan reparera fordonet i lägret, med en reservdel.
} `/travel go on_foot:true` lämnar kvar fordonen.
travel_too_few_drivers = Det finns fler fordon än förare. Utelämna ett, som i `/travel party remove:UAZ-469`.
travel_needs_boat = Nästa hex är vatten, och det kräver amfibiefordon åt alla. Med färja eller flotte anger du den som slätt: `/travel go route:1 open`.
travel_no_shift_waits = Inget skift väntar på slag. En spelledare påbörjar ett med `/travel go` eller `/travel camp`.
travel_nothing_to_roll = Du har inget att slå just nu. Panelen visar ⏳ vid dem som ska slå.
travel_nothing_to_push = Du har inget slag som väntar på att pressas.
travel_task_begun = { $name } har redan slagit för sin syssla, så den gäller det här skiftet.
travel_no_encounter = Inget möte väntar. `/travel encounter action:draw` drar ett.
travel_nothing_to_set = Ange vad som ska ställas in, som i `/travel set place:Kalisz terrain:ruins`.
travel_nobody_named = Ange vem som ansluter eller lämnar, som i `/travel party remove:Nowak`.
travel_turned_off = Den här kampanjen räknar inte det. `/travel settings { $part }:true` slår på det.
travel_unknown_terrain = { $typed } är ingen terräng. Använd väg, slätt, skog, kullar, berg, vatten, träsk eller ruiner, som i `/travel set terrain:road through woods`.
travel_not_an_amount = { $typed } är varken ett tal eller tärningar. Prova `/travel settings prey_yield:2d6`.
travel_one_way_to_roll = Använd bara ett av `choice`, `everyone` och `successes`, som i `/travel roll as:Kowalski successes:1`.
travel_one_override = Ändra en sak i taget: `/travel condition who:Nowak remove:starving`, `/travel condition who:Nowak add:disease virulence:-1 days:2` eller `/travel condition who:Nowak injury:Bad knee days:5`.
travel_jump_too_long = Ett tidshopp får vara högst { $limit } dagar, som i `/time days:30`.
travel_sets_and_passes = Antingen ställer du klockan, som i `/time shift:night`, eller låter tiden gå, som i `/time days:2`.
travel_route_unknown_word = Jag förstår inte { $word } i en rutt. En etapp är ett antal hexar om 10 km och något av väg, slätt, skog, kullar, berg, vatten, träsk och ruiner, som i `/travel go route:N 3 road, NE 2 woods`.
travel_route_no_such_direction = Ingen hex ligger i riktningen { $word }. Riktningarna är N, NO, SO, S, SV och NV, och du kan utelämna dem: `/travel go route:3 road`.
travel_route_unclear_leg = Jag kan inte läsa { $leg } som en etapp. Ge varje etapp ett helt antal hexar och en terräng, med komma emellan: `/travel go route:3 road, 2 woods`.
travel_route_ambiguous_word = { $word } betyder olika saker på olika språk. Skriv något av dessa: { $meanings }.
travel_direction = { $direction ->
    [N] N
    [NE] NO
    [SE] SO
    [S] S
    [SW] SV
   *[NW] NV
    }
travel_route_too_long = En rutt får ha högst { $hexes } hexar och { $chars } tecken. Ange första delen, som i `/travel go route:30 road`.
travel_date_unreadable = Jag kan inte läsa { $typed } som ett datum från 1900 till 2999. Skriv det som `18 July 2000` eller `2000-07-18`.
travel_date_ambiguous = I { $typed } kan båda talen vara månaden. Skriv det som `18 July 2000` eller `2000-07-18`.

hazard_fire = 🔥 Eld { $intensity }
hazard_burns_on = 🔥 Elden brinner vidare
hazard_put_out = Elden är släckt
hazard_fall = { $successes ->
    [0] Ett fall på { $meters } m
    [one] Ett hopp från { $meters } m, med { $successes } lyckat
   *[other] Ett hopp från { $meters } m, med { $successes } lyckade
}
hazard_rads = { $count ->
    [one] ☢ { $count } strålning, och ett slag för Tålighet
   *[other] ☢ { $count } strålning, och ett slag för Tålighet per poäng
}
hazard_harm = { $points ->
    [0] oskadd
   *[other] tar { $points } skada
}
hazard_burning = 🔥 brinner ({ $intensity })
hazard_burning_hint = { $has_buttons ->
    [true] Tryck **Brinn vidare** varje gång den som brinner står på tur. En långsam handling med ett slag för Rörlighet släcker elden.
   *[false] Använd `/damage fire:burns on` varje gång den som brinner står på tur. Efter en långsam handling med ett lyckat slag för Rörlighet använder du `/damage fire:put out`.
}
hazard_button_burn_on = Brinn vidare
hazard_button_put_out = Släck
hazard_not_burning = { $name } brinner inte. `/damage fire:C` utsätter någon för eld.
hazard_fire_moved_on = Skadan har ändrats sedan det meddelandet, så jag gjorde inget. `/damage fire:burns on` slår igen.
hazard_one_at_a_time = Ange ett av `fire`, `fall` och `rads`, och ingen annan skada, som i `/damage fire:C` eller `/damage fall:7 jump:1`.

help_travel_title = Resor
help_travel =
    En spelledare skriver `/travel start`, och en panel visar datum, förnödenheter och allas sysslor.
    `/travel go route:3 road, 2 woods` reser till kvällen, och `/travel camp` låter natten gå.

    Spelarna väljer en syssla i menyn och trycker **Slå** när panelen visar ⏳. Under **Sysslor…** väljer du syssla för varje skift, och kan få slagen slagna åt dig.
    Mat, vatten, bränsle, sömn och läkning räknas åt dig. `/gear add items:6 rations, 6 water` fyller på.

    För spelledare:
    `/time days:3` låter vilodagar gå
    `/travel settings` stänger av valfri del
    `/undo` ångrar ett skift

command_time = Visa datum och väder, eller ställ in dem eller låt tiden gå som spelledare
    .stretches = Stunder som går
    .shifts = Skift som går
    .rounds = Rundor som går utanför strid
    .days = Dagar som går
    .rest = På en resa: om gruppen vilar under tak under tiden; ja om du utelämnar det
    .date = Ställ in datumet, till exempel 18 juli 2000
    .shift = Ställ in skiftet
    .weather = Ställ in det här skiftets väder

command_travel = En resa: marsch, körning, läger och förnödenheter
command_travel_start = Påbörja en resa och visa dess panel
    .date = Till exempel 18 juli 2000; annars kampanjens datum
    .who = Rollpersoner och fordon med komma emellan; annars alla gruppens
command_travel_go = Res till kvällen, eller tills något kräver ett beslut
    .route = Till exempel 3 väg, 2 skog; annars resten av den förra rutten
    .shifts = Hur många skift ni reser
    .on_foot = Lämna kvar fordonen
    .leave = Den som misslyckas med en ilmarsch blir kvar
command_travel_camp = Stanna här till morgonen, med var och en vid sin syssla
    .shifts = Hur många skift ni stannar
command_travel_task = Visa eller ändra dina stående sysslor, och hur dina slag slås
    .task = Vad du gör det skiftet varje dag
    .shift = Det nuvarande om du utelämnar det
    .as = Vems syssla; annars din egen rollpersons
    .rolls = Om du trycker för att slå, eller om jag slår åt dig
    .repair = Fordonet eller föremålet som ska repareras först
command_travel_roll = Slå, pressa eller behåll dina slag för det här skiftet
    .choice = Slå, om du utelämnar det
    .as = Vems slag; annars dina egna rollpersoners
    .everyone = Som spelledare: slå och behåll åt alla som inte har slagit
    .successes = Som spelledare: ge vart och ett av deras slag i det här skiftet så många lyckade
command_travel_show = Visa resans panel igen
command_travel_end = Avsluta resan, och sluta räkna mat, vatten och sömn
command_travel_party = Som spelledare: ändra vilka rollpersoner och fordon som reser
    .add = Namn med komma emellan
    .remove = Namn med komma emellan
command_travel_set = Som spelledare: ange var gruppen är och hur det är där
    .place = Platsens namn, tills gruppen drar vidare
    .terrain = Till exempel ruiner, eller väg genom skog
    .route = Rutten framåt, utan att ge sig av
    .camp = Om lägret är uppslaget
    .cold = Hur ofta de oskyddade slår mot kylan
    .radiation = Ett strålningsområde, tills gruppen drar vidare
command_travel_condition = Som spelledare: ge eller häv ett tillstånd, eller ange en skadas läketid
    .who = Namn med komma emellan, eller party
    .add = Ett tillstånd som börjar
    .remove = Ett tillstånd som upphör
    .virulence = För en sjukdom: modifieraren på dess slag
    .virus = För en sjukdom: antibiotika hjälper inte
    .injury = Skadan vars läketid du anger
    .days = Skadans läketid, eller sjukdomens inkubationstid
command_travel_encounter = Som spelledare: se det senaste mötet, dra ett nytt eller starta dess strid
    .action = Utelämnar du det visas mötet bara
command_travel_settings = Visa reseinställningarna, eller ändra dem som spelledare
    .light = Vilka skift som är ljusa
    .encounters = Hur ofta ett kort dras under färd
    .camp_encounters = Hur ofta i läger
    .prey_yield = Ransoner från ett djur som ingen tabell beskriver, till exempel d6
    .gather_yield = Enheter växtdelar per lyckat
    .food = Räkna mat och hunger
    .water = Räkna vatten och törst
    .sleep = Räkna sömnbrist
    .cold = Slå mot kylan
    .disease = Slå mot sjukdom, och för rå mat
    .rads = Räkna strålning när tiden går
    .recovery = Vila läker skada och stress
    .injuries = Räkna ned skadornas läketider
    .maintenance = Fordon och skjutvapen behöver underhåll varje vecka
    .fuel = Räkna bränsle
