//! Moving and setting the clock by hand. On a journey, upkeep runs as it does in travel.

use super::{TravelRefusal, open::OpenJourney};
use crate::{
    limits::DAYS_PER_JUMP,
    rules::{
        calendar::{Calendar, SHIFTS_PER_DAY, STRETCHES_PER_SHIFT, Shift, Weather},
        travel::{ShiftRun, TravelTables},
    },
    table::{
        CampaignId, Result, Tx,
        journal::travel::TravelLog,
        time::{self, ElapsedTime, ShownTime, TimeChangeKind},
    },
};

#[derive(Clone, Copy)]
pub struct TimeJump {
    pub elapsed: ElapsedTime,
    /// The party rests under shelter, and sleeps at night.
    pub rests: bool,
}

pub struct PassedTime {
    pub campaign: CampaignId,
    pub now: ShownTime,
    /// What upkeep did, if a journey was ever started.
    pub log: Option<TravelLog>,
    /// It stopped early, since someone would die.
    pub was_cut_short: bool,
    pub(in crate::table) elapsed: ElapsedTime,
}

/// The shifts that end, and the stretches of the one in which the jump ends.
fn shifts_and_stretches(calendar: Calendar, elapsed: ElapsedTime) -> (u32, u32) {
    let stretches = elapsed.stretches + if elapsed.shifts > 0 { 0 } else { calendar.stretches };
    (elapsed.shifts.saturating_add(stretches / STRETCHES_PER_SHIFT), stretches % STRETCHES_PER_SHIFT)
}

pub(in crate::table) async fn pass(tx: &mut Tx<'_>, TimeJump { mut elapsed, rests }: TimeJump) -> Result<PassedTime> {
    tx.require_referee()?;
    let from = time::now(tx).await?.calendar;
    let (shifts, stretches) = shifts_and_stretches(from, elapsed);
    if shifts > DAYS_PER_JUMP * SHIFTS_PER_DAY {
        return Err(TravelRefusal::JumpTooLong.into());
    }
    tx.label_change(TimeChangeKind::Time, None);
    let Some(mut open) = OpenJourney::read(tx).await? else {
        let mut calendar = from;
        (0..shifts).for_each(|_| calendar.start_next_shift(&mut *tx.dice));
        calendar.stretches = stretches;
        time::set(tx, calendar, None)?;
        return Ok(PassedTime {
            campaign: tx.campaign,
            now: time::now(tx).await?,
            log: None,
            was_cut_short: false,
            elapsed,
        });
    };
    let tables = TravelTables::default();
    if shifts > 0 {
        let is_dying = open.world.party.travelers.iter().any(|traveler| traveler.sheet.hardships.fatal.is_some());
        if open.has_rolls() {
            return Err(TravelRefusal::ShiftBegun.into());
        } else if is_dying && !open.world.state.is_over {
            return Err(TravelRefusal::DeathUndecided.into());
        }
        open.order = None;
        open.world.state.encounters.clear();
        open.world.party.travelers.iter_mut().for_each(|traveler| traveler.rolls.clear());
    }
    let mut run = ShiftRun::new(&mut open.world, &tables, &mut *tx.dice);
    let mut passed = 0;
    while passed < shifts && !run.log.has_death() {
        run.pass_shift(rests);
        passed += 1;
        // A long jump tells of no single roll, and keeps none.
        if shifts > SHIFTS_PER_DAY {
            run.log.summarize();
            run.rolls.clear();
        }
    }
    let was_cut_short = passed < shifts;
    if was_cut_short {
        elapsed = ElapsedTime { shifts: passed, ..ElapsedTime::default() };
    } else {
        run.expose_for(elapsed.rounds, stretches.saturating_sub(if shifts > 0 { 0 } else { from.stretches }), 0);
    }
    let ShiftRun { log, rolls, .. } = run;
    open.world.calendar.stretches = if was_cut_short { 0 } else { stretches };
    let log = open.log(from, passed, None, log);
    open.save_after(tx, &log, rolls).await?;
    Ok(PassedTime { campaign: tx.campaign, now: time::now(tx).await?, log: Some(log), was_cut_short, elapsed })
}

/// What is `None` stays as it is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ClockSetting<'a> {
    pub date: Option<&'a str>,
    pub shift: Option<Shift>,
    pub weather: Option<Weather>,
}

/// No time passes, so nothing is eaten and nothing heals.
pub async fn set(tx: &mut Tx<'_>, setting: ClockSetting<'_>) -> Result<ShownTime> {
    tx.require_referee()?;
    let before = time::now(tx).await?.calendar;
    let mut calendar = before;
    calendar.date = setting.date.map_or(Ok(calendar.date), |typed| calendar.date.read(typed))?;
    calendar.weather = setting.weather.unwrap_or(calendar.weather);
    if let Some(shift) = setting.shift {
        (calendar.shift, calendar.stretches) = (shift, 0);
    }
    tx.label_change(TimeChangeKind::Time, None);
    if (calendar.date, calendar.shift) != (before.date, before.shift)
        && let Some(mut open) = OpenJourney::read(tx).await?
    {
        if open.has_rolls() {
            return Err(TravelRefusal::ShiftBegun.into());
        } else if calendar.date != before.date || calendar.shift < before.shift {
            open.world.party.travelers.iter_mut().for_each(|traveler| traveler.day.marches = 0);
            open.close_day(tx).await?;
            open.save(tx)?;
        }
    }
    time::set(tx, calendar, None)?;
    time::now(tx).await
}
