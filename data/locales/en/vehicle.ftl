# Vehicles.

vehicle_change = { $kind ->
   *[edit_vehicle] { $who }'s change to a vehicle
    [add_vehicle] { $who }'s adding of a vehicle
    [remove_vehicle] { $who }'s removing of a vehicle
    [seat] { $who }'s change of seats
    [fuel] { $who }'s change of fuel
    [drive] { $who }'s driving
    [repair_vehicle] { $who }'s repair
}
vehicle_seat = { $seat ->
   *[passenger] passenger
    [driver] driver
    [gunner] gunner
    [commander] commander
    [cargo] among the cargo
}
vehicle_facing = { $facing ->
   *[side] side
    [front] front
    [rear] rear
}
vehicle_part = { $part ->
   *[fuel] fuel tank
    [engine] engine
    [suspension] suspension
    [ammunition] ammunition
    [cargo] cargo
    [driver] driver
    [passenger] passenger
    [gunner] gunner
    [commander] commander
    [radio] radio
    [weapon] weapon
    [fire_control] fire control
    [antenna] antenna
    [exposed_occupant] exposed occupant
    [ricochet] ricochet
    [wheels] wheels or tracks
    [stores] outside stores
}
vehicle_fuel_kind = { $kind ->
   *[gasoline] gasoline
    [diesel] diesel
    [alcohol] alcohol
}
vehicle_feature = { $feature ->
   *[wheels] wheels
    [tracks] tracks
    [open] open
    [small] small
    [turret] turret
    [stabilizer] stabilizer
    [fire_control] fire control
    [radio] radio
    [amphibious] amphibious
    [trailer] trailer
}
vehicle_stopped = { $cause ->
   *[stuck] stuck
    [wrecked] wrecked
    [broken] broken down
    [empty] out of fuel
}
vehicle_job = { $job ->
   *[reliability] reliability
    [tank] fuel tank
    [convert] conversion to alcohol
    [strip] stripping for parts
}
vehicle_armor_of = { $facing } armor
vehicle_faces = facing { $direction }

## The sheet

vehicle_reliability = Reliability { $now }/{ $most }
vehicle_armor = Armor: { $sides }
vehicle_fuel = ⛽ { $fuel }/{ $tank } l of { $kind }
vehicle_hexes_left = enough for { $on_road } travel hexes of road, or { $off_road } off it
vehicle_speeds = Speed on/off road: combat { $combat }, travel { $travel }
vehicle_damaged = 🔧 Damaged: { $parts }
vehicle_cargo = { $is_overloaded ->
   *[false] 📦 Cargo { $load }/{ $capacity }
    [true] 📦 Cargo { $load }/{ $capacity } · ⚠ overloaded
}
vehicle_outside = { $name } (outside)
vehicle_seats = Seats taken: { $seated }/{ $seats }
vehicle_exposed = exposed
vehicle_enemys = the enemy's
vehicle_starter = starter figures
vehicle_unknown_weapon_left_off = ⚠ No pack has the weapon { $name }, so it is not mounted. Once one has, `/vehicle edit weapons:PKM` or the like mounts it.
vehicle_model_figures = reliability { $reliability } · armor { $armor } · cargo { $cargo } · seats { $seats }
vehicle_model_fuel = { $tank } l of { $kind }, { $liters } a hex
vehicle_button_in = Get in
vehicle_button_out = Get out
vehicle_button_bail_out = Bail out
vehicle_button_refuel = Refuel
vehicle_pick_seat = Take a seat
vehicle_choice_seat = { $seat ->
   *[passenger] Passenger
    [driver] Driver
    [gunner] Gunner
    [commander] Commander
    [cargo] Among the cargo
}
vehicle_choice_exposed = Lean out: exposed
vehicle_choice_shielded = Stay inside: shielded
vehicle_seated = { $name } is in { $vehicle }: { $place }.
vehicle_got_out = { $name } gets out of { $vehicle }.
vehicle_removed = { $vehicle } is gone, with its cargo. `/undo` brings it back.
vehicle_pick_or_roll = { $has_more ->
   *[false] Pick the group's vehicle, or roll for one.
    [true] Pick the group's vehicle, or roll for one. The option `name` offers those that are not in this menu.
}
vehicle_pick_model = Pick a vehicle
vehicle_choice_model = { $seats ->
   *[other] { $name } · { $seats } seats
    [one] { $name } · 1 seat
}
vehicle_button_roll = Roll for one

## Driving and repairs

