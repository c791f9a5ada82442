//! Reads the gateway's events. One that serenity can't read is never dropped without a word.

use poise::serenity_prelude::{self as serenity, Interaction, InteractionType, Reaction};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::language;
use crate::{language::EventLanguages, metrics::METRICS};

pub enum GatewayEvent {
    Ready(BotIdentity),
    Interaction(Box<Interaction>, EventLanguages),
    Reaction(Box<Reaction>),
    Unreadable(UnreadableInteraction, EventLanguages),
    /// A server has the bot, or has just removed it.
    Server {
        id: u64,
        has_bot: bool,
    },
}

/// Who the bot is.
#[derive(Clone, Deserialize)]
pub struct BotIdentity {
    pub user: BotUser,
    pub application: Application,
}

#[derive(Clone, Deserialize)]
pub struct BotUser {
    pub id: serenity::UserId,
    pub username: String,
}

#[derive(Clone, Deserialize)]
pub struct Application {
    pub id: serenity::ApplicationId,
}

/// Enough of an interaction to answer it.
#[derive(Deserialize)]
pub struct UnreadableInteraction {
    pub(super) id: serenity::InteractionId,
    pub(super) application_id: serenity::ApplicationId,
    pub(super) token: String,
    #[serde(rename = "type")]
    pub(super) kind: InteractionType,
}

#[derive(Deserialize)]
struct ServerState {
    id: serenity::GuildId,
    /// Discord has an outage there.
    unavailable: Option<bool>,
}

#[derive(Deserialize)]
struct GatewayFrame<'f> {
    #[serde(rename = "t")]
    name: Option<&'f str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'f RawValue>,
}

/// `None` for an event that is not for us.
pub fn read(frame: &str) -> Option<GatewayEvent> {
    let frame: GatewayFrame<'_> = parse("event", frame)?;
    let data = frame.data?.get();
    match frame.name? {
        "READY" => parse("READY event", data).map(GatewayEvent::Ready),
        "MESSAGE_REACTION_ADD" => parse("reaction", data).map(GatewayEvent::Reaction),
        name @ ("GUILD_CREATE" | "GUILD_DELETE") => parse("server", data)
            .filter(|server: &ServerState| server.unavailable != Some(true))
            .map(|server| GatewayEvent::Server { id: server.id.get(), has_bot: name == "GUILD_CREATE" }),
        "INTERACTION_CREATE" => {
            let languages = language::of_interaction(data);
            match command(data).or_else(|| parse("interaction", data)).or_else(|| without_metadata(data)) {
                Some(interaction) => Some(GatewayEvent::Interaction(interaction, languages)),
                None => Some(GatewayEvent::Unreadable(parse("interaction's token", data)?, languages)),
            }
        }
        _ => None,
    }
}

fn parse<'t, T: Deserialize<'t>>(what: &str, json: &'t str) -> Option<T> {
    let log = |error: &serde_json::Error| {
        METRICS.failure("discord");
        tracing::warn!("Discord's {what} can't be read as it is: {error}");
    };
    serde_json::from_str(json).inspect_err(log).ok()
}

/// serenity reads any interaction into a tree first, to find its type.
fn command(interaction: &str) -> Option<Box<Interaction>> {
    #[derive(Deserialize)]
    struct Kind {
        #[serde(rename = "type")]
        kind: InteractionType,
    }
    let Kind { kind: InteractionType::Command } = serde_json::from_str(interaction).ok()? else { return None };
    Some(Box::new(Interaction::Command(serde_json::from_str(interaction).ok()?)))
}

fn without_metadata(interaction: &str) -> Option<Box<Interaction>> {
    let mut interaction: Value = serde_json::from_str(interaction).ok()?;
    remove_metadata(interaction.get_mut("message")?);
    serde_json::from_value(interaction).ok()
}

/// serenity requires parts of this that Discord may leave out, and we use none of it.
fn remove_metadata(message: &mut Value) {
    if let Value::Object(fields) = message {
        fields.retain(|name, _| !name.starts_with("interaction"));
    }
}

/// A message that was fetched.
pub(super) fn message(mut message: Value) -> Option<serenity::Message> {
    remove_metadata(&mut message);
    serde_json::from_value(message).ok()
}
