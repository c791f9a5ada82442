
# /character: sheets, and why one can't be made, changed or rolled from.

character_change_name =
    { $kind ->
        [create] { $who }'s new character
       *[edit] { $who }'s change to a sheet
        [import] { $who }'s import over a sheet
        [delete] { $who }'s deletion of a character
        [assign] { $who }'s handing over of a character
        [choose] { $who }'s choice of character
    }

## A sheet

character_down_damage = incapacitated
character_down_stress = incapacitated by stress
character_down_dead = dead
character_heals_in_days = heals in { $days } days
character_healing = healing: { $time }
character_modifier = { $modifier } { $stat }
character_modifier_to_all = { $modifier } to all
character_lethal = lethal each { $interval }
character_damage = Damage { $damage }/{ $capacity }
character_stress = Stress { $stress }/{ $capacity }
character_rads = Rads { $count }
character_permanent_rads = Permanent rads { $count }
character_xp = XP { $count }
character_npc = NPC
character_sheet_is_cut = There is more: /character sheet full:true

## Replies

character_chosen = You now play { $name }.
character_created = You now play { $name }. Try `/roll recon -1`, and add gear with `/gear add`.
character_created_classic = You now play { $name }, and `{ $command }` rolls from the sheet. What you left out has a plain value for now, which `/character edit` changes.
character_assumed_ratings = Not given, so set for now: { $ratings }. `/character edit` changes them.
character_edited = Changed. `/undo` takes it back.
character_edited_and_added = Changed. Added { $additions }. `/undo` takes it back.
character_addition =
    { $kind ->
        [injury] the injury { $name }
        [condition] the condition { $name }
        [skill] the skill { $name }
       *[specialty] the specialty { $name }
    }
character_list_title = Characters
character_list_active = active
character_list_empty = None yet. `/character new` or `/create` makes one.
character_left_out_title = Left out
character_imported =
    { $replaced ->
        [true] Imported { $name } over the sheet of that name. `/undo` brings the old one back.
       *[false] Imported { $name }.
    }
character_exported = { $name }, for `/character import`.
character_assigned = { $name } now belongs to { $player }, who can pick it with `/character use`.
character_deleted = Deleted { $names }. `/undo` takes that back.

## A line of stats that can't be read

character_nothing_to_edit = Say what to change, as in `/character edit stats:recon B, xp +2`.
character_stats_example = A line looks like `STR B AGL A, ranged combat B, cuf B, specialty Sniper`.
# Applied again for each further option.
character_stats_either = { $first } or { $second }
character_stats_ambiguous = { $typed } could be { $options }.
character_stats_unknown = I don't know { $typed }. Did you mean { $meant }?
character_stats_needs_rating = { $name } needs a rating from A to D after it.
character_stats_needs_number = { $name } needs a number after it, as in `xp 3` or `xp +1`.
character_stats_stray = I can't tell what { $word } belongs to. The name comes first.
character_stats_needs_comma = Put a comma between the name and the ratings in { $text }.
character_stats_twice = That gives { $stat } two ratings. Keep one.
character_stats_untrained = { $stat } needs a rating from A to D: only a skill can be F.
character_stats_effect = I can't read { $text }. Write it like `injury Bad knee -1 mobility lethal stretch`.
character_stats_nothing_to_remove = The sheet has no specialty, injury or condition to remove.
character_stats_not_on_sheet = I can't tell what { $typed } is on the sheet. Try { $options }.
character_stats_misspelt =
    Did you mean { $meant }? { $kind ->
        [injury] If { $typed } is another injury, write { $clause }.
        [condition] If { $typed } is another condition, write { $clause }.
       *[specialty] If { $typed } is another specialty, write { $clause }.
    }
character_stats_below_zero = The sheet has { $keyword } { $has }, so I can't take { $taken } from it, and changed nothing. `{ $keyword } 0` clears it.

## A roll that can't be made

character_cannot_roll_down =
    { $cause ->
       *[damage] That character is incapacitated, and makes no skill rolls.
        [stress] That character is incapacitated by stress, and makes no skill rolls.
        [dead] That character is dead, and makes no skill rolls.
    } A referee can still roll for them.
character_item_broken = { $item } is broken. `/gear repair` mends it.
character_weapon_jammed = { $weapon } is jammed. `/gear unjam` rolls to clear it.
character_weapon_empty = { $weapon } is empty. `/gear reload` loads a spare magazine.
character_weapon_not_readied = { $weapon } is not in hand. Use { $command } first.
character_ammo_dice_over_rof =
    { $weapon } takes at most { $most ->
        [one] { $most } ammo die
       *[other] { $most } ammo dice
    }, by its rate of fire. Use `ammo:{ $most }`.
character_ammo_dice_over_loaded =
    { $weapon } takes at most { $most ->
        [one] { $most } ammo die
       *[other] { $most } ammo dice
    }, by the rounds loaded. Use `ammo:{ $most }`, or `/gear reload`.
character_item_none_left = No { $item } is left. `/gear` adds more with `count`.
character_item_not_a_weapon = { $item } is nothing to shoot with. Leave out `with` to fire the readied weapon.
character_no_ammo_dice = Ammo dice go with a firearm and its skill, as in `ranged combat ammo:2`.

## Other refusals

character_none_active =
    You have no active character here. Make one with `/create random` or `/character new name:Kowalski stats:STR B AGL A, recon C`, or pick one with `/character use`. { $referee ->
        [true] As a referee you can also name anyone's. Plain dice need none: `/roll B C`.
       *[false] Plain dice need none: `/roll B C`.
    }
character_not_yours = { $name } is not your character. `/character list` says whose each is.
character_name_reserved = { $name } stands for the whole party. Pick another name.
character_nothing_readied = No weapon is in hand. Name one, take one with `/gear ready`, or add one with `/gear add`.
character_gone = That character has been deleted.
character_no_such_template = No NPC here or in a pack is called { $name }. `/pack list` shows the packs.
character_no_arrows = { $weapon } has nothing to shoot. Add some with { $command }.
character_no_party = There is no living player character here. `/create random` makes one.
character_starter_injury = starter table, roll { $roll }
character_starter_npc = *Starter NPC: our figures, not the book's*
character_several_edited = Changed { $names }. `/undo` takes it back.
