# Time and travel.

travel_change = { $kind ->
    [start_journey] { $who }'s start of the journey
    [end_journey] { $who }'s end of the journey
    [route] { $who }'s route
    [travelers] { $who }'s change of who travels
    [surroundings] { $who }'s change of the surroundings
    [hardship] { $who }'s ruling on a condition
    [encounter] { $who }'s handling of an encounter
    [shift] a shift of the journey
   *[time] { $who }'s passing of time
}

## The calendar

travel_date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
travel_days = { $from } to { $to }
travel_shift = { $shift ->
    [morning] morning
    [day] day
    [evening] evening
   *[night] night
}
travel_moment = { $stretches ->
    [0] { $date }, { $shift }
    [one] { $date }, { $shift }, { $stretches } stretch in
   *[other] { $date }, { $shift }, { $stretches } stretches in
}
travel_weather = { $weather ->
    [fair] Fair
    [cloudy] ☁ Cloudy
   *[rain] { $is_winter ->
        [true] 🌨 Heavy snow
       *[false] 🌧 Heavy rain
    }
}
travel_light = { $light ->
    [daylight] daylight
    [dim] dim light
   *[dark] { $has_moon ->
        [true] dark, with a full moon
       *[false] dark
    }
}
travel_time_now = ⏱ { $clock }. A referee moves it on with `/time stretches:1`, and sets it with `/time date:18 July 2000`.
travel_time_set = ⏱ It is now { $clock }.
travel_time_passes = { $was_cut_short ->
    [true] ⏱ Time passes, until a life is at stake. { $clock }.
   *[false] ⏱ Time passes. { $clock }.
}

## Words

travel_terrain = { $terrain ->
    [road] road
    [open] open
    [woods] woods
    [hills] hills
    [mountains] mountains
    [water] water
    [swamp] swamp
   *[ruins] ruins
}
# It must read back as a route does.
travel_road_through = road through { $terrain }
travel_task = { $task ->
    [march] marches
    [drive] drives
    [navigate] navigates
    [watch] keeps watch
    [rest] rests
    [sleep] sleeps
    [make_camp] makes camp
    [forage] forages
    [find_water] looks for water
    [hunt] hunts
    [fish] fishes
    [scrounge] scrounges
    [cook] cooks
    [gather] gathers plants
    [distill] works the still
    [repair] repairs
    [maintain] maintains a vehicle
    [care] cares for the others
    [rig_still] rigs a still
    [rig_fishing_gear] rigs fishing gear
   *[explore] explores
}
travel_task_option = { $task ->
    [march] March
    [drive] Drive
    [navigate] Navigate
    [watch] Keep watch
    [rest] Rest
    [sleep] Sleep
    [make_camp] Make camp
    [forage] Forage for food
    [find_water] Find water
    [hunt] Hunt
    [fish] Fish
    [scrounge] Scrounge
    [cook] Cook
    [gather] Gather plants for the still
    [distill] Distill alcohol
    [repair] Repair
    [maintain] Maintain a vehicle
    [care] Care for the hurt and the sick
    [rig_still] Rig a still
    [rig_fishing_gear] Rig fishing gear
   *[explore] Explore
}
travel_task_as_needed = Whatever is needed
travel_task_instead = { $task } ({ $picked } when that fits)
travel_roll = { $kind ->
    [forced_march] forced march ({ $skill })
    [weather_march] marching in the weather ({ $skill })
    [dark_march] marching in the dark ({ $skill })
    [free_vehicle] getting unstuck ({ $skill })
    [navigate] navigation ({ $skill })
    [make_camp] making camp ({ $skill })
    [hide_camp] hiding it ({ $skill })
    [bare_ground] sleeping on bare ground ({ $skill })
    [forage] foraging ({ $skill })
    [find_water] finding water ({ $skill })
    [track] tracking ({ $skill })
    [stalk] closing in ({ $skill })
    [shoot] the shot ({ $skill })
    [fish] fishing ({ $skill })
    [scrounge] scrounging ({ $skill })
    [gather] gathering ({ $skill })
    [cook] cooking ({ $skill })
    [distill] distilling ({ $skill })
    [repair] repair ({ $skill })
    [maintain] maintenance ({ $skill })
    [rig] rigging ({ $skill })
    [watch] keeping watch ({ $skill })
    [cold] the cold ({ $skill })
    [disease] disease ({ $skill })
    [treat] treating the sick ({ $skill })
    [radiation] radiation ({ $skill })
    [clean_weapon] cleaning a weapon ({ $skill })
   *[drive] { $skill }
}
travel_roll_result = { $successes ->
    [0] ❌ { $dice }
    [1] ✅ { $dice }
   *[other] ✅×{ $successes } { $dice }
}
travel_roll_ruled = { $successes ->
    [0] ❌ by the referee's ruling
    [1] ✅ by the referee's ruling
   *[other] ✅×{ $successes } by the referee's ruling
}
travel_rolls_counted = { $passed } of { $count } succeed
travel_hardship = { $hardship ->
    [starving] starving
    [dehydrated] dehydrated
    [sleep_deprived] sleep deprived
    [hypothermic] hypothermic
    [sick] sick
   *[radiation_sick] sick from radiation
}

