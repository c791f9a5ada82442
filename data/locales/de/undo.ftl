undo_done_one = ↩ { $who } nimmt zurück: { $change }.
undo_done_several = ↩ { $who } nimmt zurück:
undo_change_not_public = eine nicht öffentliche Änderung
undo_list_more = und { $count } mehr
undo_has_dependents = Spätere Änderungen hängen von „{ $change }“ ab:
undo_not_yet = { $allowed ->
   *[true] Noch ist nichts zurückgenommen.
    [false] Noch ist nichts zurückgenommen, und nur ein Spielleiter darf diese zurücknehmen.
}
undo_button_all = Alle zurücknehmen

undo_nothing = In diesem Kanal gibt es keinen jüngeren Wurf und keine Änderung zum Zurücknehmen.
undo_needs_referee = Das darf nur ein Spielleiter zurücknehmen, denn es betrifft, was jemand anderes oder ein Spielleiter getan hat.
undo_in_fight = Das würde einen Bogen löschen, der in einem Kampf ist: Nimm ihn erst mit `/init remove` heraus. Einen Zug nimmst du mit **Zurück** zurück.
undo_needs_referee_but_private = Spätere Änderungen von jemand anderem hängen davon ab, daher darf es nur ein Spielleiter zurücknehmen. Ist es ein geheimer Wurf, tippe auf **Aufdecken** und bitte dann mit `/undo` einen darum.
undo_outdated = Seit dieser Liste hat sich etwas geändert. Tippe `/undo` erneut.
undo_travel_rulings = ↩ Deine Vorgaben für die Würfe dieser Schicht sind zurückgenommen.
undo_travel_order = ↩ { $who } hat den Befehl für diese Schicht samt Würfen zurückgenommen.
