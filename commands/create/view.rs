//! A creation's one message, from its first step to the finished sheet.

use super::{
    CreateAction, details,
    fourth::{self, prompts, story},
    older,
    steps::{self, At, Prompt},
};
use crate::{
    commands::character,
    discord::{
        control::Control,
        message::{Button, Card, Reply, Tone},
        text::{bold, clip, code, dotted, escape},
    },
    engine::Refusal,
    rules::{creation::Draft, names::MAX_NAME, steps::Illegal},
    table::{
        CampaignId,
        characters::Character,
        creation::{
            CreationRefusal, Progress, Underway,
            details::{Detail, MAX_GEAR},
            finish::Made,
        },
    },
};

pub const BEGUN: &str = "Every step is saved. If you lose this message, `/create resume` brings it back.";
pub const UNDERWAY: &str = "You already have this one underway. To begin another, finish it or tap **Discard**.";
pub const OUTDATED: &str = "That was for an earlier step, so it did nothing. This is where you are.";

/// What one card may take of a message, so that the question after it is never cut.
const PART: usize = 2100;

pub fn part(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    vec![clip(&Vec::from_iter(lines).join("\n"), PART)]
}

const fn fourth_at(progress: &Progress) -> At {
    At { campaign: progress.campaign, id: progress.id, step: progress.step }
}

pub fn at(underway: &Underway) -> At {
    match underway {
        Underway::Fourth(progress) => fourth_at(progress),
        Underway::Older(progress) => older::at(progress),
    }
}

pub fn prompt(underway: &Underway) -> Option<Prompt> {
    match underway {
        Underway::Fourth(progress) => fourth_prompt(progress),
        Underway::Older(progress) => older::prompt(progress),
    }
}

fn fourth_prompt(progress: &Progress) -> Option<Prompt> {
    Some(prompts::prompt(&progress.recipe.tables, &progress.position.draft, progress.position.ask.as_ref()?))
}

fn so_far(progress: &Progress, draft: &Draft) -> Card {
    let name = progress.details.get(Detail::Name).map(escape);
    let method = fourth::method(progress.recipe.method).to_owned();
    let title = dotted(name.into_iter().chain([method]).chain(progress.npc.then(|| "NPC".to_owned())));
    let written = fourth::written(progress).map(|line| escape(&line));
    Card::new(title, part(fourth::character(draft).into_iter().chain(fourth::gear(draft)).chain(written)))
}

/// The character so far, the latest rolls and choices, and what is asked now.
pub fn step(underway: &Underway, note: &str) -> Reply {
    let step = match underway {
        Underway::Fourth(progress) => fourth_step(progress),
        Underway::Older(progress) => older::step(progress),
    };
    Reply { content: note.into(), private: true, ..step }
}

fn fourth_step(progress: &Progress) -> Reply {
    let (at, draft) = (fourth_at(progress), progress.draft());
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
    let cards =
        [so_far(progress, &draft), Card::new("", part(recent)), Card { tone: Tone::Good, ..Card::new("", asked) }];
    let cards = cards.into_iter().filter(|card| !card.lines.concat().is_empty()).collect();
    Reply { cards, ..controls }
}

fn last_step(progress: &Progress, draft: &Draft) -> (Vec<String>, Reply) {
    let (at, named) = (fourth_at(progress), progress.details.get(Detail::Name).is_some());
    let question = if named { "Add what you like, then tap Finish." } else { "Give the character a name." };
    let lines = [
        Some(format!("▶ **{question}**")),
        Some("All but the name can wait for `/character edit`.".to_owned()),
        fourth::missing_gear(draft).map(|of| format!("Your book lists the starting gear under {}.", bold(&of))),
    ];
    let mut buttons = details::buttons(at, progress);
    buttons.extend(named.then(|| at.button("Finish", CreateAction::Finish).primary()));
    buttons.push(at.button("Discard", CreateAction::Discard));
    (lines.into_iter().flatten().collect(), Reply { buttons, ..Reply::default() })
}

