creation_more_options = Mehr
creation_type_line = Eingeben
creation_type_name = Namen eingeben
creation_back = Zurück
creation_discard = Verwerfen
creation_line_field = Mit Kommas getrennt
creation_name_field = Der Name
creation_yes = Ja
creation_no = Nein

creation_begun = Jeder Schritt wird gespeichert. Geht diese Nachricht verloren, holt `/create resume` sie zurück.
creation_underway = Diesen Charakter hast du schon begonnen. Für einen neuen stell ihn fertig oder tippe auf **Verwerfen**.
creation_outdated = Das galt für einen früheren Schritt und hat nichts bewirkt. Hier stehst du gerade.
creation_npc = NSC
creation_ask_finish = Ergänze, was du magst, und tippe dann auf Fertig.
creation_ask_name = Gib dem Charakter einen Namen.
creation_details_can_wait = Alles außer dem Namen geht auch später mit `/character edit`.
creation_gear_in_book = Die Startausrüstung steht in deinem Buch unter { $heading }.
creation_finish = Fertig
creation_go_on = Weitermachen
creation_discard_for_good = Endgültig verwerfen
creation_confirm_discard = Diesen Charakter verwerfen? Das lässt sich nicht zurücknehmen.
creation_discarded = Verworfen. `/create` beginnt einen neuen.
creation_npc_ready = Der NSC { $name } ist bereit: { $command }.
creation_ready = Du spielst jetzt { $name }. Probier `/roll recon`.
creation_why_closed = Gesperrte Laufbahnen
creation_set_up_weapon = Waffe anlegen
creation_set_up_armor = Panzerung anlegen
creation_mistyped_gear = Kein Paket enthält { $typed }. Meinst du { $meant }, kannst du es mit `/gear` austauschen.
creation_morale = Die Einheitsmoral beginnt bei **{ $morale }**, der besten Führung der Einheit.
creation_story_footer = Die Lebensgeschichte steht in /character sheet full:true
creation_summary_author = Neuer Charakter von { $player }
creation_change_begin = Beginn eines weiteren Charakters durch { $who }

creation_none_begun = Du hast in dieser Kampagne keinen Charakter begonnen. `/create lifepath` oder `/create archetype` beginnt einen.
creation_over = Diese Erschaffung ist abgeschlossen oder verworfen. `/character sheet` zeigt deinen Charakter, und `/create` beginnt einen neuen.
creation_unnamed = Der Charakter braucht erst einen Namen. Tippe auf **Name**.
creation_wrong_pick_count = Wähle { $count } der gezeigten Optionen.
creation_name_taken = { $name } hast du schon, und doppelt geht nicht. Nimm etwas anderes.
creation_name_length = Ein Name hat 1 bis { $max } Zeichen, etwa `Brawler`.
creation_not_now = Danach fragt dieser Schritt nicht. `/create resume` zeigt ihn.
creation_rolls_are_final = Würfe sind endgültig, daher endet Zurück beim letzten Wurf.
creation_detail_not_number = { $field } muss eine ganze Zahl mit bis zu { $digits } Ziffern sein, etwa `24`.
creation_too_much_gear = Die Ausrüstung fasst bis zu { $max_items } Dinge, jedes in einer eigenen Zeile mit bis zu { $max_chars } Zeichen, etwa `Flare x3`.
creation_detail_too_long = { $field } fasst bis zu { $max } Zeichen.

creation_form_name = Name
creation_form_story = Geschichte
creation_form_rank = Dienstgrad
creation_form_gear = Ausrüstung
creation_detail_name = Name
creation_detail_nickname = Spitzname
creation_detail_nationality = Nationalität
creation_detail_age = Alter
creation_detail_appearance = Aussehen
creation_detail_moral_code = Moralkodex
creation_detail_big_dream = Großer Traum
creation_detail_buddy = Kumpel
creation_detail_how_met = Wie die Gruppe zusammenkam
creation_detail_branch = Teilstreitkraft
creation_detail_rank = Dienstgrad
creation_detail_gear = Ausrüstung
creation_detail_food = Essensrationen
creation_detail_water = Wasserrationen
creation_hint_name = Kowalski
creation_hint_buddy = Der Charakter eines anderen Spielers
creation_hint_gear = Ein Ding pro Zeile, etwa Flare x3
creation_form_specialties = Spezialisierungen
creation_form_more_specialties = Spezialisierungen { $number }

