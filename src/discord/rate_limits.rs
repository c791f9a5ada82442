//! The rate limits for each user.

use std::{
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::{
    engine::UserId,
    limits::{CAMPAIGN_JOB_WINDOW, CAMPAIGN_JOBS_PER_WINDOW, RATE_WINDOW},
    metrics::METRICS,
};

/// Discord asks for suggestions at nearly every keystroke.
const KEYSTROKES: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// Users who have rested are forgotten after so many checks.
const FORGET_EVERY: u32 = 4096;

struct UserRateLimit(DefaultKeyedRateLimiter<UserId>, AtomicU32);

impl UserRateLimit {
    /// Allows `most` at once, and as many in each `window` from then on.
    fn new(most: NonZeroU32, window: Duration) -> Option<Self> {
        Some(Self(RateLimiter::keyed(Quota::with_period(window / most.get())?.allow_burst(most)), AtomicU32::new(0)))
    }
}

#[derive(Debug)]
pub struct TooFast {
    pub seconds_to_wait: u32,
}

fn check(limit: Option<&UserRateLimit>, user: UserId) -> Result<(), TooFast> {
    let Some(UserRateLimit(limiter, checks)) = limit else { return Ok(()) };
    if checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
        limiter.retain_recent();
    }
    limiter.check_key(&user).map_err(|until| {
        METRICS.rate_limited.inc();
        let seconds = until.wait_time_from(limiter.clock().now()).as_secs_f32().ceil().max(1.0) as u32;
        TooFast { seconds_to_wait: seconds }
    })
}

pub struct RateLimits {
    actions: Option<UserRateLimit>,
    suggestions: Option<UserRateLimit>,
    whole_campaign_jobs: Option<UserRateLimit>,
}

impl RateLimits {
    /// `None` lifts every limit.
    pub fn new(rate: Option<NonZeroU32>) -> Self {
        Self {
            actions: rate.and_then(|rate| UserRateLimit::new(rate, RATE_WINDOW)),
            suggestions: rate.and_then(|rate| UserRateLimit::new(rate.saturating_mul(KEYSTROKES), RATE_WINDOW)),
            whole_campaign_jobs: rate.and_then(|_| UserRateLimit::new(CAMPAIGN_JOBS_PER_WINDOW, CAMPAIGN_JOB_WINDOW)),
        }
    }

    pub fn check_action(&self, user: UserId) -> Result<(), TooFast> {
        check(self.actions.as_ref(), user)
    }

    pub fn check_suggestion(&self, user: UserId) -> Result<(), TooFast> {
        check(self.suggestions.as_ref(), user)
    }

    pub fn check_whole_campaign_job(&self, user: UserId) -> Result<(), TooFast> {
        check(self.whole_campaign_jobs.as_ref(), user)
    }
}
