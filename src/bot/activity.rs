//! Counts the events in hand, so that shutdown and the practice table can wait for them.

use std::time::Instant;

use poise::serenity_prelude::{Client, Context, Framework, FullEvent, async_trait};
use tokio::sync::watch;

use crate::metrics::METRICS;

#[derive(Clone, Default)]
pub struct Activity {
    in_hand: watch::Sender<usize>,
    /// Interactions and reactions that were handled to the end, follow-ups included.
    pub handled: watch::Sender<u64>,
    /// The first try at uploading the die faces is over.
    pub faces_tried: watch::Sender<bool>,
}

impl Activity {
    pub async fn idle(&self) {
        let _ = self.in_hand.subscribe().wait_for(|&count| count == 0).await;
    }
}

pub struct Counted<F>(pub F, pub Activity);

/// Counts down even if the handler panics.
struct InHand<'a>(&'a Activity, Instant);

impl Drop for InHand<'_> {
    fn drop(&mut self) {
        METRICS.events.observe(self.1.elapsed().as_secs_f64());
        self.0.in_hand.send_modify(|count| *count -= 1);
        self.0.handled.send_modify(|count| *count += 1);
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
        let _in_hand =
            matches!(event, FullEvent::InteractionCreate { .. } | FullEvent::ReactionAdd { .. }).then(|| {
                self.1.in_hand.send_modify(|count| *count += 1);
                InHand(&self.1, Instant::now())
            });
        self.0.dispatch(ctx, event).await;
    }
}