## The panel

travel_camp = { $camp ->
    [hidden] in a hidden camp
   *[open] in camp
}
travel_hotspot = { $hotspot ->
    [weak] ☢ weak radiation
    [strong] ☢ strong radiation
   *[extreme] ☢ extreme radiation
}
travel_gone = { $hexes ->
    [one] { $hexes } hex gone
   *[other] { $hexes } hexes gone
}
travel_ahead = { $is_begun ->
    [true] Ahead: { $legs } (partway into the first)
   *[false] Ahead: { $legs }
}
travel_supply_days = { $is_low ->
    [true] ⚠ {""}
   *[false] {""}
}{ $supply ->
    [food] Food
   *[water] Water
} { $days ->
    [0] for less than a day
    [one] for { $days } day
   *[other] for { $days } days
}
travel_tank = { $carried ->
    [0] ⛽ { $fuel }/{ $tank } l
   *[other] ⛽ { $fuel }/{ $tank } l, and { $carried } l carried
}
travel_reliability = reliability { $now }/{ $most }
travel_range = { $road ->
    [one] Range: { $road } hex of road, or { $off_road } off it
   *[other] Range: { $road } hexes of road, or { $off_road } off it
}
travel_range_off_road = Range: { $off_road } hexes off the road
travel_range_short = ⚠ not enough for the route
travel_no_room_to_ride = There is no room for everyone to ride, so the party goes at the pace of a march.
travel_push_or_keep = ⏳ **push or keep?**
travel_is_dying = 💀 **dies if the referee says so**
travel_over_limit = ⚠ Only the first { $people } characters and { $vehicles } vehicles are counted. `/travel party` leaves some out.
travel_phase_rolling = { $is_stalled ->
    [true] Nobody has to roll. A referee taps **Go on**.
   *[false] { $activity ->
        [moving] On the move, once those with ⏳ have rolled.
       *[camp] In camp, until those with ⏳ have rolled.
    }
}
travel_phase_stragglers = { $names } can't march on. The referee says whether everyone stops.
travel_phase_encounter = Something is out there. The referee has the card.
travel_phase_halted = { $has_route ->
    [true] { $is_forced ->
        [true] The referee makes camp, or goes on in a forced march.
       *[false] The referee goes on, or makes camp.
    }
   *[false] The referee gives a route, as in `/travel go route:3 road, 2 woods`, or makes camp.
}
travel_menu_task = { $shift ->
    [morning] Your task in the morning
    [day] Your task in the day
    [evening] Your task in the evening
   *[night] Your task at night
}
travel_menu_deaths = Referee: who dies?
travel_option_dies = { $name } dies
travel_option_spared = { $name } holds on
travel_death_settled = { $dies ->
    [true] { $cause ->
        [starving] 💀 { $name } dies of hunger.
        [dehydrated] 💀 { $name } dies of thirst.
        [hypothermic] 💀 { $name } dies of cold.
        [radiation_sick] 💀 { $name } dies of radiation sickness.
       *[sick] 💀 { $name } dies of disease.
    }
   *[false] { $name } holds on, for now.
}
travel_button_go = Go on
travel_button_camp = Camp
travel_button_route = Route…
travel_button_on_foot = Go on foot
travel_button_roll = Roll
travel_button_roll_and_keep = Roll and keep
travel_button_push = Push
travel_button_keep = Keep
travel_button_roll_all = Referee: roll for all
travel_button_all_stop = All stop
travel_button_leave = Leave them behind
travel_button_encounter = Encounter
travel_button_tasks = Tasks…
travel_button_fight = Fight
travel_button_fight_on_map = Fight on a map
travel_button_no_fight = No fight
travel_button_next_traveler = Next: { $name }
travel_route_title = The route from here
travel_route_label = Legs of 10 km hexes, with commas
travel_awaits_roll = { $player } to roll for { $name } on the journey
travel_awaits_referee = { $player } to say how the journey goes on
travel_ended = { $hexes ->
    [one] The journey ends after { $hexes } hex.
   *[other] The journey ends after { $hexes } hexes.
} From now on `/time` heals, and nobody goes hungry. `/journal show` has its days.

