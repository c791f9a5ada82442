//! `/help`.

mod view;

use crate::commands::base::{Call, CommandResult, Context, Feature};

const FEATURE: Feature = Feature { commands: &[help], ..Feature::NONE };
inventory::submit!(FEATURE);

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>, topic: Option<view::HelpTopic>) -> CommandResult {
    Call::of(ctx).await.respond(view::page(topic)).await
}
