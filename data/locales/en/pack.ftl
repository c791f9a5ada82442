
pack_secret_for_referees = Only a referee can roll a table in secret. Leave out `secret`, and everyone here sees the result.
pack_count_weapons =
    { $count ->
        [one] { $count } weapon
       *[other] { $count } weapons
    }
pack_count_armor =
    { $count ->
        [one] { $count } piece of armor
       *[other] { $count } pieces of armor
    }
pack_count_items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
pack_count_npcs =
    { $count ->
        [one] { $count } NPC
       *[other] { $count } NPCs
    }
pack_count_tables =
    { $count ->
        [one] { $count } table
       *[other] { $count } tables
    }
pack_count_maps =
    { $count ->
        [one] { $count } map
       *[other] { $count } maps
    }
pack_count_vehicles =
    { $count ->
        [one] { $count } vehicle
       *[other] { $count } vehicles
    }
pack_count_creation =
    { $count ->
        [one] { $count } section of creation tables
       *[other] { $count } sections of creation tables
    }
pack_terrain_figures = figures for travel terrain
pack_v22_tables = tables for version 2.2
pack_hidden_tables = hidden: { $names }
pack_more_names = and { $count } more
pack_remark_ignored_column = Ignored columns: { $names }
pack_remark_heading = Read as headings or notes, and not as entries: { $names }
pack_remark_only_a_name = Read as items, though they have only a name: { $names }
pack_remark_unknown_type = Types that name no class, so the bot will ask for one: { $names }
pack_remark_melee = Read as melee weapons, since they have no RoF, magazine or range: { $names }
pack_remark_kilograms = In kg, but loaded as encumbrance units. A unit is about 3 kg: { $names }
pack_remark_inferred_dice = Dice taken from the rolls: { $names }
pack_remark_needs_modifier = Tables with rows that only a modifier reaches: { $names }
pack_remark_modifier_in_words = Modifiers that are shown but not applied, so type them when they count: { $names }
pack_remark_lethal_without_limit = Lethal with no time limit, so the bot calls for no death rolls: { $names }
pack_contents_npc = NPC { $name }
pack_contents_or_less = { $to } or less
pack_contents_table = Table { $name } · { $dice }
pack_contents_creation = Creation tables: { $section }
pack_contents_v22 = Creation tables for version 2.2
pack_loaded = Loaded { $pack }
pack_replaced = Replaced { $pack }
pack_dropped = No longer there: { $names }
pack_replaced_undo = `/undo` brings the older version back.
pack_loaded_beside = The pack { $other } stays. To replace it instead, `/undo` this and load the file with `replace:true`.
pack_overrides = Used in place of an older pack's: { $names }
pack_remarks_title = Check these
pack_list_empty = No file is loaded yet. `/pack template` gives files to fill in, and `/pack load` loads one.
pack_list_title = Packs
pack_removed = Removed the pack { $name }. `/undo` brings it back.
pack_table_hidden = Only referees can now roll or see { $table }, and its rolls are secret.
pack_table_revealed = Everyone can now roll { $table }.
pack_templates = These entries are invented. Put in your own, then use `/pack load`. The CSV files open in a spreadsheet.
pack_change_load = { $who }'s loading of a pack
pack_change_remove = { $who }'s removal of a pack
pack_change_hide_table = { $who }'s change of who may roll a table
pack_change_house = { $who }'s change of the house pack
pack_change_sheets = { $who }'s update of sheets from the house pack
pack_added_to = Added. The pack now has: { $pack }
pack_remark_unusable_cells = Columns with cells that I could not use: { $names }
pack_remark_not_used = Left out, since a pack has no place for them: { $names }
pack_list_house =
    { $count ->
        [one] **House** · { $count } entry that this campaign has typed or corrected
       *[other] **House** · { $count } entries that this campaign has typed or corrected
    }
pack_list_starter = { $pack } · our own figures, not the book's
pack_house_is_empty = The house pack is empty. `/pack edit` puts an entry in, and so do figures typed with `/gear weapon`.
pack_exported = The house pack. `/pack load` reads it in any campaign.

## One entry

pack_entry_kind =
    { $kind ->
        [weapon] weapon
        [armor] armor
       *[item] item
        [npc] NPC
        [specialty] specialty
        [table] table
        [archetype] archetype
        [career] career
        [childhood] childhood
        [at_war] specialty table
        [ranks] for new characters
        [nationality] nationality
        [map] map
    }
