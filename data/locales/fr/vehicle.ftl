vehicle_change = { $kind ->
   *[edit_vehicle] la modification d'un véhicule par { $who }
    [add_vehicle] l'ajout d'un véhicule par { $who }
    [remove_vehicle] la suppression d'un véhicule par { $who }
    [seat] le changement de place de { $who }
    [fuel] le changement de carburant par { $who }
    [drive] la manœuvre de { $who }
    [repair_vehicle] la réparation de { $who }
}
vehicle_seat = { $seat ->
   *[passenger] passager
    [driver] conducteur
    [gunner] canonnier
    [commander] commandant
    [cargo] dans la cargaison
}
vehicle_facing = { $facing ->
   *[side] latéral
    [front] avant
    [rear] arrière
}
vehicle_part = { $part ->
   *[fuel] réservoir
    [engine] moteur
    [suspension] suspension
    [ammunition] munitions
    [cargo] cargaison
    [driver] conducteur
    [passenger] passager
    [gunner] canonnier
    [commander] commandant
    [radio] radio
    [weapon] arme
    [fire_control] conduite de tir
    [antenna] antenne
    [exposed_occupant] occupant exposé
    [ricochet] ricochet
    [wheels] roues ou chenilles
    [stores] chargement extérieur
}
vehicle_fuel_kind = { $kind ->
   *[gasoline] essence
    [diesel] diesel
    [alcohol] alcool
}
vehicle_feature = { $feature ->
   *[wheels] roues
    [tracks] chenilles
    [open] ouvert
    [small] petit
    [turret] tourelle
    [stabilizer] stabilisateur
    [fire_control] conduite de tir
    [radio] radio
    [amphibious] amphibie
    [trailer] remorque
}
vehicle_stopped = { $cause ->
   *[stuck] embourbé
    [wrecked] épave
    [broken] en panne
    [empty] en panne sèche
}
vehicle_job = { $job ->
   *[reliability] fiabilité
    [tank] réservoir
    [convert] conversion à l'alcool
    [strip] démontage pour pièces
}
vehicle_armor_of = blindage { $facing }
vehicle_faces = cap { $direction }

