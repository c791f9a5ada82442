//! Answering an interaction: once, in time, and in a way that suits its kind.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Answer, Body, Refusal, invalid, messages, refuse};
use crate::standin::{
    limits,
    world::{EPHEMERAL, Interaction, Kind, News, World, items},
};

const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const GUEST_FOLLOW_UPS: u32 = 5;

/// The token is the interaction's id behind a letter.
fn find<'a>(world: &'a mut World, token: &str, life: Duration) -> Option<&'a mut Interaction> {
    let interaction = world.interactions.get_mut(&token.strip_prefix('t')?.parse().ok()?)?;
    (interaction.sent.elapsed() + (world.skipped - interaction.skipped_then) <= life).then_some(interaction)
}

fn acknowledged<'a>(world: &'a mut World, token: &str) -> Result<&'a mut Interaction, Refusal> {
    let found = find(world, token, TOKEN_LIFE).filter(|interaction| interaction.waiting.is_none());
    found.map_or_else(|| refuse(404, 10015, "Unknown Webhook"), Ok)
}

fn only_for(user: u64, data: &Value) -> Option<u64> {
    (data["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0).then_some(user)
}

pub fn callback(world: &mut World, token: &str, body: &Body, with_response: bool) -> Answer {
    let Some(interaction) = find(world, token, ACKNOWLEDGE_WITHIN) else {
        return refuse(404, 10062, "Unknown interaction");
    };
    if interaction.waiting.is_none() {
        return refuse(400, 40060, "Interaction has already been acknowledged");
    }
    let Interaction { kind, user, channel, source, sent, .. } = *interaction;
    let (took, data) = (sent.elapsed(), &body.json["data"]);
    let original = match (body.json["type"].as_u64().unwrap_or(0), kind, source) {
        (8, Kind::Autocomplete, _) => {
            limits::choices(&data["choices"]).map_err(invalid)?;
            world.news.push(News::Suggested(user, items(&data["choices"]).to_vec()));
            None
        }
        (_, Kind::Autocomplete, _) => return Err(invalid("autocomplete takes only choices".into())),
        (4, ..) => Some(messages::post(world, channel, only_for(user, data), data, &body.files)?),
        (5, ..) => Some(messages::placeholder(world, channel, only_for(user, data))),
        (6, _, Some(source)) => Some(source),
        (7, _, Some(source)) => Some(messages::edit(world, source, data, &body.files).map(|_| source)?),
        (9, Kind::Command | Kind::Component, _) => {
            limits::modal(data).map_err(invalid)?;
            world.modals.insert(user, (data.clone(), source));
            world.news.push(News::Form(user, data.clone()));
            None
        }
        (other, ..) => return Err(invalid(format!("callback type {other} does not suit this interaction"))),
    };
    if let Some(interaction) = find(world, token, TOKEN_LIFE) {
        interaction.original = original;
        interaction.waiting.take().map(|waiting| waiting.send(took));
    }
    let named =
        json!({ "id": token.get(1..), "type": kind as u8, "response_message_id": original.map(|id| id.to_string()) });
    Ok(if with_response { json!({ "interaction": named }) } else { Value::Null })
}

pub fn follow_up(world: &mut World, token: &str, body: &Body) -> Answer {
    let interaction = acknowledged(world, token)?;
    interaction.follow_ups += 1;
    let Interaction { user, channel, original, follow_ups, .. } = *interaction;
    if follow_ups > GUEST_FOLLOW_UPS && world.channels.get(&channel).is_some_and(|channel| channel.guest) {
        return refuse(400, 40094, "This interaction has hit the maximum number of follow up messages");
    }
    let id = match original.filter(|id| world.messages.get(id).is_some_and(|message| message.loading)) {
        Some(placeholder) => return messages::edit(world, placeholder, &body.json, &body.files),
        None => messages::post(world, channel, only_for(user, &body.json), &body.json, &body.files)?,
    };
    messages::get(world, id)
}

/// The id of the message that a webhook route names.
pub fn message(world: &mut World, token: &str, name: &str) -> Result<u64, Refusal> {
    let original = acknowledged(world, token)?.original;
    Ok(name.parse().ok().or(original).unwrap_or(0))
}
