undo_done_one = ↩ { $who } a annulé { $change }.
undo_done_several = ↩ { $who } a annulé :
undo_change_not_public = un changement non public
undo_list_more = et { $count } de plus
undo_has_dependents = Des changements ultérieurs reposent sur { $change } :
undo_not_yet = { $allowed ->
   *[true] Rien n'est encore annulé.
    [false] Rien n'est encore annulé, et seul un MJ peut les annuler.
}
undo_button_all = Tout annuler

undo_nothing = Il n'y a aucun jet ni changement récent à annuler dans ce salon.
undo_needs_referee = Seul un MJ peut annuler cela, car cela défait l'action d'un MJ ou de quelqu'un d'autre.
undo_in_fight = Cela supprimerait une fiche engagée dans un combat : retirez-la d'abord avec `/init remove`. Pour revenir d'un tour, utilisez **Retour**.
undo_needs_referee_but_private = Des changements ultérieurs de quelqu'un d'autre en dépendent : seul un MJ peut l'annuler. Si c'est un jet secret, appuyez sur **Révéler**, puis tapez `/undo` pour le lui demander.
undo_outdated = La situation a changé depuis cette liste. Retapez `/undo`.
undo_travel_rulings = ↩ Vos décisions sur les jets de ce quart sont annulées.
undo_travel_order = ↩ { $who } a annulé l'ordre de ce quart, avec ses jets.
