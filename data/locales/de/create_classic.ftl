create_classic_name_title = Name
create_classic_name_label = Name
create_classic_name_example = Kowalski
create_classic_button_name = Name
create_classic_button_finish = Fertig
create_classic_button_discard = Verwerfen
create_classic_button_later = Später
create_classic_npc = NSC
create_classic_tap_finish = Tippe auf Fertig.
create_classic_give_name = Gib dem Charakter einen Namen.
create_classic_edit_later = Mit `/character edit` lässt sich später alles ändern.
create_classic_npc_ready = Der NSC { $name } ist bereit für `/init add` und für `as:` in `{ $command }`.
create_classic_now_playing = Du spielst jetzt { $name }.
create_classic_level_gap = ⚠ Die Gruppe hat einen Charakter der Stufe { $level }. Stufen sollten höchstens zwei auseinanderliegen.
create_classic_story_title = Lebensgeschichte
create_classic_story_footer = Sie steht in /character sheet full:true
create_classic_summary_author = Neuer Charakter von { $player }
create_classic_roll_initiative = Würfle deine Initiative und deine Rads.
create_classic_button_roll_initiative = Initiative würfeln

create_owb_next = Klassentabelle und Attributsboni stehen in deinem Buch. Trage sie ein, etwa { $command }.
create_owb_roll_abilities = Würfle deine Attribute: { $method }.
create_owb_button_roll_abilities = Attribute würfeln
create_owb_roll_hit_points = Würfle deine Trefferpunkte.
create_owb_button_roll_hit_points = TP würfeln
create_owb_roll_rads = Würfle deine Rads.
create_owb_button_roll_rads = Rads würfeln
create_owb_assign = Welcher Wert kommt auf { $ability }?
create_owb_menu_score = Wähle einen Wert
create_owb_top_up =
    { $points ->
        [one] { $points } Punkt hinzufügen, um auf die Summe { $total } zu kommen?
       *[other] { $points } Punkte hinzufügen, um auf die Summe { $total } zu kommen?
    }
create_owb_top_up_note = Das ist freiwillig.
create_owb_score =
    { $points ->
        [one] Wie hoch soll { $ability } sein? Du hast { $points } Punkt zu verteilen.
       *[other] Wie hoch soll { $ability } sein? Du hast { $points } Punkte zu verteilen.
    }
create_owb_origin = Woher kommst du?
create_owb_class = Wähle eine Klasse.
create_owb_menu_class = Wähle eine Klasse
create_owb_class_eastern_note = Aus dem Ostblock bist du Partisan, wie die meisten Polen, oder Überläufer. Der Spielleiter kann eine andere Klasse erlauben, mit Sowjetkenntnis und −5% Erfahrung.
create_owb_language = In welcher Sprache hast du Grundkenntnisse?
create_owb_form_language = Sprache (Grundkenntnisse)
create_owb_language_note = Hohe Intelligenz gibt weitere; `/character edit stats:languages Polish` trägt sie ein.
create_owb_officer = Offizier werden?
create_owb_officer_note = Das ist freiwillig, und du brauchst keinen Wurf. Es verdoppelt dein Geld.
create_owb_officer_roll = Würfeln, um Offizier zu werden? Du brauchst { $needs } auf einem d6.
create_owb_officer_roll_note = Das ist freiwillig. Es verdoppelt dein Geld.
create_owb_status = Wie bist du in den Krieg gekommen?
create_owb_status_note = Reservisten und Wehrpflichtige halbieren den Initiativewürfel.

create_owb_story_abilities = Attribute: { $method } ergab { $scores }
create_owb_story_aged = Altern: Der Start auf Stufe { $level } kostet 1 Geschicklichkeit
create_owb_story_origin = Herkunft: { $origin }
create_owb_story_officer =
    { $made ->
        [true] Offizier: ja
       *[false] Offizier: nein
    }
create_owb_story_officer_rolled =
    { $made ->
        [true] Offizier: ja (d6 { $face })
       *[false] Offizier: nein (d6 { $face })
    }
create_owb_story_hit_points = Trefferpunkte: { $play } d{ $sides } { $faces }
create_owb_story_initiative = Initiative: { $rating } ({ $dice })
create_owb_story_rads = Rads: { $multiplier } × d6 { $face }

