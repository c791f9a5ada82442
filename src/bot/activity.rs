//! Tracks the events that are being handled, so that shutdown and the practice table can wait for them.

use std::time::Instant;

use tokio::sync::watch;
use tokio_util::task::TaskTracker;

use crate::metrics::METRICS;

#[derive(Clone, Default)]
pub struct EventTracker {
    tasks: TaskTracker,
    /// Interactions and reactions that were handled to the end, follow-ups included.
    pub handled: watch::Sender<u64>,
    /// The first try at uploading the die faces is over.
    pub faces_tried: watch::Sender<bool>,
}

/// Counts the event even if its handler panics.
struct EventGuard {
    handled: watch::Sender<u64>,
    since: Instant,
}

impl Drop for EventGuard {
    fn drop(&mut self) {
        METRICS.events.observe(self.since.elapsed().as_secs_f64());
        self.handled.send_modify(|count| *count += 1);
        tracing::debug!("handled an event");
    }
}

impl EventTracker {
    pub fn spawn(&self, handling: impl Future<Output = ()> + Send + 'static) {
        let guard = EventGuard { handled: self.handled.clone(), since: Instant::now() };
        // Spawning copies a future several times, and this one is large.
        let handling = Box::pin(handling);
        self.tasks.spawn(async move {
            handling.await;
            drop(guard);
        });
    }

    pub async fn idle(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }
}
