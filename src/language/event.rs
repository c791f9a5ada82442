//! The languages of the event that a task is handling. Outside of an event, all is English.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use super::Language;

tokio::task_local! {
    static CURRENT: EventLanguages;
}

/// Its copies share the campaign's language, which each action brings up to date.
#[derive(Clone, Debug, Default)]
pub struct EventLanguages {
    /// `None` for an event that can't be answered in private.
    reader: Option<Language>,
    new_campaign: Language,
    campaign: Arc<AtomicUsize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LanguagePair {
    /// For public messages.
    pub campaign: Language,
    /// For private messages.
    pub reader: Language,
}

impl EventLanguages {
    /// Only a Community server's owner has chosen its language.
    pub fn new(reader: Language, community: Option<Language>) -> Self {
        let new_campaign = community.unwrap_or(reader);
        Self { reader: Some(reader), new_campaign, campaign: Arc::new(AtomicUsize::new(new_campaign.0)) }
    }

    pub fn current() -> Self {
        CURRENT.try_with(Self::clone).unwrap_or_default()
    }

    pub fn apply_to<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        CURRENT.sync_scope(self, work)
    }

    /// The language that a campaign gets if this event begins it.
    pub fn of_new_campaign() -> Language {
        CURRENT.try_with(|event| event.new_campaign).unwrap_or_default()
    }

    pub fn set_campaign(language: Language) {
        _ = CURRENT.try_with(|event| event.campaign.store(language.0, Ordering::Relaxed));
    }
}

impl LanguagePair {
    pub fn current() -> Self {
        let read = |event: &EventLanguages| {
            let campaign = Language(event.campaign.load(Ordering::Relaxed));
            Self { campaign, reader: event.reader.unwrap_or(campaign) }
        };
        CURRENT.try_with(read).unwrap_or_default()
    }
}

/// Words all of `work` in one language: for text that is stored, drawn, aligned or put in a file.
pub fn only<T>(is_private: bool, work: impl FnOnce() -> T) -> T {
    let LanguagePair { campaign, reader } = LanguagePair::current();
    EventLanguages::new(if is_private { reader } else { campaign }, None).during(work)
}

/// Takes the event's languages along to work that runs on another thread.
pub fn carry<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    let languages = EventLanguages::current();
    move || languages.during(work)
}
