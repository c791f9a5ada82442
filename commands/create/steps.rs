//! The controls for one step of any game's procedure, and the way back from a control to an input.

use super::CreateAction;
use crate::{
    discord::{
        control::Control,
        form::{Answers, Field, Form},
        message::{BUTTONS_IN_ROW, Button, MENU_OPTIONS, Menu, Reply},
    },
    rules::{
        names::MAX_NAME,
        older::making::Pick,
        steps::{Ask, Input, Procedure},
    },
    table::{CampaignId, Id},
};

/// The fifth row is for the buttons.
const MENUS: usize = 4;
/// The low bits of a control's step tell a step's buttons, or its menus, apart.
const PLACE_BITS: u32 = 8;
/// In characters.
const LINE: usize = 600;
const TYPED: &str = "typed";

/// A game's words for one step.
#[derive(Default)]
pub struct Prompt {
    pub lines: Vec<String>,
    /// One for each option.
    pub labels: Vec<String>,
    /// On a menu, on the button that rolls, or on the form.
    pub call: String,
    pub skip: &'static str,
    /// An example, where a whole line is typed and not a name.
    pub line: Option<&'static str>,
}

/// One step of one creation.
#[derive(Clone, Copy)]
pub struct At {
    pub campaign: CampaignId,
    pub id: Id,
    pub step: u64,
}

impl At {
    /// With the control's place.
    pub const fn of(control: &Control) -> (Self, usize) {
        let at = Self { campaign: control.campaign, id: control.record, step: control.step >> PLACE_BITS };
        (at, (control.step % (1 << PLACE_BITS)) as usize)
    }

    pub fn control(self, action: CreateAction, place: usize) -> Control {
        Control::new(action, self.campaign, self.id, self.step << PLACE_BITS | place as u64)
    }

    pub fn button(self, label: &str, action: CreateAction) -> Button {
        Button::new(label, self.control(action, 0))
    }
}

/// A few options are buttons, and more are menus.
pub fn controls<P: Procedure>(at: At, ask: &Ask<P>, prompt: &Prompt, can_go_back: bool) -> Reply {
    let mut reply = Reply::default();
    if ask.wants_roll() {
        reply.buttons.push(at.button(&prompt.call, CreateAction::Roll).primary().emoji("🎲"));
    } else if ask.picks == 1 && prompt.labels.len() <= BUTTONS_IN_ROW {
        let button = |(place, label)| Button::new(label, at.control(CreateAction::Pick, place)).primary();
        reply.buttons.extend(prompt.labels.iter().enumerate().map(button));
    } else {
        let options: Vec<_> =
            (0..).zip(&prompt.labels).map(|(place, label)| (label.clone(), place.to_string())).collect();
        let menu = |(place, options): (usize, &[_])| Menu {
            control: at.control(CreateAction::Menu, place),
            placeholder: if place == 0 { prompt.call.clone() } else { "More".into() },
            options: options.to_vec(),
            picks: ask.picks..=ask.picks,
        };
        reply.menus.extend(options.chunks(MENU_OPTIONS).take(MENUS).enumerate().map(menu));
    }
    let typing = at.button(if ask.line.is_some() { "Type" } else { "Type a name" }, CreateAction::Type);
    let others = [
        (ask.typed.is_some() || ask.line.is_some())
            .then(|| if ask.options.is_empty() { typing.primary() } else { typing }),
        ask.skippable.then(|| at.button(prompt.skip, CreateAction::Skip)),
        can_go_back.then(|| at.button("Back", CreateAction::Back)),
        Some(at.button("Discard", CreateAction::Discard)),
    ];
    reply.buttons.extend(others.into_iter().flatten());
    reply
}

pub fn form(at: At, prompt: &Prompt) -> Form {
    let field = match prompt.line {
        Some(example) => Field::new(TYPED, "With commas between", example, LINE),
        None => Field::new(TYPED, "Its name", "", MAX_NAME),
    };
    let fields = vec![field.required()];
    Form { control: at.control(CreateAction::Type, 0), title: prompt.call.clone(), fields }
}

pub fn typed(answers: &Answers<'_>) -> Input {
    Input::Type(answers.get(TYPED).copied().unwrap_or_default().trim().replace('\n', ", "))
}

pub fn picked(values: &[String]) -> Input {
    Input::Pick(values.iter().map(|place| place.parse().unwrap_or(usize::MAX)).collect())
}

/// The older games' options.
pub fn labels(options: &[Pick]) -> Vec<String> {
    let label = |pick: &Pick| match pick {
        Pick::Yes => "Yes".to_owned(),
        Pick::No => "No".to_owned(),
        Pick::Number(number) => number.to_string(),
        Pick::Name(name) => name.clone(),
    };
    options.iter().map(label).collect()
}
