pack_secret_for_referees = Nur ein Spielleiter darf geheim auf eine Tabelle würfeln. Lass `secret` weg, dann sehen alle hier das Ergebnis.
pack_count_weapons =
    { $count ->
        [one] { $count } Waffe
       *[other] { $count } Waffen
    }
pack_count_armor =
    { $count ->
        [one] { $count } Panzerung
       *[other] { $count } Panzerungen
    }
pack_count_items =
    { $count ->
        [one] { $count } Gegenstand
       *[other] { $count } Gegenstände
    }
pack_count_npcs = { $count } NSC
pack_count_tables =
    { $count ->
        [one] { $count } Tabelle
       *[other] { $count } Tabellen
    }
pack_count_maps =
    { $count ->
        [one] { $count } Kampfkarte
       *[other] { $count } Kampfkarten
    }
pack_count_vehicles =
    { $count ->
        [one] { $count } Fahrzeug
       *[other] { $count } Fahrzeuge
    }
pack_count_creation =
    { $count ->
        [one] { $count } Teil mit Erschaffungstabellen
       *[other] { $count } Teile mit Erschaffungstabellen
    }
pack_v22_tables = Tabellen für Version 2.2
pack_terrain_figures = Werte für Reisegelände
pack_hidden_tables = verborgen: { $names }
pack_more_names = und { $count } mehr
pack_remark_ignored_column = Ignorierte Spalten: { $names }
pack_remark_heading = Als Überschriften oder Notizen gelesen, nicht als Einträge: { $names }
pack_remark_only_a_name = Als Gegenstände gelesen, obwohl sie nur einen Namen haben: { $names }
pack_remark_unknown_type = Typen, die keine Klasse nennen, sodass der Bot nachfragen wird: { $names }
pack_remark_melee = Als Nahkampfwaffen gelesen, da ohne Feuerrate, Magazin und Reichweite: { $names }
pack_remark_kilograms = In kg, aber als Lasteinheiten geladen. Eine Einheit sind etwa 3 kg: { $names }
pack_remark_inferred_dice = Würfel aus den Würfen abgeleitet: { $names }
pack_remark_needs_modifier = Tabellen mit Zeilen, die nur ein Modifikator erreicht: { $names }
pack_remark_modifier_in_words = Modifikatoren, die gezeigt, aber nicht angewendet werden; gib sie ein, wenn sie zählen: { $names }
pack_remark_lethal_without_limit = Tödlich ohne Zeitlimit, daher verlangt der Bot keine Todeswürfe: { $names }
pack_contents_npc = NSC { $name }
pack_contents_or_less = { $to } oder weniger
pack_contents_table = Tabelle { $name } · { $dice }
pack_contents_creation = Erschaffungstabellen: { $section }
pack_contents_v22 = Erschaffungstabellen für Version 2.2
pack_loaded = Geladen: { $pack }
pack_replaced = Ersetzt: { $pack }
pack_dropped = Nicht mehr enthalten: { $names }
pack_replaced_undo = `/undo` holt die ältere Version zurück.
pack_loaded_beside = Das Paket { $other } bleibt. Um es stattdessen zu ersetzen, nutze `/undo` und lade die Datei mit `replace:true`.
pack_overrides = Gilt statt der Einträge eines älteren Pakets: { $names }
pack_remarks_title = Bitte prüfen
pack_list_empty = Noch ist keine Datei geladen. `/pack template` liefert Dateien zum Ausfüllen, und `/pack load` lädt eine.
pack_list_title = Pakete
pack_removed = Das Paket { $name } ist entfernt. `/undo` holt es zurück.
pack_table_hidden = Nur noch Spielleiter können { $table } würfeln oder sehen, und die Würfe darauf sind geheim.
pack_table_revealed = Alle können jetzt auf { $table } würfeln.
pack_templates = Diese Einträge sind erfunden. Trage deine eigenen ein und nutze dann `/pack load`. Die CSV-Dateien öffnest du in einer Tabellenkalkulation.
pack_change_load = Laden eines Pakets durch { $who }
pack_change_remove = Entfernen eines Pakets durch { $who }
pack_change_hide_table = Änderung des Zugriffs auf eine Tabelle durch { $who }
pack_change_house = Änderung des Hauspakets durch { $who }
pack_change_sheets = Aktualisierung von Bögen aus dem Hauspaket durch { $who }
pack_added_to = Hinzugefügt. Das Paket enthält jetzt: { $pack }
pack_remark_unusable_cells = Spalten mit Zellen, die ich nicht nutzen konnte: { $names }
pack_remark_not_used = Ausgelassen, da ein Paket keinen Platz dafür hat: { $names }
pack_list_house =
    { $count ->
        [one] **Hauspaket** · { $count } Eintrag, in dieser Kampagne eingegeben oder korrigiert
       *[other] **Hauspaket** · { $count } Einträge, in dieser Kampagne eingegeben oder korrigiert
    }
pack_list_starter = { $pack } · unsere Werte, nicht die des Buchs
pack_house_is_empty = Das Hauspaket ist leer. `/pack edit` legt einen Eintrag an, ebenso Werte, die du mit `/gear weapon` eingibst.
pack_exported = Das Hauspaket. `/pack load` liest es in jeder Kampagne ein.

pack_entry_kind =
    { $kind ->
        [weapon] Waffe
        [armor] Panzerung
       *[item] Gegenstand
        [npc] NSC
        [specialty] Spezialisierung
        [table] Tabelle
        [archetype] Archetyp
        [career] Laufbahn
        [childhood] Kindheit
        [at_war] Spezialisierungstabelle
        [ranks] für neue Charaktere
        [nationality] Nationalität
        [map] Kampfkarte
    }