vehicle_pace = Driving { $vehicle } is a fast action. A Driving roll goes further, and a failed one gets it stuck.
vehicle_drives = { $name } drives { $vehicle }. Hexes: up to { $on_road } on a road, or { $off_road } off it. A Driving roll goes as far again, and a failed one gets it stuck.
vehicle_button_roll_driving = Roll Driving
vehicle_roll_stuck = The vehicle is stuck. `/vehicle drive` rolls to free it.
vehicle_roll_drives_on = { $more ->
    [0] It goes as far again.
    [one] It goes as far again, and 1 hex more.
   *[other] It goes as far again, and { $more } hexes more.
}
vehicle_roll_freed = { $is_free ->
   *[true] The vehicle is free.
    [false] It is still stuck. Digging it out takes a stretch and Stamina, +2 with a tow. Then use `/vehicle edit stuck:false`.
}
vehicle_repair_result = { $kind ->
   *[failed] 🔧 A shift's work ({ $job }) changes nothing, and uses no part.
    [points] 🔧 A shift's work restores { $job } by up to { $successes }.
    [works] 🔧 A shift's work and a spare part mend the { $job }.
    [converted] 🔧 After a shift's work the engine runs on alcohol, and uses twice as much. Its old fuel is in the cargo.
    [stripped] 🔧 A shift's work puts spare parts into the wreck's cargo: { $successes }.
}

## Attacks

vehicle_ask_facing = Which side of { $vehicle } faces the attacker?
vehicle_button_facing = { $facing ->
   *[side] Side
    [front] Front
    [rear] Rear
}
vehicle_reason_facing = at its { $facing }
vehicle_reason_called = called shot to the { $part }
vehicle_has_changed = ⚠ The vehicle has changed since it was hit, so nothing was applied. This is the result now.
vehicle_hit_for_nothing = 🎯 The hit does no damage.
vehicle_roll_broken = { $vehicle } has broken down: `/vehicle repair`
vehicle_hit_called = 🎯 The called shot hits.
vehicle_hit_stopped = 🎯 The { $armor } holds, and the hit strikes outside.
vehicle_hit_through = { $is_worn ->
   *[false] 🎯 **{ $damage } damage** goes through the { $armor }.
    [true] 🎯 **{ $damage } damage** goes through the { $armor }, which falls to { $left }.
}
vehicle_hit_through_secret = 🎯 The hit goes through the { $armor }.
vehicle_effect_none = no effect
vehicle_effect_fire = 🔥 it catches fire. Whoever is hurt by that burns
vehicle_effect_fuel = { $tells ->
   *[false] it holds half as much
    [true] it holds half as much, and { $liters } l are lost
}
vehicle_effect_stops = reliability 0, and the vehicle stops
vehicle_effect_damaged = damaged
vehicle_effect_reliability = reliability { $before } → { $left }
vehicle_effect_explodes = 💥 it explodes with blast { $power }
vehicle_effect_ammunition = { $is_all_lost ->
   *[false] half is lost
    [true] all is lost
}
vehicle_effect_item = { $name } falls to reliability { $left }
vehicle_effect_piece = one { $name } is destroyed
vehicle_effect_disabled = disabled
vehicle_effect_ricochet = anyone on foot in its hex checks for suppression
vehicle_harm_source = { $source ->
   *[hit] aboard
    [blast] blast inside
    [fire] fire
    [ricochet] ricochet
}
vehicle_is_wrecked = { $vehicle } is wrecked.
vehicle_will_check = All aboard will roll CUF, and whoever fails must bail out.
vehicle_bail_result = { $bails ->
   *[true] 🚪 Must bail out on their next turn: { $names }
    [false] Staying aboard: { $names }
}
vehicle_points_lost = { $points } left over

## Refusals

