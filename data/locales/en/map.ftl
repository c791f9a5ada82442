# The battle map, /map and /move.

## Words

map_terrain = { $terrain ->
   *[field] field
    [pavement] pavement
    [shrubs] shrubs
    [debris] debris
    [forest] forest
    [foliage] foliage
    [swamp] swamp
    [shallows] shallows
    [indoors] indoors
    [blocked] blocked
}
map_barrier = { $barrier ->
   *[wall] wall
    [low_wall] low wall
    [door] door
}
# These stand in the picture's key, and must be short.
map_symbol = { $symbol ->
   *[hill] hill
    [smoke] smoke
    [up] acting
    [prone] prone
    [partial_cover] partial cover
    [full_cover] full cover
    [suppressed] suppressed
    [overwatch] overwatch
    [facing] vehicle's front
    [down] down
    [hidden] hidden
}
map_direction = { $direction ->
   *[north] north
    [northeast] northeast
    [east] east
    [southeast] southeast
    [south] south
    [southwest] southwest
    [west] west
    [northwest] northwest
}
map_distance = { $hexes ->
    [0] same hex
    [one] { $hexes } hex
   *[other] { $hexes } hexes
}
map_band = { $range ->
   *[short] short
    [medium] medium −1
    [long] long −2
    [extreme] extreme −3
}

## The map in words

map_button_whole = Whole map
map_button_next_page = Next page
map_title = Map, { $columns } by { $rows } hexes
map_page = Page { $page } of { $pages }
map_alt_heading = Battle map from { $first } to { $last }.
map_outside_picture = outside the picture
map_watches = overwatch to the { $direction }
map_more = And { $more } more.
map_distances_from = Distances and sight are from { $name }.
map_unplaced = Not on the map: { $names }
map_mostly = All that is not listed is { $terrain }.
map_effect_fire = fire { $value }
map_effect_mobility = Mobility { $value }
map_effect_wading = crawling pace
map_effect_cover = cover { $rating }
map_effect_sight = sight { $hexes }
map_effect_stealth = ambush { $value }
map_effect_impassable = impassable

## /map

map_made_blank = 🗺️ A blank map, { $columns } by { $rows } hexes.
map_made_scene = 🗺️ { $scene ->
   *[field] A field
    [forest_road] A forest road
    [village] A village
    [ruins] Ruins
    [road] An open road
    [woods] Woods
    [hills] Hills
    [mountains] Mountains
    [swamp] A swamp
    [shore] A shore
}, { $columns } by { $rows } hexes, seed { $seed }.
map_made_saved = 🗺️ { $name }, { $columns } by { $rows } hexes.
map_sides_apart = { $hexes ->
    [0] The sides begin in the same hex.
    [one] The sides begin { $hexes } hex apart.
   *[other] The sides begin { $hexes } hexes apart.
}
map_replaced = `/undo` brings back the map before it.
map_painted = { $hexes ->
    [one] Painted { $hexes } hex: { $what }.
   *[other] Painted { $hexes } hexes: { $what }.
}
map_unpainted = { $hexes ->
    [one] Removed from { $hexes } hex: { $what }.
   *[other] Removed from { $hexes } hexes: { $what }.
}
map_built = { $hexes ->
    [one] Built a { $what } at { $hexes } hex, { $sides }.
   *[other] Built a { $what } at { $hexes } hexes, { $sides }.
}
map_walls_removed = { $hexes ->
    [one] Removed the walls and doors of { $hexes } hex, { $sides }.
   *[other] Removed the walls and doors of { $hexes } hexes, { $sides }.
}
map_wall_side = { $side ->
   *[around] all around
    [north] on the north side
    [east] on the east side
    [south] on the south side
    [west] on the west side
    [northeast] on the northeast side
    [southeast] on the southeast side
    [southwest] on the southwest side
    [northwest] on the northwest side
}
map_cleared = { $hexes ->
    [one] Cleared { $hexes } hex.
   *[other] Cleared { $hexes } hexes.
}
map_placed = { $name } is at { $hexes }.
map_taken_off = { $name } is off the map.
map_saved = Saved { $name } in the house pack. `/map new` now offers it as a scene.
map_how_to_use = `/map new` offers it as a scene. To change it, paint it there and save it again.
map_removed = The map is removed. `/undo` brings it back.

