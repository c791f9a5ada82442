command_xp = Erfahrung vergeben und ausgeben
command_xp_award = Als SL: Stell die Fragen zum Ende der Sitzung oder vergib EP
    .who = Namen mit Kommas; ohne Angabe der Charakter jedes Spielers
    .amount = So viele EP vergeben, ohne Fragen
    .initiative = Version 2.2: Es ist eigene Erfahrung für die Initiative
command_xp_spend = Steigere eine Fertigkeit oder lerne eine Spezialisierung
    .on = Eine Fertigkeit oder Spezialisierung. In White Box: level
    .cost = Version 2.2: was diese Stufe laut Buch kostet
    .to = Der neue Wert der Fertigkeit; ohne Angabe eine Stufe höher
    .as = Wessen EP; ohne Angabe die deines Charakters

xp_change =
    { $kind ->
        [award_xp] EP-Vergabe von { $who }
       *[spend_xp] EP-Ausgabe von { $who }
    }
xp_award_title = Erfahrung
xp_award_menu = Was hat dein Charakter getan?
xp_award_footer = Spieler wählen alles, was zutrifft, und können neu wählen. Ein Spielleiter bestätigt.
xp_award_done_footer = /xp spend steigert eine Fertigkeit oder kauft eine Spezialisierung.
xp_button_confirm = Bestätigen
xp_question =
    { $question ->
       *[took_part] An dieser Sitzung teilgenommen
        [moral_code] Unter echtem Risiko dem Moralkodex gefolgt
        [big_dream] Für den großen Traum viel riskiert oder geopfert
        [new_hex] Ein neues Reisefeld betreten
        [danger] Ein gefährliches Ereignis überstanden
        [buddy] Das Leben für den Kumpel riskiert
        [passed_cuf] Einen Resilienzwurf geschafft (keine EP, aber Resilienz kann steigen)
    }
xp_answer =
    { $question ->
       *[took_part] teilgenommen
        [moral_code] Moralkodex
        [big_dream] großer Traum
        [new_hex] neues Feld
        [danger] Gefahr
        [buddy] Kumpel
        [passed_cuf] Resilienzwurf geschafft
    }
xp_claim = { $name } · { $xp } EP: { $answers }
xp_claim_unanswered =
    { $is_confirmed ->
        [true] { $name } hat nicht geantwortet und erhält nichts.
       *[false] { $name } · ⏳
    }
xp_gained = { $name } erhält { $xp } EP und hat jetzt { $total }.
xp_rating_roll =
    { $moved ->
        [true] 🎲 { $stat } d{ $sides } zeigt { $face }: { $stat } ist jetzt **{ $rating }**.
       *[false] 🎲 { $stat } d{ $sides } zeigt { $face }: { $stat } bleibt { $rating }.
    }
xp_answers_changed = Eine Antwort hat sich gerade geändert. Prüfe sie und tippe erneut auf **Bestätigen**.
xp_spent =
    { $name } gibt { $cost } EP für { $advance } aus und hat noch { $left }.
    { $is_skill ->
        [true] Eine Steigerung braucht einen Erfolg, auf den es ankam, oder eine Schicht mit einem besseren Lehrer.
       *[false] Eine Spezialisierung braucht eine Schicht mit einem Lehrer, dem Überredungskunst gelingen muss.
    } Fehlt das, nutze `/undo`.
xp_award_is_over = Diese Fragen sind erledigt. Ein Spielleiter stellt mit `/xp award` neue.
xp_not_asked = Keiner deiner Charaktere ist hier gefragt. Ein Spielleiter kann EP direkt vergeben: `/xp award who:Kim amount:2`.
xp_nobody_answered = Noch hat niemand geantwortet. EP ohne Fragen vergibst du mit `/xp award amount:2`.
xp_too_many = Eine Vergabe umfasst bis zu { $limit } Charaktere. Nenne einige mit `who`.
xp_cannot_afford = { $advance } kostet { $cost } EP, und der Bogen hat { $has }. Ein Spielleiter vergibt mit `/xp award` mehr.
xp_already_has = Der Bogen hat { $advance } schon. `/character sheet` zeigt es.
xp_not_for_sale = EP steigern weder Attribute noch Resilienz. Sie kaufen Fertigkeiten und Spezialisierungen: `/xp spend on:recon`.
xp_unknown = Ich weiß nicht, welche Fertigkeit oder Spezialisierung { $typed } ist. Versuch { $options }. Für eine Spezialisierung aus deinem Buch: `/xp spend on:specialty Climber`.
