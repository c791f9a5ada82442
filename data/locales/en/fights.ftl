
# /init, and the board of a fight. $unit is "turn" in version 2.2 and "round" in the other games.

## Buttons

fight_button_join = Join
fight_button_begin = Begin
fight_button_deal = Deal
fight_button_next = Next
fight_button_next_anyway = Next anyway
fight_button_back = Back
fight_button_private_view = Private view
fight_button_more = More
fight_button_card = Card { $card }
fight_button_agree = Agree
fight_button_decline = Decline
fight_button_turn_done = Done: { $name }
fight_button_death_roll = Death roll: { $name }
fight_button_show_scene = Show { $number }

## The board

fight_title = Initiative
fight_title_classic = Initiative · { $system }
fight_round = { $unit ->
    [turn] Turn { $round }
   *[round] Round { $round }
}
fight_round_and_step = { $unit ->
    [turn] Turn { $round }, step { $step }
   *[round] Round { $round }, step { $step }
}
fight_system = { $system ->
   *[rating] version 2.2
    [per_fight] version 2.2, random per fight
    [per_turn] version 2.2, random per turn
    [agility] version 2.2, by agility
    [terms] version 2.2, by military terms
    [sides] White Box
    [individual] White Box, individual
}
fight_how_to_join = Tap **Join**. { $runner } adds NPCs with `/init add`, then deals.
fight_how_to_join_classic =
    Tap **Join**, or with no sheet, `{ $join }`.
    { $runner } adds NPCs with `{ $add }`, then taps **Begin**.
fight_turn_heading = ▶ { $when }: { $name }
fight_board_awaits_choice = The deal waits for { $name } to keep a card.
fight_board_page = Page { $page } of { $pages }. Private view has them all.
fight_board_secret_cards = Cards are secret. **Private view** shows yours.
fight_board_waits = ⏳ Waiting for { $waiting }
fight_board_waits_numbered = ⏳ { $number }. { $targets }: waiting for { $waiting }
fight_board_then_passes = Then the turn passes.
fight_conditions = Conditions: { $conditions }
fight_conditions_none = Conditions: daylight, fair weather, short range
fight_next_member = Next to act: { $name }
fight_again = { $is_unarmed ->
    [true] Again: { $target }, unarmed
   *[false] Again: { $target }
}
fight_group_is_done = The whole group has acted.
fight_actions_taken = Done: { $actions }

## The notes on a line of the board

fight_note_hidden = hidden
fight_note_damage = damage { $damage }
fight_note_over_actions = ⚠ too many actions
# $numbers is such as "2, 3".
fight_members = ↳ { $name } { $numbers }: { $notes }
fight_note_timed_mark = { $rounds ->
    [one] { $mark } ({ $rounds } round)
   *[other] { $mark } ({ $rounds } rounds)
}
fight_note_second_action = second action
fight_note_rolled = rolled { $face }
fight_note_wound = { $wound ->
   *[slight] 🩸 slight wound
    [serious] 🩸 serious wound
    [critical] 🩸 critical wound
}
fight_note_frozen = { $unit ->
    [turn] frozen through turn { $round }
   *[round] frozen through round { $round }
}
fight_note_frozen_may_go_prone = { $unit ->
    [turn] frozen through turn { $round }, may go prone
   *[round] frozen through round { $round }, may go prone
}
fight_note_down = 0 hit points
fight_note_latecomer = has yet to start
fight_note_simultaneous = simultaneous

## The private view

fight_hidden_turn_waits = { $unit ->
    [turn] ⏳ { $name } has yet to act in turn { $round }.
   *[round] ⏳ { $name } has yet to act in round { $round }.
}
fight_hidden_death_rolls = { $count ->
    [one] 🩸 { $name } must make { $count } death roll.
   *[other] 🩸 { $name } must make { $count } death rolls.
}
fight_hidden_more = And { $count } more.

## Turns

fight_skipped = { $state ->
    [away] Skipped: { $name }'s player is away.
    [dead] Skipped: { $name } is dead.
    [incapacitated] Skipped: { $name } is incapacitated.
   *[suppressed] Skipped: { $name } is suppressed.
}
fight_nobody_able = Nobody in the fight can act. It goes on when someone joins or is healed, and `/init end` closes it.
fight_nobody_left = Nobody is left in the fight. `/init end` closes it.
fight_moved_on = The fight had already moved on, so that did nothing.
fight_choose_card = { $name } has Combat Awareness. { $player }, which card do you keep?
fight_done = Done.

