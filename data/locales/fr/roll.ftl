roll_change_name =
    { $kind ->
        [roll] le jet de { $who }
        [push] la poussée de { $who }
       *[costs] l'application du coût d'un jet par { $who }
    }

roll_default_title = Jet
roll_title_attack = Attaque
roll_title_block = Parade
roll_title_killing_blow = Coup de grâce
roll_mark_blind = à l'aveugle
roll_mark_secret = secret
roll_mark_revealed = révélé
roll_mark_pushed = poussé
roll_mark_kept = gardé
roll_blind_notice = 🙈 Un jet à l'aveugle a été fait. Seul un MJ peut le lire.
roll_blind_undone = ~~Un jet à l'aveugle a été fait.~~ Il a été annulé.
roll_revealed_below = Ce jet est révélé plus bas.
roll_costs_wait = ⏳ Les autres ne voient aucun coût sur la fiche avant que vous appuyiez sur **Révéler** ou **Appliquer le coût**.
roll_push_undone = Poussée annulée : ~~{ $dice }~~
roll_struck_out = Rayé par { $name }
roll_pushed_by = Poussé par { $referee } pour { $roller }
roll_kept_by = Gardé par { $referee } pour { $roller }
roll_latest = C'est votre dernier jet ici.

roll_button_read = Lire
roll_button_reveal = Révéler
roll_button_push = Pousser
roll_button_keep = Garder
roll_button_reload = Recharger
roll_button_apply_costs = Appliquer le coût
roll_menu_placeholder = Choisissez les dés à pousser
roll_menu_base_die = d{ $sides } : { $face }
roll_menu_ammo_die = Dé de munitions { $number } : { $face }

roll_hit = ✅ **Touché**
roll_success = ✅ **Réussite**
roll_miss = ❌ **Raté**
roll_failure = ❌ **Échec**
roll_successes = { $count } succès
roll_successes_against = { $count } succès contre { $theirs }
roll_ammo_sixes = { $count } six de munitions
roll_location = Localisation **{ $face }** → { $location }
roll_mishap_blocks_push = ⚠ **Malchance** · le MJ dit ce qui tourne mal
roll_mishap_optional = ⚠ **Malchance** · une complication, si le MJ le veut
roll_single_shot = Tir simple
roll_ammo_dice = Munitions { $faces }
roll_rounds =
    { $count ->
        [one] { $count } cartouche
       *[other] { $count } cartouches
    }
roll_rounds_suppressing =
    { $count ->
        [one] { $count } cartouche, suppression
       *[other] { $count } cartouches, suppression
    }
roll_rounds_fewer =
    { $count ->
        [one] { $count } cartouche de moins
       *[other] { $count } cartouches de moins
    }
roll_cost_damage =
    { $points ->
        [one] { $points } dégât
       *[other] { $points } dégâts
    }
roll_cost_stress = { $points } stress
roll_cost_any = { $points } en dégâts, stress ou fiabilité
roll_cost_damage_or_stress = { $points } en dégâts ou stress
roll_cost_reliability = fiabilité −{ $points }
roll_cost_jam = un enrayage
roll_jam = ⚠ **Arme enrayée**
roll_push_free = La poussée n'a rien coûté
roll_push_costs = ⚠ Coût de la poussée : { $costs }
roll_waiting_costs =
    { $audience ->
        [public] un jet public : { $costs }
        [blind] un jet à l'aveugle : { $costs }
       *[secret] un jet secret : { $costs }
    }

roll_odds_if_pushed =
    { $all_picked ->
        [true] En poussant tout : { $chances }
       *[false] En poussant : { $chances }
    }
roll_odds_success = réussite { $percent } %
roll_odds_more_successes = succès en plus { $percent } %
roll_odds_new_six = nouveau 6 de munitions { $percent } %
roll_odds_cost = coût { $percent } %
roll_odds_jam = enrayage { $percent } %

