command_journal = Les notes, réponses de l'oracle et combats de la campagne
command_journal_add = Ajouter une note au journal de la campagne
    .text = Jusqu'à 2 000 caractères
    .secret = Pour un MJ : seuls les MJ peuvent la lire
command_journal_show = Lire le journal, en privé
    .export = L'obtenir en entier dans un fichier Markdown

journal_title = Journal
journal_note_by = Note de { $name }
journal_asked_by = Question de { $name }
journal_fight = { $rounds ->
        [one] Un combat de { $rounds } round
       *[other] Un combat de { $rounds } rounds
    }
journal_for_referees = pour les MJ
journal_dead = { $is_group ->
        [true] { $count } sans vie
       *[false] sans vie
    }
journal_down = { $is_group ->
        [true] { $count } hors de combat
       *[false] hors de combat
    }
journal_added = Ajouté au journal
journal_empty = { $has_more ->
        [true] Rien sur cette page ne vous est accessible.
       *[false] Le journal est vide. `/journal add` ajoute une note, et chaque réponse de `/oracle`, combat terminé ou jour de voyage s'y inscrit tout seul.
    }
journal_button_older = Plus anciennes
journal_button_newer = Plus récentes
journal_button_export = Exporter
journal_menu_remove = Retirer une entrée
journal_removed = Entrée retirée. `/undo` la remet.
journal_exported = { $is_cut ->
        [true] Les { $count } dernières entrées, qui remplissent les { $megabytes } Mo du fichier. Les dates sont en UTC.
       *[false] Tout ce que vous pouvez lire du journal. Les dates sont en UTC.
    }
journal_note_length = Une note compte de 1 à { $limit } caractères, et celle-ci en a { $chars }. Rien n'a été ajouté. Découpez une longue note en plusieurs, comme `/journal add text:We crossed the river.`
journal_gone = Cette entrée n'existe plus, ou vous ne pouvez pas la retirer.
journal_change = { $kind ->
        [question] la question de { $who } à l'oracle
        [unnote] le retrait d'une entrée du journal par { $who }
       *[note] la note de { $who }
    }
