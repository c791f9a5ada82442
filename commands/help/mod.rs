//! `/help`.

mod view;

use crate::commands::base::{Call, Context, Done, Feature};

const FEATURE: Feature = Feature { commands: &[help], ..Feature::NONE };
inventory::submit!(FEATURE);

/// How to roll and push, and everything else
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>, #[description = "What to read about"] topic: Option<view::Topic>) -> Done {
    Call::of(ctx).await.respond(view::page(topic)).await
}
