//! `/request` in the classic games.

use itertools::Itertools;

use crate::{
    commands::{
        base::{Call, HandlerResult, Response},
        dice, init,
        shared::classic::{controls::ClassicAction, view::signed_suffix, words},
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply},
        text::{bold, escape, join, labelled, mention},
    },
    i18n::t,
    rules::game::Game,
    table::{
        Person,
        classic::requests::{self, RequestedRoll, ShownClassicRequest},
    },
};

fn view(shown: &ShownClassicRequest) -> Reply {
    let request = &shown.request;
    let roll = match &request.roll {
        RequestedRoll::Panic => t!(classic_panic_title),
        RequestedRoll::Owb(roll) => t!(owb_sheet_roll, roll = <&str>::from(roll)),
        RequestedRoll::Task(asset, difficulty) => format!("{}, {}", escape(asset), words::v22_difficulty(*difficulty)),
    };
    let title = t!(classic_request_title, roll = roll + &signed_suffix(request.modifier));
    let line = |name: &str, result: Option<bool>| {
        labelled(bold(name), result.map_or("⏳", |good| if good { "✅" } else { "❌" }))
    };
    let lines = shown.asked.iter().map(|(name, _, result)| line(name, *result));
    let waiting = Vec::from_iter(
        shown.asked.iter().filter(|(.., result)| result.is_none()).map(|(_, player, _)| *player).unique(),
    );
    let button = |label: String, step: u64| {
        Button::new(label, Control::new(ClassicAction::ClassicAnswer, shown.campaign, shown.id, step))
    };
    let buttons = vec![button(t!(combat_button_roll), 0).primary(), button(t!(combat_button_roll_for_them), 1)];
    Reply {
        content: join(waiting.iter().copied().map(mention), " "),
        buttons: if waiting.is_empty() { Vec::new() } else { buttons },
        pings: waiting,
        ..Card::new(title, request.title.as_deref().map(escape).into_iter().chain(lines).collect()).into()
    }
}

pub async fn ask(
    call: &Call<'_>,
    game: Game,
    typed: &str,
    names: Option<&str>,
    player: Option<&Person>,
) -> HandlerResult {
    let mut reply = view(&call.act(|tx| Box::pin(requests::ask(tx, game, typed, names, player))).await?);
    reply.pings.retain(|&user| user != call.caller.person.id);
    Ok(reply.into())
}

pub async fn answer(call: &Call<'_>, control: &Control) -> HandlerResult {
    let (shown, made, frozen) =
        call.act(|tx| Box::pin(requests::answer(tx, control.record.into(), control.step == 1))).await?;
    Ok(Response::update(view(&shown))
        .and(dice::show(call, made))
        .and(frozen.map(|changed| init::publish(call, &changed))))
}
