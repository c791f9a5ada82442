
# /npc

npc_added = Made { $name }. `/init add` brings them into a fight, and `as:` rolls or equips one.
npc_added_several = Made { $first } to { $last }. `/init add` brings them into a fight, and `as:` rolls or equips one.
npc_list_title = NPCs
npc_list_empty = None yet. `/npc add` makes some, such as a `Marauder`.