## Moving

move_button = Move
move_button_roll = Roll Mobility to go further
move_button_onward = Move on to { $hex }
move_button_cover = Take cover { $rating }
move_pace = { $is_prone ->
    [true] A crawl is a fast action: 1 hex, or 2 with a Mobility roll.
   *[false] A run is a fast action: 2 hexes, or more with a Mobility roll.
}
move_pick_goal = To cover, toward or away from someone
move_pick_direction = In a direction
move_pick_successes = If you rolled Mobility
move_choice_onward = On to { $place } · { $distance }
move_choice_cover = Nearest cover: { $place } · { $distance }
move_choice_toward = Toward { $name } · { $distance }
move_choice_away = Away from { $name } · { $distance }
move_choice_direction = { $direction } { $hexes } → { $place }
move_choice_successes = { $successes ->
    [one] { $successes } success → { $hex }
   *[other] { $successes } successes → { $hex }
}
move_done = { $action ->
   *[run] { $name } runs to { $place }.
    [crawl] { $name } crawls to { $place }.
    [wade] { $name } wades to { $place }.
    [drive] { $name } drives to { $place }.
    [cross] { $name } crosses to { $place }.
    [climb] { $name } climbs the wall to { $place }.
}
move_acted_since = Another action has followed that move, so its roll can't be pushed. `/undo` takes that action back.
move_done_further = { $name } gets to { $place }.
move_done_no_further = { $name } gets no further than { $place }.
move_ends_at_barrier = { $barrier ->
   *[wall] The wall ahead takes a slow action of its own.
    [low_wall] The low wall ahead takes a fast action of its own.
    [door] The door ahead takes a fast action of its own.
}
move_falls_short = That is { $distance } short of { $hex }.
move_owes_retreat_roll = ⚠ Leaving an enemy's hex takes a Mobility roll. On a failure, the enemy gets a free blow that can't be blocked.
move_backpack = backpack { $value }
move_roll_failed = The move goes no further.
move_roll_goes_on = The move goes further.
move_roll_reaches = The move goes on to { $hexes }.
move_retreat_result = { $gets_away ->
    [true] Gets away from the enemy's hex.
   *[false] Leaves the enemy's hex, but the enemy gets a free blow that can't be blocked.
}

## Attacks

map_reason_unknown_range = the weapon's range is not set
map_reason_position = position
map_brief_out_of_reach = not in the same hex
map_brief_out_of_range = out of range
map_brief_out_of_sight = out of sight
map_not_in_same_hex = Close combat needs the same hex, and the target is { $distance } away.
map_out_of_range = Out of range: the target is { $distance } away, and the weapon reaches { $most }.
map_beyond_sight = Out of sight: in this light and weather, sight ends after { $hexes } hexes.
map_sight_ends_in = Out of sight: sight ends at { $hex } ({ $terrain }).
map_sight_ends_at_wall = { $is_low ->
    [true] Out of sight: someone is prone, and a low wall at { $hex } is in the way.
   *[false] Out of sight: a wall at { $hex } is in the way.
}
map_button_attack_anyway = Attack anyway
map_button_attack_if_allowed = Attack anyway…
map_button_ask = Ask a referee to allow it
map_button_allow = Allow
map_asks_to_allow = { $attacker } wants to attack { $target }, who is { $cause }. A referee may allow it.
map_allowed = { $referee } allows the attack, { $player }.
map_was_allowed = A referee allowed this attack.
map_friends_in_line = ⚠ In the line of fire: { $names }
map_in_line_of_fire = in the line of fire
map_stray_dice = { $hits ->
    [true] Stray fire, 2d6: { $dice }. It hits a friend.
   *[false] Stray fire, 2d6: { $dice }. No friend is hit.
}
map_pick_second = Who in that hex takes the extra hits
map_extra_hits_go_to = Extra hits go to { $name }.
map_lands = { $strays ->
    [true] It strays, and lands in { $hex }.
   *[false] It lands in { $hex }.
}
map_lands_off_map = It strays off the map.
map_lands_unseen = It strays.
map_smoke_rises = Smoke fills the hex.
map_blast_reaches_more = It reaches more people than one message holds. Say who else is near.
map_blast_reaches_nobody_in_sight = It reaches nobody in sight.
map_blast_reaches_nobody = The blast reaches nobody on the map.

