//! Who is acting, and where.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{CampaignId, ChannelId, EventId, Scope, UserId, ids::RoleId},
    store::Shelf,
};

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
    /// They can open every channel.
    pub is_administrator: bool,
    pub roles: Vec<RoleId>,
    pub dm: DmKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DmKind {
    WithBot,
    /// A group DM or a DM between two people. Also any channel of a server.
    #[default]
    Shared,
    /// A form does not say whether its DM is with the bot or with a person.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub who: Person,
    /// A reaction carries none, unless Discord has been asked.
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

impl Person {
    /// Stands in for someone who has erased their data, and acts for the bot itself.
    pub fn nobody() -> Self {
        Self { id: UserId(0), name: "Someone".to_owned() }
    }
}

impl Seat {
    /// The bot itself, looking after a campaign.
    pub fn keeping(shelf: &Shelf) -> Option<Self> {
        let (scope, campaign) = shelf.parts();
        Some(Self {
            who: Person::nobody(),
            standing: None,
            scope: Scope::parse(scope)?,
            channel: ChannelId::default(),
            parent: None,
            guest: false,
            campaign: Some(campaign.parse().ok()?),
            event: None,
        })
    }

    /// The same person, for bookkeeping that follows an action whose receipt is already written.
    pub fn afterwards(&self, campaign: CampaignId) -> Self {
        Self { campaign: Some(campaign), event: None, ..self.clone() }
    }

    /// The channel that decides the campaign: a thread's parent, or else this one.
    pub fn home(&self) -> ChannelId {
        self.parent.unwrap_or(self.channel)
    }

    pub fn manages_server(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.manages_server)
    }

    pub const fn is_in_dm(&self) -> bool {
        matches!(self.scope, Scope::Dm(_))
    }
}
