
# /undo. A $change is a phrase such as "Sam's roll".

undo_done_one = ↩ { $who } undid { $change }.
undo_done_several = ↩ { $who } undid:
undo_change_not_public = a change that was not made in public
undo_list_more = and { $count } more
undo_has_dependents = Later changes depend on { $change }:
undo_not_yet = { $allowed ->
   *[true] Nothing is undone yet.
    [false] Nothing is undone yet, and only a referee can undo these.
}
undo_button_all = Undo them all

## Refusals

undo_nothing = There is no recent roll or change to undo in this channel.
undo_needs_referee = Only a referee can undo that, since it takes back what someone else or a referee did.
undo_in_fight = That would delete a sheet that is in a fight: take it out with `/init remove` first. To take back a turn, use **Back**.
undo_needs_referee_but_private = Someone else's later changes depend on that, so only a referee can undo it. If it is a secret roll, tap **Reveal**, and then type `/undo` to ask one.
undo_outdated = Things have changed since that list was made. Type `/undo` again.
undo_travel_rulings = ↩ Your rulings for this shift are taken back.
undo_travel_order = ↩ { $who } took back the order for this shift, with its rolls.
