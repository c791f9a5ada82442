
# /gear

gear_change_name =
    { $kind ->
       *[gear] { $who }'s change of gear
        [reload] { $who }'s reload
        [give] { $who }'s handing over of gear
        [loot] { $who }'s looting
    }

## The parts of an item's line

gear_rounds = **{ $loaded }/{ $capacity }**, spare { $spares }
gear_rounds_no_spare = **{ $loaded }/{ $capacity }**, no spare
gear_jammed = **jammed**
gear_no_class = no class yet
gear_rof = RoF { $rof }
gear_damage = damage { $damage }
gear_no_damage = no damage given
gear_crit = crit { $crit }
gear_blast = blast { $power }
gear_armor_modifier = armor { $modifier }
gear_range = range { $hexes }
gear_starter = *starter*
gear_starter_footer = Starter figures are our own, not the book's. A referee changes them with /pack edit.
gear_bonus = bonus { $bonus }
gear_armor = armor { $rating } on { $locations }
gear_location_head = head
gear_location_arms = arms
gear_location_torso = torso
gear_location_legs = legs
gear_broken = **broken**
gear_reliability = reliability { $now }/{ $best }
gear_weight = weight { $weight }
gear_helps_with = with { $classes }
gear_helps_unarmed = with no weapon
gear_helps_sometimes = sometimes
gear_packed = in backpack

## Lists

gear_carried = Carried { $weight }/{ $limit }
gear_backpack = Backpack { $weight }/{ $limit }
gear_overloaded = { $load } ⚠ **over the limit**
gear_stash = **The stash**
gear_list_title = { $name }'s gear
gear_list_stash_title = The party's stash
gear_list_empty = Nothing yet. `/gear add` takes a whole list.
gear_class_placeholder = What class of weapon is { $weapon }?

## Changes

gear_changed =
    { $in_hand ->
        [true] { $holder } has in hand: { $item }
       *[false] { $holder } has: { $item }
    }
gear_new_item = That is a new item. If you meant { $meant }, `/undo` takes it back.
gear_same_for_group =
    { $lacks_class ->
        [true] The same for { $names }. Add `class` to give them all one.
       *[false] The same for { $names }.
    }
gear_readied = { $holder } readies { $weapon }.
gear_reloaded =
    { $holder } reloads { $weapon }.
    A slow action, or a fast one with a successful Ranged Combat roll.
gear_jam_cleared = { $holder } clears the jam in { $weapon }.
gear_repaired = { $holder } repairs { $item }: reliability { $now }/{ $best }.
gear_removed = { $holder } gives up { $item }.
gear_removed_some = { $holder } gives up { $item }, and has { $left } left.
gear_given =
    { $renamed ->
        [true] { $giver } → { $receiver }: { $item }, as { $name }.
       *[false] { $giver } → { $receiver }: { $item }.
    }
gear_copied =
    { $renamed ->
        [true] { $receiver } gets a copy of { $item }, as { $name }.
       *[false] { $receiver } gets a copy of { $item }.
    }
gear_magazines_given =
    { $count ->
        [one] { $giver } → { $receiver }: { $count } magazine for { $weapon }.
       *[other] { $giver } → { $receiver }: { $count } magazines for { $weapon }.
    }

gear_magazines_given_loose =
    { $count ->
        [one] { $giver } → { $receiver }: { $count } magazine, as loose rounds. That makes { $rounds }.
       *[other] { $giver } → { $receiver }: { $count } magazines, as loose rounds. That makes { $rounds }.
    }

## A whole list

gear_list_added =
    { $count ->
        [one] { $names } gets:
       *[other] { $names } each get:
    }
gear_list_plain_item = { $item } · no figures
gear_list_magazines =
    { $count ->
        [one] { $count } magazine for { $weapon }
       *[other] { $count } magazines for { $weapon }
    }
gear_list_rounds =
    { $count ->
        [one] { $count } round for { $weapon }
       *[other] { $count } rounds for { $weapon }
    }
