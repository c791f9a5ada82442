//! Discord's time, learned from the ids of its events. The host's own clock may be wrong.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::engine::EventId;

/// Our seconds count as shorter by one part in so many, so that a fast clock never makes fresh events seem late.
const DRIFT: u32 = 5000;

/// The event that reached us soonest, and when it did.
#[derive(Default)]
pub struct DiscordClock(Mutex<Option<(EventId, Instant)>>);

impl DiscordClock {
    /// How long ago Discord made an event. It is never more than the truth.
    pub fn age_of(&self, event: EventId) -> Duration {
        let mut freshest = self.0.lock();
        let made = Duration::from_micros(event.micros());
        let now =
            freshest.map(|(event, at)| Duration::from_micros(event.micros()) + at.elapsed() - at.elapsed() / DRIFT);
        now.and_then(|now| now.checked_sub(made)).unwrap_or_else(|| {
            *freshest = Some((event, Instant::now()));
            Duration::ZERO
        })
    }

    /// For when an event turned out to be fresher than it seemed.
    pub fn forget(&self) {
        *self.0.lock() = None;
    }
}