vehicle_gone = That vehicle is gone. `/vehicle show` shows one that is still here.
vehicle_none_yet = There is no vehicle here yet. `/vehicle add name:UAZ-469` adds one.
vehicle_which = Say which vehicle with the option `name`: { $names }.
vehicle_needs_character = The party's vehicles are for referees and those with a character. `/create random` makes one.
vehicle_unknown_model = { $has_options ->
   *[false] No pack has the vehicle { $typed }. `/vehicle add` lists them, or type its figures: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
    [true] I find no single vehicle { $typed } in the packs. Try { $options }, or type its figures: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
}
vehicle_no_models = No pack here has a vehicle for that. Type its figures: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
vehicle_bad_figure = { $typed } is too large for { $field }, or is not written like `{ $field } { $example }`.
vehicle_unknown_figure = I can't read { $typed } as a figure. Put commas between them, as in `armor 4/3/2, speed 3/2, travel 8/4, diesel, tank 80, use 2, cargo 200, seats 1+6, reliability 5, tracks, radio`.
vehicle_missing_figure = The figures lack { $field }. A vehicle needs a speed, and one with an engine needs its fuel, tank and use, as in `speed 3/1, diesel, tank 60, use 1.5`.
vehicle_unknown_weapon = Neither its cargo nor a pack has the weapon { $name }. `/gear weapon` makes one, and `/gear give` moves it to the vehicle.
vehicle_too_many_weapons = A vehicle takes up to { $limit } weapons.
vehicle_empty_edit = Say what to change, as in `/vehicle edit reliability:3`.
vehicle_seat_taken = { $seat ->
   *[passenger] { $vehicle } has no free seat. `/vehicle board seat:among the cargo` needs none.
    [driver] { $vehicle } has a driver already, who must change seats or get out first.
    [gunner] { $vehicle } has no free seat at a weapon. `/vehicle show` says who sits where.
    [commander] { $vehicle } has no free seat for a commander. `/vehicle show` says who sits where.
}
vehicle_too_few_seats = More people sit in { $vehicle } than that leaves seats for. Have some get out with `/vehicle leave` first.
vehicle_full = { $vehicle } has { $limit } people aboard, which is the limit.
vehicle_too_many_in_fight = A fight takes up to { $limit } vehicles.
vehicle_not_aboard = { $name } is not aboard. `/vehicle board` gets in.
vehicle_too_far = { $name } is not in the hex of { $vehicle }. `/move` goes there.
vehicle_not_driver = { $name } is in { $vehicle }, and is not its driver. `/vehicle leave` gets out, and `/vehicle board seat:driver` changes seats.
vehicle_no_driver = { $vehicle } has no driver. `/vehicle board seat:driver` takes that seat.
vehicle_does_not_run = { $cause ->
   *[stuck] { $vehicle } is stuck. `/vehicle drive` rolls to free it.
    [wrecked] { $vehicle } is a wreck. `/vehicle repair` strips it for parts.
    [broken] { $vehicle } has broken down. `/vehicle repair` mends it, with a spare part.
    [empty] The tank of { $vehicle } is empty. `/vehicle fuel liters:20` puts some in.
}
vehicle_hidden_as_crew = Only an enemy's vehicle can be hidden, and one with people aboard is hidden while they all are. `/init hide` and `/init reveal` change that.
vehicle_between_targets = A hit can't be moved between a person and a vehicle. `/undo` takes the attack back.
vehicle_gunner_readies = { $name } is a gunner, and has the vehicle's weapon in hand. `/attack weapon:AKM` uses another, and `/vehicle board seat:passenger` leaves the gun.
vehicle_must_move = On a map, a driver drives with the board's Move button, or as in `/move to:north`.
vehicle_already_rolled = Driving has been rolled for that. `/vehicle drive` drives on.
vehicle_not_empty = { $vehicle } is in the fight for as long as someone aboard is. Remove them first, or have them get out with `/vehicle leave`.
vehicle_above_reliability = Its reliability is { $most } at best. `/vehicle edit figures:reliability 6` or the like changes that.
vehicle_no_way = A vehicle can't go that way: walls, doors and buildings stop it. Try another hex or direction.
vehicle_not_on_map = { $vehicle } is on no map here, so it faces no direction. `/map place` puts it on one.
vehicle_no_tank = { $vehicle } has no engine, and takes no fuel.
vehicle_not_liters = I can't read { $typed } as liters. Type `20` to add, `-5` to take out, `=40` or `full`.
vehicle_tank_room = That does not fit the tank of { $vehicle }, which has { $fuel } of { $tank } liters.
vehicle_no_fuel_at_hand = There is no { $kind } in the cargo of { $vehicle } or in the stash. `/vehicle fuel liters:20` adds fuel from elsewhere.
vehicle_nothing_to_repair = There is nothing to repair on { $vehicle }.
vehicle_needs_no_job = { $vehicle } needs no such work: { $job }. `/vehicle show` says what is damaged.
vehicle_needs_part = That takes a spare part, and there is none in its cargo, the stash or the mechanic's gear. `/gear add items:Spare parts` adds one.
vehicle_shielded = { $name } is inside { $vehicle }, and can be hit only through it. Make the vehicle the target.
vehicle_wrong_target = { $is_vehicle ->
   *[false] A facing or a vehicle's part is for an attack on a vehicle.
    [true] That is for a hit on a person. On a vehicle, `called` takes a part such as its wheels, and its armor is its own.
}
vehicle_one_facing = Give only one of front, side and rear.
vehicle_wheels_need_side = Wheels and tracks can be hit only from the side.

help_vehicles_title = Vehicles
help_vehicles =
    `/vehicle add name:UAZ-469` gives the party a vehicle, and `/vehicle add` alone lets you pick or roll one. `/vehicle show` is its sheet, with buttons to get in, change seats and refuel.

    `/gear give` moves gear to and from its cargo. `/vehicle fuel liters:20` fills the tank, and `/vehicle repair` rolls Tech.

    In a fight it is on the board once someone aboard has joined. Its driver drives with `/move` on a map, and otherwise with `/vehicle drive`. Its gunner's `/attack` fires its weapons. An attack on it works out armor, parts and occupants, and one Apply does it all.

    A referee adds the enemy's with `/vehicle add name:BTR-70 enemy:true`.
