# The buttons that act for a combatant, their private panels, and /act.

## Buttons

turn_button_attack = Attack
turn_button_attack_as = Attack: { $name }
turn_button_again = Again
turn_button_cover = Cover
turn_button_more = More…
turn_button_reload = Reload
turn_button_unjam = Clear jam
turn_button_overwatch = Overwatch: { $name }
turn_button_free_blow = Free blow: { $name }
turn_button_act_as = Act: { $name }
turn_button_fire = Fire
turn_button_strike = Strike
turn_button_throw = Throw
turn_button_options = Options…
turn_button_back_to_target = Target…

## Actions

turn_action = { $action ->
   *[attack] attack
    [aim] aim
    [scope_aim] aim with scope
    [overwatch] overwatch
    [scope_overwatch] overwatch with scope
    [block] block
    [reload] reload
    [quick_reload] quick reload
    [clear_jam] clear a jam
    [draw] draw a weapon
    [unpack] unpack a weapon
    [pull_pin] pull the pin
    [take_cover] take cover
    [stand] stand up
    [first_aid] first aid
    [rally] rally
    [fast_assist] assist
    [slow_assist] assist
    [other_fast] a fast action
    [other_slow] a slow action
    [run] run
    [crawl] crawl
    [wade] wade
    [cross] cross
    [climb] climb
    [drive] drive
    [change_seat] get in or out of a seat
    [free_vehicle] free a vehicle
}
turn_actions_left = { $left ->
   *[both] Left: a slow and a fast action
    [slow_or_fast] Left: a slow or a fast action
    [fast] Left: a fast action
    [none] No actions left
    [exceeded] ⚠ More actions than a round allows
}

## Menus

turn_next_page = More (page { $page } of { $pages })
turn_pick_member = Act as another, or all together
turn_all_together = All together

## The attack panel

turn_pick_target = Pick a target
turn_pick_range = Range
turn_pick_weapon = Weapon
turn_pick_aim = Aim, or call a shot
turn_pick_situation = Situation
turn_pick_modifier = Modifier
turn_unarmed = Unarmed
turn_ammo_dice = { $dice ->
    [0] Single shot
    [one] { $dice } ammo die
   *[other] { $dice } ammo dice
}
turn_range = { $range ->
   *[short] Short range
    [medium] Medium range
    [long] Long range
    [extreme] Extreme range
}
turn_aim_by_actions = Aim as my actions allow
turn_aim_none = Don't aim
turn_aim_fast = Aimed
turn_aim_scope = Through a scope
turn_aim_rest = Scope on a rest
turn_called_shot = Called shot: { $location }
turn_no_called_shot = No called shot
turn_modifier = Modifier { $value }
turn_no_modifier = No modifier
turn_helpers = assisted +{ $bonus }
turn_chance_to_hit = { $percent }% to hit
turn_takes = Takes: { $actions }
turn_is_free_blow = A free blow: it takes no action, and can't be blocked.
turn_asks_for_class = The dice depend on the weapon's class, which I ask for first.
turn_no_target = Nobody else is in sight. `/attack target:Door` takes any name.
turn_weapon_is_jammed = Clear the jam first.
turn_weapon_is_empty = { $can_reload ->
    [true] Reload first.
   *[false] It is empty, with nothing to reload. Change weapon under **More…** on the board.
}

## The other actions

turn_list = { $list ->
   *[cover] Cover…
    [watch] Direction of overwatch…
    [ready] Change weapon…
    [throw] Throw…
    [first_aid] First aid… (slow)
    [rally] Rally… (slow)
    [assist] Assist…
    [exchange] Exchange cards…
    [roll] Skill roll…
    [conditions] Light, weather and range…
}
turn_list_placeholder = { $list ->
   *[main] Pick an action
    [cover] Take cover (fast), or drop prone
    [watch] Cover another direction
    [reload] Pick how to reload
    [ready] Pick a weapon
    [throw] Pick what to throw
    [first_aid] Pick the patient
    [rally] Pick whom to rally
    [assist] Pick whom to assist
    [exchange] Pick whose card to take
    [roll] Pick what to roll
    [conditions] Set for the whole fight
}
turn_choice_aim = Aim (fast)
turn_choice_scope_aim = Aim with a scope (slow)
turn_choice_overwatch = Overwatch (fast)
turn_choice_scope_overwatch = Overwatch with a scope (slow)
turn_choice_reload = Reload (slow)
turn_choice_quick_reload = Quick reload (roll to make it fast)
turn_choice_clear_jam = Clear the jam (slow)
turn_choice_drop = Drop prone (free)
turn_choice_stand = Stand up (fast)
turn_choice_other_fast = { $is_on_map ->
    [true] Another fast action
   *[false] Run, or another fast action
}
turn_choice_other_slow = Another slow action
turn_choice_leave_cover = Leave cover (free)
turn_choice_cover = { $extent ->
    [full] Full cover { $rating }
   *[partial] Partial cover { $rating }
}
turn_cover_example = { $rating ->
    [0] only hides
    [1] indoors
    [2] forest
    [3] debris
   *[other] {""}
}
turn_cover_of_hex = in this hex
turn_choice_assist = { $is_slow ->
    [true] { $name }, in a slow action
   *[false] { $name }, in a fast action
}
turn_light = Light: { $light }
turn_daylight = daylight
turn_weather = Weather: { $weather }
turn_fair = fair

turn_done_aim = { $name } aims.
turn_done_scope_aim = { $name } aims with a scope.
turn_done_overwatch = { $name } is in overwatch. The board offers the shot when an enemy acts.
turn_done_overwatch_toward = { $name } is in overwatch to the { $direction }. The board offers the shot when an enemy acts in sight there.
turn_done_drop = { $name } drops prone.
turn_done_stand = { $name } stands up.
turn_done_cover = { $extent ->
    [none] { $name } leaves cover.
    [full] { $name } is in full cover { $rating }.
   *[partial] { $name } is in partial cover { $rating }.
}
turn_done_reload = { $name } reloads.
turn_done_ready = { $name } readies { $weapon }.
turn_done_assist = { $name } assists { $helped } with their next roll.
turn_done_other = { $is_slow ->
    [true] { $name } takes a slow action.
   *[false] { $name } takes a fast action.
}
