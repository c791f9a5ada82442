//! Answering an interaction: once, in time, and in a way that suits its kind.

use std::time::Duration;

use serde_json::{Value, json};

use super::{ApiError, ApiResult, RequestBody, invalid, messages, refuse};
use crate::standin::{
    limits,
    state::{ClientUpdate, DiscordState, EPHEMERAL, InteractionKind, OpenInteraction, items},
};

const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const GUEST_FOLLOW_UPS: u32 = 5;

/// Finds an interaction that is no older than `life`. Its token is `t` followed by its id.
fn find<'a>(state: &'a mut DiscordState, token: &str, life: Duration) -> Option<&'a mut OpenInteraction> {
    let interaction = state.interactions.get_mut(&token.strip_prefix('t')?.parse().ok()?)?;
    (interaction.sent.elapsed() + (state.clock_offset - interaction.clock_offset_when_sent) <= life)
        .then_some(interaction)
}

fn acknowledged<'a>(state: &'a mut DiscordState, token: &str) -> Result<&'a mut OpenInteraction, ApiError> {
    let found = find(state, token, TOKEN_LIFE).filter(|interaction| interaction.waiting.is_none());
    found.map_or_else(|| refuse(404, 10015, "Unknown Webhook"), Ok)
}

fn only_for(user: u64, data: &Value) -> Option<u64> {
    (data["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0).then_some(user)
}

pub fn callback(state: &mut DiscordState, token: &str, body: &RequestBody, with_response: bool) -> ApiResult {
    let Some(interaction) = find(state, token, ACKNOWLEDGE_WITHIN) else {
        return refuse(404, 10062, "Unknown interaction");
    };
    if interaction.waiting.is_none() {
        return refuse(400, 40060, "Interaction has already been acknowledged");
    }
    let OpenInteraction { kind, user, channel, source, sent, .. } = *interaction;
    let took = sent.elapsed();
    let data = &body.json["data"];
    let original = match (body.json["type"].as_u64().unwrap_or(0), kind, source) {
        (8, InteractionKind::Autocomplete, _) => {
            limits::choices(&data["choices"]).map_err(invalid)?;
            state.updates.push(ClientUpdate::Suggested { user, choices: items(&data["choices"]).to_vec() });
            None
        }
        (_, InteractionKind::Autocomplete, _) => return Err(invalid("autocomplete takes only choices".into())),
        (4, ..) => Some(messages::post(state, channel, only_for(user, data), data, &body.files)?),
        (5, ..) => Some(messages::placeholder(state, channel, only_for(user, data))),
        (6, _, Some(source)) => Some(source),
        (7, _, Some(source)) => Some(messages::edit(state, source, data, &body.files).map(|_| source)?),
        (9, InteractionKind::Command | InteractionKind::Component, _) => {
            limits::modal(data).map_err(invalid)?;
            state.modals.insert(user, (data.clone(), source));
            state.updates.push(ClientUpdate::Form { user, modal: data.clone() });
            None
        }
        (other, ..) => return Err(invalid(format!("callback type {other} does not suit this interaction"))),
    };
    if let Some(interaction) = find(state, token, TOKEN_LIFE) {
        interaction.original = original;
        interaction.waiting.take().map(|waiting| waiting.send(took));
    }
    let named =
        json!({ "id": token.get(1..), "type": kind as u8, "response_message_id": original.map(|id| id.to_string()) });
    Ok(if with_response { json!({ "interaction": named }) } else { Value::Null })
}

pub fn follow_up(state: &mut DiscordState, token: &str, body: &RequestBody) -> ApiResult {
    let interaction = acknowledged(state, token)?;
    interaction.follow_ups += 1;
    let OpenInteraction { user, channel, original, follow_ups, .. } = *interaction;
    if follow_ups > GUEST_FOLLOW_UPS && state.channels.get(&channel).is_some_and(|channel| channel.guest) {
        return refuse(400, 40094, "This interaction has hit the maximum number of follow up messages");
    }
    let id = match original.filter(|id| state.messages.get(id).is_some_and(|message| message.loading)) {
        Some(placeholder) => return messages::edit(state, placeholder, &body.json, &body.files),
        None => messages::post(state, channel, only_for(user, &body.json), &body.json, &body.files)?,
    };
    messages::get(state, id)
}

/// The id of the message that a webhook route names.
pub fn message(state: &mut DiscordState, token: &str, name: &str) -> Result<u64, ApiError> {
    let original = acknowledged(state, token)?.original;
    Ok(name.parse().ok().or(original).unwrap_or(0))
}
