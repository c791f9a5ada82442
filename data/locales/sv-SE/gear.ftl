gear_change_name =
    { $kind ->
       *[gear] utrustning ändrad av { $who }
        [reload] en omladdning av { $who }
        [give] utrustning överlämnad av { $who }
        [loot] byte taget av { $who }
    }

gear_rounds = **{ $loaded }/{ $capacity }**, reserv { $spares }
gear_rounds_no_spare = **{ $loaded }/{ $capacity }**, ingen reserv
gear_jammed = **vapenstopp**
gear_no_class = ingen klass än
gear_rof = eldh. { $rof }
gear_damage = skada { $damage }
gear_no_damage = ingen skada angiven
gear_crit = krit { $crit }
gear_blast = spräng { $power }
gear_armor_modifier = skydd { $modifier }
gear_range = räckvidd { $hexes }
gear_starter = *start*
gear_starter_footer = Startvärdena är våra egna, inte bokens. En spelledare ändrar dem med /pack edit.
gear_bonus = bonus { $bonus }
gear_armor = skydd { $rating } på { $locations }
gear_location_head = huvud
gear_location_arms = armar
gear_location_torso = bål
gear_location_legs = ben
gear_broken = **sönder**
gear_reliability = pålitlighet { $now }/{ $best }
gear_weight = vikt { $weight }
gear_helps_with = med { $classes }
gear_helps_unarmed = utan vapen
gear_helps_sometimes = ibland
gear_packed = i ryggsäcken

gear_carried = Bär { $weight }/{ $limit }
gear_backpack = Ryggsäck { $weight }/{ $limit }
gear_overloaded = { $load } ⚠ **över gränsen**
gear_stash = **Förrådet**
gear_list_title = Utrustning: { $name }
gear_list_stash_title = Gruppens förråd
gear_list_empty = Inget än. `/gear add` tar en hel lista.
gear_class_placeholder = Vilken vapenklass har { $weapon }?

gear_changed =
    { $in_hand ->
        [true] { $holder } har i handen: { $item }
       *[false] { $holder } har: { $item }
    }
gear_new_item = Det är ett nytt föremål. Om du menade { $meant } kan du ångra med `/undo`.
gear_same_for_group =
    { $lacks_class ->
        [true] Samma för { $names }. Lägg till `class` för att ge alla en klass.
       *[false] Samma för { $names }.
    }
gear_readied = { $holder } tar fram { $weapon }.
gear_reloaded =
    { $holder } laddar om { $weapon }.
    En långsam handling, eller en snabb med ett lyckat slag för Skytte.
gear_jam_cleared = { $holder } rensar vapenstoppet i { $weapon }.
gear_repaired = { $holder } lagar { $item }: pålitlighet { $now }/{ $best }.
gear_removed = { $holder } gör sig av med { $item }.
gear_removed_some = { $holder } gör sig av med { $item } och har { $left } kvar.
gear_given =
    { $renamed ->
        [true] { $giver } → { $receiver }: { $item }, som { $name }.
       *[false] { $giver } → { $receiver }: { $item }.
    }
gear_copied =
    { $renamed ->
        [true] { $receiver } får en kopia av { $item }, som { $name }.
       *[false] { $receiver } får en kopia av { $item }.
    }
gear_magazines_given = { $giver } → { $receiver }: { $count } magasin till { $weapon }.
gear_magazines_given_loose = { $giver } → { $receiver }: { $count } magasin, som lösa patroner. Det blir { $rounds }.

gear_list_added =
    { $count ->
        [one] { $names } får:
       *[other] { $names } får var och en:
    }
gear_list_plain_item = { $item } · inga värden
gear_list_magazines = { $count } magasin till { $weapon }
gear_list_rounds =
    { $count ->
        [one] { $count } patron till { $weapon }
       *[other] { $count } patroner till { $weapon }
    }
