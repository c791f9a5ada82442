fight_button_join = Rejoindre
fight_button_begin = Commencer
fight_button_deal = Distribuer
fight_button_next = Suivant
fight_button_next_anyway = Suivant quand même
fight_button_back = Retour
fight_button_private_view = Vue privée
fight_button_more = Plus
fight_button_card = Carte { $card }
fight_button_agree = Accepter
fight_button_decline = Refuser
fight_button_turn_done = Fini : { $name }
fight_button_death_roll = Jet de mort : { $name }
fight_button_show_scene = Afficher { $number }

fight_title = Initiative
fight_title_classic = Initiative · { $system }
fight_round = { $unit ->
    [turn] Tour { $round }
   *[round] Round { $round }
}
fight_round_and_step = { $unit ->
    [turn] Tour { $round }, phase { $step }
   *[round] Round { $round }, phase { $step }
}
fight_system = { $system ->
   *[rating] version 2.2
    [per_fight] version 2.2, aléatoire par combat
    [per_turn] version 2.2, aléatoire par tour
    [agility] version 2.2, par agilité
    [terms] version 2.2, par cycles militaires
    [sides] White Box
    [individual] White Box, individuelle
}
fight_how_to_join = Appuyez sur **Rejoindre**. { $runner } ajoute les PNJ avec `/init add`, puis distribue.
fight_how_to_join_classic =
    Appuyez sur **Rejoindre**, ou sans fiche, tapez `{ $join }`.
    { $runner } ajoute les PNJ avec `{ $add }`, puis appuie sur **Commencer**.
fight_turn_heading = ▶ { $when } : { $name }
fight_board_awaits_choice = Pour finir la distribution, { $name } doit garder une carte.
fight_board_page = Page { $page } sur { $pages }. La Vue privée les a toutes.
fight_board_secret_cards = Les cartes sont secrètes. **Vue privée** montre les vôtres.
fight_board_waits = ⏳ En attente : { $waiting }
fight_board_waits_numbered = ⏳ { $number }. { $targets } : { $waiting }
fight_board_then_passes = Puis le tour passe.
fight_conditions = Conditions : { $conditions }
fight_conditions_none = Conditions : plein jour, beau temps, portée courte
fight_next_member = Ensuite : { $name }
fight_again = { $is_unarmed ->
    [true] Répéter : { $target }, à mains nues
   *[false] Répéter : { $target }
}
fight_group_is_done = Tout le groupe a agi.
fight_actions_taken = Fait : { $actions }

fight_note_hidden = caché
fight_note_damage = dégâts { $damage }
fight_note_over_actions = ⚠ trop d'actions
fight_members = ↳ { $name } { $numbers } : { $notes }
fight_note_timed_mark = { $rounds ->
    [one] { $mark } ({ $rounds } round)
   *[other] { $mark } ({ $rounds } rounds)
}
fight_note_second_action = seconde action
fight_note_rolled = a fait { $face }
fight_note_wound = { $wound ->
   *[slight] 🩸 blessure légère
    [serious] 🩸 blessure grave
    [critical] 🩸 blessure critique
}
fight_note_frozen = { $unit ->
    [turn] paralysie jusqu'au tour { $round } inclus
   *[round] paralysie jusqu'au round { $round } inclus
}
fight_note_frozen_may_go_prone = { $unit ->
    [turn] paralysie jusqu'au tour { $round } inclus, peut se jeter à terre
   *[round] paralysie jusqu'au round { $round } inclus, peut se jeter à terre
}
fight_note_down = 0 PV
fight_note_latecomer = n'a pas encore commencé
fight_note_simultaneous = simultané

fight_hidden_turn_waits = { $unit ->
    [turn] ⏳ { $name } doit encore agir au tour { $round }.
   *[round] ⏳ { $name } doit encore agir au round { $round }.
}
fight_hidden_death_rolls = { $count ->
    [one] 🩸 { $name } doit faire { $count } jet de mort.
   *[other] 🩸 { $name } doit faire { $count } jets de mort.
}
fight_hidden_more = Et { $count } de plus.

fight_skipped = { $state ->
    [away] Tour sauté : le joueur de { $name } est absent.
    [dead] Tour sauté : { $name } a perdu la vie.
    [incapacitated] Tour sauté : { $name } est hors de combat.
   *[suppressed] Tour sauté : { $name } est sous suppression.
}
fight_nobody_able = Aucun combattant ne peut agir. Le combat reprend dès que quelqu'un le rejoint ou est soigné, et `/init end` le termine.
fight_nobody_left = Il ne reste aucun combattant. `/init end` termine le combat.
fight_moved_on = Le combat avait déjà avancé, cela n'a donc rien fait.
fight_choose_card = { $name } a le Sens du combat. { $player }, quelle carte gardez-vous ?
fight_done = C'est fait.

