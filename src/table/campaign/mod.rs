//! A campaign's rules, settings and referees.

pub mod directory;

use std::collections::BTreeSet;

use crate::{
    language::EventLanguages,
    limits::{AWAY_PLAYERS, REFEREES_PER_CAMPAIGN},
    rules::options::{Preset, Rule},
    table::{AwayTurns, CampaignId, CampaignSettings, Referee, Result, Tx, UserId},
};

#[derive(Debug)]
pub enum CampaignRefusal {
    /// A DM, or a channel where the bot is only user-installed, can't play another campaign.
    OwnCampaign,
    NoSuchValue {
        rule: Rule,
        value: String,
    },
    TooManyReferees {
        limit: usize,
    },
    TooManyAway {
        limit: usize,
    },
    TooManyTies {
        limit: usize,
    },
}

/// Makes the caller the referee of a group DM that has none. Says whether it did.
pub async fn claim(tx: &mut Tx<'_>) -> Result<bool> {
    if tx.is_dm_without_referee() {
        let referees = BTreeSet::from([Referee::User(tx.caller.person.id)]);
        tx.put("", &CampaignSettings { referees, ..tx.settings.clone() })?;
    }
    Ok(tx.is_dm_without_referee())
}

pub async fn show(tx: &Tx<'_>) -> Result<(CampaignId, CampaignSettings)> {
    Ok((tx.campaign, tx.settings.clone()))
}

/// A referee's change to the settings.
pub async fn configure(
    tx: &mut Tx<'_>,
    change: impl FnOnce(&mut CampaignSettings) -> Result<()>,
) -> Result<CampaignSettings> {
    tx.require_referee()?;
    let mut settings = tx.settings.clone();
    change(&mut settings)?;
    tx.put("", &settings)?;
    EventLanguages::set_campaign(settings.language);
    Ok(settings)
}

/// The preset first, then the one option.
pub fn set_rules(settings: &mut CampaignSettings, preset: Option<Preset>, option: Option<(Rule, &str)>) -> Result<()> {
    settings.rules = preset.map_or(settings.rules, Preset::rules);
    if let Some((rule, value)) = option {
        settings.rules = settings
            .rules
            .with(rule, value)
            .ok_or_else(|| CampaignRefusal::NoSuchValue { rule, value: value.into() })?;
    }
    Ok(())
}

pub async fn name_referees(tx: &mut Tx<'_>, referees: &[Referee], remove: bool) -> Result<CampaignSettings> {
    tx.require_manager()?;
    let change = |settings: &mut CampaignSettings| {
        settings.referees.extend(referees);
        settings.referees.retain(|referee| !(remove && referees.contains(referee)));
        if settings.referees.len() > REFEREES_PER_CAMPAIGN {
            Err(CampaignRefusal::TooManyReferees { limit: REFEREES_PER_CAMPAIGN }.into())
        } else {
            Ok(())
        }
    };
    configure(tx, change).await
}

/// Marks a player as away or, with `None`, as back. Only a referee may for someone else.
pub(in crate::table) fn set_away(tx: &mut Tx<'_>, player: UserId, turns: Option<AwayTurns>) -> Result<()> {
    if player != tx.caller.person.id {
        tx.require_referee()?;
    }
    let away = &mut tx.settings.away;
    away.remove(&player);
    away.extend(turns.map(|turns| (player, turns)));
    if away.len() > AWAY_PLAYERS {
        return Err(CampaignRefusal::TooManyAway { limit: AWAY_PLAYERS }.into());
    }
    Ok(tx.put("", &tx.settings.clone())?)
}
