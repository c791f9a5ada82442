//! The initiative board as a message.

use super::{FightAction, classic, view, with_actor};
use crate::{
    commands::shared::words,
    discord::{
        control::Control,
        message::{Button, Card, Reply, split_lines},
        text::{bold, clip, dotted, escape, join},
    },
    i18n::t,
    rules::initiative::{TurnOrderNote, setup::InitiativeSetup},
    table::fights::{
        BoardLine, FightBoard,
        hidden::{HiddenTask, WaitingHiddenTask},
        marks::BoardMark,
    },
};

/// Only a large group with many different marks makes a line this long.
const LINE_CHARS: usize = 1000;
/// The private view lists this many waiting turns and death rolls at a time.
const WAITING_LISTED: usize = 8;

pub fn button(board: &FightBoard, label: String, action: FightAction, step: u64) -> Button {
    Button::new(label, Control::new(action, board.campaign, board.fight, step))
}

pub fn turn_buttons(board: &FightBoard) -> Vec<Button> {
    vec![
        button(board, t!(fight_button_next), FightAction::Next, board.step).primary(),
        button(board, t!(fight_button_back), FightAction::Back, board.step),
    ]
}

fn mark(mark: &BoardMark) -> String {
    let label = escape(&words::mark(&mark.label));
    let note = match mark.rounds_left {
        Some(rounds) => t!(fight_note_timed_mark, mark = label, rounds),
        None => label,
    };
    for_members(&mark.members, note)
}

/// Says which members of a group a note is about, unless `numbers` is empty.
fn for_members(numbers: &[u32], note: String) -> String {
    if numbers.is_empty() { note } else { t!(fight_note_for_members, numbers = join(numbers, ", "), note) }
}

/// A combatant's name and marks.
pub fn describe_line(line: &BoardLine, setup: Option<InitiativeSetup>) -> String {
    let name = if line.acting { bold(&line.name) } else { escape(&line.name) };
    let group = line.group.map(|size| format!(" ×{size}")).unwrap_or_default();
    let damage =
        line.damage.iter().map(|(number, damage)| for_members(number.as_slice(), t!(fight_note_damage, damage)));
    let hidden = line.hidden.then(|| t!(fight_note_hidden));
    let notes = line.notes.iter().map(|note| classic::note(note, setup));
    clip(
        &dotted(
            [format!("{name}{group}")]
                .into_iter()
                .chain(hidden)
                .chain(notes)
                .chain(line.marks.iter().map(mark))
                .chain(damage),
        ),
        LINE_CHARS,
    )
}

fn line(line: &BoardLine, setup: Option<InitiativeSetup>) -> String {
    let number = line.number.map_or(if line.face_down { "?" } else { "–" }.to_owned(), |number| number.to_string());
    format!("`{number}` {}{}", describe_line(line, setup), if line.acting { " ◀" } else { "" })
}

/// One page of the board, by default the one with the turn on it, and the number of the page after.
fn card(board: &FightBoard, page: Option<usize>) -> (Card, Option<usize>) {
    let lines: Vec<String> = board.lines.iter().map(|entry| line(entry, board.setup)).collect();
    let pages = split_lines(&lines, Card::PAGE);
    let acting = board.lines.iter().position(|line| line.acting).map(|at| &lines[at]);
    let page =
        page.or_else(|| pages.iter().position(|page| acting.is_some_and(|line| page.contains(line)))).unwrap_or(0)
            % pages.len();

    let (title, state) = match (board.round, &board.turn, board.choices.first()) {
        (0, ..) if let Some(InitiativeSetup { system, .. }) = board.setup => (
            t!(fight_title_classic, system = classic::system_name(system)),
            classic::how_to_join(system, &board.runner.name),
        ),
        (0, ..) => (t!(fight_title), t!(fight_how_to_join, runner = escape(&board.runner.name))),
        (round, turn, choice) => {
            let state = match (turn, choice) {
                (Some(turn), _) => format!("▶ {}", view::whose_turn(turn)),
                (None, Some(choice)) => t!(fight_board_awaits_choice, name = bold(&choice.name)),
                (None, None) if board.setup.is_some() => t!(fight_board_nobody_able),
                (None, None) => t!(fight_board_nobody_left),
            };
            (classic::round(board.setup, round), state)
        }
    };
    let footer =
        if pages.len() > 1 { t!(fight_board_page, page = page + 1, pages = pages.len()) } else { String::new() };
    let secret = board.lines.iter().any(|line| line.face_down).then(|| t!(fight_board_secret_cards));
    let lines = [state].into_iter().chain(secret).chain(pages[page].iter().cloned()).collect();
    (Card { footer, ..Card::new(title, lines) }, (pages.len() > 1).then_some(page + 1))
}

