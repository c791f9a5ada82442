//! A creation's one message, from its first step to the finished sheet.

use itertools::Itertools;

use super::{
    CreateAction, classic, details,
    fourth::{self, prompts, story},
    steps::{self, CreationStepRef, StepPrompt},
};
use crate::{
    commands::character,
    discord::{
        control::Control,
        message::{Button, Card, CardColour, MENU_OPTIONS, Menu, Reply},
        text::{bold, clip, code, dotted, escape, escape_entry},
    },
    engine::Refusal,
    i18n::t,
    limits::{CREATION_GEAR_ITEMS, NAME_CHARS},
    rules::{creation::FourthCharacterDraft, steps::StepInputError},
    table::{
        CampaignId,
        characters::Character,
        creation::{
            AnyCreationProgress, CreationRefusal, FourthCreationProgress, details::CreationDetail,
            finish::CreatedFourthCharacter,
        },
    },
};

/// The most that one card may hold, so that the question after it is never cut.
const CARD_CHARS: usize = 2100;

pub fn clip_to_card(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    vec![clip(&Vec::from_iter(lines).join("\n"), CARD_CHARS)]
}

const fn fourth_step_ref(progress: &FourthCreationProgress) -> CreationStepRef {
    CreationStepRef { campaign: progress.campaign, id: progress.id, step: progress.step }
}

pub fn step_ref(underway: &AnyCreationProgress) -> CreationStepRef {
    match underway {
        AnyCreationProgress::Fourth(progress) => fourth_step_ref(progress),
        AnyCreationProgress::Classic(progress) => classic::at(progress),
    }
}

pub fn prompt(underway: &AnyCreationProgress) -> Option<StepPrompt> {
    match underway {
        AnyCreationProgress::Fourth(progress) => fourth_prompt(progress),
        AnyCreationProgress::Classic(progress) => classic::prompt(progress),
    }
}

fn fourth_prompt(progress: &FourthCreationProgress) -> Option<StepPrompt> {
    Some(prompts::prompt(&progress.procedure.tables, &progress.position.draft, progress.position.ask.as_ref()?))
}

fn so_far(progress: &FourthCreationProgress, draft: &FourthCharacterDraft) -> Card {
    let name = progress.details.get(CreationDetail::Name).map(escape);
    let method = fourth::method(progress.procedure.method);
    let title = dotted(name.into_iter().chain([method]).chain(progress.npc.then(|| t!(creation_npc))));
    let written = fourth::detail_lines(progress).map(|line| escape(&line));
    let footer = if progress.procedure.tables.starter { t!(creation_starter_footer) } else { String::new() };
    Card {
        footer,
        ..Card::new(title, clip_to_card(fourth::character(draft).into_iter().chain(fourth::gear(draft)).chain(written)))
    }
}

/// The character so far, the latest rolls and choices, and what is asked now.
pub fn step(underway: &AnyCreationProgress, note: &str) -> Reply {
    let step = match underway {
        AnyCreationProgress::Fourth(progress) => fourth_step(progress),
        AnyCreationProgress::Classic(progress) => classic::step(progress),
    };
    Reply { content: note.into(), private: true, ..step }
}

/// Answers a command that begins a creation. `is_new` is false if one was underway already.
pub fn begun(underway: &AnyCreationProgress, is_new: bool) -> Reply {
    step(underway, &if is_new { t!(creation_begun) } else { t!(creation_underway) })
}

/// Answers a control of an earlier step.
pub fn outdated(underway: &AnyCreationProgress) -> Reply {
    step(underway, &t!(creation_outdated))
}

fn fourth_step(progress: &FourthCreationProgress) -> Reply {
    let at = fourth_step_ref(progress);
    let draft = progress.draft();
    let (asked, controls) = match progress.position.ask.as_ref().zip(fourth_prompt(progress)) {
        Some((ask, prompt)) => {
            let controls = steps::controls(at, ask, &prompt, progress.position.can_go_back);
            (prompt.lines, controls)
        }
        None => last_step(progress, &draft),
    };
    let recent = story::recent(&draft).flat_map(|chapter| {
        let lines = story::lines(&draft, chapter).into_iter().map(|line| escape(&line));
        [bold(&story::heading(chapter.stage))].into_iter().chain(lines)
    });
    let cards = [
        so_far(progress, &draft),
        Card::new("", clip_to_card(recent)),
        Card { tone: CardColour::Good, ..Card::new("", asked) },
    ];
    let cards = cards.into_iter().filter(|card| !card.lines.concat().is_empty()).collect();
    Reply { cards, ..controls }
}

