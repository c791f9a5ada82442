v22_tables_career_section = { $key } von { $career }
v22_tables_too_few_background_skills = Unter v22 braucht background mindestens vier Fertigkeiten.
v22_tables_unknown_career = Unter v22 enthält careers „{ $name }“, aber das ist keine Laufbahn; schreib es wie { $suggestion }.
v22_tables_bad_levels_per_term = Unter v22 nimmt levels_per_term bis zu { $max_terms } Zahlen von 1 bis { $max_level }.
v22_tables_unknown_first_nco = Unter v22 muss first_nco einer der Dienstgrade unter enlisted sein.
v22_tables_bad_ageing = Unter v22 hat ageing einen Fehler bei „{ $name }“; schreib es wie STR = 6, bis { $max_term }.
v22_tables_unknown_skill = Unter v22 enthält { $section } „{ $name }“, aber das steht nicht bei den Fertigkeiten.
v22_tables_bad_skill_level = Unter v22 muss { $section } für „{ $name }“ eine Stufe von 0 bis { $max_level } nennen.
v22_tables_bad_name_length = Unter v22 nimmt { $section } Namen mit 1 bis { $max_chars } Zeichen.
v22_tables_duplicate_name = Unter v22 enthält { $section } „{ $name }“ doppelt.
v22_tables_too_many_entries = Unter v22 nimmt { $section } bis zu { $limit } Einträge.
