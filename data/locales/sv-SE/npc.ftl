npc_added = Skapade { $name }. `/init add` sätter in SLP:n i en strid, och med `as:` slår du för eller utrustar den.
npc_added_several = Skapade { $first } till { $last }. `/init add` sätter in dem i en strid, och med `as:` slår du för eller utrustar en.
npc_list_title = SLP:er
npc_list_empty = Inga än. `/npc add` skapar några, till exempel en `Marauder`.

command_npc_random = Som spelledare: skapa en beväpnad främling med namn och motiv
    .from = En SLP ur ett paket att kopiera; annars en slumpad sort
npc_wants = Vill: { $motive }
npc_into_fight = Om det blir strid: { $command }
npc_no_kinds = Inget paket här har någon SLP att kopiera. Läs in ett, eller slå på vårt med `/campaign settings starter:all`.
npc_unknown_kind = Inget paket här har en SLP som heter { $name }. `/pack list` visar paketen, och `/npc random from:Soldier` kopierar en sort som du anger.
