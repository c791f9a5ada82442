//! Getting a request through to Discord, which may be limiting us, failing or silent.

use std::{io, sync::Arc, time::Duration};

use backon::Retryable;
use parking_lot::Mutex;
use poise::serenity_prelude::{self as serenity, ErrorResponse, Http, HttpError, Request, StatusCode};
use reqwest::{Response, header::RETRY_AFTER};
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::discord::delivery_error::DeliveryError;

/// The longest that a request waits for a rate limit, and a channel's for anything. A channel's usual limit
/// resets within five seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(6);
pub const PAUSE: Duration = Duration::from_millis(200);
/// Too many answers of 429 get the host's address banned.
const LIMITED_TRIES: usize = 4;

pub struct Transport {
    /// Has serenity's rate limiter, unless Discord's address is overridden.
    http: Http,
    web: reqwest::Client,
    /// When the limit on the whole bot lifts. serenity holds back only the request that ran into it.
    global_limit: Arc<Mutex<Instant>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Credential {
    /// By the bot's own token, through the rate limiter.
    Channel,
    /// By an interaction's token. These are exempt from the global limit, and serenity's limiter would keep a
    /// bucket for each for good, and make every server's follow-ups wait on one.
    Interaction,
}

impl Transport {
    pub fn new(mut http: Http, web: reqwest::Client) -> Self {
        let global_limit = Arc::new(Mutex::new(Instant::now()));
        if let Some(limiter) = &mut http.ratelimiter {
            let lifts = Arc::clone(&global_limit);
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                if let Some(then) = Instant::now().checked_add(limit.timeout).filter(|_| limit.global) {
                    tracing::warn!("Discord limits the whole bot for {:?}", limit.timeout);
                    *lifts.lock() = then;
                }
            }));
        }
        Self { http, web, global_limit }
    }

    /// The body of Discord's answer. A short rate limit is waited out.
    pub async fn send(&self, way: Credential, request: Request<'_>) -> Result<Vec<u8>, DeliveryError> {
        Ok(self.request(way, request).await?)
    }

    async fn request(&self, way: Credential, request: Request<'_>) -> serenity::Result<Vec<u8>> {
        let deadline = Instant::now() + LONGEST_WAIT;
        if way == Credential::Interaction {
            return Ok(self.unlimited(request, deadline).await?.bytes().await?.into());
        }
        let late = || io::Error::new(io::ErrorKind::TimedOut, "it is rate limited, or got no answer");
        let lifts = *self.global_limit.lock();
        if lifts > deadline {
            return Err(late().into());
        }
        // serenity would wait for as long as Discord says, which can be hours.
        let answer = async {
            sleep_until(lifts).await;
            Ok(self.http.request(request).await?.bytes().await?.into())
        };
        timeout_at(deadline, answer).await.map_err(|_| late())?
    }

    /// For requests that do no harm if they arrive twice.
    pub async fn send_with_retry(&self, way: Credential, request: Request<'_>) -> Result<Vec<u8>, DeliveryError> {
        (|| self.send(way, request.clone())).retry([PAUSE].into_iter()).when(DeliveryError::is_server_fault).await
    }

    async fn unlimited(&self, request: Request<'_>, deadline: Instant) -> serenity::Result<Response> {
        let attempt = || async {
            let built = request.clone().build(&self.web, self.http.token(), self.http.proxy.as_deref());
            let response = built.map_err(|error| (error, None))?.send().await.map_err(|error| (error.into(), None))?;
            if response.status().is_success() {
                return Ok(response);
            }
            let wait =
                retry_after(&response).filter(|wait| *wait <= deadline.saturating_duration_since(Instant::now()));
            let refusal = ErrorResponse::from_response(response, request.method_ref().reqwest_method()).await;
            Err((HttpError::from(refusal).into(), wait))
        };
        let retries = [PAUSE; LIMITED_TRIES - 1].into_iter();
        attempt.retry(retries).adjust(|(_, wait), retry| retry.and(*wait)).await.map_err(|(error, _)| error)
    }
}

/// How long a request that was rate limited must wait.
fn retry_after(response: &Response) -> Option<Duration> {
    if response.status() != StatusCode::TOO_MANY_REQUESTS {
        return None;
    }
    let seconds = response.headers().get(RETRY_AFTER).and_then(|header| header.to_str().ok()?.parse().ok());
    seconds.map_or(Ok(PAUSE), Duration::try_from_secs_f64).ok()
}