gear_list_question = Vad menar du med { $typed }? Jag lägger till hela listan när jag vet.
gear_list_question_placeholder = Välj ett
gear_list_as_typed = Bara ”{ $typed }”, utan värden
gear_list_refused = { $problem } Inget lades till. Det här fungerar: `/gear add items:AKM, 4 magazines, 3 rations`.
gear_list_none_named = Listan nämner ingenting.
gear_list_too_long = En lista får ha högst { $limit } saker.
gear_list_name_too_long = { $typed } är längre än { $limit } tecken. Sätt komma mellan sakerna.
gear_list_bad_count = Antalet i { $typed } är för lågt eller för högt.
gear_list_no_weapon = Jag vet inte vad { $typed } hör till. Ange först ett vapen som räknar patroner, eller en kaliber.
gear_list_unknown = Inget paket här har { $typed }.
gear_list_ambiguous = Det kan vara vilket som helst av { $options }.
gear_list_is_over = Den frågan är avslutad. `/gear list` visar vad som lades till.

gear_button_reload = Ladda om
gear_button_unjam = Rensa vapenstopp
gear_button_ready = Ta fram det
gear_several_on_both_sides = Bara en av `to` och `from` kan ange flera: `/gear give item:Rope from:stash to:party`.
gear_no_loose_rounds = Här finns inga lösa patroner som passar { $weapon }. `/gear give` med `from:stash` hämtar några, och `/gear weapon` med `calibre` anger vilka som passar.

gear_not_a_weight = { $typed } är ingen vikt, som `1`, `0.5` eller `1/4`.
gear_not_a_skill = { $typed } är ingen färdighet, som `ranged combat`.
gear_not_a_count = { $typed } är inget antal, som `4`, `+3` eller `-1`.
gear_not_locations = { $typed } är ingen lista med träffområden, som `torso, arms`; de andra är `head` och `legs`.
gear_not_a_class = { $typed } är ingen vapenklass: { $classes }.
gear_mags_alone = `mags` används utan `count` och `copy`, som i `/gear give item:Rifle to:Kim mags:2`.
gear_no_magazine = { $item } har inget magasin. `/gear weapon` med `mag:30` ger vapnet ett.
gear_already_full = { $weapon } har redan fullt magasin: { $rounds }.
gear_no_fuller_spare = { $weapon } har inget fullare magasin: { $rounds }. `/gear add items:2 magazines` lägger till några.
gear_too_few = Det finns för få av { $item }. `/gear list` visar hur många.
gear_too_few_rounds = Det finns för få reservpatroner till { $weapon }. `/gear list` visar hur många.
gear_too_few_magazines = Det finns för få reservmagasin till { $weapon }. `/gear list` visar hur många.
gear_needs_armor_figures = Ett nytt kroppsskydd behöver båda värdena: `/gear armor name:Vest rating:1 locations:torso`.
gear_no_reliability = { $item } saknar pålitlighet. Ange den med `/gear item` och `reliability:3`.
gear_not_jammed = { $weapon } har inget vapenstopp.
gear_nearly_named = Menade du { $meant }? Använd det namnet, eller lägg till ett nytt föremål med ett vanligt `count:3`.
gear_needs_weapon_figures = Inget paket här har { $weapon }, så jag vet inte värdena. Ange dem, som i `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.
gear_needs_weapon_figures_or_meant = Inget paket här har { $weapon }, så jag vet inte värdena. Menade du { $meant }? Ange dem, som i `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.
gear_same_holder = Ange någon annan att ge till eller ta från: `/gear give item:Rope to:stash`.
gear_no_matching_weapon = Mottagaren saknar { $weapon } som räknar patroner, och ditt vapen har ingen kaliber för lösa patroner. Ange en med `/gear weapon` och `calibre`.
gear_other_capacity = De magasinen rymmer { $given } patroner, och mottagarens { $weapon } tar { $taken }. Med `/gear ammo rounds:` tar du lösa patroner från den ena och ger till den andra.
gear_stash_needs_character = Bara spelledare och spelare med en rollperson här kan ändra förrådet. `/create` skapar en rollperson.
gear_class_settled = { $weapon } har redan fått en klass, eller är borta. `/gear list` visar den, och `/gear weapon` med `class` ändrar den.
gear_outdated_shot = Vapnet har använts eller ändrats sedan det skottet. `/gear reload` laddar om det nu.

gear_class_placeholder_unnamed = Vilken klass har vapnet?
gear_refused_for_holder = Inget ändrades, på grund av { $holder }. { $cause }
gear_list_needs_count = Ange antalet för { $typed }, som i `30 rounds`.
gear_learned =
    { $for_npc ->
        [true] Spelledare får nu de här värdena som förslag under namnet, och nya SLP:er får dem.
       *[false] Kampanjen får nu de här värdena som förslag under namnet.
    }
