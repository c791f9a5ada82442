//! `/loot`.

mod view;

use crate::{
    commands::base::{
        ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult, LiveRecord,
        Response,
        names::{self, Suggestions},
    },
    discord::control::Control,
    rules::sheet::gear::ItemId,
    table::{CharacterId, characters::npcs, loot as fallen, rolls::RollRecord},
};

const FEATURE: Feature = Feature { commands: &[loot], actions: ButtonHandlers::of::<LootAction>(), ..Feature::NONE };
inventory::submit!(FEATURE);

/// The record is the digest of the fallen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LootAction {
    /// Its step tells the menus apart. A value is `holder/item`.
    TakeLoot,
    StashLoot,
}

fn read_pick(value: &str) -> Option<(CharacterId, ItemId)> {
    let (holder, item) = value.split_once('/')?;
    Some((holder.parse().ok()?, ItemId(item.parse().ok()?)))
}

impl ButtonAction for LootAction {
    fn last_step(self) -> u64 {
        if self == Self::TakeLoot { view::MAX_MENUS as u64 - 1 } else { 0 }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let picks: Option<Vec<_>> = picked.iter().map(|value| read_pick(value)).collect();
        let shown = match (self, picks) {
            (Self::StashLoot, _) => call.act(|tx| Box::pin(fallen::stash_all(tx, control.record.0))).await?,
            (Self::TakeLoot, Some(picks)) if !picks.is_empty() => {
                call.act(|tx| Box::pin(fallen::take(tx, &picks))).await?
            }
            (Self::TakeLoot, _) => return Err(CommandError::outdated()),
        };
        Ok(Response::update(view::loot(&shown))
            .stale(shown.closed_rolls.iter().copied().map(LiveRecord::of::<RollRecord>)))
    }
}

async fn npc_lists(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer_last(typed, names::listed(&Call::of(ctx).await, |tx| Box::pin(npcs::names(tx))).await)
}

#[poise::command(slash_command)]
async fn loot(
    ctx: Context<'_>,
    #[autocomplete = "npc_lists"]
    #[max_length = 500]
    from: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let shown = call.act(|tx| Box::pin(fallen::show(tx, from.as_deref()))).await?;
    // The option may name someone hidden.
    let answer = if from.is_some() { Response::hiding_options(&call) } else { Response::default() };
    call.respond(answer.and(view::loot(&shown))).await
}
