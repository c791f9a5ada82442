# /xp

command_xp = Award and spend experience
command_xp_award = As a referee, ask the end-of-game questions, or give XP
    .who = Names with commas; each player's character if you leave it out
    .amount = Give so many XP, and ask nothing
    .initiative = Version 2.2: it is Initiative's own experience
command_xp_spend = Raise a skill, or learn a specialty
    .on = A skill or a specialty. In White Box, level
    .cost = Version 2.2: what this step costs, from the book
    .to = The skill's new rating; one step up if you leave it out
    .as = Whose XP; your own character's if you leave it out

xp_change =
    { $kind ->
        [award_xp] { $who }'s award of XP
       *[spend_xp] { $who }'s spending of XP
    }
xp_award_title = Experience
xp_award_menu = What did your character do?
xp_award_footer = Players pick all that apply, and can pick again. A referee confirms.
xp_award_done_footer = /xp spend raises a skill or buys a specialty.
xp_button_confirm = Confirm
xp_question =
    { $question ->
       *[took_part] Took part in this game
        [moral_code] Kept the moral code, at real risk
        [big_dream] Risked or gave up much for the big dream
        [new_hex] Entered a new travel hex
        [danger] Got through a dangerous event
        [buddy] Risked life for the buddy
        [passed_cuf] Passed a CUF roll (no XP, but CUF may rise)
    }
xp_answer =
    { $question ->
       *[took_part] took part
        [moral_code] moral code
        [big_dream] big dream
        [new_hex] new hex
        [danger] danger
        [buddy] buddy
        [passed_cuf] passed a CUF roll
    }
xp_claim = { $name } · { $xp } XP: { $answers }
xp_claim_unanswered =
    { $is_confirmed ->
        [true] { $name } gave no answer, and gets nothing.
       *[false] { $name } · ⏳
    }
xp_gained = { $name } gains { $xp } XP, and has { $total }.
xp_rating_roll =
    { $moved ->
        [true] 🎲 { $stat } d{ $sides } shows { $face }: { $stat } is now **{ $rating }**.
       *[false] 🎲 { $stat } d{ $sides } shows { $face }: { $stat } stays { $rating }.
    }
xp_answers_changed = An answer has just changed. Check it, and tap **Confirm** again.
xp_spent =
    { $name } spends { $cost } XP on { $advance }, and has { $left } left.
    { $is_skill ->
        [true] A rise needs a success that mattered, or a shift with a better teacher.
       *[false] A specialty needs a shift with a teacher, who must succeed at Persuasion.
    } If that is missing, `/undo`.
xp_award_is_over = Those questions are over. A referee asks new ones with `/xp award`.
xp_not_asked = None of your characters is asked here. A referee can give XP directly: `/xp award who:Kim amount:2`.
xp_nobody_answered = Nobody has answered yet. To give XP without the questions: `/xp award amount:2`.
xp_too_many = One award takes up to { $limit } characters. Name some with `who`.
xp_cannot_afford = { $advance } costs { $cost } XP, and the sheet has { $has }. A referee gives more with `/xp award`.
xp_already_has = The sheet has { $advance } already. `/character sheet` shows it.
xp_not_for_sale = XP raises no attribute and no CUF. It buys skills and specialties: `/xp spend on:recon`.
xp_unknown = I can't tell which skill or specialty { $typed } is. Try { $options }. For a specialty from your book: `/xp spend on:specialty Climber`.
