//! Starting and ending a journey, who goes on it, and their standing tasks.

use std::collections::BTreeSet;

use super::{Journey, TravelChangeKind, TravelRefusal, open::OpenJourney, panel};
use crate::{
    rules::{
        calendar::Shift,
        names::{same, split_list},
        sheet::hardship::Hardship,
        travel::{
            JourneyState, TravelerIndex,
            tasks::{Activity, RollMode, Task, TaskPlan},
        },
    },
    table::{
        CampaignId, ChannelId, CharacterId, MessageId, NameKind, Result, ShiftId, Tx, VehicleId,
        characters::{self, PARTY},
        time, vehicles,
    },
};

#[derive(Clone, Copy)]
enum PartyMember {
    Character(CharacterId),
    Vehicle(VehicleId),
}

/// The player characters and the party's vehicles.
async fn members(tx: &Tx<'_>) -> Result<Vec<(String, PartyMember)>> {
    let people =
        characters::listed(tx, false).await?.into_iter().map(|listed| (listed.name, PartyMember::Character(listed.id)));
    let own = vehicles::all(tx).await?.into_iter().filter(|listed| !listed.is_enemy);
    Ok(people.chain(own.map(|listed| (listed.name, PartyMember::Vehicle(listed.id)))).collect())
}

pub async fn member_names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(members(tx).await?.into_iter().map(|(name, _)| name).collect())
}

/// `party` is all the characters.
fn find_members(typed: &str, all: &[(String, PartyMember)]) -> Result<Vec<PartyMember>> {
    let mut found = Vec::new();
    for name in split_list(typed, &Vec::from_iter(all.iter().map(|(name, _)| name))) {
        if same(name, PARTY) {
            found.extend(
                all.iter().map(|&(_, member)| member).filter(|member| matches!(member, PartyMember::Character(_))),
            );
        } else {
            found.push(NameKind::Character.find(name.trim(), all.iter().map(|(name, member)| (name, *member)))?);
        }
    }
    Ok(found)
}

impl Journey {
    fn take_along(&mut self, members: impl IntoIterator<Item = PartyMember>, comes: bool) {
        for member in members {
            match member {
                PartyMember::Character(id) if comes => self.left_out.remove(&id),
                PartyMember::Character(id) => self.left_out.insert(id),
                PartyMember::Vehicle(id) if comes => self.parked.remove(&id),
                PartyMember::Vehicle(id) => self.parked.insert(id),
            };
        }
    }
}

/// With `who`, only those go. It leaves the vehicles in, unless it names one. Returns the panel of an earlier journey.
pub async fn start(tx: &mut Tx<'_>, date: Option<&str>, who: Option<&str>) -> Result<Option<(ChannelId, MessageId)>> {
    tx.require_referee()?;
    let earlier = tx.get::<Journey>("").await?;
    if earlier.as_ref().is_some_and(|journey| !journey.state.is_over) {
        return Err(TravelRefusal::AlreadyUnderWay.into());
    }
    tx.label_change(TravelChangeKind::StartJourney, None);
    let mut calendar = time::now(tx).await?.calendar;
    if let Some(typed) = date {
        (calendar.date, calendar.shift, calendar.stretches) = (calendar.date.read(typed)?, Shift::Morning, 0);
    }
    time::set(tx, calendar, None)?;
    let state = JourneyState::following(earlier.map(|journey| journey.state).unwrap_or_default());
    let mut journey = Journey { shift: tx.new_id().await?, state, ..Journey::default() };
    if let Some(typed) = who {
        let all = members(tx).await?;
        let named = find_members(typed, &all)?;
        let is_vehicle = |member: &PartyMember| matches!(member, PartyMember::Vehicle(_));
        let others =
            all.iter().map(|&(_, member)| member).filter(|member| !is_vehicle(member) || named.iter().any(is_vehicle));
        journey.take_along(others, false);
        journey.take_along(named, true);
    }
    let mut open = OpenJourney::of(tx, journey).await?;
    open.need_within_limits()?;
    if open.characters.is_empty() {
        return Err(TravelRefusal::NoTravelers.into());
    }
    open.note_referee(tx)?;
    open.save(tx)?;
    panel::call_for_new(tx, None).await
}

/// The party is taken to be fed and housed from then on. Returns how many hexes it has gone.
pub async fn end(tx: &mut Tx<'_>) -> Result<u32> {
    let mut open = OpenJourney::load(tx, None).await?;
    tx.require_referee()?;
    tx.label_change(TravelChangeKind::EndJourney, None);
    let hexes = open.world.state.hexes;
    open.world.state.end();
    for traveler in &mut open.world.party.travelers {
        for hardship in [Hardship::Starving, Hardship::Dehydrated, Hardship::SleepDeprived, Hardship::Hypothermic] {
            traveler.sheet.hardships.end(hardship);
        }
    }
    open.journey.left_out.clear();
    open.journey.shift = tx.new_id().await?;
    open.close_day(tx).await?;
    open.save(tx)?;
    Ok(hexes)
}

