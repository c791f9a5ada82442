map_terrain = { $terrain ->
   *[field] fält
    [pavement] asfalt
    [shrubs] buskar
    [debris] bråte
    [forest] skog
    [foliage] snår
    [swamp] träsk
    [shallows] grunt vatten
    [indoors] inomhus
    [blocked] spärrat
}
map_barrier = { $barrier ->
   *[wall] vägg
    [low_wall] låg mur
    [door] dörr
}
map_symbol = { $symbol ->
   *[hill] kulle
    [smoke] rök
    [up] agerar
    [prone] liggande
    [partial_cover] part. skydd
    [full_cover] helt skydd
    [suppressed] nedhållen
    [overwatch] övervakar
    [facing] fordonets front
    [down] fallen
    [hidden] dold
}
map_direction = { $direction ->
   *[north] norr
    [northeast] nordost
    [east] öster
    [southeast] sydost
    [south] söder
    [southwest] sydväst
    [west] väster
    [northwest] nordväst
}
map_distance = { $hexes ->
    [0] samma hex
    [one] { $hexes } hex
   *[other] { $hexes } hexar
}
map_band = { $range ->
   *[short] kort
    [medium] medel −1
    [long] långt −2
    [extreme] extremt −3
}

map_button_whole = Hela kartan
map_button_next_page = Nästa sida
map_title = Karta, { $columns } × { $rows } hexar
map_page = Sida { $page } av { $pages }
map_alt_heading = Stridskarta från { $first } till { $last }.
map_outside_picture = utanför bilden
map_watches = övervakar åt { $direction }
map_more = Och { $more } till.
map_distances_from = Avstånd och sikt räknas från { $name }.
map_unplaced = Inte på kartan: { $names }
map_mostly = Allt som inte listas är { $terrain }.
map_effect_fire = eldgivning { $value }
map_effect_mobility = Rörlighet { $value }
map_effect_wading = krypfart
map_effect_cover = skydd { $rating }
map_effect_sight = sikt { $hexes }
map_effect_stealth = bakhåll { $value }
map_effect_impassable = oframkomligt

map_made_blank = 🗺️ En tom karta, { $columns } × { $rows } hexar.
map_made_scene = 🗺️ { $scene ->
   *[field] Ett fält
    [forest_road] En skogsväg
    [village] En by
    [ruins] Ruiner
    [road] En öppen väg
    [woods] Skog
    [hills] Kullar
    [mountains] Berg
    [swamp] Ett träsk
    [shore] En strand
}, { $columns } × { $rows } hexar, seed { $seed }.
map_made_saved = 🗺️ { $name }, { $columns } × { $rows } hexar.
map_sides_apart = { $hexes ->
    [0] Sidorna börjar i samma hex.
    [one] Sidorna börjar { $hexes } hex ifrån varandra.
   *[other] Sidorna börjar { $hexes } hexar ifrån varandra.
}
map_replaced = `/undo` tar tillbaka den förra kartan.
map_painted = { $hexes ->
    [one] Målade { $hexes } hex: { $what }.
   *[other] Målade { $hexes } hexar: { $what }.
}
map_unpainted = { $hexes ->
    [one] Borttaget från { $hexes } hex: { $what }.
   *[other] Borttaget från { $hexes } hexar: { $what }.
}
map_built = { $hexes ->
    [one] Byggde en { $what } vid { $hexes } hex, { $sides }.
   *[other] Byggde en { $what } vid { $hexes } hexar, { $sides }.
}
map_walls_removed = { $hexes ->
    [one] Tog bort väggar och dörrar vid { $hexes } hex, { $sides }.
   *[other] Tog bort väggar och dörrar vid { $hexes } hexar, { $sides }.
}
map_wall_side = { $side ->
   *[around] runt om
    [north] på norra sidan
    [east] på östra sidan
    [south] på södra sidan
    [west] på västra sidan
    [northeast] på nordöstra sidan
    [southeast] på sydöstra sidan
    [southwest] på sydvästra sidan
    [northwest] på nordvästra sidan
}
map_cleared = { $hexes ->
    [one] Rensade { $hexes } hex.
   *[other] Rensade { $hexes } hexar.
}
map_placed = { $name } är i { $hexes }.
map_taken_off = { $name } är borta från kartan.
map_saved = Sparade { $name } i huspaketet. `/map new` erbjuder nu kartan som scen.
map_how_to_use = `/map new` erbjuder den som scen. Vill du ändra den målar du den där och sparar igen.
map_removed = Kartan är borttagen. `/undo` tar tillbaka den.

