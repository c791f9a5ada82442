//! `/undo`.

pub mod view;

use poise::serenity_prelude as discord;

use super::{Call, Context, Control, Done, roll};
use crate::table::{
    UserId,
    journal::Change,
    undo::{self as undoing, Chain, Undone},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum UndoAction {
    /// Its record and step are a [`Chain`].
    UndoAll,
}

/// Take back your last roll or change in this channel; a referee's takes back anyone's
#[poise::command(slash_command)]
pub async fn undo(
    ctx: Context<'_>,
    #[description = "As a referee, whose last change"] player: Option<discord::User>,
) -> Done {
    let (call, of) = (Call::of(ctx).await, player.map(|player| UserId(player.id.get())));
    tell(&call, call.act(|tx| Box::pin(undoing::latest(tx, of))).await?).await
}

pub async fn pressed(call: &Call<'_>, control: &Control) -> Done {
    let chain = Chain { first: control.record.0, sum: control.step };
    tell(call, call.act(|tx| Box::pin(undoing::all(tx, chain))).await?).await
}

async fn tell(call: &Call<'_>, undone: Undone) -> Done {
    match undone {
        Undone::Offered { campaign, chain, changes, ask } => {
            call.answer(&view::offer(call.seat.who.id, campaign, chain, &changes, ask)).await
        }
        Undone::Done { changes, rolls, fight } => {
            call.answer_all(view::done(&call.seat.who, &changes)).await?;
            roll::refresh_all(call, &rolls).await;
            let mut scenes = std::collections::BTreeSet::from_iter(changes.iter().flat_map(Change::scenes));
            scenes.retain(|&scene| rolls.iter().all(|rolled| rolled.record.purpose.scene() != Some(scene)));
            for scene in scenes {
                super::combat::refresh(call, scene).await;
            }
            super::init::refresh_undone(call, &fight).await;
            Ok(())
        }
    }
}
