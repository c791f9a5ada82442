file_not_downloaded = Ich konnte die Datei nicht von Discord holen. Häng sie noch mal an.
file_too_large = Die Datei ist größer als die erlaubten { $megabytes } MB.
file_not_utf8 = Die Datei ist kein UTF-8-Text. Speichere sie als UTF-8; in einer Tabellenkalkulation wähle CSV UTF-8.
file_not_json = Die Datei ist kein JSON: { $detail }.
file_newer_version = Die Datei stammt von einem neueren t2kbot.
file_damaged = Der Export ist beschädigt: { $detail }.
file_not_a_character = Das ist weder ein Export von t2kbot noch ein Charakter für Twilight: 2000 aus Foundry VTT.
file_not_one_sheet = Der Export ist beschädigt: Er muss genau eines von fourth, v22 und owb enthalten.
file_unsupported_foundry_actor = Das ist in Foundry vom Typ { $actor_type }; importieren lassen sich nur Charaktere und NSC.
file_too_many_foundry_items = Ein Export aus Foundry darf höchstens { $limit } Gegenstände haben.
file_not_a_campaign = Die Datei ist keine Kampagne aus /campaign export, oder sie ist unvollständig.
file_unknown_record = Die Datei stammt von einem neueren t2kbot: Ihren Datensatz { $path } kenne ich nicht.
file_damaged_record = Der Export ist beim Datensatz { $path } beschädigt. Exportiere noch mal.
file_over_quota = Die Bögen, NSC und Pakete passen nicht in die { $megabytes } MB, die eine Kampagne hier hat.
file_too_much_history = Die Würfe passen nicht in die { $megabytes } MB, die eine Kampagne hier dafür hat. Ergänze history:False, um alles außer den Würfen zu importieren.
file_history_too_old = Manche Würfe sind älter als { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }, und länger werden sie hier nicht gespeichert. Ergänze history:False, um alles außer den Würfen zu importieren.
file_too_many_records =
    { $counter ->
        [characters] Eine Kampagne fasst höchstens { $limit } Spielercharaktere.
        [npcs] Eine Kampagne fasst höchstens { $limit } NSC.
        [fights] Eine Kampagne fasst höchstens { $limit } Kämpfe.
        [packs] Eine Kampagne fasst höchstens { $limit } Pakete.
       *[other] Eine Kampagne fasst höchstens { $limit } Datensätze einer Art.
    }
file_figure_out_of_range = Der Export ist beschädigt: { $name } muss { $min } bis { $max } sein.
file_unsound_sheet = Der Export ist beschädigt.
file_refused =
    { $reason }
    Nichts wurde geladen. `/pack template`, `/character export` und `/campaign export` liefern Dateien, die funktionieren.

