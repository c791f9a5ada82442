//! What a feature declares about itself, with `inventory::submit!` in its own `mod.rs`.

use std::{collections::HashMap, str::FromStr, sync::LazyLock};

use poise::serenity_prelude::Reaction;
use strum::VariantArray;

use super::{App, Call, CommandError, HandlerFuture, HandlerResult};
use crate::{
    discord::{
        control::Control,
        existing::ExistingMessage,
        form::FormAnswers,
        message::{Button, Reply},
        text::{clip, escape},
    },
    engine::journal::JournalEntry,
    i18n::t,
    table::{ActionFuture, Tx, UntypedId},
};

/// Begin with [`Feature::NONE`], and fill in the parts that it has.
pub struct Feature {
    pub commands: &'static [fn() -> poise::Command<App, CommandError>],
    /// The full names of those that get the option `say`.
    pub with_prose: &'static [&'static str],
    pub actions: Option<ButtonHandlers>,
    pub reaction: Option<ReactionHandler>,
    pub help: &'static [HelpPage],
    pub live: Option<LiveKind>,
    /// The message of one of its records as the caller may see it now. It answers a button that we no longer know.
    pub current: Option<for<'t> fn(&'t mut Tx<'_>, UntypedId) -> ActionFuture<'t, Reply>>,
    /// Takes a change's kind and whose it is. If the kind is this feature's, gives a phrase such as "Sam's damage".
    pub change_name: fn(&str, &str) -> Option<String>,
    /// The button that puts right what was refused, if this feature has one. The sender fills in its campaign.
    pub remedy: fn(&CommandError) -> Option<Button>,
    /// What it adds to the answer of any slash command.
    pub after_command: Option<for<'c> fn(&'c Call<'_>) -> HandlerFuture<'c>>,
}

inventory::collect!(Feature);

impl Feature {
    pub const NONE: Self = Self {
        commands: &[],
        with_prose: &[],
        actions: None,
        reaction: None,
        help: &[],
        live: None,
        current: None,
        change_name: |_, _| None,
        remedy: |_| None,
        after_command: None,
    };

    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>()
    }
}

/// Whose change it was, and what: "Sam's damage (Kowalski)".
pub fn describe_change(change: &JournalEntry) -> String {
    let who = escape(&change.by.name);
    let named = Feature::all().find_map(|feature| (feature.change_name)(&change.kind, &who));
    let named = named.unwrap_or_else(|| t!(change_unnamed, who));
    match &change.subject {
        Some(subject) => t!(change_with_subject, change = named, subject = escape(&clip(subject, 70))),
        None => named,
    }
}

/// One page of `/help`. It must fit a phone's screen.
pub struct HelpPage {
    pub topic: &'static str,
    /// Topics are listed from the lowest.
    pub order: u32,
    pub title: fn() -> String,
    pub text: fn() -> String,
}

/// A kind of record that a message goes on showing while it changes.
pub struct LiveKind {
    pub kind: &'static str,
    /// Reads the record, and returns the edits that its messages need.
    pub refresh: for<'c> fn(&'c Call<'_>, UntypedId) -> HandlerFuture<'c>,
    /// Reads the record, and returns it as the answer. The flag asks for a new message.
    pub show: for<'c> fn(&'c Call<'_>, UntypedId, bool) -> HandlerFuture<'c>,
    /// As `refresh`, after a failure or a restart. It also posts the messages that are missing.
    pub mend: for<'c> fn(&'c Call<'_>, UntypedId) -> HandlerFuture<'c>,
    /// Gets a public message of any kind. If it is one of its own, it takes note of it and returns the edits it needs.
    pub found: for<'c> fn(&'c Call<'_>, &'c ExistingMessage) -> HandlerFuture<'c>,
}

impl LiveKind {
    pub(super) fn all() -> impl Iterator<Item = &'static Self> {
        Feature::all().flat_map(|feature| &feature.live)
    }
}

pub struct ReactionHandler {
    pub emoji: &'static str,
    /// It may add to the caller, since a reaction carries no permissions or campaign.
    pub handle: for<'c> fn(&'c mut Call<'_>, &'c Reaction) -> HandlerFuture<'c>,
}

/// An enum of what a feature's buttons, menus and forms do. No two features share a name.
pub trait ButtonAction: Copy + Into<&'static str> + FromStr + VariantArray + Send + 'static {
    /// The highest step that we write for it. One that takes any must check its step against the record.
    fn last_step(self) -> u64;

    /// `picked` is the values that were chosen in a menu.
    fn pressed(
        self,
        call: &Call<'_>,
        control: &Control,
        picked: &[String],
    ) -> impl Future<Output = HandlerResult> + Send;

    fn filled(self, _: &Call<'_>, _: &Control, _: &FormAnswers<'_>) -> impl Future<Output = HandlerResult> + Send {
        async { Err(CommandError::outdated()) }
    }
}

pub enum ControlInput<'a> {
    Press(&'a [String]),
    Form(FormAnswers<'a>),
}

/// A [`ButtonAction`] without its type.
pub struct ButtonHandlers {
    names: fn() -> Vec<&'static str>,
    pub(super) handle: for<'c> fn(&'c Call<'_>, Control, ControlInput<'c>) -> HandlerFuture<'c>,
}

impl ButtonHandlers {
    pub const fn of<A: ButtonAction>() -> Option<Self> {
        Some(Self { names: || A::VARIANTS.iter().map(|&action| action.into()).collect(), handle: handle::<A> })
    }

    /// The feature's actions that include this name, with the name as a static string.
    pub(super) fn find(name: &str) -> Option<(&'static str, &'static Self)> {
        static BY_NAME: LazyLock<HashMap<&str, &ButtonHandlers>> = LazyLock::new(|| ButtonHandlers::all().collect());
        BY_NAME.get_key_value(name).map(|(&name, &actions)| (name, actions))
    }

    fn all() -> impl Iterator<Item = (&'static str, &'static Self)> {
        let all = Feature::all().flat_map(|feature| &feature.actions);
        all.flat_map(|actions| (actions.names)().into_iter().map(move |name| (name, actions)))
    }
}

fn handle<'c, A: ButtonAction>(call: &'c Call<'_>, control: Control, input: ControlInput<'c>) -> HandlerFuture<'c> {
    Box::pin(async move {
        let action = control.action.parse::<A>().ok().filter(|action| control.step <= action.last_step());
        match (action.ok_or_else(CommandError::outdated)?, input) {
            (action, ControlInput::Press(picked)) => action.pressed(call, &control, picked).await,
            (action, ControlInput::Form(answers)) => action.filled(call, &control, &answers).await,
        }
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::table::CampaignId;

    #[test]
    fn no_two_features_share_a_name_and_every_id_fits() {
        let actions = Vec::from_iter(ButtonHandlers::all().map(|(name, _)| name));
        assert!(actions.contains(&"push"));
        for &action in &actions {
            assert!(Control::new(action, CampaignId(u64::MAX), UntypedId(u64::MAX), u64::MAX).to_string().len() <= 100);
        }
        let topics = Feature::all().flat_map(|feature| feature.help).map(|page| page.topic).collect();
        let kinds = Feature::all().flat_map(|feature| &feature.live).map(|live| live.kind).collect();
        for names in [actions, topics, kinds] {
            assert_eq!(names.into_iter().duplicates().next(), None);
        }
    }
}