fn last_step(progress: &FourthCreationProgress, draft: &FourthCharacterDraft) -> (Vec<String>, Reply) {
    let at = fourth_step_ref(progress);
    let named = progress.details.get(CreationDetail::Name).is_some();
    let question = if named { t!(creation_ask_finish) } else { t!(creation_ask_name) };
    let lines = [
        Some(format!("▶ **{question}**")),
        Some(t!(creation_details_can_wait)),
        fourth::missing_gear(draft).map(|heading| t!(creation_gear_in_book, heading = bold(&heading))),
    ];
    let mut buttons = details::buttons(at, progress);
    buttons.extend(named.then(|| at.button(t!(creation_finish), CreateAction::Finish).primary()));
    buttons.push(at.button(t!(creation_discard), CreateAction::Discard));
    let surnames =
        progress.procedure.tables.surnames(draft.nationality.as_deref()).into_iter().unique().take(MENU_OPTIONS);
    let menu = Menu {
        control: at.control(CreateAction::Surname, 0),
        placeholder: t!(creation_menu_surname),
        options: surnames.map(|name| (name.to_owned(), name.to_owned())).collect(),
        picks: 1..=1,
    };
    (
        lines.into_iter().flatten().collect(),
        Reply { buttons, menus: Vec::from_iter((!named).then_some(menu)), ..Reply::default() },
    )
}

pub fn confirm_discard(underway: &AnyCreationProgress) -> Reply {
    let at = step_ref(underway);
    let card = match underway {
        AnyCreationProgress::Fourth(progress) => so_far(progress, &progress.draft()),
        AnyCreationProgress::Classic(progress) => classic::so_far(progress),
    };
    Reply {
        cards: Vec::from_iter(Some(card).filter(|card| !card.lines.concat().is_empty())),
        buttons: vec![
            at.button(t!(creation_go_on), CreateAction::Show).primary(),
            at.button(t!(creation_discard_for_good), CreateAction::DiscardYes),
        ],
        ..Reply::private(t!(creation_confirm_discard))
    }
}

pub fn discarded() -> Reply {
    Reply::private(t!(creation_discarded))
}

/// The sheet, with the offer of a weapon and armor unless the starter pack gave them.
pub fn ready(campaign: CampaignId, character: &Character, typed_as: &str) -> Reply {
    let content = match character.is_npc() {
        true => {
            t!(creation_npc_ready, name = bold(&character.name), command = code(&format!("/roll recon as:{typed_as}")))
        }
        false => t!(creation_ready, name = bold(&character.name)),
    };
    let sheet = character::view::sheet(character, false);
    let button = |label, action| Button::new(label, Control::new(action, campaign, character.id, 0));
    Reply {
        cards: vec![Card { lines: clip_to_card(sheet.lines), ..sheet }],
        buttons: match character.sheet().gear.in_hand().is_some_and(|weapon| weapon.starter) {
            true => Vec::new(),
            false => vec![
                button(t!(creation_set_up_weapon), CreateAction::Weapon),
                button(t!(creation_set_up_armor), CreateAction::Armor),
            ],
        },
        ..Reply::private(content)
    }
}

/// A line for each typed name that got no figures, though a pack has one that is nearly the same.
pub fn mistyped_gear(names: &[(String, String)]) -> String {
    let line = |(typed, meant): &(String, String)| {
        format!("\n{}", t!(creation_mistyped_gear, typed = bold(typed), meant = bold(meant)))
    };
    names.iter().take(3).map(line).collect()
}

/// The public announcement of a new character. `None` for an NPC.
pub fn summary(made: &CreatedFourthCharacter) -> Option<Reply> {
    let player = &made.character.owner.as_ref()?.name;
    let morale = made.morale.map(|morale| t!(creation_morale, morale = morale.to_string()));
    let weapon = made
        .character
        .sheet()
        .gear
        .in_hand()
        .map(|weapon| t!(creation_armed_with, weapon = escape_entry(&weapon.name)));
    let shared = made.brought_group_gear.then(|| t!(creation_group_gear));
    let lines = fourth::character(&made.draft).into_iter().chain(weapon).chain(morale).chain(shared).collect();
    let footer =
        dotted(made.used_starter.then(|| t!(creation_starter_footer)).into_iter().chain([t!(creation_story_footer)]));
    Some(
        Card { author: t!(creation_summary_author, player), footer, ..Card::new(escape(&made.character.name), lines) }
            .into(),
    )
}

impl Refusal for CreationRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoneBegun => t!(creation_none_begun),
            Self::Over => t!(creation_over),
            Self::HasCharacter => t!(creation_has_character),
            Self::Unnamed => t!(creation_unnamed),
            Self::Illegal(StepInputError::WrongPickCount { count }) => t!(creation_wrong_pick_count, count),
            Self::Illegal(StepInputError::NameTaken { name }) => t!(creation_name_taken, name = bold(name)),
            Self::Illegal(StepInputError::NameLength) => t!(creation_name_length, max = NAME_CHARS),
            Self::Illegal(StepInputError::Line(error)) => error.explain(),
            Self::Illegal(StepInputError::WrongStep) => t!(creation_not_now),
            Self::Illegal(StepInputError::RollsAreFinal) => t!(creation_rolls_are_final),
            Self::Detail(detail @ (CreationDetail::Age | CreationDetail::Food | CreationDetail::Water)) => {
                t!(creation_detail_not_number, field = details::label(*detail), digits = detail.max_chars())
            }
            Self::Detail(CreationDetail::Gear) => {
                t!(creation_too_much_gear, max_items = CREATION_GEAR_ITEMS, max_chars = NAME_CHARS)
            }
            Self::Detail(detail) => {
                t!(creation_detail_too_long, field = details::label(*detail), max = detail.max_chars())
            }
        }
    }
}
