//! What `/v22` and `/owb` have in common.

use crate::{
    commands::{
        base::{
            Call, CommandResult, Context,
            names::{self, Suggestions},
        },
        dice, init,
        roll::VisibilityChoice,
    },
    rules::{classic::ClassicOutcome, dice::Dice, game::Game},
    table::{
        characters,
        classic::{
            self, ClassicRollOptions, equipment,
            panic::{self, PanicOptions},
        },
        fights,
    },
};

pub fn roll_options<'a>(
    character: &'a Option<String>,
    title: &'a Option<String>,
    visibility: Option<VisibilityChoice>,
) -> ClassicRollOptions<'a> {
    ClassicRollOptions {
        character: character.as_deref(),
        title: title.as_deref(),
        visibility: visibility.map(Into::into),
        victim: false,
    }
}

/// Combatants first, and then the player's sheets.
pub async fn combatants_and_sheets(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| {
        Box::pin(async {
            let mut all = fights::names(tx).await?;
            let mut sheets = characters::controlled_names(tx).await?;
            sheets.retain(|name| !all.contains(name));
            all.extend(sheets);
            Ok(all)
        })
    })
    .await
}

/// A roll that reads no sheet.
pub async fn roll_without_sheet(
    ctx: Context<'_>,
    asked: ClassicRollOptions<'_>,
    roll: impl Fn(&mut dyn Dice) -> ClassicOutcome + Send + Sync,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(dice::show(&call, call.act(|tx| Box::pin(classic::roll_without_sheet(tx, asked, &roll))).await?)).await
}

pub async fn panic(ctx: Context<'_>, asked: ClassicRollOptions<'_>, fright: PanicOptions) -> CommandResult {
    let call = Call::of(ctx).await;
    let (made, changed) = call.act(|tx| Box::pin(panic::check(tx, asked, fright))).await?;
    call.respond(dice::show(&call, made).and(changed.map(|changed| init::publish(&call, &changed)))).await
}

pub async fn vehicles(
    ctx: Context<'_>,
    asked: ClassicRollOptions<'_>,
    game: Game,
    characters: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(dice::show(&call, call.act(|tx| Box::pin(equipment::vehicles(tx, asked, game, characters))).await?))
        .await
}