move_button = Flytta
move_button_roll = Längre: slå Rörlighet
move_button_onward = Vidare till { $hex }
move_button_cover = Sök skydd { $rating }
move_pace = { $is_prone ->
    [true] Att kräla är en snabb handling: 1 hex, eller 2 med ett slag för Rörlighet.
   *[false] Att springa är en snabb handling: 2 hexar, eller fler med ett slag för Rörlighet.
}
move_pick_goal = Till skydd, mot eller bort från någon
move_pick_direction = I en riktning
move_pick_successes = Om du har slagit för Rörlighet
move_choice_onward = Vidare till { $place } · { $distance }
move_choice_cover = Närmaste skydd: { $place } · { $distance }
move_choice_toward = Mot { $name } · { $distance }
move_choice_away = Bort från { $name } · { $distance }
move_choice_direction = { $direction } { $hexes } → { $place }
move_choice_successes = { $successes ->
    [one] { $successes } lyckat → { $hex }
   *[other] { $successes } lyckade → { $hex }
}
move_done = { $action ->
   *[run] { $name } springer till { $place }.
    [crawl] { $name } krälar till { $place }.
    [wade] { $name } vadar till { $place }.
    [drive] { $name } kör till { $place }.
    [cross] { $name } tar sig över till { $place }.
    [climb] { $name } klättrar över väggen till { $place }.
}
move_acted_since = En annan handling har följt på förflyttningen, så slaget kan inte pressas. `/undo` ångrar den handlingen.
move_done_further = { $name } når { $place }.
move_done_no_further = { $name } kommer inte längre än till { $place }.
move_ends_at_barrier = { $barrier ->
   *[wall] Väggen framför kräver en egen långsam handling.
    [low_wall] Den låga muren framför kräver en egen snabb handling.
    [door] Dörren framför kräver en egen snabb handling.
}
move_falls_short = Det är { $distance } kvar till { $hex }.
move_owes_retreat_roll = ⚠ Att lämna en fiendes hex kräver ett slag för Rörlighet. Misslyckas det får fienden en fri attack som inte kan blockeras.
move_backpack = ryggsäck { $value }
move_roll_failed = Förflyttningen går inte längre.
move_roll_goes_on = Förflyttningen fortsätter.
move_roll_reaches = Förflyttningen fortsätter till { $hexes }.
move_retreat_result = { $gets_away ->
    [true] Kommer undan från fiendens hex.
   *[false] Lämnar fiendens hex, men fienden får en fri attack som inte kan blockeras.
}

map_reason_unknown_range = vapnets räckvidd är inte angiven
map_reason_position = position
map_brief_out_of_reach = inte i samma hex
map_brief_out_of_range = utom räckvidd
map_brief_out_of_sight = utom synhåll
map_not_in_same_hex = Närstrid kräver samma hex, och målet är { $distance } bort.
map_out_of_range = Utom räckvidd: målet är { $distance } bort, och vapnet når { $most }.
map_beyond_sight = Utom synhåll: i det här ljuset och vädret tar sikten slut efter { $hexes } hexar.
map_sight_ends_in = Utom synhåll: sikten tar slut vid { $hex } ({ $terrain }).
map_sight_ends_at_wall = { $is_low ->
    [true] Utom synhåll: någon ligger ned, och en låg mur vid { $hex } är i vägen.
   *[false] Utom synhåll: en vägg vid { $hex } är i vägen.
}
map_button_attack_anyway = Attackera ändå
map_button_attack_if_allowed = Attackera ändå…
map_button_ask = Fråga spelledaren
map_button_allow = Tillåt
map_asks_to_allow = { $attacker } vill attackera { $target } ({ $cause }). En spelledare kan tillåta det.
map_allowed = { $referee } tillåter attacken, { $player }.
map_was_allowed = En spelledare tillät attacken.
map_friends_in_line = ⚠ I skottlinjen: { $names }
map_in_line_of_fire = i skottlinjen
map_stray_dice = { $hits ->
    [true] Förlupna skott, 2d6: { $dice }. En vän träffas.
   *[false] Förlupna skott, 2d6: { $dice }. Ingen vän träffas.
}
map_pick_second = Vem i den hexen som tar de extra träffarna
map_extra_hits_go_to = Extra träffar går till { $name }.
map_lands = { $strays ->
    [true] Den avviker och landar i { $hex }.
   *[false] Den landar i { $hex }.
}
map_lands_off_map = Den hamnar utanför kartan.
map_lands_unseen = Den avviker.
map_smoke_rises = Rök fyller hexen.
map_blast_reaches_more = Den når fler än som ryms i ett meddelande. Ange vilka fler som är nära.
map_blast_reaches_nobody_in_sight = Den når ingen som syns.
map_blast_reaches_nobody = Explosionen når ingen på kartan.

