//! `/init board`.

use std::collections::BTreeSet;

use poise::serenity_prelude as serenity;

use crate::{
    commands::base::{Call, CommandError, CommandResult, Context},
    discord::{message::Reply, text::channel_link},
    engine::Refusal,
    i18n::t,
    limits::BOARD_LINKS,
    table::{
        ChannelId,
        fights::board_channel::{self, BoardChannel, BoardChannelRefusal},
    },
};

async fn look_up(call: &Call<'_>, id: ChannelId) -> Result<BoardChannel, CommandError> {
    let directory = call.app.table.directory(call.caller.scope).await?;
    let is_open = call.deferring(call.open_channels(&call.caller, &BTreeSet::from([id]))).await?.contains(&id);
    Ok(BoardChannel { id, campaign: directory.ties.get(&id).copied().unwrap_or_default(), is_open })
}

#[poise::command(slash_command, rename = "board")]
pub async fn keep_board(
    ctx: Context<'_>,
    #[channel_types("Text")] channel: Option<serenity::ChannelId>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let board = match channel.map(|id| ChannelId(id.get())).filter(|&id| id != call.caller.channel) {
        Some(id) => Some(look_up(&call, id).await?),
        None => None,
    };
    call.act(|tx| Box::pin(board_channel::set(tx, board))).await?;
    let text = board.map_or_else(|| t!(post_board_here), |board| t!(post_board_kept, channel = channel_link(board.id)));
    call.respond(Reply::public(text)).await
}

impl Refusal for BoardChannelRefusal {
    fn explain(&self) -> String {
        match *self {
            Self::NoOtherChannel => t!(post_board_no_other_channel),
            Self::Closed(channel) => t!(post_board_closed, channel = channel_link(channel)),
            Self::OtherCampaign(channel) => t!(post_board_other_campaign, channel = channel_link(channel)),
            Self::FightIsHere => t!(post_board_fight_is_here),
            Self::FightIsThere(channel) => t!(post_board_fight_is_there, channel = channel_link(channel)),
            Self::Chained => t!(post_board_chained),
            Self::TooMany => t!(post_board_too_many, limit = BOARD_LINKS),
        }
    }
}
