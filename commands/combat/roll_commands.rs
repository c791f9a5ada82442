//! `/cuf`, `/opposed`, `/assist` and `/request`.

use poise::serenity_prelude as serenity;

use super::{live::present, suggest_participant_lists, suggest_participants};
use crate::{
    commands::{
        base::{Call, CommandResult, Context, LiveRecord, Response},
        classic, roll,
    },
    discord::event::person,
    rules::{game::Game, notation::RollInput},
    table::{
        characters::PARTY,
        combat::{
            requests::{self, OpposedRollOptions},
            suppression,
        },
        rolls::RollRecord,
    },
};

#[poise::command(slash_command)]
pub async fn cuf(
    ctx: Context<'_>,
    #[max_length = 300] modifier: Option<String>,
    alone: Option<bool>,
    #[max_length = 300] dice: Option<String>,
    #[rename = "as"]
    #[autocomplete = "suggest_participant_lists"]
    #[max_length = 500]
    character: Option<String>,
    auto: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    if let Some(on) = auto {
        call.act(|tx| Box::pin(suppression::set_automatic(tx, on))).await?;
        return call.respond(super::view::automatic(on)).await;
    }
    let mut notation =
        RollInput { dice: dice.as_deref().unwrap_or_default(), modifier: modifier.as_deref(), ..RollInput::default() }
            .read()?;
    notation.alone |= alone == Some(true);
    let scenes = call.act(|tx| Box::pin(suppression::roll_by_command(tx, character.as_deref(), &notation))).await?;
    call.respond(scenes.iter().fold(Response::default(), |response, shown| response.and(present(&call, shown, true))))
        .await
}

#[poise::command(slash_command)]
pub async fn opposed(
    ctx: Context<'_>,
    #[autocomplete = "roll::suggest"]
    #[max_length = 300]
    dice: String,
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    against: Option<String>,
    #[autocomplete = "roll::suggest"]
    #[max_length = 300]
    theirs: Option<String>,
    player: Option<serenity::User>,
    #[rename = "as"]
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    character: Option<String>,
    #[autocomplete = "crate::commands::gear::tools"]
    #[max_length = 100]
    with: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let player = player.map(|user| person(&user, None));
    let contest = OpposedRollOptions {
        dice: &dice,
        character: character.as_deref(),
        against: against.as_deref(),
        player: player.as_ref(),
        theirs: theirs.as_deref(),
        with: with.as_deref(),
    };
    let (shown, closed) = call.act(|tx| Box::pin(requests::opposed(tx, &contest))).await?;
    call.respond(present(&call, &shown, false).stale(closed.map(LiveRecord::of::<RollRecord>))).await
}

#[poise::command(slash_command)]
pub async fn assist(
    ctx: Context<'_>,
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    target: Option<String>,
    player: Option<serenity::User>,
    #[rename = "as"]
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    character: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let player = player.map(|user| person(&user, None));
    let assisted = call
        .act(|tx| {
            Box::pin(crate::table::combat::assist::offer(tx, character.as_deref(), target.as_deref(), player.as_ref()))
        })
        .await?;
    call.respond(super::view::assisted(&assisted)).await
}

#[poise::command(slash_command)]
pub async fn request(
    ctx: Context<'_>,
    #[autocomplete = "roll::suggest"]
    #[max_length = 300]
    dice: String,
    #[autocomplete = "suggest_participant_lists"]
    #[max_length = 500]
    who: Option<String>,
    player: Option<serenity::User>,
    #[autocomplete = "crate::commands::gear::tools"]
    #[max_length = 100]
    with: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let mentioned = Vec::from_iter(player.map(|user| person(&user, None)));
    let game = classic::game_of(&call, who.as_deref().or(Some(PARTY))).await?;
    if game != Game::Fourth {
        classic::need_none_of(game, &[("with", with.is_some())])?;
        return call.respond(classic::request::ask(&call, game, &dice, who.as_deref(), mentioned.first()).await?).await;
    }
    let shown =
        call.act(|tx| Box::pin(requests::request(tx, &dice, who.as_deref(), &mentioned, with.as_deref()))).await?;
    call.respond(present(&call, &shown, false)).await
}