## Standing tasks

travel_plan_title = The tasks of { $name }
travel_plan_shift = { $shift ->
    [morning] Morning: { $task }
    [day] Day: { $task }
    [evening] Evening: { $task }
   *[night] Night: { $task }
}
travel_plan_repairs = Repairs { $name } first.
travel_plan_rolls = { $mode ->
    [tap] Rolls: you tap, and may push a failure.
    [always_ask] Rolls: you tap, and may push any roll.
    [automatic] Rolls: made for you, and never pushed.
   *[automatic_push] Rolls: made for you, and pushed if they fail.
}
travel_button_mode = { $mode ->
    [tap] I tap to roll
    [always_ask] Always ask to push
    [automatic] Roll for me
   *[automatic_push] Roll and push for me
}
travel_plan_footer = A task stands for that shift of each day. Where it does not fit, such as hunting on the march, I pick another.

## A shift's entry

travel_quiet_shift = A quiet shift in camp.
travel_moved = { $is_driven ->
    [true] 🚚 Drove { $legs }.
   *[false] 🥾 Marched { $legs }.
}
travel_strayed = { $is_left ->
    [true] 🧭 **Lost:** entered the hex left of the one intended.
   *[false] 🧭 **Lost:** entered the hex right of the one intended.
}
travel_strayed_into = 🧭 **Lost:** entered the hex to the { $direction } instead.
travel_party_note = { $note ->
    [partway] The shift ends partway into the next hex.
    [no_headway] The party gets no further.
    [arrived] 🏁 The end of the route.
    [slowed_by_weather] The weather costs a hex.
    [stopped_by_dark] Off the road, nobody finds the way in the dark.
    [dug_out] Digging the vehicle out takes the whole shift.
    [out_of_fuel] ⛽ There is no fuel for the next hex.
    [at_water] Water ahead, and no way to cross it.
    [all_stopped] Nobody can march on, so everyone stops.
    [too_late_for_tasks] More than a quarter of the shift was gone, so no task counts.
    [made_camp] ⛺ Camp is made, in plain sight.
    [hid_camp] ⛺ Camp is made, and hidden.
    [encounter] 👁 An encounter.
   *[no_room] ⚠ The stash has no room for what was found.
}
travel_person_note = { $note ->
    [left_behind] **stays behind**, until a referee uses `/travel party`
    [carried] is carried
    [sleepless] gets no sleep
    [explored] explores; the referee says what they find
    [incapacitated] **incapacitated**
    [infected] eats raw food, and may fall ill
    [nothing_here] finds nothing of the kind here
    [no_weapon] has no loaded weapon to hunt with
    [no_fishing_gear] has no fishing gear
    [nothing_to_cook] has no raw food to cook
    [no_still] has no still
    [no_plant_matter] has no plant matter to distill
    [nothing_to_repair] has nothing to repair
    [nothing_to_maintain] has no vehicle that needs maintenance
   *[no_spare_part] needs a spare part
}
travel_hardship_change = { $change ->
    [began] **{ $hardship }**
    [ended] no longer { $hardship }
   *[would_kill] 💀 { $hardship }, and **dies if the referee says so**
}
travel_harmed = { $cause ->
    [push] { $points } from pushing
    [mishap] { $points } from the mishap
    [starving] { $points } from hunger
    [dehydrated] { $points } from thirst
    [sleep_deprived] { $points } from lack of sleep
    [hypothermic] { $points } from the cold
    [radiation_sick] { $points } from radiation
   *[sick] { $points } from disease
}
travel_recovered = heals { $points }
travel_injury_healed = { $injury } has healed
travel_rads = { $change ->
    [gained] { $count ->
        [one] ☢ gains { $count } rad
       *[other] ☢ gains { $count } rads
    }
    [shed] { $count ->
        [one] sheds { $count } rad
       *[other] sheds { $count } rads
    }
   *[turned_permanent] { $count ->
        [one] ☢ { $count } rad turns permanent
       *[other] ☢ { $count } rads turn permanent
    }
}
travel_stock_change = { $change ->
    [gained] Into the stash: { $items }
    [used] Used: { $items }
   *[lost] Lost: { $items }
}
travel_fuel_change = { $change ->
    [gained] ⛽ { $vehicle } is refueled with { $liters } l.
    [used] ⛽ { $vehicle } burns { $liters } l.
   *[lost] ⛽ { $vehicle } loses { $liters } l.
}
travel_gear_note = { $note ->
    [worn] 🔧 { $name } loses { $points } reliability.
    [neglected] 🔧 { $name } loses { $points } reliability for lack of maintenance.
    [broken] 🔧 { $name } is **broken**.
    [stuck] { $name } is **stuck**.
    [maintained] 🔧 { $name } is maintained for this week.
   *[repaired] { $points ->
        [one] 🔧 { $name } is repaired, with { $points } success.
       *[other] 🔧 { $name } is repaired, with { $points } successes.
    }
}
travel_table_row = { $table ->
    [driving_mishaps] ⚠ **Mishap** ({ $pick }): { $text }
    [camp_mishaps] ⚠ **Mishap in camp** ({ $pick }): { $text }
    [prey] Prey ({ $pick }): { $text }
   *[scrap] Scrap ({ $pick }): { $text }
}
travel_table_missing = { $table ->
    [driving_mishaps] ⚠ **Mishap:** { $pick } on 2d6. No pack has the table, so the referee says what it is.
    [camp_mishaps] ⚠ **Mishap in camp:** { $pick } on a d10. No pack has the table, so the referee says what it is.
   *[scrap] A find of scrap. No pack has the table, so the referee says what it is.
}
travel_running_low = { $supply ->
    [food] { $days ->
        [0] ⚠ **There is not enough food for tomorrow.**
        [one] ⚠ Food is left for { $days } day.
       *[other] ⚠ Food is left for { $days } days.
    }
   *[water] { $days ->
        [0] ⚠ **There is not enough water for tomorrow.**
        [one] ⚠ Water is left for { $days } day.
       *[other] ⚠ Water is left for { $days } days.
    }
}
travel_fuel_short = { $hexes ->
    [one] ⚠ { $vehicle } has fuel for only { $hexes } more hex of the route.
   *[other] ⚠ { $vehicle } has fuel for only { $hexes } more hexes of the route.
}

