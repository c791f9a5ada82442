
# /macro.

macro_saved = Saved { $name } as { $dice }. Type { $plain }, or with a modifier, { $modified }.
macro_replaced = Saved { $name } as { $dice }, in place of { $old }. Type { $plain }, or with a modifier, { $modified }.
macro_dice_as_check = { $dice } (the skill check `{ $ratings }`)
macro_deleted = Deleted { $name }, which was { $dice }.
macro_list_title = Your macros
macro_list_empty = You have no macros in this campaign. `/macro save name:burst dice:B C ammo:3` makes one.
macro_name_is_notation = { $name } would be read as part of a roll, so it can't be a macro's name. Pick another, as in `/macro save name:burst dice:B C ammo:3`.
