//! A campaign's rules, settings and referees.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{CampaignId, DmKind, Result, RoleId, Tx, UserId};
use crate::{
    rules::options::{Preset, Rule, Rules},
    store::Record,
};

pub(super) const MAX_REFEREES: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Referee {
    User(UserId),
    Role(RoleId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub rules: Rules,
    /// Besides everyone with Manage Server.
    pub referees: BTreeSet<Referee>,
    /// The bot puts the push reaction under each pushable roll.
    pub offer_reaction: bool,
    /// The unit's, which joins a player character's CUF rolls.
    pub morale: Option<crate::rules::rating::Rating>,
    /// No line under a roll gives the odds of pushing it.
    pub hide_odds: bool,
}

impl Record for Settings {
    const KIND: &'static str = "settings";
}

#[derive(Debug)]
pub enum CampaignRefusal {
    RefereesOnly,
    ManagersOnly,
    /// A group DM has none yet, so the command may make its user the first.
    NoReferee,
    /// A DM, or a channel where the bot is only user-installed, can't play another campaign.
    OwnCampaign,
    NoSuchValue(Rule, String),
    TooManyReferees(usize),
    TooManyTies(usize),
}

impl Tx<'_> {
    pub(super) fn is_referee(&self) -> bool {
        let Some(standing) = &self.seat.standing else { return false };
        let mut titles = standing.roles.iter().copied().map(Referee::Role).chain([Referee::User(self.seat.who.id)]);
        let is_alone = match standing.dm {
            DmKind::WithBot => true,
            DmKind::Shared => false,
            // Whatever opened the form has passed its own check.
            DmKind::Unknown => self.settings.referees.is_empty(),
        };
        standing.manages_server || is_alone || titles.any(|title| self.settings.referees.contains(&title))
    }

    fn awaits_referee(&self) -> bool {
        self.seat.is_in_dm() && self.settings.referees.is_empty()
    }

    pub(super) fn need_referee(&self) -> Result<()> {
        match self.is_referee() {
            true => Ok(()),
            false if self.awaits_referee() => Err(CampaignRefusal::NoReferee.into()),
            false => Err(CampaignRefusal::RefereesOnly.into()),
        }
    }

    /// A DM has no Manage Server, so its referees manage it.
    pub(super) fn need_manager(&self) -> Result<()> {
        match self.seat.manages_server() {
            true => Ok(()),
            false if self.seat.is_in_dm() => self.need_referee(),
            false => Err(CampaignRefusal::ManagersOnly.into()),
        }
    }
}

/// Makes the seat the referee of a group DM that has none. Says whether it did.
pub async fn claim(tx: &mut Tx<'_>) -> Result<bool> {
    if tx.awaits_referee() {
        let referees = BTreeSet::from([Referee::User(tx.seat.who.id)]);
        tx.put("", &Settings { referees, ..tx.settings.clone() })?;
    }
    Ok(tx.awaits_referee())
}

pub async fn show(tx: &Tx<'_>) -> Result<(CampaignId, Settings)> {
    Ok((tx.campaign, tx.settings.clone()))
}

/// A referee's change to the settings.
pub async fn configure(tx: &mut Tx<'_>, change: impl FnOnce(&mut Settings) -> Result<()>) -> Result<Settings> {
    tx.need_referee()?;
    let mut settings = tx.settings.clone();
    change(&mut settings)?;
    tx.put("", &settings)?;
    Ok(settings)
}

impl Settings {
    /// The preset first, then the one option.
    pub fn set_rules(&mut self, preset: Option<Preset>, option: Option<(Rule, &str)>) -> Result<()> {
        self.rules = preset.map_or(self.rules, Preset::rules);
        if let Some((rule, value)) = option {
            self.rules =
                self.rules.with(rule, value).ok_or_else(|| CampaignRefusal::NoSuchValue(rule, value.into()))?;
        }
        Ok(())
    }
}

pub async fn name_referees(tx: &mut Tx<'_>, referees: &[Referee], remove: bool) -> Result<Settings> {
    tx.need_manager()?;
    let change = |settings: &mut Settings| {
        settings.referees.extend(referees);
        settings.referees.retain(|referee| !(remove && referees.contains(referee)));
        if settings.referees.len() > MAX_REFEREES {
            Err(CampaignRefusal::TooManyReferees(MAX_REFEREES).into())
        } else {
            Ok(())
        }
    };
    configure(tx, change).await
}
