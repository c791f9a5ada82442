
# What is wrong with a typed name. $thing is what the name stands for.

name_length = A name takes 1 to { $limit } characters, as in `{ $example }`.
name_ambiguous = { $typed } could be any of { $options }. Type more of the name.
name_taken =
    { $thing ->
        [campaign] The campaign { $name } is already here. Pick another name.
        [combatant] The combatant { $name } is already here. Pick another name.
        [character] The character { $name } is already here. Pick another name.
        [npc] The NPC { $name } is already here. Pick another name.
       *[item] The item { $name } is already here. Pick another name.
        [weapon] The weapon { $name } is already here. Pick another name.
        [pack] The pack { $name } is already here. Pick another name.
        [table] The table { $name } is already here. Pick another name.
        [macro] The macro { $name } is already here. Pick another name.
        [side] The side { $name } is already here. Pick another name.
        [skill] The skill { $name } is already here. Pick another name.
        [mark] The mark { $name } is already here. Pick another name.
        [vehicle] The vehicle { $name } is already here. Pick another name.
    }
name_too_many =
    { $thing ->
        [campaign] That would pass the limit of { $limit } campaigns in a server.
        [combatant] That would pass the limit of { $limit } entries in a fight.
        [character] That would pass the limit of { $limit } player characters in a campaign.
        [npc] That would pass the limit of { $limit } NPCs in a campaign.
       *[item] That would pass the limit of { $limit } items.
        [weapon] That would pass the limit of { $limit } weapons.
        [pack] That would pass the limit of { $limit } packs in a campaign.
        [entry] That would pass the limit of { $limit } entries in the house pack.
        [table] That would pass the limit of { $limit } tables.
        [macro] That would pass the limit of { $limit } macros for each player.
        [side] That would pass the limit of { $limit } sides.
        [skill] That would pass the limit of { $limit } skills.
        [mark] That would pass the limit of { $limit } marks on a combatant.
        [map] That would pass the limit of { $limit } saved maps.
        [vehicle] That would pass the limit of { $limit } vehicles in a campaign.
    }
name_not_found =
    { $thing ->
        [campaign] I find no campaign { $typed } here.
        [combatant] I find no combatant { $typed } here.
        [character] I find no character { $typed } here.
        [npc] I find no NPC { $typed } here.
       *[item] I find no item { $typed } here.
        [weapon] I find no weapon { $typed } here.
        [pack] I find no pack { $typed } here.
        [entry] No pack here has { $typed }.
        [table] I find no table { $typed } here.
        [macro] I find no macro { $typed } here.
        [side] I find no side { $typed } here.
        [skill] I find no skill { $typed } here.
        [mark] I find no mark { $typed } here.
        [vehicle] I find no vehicle { $typed } here.
    }
name_too_many_people = One command takes up to { $limit } people. Name fewer at a time.
# One of these three follows name_not_found.
name_takes_one = This option takes one name. For a roll from several people, a referee has `/request`.
name_add_one = `{ $example }` adds one.
name_try_others = Try { $options }.
# A command that makes such a thing.
name_example_command =
    { $thing ->
        [campaign] /campaign create name:Kalisz
        [combatant] /init add name:Sniper
        [character] /character new name:Kowalski stats:STR B AGL A
        [npc] /npc add name:Soldier stats:ranged combat C
       *[item] /gear add items:Rope
        [weapon] /gear add items:AKM, 3 magazines
        [pack] /pack load
        [entry] /pack edit name:Crowbar kind:item
        [specialty] /xp spend on:specialty Climber
        [table] /pack load
        [macro] /macro save name:burst dice:B C ammo:3
        [side] /init add name:Guards side:Militia
        [skill] /character edit stats:Tracking (INT) 2
        [mark] /init mark name:Sniper mark:prone
        [vehicle] /vehicle add name:UAZ-469
        [place] /travel set place:Kalisz
    }
