file_not_downloaded = Je n'ai pas pu récupérer le fichier sur Discord. Joignez-le de nouveau.
file_too_large = Le fichier dépasse la limite de { $megabytes } Mo.
file_not_utf8 = Le fichier n'est pas du texte UTF-8. Enregistrez-le en UTF-8 ; dans un tableur, choisissez CSV UTF-8.
file_not_json = Le fichier n'est pas du JSON : { $detail }.
file_newer_version = Le fichier vient d'un t2kbot plus récent.
file_damaged = L'export est endommagé : { $detail }.
file_not_a_character = Ce n'est ni un export de t2kbot, ni un personnage Twilight: 2000 de Foundry VTT.
file_not_one_sheet = L'export est endommagé : il doit contenir un seul élément parmi fourth, v22 et owb.
file_unsupported_foundry_actor = C'est un acteur Foundry de type { $actor_type }, et seuls les personnages et les PNJ s'importent.
file_too_many_foundry_items = La limite est de { $limit } objets par export Foundry.
file_not_a_campaign = Le fichier n'est pas une campagne issue de /campaign export, ou il est tronqué.
file_unknown_record = Le fichier vient d'un t2kbot plus récent : je ne connais pas son enregistrement { $path }.
file_damaged_record = L'export est endommagé à l'enregistrement { $path }. Refaites-le.
file_over_quota = Ses fiches, PNJ et packs dépassent les { $megabytes } Mo alloués ici à une campagne.
file_too_much_history = Ses jets dépassent les { $megabytes } Mo qu'une campagne leur alloue ici. Ajoutez history:False pour tout importer sauf les jets.
file_history_too_old = Il contient des jets trop anciens : ici, ils sont conservés { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. Ajoutez history:False pour tout importer sauf les jets.
file_too_many_records =
    { $counter ->
        [characters] La limite est de { $limit } personnages joueurs par campagne.
        [npcs] La limite est de { $limit } PNJ par campagne.
        [fights] La limite est de { $limit } combats par campagne.
        [packs] La limite est de { $limit } packs par campagne.
       *[other] La limite est de { $limit } enregistrements d'un même type par campagne.
    }
file_figure_out_of_range = L'export est endommagé : { $name } va de { $min } à { $max }.
file_unsound_sheet = L'export est endommagé.
file_refused =
    { $reason }
    Rien n'a été chargé. `/pack template`, `/character export` et `/campaign export` donnent des fichiers valides.

file_pack_not_from_foundry = Il ne contient aucun Item, RollTable ou Actor du système Twilight: 2000 de Foundry qu'un pack puisse accueillir. Une blessure doit avoir sa RollTable dans la même liste.
file_field_not_a_bonus = { $place } : { $field } n'est pas un bonus, comme +1 recon, +1 recon when keeping watch, ou +1 ranged combat with pistol.
file_field_not_true_or_false = { $place } : { $field } doit valoir true ou false.
file_field_not_aliases = { $place } : { $field } accepte jusqu'à { $limit } noms courts, comme AK-47, Kalashnikov.
file_field_not_a_gear_list = { $place } : { $field } doit lister au plus { $limit } objets, les chargeurs après leur arme, comme Rifle, 2 magazines.
file_field_not_a_rank = { $place } : { $field } n'est pas l'un des grades.
file_place_form = Formulaire
file_place_row = Ligne { $line }
file_place_entry = Entrée { $number } de { $list }
file_place_entry_row = Entrée { $number } de { $list }, ligne { $row }
file_pack_unknown_extension = Le nom de fichier d'un pack doit finir par .toml, .csv, .tsv, .md ou .txt, ou par .json pour un export de Foundry.
file_pack_name_length = Le nom d'un pack compte de 1 à { $limit } caractères.
file_pack_empty = Le pack n'a aucune entrée.
file_pack_too_many_entries = La limite est de { $limit } armes, armures, objets et PNJ par pack.
file_pack_entry_over_limit = { $place } : { $reason }
file_pack_no_header = Aucune ligne d'en-tête trouvée. Il lui faut des colonnes comme name et damage, ou roll et result.
file_pack_unclosed_quote = { $place } : un guillemet non fermé englobe les lignes suivantes.
file_pack_too_many_cells = { $place } : plus de cellules que dans l'en-tête. Mettez entre guillemets toute cellule qui contient le séparateur.
file_pack_two_roll_columns = { $place } : les jets sont sur deux colonnes. Placez la moitié droite de la table sous la gauche.
file_pack_repeated_column = { $place } : deux colonnes correspondent à { $field }.
file_pack_misspelt_column = { $place } : la colonne « { $heading } » ressemble à { $meant }. Corrigez-la, ou nommez-la autrement.
file_pack_repeated_section = { $section } figure deux fois, sous deux orthographes.
file_pack_unknown_section = « { $key } » ne fait pas partie d'un pack. Utilisez name, [[weapons]], [[armor]], [[items]], [[npcs]], [[tables]], [[maps]], [[vehicles]] et [terrain], ou pour la création de personnages, { $sections } et [v22].
file_pack_entry_without_fields = { $place } : il faut des champs, comme name.
file_pack_unknown_field = { $place } : il n'y a pas de champ « { $key } ».
file_pack_table_without_name_or_rows = { $place } : il faut un nom et des lignes.
file_pack_table_empty_or_name_too_long = { $place } : il faut un nom court et au moins une ligne.
file_pack_too_many_tables = La limite est de { $limit } tables par pack.
file_pack_too_many_rows = La table { $table } dépasse la limite de { $limit } lignes.
file_pack_unknown_dice = La table { $table } doit indiquer ses dés. Mettez-les en tête de ses jets, comme d10, 2d6 ou d66.
file_pack_missing_row = La table { $table } n'a pas de ligne pour { $result } sur { $dice }.
file_pack_unreadable_creation_tables = { $detail }.
file_pack_too_many_maps = Un pack accepte jusqu'à { $limit } cartes.
file_pack_unreadable_map = Dans la carte « { $name } » : { $detail }.
file_pack_bad_map = Carte « { $name } » : { $reason }
file_pack_unreadable_terrain = Je ne peux pas lire les valeurs du terrain : { $detail }
file_pack_terrain_out_of_range = Pour un terrain, slowness et distance vont de 1 à { $limit }, et les modificateurs jusqu'à ±{ $limit }.
file_pack_unreadable_v22_tables = Sous v22 : { $detail }.
file_pack_not_toml = La ligne { $line } n'est pas du TOML valide : { $detail }.
file_pack_curly_quotes = Elle contient des guillemets typographiques. Entourez chaque texte de guillemets droits, ".
file_pack_no_break_space = Elle contient une espace insécable. Retapez ses espaces.
file_pack_long_dash = Elle contient un tiret long. Dans un nombre, écrivez un simple moins, -.

file_field_with_value = { $field } « { $value } »
file_field_missing = { $place } : il manque { $field }.
file_field_misplaced = { $place } : { $field } n'a pas sa place ici, où les champs sont { $allowed }.
file_field_used_twice = { $place } : { $field } figure deux fois.
file_field_row_of_sums = { $place } : { $field } ressemble à une ligne de totaux ; supprimez-la.
file_field_name_too_long = { $place } : { $field } doit compter { $limit } caractères au plus.
file_field_stats_too_long = { $place } : { $field } doit compter { $limit } caractères au plus.
file_field_text_too_long = { $place } : { $field } dépasse { $limit } caractères.
file_field_not_a_whole_number = { $place } : { $field } doit être un nombre entier.
file_field_not_like = { $place } : { $field } est trop grand, ou ne suit pas le modèle { $example }.
file_pack_too_many_vehicles = Un pack accepte jusqu'à { $limit } véhicules.
file_field_not_a_weight = { $place } : { $field } doit être un nombre comme 1, 0.5 ou 1/4.
file_field_not_locations = { $place } : { $field } se choisit parmi head, arms, torso et legs.
file_field_not_a_class = { $place } : { $field } se choisit parmi { $classes }.
file_field_not_a_skill = { $place } : { $field } doit être une compétence, comme ranged combat.
file_field_not_a_rating = { $place } : { $field } doit valoir A, B, C ou D.
file_field_unreadable_stats = { $place } : { $field } contient une erreur à « { $word } » ; suivez le modèle STR B AGL C, recon C.
file_field_unreadable_effect = { $place } : { $field } contient une erreur à « { $word } » ; suivez le modèle -1 mobility, lethal stretch.
file_field_unknown_gear = { $place } : { $field } cite { $name }, qui n'est pas dans le pack.
file_field_too_much_npc_gear = { $place } : { $field } dépasse la limite de { $limit } objets sur les PNJ d'un pack.
file_field_not_a_roll = { $place } : { $field } doit être un nombre ou un intervalle comme 1-3 ; si un tableur en a fait une date, écrivez 1 to 3.
file_field_overlapping_roll = { $place } : { $field } chevauche une ligne précédente. Une seconde table doit être précédée d'un titre.
file_field_impossible_roll = { $place } : { $field } ne peut pas sortir sur { $dice }.
file_field_not_dice = { $place } : { $field } doit ressembler à d10, 2d6 ou d66, avec une somme de { $limit } au plus.
file_field_different_dice = { $place } : { $field } diffère d'une ligne précédente.
file_field_not_a_lethality = { $place } : { $field } doit valoir yes, no, round, stretch ou shift.
file_field_not_an_interval = { $place } : { $field } doit valoir round, stretch ou shift.
file_field_not_conditions = { $place } : { $field } doit lister des terrains, des saisons ou des météos, ou light, dark, off road, driving ou on foot, comme « road, dark ».
file_field_not_amounts = { $place } : { $field } doit lister au plus { $limit } noms, chacun avec un nombre ou des dés, comme « d6 Marauder, 1 Dog ».
file_field_not_costs = { $place } : { $field } doit lister damage, stress, reliability, fuel, stuck, food ou water, comme « 1 reliability, d6 fuel ».
file_field_time_limit_but_not_lethal = { $place } : { $field } est indiqué, mais la ligne n'est pas létale.

file_creation_length = { $field } : il faut de 1 à { $limit } caractères.
file_creation_name_length = { $field }, nom { $number } : il faut de 1 à { $limit } caractères.
file_creation_row_length = { $field }, ligne { $row } : il faut de 1 à { $limit } caractères.
file_creation_twice = { $field } : « { $name } » figure deux fois.
file_creation_too_many = { $field } : la limite est de { $limit } entrées.
file_creation_not_six = { $field } : une table à d6 compte six lignes, et celle-ci en a { $rows }.
file_creation_empty_line = { $field } : une ligne d'équipement est vide.
file_creation_unknown_rank = { $field } : les grades du pack n'ont pas d'id « { $id } ».
file_creation_not_military = { $field } : réservé aux carrières militaires.

file_left_out_portrait = le portrait
file_left_out_active_effects = les effets actifs
file_left_out_item_descriptions = les descriptions des objets
file_left_out_item_details = les prix et les accessoires
file_left_out_unit_morale = le moral de l'unité, que fixe /campaign morale
file_left_out_total_experience = l'expérience totale
file_left_out_unrated_attribute = { $attribute } n'a pas de score, et vaut donc C
file_left_out_unknown_skill = la compétence inconnue { $skill }
file_left_out_unreadable_rating = le score illisible en { $skill }
file_left_out_long_notes = les notes au-delà de { $limit } caractères
file_left_out_unknown_modifier = { $item } : { $value } en { $target }
file_left_out_lethal_without_interval = { $injury } : blessure létale, mais sans round, période ni quart
file_left_out_bipod = { $weapon } : son bipied ou trépied, à indiquer dans situation quand vous attaquez
file_left_out_unknown_item_type = { $item }, un objet du type inconnu { $item_type }
file_left_out_partly_packed = { $item } : quels exemplaires sont dans le sac à dos
file_left_out_assumed_one_shot = { $weapon } n'a pas de munitions dans le fichier, j'en ai donc fait un lanceur à usage unique
file_left_out_empty_weapon = { $weapon } n'a pas de munitions de son calibre dans le fichier, et reste donc vide
file_left_out_split_magazine = { $ammo } : munitions réparties en chargeurs de { $capacity }
file_left_out_ammo_with_other_figures = { $ammo } a d'autres valeurs que ce que tire { $weapon } actuellement, et devient un simple objet
file_left_out_unclaimed_ammo = { $ammo } n'est dans le chargeur d'aucune arme, ses cartouches sont donc en vrac

file_pack_missing_card = La table { $table } n'a pas de ligne pour la carte { $card }. Il en faut une pour chacune des 52 cartes.
file_pack_calls_loop = Ces tables s'appellent en boucle : { $tables }. Retirez les doubles crochets de l'un des appels.
file_pack_calls_too_deep = Ces tables s'appellent sur plus de { $limit } niveaux : { $tables }. Retirez les doubles crochets de l'un des appels.
file_field_not_a_card = { $place } : { $field } n'est ni une carte, ni une valeur, ni une couleur d'un jeu sans jokers. Suivez le modèle A♠, AS, hearts ou 7-10.
