//! What an undo says.

use super::UndoAction;
use crate::{
    commands::base::describe_change,
    discord::{
        control::Control,
        message::{Button, Reply},
        text::{escape, join, mention},
    },
    engine::{Refusal, journal::Change},
    table::{
        CampaignId, Id, Person, UserId,
        undo::{Chain, UndoRefusal},
    },
};

const LISTED: usize = 8;
const NOT_PUBLIC: &str = "a change that was not made in public";

fn list(lines: Vec<String>) -> String {
    let more = lines.len().checked_sub(LISTED).filter(|&more| more > 0).map(|more| format!("and {more} more"));
    join(lines.into_iter().take(LISTED).chain(more).map(|line| format!("\n• {line}")), "")
}

/// Names a change only if the table or this reader knows of it.
fn describe_to(reader: Option<UserId>, change: &Change) -> String {
    if change.is_public() || Some(change.by.id) == reader { describe_change(change) } else { NOT_PUBLIC.to_owned() }
}

/// The table is told only of the changes that it knew of.
pub fn done(who: &Person, changes: &[Change]) -> Vec<Reply> {
    let told = |public: bool| {
        let changes = changes.iter().filter(|change| change.is_public() == public);
        let lines = Vec::from_iter(changes.map(|change| describe_to(Some(who.id), change)));
        let what = match &lines[..] {
            [] => return None,
            [one] => format!(" {one}."),
            _ => format!(":{}", list(lines)),
        };
        Some(Reply::public(format!("↩ {} undid{what}", escape(&who.name))).privately(!public))
    };
    [true, false].into_iter().filter_map(told).collect()
}

/// An offer that needs a referee is public, so that one can take it up.
pub fn offer(
    reader: UserId,
    campaign: CampaignId,
    chain: Chain,
    changes: &[Change],
    ask: Option<Vec<UserId>>,
) -> Reply {
    let (allowed, pings) = (ask.is_none(), ask.unwrap_or_default());
    let Some((first, later)) = changes.split_first() else { return Reply::private(UndoRefusal::Nothing.explain()) };
    let who =
        if allowed { "Nothing is undone yet." } else { "Nothing is undone yet, and only a referee can undo these." };
    let words = format!(
        "Later changes depend on {}:{}\n{who} {}",
        describe_change(first),
        list(later.iter().map(|change| describe_to(Some(reader).filter(|_| allowed), change)).collect()),
        join(pings.iter().copied().map(mention), " ")
    );
    let button = Button::new("Undo them all", Control::new(UndoAction::UndoAll, campaign, Id(chain.first), chain.sum));
    Reply { buttons: vec![button], pings, ..Reply::public(words).privately(allowed) }
}

impl Refusal for UndoRefusal {
    fn explain(&self) -> String {
        match self {
            Self::Nothing => "There is no recent roll or change to undo in this channel.",
            Self::NeedsReferee => {
                "Only a referee can undo that, since it takes back what someone else or a referee did."
            }
            Self::InFight => "That would delete a sheet that is in a fight: take it out with `/init remove` first. To take back a turn, use **Back**.",
            Self::NeedsRefereeButPrivate => "Someone else's later changes depend on that, so only a referee can undo it. If it is a secret roll, tap **Reveal**, and then type `/undo` to ask one.",
            Self::Outdated => "Things have changed since that list was made. Type `/undo` again.",
        }
        .into()
    }
}
