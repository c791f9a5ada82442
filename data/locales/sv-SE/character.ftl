character_change_name =
    { $kind ->
        [create] en ny rollperson av { $who }
       *[edit] en ändring på ett blad av { $who }
        [import] en import över ett blad av { $who }
        [delete] en rollperson raderad av { $who }
        [assign] en rollperson överlämnad av { $who }
        [choose] en rollperson vald av { $who }
    }

character_down_damage = oskadliggjord
character_down_stress = oskadliggjord av stress
character_down_dead = död
character_heals_in_days = läker på { $days } dygn
character_healing = läketid: { $time }
character_modifier = { $modifier } { $stat }
character_modifier_to_all = { $modifier } på allt
character_lethal = dödlig varje { $interval }
character_damage = Skada { $damage }/{ $capacity }
character_stress = Stress { $stress }/{ $capacity }
character_rads = Strålning { $count }
character_permanent_rads = Permanent strålning { $count }
character_xp = EP { $count }
character_npc = SLP
character_sheet_is_cut = Det finns mer: /character sheet full:true

character_chosen = Du spelar nu { $name }.
character_created = Du spelar nu { $name }. Prova `/roll recon -1`, och lägg till utrustning med `/gear add`.
character_created_classic = Du spelar nu { $name }, och `{ $command }` slår från bladet. Det du utelämnade har tills vidare ett standardvärde, som `/character edit` ändrar.
character_assumed_ratings = Inte angivet, så tills vidare gäller: { $ratings }. `/character edit` ändrar det.
character_edited = Ändrat. `/undo` ångrar det.
character_edited_and_added = Ändrat. Lade till { $additions }. `/undo` ångrar det.
character_addition =
    { $kind ->
        [injury] skadan { $name }
        [condition] tillståndet { $name }
        [skill] färdigheten { $name }
       *[specialty] specialiteten { $name }
    }
character_list_title = Rollpersoner
character_list_active = aktiv
character_list_empty = Inga än. `/character new` eller `/create` skapar en.
character_left_out_title = Utelämnat
character_imported =
    { $replaced ->
        [true] Importerade { $name } över bladet med samma namn. `/undo` tar tillbaka det gamla.
       *[false] Importerade { $name }.
    }
character_exported = { $name }, för `/character import`.
character_assigned = { $name } tillhör nu { $player }, som kan välja rollpersonen med `/character use`.
character_deleted = Raderade { $names }. `/undo` ångrar det.

character_nothing_to_edit = Ange vad som ska ändras, som i `/character edit stats:recon B, xp +2`.
character_stats_example = En rad ser ut så här: `STR B AGL A, ranged combat B, cuf B, specialty Sniper`.
character_stats_either = { $first } eller { $second }
character_stats_ambiguous = { $typed } kan vara { $options }.
character_stats_unknown = Jag känner inte till { $typed }. Menade du { $meant }?
character_stats_needs_rating = { $name } måste följas av ett värde från A till D.
character_stats_needs_number = { $name } måste följas av ett tal, som i `xp 3` eller `xp +1`.
character_stats_stray = Jag ser inte vad { $word } hör till. Namnet kommer först.
character_stats_needs_comma = Sätt ett komma mellan namnet och värdena i { $text }.
character_stats_twice = Det ger { $stat } två värden. Behåll ett.
character_stats_untrained = { $stat } behöver ett värde från A till D: bara en färdighet kan vara F.
character_stats_effect = Jag kan inte läsa { $text }. Skriv så här: `injury Bad knee -1 mobility lethal stretch`.
character_stats_nothing_to_remove = Bladet har inga specialiteter, skador eller tillstånd att ta bort.
character_stats_not_on_sheet = Jag ser inte vad { $typed } är på bladet. Prova { $options }.
character_stats_misspelt =
    Menade du { $meant }? { $kind ->
        [injury] Om { $typed } är en annan skada, skriv { $clause }.
        [condition] Om { $typed } är ett annat tillstånd, skriv { $clause }.
       *[specialty] Om { $typed } är en annan specialitet, skriv { $clause }.
    }
character_stats_below_zero = Bladet har { $keyword } { $has }, så jag kan inte dra av { $taken } och ändrade inget. `{ $keyword } 0` nollställer det.

character_cannot_roll_down =
    { $cause ->
       *[damage] Rollpersonen är oskadliggjord och slår inga färdighetsslag.
        [stress] Rollpersonen är oskadliggjord av stress och slår inga färdighetsslag.
        [dead] Rollpersonen är död och slår inga färdighetsslag.
    } En spelledare kan ändå slå åt hen.
character_item_broken = { $item } är sönder. `/gear repair` lagar det.
character_weapon_jammed = { $weapon } har vapenstopp. `/gear unjam` slår för att rensa det.
character_weapon_empty = { $weapon } har slut på skott. `/gear reload` sätter i ett reservmagasin.
character_weapon_not_readied = { $weapon } är inte i handen. Använd { $command } först.
character_ammo_dice_over_rof =
    { $weapon } tar högst { $most ->
        [one] { $most } ammotärning
       *[other] { $most } ammotärningar
    }, enligt eldhastigheten. Använd `ammo:{ $most }`.
character_ammo_dice_over_loaded =
    { $weapon } tar högst { $most ->
        [one] { $most } ammotärning
       *[other] { $most } ammotärningar
    } med patronerna som är i. Använd `ammo:{ $most }` eller `/gear reload`.
character_item_none_left = { $item } är slut. `/gear` lägger till mer med `count`.
character_item_not_a_weapon = { $item } går inte att skjuta med. Utelämna `with` för att skjuta med vapnet i handen.
character_no_ammo_dice = Ammotärningar hör till ett skjutvapen och dess färdighet, som i `ranged combat ammo:2`.

character_none_active =
    Du har ingen aktiv rollperson här. Skapa en med `/create random` eller `/character new name:Kowalski stats:STR B AGL A, recon C`, eller välj en med `/character use`. { $referee ->
        [true] Som spelledare kan du också ange någon annans. Rena tärningsslag behöver ingen: `/roll B C`.
       *[false] Rena tärningsslag behöver ingen: `/roll B C`.
    }
character_not_yours = { $name } är inte din rollperson. `/character list` visar vem som har vilken.
character_name_reserved = { $name } står för hela gruppen. Välj ett annat namn.
character_nothing_readied = Inget vapen är i handen. Ange ett, ta fram ett med `/gear ready` eller lägg till ett med `/gear add`.
character_gone = Den rollpersonen har raderats.
character_no_such_template = Ingen SLP här eller i något paket heter { $name }. `/pack list` visar paketen.
character_no_arrows = { $weapon } har inget att skjuta med. Lägg till med { $command }.
character_no_party = Här finns ingen levande rollperson. `/create random` skapar en.
character_starter_injury = starttabell, slag { $roll }
character_starter_npc = *SLP ur startpaketet: våra värden, inte bokens*
character_several_edited = Ändrade { $names }. `/undo` ångrar det.
