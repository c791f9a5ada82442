//! Which message is a fight's board. If two claim to be, the newer wins.

use serde::{Deserialize, Serialize};

use super::Fight;
use crate::table::{ChannelId, FightId, MessageId, Result, Tx};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightMessages {
    pub board: Option<MessageId>,
    /// The thread that it is in, if it is not in the fight's own channel.
    #[serde(skip_serializing_if = "Option::is_none")]
    board_thread: Option<ChannelId>,
    /// The turn has passed, and no new board has announced that yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<DueBoard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DueBoard {
    WithPing,
    /// Whoever passed the turn is also next, or nobody is.
    Silent,
}

/// Format 1 announced each turn in a message of its own.
pub(super) fn fight_to_2(fight: &mut serde_json::Value) {
    if let Some(messages) = fight.get_mut("messages").and_then(|messages| messages.as_object_mut()) {
        messages.retain(|field, _| !field.starts_with("prompt"));
    }
}

impl FightMessages {
    pub(super) fn board_in(self, fight_channel: ChannelId) -> Option<(ChannelId, MessageId)> {
        Some((self.board_thread.unwrap_or(fight_channel), self.board?))
    }
}

/// Where the board of a channel's fight is. It may have followed play into a thread.
pub(in crate::table) async fn board_channel(tx: &Tx<'_>, channel: ChannelId) -> Result<ChannelId> {
    Ok(tx.get::<Fight>(channel).await?.and_then(|fight| fight.messages.board_thread).unwrap_or(channel))
}

/// Records a message in the caller's channel that shows the fight at this step.
/// Returns the message that is no longer the board, which may be this one.
pub async fn record(
    tx: &mut Tx<'_>,
    fight: FightId,
    step: u64,
    message: MessageId,
) -> Result<Option<(ChannelId, MessageId)>> {
    let place = Some((tx.caller.channel, message));
    let Some(mut fight) = tx.get::<Fight>(tx.fight_channel).await?.filter(|here| here.id == fight) else {
        return Ok(place);
    };
    let before = fight.messages;
    if before.board == Some(message) {
        return Ok(None);
    }
    fight.messages.due.take_if(|_| step == fight.step);
    let outdated = if before.board > Some(message) {
        place
    } else {
        fight.messages.board = Some(message);
        fight.messages.board_thread = Some(tx.caller.channel).filter(|&channel| channel != tx.fight_channel);
        before.board_in(tx.fight_channel)
    };
    if fight.messages != before {
        tx.messages.outdated.extend(outdated);
        tx.put(tx.fight_channel, &fight)?;
    }
    Ok(outdated)
}
