name_length = Ein Name hat 1 bis { $limit } Zeichen, etwa `{ $example }`.
name_ambiguous = { $typed } passt auf mehrere: { $options }. Gib mehr vom Namen ein.
name_taken =
    { $thing ->
        [campaign] Die Kampagne { $name } gibt es schon. Wähle einen anderen Namen.
        [combatant] Den Kämpfer { $name } gibt es schon. Wähle einen anderen Namen.
        [character] Den Charakter { $name } gibt es schon. Wähle einen anderen Namen.
        [npc] Den NSC { $name } gibt es schon. Wähle einen anderen Namen.
       *[item] Den Gegenstand { $name } gibt es schon. Wähle einen anderen Namen.
        [weapon] Die Waffe { $name } gibt es schon. Wähle einen anderen Namen.
        [pack] Das Paket { $name } gibt es schon. Wähle einen anderen Namen.
        [table] Die Tabelle { $name } gibt es schon. Wähle einen anderen Namen.
        [macro] Das Makro { $name } gibt es schon. Wähle einen anderen Namen.
        [side] Die Seite { $name } gibt es schon. Wähle einen anderen Namen.
        [skill] Die Fertigkeit { $name } gibt es schon. Wähle einen anderen Namen.
        [mark] Die Markierung { $name } gibt es schon. Wähle einen anderen Namen.
        [vehicle] Das Fahrzeug { $name } gibt es schon. Wähle einen anderen Namen.
    }
name_too_many =
    { $thing ->
        [campaign] Mehr als { $limit } Kampagnen pro Server gehen nicht.
        [combatant] Mehr als { $limit } Einträge pro Kampf gehen nicht.
        [character] Mehr als { $limit } Spielercharaktere pro Kampagne gehen nicht.
        [npc] Mehr als { $limit } NSC pro Kampagne gehen nicht.
       *[item] Mehr als { $limit } Gegenstände gehen nicht.
        [weapon] Mehr als { $limit } Waffen gehen nicht.
        [pack] Mehr als { $limit } Pakete pro Kampagne gehen nicht.
        [entry] Mehr als { $limit } Einträge im Hauspaket gehen nicht.
        [table] Mehr als { $limit } Tabellen gehen nicht.
        [macro] Mehr als { $limit } Makros pro Spieler gehen nicht.
        [side] Mehr als { $limit } Seiten gehen nicht.
        [skill] Mehr als { $limit } Fertigkeiten gehen nicht.
        [mark] Mehr als { $limit } Markierungen pro Kämpfer gehen nicht.
        [map] Mehr als { $limit } gespeicherte Kampfkarten gehen nicht.
        [vehicle] Mehr als { $limit } Fahrzeuge pro Kampagne gehen nicht.
    }
name_not_found =
    { $thing ->
        [campaign] Ich finde hier keine Kampagne { $typed }.
        [combatant] Ich finde hier keinen Kämpfer { $typed }.
        [character] Ich finde hier keinen Charakter { $typed }.
        [npc] Ich finde hier keinen NSC { $typed }.
       *[item] Ich finde hier keinen Gegenstand { $typed }.
        [weapon] Ich finde hier keine Waffe { $typed }.
        [pack] Ich finde hier kein Paket { $typed }.
        [entry] Kein Paket hier enthält { $typed }.
        [table] Ich finde hier keine Tabelle { $typed }.
        [macro] Ich finde hier kein Makro { $typed }.
        [side] Ich finde hier keine Seite { $typed }.
        [skill] Ich finde hier keine Fertigkeit { $typed }.
        [mark] Ich finde hier keine Markierung { $typed }.
        [vehicle] Ich finde hier kein Fahrzeug { $typed }.
    }
name_too_many_people = Ein Befehl nimmt bis zu { $limit } Personen. Nenne weniger auf einmal.
name_takes_one = Diese Option nimmt nur einen Namen. Für Würfe von mehreren hat ein Spielleiter `/request`.
name_add_one = Zum Anlegen: `{ $example }`.
name_try_others = Versuch { $options }.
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
