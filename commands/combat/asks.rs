//! `/cuf`, `/opposed`, `/assist` and `/request`.

use poise::serenity_prelude as serenity;

use super::{live::present, who_lists, whos};
use crate::{
    commands::{
        base::{Call, Context, Done, Live},
        roll,
    },
    discord::event::person,
    rules::notation::Typed,
    table::{
        combat::{
            nerve,
            requests::{self, Contest},
        },
        rolls::RollRecord,
    },
};

/// Roll coolness under fire against suppression
#[poise::command(slash_command)]
pub async fn cuf(
    ctx: Context<'_>,
    #[description = "Steps up or down, such as +1"]
    #[max_length = 300]
    modifier: Option<String>,
    #[description = "No one of the unit is in sight, so no morale die"] alone: Option<bool>,
    #[description = "With no sheet: CUF and morale, such as B C"]
    #[max_length = 300]
    dice: Option<String>,
    #[description = "Who does it; your own character if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "Roll nothing now, but say whether to roll your checks without asking"] auto: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    if let Some(on) = auto {
        call.act(|tx| Box::pin(nerve::automate(tx, on))).await?;
        return call.respond(super::view::automatic(on)).await;
    }
    let mut notation =
        Typed { dice: dice.as_deref().unwrap_or_default(), modifier: modifier.as_deref(), ..Typed::default() }
            .read()?;
    notation.alone |= alone == Some(true);
    call.respond(present(
        &call,
        &call.act(|tx| Box::pin(nerve::direct(tx, character.as_deref(), &notation))).await?,
        true,
    ))
    .await
}

/// Roll against someone. You need more successes, and only you may push
#[poise::command(slash_command)]
pub async fn opposed(
    ctx: Context<'_>,
    #[description = "Your roll, such as recon -1, or B C"]
    #[autocomplete = "roll::suggest"]
    #[max_length = 300]
    dice: String,
    #[description = "A character, or someone in the fight"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    against: Option<String>,
    #[description = "Their roll; the same skill if you leave it out"]
    #[autocomplete = "roll::suggest"]
    #[max_length = 300]
    theirs: Option<String>,
    #[description = "The player to roll against, in place of a name"] player: Option<serenity::User>,
    #[description = "Who does it; your own character if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "The gear that takes the wear"]
    #[autocomplete = "crate::commands::gear::tools"]
    #[max_length = 100]
    with: Option<String>,
) -> Done {
    let (call, player) = (Call::of(ctx).await, player.map(|user| person(&user, None)));
    let contest = Contest {
        dice: &dice,
        character: character.as_deref(),
        against: against.as_deref(),
        player: player.as_ref(),
        theirs: theirs.as_deref(),
        with: with.as_deref(),
    };
    let (shown, closed) = call.act(|tx| Box::pin(requests::opposed(tx, &contest))).await?;
    call.respond(present(&call, &shown, false).stale(closed.map(Live::of::<RollRecord>))).await
}

/// Add +1 to someone's next roll in this channel
#[poise::command(slash_command)]
pub async fn assist(
    ctx: Context<'_>,
    #[description = "The character you help"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    target: Option<String>,
    #[description = "The player you help, if they have no sheet"] player: Option<serenity::User>,
    #[description = "Who does it; your own character if you leave it out"]
    #[rename = "as"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    character: Option<String>,
) -> Done {
    let (call, player) = (Call::of(ctx).await, player.map(|user| person(&user, None)));
    let assisted = call
        .act(|tx| {
            Box::pin(crate::table::combat::assist::offer(tx, character.as_deref(), target.as_deref(), player.as_ref()))
        })
        .await?;
    call.respond(super::view::assisted(&assisted)).await
}

/// As a referee, ask the players for a roll
#[poise::command(slash_command)]
pub async fn request(
    ctx: Context<'_>,
    #[description = "Such as recon -1 # something in the trees"]
    #[autocomplete = "roll::suggest"]
    #[max_length = 300]
    dice: String,
    #[description = "Names with commas; everyone if you leave it out"]
    #[autocomplete = "who_lists"]
    #[max_length = 500]
    who: Option<String>,
    #[description = "A player to ask"] player: Option<serenity::User>,
    #[description = "The gear that takes the wear"]
    #[autocomplete = "crate::commands::gear::tools"]
    #[max_length = 100]
    with: Option<String>,
) -> Done {
    let (call, mentioned) = (Call::of(ctx).await, Vec::from_iter(player.map(|user| person(&user, None))));
    let shown =
        call.act(|tx| Box::pin(requests::request(tx, &dice, who.as_deref(), &mentioned, with.as_deref()))).await?;
    call.respond(present(&call, &shown, false)).await
}
