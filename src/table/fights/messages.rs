//! Which messages are a fight's board and its call on whoever is to act. Of two for one role, the newer has it.

use serde::{Deserialize, Serialize};

use super::{Board, Fight};
use crate::{
    rules::options::is_default,
    table::{ChannelId, Id, MessageId, Result, Tx},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Messages {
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
pub enum MessageRole {
    Board,
    /// With the step of the turn that it announces.
    Prompt(u64),
}

/// How a fight stands once a message has been noted.
pub struct Noted {
    /// `None` if the fight is over.
    pub board: Option<Board>,
    /// The message that lost the role, which may be the one that was noted.
    pub outdated: Option<(ChannelId, MessageId)>,
}

impl Messages {
    pub(super) fn board_in(self, fight_channel: ChannelId) -> Option<(ChannelId, MessageId)> {
        Some((self.board_thread.unwrap_or(fight_channel), self.board?))
    }

    pub(super) fn prompt_in(self, fight_channel: ChannelId) -> Option<(ChannelId, MessageId)> {
        Some((self.prompt_thread.unwrap_or(fight_channel), self.prompt?))
    }
}

/// Takes note of a message in the seat's channel that has this role for that fight.
pub async fn note(tx: &mut Tx<'_>, fight: Id, role: MessageRole, message: MessageId) -> Result<Noted> {
    let place = Some((tx.seat.channel, message));
    let Some(mut fight) = Fight::here(tx).await?.filter(|here| here.id == fight) else {
        return Ok(Noted { board: None, outdated: place });
    };
    let thread = Some(tx.seat.channel).filter(|&channel| channel != tx.fight_channel);
    let before = fight.messages;
    let outdated = match role {
        MessageRole::Board if before.board > Some(message) => place,
        MessageRole::Board => {
            fight.messages = Messages { board: Some(message), board_thread: thread, ..before };
            before.board_in(tx.fight_channel).filter(|&(_, earlier)| earlier != message)
        }
        MessageRole::Prompt(step) if step != fight.step || before.prompt > Some(message) => place,
        MessageRole::Prompt(_) => {
            fight.messages = Messages { prompt: Some(message), prompt_thread: thread, prompt_is_due: false, ..before };
            before.prompt_in(tx.fight_channel).filter(|&(_, earlier)| earlier != message)
        }
    };
    if fight.messages != before {
        tx.messages.outdated.extend(outdated);
        tx.put(tx.fight_channel, &fight)?;
    }
    Ok(Noted { board: Some(fight.public_board(tx)), outdated })
}
