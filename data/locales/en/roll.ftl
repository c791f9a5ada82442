
# /roll and /push.

roll_change_name =
    { $kind ->
        [roll] { $who }'s roll
        [push] { $who }'s push
       *[costs] { $who }'s applying of a roll's costs
    }

## A roll's message

roll_default_title = Roll
roll_title_attack = Attack
roll_title_block = Block
roll_title_killing_blow = Killing blow
roll_mark_blind = blind
roll_mark_secret = secret
roll_mark_revealed = revealed
roll_mark_pushed = pushed
roll_mark_kept = kept
roll_blind_notice = 🙈 A blind roll was made. Only a referee can read it.
roll_blind_undone = ~~A blind roll was made.~~ It was undone.
roll_revealed_below = This roll is revealed below.
roll_costs_wait = ⏳ Others see no cost on the sheet until you tap **Reveal** or **Apply costs**.
roll_push_undone = Push undone: ~~{ $dice }~~
roll_struck_out = Struck out by { $name }
roll_pushed_by = Pushed by { $referee } for { $roller }
roll_kept_by = Kept by { $referee } for { $roller }
roll_latest = This is your latest roll here.

roll_button_read = Read
roll_button_reveal = Reveal
roll_button_push = Push
roll_button_keep = Keep
roll_button_reload = Reload
roll_button_apply_costs = Apply costs
roll_menu_placeholder = Pick the dice to push
roll_menu_base_die = d{ $sides } showing { $face }
roll_menu_ammo_die = Ammo die { $number } showing { $face }

## The dice and their costs

roll_hit = ✅ **Hit**
roll_success = ✅ **Success**
roll_miss = ❌ **Miss**
roll_failure = ❌ **Failure**
roll_successes =
    { $count ->
        [one] { $count } success
       *[other] { $count } successes
    }
roll_successes_against =
    { $count ->
        [one] { $count } success against { $theirs }
       *[other] { $count } successes against { $theirs }
    }
roll_ammo_sixes =
    { $count ->
        [one] { $count } ammo six
       *[other] { $count } ammo sixes
    }
roll_location = Location **{ $face }** → { $location }
roll_mishap_blocks_push = ⚠ **Mishap** · the referee says what goes wrong
roll_mishap_optional = ⚠ **Mishap** · a complication, if the referee wants one
roll_single_shot = Single shot
roll_ammo_dice = Ammo { $faces }
roll_rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
roll_rounds_suppressing =
    { $count ->
        [one] { $count } round, suppresses
       *[other] { $count } rounds, suppresses
    }
roll_rounds_fewer =
    { $count ->
        [one] { $count } round fewer
       *[other] { $count } rounds fewer
    }
roll_cost_damage = { $points } damage
roll_cost_stress = { $points } stress
roll_cost_any = { $points } damage, stress or reliability
roll_cost_damage_or_stress = { $points } damage or stress
roll_cost_reliability = reliability −{ $points }
roll_cost_jam = a jam
roll_jam = ⚠ **Jam**
roll_push_free = The push cost nothing
roll_push_costs = ⚠ The push costs { $costs }
roll_waiting_costs =
    { $audience ->
        [public] a public roll: { $costs }
        [blind] a blind roll: { $costs }
       *[secret] a secret roll: { $costs }
    }

## The odds of a push, under a roll

roll_odds_if_pushed =
    { $all_picked ->
        [true] If all are pushed: { $chances }
       *[false] If pushed: { $chances }
    }
roll_odds_success = success { $percent }%
roll_odds_more_successes = more successes { $percent }%
roll_odds_new_six = new ammo six { $percent }%
roll_odds_cost = cost { $percent }%
roll_odds_jam = jam { $percent }%

## Rolls from a sheet

roll_source_untrained = { $stat } untrained
roll_source_morale = unit morale { $rating }
roll_source_modifier = modifier { $value }
roll_with_item = with { $item }
roll_unnamed_gear = The gear
roll_unnamed_npc = The NPC
roll_unnamed_patient = The patient
roll_unseen_helper = someone unseen
roll_unjam_result =
    { $cleared ->
        [true] { $item } is cleared
       *[false] { $item } is still jammed
    }
roll_total_damage = damage { $now }/{ $max }
roll_total_stress = stress { $now }/{ $max }
roll_total_reliability = reliability { $now }/{ $max }
roll_totals = Now { $totals }
roll_gear_broken = ⚠ { $item } is **broken**: `/gear repair`
roll_clear_jam = Clear the jam with `/gear unjam`
roll_down_by_damage = 🚑 { $who } is incapacitated
roll_down_by_stress = 🚑 { $who } is incapacitated by stress
roll_down_dead = 🚑 { $who } is dead
roll_assisted = Assisted by { $helpers } +{ $bonus }
roll_death_survived = Holds on, for now
roll_death_if_kept = ⚠ Keeping this failure is death
roll_death_dead = 💀 **Dead**
roll_aid_failed = ⛑ { $patient }: no change
roll_rallied = 📣 { $patient } rallies, and loses { $points } stress
roll_aid_second_try =
    { $rallies ->
        [true] ⚠ A second try: each person gets one
       *[false] ⚠ A second try: only medical gear allows that
    }
roll_reloaded =
    { $is_fast ->
        [true] Reloaded, as a fast action
       *[false] Reloaded, but it takes the slow action
    }
