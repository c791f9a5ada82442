//! The initiative board as a message.

use itertools::Itertools;

use super::{FightAction, classic, lines, view, with_actor};
use crate::{
    commands::shared::{
        classic::controls::ClassicAction,
        map,
        turn::{self, TurnAction},
        vehicle, waits,
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply, split_lines},
        text::{bold, channel_link, clip, dotted, escape, join, mention, relative_time, width},
    },
    i18n::t,
    rules::{
        combat::actions::ActionsLeft,
        game::Game,
        initiative::setup::{InitiativeSetup, InitiativeSystem},
    },
    table::{
        UserId,
        combat::{ShownScene, status::LiveBoard},
        fights::{
            FightBoard,
            hidden::{HiddenTask, WaitingHiddenTask},
            messages::DueBoard,
            turn_view::ActingCombatant,
            turns::SkipReason,
        },
    },
};

/// The private view lists this many waiting turns and death rolls at a time.
const WAITING_LISTED: usize = 6;
const OVERWATCH_BUTTONS: usize = 5;
const MOST_BUTTONS: usize = 25;
/// The board lists this many open attacks, the newest.
const OPEN_LISTED: usize = 3;
const SKIPPED_CHARS: usize = 800;
/// Of a page, for the lines about the fight and about whoever is up.
const RESERVED_CHARS: usize = 800;
const VEHICLE_CHARS: usize = 1000;
/// For the line on those who are not on the map.
const UNPLACED_CHARS: usize = 300;

pub fn button(board: &FightBoard, label: String, action: FightAction, step: u64) -> Button {
    Button::new(label, Control::new(action, board.campaign, board.fight, step))
}

pub fn turn_buttons(board: &FightBoard) -> Vec<Button> {
    vec![
        button(board, t!(fight_button_next), FightAction::Next, board.step).primary(),
        button(board, t!(fight_button_back), FightAction::Back, board.step),
    ]
}

/// Whose turn it is, or what the fight waits for.
pub fn heading(board: &FightBoard) -> String {
    let has_steps = board.setup.is_some_and(|setup| setup.system != InitiativeSystem::Sides);
    let when = match board.turn.as_ref().and_then(|turn| turn.line.number).filter(|_| has_steps) {
        Some(step) => t!(fight_round_and_step, unit = classic::round_unit(board.setup), round = board.round, step),
        None => classic::round(board.setup, board.round),
    };
    let began =
        board.turn_began.filter(|_| board.is_by_post).map(|time| t!(post_turn_began, time = relative_time(time)));
    match (&board.turn, board.choices.first()) {
        _ if board.round == 0 => String::new(),
        (Some(turn), _) => {
            let player = turn
                .called
                .map(mention)
                .map(|called| if turn.is_owner_away { t!(post_stands_in, referee = called) } else { called });
            dotted([t!(fight_turn_heading, when, name = bold(&turn.line.name))].into_iter().chain(player).chain(began))
        }
        (None, Some(choice)) => {
            dotted([when, t!(fight_board_awaits_choice, name = bold(&choice.name))].into_iter().chain(began))
        }
        (None, None) if board.setup.is_some() => dotted([when, t!(fight_nobody_able)]),
        (None, None) => dotted([when, t!(fight_nobody_left)]),
    }
}

/// The weapon and the actions of whoever is up.
fn turn_lines(acting: &ActingCombatant) -> Vec<String> {
    let mut lines = Vec::from_iter(
        acting.member.as_ref().filter(|_| !acting.is_done).map(|name| t!(fight_next_member, name = bold(name))),
    );
    lines.extend(acting.weapon.as_ref().map(|weapon| format!("✋ {}", turn::weapon(weapon))));
    let repeatable = acting.repeatable.as_ref().filter(|_| acting.has_sheet && !acting.is_done);
    lines.extend(repeatable.map(|last| t!(fight_again, target = escape(&last.target), is_unarmed = last.is_unarmed)));
    match acting.actions.as_deref() {
        Some(_) if acting.member.is_some() && acting.is_done => lines.push(t!(fight_group_is_done)),
        Some(taken) => {
            lines.extend((!taken.is_empty()).then(|| t!(fight_actions_taken, actions = turn::actions(taken))));
            lines.push(turn::actions_left(ActionsLeft::after(taken)));
        }
        None => {}
    }
    lines
}

