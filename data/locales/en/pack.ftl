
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
pack_count_creation =
    { $count ->
        [one] { $count } section of creation tables
       *[other] { $count } sections of creation tables
    }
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
pack_list_empty = None yet. `/pack template` gives files to fill in, and `/pack load` loads one.
pack_list_title = Packs
pack_removed = Removed the pack { $name }. `/undo` brings it back.
pack_table_hidden = Only referees can now roll or see { $table }, and its rolls are secret.
pack_table_revealed = Everyone can now roll { $table }.
pack_templates = These entries are invented. Put in your own, then use `/pack load`. The CSV files open in a spreadsheet.
pack_change_load = { $who }'s loading of a pack
pack_change_remove = { $who }'s removal of a pack
pack_change_hide_table = { $who }'s change of who may roll a table
