pack_secret_for_referees = Bara en spelledare kan slå på en tabell i hemlighet. Utelämna `secret`, så ser alla här resultatet.
pack_count_weapons = { $count } vapen
pack_count_armor = { $count } kroppsskydd
pack_count_items = { $count } föremål
pack_count_npcs =
    { $count ->
        [one] { $count } SLP
       *[other] { $count } SLP:er
    }
pack_count_tables =
    { $count ->
        [one] { $count } tabell
       *[other] { $count } tabeller
    }
pack_count_maps =
    { $count ->
        [one] { $count } karta
       *[other] { $count } kartor
    }
pack_count_vehicles = { $count } fordon
pack_count_creation = { $count } avsnitt med rollpersonstabeller
pack_terrain_figures = värden för reseterräng
pack_v22_tables = tabeller för version 2.2
pack_hidden_tables = dolda: { $names }
pack_more_names = och { $count } till
pack_remark_ignored_column = Ignorerade kolumner: { $names }
pack_remark_heading = Lästa som rubriker eller anteckningar, inte som poster: { $names }
pack_remark_only_a_name = Lästa som föremål, fast de bara har ett namn: { $names }
pack_remark_unknown_type = Typer som inte anger någon klass, så botten kommer att fråga: { $names }
pack_remark_melee = Lästa som närstridsvapen, eftersom de saknar eldhastighet, magasin och räckvidd: { $names }
pack_remark_kilograms = I kg, men inlästa som belastningsenheter. En enhet är ungefär 3 kg: { $names }
pack_remark_inferred_dice = Tärningar härledda ur slagen: { $names }
pack_remark_needs_modifier = Tabeller med rader som bara nås med en modifierare: { $names }
pack_remark_modifier_in_words = Modifierare som visas men inte tillämpas, så skriv in dem när de gäller: { $names }
pack_remark_lethal_without_limit = Dödliga utan tidsgräns, så botten begär inga dödsslag: { $names }
pack_contents_npc = SLP { $name }
pack_contents_or_less = { $to } eller mindre
pack_contents_table = Tabell { $name } · { $dice }
pack_contents_creation = Rollpersonstabeller: { $section }
pack_contents_v22 = Rollpersonstabeller för version 2.2
pack_loaded = Läste in { $pack }
pack_replaced = Ersatte { $pack }
pack_dropped = Finns inte längre: { $names }
pack_replaced_undo = `/undo` tar tillbaka den äldre versionen.
pack_loaded_beside = Paketet { $other } finns kvar. Vill du ersätta det, använd `/undo` och läs in filen med `replace:true`.
pack_overrides = Används i stället för ett äldre pakets: { $names }
pack_remarks_title = Kontrollera det här
pack_list_empty = Ingen fil är inläst än. `/pack template` ger filer att fylla i, och `/pack load` läser in en.
pack_list_title = Paket
pack_removed = Tog bort paketet { $name }. `/undo` tar tillbaka det.
pack_table_hidden = Nu kan bara spelledare se eller slå på { $table }, och slagen är hemliga.
pack_table_revealed = Nu kan alla slå på { $table }.
pack_templates = De här posterna är påhittade. För in dina egna och använd sedan `/pack load`. CSV-filerna öppnas i ett kalkylprogram.
pack_change_load = ett paket inläst av { $who }
pack_change_remove = ett paket borttaget av { $who }
pack_change_hide_table = åtkomst till en tabell ändrad av { $who }
pack_change_house = en ändring i huspaketet av { $who }
pack_change_sheets = blad uppdaterade från huspaketet av { $who }
pack_added_to = Tillagt. Paketet har nu: { $pack }
pack_remark_unusable_cells = Kolumner med celler som jag inte kunde använda: { $names }
pack_remark_not_used = Utelämnade, eftersom ett paket inte har plats för dem: { $names }
pack_list_house =
    { $count ->
        [one] **Huspaketet** · { $count } post som kampanjen har skrivit in eller rättat
       *[other] **Huspaketet** · { $count } poster som kampanjen har skrivit in eller rättat
    }
pack_list_starter = { $pack } · våra egna värden, inte bokens
pack_house_is_empty = Huspaketet är tomt. `/pack edit` för in en post, liksom värden som du anger med `/gear weapon`.
pack_exported = Huspaketet. `/pack load` läser in det i valfri kampanj.

pack_entry_kind =
    { $kind ->
        [weapon] vapen
        [armor] kroppsskydd
       *[item] föremål
        [npc] SLP
        [specialty] specialitet
        [table] tabell
        [archetype] arketyp
        [career] karriär
        [childhood] barndom
        [at_war] specialitetstabell
        [ranks] för nya rollpersoner
        [nationality] nationalitet
        [map] karta
    }
pack_source_edited = Ur huspaketet.
pack_source_typed =
    { $for_npc ->
        [true] Ur huspaketet, som det skrevs in för en SLP. Bara spelledare får det som förslag.
       *[false] Ur huspaketet, som det skrevs in för ett blad.
    }
