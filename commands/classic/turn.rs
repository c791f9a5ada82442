//! The private menus behind a classic board's buttons.

use crate::{
    commands::{
        base::{Call, CommandError, HandlerResult, Response},
        dice, init,
        shared::classic::{controls::ClassicAction, words},
    },
    discord::{
        control::Control,
        message::{MENU_OPTIONS, Menu, Reply},
        text::bold,
    },
    i18n::t,
    table::{
        classic::turn::{self, ClassicTurnChoice, ClassicTurnOutcome},
        fights::TurnRef,
    },
};

/// A message has room for this many.
const MENUS: u64 = 5;

fn label(choice: ClassicTurnChoice, name: &str) -> String {
    match choice {
        ClassicTurnChoice::Attack(_) | ClassicTurnChoice::Asset(_) => name.to_owned(),
        ClassicTurnChoice::Panic => t!(classic_panic_title),
        ClassicTurnChoice::Owb(roll) => t!(owb_sheet_roll, roll = <&str>::from(roll)),
        ClassicTurnChoice::Task(_, difficulty) => words::v22_difficulty(difficulty),
    }
}

fn panel(control: &Control, pressed: TurnRef, name: &str, choices: &[(ClassicTurnChoice, String)]) -> Reply {
    let name = bold(name);
    let (question, placeholder) = match choices.first() {
        None => (t!(owb_turn_no_target), String::new()),
        Some((ClassicTurnChoice::Attack(_), _)) => (t!(owb_turn_attacks, name), t!(turn_pick_target)),
        Some((ClassicTurnChoice::Task(..), asset)) => {
            (t!(v22_turn_checks, name, asset = bold(asset)), t!(v22_turn_pick_difficulty))
        }
        Some(_) => (t!(classic_turn_rolls, name), t!(classic_turn_pick_roll)),
    };
    let option = |(choice, name): &(ClassicTurnChoice, String)| {
        Some((label(*choice, name), serde_json::to_string(choice).ok()?))
    };
    let menu = |(choices, row): (&[(ClassicTurnChoice, String)], u64)| Menu {
        control: Control::new(ClassicAction::ClassicPick, control.campaign, pressed.fight, pressed.step * MENUS + row),
        placeholder: placeholder.clone(),
        options: choices.iter().filter_map(option).collect(),
        picks: 1..=1,
    };
    Reply { menus: choices.chunks(MENU_OPTIONS).zip(0..MENUS).map(menu).collect(), ..Reply::private(question) }
}

/// A press on the board is only acknowledged, so that its token can edit the board afterwards.
pub async fn open(call: &Call<'_>, control: &Control, is_attack: bool) -> HandlerResult {
    let pressed = TurnRef { fight: control.record.into(), step: control.step };
    let (name, choices) = if is_attack {
        call.act(|tx| Box::pin(turn::attack_menu(tx, pressed))).await?
    } else {
        call.act(|tx| Box::pin(turn::roll_menu(tx, pressed))).await?
    };
    Ok(Response::acknowledge().and(panel(control, pressed, &name, &choices)))
}

pub async fn picked(call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
    let pressed = TurnRef { fight: control.record.into(), step: control.step / MENUS };
    let choice =
        picked.first().and_then(|value| serde_json::from_str(value).ok()).ok_or_else(CommandError::outdated)?;
    Ok(match call.act(|tx| Box::pin(turn::perform(tx, pressed, choice))).await? {
        ClassicTurnOutcome::Menu((name, choices)) => Response::update(panel(control, pressed, &name, &choices)),
        ClassicTurnOutcome::Rolled(made, changed) => Response::acknowledge()
            .and(dice::show(call, *made))
            .and(Response::close_panel(call))
            .and(changed.map(|changed| init::publish(call, &changed))),
    })
}
