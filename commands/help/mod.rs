//! `/help`, and its menus.

mod view;

use crate::{
    commands::base::{
        ButtonAction, ButtonHandlers, Call, CommandError, CommandResult, Context, Feature, HandlerResult, Response,
    },
    discord::control::Control,
};

const FEATURE: Feature = Feature { commands: &[help], actions: ButtonHandlers::of::<HelpAction>(), ..Feature::NONE };
inventory::submit!(FEATURE);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum HelpAction {
    HelpTask,
    HelpTopic,
}

impl ButtonAction for HelpAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, _: &Control, picked: &[String]) -> HandlerResult {
        let page = picked.first().and_then(|name| view::named(self, name)).ok_or_else(CommandError::outdated)?;
        Ok(Response::update(view::page(call, Some(page))))
    }
}

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>, topic: Option<view::HelpTopic>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::page(&call, topic.map(|topic| topic.0))).await
}
