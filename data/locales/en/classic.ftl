
# What version 2.2 and White Box share.

classic_initiative = Initiative **{ $rating }**
classic_officer = officer
classic_rads = Rads { $rads }
classic_put_on_sheet = { $command } puts it on a sheet.
classic_rating_title = Initiative rating
classic_rerolled = rerolled { $face }
# $modifiers is empty, or such as " +1".
classic_rating_dice = { $status }: d6 { $faces }{ $halved ->
        [up] {" "}halved up
        [down] {" "}halved down
       *[no] {""}
    }{ $modifiers }{ $level ->
        [0] {""}
       *[other] {" "}+ level { $level }
    }

## Panic. White Box calls a turn a round.

classic_panic_title = Panic
classic_panic_saved = Saves against the panic
classic_panic_none = No panic
classic_panic_frozen_rounds = Frozen for { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
classic_panic_frozen_turns = Frozen for { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
classic_panic_no_action = { $in_rounds ->
        [true] No action until round { $last } is over.
       *[false] No action until turn { $last } is over.
    }
classic_panic_prone_from = { $in_rounds ->
        [true] May go prone from round { $turn }.
       *[false] May go prone from turn { $turn }.
    }
classic_panic_prone_from_second = { $in_rounds ->
        [true] May go prone from the second round.
       *[false] May go prone from the second turn.
    }
classic_panic_awaits_reveal = The board gets the freeze when this is revealed.
classic_panic_undo = `/undo` lifts a mistaken freeze.
classic_panic_against = { $figure ->
        [coolness] coolness { $value }
        [level] level { $value }
       *[initiative] initiative { $value }
    }

## Refused rolls

classic_other_game = { $name } has a { $has } sheet, and this is for { $wanted } ones. `{ $command }` rolls from it, and `/character edit` changes it.
classic_other_game_npc = That NPC has a { $has } sheet, and this is for { $wanted } ones. `{ $command }` rolls from it, and `/character edit` changes it.
classic_coolness_and_initiative = Panic is checked against one number: coolness or initiative, not both. Give `coolness:3` or `initiative:3`.
classic_level_and_initiative = Panic is checked against one number: level or initiative, not both. Give `level:3` or `initiative:3`.
classic_needs_party_size = Say how many characters there are, up to { $most }: `{ $command } vehicles characters:4`.
classic_needs_figure = No { $game } sheet or combatant gives me the { $option }. Add it to the command, as in `{ $option }:{ $example }`.
classic_try = Try { $options }.

## Refused edits

classic_needs_number = { $name } needs a whole number after it, as in `STR 7, rads +2`.
classic_stray_number = I can't tell what { $word } belongs to. The name comes first: `STR 7`.
classic_unknown_word = I can't tell what { $typed } means there.
classic_misspelt = I don't know { $typed }. Did you mean { $meant }? If it is another skill, write { $new_skill } in its place.
classic_not_a_skill = { $typed } is an attribute or a figure, not a skill. A skill goes in as `Swimming (CON)`.
classic_figure_of_other_game = A version 2.2 sheet has no { $typed }. Keep it in a `note`. If it is another skill, write { $new_skill } in its place.
classic_derived = { $typed } is worked out from { $figure ->
        [age] `terms`
        [weight] STR, AGL and `sex`
        [load_or_hit_capacity] STR and CON
        [throw_range] STR
       *[unarmed_damage] STR and the unarmed skill
    }, so it can't be set.
classic_needs_level = I can't read { $text }. Each skill comes before its levels, as in `Small Arms (STR) 2, Tracking (INT) 1`.
classic_unset = The sheet has no `{ $figure }` yet. Set it first, with no sign: `/character edit stats:{ $figure } { $example }`.
classic_out_of_range = { $name } must come to { $least } to { $most }, so I changed nothing.
classic_needs_skill_names = { $count ->
        [one] Type one skill's name, with no level, as in `Swimming (CON)`.
       *[other] Type { $count } different skills with commas between and no levels, as in `Swimming (CON), Riding, Tracking, Computer`.
    }
## The shared commands

classic_change = { $kind ->
   *[dice] { $who }'s use of equipment dice
    [classic_damage] { $who }'s damage
    [classic_healing] { $who }'s healing
    [classic_award] { $who }'s award of XP
    [classic_advance] { $who }'s advance
    [wound_thresholds] { $who }'s change of the wound thresholds
    [classic_figure] { $who }'s entry of a figure with a roll
}
classic_unhurt = unhurt
classic_sheet_gear = Gear: { $gear }
classic_button_roll = Roll…
classic_turn_rolls = A roll for { $name }.
classic_turn_pick_roll = Pick what to roll
classic_request_title = Roll: { $roll }
classic_unused_option = `{ $option }` has no use with a { $game } sheet. Leave it out.
classic_target_is_gone = That one has left the fight, or has no sheet any longer. `/damage` takes any other name.
classic_needs_xp_amount = { $is_white_box ->
    [true] Say how much, as in `/xp award amount:200`. `/owb xp` rolls a mission's.
   *[false] Say how much, as in `/xp award amount:2`. Add `initiative:true` for Initiative's own.
}
classic_not_for_sale = { $is_white_box ->
    [true] White Box has only levels to gain: `/xp spend on:level`.
   *[false] XP raises one skill, Initiative, its modifier or Coolness, as in `/xp spend on:Small Arms cost:4`.
}
classic_bad_request = { $is_white_box ->
    [true] Ask for `save`, `gut`, `search`, `ammo` or `panic`. A save takes a modifier, as in `/request dice:save -2`.
   *[false] Give a skill or an attribute, and one difficulty: easy, average, difficult, formidable or impossible. For example, `/request dice:Observation average`. Or ask for `panic`.
}
classic_request_needs_players = I ask only players with a sheet of this game. Roll for an NPC with `as` in `/v22` or `/owb`.
classic_referees_apply = Only a referee can do that.
classic_award_needs_players = XP goes only to players' characters. Leave the NPCs out, as in `/xp award amount:2 who:party`.
classic_damage_without_sheet = { $is_white_box ->
    [true] With no hit points on a sheet, I only count damage. `/init mark` marks someone dead, and a group that is named after an `/npc add` sheet has its hit points.
   *[false] With no sheet there is no hit capacity, so no wound follows. Set it with `/init wound`. A group that is named after an `/npc add` sheet has its capacity.
}
classic_no_party = No living player character here has a { $game } sheet. `{ $command } random` makes one.