## Refusals

map_none = This fight has no map. `/map new scene:village` makes one.
map_is_referees = A referee made this map, so only a referee can change it.
map_not_a_hex = { $typed } is not a hex. A hex is a column and a row, such as C4. C4-F4 is a line, and C4:F8 an area.
map_off_map = { $hex } is off the map, which runs from A1 to { $last }.
map_not_a_size = { $typed } is not a size that a map can have: from { $least } by { $least } to { $columns } by { $rows }. Try `/map new size:20x14`.
map_unknown_terrain = { $typed } is not a terrain. Use one of these: { $options }. For example, `/map paint hexes:C4-F4 terrain:forest`.
map_side_without_barrier = Only a wall or a door has a side, as in `/map paint hexes:C4-F4 terrain:wall side:south`.
map_door_needs_side = Say which side the door is on, as in `/map paint hexes:C4 terrain:door side:south`.
map_barrier_on_edge = A wall stands between two hexes, and that side is the edge of the map. Pick another side.
map_too_many_barriers = That would pass the limit of { $limit } sides of hexes with a wall or a door.
map_uneven_rows = A map has { $least } to { $rows } rows, all of the same length, from { $least } to { $columns } letters.
map_unknown_letter = { $letter } stands for no terrain. Use o, p, s, d, f, t, m, w, i or x.
map_not_a_side = { $typed } is not a hex with a side, such as C4 NE.
map_unknown_scene = I can't tell which scene or saved map { $typed } is. Try { $options }.
map_not_for_saved = A saved map comes as it was saved, so leave out `{ $option }`.
map_name_of_scene = { $name } is the name of a generated scene. Pick another, as in `/map save name:Toll bridge`.
map_must_move = The fight is under way, so { $name } moves by the rules: `/move to:D5`. A referee can put anyone anywhere.
map_not_placed = { $name } is not on the map. Place them first, as in `/map place name:Kowalski at:C4`.
map_needs_hex = Before the first round, and in an older game, a move takes a hex: `/move to:D5`.
map_unknown_goal = I can't tell where { $typed } is. Give a hex, a direction, cover or a name: `/move to:D5`, `/move to:northeast 2`, `/move to:cover`, `/move to:away from Guard`.
map_hex_or_direction = That could be a hex or a direction. Type `{ $hex }` for the hex, or `{ $direction } { $hexes }`.
map_already_there = That is { $hex }, where the move would begin. Pick another hex.
map_blocked = { $hex } is blocked, so nobody can enter it. Pick a hex beside it.
map_no_route = Blocked hexes close every way to { $hex }. A referee can put anyone anywhere with `/map place`.
map_no_step = The edge of the map or a blocked hex is in the way. Pick another direction.
map_no_cover = No other hex that can be reached offers cover. Forest, debris and buildings do.
map_roll_and_successes = Give `roll` to have me roll Mobility, or `successes` if you rolled it yourself, but not both.
map_direction_without_overwatch = Only overwatch takes a direction: `/act action:overwatch direction:north`.
map_hex_and_names = Give a hex or names, but not both: `/blast power:C at:D5`.

help_map_title = The battle map
help_map =
    `/map new scene:village` gives the fight a map, and the board shows it. **Whole map** has all of it, also as text.
    Tap **Move** on the board, or type `/move to:D5`, `/move to:cover` or `/move to:away from Guard`.

    Attacks then know the range, the terrain and what is in the way. What you type comes first.
    `/attack weapon:grenade target:D5` throws at a hex.

    For whoever runs the fight:
    `/map paint hexes:C4-F4, G7 terrain:forest`
    `/map paint hexes:C6:E8 terrain:wall`
    `/map place name:Kowalski at:C4`
    `/map save name:Toll bridge`