fight_turn_held = Le tour n'est pas passé, car ceci reste en cours :
fight_open_attack = Attaque de { $attacker } : { $waiting }
fight_open_blast = Explosion : { $waiting }
fight_open_suppression = Test de suppression : { $waiting }
fight_open_death_rolls = Jets de mort : { $waiting }
fight_open_opposed_roll = Jet en opposition : { $waiting }
fight_open_request = Demande : { $waiting }
fight_open_elsewhere = Une attaque dans { $channel }
fight_open_task = { $task ->
    [block] { $player } doit parer ou non
    [decide] { $player } doit pousser ou garder
   *[roll] { $player } doit lancer
    [apply] { $player } doit appliquer un résultat
    [check] { $player } doit faire un jet de SF
    [blast] { $player } doit dire qui est près de l'explosion
}
fight_open_referee_task = { $task ->
    [block] un MJ doit parer ou non
    [decide] un MJ doit pousser ou garder
   *[roll] un MJ doit lancer
    [apply] un MJ doit appliquer un résultat
    [check] un MJ doit faire un jet de SF
    [blast] un MJ doit dire qui est près de l'explosion
}
fight_name_unseen = Quelqu'un de caché
fight_name_target = La cible

fight_joined = { $lacks_sheet ->
    [true] { $name } rejoint le combat, sans fiche.
   *[false] { $name } rejoint le combat.
}
fight_joined_on_card = { $lacks_sheet ->
    [true] { $name } rejoint le combat avec la carte { $card }, sans fiche.
   *[false] { $name } rejoint le combat avec la carte { $card }.
}
fight_joined_hidden = Les joueurs n'en voient rien avant `/init reveal`. Ses tours vous attendent dans **Vue privée**.
fight_joined_hurt = { $name } rejoint le combat avec ses anciennes blessures. Pour un PNJ indemne, faites `/undo` et ajoutez `count:1`.
fight_reinforced = Renforts : { $names }.
fight_hidden = { $name } est hors de vue. Ses tours vous attendent dans **Vue privée**.
fight_dealt_again = Les cartes sont redistribuées, et le round { $round } recommence.
fight_removed = { $name } quitte le combat.
fight_revealed = { $name } est désormais visible.
fight_marked = { $name } : { $mark }.
fight_marked_for_rounds = { $rounds ->
    [one] { $name } : { $mark } pendant { $rounds } round.
   *[other] { $name } : { $mark } pendant { $rounds } rounds.
}
fight_unmarked = { $name } : marque « { $mark } » retirée.
fight_kept_card = { $name } garde la carte { $card }.
fight_kept_card_by_proxy = { $name } garde la carte { $card } ({ $proxy } a répondu).
fight_kept_secret_card = { $name } garde une carte.
fight_kept_secret_card_by_proxy = { $name } garde une carte ({ $proxy } a répondu).
fight_exchange_asked = { $from } propose un échange de cartes à { $to }, qui agirait maintenant. { $player } ?
fight_exchanged = { $from } et { $to } échangent leurs cartes.
fight_exchanged_by_proxy = { $from } et { $to } échangent leurs cartes ({ $proxy } a répondu).
fight_exchange_declined = { $name } refuse l'échange.
fight_ended = Le combat dans { $channel } est terminé. `/undo` le rétablit.
fight_summary_title = { $rounds ->
    [0] Il n'avait pas commencé
   *[other] { $unit ->
        [turn] Terminé au tour { $rounds }
       *[round] Terminé au round { $rounds }
    }
}
fight_summary_unhurt = indemne
fight_summary_fired = { $count ->
    [one] { $count } cartouche tirée
   *[other] { $count } cartouches tirées
}
fight_summary_is_partial = Les derniers tirs de ce long combat ne sont pas comptés.
fight_wounded = { $wound ->
   *[none] { $name } : aucune blessure.
    [slight] { $name } : blessure légère, initiative −{ $penalty }.
    [serious] { $name } : blessure grave, initiative −{ $penalty }.
    [critical] { $name } : blessure critique, initiative −{ $penalty }.
}
fight_healing_waits = { $unit ->
    [turn] Les soins comptent au prochain tour ; `mistake:true` corrige une saisie aussitôt.
   *[round] Les soins comptent au prochain round ; `mistake:true` corrige une saisie aussitôt.
}

fight_change = { $kind ->
   *[start_fight] le lancement du combat par { $who }
    [end_fight] l'arrêt du combat par { $who }
    [enter] l'ajout au combat par { $who }
    [remove] le retrait du combat par { $who }
    [mark] le changement de marque par { $who }
    [reveal] la révélation d'un PNJ par { $who }
    [hide] la dissimulation d'un PNJ par { $who }
    [wound] la blessure saisie par { $who }
    [freeze] la paralysie due à un jet de panique de { $who }
    [act] l'action de { $who }
    [conditions] le changement de lumière, de météo ou de portée par { $who }
    [new_map] la nouvelle carte tactique de { $who }
    [paint_map] la retouche de la carte par { $who }
    [remove_map] le retrait de la carte tactique par { $who }
    [place] le placement sur la carte par { $who }
    [move] le déplacement de { $who }
}