roll_aid_slowed =
    { $interval ->
        [round] ⛑ { $patient }: { $injury } now calls for a death roll each round
        [stretch] ⛑ { $patient }: { $injury } now calls for a death roll each stretch
       *[shift] ⛑ { $patient }: { $injury } now calls for a death roll each shift
    }
roll_aid_stabilized = ⛑ { $patient }: { $injury } is no longer lethal
roll_aid_still_stressed =
    { $points ->
        [one] ⛑ { $patient }: { $points } point healed, but still incapacitated by stress
       *[other] ⛑ { $patient }: { $points } points healed, but still incapacitated by stress
    }
roll_aid_revived =
    { $points ->
        [one] ⛑ { $patient }: back up, with { $points } point healed
       *[other] ⛑ { $patient }: back up, with { $points } points healed
    }
roll_aid_not_needed = ⛑ { $patient }: no lethal injury, and not incapacitated. `/heal` takes off what the referee allows

## Why a roll can't be pushed

roll_closed_kept = Already kept: a kept roll can't be pushed.
roll_closed_struck = It was undone, so it can't be pushed.
roll_closed_withdrawn = Its push was undone, and a roll is pushed only once.
roll_closed_overtaken = Closed: its weapon or tool has since been used or changed.
roll_no_push_already_pushed = Already pushed: a roll is pushed only once.
roll_no_push_unpushable = Can't be pushed: this roll allows no push.
roll_no_push_nothing_to_reroll = Can't be pushed: ones and successes stay, so no die is left to reroll.
roll_no_push_succeeded = Can't be pushed: under these rules only a failed roll can.
roll_no_push_mishap = Can't be pushed: under these rules a mishap stands.
roll_no_push_must_choose = No die shows 2 to 5, so pick the dice to push from the roll's menu.
roll_no_push_bad_choice = Those dice can't be picked: a 1 always stays.

## Refusals

roll_none_here = You have no roll to push in this channel. Make one first, such as `/roll B C`.
roll_gone = I no longer have that roll. Make a new one, such as `/roll B C`.
roll_sheet_changed_hands = That character is no longer yours, so only a referee can push this roll.
roll_too_many_waiting = The costs of { $limit } secret or blind rolls already wait for this sheet, which is the limit. `/status` shows them to whoever can reveal or apply them.
roll_item_left_stash = { $item } has left the stash, so it can't take the wear. Put it back with `/gear give`, then push.
roll_item_has_waiting_costs = A secret or blind roll with { $item } is not on the sheet yet. Whoever may see it first taps **Reveal** or **Apply costs** on it; `/status` finds it.
roll_is_blind = That roll is blind: only a referee can read, push or reveal it.
roll_not_yours = That is { $roller }'s roll, and only they or a referee can push or keep it. `/push` pushes yours.

## A mistyped roll

roll_parse_too_long = A roll can be at most { $limit } characters long. A roll looks like `B C +1 ammo:3`.
roll_parse_title_too_long = A title can be at most { $limit } characters long, as in `B C # covering fire`.
roll_parse_no_dice = That has no dice in it. Give your attribute's rating from A to D, and your skill's if you have one: `B C +1 ammo:3`, or `B` untrained.
roll_parse_did_you_mean = I don't know { $word }. Did you mean { $nearest }? A roll looks like `B C +1 ammo:3`.
roll_parse_unknown = I don't know { $word }. Ratings run from A to D, and a title goes after `#`: `B C +1 ammo:3 # covering fire`.
roll_parse_either = { $first } or { $second }
roll_parse_ambiguous = I can't tell what { $word } means here. Write { $readings }. A roll looks like `B C +1 ammo:3`.
roll_parse_plain_dice = { $word } can mean two things. For base dice stepped by a modifier, write { $ratings }. For ordinary dice to add up, type { $command }.
roll_parse_no_such_die = { $word } is not a base die. Those are d12, d10, d8 and d6, or A, B, C and D. A roll looks like `B C +1 ammo:3`. `/dice` rolls other dice.
roll_parse_too_many_dice = { $word } makes more than two base dice. A roll takes one for the attribute and one for the skill; ammo dice are written `ammo:3`. A roll looks like `B C +1 ammo:3`.
roll_parse_needs_number = { $word } needs a plain number, as in `B C { $example }`.
roll_parse_stray_dash = I can't tell what the dash in { $word } means. Put a space between dice, and a title after `#`: `B C # sneak`.
roll_parse_too_much_ammo = { $word } is too many: the limit is { $limit } ammo dice. A roll looks like `B C +1 ammo:3`.
roll_parse_two_ammo_counts = That says both `ammo:{ $first }` and `ammo:{ $second }`. Keep one, as in `B C ammo:{ $second }`.
roll_parse_modifier_too_large = The modifiers add up to { $net }, and the limit is ±{ $limit }. A roll looks like `B C +1 ammo:3`.
roll_parse_conflict = That says both { $first } and { $second }. Keep one. A roll looks like `B C +1 ammo:3`.
roll_parse_dice_and_name = That has both dice and `{ $name }`. Roll `{ $name }` from your sheet, or make it a title: `B C # { $name }`.
roll_parse_two_titles = That has two titles. Keep one, as in `B C # covering fire`.
roll_parse_one_push_only = { $word } isn't possible: a roll is pushed once. Leave it out, or forbid the push: `B C maxpush:0`.
