
# What is wrong with a file. The whole reason is escaped, so it holds no markdown.

file_not_downloaded = I couldn't fetch the file from Discord. Attach it again.
file_too_large = The file is over the limit of { $megabytes } MB.
file_not_utf8 = The file is not UTF-8 text. Save it as UTF-8; in a spreadsheet, choose CSV UTF-8.
file_not_json = The file is not JSON: { $detail }.
file_newer_version = The file is from a newer t2kbot.
file_damaged = The export is damaged: { $detail }.
file_not_a_character = That is neither a t2kbot export nor a Twilight: 2000 character from Foundry VTT.
file_not_one_sheet = The export is damaged: it must have one of fourth, v22 and owb.
file_unsupported_foundry_actor = That is a Foundry { $actor_type }, and only characters and NPCs can be imported.
file_too_many_foundry_items = The limit is { $limit } items in a Foundry export.
file_not_a_campaign = The file is not a campaign from /campaign export, or it is cut short.
file_unknown_record = The file is from a newer t2kbot: I don't know its record { $path }.
file_damaged_record = The export is damaged at its record { $path }. Export it again.
file_over_quota = Its sheets, NPCs and packs don't fit in the { $megabytes } MB that a campaign has here.
file_too_much_history = Its rolls don't fit in the { $megabytes } MB that a campaign has for them here. Add history:False to import all but the rolls.
file_history_too_old = It has rolls that are older than the { $days ->
        [one] { $days } day
       *[other] { $days } days
    } for which they are kept here. Add history:False to import all but the rolls.
file_too_many_records =
    { $counter ->
        [characters] The limit is { $limit } player characters in a campaign.
        [npcs] The limit is { $limit } NPCs in a campaign.
        [fights] The limit is { $limit } fights in a campaign.
        [packs] The limit is { $limit } packs in a campaign.
       *[other] The limit is { $limit } records of one kind in a campaign.
    }
file_figure_out_of_range = The export is damaged: { $name } takes { $min } to { $max }.
file_unsound_sheet = The export is damaged.
file_refused =
    { $reason }
    Nothing was loaded. `/pack template`, `/character export` and `/campaign export` give files that work.

## Packs. $place is one of the next three messages. $detail is the parser's own text.