creation_equip_name_hint = Steht es in einem Paket, reicht der Name
creation_equip_name = Name
creation_equip_class = Klasse
creation_equip_class_hint = rifle, assault rifle, pistol, smg, shotgun, machine gun, melee …
creation_equip_figures = Feuerrate, Schaden, Krit, Panzerung
creation_equip_mag = Schuss pro Magazin
creation_equip_spares = Ersatzmagazine
creation_equip_rating = Panzerungswert
creation_equip_locations = Was sie schützt
creation_equip_locations_hint = Eine Auswahl aus head, arms, torso und legs
creation_equip_not_number = { $typed } ist keine ganze Zahl wie `2`.
creation_equip_not_figures = { $typed } sind keine vier Werte wie `5 2 3 0`, mit `-` für einen fehlenden.

creation_career_combat_arms = Kampftruppe
creation_career_combat_support = Kampfunterstützung
creation_career_combat_service_support = Einsatzunterstützung
creation_career_special_operations = Spezialkräfte
creation_career_officer = Offizier
creation_career_police_officer = Polizist
creation_career_detective = Ermittler
creation_career_swat = SWAT
creation_career_gang_member = Bandenmitglied
creation_career_burglar = Einbrecher
creation_career_hustler = Gauner
creation_career_prisoner = Häftling
creation_career_agent = Agent
creation_career_assassin = Attentäter
creation_career_paramilitary = Paramilitär
creation_career_driver = Fahrer
creation_career_farmer = Landwirt
creation_career_mechanic = Mechaniker
creation_career_construction = Bauarbeiter
creation_career_liberal_arts = Geisteswissenschaft
creation_career_sciences = Naturwissenschaft
creation_career_doctor = Arzt
creation_career_professor = Professor
creation_career_manager = Manager
creation_group_military = Militär
creation_group_police = Polizei
creation_group_crime = Verbrechen
creation_group_intelligence = Geheimdienst
creation_group_blue_collar = Arbeiter
creation_group_education = Studium
creation_group_white_collar = Angestellte
creation_column_military = Militär
creation_column_blue_collar = Arbeiter
creation_column_white_collar = Angestellte
creation_column_other = Sonstige
creation_closed_career = 🔒 { $career } erfordert: { $requirements }
creation_needs_at_least = { $attribute } { $rating }+
creation_needs_at_most = { $attribute } { $rating } oder niedriger
creation_needs_either = { $one } oder { $other } { $rating }+
creation_needs_no_d = kein Attribut auf D
creation_needs_term_as = eine Phase als { $career }
creation_needs_terms =
    { $count ->
        [one] eine Phase in der Laufbahn { $career }
       *[other] { $count } Phasen in der Laufbahn { $career }
    }
creation_needs_term_in_group = eine Phase im Bereich { $group }
creation_needs_no_prison = keine Phase in Haft