pack_source_loaded = Ur paketet { $pack }.
pack_source_starter = Ur startpaketet: vårt, inte bokens.
pack_source_nowhere = Inget paket fyller i det här än.
pack_source_house_rows = Några rader är ur huspaketet.
pack_table_dice = Slås med { $dice }.
pack_more_rows = Och { $count } till. `/pack edit` med `roll` öppnar valfri rad.
pack_menu_edit_row = Ändra en rad
pack_button_edit = Ändra
pack_button_remove = Ta ur huspaketet
pack_button_injury = Ändra { $location } { $result }
pack_button_correct =
    { $outdated ->
        [one] Uppdatera bladet
       *[other] Uppdatera { $outdated } blad
    }
pack_form_title = Ändra { $name }
pack_entry_saved =
    { $outdated ->
        [0] { $name } finns i huspaketet.
        [one] { $name } finns i huspaketet. Ett blad har kvar den gamla versionen.
       *[other] { $name } finns i huspaketet. { $outdated } blad har kvar den gamla versionen.
    }
pack_sheets_corrected =
    { $count ->
        [0] Alla blad har redan den här versionen.
        [one] Uppdaterade ett blad. `/undo` ångrar det.
       *[other] Uppdaterade { $count } blad. `/undo` ångrar det.
    }
pack_entry_removed = Posten är borta ur huspaketet. Bladen behåller det de har, och `/undo` lägger tillbaka den.
pack_entry_gone = Den posten är borta. `/pack show` hittar de andra.
pack_no_such_row = Jag hittar ingen sådan rad i en tabell { $table }. Det här fungerar: `/pack edit name:Critical head roll:3`.
pack_entry_unknown = Inget paket här har { $typed }. Prova { $options }, eller lägg till `kind` för att skapa en ny post: `/pack edit name:Crowbar kind:item`.
pack_form_refused =
    { $reason }
    Inget ändrades. `/pack edit` öppnar formuläret igen.
pack_field_label =
    { $field ->
       *[name] Namn
        [class] Klass
        [figures] Värden; - för inget
        [calibre] Kaliber
        [helps] Hjälper med
        [rating] Skyddsnivå
        [locations] Täcker
        [weight] Vikt i enheter
        [reliability] Pålitlighet
        [stats] Värden
        [gear] Utrustning
        [text] Namn, och eventuell text efter en punkt
        [effect] Effekt
        [time_limit] Tidsgräns, om dödlig
        [heal_time] Läketid i dagar
        [skill] Färdighet
        [note] Anteckning
        [key_skills] Nyckelegenskap och nyckelfärdigheter
        [cuf] CUF
        [specialties] Specialiteter
        [six_specialties] Specialiteter 1 till 6
        [kit] Utrustning
        [skills] Färdigheter
        [starting_rank] Startgrad
        [ranks] Grader, lägsta först
        [command_from] Lägsta grad som får ta Befälskap
        [languages] Språk
        [names] Efternamn
    }
pack_field_hint =
    { $field ->
       *[name] Till exempel Heron carbine
        [class] Till exempel pistol, assault rifle, heavy, melee eller grenade
        [figures] rof 4, damage 2, crit 3, armor 0, range 5, mag 30
        [calibre] Till exempel 7.62x39
        [helps] +1 recon when keeping watch
        [rating] 1
        [locations] head, arms, torso, legs eller all
        [weight] 1/4
        [reliability] 5
        [stats] STR B AGL C, ranged combat C, cuf C
        [gear] AKM, 2 magazines, flak vest
        [text] Dåligt knä. Behöver en krycka.
        [effect] -1 mobility; -2 stamina
        [time_limit] round, stretch eller shift
        [heal_time] 2d6
        [skill] Recon
        [note] Sådant som botten inte hanterar
        [key_skills] AGL, Ranged Combat, Recon
        [cuf] C
        [specialties] Namn med komma emellan
        [six_specialties] Sex namn med komma emellan
        [kit] En rad för varje: AKM / M16, och under den d6 magazines
        [skills] Tech, Driving
        [starting_rank] Private
        [ranks] Private, Corporal, Sergeant
        [command_from] Corporal
        [languages] Polska, lite ryska
        [names] Nowak, Mazur
    }

pack_modifier_with_cards = Den tabellen drar ett kort, så den tar ingen `modifier`.
pack_remark_unknown_call = **Anropas inom dubbla hakparenteser, men är ingen tabell i det här paketet eller startpaketet:** { $names }
pack_card_drawn = Kort → **{ $card }**
pack_also_rolled = Slog även: { $tables }
pack_calls_cut_short = En tabell inom hakparenteser slogs inte: anrop får inte gå i en slinga, ha fler än { $depth } led eller vara fler än { $calls }.
pack_table_is_ours = Ur startpaketet, gjord av oss
