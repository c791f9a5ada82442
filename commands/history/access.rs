//! Which of a campaign's history someone may read, by the channels that they can open.

use crate::{
    commands::base::{Call, CommandError},
    discord::message::Reply,
    i18n::t,
    table::{
        Caller,
        history::{self, ChannelSet},
    },
};

pub struct HistoryAccess {
    pub open: ChannelSet,
    closed: usize,
}

impl HistoryAccess {
    pub fn here(call: &Call<'_>) -> Self {
        Self { open: ChannelSet::from([call.caller.channel]), closed: 0 }
    }

    /// For the caller's campaign. Needs Manage Server.
    pub async fn find(call: &Call<'_>, caller: &Caller) -> Result<Self, CommandError> {
        let all = call.app.table.act(caller, |tx| Box::pin(history::channels(tx))).await?;
        let open = call.open_channels(caller, &all).await?;
        Ok(Self { closed: all.len() - open.len(), open })
    }

    /// Adds a line to a reply that had to leave channels out.
    pub fn add_left_out_note(&self, mut reply: Reply) -> Reply {
        if self.closed > 0 {
            reply.content += &format!("\n{}", t!(history_channels_left_out, count = self.closed));
        }
        reply
    }
}