file_pack_not_from_foundry = It has no Item, RollTable or Actor of Foundry's Twilight: 2000 system that a pack can hold. An injury needs its RollTable in the same list.
file_field_not_a_bonus = { $place }: { $field } is not a bonus, such as +1 recon, +1 recon when keeping watch, or +1 ranged combat with pistol.
file_field_not_true_or_false = { $place }: { $field } must be true or false.
file_field_not_aliases = { $place }: { $field } must be up to { $limit } short names, such as AK-47, Kalashnikov.
file_field_not_a_gear_list = { $place }: { $field } must list up to { $limit } things, with magazines after their weapon, such as Rifle, 2 magazines.
file_field_not_a_rank = { $place }: { $field } is not one of the ranks.
file_place_form = The form
file_place_row = Row { $line }
file_place_entry = Entry { $number } of { $list }
file_place_entry_row = Entry { $number } of { $list }, row { $row }
file_pack_unknown_extension = A pack's file name must end in .toml, .csv, .tsv, .md or .txt, or in .json for an export from Foundry.
file_pack_name_length = A pack's name takes 1 to { $limit } characters.
file_pack_empty = The pack has no entries.
file_pack_too_many_entries = The limit is { $limit } weapons, armor, items and NPCs in one pack.
file_pack_entry_over_limit = { $place }: { $reason }
file_pack_no_header = No header row was found. One needs columns such as name and damage, or roll and result.
file_pack_unclosed_quote = { $place } has a quote that is not closed, so it swallows the rows after it.
file_pack_too_many_cells = { $place } has more cells than the header. Put quotes around a cell that holds the separator.
file_pack_two_roll_columns = { $place } has the rolls in two columns. Put the right half of the table below the left one.
file_pack_repeated_column = { $place }: two columns are both { $field }.
file_pack_misspelt_column = { $place }: the column "{ $heading }" looks like { $meant }. Correct it, or name it something else.
file_pack_repeated_section = { $section } is there twice, under two spellings.
file_pack_unknown_section = "{ $key }" is no part of a pack. Use name, [[weapons]], [[armor]], [[items]], [[npcs]], [[tables]], [[maps]], [[vehicles]] and [terrain], or for creating characters, { $sections } and [v22].
file_pack_entry_without_fields = { $place } must have fields, such as name.
file_pack_unknown_field = { $place }: there is no field "{ $key }".
file_pack_table_without_name_or_rows = { $place } needs a name and rows.
file_pack_table_empty_or_name_too_long = { $place } needs a short name and at least one row.
file_pack_too_many_tables = The limit is { $limit } tables in one pack.
file_pack_too_many_rows = The table { $table } passes the limit of { $limit } rows.
file_pack_unknown_dice = The table { $table } must say its dice. Head its rolls with them, such as d10, 2d6 or d66.
file_pack_missing_row = The table { $table } has no row for { $result } on { $dice }.
file_pack_unreadable_creation_tables = { $detail }.
file_pack_too_many_maps = A pack takes up to { $limit } maps.
file_pack_unreadable_map = In the map "{ $name }", { $detail }.
file_pack_bad_map = The map "{ $name }": { $reason }
file_pack_unreadable_terrain = I can't read the terrain's figures: { $detail }
file_pack_terrain_out_of_range = A terrain's slowness and distance go from 1 to { $limit }, and its modifiers up to ±{ $limit }.
file_pack_unreadable_v22_tables = Under v22, { $detail }.
file_pack_not_toml = Line { $line } is not valid TOML: { $detail }.
file_pack_curly_quotes = It has curly quotes. Put straight ones, ", around each text.
file_pack_no_break_space = It has a no-break space. Type its spaces again.
file_pack_long_dash = It has a long dash. In a number, write a plain minus, -.

## One field of a pack's entry. $field is the field's name, followed by its value if it has one.

file_field_with_value = { $field } "{ $value }"
file_field_missing = { $place }: { $field } is missing.
file_field_misplaced = { $place }: { $field } does not belong here, where the fields are { $allowed }.
file_field_used_twice = { $place }: { $field } is used twice.
file_field_row_of_sums = { $place }: { $field } looks like a row of sums; delete that row.
file_field_name_too_long = { $place }: { $field } must be at most { $limit } characters.
file_field_stats_too_long = { $place }: { $field } must be at most { $limit } characters.
file_field_text_too_long = { $place }: { $field } is over { $limit } characters.
file_field_not_a_whole_number = { $place }: { $field } must be a whole number.
file_field_not_like = { $place }: { $field } is too large, or is not written like { $example }.
file_pack_too_many_vehicles = A pack takes up to { $limit } vehicles.
file_field_not_a_weight = { $place }: { $field } must be a number such as 1, 0.5 or 1/4.
file_field_not_locations = { $place }: { $field } must be some of head, arms, torso and legs.
file_field_not_a_class = { $place }: { $field } must be one of { $classes }.
file_field_not_a_skill = { $place }: { $field } must be a skill, such as ranged combat.
file_field_not_a_rating = { $place }: { $field } must be A, B, C or D.
file_field_unreadable_stats = { $place }: { $field } goes wrong at "{ $word }"; write it like STR B AGL C, recon C.
file_field_unreadable_effect = { $place }: { $field } goes wrong at "{ $word }"; write it like -1 mobility, lethal stretch.
file_field_unknown_gear = { $place }: { $field } names { $name }, which is not in the pack.
file_field_too_much_npc_gear = { $place }: { $field } passes the limit of { $limit } items on a pack's NPCs.
file_field_not_a_roll = { $place }: { $field } must be a number or a range such as 1-3; if a spreadsheet made it a date, write 1 to 3.
file_field_overlapping_roll = { $place }: { $field } overlaps an earlier row. A second table needs a title above it.
file_field_impossible_roll = { $place }: { $field } can't come up on { $dice }.
file_field_not_dice = { $place }: { $field } must be such as d10, 2d6 or d66, up to a sum of { $limit }.
file_field_different_dice = { $place }: { $field } differs from an earlier row's.
file_field_not_a_lethality = { $place }: { $field } must be yes, no, round, stretch or shift.
file_field_not_conditions = { $place }: { $field } must list terrains, seasons or weather, or light, dark, off road, driving or on foot, as in "road, dark".
file_field_not_amounts = { $place }: { $field } must list up to { $limit } names, each with a number or dice, as in "d6 Marauder, 1 Dog".
file_field_not_costs = { $place }: { $field } must list damage, stress, reliability, fuel, stuck, food or water, as in "1 reliability, d6 fuel".
file_field_not_an_interval = { $place }: { $field } must be round, stretch or shift.
file_field_time_limit_but_not_lethal = { $place }: { $field } is given, but the row is not lethal.

