# /loot

command_loot = List what the fallen carried, and take it
    .from = As a referee, whose gear lies open: names with commas, or a group

loot_title = Loot
loot_from = From { $names }
loot_with_rounds =
    { $rounds ->
        [0] { $item }, empty
        [one] { $item }, with { $rounds } round
       *[other] { $item }, with { $rounds } rounds
    }
loot_nothing_left = Nothing is left.
loot_menu = Take
loot_button_stash = Stash all
loot_taken = { $name } takes { $items }.
loot_stashed = It is all in the stash: `/gear list as:stash`.
loot_outdated = That was gone already. This is what is left.
loot_nobody = No NPC with a sheet is down here, in this fight or the last. A referee can name whom to search: `/loot from:Marauder`. A hidden NPC needs `/init reveal` first.