## Attacks and requests that hold up the turn. $waiting is a list of fight_open_task.

fight_turn_held = The turn has not passed, since this is still open:
fight_open_attack = In { $attacker }'s attack: { $waiting }
fight_open_blast = In a blast: { $waiting }
fight_open_suppression = In a suppression check: { $waiting }
fight_open_death_rolls = In death rolls: { $waiting }
fight_open_opposed_roll = In an opposed roll: { $waiting }
fight_open_request = In a request: { $waiting }
fight_open_elsewhere = An attack in { $channel }
fight_open_task = { $task ->
    [block] { $player } to block or not
    [decide] { $player } to push or keep
   *[roll] { $player } to roll
    [apply] { $player } to apply a result
    [check] { $player } to roll CUF
    [blast] { $player } to say who is near the blast
}
fight_open_referee_task = { $task ->
    [block] a referee to block or not
    [decide] a referee to push or keep
   *[roll] a referee to roll
    [apply] a referee to apply a result
    [check] a referee to roll CUF
    [blast] a referee to say who is near the blast
}
fight_name_unseen = Someone unseen
fight_name_target = The target

## What has happened

fight_joined = { $lacks_sheet ->
    [true] { $name } is in the fight, with no sheet.
   *[false] { $name } is in the fight.
}
fight_joined_on_card = { $lacks_sheet ->
    [true] { $name } is in the fight, on card { $card }, with no sheet.
   *[false] { $name } is in the fight, on card { $card }.
}
fight_joined_hidden = Players see nothing of it until you use `/init reveal`. Its turns wait for you in **Private view**.
fight_joined_hurt = { $name } is in the fight, with the wounds from before. For a fresh one, `/undo` this and add `count:1`.
fight_reinforced = Reinforcements: { $names }.
fight_hidden = { $name } is hidden. Its turns wait for you in **Private view**.
fight_dealt_again = The cards are dealt afresh, and round { $round } starts over.
fight_removed = { $name } is out of the fight.
fight_revealed = { $name } is revealed.
fight_marked = { $name }: { $mark }.
fight_marked_for_rounds = { $rounds ->
    [one] { $name }: { $mark } for { $rounds } round.
   *[other] { $name }: { $mark } for { $rounds } rounds.
}
fight_unmarked = { $name }: no longer { $mark }.
fight_kept_card = { $name } keeps card { $card }.
fight_kept_card_by_proxy = { $name } keeps card { $card } ({ $proxy } answered).
fight_kept_secret_card = { $name } keeps a card.
fight_kept_secret_card_by_proxy = { $name } keeps a card ({ $proxy } answered).
fight_exchange_asked = { $from } asks to exchange cards with { $to }, who would act now. { $player }?
fight_exchanged = { $from } and { $to } exchange cards.
fight_exchanged_by_proxy = { $from } and { $to } exchange cards ({ $proxy } answered).
fight_exchange_declined = { $name } declines the exchange.
fight_ended = The fight in { $channel } is over. `/undo` brings it back.
fight_summary_title = { $rounds ->
    [0] It had not begun
   *[other] { $unit ->
        [turn] It ended in turn { $rounds }
       *[round] It ended in round { $rounds }
    }
}
fight_summary_unhurt = unhurt
fight_summary_fired = { $count ->
    [one] fired { $count } round
   *[other] fired { $count } rounds
}
fight_summary_is_partial = The latest shots of this long fight are not counted.
fight_wounded = { $wound ->
   *[none] { $name }: no wound.
    [slight] { $name }: slight wound, initiative −{ $penalty }.
    [serious] { $name }: serious wound, initiative −{ $penalty }.
    [critical] { $name }: critical wound, initiative −{ $penalty }.
}
fight_healing_waits = { $unit ->
    [turn] Healing counts from the next turn; `mistake:true` corrects an entry at once.
   *[round] Healing counts from the next round; `mistake:true` corrects an entry at once.
}

## What /undo calls a change

fight_change = { $kind ->
   *[start_fight] { $who }'s start of the fight
    [end_fight] { $who }'s ending of the fight
    [enter] { $who }'s addition to the fight
    [remove] { $who }'s removal from the fight
    [mark] { $who }'s change of a mark
    [reveal] { $who }'s revealing of an NPC
    [hide] { $who }'s hiding of an NPC
    [wound] { $who }'s entry of a wound
    [freeze] { $who }'s freeze from a panic
    [act] { $who }'s action
    [conditions] { $who }'s change of the light, weather or range
    [new_map] { $who }'s new map
    [paint_map] { $who }'s painting of the map
    [remove_map] { $who }'s removal of the map
    [place] { $who }'s placing on the map
    [move] { $who }'s move
}

