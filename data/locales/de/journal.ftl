command_journal = Notizen, Orakelantworten und Kämpfe der Kampagne
command_journal_add = Halte eine Notiz im Tagebuch der Kampagne fest
    .text = Bis zu 2.000 Zeichen
    .secret = Für die SL: Nur Spielleiter können sie lesen
command_journal_show = Lies das Tagebuch, nur für dich sichtbar
    .export = Alles als Markdown-Datei erhalten

journal_title = Tagebuch
journal_note_by = Notiz von { $name }
journal_asked_by = { $name } fragte
journal_fight = { $rounds ->
        [one] Ein Kampf über 1 Runde
       *[other] Ein Kampf über { $rounds } Runden
    }
journal_for_referees = für Spielleiter
journal_dead = { $is_group ->
        [true] { $count } tot
       *[false] tot
    }
journal_down = { $is_group ->
        [true] { $count } außer Gefecht
       *[false] außer Gefecht
    }
journal_added = Im Tagebuch festgehalten
journal_empty = { $has_more ->
        [true] Auf dieser Seite steht nichts, was du lesen darfst.
       *[false] Das Tagebuch ist leer. `/journal add` hält eine Notiz fest; jede Antwort von `/oracle`, jeder beendete Kampf und jeder Reisetag kommt von selbst hinein.
    }
journal_button_older = Ältere
journal_button_newer = Neuere
journal_button_export = Exportieren
journal_menu_remove = Einen Eintrag entfernen
journal_removed = Er ist entfernt. `/undo` holt ihn zurück.
journal_exported = { $is_cut ->
        [true] Die neuesten { $count } Einträge, die die { $megabytes } MB der Datei füllen. Zeitangaben in UTC.
       *[false] Das ganze Tagebuch, soweit du es lesen darfst. Zeitangaben in UTC.
    }
journal_note_length = Eine Notiz hat 1 bis { $limit } Zeichen, diese hat { $chars }. Nichts wurde gespeichert. Teile eine lange in mehrere auf, jede wie `/journal add text:We crossed the river.`
journal_gone = Dieser Eintrag ist weg, oder du darfst ihn nicht entfernen.
journal_change = { $kind ->
        [question] Frage von { $who } an das Orakel
        [unnote] Entfernen eines Tagebucheintrags durch { $who }
       *[note] Notiz von { $who }
    }
