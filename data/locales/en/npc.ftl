
# /npc

npc_added = Made { $name }. `/init add` brings them into a fight, and `as:` rolls or equips one.
npc_added_several = Made { $first } to { $last }. `/init add` brings them into a fight, and `as:` rolls or equips one.
npc_list_title = NPCs
npc_list_empty = None yet. `/npc add` makes some, such as a `Marauder`.

command_npc_random = As a referee, make a named, armed stranger with a motive
    .from = A pack's NPC to copy; a random kind if you leave it out
npc_wants = Wants: { $motive }
npc_into_fight = If it comes to a fight: { $command }
npc_no_kinds = No pack here has an NPC to copy. Load one, or turn ours on with `/campaign settings starter:all`.
npc_unknown_kind = No pack here has an NPC called { $name }. `/pack list` shows the packs, and `/npc random from:Soldier` copies a kind that you name.