pack_source_edited = From the house pack.
pack_source_typed =
    { $for_npc ->
        [true] From the house pack, as typed for an NPC. Only referees are offered it.
       *[false] From the house pack, as typed for a sheet.
    }
pack_source_loaded = From the pack { $pack }.
pack_source_starter = From the starter pack: ours, not the book's.
pack_source_nowhere = No pack fills this in yet.
pack_source_house_rows = Some rows are from the house pack.
pack_table_dice = Rolled with { $dice }.
pack_more_rows = And { $count } more. `/pack edit` with `roll` opens any row.
pack_menu_edit_row = Edit a row
pack_button_edit = Edit
pack_button_remove = Take out of the house pack
pack_button_injury = Edit { $location } { $result }
pack_button_correct =
    { $outdated ->
        [one] Update the sheet
       *[other] Update { $outdated } sheets
    }
pack_form_title = Edit { $name }
pack_entry_saved =
    { $outdated ->
        [0] { $name } is in the house pack.
        [one] { $name } is in the house pack. One sheet still has the old version.
       *[other] { $name } is in the house pack. { $outdated } sheets still have the old version.
    }
pack_sheets_corrected =
    { $count ->
        [0] Every sheet has this version already.
        [one] Updated one sheet. `/undo` takes that back.
       *[other] Updated { $count } sheets. `/undo` takes that back.
    }
pack_entry_removed = It is out of the house pack. Sheets keep what they have, and `/undo` puts it back.
pack_entry_gone = That entry is gone. `/pack show` finds the others.
pack_no_such_row = I find no such row in a table { $table }. This works: `/pack edit name:Critical head roll:3`.
pack_entry_unknown = No pack here has { $typed }. Try { $options }, or add `kind` to make a new entry: `/pack edit name:Crowbar kind:item`.
pack_form_refused =
    { $reason }
    Nothing was changed. `/pack edit` opens the form again.
pack_field_label =
    { $field ->
       *[name] Name
        [class] Class
        [figures] Figures; - for none
        [calibre] Calibre
        [helps] Helps with
        [rating] Armor level
        [locations] Covers
        [weight] Weight in units
        [reliability] Reliability
        [stats] Stats
        [gear] Gear
        [text] Name, and any words after a full stop
        [effect] Effect
        [time_limit] If lethal, its time limit
        [heal_time] Healing time in days
        [skill] Skill
        [note] Note
        [key_skills] Key attribute and skills
        [cuf] CUF
        [specialties] Specialties
        [six_specialties] Specialties 1 to 6
        [kit] Gear
        [skills] Skills
        [starting_rank] Starting rank
        [ranks] Ranks, lowest first
        [command_from] First rank that may take Command
        [languages] Languages
        [names] Surnames
    }
pack_field_hint =
    { $field ->
       *[name] Such as Heron carbine
        [class] Such as pistol, assault rifle, heavy, melee or grenade
        [figures] rof 4, damage 2, crit 3, armor 0, range 5, mag 30
        [calibre] Such as 7.62x39
        [helps] +1 recon when keeping watch
        [rating] 1
        [locations] head, arms, torso, legs, or all
        [weight] 1/4
        [reliability] 5
        [stats] STR B AGL C, ranged combat C, cuf C
        [gear] AKM, 2 magazines, flak vest
        [text] Bad knee. Needs a crutch.
        [effect] -1 mobility; -2 stamina
        [time_limit] round, stretch or shift
        [heal_time] 2d6
        [skill] Recon
        [note] Anything that the bot does not act on
        [key_skills] AGL, Ranged Combat, Recon
        [cuf] C
        [specialties] Names with commas between
        [six_specialties] Six names with commas between
        [kit] A line for each: AKM / M16, and below it d6 magazines
        [skills] Tech, Driving
        [starting_rank] Private
        [ranks] Private, Corporal, Sergeant
        [command_from] Corporal
        [languages] Polish, some Russian
        [names] Nowak, Mazur
    }

pack_modifier_with_cards = That table draws a card, so it takes no `modifier`.
pack_remark_unknown_call = **Called in double brackets, but no table of this pack or the starter pack:** { $names }
pack_card_drawn = Card → **{ $card }**
pack_also_rolled = Also rolled: { $tables }
pack_calls_cut_short = A table in brackets was not rolled: calls can't loop, go more than { $depth } deep or number more than { $calls }.
pack_table_is_ours = From the starter pack, of our own making
