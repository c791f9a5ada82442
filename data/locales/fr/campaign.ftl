campaign_missing_view_channel = ❌ Il manque **Voir le salon** : je ne vois pas les réactions 🔄, et ne peux pas mettre à jour les anciens jets et tableaux.
campaign_missing_embed_links = ❌ Il manque **Intégrer des liens** : je ne peux pas mettre à jour les anciens jets et tableaux, et une poussée par 🔄 peut n'apparaître qu'au prochain appui.
campaign_missing_read_history = ❌ Il manque **Voir les anciens messages** : je ne peux pas proposer 🔄, je peux en rater un juste après un jet, et afficher deux fois un jet ou un tableau après une panne.
campaign_missing_attach_files = ❌ Il manque **Joindre des fichiers** : la carte tactique ne s'affiche qu'en texte.
campaign_missing_add_reactions = ❌ Il manque **Ajouter des réactions** : je ne peux pas proposer 🔄 sous les jets.
campaign_missing_send_messages =
    { $in_thread ->
        [true] ❌ Il manque **Envoyer des messages dans les fils** : une réponse perdue par Discord attend la prochaine commande ici.
       *[false] ❌ Il manque **Envoyer des messages** : une réponse perdue par Discord attend la prochaine commande ici.
    }
campaign_referees_managers = quiconque a la permission Gérer le serveur
campaign_referees_you = vous
campaign_referees_first_user = la première personne à utiliser une commande de MJ
campaign_referees = **MJ :** { $referees }
campaign_setting_reaction = **Proposer 🔄 sous les jets :** { $on ->
        [true] oui
       *[false] non
    }
campaign_setting_odds = **Probabilités sous les jets :** { $on ->
        [true] oui
       *[false] non
    }
campaign_setting_actions = **Compter les actions en combat :** { $on ->
        [true] oui
       *[false] non
    }
campaign_setting_starter = **Pack de départ :** { $extent ->
       *[all] complet
        [gear] équipement et PNJ, sans tables
        [off] désactivé
    }
