v22_tables_career_section = { $key } de { $career }
v22_tables_too_few_background_skills = Sous v22, background exige au moins quatre compétences.
v22_tables_unknown_career = Sous v22, careers contient « { $name } », qui n'est pas une carrière ; suivez le modèle { $suggestion }.
v22_tables_bad_levels_per_term = Sous v22, levels_per_term accepte jusqu'à { $max_terms } nombres de 1 à { $max_level }.
v22_tables_unknown_first_nco = Sous v22, first_nco doit être l'un des grades de non-officier.
v22_tables_bad_ageing = Sous v22, ageing contient une erreur à « { $name } » ; suivez le modèle STR = 6, jusqu'à { $max_term }.
v22_tables_unknown_skill = Sous v22, { $section } contient « { $name } », qui n'est pas parmi les compétences.
v22_tables_bad_skill_level = Sous v22, { $section } doit donner à « { $name } » un niveau de 0 à { $max_level }.
v22_tables_bad_name_length = Sous v22, { $section } accepte des noms de 1 à { $max_chars } caractères.
v22_tables_duplicate_name = Sous v22, { $section } contient « { $name } » deux fois.
v22_tables_too_many_entries = Sous v22, { $section } accepte jusqu'à { $limit } entrées.