pub async fn change_party(tx: &mut Tx<'_>, joining: Option<&str>, leaving: Option<&str>) -> Result<()> {
    let mut journey = OpenJourney::load(tx, None).await?.journey;
    tx.require_referee()?;
    let all = members(tx).await?;
    for (typed, comes) in [(leaving, false), (joining, true)] {
        journey.take_along(typed.map(|typed| find_members(typed, &all)).transpose()?.unwrap_or_default(), comes);
    }
    tx.label_change(TravelChangeKind::Travelers, None);
    let mut open = OpenJourney::of(tx, journey).await?;
    joining.map_or(Ok(()), |_| open.need_within_limits())?;
    open.save(tx)?;
    open.unseat_parted(tx).await
}

#[derive(Clone, Copy)]
pub enum TravelerPick<'a> {
    /// With no name, the caller's own.
    Named(Option<&'a str>),
    Id(CharacterId),
}

#[derive(Clone, Copy, Default)]
pub struct PlanChange<'a> {
    /// `Some(None)` goes back to the task that the bot picks.
    pub task: Option<Option<Task>>,
    /// `None` for the shift that it is now.
    pub shift: Option<Shift>,
    pub rolls: Option<RollMode>,
    pub repairs: Option<&'a str>,
}

/// One character's standing choices.
pub struct ShownPlan {
    pub campaign: CampaignId,
    pub character: CharacterId,
    pub name: String,
    pub plan: TaskPlan,
    /// The next traveler whom the caller may play.
    pub next: Option<(CharacterId, String)>,
    /// The shift that is under way no longer waits for them, and may be able to end.
    pub resumes: Option<ShiftId>,
}

impl OpenJourney {
    async fn pick(&self, tx: &Tx<'_>, pick: TravelerPick<'_>) -> Result<TravelerIndex> {
        let is_own = |&who: &TravelerIndex| self.player(who) == tx.caller.person.id;
        match pick {
            TravelerPick::Id(id) => {
                let character =
                    self.characters.iter().find(|character| character.id == id).ok_or(TravelRefusal::Outdated)?;
                self.place_of(&character.clone().controlled_by(tx)?)
            }
            TravelerPick::Named(Some(name)) => self.own(tx, Some(name)).await,
            TravelerPick::Named(None) => match self.own(tx, None).await {
                Ok(who) => Ok(who),
                Err(refusal) => (0..self.characters.len()).find(is_own).ok_or(refusal),
            },
        }
    }
}

/// With no change it only shows the plan, and a referee with no character then gets the first traveler's.
pub async fn change_plan(
    tx: &mut Tx<'_>,
    pressed: Option<ShiftId>,
    pick: TravelerPick<'_>,
    change: PlanChange<'_>,
) -> Result<ShownPlan> {
    let mut open = OpenJourney::load(tx, pressed).await?;
    let is_changed = change.task.is_some() || change.rolls.is_some() || change.repairs.is_some();
    let who = match open.pick(tx, pick).await {
        Err(_)
            if matches!(pick, TravelerPick::Named(None))
                && !is_changed
                && tx.is_referee()
                && !open.characters.is_empty() =>
        {
            0
        }
        picked => picked?,
    };
    let (character, name) = (open.characters[who].id, open.characters[who].name.clone());
    let now = open.world.calendar.shift;
    let traveler = &mut open.world.party.travelers[who];
    if let Some(task) = change.task {
        let shift = change.shift.unwrap_or(now);
        if shift == now && open.order.is_some() && traveler.begun.is_some_and(|begun| Some(begun) != task) {
            return Err(TravelRefusal::TaskBegun { name }.into());
        }
        traveler.plan.tasks[shift as usize] = task;
        traveler.plan.repairs.take_if(|_| task == Some(Task::Repair));
    }
    traveler.plan.rolls = change.rolls.unwrap_or(traveler.plan.rolls);
    if let Some(typed) = change.repairs {
        let party = &open.world.party;
        let items =
            party.kits().flat_map(|kit| &kit.items).filter(|item| item.reliability.is_some()).map(|item| &item.name);
        let names = BTreeSet::from_iter(items.chain(party.vehicles.iter().map(|vehicle| &vehicle.name)));
        let name = NameKind::Item.find(typed, names.into_iter().map(|name| (name, name.clone())))?;
        open.world.party.travelers[who].plan.repairs = Some(name);
    }
    let plan = open.world.party.travelers[who].plan.clone();
    if is_changed {
        let listed = characters::listed(tx, false).await?;
        open.plans.plans.retain(|id, _| listed.iter().any(|other| other.id == *id));
        open.plans.plans.insert(character, plan.clone());
        tx.put("", &open.plans)?;
    }
    let others = open.characters.iter().cycle().skip(who + 1).take(open.characters.len() - 1);
    let next = others.filter(|other| other.is_controlled_by(tx)).map(|other| (other.id, other.name.clone())).next();
    let is_automatic = matches!(plan.rolls, RollMode::Automatic | RollMode::AutomaticPush);
    let can_go_on = |activity: Activity| {
        let awaited = open.awaited(activity);
        awaited.is_empty() || is_automatic && awaited.contains(&who)
    };
    let is_here = panel::find(tx).await?.is_none_or(|(channel, _)| channel == tx.caller.channel);
    let resumes = open
        .running_order()
        .filter(|order| is_changed && is_here && can_go_on(order.activity))
        .map(|_| open.journey.shift);
    Ok(ShownPlan { campaign: tx.campaign, character, name, plan, next, resumes })
}
