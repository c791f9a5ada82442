macro_saved = Sparade { $name } som { $dice }. Skriv { $plain }, eller med en modifierare { $modified }.
macro_replaced = Sparade { $name } som { $dice }, i stället för { $old }. Skriv { $plain }, eller med en modifierare { $modified }.
macro_dice_as_check = { $dice } (färdighetsslaget `{ $ratings }`)
macro_deleted = Raderade { $name }, som var { $dice }.
macro_list_title = Dina makron
macro_list_empty = Du har inga makron i den här kampanjen. `/macro save name:burst dice:B C ammo:3` skapar ett.
macro_name_is_notation = { $name } skulle läsas som en del av ett slag, så ett makro kan inte heta så. Välj ett annat namn, som i `/macro save name:burst dice:B C ammo:3`.
