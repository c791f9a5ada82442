
# Attacks, blasts, suppression, requests, damage and time.

combat_change = { $kind ->
    [attack] { $who }'s attack
    [resolve] { $who }'s last tap on an attack or a request
    [correct] { $who }'s correction
    [apply] { $who }'s applying of a result
    [suppression] { $who }'s suppression check
    [request] { $who }'s request
    [assist] { $who }'s help
    [damage] { $who }'s damage
    [heal] { $who }'s healing
    [injury] { $who }'s critical injury
    [standing_block] { $who }'s standing answer for blocking
   *[death] { $who }'s fatal death roll
}

## An attack

combat_ask_class_of = This attack depends on the class of { $weapon }. Pick it once, and I roll.
combat_ask_class = This attack depends on the weapon's class. Pick it, and I roll. Next time, `class` says it.
combat_class_placeholder = What class of weapon is it?
combat_class_picked = Class: { $class }.
combat_reason_range = { $range ->
   *[short] short range
    [medium] medium range
    [long] long range
    [extreme] extreme range
}
combat_reason_not_aimed = not aimed
combat_reason_aimed = aimed
combat_reason_scope = scope
combat_reason_rest = scope on a rest
combat_reason_full_cover = full cover
combat_reason_unsupported = no bipod, tripod or mount
combat_reason_called = { $location ->
    [Head] called shot to the head
    [Arms] called shot to the arms
   *[Torso] called shot to the torso
    [Legs] called shot to the legs
}
combat_reason_group = { $others } more of the group
combat_spend_damage = +{ $damage } damage
combat_spend_hits = { $hits ->
    [one] { $hits } extra hit
   *[other] { $hits } extra hits
}
combat_spend_placeholder = Spend the ammo sixes
combat_block_explained = This is a blow in close combat. A block takes a fast action, and is declared before the dice are seen.
combat_cannot_kill = The roll succeeds, so the attacker can't go through with it.
combat_blocked = 🛡 Blocked
combat_counts_as = { $successes ->
    [one] It counts as { $successes } success
   *[other] It counts as { $successes } successes
}
combat_scatters = { $hexes ->
    [one] It lands { $hexes } hex off, but at most half the range, in direction { $direction }.
   *[other] It lands { $hexes } hexes off, but at most half the range, in direction { $direction }.
}
combat_explodes = 💥 Blast { $power }.
combat_say_who_is_near = Say who is near with `/blast`.
combat_blast_is_unrolled = It is rolled once you say who is near.
combat_hurts_no_one = It hurts no one.

## What happens to one target

