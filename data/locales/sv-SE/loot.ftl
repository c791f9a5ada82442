command_loot = Lista vad de fallna bar på, och ta det
    .from = Som spelledare: vems utrustning som får tas: namn med komma emellan, eller en grupp

loot_title = Byte
loot_from = Från { $names }
loot_with_rounds =
    { $rounds ->
        [0] { $item }, utan patroner
        [one] { $item }, med { $rounds } patron
       *[other] { $item }, med { $rounds } patroner
    }
loot_nothing_left = Inget finns kvar.
loot_menu = Ta
loot_button_stash = Allt i förrådet
loot_taken = { $name } tar { $items }.
loot_stashed = Allt ligger i förrådet: `/gear list as:stash`.
loot_outdated = Det var redan borta. Det här finns kvar.
loot_nobody = Ingen SLP med blad har fallit här, i den här striden eller den förra. En spelledare kan ange vem som söks igenom: `/loot from:Marauder`. En dold SLP kräver först `/init reveal`.