## Refusals

fight_no_sheet_type_dice = It is the turn of { $name }, who has no sheet. Type its dice, as in `/roll B C`, or name a character with `as`.
fight_no_sheet_give_number = It is the turn of { $name }, who has no sheet. Give a number in `{ $option }`, or name a character with `as`.
fight_not_your_turn = { $name }'s turn: only whoever is acting or a referee can do that.
fight_runner_only = Only { $runner }, who started this fight, or a referee can do that.
fight_unrated = The sheet of { $name } has no initiative. `/owb initiative` rolls one, and { $command } records it.
fight_unknown_rating = { $typed } is no rating. Use Novice, Experienced, Veteran, Elite or Animal, or a number in `initiative`.
fight_needs_rating = I have no { $game } sheet to read that initiative from. Give it like this: `{ $example }`.
fight_unused_second_action = `second_action` is for version 2.2's variants: `at 6 or more` with the random ones, and either with agility.
fight_unused_option = Initiative in { $system } has no use for `{ $option }`. Leave it out.
fight_none_here = There is no fight in this channel. `/init start` begins one.
fight_is_over = That fight is over. `/init show` shows this channel's, and `/init start` begins one.
fight_already_running = This channel has a fight. See it with `/init show`, or close it first with `/init end`.
fight_not_yours = Only the player of { $name } or a referee can do that.
fight_referees_entry = A referee added { $name }, so only a referee can do that.
fight_referees_fight = A referee has taken part in this fight, so only a referee can end it.
fight_no_death_roll_due = That death roll is no longer due.
fight_panel_outdated = That button is out of date, so it did nothing. Use the newest board, which `/init show` brings down.
fight_nobody_in = Nobody is in the fight. Tap **Join**, or use `/init add name:Sniper`.
fight_not_dealt = The cards are not dealt yet. `/init deal` begins round 1.
fight_already_dealt = The cards are already dealt. Latecomers draw as they join, and `/init deal again:true` deals afresh.
fight_surprise_and_ambush = Use surprise or an ambush, not both: `/init deal ambush:players`.
fight_awaiting_choice = The deal waits for { $name } to keep a card. A referee can pick one.
fight_choice_is_over = That card is no longer on offer. `/init show` shows where things stand.
fight_no_earlier_turn = There is no earlier turn to go back to.
fight_already_acted = { $name } has no turn still to come this round, so can't exchange cards.
fight_exchange_with_hidden = That exchange would give a hidden card away. Use `/init reveal` first.
fight_exchange_is_over = That exchange is no longer on offer. `/init show` shows where things stand.
fight_too_many_fights = A campaign can have { $limit } fights at once. Close one with `/init end` in its channel.
fight_cards_only = That is for the fourth edition's cards, and this fight has none. For surprise, use `/v22 panic` or `/owb panic`.
fight_classic_only = That is for the older games, and not for a fight with cards. `/init start system:v2.2` begins one.
fight_read_from_sheet = The figures for { $name } come from the sheet. Leave them out, or change them with `/character edit`.
fight_no_wounds = Wounds don't change initiative by sides. `/character edit stats:hp -3 name:Kim` records damage, and `/init mark` the rest.
fight_not_begun = The fight has not begun. Tap **Begin**, or use `/init deal`.
fight_already_begun = The fight has already begun. `/init show` shows where things stand.
fight_which_of_yours = You play more than one in this fight. Say which with `as`.
fight_animals_never_panic = { $name } is an animal, and animals never check for panic.
fight_not_hidden = { $name } is not hidden.
fight_already_hidden = { $name } is hidden already. `/init reveal` shows it.
fight_not_an_npc = Only an NPC can be hidden, and { $name } is a player's.
fight_undo_meets_another = That would bring a fight back, and this channel has another.
fight_undo_in_ended_fight = The last change here was in a fight that is over, so it can't be undone.
fight_undo_of_fight_under_way = That would take back the start of a fight that is under way. `/init end` closes it.
fight_group_too_large = A group takes { $limit }. Add the rest under another name.
fight_too_many_combatants = That would pass the limit of { $limit } combatants in a fight.
fight_button_start = Start a fight
