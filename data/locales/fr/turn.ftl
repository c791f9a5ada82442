turn_button_attack = Attaquer
turn_button_attack_as = Attaque : { $name }
turn_button_again = Répéter
turn_button_cover = À couvert
turn_button_more = Plus…
turn_button_reload = Recharger
turn_button_unjam = Désenrayer
turn_button_overwatch = Surveillance : { $name }
turn_button_free_blow = Coup gratuit : { $name }
turn_button_act_as = Agir : { $name }
turn_button_fire = Tirer
turn_button_strike = Frapper
turn_button_throw = Lancer
turn_button_options = Options…
turn_button_back_to_target = Cible…

turn_action = { $action ->
   *[attack] attaquer
    [aim] viser
    [scope_aim] viser à la lunette
    [overwatch] surveiller
    [scope_overwatch] surveiller à la lunette
    [block] parer
    [reload] recharger
    [quick_reload] recharger vite
    [clear_jam] désenrayer
    [draw] dégainer
    [unpack] sortir une arme du sac
    [pull_pin] dégoupiller
    [take_cover] se mettre à couvert
    [stand] se relever
    [first_aid] premiers secours
    [rally] rallier
    [fast_assist] aider
    [slow_assist] aider
    [other_fast] une action rapide
    [other_slow] une action lente
    [run] courir
    [crawl] ramper
    [wade] patauger
    [cross] franchir
    [climb] escalader
    [drive] conduire
    [change_seat] prendre ou quitter une place
    [free_vehicle] dégager un véhicule
}
turn_actions_left = { $left ->
   *[both] Reste : une action lente et une rapide
    [slow_or_fast] Reste : une action lente ou rapide
    [fast] Reste : une action rapide
    [none] Aucune action restante
    [exceeded] ⚠ Trop d'actions pour un round
}

turn_next_page = Suite (page { $page } sur { $pages })
turn_pick_member = Agir avec un autre, ou tous ensemble
turn_all_together = Tous ensemble

turn_pick_target = Choisissez une cible
turn_pick_range = Portée
turn_pick_weapon = Arme
turn_pick_aim = Visée, ou coup ciblé
turn_pick_situation = Situation
turn_pick_modifier = Modificateur
turn_unarmed = Mains nues
turn_ammo_dice = { $dice ->
    [0] Tir simple
    [one] { $dice } dé de munitions
   *[other] { $dice } dés de munitions
}
turn_range = { $range ->
   *[short] Portée courte
    [medium] Portée moyenne
    [long] Portée longue
    [extreme] Portée extrême
}
turn_aim_by_actions = Viser selon mes actions
turn_aim_none = Sans viser
turn_aim_fast = En visant
turn_aim_scope = À la lunette
turn_aim_rest = Lunette avec appui
turn_called_shot = Coup ciblé : { $location }
turn_no_called_shot = Pas de coup ciblé
turn_modifier = Modificateur { $value }
turn_no_modifier = Aucun modificateur
turn_helpers = aide +{ $bonus }
turn_chance_to_hit = { $percent } % de toucher
turn_takes = Actions : { $actions }
turn_is_free_blow = Un coup gratuit : il ne coûte aucune action, et ne peut pas être paré.
turn_asks_for_class = Les dés dépendent de la catégorie de l'arme, que je demande d'abord.
turn_no_target = Personne d'autre en vue. `/attack target:Door` accepte n'importe quel nom.
turn_weapon_is_jammed = Désenrayez d'abord l'arme.
turn_weapon_is_empty = { $can_reload ->
    [true] Rechargez d'abord.
   *[false] L'arme est vide, sans rien pour la recharger. Changez-en avec **Plus…** au tableau.
}

turn_list = { $list ->
   *[cover] Couverture…
    [watch] Direction de surveillance…
    [ready] Changer d'arme…
    [throw] Lancer un objet…
    [first_aid] Premiers secours… (lente)
    [rally] Rallier… (lente)
    [assist] Aider…
    [exchange] Échanger les cartes…
    [roll] Jet de compétence…
    [conditions] Lumière, météo et portée…
}
turn_list_placeholder = { $list ->
   *[main] Choisissez une action
    [cover] Se mettre à couvert (rapide), ou à terre
    [watch] Surveiller une autre direction
    [reload] Comment recharger ?
    [ready] Choisissez une arme
    [throw] Que lancer ?
    [first_aid] Qui soigner ?
    [rally] Qui rallier ?
    [assist] Qui aider ?
    [exchange] Prendre la carte de qui ?
    [roll] Choisissez le jet
    [conditions] Régler pour tout le combat
}
turn_choice_aim = Viser (rapide)
turn_choice_scope_aim = Viser à la lunette (lente)
turn_choice_overwatch = Surveillance (rapide)
turn_choice_scope_overwatch = Surveillance à la lunette (lente)
turn_choice_reload = Recharger (lente)
turn_choice_quick_reload = Recharger vite (rapide sur un jet réussi)
turn_choice_clear_jam = Désenrayer (lente)
turn_choice_drop = Se jeter à terre (gratuite)
turn_choice_stand = Se relever (rapide)
turn_choice_other_fast = { $is_on_map ->
    [true] Autre action rapide
   *[false] Courir, ou autre action rapide
}
turn_choice_other_slow = Autre action lente
turn_choice_leave_cover = Quitter la couverture (gratuite)
turn_choice_cover = { $extent ->
    [full] Couverture totale { $rating }
   *[partial] Couverture partielle { $rating }
}
turn_cover_example = { $rating ->
    [0] cache seulement
    [1] intérieur
    [2] forêt
    [3] décombres
   *[other] {""}
}
turn_cover_of_hex = dans cet hex
turn_choice_assist = { $is_slow ->
    [true] { $name }, pour une action lente
   *[false] { $name }, pour une action rapide
}
turn_light = Lumière : { $light }
turn_daylight = plein jour
turn_weather = Météo : { $weather }
turn_fair = beau temps

turn_done_aim = { $name } vise.
turn_done_scope_aim = { $name } vise à la lunette.
turn_done_overwatch = { $name } est en surveillance. Le tableau propose le tir quand un ennemi agit.
turn_done_overwatch_toward = { $name } surveille le secteur { $direction }. Le tableau propose le tir quand un ennemi y agit en vue.
turn_done_drop = { $name } se jette à terre.
turn_done_stand = { $name } se relève.
turn_done_cover = { $extent ->
    [none] { $name } quitte sa couverture.
    [full] { $name } est sous couverture totale { $rating }.
   *[partial] { $name } est sous couverture partielle { $rating }.
}
turn_done_reload = { $name } recharge.
turn_done_ready = { $name } prend en main { $weapon }.
turn_done_assist = { $name } aide { $helped } pour son prochain jet.
turn_done_other = { $is_slow ->
    [true] { $name } fait une action lente.
   *[false] { $name } fait une action rapide.
}