roll_source_untrained = { $stat } sans formation
roll_source_morale = moral de l'unité { $rating }
roll_source_modifier = modificateur { $value }
roll_with_item = avec { $item }
roll_unnamed_gear = L'objet
roll_unnamed_npc = Le PNJ
roll_unnamed_patient = Le patient
roll_unseen_helper = quelqu'un de caché
roll_unjam_result =
    { $cleared ->
        [true] { $item } : arme désenrayée
       *[false] { $item } : arme toujours enrayée
    }
roll_total_damage = dégâts { $now }/{ $max }
roll_total_stress = stress { $now }/{ $max }
roll_total_reliability = fiabilité { $now }/{ $max }
roll_totals = Désormais { $totals }
roll_gear_broken = ⚠ { $item } est **hors d'usage** : `/gear repair`
roll_clear_jam = Désenrayez avec `/gear unjam`
roll_down_by_damage = 🚑 { $who } est hors de combat
roll_down_by_stress = 🚑 { $who } est hors de combat à cause du stress
roll_down_dead = 🚑 { $who } a perdu la vie
roll_assisted = Aide : { $helpers } +{ $bonus }
roll_death_survived = Tient bon, pour l'instant
roll_death_if_kept = ⚠ Garder cet échec, c'est mourir
roll_death_dead = 💀 **C'est la mort**
roll_aid_failed = ⛑ { $patient } : aucun changement
roll_rallied = 📣 { $patient } se ressaisit, et perd { $points } stress
roll_aid_second_try =
    { $rallies ->
        [true] ⚠ Deuxième essai : chacun n'en a qu'un
       *[false] ⚠ Deuxième essai : seul du matériel médical le permet
    }
roll_reloaded =
    { $is_fast ->
        [true] Arme rechargée, en une action rapide
       *[false] Arme rechargée, mais cela prend l'action lente
    }
roll_aid_slowed =
    { $interval ->
        [round] ⛑ { $patient } : { $injury } exige désormais un jet de mort par round
        [stretch] ⛑ { $patient } : { $injury } exige désormais un jet de mort par période
       *[shift] ⛑ { $patient } : { $injury } exige désormais un jet de mort par quart
    }
roll_aid_stabilized = ⛑ { $patient } : la blessure { $injury } n'est plus létale
roll_aid_still_stressed =
    { $points ->
        [one] ⛑ { $patient } : { $points } point soigné, mais toujours hors de combat à cause du stress
       *[other] ⛑ { $patient } : { $points } points soignés, mais toujours hors de combat à cause du stress
    }
roll_aid_revived =
    { $points ->
        [one] ⛑ { $patient } : de nouveau sur pied, { $points } point soigné
       *[other] ⛑ { $patient } : de nouveau sur pied, { $points } points soignés
    }
roll_aid_not_needed = ⛑ { $patient } : sans blessure létale, et pas hors de combat. `/heal` retire ce que le MJ accorde

roll_closed_kept = Déjà gardé : un jet gardé ne se pousse pas.
roll_closed_struck = Il a été annulé, et ne peut donc pas être poussé.
roll_closed_withdrawn = Sa poussée a été annulée, et un jet ne se pousse qu'une fois.
roll_closed_overtaken = Clos : son arme ou son outil a servi ou changé depuis.
roll_no_push_already_pushed = Déjà poussé : un jet ne se pousse qu'une fois.
roll_no_push_unpushable = Impossible de pousser : ce jet ne le permet pas.
roll_no_push_nothing_to_reroll = Impossible de pousser : les 1 et les succès restent, il n'y a donc aucun dé à relancer.
roll_no_push_succeeded = Impossible de pousser : avec ces règles, seul un échec se pousse.
roll_no_push_mishap = Impossible de pousser : avec ces règles, une malchance est définitive.
roll_no_push_must_choose = Aucun dé ne montre 2 à 5 : choisissez les dés à pousser dans le menu du jet.
roll_no_push_bad_choice = Ces dés ne peuvent pas être choisis : un 1 reste toujours.

