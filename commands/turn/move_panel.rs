//! The private panel on which a move is chosen, and what a move's answer says.

use serde::{Deserialize, Serialize};

use super::menus::{self, PanelMenus};
use crate::{
    commands::shared::{
        map::words,
        turn::{self, ControlPlace, TurnAction},
    },
    discord::{
        message::{Button, Reply},
        text::{bold, dotted, join},
    },
    i18n::t,
    rules::combat::actions::ActionsLeft,
    table::{
        combat::turn::{
            MoveGoal,
            movement::{MoveMenu, MoveOffer, Moved},
        },
        fights::panels::MemberPick,
    },
};

#[derive(Serialize, Deserialize)]
pub enum MoveValue {
    Go(MoveGoal),
    /// Of a Mobility roll that was made elsewhere.
    Successes(u32),
    /// Of the list of people.
    Page(usize),
    ActAs(MemberPick),
}

fn label(offer: &MoveOffer) -> String {
    let place = words::place((offer.hex, offer.terrain));
    let distance = words::distance(offer.hexes);
    let name = dotted([offer.name.clone()].into_iter().chain(offer.is_hidden.then(|| t!(fight_note_hidden))));
    match offer.goal {
        MoveGoal::Hex(_) | MoveGoal::Onward => t!(move_choice_onward, place, distance),
        MoveGoal::Cover => t!(move_choice_cover, place, distance),
        MoveGoal::Toward(_) => t!(move_choice_toward, name, distance),
        MoveGoal::Away(_) => t!(move_choice_away, name, distance),
        MoveGoal::Direction(direction, _) => {
            t!(move_choice_direction, direction = words::direction(direction), hexes = offer.hexes, place)
        }
    }
}

/// What can follow the last move.
fn next_steps(menu: &MoveMenu, place: ControlPlace) -> Vec<Button> {
    let button = |label: String, action: TurnAction| Button::new(label, action.control(menu.heading.control, place));
    let roll = (menu.has_sheet && !menu.further.is_empty()).then(|| {
        button(
            if menu.vehicle.is_some() { t!(vehicle_button_roll_driving) } else { t!(move_button_roll) },
            TurnAction::MoveRoll,
        )
        .primary()
    });
    let cover = menu.cover.map(|rating| button(t!(move_button_cover, rating), TurnAction::MoveCover));
    roll.into_iter().chain(cover).collect()
}

/// For someone with no sheet, who rolls by themselves.
fn add_successes(menu: &MoveMenu, menus: &mut PanelMenus) {
    let stops = (1..).zip(&menu.further).filter(|_| !menu.has_sheet);
    let option = |(successes, hex): (u32, &_)| {
        (t!(move_choice_successes, successes, hex = ToString::to_string(hex)), MoveValue::Successes(successes))
    };
    menus.add(t!(move_pick_successes), stops.map(option));
}

pub fn show(menu: &MoveMenu, offers: &[MoveOffer], page: usize) -> Reply {
    let heading = &menu.heading;
    let mut menus = PanelMenus::new(TurnAction::MovePick, heading.control);
    let members =
        heading.members.iter().map(|offer| (menus::member(offer.choice, offer), MoveValue::ActAs(offer.choice)));
    menus.add(t!(turn_pick_member), members);
    let options = |is_direction: bool| {
        let listed = offers.iter().filter(|offer| matches!(offer.goal, MoveGoal::Direction(..)) == is_direction);
        Vec::from_iter(listed.map(|offer| (label(offer), MoveValue::Go(offer.goal))))
    };
    menus.add(t!(move_pick_goal), menus::page(options(false), page, MoveValue::Page));
    menus.add(t!(move_pick_direction), options(true));
    add_successes(menu, &mut menus);
    let who = dotted([bold(&heading.name)].into_iter().chain(heading.place.map(words::place)));
    let pace = menu
        .vehicle
        .as_deref()
        .map_or_else(|| t!(move_pace, is_prone = menu.is_prone), |vehicle| t!(vehicle_pace, vehicle = bold(vehicle)));
    let lines = [who, pace].into_iter().chain(heading.left.map(turn::actions_left));
    let mut buttons = next_steps(menu, ControlPlace::Panel(0));
    buttons.extend(menu.has_turn.then(|| TurnAction::TurnMore.on_panel(t!(turn_button_more), heading.control)));
    Reply { menus: menus.menus, buttons, ..Reply::private(join(lines, "\n")) }.with_prose(heading.prose.as_deref())
}

/// What was done. A secret move's is private.
pub fn done(moved: &Moved) -> Reply {
    let now = &moved.now;
    let name = bold(&now.heading.name);
    let place = match (&moved.hexes[..], now.heading.place) {
        ([_], Some(place)) => words::place(place),
        (hexes, _) => words::hexes(hexes),
    };
    let mut sentences = vec![match moved.action {
        _ if !moved.has_left_hex => t!(move_done_no_further, name, place),
        Some(action) => t!(move_done, name, action = <&str>::from(action), place),
        None => t!(move_done_further, name, place),
    }];
    sentences.extend(moved.barrier.map(|barrier| t!(move_ends_at_barrier, barrier = <&str>::from(barrier))));
    sentences.extend(
        now.goal.map(|(hex, hexes)| t!(move_falls_short, hex = hex.to_string(), distance = words::distance(hexes))),
    );
    let retreat = moved.owes_retreat_roll.then(|| t!(move_owes_retreat_roll));
    let lines = [sentences.join(" ")].into_iter().chain(retreat).chain(now.heading.left.map(turn::actions_left));
    Reply::public(join(lines, "\n")).privately(moved.is_secret).with_prose(moved.prose.as_deref())
}

/// As [`done`], with the controls for what may follow.
pub fn after(moved: &Moved, place: ControlPlace) -> Reply {
    let now = &moved.now;
    let control = now.heading.control;
    let button = |label: String, action: TurnAction| Button::new(label, action.control(control, place));
    let mut menus = PanelMenus::at(TurnAction::MovePick, control, place);
    add_successes(now, &mut menus);
    let mut buttons = next_steps(now, place);
    buttons.extend(now.goal.map(|(hex, _)| button(t!(move_button_onward, hex = hex.to_string()), TurnAction::MoveOn)));
    if place != ControlPlace::Board {
        let can_attack = now.has_sheet && now.has_turn && now.heading.left.is_none_or(ActionsLeft::has_slow);
        buttons.extend(can_attack.then(|| button(t!(turn_button_attack), TurnAction::TurnAttack)));
        buttons.push(button(t!(move_button), TurnAction::TurnMove));
    }
    Reply { menus: menus.menus, buttons, ..done(moved) }
}
