//! A campaign's rules, settings and referees.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{CampaignId, Result, RoleId, Tx, UserId};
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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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
        self.seat.manages() || titles.any(|title| self.settings.referees.contains(&title))
    }

    pub(super) fn need_referee(&self) -> Result<()> {
        if self.is_referee() { Ok(()) } else { Err(CampaignRefusal::RefereesOnly.into()) }
    }

    pub(super) fn need_manager(&self) -> Result<()> {
        if self.seat.manages() { Ok(()) } else { Err(CampaignRefusal::ManagersOnly.into()) }
    }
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
