undo_done_one = ↩ { $who } ångrade: { $change }.
undo_done_several = ↩ { $who } ångrade:
undo_change_not_public = en ändring som inte gjordes öppet
undo_list_more = och { $count } till
undo_has_dependents = Senare ändringar bygger på { $change }:
undo_not_yet = { $allowed ->
   *[true] Inget är ångrat än.
    [false] Inget är ångrat än, och bara en spelledare kan ångra de här.
}
undo_button_all = Ångra alla

undo_nothing = Det finns inget nyligen gjort slag och ingen ändring att ångra i kanalen.
undo_needs_referee = Bara en spelledare kan ångra det, eftersom det tar tillbaka något som någon annan eller en spelledare gjorde.
undo_in_fight = Det skulle radera ett blad som är med i en strid: ta först ut det med `/init remove`. Använd **Tillbaka** för att ångra en tur.
undo_needs_referee_but_private = Någon annans senare ändringar bygger på det, så bara en spelledare kan ångra det. Är det ett hemligt slag trycker du **Avslöja** och skriver sedan `/undo` för att be en.
undo_outdated = Läget har ändrats sedan listan gjordes. Skriv `/undo` igen.
undo_travel_rulings = ↩ Dina beslut om det här skiftets slag är återtagna.
undo_travel_order = ↩ { $who } tog tillbaka ordern för det här skiftet, med dess slag.
