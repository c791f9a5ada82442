command_loot = Sieh, was die Gefallenen bei sich hatten, und nimm es
    .from = Als SL: wessen Ausrüstung offenliegt: Namen mit Kommas, oder ein Trupp

loot_title = Beute
loot_from = Von { $names }
loot_with_rounds =
    { $rounds ->
        [0] { $item }, leer
       *[other] { $item }, mit { $rounds } Schuss
    }
loot_nothing_left = Es ist nichts übrig.
loot_menu = Nehmen
loot_button_stash = Alles in den Vorrat
loot_taken = { $name } nimmt { $items }.
loot_stashed = Alles liegt im Vorrat: `/gear list as:stash`.
loot_outdated = Das war schon weg. Das hier ist noch übrig.
loot_nobody = Hier ist kein NSC mit Bogen gefallen, weder in diesem Kampf noch im letzten. Ein Spielleiter kann sagen, wer durchsucht wird: `/loot from:Marauder`. Ein verborgener NSC braucht erst `/init reveal`.
