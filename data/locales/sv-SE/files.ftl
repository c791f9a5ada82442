file_not_downloaded = Jag kunde inte hämta filen från Discord. Bifoga den igen.
file_too_large = Filen är större än gränsen på { $megabytes } MB.
file_not_utf8 = Filen är inte UTF-8-text. Spara den som UTF-8; välj CSV UTF-8 i ett kalkylprogram.
file_not_json = Filen är inte JSON: { $detail }.
file_newer_version = Filen är från en nyare t2kbot.
file_damaged = Exporten är skadad: { $detail }.
file_not_a_character = Det är varken en export från t2kbot eller en rollperson för Twilight: 2000 från Foundry VTT.
file_not_one_sheet = Exporten är skadad: den måste ha exakt en av fourth, v22 och owb.
file_unsupported_foundry_actor = Det är typen { $actor_type } i Foundry, och bara rollpersoner och SLP:er kan importeras.
file_too_many_foundry_items = Gränsen är { $limit } föremål i en export från Foundry.
file_not_a_campaign = Filen är inte en kampanj från /campaign export, eller så är den avkortad.
file_unknown_record = Filen är från en nyare t2kbot: jag känner inte till posten { $path }.
file_damaged_record = Exporten är skadad vid posten { $path }. Exportera den igen.
file_over_quota = Dess blad, SLP:er och paket ryms inte i de { $megabytes } MB som en kampanj har här.
file_too_much_history = Dess slag ryms inte i de { $megabytes } MB som en kampanj har för dem här. Lägg till history:False för att importera allt utom slagen.
file_history_too_old = Den har slag som är äldre än { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }, och längre sparas de inte här. Lägg till history:False för att importera allt utom slagen.
file_too_many_records =
    { $counter ->
        [characters] Gränsen är { $limit } rollpersoner i en kampanj.
        [npcs] Gränsen är { $limit } SLP:er i en kampanj.
        [fights] Gränsen är { $limit } strider i en kampanj.
        [packs] Gränsen är { $limit } paket i en kampanj.
       *[other] Gränsen är { $limit } poster av samma sort i en kampanj.
    }
file_figure_out_of_range = Exporten är skadad: { $name } ska vara { $min } till { $max }.
file_unsound_sheet = Exporten är skadad.
file_refused =
    { $reason }
    Inget lästes in. `/pack template`, `/character export` och `/campaign export` ger filer som fungerar.

