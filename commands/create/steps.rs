//! The controls for one step of any game's procedure, and the way back from a control to an input.

use super::CreateAction;
use crate::{
    discord::{
        control::Control,
        form::{Form, FormAnswers, FormField},
        message::{BUTTONS_IN_ROW, Button, MENU_OPTIONS, Menu, Reply},
    },
    i18n::t,
    limits::{CREATION_LINE_CHARS, NAME_CHARS},
    rules::{
        classic::making::ClassicChoice,
        steps::{PendingQuestion, Procedure, StepInput},
    },
    table::{CampaignId, CreationId},
};

/// The fifth row is for the buttons.
const MAX_MENUS: usize = 4;
/// The low bits of a control's step hold its index among the step's buttons or menus.
const INDEX_BITS: u32 = 8;
const TYPED_FIELD: &str = "typed";

/// A game's words for one step.
#[derive(Default)]
pub struct StepPrompt {
    pub lines: Vec<String>,
    /// Why the other options are closed. A button shows it.
    pub closed: Vec<String>,
    /// One for each option.
    pub labels: Vec<String>,
    /// The menu's placeholder, the roll button's label, or the form's title.
    pub control_label: String,
    /// The label of the button that skips the step.
    pub skip_label: String,
    /// An example, where a whole line is typed and not a name.
    pub line_example: Option<String>,
}

/// One step of one creation.
#[derive(Clone, Copy)]
pub struct CreationStepRef {
    pub campaign: CampaignId,
    pub id: CreationId,
    pub step: u64,
}

impl CreationStepRef {
    /// Also returns the control's index within the step.
    pub fn of(control: &Control) -> (Self, usize) {
        let at = Self { campaign: control.campaign, id: control.record.into(), step: control.step >> INDEX_BITS };
        (at, (control.step % (1 << INDEX_BITS)) as usize)
    }

    pub fn control(self, action: CreateAction, index: usize) -> Control {
        Control::new(action, self.campaign, self.id, self.step << INDEX_BITS | index as u64)
    }

    pub fn button(self, label: impl Into<String>, action: CreateAction) -> Button {
        Button::new(label.into(), self.control(action, 0))
    }
}

/// A few options are buttons, and more are menus.
pub fn controls<P: Procedure>(
    at: CreationStepRef,
    ask: &PendingQuestion<P>,
    prompt: &StepPrompt,
    can_go_back: bool,
) -> Reply {
    let mut reply = Reply::default();
    if ask.wants_roll() {
        reply.buttons.push(at.button(&prompt.control_label, CreateAction::Roll).primary().emoji("🎲"));
    } else if ask.picks == 1 && prompt.labels.len() <= BUTTONS_IN_ROW {
        let button = |(index, label)| Button::new(label, at.control(CreateAction::Pick, index)).primary();
        reply.buttons.extend(prompt.labels.iter().enumerate().map(button));
    } else {
        let options: Vec<_> =
            (0..).zip(&prompt.labels).map(|(index, label)| (label.clone(), index.to_string())).collect();
        let menu = |(index, options): (usize, &[_])| Menu {
            control: at.control(CreateAction::Menu, index),
            placeholder: if index == 0 { prompt.control_label.clone() } else { t!(creation_more_options) },
            options: options.to_vec(),
            picks: ask.picks..=ask.picks,
        };
        reply.menus.extend(options.chunks(MENU_OPTIONS).take(MAX_MENUS).enumerate().map(menu));
    }
    let typing = at.button(
        if ask.line_check.is_some() { t!(creation_type_line) } else { t!(creation_type_name) },
        CreateAction::Type,
    );
    let others = [
        (ask.taken_names.is_some() || ask.line_check.is_some())
            .then(|| if ask.options.is_empty() { typing.primary() } else { typing }),
        ask.skippable.then(|| at.button(&prompt.skip_label, CreateAction::Skip)),
        (!prompt.closed.is_empty()).then(|| at.button(t!(creation_why_closed), CreateAction::Closed)),
        can_go_back.then(|| at.button(t!(creation_back), CreateAction::Back)),
        Some(at.button(t!(creation_discard), CreateAction::Discard)),
    ];
    reply.buttons.extend(others.into_iter().flatten());
    reply
}

pub fn form(at: CreationStepRef, prompt: &StepPrompt) -> Form {
    let field = match &prompt.line_example {
        Some(example) => FormField::new(TYPED_FIELD, t!(creation_line_field), example, CREATION_LINE_CHARS),
        None => FormField::new(TYPED_FIELD, t!(creation_name_field), "", NAME_CHARS),
    };
    let fields = vec![field.required()];
    Form { control: at.control(CreateAction::Type, 0), title: prompt.control_label.clone(), fields }
}

pub fn typed_input(answers: &FormAnswers<'_>) -> StepInput {
    StepInput::Type(answers.get(TYPED_FIELD).copied().unwrap_or_default().trim().replace('\n', ", "))
}

pub fn picked_input(values: &[String]) -> StepInput {
    StepInput::Pick(values.iter().map(|index| index.parse().unwrap_or(usize::MAX)).collect())
}

/// Labels for the options of v2.2 and White Box.
pub fn classic_labels(options: &[ClassicChoice]) -> Vec<String> {
    let label = |pick: &ClassicChoice| match pick {
        ClassicChoice::Yes => t!(creation_yes),
        ClassicChoice::No => t!(creation_no),
        ClassicChoice::Number(number) => number.to_string(),
        ClassicChoice::Name(name) => name.clone(),
    };
    options.iter().map(label).collect()
}