## Encounters

travel_encounter_title = Encounter: { $pick }
travel_encounter_no_table = No pack has the table, so look this card up in your book.
travel_encounter_unmet = It was no encounter, since it needs { $conditions }. `/travel encounter action:draw` draws another.
travel_encounter_is_ours = From the starter pack, and of our own making
travel_more_encounters = { $count ->
    [one] { $count } more waits
   *[other] { $count } more wait
}
travel_distance = { $hexes ->
    [one] { $hexes } hex away ({ $meters } m)
   *[other] { $hexes } hexes away ({ $meters } m)
}
travel_lookout = { $has_seen ->
    [true] ✅ The lookout sees it first ({ $dice }): the party may meet it or avoid it.
   *[false] ❌ The lookout misses it ({ $dice }): the party can't avoid it.
}
travel_no_lookout = ❌ Nobody kept watch: the party can't avoid it.
travel_camp_is_hidden = The camp is hidden, so others find it only with a Recon roll.
travel_encounter_passed = The encounter is over.
travel_fight_begins = ⚔ The encounter becomes a fight.
travel_fight_distance = { $is_nearer ->
    [true] The map is too small for their true distance of { $hexes } hexes.
   *[false] { $hexes ->
        [one] The sides are { $hexes } hex apart.
       *[other] The sides are { $hexes } hexes apart.
    }
}

