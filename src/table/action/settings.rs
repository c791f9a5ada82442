//! A campaign's rules, settings and referees, which every action reads first.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::{CampaignImport, ImportBounds, ImportError},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    language::Language,
    limits::{AWAY_PLAYERS, BOARD_LINKS, REFEREES_PER_CAMPAIGN, REMINDER_HOURS},
    rules::{
        options::{Creation, Preset, Rules, is_default},
        travel::settings::TravelSettings,
    },
    table::{ChannelId, RoleId, UserId},
};

/// The name under which an import counts the referee roles that it drops because they belong to another server.
pub const ROLES_LEFT_OUT: &str = "roles left out";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Referee {
    User(UserId),
    Role(RoleId),
}

/// How much of the starter pack a campaign uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum StarterUse {
    #[default]
    All,
    /// Its gear and NPCs, but none of its tables.
    Gear,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Live,
    Post,
}

/// What becomes of the turns of a player who is away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AwayTurns {
    Skipped,
    Referee,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CampaignSettings {
    pub rules: Rules,
    /// Besides everyone with Manage Server.
    pub referees: BTreeSet<Referee>,
    /// The bot puts the push reaction under each pushable roll.
    pub offer_reaction: bool,
    /// The unit's morale, which is added to a player character's CUF rolls.
    pub morale: Option<crate::rules::rating::Rating>,
    /// Hides the line under a roll that gives the odds of pushing it.
    pub hide_odds: bool,
    pub starter: StarterUse,
    /// Turns off the count of slow and fast actions in fights.
    #[serde(skip_serializing_if = "is_default")]
    pub ignore_actions: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub pace: Pace,
    /// How long a step waits before its one reminder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder_hours: Option<u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub away: BTreeMap<UserId, AwayTurns>,
    /// The channel that holds the fights of each channel that keeps its board elsewhere.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub board_channels: BTreeMap<ChannelId, ChannelId>,
    #[serde(skip_serializing_if = "is_default")]
    pub travel: TravelSettings,
    /// Of public messages.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Language,
}

impl CampaignSettings {
    /// The users who are named as referees. Those with a role or Manage Server are not known.
    pub fn named_referees(&self) -> impl Iterator<Item = UserId> {
        self.referees.iter().filter_map(|referee| if let Referee::User(user) = referee { Some(*user) } else { None })
    }

    /// Whether these are the settings that a campaign begins with, in any language.
    pub(in crate::table) fn are_default(&self) -> bool {
        *self == Self { language: self.language, ..Self::default() }
    }

    /// Format 1 stored no settings until one was changed. Its campaigns keep the injuries that they had.
    pub(in crate::table) fn of_format_1() -> Self {
        Self { starter: StarterUse::Gear, ..Self::default() }
    }
}

fn settings_to_2(settings: &mut serde_json::Value) {
    if let Some(fields) = settings.as_object_mut() {
        fields.insert("starter".to_owned(), serde_json::json!(StarterUse::Gear));
    }
    // The alpha preset had no rules of creation.
    let alpha = Preset::Alpha.rules();
    let earlier = serde_json::json!(Rules { creation: Creation::Released, ..alpha });
    settings
        .get_mut("rules")
        .filter(|rules| **rules == earlier)
        .into_iter()
        .for_each(|rules| *rules = serde_json::json!(alpha));
}

impl Record for CampaignSettings {
    const KIND: &'static str = "settings";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[settings_to_2];

    fn is_valid(&self) -> bool {
        self.referees.len() <= REFEREES_PER_CAMPAIGN
            && self.reminder_hours.is_none_or(|hours| (1..=REMINDER_HOURS).contains(&hours))
            && self.away.len() <= AWAY_PLAYERS
            && self.board_channels.len() <= BOARD_LINKS
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        let was_away = self.away.remove(&user.id).is_some();
        UserRelation::anonymized_if(self.referees.remove(&Referee::User(user.id)) || was_away)
    }

    fn import(mut self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        let same_server = import.route.same_server;
        for _ in self.referees.extract_if(.., |referee| !same_server && matches!(referee, Referee::Role(_))) {
            import.count(ROLES_LEFT_OUT, usize::MAX)?;
        }
        self.board_channels.retain(|_, _| import.route.same_campaign);
        import.put(id, &self)
    }
}
register_record!(CampaignSettings);

#[derive(Debug)]
pub enum AccessRefusal {
    RefereesOnly,
    ManagersOnly,
    /// A group DM has no referee yet, so the command may make its user the first.
    NoReferee,
}
