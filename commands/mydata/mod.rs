//! `/mydata`: a user's own data in this server.

mod view;

use serde::Serialize;

use crate::{
    commands::base::{Call, Context, Done, Failure, Feature},
    files,
    rules::names::same,
    table::{
        Person,
        privacy::{self, Holding},
    },
};

const FEATURE: Feature = Feature { commands: &[mydata], ..Feature::NONE };
inventory::submit!(FEATURE);

#[derive(Serialize)]
struct Download {
    format: &'static str,
    version: u32,
    user: Person,
    campaigns: Vec<Holding>,
}

#[poise::command(slash_command, subcommands("export", "erase"))]
pub async fn mydata(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// Download what the bot holds about you in this server
#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    let reply = call.whole_campaign_job(async {
        let campaigns = privacy::personal_data(&call.app.table, &call.seat).await?;
        if campaigns.is_empty() {
            return Ok(view::nothing());
        }
        let download = Download { format: "t2kbot-user", version: 1, user: call.seat.who.clone(), campaigns };
        let file = tokio::task::spawn_blocking(move || files::campaign::write("mydata", &download)).await;
        Ok(view::download(file.map_err(Failure::fault)?, call.app.table.keeping))
    });
    call.respond(reply.await?).await
}

/// Erase your rolls, characters and macros in this server for good
#[poise::command(slash_command)]
async fn erase(
    ctx: Context<'_>,
    #[description = "The word erase. Leave it out to read what would go"]
    #[max_length = 100]
    confirm: Option<String>,
) -> Done {
    let call = Call::of(ctx).await;
    if !confirm.is_some_and(|typed| same(&typed, view::CONFIRMATION)) {
        return call.respond(view::warning()).await;
    }
    call.whole_campaign_job(async { Ok(privacy::erase_personal_data(&call.app.table, &call.seat).await?) }).await?;
    call.respond(view::erased()).await
}
