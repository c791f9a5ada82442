//! Ordering a shift, rolling for it, and ending it once nobody is waited for.

use super::{
    ShiftInProgress, TravelChangeKind, TravelOrder, TravelRefusal,
    encounter::{self, ShownEncounter},
    open::OpenJourney,
    panel,
};
use crate::{
    engine::journal,
    rules::{
        calendar::{SHIFTS_PER_DAY, Shift},
        travel::{
            ShiftRun, TravelerIndex,
            events::PartyNote,
            route::Route,
            tasks::{Activity, RollMode},
        },
    },
    table::{
        ChannelId, MessageId, Result, ShiftId, Tx,
        journal::travel::TravelLog,
        packs,
        rolls::sheet::close_open_shot,
        time::{ElapsedTime, TimeChangeKind},
        waits,
    },
};

#[derive(Clone, Copy)]
pub struct OrderRequest<'a> {
    pub activity: Activity,
    pub route: Option<&'a Route>,
    /// With none, a march or a drive ends as the evening comes, and a camp as the morning does.
    pub shifts: Option<u32>,
    /// The vehicles are left where they are.
    pub on_foot: bool,
    pub leaves_stragglers: bool,
}

impl OrderRequest<'_> {
    pub const fn of(activity: Activity) -> Self {
        Self { activity, route: None, shifts: None, on_foot: false, leaves_stragglers: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollChoice {
    Roll,
    /// Keeps any open roll, and makes the rest without asking.
    RollAndKeep,
    Push,
    Keep,
}

/// Whose rolls a tap is for.
#[derive(Clone, Copy)]
pub enum RollersPick<'a> {
    /// All of the caller's own characters.
    Own,
    Named(&'a str),
    /// For a referee.
    Everyone,
}

#[derive(Clone, Copy)]
pub enum ShiftInput<'a> {
    /// An order goes on into this shift.
    Resume,
    /// `seen` is how many rolls the pressed panel showed. A later roll is not pushed or kept unseen.
    Tap { rollers: RollersPick<'a>, choice: RollChoice, seen: Option<u32> },
    /// A referee gives each of someone's rolls so many successes, in this shift.
    Rule { name: Option<&'a str>, successes: u32 },
}

pub enum ShiftProgress {
    /// The panel is as good as before, or needs a new message since it calls on someone else.
    Waiting {
        needs_new_panel: bool,
    },
    Ended(Box<EndedShift>),
}

pub struct EndedShift {
    pub entry: TravelLog,
    /// The order goes on into this shift.
    pub next: Option<ShiftId>,
    /// Only if the caller is a referee.
    pub encounter: Option<ShownEncounter>,
    pub(in crate::table) elapsed: ElapsedTime,
}

pub struct Ordered {
    pub shift: ShiftId,
    /// The panel that was in another channel.
    pub old_panel: Option<(ChannelId, MessageId)>,
    /// The vehicles that a party on foot leaves.
    pub parked: Vec<String>,
}

/// What an undo takes back of a shift that has not ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakenBack {
    Rulings,
    /// With its rolls.
    Order,
}

async fn newest_change(tx: &mut Tx<'_>) -> Result<u64> {
    Ok(journal::recent(tx).await?.last().map_or(0, |change| change.revision))
}

/// Orders and rulings are no changes of their own, so an undo asks here whether one came after the change `latest`.
pub(in crate::table) async fn take_back(tx: &mut Tx<'_>, latest: Option<u64>) -> Result<Option<TakenBack>> {
    let waiting: Option<ShiftInProgress> = tx.get("").await?;
    if waiting.and_then(|waiting| waiting.ordered_after).is_none_or(|after| Some(after) < latest) {
        return Ok(None);
    }
    let Some(mut open) = OpenJourney::read(tx).await?.filter(|open| open.ordered_after.is_some()) else {
        return Ok(None);
    };
    let is_ordered = open.running_order().is_some();
    let travelers = &mut open.world.party.travelers;
    let taken = if travelers.iter_mut().filter_map(|traveler| traveler.ruled.take()).count() > 0 {
        TakenBack::Rulings
    } else if is_ordered && panel::need_here(tx).await.is_ok() {
        travelers.iter_mut().for_each(|traveler| (traveler.rolls, traveler.begun) = (Vec::new(), None));
        open.order = None;
        TakenBack::Order
    } else {
        return Ok(None);
    };
    open.save_progress(tx).await?;
    waits::note_step(tx)?;
    Ok(Some(taken))
}

/// For a referee who is about to type a new one.
pub async fn route(tx: &Tx<'_>, pressed: ShiftId) -> Result<Route> {
    let open = OpenJourney::load(tx, Some(pressed)).await?;
    tx.require_referee()?;
    Ok(open.world.state.route)
}

/// It only stores the order and the route, so that undoing a shift leaves the route. [`ShiftInput::Resume`] follows.
pub async fn order(tx: &mut Tx<'_>, pressed: Option<ShiftId>, request: OrderRequest<'_>) -> Result<Ordered> {
    let mut open = OpenJourney::load(tx, pressed).await?;
    tx.require_referee()?;
    let is_replaced =
        |order: &TravelOrder| order.activity != request.activity && open.undecided_stragglers(*order).is_empty();
    if open.has_rolls() && open.order.as_ref().is_some_and(is_replaced) {
        return Err(TravelRefusal::ShiftBegun.into());
    }
    let mut parked = Vec::new();
    if request.on_foot {
        parked.extend(open.vehicles.iter().map(|vehicle| vehicle.name.clone()));
        open.world.party.unload_rations();
        open.save(tx)?;
        open.journey.parked.extend(open.vehicles.iter().map(|vehicle| vehicle.id));
        open = OpenJourney::of(tx, open.journey).await?;
    }
    request.route.into_iter().for_each(|route| open.world.state.route.replace(route.clone()));
    open.need_within_limits()?;
    if open.characters.is_empty() {
        return Err(TravelRefusal::NoTravelers.into());
    } else if let Some(obstacle) = open.world.obstacle().filter(|_| request.activity == Activity::Moving) {
        return Err(TravelRefusal::Blocked(obstacle).into());
    } else if request.on_foot || request.route.is_some() {
        tx.label_change(TravelChangeKind::Route, None);
        open.save(tx)?;
        open.unseat_parted(tx).await?;
    }
    let usual = match (request.activity, open.world.calendar.shift) {
        (Activity::Moving, Shift::Morning) => 2,
        (Activity::Moving, _) => 1,
        (Activity::Camp, shift) => SHIFTS_PER_DAY - shift as u32,
    };
    let running = open.order.filter(|order| order.activity == request.activity).map(|order| order.shifts);
    let shifts = request.shifts.or(running).unwrap_or(usual).clamp(1, SHIFTS_PER_DAY);
    open.order = Some(TravelOrder { activity: request.activity, shifts, leaves_stragglers: request.leaves_stragglers });
    open.ordered_after = Some(newest_change(tx).await?);
    open.note_referee(tx)?;
    open.save_progress(tx).await?;
    Ok(Ordered { shift: open.journey.shift, old_panel: panel::call_for_new(tx, None).await?, parked })
}

impl OpenJourney {
    /// The order, unless something has come up that keeps it from being carried out.
    pub(super) fn running_order(&self) -> Option<TravelOrder> {
        let can_run = |order: &TravelOrder| order.activity == Activity::Camp || self.world.obstacle().is_none();
        self.order.filter(|order| can_run(order) && !self.characters.is_empty())
    }

    /// Those who have a roll to make, push or keep.
    pub(super) fn awaited(&self, activity: Activity) -> Vec<TravelerIndex> {
        let missing = self.world.missing_rolls(&self.world.assign(activity));
        let is_awaited = |&who: &TravelerIndex| {
            self.world.party.travelers[who].open_roll().is_some() || missing.iter().any(|wanted| wanted.who == who)
        };
        (0..self.characters.len()).filter(is_awaited).collect()
    }

    /// Those of whom the referee must say whether they stay behind. It is asked once all have rolled.
    pub(super) fn undecided_stragglers(&self, order: TravelOrder) -> Vec<TravelerIndex> {
        let is_asked =
            order.activity == Activity::Moving && !order.leaves_stragglers && self.awaited(order.activity).is_empty();
        if is_asked { self.world.stragglers(&self.world.assign(order.activity)) } else { Vec::new() }
    }

    async fn tap(
        &mut self,
        tx: &mut Tx<'_>,
        rollers: RollersPick<'_>,
        choice: RollChoice,
        seen: Option<u32>,
    ) -> Result<()> {
        let activity = self.running_order().ok_or(TravelRefusal::NoShiftWaits)?.activity;
        let mut picked = self.awaited(activity);
        match rollers {
            RollersPick::Own => picked.retain(|&who| self.player(who) == tx.caller.person.id),
            RollersPick::Named(name) => {
                let named = self.own(tx, Some(name)).await?;
                picked.retain(|&who| who == named);
            }
            RollersPick::Everyone => tx.require_referee()?,
        }
        let open_serial = |who: TravelerIndex| self.world.party.travelers[who].open_roll().map(|made| made.serial);
        match choice {
            RollChoice::Roll => picked.retain(|&who| open_serial(who).is_none()),
            RollChoice::RollAndKeep if matches!(rollers, RollersPick::Everyone) => {}
            RollChoice::RollAndKeep => {
                picked.retain(|&who| open_serial(who).zip(seen).is_none_or(|(serial, seen)| serial < seen))
            }
            RollChoice::Push | RollChoice::Keep => {
                picked.retain(|&who| open_serial(who).is_some_and(|serial| seen.is_none_or(|seen| serial < seen)));
                // One tap decides one roll.
                picked.truncate(1);
            }
        }
        if picked.is_empty() && !matches!(rollers, RollersPick::Everyone) {
            let is_decision = matches!(choice, RollChoice::Push | RollChoice::Keep);
            return Err(if is_decision { TravelRefusal::NothingToPush } else { TravelRefusal::NothingToRoll }.into());
        }
        for who in picked {
            let traveler = &mut self.world.party.travelers[who];
            traveler.decide(choice == RollChoice::Push, &mut *tx.dice);
            let mode = if choice == RollChoice::RollAndKeep { RollMode::Automatic } else { traveler.plan.rolls };
            self.world.roll_for(who, activity, mode, &mut *tx.dice);
        }
        Ok(())
    }

    /// The rolls of those who are away, or who have asked for it. One person's result can bring another a roll.
    fn roll_automatically(&mut self, tx: &mut Tx<'_>, activity: Activity, for_all: bool) {
        loop {
            let mode_of = |who: TravelerIndex| match self.world.party.travelers[who].plan.rolls {
                mode @ (RollMode::Automatic | RollMode::AutomaticPush) => Some((who, mode)),
                _ => (for_all || tx.is_away(self.player(who))).then_some((who, RollMode::Automatic)),
            };
            let Some((who, mode)) = self.awaited(activity).into_iter().find_map(mode_of) else { return };
            self.world.party.travelers[who].decide(mode == RollMode::AutomaticPush, &mut *tx.dice);
            self.world.roll_for(who, activity, mode, &mut *tx.dice);
        }
    }

    async fn end_shift(mut self, tx: &mut Tx<'_>, order: TravelOrder, have_all_stopped: bool) -> Result<EndedShift> {
        tx.label_change(TimeChangeKind::Shift, None);
        for (character, traveler) in self.characters.iter_mut().zip(&self.world.party.travelers) {
            for weapon in traveler.rolls.iter().filter_map(|made| made.weapon) {
                close_open_shot(tx, character, weapon).await?;
            }
        }
        let tables = packs::rolling::travel_tables(tx).await?;
        let from = self.world.calendar;
        self.world.state.encounters.clear();
        let mut run = ShiftRun::new(&mut self.world, &tables, &mut *tx.dice);
        if have_all_stopped {
            run.note(PartyNote::AllStopped);
        }
        run.run(order.activity);
        let needs_decision = run.needs_decision();
        let ShiftRun { log, rolls, left_behind, .. } = run;
        self.journey.left_out.extend(left_behind.iter().map(|&who| self.characters[who].id));
        let is_dying = self.world.party.travelers.iter().any(|traveler| traveler.sheet.worst_injury().is_some());
        let goes_on = order.shifts > 1 && !needs_decision && !is_dying && !have_all_stopped;
        self.order = goes_on.then_some(TravelOrder { shifts: order.shifts - 1, leaves_stragglers: false, ..order });
        let entry = self.log(from, 1, Some(order.activity), log);
        self.save_after(tx, &entry, rolls).await?;
        if !left_behind.is_empty() {
            self.unseat_parted(tx).await?;
        }
        panel::call_for_new(tx, Some(&entry)).await?;
        Ok(EndedShift {
            entry,
            next: goes_on.then_some(self.journey.shift),
            encounter: tx.is_referee().then(|| encounter::first_open(tx, &self)).flatten(),
            elapsed: ElapsedTime { shifts: 1, ..ElapsedTime::default() },
        })
    }
}

/// Takes in a tap or a ruling, makes the rolls that need nobody, and ends the shift if it waits for no one.
pub(in crate::table) async fn advance(
    tx: &mut Tx<'_>,
    pressed: Option<ShiftId>,
    input: ShiftInput<'_>,
) -> Result<ShiftProgress> {
    let mut open = OpenJourney::load(tx, pressed).await?;
    panel::need_here(tx).await?;
    let called_before = open.running_order().map(|order| open.awaited(order.activity)).unwrap_or_default();
    match input {
        ShiftInput::Resume => {}
        ShiftInput::Tap { rollers, choice, seen } => open.tap(tx, rollers, choice, seen).await?,
        ShiftInput::Rule { name, successes } => {
            tx.require_referee()?;
            let who = open.own(tx, name).await?;
            open.world.party.travelers[who].ruled = Some(successes.min(super::MOST_RULED));
            open.ordered_after = Some(newest_change(tx).await?);
        }
    }
    let for_all = matches!(input, ShiftInput::Tap { rollers: RollersPick::Everyone, .. });
    let mut needs_new_panel = matches!(input, ShiftInput::Resume);
    let mut have_all_stopped = false;
    while let Some(order) = open.running_order() {
        open.roll_automatically(tx, order.activity, for_all);
        let awaited = open.awaited(order.activity);
        if !awaited.is_empty() {
            needs_new_panel |= awaited.iter().any(|who| !called_before.contains(who));
        } else if order.activity == Activity::Moving && open.world.do_all_straggle(&open.world.assign(order.activity)) {
            open.order = Some(TravelOrder { activity: Activity::Camp, shifts: 1, leaves_stragglers: false });
            (have_all_stopped, needs_new_panel) = (true, true);
            continue;
        } else if open.undecided_stragglers(order).is_empty() {
            waits::note_step(tx)?;
            return Ok(ShiftProgress::Ended(Box::new(open.end_shift(tx, order, have_all_stopped).await?)));
        } else {
            needs_new_panel = true;
        }
        break;
    }
    open.save_progress(tx).await?;
    waits::note_step(tx)?;
    if needs_new_panel {
        panel::call_for_new(tx, None).await?;
    }
    Ok(ShiftProgress::Waiting { needs_new_panel })
}
