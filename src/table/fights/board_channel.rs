//! Keeping a channel's fights, and so their boards, in another channel.

use crate::{
    limits::BOARD_LINKS,
    table::{CampaignId, ChannelId, FIGHT_KIND, Result, Tx, campaign},
};

#[derive(Debug)]
pub enum BoardChannelRefusal {
    /// A DM, or a channel where the bot is only user-installed, has no other channel.
    NoOtherChannel,
    Closed(ChannelId),
    OtherCampaign(ChannelId),
    FightIsHere,
    FightIsThere(ChannelId),
    /// One of the two channels is part of another such pair, on the other side.
    Chained,
    TooMany,
}

/// Another channel, as the caller finds it.
#[derive(Clone, Copy)]
pub struct BoardChannel {
    pub id: ChannelId,
    pub campaign: CampaignId,
    /// Both the caller and the bot can open it.
    pub is_open: bool,
}

/// With `None`, the channel's fights are its own again.
pub async fn set(tx: &mut Tx<'_>, board: Option<BoardChannel>) -> Result<()> {
    tx.require_referee()?;
    let links = &tx.settings.board_channels;
    // A thread follows its channel's link.
    let undoes_parent = board.is_none() && !links.contains_key(&tx.caller.channel);
    let here = tx.caller.parent.filter(|_| undoes_parent).unwrap_or(tx.caller.channel);
    let refusal = match board {
        _ if let Some(&old) = links.get(&here)
            && tx.has(FIGHT_KIND, old).await? =>
        {
            Some(BoardChannelRefusal::FightIsThere(old))
        }
        None => None,
        Some(_) if tx.caller.guest || tx.caller.is_in_dm() => Some(BoardChannelRefusal::NoOtherChannel),
        Some(board) if !board.is_open => Some(BoardChannelRefusal::Closed(board.id)),
        Some(board) if board.campaign != tx.campaign => Some(BoardChannelRefusal::OtherCampaign(board.id)),
        Some(board) if links.contains_key(&board.id) || links.values().any(|&other| other == here) => {
            Some(BoardChannelRefusal::Chained)
        }
        Some(_) if tx.has(FIGHT_KIND, here).await? => Some(BoardChannelRefusal::FightIsHere),
        Some(_) => (links.len() >= BOARD_LINKS && !links.contains_key(&here)).then_some(BoardChannelRefusal::TooMany),
    };
    refusal.map_or(Ok(()), Err)?;
    let linking = campaign::configure(tx, |settings| {
        settings.board_channels.remove(&here);
        settings.board_channels.extend(board.map(|board| (here, board.id)));
        Ok(())
    });
    linking.await.map(drop)
}
