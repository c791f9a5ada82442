map_terrain = { $terrain ->
   *[field] champ
    [pavement] chaussée
    [shrubs] buissons
    [debris] décombres
    [forest] forêt
    [foliage] feuillage
    [swamp] marais
    [shallows] gué
    [indoors] intérieur
    [blocked] bloqué
}
map_barrier = { $barrier ->
   *[wall] mur
    [low_wall] muret
    [door] porte
}
map_symbol = { $symbol ->
   *[hill] colline
    [smoke] fumée
    [up] agit
    [prone] à terre
    [partial_cover] couv. partielle
    [full_cover] couv. totale
    [suppressed] suppression
    [overwatch] surveillance
    [facing] avant véhicule
    [down] hors de combat
    [hidden] caché
}
map_direction = { $direction ->
   *[north] nord
    [northeast] nord-est
    [east] est
    [southeast] sud-est
    [south] sud
    [southwest] sud-ouest
    [west] ouest
    [northwest] nord-ouest
}
map_distance = { $hexes ->
    [0] même hex
   *[other] { $hexes } hex
}
map_band = { $range ->
   *[short] courte
    [medium] moyenne −1
    [long] longue −2
    [extreme] extrême −3
}

map_button_whole = Carte entière
map_button_next_page = Page suivante
map_title = Carte de { $columns } hex sur { $rows }
map_page = Page { $page } sur { $pages }
map_alt_heading = Carte tactique de { $first } à { $last }.
map_outside_picture = hors de l'image
map_watches = surveille le secteur { $direction }
map_more = Et { $more } de plus.
map_distances_from = Distances et vue depuis { $name }.
map_unplaced = Pas sur la carte : { $names }
map_mostly = Tout ce qui n'est pas listé : { $terrain }.
map_effect_fire = tir { $value }
map_effect_mobility = Mobilité { $value }
map_effect_wading = aussi lent que ramper
map_effect_cover = couverture { $rating }
map_effect_sight = vue { $hexes }
map_effect_stealth = embuscade { $value }
map_effect_impassable = infranchissable

map_made_blank = 🗺️ Une carte vierge, { $columns } hex sur { $rows }.
map_made_scene = 🗺️ { $scene ->
   *[field] Un champ
    [forest_road] Une route forestière
    [village] Un village
    [ruins] Des ruines
    [road] Une route dégagée
    [woods] Des bois
    [hills] Des collines
    [mountains] Des montagnes
    [swamp] Un marais
    [shore] Un rivage
}, { $columns } hex sur { $rows }, graine { $seed }.
map_made_saved = 🗺️ { $name }, { $columns } hex sur { $rows }.
map_sides_apart = { $hexes ->
    [0] Les camps commencent dans le même hex.
   *[other] Les camps commencent à { $hexes } hex l'un de l'autre.
}
map_replaced = `/undo` rétablit la carte précédente.
map_painted = Peint sur { $hexes } hex : { $what }.
map_unpainted = Retiré de { $hexes } hex : { $what }.
map_built = Construit sur { $hexes } hex : { $what }, { $sides }.
map_walls_removed = Murs et portes retirés de { $hexes } hex, { $sides }.
map_wall_side = { $side ->
   *[around] tout autour
    [north] côté nord
    [east] côté est
    [south] côté sud
    [west] côté ouest
    [northeast] côté nord-est
    [southeast] côté sud-est
    [southwest] côté sud-ouest
    [northwest] côté nord-ouest
}
map_cleared = { $hexes ->
    [one] { $hexes } hex dégagé.
   *[other] { $hexes } hex dégagés.
}
map_placed = { $name } est en { $hexes }.
map_taken_off = { $name } est hors de la carte.
map_saved = La carte { $name } est enregistrée dans le pack maison. `/map new` la propose désormais comme décor.
map_how_to_use = `/map new` la propose comme décor. Pour la modifier, retouchez-la une fois ouverte et enregistrez-la de nouveau.
map_removed = La carte est retirée. `/undo` la rétablit.

