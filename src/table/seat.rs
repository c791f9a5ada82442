//! Who is acting, and where.

use serde::{Deserialize, Serialize};

use super::{CampaignId, ChannelId, EventId, Scope, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    /// As Discord showed it at the time.
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub who: Person,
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

    pub(super) fn campaign(&self) -> CampaignId {
        match (self.campaign, self.scope) {
            (Some(campaign), _) => campaign,
            (None, Scope::Server(_)) if self.guest => CampaignId(self.parent.unwrap_or(self.channel).0),
            (None, _) => CampaignId::MAIN,
        }
    }
}