## A referee's changes

travel_condition_set = Conditions
travel_infection = { $days ->
    [one] infected, with the first roll as this day ends
   *[other] infected, with the first roll in { $days } days
}
travel_settings_title = Travel settings
travel_settings_light = **light** { $rule ->
    [nordic] `nordic`: it follows the season
   *[temperate] `temperate`: morning and day are light
}
travel_settings_encounters = **encounters** { $rate ->
    [hex] `hex`: a card for each hex
    [off] `off`: no cards on the move
   *[shift] `shift`: a card for each shift on the move
}
travel_settings_camp_encounters = **camp_encounters** { $rate ->
    [shift] `shift`: one for each shift in camp
    [off] `off`: none in camp
   *[day] `day`: one for each whole day in one place
}
travel_settings_yields = **prey_yield** `{ $prey }` rations, if no table says · **gather_yield** `{ $gather }` units of plants for each success
travel_settings_upkeep = { $is_counted ->
    [true] Counted: { $parts }
   *[false] Turned off: { $parts }
}

## Refusals

travel_no_journey = No journey is under way. A referee begins one with `/travel start`.
travel_already_under_way = A journey is under way. `/travel show` gives its panel, and `/travel end` ends it.
travel_no_travelers = Nobody would travel. It takes a living player character of the fourth edition, which `/create random` or `/character new` makes.
travel_too_many_travelers = A journey takes up to { $limit } characters. Name them, as in `/travel start who:Kowalski, Nowak`, or leave some out with `/travel party remove:Nowak`.
travel_too_many_vehicles = A journey takes up to { $limit } vehicles. Name them, as in `/travel start who:party, UAZ-469`, or leave some out with `/travel party remove:UAZ-469`.
travel_not_traveling = { $name } is not on the journey. A referee brings a player character along with `/travel party`.
travel_shift_begun = This shift has rolls that would be lost. Let it end first: **Referee: roll for all** on the panel does that.
travel_death_undecided = Someone is about to die. Decide that first, in the menu that `/travel show` gives.
travel_parked = 🥾 Left behind, with any cargo: { $vehicles }. The food and water from there are now in the stash. `/travel party` brings a vehicle back.
travel_outdated = The journey has moved on since then, so I did nothing. `/travel show` gives its panel.
travel_elsewhere = The journey is played in { $channel }. Roll there.
travel_no_route = There is no route to follow. Give one, as in `/travel go route:3 road, 2 woods`.
travel_nobody_able = Everyone is out of action, so the party can't move. `/travel camp` lets them rest.
travel_vehicle_stopped = { $cause ->
    [empty] { $vehicle } has no fuel for the next hex. `/vehicle fuel liters:20` adds some.
   *[broken] { $vehicle } is broken. Someone can repair it in camp, with a spare part.
} `/travel go on_foot:true` leaves the vehicles behind.
travel_too_few_drivers = There are more vehicles than people to drive them. Leave one out, as in `/travel party remove:UAZ-469`.
travel_needs_boat = The next hex is water, which takes amphibious vehicles for everyone. For a ferry or a raft, give it as open ground: `/travel go route:1 open`.
travel_no_shift_waits = No shift waits for rolls. A referee begins one with `/travel go` or `/travel camp`.
travel_nothing_to_roll = There is nothing for you to roll now. The panel shows ⏳ beside those who have to.
travel_nothing_to_push = You have no roll that waits for a push.
travel_task_begun = The roll for the task of { $name } is made, so it stands for this shift.
travel_no_encounter = No encounter waits. `/travel encounter action:draw` draws one.
travel_nothing_to_set = Say what to set, as in `/travel set place:Kalisz terrain:ruins`.
travel_nobody_named = Name who joins or leaves, as in `/travel party remove:Nowak`.
travel_turned_off = This campaign does not count that. `/travel settings { $part }:true` turns it on.
travel_unknown_terrain = { $typed } is no terrain. Use road, open, woods, hills, mountains, water, swamp or ruins, as in `/travel set terrain:road through woods`.
travel_not_an_amount = { $typed } is no number or dice. Try `/travel settings prey_yield:2d6`.
travel_one_way_to_roll = Use one of `choice`, `everyone` and `successes`, as in `/travel roll as:Kowalski successes:1`.
travel_one_override = Change one thing at a time: `/travel condition who:Nowak remove:starving`, `/travel condition who:Nowak add:disease virulence:-1 days:2` or `/travel condition who:Nowak injury:Bad knee days:5`.
travel_jump_too_long = One jump takes up to { $limit } days, as in `/time days:30`.
travel_sets_and_passes = Either set the clock, as in `/time shift:night`, or let time pass, as in `/time days:2`.
travel_route_unknown_word = I don't know { $word } in a route. A leg is a count of 10 km hexes and one of road, open, woods, hills, mountains, water, swamp or ruins, as in `/travel go route:N 3 road, NE 2 woods`.
travel_route_no_such_direction = No hex lies to the { $word }. The directions are N, NE, SE, S, SW and NW, and you may leave them out: `/travel go route:3 road`.
travel_route_unclear_leg = I can't make a leg of { $leg }. Give each a whole number of hexes and a terrain, with commas between: `/travel go route:3 road, 2 woods`.
travel_route_ambiguous_word = { $word } means different things in different languages. Write one of these: { $meanings }.
travel_direction = { $direction ->
    [N] N
    [NE] NE
    [SE] SE
    [S] S
    [SW] SW
   *[NW] NW
    }