move_button = Se déplacer
move_button_roll = Plus loin (Mobilité)
move_button_onward = Continuer en { $hex }
move_button_cover = À couvert { $rating }
move_pace = { $is_prone ->
    [true] Ramper est une action rapide : 1 hex, ou 2 avec un jet de Mobilité.
   *[false] Courir est une action rapide : 2 hex, ou plus avec un jet de Mobilité.
}
move_pick_goal = À couvert, vers quelqu'un ou à l'opposé
move_pick_direction = Dans une direction
move_pick_successes = Si vous avez lancé Mobilité
move_choice_onward = Continuer en { $place } · { $distance }
move_choice_cover = Couverture la plus proche : { $place } · { $distance }
move_choice_toward = Vers { $name } · { $distance }
move_choice_away = Loin de { $name } · { $distance }
move_choice_direction = { $direction } { $hexes } → { $place }
move_choice_successes = { $successes } succès → { $hex }
move_done = { $action ->
   *[run] { $name } court jusqu'en { $place }.
    [crawl] { $name } rampe jusqu'en { $place }.
    [wade] { $name } patauge jusqu'en { $place }.
    [drive] { $name } roule jusqu'en { $place }.
    [cross] { $name } passe en { $place }.
    [climb] { $name } escalade le mur et arrive en { $place }.
}
move_acted_since = Une autre action a suivi ce déplacement, son jet ne peut donc pas être poussé. `/undo` annule cette action.
move_done_further = { $name } arrive en { $place }.
move_done_no_further = { $name } ne dépasse pas { $place }.
move_ends_at_barrier = { $barrier ->
   *[wall] Le mur qui suit demande une action lente à lui seul.
    [low_wall] Le muret qui suit demande une action rapide à lui seul.
    [door] La porte qui suit demande une action rapide à elle seule.
}
move_falls_short = Il manque { $distance } pour atteindre { $hex }.
move_owes_retreat_roll = ⚠ Quitter l'hex d'un ennemi demande un jet de Mobilité. En cas d'échec, l'ennemi porte un coup gratuit, impossible à parer.
move_backpack = sac à dos { $value }
move_roll_failed = Le déplacement s'arrête là.
move_roll_goes_on = Le déplacement se poursuit.
move_roll_reaches = Le déplacement se poursuit jusqu'en { $hexes }.
move_retreat_result = { $gets_away ->
    [true] Parvient à quitter l'hex de l'ennemi.
   *[false] Quitte l'hex de l'ennemi, mais celui-ci porte un coup gratuit, impossible à parer.
}

map_reason_unknown_range = portée de l'arme non définie
map_reason_position = position
map_brief_out_of_reach = dans un autre hex
map_brief_out_of_range = hors de portée
map_brief_out_of_sight = hors de vue
map_not_in_same_hex = Le combat rapproché exige le même hex, et la cible est à { $distance }.
map_out_of_range = Hors de portée : la cible est à { $distance }, et l'arme porte à { $most }.
map_beyond_sight = Hors de vue : par cette lumière et ce temps, on ne voit qu'à { $hexes } hex.
map_sight_ends_in = Hors de vue : la vue s'arrête en { $hex } ({ $terrain }).
map_sight_ends_at_wall = { $is_low ->
    [true] Hors de vue : quelqu'un est à terre, et un muret fait obstacle en { $hex }.
   *[false] Hors de vue : un mur fait obstacle en { $hex }.
}
map_button_attack_anyway = Attaquer quand même
map_button_attack_if_allowed = Attaquer quand même…
map_button_ask = Demander à un MJ
map_button_allow = Autoriser
map_asks_to_allow = { $attacker } veut attaquer { $target }, qui est { $cause }. Un MJ peut l'autoriser.
map_allowed = { $referee } autorise l'attaque, { $player }.
map_was_allowed = Un MJ a autorisé cette attaque.
map_friends_in_line = ⚠ Dans la ligne de tir : { $names }
map_in_line_of_fire = dans la ligne de tir
map_stray_dice = { $hits ->
    [true] Balle perdue, 2d6 : { $dice }. Un allié est touché.
   *[false] Balle perdue, 2d6 : { $dice }. Aucun allié n'est touché.
}
map_pick_second = Qui subit les touches de plus dans cet hex
map_extra_hits_go_to = Les touches de plus vont à { $name }.
map_lands = { $strays ->
    [true] Le projectile dévie, et tombe en { $hex }.
   *[false] Le projectile tombe en { $hex }.
}
map_lands_off_map = Le projectile dévie hors de la carte.
map_lands_unseen = Le projectile dévie.
map_smoke_rises = La fumée envahit l'hex.
map_blast_reaches_more = Le souffle atteint trop de monde pour un seul message. Dites qui d'autre est à proximité.
map_blast_reaches_nobody_in_sight = Le souffle n'atteint personne de visible.
map_blast_reaches_nobody = Le souffle n'atteint personne sur la carte.

