command_xp = Attribuer et dépenser l'expérience
command_xp_award = MJ : poser les questions de fin de partie, ou donner de l'XP
    .who = Noms séparés par des virgules ; le personnage de chaque joueur par défaut
    .amount = Donner ce nombre d'XP, sans poser de questions
    .initiative = Version 2.2 : c'est de l'expérience d'Initiative
command_xp_spend = Augmenter une compétence, ou apprendre une spécialité
    .on = Une compétence ou une spécialité. Dans White Box, level
    .cost = Version 2.2 : le coût de cette hausse, d'après le livre
    .to = Le nouveau score de la compétence ; un cran de plus par défaut
    .as = L'XP de qui ; votre personnage par défaut

xp_change =
    { $kind ->
        [award_xp] l'attribution d'XP par { $who }
       *[spend_xp] la dépense d'XP de { $who }
    }
xp_award_title = Expérience
xp_award_menu = Qu'a fait votre personnage ?
xp_award_footer = Les joueurs cochent tout ce qui s'applique, et peuvent se raviser. Un MJ confirme.
xp_award_done_footer = /xp spend augmente une compétence ou achète une spécialité.
xp_button_confirm = Confirmer
xp_question =
    { $question ->
       *[took_part] A participé à cette partie
        [moral_code] A suivi son code moral malgré un vrai risque
        [big_dream] A beaucoup risqué ou sacrifié pour son grand rêve
        [new_hex] A atteint un nouvel hex de voyage
        [danger] A surmonté un événement dangereux
        [buddy] A risqué sa vie pour son pote
        [passed_cuf] A réussi un jet de SF (pas d'XP, mais le SF peut monter)
    }
xp_answer =
    { $question ->
       *[took_part] participation
        [moral_code] code moral
        [big_dream] grand rêve
        [new_hex] nouvel hex
        [danger] danger
        [buddy] pote
        [passed_cuf] jet de SF réussi
    }
xp_claim = { $name } · { $xp } XP : { $answers }
xp_claim_unanswered =
    { $is_confirmed ->
        [true] { $name } n'a pas répondu, et ne reçoit rien.
       *[false] { $name } · ⏳
    }
xp_gained = { $name } gagne { $xp } XP, et en a { $total }.
xp_rating_roll =
    { $moved ->
        [true] 🎲 { $stat } d{ $sides } donne { $face } : { $stat } passe à **{ $rating }**.
       *[false] 🎲 { $stat } d{ $sides } donne { $face } : { $stat } reste à { $rating }.
    }
xp_answers_changed = Une réponse vient de changer. Vérifiez-la, et appuyez de nouveau sur **Confirmer**.
xp_spent =
    { $name } dépense { $cost } XP pour { $advance }, et il lui en reste { $left }.
    { $is_skill ->
        [true] Une hausse exige une réussite qui a compté, ou un quart avec un instructeur plus compétent.
       *[false] Une spécialité exige un quart avec un instructeur, qui doit réussir un jet de Persuasion.
    } À défaut, `/undo`.
xp_award_is_over = Ces questions sont closes. Un MJ en pose d'autres avec `/xp award`.
xp_not_asked = Aucun de vos personnages n'est concerné ici. Un MJ peut donner de l'XP directement : `/xp award who:Kim amount:2`.
xp_nobody_answered = Personne n'a encore répondu. Pour donner de l'XP sans les questions : `/xp award amount:2`.
xp_too_many = Une attribution concerne { $limit } personnages au plus. Nommez-en avec `who`.
xp_cannot_afford = { $advance } coûte { $cost } XP, et la fiche en a { $has }. Un MJ en donne avec `/xp award`.
xp_already_has = La fiche a déjà { $advance }. `/character sheet` l'affiche.
xp_not_for_sale = L'XP n'augmente ni les attributs ni le SF. Elle achète compétences et spécialités : `/xp spend on:recon`.
xp_unknown = Je ne vois pas quelle compétence ou spécialité désigne { $typed }. Essayez { $options }. Pour une spécialité de votre livre : `/xp spend on:specialty Climber`.