pub fn public(board: &FightBoard) -> Reply {
    let join = button(board, t!(fight_button_join), FightAction::Join, 0);
    let mut buttons = match board.round {
        0 => vec![
            join.primary(),
            button(
                board,
                if board.setup.is_some() { t!(fight_button_begin) } else { t!(fight_button_deal) },
                FightAction::Deal,
                0,
            ),
        ],
        _ => turn_buttons(board).into_iter().chain([join]).collect(),
    };
    buttons.push(button(board, t!(fight_button_private_view), FightAction::Board, 0));
    buttons.extend(board.choices.first().into_iter().flat_map(|choice| view::choice_buttons(board, choice)));
    Reply { buttons, ..card(board, None).0.into() }
}

/// A line on what waits, and the button that deals with it.
fn waiting(board: &FightBoard, waiting: &WaitingHiddenTask) -> (String, Button) {
    let name = &waiting.name;
    match waiting.task {
        HiddenTask::Turn { round } => (
            t!(fight_hidden_turn_waits, name = bold(name), unit = classic::round_unit(board.setup), round),
            button(
                board,
                t!(fight_button_turn_done, name),
                FightAction::HiddenTurnDone,
                with_actor(round.into(), waiting.actor),
            ),
        ),
        HiddenTask::DeathRolls { number, count } => {
            let step = with_actor(number.map_or(0, |number| u64::from(number) + 1), waiting.actor);
            (
                t!(fight_hidden_death_rolls, name = bold(name), count),
                button(board, t!(fight_button_death_roll, name), FightAction::HiddenDeathRoll, step),
            )
        }
    }
}

/// By default, the page with the turn on it.
pub fn private(board: &FightBoard, page: Option<usize>) -> Reply {
    let (card, next_page) = card(board, page);
    let listed = board.waiting.iter().take(WAITING_LISTED).map(|task| waiting(board, task));
    let (mut lines, mut buttons): (Vec<String>, Vec<Button>) = listed.unzip();
    lines.extend(
        board
            .waiting
            .get(WAITING_LISTED..)
            .filter(|more| !more.is_empty())
            .map(|more| t!(fight_hidden_more, count = more.len())),
    );
    buttons.extend(
        board
            .choices
            .iter()
            .find(|choice| choice.cards.is_some() && board.secret_cards)
            .into_iter()
            .flat_map(|choice| view::choice_buttons(board, choice)),
    );
    if board.turn.as_ref().is_some_and(|turn| turn.line.hidden) {
        buttons.extend(turn_buttons(board));
    }
    buttons.extend(next_page.map(|page| button(board, t!(fight_button_more), FightAction::Board, page as u64)));
    Reply { content: lines.join("\n"), buttons, private: true, ..card.into() }
}

pub fn ended(lines: &[BoardLine]) -> Reply {
    let names =
        lines.iter().filter(|line| !line.notes.contains(&TurnOrderNote::SecondAction)).map(|line| escape(&line.name));
    Card::new(t!(fight_title_ended), vec![clip(&join(names, ", "), LINE_CHARS)]).into()
}
