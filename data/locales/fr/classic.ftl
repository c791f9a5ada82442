classic_initiative = Initiative **{ $rating }**
classic_officer = officier
classic_rads = Rads { $rads }
classic_put_on_sheet = { $command } l'inscrit sur une fiche.
classic_rating_title = Score d'initiative
classic_rerolled = { $face } relancé
classic_rating_dice = { $status } : d6 { $faces }{ $halved ->
        [up] {" "}÷ 2 (arrondi sup.)
        [down] {" "}÷ 2 (arrondi inf.)
       *[no] {""}
    }{ $modifiers }{ $level ->
        [0] {""}
       *[other] {" "}+ niveau { $level }
    }

classic_panic_title = Panique
classic_panic_saved = Résiste à la panique
classic_panic_none = Pas de panique
classic_panic_frozen_rounds = Se fige pendant { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
classic_panic_frozen_turns = Se fige pendant { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
classic_panic_no_action = { $in_rounds ->
        [true] Aucune action jusqu'à la fin du round { $last }.
       *[false] Aucune action jusqu'à la fin du tour { $last }.
    }
classic_panic_prone_from = { $in_rounds ->
        [true] Peut se jeter à terre dès le round { $turn }.
       *[false] Peut se jeter à terre dès le tour { $turn }.
    }
classic_panic_prone_from_second = { $in_rounds ->
        [true] Peut se jeter à terre dès le deuxième round.
       *[false] Peut se jeter à terre dès le deuxième tour.
    }
classic_panic_awaits_reveal = La paralysie ira au tableau une fois ce jet révélé.
classic_panic_undo = `/undo` lève une paralysie infligée par erreur.
classic_panic_against = { $figure ->
        [coolness] sang-froid { $value }
        [level] niveau { $value }
       *[initiative] initiative { $value }
    }

classic_other_game = { $name } a une fiche { $has }, or ceci vaut pour les fiches { $wanted }. `{ $command }` lance d'après elle, et `/character edit` la modifie.
classic_other_game_npc = Ce PNJ a une fiche { $has }, or ceci vaut pour les fiches { $wanted }. `{ $command }` lance d'après elle, et `/character edit` la modifie.
classic_coolness_and_initiative = La panique se teste contre un seul nombre : sang-froid ou initiative. Donnez `coolness:3` ou `initiative:3`.
classic_level_and_initiative = La panique se teste contre un seul nombre : niveau ou initiative. Donnez `level:3` ou `initiative:3`.
classic_needs_party_size = Indiquez le nombre de personnages, jusqu'à { $most } : `{ $command } vehicles characters:4`.
classic_needs_figure = Aucune fiche { $game } ni aucun combattant ne me donne la valeur { $option }. Ajoutez-la à la commande, comme dans `{ $option }:{ $example }`.
classic_try = Essayez { $options }.

classic_needs_number = Il faut un nombre entier après { $name }, comme dans `STR 7, rads +2`.
classic_stray_number = Je ne vois pas à quoi se rapporte { $word }. Le nom vient en premier : `STR 7`.
classic_unknown_word = Je ne vois pas ce que { $typed } signifie ici.
classic_misspelt = Je ne connais pas { $typed }. Vouliez-vous dire { $meant } ? Si c'est une autre compétence, écrivez plutôt { $new_skill }.
classic_not_a_skill = { $typed } est un attribut ou une valeur, pas une compétence. Une compétence s'écrit `Swimming (CON)`.
classic_figure_of_other_game = { $typed } n'existe pas sur une fiche version 2.2. Gardez cela dans une `note`. Si c'est une autre compétence, écrivez plutôt { $new_skill }.
classic_derived = { $typed } se calcule d'après { $figure ->
        [age] `terms`
        [weight] FOR, AGI et `sex`
        [load_or_hit_capacity] FOR et CON
        [throw_range] FOR
       *[unarmed_damage] FOR et la compétence de combat à mains nues
    }, et ne se modifie donc pas.
classic_needs_level = Je ne comprends pas { $text }. Chaque compétence précède ses niveaux, comme dans `Small Arms (STR) 2, Tracking (INT) 1`.
classic_unset = La fiche n'a pas encore de valeur `{ $figure }`. Fixez-la d'abord, sans signe : `/character edit stats:{ $figure } { $example }`.
classic_out_of_range = { $name } doit rester entre { $least } et { $most }, je n'ai donc rien changé.
classic_needs_skill_names = { $count ->
        [one] Tapez le nom d'une compétence, sans niveau, comme `Swimming (CON)`.
       *[other] Tapez { $count } compétences différentes, séparées par des virgules et sans niveaux, comme `Swimming (CON), Riding, Tracking, Computer`.
    }

classic_change = { $kind ->
   *[dice] la dépense de dés d'équipement de { $who }
    [classic_damage] les dégâts saisis par { $who }
    [classic_healing] les soins de { $who }
    [classic_award] l'attribution d'XP par { $who }
    [classic_advance] la progression de { $who }
    [wound_thresholds] le changement des seuils de blessure par { $who }
    [classic_figure] la valeur saisie avec un jet par { $who }
}
classic_unhurt = indemne
classic_sheet_gear = Équipement : { $gear }
classic_button_roll = Lancer…
classic_turn_rolls = Un jet pour { $name }.
classic_turn_pick_roll = Choisissez le jet
classic_request_title = Jet : { $roll }
classic_unused_option = `{ $option }` ne sert à rien avec une fiche { $game }. Omettez cette option.
classic_target_is_gone = Cette cible a quitté le combat, ou n'a plus de fiche. `/damage` accepte tout autre nom.
classic_needs_xp_amount = { $is_white_box ->
    [true] Dites combien, comme dans `/xp award amount:200`. `/owb xp` tire l'XP d'une mission.
   *[false] Dites combien, comme dans `/xp award amount:2`. Ajoutez `initiative:true` pour l'XP d'Initiative.
}
classic_not_for_sale = { $is_white_box ->
    [true] Dans White Box, on ne gagne que des niveaux : `/xp spend on:level`.
   *[false] L'XP augmente une compétence, l'Initiative, son modificateur ou le Sang-froid, comme dans `/xp spend on:Small Arms cost:4`.
}
classic_bad_request = { $is_white_box ->
    [true] Demandez `save`, `gut`, `search`, `ammo` ou `panic`. Une sauvegarde accepte un modificateur, comme dans `/request dice:save -2`.
   *[false] Donnez une compétence ou un attribut, et une difficulté : easy, average, difficult, formidable ou impossible. Par exemple, `/request dice:Observation average`. Ou demandez `panic`.
}
classic_request_needs_players = Je ne sollicite que les joueurs qui ont une fiche de ce jeu. Pour un PNJ, lancez avec `as` dans `/v22` ou `/owb`.
classic_referees_apply = Seul un MJ peut faire cela.
classic_award_needs_players = L'XP ne va qu'aux personnages des joueurs. Omettez les PNJ, comme dans `/xp award amount:2 who:party`.
classic_damage_without_sheet = { $is_white_box ->
    [true] Sans points de vie sur une fiche, je ne fais que compter les dégâts. `/init mark` marque un mort, et un groupe qui porte le nom d'une fiche de `/npc add` en a les points de vie.
   *[false] Sans fiche, pas de capacité de vie, donc pas de blessure. Indiquez-la avec `/init wound`. Un groupe qui porte le nom d'une fiche de `/npc add` en a la capacité.
}
classic_no_party = Aucun personnage joueur en vie n'a ici de fiche { $game }. `{ $command } random` en crée un.
