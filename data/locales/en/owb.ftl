
# Operation White Box.

owb_ability_strength = Strength
owb_ability_intelligence = Intelligence
owb_ability_wisdom = Wisdom
owb_ability_constitution = Constitution
owb_ability_dexterity = Dexterity
owb_ability_charisma = Charisma

owb_ability_short_strength = Str
owb_ability_short_intelligence = Int
owb_ability_short_wisdom = Wis
owb_ability_short_constitution = Con
owb_ability_short_dexterity = Dex
owb_ability_short_charisma = Cha

owb_class_charmer = Charmer
owb_class_combat_engineer = Combat Engineer
owb_class_grunt = Grunt
owb_class_sniper = Sniper
owb_class_tactician = Tactician
owb_class_wheelman = Wheelman
owb_class_partisan = Partisan
owb_class_defector = Defector

owb_method_twilight = 4d6-4 in order
owb_method_points = 64 points
owb_method_in_order = 3d6 in order
owb_method_arranged = 3d6 arranged
owb_method_best_three = best three of 4d6

owb_origin_western = Western
owb_origin_polish = Polish
owb_origin_russian = Russian
owb_origin_other_eastern_bloc = Other Eastern Bloc

owb_play_traditional = Traditional
owb_play_heroic = Heroic
owb_play_inglorious = Inglorious

## Attacks

owb_attack_title = Attack
owb_attack_verdict = { $hits ->
        [true] Hit
       *[false] Miss
    }
owb_attack_figures = { $bonus } makes { $total } against AC { $armor_class }
owb_attack_damage = { $damage } damage
owb_attack_damage_dice = Damage { $dice }
owb_attack_strikes = In the melee, it strikes { $name }.
owb_attack_natural_1 = A natural 1 misses. The referee may add a dropped weapon, a jam or a fall.
owb_attack_natural_20 = A natural 20 hits. The referee may add double damage or a second victim.
owb_melee_title = Fire into a melee
owb_melee_strikes = It strikes { $name }

## Saves

owb_save_die = save d20 { $face }
owb_save_figures = saves on { $number }
owb_save_figures_with_bonus = { $bonus } makes { $total }, saves on { $number }
owb_save_title = Saving throw
owb_save_verdict = { $saved ->
        [true] Saved
       *[false] Failed
    }
owb_wreck_title = Leaving a destroyed vehicle
owb_wreck_verdict = { $saved ->
        [true] Gets out
       *[false] Killed in the vehicle
    }
owb_morale_title = Morale
owb_morale_verdict = { $saved ->
        [true] Stays
       *[false] Flees or surrenders
    }
owb_explosion_title = Explosion
owb_explosion_damage = 💥 **{ $damage } damage**
owb_explosion_with_save = { $half } with a save
owb_explosion_saved = saved, so half of { $full }
owb_explosion_save_failed = the save failed
owb_explosion_helmet = helmet counted

## Other checks

owb_gut_title = Gut check
owb_gut_figures = { $level ->
        [1] must roll below level 1, which no die can
       *[other] must roll below level { $level }
    }
owb_gut_verdict = { $succeeds ->
        [true] Success
       *[false] Failure
    }
owb_ammunition_title = Ammunition
owb_ammunition_die = d6 { $face } · out on a 1
owb_ammunition_note = Check again in three to five firefights. Count grenades, explosives and mission gear singly.
owb_ammunition_verdict = { $out ->
        [true] Out of ammunition
       *[false] Still has ammunition
    }
owb_search_title = Search
owb_search_die = d6 { $face } · { $chance } in 6
owb_search_note = Only for someone who says they are looking, at half speed or less.
owb_search_verdict = { $finds ->
        [true] Finds whatever is hidden
       *[false] Finds nothing
    }
owb_ageing_title = Ageing
owb_ageing_die = d10 { $face }, doubled
owb_ageing_figures = against Dexterity { $dexterity }
owb_ageing_verdict = { $loses ->
        [true] Loses 1 Dexterity
       *[false] No loss
    }

## Experience