/// One page of the board, by default the one with the turn on it, and the number of the page after.
fn card(board: &FightBoard, page: Option<usize>) -> (Card, Option<usize>) {
    let entries: Vec<String> = board.lines.iter().map(|entry| lines::numbered(entry, board.setup)).collect();
    let for_map = if board.map.is_some() { map::text::SUMMARY_CHARS + UNPLACED_CHARS } else { 0 };
    let vehicles = clip(&join(board.vehicles.iter().map(vehicle::board_line), "\n"), VEHICLE_CHARS);
    let pages = split_lines(&entries, Card::PAGE - RESERVED_CHARS - for_map - width(&vehicles));
    let acting = board.lines.iter().position(|line| line.acting).map(|at| &entries[at]);
    let page =
        page.or_else(|| pages.iter().position(|page| acting.is_some_and(|line| page.contains(line)))).unwrap_or(0)
            % pages.len();
    let (title, mut lines) = match (board.round, board.setup) {
        (0, Some(InitiativeSetup { system, .. })) => (
            t!(fight_title_classic, system = classic::system_name(system)),
            vec![classic::how_to_join(system, &board.runner.name)],
        ),
        (0, None) => (t!(fight_title), vec![t!(fight_how_to_join, runner = escape(&board.runner.name))]),
        _ => (String::new(), Vec::new()),
    };
    lines.extend(board.lines.iter().any(|line| line.face_down).then(|| t!(fight_board_secret_cards)));
    lines.extend_from_slice(pages[page]);
    let conditions = turn::conditions(board.conditions);
    let mut below =
        Vec::from_iter((!conditions.is_empty()).then(|| t!(fight_conditions, conditions = join(conditions, ", "))));
    below.extend(Some(vehicles).filter(|lines| !lines.is_empty()));
    below.extend(board.map.as_ref().and_then(map::text::unplaced));
    below.extend(acting_combatant(board).map(turn_lines).unwrap_or_default());
    lines.extend((!below.is_empty()).then(|| format!("\n{}", below.join("\n"))));
    let footer =
        if pages.len() > 1 { t!(fight_board_page, page = page + 1, pages = pages.len()) } else { String::new() };
    let title = if lines.is_empty() { t!(fight_title) } else { title };
    (Card { footer, ..Card::new(title, lines) }, (pages.len() > 1).then_some(page + 1))
}

fn acting_combatant(board: &FightBoard) -> Option<&ActingCombatant> {
    board.turn.as_ref()?.combatant.as_ref()
}

fn classic_buttons(board: &FightBoard) -> Vec<Button> {
    let Some(game) = board.turn.as_ref().and_then(|turn| turn.classic_sheet) else { return Vec::new() };
    let own = |label: String, action: ClassicAction| {
        Button::new(label, Control::new(action, board.campaign, board.fight, board.step))
    };
    let attack = (game == Game::Owb).then(|| own(t!(turn_button_attack), ClassicAction::ClassicAttack));
    attack.into_iter().chain([own(t!(classic_button_roll), ClassicAction::ClassicRoll)]).collect()
}

fn bail_out_button(board: &FightBoard) -> Option<Button> {
    let control = Control::new(vehicle::VehicleAction::BailOut, board.campaign, board.turn.as_ref()?.bails_from?, 0);
    Some(Button::new(t!(vehicle_button_bail_out), control).primary())
}

/// Next and Back, among the buttons that act for whoever is up.
fn action_buttons(board: &FightBoard) -> Vec<Button> {
    let mover = board
        .turn
        .as_ref()
        .and_then(|turn| turn.mover)
        .map(|control| TurnAction::TurnMove.on_board(t!(move_button), control));
    let Some(acting) = acting_combatant(board) else {
        return [classic_buttons(board), Vec::from_iter(mover), turn_buttons(board)].concat();
    };
    let own = |label: String, action: TurnAction| action.on_board(label, acting.control);
    let attack = acting.has_sheet.then(|| own(t!(turn_button_attack), TurnAction::TurnAttack));
    let next = button(board, t!(fight_button_next), FightAction::Next, board.step);
    let (attack, next) = match attack {
        Some(attack) if !acting.is_done => (Some(attack.primary()), next),
        attack => (attack, next.primary()),
    };
    let can_fire = acting.weapon.as_ref().is_none_or(|weapon| !weapon.jammed && !weapon.is_empty());
    let again = (acting.has_sheet && acting.repeatable.is_some() && can_fire)
        .then(|| (t!(turn_button_again), TurnAction::TurnAgain));
    let second =
        acting.weapon.as_ref().and_then(turn::weapon_remedy).or(again).map(|(label, action)| own(label, action));
    let back = button(board, t!(fight_button_back), FightAction::Back, board.step);
    let rest = [
        own(t!(turn_button_cover), TurnAction::TurnCover),
        next,
        own(t!(turn_button_more), TurnAction::TurnMore),
        back,
    ];
    bail_out_button(board).into_iter().chain(attack).chain(second).chain(mover).chain(rest).collect()
}

