
# Errors in a pack's [v22] tables. Words such as first_nco are keys in the file.

v22_tables_career_section = { $key } of { $career }
v22_tables_too_few_background_skills = Under v22, background needs at least four skills.
v22_tables_unknown_career = Under v22, careers has "{ $name }", which is no career; write it like { $suggestion }.
v22_tables_bad_levels_per_term = Under v22, levels_per_term takes up to { $max_terms } numbers from 1 to { $max_level }.
v22_tables_unknown_first_nco = Under v22, first_nco must be one of the enlisted ranks.
v22_tables_bad_ageing = Under v22, ageing goes wrong at "{ $name }"; write it like STR = 6, up to { $max_term }.
v22_tables_unknown_skill = Under v22, { $section } has "{ $name }", which is not among the skills.
v22_tables_bad_skill_level = Under v22, { $section } must give "{ $name }" a level from 0 to { $max_level }.
v22_tables_bad_name_length = Under v22, { $section } takes names of 1 to { $max_chars } characters.
v22_tables_duplicate_name = Under v22, { $section } has "{ $name }" twice.
v22_tables_too_many_entries = Under v22, { $section } takes up to { $limit } entries.