create_v22_title = Version 2.2
create_v22_next = `/v22 check` würfelt vom Bogen. Noch fehlende Fertigkeiten trägst du so ein: { $command }.
create_v22_roll_attributes = Würfle der Reihe nach 2d6−2 für jedes Attribut.
create_v22_button_roll_attributes = Attribute würfeln
create_v22_roll_terms = Würfle deine Phasen vor dem Krieg.
create_v22_button_roll_terms = Phasen würfeln
create_v22_roll_promotion = Würfle auf Beförderung: d10{ $bonus }, du brauchst { $needs }.
create_v22_roll_ageing = Würfle fürs Altern: Ein d10 unter dem Attribut senkt es.
create_v22_roll_war = Würfle auf Krieg: Er kommt, wenn der d10 höchstens die Nummer dieser Phase zeigt.
create_v22_button_roll_d10 = d10 würfeln
create_v22_sex = Männlich oder weiblich?
create_v22_sex_note = Das bestimmt nur das Gewicht.
create_v22_nationality = Welche Nationalität?
create_v22_form_nationality = Nationalität
create_v22_language = Was ist deine Muttersprache?
create_v22_form_language = Muttersprache
create_v22_second_language = Hast du eine zweite Muttersprache?
create_v22_form_second_language = Zweite Muttersprache
create_v22_second_language_note = Dein Buch sagt, wer das darf.
create_v22_button_no_language = Keine
create_v22_raise = Wie hoch soll { $attribute } sein?
create_v22_raise_note =
    { $points ->
        [one] Du hast { $points } Punkt bis zur Summe { $total } zu verteilen, höchstens 2 pro Attribut.
       *[other] Du hast { $points } Punkte bis zur Summe { $total } zu verteilen, höchstens 2 pro Attribut.
    }
create_v22_field = Wo verbringst du die nächsten vier Jahre?
create_v22_menu_field = Wähle einen Bereich
create_v22_option_muster_out = Dienst quittieren
create_v22_career = Wähle eine Laufbahn.
create_v22_menu_career = Wähle eine Laufbahn
create_v22_option_commission = Ich habe ein Offizierspatent
create_v22_nco_skills = Du bist jetzt Unteroffizier. Nimmst du die Unteroffiziersfertigkeiten statt einer weiteren Fertigkeit?
create_v22_reserves = Gehst du zur Reserve?
create_v22_reserves_note = Reservisten haben eine bessere Initiative als Wehrpflichtige.
create_v22_volunteer = Regierungsagenten werden nicht eingezogen. Meldest du dich freiwillig?

create_v22_field_closed = 🔒 { $field } erfordert: { $need }
create_v22_career_closed = 🔒 { $career } erfordert: { $needs }
create_v22_officers_closed = 🔒 Offiziere brauchen INT und EDU 7+, die Akademie oder schon ein Offizierspatent
create_v22_need_terms =
    { $terms ->
        [1] { $career }
       *[other] { $terms } Phasen { $career }
    }
create_v22_need_either = { $first } oder { $second }
create_v22_need_language = eine Fremdsprache 2+
create_v22_need_no_prison = keine Haftzeit
create_v22_need_commission = ein Offizierspatent
create_v22_need_conviction = eine kriminelle Phase direkt davor

create_v22_pick_skill =
    { $source ->
        [background] Wähle deine Hintergrundfertigkeiten: noch { $left }.
        [basic_training] Wähle für deine Grundausbildung: noch { $left }.
        [first_term] Wähle deine Fertigkeiten der ersten Phase ({ $career }): noch { $left }.
        [first_term_doubled] Wähle deine Fertigkeiten der ersten Phase ({ $career }), im Krieg verdoppelt: noch { $left }.
        [career_doubled] Wähle deine Fertigkeiten ({ $career }), im Krieg verdoppelt: noch { $left }.
        [promotion] Wähle die Zusatzfertigkeit deiner Beförderung: noch { $left }.
        [nco] Wähle deine Unteroffiziersfertigkeiten: noch { $left }.
        [secondary] Wähle für deine Nebentätigkeit: noch { $left }.
       *[career] Wähle deine Fertigkeiten ({ $career }): noch { $left }.
    }
