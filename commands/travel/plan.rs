//! One character's standing tasks, as a private panel.

use strum::VariantArray;

use super::buttons::{AS_NEEDED, TravelAction};
use crate::{
    commands::shared::travel::words,
    discord::{
        control::Control,
        message::{Button, Card, Menu, Reply},
        text::{bold_entry, escape},
    },
    i18n::t,
    rules::{
        calendar::Shift,
        travel::tasks::{RollMode, Task},
    },
    table::{CharacterId, travel::setup::ShownPlan},
};

pub fn task_menu(control: Control, placeholder: String) -> Menu {
    let option = |&task: &Task| (t!(travel_task_option, task = <&str>::from(task)), <&str>::from(task).to_owned());
    let as_needed = (t!(travel_task_as_needed), AS_NEEDED.to_owned());
    Menu { control, placeholder, options: Task::VARIANTS.iter().map(option).chain([as_needed]).collect(), picks: 1..=1 }
}

pub fn view(shown: &ShownPlan) -> Reply {
    let control =
        |action: TravelAction, id: CharacterId, step: usize| Control::new(action, shown.campaign, id, step as u64);
    let menu = |&shift: &Shift| {
        let task = shown.plan.task(shift).map_or_else(|| t!(travel_task_as_needed), words::task);
        task_menu(
            control(TravelAction::PlanTask, shown.character, shift as usize),
            t!(travel_plan_shift, shift = <&str>::from(shift), task),
        )
    };
    let menus = Vec::from_iter(Shift::VARIANTS.iter().map(menu));
    let mode = shown.plan.rolls;
    let mut lines = Vec::from_iter(menus.iter().map(|menu| menu.placeholder.clone()));
    lines.extend(shown.plan.repairs.as_deref().map(|name| t!(travel_plan_repairs, name = bold_entry(name))));
    lines.push(t!(travel_plan_rolls, mode = <&str>::from(mode)));
    let other_mode = |&other: &RollMode| {
        Button::new(
            t!(travel_button_mode, mode = <&str>::from(other)),
            control(TravelAction::PlanRolls, shown.character, other as usize),
        )
    };
    let next = shown
        .next
        .iter()
        .map(|(id, name)| Button::new(t!(travel_button_next_traveler, name), control(TravelAction::PlanOf, *id, 0)));
    let buttons = RollMode::VARIANTS.iter().filter(|&&other| other != mode).map(other_mode).chain(next).collect();
    let card =
        Card { footer: t!(travel_plan_footer), ..Card::new(t!(travel_plan_title, name = escape(&shown.name)), lines) };
    Reply { menus, buttons, private: true, ..card.into() }
}
