//! What an undo says.

use super::UndoAction;
use crate::{
    commands::base::describe_change,
    discord::{
        control::Control,
        message::{Button, Reply},
        text::{escape, join, mention},
    },
    engine::{Refusal, journal::JournalEntry},
    i18n::t,
    table::{
        CampaignId, Person, UntypedId, UserId,
        travel::shift::TakenBack,
        undo::{UndoChain, UndoRefusal},
    },
};

const LISTED: usize = 8;

fn list(lines: Vec<String>) -> String {
    let more = lines.len().checked_sub(LISTED).filter(|&more| more > 0).map(|count| t!(undo_list_more, count));
    join(lines.into_iter().take(LISTED).chain(more).map(|line| format!("\n• {line}")), "")
}

/// Names a change only if the table or this reader knows of it.
fn describe_to(reader: Option<UserId>, change: &JournalEntry) -> String {
    if change.is_public() || Some(change.by.id) == reader {
        describe_change(change)
    } else {
        t!(undo_change_not_public)
    }
}

/// The table is told only of the changes that it knew of.
pub fn done(who: &Person, changes: &[JournalEntry]) -> Vec<Reply> {
    let told = |public: bool| {
        let changes = changes.iter().filter(|change| change.is_public() == public);
        let lines = Vec::from_iter(changes.map(|change| describe_to(Some(who.id), change)));
        let text = match &lines[..] {
            [] => return None,
            [change] => t!(undo_done_one, who = escape(&who.name), change),
            _ => t!(undo_done_several, who = escape(&who.name)) + &list(lines),
        };
        Some(Reply::public(text).privately(!public))
    };
    [true, false].into_iter().filter_map(told).collect()
}

/// A ruling may have been on a secret roll.
pub fn taken_back(who: &Person, taken: TakenBack) -> Reply {
    match taken {
        TakenBack::Rulings => Reply::private(t!(undo_travel_rulings)),
        TakenBack::Order => Reply::public(t!(undo_travel_order, who = escape(&who.name))),
    }
}

/// An offer that needs a referee is public, so that one can take it up.
pub fn offer(
    reader: UserId,
    campaign: CampaignId,
    chain: UndoChain,
    changes: &[JournalEntry],
    ask: Option<Vec<UserId>>,
) -> Reply {
    let allowed = ask.is_none();
    let pings = ask.unwrap_or_default();
    let Some((first, later)) = changes.split_first() else { return Reply::private(UndoRefusal::Nothing.explain()) };
    let words = format!(
        "{}{}\n{} {}",
        t!(undo_has_dependents, change = describe_change(first)),
        list(later.iter().map(|change| describe_to(Some(reader).filter(|_| allowed), change)).collect()),
        t!(undo_not_yet, allowed),
        join(pings.iter().copied().map(mention), " ")
    );
    let button = Button::new(
        t!(undo_button_all),
        Control::new(UndoAction::UndoAll, campaign, UntypedId(chain.first), chain.sum),
    );
    Reply { buttons: vec![button], pings, ..Reply::public(words).privately(allowed) }
}

impl Refusal for UndoRefusal {
    fn explain(&self) -> String {
        match self {
            Self::Nothing => t!(undo_nothing),
            Self::NeedsReferee => t!(undo_needs_referee),
            Self::InFight => t!(undo_in_fight),
            Self::NeedsRefereeButPrivate => t!(undo_needs_referee_but_private),
            Self::Outdated => t!(undo_outdated),
        }
    }
}
