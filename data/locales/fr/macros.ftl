macro_saved = Macro { $name } enregistrée : { $dice }. Tapez { $plain }, ou avec un modificateur, { $modified }.
macro_replaced = Macro { $name } enregistrée : { $dice }, à la place de { $old }. Tapez { $plain }, ou avec un modificateur, { $modified }.
macro_dice_as_check = { $dice } (le jet de compétence `{ $ratings }`)
macro_deleted = Macro { $name } supprimée. C'était { $dice }.
macro_list_title = Vos macros
macro_list_empty = Vous n'avez aucune macro dans cette campagne. `/macro save name:burst dice:B C ammo:3` en crée une.
macro_name_is_notation = { $name } se lirait comme une partie d'un jet, et ne peut donc pas nommer une macro. Choisissez un autre nom, comme dans `/macro save name:burst dice:B C ammo:3`.
