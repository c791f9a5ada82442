//! The events whose messages Discord has not taken yet. A restart loses it, and begins again from the store.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{sync::Notify, time::Instant};

use super::call::Progress;
use crate::{discord::event::Event, table::Seat};

/// In seconds, before each further try. After the last, only an interaction in the channel brings another.
const WAITS: [u64; 10] = [1, 2, 5, 15, 60, 180, 600, 1800, 3600, 3600];
const KEPT: Duration = Duration::from_secs(7 * 24 * 60 * 60);
// Past these, the oldest is given up.
const MAX_EVENTS: usize = 2000;
const MAX_EVENTS_IN_CHANNEL: usize = 20;

pub(super) struct Owed {
    pub event: Event,
    pub progress: Arc<Progress>,
    /// How many passes have failed.
    pub tries: usize,
    pub since: Instant,
}

#[derive(Default)]
pub(super) struct Backlog {
    /// Each with the time of its next try.
    events: Mutex<VecDeque<(Owed, Option<Instant>)>>,
    added: Notify,
}

fn is_in(owed: &Owed, seat: &Seat) -> bool {
    owed.event.seat.channel == seat.channel && owed.event.seat.scope == seat.scope
}

impl Backlog {
    /// Returns an event that is given up to make room, or for its age.
    pub fn add(&self, owed: Owed, is_timed: bool) -> Option<Owed> {
        if owed.since.elapsed() > KEPT {
            return Some(owed);
        }
        let wait = WAITS.get(owed.tries.saturating_sub(1)).filter(|_| is_timed);
        let mut events = self.events.lock();
        let mut in_channel = (0..events.len()).filter(|&at| is_in(&events[at].0, &owed.event.seat));
        let oldest = in_channel.next().filter(|_| 1 + in_channel.count() >= MAX_EVENTS_IN_CHANNEL);
        let given_up = oldest.or((events.len() >= MAX_EVENTS).then_some(0)).and_then(|at| events.remove(at));
        let place = events.partition_point(|(other, _)| other.since <= owed.since);
        events.insert(place, (owed, wait.map(|&seconds| Instant::now() + Duration::from_secs(seconds))));
        self.added.notify_one();
        given_up.map(|(owed, _)| owed)
    }

    /// Oldest first.
    fn take(&self, is_wanted: impl Fn(&Owed, Option<Instant>) -> bool) -> Vec<Owed> {
        let mut events = self.events.lock();
        let wanted = Vec::from_iter((0..events.len()).filter(|&at| is_wanted(&events[at].0, events[at].1)));
        wanted.iter().zip(0..).filter_map(|(at, removed)| Some(events.remove(at - removed)?.0)).collect()
    }

    pub fn take_in_channel(&self, seat: &Seat) -> Vec<Owed> {
        self.take(|owed, _| is_in(owed, seat))
    }

    /// Waits until some are due.
    pub async fn take_due(&self) -> Vec<Owed> {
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
