command_journal = Kampanjens anteckningar, orakelsvar och strider
command_journal_add = Spara en anteckning i kampanjens dagbok
    .text = Högst 2 000 tecken
    .secret = För spelledare: bara spelledare kan läsa den
command_journal_show = Läs dagboken, privat
    .export = Hämta hela som en Markdown-fil

journal_title = Dagbok
journal_note_by = Anteckning av { $name }
journal_asked_by = { $name } frågade
journal_fight = { $rounds ->
        [one] En strid på 1 runda
       *[other] En strid på { $rounds } rundor
    }
journal_for_referees = för spelledare
journal_dead = { $is_group ->
        [true] { $count ->
            [one] { $count } död
           *[other] { $count } döda
        }
       *[false] död
    }
journal_down = { $is_group ->
        [true] { $count ->
            [one] { $count } oskadliggjord
           *[other] { $count } oskadliggjorda
        }
       *[false] oskadliggjord
    }
journal_added = Sparat i dagboken
journal_empty = { $has_more ->
        [true] Inget på den här sidan är till för dig.
       *[false] Dagboken är tom. `/journal add` sparar en anteckning, och varje svar från `/oracle`, varje avslutad strid och varje resdag förs in automatiskt.
    }
journal_button_older = Äldre
journal_button_newer = Nyare
journal_button_export = Exportera
journal_menu_remove = Ta bort en post
journal_removed = Den är borttagen. `/undo` lägger tillbaka den.
journal_exported = { $is_cut ->
        [true] De { $count } senaste posterna, som fyller filens { $megabytes } MB. Datum anges i UTC.
       *[false] Hela dagboken, så långt du får läsa den. Datum anges i UTC.
    }
journal_note_length = En anteckning ska ha 1 till { $limit } tecken, och den här har { $chars }. Inget sparades. Dela upp en lång i flera, som `/journal add text:We crossed the river.`
journal_gone = Posten är borta, eller så får du inte ta bort den.
journal_change = { $kind ->
        [question] en fråga till oraklet från { $who }
        [unnote] en dagbokspost borttagen av { $who }
       *[note] en anteckning av { $who }
    }