roll_none_here = Vous n'avez aucun jet à pousser dans ce salon. Faites-en un d'abord, comme `/roll B C`.
roll_gone = Je n'ai plus ce jet. Faites-en un autre, comme `/roll B C`.
roll_sheet_changed_hands = Ce personnage n'est plus à vous : seul un MJ peut pousser ce jet.
roll_too_many_waiting = Les coûts de { $limit } jets secrets ou à l'aveugle attendent déjà pour cette fiche, c'est la limite. `/status` les montre à qui peut les révéler ou les appliquer.
roll_item_left_stash = { $item } a quitté la réserve, et ne peut donc pas subir l'usure. Remettez-y cet objet avec `/gear give`, puis poussez.
roll_item_has_waiting_costs = Un jet secret ou à l'aveugle avec { $item } n'est pas encore sur la fiche. Qui peut le voir doit d'abord appuyer sur **Révéler** ou **Appliquer le coût** ; `/status` le retrouve.
roll_is_blind = Ce jet est à l'aveugle : seul un MJ peut le lire, le pousser ou le révéler.
roll_not_yours = C'est le jet de { $roller } : seuls son auteur et les MJ peuvent le pousser ou le garder. `/push` pousse le vôtre.

roll_parse_too_long = Un jet compte { $limit } caractères au plus. Il ressemble à `B C +1 ammo:3`.
roll_parse_title_too_long = Un titre compte { $limit } caractères au plus, comme dans `B C # covering fire`.
roll_parse_no_dice = Il n'y a pas de dés. Donnez le score de votre attribut, de A à D, et celui de votre compétence si vous l'avez : `B C +1 ammo:3`, ou `B` sans compétence.
roll_parse_did_you_mean = Je ne connais pas { $word }. Vouliez-vous dire { $nearest } ? Un jet ressemble à `B C +1 ammo:3`.
roll_parse_unknown = Je ne connais pas { $word }. Les scores vont de A à D, et le titre se met après `#` : `B C +1 ammo:3 # covering fire`.
roll_parse_either = { $first } ou { $second }
roll_parse_ambiguous = Je ne vois pas ce que { $word } signifie ici. Écrivez { $readings }. Un jet ressemble à `B C +1 ammo:3`.
roll_parse_plain_dice = { $word } a deux sens possibles. Pour des dés de base avec un modificateur, écrivez { $ratings }. Pour additionner des dés ordinaires, tapez { $command }.
roll_parse_no_such_die = { $word } n'est pas un dé de base. Ce sont d12, d10, d8 et d6, ou A, B, C et D. Un jet ressemble à `B C +1 ammo:3`. `/dice` lance les autres dés.
roll_parse_too_many_dice = Avec { $word }, il y a plus de deux dés de base. Un jet en prend un pour l'attribut et un pour la compétence ; les dés de munitions s'écrivent `ammo:3`. Un jet ressemble à `B C +1 ammo:3`.
roll_parse_needs_number = { $word } demande un simple nombre, comme dans `B C { $example }`.
roll_parse_stray_dash = Je ne vois pas ce que signifie le tiret dans { $word }. Séparez les dés par une espace, et mettez le titre après `#` : `B C # sneak`.
roll_parse_too_much_ammo = { $word }, c'est trop : la limite est de { $limit } dés de munitions. Un jet ressemble à `B C +1 ammo:3`.
roll_parse_two_ammo_counts = Il y a à la fois `ammo:{ $first }` et `ammo:{ $second }`. Gardez-en un, comme dans `B C ammo:{ $second }`.
roll_parse_modifier_too_large = Les modificateurs totalisent { $net }, et la limite est de ±{ $limit }. Un jet ressemble à `B C +1 ammo:3`.
roll_parse_conflict = Il y a à la fois { $first } et { $second }. Gardez-en un. Un jet ressemble à `B C +1 ammo:3`.
roll_parse_dice_and_name = Il y a à la fois des dés et `{ $name }`. Lancez `{ $name }` d'après votre fiche, ou faites-en un titre : `B C # { $name }`.
roll_parse_two_titles = Il y a deux titres. Gardez-en un, comme dans `B C # covering fire`.
roll_parse_one_push_only = { $word } est impossible : un jet ne se pousse qu'une fois. Omettez-le, ou interdisez la poussée : `B C maxpush:0`.
