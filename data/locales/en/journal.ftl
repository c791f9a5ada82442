command_journal = The campaign's notes, oracle answers and fights
command_journal_add = Keep a note in the campaign's journal
    .text = Up to 2,000 characters
    .secret = For a referee: only referees can read it
command_journal_show = Read the journal, in private
    .export = Get all of it as a Markdown file

journal_title = Journal
journal_note_by = { $name }'s note
journal_asked_by = { $name } asked
journal_fight = { $rounds ->
        [one] A fight of 1 round
       *[other] A fight of { $rounds } rounds
    }
journal_for_referees = for referees
journal_dead = { $is_group ->
        [true] { $count } dead
       *[false] dead
    }
journal_down = { $is_group ->
        [true] { $count } incapacitated
       *[false] incapacitated
    }
journal_added = Kept in the journal
journal_empty = { $has_more ->
        [true] Nothing on this page is for you to read.
       *[false] The journal is empty. `/journal add` keeps a note, and each `/oracle` answer, finished fight and day of travel goes in by itself.
    }
journal_button_older = Older
journal_button_newer = Newer
journal_button_export = Export
journal_menu_remove = Remove an entry
journal_removed = It is removed. `/undo` puts it back.
journal_exported = { $is_cut ->
        [true] The newest { $count } entries, which fill the file's { $megabytes } MB. Dates are in UTC.
       *[false] The whole journal, as far as you may read it. Dates are in UTC.
    }
journal_note_length = A note takes 1 to { $limit } characters, and this one has { $chars }. Nothing was kept. Split a long one into several, each like `/journal add text:We crossed the river.`
journal_gone = That entry is gone, or is not yours to remove.
journal_change = { $kind ->
        [question] { $who }'s question to the oracle
        [unnote] { $who }'s removal of a journal entry
       *[note] { $who }'s note
    }
