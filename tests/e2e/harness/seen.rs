//! Assertions on what appeared in Discord.

use t2kbot::standin::RenderedMessage;

pub struct Observed(pub Vec<RenderedMessage>);

impl Observed {
    pub fn text(&self) -> String {
        self.0.iter().map(|shown| format!("{shown}\n")).collect()
    }

    /// The part that this player can see.
    pub fn by(&self, player: &str) -> Self {
        Self(self.0.iter().filter(|shown| shown.only_for.as_ref().is_none_or(|only| only == player)).cloned().collect())
    }

    #[track_caller]
    pub fn has(&self, part: &str) -> &Self {
        assert!(self.text().contains(part), "no {part:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&self, part: &str) -> &Self {
        assert!(!self.text().contains(part), "{part:?} in:\n{}", self.text());
        self
    }

    /// Checks that something appeared, and that none of it was public.
    #[track_caller]
    pub fn private(&self) -> &Self {
        assert!(!self.0.is_empty() && self.by("").0.is_empty(), "not private:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn nothing(&self) {
        assert_eq!(self.text(), "");
    }
}