create_v22_menu_skill = Wähle eine Fertigkeit
create_v22_type_skills =
    { $source ->
        [background] Gib aus dem Buch deine Hintergrundfertigkeiten ein.
        [basic_training] Gib aus dem Buch deine Grundausbildung ein.
        [first_term] Gib aus dem Buch deine Fertigkeiten der ersten Phase ({ $career }) ein.
        [first_term_doubled] Gib aus dem Buch deine Fertigkeiten der ersten Phase ({ $career }) ein, im Krieg verdoppelt.
        [career_doubled] Gib aus dem Buch deine Fertigkeiten ({ $career }) ein, im Krieg verdoppelt.
        [promotion] Gib aus dem Buch die Zusatzfertigkeit deiner Beförderung ein.
        [nco] Gib aus dem Buch deine Unteroffiziersfertigkeiten ein.
        [secondary] Gib aus dem Buch deine Nebentätigkeit ein.
       *[career] Gib aus dem Buch deine Fertigkeiten ({ $career }) ein.
    }
create_v22_form_skills = Fertigkeiten
create_v22_typing_background = Vier verschiedene, jede auf Stufe 2: `{ $example }`.
create_v22_typing_one = Eine Fertigkeit, die um eine Stufe steigt: `{ $example }`.
create_v22_typing_one_or_nco = Eine Fertigkeit; als neuer Unteroffizier auch die Unteroffiziersfertigkeiten mit ihren Stufen: `{ $example }`.
create_v22_typing_levels = Jede mit den Stufen, die sie dazugewinnt: `{ $example }`.
create_v22_typing_levels_in_all = Jede mit den Stufen, die sie dazugewinnt, insgesamt { $levels }: `{ $example }`.
create_v22_typing_attribute_note = Das Attribut in Klammern ist für `/v22 check` und nur einmal nötig.
create_v22_example_background = Swimming (CON), Riding (CON), Tracking, Computer
create_v22_example_one = Swimming (CON)
create_v22_example_one_or_nco = Small Arms (STR)
create_v22_example_levels = Small Arms (STR) 2, Tracking (INT) 1

create_v22_story_youth = Jugend: { $events }
create_v22_story_term = Phase { $term }: { $events }
create_v22_story_at_war = Im Krieg: { $events }
create_v22_story_no_events = beginnt
create_v22_story_rolled = gewürfelt { $scores }
create_v22_story_raised = gesteigert auf { $scores }
create_v22_story_skills_left =
    { $source ->
        [background] nachzutragen: Hintergrundfertigkeiten
        [basic_training] nachzutragen: Grundausbildung
        [first_term] nachzutragen: Fertigkeiten der ersten Phase ({ $career })
        [first_term_doubled] nachzutragen: Fertigkeiten der ersten Phase ({ $career }), im Krieg verdoppelt
        [career_doubled] nachzutragen: Fertigkeiten ({ $career }), im Krieg verdoppelt
        [promotion] nachzutragen: Zusatzfertigkeit der Beförderung
        [nco] nachzutragen: Unteroffiziersfertigkeiten
        [secondary] nachzutragen: Nebentätigkeit
       *[career] nachzutragen: Fertigkeiten ({ $career })
    }
create_v22_story_war_foreseen = der Krieg kommt nach Phase { $term } ({ $dice })
create_v22_story_commission = hat ein Offizierspatent
create_v22_story_promotion =
    { $promoted ->
        [true] befördert (d10 { $face }{ $bonus })
       *[false] nicht befördert (d10 { $face }{ $bonus })
    }
create_v22_story_wartime_promotion = im Krieg befördert
create_v22_story_specialist = zum Specialist ernannt
create_v22_story_ageing =
    { $lost ->
        [true] { $attribute } −1 (Altern d10 { $face })
       *[false] { $attribute } bleibt (Altern d10 { $face })
    }
create_v22_story_war =
    { $comes ->
        [true] der Krieg bricht aus (d10 { $face })
       *[false] noch kein Krieg (d10 { $face })
    }
create_v22_story_reserves = zur Reserve gegangen
create_v22_story_mustered_out = Dienst quittiert
create_v22_story_called_up = einberufen
create_v22_story_volunteered = freiwillig gemeldet
create_v22_story_initiative = Initiative { $rating } ({ $dice })
create_v22_story_rads = Rads { $rads }
create_v22_unnamed_rank =
    { $promotions ->
        [one] { $promotions } Beförderung
       *[other] { $promotions } Beförderungen
    }
