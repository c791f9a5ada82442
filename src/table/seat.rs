//! Who is acting, and where.

use serde::{Deserialize, Serialize};

use super::{CampaignId, ChannelId, EventId, RoleId, Scope, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    /// As Discord showed it at the time.
    pub name: String,
}

/// What Discord says of a member at the moment that they act.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub who: Person,
    /// A reaction carries none, so it never acts as a referee.
    pub standing: Option<Standing>,
    pub scope: Scope,
    pub channel: ChannelId,
    /// A thread's channel.
    pub parent: Option<ChannelId>,
    /// The bot is here only as somebody's user-installed app.
    pub guest: bool,
    /// The campaign that a button names. Otherwise the channel decides.
    pub campaign: Option<CampaignId>,
    /// Reactions have none.
    pub event: Option<EventId>,
}

impl Seat {
    /// The same person, for bookkeeping that follows an action whose receipt is already written.
    pub fn afterwards(&self, campaign: CampaignId) -> Self {
        Self { campaign: Some(campaign), event: None, ..self.clone() }
    }

    /// The channel that decides the campaign: a thread's parent, or else this one.
    pub fn home(&self) -> ChannelId {
        self.parent.unwrap_or(self.channel)
    }

    /// In a DM, everyone does.
    pub fn manages(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.manages_server || matches!(self.scope, Scope::Dm(_)))
    }
}