# $rating is such as "2", or "2→1" if the hit wore it down.
combat_hit_armor = { $die ->
    [0] armor { $rating }
   *[other] armor { $rating } (ablation die { $die })
}
combat_hit_cover = { $die ->
    [0] cover { $rating }
   *[other] cover { $rating } (ablation die { $die })
}
combat_hit_secret_armor = armor
combat_hit_above_cover = above the partial cover
combat_hit_unrated_cover = { $extent ->
    [full] full cover with no rating
   *[partial] partial cover with no rating
}
combat_hit_weapon = weapon { $modifier }
combat_hit_goes_through = **it goes through**
combat_hit_damage = **{ $damage } damage**
combat_hit_stopped = **stopped**
combat_critical = { $location ->
    [Head] 🩸 **Critical injury**, head { $result }
    [Arms] 🩸 **Critical injury**, arms { $result }
   *[Torso] 🩸 **Critical injury**, torso { $result }
    [Legs] 🩸 **Critical injury**, legs { $result }
}
combat_critical_dice = { $count ->
    [one] Injury die: { $result }
   *[other] Injury dice: { $dice }, and the highest counts
}
combat_hit_for = { $location ->
    [head] 🎯 Hit in the head for **{ $damage } damage**.
    [arms] 🎯 Hit in an arm for **{ $damage } damage**.
   *[torso] 🎯 Hit in the torso for **{ $damage } damage**.
    [legs] 🎯 Hit in a leg for **{ $damage } damage**.
}
combat_hit_through_armor = { $location ->
    [head] 🎯 Hit in the head, **through the armor**.
    [arms] 🎯 Hit in an arm, **through the armor**.
   *[torso] 🎯 Hit in the torso, **through the armor**.
    [legs] 🎯 Hit in a leg, **through the armor**.
}
combat_hit_for_nothing = { $location ->
    [head] 🎯 Hit in the head for **no damage**.
    [arms] 🎯 Hit in an arm for **no damage**.
   *[torso] 🎯 Hit in the torso for **no damage**.
    [legs] 🎯 Hit in a leg for **no damage**.
}
combat_stopped_all = { $layers ->
   *[armor] The armor stopped it.
    [cover] The cover stopped it.
    [both] Armor and cover stopped it.
}
combat_stopped_some = { $layers ->
   *[armor] The armor stopped { $points }.
    [cover] The cover stopped { $points }.
    [both] Armor and cover stopped { $points }.
}
combat_worn = { $layer ->
   *[armor] { $left ->
        [0] The armor is ruined.
       *[other] The armor is down to { $left }.
    }
    [cover] { $left ->
        [0] The cover now only hides.
       *[other] The cover is down to { $left }.
    }
}
combat_above_cover = It was above the cover.
combat_blast_distance = { $hexes ->
    [0] center
    [one] { $hexes } hex
   *[other] { $hexes } hexes
}
combat_blast_out_of_reach = out of reach
combat_blast_dice = Blast dice: { $dice }
combat_blast_not_hit = not hit
combat_kills = 💀 The blow kills, and costs the attacker 1 stress
combat_will_fall_and_check = Falls prone. A suppression check follows.
combat_will_check = A suppression check follows.
combat_corrected_by = Corrected by { $name }
combat_applied_by = Applied by { $name }
combat_down_by_damage = 🚑 { $name } is incapacitated
combat_down_by_stress = 🚑 { $name } is incapacitated by stress
combat_down_dead = 🚑 { $name } is dead
combat_check_due = ⏳ { $name } must roll CUF, or be suppressed
combat_keeps_cool = ✅ { $name } keeps cool
combat_suppressed = 📌 { $name } is **suppressed**: drops prone and loses the next turn
combat_suppressed_with_stress = 📌 { $name } is **suppressed**: drops prone, takes 1 stress and loses the next turn
combat_suppressed_and_down = 📌 { $name } is **suppressed**: drops prone, takes 1 stress and is **incapacitated** by it
combat_allies_check = { $has_button ->
    [true] Allies in the same hex check too.
   *[false] Allies in the same hex check too, with `/cuf`.
}
combat_which_allies = { $has_more ->
    [true] Who is in the same hex? For anyone not listed, use `/cuf`.
   *[false] Who is in the same hex?
}
combat_allies_placeholder = Pick them, and I roll
combat_who_is_near = { $has_more ->
    [true] Who is near where it landed? For anyone not listed, use `/blast`.
   *[false] Who is near where it landed?
}
combat_blast_has_everyone = The blast has been rolled against everyone in the fight.
combat_blast_placeholder = { $hexes ->
    [0] In its hex
    [one] { $hexes } hex away
   *[other] { $hexes } hexes away
}
combat_extra_action = ⚠ More actions than { $name } had left

## Requests, opposed rolls and death rolls

combat_tally_undone = undone
combat_tally_failing = ❌ failing: push, or keep and die
combat_tally_dead = 💀 dead
combat_tally_pushed = pushed
combat_tally_successes = { $successes ->
    [one] { $successes } success
   *[other] { $successes } successes
}
combat_tally_no_roll = no roll
combat_other_side = **The other side**
combat_active_wins = ✅ **{ $name } wins** by { $margin }
combat_active_loses_tie = ❌ **{ $name } loses**: a tie is not enough
combat_active_loses = ❌ **{ $name } loses**
combat_opposed_title = Opposed by
combat_death_rolls_title = Death rolls: Stamina
combat_request_title = Roll { $dice }
combat_request_with_title = Roll { $dice } with { $gear }
combat_request_succeeded = Succeeded: { $passed } of { $rolled }
combat_none_due = None is due any longer.

## A scene's message

