npc_added = { $name } ist erstellt. `/init add` bringt NSC in einen Kampf, und mit `as:` würfelst du für einen oder rüstest ihn aus.
npc_added_several = { $first } bis { $last } sind erstellt. `/init add` bringt sie in einen Kampf, und mit `as:` würfelst du für einen oder rüstest ihn aus.
npc_list_title = NSC
npc_list_empty = Noch keine. `/npc add` erstellt welche, etwa einen `Marauder`.

command_npc_random = Als SL: Erstelle einen bewaffneten Fremden mit Namen und Motiv
    .from = Ein NSC aus einem Paket als Vorlage; ohne Angabe eine zufällige Art
npc_wants = Will: { $motive }
npc_into_fight = Falls es zum Kampf kommt: { $command }
npc_no_kinds = Kein Paket hier enthält einen NSC als Vorlage. Lade eines, oder schalte unseres mit `/campaign settings starter:all` ein.
npc_unknown_kind = Kein Paket hier enthält einen NSC namens { $name }. `/pack list` zeigt die Pakete, und `/npc random from:Soldier` kopiert die Art, die du nennst.
