npc_added = PNJ créé : { $name }. `/init add` l'ajoute à un combat, et `as:` sert à lancer pour lui ou à l'équiper.
npc_added_several = PNJ créés : { $first } à { $last }. `/init add` les ajoute à un combat, et `as:` sert à lancer pour l'un d'eux ou à l'équiper.
npc_list_title = PNJ
npc_list_empty = Aucun pour l'instant. `/npc add` en crée, par exemple un `Marauder`.

command_npc_random = MJ : créer un inconnu avec un nom, une arme et une motivation
    .from = Un PNJ de pack à copier ; un type au hasard par défaut
npc_wants = Motivation : { $motive }
npc_into_fight = En cas de combat : { $command }
npc_no_kinds = Aucun pack ici n'a de PNJ à copier. Chargez-en un, ou activez le nôtre avec `/campaign settings starter:all`.
npc_unknown_kind = Aucun pack ici n'a de PNJ nommé { $name }. `/pack list` affiche les packs, et `/npc random from:Soldier` copie le type que vous nommez.
