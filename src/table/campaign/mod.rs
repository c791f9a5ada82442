//! A campaign's rules, settings and referees.

pub mod directory;

use std::collections::BTreeSet;

use crate::{
    rules::options::{Preset, Rule},
    table::{CampaignId, MAX_REFEREES, Referee, Result, Settings, Tx},
};

#[derive(Debug)]
pub enum CampaignRefusal {
    /// A DM, or a channel where the bot is only user-installed, can't play another campaign.
    OwnCampaign,
    NoSuchValue(Rule, String),
    TooManyReferees(usize),
    TooManyTies(usize),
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

/// The preset first, then the one option.
pub fn set_rules(settings: &mut Settings, preset: Option<Preset>, option: Option<(Rule, &str)>) -> Result<()> {
    settings.rules = preset.map_or(settings.rules, Preset::rules);
    if let Some((rule, value)) = option {
        settings.rules =
            settings.rules.with(rule, value).ok_or_else(|| CampaignRefusal::NoSuchValue(rule, value.into()))?;
    }
    Ok(())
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
