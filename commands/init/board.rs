//! The initiative board as a message.

use super::{FightAction, older, view, with_actor};
use crate::{
    discord::{
        control::Control,
        message::{Button, Card, Reply, runs},
        text::{bold, clip, count, dotted, escape, join},
    },
    rules::initiative::{Note, setup::Setup},
    table::fights::{
        Board, Line,
        hidden::{Task, Waiting},
        marks::Shown,
    },
};

/// Only a large group with many different marks gets this far.
const LINE: usize = 1000;
/// The private view lists so many waiting turns and death rolls at a time.
const WAITING_LISTED: usize = 8;

pub fn button(board: &Board, label: &str, action: FightAction, step: u64) -> Button {
    Button::new(label, Control::new(action, board.campaign, board.fight, step))
}

pub fn turn_buttons(board: &Board) -> Vec<Button> {
    vec![
        button(board, "Next", FightAction::Next, board.step).primary(),
        button(board, "Back", FightAction::Back, board.step),
    ]
}

fn mark(mark: &Shown) -> String {
    let members = if mark.members.is_empty() { String::new() } else { format!("no. {}: ", join(&mark.members, ", ")) };
    let left = mark.rounds_left.map(|rounds| format!(" ({})", count(rounds, "round", "rounds"))).unwrap_or_default();
    format!("{members}{}{left}", escape(&mark.label.to_string()))
}

/// A combatant's name and marks.
pub fn described(line: &Line, setup: Option<Setup>) -> String {
    let name = if line.acting { bold(&line.name) } else { escape(&line.name) };
    let group = line.group.map(|size| format!(" ×{size}")).unwrap_or_default();
    let damage = line
        .damage
        .iter()
        .map(|(number, damage)| format!("{}damage {damage}", number.map(|n| format!("no. {n}: ")).unwrap_or_default()));
    let hidden = line.hidden.then(|| "hidden".to_owned());
    let notes = line.notes.iter().map(|note| older::note(note, setup));
    clip(
        &dotted(
            [format!("{name}{group}")]
                .into_iter()
                .chain(hidden)
                .chain(notes)
                .chain(line.marks.iter().map(mark))
                .chain(damage),
        ),
        LINE,
    )
}

fn line(line: &Line, setup: Option<Setup>) -> String {
    let number = line.number.map_or(if line.face_down { "?" } else { "–" }.to_owned(), |number| number.to_string());
    format!("`{number}` {}{}", described(line, setup), if line.acting { " ◀" } else { "" })
}

/// One page of the board, by default the one with the turn on it, and the number of the page after.
fn card(board: &Board, page: Option<usize>) -> (Card, Option<usize>) {
    let lines: Vec<String> = board.lines.iter().map(|it| line(it, board.setup)).collect();
    let pages = runs(&lines, Card::PAGE);
    let acting = board.lines.iter().position(|line| line.acting).map(|at| &lines[at]);
    let page =
        page.or_else(|| pages.iter().position(|page| acting.is_some_and(|line| page.contains(line)))).unwrap_or(0)
            % pages.len();

    let (title, state) = match (board.round, &board.turn, board.choices.first()) {
        (0, ..) if let Some(Setup { system, .. }) = board.setup => {
            (format!("Initiative · {}", older::name(system)), older::gathering(system, &board.runner.name))
        }
        (0, ..) => (
            "Initiative".to_owned(),
            format!("Tap **Join**. {} adds NPCs with `/init add`, then deals.", escape(&board.runner.name)),
        ),
        (round, Some(turn), _) => (older::round(board.setup, round), format!("▶ {}", view::whose_turn(turn))),
        (round, None, Some(choice)) => {
            (format!("Round {round}"), format!("The deal waits for {} to keep a card.", bold(&choice.name)))
        }
        (round, None, None) if board.setup.is_some() => {
            (older::round(board.setup, round), "Nobody can act.".to_owned())
        }
        (round, None, None) => (format!("Round {round}"), "Nobody is left in the fight.".to_owned()),
    };
    let footer = if pages.len() > 1 {
        format!("Page {} of {}. Private view has them all.", page + 1, pages.len())
    } else {
        String::new()
    };
    let secret = board
        .lines
        .iter()
        .any(|line| line.face_down)
        .then(|| "Cards are secret. **Private view** shows yours.".to_owned());
    let lines = [state].into_iter().chain(secret).chain(pages[page].iter().cloned()).collect();
    (Card { footer, ..Card::new(title, lines) }, (pages.len() > 1).then_some(page + 1))
}

pub fn public(board: &Board) -> Reply {
    let join = button(board, "Join", FightAction::Join, 0);
    let mut buttons = match board.round {
        0 => vec![
            join.primary(),
            button(board, if board.setup.is_some() { "Begin" } else { "Deal" }, FightAction::Deal, 0),
        ],
        _ => turn_buttons(board).into_iter().chain([join]).collect(),
    };
    buttons.push(button(board, "Private view", FightAction::Board, 0));
    buttons.extend(board.choices.first().into_iter().flat_map(|choice| view::choice_buttons(board, choice)));
    Reply { buttons, ..card(board, None).0.into() }
}

/// A line on what waits, and the button that deals with it.
fn waiting(board: &Board, waiting: &Waiting) -> (String, Button) {
    let name = &waiting.name;
    match waiting.task {
        Task::Turn { round } => (
            format!("⏳ {} has yet to act in {}.", bold(name), older::round(board.setup, round).to_lowercase()),
            button(
                board,
                &format!("Done: {name}"),
                FightAction::HiddenTurnDone,
                with_actor(round.into(), waiting.actor),
            ),
        ),
        Task::DeathRolls { number, count: due } => {
            let step = with_actor(number.map_or(0, |number| u64::from(number) + 1), waiting.actor);
            (
                format!("🩸 {} must make {}.", bold(name), count(due, "death roll", "death rolls")),
                button(board, &format!("Death roll: {name}"), FightAction::HiddenDeathRoll, step),
            )
        }
    }
}

/// By default, the page with the turn on it.
pub fn private(board: &Board, page: Option<usize>) -> Reply {
    let (card, next_page) = card(board, page);
    let listed = board.waiting.iter().take(WAITING_LISTED).map(|task| waiting(board, task));
    let (mut lines, mut buttons): (Vec<String>, Vec<Button>) = listed.unzip();
    lines.extend(
        board
            .waiting
            .get(WAITING_LISTED..)
            .filter(|more| !more.is_empty())
            .map(|more| format!("And {} more.", more.len())),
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
    buttons.extend(next_page.map(|page| button(board, "More", FightAction::Board, page as u64)));
    Reply { content: lines.join("\n"), buttons, private: true, ..card.into() }
}

pub fn ended(lines: &[Line]) -> Reply {
    let names = lines.iter().filter(|line| !line.notes.contains(&Note::Second)).map(|line| escape(&line.name));
    Card::new("The fight is over", vec![clip(&join(names, ", "), LINE)]).into()
}
