//! Which messages are a fight's board and its turn prompt. If two claim one role, the newer wins.

use serde::{Deserialize, Serialize};

use super::{Fight, FightBoard};
use crate::{
    rules::options::is_default,
    table::{ChannelId, FightId, MessageId, Result, Tx},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightMessages {
    pub board: Option<MessageId>,
    /// The latest that announced a turn.
    prompt: Option<MessageId>,
    /// The thread that each is in, if it is not in the fight's own channel.
    #[serde(skip_serializing_if = "Option::is_none")]
    board_thread: Option<ChannelId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt_thread: Option<ChannelId>,
    /// The current turn has not been announced.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prompt_is_due: bool,
}

#[derive(Clone, Copy)]
pub enum FightMessageRole {
    Board,
    /// Announces the turn with this step.
    Prompt {
        step: u64,
    },
}

/// How a fight stands once a message has been noted.
pub struct RecordedFightMessage {
    /// `None` if the fight is over.
    pub board: Option<FightBoard>,
    /// The message that lost the role, which may be the one that was noted.
    pub outdated: Option<(ChannelId, MessageId)>,
}

impl FightMessages {
    pub(super) fn board_in(self, fight_channel: ChannelId) -> Option<(ChannelId, MessageId)> {
        Some((self.board_thread.unwrap_or(fight_channel), self.board?))
    }

    pub(super) fn prompt_in(self, fight_channel: ChannelId) -> Option<(ChannelId, MessageId)> {
        Some((self.prompt_thread.unwrap_or(fight_channel), self.prompt?))
    }
}

/// Records a message in the caller's channel as the fight's board or prompt.
pub async fn record(
    tx: &mut Tx<'_>,
    fight: FightId,
    role: FightMessageRole,
    message: MessageId,
) -> Result<RecordedFightMessage> {
    let place = Some((tx.caller.channel, message));
    let Some(mut fight) = Fight::here(tx).await?.filter(|here| here.id == fight) else {
        return Ok(RecordedFightMessage { board: None, outdated: place });
    };
    let thread = Some(tx.caller.channel).filter(|&channel| channel != tx.fight_channel);
    let before = fight.messages;
    let outdated = match role {
        FightMessageRole::Board if before.board > Some(message) => place,
        FightMessageRole::Board => {
            fight.messages = FightMessages { board: Some(message), board_thread: thread, ..before };
            before.board_in(tx.fight_channel).filter(|&(_, earlier)| earlier != message)
        }
        FightMessageRole::Prompt { step } if step != fight.step || before.prompt > Some(message) => place,
        FightMessageRole::Prompt { .. } => {
            fight.messages =
                FightMessages { prompt: Some(message), prompt_thread: thread, prompt_is_due: false, ..before };
            before.prompt_in(tx.fight_channel).filter(|&(_, earlier)| earlier != message)
        }
    };
    if fight.messages != before {
        tx.messages.outdated.extend(outdated);
        tx.put(tx.fight_channel, &fight)?;
    }
    Ok(RecordedFightMessage { board: Some(fight.public_board(tx)), outdated })
}
