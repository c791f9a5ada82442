//! What an undo says.

use super::UndoAction;
use crate::{
    commands::{
        Control,
        message::{Button, Reply},
        text::{clip, escape, join, mention},
    },
    table::{
        CampaignId, Id, Person, UserId,
        journal::{Change, Deed},
        undo::{Chain, UndoRefusal},
    },
};

const LISTED: usize = 8;
const NOT_PUBLIC: &str = "a change that was not made in public";

fn describe(change: &Change) -> String {
    let what = match change.deed {
        Deed::Roll => "roll",
        Deed::Push => "push",
        Deed::Create => "new character",
        Deed::Edit => "change to a sheet",
        Deed::Import => "import over a sheet",
        Deed::Hide => "hiding of an NPC",
        Deed::Delete => "deletion of a character",
        Deed::Assign => "handing over of a character",
        Deed::Choose => "choice of character",
        Deed::Gear => "change of gear",
        Deed::Reload => "reload",
        Deed::Give => "handing over of gear",
        Deed::Attack => "attack",
        Deed::Resolve => "step in an attack or a request",
        Deed::Correct => "correction",
        Deed::Apply => "applying of a result",
        Deed::Suppression => "suppression check",
        Deed::Request => "request",
        Deed::Assist => "help",
        Deed::Damage => "damage",
        Deed::Heal => "healing",
        Deed::Death => "fatal death roll",
        Deed::Begin => "start on another character",
        Deed::Dice => "spending of equipment dice",
        Deed::Wound => "entry of a wound",
        Deed::Freeze => "freeze from a panic",
        Deed::LoadPack => "loading of a pack",
        Deed::RemovePack => "removal of a pack",
        Deed::HideTable => "change of who may roll a table",
        Deed::StartFight => "start of the fight",
        Deed::EndFight => "ending of the fight",
        Deed::Enter => "addition to the fight",
        Deed::Remove => "removal from the fight",
        Deed::Mark => "change of a mark",
        Deed::Reveal => "revealing of an NPC",
        Deed::ApplyCosts | Deed::RevealCosts => "applying of a roll's costs",
        Deed::Time => "passing of time",
    };
    let subject =
        change.subject.as_ref().map(|subject| format!(" ({})", escape(&clip(subject, 70)))).unwrap_or_default();
    format!("{}'s {what}{subject}", escape(&change.by.name))
}

fn list(lines: Vec<String>) -> String {
    let more = lines.len().checked_sub(LISTED).filter(|&more| more > 0).map(|more| format!("and {more} more"));
    join(lines.into_iter().take(LISTED).chain(more).map(|line| format!("\n• {line}")), "")
}

/// Names a change only if the table or this reader knows of it.
fn describe_to(reader: Option<UserId>, change: &Change) -> String {
    if change.is_public() || Some(change.by.id) == reader { describe(change) } else { NOT_PUBLIC.to_owned() }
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
    let Some((first, later)) = changes.split_first() else { return Reply::private(refusal(&UndoRefusal::Nothing)) };
    let who =
        if allowed { "Nothing is undone yet." } else { "Nothing is undone yet, and only a referee can undo these." };
    let words = format!(
        "Later changes depend on {}:{}\n{who} {}",
        describe(first),
        list(later.iter().map(|change| describe_to(Some(reader).filter(|_| allowed), change)).collect()),
        join(pings.iter().copied().map(mention), " ")
    );
    let button = Button::new("Undo them all", Control::new(UndoAction::UndoAll, campaign, Id(chain.first), chain.sum));
    Reply { buttons: vec![button], pings, ..Reply::public(words).privately(allowed) }
}

pub fn refusal(refusal: &UndoRefusal) -> String {
    match refusal {
        UndoRefusal::Nothing => "There is no recent roll or change to undo in this channel.",
        UndoRefusal::NeedsReferee => {
            "Only a referee can undo that, since it takes back what someone else or a referee did."
        }
        UndoRefusal::InFight => "That would delete a sheet that is in a fight: take it out with `/init remove` first. To take back a turn, use **Back**.",
        UndoRefusal::NeedsRefereeButPrivate => "Someone else's later changes depend on that, so only a referee can undo it. If it is a secret roll, tap **Reveal**, and then type `/undo` to ask one.",
        UndoRefusal::AnotherFight => "That would bring a fight back, and this channel has another.",
        UndoRefusal::FightIsOver => "The last change here was in a fight that is over, so it can't be undone.",
        UndoRefusal::FightUnderWay => "That would take back the start of a fight that is under way. `/init end` closes it.",
        UndoRefusal::Outdated => "Things have changed since that list was made. Type `/undo` again.",
    }
    .into()
}
