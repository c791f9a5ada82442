//! `/undo`.

pub mod view;

use poise::serenity_prelude as serenity;

use crate::{
    commands::base::{Actions, ButtonAction, Call, Context, Done, Feature, Handled, Live, Response},
    discord::control::Control,
    table::{
        UserId,
        combat::Scene,
        fights::Fight,
        rolls::RollRecord,
        undo::{self as undoing, Chain, Undone},
    },
};

const FEATURE: Feature = Feature { commands: &[undo], actions: Actions::of::<UndoAction>(), ..Feature::NONE };
inventory::submit!(FEATURE);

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
    #[description = "As a referee, whose last change"] player: Option<serenity::User>,
) -> Done {
    let (call, of) = (Call::of(ctx).await, player.map(|player| UserId(player.id.get())));
    call.respond(tell(&call, call.act(|tx| Box::pin(undoing::latest(tx, of))).await?)).await
}

impl ButtonAction for UndoAction {
    fn last_step(self) -> u64 {
        u64::MAX
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> Handled {
        let chain = Chain { first: control.record.0, sum: control.step };
        Ok(tell(call, call.act(|tx| Box::pin(undoing::all(tx, chain))).await?))
    }
}

fn tell(call: &Call<'_>, undone: Undone) -> Response {
    match undone {
        Undone::Offered { campaign, chain, changes, ask } => {
            view::offer(call.seat.who.id, campaign, chain, &changes, ask).into()
        }
        Undone::Done { changes, rolls, scenes, fight } => {
            let response = Response::from(view::done(&call.seat.who, &changes))
                .stale(rolls.into_iter().map(Live::of::<RollRecord>))
                .stale(scenes.into_iter().map(Live::of::<Scene>))
                .stale(fight.is_empty().then(Live::here::<Fight>));
            fight.iter().map(|changed| super::init::follow(call, changed)).fold(response, Response::and)
        }
    }
}