fn overwatch_buttons(board: &FightBoard) -> impl Iterator<Item = Button> {
    // The hidden come first, since they have no other button.
    let offers = board.overwatch.iter().sorted_by_key(|offer| !offer.hidden).take(OVERWATCH_BUTTONS);
    offers.map(|offer| {
        let name = &offer.name;
        let label = if offer.is_free_blow { t!(turn_button_free_blow, name) } else { t!(turn_button_overwatch, name) };
        TurnAction::TurnAttack.on_board(label, offer.control)
    })
}

/// Those of the open scenes that the board names.
pub fn listed(open: &[ShownScene]) -> &[ShownScene] {
    &open[open.len().saturating_sub(OPEN_LISTED)..]
}

/// The board without the attacks that are still open.
pub fn bare(board: &FightBoard) -> Reply {
    let join_button = button(board, t!(fight_button_join), FightAction::Join, 0);
    let mut buttons = match board.round {
        0 => {
            let label = if board.setup.is_some() { t!(fight_button_begin) } else { t!(fight_button_deal) };
            vec![join_button.primary(), button(board, label, FightAction::Deal, 0)]
        }
        _ => action_buttons(board).into_iter().chain([join_button]).collect(),
    };
    buttons.extend(board.map.as_ref().map(map::whole_map_button));
    buttons.push(button(board, t!(fight_button_private_view), FightAction::Board, 0));
    buttons.extend(board.choices.first().into_iter().flat_map(|choice| view::choice_buttons(board, choice)));
    buttons.extend(overwatch_buttons(board));
    buttons.extend((board.is_by_post && board.round > 0).then(|| waits::nudge_button(board)));
    let picture = board.map.as_ref().map(map::action_picture);
    Reply { content: skipped_and_heading(board), buttons, picture, ..card(board, None).0.into() }
}

fn skipped_and_heading(board: &FightBoard) -> String {
    let skipped = board.skipped.iter().map(|(name, reason)| {
        let state = if let SkipReason::State(state) = reason { state.to_string() } else { "away".to_owned() };
        t!(fight_skipped, name = bold(name), state) + "\n"
    });
    clip(&skipped.collect::<String>(), SKIPPED_CHARS) + &heading(board)
}

/// Whom a new board is to ping.
pub fn pings(board: &FightBoard) -> Vec<UserId> {
    let turn = board.turn.as_ref().filter(|_| board.messages.due == Some(DueBoard::WithPing));
    Vec::from_iter(turn.and_then(|turn| turn.called))
}

/// Calls on whoever is up, in a channel whose board is in another. It has no Back or Join, which mark a board.
pub fn turn_notice(board: &FightBoard) -> Reply {
    let mut buttons = action_buttons(board);
    buttons.retain(|button| button.control.action.parse() != Ok(FightAction::Back));
    buttons.extend(overwatch_buttons(board));
    buttons.extend(board.is_by_post.then(|| waits::nudge_button(board)));
    let content =
        format!("{}\n{}", skipped_and_heading(board), t!(post_board_is_in, channel = channel_link(board.channel)));
    Reply { buttons, pings: pings(board), ..Reply::public(content) }
}

pub fn public(LiveBoard { board, open }: &LiveBoard) -> Reply {
    let mut reply = bare(board);
    let (lines, buttons) = super::waiting::on_board(board, listed(open));
    reply.content = join([reply.content].into_iter().chain(lines), "\n");
    reply.buttons.extend(buttons);
    reply
}

/// A line on what waits, and the button that deals with it.
fn waiting(board: &FightBoard, waiting: &WaitingHiddenTask) -> (String, Button) {
    let name = &waiting.name;
    match waiting.task {
        HiddenTask::Turn { round, .. } => (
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
    let playable = board.waiting.iter().take(WAITING_LISTED).filter_map(|waiting| match waiting.task {
        HiddenTask::Turn { control, .. } => {
            Some(TurnAction::TurnMore.on_board(t!(turn_button_act_as, name = &waiting.name), control?))
        }
        HiddenTask::DeathRolls { .. } => None,
    });
    buttons.splice(..0, playable);
    buttons.extend(overwatch_buttons(board));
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
        buttons.extend(action_buttons(board));
    }
    buttons.extend(next_page.map(|page| button(board, t!(fight_button_more), FightAction::Board, page as u64)));
    buttons.extend(board.map.as_ref().filter(|_| buttons.len() < MOST_BUTTONS).map(map::whole_map_button));
    let picture = board.map.as_ref().map(map::action_picture);
    Reply {
        content: join([heading(board)].into_iter().chain(lines), "\n"),
        buttons,
        picture,
        private: true,
        ..card.into()
    }
}