vehicle_reliability = Fiabilité { $now }/{ $most }
vehicle_armor = Blindage : { $sides }
vehicle_fuel = ⛽ { $fuel }/{ $tank } l ({ $kind })
vehicle_hexes_left = assez pour { $on_road } hex de voyage sur route, ou { $off_road } hors route
vehicle_speeds = Vitesse sur/hors route : combat { $combat }, voyage { $travel }
vehicle_damaged = 🔧 Avaries : { $parts }
vehicle_cargo = { $is_overloaded ->
   *[false] 📦 Cargaison { $load }/{ $capacity }
    [true] 📦 Cargaison { $load }/{ $capacity } · ⚠ surcharge
}
vehicle_outside = { $name } (à l'extérieur)
vehicle_seats = Places occupées : { $seated }/{ $seats }
vehicle_exposed = à découvert
vehicle_enemys = ennemi
vehicle_starter = valeurs de départ
vehicle_unknown_weapon_left_off = ⚠ Aucun pack ne contient l'arme { $name }, elle n'est donc pas montée. Dès qu'un pack l'aura, montez-la comme dans `/vehicle edit weapons:PKM`.
vehicle_model_figures = fiabilité { $reliability } · blindage { $armor } · cargaison { $cargo } · places { $seats }
vehicle_model_fuel = { $tank } l ({ $kind }), { $liters } par hex
vehicle_button_in = Monter
vehicle_button_out = Descendre
vehicle_button_bail_out = Évacuer
vehicle_button_refuel = Faire le plein
vehicle_pick_seat = Choisissez une place
vehicle_choice_seat = { $seat ->
   *[passenger] Passager
    [driver] Conducteur
    [gunner] Canonnier
    [commander] Commandant
    [cargo] Dans la cargaison
}
vehicle_choice_exposed = Se pencher dehors : à découvert
vehicle_choice_shielded = Rester dedans : à l'abri
vehicle_seated = { $name } est dans le véhicule { $vehicle } : { $place }.
vehicle_got_out = { $name } descend du véhicule { $vehicle }.
vehicle_removed = Le véhicule { $vehicle } est supprimé, avec sa cargaison. `/undo` le rétablit.
vehicle_pick_or_roll = { $has_more ->
   *[false] Choisissez le véhicule du groupe, ou tirez-le au hasard.
    [true] Choisissez le véhicule du groupe, ou tirez-le au hasard. L'option `name` propose ceux qui manquent à ce menu.
}
vehicle_pick_model = Choisissez un véhicule
vehicle_choice_model = { $seats ->
   *[other] { $name } · { $seats } places
    [one] { $name } · { $seats } place
}
vehicle_button_roll = Tirer au hasard

vehicle_pace = Conduire { $vehicle } est une action rapide. Un jet de Conduite mène plus loin, mais un échec embourbe le véhicule.
vehicle_drives = { $name } conduit { $vehicle } : jusqu'à { $on_road } hex sur route, ou { $off_road } hors route. Un jet de Conduite double la distance, mais un échec embourbe le véhicule.
vehicle_button_roll_driving = Jet de Conduite
vehicle_roll_stuck = Le véhicule est embourbé. `/vehicle drive` tente de le dégager.
vehicle_roll_drives_on = { $more ->
    [0] Il en parcourt encore autant.
   *[other] Il en parcourt encore autant, plus { $more } hex.
}
vehicle_roll_freed = { $is_free ->
   *[true] Le véhicule est dégagé.
    [false] Il reste embourbé. Le sortir demande une période et un jet d'Endurance, à +2 avec un remorquage. Utilisez ensuite `/vehicle edit stuck:false`.
}
vehicle_repair_result = { $kind ->
   *[failed] 🔧 Un quart de travail ({ $job }) ne change rien, et n'use aucune pièce.
    [points] 🔧 Un quart de travail ({ $job }) rend jusqu'à +{ $successes }.
    [works] 🔧 Réparé avec un quart de travail et une pièce de rechange : { $job }.
    [converted] 🔧 Après un quart de travail, le moteur tourne à l'alcool, et consomme le double. L'ancien carburant est dans la cargaison.
    [stripped] 🔧 Un quart de travail ajoute des pièces de rechange à la cargaison de l'épave : { $successes }.
}

vehicle_ask_facing = Quel côté du véhicule { $vehicle } fait face à l'attaquant ?
vehicle_button_facing = { $facing ->
   *[side] Flanc
    [front] Avant
    [rear] Arrière
}
vehicle_reason_facing = angle { $facing }
vehicle_reason_called = coup ciblé ({ $part })
vehicle_has_changed = ⚠ Le véhicule a changé depuis qu'il a été touché, rien n'a donc été appliqué. Voici le nouveau résultat.
vehicle_hit_for_nothing = 🎯 Le coup ne fait aucun dégât.
vehicle_roll_broken = { $vehicle } est en panne : `/vehicle repair`
vehicle_hit_called = 🎯 Le coup ciblé touche.
vehicle_hit_stopped = 🎯 Le { $armor } tient, et le coup frappe l'extérieur.
vehicle_hit_through = { $damage ->
    [one] 🎯 **{ $damage } dégât** traverse
   *[other] 🎯 **{ $damage } dégâts** traversent
} { $is_worn ->
   *[false] le { $armor }.
    [true] le { $armor }, qui tombe à { $left }.
}
vehicle_hit_through_secret = 🎯 Le coup traverse le { $armor }.
vehicle_effect_none = sans effet
vehicle_effect_fire = 🔥 il prend feu. Quiconque en est blessé s'enflamme
vehicle_effect_fuel = { $tells ->
   *[false] contenance réduite de moitié
    [true] contenance réduite de moitié, et perte de { $liters } l
}
vehicle_effect_stops = fiabilité 0, et le véhicule s'arrête
vehicle_effect_damaged = avarie
vehicle_effect_reliability = fiabilité { $before } → { $left }
vehicle_effect_explodes = 💥 explosion de souffle { $power }
vehicle_effect_ammunition = { $is_all_lost ->
   *[false] la moitié est perdue
    [true] tout est perdu
}
vehicle_effect_item = { $name } tombe à { $left } en fiabilité
vehicle_effect_piece = { $name } : un exemplaire est détruit
vehicle_effect_disabled = hors service
vehicle_effect_ricochet = test de suppression pour toute personne à pied dans son hex
vehicle_harm_source = { $source ->
   *[hit] à bord
    [blast] explosion interne
    [fire] incendie
    [ricochet] ricochet
}
vehicle_is_wrecked = { $vehicle } n'est plus qu'une épave.
vehicle_will_check = Tous à bord feront un jet de SF, et qui échoue devra évacuer.
vehicle_bail_result = { $bails ->
   *[true] 🚪 Évacuation obligatoire au prochain tour : { $names }
    [false] Toujours à bord : { $names }
}
vehicle_points_lost = { $points } en excédent

vehicle_gone = Ce véhicule n'existe plus. `/vehicle show` en affiche un qui est encore là.
vehicle_none_yet = Il n'y a pas encore de véhicule ici. `/vehicle add name:UAZ-469` en ajoute un.
vehicle_which = Précisez le véhicule avec l'option `name` : { $names }.
vehicle_needs_character = Les véhicules du groupe sont réservés aux MJ et à ceux qui ont un personnage. `/create random` en crée un.
vehicle_unknown_model = { $has_options ->
   *[false] Aucun pack ne contient le véhicule { $typed }. `/vehicle add` les liste, ou tapez ses valeurs : `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
    [true] { $typed } ne désigne pas un véhicule précis dans les packs. Essayez { $options }, ou tapez ses valeurs : `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
}
vehicle_no_models = Aucun pack ici n'a de véhicule pour cela. Tapez ses valeurs : `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
vehicle_bad_figure = { $typed } est trop grand pour { $field }, ou ne suit pas le modèle `{ $field } { $example }`.
vehicle_unknown_figure = Je ne reconnais pas de valeur dans { $typed }. Séparez-les par des virgules, comme dans `armor 4/3/2, speed 3/2, travel 8/4, diesel, tank 80, use 2, cargo 200, seats 1+6, reliability 5, tracks, radio`.
vehicle_missing_figure = Il manque la valeur { $field }. Il faut à un véhicule une vitesse et, s'il a un moteur, son carburant, son réservoir et sa consommation, comme dans `speed 3/1, diesel, tank 60, use 1.5`.
vehicle_unknown_weapon = L'arme { $name } n'est ni dans sa cargaison ni dans un pack. `/gear weapon` en crée une, et `/gear give` la met dans le véhicule.
vehicle_too_many_weapons = Un véhicule accepte jusqu'à { $limit } armes.
vehicle_empty_edit = Dites quoi changer, comme dans `/vehicle edit reliability:3`.
vehicle_seat_taken = { $seat ->
   *[passenger] { $vehicle } n'a plus de place libre. `/vehicle board seat:among the cargo` n'en demande aucune.
    [driver] { $vehicle } a déjà un conducteur, qui doit d'abord changer de place ou descendre.
    [gunner] { $vehicle } n'a pas de poste de tir libre. `/vehicle show` dit qui est où.
    [commander] { $vehicle } n'a pas de place de commandant libre. `/vehicle show` dit qui est où.
}
vehicle_too_few_seats = { $vehicle } aurait plus d'occupants que de places. Faites-en d'abord descendre avec `/vehicle leave`.
vehicle_full = { $vehicle } a { $limit } personnes à bord, c'est la limite.
vehicle_too_many_in_fight = Un combat accepte jusqu'à { $limit } véhicules.
vehicle_not_aboard = { $name } n'est pas à bord. `/vehicle board` permet de monter.
vehicle_too_far = { $name } n'est pas dans l'hex du véhicule { $vehicle }. `/move` permet d'y aller.
vehicle_not_driver = { $name } est dans le véhicule { $vehicle }, mais ne conduit pas. `/vehicle leave` permet de descendre, et `/vehicle board seat:driver` de changer de place.
vehicle_no_driver = { $vehicle } n'a pas de conducteur. `/vehicle board seat:driver` prend cette place.
vehicle_does_not_run = { $cause ->
   *[stuck] Le véhicule { $vehicle } est embourbé. `/vehicle drive` tente de le dégager.
    [wrecked] { $vehicle } est une épave. `/vehicle repair` la démonte pour pièces.
    [broken] Le véhicule { $vehicle } est en panne. `/vehicle repair` le répare, avec une pièce de rechange.
    [empty] { $vehicle } a le réservoir vide. `/vehicle fuel liters:20` ajoute du carburant.
}
vehicle_hidden_as_crew = Seul un véhicule ennemi peut être caché, et s'il a des occupants, il l'est tant qu'ils le sont tous. `/init hide` et `/init reveal` changent cela.
vehicle_between_targets = Une touche ne se déplace pas entre une personne et un véhicule. `/undo` annule l'attaque.
vehicle_gunner_readies = { $name } est au poste de canonnier, et manie l'arme du véhicule. `/attack weapon:AKM` en utilise une autre, et `/vehicle board seat:passenger` quitte ce poste.
vehicle_must_move = Sur une carte, on conduit avec le bouton Se déplacer du tableau, ou comme dans `/move to:north`.
vehicle_already_rolled = Ce jet de Conduite est déjà fait. `/vehicle drive` poursuit la route.
vehicle_not_empty = { $vehicle } reste dans le combat tant qu'un occupant y participe. Retirez d'abord ses occupants, ou faites-les descendre avec `/vehicle leave`.
vehicle_above_reliability = Sa fiabilité est de { $most } au mieux. Changez cela comme dans `/vehicle edit figures:reliability 6`.
vehicle_no_way = Un véhicule ne peut pas passer par là : murs, portes et bâtiments l'arrêtent. Essayez un autre hex ou une autre direction.
vehicle_not_on_map = { $vehicle } n'est sur aucune carte ici, et n'a donc pas d'orientation. `/map place` y place un véhicule.
vehicle_no_tank = { $vehicle } n'a pas de moteur, et ne prend pas de carburant.
vehicle_not_liters = Je ne reconnais pas de litres dans { $typed }. Tapez `20` pour ajouter, `-5` pour retirer, `=40` ou `full`.
vehicle_tank_room = Impossible avec le réservoir du véhicule { $vehicle }, qui est à { $fuel } sur { $tank } litres.
vehicle_no_fuel_at_hand = Ce carburant ({ $kind }) manque dans la cargaison du véhicule { $vehicle } comme dans la réserve. `/vehicle fuel liters:20` en ajoute d'ailleurs.
vehicle_nothing_to_repair = Il n'y a rien à réparer sur { $vehicle }.
vehicle_needs_no_job = { $vehicle } n'a pas besoin de ce travail : { $job }. `/vehicle show` montre les avaries.
vehicle_needs_part = Il faut une pièce de rechange, et il n'y en a ni dans sa cargaison, ni dans la réserve, ni sur le mécanicien. `/gear add items:Spare parts` en ajoute une.
vehicle_shielded = { $name } est à l'abri dans le véhicule { $vehicle }, qu'un coup doit d'abord traverser. Prenez le véhicule pour cible.
vehicle_wrong_target = { $is_vehicle ->
   *[false] Un côté ou un composant de véhicule ne vaut que pour une attaque contre un véhicule.
    [true] Cela vaut pour une touche sur une personne. Sur un véhicule, `called` prend un composant, comme les roues, et c'est son blindage qui compte.
}
vehicle_one_facing = Ne donnez qu'un côté parmi front, side et rear.
vehicle_wheels_need_side = Roues et chenilles ne se touchent que de flanc.

help_vehicles_title = Véhicules
help_vehicles =
    `/vehicle add name:UAZ-469` donne un véhicule au groupe ; `/vehicle add` seul permet d'en choisir ou d'en tirer un. `/vehicle show` est sa fiche, avec des boutons pour monter, changer de place et faire le plein.

    `/gear give` le charge et le décharge. `/vehicle fuel liters:20` remplit le réservoir, et `/vehicle repair` lance Tech.

    Il figure au tableau dès qu'un occupant rejoint le combat. On le conduit avec `/move` sur une carte, sinon avec `/vehicle drive`. Son canonnier tire avec `/attack`. Une attaque contre lui calcule blindage, composants et occupants, et un seul Appliquer suffit.

    Un MJ ajoute ceux de l'ennemi avec `/vehicle add name:BTR-70 enemy:true`.
