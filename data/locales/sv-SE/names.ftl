name_length = Ett namn ska ha 1 till { $limit } tecken, som i `{ $example }`.
name_ambiguous = { $typed } kan vara vilket som helst av { $options }. Skriv mer av namnet.
name_taken =
    { $thing ->
        [campaign] Kampanjen { $name } finns redan här. Välj ett annat namn.
        [combatant] Den stridande { $name } finns redan här. Välj ett annat namn.
        [character] Rollpersonen { $name } finns redan här. Välj ett annat namn.
        [npc] SLP:n { $name } finns redan här. Välj ett annat namn.
       *[item] Föremålet { $name } finns redan här. Välj ett annat namn.
        [weapon] Vapnet { $name } finns redan här. Välj ett annat namn.
        [pack] Paketet { $name } finns redan här. Välj ett annat namn.
        [table] Tabellen { $name } finns redan här. Välj ett annat namn.
        [macro] Makrot { $name } finns redan här. Välj ett annat namn.
        [side] Sidan { $name } finns redan här. Välj ett annat namn.
        [skill] Färdigheten { $name } finns redan här. Välj ett annat namn.
        [mark] Markeringen { $name } finns redan här. Välj ett annat namn.
        [vehicle] Fordonet { $name } finns redan här. Välj ett annat namn.
    }
name_too_many =
    { $thing ->
        [campaign] Det skulle överskrida gränsen på { $limit } kampanjer på en server.
        [combatant] Det skulle överskrida gränsen på { $limit } poster i en strid.
        [character] Det skulle överskrida gränsen på { $limit } rollpersoner i en kampanj.
        [npc] Det skulle överskrida gränsen på { $limit } SLP:er i en kampanj.
       *[item] Det skulle överskrida gränsen på { $limit } föremål.
        [weapon] Det skulle överskrida gränsen på { $limit } vapen.
        [pack] Det skulle överskrida gränsen på { $limit } paket i en kampanj.
        [entry] Det skulle överskrida gränsen på { $limit } poster i huspaketet.
        [table] Det skulle överskrida gränsen på { $limit } tabeller.
        [macro] Det skulle överskrida gränsen på { $limit } makron per spelare.
        [side] Det skulle överskrida gränsen på { $limit } sidor.
        [skill] Det skulle överskrida gränsen på { $limit } färdigheter.
        [mark] Det skulle överskrida gränsen på { $limit } markeringar på en stridande.
        [map] Det skulle överskrida gränsen på { $limit } sparade kartor.
        [vehicle] Det skulle överskrida gränsen på { $limit } fordon i en kampanj.
    }
name_not_found =
    { $thing ->
        [campaign] Jag hittar ingen kampanj { $typed } här.
        [combatant] Jag hittar ingen stridande { $typed } här.
        [character] Jag hittar ingen rollperson { $typed } här.
        [npc] Jag hittar ingen SLP { $typed } här.
       *[item] Jag hittar inget föremål { $typed } här.
        [weapon] Jag hittar inget vapen { $typed } här.
        [pack] Jag hittar inget paket { $typed } här.
        [entry] Inget paket här har { $typed }.
        [table] Jag hittar ingen tabell { $typed } här.
        [macro] Jag hittar inget makro { $typed } här.
        [side] Jag hittar ingen sida { $typed } här.
        [skill] Jag hittar ingen färdighet { $typed } här.
        [mark] Jag hittar ingen markering { $typed } här.
        [vehicle] Jag hittar inget fordon { $typed } här.
    }
name_too_many_people = Ett kommando tar högst { $limit } personer. Ange färre åt gången.
name_takes_one = Det här alternativet tar ett namn. För slag från flera personer har spelledaren `/request`.
name_add_one = Lägg till med `{ $example }`.
name_try_others = Prova { $options }.
name_example_command =
    { $thing ->
        [campaign] /campaign create name:Kalisz
        [combatant] /init add name:Sniper
        [character] /character new name:Kowalski stats:STR B AGL A
        [npc] /npc add name:Soldier stats:ranged combat C
       *[item] /gear add items:Rope
        [weapon] /gear add items:AKM, 3 magazines
        [pack] /pack load
        [entry] /pack edit name:Crowbar kind:item
        [specialty] /xp spend on:specialty Climber
        [table] /pack load
        [macro] /macro save name:burst dice:B C ammo:3
        [side] /init add name:Guards side:Militia
        [skill] /character edit stats:Tracking (INT) 2
        [mark] /init mark name:Sniper mark:prone
        [vehicle] /vehicle add name:UAZ-469
        [place] /travel set place:Kalisz
    }
