//! The events whose messages Discord has not taken yet. A restart loses it, and begins again from the store.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{sync::Notify, time::Instant};

use super::call::DeliveryProgress;
use crate::{
    discord::event::DiscordEvent,
    limits::{BACKLOG_EVENTS, BACKLOG_EVENTS_PER_CHANNEL, BACKLOG_TIME},
    table::Caller,
};

/// In seconds, before each further try. After the last, only an interaction in the channel brings another.
const WAITS: [u64; 10] = [1, 2, 5, 15, 60, 180, 600, 1800, 3600, 3600];

pub(super) struct BacklogEntry {
    pub event: DiscordEvent,
    pub progress: Arc<DeliveryProgress>,
    /// How many passes have failed.
    pub tries: usize,
    pub since: Instant,
}

#[derive(Default)]
pub(super) struct Backlog {
    /// Each with the time of its next try.
    events: Mutex<VecDeque<(BacklogEntry, Option<Instant>)>>,
    added: Notify,
}

fn is_in(owed: &BacklogEntry, caller: &Caller) -> bool {
    owed.event.caller.channel == caller.channel && owed.event.caller.scope == caller.scope
}

impl Backlog {
    /// Returns an event that is given up to make room, or for its age.
    pub fn add(&self, owed: BacklogEntry, is_timed: bool) -> Option<BacklogEntry> {
        if owed.since.elapsed() > BACKLOG_TIME {
            return Some(owed);
        }
        let wait = WAITS.get(owed.tries.saturating_sub(1)).filter(|_| is_timed);
        let mut events = self.events.lock();
        let mut in_channel = (0..events.len()).filter(|&at| is_in(&events[at].0, &owed.event.caller));
        let oldest = in_channel.next().filter(|_| 1 + in_channel.count() >= BACKLOG_EVENTS_PER_CHANNEL);
        let given_up = oldest.or((events.len() >= BACKLOG_EVENTS).then_some(0)).and_then(|at| events.remove(at));
        let place = events.partition_point(|(other, _)| other.since <= owed.since);
        events.insert(place, (owed, wait.map(|&seconds| Instant::now() + Duration::from_secs(seconds))));
        self.added.notify_one();
        given_up.map(|(owed, _)| owed)
    }

    /// Oldest first.
    fn take(&self, is_wanted: impl Fn(&BacklogEntry, Option<Instant>) -> bool) -> Vec<BacklogEntry> {
        let mut events = self.events.lock();
        let wanted = Vec::from_iter((0..events.len()).filter(|&at| is_wanted(&events[at].0, events[at].1)));
        wanted.iter().zip(0..).filter_map(|(at, removed)| Some(events.remove(at - removed)?.0)).collect()
    }

    pub fn take_in_channel(&self, caller: &Caller) -> Vec<BacklogEntry> {
        self.take(|owed, _| is_in(owed, caller))
    }

    /// Waits until some are due.
    pub async fn take_due(&self) -> Vec<BacklogEntry> {
        loop {
            let next = self.events.lock().iter().filter_map(|(_, due)| *due).min();
            match next {
                Some(next) if next <= Instant::now() => return self.take(|_, due| due.is_some_and(|due| due <= next)),
                Some(next) => _ = tokio::time::timeout_at(next, self.added.notified()).await,
                None => self.added.notified().await,
            }
        }
    }
}
