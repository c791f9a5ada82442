//! Who is acting, and where.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{CampaignId, ChannelId, EventId, Scope, UserId, ids::RoleId},
    store::CampaignPrefix,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    /// The display name at the time of the action.
    pub name: String,
}

/// What Discord says of a member at the moment that they act.
#[derive(Clone, Debug, Default)]
pub struct MemberRights {
    pub manages_server: bool,
    /// An administrator can open every channel.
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
pub struct Caller {
    pub person: Person,
    /// `None` for a reaction, unless the member has been fetched from Discord.
    pub rights: Option<MemberRights>,
    pub scope: Scope,
    pub channel: ChannelId,
    /// In a thread, the channel that the thread belongs to.
    pub parent: Option<ChannelId>,
    /// The bot is here only as somebody's user-installed app.
    pub guest: bool,
    /// The campaign that a button names. Otherwise the channel decides.
    pub campaign: Option<CampaignId>,
    /// The interaction's id. `None` for a reaction.
    pub event: Option<EventId>,
    /// What the caller says with the action.
    pub prose: Option<String>,
}

impl Person {
    /// Replaces a user who has erased their data. The bot's own maintenance also acts as this person.
    pub fn nobody() -> Self {
        Self { id: UserId(0), name: "Someone".to_owned() }
    }
}

impl Caller {
    pub fn is_alone_with_bot(&self) -> bool {
        self.rights.as_ref().is_some_and(|rights| rights.dm == DmKind::WithBot)
    }

    /// The bot itself as the caller, for maintenance of a campaign.
    pub fn maintenance(prefix: &CampaignPrefix) -> Option<Self> {
        let (scope, campaign) = prefix.parts();
        Some(Self {
            person: Person::nobody(),
            rights: None,
            scope: Scope::parse(scope)?,
            channel: ChannelId::default(),
            parent: None,
            guest: false,
            campaign: Some(campaign.parse().ok()?),
            event: None,
            prose: None,
        })
    }

    /// The same caller without the event, for follow-up work after an action whose receipt is already written.
    pub fn for_follow_up(&self, campaign: CampaignId) -> Self {
        Self { campaign: Some(campaign), event: None, prose: None, ..self.clone() }
    }

    /// The channel that decides the campaign: a thread's parent, or else this one.
    pub fn campaign_channel(&self) -> ChannelId {
        self.parent.unwrap_or(self.channel)
    }

    pub fn manages_server(&self) -> bool {
        self.rights.as_ref().is_some_and(|standing| standing.manages_server)
    }

    pub const fn is_in_dm(&self) -> bool {
        matches!(self.scope, Scope::Dm(_))
    }
}
