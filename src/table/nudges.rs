//! Whom play waits for, and calling on them: by a nudge, or by a reminder.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        alarms,
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::{FIGHTS_PER_CAMPAIGN, NUDGE_INTERVAL},
    store::ScanDirection,
    table::{
        CampaignId, CampaignSettings, ChannelId, FightId, Result, Tx, UnixMicros, UserId, campaign,
        combat::{shown::AwaitedAction, status},
        fights::{self, Fight, messages},
        travel::{self, shown::ShownJourney},
        waits::{self, ChannelWait},
    },
};

/// How many of the named referees are called on for a step that any of them can take.
const REFEREES_CALLED: usize = 5;

#[derive(Clone, PartialEq, Eq)]
pub enum AwaitedStep {
    Turn { name: String },
    Card { name: String },
    Exchange,
    Scene(AwaitedAction),
    TravelRoll { name: String },
    TravelDecision,
}

#[derive(Clone)]
pub struct AwaitedPerson {
    pub user: UserId,
    pub step: AwaitedStep,
    pub since: Option<UnixMicros>,
}

/// Under a user's id: when they were last nudged.
#[derive(Serialize, Deserialize)]
struct LastNudge(UnixMicros);

impl Record for LastNudge {
    const KIND: &'static str = "nudge";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(LastNudge);

#[derive(Debug)]
pub enum NudgeRefusal {
    NobodyElse,
    TooSoon { again: UnixMicros },
}

/// Each person once, with the first step that waits for them.
pub(super) async fn awaited(tx: &Tx<'_>) -> Result<Vec<AwaitedPerson>> {
    let live = status::live_board(tx).await?;
    let board = live.as_ref().map(|live| &live.board);
    let mut scenes = status::open_here(tx).await?;
    scenes.extend(live.iter().flat_map(|live| live.open.clone()));
    let mut all = Vec::new();
    for scene in &scenes {
        for (person, task) in &scene.waiting {
            let users = match (person, board) {
                (Some(person), _) => vec![person.id],
                (None, Some(board)) => vec![board.referee],
                (None, None) => tx.settings.named_referees().take(REFEREES_CALLED).collect(),
            };
            let step = AwaitedStep::Scene(*task);
            all.extend(users.into_iter().map(|user| AwaitedPerson {
                user,
                step: step.clone(),
                since: Some(scene.waits_since),
            }));
        }
    }
    if let Some(board) = board {
        let or_referee = |user: UserId| if tx.is_away(user) { board.referee } else { user };
        let cards = board.choices.iter().map(|choice| (choice.owner, AwaitedStep::Card { name: choice.name.clone() }));
        let exchange = board.asked_to_exchange.map(|user| (user, AwaitedStep::Exchange));
        let turn = board.turn.as_ref().map(|turn| (turn.owner, AwaitedStep::Turn { name: turn.line.name.clone() }));
        let steps = cards.chain(exchange.or(turn));
        all.extend(steps.map(|(user, step)| AwaitedPerson { user: or_referee(user), step, since: board.turn_began }));
    }
    let is_here =
        |journey: &ShownJourney| journey.panel.as_ref().is_some_and(|(channel, _)| *channel == tx.caller.channel);
    if let Some(journey) = travel::shown::read(tx).await?.filter(is_here) {
        let or_referee = |user: UserId| if tx.is_away(user) { journey.referee } else { user };
        let rolls =
            journey.awaited().map(|own| (or_referee(own.player), AwaitedStep::TravelRoll { name: own.name.clone() }));
        let decision = journey.needs_referee().then_some((journey.referee, AwaitedStep::TravelDecision));
        all.extend(rolls.chain(decision).map(|(user, step)| AwaitedPerson { user, step, since: None }));
    }
    Ok(all.into_iter().filter(|person| person.user != UserId::default()).unique_by(|person| person.user).collect())
}

/// Returns those whom it calls on: everyone else who is waited for, and has not been nudged lately.
pub async fn nudge(tx: &mut Tx<'_>, fight: Option<FightId>) -> Result<Vec<AwaitedPerson>> {
    if let Some(fight) = fight {
        fights::public_board_of(tx, fight).await?;
    }
    let now = tx.now();
    let mut called = Vec::new();
    let mut soonest = None::<UnixMicros>;
    for person in awaited(tx).await? {
        match tx.get(person.user).await?.map(|LastNudge(last)| last.later_by(NUDGE_INTERVAL)) {
            _ if person.user == tx.caller.person.id => {}
            Some(again) if now < again => soonest = Some(soonest.map_or(again, |other| other.min(again))),
            _ => {
                tx.put(person.user, &LastNudge(now))?;
                called.push(person);
            }
        }
    }
    if called.is_empty() {
        return Err(soonest.map_or(NudgeRefusal::NobodyElse, |again| NudgeRefusal::TooSoon { again }).into());
    }
    Ok(called)
}

/// As [`campaign::configure`]. Reminders that are turned on count from now, here and in each fight.
pub async fn configure(
    tx: &mut Tx<'_>,
    change: impl FnOnce(&mut CampaignSettings) -> Result<()>,
) -> Result<CampaignSettings> {
    let settings = campaign::configure(tx, change).await?;
    let before = std::mem::replace(&mut tx.settings, settings.clone()).reminder_hours;
    if before.is_none() && settings.reminder_hours.is_some() {
        for (channel, _) in tx.scan::<Fight>("", None, ScanDirection::Ascending, FIGHTS_PER_CAMPAIGN).await? {
            channel.parse().map_or(Ok(()), |channel| ChannelWait::begin(tx, channel, channel, None))?;
        }
        waits::note_step(tx)?;
    } else if before != settings.reminder_hours {
        alarms::set(tx, UnixMicros(0));
    }
    Ok(settings)
}

/// A wait whose reminder is due, and the channel and its parent in which to post that.
#[derive(Clone, Copy)]
pub struct DueReminder {
    pub key: ChannelId,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
}

/// Also sets the alarm for those that are not due yet, and deletes the waits of a campaign that has turned them off.
pub async fn due_reminders(tx: &mut Tx<'_>, now: UnixMicros) -> Result<Vec<DueReminder>> {
    let mut due = Vec::new();
    for (key, wait) in tx.scan::<ChannelWait>("", None, ScanDirection::Ascending, usize::MAX).await? {
        match (wait.due(tx), key.parse::<ChannelId>()) {
            (None, _) | (_, Err(_)) => tx.delete::<ChannelWait>(&key),
            _ if wait.is_claimed => {}
            (Some(time), _) if now < time => alarms::set(tx, time),
            // The thread may be private, and the board never goes into such a thread.
            (_, Ok(key)) if wait.parent == Some(key) => {
                let channel = messages::board_channel(tx, key).await?;
                due.push(DueReminder { key, channel, parent: wait.parent.filter(|_| channel != key) });
            }
            (_, Ok(key)) => due.push(DueReminder { key, channel: wait.channel, parent: wait.parent }),
        }
    }
    Ok(due)
}

pub struct Reminder {
    pub campaign: CampaignId,
    pub key: ChannelId,
    /// Tells it from the channel's other reminders.
    pub since: UnixMicros,
    pub awaited: Vec<AwaitedPerson>,
}

async fn reminder(tx: &mut Tx<'_>, key: ChannelId, wait: ChannelWait) -> Result<Option<Reminder>> {
    let awaited = awaited(tx).await?;
    if awaited.is_empty() {
        tx.delete::<ChannelWait>(key);
        return Ok(None);
    }
    Ok(Some(Reminder { campaign: tx.campaign, key, since: wait.since, awaited }))
}

/// Only one process gets the reminder, and is to post it.
pub async fn claim_reminder(tx: &mut Tx<'_>, key: ChannelId, now: UnixMicros) -> Result<Option<Reminder>> {
    let is_open = |wait: &ChannelWait| !wait.is_claimed && wait.due(tx).is_some_and(|due| due <= now);
    let Some(wait) = tx.get(key).await?.filter(is_open) else { return Ok(None) };
    tx.put(key, &ChannelWait { is_claimed: true, ..wait })?;
    reminder(tx, key, wait).await
}

/// This channel's reminder, if it was claimed and is not known to be posted.
pub async fn unposted_reminder(tx: &mut Tx<'_>) -> Result<Option<Reminder>> {
    match tx.get::<ChannelWait>(tx.fight_channel).await?.filter(|wait| wait.is_claimed) {
        Some(wait) => reminder(tx, tx.fight_channel, wait).await,
        None => Ok(None),
    }
}

/// `key` defaults to this channel's.
pub async fn note_posted(tx: &mut Tx<'_>, key: Option<ChannelId>, since: UnixMicros) -> Result<()> {
    let key = key.unwrap_or(tx.fight_channel);
    if tx.get::<ChannelWait>(key).await?.is_some_and(|wait| wait.is_claimed && wait.since == since) {
        tx.delete::<ChannelWait>(key);
    }
    Ok(())
}
