//! What a referee sets by hand: the surroundings, someone's hardships, and who dies of them.

use super::{TravelChangeKind, TravelRefusal, open::OpenJourney};
use crate::{
    limits::{DAYS_PER_JUMP, MODIFIER_STEPS},
    rules::{
        names,
        sheet::{
            FourthEditionSheet,
            hardship::{Hardship, Infection},
            stats::StatsParseError,
        },
        travel::{Camp, ColdInterval, Hotspot, route::Route, settings::UpkeepPart},
    },
    table::{
        CharacterId, NameKind, Result, Tx,
        characters::{self, Character},
        fights::people,
    },
};

/// What is `None` stays as it is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Surroundings<'a> {
    pub place: Option<&'a str>,
    pub terrain: Option<&'a str>,
    pub camp: Option<Option<Camp>>,
    pub cold: Option<ColdInterval>,
    pub hotspot: Option<Option<Hotspot>>,
    pub route: Option<&'a Route>,
}

fn need_counted(tx: &Tx<'_>, part: UpkeepPart) -> Result<()> {
    if tx.settings.travel.counts(part) { Ok(()) } else { Err(TravelRefusal::TurnedOff { part }.into()) }
}

pub async fn set_surroundings(tx: &mut Tx<'_>, change: Surroundings<'_>) -> Result<()> {
    let mut open = OpenJourney::load(tx, None).await?;
    tx.require_referee()?;
    if change == Surroundings::default() {
        return Err(TravelRefusal::NothingToChange.into());
    }
    change.hotspot.flatten().map_or(Ok(()), |_| need_counted(tx, UpkeepPart::Rads))?;
    change.cold.filter(|&cold| cold != ColdInterval::Never).map_or(Ok(()), |_| need_counted(tx, UpkeepPart::Cold))?;
    let state = &mut open.world.state;
    if let Some(typed) = change.terrain {
        let route = typed.parse::<Route>().ok().filter(|route| route.hexes() == 1);
        let leg = route.and_then(|mut route| route.legs.pop());
        state.ground = leg.ok_or_else(|| TravelRefusal::UnknownTerrain { typed: typed.to_owned() })?.ground;
    }
    change.route.into_iter().for_each(|route| state.route.replace(route.clone()));
    state.camp = change.camp.unwrap_or(state.camp);
    state.cold = change.cold.unwrap_or(state.cold);
    state.hotspot = change.hotspot.unwrap_or(state.hotspot);
    if let Some(typed) = change.place {
        open.journey.place = Some(NameKind::Place.name(typed)?);
    }
    tx.label_change(TravelChangeKind::Surroundings, None);
    open.save(tx)
}

#[derive(Clone, Copy)]
pub enum HealthOverride<'a> {
    Begin(Hardship),
    End(Hardship),
    Infect(Infection),
    /// The days until an injury heals.
    HealingTime {
        injury: &'a str,
        days: u32,
    },
}

impl HealthOverride<'_> {
    fn apply_to(self, sheet: &mut FourthEditionSheet) -> Result<()> {
        match self {
            Self::Begin(hardship) => _ = sheet.hardships.begin(hardship),
            Self::End(hardship) => _ = sheet.hardships.end(hardship),
            Self::Infect(infection) => {
                let virulence = infection.virulence.clamp(-MODIFIER_STEPS, MODIFIER_STEPS);
                let incubation = infection.incubation.min(DAYS_PER_JUMP);
                sheet.hardships.infection = Some(Infection { virulence, incubation, ..infection });
            }
            Self::HealingTime { injury, days } => {
                let named = sheet.conditions.iter_mut().map(|condition| (condition.name.clone(), condition));
                names::find(injury, named).map_err(StatsParseError::NotOnSheet)?.effect.heal_time = days.to_string();
            }
        }
        Ok(())
    }

    const fn part(self) -> Option<UpkeepPart> {
        Some(match self {
            Self::End(_) => return None,
            Self::Begin(Hardship::Starving) => UpkeepPart::Food,
            Self::Begin(Hardship::Dehydrated) => UpkeepPart::Water,
            Self::Begin(Hardship::SleepDeprived) => UpkeepPart::Sleep,
            Self::Begin(Hardship::Hypothermic) => UpkeepPart::Cold,
            Self::Begin(Hardship::RadiationSick) => UpkeepPart::Rads,
            Self::Begin(Hardship::Sick) | Self::Infect(_) => UpkeepPart::Disease,
            Self::HealingTime { .. } => UpkeepPart::Injuries,
        })
    }
}

/// `who` is a list of names, or the party.
pub async fn override_health(tx: &mut Tx<'_>, who: &str, change: HealthOverride<'_>) -> Result<Vec<Character>> {
    tx.require_referee()?;
    change.part().map_or(Ok(()), |part| need_counted(tx, part))?;
    let mut changed = Vec::new();
    for name in people::sheets(tx, Some(who)).await?.into_iter().flatten() {
        let mut character = characters::find(tx, &name).await?;
        change.apply_to(character.sheet_mut())?;
        character.save(tx)?;
        changed.push(character);
    }
    tx.journal.private = true;
    tx.label_change(TravelChangeKind::Hardship, None);
    Ok(changed)
}

/// Someone who is spared has as long again before it is offered anew. Returns their name and the cause.
pub async fn settle_death(tx: &mut Tx<'_>, id: CharacterId, dies: bool) -> Result<(String, Hardship)> {
    tx.require_referee()?;
    let mut character = Character::load(tx, id).await?.ok_or(TravelRefusal::Outdated)?;
    let sheet = character.sheet_mut();
    let cause = sheet.hardships.fatal.take().ok_or(TravelRefusal::Outdated)?;
    (sheet.dead, sheet.hardships.days_down) = (dies, 1);
    tx.label_change(TravelChangeKind::Hardship, character.public_name());
    character.save(tx)?;
    Ok((character.name, cause))
}
