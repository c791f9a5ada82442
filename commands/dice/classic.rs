//! What `/v22` and `/owb` have in common.

use crate::{
    commands::{
        base::{
            Call, Context, Done,
            names::{self, Suggestions},
        },
        dice, init,
        roll::Audience,
    },
    rules::{dice::Dice, game::Game, older::Outcome},
    table::{
        characters,
        classic::{
            self, Asked, equipment,
            panic::{self, Fright},
        },
        fights,
    },
};

pub fn asked<'a>(character: &'a Option<String>, title: &'a Option<String>, visibility: Option<Audience>) -> Asked<'a> {
    Asked {
        character: character.as_deref(),
        title: title.as_deref(),
        visibility: visibility.map(Into::into),
        victim: false,
    }
}

/// Combatants first, and then the player's sheets.
pub async fn startled(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| {
        Box::pin(async {
            let (mut all, mut sheets) = (fights::names(tx).await?, characters::controlled_names(tx).await?);
            sheets.retain(|name| !all.contains(name));
            all.extend(sheets);
            Ok(all)
        })
    })
    .await
}

/// A roll that reads no sheet.
pub async fn plain(ctx: Context<'_>, asked: Asked<'_>, roll: impl Fn(&mut dyn Dice) -> Outcome + Send + Sync) -> Done {
    let call = Call::of(ctx).await;
    call.respond(dice::show(&call, call.act(|tx| Box::pin(classic::plain(tx, asked, &roll))).await?)).await
}

pub async fn panic(ctx: Context<'_>, asked: Asked<'_>, fright: Fright) -> Done {
    let call = Call::of(ctx).await;
    let (made, changed) = call.act(|tx| Box::pin(panic::check(tx, asked, fright))).await?;
    call.respond(dice::show(&call, made).and(changed.map(|changed| init::publish(&call, &changed)))).await
}

pub async fn vehicles(ctx: Context<'_>, asked: Asked<'_>, game: Game, characters: Option<u32>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(dice::show(&call, call.act(|tx| Box::pin(equipment::vehicles(tx, asked, game, characters))).await?))
        .await
}
