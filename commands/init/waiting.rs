//! The attacks and requests that are still open, which hold up Next.

use super::{FightAction, board};
use crate::{
    discord::{
        control::Control,
        message::{Button, Reply},
        text::{bold, clip, escape, join},
    },
    table::{
        ChannelId,
        combat::shown::{Name, Shown, ShownKind, Task},
        fights::Board,
    },
};

const LINE: usize = 600;

pub fn name(name: &Name) -> String {
    bold(match name {
        Name::Known(name) => name,
        Name::Unseen => "Someone unseen",
        Name::Nobody => "The target",
    })
}

pub const fn task(task: Task) -> &'static str {
    match task {
        Task::Block => "to block or not",
        Task::Decide => "to push or keep",
        Task::Roll => "to roll",
        Task::Apply => "to apply a result",
        Task::Check => "to roll CUF",
    }
}

fn title(shown: &Shown) -> String {
    match &shown.kind {
        ShownKind::Attack(attack) => format!("{}'s attack", name(&attack.attacker)),
        ShownKind::Blast(_) => "a blast".to_owned(),
        ShownKind::Suppression => "a suppression check".to_owned(),
        ShownKind::Request(request) if request.death_rolls => "death rolls".to_owned(),
        ShownKind::Request(request) if request.active.is_some() => "an opposed roll".to_owned(),
        ShownKind::Request(_) => "a request".to_owned(),
    }
}

/// A line on whom each scene waits for, and a button to show each that is in this channel.
pub fn unfinished(scenes: &[Shown], here: ChannelId) -> (Vec<String>, Vec<Button>) {
    let (mut lines, mut buttons) = (Vec::new(), Vec::new());
    for (shown, number) in scenes.iter().zip(1..) {
        let waiting = shown.waiting.iter().map(|(who, what)| {
            format!("{} {}", who.as_ref().map_or("a referee".to_owned(), |who| escape(&who.name)), task(*what))
        });
        let channel = shown.channel;
        // The other channel may be a private thread.
        lines.push(match channel == here {
            true => clip(&format!("⏳ {number}. In {}: {}", title(shown), join(waiting, ", ")), LINE),
            false => format!("⏳ {number}. An attack in <#{channel}>"),
        });
        let show = Control::new(FightAction::ShowScene, shown.campaign, shown.id, 0);
        buttons.extend((channel == here).then(|| Button::new(format!("Show {number}"), show)));
    }
    (lines, buttons)
}

/// Says what Next would pass over.
pub fn held(board: &Board, scenes: &[Shown], here: ChannelId) -> Reply {
    const LISTED: usize = 3;
    let (lines, mut buttons) = unfinished(&scenes[scenes.len().saturating_sub(LISTED)..], here);
    buttons.push(board::button(board, "Next anyway", FightAction::NextAnyway, board.step));
    Reply {
        buttons,
        ..Reply::private(format!("The turn has not passed, since this is still open:\n{}", lines.join("\n")))
    }
}