combat_blast_title = 💥 Blast { $power }
combat_suppression_title = Suppression check
combat_not_applied = Not applied yet. /correct changes it.
combat_closed_by = Closed by { $name }
combat_details_refused = Only a referee can see an NPC's figures.
combat_details_title = Details
combat_secret_details_title = For referees
# $list is made of the six messages after it.
combat_waiting_for = Waiting for { $list }.
combat_waiting_block = { $who } to block or not
combat_waiting_decide = { $who } to push or keep
combat_waiting_roll = { $who } to roll
combat_waiting_apply = { $who } to apply a result
combat_waiting_check = { $who } to roll CUF
combat_waiting_blast = { $who } to say who is near the blast
combat_pick_dice = There is no sheet to read, so pick the dice.
combat_pick_dice_placeholder = The ratings
combat_done = Done.
combat_undone = This was undone.
combat_automatic_on = Your suppression checks here are now rolled for you.
combat_automatic_off = You will be asked before each suppression check.
combat_assists = { $helper } assists { $helped }, whose next roll here gets +{ $bonus }.

## Buttons

combat_button_keep = Keep
combat_button_block = Block
combat_button_no_block = No block
combat_button_roll_the_block = Roll the block
combat_button_roll = Roll
combat_button_roll_for_them = Roll for them
combat_button_apply = Apply
combat_button_apply_next = Apply + Next
combat_button_apply_cuf = Apply + CUF
combat_button_ally_cuf = Same hex: CUF
combat_button_who_is_near = Who is near?
combat_button_nobody_near = Nobody is near
combat_button_roll_cuf = Roll CUF
combat_button_cuf_alone = CUF alone
combat_button_next = Next
combat_button_details = Details
combat_button_skip = Skip
combat_button_show_it = Show it
combat_button_show_number = Show { $number }

## Damage, healing, time and /status

combat_damage_points = { $points } damage
combat_stress_points = { $points } stress
combat_healed_title = Healed: { $list }
combat_taken_title = Taken: { $list }
combat_status_title = The party
combat_status_jammed = { $weapon }, **jammed**
combat_status_suppressed = **suppressed**
combat_status_no_sheets = No one has a sheet yet. `/character new` makes one.
combat_status_turn = ▶ { $round }: { $name }'s turn
combat_status_choosing = ⏳ { $name } to keep a card
combat_status_uncharged = ⏳ { $number }. Not yet on { $name }'s sheet for others, from { $roll }.
combat_status_show_elsewhere = Type `/status` in { $channel } to show it.

## Refusals

