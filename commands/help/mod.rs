//! `/help`.

mod view;

use super::{Call, Context, Done};

/// How to roll and push, and everything else
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>, #[description = "What to read about"] topic: Option<view::Topic>) -> Done {
    Call::of(ctx).await.answer(&view::page(topic)).await
}
