pack_secret_for_referees = Seul un MJ peut lancer en secret sur une table. Sans `secret`, tout le monde ici voit le résultat.
pack_count_weapons =
    { $count ->
        [one] { $count } arme
       *[other] { $count } armes
    }
pack_count_armor =
    { $count ->
        [one] { $count } armure
       *[other] { $count } armures
    }
pack_count_items =
    { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    }
pack_count_npcs = { $count } PNJ
pack_count_tables =
    { $count ->
        [one] { $count } table
       *[other] { $count } tables
    }
pack_count_maps =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
pack_count_vehicles =
    { $count ->
        [one] { $count } véhicule
       *[other] { $count } véhicules
    }
pack_count_creation =
    { $count ->
        [one] { $count } section de tables de création
       *[other] { $count } sections de tables de création
    }
pack_v22_tables = tables pour la version 2.2
pack_terrain_figures = valeurs des terrains de voyage
pack_hidden_tables = cachées : { $names }
pack_more_names = et { $count } de plus
pack_remark_ignored_column = Colonnes ignorées : { $names }
pack_remark_heading = Lus comme titres ou notes, et non comme entrées : { $names }
pack_remark_only_a_name = Lus comme objets, bien qu'ils n'aient qu'un nom : { $names }
pack_remark_unknown_type = Types sans catégorie connue, que le bot demandera : { $names }
pack_remark_melee = Lues comme armes de mêlée, faute de CdT, de chargeur et de portée : { $names }
pack_remark_kilograms = En kg, mais chargés en unités d'encombrement. Une unité vaut environ 3 kg : { $names }
pack_remark_inferred_dice = Dés déduits des jets : { $names }
pack_remark_needs_modifier = Tables dont certaines lignes exigent un modificateur : { $names }
pack_remark_modifier_in_words = Modificateurs affichés mais non appliqués, à taper quand ils comptent : { $names }
pack_remark_lethal_without_limit = Létales sans délai, le bot ne demande donc pas de jet de mort : { $names }
pack_contents_npc = PNJ { $name }
pack_contents_or_less = { $to } ou moins
pack_contents_table = Table { $name } · { $dice }
pack_contents_creation = Tables de création : { $section }
pack_contents_v22 = Tables de création pour la version 2.2
pack_loaded = Pack chargé : { $pack }
pack_replaced = Pack remplacé : { $pack }
pack_dropped = N'y figure plus : { $names }
pack_replaced_undo = `/undo` rétablit l'ancienne version.
pack_loaded_beside = Le pack { $other } reste. Pour le remplacer, faites `/undo` et chargez le fichier avec `replace:true`.
pack_overrides = Entrées qui priment sur un pack plus ancien : { $names }
pack_remarks_title = À vérifier
pack_list_empty = Aucun fichier chargé. `/pack template` donne des fichiers à remplir, et `/pack load` en charge un.
pack_list_title = Packs
pack_removed = Le pack { $name } est retiré. `/undo` le rétablit.
pack_table_hidden = Seuls les MJ peuvent désormais voir ou utiliser la table { $table }, et ses jets sont secrets.
pack_table_revealed = Tout le monde peut désormais lancer sur la table { $table }.
pack_templates = Ces entrées sont inventées. Mettez les vôtres, puis utilisez `/pack load`. Les fichiers CSV s'ouvrent dans un tableur.
pack_change_load = le chargement d'un pack par { $who }
pack_change_remove = le retrait d'un pack par { $who }
pack_change_hide_table = le changement d'accès à une table par { $who }
pack_change_house = la modification du pack maison par { $who }
pack_change_sheets = la mise à jour des fiches d'après le pack maison par { $who }
pack_added_to = Ajouté. Le pack contient désormais : { $pack }
pack_remark_unusable_cells = Colonnes avec des cellules inutilisables : { $names }
pack_remark_not_used = Omis, car un pack n'a pas de place pour cela : { $names }
pack_list_house =
    { $count ->
        [one] **Maison** · { $count } entrée saisie ou corrigée dans cette campagne
       *[other] **Maison** · { $count } entrées saisies ou corrigées dans cette campagne
    }
pack_list_starter = { $pack } · nos valeurs, pas celles du livre
pack_house_is_empty = Le pack maison est vide. `/pack edit` y ajoute une entrée, tout comme les valeurs saisies avec `/gear weapon`.
pack_exported = Le pack maison. `/pack load` le lit dans n'importe quelle campagne.

pack_entry_kind =
    { $kind ->
        [weapon] arme
        [armor] armure
       *[item] objet
        [npc] PNJ
        [specialty] spécialité
        [table] table
        [archetype] archétype
        [career] carrière
        [childhood] enfance
        [at_war] table de spécialités
        [ranks] pour les nouveaux personnages
        [nationality] nationalité
        [map] carte
    }
pack_source_edited = Du pack maison.
pack_source_typed =
    { $for_npc ->
        [true] Du pack maison, d'après une saisie pour un PNJ. Entrée proposée aux seuls MJ.
       *[false] Du pack maison, d'après une saisie pour une fiche.
    }
