v22_tables_career_section = { $key } för { $career }
v22_tables_too_few_background_skills = Under v22 behöver background minst fyra färdigheter.
v22_tables_unknown_career = Under v22 har careers ”{ $name }”, som inte är en karriär; skriv så här: { $suggestion }.
v22_tables_bad_levels_per_term = Under v22 tar levels_per_term högst { $max_terms } tal från 1 till { $max_level }.
v22_tables_unknown_first_nco = Under v22 måste first_nco vara en av graderna i enlisted.
v22_tables_bad_ageing = Under v22 blir ageing fel vid ”{ $name }”; skriv så här: STR = 6, högst { $max_term }.
v22_tables_unknown_skill = Under v22 har { $section } ”{ $name }”, som inte finns bland färdigheterna.
v22_tables_bad_skill_level = Under v22 måste { $section } ge ”{ $name }” en nivå från 0 till { $max_level }.
v22_tables_bad_name_length = Under v22 tar { $section } namn med 1 till { $max_chars } tecken.
v22_tables_duplicate_name = Under v22 har { $section } ”{ $name }” två gånger.
v22_tables_too_many_entries = Under v22 tar { $section } högst { $limit } poster.
