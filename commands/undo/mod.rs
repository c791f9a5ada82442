//! `/undo`.

pub mod view;

use poise::serenity_prelude as serenity;

use crate::{
    commands::base::{
        ButtonAction, ButtonHandlers, Call, CommandResult, Context, Feature, HandlerResult, LiveRecord, Response,
    },
    discord::control::Control,
    table::{
        UserId,
        combat::Scene,
        fights::Fight,
        rolls::{RollRecord, plain_dice::AppliedHits},
        travel::panel::JourneyPanel,
        undo::{self as undoing, UndoChain, UndoOutcome},
    },
};

const FEATURE: Feature = Feature { commands: &[undo], actions: ButtonHandlers::of::<UndoAction>(), ..Feature::NONE };
inventory::submit!(FEATURE);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum UndoAction {
    /// Its record and step are an [`UndoChain`].
    UndoAll,
}

#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>, player: Option<serenity::User>) -> CommandResult {
    let call = Call::of(ctx).await;
    let of = player.map(|player| UserId(player.id.get()));
    call.respond(announce(&call, call.act(|tx| Box::pin(undoing::latest(tx, of))).await?)).await
}

impl ButtonAction for UndoAction {
    fn last_step(self) -> u64 {
        u64::MAX
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> HandlerResult {
        let chain = UndoChain { first: control.record.0, sum: control.step };
        Ok(announce(call, call.act(|tx| Box::pin(undoing::all(tx, chain))).await?))
    }
}

fn announce(call: &Call<'_>, undone: UndoOutcome) -> Response {
    match undone {
        UndoOutcome::Offered { campaign, chain, changes, ask } => {
            view::offer(call.caller.person.id, campaign, chain, &changes, ask).into()
        }
        UndoOutcome::Travel(taken) => {
            Response::from(view::taken_back(&call.caller.person, taken)).stale([LiveRecord::here::<JourneyPanel>()])
        }
        UndoOutcome::Done { changes, rolls, scenes, hits, fight } => {
            let response = Response::from(view::done(&call.caller.person, &changes))
                .stale(rolls.into_iter().map(LiveRecord::of::<RollRecord>))
                .stale(scenes.into_iter().map(LiveRecord::of::<Scene>))
                .stale(hits.into_iter().map(LiveRecord::of::<AppliedHits>))
                .stale(fight.is_empty().then(LiveRecord::here::<Fight>))
                .stale([LiveRecord::here::<JourneyPanel>()]);
            fight.iter().map(|changed| super::init::follow(call, changed)).fold(response, Response::and)
        }
    }
}