map_none = Ce combat n'a pas de carte tactique. `/map new scene:village` en crée une.
map_is_referees = Un MJ a créé cette carte : seul un MJ peut donc la modifier.
map_not_a_hex = { $typed } n'est pas un hex. Un hex se note par sa colonne et sa rangée, comme C4. C4-F4 est une ligne, et C4:F8 une zone.
map_off_map = { $hex } est hors de la carte, qui va de A1 à { $last }.
map_not_a_size = { $typed } n'est pas une taille de carte possible : de { $least } sur { $least } à { $columns } sur { $rows }. Essayez `/map new size:20x14`.
map_unknown_terrain = { $typed } n'est pas un terrain. Au choix : { $options }. Par exemple, `/map paint hexes:C4-F4 terrain:forest`.
map_side_without_barrier = Seuls un mur ou une porte ont un côté, comme dans `/map paint hexes:C4-F4 terrain:wall side:south`.
map_door_needs_side = Dites de quel côté est la porte, comme dans `/map paint hexes:C4 terrain:door side:south`.
map_barrier_on_edge = Un mur se dresse entre deux hex, et ce côté est le bord de la carte. Choisissez-en un autre.
map_too_many_barriers = Cela dépasserait la limite de { $limit } côtés d'hex avec un mur ou une porte.
map_uneven_rows = Une carte a de { $least } à { $rows } rangées, toutes de même longueur, de { $least } à { $columns } lettres.
map_unknown_letter = { $letter } ne désigne aucun terrain. Utilisez o, p, s, d, f, t, m, w, i ou x.
map_not_a_side = { $typed } n'est pas un hex suivi d'un côté, comme C4 NE.
map_unknown_scene = Je ne vois pas quel décor ou quelle carte enregistrée désigne { $typed }. Essayez { $options }.
map_not_for_saved = Une carte enregistrée se charge telle quelle : omettez `{ $option }`.
map_name_of_scene = { $name } est le nom d'un décor généré. Choisissez-en un autre, comme dans `/map save name:Toll bridge`.
map_must_move = Le combat est en cours, { $name } se déplace donc selon les règles : `/move to:D5`. Un MJ peut placer n'importe qui n'importe où.
map_not_placed = { $name } n'est pas sur la carte. Donnez-lui d'abord une place, comme dans `/map place name:Kowalski at:C4`.
map_needs_hex = Avant le premier round, et dans un ancien jeu, un déplacement exige un hex : `/move to:D5`.
map_unknown_goal = Je ne vois pas où est { $typed }. Donnez un hex, une direction, cover ou un nom : `/move to:D5`, `/move to:northeast 2`, `/move to:cover`, `/move to:away from Guard`.
map_hex_or_direction = Cela peut être un hex ou une direction. Tapez `{ $hex }` pour l'hex, ou `{ $direction } { $hexes }`.
map_already_there = C'est { $hex }, le point de départ. Choisissez un autre hex.
map_blocked = L'hex { $hex } est bloqué, personne ne peut y entrer. Choisissez un hex voisin.
map_no_route = Des hex bloqués ferment tout chemin vers { $hex }. Un MJ peut placer n'importe qui n'importe où avec `/map place`.
map_no_step = Le bord de la carte ou un hex bloqué fait obstacle. Choisissez une autre direction.
map_no_cover = Aucun autre hex accessible n'offre de couverture. Forêts, décombres et bâtiments en offrent.
map_roll_and_successes = Donnez `roll` pour que je lance Mobilité, ou `successes` si vous l'avez fait vous-même, mais pas les deux.
map_direction_without_overwatch = Seule la surveillance prend une direction : `/act action:overwatch direction:north`.
map_hex_and_names = Donnez un hex ou des noms, mais pas les deux : `/blast power:C at:D5`.

help_map_title = La carte tactique
help_map =
    `/map new scene:village` donne une carte au combat, affichée au tableau. **Carte entière** la montre en entier, aussi en texte.
    Appuyez sur **Se déplacer**, ou tapez `/move to:D5`, `/move to:cover` ou `/move to:away from Guard`.

    Les attaques connaissent alors la portée, le terrain et les obstacles. Ce que vous tapez prime.
    `/attack weapon:grenade target:D5` vise un hex.

    Pour qui mène le combat :
    `/map paint hexes:C4-F4, G7 terrain:forest`
    `/map paint hexes:C6:E8 terrain:wall`
    `/map place name:Kowalski at:C4`
    `/map save name:Toll bridge`