pack_source_loaded = Du pack { $pack }.
pack_source_starter = Du pack de départ : notre version, pas celle du livre.
pack_source_nowhere = Aucun pack ne la fournit encore.
pack_source_house_rows = Certaines lignes viennent du pack maison.
pack_table_dice = Se lance avec { $dice }.
pack_more_rows = Et { $count } de plus. `/pack edit` avec `roll` ouvre n'importe quelle ligne.
pack_menu_edit_row = Modifier une ligne
pack_button_edit = Modifier
pack_button_remove = Ôter du pack maison
pack_button_injury = Modifier { $location } { $result }
pack_button_correct =
    { $outdated ->
        [one] Actualiser la fiche
       *[other] Actualiser { $outdated } fiches
    }
pack_form_title = Modifier { $name }
pack_entry_saved =
    { $outdated ->
        [0] { $name } est dans le pack maison.
        [one] { $name } est dans le pack maison. Une fiche a encore l'ancienne version.
       *[other] { $name } est dans le pack maison. { $outdated } fiches ont encore l'ancienne version.
    }
pack_sheets_corrected =
    { $count ->
        [0] Toutes les fiches ont déjà cette version.
        [one] Une fiche actualisée. `/undo` annule.
       *[other] { $count } fiches actualisées. `/undo` annule.
    }
pack_entry_removed = L'entrée est ôtée du pack maison. Les fiches gardent ce qu'elles ont, et `/undo` la remet.
pack_entry_gone = Cette entrée n'existe plus. `/pack show` trouve les autres.
pack_no_such_row = Je ne trouve pas cette ligne dans une table { $table }. Ceci fonctionne : `/pack edit name:Critical head roll:3`.
pack_entry_unknown = Aucun pack ici ne contient { $typed }. Essayez { $options }, ou ajoutez `kind` pour créer une entrée : `/pack edit name:Crowbar kind:item`.
pack_form_refused =
    { $reason }
    Rien n'a changé. `/pack edit` rouvre le formulaire.
pack_field_label =
    { $field ->
       *[name] Nom
        [class] Catégorie
        [figures] Valeurs ; - pour aucune
        [calibre] Calibre
        [helps] Aide pour
        [rating] Niveau d'armure
        [locations] Protège
        [weight] Poids en unités
        [reliability] Fiabilité
        [stats] Stats
        [gear] Équipement
        [text] Nom, puis un texte après un point
        [effect] Effet
        [time_limit] Délai, si elle est létale
        [heal_time] Temps de guérison en jours
        [skill] Compétence
        [note] Note
        [key_skills] Attribut et compétences clés
        [cuf] SF
        [specialties] Spécialités
        [six_specialties] Spécialités 1 à 6
        [kit] Équipement
        [skills] Compétences
        [starting_rank] Grade de départ
        [ranks] Grades, du plus bas au plus haut
        [command_from] Premier grade ouvrant le Commandement
        [languages] Langues
        [names] Noms de famille
    }
pack_field_hint =
    { $field ->
       *[name] Par exemple Carabine Héron
        [class] Par exemple pistol, assault rifle, heavy, melee ou grenade
        [figures] rof 4, damage 2, crit 3, armor 0, range 5, mag 30
        [calibre] Par exemple 7.62x39
        [helps] +1 recon when keeping watch
        [rating] 1
        [locations] head, arms, torso, legs, ou all
        [weight] 1/4
        [reliability] 5
        [stats] STR B AGL C, ranged combat C, cuf C
        [gear] AKM, 2 magazines, flak vest
        [text] Genou abîmé. Il faut une béquille.
        [effect] -1 mobility; -2 stamina
        [time_limit] round, stretch ou shift
        [heal_time] 2d6
        [skill] Recon
        [note] Tout ce que le bot n'applique pas
        [key_skills] AGL, Ranged Combat, Recon
        [cuf] C
        [specialties] Des noms séparés par des virgules
        [six_specialties] Six noms séparés par des virgules
        [kit] Une ligne par objet : AKM / M16, et dessous d6 magazines
        [skills] Tech, Driving
        [starting_rank] Private
        [ranks] Private, Corporal, Sergeant
        [command_from] Corporal
        [languages] Polonais, un peu de russe
        [names] Nowak, Mazur
    }

pack_modifier_with_cards = Cette table pioche une carte, et n'accepte donc pas de `modifier`.
pack_remark_unknown_call = **Tables appelées entre doubles crochets, mais absentes de ce pack et du pack de départ :** { $names }
pack_card_drawn = Carte → **{ $card }**
pack_also_rolled = Autres tirages : { $tables }
pack_calls_cut_short = Une table entre crochets n'a pas été tirée : les appels ne peuvent ni boucler, ni dépasser { $depth } niveaux, ni être plus de { $calls }.
pack_table_is_ours = Du pack de départ, de notre cru
