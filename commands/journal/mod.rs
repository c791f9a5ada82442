//! `/journal`.

mod pages;
mod view;

use crate::{
    commands::base::{
        ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult, Response,
    },
    discord::control::Control,
    i18n::t,
    table::{
        JournalItemId,
        journal::{self as items, JournalChangeKind, JournalCursor},
    },
};

const FEATURE: Feature = Feature {
    commands: &[journal],
    actions: ButtonHandlers::of::<JournalAction>(),
    change_name: |kind, who| kind.parse::<JournalChangeKind>().is_ok().then(|| t!(journal_change, kind, who)),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

/// Their record is the item at the edge of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum JournalAction {
    #[strum(serialize = "journal-older")]
    Older,
    #[strum(serialize = "journal-newer")]
    Newer,
    #[strum(serialize = "journal-export")]
    Export,
    /// A menu of the page's items.
    #[strum(serialize = "journal-remove")]
    Remove,
}

#[poise::command(slash_command, subcommands("add", "show"))]
pub async fn journal(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

// Discord's client lets a longer note through, so that the refusal can say how long it is.
#[poise::command(slash_command)]
async fn add(ctx: Context<'_>, #[max_length = 6000] text: String, secret: Option<bool>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::added(&call.act(|tx| Box::pin(items::add_note(tx, &text, secret == Some(true)))).await?)).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, export: Option<bool>) -> CommandResult {
    let call = Call::of(ctx).await;
    let reply =
        if export == Some(true) { pages::export(&call).await } else { pages::page(&call, JournalCursor::Newest).await };
    call.respond(reply?).await
}

impl ButtonAction for JournalAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let edge = JournalItemId::from(control.record);
        let cursor = match self {
            Self::Older => JournalCursor::Before(edge),
            Self::Newer => JournalCursor::After(edge),
            Self::Export => return Ok(pages::export(call).await?.into()),
            Self::Remove => {
                let id = picked.first().and_then(|id| id.parse().ok()).ok_or_else(CommandError::outdated)?;
                call.act(|tx| Box::pin(items::remove(tx, id))).await?;
                let page = pages::page(call, JournalCursor::Newest).await?;
                return Ok(Response::update(view::removed(page)));
            }
        };
        Ok(Response::update(pages::page(call, cursor).await?))
    }
}
