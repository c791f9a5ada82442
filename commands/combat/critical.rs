//! `/crit`.

use super::{attack::LocationChoice, outcomes, suggest_participants};
use crate::{
    commands::{
        base::{Call, CommandResult, Context, LiveRecord, Response},
        init::waiting::name,
        pack,
    },
    discord::{
        message::{Card, Reply},
        text::dotted,
    },
    i18n::t,
    table::{
        combat::critical::{self, RolledInjury},
        fights::Fight,
    },
};

#[poise::command(slash_command)]
pub async fn crit(
    ctx: Context<'_>,
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    target: Option<String>,
    location: Option<LocationChoice>,
    #[min = 1]
    #[max = 10]
    dice: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let location = location.map(LocationChoice::value);
    let injury = call.act(|tx| Box::pin(critical::roll(tx, target.as_deref(), location, dice.unwrap_or(1)))).await?;
    call.respond(Response::send(view(&injury)).stale(target.is_some().then(LiveRecord::here::<Fight>))).await
}

fn view(injury: &RolledInjury) -> Reply {
    let mut lines = vec![outcomes::critical_injury(injury.location, injury.result, injury.row.as_ref())];
    lines.push(dotted(injury.faces.iter().map(|face| format!("d10 {face}"))));
    lines.push(match &injury.target {
        Some(target) => t!(combat_injury_is_on_sheet, name = name(target)),
        None => t!(combat_injury_is_on_no_sheet),
    });
    let lacks_book = injury.row.as_ref().is_none_or(|row| row.effect.starter_roll.is_some());
    let edit = lacks_book.then(|| pack::injury_button(injury.campaign, injury.location, injury.result));
    Reply { buttons: Vec::from_iter(edit), private: injury.is_private, ..Card::new("", lines).into() }
}