gear_list_question = What do you mean by { $typed }? I add the whole list once I know.
gear_list_question_placeholder = Pick one
gear_list_as_typed = Just "{ $typed }", with no figures
gear_list_refused = { $problem } Nothing was added. This works: `/gear add items:AKM, 4 magazines, 3 rations`.
gear_list_none_named = That list names nothing.
gear_list_too_long = One list takes up to { $limit } things.
gear_list_name_too_long = { $typed } is longer than { $limit } characters. Put commas between the things.
gear_list_bad_count = The count in { $typed } is too low or too high.
gear_list_no_weapon = I can't tell what { $typed } is for. Name a weapon that counts rounds before it, or a calibre.
gear_list_unknown = No pack here has { $typed }.
gear_list_ambiguous = That could be any of { $options }.
gear_list_is_over = That question is over. `/gear list` shows what was added.

## Refusals

gear_button_reload = Reload
gear_button_unjam = Clear the jam
gear_button_ready = Take it in hand
gear_several_on_both_sides = Only one of `to` and `from` can name several: `/gear give item:Rope from:stash to:party`.
gear_no_loose_rounds = There are no loose rounds here that { $weapon } can take. `/gear give` with `from:stash` fetches some, and `/gear weapon` with `calibre` says which fit.

gear_not_a_weight = { $typed } is not a weight, such as `1`, `0.5` or `1/4`.
gear_not_a_skill = { $typed } is not a skill, such as `ranged combat`.
gear_not_a_count = { $typed } is not a count, such as `4`, `+3` or `-1`.
gear_not_locations = { $typed } is not a list of locations, such as `torso, arms`; the others are `head` and `legs`.
gear_not_a_class = { $typed } is not a class of weapon: { $classes }.
gear_mags_alone = `mags` goes without `count` or `copy`, as in `/gear give item:Rifle to:Kim mags:2`.
gear_no_magazine = { $item } has no magazine. `/gear weapon` with `mag:30` gives it one.
gear_already_full = { $weapon } is already full: { $rounds }.
gear_no_fuller_spare = { $weapon } has no fuller magazine: { $rounds }. `/gear add items:2 magazines` adds some.
gear_too_few = There are too few of { $item } for that. `/gear list` shows how many.
gear_too_few_rounds = There are too few spare rounds for { $weapon }. `/gear list` shows how many.
gear_too_few_magazines = There are too few spare magazines for { $weapon }. `/gear list` shows how many.
gear_needs_armor_figures = New armor needs both figures: `/gear armor name:Vest rating:1 locations:torso`.
gear_no_reliability = { $item } has no reliability. `/gear item` with `reliability:3` gives it some.
gear_not_jammed = { $weapon } is not jammed.
gear_nearly_named = Did you mean { $meant }? Use that name, or add a new item with a plain `count:3`.
gear_needs_weapon_figures = No pack here has { $weapon }, so I don't know its figures. Give them, as in `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.
gear_needs_weapon_figures_or_meant = No pack here has { $weapon }, so I don't know its figures. Did you mean { $meant }? Give them, as in `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.
gear_same_holder = Name someone else to give to or take from: `/gear give item:Rope to:stash`.
gear_no_matching_weapon = The receiver has no { $weapon } that counts rounds, and yours has no calibre for loose rounds. `/gear weapon` with `calibre` gives it one.
gear_other_capacity = Those magazines hold { $given } rounds, and the receiver's { $weapon } takes { $taken }. `/gear ammo rounds:` takes loose rounds from one and adds them to the other.
gear_stash_needs_character = Only referees and players with a character here can change the stash. `/create` makes a character.
gear_class_settled = { $weapon } has a class by now, or is gone. `/gear list` shows it, and `/gear weapon` with `class` changes it.
gear_outdated_shot = The weapon has been used or changed since that shot. `/gear reload` reloads it now.

# For a weapon that is on no sheet.
gear_class_placeholder_unnamed = What class of weapon is it?
gear_refused_for_holder = Nothing was changed, because of { $holder }. { $cause }
gear_list_needs_count = Say how many of { $typed }, as in `30 rounds`.
gear_learned =
    { $for_npc ->
        [true] Referees are now offered these figures by name, and new NPCs get them.
       *[false] The campaign is now offered these figures by name.
    }