creation_keep_to_book = Kein Paket führt sie auf, also halte dich an dein Buch.
creation_menu_archetype = Archetyp
creation_menu_nationality = Nationalität
creation_menu_branch = Teilstreitkraft
creation_menu_rank = Dienstgrad
creation_menu_skill_at = Fertigkeit auf { $rating }
creation_menu_skills = Fertigkeiten
creation_menu_skill = Fertigkeit
creation_menu_career = Laufbahn
creation_menu_area = Bereich
creation_menu_specialty = Spezialisierung
creation_menu_two_skills = Zwei Fertigkeiten
creation_menu_gear = Ausrüstung
creation_roll = Würfeln
creation_roll_dice = { $dice } würfeln
creation_skip_specialty = Später
creation_skip_nationality = Andere
creation_ask_roll_rank = Würfle deinen Dienstgrad.
creation_ask_roll_increases = Würfle deine Attributssteigerungen.
creation_ask_roll_childhood = Würfle deine Kindheit.
creation_ask_roll_promotion = Würfle auf Beförderung.
creation_ask_roll_specialty = Würfle eine Spezialisierung.
creation_ask_roll_years = Würfle die Jahre, die vergehen, das Altern und den Krieg.
creation_ask_roll_war = Würfle, ob der Krieg ausbricht.
creation_ask_roll_supplies = Würfle Vorräte und Rads.
creation_ask_archetype = Wähle einen Archetyp.
creation_ask_nationality = Wähle eine Nationalität.
creation_ask_branch = Wähle eine Teilstreitkraft.
creation_ask_rank = Würfle oder wähle einen Dienstgrad.
creation_ask_local = Stammst du aus dem Land, in dem gespielt wird?
creation_ask_trade = Du hast { $increases } Attributssteigerungen. Senkst du für eine weitere ein Attribut auf D?
creation_ask_raise = Steigere ein Attribut: noch { $left }.
creation_ask_key_skill = Wähle eine Schlüsselfertigkeit des Archetyps auf { $rating }.
creation_ask_skills = { $count ->
    [one] Wähle eine beliebige Fertigkeit auf { $rating }.
   *[other] Wähle { $count } beliebige Fertigkeiten auf { $rating }.
}
creation_ask_cuf = Welche Resilienz im Gefecht hat der Archetyp?
creation_ask_childhood_skill = Nimm eine Fertigkeit dieser Kindheit auf D.
creation_ask_career = Wähle eine Laufbahn für Phase { $term }.
creation_ask_area = Wähle den Aufgabenbereich des Offiziers.
creation_ask_train =
    { $left ->
        [one] Steigere eine Fertigkeit: noch { $left } Stufe.
       *[other] Steigere eine Fertigkeit: noch { $left } Stufen.
    }
creation_ask_promotion = Würfle auf Beförderung, mit einer Fertigkeit, die du gesteigert hast.
creation_ask_specialty_table = Auf welcher Tabelle würfelst du die Spezialisierung?
creation_ask_other_specialty = Wähle eine beliebige andere Spezialisierung.
creation_ask_archetype_specialty = Wähle eine Spezialisierung des Archetyps.
creation_ask_specialty_name = Nenne die Spezialisierung.
creation_ask_ageing = Die Jahre hinterlassen Spuren. Senke ein Attribut.
creation_ask_one_war_skill = Steigere noch eine beliebige Fertigkeit.
creation_ask_two_war_skills = Steigere zwei verschiedene Fertigkeiten deiner Wahl.
creation_ask_gear = Nimm eines davon.
creation_advice_roll = Sobald du würfelst, steht alles davor fest.
creation_advice_local = Ein Zivilist von anderswo wird bei Kriegsausbruch eingezogen.
creation_advice_trade = Ein D sperrt unter anderem die Laufbahnen Offizier und Polizist.
creation_advice_key_attribute = Das Schlüsselattribut des Archetyps ist { $attribute }.
creation_advice_cuf = Das steht in deinem Buch. Im Zweifel bleib bei D.
creation_advice_career_skills = Kein Paket nennt die Fertigkeiten dieser Laufbahn. Halte dich an dein Buch, oder nimm Kondition, Beweglichkeit und Fahren.
creation_advice_command = Führung gibt es erst ab Corporal.
creation_advice_promotion = Eine 6 oder mehr auf einem der Würfel bringt eine Spezialisierung. Sobald du würfelst, steht alles davor fest.
creation_advice_duplicate = { $name } hast du schon.
creation_advice_off_list = Für eine außerhalb der Liste muss der Spielleiter zustimmen.
creation_advice_childhood_table = Schlag **{ $face }** bei den Spezialisierungen deiner Kindheit nach. Hast du sie schon, nimm eine andere.
creation_advice_career_table = Schlag **{ $face }** bei den Spezialisierungen für { $career } nach (engl. Buch, S. 32 bis 38). Hast du sie schon, nimm eine andere.
creation_advice_war_table = Schlag **{ $face }** in der Spalte { $column } der Tabelle „At War“ nach (engl. Buch, S. 39). Hast du sie schon, nimm eine andere.
creation_pick_new_rating = { $name } auf { $rating }
creation_pick_local = Einheimisch
creation_pick_not_local = Von anderswo
creation_pick_lower_none = Keines senken
creation_pick_promotion = 🎲 { $skill } würfeln ({ $percent }%)
creation_pick_keep_cuf = { $rating } behalten
creation_cuf = Resilienz { $rating }