## Creation tables. $field is a path of the file's own keys.

file_creation_length = { $field }: it takes 1 to { $limit } characters.
file_creation_name_length = { $field }, name { $number }: it takes 1 to { $limit } characters.
file_creation_row_length = { $field }, row { $row }: it takes 1 to { $limit } characters.
file_creation_twice = { $field }: "{ $name }" is there twice.
file_creation_too_many = { $field }: the limit is { $limit } entries.
file_creation_not_six = { $field }: a d6 table takes six rows, and this has { $rows }.
file_creation_empty_line = { $field }: a line of gear is empty.
file_creation_unknown_rank = { $field }: the pack's ranks have no id "{ $id }".
file_creation_not_military = { $field }: only a military career has one.

## What an import from Foundry VTT left out or changed.

file_left_out_portrait = the portrait
file_left_out_active_effects = active effects
file_left_out_item_descriptions = the descriptions of items
file_left_out_item_details = prices and attachments
file_left_out_unit_morale = unit morale, which /campaign morale sets
file_left_out_total_experience = total experience
file_left_out_unrated_attribute = { $attribute } has no rating, so it is C
file_left_out_unknown_skill = the unknown skill { $skill }
file_left_out_unreadable_rating = the unreadable rating of { $skill }
file_left_out_long_notes = notes past { $limit } characters
file_left_out_unknown_modifier = { $item }: { $value } to { $target }
file_left_out_lethal_without_interval = { $injury } is lethal, but names no round, stretch or shift
file_left_out_bipod = { $weapon }'s bipod or tripod: name it under situation when you attack
file_left_out_unknown_item_type = { $item }, an item of the unknown type { $item_type }
file_left_out_partly_packed = which of the { $item } are in the backpack
file_left_out_assumed_one_shot = { $weapon } has no rounds in the file, so I took it for a one-shot launcher
file_left_out_empty_weapon = { $weapon } has no rounds of its calibre in the file, so it is empty
file_left_out_split_magazine = { $ammo } is split into magazines of { $capacity }
file_left_out_ammo_with_other_figures = { $ammo } has other figures than what { $weapon } fires now, so it is a plain item
file_left_out_unclaimed_ammo = { $ammo } is in no weapon's magazine, so its rounds are loose

file_pack_missing_card = The table { $table } has no row for the card { $card }. Each of the 52 cards needs one.
file_pack_calls_loop = These tables call each other in a loop: { $tables }. Take the double brackets off one of the calls.
file_pack_calls_too_deep = These tables call each other more than { $limit } deep: { $tables }. Take the double brackets off one of the calls.
file_field_not_a_card = { $place }: { $field } is no card, rank or suit of a deck without jokers. Write it like A♠, AS, hearts or 7-10.