travel_route_too_long = A route takes up to { $hexes } hexes and { $chars } characters. Give the first part, as in `/travel go route:30 road`.
travel_date_unreadable = I can't read { $typed } as a date from 1900 to 2999. Write it as `18 July 2000` or `2000-07-18`.
travel_date_ambiguous = In { $typed }, either number could be the month. Write it as `18 July 2000` or `2000-07-18`.

## Fire, falls and radiation

hazard_fire = 🔥 Fire { $intensity }
hazard_burns_on = 🔥 The fire burns on
hazard_put_out = The fire is put out
hazard_fall = { $successes ->
    [0] A fall of { $meters } m
    [one] A jump of { $meters } m, with { $successes } success
   *[other] A jump of { $meters } m, with { $successes } successes
}
hazard_rads = { $count ->
    [one] ☢ { $count } rad, and a Stamina roll
   *[other] ☢ { $count } rads, and a Stamina roll for each
}
hazard_harm = { $points ->
    [0] unhurt
   *[other] takes { $points } damage
}
hazard_burning = 🔥 burning ({ $intensity })
hazard_burning_hint = { $has_buttons ->
    [true] On each of their turns, tap **Burn on**. A slow Mobility roll puts it out.
   *[false] On each turn of someone who burns, use `/damage fire:burns on`. After a slow Mobility roll that succeeds, use `/damage fire:put out`.
}
hazard_button_burn_on = Burn on
hazard_button_put_out = Put out
hazard_not_burning = { $name } is not burning. `/damage fire:C` exposes someone to a fire.
hazard_fire_moved_on = Their damage has changed since that message, so I did nothing. `/damage fire:burns on` rolls again.
hazard_one_at_a_time = Give one of `fire`, `fall` and `rads`, and no other damage, as in `/damage fire:C` or `/damage fall:7 jump:1`.

