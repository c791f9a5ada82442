//! `/mydata`: a user's own data in this server.

mod view;

use serde::Serialize;

use crate::{
    commands::base::{Call, CommandError, CommandResult, Context, Feature},
    files,
    rules::names::same,
    table::{
        Person,
        privacy::{self, CampaignUserData},
    },
};

const FEATURE: Feature = Feature { commands: &[mydata], ..Feature::NONE };
inventory::submit!(FEATURE);

#[derive(Serialize)]
struct UserDataFile {
    format: &'static str,
    version: u32,
    user: Person,
    campaigns: Vec<CampaignUserData>,
}

#[poise::command(slash_command, subcommands("export", "erase"))]
pub async fn mydata(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let reply = call.whole_campaign_job(async {
        let campaigns = privacy::personal_data(&call.app.table, &call.caller, view::channel_campaign).await?;
        if campaigns.is_empty() {
            return Ok(view::nothing());
        }
        let download = UserDataFile { format: "t2kbot-user", version: 1, user: call.caller.person.clone(), campaigns };
        let file = tokio::task::spawn_blocking(move || files::campaign::write("mydata", &download)).await;
        Ok(view::download(file.map_err(CommandError::fault)?, call.app.table.retention))
    });
    call.respond(reply.await?).await
}

#[poise::command(slash_command)]
async fn erase(ctx: Context<'_>, #[max_length = 100] confirm: Option<String>) -> CommandResult {
    let call = Call::of(ctx).await;
    if !confirm.is_some_and(|typed| same(&typed, view::CONFIRMATION)) {
        return call.respond(view::warning()).await;
    }
    call.whole_campaign_job(async { Ok(privacy::erase_personal_data(&call.app.table, &call.caller).await?) }).await?;
    call.respond(view::erased()).await
}
