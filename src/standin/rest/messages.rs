//! Posting, editing and deleting messages, and the permissions that each takes.

use std::time::Duration;

use itertools::Itertools;
use poise::serenity_prelude::Permissions;
use serde_json::Value;

use super::{ApiError, ApiResult, RequestBody, invalid, refuse};
use crate::standin::{
    limits,
    state::{AttachedFile, ClientUpdate, DiscordState, StoredMessage, items, text},
};

fn unknown_message<T>() -> Result<T, ApiError> {
    refuse(404, 10008, "Unknown Message")
}

/// Changes what `data` names and leaves the rest.
fn apply_fields(mut message: StoredMessage, data: &Value, files: &[AttachedFile]) -> Result<StoredMessage, ApiError> {
    if let Some(content) = data.get("content") {
        message.content = text(content).to_owned();
    }
    for (field, part) in [("embeds", &mut message.embeds), ("components", &mut message.components)] {
        if let Some(given) = data.get(field) {
            *part = items(given).to_vec();
        }
    }
    if data.get("attachments").is_some() {
        message.files.clear();
    }
    let described = |(at, file): (usize, &AttachedFile)| AttachedFile {
        alt_text: text(&data["attachments"][at]["description"]).to_owned(),
        ..file.clone()
    };
    message.files.extend(files.iter().enumerate().map(described));
    message.loading = false;
    limits::message(&message).map_err(invalid)?;
    Ok(message)
}

fn blank(state: &mut DiscordState, channel: u64, only_for: Option<u64>) -> StoredMessage {
    StoredMessage { id: state.snowflake(), number: state.posted + 1, channel, only_for, ..StoredMessage::default() }
}

fn add(state: &mut DiscordState, message: StoredMessage, pinged: Vec<String>) -> u64 {
    let id = message.id;
    state.posted += 1;
    state.updates.push(ClientUpdate::Posted { message: message.clone(), pinged });
    state.messages.insert(id, message);
    id
}

pub fn post(
    state: &mut DiscordState,
    channel: u64,
    only_for: Option<u64>,
    data: &Value,
    files: &[AttachedFile],
) -> Result<u64, ApiError> {
    let message = apply_fields(blank(state, channel, only_for), data, files)?;
    let pinged = pinged(state, &message.content, &data["allowed_mentions"]);
    Ok(add(state, message, pinged))
}

pub fn placeholder(state: &mut DiscordState, channel: u64, only_for: Option<u64>) -> u64 {
    let message =
        StoredMessage { content: "t2kbot is thinking…".into(), loading: true, ..blank(state, channel, only_for) };
    add(state, message, Vec::new())
}

/// Whom a new message notifies. Without `allowed_mentions`, that is everyone it mentions.
fn pinged(state: &DiscordState, content: &str, allowed: &Value) -> Vec<String> {
    let parses = |kind: &str| allowed.is_null() || items(&allowed["parse"]).iter().any(|parsed| parsed == kind);
    let mentions = content.split("<@").skip(1).filter_map(|rest| {
        let id = rest.split_once('>')?.0;
        let (kind, id) = id.strip_prefix('&').map_or(("users", id), |id| ("roles", id));
        let named = items(&allowed[kind]).iter().any(|listed| listed == id);
        Some(state.name(id.parse().ok().filter(|_| named || parses(kind))?).to_owned())
    });
    let everyone = parses("everyone") && (content.contains("@everyone") || content.contains("@here"));
    mentions.chain(everyone.then(|| "everyone".to_owned())).unique().collect()
}

pub fn get(state: &DiscordState, id: u64) -> ApiResult {
    state.messages.get(&id).map_or_else(unknown_message, |message| Ok(state.message_json(message)))
}

pub fn edit(state: &mut DiscordState, id: u64, data: &Value, files: &[AttachedFile]) -> ApiResult {
    let message = apply_fields(state.messages.get(&id).cloned().map_or_else(unknown_message, Ok)?, data, files)?;
    state.updates.push(ClientUpdate::Edited(message.clone()));
    state.messages.insert(id, message);
    get(state, id)
}

pub fn change(state: &mut DiscordState, method: &str, id: u64, body: &RequestBody) -> ApiResult {
    match method {
        "GET" => get(state, id),
        "PATCH" => edit(state, id, &body.json, &body.files),
        "DELETE" => {
            let message = state.messages.remove(&id).map_or_else(unknown_message, Ok)?;
            state.updates.push(ClientUpdate::Deleted(message));
            Ok(Value::Null)
        }
        _ => refuse(405, 0, "405: Method Not Allowed"),
    }
}

/// Checks that the bot has the `needed` permissions in the channel, and those for sending `body`.
fn check_permissions(
    state: &DiscordState,
    channel: u64,
    mut needed: Permissions,
    body: &RequestBody,
) -> Result<(), ApiError> {
    let Some(channel) = state.channels.get(&channel) else { return refuse(404, 10003, "Unknown Channel") };
    if !channel.is_open_to_bot() {
        return refuse(403, 50001, "Missing Access");
    }
    needed.set(Permissions::EMBED_LINKS, !items(&body.json["embeds"]).is_empty());
    needed.set(Permissions::ATTACH_FILES, !body.files.is_empty());
    if channel.permissions.contains(needed) { Ok(()) } else { refuse(403, 50013, "Missing Permissions") }
}

/// A channel's routes don't reach ephemeral messages.
fn public(state: &DiscordState, channel: u64, id: u64) -> Result<&StoredMessage, ApiError> {
    state
        .messages
        .get(&id)
        .filter(|message| message.channel == channel && message.only_for.is_none())
        .map_or_else(unknown_message, Ok)
}

pub fn post_in_channel(state: &mut DiscordState, channel: u64, body: &RequestBody) -> ApiResult {
    let thread = state.channels.get(&channel).is_some_and(|channel| channel.parent.is_some());
    check_permissions(
        state,
        channel,
        if thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES },
        body,
    )?;
    let id = post(state, channel, None, &body.json, &body.files)?;
    get(state, id)
}

pub fn in_channel(state: &mut DiscordState, method: &str, channel: u64, id: u64, body: &RequestBody) -> ApiResult {
    check_permissions(
        state,
        channel,
        if method == "GET" { Permissions::READ_MESSAGE_HISTORY } else { Permissions::empty() },
        body,
    )?;
    public(state, channel, id)?;
    if method == "PATCH" && state.faults.caps_old_edits && state.age_of(id) > Duration::from_secs(3600) {
        return refuse(429, 30046, "Maximum number of edits to messages older than 1 hour reached. Try again later");
    }
    change(state, method, id, body)
}

/// The first `limit` messages after the message `after`, newest first.
pub fn list(state: &DiscordState, channel: u64, after: u64, limit: usize) -> ApiResult {
    check_permissions(state, channel, Permissions::READ_MESSAGE_HISTORY, &RequestBody::default())?;
    let later = state.messages.range(after.saturating_add(1)..).filter_map(|(&id, _)| public(state, channel, id).ok());
    Ok(Vec::from_iter(later.take(limit)).into_iter().rev().map(|message| state.message_json(message)).collect())
}

pub fn react(state: &mut DiscordState, channel: u64, id: u64, emoji: &str) -> ApiResult {
    check_permissions(
        state,
        channel,
        Permissions::READ_MESSAGE_HISTORY | Permissions::ADD_REACTIONS,
        &RequestBody::default(),
    )?;
    let emoji = percent_encoding::percent_decode_str(emoji).decode_utf8_lossy().into_owned();
    state.updates.push(ClientUpdate::Reacted { number: public(state, channel, id)?.number, emoji });
    Ok(Value::Null)
}
