//! Play by post: `/nudge`, reminders, `/away`, `/block` and **Roll this**.

pub mod reminders;
mod view;

use poise::serenity_prelude as serenity;

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandResult, Context, Feature, HandlerResult, HelpPage, LiveRecord,
            Response,
        },
        combat, dice, init,
        shared::{choices::choices, waits::WaitAction},
    },
    discord::{control::Control, message::Reply},
    i18n::t,
    rules::combat::StandingBlock,
    table::{
        AwayTurns, UserId,
        combat::attack::standing_block,
        dispatch::{self, AwayOutcome},
        nudges,
        posts::{self, Post, PostRoll},
        rolls::RollRecord,
    },
};

const FEATURE: Feature = Feature {
    commands: &[nudge, away, block, roll_this],
    actions: ButtonHandlers::of::<WaitAction>(),
    help: &[HelpPage { topic: "post", order: 135, title: || t!(help_post_title), text: || t!(help_post) }],
    live: Some(reminders::REMINDERS),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

choices! {
    AwayChoice for Option<AwayTurns> {
        Skip "skip" => Some(AwayTurns::Skipped),
        Referee "referee" => Some(AwayTurns::Referee),
        Back "back" => None,
    }
    BlockChoice for StandingBlock {
        WithAction "if an action is left" => StandingBlock::WithAction,
        Always "always" => StandingBlock::Always,
        Never "never" => StandingBlock::Never,
        Ask "ask" => StandingBlock::Ask,
    }
}

impl ButtonAction for WaitAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> HandlerResult {
        match self {
            Self::Nudge => {
                let called = call.act(|tx| Box::pin(nudges::nudge(tx, Some(control.record.into())))).await?;
                Ok(view::nudge(&call.caller.person, &called).into())
            }
            Self::ReminderStatus => combat::show_status(call, false).await,
        }
    }
}

#[poise::command(slash_command)]
async fn nudge(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::nudge(&call.caller.person, &call.act(|tx| Box::pin(nudges::nudge(tx, None))).await?)).await
}

#[poise::command(slash_command)]
async fn away(ctx: Context<'_>, turns: Option<AwayChoice>, player: Option<serenity::User>) -> CommandResult {
    let call = Call::of(ctx).await;
    if call.caller.is_alone_with_bot() {
        return call.respond(Reply::private(t!(post_away_alone))).await;
    }
    let player = player.map_or(call.caller.person.id, |user| UserId(user.id.get()));
    let turns = turns.unwrap_or(AwayChoice::Skip).value();
    let (stand_ins, board) = match call.act(|tx| Box::pin(dispatch::set_away(tx, player, turns))).await? {
        AwayOutcome::TurnPassed(changed) => (Vec::new(), init::publish(&call, &changed)),
        AwayOutcome::StandIns(stand_ins) => (stand_ins, init::refresh_board()),
    };
    call.respond(Response::send(view::away(player, turns, &stand_ins)).and(board)).await
}

#[poise::command(slash_command)]
async fn block(
    ctx: Context<'_>,
    answer: BlockChoice,
    #[rename = "as"]
    #[autocomplete = "combat::suggest_participant_lists"]
    #[max_length = 500]
    character: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let changed = call.act(|tx| Box::pin(standing_block::set(tx, character.as_deref(), answer.value()))).await?;
    call.respond(view::standing_block(&changed, answer.value())).await
}

// Discord sends the text of the message that such a command is used on, without the Message Content intent.
#[poise::command(context_menu_command = "Roll this")]
async fn roll_this(ctx: Context<'_>, message: serenity::Message) -> CommandResult {
    let call = Call::of(ctx).await;
    let post = Post { id: message.id.into(), author: UserId(message.author.id.get()), text: &message.content };
    let show = |made: PostRoll| match made {
        PostRoll::Check(roll, closed) => {
            Response::show_anew(LiveRecord::of::<RollRecord>(roll)).stale(closed.map(LiveRecord::of::<RollRecord>))
        }
        PostRoll::Plain(thrown) => dice::show(&call, *thrown),
    };
    let made = call.act(|tx| Box::pin(posts::roll(tx, &post))).await?;
    call.respond(made.into_iter().map(show).fold(Response::default(), Response::and)).await
}
