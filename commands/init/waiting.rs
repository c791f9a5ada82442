//! The attacks and requests that are still open, which hold up Next.

use itertools::Itertools;

use super::{FightAction, board};
use crate::{
    discord::{
        control::Control,
        message::{Button, Reply},
        text::{bold, channel_link, clip, dotted, escape, join, mention, relative_time},
    },
    i18n::t,
    table::{
        ChannelId,
        combat::shown::{AwaitedAction, ParticipantName, ShownScene, ShownSceneKind},
        fights::FightBoard,
    },
};

const LINE_CHARS: usize = 600;
const BOARD_LINE_CHARS: usize = 250;

pub fn name(name: &ParticipantName) -> String {
    match name {
        ParticipantName::Known(name) => bold(name),
        ParticipantName::Unseen => bold(&t!(fight_name_unseen)),
        ParticipantName::Nobody => bold(&t!(fight_name_target)),
    }
}

pub fn describe_task(player: Option<String>, task: AwaitedAction) -> String {
    let task = match task {
        AwaitedAction::Block => "block",
        AwaitedAction::Decide => "decide",
        AwaitedAction::Roll => "roll",
        AwaitedAction::Apply => "apply",
        AwaitedAction::Check => "check",
        AwaitedAction::PlaceBlast => "blast",
    };
    match player {
        Some(player) => t!(fight_open_task, player, task),
        None => t!(fight_open_referee_task, task),
    }
}

fn asked(shown: &ShownScene) -> String {
    t!(post_asked, time = relative_time(shown.waits_since))
}

/// The board's lines on whom it waits for, and a button to show each scene. Its mentions can carry pings.
pub fn on_board(board: &FightBoard, scenes: &[ShownScene]) -> (Vec<String>, Vec<Button>) {
    let mut lines = Vec::new();
    let mut buttons = Vec::new();
    for (shown, number) in scenes.iter().zip(1_usize..) {
        let tasks = shown
            .waiting
            .iter()
            .map(|(player, task)| describe_task(player.as_ref().map(|player| mention(player.id)), *task));
        let waiting = clip(&join(tasks.unique(), ", "), BOARD_LINE_CHARS);
        let targets = match &shown.targets[..] {
            [] => name(&ParticipantName::Nobody),
            [only] => name(&only.name),
            [first, ..] => name(&first.name) + "…",
        };
        let (line, label) = match scenes.len() {
            1 => (t!(fight_board_waits, waiting), t!(combat_button_show_it)),
            _ => (t!(fight_board_waits_numbered, number, targets, waiting), t!(fight_button_show_scene, number)),
        };
        lines.push(dotted([line].into_iter().chain(board.is_by_post.then(|| asked(shown)))));
        let is_beside_board = board.posted().map_or(board.channel, |(channel, _)| channel) == shown.channel;
        buttons.extend(
            is_beside_board
                .then(|| Button::new(label, Control::new(FightAction::ShowScene, shown.campaign, shown.id, 0))),
        );
    }
    lines.extend((board.is_pass_asked && !scenes.is_empty()).then(|| t!(fight_board_then_passes)));
    (lines, buttons)
}

fn describe_scene(shown: &ShownScene) -> String {
    let waiting = join(
        shown
            .waiting
            .iter()
            .map(|(player, task)| describe_task(player.as_ref().map(|player| escape(&player.name)), *task)),
        ", ",
    );
    match &shown.kind {
        ShownSceneKind::Attack(attack) => t!(fight_open_attack, attacker = name(&attack.attacker), waiting),
        ShownSceneKind::Blast(_) => t!(fight_open_blast, waiting),
        ShownSceneKind::Suppression => t!(fight_open_suppression, waiting),
        ShownSceneKind::Request(request) if request.death_rolls => t!(fight_open_death_rolls, waiting),
        ShownSceneKind::Request(request) if request.active.is_some() => t!(fight_open_opposed_roll, waiting),
        ShownSceneKind::Request(_) => t!(fight_open_request, waiting),
    }
}

/// A line on whom each scene waits for, and a button to show each that is in this channel.
pub fn unfinished(scenes: &[ShownScene], here: ChannelId) -> (Vec<String>, Vec<Button>) {
    let mut lines = Vec::new();
    let mut buttons = Vec::new();
    for (shown, number) in scenes.iter().zip(1_usize..) {
        let channel = shown.channel;
        // The other channel may be a private thread.
        lines.push(match channel == here {
            true => dotted([clip(&format!("⏳ {number}. {}", describe_scene(shown)), LINE_CHARS), asked(shown)]),
            false => format!("⏳ {number}. {}", t!(fight_open_elsewhere, channel = channel_link(channel))),
        });
        let show = Control::new(FightAction::ShowScene, shown.campaign, shown.id, 0);
        buttons.extend((channel == here).then(|| Button::new(t!(fight_button_show_scene, number), show)));
    }
    (lines, buttons)
}

/// Says what Next would pass over.
pub fn turn_held(board: &FightBoard, scenes: &[ShownScene], here: ChannelId) -> Reply {
    const LISTED: usize = 3;
    let (lines, mut buttons) = unfinished(&scenes[scenes.len().saturating_sub(LISTED)..], here);
    buttons.push(board::button(board, t!(fight_button_next_anyway), FightAction::NextAnyway, board.step));
    Reply { buttons, ..Reply::private(format!("{}\n{}", t!(fight_turn_held), lines.join("\n"))) }
}
