command_loot = Lister ce que portaient les vaincus, et le prendre
    .from = MJ : qui l'on peut fouiller : noms séparés par des virgules, ou un groupe

loot_title = Butin
loot_from = Sur { $names }
loot_with_rounds =
    { $rounds ->
        [0] { $item }, vide
        [one] { $item }, avec { $rounds } cartouche
       *[other] { $item }, avec { $rounds } cartouches
    }
loot_nothing_left = Il ne reste rien.
loot_menu = Prendre
loot_button_stash = Tout en réserve
loot_taken = { $name } prend { $items }.
loot_stashed = Tout est dans la réserve : `/gear list as:stash`.
loot_outdated = C'était déjà pris. Voici ce qui reste.
loot_nobody = Aucun PNJ doté d'une fiche n'est tombé ici, dans ce combat ou le précédent. Un MJ peut désigner qui fouiller : `/loot from:Marauder`. Pour un PNJ caché, il faut d'abord `/init reveal`.
