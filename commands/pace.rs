//! The rate limit for each user, which every event passes before it is routed.

use std::{
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use poise::serenity_prelude::{self as discord, Client, Context, Framework, FullEvent, Interaction, async_trait};
use tokio::sync::Semaphore;

use super::{App, Call, Done, Failure, asks_for_push, text::count};
use crate::{metrics::METRICS, table::UserId};

/// Actions in `WINDOW`.
pub const USUAL_RATE: u32 = 40;
const WINDOW: Duration = Duration::from_secs(10);
/// Discord asks for suggestions at nearly every keystroke.
const KEYSTROKES: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// Of the jobs that read or write a whole campaign, in `HEAVY_WINDOW`.
const HEAVY: NonZeroU32 = NonZeroU32::new(10).unwrap();
const HEAVY_WINDOW: Duration = Duration::from_secs(10 * 60);
/// Each may hold a whole campaign in memory.
const HEAVY_AT_ONCE: usize = 2;
/// Users who have rested are forgotten after so many checks.
const FORGET_EVERY: u32 = 4096;

struct Limit(DefaultKeyedRateLimiter<UserId>, AtomicU32);

impl Limit {
    /// Allows `most` at once, and as many in each `window` from then on.
    fn new(most: NonZeroU32, window: Duration) -> Option<Self> {
        Some(Self(RateLimiter::keyed(Quota::with_period(window / most.get())?.allow_burst(most)), AtomicU32::new(0)))
    }
}

fn check(limit: Option<&Limit>, user: UserId) -> Done {
    let Some(Limit(limiter, checks)) = limit else { return Ok(()) };
    if checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
        limiter.retain_recent();
    }
    limiter.check_key(&user).map_err(|until| {
        METRICS.rate_limited.inc();
        let seconds = until.wait_time_from(limiter.clock().now()).as_secs_f32().ceil().max(1.0) as u32;
        let wait = count(seconds, "second", "seconds");
        Failure::Refused(format!("You are going faster than I allow, so I did nothing. Try again in {wait}."))
    })
}

pub struct Pace {
    actions: Option<Limit>,
    suggestions: Option<Limit>,
    heavy: Option<Limit>,
    turns: Semaphore,
}

impl Pace {
    /// `None` lifts every limit.
    pub fn new(rate: Option<NonZeroU32>) -> Self {
        Self {
            actions: rate.and_then(|rate| Limit::new(rate, WINDOW)),
            suggestions: rate.and_then(|rate| Limit::new(rate.saturating_mul(KEYSTROKES), WINDOW)),
            heavy: rate.and_then(|_| Limit::new(HEAVY, HEAVY_WINDOW)),
            turns: Semaphore::new(HEAVY_AT_ONCE),
        }
    }
}

impl Call<'_> {
    /// Runs a job that reads or writes a whole campaign, once it is its turn.
    pub async fn heavy<T>(&self, job: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
        check(self.app.pace.heavy.as_ref(), self.seat.who.id)?;
        self.patiently(async {
            let _turn = self.app.pace.turns.acquire().await;
            job.await
        })
        .await
    }
}

/// Whether the event may go on. One that may not is told so, if it can be.
async fn admit(app: &App, event: &FullEvent) -> bool {
    let action = |user: discord::UserId| check(app.pace.actions.as_ref(), UserId(user.get())).err();
    let refused = match event {
        FullEvent::InteractionCreate { interaction } => match interaction {
            Interaction::Command(it) => action(it.user.id).map(|why| (why, Call::of_command(app, it))),
            Interaction::Component(it) => action(it.user.id).map(|why| (why, Call::of_press(app, it, None))),
            Interaction::Modal(it) => action(it.user.id).map(|why| (why, Call::of_form(app, it, None))),
            Interaction::Autocomplete(it) => {
                return check(app.pace.suggestions.as_ref(), UserId(it.user.id.get())).is_ok();
            }
            _ => None,
        },
        // Other reactions cost nothing, and are none of the bot's business.
        FullEvent::ReactionAdd { add_reaction: it } if asks_for_push(it, app.bot) => {
            return it.user_id.and_then(action).is_none();
        }
        _ => None,
    };
    let Some((why, call)) = refused else { return true };
    // Boxed, or every event would carry room for it.
    Box::pin(async move { why.report(&call).await }).await;
    false
}

/// poise's own check would miss buttons, and count a subcommand twice.
pub struct Paced(pub poise::Framework<App, Failure>);

#[async_trait]
impl Framework for Paced {
    async fn init(&mut self, client: &Client) {
        self.0.init(client).await;
    }

    async fn dispatch(&self, ctx: Context, event: FullEvent) {
        // It is this event that makes the app.
        if matches!(event, FullEvent::Ready { .. }) || admit(self.0.user_data().await, &event).await {
            self.0.dispatch(ctx, event).await;
        }
    }
}
