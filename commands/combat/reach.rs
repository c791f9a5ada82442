//! An attack on someone who is out of range or sight, which a referee may allow.

use super::{SceneAction, respond_to_attack};
use crate::{
    commands::{
        base::{Call, HandlerResult, Response},
        init::waiting::name,
        shared::map::words,
    },
    discord::{
        control::Control,
        message::{Button, Reply},
        text::{escape, join, mention},
    },
    i18n::t,
    table::{
        UserId,
        combat::attack::{
            AttackStart,
            pending::{self, ReachQuestion},
        },
    },
};

fn button(question: &ReachQuestion, label: String, action: SceneAction, step: u64) -> Button {
    Button::new(label, Control::new(action, question.campaign, question.id, step)).primary()
}

pub fn question(call: &Call<'_>, question: &ReachQuestion) -> Reply {
    let button = match question.ask {
        Some(_) => button(question, t!(map_button_ask), SceneAction::AskToAllow, 0),
        None => button(question, t!(map_button_attack_anyway), SceneAction::AllowAttack, call.caller.person.id.0),
    };
    let text =
        format!("{} → {}\n⚠ {}", name(&question.attacker), name(&question.target), words::out_of_reach(question.cause));
    Reply { buttons: vec![button], ..Reply::private(text) }
}

/// Makes the attack if it can be made by now, and otherwise asks in public.
pub async fn ask(call: &Call<'_>, control: &Control) -> HandlerResult {
    let answer = match call.act(|tx| Box::pin(pending::resume(tx, control.record.into(), None))).await? {
        AttackStart::OutOfReach(ref question) if let Some(referees) = &question.ask => {
            let text = t!(
                map_asks_to_allow,
                attacker = name(&question.attacker),
                target = name(&question.target),
                cause = words::out_of_reach_briefly(question.cause)
            );
            let allow = button(question, t!(map_button_allow), SceneAction::AllowAttack, call.caller.person.id.0);
            let content = join([text].into_iter().chain(referees.iter().copied().map(mention)), " ");
            Reply { buttons: vec![allow], pings: referees.clone(), ..Reply::public(content) }.into()
        }
        begun => respond_to_attack(call, begun),
    };
    Ok(Response::acknowledge().and(answer).and(Response::close_panel(call)))
}

/// The attack is its player's to make, so that it is theirs to push.
pub async fn allow(call: &Call<'_>, control: &Control) -> HandlerResult {
    let player = UserId(control.step);
    Ok(match call.act(|tx| Box::pin(pending::allow(tx, player, control.record.into()))).await? {
        Some(begun) => Response::acknowledge().and(respond_to_attack(call, begun)).and(Response::close_panel(call)),
        None => {
            let attack = Control { action: SceneAction::AllowedAttack.into(), step: 0, ..*control };
            let buttons = vec![Button::new(t!(turn_button_attack), attack).primary()];
            let text = t!(map_allowed, referee = escape(&call.caller.person.name), player = mention(player));
            let question = call.source().map(|message| Response::delete((call.caller.channel, message)));
            Response::acknowledge().and(Reply { buttons, pings: vec![player], ..Reply::public(text) }).and(question)
        }
    })
}

pub async fn attack_as_allowed(call: &Call<'_>, control: &Control) -> HandlerResult {
    let begun = call.act(|tx| Box::pin(pending::resume(tx, control.record.into(), None))).await?;
    Ok(Response::update(Reply::public(t!(map_was_allowed))).and(respond_to_attack(call, begun)))
}
