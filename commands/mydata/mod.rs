//! `/mydata`: a user's own data, in this server or everywhere.

mod view;

use serde::Serialize;

use crate::{
    commands::base::{Call, CommandError, CommandResult, Context, Feature, HelpPage},
    files,
    i18n::t,
    rules::names::same,
    table::{
        Person,
        privacy::{self, CampaignUserData, Reach},
    },
};

const FEATURE: Feature = Feature {
    commands: &[mydata],
    help: &[HelpPage { topic: "privacy", order: 900, title: || t!(help_privacy_title), text: || t!(help_privacy) }],
    ..Feature::NONE
};
inventory::submit!(FEATURE);

#[derive(Serialize)]
struct UserDataFile {
    format: &'static str,
    version: u32,
    user: Person,
    campaigns: Vec<CampaignUserData>,
}

fn reach(everywhere: Option<bool>) -> Reach {
    if everywhere == Some(true) { Reach::Everywhere } else { Reach::Here }
}

#[poise::command(slash_command, subcommands("export", "erase"))]
pub async fn mydata(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>, everywhere: Option<bool>) -> CommandResult {
    let reach = reach(everywhere);
    let call = Call::of(ctx).await;
    let reply = call.whole_campaign_job(async {
        let campaigns = privacy::personal_data(&call.app.table, &call.caller, reach, view::channel_campaign).await?;
        if campaigns.is_empty() {
            return Ok(view::nothing(reach));
        }
        let download = UserDataFile { format: "t2kbot-user", version: 1, user: call.caller.person.clone(), campaigns };
        let file = tokio::task::spawn_blocking(move || files::campaign::write("mydata", &download)).await;
        Ok(view::download(file.map_err(CommandError::fault)?, call.app.table.retention, reach))
    });
    call.respond(reply.await?).await
}

#[poise::command(slash_command)]
async fn erase(
    ctx: Context<'_>,
    #[max_length = 100] confirm: Option<String>,
    everywhere: Option<bool>,
) -> CommandResult {
    let reach = reach(everywhere);
    let call = Call::of(ctx).await;
    if !confirm.is_some_and(|typed| same(&typed, view::CONFIRMATION)) {
        return call.respond(view::warning(reach)).await;
    }
    call.whole_campaign_job(async { Ok(privacy::erase_personal_data(&call.app.table, &call.caller, reach).await?) })
        .await?;
    call.respond(view::erased(reach)).await
}
