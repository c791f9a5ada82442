//! Creating a character in the older games, with the same steps and buttons as in the fourth edition.

mod owb;
mod v22;

use super::{
    CreateAction,
    steps::{self, At, Prompt},
    view::{self, part},
};
use crate::{
    commands::{
        base::{Call, Context, Done, Handled, Response},
        character,
        shared::classic::refusals,
    },
    discord::{
        form::{Answers, Field, Form},
        message::{Card, Reply, Tone},
        text::{bold, dotted, escape},
    },
    rules::{
        game::AnySheet,
        names::MAX_NAME,
        steps::{Position, Procedure},
    },
    table::creation::{
        Wish,
        older::{self, Made, Plan, Progress, Stage},
    },
};

const NAME: &str = "name";

pub async fn begin(ctx: Context<'_>, plan: &Plan, wish: Wish<'_>) -> Done {
    let call = Call::of(ctx).await;
    let (underway, new) = call.act(|tx| Box::pin(older::begin(tx, plan, wish))).await?;
    call.respond(view::step(&underway, if new { view::BEGUN } else { view::UNDERWAY })).await
}

pub async fn random(ctx: Context<'_>, plan: &Plan, wish: Wish<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(present(&call.act(|tx| Box::pin(older::random(tx, plan, wish, write))).await?)).await
}

pub async fn finish(call: &Call<'_>, at: At) -> Handled {
    Ok(present(&call.act(|tx| Box::pin(older::finish(tx, at.id, write))).await?))
}

pub fn name_form(at: At) -> Form {
    let fields = vec![Field::new(NAME, "Name", "Kowalski", MAX_NAME).required()];
    Form { control: at.control(CreateAction::Name, 0), title: "Name".into(), fields }
}

pub async fn named(call: &Call<'_>, at: At, answers: &Answers<'_>) -> Handled {
    let name = answers.get(NAME).copied().unwrap_or_default();
    Ok(Response::update(view::step(&call.act(|tx| Box::pin(older::name(tx, at.id, name))).await?, "")))
}

fn write(stage: &Stage) -> AnySheet {
    match stage {
        Stage::V22(position) => v22::sheet(&position.draft).into(),
        Stage::Owb(position) => owb::sheet(&position.draft).into(),
    }
}

pub const fn at(progress: &Progress) -> At {
    At { campaign: progress.campaign, id: progress.id, step: progress.step }
}

pub fn prompt(progress: &Progress) -> Option<Prompt> {
    Some(match &progress.stage {
        Stage::V22(position) => v22::prompt(position.ask.as_ref()?),
        Stage::Owb(position) => owb::prompt(position.ask.as_ref()?),
    })
}

pub fn so_far(progress: &Progress) -> Card {
    let (game, lines) = match &progress.stage {
        stage if stage.is_at_end() => (None, character::view::figures(&write(stage))),
        Stage::V22(position) => (Some("Version 2.2"), v22::so_far(&position.draft)),
        Stage::Owb(position) => (None, owb::so_far(&position.draft)),
    };
    let parts = game.into_iter().chain(progress.npc.then_some("NPC")).map(str::to_owned);
    Card::new(dotted(progress.name.as_deref().map(escape).into_iter().chain(parts)), part(lines))
}

/// The character so far, the latest rolls and choices, and what is asked now.
pub fn step(progress: &Progress) -> Reply {
    fn controls<P: Procedure>(at: At, position: &Position<P>, prompt: Option<&Prompt>) -> Option<Reply> {
        Some(steps::controls(at, position.ask.as_ref()?, prompt?, position.can_go_back))
    }
    let (at, prompt) = (at(progress), prompt(progress));
    let (recent, controls) = match &progress.stage {
        Stage::V22(position) => (v22::recent(&position.draft), controls(at, position, prompt.as_ref())),
        Stage::Owb(position) => (owb::story(&position.draft), controls(at, position, prompt.as_ref())),
    };
    let (asked, controls) = prompt.map(|it| it.lines).zip(controls).unwrap_or_else(|| last_step(at, progress));
    let recent = Card::new("", part(character::view::story(&recent)));
    let cards = [so_far(progress), recent, Card { tone: Tone::Good, ..Card::new("", asked) }];
    Reply { cards: cards.into_iter().filter(|card| !card.lines.concat().is_empty()).collect(), ..controls }
}

fn last_step(at: At, progress: &Progress) -> (Vec<String>, Reply) {
    let name = at.button("Name", CreateAction::Name);
    let (question, mut buttons) = match progress.name {
        Some(_) => ("Tap Finish.", vec![at.button("Finish", CreateAction::FinishOlder).primary(), name]),
        None => ("Give the character a name.", vec![name.primary()]),
    };
    buttons.push(at.button("Discard", CreateAction::Discard));
    let lines = vec![format!("▶ **{question}**"), "`/character edit` changes anything afterwards.".to_owned()];
    (lines, Reply { buttons, ..Reply::default() })
}

/// Shows the player their sheet, and then the table its summary. The table is not told of an NPC.
fn present(made: &Made) -> Response {
    let (character, sheet) = (&made.character, made.character.sheet());
    let npc = character.is_npc().then_some(&*made.typed_name);
    let (story, next) = match sheet {
        AnySheet::V22(sheet) => (&sheet.words.story[..], v22::next(npc)),
        AnySheet::Owb(sheet) => (&sheet.words.story[..], owb::next(npc)),
        AnySheet::Fourth(_) => (&[][..], String::new()),
    };
    let ready = match character.is_npc() {
        true => format!(
            "The NPC {} is ready for `/init add`, and for `as:` in `{}`.",
            bold(&character.name),
            refusals::command(sheet.game())
        ),
        false => format!("You now play {}.", bold(&character.name)),
    };
    let far = made.far_level.map(|level| {
        format!("\n⚠ The party has a character of level {level}. Levels should lie within two of each other.")
    });
    let figures = Card::new(escape(&character.name), part(character::view::figures(sheet)));
    let footer = "It is kept in /character sheet full:true".to_owned();
    let cards = vec![Card { footer, ..Card::new("Life story", part(character::view::story(story))) }, figures.clone()];
    let player = character.owner.as_ref().filter(|_| !made.double_click);
    let summary =
        player.map(|player| Reply::from(Card { author: format!("{}'s new character", player.name), ..figures }));
    Response::update(Reply { cards, ..Reply::private(format!("{ready} {next}{}", far.unwrap_or_default())) })
        .and(summary)
}
