macro_saved = { $name } ist gespeichert als { $dice }. Tippe { $plain }, oder mit Modifikator { $modified }.
macro_replaced = { $name } ist gespeichert als { $dice }, statt { $old }. Tippe { $plain }, oder mit Modifikator { $modified }.
macro_dice_as_check = { $dice } (die Fertigkeitsprobe `{ $ratings }`)
macro_deleted = { $name } ist gelöscht. Es war { $dice }.
macro_list_title = Deine Makros
macro_list_empty = Du hast in dieser Kampagne keine Makros. `/macro save name:burst dice:B C ammo:3` legt eines an.
macro_name_is_notation = { $name } würde als Teil eines Wurfs gelesen und taugt daher nicht als Makroname. Wähle einen anderen, etwa `/macro save name:burst dice:B C ammo:3`.