campaign_setting_language = **Langue :** { $language }
campaign_title_own = Campagne : propre à ce salon
campaign_title = Campagne : { $name }
campaign_rules = **Règles :** { $preset }
campaign_others = **Sur ce serveur :** { $names }
campaign_footer = À modifier avec /campaign referee, rules, morale et settings.
campaign_rolls_kept_forever = **Jets conservés :** jusqu'à ce qu'on les efface
campaign_rolls_kept_by_age = **Jets conservés :** { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
campaign_rolls_kept_by_size = **Jets conservés :** jusqu'à ce que la campagne ait { $megabytes } Mo de jets plus récents
campaign_rolls_kept_by_age_and_size = **Jets conservés :** { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }, ou jusqu'à ce que la campagne ait { $megabytes } Mo de jets plus récents
campaign_morale = **Moral de l'unité :** { $rating }
campaign_no_morale = **Moral de l'unité :** aucun
campaign_referees_hint = Nommez-en un autre avec `/campaign referee user:@Sam`.
campaign_created = La campagne { $name } est créée. Tapez { $command } dans chaque salon qui la joue.
campaign_tied = { $channel } et ses fils jouent désormais { $name }.
campaign_check_user_installed = Je ne suis ici qu'une application installée par un utilisateur : les réactions 🔄 ne marchent pas, et je ne peux mettre un message à jour que pendant { $minutes } minutes ou quand on appuie sur son bouton. Commandes et boutons fonctionnent tous.
campaign_check_private_thread = ❌ Je ne suis pas dans ce fil privé : je ne vois pas les réactions 🔄, et ne peux mettre un message à jour que pendant { $minutes } minutes ou quand on appuie sur son bouton. Mentionnez-moi dans le fil, ou accordez-moi **Gérer les fils**. Commandes et boutons fonctionnent quand même.
campaign_check_fine = ✅ J'ai toutes les permissions utiles dans ce salon.
campaign_check_grant = Commandes et boutons fonctionnent quand même. Accordez ces permissions dans les paramètres du salon ou de mon rôle.
campaign_full = Les fiches, PNJ et packs de cette campagne remplissent ses { $megabytes } Mo. Les jets fonctionnent toujours. Un MJ peut faire de la place avec `/pack remove` ou `/npc remove`.
campaign_own_campaign = Ce salon est une campagne à lui seul. Seul un serveur qui a ajouté le bot peut en avoir plusieurs.
campaign_no_such_value = L'option `{ $rule }` n'a pas de valeur { $value }. Ses valeurs sont { $values }.
campaign_too_many_referees = Une campagne peut nommer { $limit } MJ. Nommez plutôt un rôle.
campaign_too_many_ties = Un serveur peut lier { $limit } salons. Libérez-en un en y tapant `/campaign use name:Main`.
campaign_referees_only = Seul un MJ peut faire cela. `/campaign show` dit qui est MJ.
campaign_no_referee = Seul un MJ peut faire cela, et il n'y en a pas encore ici. Nommez-en un avec `/campaign referee user:@Sam`.
campaign_managers_only = Il faut pour cela la permission Gérer le serveur.
campaign_exported = Voici { $name }, pour `/campaign import`. Ne montrez pas ce fichier aux joueurs : il contient les PNJ, les jets à l'aveugle, et les notes, macros et personnages inachevés de chacun. Les jets secrets des autres n'y sont pas.
campaign_imported_characters =
    { $count ->
        [one] { $count } personnage joueur
       *[other] { $count } personnages joueurs
    }
campaign_imported_packs =
    { $count ->
        [one] { $count } pack
       *[other] { $count } packs
    }
campaign_imported_rolls =
    { $count ->
        [one] { $count } jet
       *[other] { $count } jets
    }
campaign_imported = J'ai importé { $source } dans { $target } : { $contents }.
campaign_fights_left_out =
    { $count ->
        [one] Omis : { $count } combat dans d'autres salons.
       *[other] Omis : { $count } combats dans d'autres salons.
    }
campaign_roles_left_out = Ses rôles de MJ sont ceux d'un autre serveur. Nommez les vôtres avec `/campaign referee`.
campaign_erased =
    { $untied ->
        [true] La campagne { $name } est effacée. Ses salons jouent désormais la campagne principale.
       *[false] La campagne { $name } est effacée. Elle repart de zéro.
    }
campaign_erase_unconfirmed = Cela effacerait toute la campagne { $name }, dans chaque salon qui la joue : personnages, PNJ, packs, combats, jets, macros, MJ et règles. C'est irréversible, faites donc d'abord `/campaign export`. Pour continuer, tapez { $command }.
campaign_no_earlier = Ce salon n'a pas d'ancienne campagne à reprendre. `/campaign show` dit laquelle il joue.
campaign_too_large = La campagne est trop grosse pour un seul fichier. `history:False` l'allège, tout comme `/pack remove`. `/history show:csv` fournit les jets en plusieurs parties.
campaign_replace_unconfirmed = Un import remplacerait tout le contenu de { $name }, sans retour possible. Pour continuer, renvoyez-le avec { $option }. Pour garder les deux, faites d'abord de la place avec `/campaign create` et `/campaign use`.
campaign_option_stepping_smaller_first = un bonus augmente le plus petit dé, ou ajoute un d6 à un dé seul
campaign_option_stepping_lone_die_grows = un dé seul monte jusqu'au d12 avant de recevoir un d6
campaign_option_stepping_larger_first = un bonus augmente d'abord le plus grand dé
campaign_option_push_any = tout jet peut être poussé, et chaque 1 coûte un point
campaign_option_push_failures_only = seuls les échecs se poussent, et un nouvel échec coûte 1
campaign_option_reroll_all = pousser relance tous les 2 à 5
campaign_option_reroll_chosen = le joueur choisit les dés à pousser, sauf les 1
campaign_option_mishap_noted = les malchances sont signalées, sans autre effet
campaign_option_mishap_no_push = une malchance ne se pousse pas
campaign_option_mishap_none = pas de malchances
campaign_option_jam_pushed_ones = deux 1 sur un tir poussé enrayent l'arme
campaign_option_jam_ammo_dice = seuls les 1 des dés de munitions enrayent l'arme
campaign_option_jam_never = les armes ne s'enrayent jamais
campaign_option_ammo_spent_sum = une rafale dépense la somme de ses dés de munitions
campaign_option_ammo_spent_sum_plus_one = une rafale dépense cette somme plus un
campaign_option_ablation_rolled = une armure percée perd un point une fois sur 6
campaign_option_ablation_always = une armure percée perd toujours un point
campaign_option_npcs_like_players = les PNJ poussent et testent leur SF comme les joueurs
campaign_option_npcs_simple = les PNJ ne poussent jamais, et subissent la suppression sans jet
campaign_option_creation_released = les personnages se créent comme dans le livre publié
campaign_option_creation_alpha = deux hausses d'attribut, une compétence à A, et vieillissement selon le dé des années
campaign_option_initiative_once = les cartes valent pour tout le combat
campaign_option_initiative_each_round = les cartes sont redistribuées à chaque round
campaign_preset_standard = standard
campaign_preset_alpha = alpha
campaign_preset_primer = initiation (primer)
campaign_preset_house_rules = règles maison
campaign_options_footer = Voyez les choix avec /campaign rules option:jam, et ajoutez value: pour en changer.
campaign_options_title = Règles : { $preset }
campaign_option_title = Option : { $rule }
campaign_rules_changed = Les règles ont changé pour les prochains jets.
campaign_option_value =
    { $is_current ->
        [true] `{ $value }` : { $meaning } **(actuel)**
       *[false] `{ $value }` : { $meaning }
    }
campaign_value_without_option = Une valeur va avec son option. Les options sont { $options }. Par exemple : `/campaign rules option:jam value:ammo_dice`.
campaign_unknown_option = Il n'y a pas d'option { $typed }. Les options sont { $options }. Par exemple : `/campaign rules option:jam value:ammo_dice`.
campaign_earlier_played = Ce salon jouait sa propre campagne avant que le serveur m'ajoute. Ses fiches, combats et jets sont intacts, mais les commandes utilisent désormais ici une autre campagne.
campaign_earlier_ask_manager = Avec la permission Gérer le serveur, on peut la reprendre en tapant `/campaign show` ici.
campaign_earlier_question = Ce salon doit-il la reprendre ?
campaign_earlier_bring_in = La reprendre
campaign_earlier_leave = La laisser
campaign_earlier_elsewhere = Ces salons jouaient leur propre campagne avant que le serveur m'ajoute : { $mentions }. `/campaign show` y propose de la reprendre.
campaign_earlier_left = Elle reste conservée. `/campaign show` la proposera de nouveau ici.
campaign_earlier_brought_in = { $channel } et ses fils reprennent leur ancienne campagne, sous le nom { $name }.
campaign_earlier_done = C'est fait.