## Help and commands

help_travel_title = Travel
help_travel =
    A referee types `/travel start`, and a panel shows the date, the supplies and everyone's task.
    `/travel go route:3 road, 2 woods` travels until the evening, and `/travel camp` passes the night.

    Players pick a task from the menu, and tap **Roll** when the panel shows ⏳. **Tasks…** sets each shift's task, and can roll for you.
    Food, water, fuel, sleep and healing are counted for you. `/gear add items:6 rations, 6 water` stocks up.

    For a referee:
    `/time days:3` passes days of rest
    `/travel settings` turns any part off
    `/undo` takes back a shift

command_time = Show the date and the weather, or as a referee, set them or let time pass
    .stretches = Stretches that pass
    .shifts = Shifts that pass
    .rounds = Rounds that pass outside a fight
    .days = Days that pass
    .rest = On a journey: whether the party rests under shelter meanwhile; yes if you leave it out
    .date = Set the date, such as 18 July 2000
    .shift = Set the shift
    .weather = Set this shift's weather

command_travel = A journey: marching, driving, camp and supplies
command_travel_start = Begin a journey, and post its panel
    .date = Such as 18 July 2000; the campaign's date if you leave it out
    .who = Characters and vehicles with commas; all of the party's if you leave it out
command_travel_go = Travel until the evening, or until something needs a decision
    .route = Such as 3 road, 2 woods; the rest of the last one if you leave it out
    .shifts = How many shifts to travel
    .on_foot = Leave the vehicles behind
    .leave = Whoever fails a forced march stays behind
command_travel_camp = Stay here until the morning, with everyone at their task
    .shifts = How many shifts to stay
command_travel_task = Show or change your standing tasks, and how your rolls are made
    .task = What you do in that shift of each day
    .shift = The present one if you leave it out
    .as = Whose task; your own character if you leave it out
    .rolls = Whether you tap to roll, or I roll for you
    .repair = The vehicle or item to repair before any other
command_travel_roll = Make, push or keep your rolls for this shift
    .choice = Roll if you leave it out
    .as = Whose rolls; your own characters' if you leave it out
    .everyone = As a referee, roll and keep for all who have not
    .successes = As a referee, give each of their rolls in this shift so many successes
command_travel_show = Post the journey's panel again
command_travel_end = End the journey, and stop counting food, water and sleep
command_travel_party = As a referee, change which characters and vehicles travel
    .add = Names with commas
    .remove = Names with commas
command_travel_set = As a referee, say where the party is and what it is like there
    .place = Its name, until the party moves on
    .terrain = Such as ruins, or road through woods
    .route = The route ahead, without setting out
    .camp = Whether camp is made
    .cold = How often the unprotected roll against the cold
    .radiation = A hotspot, until the party moves on
command_travel_condition = As a referee, start or end a condition, or set an injury's healing time
    .who = Names with commas, or party
    .add = A condition that starts
    .remove = A condition that ends
    .virulence = For a disease: the modifier to its rolls
    .virus = For a disease: antibiotics don't help
    .injury = The injury whose healing time you set
    .days = The injury's healing time, or the disease's incubation
command_travel_encounter = As a referee, see the latest encounter, draw one, or start its fight
    .action = It is only shown if you leave this out
command_travel_settings = Show the settings of travel, or as a referee, change them
    .light = Which shifts are light
    .encounters = How often a card is drawn on the move
    .camp_encounters = How often in camp
    .prey_yield = The rations from an animal that no table describes, such as d6
    .gather_yield = The units of plant matter for each success
    .food = Count food and hunger
    .water = Count water and thirst
    .sleep = Count lack of sleep
    .cold = Roll against the cold
    .disease = Roll against disease, and for raw food
    .rads = Count radiation as time passes
    .recovery = Rest heals damage and stress
    .injuries = Count down the healing times of injuries
    .maintenance = Vehicles and firearms need weekly maintenance
    .fuel = Count fuel
