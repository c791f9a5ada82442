//! Errors have two audiences: a player's slip gets a private reply, our own fault a log entry and an apology.

use poise::serenity_prelude as discord;

use super::{Call, campaign, character, gear, init, macros, message::Reply, names, pack, roll, undo};
use crate::{
    metrics::METRICS,
    store::StoreError,
    table::{self, Refusal, campaign::CampaignRefusal},
};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Already in the player's words.
    #[error("{0}")]
    Refused(String),
    #[error("the group has no referee")]
    NoReferee,
    #[error("an event came twice")]
    Duplicate,
    #[error(transparent)]
    Store(StoreError),
    /// What was to be shown is stored; only the message is missing.
    #[error("Discord did not take our message: {0}")]
    Undelivered(Box<discord::Error>),
    #[error("{0}")]
    Fault(String),
}

impl<E: Into<table::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        match error.into() {
            table::Error::Refused(Refusal::Campaign(CampaignRefusal::NoReferee)) => Self::NoReferee,
            table::Error::Refused(refusal) => Self::Refused(explain(&refusal)),
            table::Error::Duplicate => Self::Duplicate,
            table::Error::Store(error) => Self::Store(error),
        }
    }
}

fn explain(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Slip(slip) => roll::slips::explain(slip),
        Refusal::Name(refusal) => names::refusal(refusal),
        Refusal::Campaign(refusal) => campaign::view::refusal(refusal),
        Refusal::Creation(refusal) => super::create::view::refusal(refusal),
        Refusal::Macro(refusal) => macros::view::refusal(refusal),
        Refusal::Fight(refusal) => init::view::refusal(refusal),
        Refusal::Stats(slip) => character::refusals::slip(slip),
        Refusal::Excess(excess) => character::refusals::excess(*excess),
        Refusal::Line(slip) => super::older::refusals::line(slip),
        Refusal::Older(refusal) => super::older::refusals::refusal(refusal),
        Refusal::Unready(why) => character::refusals::unready(why),
        Refusal::Character(refusal) => character::refusals::refusal(refusal),
        Refusal::Gear(refusal) => gear::view::refusal(refusal),
        Refusal::Undo(refusal) => undo::view::refusal(refusal),
        Refusal::File(bad) => pack::view::bad_file(bad),
        Refusal::Combat(refusal) => super::combat::refusals::explain(refusal),
        Refusal::Whole(refusal) => campaign::whole::view::refusal(refusal),
        Refusal::Full(full) => campaign::view::full(*full),
        Refusal::Roll(refusal) => roll::view::refusal(refusal),
    }
}

impl Failure {
    pub fn outdated() -> Self {
        Self::Refused("I don't know that command or button. Reload Discord and try again; `/help` lists mine.".into())
    }

    pub fn fault<E: std::error::Error>(cause: E) -> Self {
        Self::Fault(cause.to_string())
    }

    pub fn log(&self) {
        METRICS.failure(match self {
            Self::Refused(_) | Self::NoReferee => return tracing::debug!("refused an action"),
            Self::Duplicate => return,
            Self::Undelivered(_) => "discord",
            Self::Store(_) => "store",
            Self::Fault(_) => "bot",
        });
        if matches!(self, Self::Undelivered(_)) { tracing::warn!("{self}") } else { tracing::error!("{self}") }
    }

    pub async fn report(self, call: &Call<'_>) {
        self.log();
        let words = match self {
            Self::Refused(words) => words,
            Self::NoReferee => campaign::view::refusal(&CampaignRefusal::NoReferee),
            Self::Store(_) => "I couldn't read or save the campaign, so I can't show you a result. Try again in a \
                               few minutes. If it lasts, tell whoever hosts the bot: the cause is in its log."
                .into(),
            Self::Fault(_) => "Sorry, that went wrong on my side. The cause is in the bot's log.".into(),
            Self::Duplicate | Self::Undelivered(_) => return,
        };
        if let Err(failure) = call.send(&Reply::private(words)).await {
            failure.log();
        }
    }
}
