command_nudge = Notifier ceux que la partie attend, au plus une fois par heure
command_away = Signaler votre absence : la partie continue sans vous jusqu'à votre prochaine action
    .turns = skip (par défaut), referee pour qu'un MJ joue vos tours, ou back
    .player = Pour un MJ : qui est absent
command_block = Donner une consigne de parade en combat rapproché
    .answer = En différé, un personnage sans consigne pare s'il lui reste une action
    .as = Pour qui ; votre personnage par défaut

help_post_title = Jouer en différé
help_post =
    `/campaign settings pace:post` applique les résultats et lance les tests aussitôt. `/correct` et `/undo` corrigent une erreur.

    `/block answer:never` donne une consigne
    `/nudge`, ou **Rappeler**, notifie ceux qu'on attend
    `/campaign settings remind:24` les notifie après 24 heures
    `/away` saute vos tours jusqu'à votre retour
    `/init board channel:#tracker` place le tableau dans un autre salon

    Pour une ligne de récit, ajoutez `say:` à une action ou appuyez sur **Dire…**. Ou écrivez `[[recon -1]]` dans un message, faites un appui long, puis **Applications** et **Roll this**.

post_button_nudge = Rappeler
post_button_status = Situation
post_nudge = 🔔 Rappel de { $name }. La partie attend :
post_reminder = ⏰ Rappel. La partie attend :
post_awaits_turn = { $player } doit jouer le tour de { $name }
post_awaits_card = { $player } doit garder une carte pour { $name }
post_awaits_exchange = { $player } doit accepter ou refuser un échange de cartes
post_asked = demandé { $time }
post_turn_began = tour commencé { $time }
post_nobody_to_nudge = On n'attend ici personne d'autre que je puisse notifier.
post_nudged_lately = Le dernier rappel date de moins d'une heure. Vous pourrez recommencer { $again }.
post_away = { $is_skipped ->
        [true] { $player } s'absente jusqu'à sa prochaine action. Ses tours sont sautés, et un MJ répond à sa place.
       *[false] { $player } s'absente jusqu'à sa prochaine action. Un MJ joue ses tours et répond à sa place.
    }
post_back = { $player } est de retour.
post_status_away = Absences : { $players }
post_stands_in = { $referee }, pour un joueur absent
post_standing_block = Consigne pour { $names } : { $answer ->
        [ask] demander chaque fois. L'attaque attend la réponse.
        [always] toujours parer, même sans action restante. La parade est lancée aussitôt, sans être poussée.
        [never] ne jamais parer.
       *[with_action] parer s'il reste une action. La parade est lancée aussitôt, sans être poussée.
    }
post_blocks_unasked = { $name } pare, selon sa consigne. `/block` la modifie.
post_applied_by_itself = Appliqué. /correct le modifie.
post_not_yours = **Roll this** ne marche que sur vos messages. Pour lancer sans message, tapez `/roll B C`.
post_already_rolled = Les jets de ce message sont déjà faits, et ne se font qu'une fois. Écrivez-en un autre, ou tapez `/roll B C`.
post_no_rolls = Ce message ne contient aucun jet. Ajoutez-en un entre doubles crochets, comme `[[recon -1]]` ou `[[dice 2d6]]`, puis refaites **Roll this**.
post_too_many_rolls = Un message accepte jusqu'à { $limit } jets, et celui-ci en a { $count }. Rien n'a été lancé. Déplacez-en dans un autre message.
post_bad_roll =
    Rien n'a été lancé, à cause de { $typed }. { $cause }
    Modifiez le message, puis refaites **Roll this**. Les dés ordinaires s'écrivent `[[dice 2d6+2]]`.
post_button_say = Dire…
post_form_title = Une ligne de récit
post_form_label = Affichée avec votre prochaine action
post_board_is_in = Le tableau est dans { $channel }.
post_started_elsewhere = Le tableau du combat est dans { $channel }. Appuyez là-bas sur **Rejoindre**, ou tapez `/init join` ici.
post_board_kept = Les combats joués ici ont leur tableau dans { $channel }. Si je ne peux pas y écrire, il revient ici.
post_board_here = Les combats joués ici gardent leur tableau ici.
post_board_no_other_channel = Cette campagne n'a que ce salon, le tableau reste donc ici.
post_board_closed = L'un de nous deux n'a pas accès à { $channel }. Choisissez un salon ouvert aux deux, et autorisez-moi à y écrire.
post_board_other_campaign = { $channel } joue une autre campagne. Choisissez un salon de celle-ci, ou liez-le avec `/campaign use`.
post_board_fight_is_here = Un combat est en cours dans ce salon. Terminez-le d'abord avec `/init end`, ou tapez cette commande dans le salon qui doit le jouer.
post_board_chained = Un salon ne peut pas accueillir le tableau d'un autre et garder le sien ailleurs. `/init board` sans salon ramène le tableau d'un salon.
post_board_too_many = Jusqu'à { $limit } salons d'une campagne peuvent avoir leur tableau ailleurs. `/init board` sans salon en ramène un.
post_too_many_away = Jusqu'à { $limit } joueurs peuvent s'absenter. Un MJ libère une place avec `/away turns:back player:@Sam`.
command_init_board = MJ : placer le tableau des combats de ce salon dans un autre salon
    .channel = Un salon de cette campagne ; celui-ci par défaut
campaign_setting_pace = **Rythme :** { $is_by_post ->
        [true] en différé. Les résultats sont appliqués et les tests lancés aussitôt
       *[false] en direct
    }
campaign_setting_reminder = **Rappel :** { $hours ->
        [0] non
        [one] après { $hours } heure
       *[other] après { $hours } heures
    }
campaign_check_no_reminders = ❌ Les rappels sont activés, mais je ne peux pas les publier ici de moi-même.
post_away_waiting = { $news } La partie attend :
post_away_alone = Vous jouez en solo ici, donc rien ne vous attend. Utilisez `/away` dans le salon de votre table.
post_sum_or_check = Rien n'a été lancé, car { $dice } peut être une somme ou un jet de compétence. Écrivez `[[dice 2d6]]` ou `[[roll 2d6]]` avec vos dés, puis refaites **Roll this**.
post_board_fight_is_there = Le combat de ce salon est en cours, avec son tableau dans { $channel }. Terminez-le d'abord avec `/init end`.
campaign_setting_pace_alone = **Rythme :** vous jouez en solo, les résultats sont donc appliqués aussitôt, sans rappels
