//! Counts the events in hand, so that shutdown and the practice table can wait for them.

use std::time::Instant;

use tokio::sync::watch;
use tokio_util::task::TaskTracker;

use crate::metrics::METRICS;

#[derive(Clone, Default)]
pub struct Activity {
    in_hand: TaskTracker,
    /// Interactions and reactions that were handled to the end, follow-ups included.
    pub handled: watch::Sender<u64>,
    /// The first try at uploading the die faces is over.
    pub faces_tried: watch::Sender<bool>,
}

/// Counts the event even if its handler panics.
struct InHand {
    handled: watch::Sender<u64>,
    since: Instant,
}

impl Drop for InHand {
    fn drop(&mut self) {
        METRICS.events.observe(self.since.elapsed().as_secs_f64());
        self.handled.send_modify(|count| *count += 1);
        tracing::debug!("handled an event");
    }
}

impl Activity {
    pub fn spawn(&self, handling: impl Future<Output = ()> + Send + 'static) {
        let in_hand = InHand { handled: self.handled.clone(), since: Instant::now() };
        self.in_hand.spawn(async move {
            handling.await;
            drop(in_hand);
        });
    }

    pub async fn idle(&self) {
        self.in_hand.close();
        self.in_hand.wait().await;
    }
}