owb_xp_title = Experience
owb_xp_total = **{ $total } XP** for the group
owb_xp_class_ability = class ability d6 { $face } × { $worth }
owb_xp_side_mission = side mission d6 { $face } × { $worth }
owb_xp_mission = mission d6 { $face } × { $worth }
owb_xp_opponents = opponents { $xp }
owb_xp_vehicle = vehicle combat { $share }, and { $rest } to the other crew
owb_xp_character_bonus = { $name } { $percent }%: { $xp } XP
owb_xp_typed_bonus = With { $percent }%: { $xp } XP
owb_xp_record = A referee puts it on the sheets, each with its bonus: `/xp award amount:{ $total }`.

## The sheet

owb_sheet_game = White Box
owb_sheet_level = Level { $level }
owb_sheet_level_and_class = Level { $level } { $class }
owb_sheet_hp = HP **{ $now }/{ $most }**
owb_sheet_attack = Attack **{ $bonus }**
owb_sheet_save = Save **{ $save }**
owb_sheet_armor_class = AC **{ $armor_class }**
owb_sheet_wound = 🩸 { $wound } wound
owb_sheet_dead = ☠ Dead, or first unconscious for one turn if the referee allows
owb_sheet_xp = XP { $xp }
owb_sheet_xp_with_bonus = XP { $xp } ({ $percent }%)
owb_sheet_body = Weight { $weight } kg · Throw { $meters } m or { $feet } ft
owb_sheet_pounds = { $pounds } lb/{ $kilograms } kg
owb_sheet_load = Load { $load } kg, or in plain White Box { $players } (NPCs { $others })
owb_sheet_contacts = Contacts { $count }, if you use them
owb_sheet_soviet_understanding = Soviet Understanding

## Refusals

owb_no_award = Say what was earned, as in `/owb xp mission:true side_missions:1 opponents:120`.
owb_bad_damage = Damage is one sum of 1 to { $dice } dice, in up to { $terms } terms, as in `damage:d6+1`.
owb_bad_melee = Name 2 to { $most } different people in the melee, with commas between: `Kim, Guard 1, Guard 2`.
## Targets, levels and the board

owb_attack_on_title = Attack on { $name }
owb_attack_total = { $bonus } makes { $total }
owb_explosion_victim = { $saved ->
    [true] { $name }: saved with a { $face }, **{ $damage } damage**
   *[false] { $name }: failed with a { $face }, **{ $damage } damage**
}
owb_explosion_victim_unsaved = { $name }: no save is known, **{ $damage } damage**
owb_applied = { $has_killed ->
    [true] ☠ Applied: { $name } is at 0 hit points.
   *[false] Applied to { $name }.
}
owb_already_applied = That damage is already applied. `/undo` takes it back, and `/damage` gives it anew.
owb_needs_armor_class_of = No sheet gives the armor class of { $name }. Add it, as in `/owb attack target:Guard ac:11`. A sheet that you may change then keeps it.
owb_needs_target = Name a target, as in `/owb attack target:Guard`, or give its armor class: `ac:11`.
owb_needs_attack_bonus = The attack bonus of { $name } at this level is in the book's class table. Give it once: { $command }.
owb_sheet_no_attack = Attack **?**
owb_sheet_class_table = Give this level's figures from the book's class table, as in `/character edit stats:attack +1, save 14, next level 4000`.
owb_sheet_next_level = next level at { $needed }
owb_new_level = ⬆ { $name } is level { $level }, with **+{ $face }** HP from a d{ $sides }.
owb_level_is_due = ⬆ { $name } has reached a new level. { $why } Then use `/xp spend on:level`.
owb_next_level_unknown = I don't have the book's XP for levels. Give it once a level, as in `/character edit stats:next level 2000`, or go up with `/xp spend on:level`.
owb_sheet_roll = { $roll ->
   *[save] Save
    [gut] Gut check
    [search] Search
    [ammo] Ammunition
}
owb_turn_attacks = An attack by { $name }, for d6 damage. `/owb attack` takes other dice and modifiers.
owb_turn_no_target = Nobody else is in sight. `/owb attack ac:11` rolls against any armor class.
owb_someone_unseen = **someone unseen**
owb_is_dead = { $name } is at 0 hit points. `/heal` changes that, and `/owb gut` rolls for a last desperate feat.
owb_highest_level = Level 5 is the highest.