fight_no_sheet_type_dice = C'est à { $name }, qui n'a pas de fiche. Tapez ses dés, comme dans `/roll B C`, ou nommez un personnage avec `as`.
fight_no_sheet_give_number = C'est à { $name }, qui n'a pas de fiche. Donnez un nombre dans `{ $option }`, ou nommez un personnage avec `as`.
fight_not_your_turn = C'est à { $name } : seuls son joueur et les MJ peuvent faire cela.
fight_runner_only = Il faut être MJ ou avoir lancé ce combat, comme { $runner }, pour faire cela.
fight_unrated = La fiche de { $name } n'a pas d'initiative. `/owb initiative` en tire une, et { $command } l'inscrit.
fight_unknown_rating = { $typed } n'est pas un score. Utilisez Novice, Experienced, Veteran, Elite ou Animal, ou un nombre dans `initiative`.
fight_needs_rating = Je n'ai pas de fiche { $game } où lire cette initiative. Donnez-la ainsi : `{ $example }`.
fight_unused_second_action = `second_action` sert aux variantes de la version 2.2 : `at 6 or more` avec les aléatoires, et les deux valeurs avec celle par agilité.
fight_unused_option = `{ $option }` ne sert pas à cette initiative ({ $system }). Omettez cette option.
fight_none_here = Il n'y a pas de combat dans ce salon. `/init start` en lance un.
fight_is_over = Ce combat est terminé. `/init show` affiche celui du salon, et `/init start` en lance un.
fight_already_running = Ce salon a déjà un combat. Affichez-le avec `/init show`, ou terminez-le d'abord avec `/init end`.
fight_not_yours = Il faut jouer { $name } ou être MJ pour faire cela.
fight_referees_entry = Un MJ a ajouté { $name } : seul un MJ peut donc faire cela.
fight_referees_fight = Un MJ a pris part à ce combat : seul un MJ peut donc le terminer.
fight_no_death_roll_due = Ce jet de mort n'est plus à faire.
fight_panel_outdated = Ce bouton est périmé, et n'a rien fait. Utilisez le dernier tableau, que `/init show` ramène en bas.
fight_nobody_in = Il n'y a aucun combattant. Appuyez sur **Rejoindre**, ou utilisez `/init add name:Sniper`.
fight_not_dealt = Les cartes ne sont pas encore distribuées. `/init deal` commence le round 1.
fight_already_dealt = Les cartes sont déjà distribuées. Les retardataires piochent en arrivant, et `/init deal again:true` redistribue.
fight_surprise_and_ambush = Surprise ou embuscade, pas les deux : `/init deal ambush:players`.
fight_awaiting_choice = Pour finir la distribution, { $name } doit garder une carte. Un MJ peut la choisir.
fight_choice_is_over = Cette carte n'est plus proposée. `/init show` montre la situation.
fight_no_earlier_turn = Il n'y a pas de tour précédent où revenir.
fight_already_acted = { $name } n'a plus de tour à jouer ce round, et ne peut donc pas échanger sa carte.
fight_exchange_with_hidden = Cet échange trahirait une carte cachée. Utilisez d'abord `/init reveal`.
fight_exchange_is_over = Cet échange n'est plus proposé. `/init show` montre la situation.
fight_too_many_fights = Une campagne peut avoir { $limit } combats à la fois. Terminez-en un avec `/init end` dans son salon.
fight_cards_only = Cela concerne les cartes de la 4e édition, et ce combat n'en a pas. Pour la surprise, utilisez `/v22 panic` ou `/owb panic`.
fight_classic_only = Cela concerne les anciens jeux, pas un combat avec cartes. `/init start system:v2.2` en lance un.
fight_read_from_sheet = Pour { $name }, les valeurs viennent de la fiche. Omettez-les, ou modifiez-les avec `/character edit`.
fight_no_wounds = Les blessures ne changent pas l'initiative par camp. `/character edit stats:hp -3 name:Kim` note les dégâts, et `/init mark` le reste.
fight_not_begun = Le combat n'a pas commencé. Appuyez sur **Commencer**, ou utilisez `/init deal`.
fight_already_begun = Le combat a déjà commencé. `/init show` montre la situation.
fight_which_of_yours = Vous jouez plusieurs combattants ici. Dites lequel avec `as`.
fight_animals_never_panic = { $name } est un animal, et les animaux ne testent jamais la panique.
fight_not_hidden = { $name } est déjà visible.
fight_already_hidden = { $name } est déjà hors de vue. `/init reveal` révèle ce PNJ.
fight_not_an_npc = Seul un PNJ peut être caché, et { $name } appartient à un joueur.
fight_undo_meets_another = Cela rétablirait un combat, et ce salon en a un autre.
fight_undo_in_ended_fight = Le dernier changement ici date d'un combat terminé, et ne peut donc pas être annulé.
fight_undo_of_fight_under_way = Cela annulerait le lancement d'un combat en cours. `/init end` le termine.
fight_group_too_large = Un groupe compte au plus { $limit } membres. Ajoutez le reste sous un autre nom.
fight_too_many_combatants = Cela dépasserait la limite de { $limit } combattants par combat.
fight_button_start = Lancer un combat
