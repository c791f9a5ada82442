//! Creating a character in the classic games, with the same steps and buttons as in the fourth edition.

mod owb;
mod prompts;
mod v22;

use super::{
    CreateAction,
    steps::{self, CreationStepRef, StepPrompt},
    view::{self, clip_to_card},
};
use crate::{
    commands::{
        base::{Call, CommandResult, Context, HandlerResult, Response},
        character,
        shared::classic::refusals,
    },
    discord::{
        form::{Form, FormAnswers, FormField},
        message::{Card, CardColour, Reply},
        text::{bold, dotted, escape},
    },
    i18n::t,
    limits::NAME_CHARS,
    rules::{
        game::AnySheet,
        steps::{Procedure, ProcedureState},
    },
    table::creation::{
        CreationRequest,
        classic::{
            self, ClassicCreationOptions, ClassicCreationProgress, ClassicCreationState, CreatedClassicCharacter,
        },
    },
};

const NAME: &str = "name";

pub async fn begin(ctx: Context<'_>, plan: &ClassicCreationOptions, request: CreationRequest<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let (underway, new) = call.act(|tx| Box::pin(classic::begin(tx, plan, request))).await?;
    call.respond(view::begun(&underway, new)).await
}

pub async fn random(ctx: Context<'_>, plan: &ClassicCreationOptions, request: CreationRequest<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(present(&call.act(|tx| Box::pin(classic::random(tx, plan, request, finished_sheet))).await?)).await
}

pub async fn finish(call: &Call<'_>, at: CreationStepRef) -> HandlerResult {
    Ok(present(&call.act(|tx| Box::pin(classic::finish(tx, at.id, finished_sheet))).await?))
}

pub fn name_form(at: CreationStepRef) -> Form {
    let fields = vec![
        FormField::new(NAME, t!(create_classic_name_label), t!(create_classic_name_example), NAME_CHARS).required(),
    ];
    Form { control: at.control(CreateAction::Name, 0), title: t!(create_classic_name_title), fields }
}

pub async fn submit_name(call: &Call<'_>, at: CreationStepRef, answers: &FormAnswers<'_>) -> HandlerResult {
    let name = answers.get(NAME).copied().unwrap_or_default();
    Ok(Response::update(view::step(&call.act(|tx| Box::pin(classic::name(tx, at.id, name))).await?, "")))
}

fn finished_sheet(stage: &ClassicCreationState) -> AnySheet {
    match stage {
        ClassicCreationState::V22(position) => v22::sheet(&position.draft).into(),
        ClassicCreationState::Owb(position) => owb::sheet(&position.draft).into(),
    }
}

pub const fn at(progress: &ClassicCreationProgress) -> CreationStepRef {
    CreationStepRef { campaign: progress.campaign, id: progress.id, step: progress.step }
}

pub fn prompt(progress: &ClassicCreationProgress) -> Option<StepPrompt> {
    Some(match &progress.stage {
        ClassicCreationState::V22(position) => v22::prompt(position.ask.as_ref()?),
        ClassicCreationState::Owb(position) => owb::prompt(position.ask.as_ref()?),
    })
}

pub fn so_far(progress: &ClassicCreationProgress) -> Card {
    let (game, lines) = match &progress.stage {
        stage if stage.is_at_end() => (None, character::view::figures(&finished_sheet(stage))),
        ClassicCreationState::V22(position) => (Some(t!(create_v22_title)), v22::so_far(&position.draft)),
        ClassicCreationState::Owb(position) => (None, owb::so_far(&position.draft)),
    };
    let parts = game.into_iter().chain(progress.npc.then(|| t!(create_classic_npc)));
    Card::new(dotted(progress.name.as_deref().map(escape).into_iter().chain(parts)), clip_to_card(lines))
}

/// The character so far, the latest rolls and choices, and what is asked now.
pub fn step(progress: &ClassicCreationProgress) -> Reply {
    fn controls<P: Procedure>(
        at: CreationStepRef,
        position: &ProcedureState<P>,
        prompt: Option<&StepPrompt>,
    ) -> Option<Reply> {
        Some(steps::controls(at, position.ask.as_ref()?, prompt?, position.can_go_back))
    }
    let at = at(progress);
    let prompt = prompt(progress);
    let (recent, controls) = match &progress.stage {
        ClassicCreationState::V22(position) => (v22::recent(&position.draft), controls(at, position, prompt.as_ref())),
        ClassicCreationState::Owb(position) => (owb::story(&position.draft), controls(at, position, prompt.as_ref())),
    };
    let (asked, controls) = prompt.map(|prompt| prompt.lines).zip(controls).unwrap_or_else(|| last_step(at, progress));
    let recent = Card::new("", clip_to_card(character::view::story(&recent)));
    let cards = [so_far(progress), recent, Card { tone: CardColour::Good, ..Card::new("", asked) }];
    Reply { cards: cards.into_iter().filter(|card| !card.lines.concat().is_empty()).collect(), ..controls }
}

fn last_step(at: CreationStepRef, progress: &ClassicCreationProgress) -> (Vec<String>, Reply) {
    let name = at.button(t!(create_classic_button_name), CreateAction::Name);
    let (question, mut buttons) = match progress.name {
        Some(_) => (
            t!(create_classic_tap_finish),
            vec![at.button(t!(create_classic_button_finish), CreateAction::FinishClassic).primary(), name],
        ),
        None => (t!(create_classic_give_name), vec![name.primary()]),
    };
    buttons.push(at.button(t!(create_classic_button_discard), CreateAction::Discard));
    let lines = vec![format!("▶ **{question}**"), t!(create_classic_edit_later)];
    (lines, Reply { buttons, ..Reply::default() })
}

/// Shows the player their sheet, and posts a summary in the channel. An NPC gets no summary.
fn present(made: &CreatedClassicCharacter) -> Response {
    let character = &made.character;
    let sheet = made.character.sheet();
    let npc = character.is_npc().then_some(&*made.typed_name);
    let (story, next) = match sheet {
        AnySheet::V22(sheet) => (&sheet.words.story[..], v22::next(npc)),
        AnySheet::Owb(sheet) => (&sheet.words.story[..], owb::next(npc)),
        AnySheet::Fourth(_) => (&[][..], String::new()),
    };
    let ready = match character.is_npc() {
        true => t!(create_classic_npc_ready, name = bold(&character.name), command = refusals::command(sheet.game())),
        false => t!(create_classic_now_playing, name = bold(&character.name)),
    };
    let level_warning = made.far_level.map(|level| format!("\n{}", t!(create_classic_level_gap, level)));
    let figures = Card::new(escape(&character.name), clip_to_card(character::view::figures(sheet)));
    let footer = t!(create_classic_story_footer);
    let cards = vec![
        Card { footer, ..Card::new(t!(create_classic_story_title), clip_to_card(character::view::story(story))) },
        figures.clone(),
    ];
    let player = character.owner.as_ref().filter(|_| !made.double_click);
    let summary = player
        .map(|player| Reply::from(Card { author: t!(create_classic_summary_author, player = player.name), ..figures }));
    Response::update(Reply { cards, ..Reply::private(format!("{ready} {next}{}", level_warning.unwrap_or_default())) })
        .and(summary)
}
