
# Version 2.2.

v22_attribute_str = STR
v22_attribute_agl = AGL
v22_attribute_con = CON
v22_attribute_int = INT
v22_attribute_edu = EDU
v22_attribute_chr = CHR

v22_category_animals = Animals
v22_category_food = Food
v22_category_fuel = Fuel
v22_category_tools = Tools
v22_category_civilian_ammunition = Civilian Ammunition
v22_category_military_ammunition = Military Ammunition
v22_category_support_weapons = Support Weapons
v22_category_civilian_vehicles = Civilian Vehicles
v22_category_military_vehicles = Military Vehicles

v22_detail_training = Training
v22_detail_type = Type
v22_detail_weapon = Weapon

v22_difficulty_easy = Easy
v22_difficulty_average = Average
v22_difficulty_difficult = Difficult
v22_difficulty_formidable = Formidable
v22_difficulty_impossible = Impossible

v22_field_education = Education
v22_field_civilian = Civilian
v22_field_army = Army
v22_field_marines = Marines
v22_field_navy = Navy
v22_field_air_force = Air Force

v22_sex_male = Male
v22_sex_female = Female

v22_status_regular = Regular
v22_status_reservist = Reservist
v22_status_draftee = Draftee

v22_wound_none = none
v22_wound_slight = slight
v22_wound_serious = serious
v22_wound_critical = critical

## Tasks

v22_task_title = Task check
v22_task_outstanding = Outstanding success
v22_task_success = Success
v22_task_failure = Failure
v22_task_catastrophic = Catastrophic failure
v22_task_always_succeeds = A 1 always succeeds.
v22_task_direct_fire_misses = Direct fire always misses on 17 to 20.
v22_task_always_fails = A 20 always fails.
v22_task_target = asset { $asset } needs { $target } or less

## The war

v22_war_title = When war breaks out
v22_war_fixed = fixed
v22_war_range = { $least } to { $most }: d{ $sides } { $faces }
v22_war_single_d10 = single d10 { $faces }
v22_war_verdict = { $comes ->
        [true] **War** after term { $term }
       *[false] **No war** after term { $term }
    }
v22_war_term_follows = One wartime term follows.

## Equipment

v22_pool = { $military } military and { $other ->
        [one] { $other } other die
       *[other] { $other } other dice
    }
v22_pool_title = Equipment dice
v22_pool_footer = /v22 equipment spends dice; as:party spends the party's
v22_pool_party = **The party**: { $pool }
v22_pool_earned = Those terms give { $pool }.
v22_equipment_title = Party equipment
v22_equipment_rounds = { $rounds } rounds, in lots of { $lot }
v22_equipment_full_tank = Full tank
v22_equipment_full_tank_and_ammunition = Full tank and ammunition
v22_equipment_wear = wear { $wear }
v22_equipment_left = Left: { $pool }
v22_vehicles_title = Starting vehicles
v22_vehicles_look_up = Look each up in your starting vehicle table.

## The sheet

v22_sheet_game = Version 2.2
v22_sheet_terms = { $terms ->
        [one] { $terms } term
       *[other] { $terms } terms
    }, { $military } military
v22_sheet_wound = 🩸 { $wound } wound: now { $initiative }
v22_sheet_variants = Variants: modifier { $modifier } · coolness { $coolness } · by agility { $by_agility } · term rating { $by_terms }
v22_sheet_hit_capacity = Hit capacity: head { $head } · chest { $chest } · abdomen and each limb { $other }
v22_sheet_load = Load { $normal } kg · burdened { $burdened } · hard work { $hard }
v22_sheet_body = Weight { $weight } kg · Throw { $throw } m · Unarmed damage { $damage }
v22_sheet_equipment = Equipment: { $pool }

## Refusals

v22_terms_need_modern = `terms` goes with the modern method only, as in `terms:3-5`.
v22_after_term_needs_classic = `after_term` goes with the classic method only, as in `/v22 war after_term:2`.
v22_bad_terms = The modern method needs `terms`: a number or a range from 1 to { $most }, as in `terms:4` or `terms:3-5`.
v22_needs_asset = You have no active version 2.2 character here, so give the asset as a number: `/v22 check asset:11 difficulty:average`. `/v22 create` makes a sheet.
v22_needs_giver = You have no active version 2.2 character here to give dice. `/v22 create` makes one.
v22_ambiguous_skill = { $typed } starts more than one skill.
v22_no_such_skill = The sheet has no skill { $typed }.
v22_untrained_advice = For an untrained skill, add `attribute`, or check the attribute alone: `asset:STR`.
v22_needs_attribute = I don't know which attribute { $skill } goes with. Say it once, and I remember: add `attribute:STR` to `/v22 check`, or type { $command }.
v22_bad_asset = An asset is a skill, an attribute, or a whole number from 0 to { $most }, as in `asset:11`.
v22_too_many_dice = One roll for { $category } takes at most { $most ->
        [one] { $most } die
       *[other] { $most } dice
    }. You may roll it again.
v22_pool_too_small = That pool has { $pool } left, which does not cover it.
v22_only_military_dice = A roll for { $category } takes only military dice.
v22_pool_advice = `/v22 pool` shows everyone's, and `/character edit stats:military dice 3` sets a sheet's.
## Damage, experience and the board

v22_damage_at = { $location ->
    [head] head
   *[chest] chest
    [abdomen] abdomen
    [right_arm] right arm
    [left_arm] left arm
    [right_leg] right leg
    [left_leg] left leg
} **{ $damage }**/{ $capacity }
v22_needs_location = Version 2.2 keeps damage by location. Add one, as in `/damage damage:6 location:chest`.
v22_lacks_thresholds = I don't have the book's wound thresholds, so no wound follows yet. A referee gives them once with `/v22 wounds`. Or use ours: any damage is slight, more than the hit capacity serious, and more than twice that critical.
v22_button_our_thresholds = Use ours
v22_thresholds_set = A wound is now slight above { $slight }% of a location's hit capacity, serious above { $serious }% and critical above { $critical }%. `/v22 wounds` changes that.
v22_falling_thresholds = Each must be higher than the one before, as in `/v22 wounds slight:0 serious:100 critical:200`.
v22_equipment_stored = It is in `/gear list` now.
v22_sheet_initiative_xp = Initiative XP { $xp }
v22_initiative_xp_title = Experience for Initiative
v22_needs_cost = I don't have the book's costs. Give this step's, as in `/xp spend on:Small Arms cost:4`.
v22_cannot_afford = { $is_initiative ->
    [true] That costs { $cost }, and the sheet has { $has } XP for Initiative. A referee gives it with `/xp award amount:1 initiative:true`.
   *[false] That costs { $cost }, and the sheet has { $has } XP.
}
v22_raised = { $character } raises { $name } to { $to } for { $cost } XP, and has { $left } left.
v22_turn_checks = { $name } checks { $asset }.
v22_turn_pick_difficulty = Pick the difficulty
v22_not_hurt_there = There is no damage there to heal. `/status` shows where it is.
v22_thresholds_are_set = This campaign has its thresholds already. `/v22 wounds` changes them.
v22_request_needs_attribute = I don't know which attribute { $skill } goes with. Check its spelling, or add the attribute, as in `/request dice:Observation (INT) average`.