file_pack_not_from_foundry = Die Datei enthält kein Item, keine RollTable und keinen Actor des Foundry-Systems für Twilight: 2000, die in ein Paket passen. Eine Wunde braucht ihre RollTable in derselben Liste.
file_field_not_a_bonus = { $place }: { $field } ist kein Bonus wie +1 recon, +1 recon when keeping watch oder +1 ranged combat with pistol.
file_field_not_true_or_false = { $place }: { $field } muss true oder false sein.
file_field_not_aliases = { $place }: { $field } darf bis zu { $limit } kurze Namen enthalten, etwa AK-47, Kalashnikov.
file_field_not_a_gear_list = { $place }: { $field } darf bis zu { $limit } Dinge nennen, Magazine nach ihrer Waffe, etwa Rifle, 2 magazines.
file_field_not_a_rank = { $place }: { $field } ist keiner der Dienstgrade.
file_place_form = Formular
file_place_row = Zeile { $line }
file_place_entry = Eintrag { $number } von { $list }
file_place_entry_row = Eintrag { $number } von { $list }, Zeile { $row }
file_pack_unknown_extension = Der Dateiname eines Pakets muss auf .toml, .csv, .tsv, .md oder .txt enden, bei einem Export aus Foundry auf .json.
file_pack_name_length = Der Name eines Pakets hat 1 bis { $limit } Zeichen.
file_pack_empty = Das Paket hat keine Einträge.
file_pack_too_many_entries = Ein Paket fasst höchstens { $limit } Waffen, Panzerungen, Gegenstände und NSC.
file_pack_entry_over_limit = { $place }: { $reason }
file_pack_no_header = Keine Kopfzeile gefunden. Sie braucht Spalten wie name und damage, oder roll und result.
file_pack_unclosed_quote = { $place } hat ein nicht geschlossenes Anführungszeichen, das die folgenden Zeilen verschluckt.
file_pack_too_many_cells = { $place } hat mehr Zellen als die Kopfzeile. Setze Zellen, die das Trennzeichen enthalten, in Anführungszeichen.
file_pack_two_roll_columns = { $place } hat die Würfe in zwei Spalten. Setze die rechte Hälfte der Tabelle unter die linke.
file_pack_repeated_column = { $place }: Zwei Spalten sind beide { $field }.
file_pack_misspelt_column = { $place }: Die Spalte „{ $heading }“ sieht aus wie { $meant }. Korrigiere sie oder nenne sie anders.
file_pack_repeated_section = { $section } kommt doppelt vor, in zwei Schreibweisen.
file_pack_unknown_section = „{ $key }“ gehört nicht in ein Paket. Nutze name, [[weapons]], [[armor]], [[items]], [[npcs]], [[tables]], [[maps]], [[vehicles]] und [terrain], oder für die Charaktererschaffung { $sections } und [v22].
file_pack_entry_without_fields = { $place } braucht Felder, etwa name.
file_pack_unknown_field = { $place }: Es gibt kein Feld „{ $key }“.
file_pack_table_without_name_or_rows = { $place } braucht einen Namen und Zeilen.
file_pack_table_empty_or_name_too_long = { $place } braucht einen kurzen Namen und mindestens eine Zeile.
file_pack_too_many_tables = Ein Paket fasst höchstens { $limit } Tabellen.
file_pack_too_many_rows = Die Tabelle { $table } hat mehr als die erlaubten { $limit } Zeilen.
file_pack_unknown_dice = Die Tabelle { $table } muss ihre Würfel nennen. Schreib sie über die Würfe, etwa d10, 2d6 oder d66.
file_pack_missing_row = Die Tabelle { $table } hat keine Zeile für { $result } auf { $dice }.
file_pack_unreadable_creation_tables = { $detail }.
file_pack_too_many_maps = Ein Paket fasst bis zu { $limit } Kampfkarten.
file_pack_unreadable_map = In der Kampfkarte „{ $name }“: { $detail }.
file_pack_bad_map = Die Kampfkarte „{ $name }“: { $reason }
file_pack_unreadable_terrain = Ich kann die Geländewerte nicht lesen: { $detail }
file_pack_terrain_out_of_range = Bei einem Gelände gehen slowness und distance von 1 bis { $limit } und die Modifikatoren bis ±{ $limit }.
file_pack_unreadable_v22_tables = Unter v22: { $detail }.
file_pack_not_toml = Zeile { $line } ist kein gültiges TOML: { $detail }.
file_pack_curly_quotes = Sie enthält typografische Anführungszeichen. Setze gerade (") um jeden Text.
file_pack_no_break_space = Sie enthält ein geschütztes Leerzeichen. Tippe ihre Leerzeichen neu.
file_pack_long_dash = Sie enthält einen langen Strich. Schreib in Zahlen ein einfaches Minus (-).

file_field_with_value = { $field } „{ $value }“
file_field_missing = { $place }: { $field } fehlt.
file_field_misplaced = { $place }: { $field } gehört nicht hierher; die Felder hier sind { $allowed }.
file_field_used_twice = { $place }: { $field } kommt doppelt vor.
file_field_row_of_sums = { $place }: { $field } sieht aus wie eine Summenzeile; lösche diese Zeile.
file_field_name_too_long = { $place }: { $field } darf höchstens { $limit } Zeichen haben.
file_field_stats_too_long = { $place }: { $field } darf höchstens { $limit } Zeichen haben.
file_field_text_too_long = { $place }: { $field } hat mehr als { $limit } Zeichen.
file_field_not_a_whole_number = { $place }: { $field } muss eine ganze Zahl sein.
file_field_not_like = { $place }: { $field } ist zu groß oder nicht geschrieben wie { $example }.
file_pack_too_many_vehicles = Ein Paket fasst bis zu { $limit } Fahrzeuge.
file_field_not_a_weight = { $place }: { $field } muss eine Zahl wie 1, 0.5 oder 1/4 sein.
file_field_not_locations = { $place }: { $field } muss eine Auswahl aus head, arms, torso und legs sein.
file_field_not_a_class = { $place }: { $field } muss eines davon sein: { $classes }.
file_field_not_a_skill = { $place }: { $field } muss eine Fertigkeit sein, etwa ranged combat.
file_field_not_a_rating = { $place }: { $field } muss A, B, C oder D sein.
file_field_unreadable_stats = { $place }: { $field } hat einen Fehler bei „{ $word }“; schreib es wie STR B AGL C, recon C.
file_field_unreadable_effect = { $place }: { $field } hat einen Fehler bei „{ $word }“; schreib es wie -1 mobility, lethal stretch.
file_field_unknown_gear = { $place }: { $field } nennt { $name }, aber das fehlt im Paket.
file_field_too_much_npc_gear = { $place }: { $field } überschreitet die Grenze von { $limit } Gegenständen bei den NSC eines Pakets.
file_field_not_a_roll = { $place }: { $field } muss eine Zahl oder ein Bereich wie 1-3 sein; macht die Tabellenkalkulation ein Datum daraus, schreib 1 to 3.
file_field_overlapping_roll = { $place }: { $field } überschneidet sich mit einer früheren Zeile. Eine zweite Tabelle braucht einen Titel darüber.
file_field_impossible_roll = { $place }: { $field } kann mit { $dice } nicht fallen.
file_field_not_dice = { $place }: { $field } muss etwa d10, 2d6 oder d66 sein, bis zur Summe { $limit }.
file_field_different_dice = { $place }: { $field } weicht von einer früheren Zeile ab.
file_field_not_a_lethality = { $place }: { $field } muss yes, no, round, stretch oder shift sein.
file_field_not_conditions = { $place }: { $field } muss Gelände, Jahreszeiten oder Wetter auflisten, oder light, dark, off road, driving oder on foot, etwa „road, dark“.
file_field_not_amounts = { $place }: { $field } muss bis zu { $limit } Namen auflisten, jeden mit Zahl oder Würfeln, etwa „d6 Marauder, 1 Dog“.
file_field_not_costs = { $place }: { $field } muss damage, stress, reliability, fuel, stuck, food oder water auflisten, etwa „1 reliability, d6 fuel“.
file_field_not_an_interval = { $place }: { $field } muss round, stretch oder shift sein.
file_field_time_limit_but_not_lethal = { $place }: { $field } ist angegeben, aber die Zeile ist nicht tödlich.

file_creation_length = { $field }: Erlaubt sind 1 bis { $limit } Zeichen.
file_creation_name_length = { $field }, Name { $number }: Erlaubt sind 1 bis { $limit } Zeichen.
file_creation_row_length = { $field }, Zeile { $row }: Erlaubt sind 1 bis { $limit } Zeichen.
file_creation_twice = { $field }: „{ $name }“ kommt doppelt vor.
file_creation_too_many = { $field }: Erlaubt sind höchstens { $limit } Einträge.
file_creation_not_six = { $field }: Eine d6-Tabelle braucht sechs Zeilen, diese hat { $rows }.
file_creation_empty_line = { $field }: Eine Zeile der Ausrüstung ist leer.
file_creation_unknown_rank = { $field }: Die Dienstgrade des Pakets haben keine ID „{ $id }“.
file_creation_not_military = { $field }: Das gibt es nur bei einer Militärlaufbahn.

file_left_out_portrait = das Porträt
file_left_out_active_effects = aktive Effekte
file_left_out_item_descriptions = die Beschreibungen der Gegenstände
file_left_out_item_details = Preise und Anbauteile
file_left_out_unit_morale = die Einheitsmoral, die /campaign morale setzt
file_left_out_total_experience = die Gesamterfahrung
file_left_out_unrated_attribute = { $attribute } hat keinen Wert und ist daher C
file_left_out_unknown_skill = die unbekannte Fertigkeit { $skill }
file_left_out_unreadable_rating = der unlesbare Wert von { $skill }
file_left_out_long_notes = Notizen über { $limit } Zeichen hinaus
file_left_out_unknown_modifier = { $item }: { $value } auf { $target }
file_left_out_lethal_without_interval = { $injury } ist tödlich, nennt aber weder Runde noch Abschnitt noch Schicht
file_left_out_bipod = Zweibein oder Dreibein von { $weapon }: Nenne es beim Angriff unter situation
file_left_out_unknown_item_type = { $item }, ein Gegenstand des unbekannten Typs { $item_type }
file_left_out_partly_packed = wie viel von { $item } im Rucksack ist
file_left_out_assumed_one_shot = { $weapon } hat in der Datei keine Munition, daher gehe ich von einem Einwegwerfer aus
file_left_out_empty_weapon = { $weapon } hat in der Datei keine passende Munition und ist daher leer
file_left_out_split_magazine = { $ammo } ist auf Magazine zu { $capacity } aufgeteilt
file_left_out_ammo_with_other_figures = { $ammo } hat andere Werte als das, was { $weapon } gerade verschießt, und ist daher ein einfacher Gegenstand
file_left_out_unclaimed_ammo = { $ammo } steckt in keinem Magazin einer Waffe, daher sind die Patronen lose

file_pack_missing_card = Die Tabelle { $table } hat keine Zeile für die Karte { $card }. Jede der 52 Karten braucht eine.
file_pack_calls_loop = Diese Tabellen rufen einander im Kreis auf: { $tables }. Entferne bei einem Aufruf die doppelten Klammern.
file_pack_calls_too_deep = Diese Tabellen rufen einander mehr als { $limit } Ebenen tief auf: { $tables }. Entferne bei einem Aufruf die doppelten Klammern.
file_field_not_a_card = { $place }: { $field } ist keine Karte, kein Wert und keine Farbe eines Decks ohne Joker. Schreib es wie A♠, AS, hearts oder 7-10.