pack_source_edited = Aus dem Hauspaket.
pack_source_typed =
    { $for_npc ->
        [true] Aus dem Hauspaket, wie für einen NSC eingegeben. Wird nur Spielleitern angeboten.
       *[false] Aus dem Hauspaket, wie für einen Bogen eingegeben.
    }
pack_source_loaded = Aus dem Paket { $pack }.
pack_source_starter = Aus dem Startpaket: von uns, nicht aus dem Buch.
pack_source_nowhere = Noch füllt kein Paket das aus.
pack_source_house_rows = Einige Zeilen stammen aus dem Hauspaket.
pack_table_dice = Gewürfelt mit { $dice }.
pack_more_rows = Und { $count } mehr. `/pack edit` mit `roll` öffnet jede Zeile.
pack_menu_edit_row = Eine Zeile bearbeiten
pack_button_edit = Bearbeiten
pack_button_remove = Aus Hauspaket nehmen
pack_button_injury = { $location } { $result } ändern
pack_button_correct =
    { $outdated ->
        [one] Bogen anpassen
       *[other] { $outdated } Bögen anpassen
    }
pack_form_title = { $name } ändern
pack_entry_saved =
    { $outdated ->
        [0] { $name } ist im Hauspaket.
        [one] { $name } ist im Hauspaket. Ein Bogen hat noch die alte Fassung.
       *[other] { $name } ist im Hauspaket. { $outdated } Bögen haben noch die alte Fassung.
    }
pack_sheets_corrected =
    { $count ->
        [0] Alle Bögen haben diese Fassung schon.
        [one] Ein Bogen ist angepasst. `/undo` nimmt das zurück.
       *[other] { $count } Bögen sind angepasst. `/undo` nimmt das zurück.
    }
pack_entry_removed = Der Eintrag ist nicht mehr im Hauspaket. Bögen behalten, was sie haben, und `/undo` holt ihn zurück.
pack_entry_gone = Dieser Eintrag ist weg. `/pack show` findet die anderen.
pack_no_such_row = Ich finde diese Zeile in keiner Tabelle { $table }. So geht es: `/pack edit name:Critical head roll:3`.
pack_entry_unknown = Kein Paket hier enthält { $typed }. Versuch { $options }, oder ergänze `kind` für einen neuen Eintrag: `/pack edit name:Crowbar kind:item`.
pack_form_refused =
    { $reason }
    Nichts wurde geändert. `/pack edit` öffnet das Formular erneut.
pack_field_label =
    { $field ->
       *[name] Name
        [class] Klasse
        [figures] Werte; - für keinen
        [calibre] Kaliber
        [helps] Hilft bei
        [rating] Panzerungswert
        [locations] Schützt
        [weight] Gewicht in Einheiten
        [reliability] Zuverlässigkeit
        [stats] Werte
        [gear] Ausrüstung
        [text] Name, weiterer Text nach einem Punkt
        [effect] Effekt
        [time_limit] Falls tödlich: das Zeitlimit
        [heal_time] Heilungsdauer in Tagen
        [skill] Fertigkeit
        [note] Notiz
        [key_skills] Schlüsselattribut und -fertigkeiten
        [cuf] Resilienz
        [specialties] Spezialisierungen
        [six_specialties] Spezialisierungen 1 bis 6
        [kit] Ausrüstung
        [skills] Fertigkeiten
        [starting_rank] Anfangsdienstgrad
        [ranks] Dienstgrade, niedrigster zuerst
        [command_from] Erster Dienstgrad, der Führung erlaubt
        [languages] Sprachen
        [names] Nachnamen
    }
pack_field_hint =
    { $field ->
       *[name] Etwa Heron-Karabiner
        [class] Etwa pistol, assault rifle, heavy, melee oder grenade
        [figures] rof 4, damage 2, crit 3, armor 0, range 5, mag 30
        [calibre] Etwa 7.62x39
        [helps] +1 recon when keeping watch
        [rating] 1
        [locations] head, arms, torso, legs oder all
        [weight] 1/4
        [reliability] 5
        [stats] STR B AGL C, ranged combat C, cuf C
        [gear] AKM, 2 magazines, flak vest
        [text] Kaputtes Knie. Braucht eine Krücke.
        [effect] -1 mobility; -2 stamina
        [time_limit] round, stretch oder shift
        [heal_time] 2d6
        [skill] Recon
        [note] Alles, was der Bot nicht auswertet
        [key_skills] AGL, Ranged Combat, Recon
        [cuf] C
        [specialties] Namen, mit Kommas getrennt
        [six_specialties] Sechs Namen, mit Kommas getrennt
        [kit] Je eine Zeile: AKM / M16, darunter d6 magazines
        [skills] Tech, Driving
        [starting_rank] Private
        [ranks] Private, Corporal, Sergeant
        [command_from] Corporal
        [languages] Polnisch, etwas Russisch
        [names] Nowak, Mazur
    }

pack_modifier_with_cards = Diese Tabelle zieht eine Karte und nimmt daher keinen `modifier`.
pack_remark_unknown_call = **In doppelten Klammern aufgerufen, aber keine Tabelle dieses Pakets oder des Startpakets:** { $names }
pack_card_drawn = Karte → **{ $card }**
pack_also_rolled = Auch gewürfelt: { $tables }
pack_calls_cut_short = Eine Tabelle in Klammern wurde nicht gewürfelt: Aufrufe dürfen nicht im Kreis laufen, tiefer als { $depth } Ebenen gehen oder mehr als { $calls } sein.
pack_table_is_ours = Aus dem Startpaket, von uns erdacht
