//! `/dice`.

mod slips;
pub mod view;

use super::{
    Call, Context, Control, Done, Failure,
    roll::{self, Audience},
};
use crate::{
    rules::{notation::Visibility, ordinary::Request},
    table::ordinary::{self, Made, Revealed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum DiceAction {
    #[strum(serialize = "dice-read")]
    Read,
    #[strum(serialize = "dice-reveal")]
    Reveal,
}

/// Roll ordinary dice and add them up, such as 2d6+2
#[poise::command(slash_command)]
pub async fn dice(
    ctx: Context<'_>,
    #[description = "2d6+2, d66, d100, 4d6kh3; 6x 2d3 repeats, and commas part several rolls"]
    #[max_length = 300]
    expression: String,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let call = Call::of(ctx).await;
    let request = Request::read(&expression, title.as_deref(), visibility.map(Into::into));
    let request = request.map_err(|slip| Failure::Refused(slips::explain(&slip)))?;
    show(&call, call.act(|tx| Box::pin(ordinary::throw(tx, &request))).await?).await
}

pub async fn show(call: &Call<'_>, made: Made) -> Done {
    let shows_hidden = match &made {
        Made::Seen(thrown) => thrown.record.audience() == Visibility::Public && thrown.record.is_for_hidden(),
        Made::Blind(blind) => blind.for_hidden,
    };
    if shows_hidden {
        roll::keep_options_private(call).await?;
    }
    let reply = match made {
        Made::Seen(thrown) => view::thrown(&thrown),
        Made::Blind(blind) => roll::view::blind_with(&blind, DiceAction::Read, DiceAction::Reveal),
    };
    call.answer(&reply).await
}

pub async fn pressed(call: &Call<'_>, action: DiceAction, control: &Control) -> Done {
    if action == DiceAction::Read {
        let thrown = call.act(|tx| Box::pin(ordinary::read(tx, control.record))).await?;
        return call.update(&view::thrown(&thrown)).await;
    }
    let Revealed { thrown, unshown, fight } = call.act(|tx| Box::pin(ordinary::reveal(tx, control.record))).await?;
    match call.source() {
        // A blind throw is revealed only from its public notice.
        _ if thrown.record.visibility == Visibility::Blind => call.update(&view::thrown(&thrown)).await?,
        Some(source) if unshown => {
            call.answer(&view::thrown(&thrown)).await?;
            call.refresh(source, &roll::view::revealed()).await;
        }
        _ => call.update(&roll::view::revealed()).await?,
    }
    match fight {
        Some(changed) => super::init::publish(call, &changed).await,
        None => Ok(()),
    }
}