map_none = Striden har ingen karta. `/map new scene:village` skapar en.
map_is_referees = En spelledare skapade kartan, så bara en spelledare kan ändra den.
map_not_a_hex = { $typed } är ingen hex. En hex är en kolumn och en rad, som C4. C4-F4 är en linje och C4:F8 ett område.
map_off_map = { $hex } ligger utanför kartan, som går från A1 till { $last }.
map_not_a_size = { $typed } är ingen möjlig kartstorlek: från { $least } × { $least } till { $columns } × { $rows }. Prova `/map new size:20x14`.
map_unknown_terrain = { $typed } är ingen terräng. Använd någon av dessa: { $options }. Till exempel `/map paint hexes:C4-F4 terrain:forest`.
map_side_without_barrier = Bara en vägg eller dörr har en sida, som i `/map paint hexes:C4-F4 terrain:wall side:south`.
map_door_needs_side = Ange vilken sida dörren sitter på, som i `/map paint hexes:C4 terrain:door side:south`.
map_barrier_on_edge = En vägg står mellan två hexar, och den sidan är kartans kant. Välj en annan sida.
map_too_many_barriers = Det skulle överskrida gränsen på { $limit } hexsidor med vägg eller dörr.
map_uneven_rows = En karta har { $least } till { $rows } rader, alla lika långa, med { $least } till { $columns } bokstäver.
map_unknown_letter = { $letter } står inte för någon terräng. Använd o, p, s, d, f, t, m, w, i eller x.
map_not_a_side = { $typed } är ingen hex med en sida, som C4 NE.
map_unknown_scene = Jag vet inte vilken scen eller sparad karta { $typed } är. Prova { $options }.
map_not_for_saved = En sparad karta kommer som den sparades, så utelämna `{ $option }`.
map_name_of_scene = { $name } är namnet på en genererad scen. Välj ett annat, som i `/map save name:Toll bridge`.
map_must_move = Striden pågår, så { $name } flyttar enligt reglerna: `/move to:D5`. En spelledare kan placera vem som helst var som helst.
map_not_placed = { $name } är inte på kartan. Placera först, som i `/map place name:Kowalski at:C4`.
map_needs_hex = Före första rundan, och i äldre spel, kräver en förflyttning en hex: `/move to:D5`.
map_unknown_goal = Jag vet inte var { $typed } är. Ange en hex, en riktning, skydd eller ett namn: `/move to:D5`, `/move to:northeast 2`, `/move to:cover`, `/move to:away from Guard`.
map_hex_or_direction = Det kan vara en hex eller en riktning. Skriv `{ $hex }` för hexen, eller `{ $direction } { $hexes }`.
map_already_there = Det är { $hex }, där förflyttningen skulle börja. Välj en annan hex.
map_blocked = { $hex } är spärrad, så ingen kan gå in där. Välj en hex intill.
map_no_route = Spärrade hexar stänger alla vägar till { $hex }. En spelledare kan placera vem som helst var som helst med `/map place`.
map_no_step = Kartans kant eller en spärrad hex är i vägen. Välj en annan riktning.
map_no_cover = Ingen annan hex som går att nå ger skydd. Skog, bråte och byggnader gör det.
map_roll_and_successes = Ange `roll` så slår jag för Rörlighet, eller `successes` om du slog själv, men inte båda.
map_direction_without_overwatch = Bara övervakning har en riktning: `/act action:overwatch direction:north`.
map_hex_and_names = Ange en hex eller namn, men inte båda: `/blast power:C at:D5`.

help_map_title = Stridskartan
help_map =
    `/map new scene:village` ger striden en karta, som visas på tavlan. **Hela kartan** visar allt, även som text.
    Tryck **Flytta** på tavlan, eller skriv `/move to:D5`, `/move to:cover` eller `/move to:away from Guard`.

    Attacker tar sedan hänsyn till avstånd, terräng och det som är i vägen. Det du skriver går före.
    `/attack weapon:grenade target:D5` kastar mot en hex.

    För den som leder striden:
    `/map paint hexes:C4-F4, G7 terrain:forest`
    `/map paint hexes:C6:E8 terrain:wall`
    `/map place name:Kowalski at:C4`
    `/map save name:Toll bridge`