pub fn confirm_discard(underway: &Underway) -> Reply {
    let at = at(underway);
    let card = match underway {
        Underway::Fourth(progress) => so_far(progress, &progress.draft()),
        Underway::Older(progress) => older::so_far(progress),
    };
    Reply {
        cards: Vec::from_iter(Some(card).filter(|card| !card.lines.concat().is_empty())),
        buttons: vec![
            at.button("Go on", CreateAction::Show).primary(),
            at.button("Discard for good", CreateAction::DiscardYes),
        ],
        ..Reply::private("Discard this character? That can't be undone.")
    }
}

pub fn discarded() -> Reply {
    Reply::private("Discarded. `/create` begins another.")
}

/// The life story and the sheet, with the offer of a weapon and armor.
pub fn ready(campaign: CampaignId, character: &Character, typed_as: &str) -> Reply {
    let content = match character.is_npc() {
        true => format!("The NPC {} is ready: {}.", bold(&character.name), code(&format!("/roll recon as:{typed_as}"))),
        false => format!("You now play {}. Try `/roll recon`.", bold(&character.name)),
    };
    let story = Card::new("Life story", vec![clip(&character::view::story(&character.sheet().story).join("\n"), 3500)]);
    let sheet = character::view::sheet(character, false);
    let button = |label, action| Button::new(label, Control::new(action, campaign, character.id, 0));
    Reply {
        cards: vec![story, Card { lines: part(sheet.lines), ..sheet }],
        buttons: vec![button("Set up a weapon", CreateAction::Weapon), button("Set up armor", CreateAction::Armor)],
        ..Reply::private(content)
    }
}

/// A line for each typed name that got no figures, though a pack has one that is nearly the same.
pub fn mistyped_gear(names: &[(String, String)]) -> String {
    let line = |(typed, meant): &(String, String)| {
        format!("\nNo pack has {}. If you meant {}, `/gear` adds that and removes this.", bold(typed), bold(meant))
    };
    names.iter().take(3).map(line).collect()
}

/// The table is not told of an NPC.
pub fn summary(made: &Made) -> Option<Reply> {
    let player = &made.character.owner.as_ref()?.name;
    let morale = made.morale.map(|it| format!("The unit's morale starts at **{it}**, its best Command."));
    let lines = fourth::character(&made.draft).into_iter().chain(morale).collect();
    let footer = "The life story is in /character sheet full:true".to_owned();
    Some(
        Card { author: format!("{player}'s new character"), footer, ..Card::new(escape(&made.character.name), lines) }
            .into(),
    )
}

impl Refusal for CreationRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoneBegun => {
                "You have no character underway in this campaign. `/create lifepath` or `/create archetype` begins one.".into()
            }
            Self::Over => {
                "That creation was finished or discarded. `/character sheet` shows your character, and `/create` begins another.".into()
            }
            Self::Unnamed => "The character needs a name first. Tap **Name**.".into(),
            Self::Illegal(Illegal::Picks(picks)) => format!("Pick {picks} of the options shown."),
            Self::Illegal(Illegal::Taken(name)) => {
                format!("You already have {}, and can't have it twice. Take any other.", bold(name))
            }
            Self::Illegal(Illegal::Length) => format!("A name takes 1 to {MAX_NAME} characters, as in `Brawler`."),
            Self::Illegal(Illegal::Line(slip)) => slip.explain(),
            Self::Illegal(Illegal::NotNow) => "That is not what this step asks. `/create resume` shows it.".into(),
            Self::Illegal(Illegal::RollsAreFinal) => "Rolls are final, so Back stops at the latest one.".into(),
            Self::Detail(detail @ (Detail::Age | Detail::Food | Detail::Water)) => {
                format!("{} takes a whole number of up to {} digits, such as `24`.", details::words(*detail).0, detail.longest())
            }
            Self::Detail(Detail::Gear) => format!(
                "Gear takes up to {MAX_GEAR} things, each on its own line and of up to {MAX_NAME} characters, such as `Flare x3`."
            ),
            Self::Detail(detail) => {
                format!("{} takes up to {} characters.", details::words(*detail).0, detail.longest())
            }
        }
    }
}