combat_refusal_gone = That was undone, or I no longer have it. `/status` lists what is still open.
combat_refusal_outdated = That step is already done. `/status` shows what is still waiting.
combat_refusal_needs_dice = There is no sheet to read the dice from. Type the ratings, as in `/cuf dice:B C`, or `theirs:C D` in `/opposed`.
combat_refusal_no_weapon = No weapon is in hand. Use `/gear ready`, or `/attack weapon:unarmed`, or type `damage:2`.
combat_refusal_needs_damage = An attack needs dice and a base damage. With no sheet, type `/attack dice:B C damage:2 crit:3`. On a sheet, `/gear weapon` sets the damage. On the turn of an NPC that you run, it is the one attacking, unless `as` names someone else.
combat_refusal_needs_cover_rating = Cover needs its armor rating, as in `cover:partial cover_rating:2`. Use 0 if it only hides.
combat_refusal_needs_target = Say who: `target:Kim`, or `against:Kim` in `/opposed`, or `center:Kim, Guard` in `/blast`.
combat_refusal_needs_victim = Say whom you attack, as in `/attack target:Guard`. Any name will do. Nothing was spent.
combat_refusal_question_is_over = That attack was made, or the turn has moved on. Type `/attack` again.
combat_refusal_needs_power = Give the blast's power, as in `/blast power:C center:Guard`.
combat_refusal_not_a_group = Only a group in the fight attacks as one, as in `/attack as:Soldiers`.
combat_refusal_must_be_public = That is played in the open. For a secret roll, use `/roll B C secret`.
combat_refusal_scope_with_ammo_dice = A shot through a scope takes no ammo dice. Leave out `ammo`, or use `aim:aimed`.
combat_refusal_heavy_unaimed = A heavy weapon must be aimed. Use `aim:aimed`.
combat_refusal_needs_tripod = A heavy machine gun fires only from a tripod or a mount. Add `situation:tripod`, or mark its gunner `tripod` with `/init mark`.
combat_refusal_one_handed = One hand will do for a pistol, SMG or carbine, and at short range an assault rifle. To allow it anyway, use `modifier:-3`.
combat_refusal_nothing_to_correct = This channel has no such result that can still be corrected. `/undo` takes back one that someone has applied.
combat_refusal_awaiting_opponent = The other side has yet to roll. You decide on a push once you have seen it.
combat_refusal_asks_hidden = A request is public, and would give a hidden NPC away. Leave it out, and roll for it in secret with `/roll recon as:Sniper`.
combat_refusal_nobody_asked = That names no one. `/character list` shows the party.
combat_refusal_already_answered = You have nothing more to roll here. A referee rolls for others with **Roll for them**.
combat_refusal_helping_self = No one assists themselves. Name who you help, as in `/assist target:Kim`.
combat_refusal_empty_correction = Say what to change, as in `/correct cover:partial cover_rating:2` or `/correct damage:1`.
combat_refusal_needs_healing_or_aid = Give either amounts, as in `/heal damage:1 target:party`, or a patient: `/heal target:Kim aid:true`.
combat_refusal_needs_damage_amount = Say how much, as in `/damage damage:2 target:Kim` or `/damage stress:1 target:party`.
# Stands for $name in the refusals below, if the name is hidden.
combat_unnamed = that one
combat_refusal_not_yours = Only the player of { $name } or a referee can do that.
combat_refusal_target_is_gear = { $name } is gear, and I work out hits only on people and vehicles. `/vehicle add name:UAZ-469` makes a vehicle. For other gear, roll with `/roll heavy weapons`, and lower its reliability with `/gear item`.
combat_refusal_needs_sheet = There is no sheet for { $name } to keep that on. `/character new` or `/npc add` makes one.
combat_refusal_not_down = A killing blow takes an incapacitated target, and { $name } is not. `/attack` without `kill` is an ordinary attack.
combat_refusal_patient_is_dead = Medical Aid comes too late: { $name } is dead.
combat_refusal_patient_is_stressed = { $name } is incapacitated by stress, which Medical Aid does not treat. Rally them with Command: `/heal target:Kim rally:true`.
combat_refusal_not_stressed = A rally is for someone who is incapacitated by stress, and { $name } is not. `/heal stress:1` takes off a point.
combat_refusal_no_ally_to_check = You play nobody who still has to check here.
combat_refusal_not_in_fight = { $name } is not in this fight. Tap **Join** on the board, or name a combatant with `as`.
combat_refusal_no_attack_to_repeat = There is no attack to repeat. Tap **Attack** on the board, or use `/attack target:Guard`.
combat_refusal_rating_without_cover = `rating` is only for cover, as in `/act action:partial cover rating:2`. Leave it out.
combat_refusal_action_needs_rating = Cover needs its armor rating, as in `/act action:partial cover rating:2`. Use 0 if it only hides.
combat_refusal_lacks_gear = Neither { $name } nor the stash has { $gear }. `/gear list as:stash` shows what the party has.
combat_refusal_irrelevant = `{ $circumstance }` has no modifier for this kind of attack. To give it one, use `modifier:-1`.
combat_refusal_circumstance = I can't tell what { $typed } is. Try { $options }, as in `situation:moving, dim`.
combat_either_option = { $first } or { $second }
combat_refusal_twice = That would count { $name } twice. Name each of them once.
combat_refusal_too_many_death_rolls = That much time would call for more than { $limit } death rolls. Treat the lethal injuries first with `/heal aid:true`, or let less pass, as in `/time shifts:1`.
combat_refusal_too_many_targets = The limit is { $limit } at once. Do it in smaller steps.
combat_refusal_which_target = Say whose result with `of:`. It has { $names }.
combat_refusal_no_such_hit = { $hits ->
    [one] That result has { $hits } hit so far. A roll has its hits once it is pushed or kept.
   *[other] That result has { $hits } hits so far. A roll has its hits once it is pushed or kept.
}
combat_refusal_enough_help = { $limit ->
    [3] They have three helpers already, which is the most that count.
   *[other] They have { $limit } helpers already, which is the most that count.
}

command_crit = Roll a critical injury outside an attack
    .target = Whose sheet it goes on; only shown if you leave it out
    .location = Rolled if you leave it out
    .dice = How many d10 to roll; the highest counts
combat_injury_is_on_sheet = It is on { $name }'s sheet. `/undo` takes it off.
combat_injury_is_on_no_sheet = It is on no sheet, since you named no `target`.
