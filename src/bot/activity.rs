//! Counts the events in hand, so that shutdown and the practice table can wait for them.

use std::time::Instant;

use poise::serenity_prelude::{Client, Context, Framework, FullEvent, async_trait};
use tokio::sync::watch;
use tokio_util::task::{TaskTracker, task_tracker::TaskTrackerToken};

use crate::metrics::METRICS;

#[derive(Clone, Default)]
pub struct Activity {
    in_hand: TaskTracker,
    /// Interactions and reactions that were handled to the end, follow-ups included.
    pub handled: watch::Sender<u64>,
    /// The first try at uploading the die faces is over.
    pub faces_tried: watch::Sender<bool>,
}

impl Activity {
    pub async fn idle(&self) {
        self.in_hand.close();
        self.in_hand.wait().await;
    }
}

pub struct Counted<F>(pub F, pub Activity);

/// Counts the event even if its handler panics.
struct InHand<'a> {
    activity: &'a Activity,
    since: Instant,
    _token: TaskTrackerToken,
}

impl Drop for InHand<'_> {
    fn drop(&mut self) {
        METRICS.events.observe(self.since.elapsed().as_secs_f64());
        self.activity.handled.send_modify(|count| *count += 1);
        tracing::debug!("handled an event");
    }
}

#[async_trait]
impl<F: Framework> Framework for Counted<F> {
    async fn init(&mut self, client: &Client) {
        self.0.init(client).await;
    }

    async fn dispatch(&self, ctx: Context, event: FullEvent) {
        if matches!(event, FullEvent::Ready { .. }) {
            tracing::info!("shard {} is connected", ctx.shard_id);
        }
        let _in_hand = matches!(event, FullEvent::InteractionCreate { .. } | FullEvent::ReactionAdd { .. })
            .then(|| InHand { activity: &self.1, since: Instant::now(), _token: self.1.in_hand.token() });
        self.0.dispatch(ctx, event).await;
    }
}