creation_method_archetype = Archetyp
creation_method_lifepath = Lebensweg
creation_promotions =
    { $count ->
        [one] { $count } militärische Beförderung
       *[other] { $count } militärische Beförderungen
    }
creation_age = Alter { $age }
creation_local = einheimisch
creation_specialty_off_list = { $name } (nicht auf der Liste)
creation_specialty_unnamed = unbenannt ({ $source })
creation_capacities = Trefferpunkte { $hit } · Stresspunkte { $stress }
creation_drafted = eingezogen
creation_list_languages = Sprachen: { $list }
creation_list_missing_gear = Nachzutragende Startausrüstung: { $list }
creation_list_open_specialties = Bei der Erschaffung offen gelassene Spezialisierungen: { $list }
creation_list_gear = Ausrüstung: { $list }
creation_list_careers = Laufbahnen: { $list }
creation_list_specialties = Spezialisierungen: { $list }

creation_stage_archetype = Hintergrund
creation_stage_youth = Jugend
creation_stage_term = Phase { $number }, { $career }
creation_stage_war = Im Krieg
creation_table_archetype = Archetyp
creation_table_childhood = Kindheit
creation_table_war = Im Krieg, { $column }
creation_food =
    { $count ->
        [one] { $count } Essensration
       *[other] { $count } Essensrationen
    }
creation_water =
    { $count ->
        [one] { $count } Wasserration
       *[other] { $count } Wasserrationen
    }
creation_ammo =
    { $count ->
        [one] { $count } Patrone zum Tauschen
       *[other] { $count } Patronen zum Tauschen
    }
creation_specialty_not_named = nicht benannt
creation_event_specialty_chosen = Spezialisierung: { $name }
creation_event_specialty_rolled = Spezialisierung d6 { $face }: { $name }
creation_event_specialty_duplicate = Spezialisierung d6 { $face } (wieder { $duplicate }): { $name }
creation_event_rolled = { $result } (gewürfelt { $faces })
creation_event_rolled_and_added = { $result } (gewürfelt { $faces }, dann { $added })
creation_event_increases = 2d3 { $one } + { $other }: { $total } Steigerungen
creation_event_traded = { $attribute } auf D gesenkt
creation_event_childhood = Kindheit d6 { $face }
creation_event_named_childhood = Kindheit d6 { $face }: { $name }
creation_event_area = Dient im Bereich { $area }
creation_event_basic_training = Fernkampf { $rating } aus der Grundausbildung
creation_event_promotion =
    { $won ->
        [true] Wurf auf { $skill }, { $attribute_die } und { $skill_die }: befördert
       *[false] Wurf auf { $skill }, { $attribute_die } und { $skill_die }: nicht befördert
    }
creation_event_rank = Dienstgrad: { $title }
creation_event_rank_rolled = Dienstgrad d6 { $face }: { $title }
creation_event_years = Jahre d6 { $face }: Alter { $age }
creation_event_ageing =
    { $lowers_attribute ->
        [true] Altern d{ $sides } { $face }: Die Jahre hinterlassen Spuren
       *[false] Altern d{ $sides } { $face }: keine Wirkung
    }
creation_event_war_years = Drei Jahre vergehen: Alter { $age }
creation_event_aged = { $attribute } sinkt auf { $rating }
creation_event_war =
    { $breaks_out ->
        [true] Krieg d8 { $face }: Er bricht aus
       *[false] Krieg d8 { $face }: noch nicht
    }
creation_event_prison =
    { $jailed ->
        [true] Haft d6 { $face }: erwischt
       *[false] Haft d6 { $face }: nicht erwischt
    }
creation_event_drafted = Eingezogen
creation_event_rads =
    { $count ->
        [one] { $count } permanentes Rad
       *[other] { $count } permanente Rads
    }
creation_button_random = Zufallscharakter
creation_has_character = Du hast inzwischen einen Charakter. `/character sheet` zeigt ihn.
creation_starter_footer = Starttabellen: unsere, nicht die des Buchs
creation_menu_surname = Wähle einen Namen
creation_armed_with = Bewaffnet mit: { $weapon }
creation_group_gear = Die Ausrüstung der Gruppe liegt im Vorrat: `/gear list as:stash`.