file_pack_not_from_foundry = Den har inget Item, RollTable eller Actor från Foundrys system för Twilight: 2000 som ett paket kan innehålla. En kritisk skada behöver sin RollTable i samma lista.
file_field_not_a_bonus = { $place }: { $field } är ingen bonus, som +1 recon, +1 recon when keeping watch eller +1 ranged combat with pistol.
file_field_not_true_or_false = { $place }: { $field } måste vara true eller false.
file_field_not_aliases = { $place }: { $field } måste vara högst { $limit } korta namn, som AK-47, Kalashnikov.
file_field_not_a_gear_list = { $place }: { $field } måste lista högst { $limit } saker, med magasin efter sitt vapen, som Rifle, 2 magazines.
file_field_not_a_rank = { $place }: { $field } är inte någon av graderna.
file_place_form = Formuläret
file_place_row = Rad { $line }
file_place_entry = Post { $number } i { $list }
file_place_entry_row = Post { $number } i { $list }, rad { $row }
file_pack_unknown_extension = Ett pakets filnamn måste sluta på .toml, .csv, .tsv, .md eller .txt, eller på .json för en export från Foundry.
file_pack_name_length = Ett pakets namn ska ha 1 till { $limit } tecken.
file_pack_empty = Paketet har inga poster.
file_pack_too_many_entries = Gränsen är { $limit } vapen, kroppsskydd, föremål och SLP:er i ett paket.
file_pack_entry_over_limit = { $place }: { $reason }
file_pack_no_header = Ingen rubrikrad hittades. Den behöver kolumner som name och damage, eller roll och result.
file_pack_unclosed_quote = { $place } har ett citattecken som inte stängs, så det slukar raderna efter.
file_pack_too_many_cells = { $place } har fler celler än rubrikraden. Sätt citattecken runt en cell som innehåller avgränsaren.
file_pack_two_roll_columns = { $place } har slagen i två kolumner. Lägg tabellens högra halva under den vänstra.
file_pack_repeated_column = { $place }: två kolumner är båda { $field }.
file_pack_misspelt_column = { $place }: kolumnen ”{ $heading }” liknar { $meant }. Rätta den, eller kalla den något annat.
file_pack_repeated_section = { $section } finns två gånger, med olika stavning.
file_pack_unknown_section = ”{ $key }” är ingen del av ett paket. Använd name, [[weapons]], [[armor]], [[items]], [[npcs]], [[tables]], [[maps]], [[vehicles]] och [terrain], eller för att skapa rollpersoner { $sections } och [v22].
file_pack_entry_without_fields = { $place } måste ha fält, som name.
file_pack_unknown_field = { $place }: det finns inget fält ”{ $key }”.
file_pack_table_without_name_or_rows = { $place } behöver ett namn och rader.
file_pack_table_empty_or_name_too_long = { $place } behöver ett kort namn och minst en rad.
file_pack_too_many_tables = Gränsen är { $limit } tabeller i ett paket.
file_pack_too_many_rows = Tabellen { $table } överskrider gränsen på { $limit } rader.
file_pack_unknown_dice = Tabellen { $table } måste ange sina tärningar. Sätt dem som rubrik över slagen, till exempel d10, 2d6 eller d66.
file_pack_missing_row = Tabellen { $table } har ingen rad för { $result } på { $dice }.
file_pack_unreadable_creation_tables = { $detail }.
file_pack_too_many_maps = Ett paket rymmer högst { $limit } kartor.
file_pack_unreadable_map = I kartan ”{ $name }”: { $detail }.
file_pack_bad_map = Kartan ”{ $name }”: { $reason }
file_pack_unreadable_terrain = Jag kan inte läsa terrängens värden: { $detail }
file_pack_terrain_out_of_range = En terrängs slowness och distance går från 1 till { $limit }, och dess modifierare upp till ±{ $limit }.
file_pack_unreadable_v22_tables = Under v22: { $detail }.
file_pack_not_toml = Rad { $line } är inte giltig TOML: { $detail }.
file_pack_curly_quotes = Den har typografiska citattecken. Sätt raka, ", runt varje text.
file_pack_no_break_space = Den har ett hårt mellanslag. Skriv om mellanslagen.
file_pack_long_dash = Den har ett tankstreck. Skriv ett vanligt minus, -, i tal.

file_field_with_value = { $field } ”{ $value }”
file_field_missing = { $place }: { $field } saknas.
file_field_misplaced = { $place }: { $field } hör inte hit, där fälten är { $allowed }.
file_field_used_twice = { $place }: { $field } används två gånger.
file_field_row_of_sums = { $place }: { $field } ser ut som en summarad; ta bort den raden.
file_field_name_too_long = { $place }: { $field } får ha högst { $limit } tecken.
file_field_stats_too_long = { $place }: { $field } får ha högst { $limit } tecken.
file_field_text_too_long = { $place }: { $field } har fler än { $limit } tecken.
file_field_not_a_whole_number = { $place }: { $field } måste vara ett heltal.
file_field_not_like = { $place }: { $field } är för stort, eller inte skrivet som { $example }.
file_pack_too_many_vehicles = Ett paket rymmer högst { $limit } fordon.
file_field_not_a_weight = { $place }: { $field } måste vara ett tal som 1, 0.5 eller 1/4.
file_field_not_locations = { $place }: { $field } måste vara några av head, arms, torso och legs.
file_field_not_a_class = { $place }: { $field } måste vara något av { $classes }.
file_field_not_a_skill = { $place }: { $field } måste vara en färdighet, som ranged combat.
file_field_not_a_rating = { $place }: { $field } måste vara A, B, C eller D.
file_field_unreadable_stats = { $place }: { $field } blir fel vid ”{ $word }”; skriv så här: STR B AGL C, recon C.
file_field_unreadable_effect = { $place }: { $field } blir fel vid ”{ $word }”; skriv så här: -1 mobility, lethal stretch.
file_field_unknown_gear = { $place }: { $field } nämner { $name }, som inte finns i paketet.
file_field_too_much_npc_gear = { $place }: { $field } överskrider gränsen på { $limit } föremål hos ett pakets SLP:er.
file_field_not_a_roll = { $place }: { $field } måste vara ett tal eller ett intervall som 1-3; om ett kalkylprogram gjorde det till ett datum, skriv 1 to 3.
file_field_overlapping_roll = { $place }: { $field } överlappar en tidigare rad. En andra tabell behöver en rubrik ovanför sig.
file_field_impossible_roll = { $place }: { $field } går inte att slå med { $dice }.
file_field_not_dice = { $place }: { $field } måste vara till exempel d10, 2d6 eller d66, med en summa på högst { $limit }.
file_field_different_dice = { $place }: { $field } skiljer sig från en tidigare rad.
file_field_not_a_lethality = { $place }: { $field } måste vara yes, no, round, stretch eller shift.
file_field_not_conditions = { $place }: { $field } måste lista terränger, årstider eller väder på engelska, eller light, dark, off road, driving eller on foot, som i ”road, dark”.
file_field_not_amounts = { $place }: { $field } måste lista högst { $limit } namn, vart och ett med ett tal eller tärningar, som i ”d6 Marauder, 1 Dog”.
file_field_not_costs = { $place }: { $field } måste lista damage, stress, reliability, fuel, stuck, food eller water, som i ”1 reliability, d6 fuel”.
file_field_not_an_interval = { $place }: { $field } måste vara round, stretch eller shift.
file_field_time_limit_but_not_lethal = { $place }: { $field } är angivet, men raden är inte dödlig.

