//! An encounter as its referee sees it, and the fight that it may become.

use super::{TravelChangeKind, TravelRefusal, open::OpenJourney};
use crate::{
    language::{LanguagePair, entry_in},
    limits::MAP_COLUMNS,
    rules::{
        calendar::Shift,
        map::hex::MapSize,
        names::digest,
        travel::{ShiftRun, encounters::Encounter, tasks::Activity},
    },
    table::{
        CampaignId, Result, ShiftId, Tx,
        fights::{
            self,
            classic::ClassicJoinOptions,
            maps::setup::{self, NewMap, NewMapOptions},
            roster,
        },
        packs, time,
        vehicle_actions::seats,
    },
};

/// The columns of a map that lie beyond the two sides.
const MAP_MARGIN: u32 = 5;

/// For referees only.
pub struct ShownEncounter {
    pub campaign: CampaignId,
    pub shift: ShiftId,
    pub encounter: Encounter,
    /// How many wait, with this one. 0 if it is over, or was none.
    pub open: usize,
    /// For its buttons.
    pub mark: u32,
    pub can_go_on: bool,
}

/// Tells the first that waits from the others of its shift.
fn mark(waiting: &[Encounter]) -> u32 {
    let first = waiting
        .first()
        .map(|first| format!("{} at {} for {}", first.pick.escape_unicode(), first.distance, first.npcs.len()));
    digest(&format!("{} of {}", first.unwrap_or_default(), waiting.len())) as u32
}

fn shown(tx: &Tx<'_>, open: &OpenJourney, encounter: &Encounter) -> ShownEncounter {
    ShownEncounter {
        campaign: tx.campaign,
        shift: open.journey.shift,
        encounter: encounter.clone(),
        open: open.world.state.encounters.len(),
        mark: mark(&open.world.state.encounters),
        can_go_on: open.world.obstacle().is_none() && open.world.calendar.shift < Shift::Evening,
    }
}

pub(super) fn first_open(tx: &Tx<'_>, open: &OpenJourney) -> Option<ShownEncounter> {
    Some(shown(tx, open, open.world.state.encounters.first()?))
}

/// The first that waits, or else the latest draw.
pub async fn show(tx: &Tx<'_>, pressed: Option<ShiftId>) -> Result<ShownEncounter> {
    let open = OpenJourney::load(tx, pressed).await?;
    tx.require_referee()?;
    let state = &open.world.state;
    Ok(shown(tx, &open, state.encounters.first().or(state.last_draw.as_ref()).ok_or(TravelRefusal::NoEncounter)?))
}

/// A card for here and now, in place of any that waits.
pub async fn draw(tx: &mut Tx<'_>) -> Result<ShownEncounter> {
    let mut open = OpenJourney::load(tx, None).await?;
    tx.require_referee()?;
    tx.label_change(TravelChangeKind::Encounter, None);
    tx.journal.private = true;
    let tables = packs::rolling::travel_tables(tx).await?;
    let assignment = open.world.assign(if open.world.state.camp.is_some() { Activity::Camp } else { Activity::Moving });
    let (from, ground) = (open.world.calendar, open.world.state.ground);
    open.world.state.encounters.clear();
    let mut run = ShiftRun::new(&mut open.world, &tables, &mut *tx.dice);
    run.draw_encounter(ground, &assignment);
    let rolls = run.rolls;
    let log = open.log(from, 0, None, Default::default());
    open.save_after(tx, &log, rolls).await?;
    show(tx, None).await
}

/// Takes the first encounter off those that wait, if it is the one whose button was pressed.
async fn take(tx: &mut Tx<'_>, pressed: Option<(ShiftId, usize)>) -> Result<(OpenJourney, Encounter)> {
    let mut open = OpenJourney::load(tx, pressed.map(|(shift, _)| shift)).await?;
    tx.require_referee()?;
    let encounters = &mut open.world.state.encounters;
    if pressed.is_some_and(|(_, pressed)| pressed != mark(encounters) as usize) {
        return Err(TravelRefusal::Outdated.into());
    } else if encounters.is_empty() {
        return Err(TravelRefusal::NoEncounter.into());
    }
    let encounter = encounters.remove(0);
    tx.label_change(TravelChangeKind::Encounter, None);
    open.save(tx)?;
    Ok((open, encounter))
}

/// Returns the next one that waits.
pub async fn dismiss(tx: &mut Tx<'_>, pressed: (ShiftId, usize)) -> Result<Option<ShownEncounter>> {
    let (open, _) = take(tx, Some(pressed)).await?;
    time::set(tx, open.world.calendar, open.world.state.encounters.first().map(|next| next.sky))?;
    Ok(first_open(tx, &open))
}

pub struct EncounterFight {
    pub map: Option<NewMap>,
    /// In hexes of 10 m. The map may be too small for it.
    pub distance: u32,
}

/// Starts the fight with the party and the encounter's NPCs. The cards are not dealt yet, so that surprise can be given.
pub async fn fight(tx: &mut Tx<'_>, pressed: Option<(ShiftId, usize)>, on_map: bool) -> Result<EncounterFight> {
    let (open, encounter) = take(tx, pressed).await?;
    time::set(tx, open.world.calendar, Some(encounter.sky))?;
    if encounter.is_driving {
        let people = Vec::from_iter(open.characters.iter().map(|character| character.id));
        let drivers = open.vehicles.iter().zip(open.world.assign(Activity::Moving).drivers);
        seats::seat_all(tx, &Vec::from_iter(drivers.map(|(vehicle, who)| (vehicle.id, people[who]))), &people).await?;
    }
    fights::start(tx, None, false).await?;
    let mut map = None;
    if on_map {
        let usual = MapSize::default();
        let columns = (encounter.distance + MAP_MARGIN).clamp(usual.columns().unsigned_abs(), MAP_COLUMNS.into());
        let size = format!("{columns}x{}", usual.rows());
        let scene = Some(encounter.ground.scene().into());
        map = Some(
            setup::new(tx, NewMapOptions { scene, size: Some(&size), seed: None, distance: Some(encounter.distance) })
                .await?,
        );
    }
    for character in &open.characters {
        roster::join_own(tx, None, Some(&character.name), None, ClassicJoinOptions::default()).await?;
    }
    for (name, count) in &encounter.npcs {
        roster::add(
            tx,
            entry_in(LanguagePair::current().campaign, name),
            Some(*count),
            false,
            ClassicJoinOptions::default(),
        )
        .await?;
    }
    Ok(EncounterFight { map, distance: encounter.distance })
}
