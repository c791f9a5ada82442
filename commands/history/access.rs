//! Which of a campaign's history someone may read, by the channels that they can open.

use crate::{
    commands::base::{Call, Failure},
    discord::{message::Reply, text::count},
    table::{
        Seat,
        history::{self, Channels},
    },
};

pub struct Access {
    pub open: Channels,
    closed: usize,
}

impl Access {
    pub fn here(call: &Call<'_>) -> Self {
        Self { open: Channels::from([call.seat.channel]), closed: 0 }
    }

    /// For the seat's campaign. It takes Manage Server.
    pub async fn find(call: &Call<'_>, seat: &Seat) -> Result<Self, Failure> {
        let all = call.app.table.act(seat, |tx| Box::pin(history::channels(tx))).await?;
        let open = call.open_channels(seat, &all).await?;
        Ok(Self { closed: all.len() - open.len(), open })
    }

    /// Adds a line to a reply that had to leave channels out.
    pub fn noted_on(&self, mut reply: Reply) -> Reply {
        if self.closed > 0 {
            let channels = count(self.closed as u32, "channel", "channels");
            reply.content += &format!(
                "\nLeft out: the rolls in {channels} that you can't open, or that I can't see. An administrator gets all."
            );
        }
        reply
    }
}