file_creation_length = { $field }: det ska ha 1 till { $limit } tecken.
file_creation_name_length = { $field }, namn { $number }: det ska ha 1 till { $limit } tecken.
file_creation_row_length = { $field }, rad { $row }: den ska ha 1 till { $limit } tecken.
file_creation_twice = { $field }: ”{ $name }” finns två gånger.
file_creation_too_many = { $field }: gränsen är { $limit } poster.
file_creation_not_six = { $field }: en d6-tabell ska ha sex rader, och den här har { $rows }.
file_creation_empty_line = { $field }: en utrustningsrad är tom.
file_creation_unknown_rank = { $field }: paketets grader har inget id ”{ $id }”.
file_creation_not_military = { $field }: det har bara en militär karriär.

file_left_out_portrait = porträttet
file_left_out_active_effects = aktiva effekter
file_left_out_item_descriptions = föremålens beskrivningar
file_left_out_item_details = priser och tillbehör
file_left_out_unit_morale = enhetens moral, som anges med /campaign morale
file_left_out_total_experience = total erfarenhet
file_left_out_unrated_attribute = { $attribute } saknar värde och blir C
file_left_out_unknown_skill = den okända färdigheten { $skill }
file_left_out_unreadable_rating = det oläsliga värdet i { $skill }
file_left_out_long_notes = anteckningar utöver { $limit } tecken
file_left_out_unknown_modifier = { $item }: { $value } på { $target }
file_left_out_lethal_without_interval = skadan { $injury } är dödlig men anger inte runda, stund eller skift
file_left_out_bipod = stativet till { $weapon }: ange det under situation när du attackerar
file_left_out_unknown_item_type = { $item }, ett föremål av den okända typen { $item_type }
file_left_out_partly_packed = vilka exemplar av { $item } som ligger i ryggsäcken
file_left_out_assumed_one_shot = { $weapon } har inga patroner i filen, så jag tog det för ett engångsvapen
file_left_out_empty_weapon = { $weapon } har inga patroner i sin kaliber i filen, så vapnet är tomt
file_left_out_split_magazine = { $ammo } delas upp i magasin om { $capacity }
file_left_out_ammo_with_other_figures = { $ammo } har andra värden än det { $weapon } skjuter nu, så det blir ett vanligt föremål
file_left_out_unclaimed_ammo = { $ammo } sitter inte i något vapens magasin, så patronerna blir lösa

file_pack_missing_card = Tabellen { $table } har ingen rad för kortet { $card }. Alla 52 kort behöver en.
file_pack_calls_loop = De här tabellerna anropar varandra i en slinga: { $tables }. Ta bort de dubbla hakparenteserna från ett av anropen.
file_pack_calls_too_deep = De här tabellerna anropar varandra i fler än { $limit } led: { $tables }. Ta bort de dubbla hakparenteserna från ett av anropen.
file_field_not_a_card = { $place }: { $field } är inget kort, ingen valör och ingen färg i en lek utan jokrar. Skriv så här: A♠, AS, hearts eller 7-10.
