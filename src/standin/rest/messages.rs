//! Posting, editing and deleting messages, and the permissions that each takes.

use std::time::Duration;

use poise::serenity_prelude::Permissions;
use serde_json::Value;

use super::{Answer, Body, Refusal, invalid, refuse};
use crate::standin::{
    limits,
    world::{File, Message, News, World, items, text},
};

fn unknown<T>() -> Result<T, Refusal> {
    refuse(404, 10008, "Unknown Message")
}

/// Changes what `data` names and leaves the rest.
fn fill(mut message: Message, data: &Value, files: &[File]) -> Result<Message, Refusal> {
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
    message.files.extend_from_slice(files);
    message.loading = false;
    limits::message(&message).map_err(invalid)?;
    Ok(message)
}

fn blank(world: &mut World, channel: u64, only_for: Option<u64>) -> Message {
    Message { id: world.snowflake(), number: world.posted + 1, channel, only_for, ..Message::default() }
}

fn add(world: &mut World, message: Message, pinged: Vec<String>) -> u64 {
    let id = message.id;
    world.posted += 1;
    world.news.push(News::Posted(message.clone(), pinged));
    world.messages.insert(id, message);
    id
}

pub fn post(
    world: &mut World,
    channel: u64,
    only_for: Option<u64>,
    data: &Value,
    files: &[File],
) -> Result<u64, Refusal> {
    let message = fill(blank(world, channel, only_for), data, files)?;
    let pinged = pinged(world, &message.content, &data["allowed_mentions"]);
    Ok(add(world, message, pinged))
}

pub fn placeholder(world: &mut World, channel: u64, only_for: Option<u64>) -> u64 {
    let message = Message { content: "t2kbot is thinking…".into(), loading: true, ..blank(world, channel, only_for) };
    add(world, message, Vec::new())
}

/// Whom a new message notifies. Without `allowed_mentions`, that is everyone it mentions.
fn pinged(world: &World, content: &str, allowed: &Value) -> Vec<String> {
    let parses = |kind: &str| allowed.is_null() || items(&allowed["parse"]).iter().any(|it| it == kind);
    let mentions = content.split("<@").skip(1).filter_map(|rest| {
        let id = rest.split_once('>')?.0;
        let (kind, id) = id.strip_prefix('&').map_or(("users", id), |id| ("roles", id));
        let named = items(&allowed[kind]).iter().any(|it| it == id);
        Some(world.name(id.parse().ok().filter(|_| named || parses(kind))?).to_owned())
    });
    let everyone = parses("everyone") && (content.contains("@everyone") || content.contains("@here"));
    mentions.chain(everyone.then(|| "everyone".to_owned())).collect()
}

pub fn get(world: &World, id: u64) -> Answer {
    world.messages.get(&id).map_or_else(unknown, |message| Ok(world.message_json(message)))
}

pub fn edit(world: &mut World, id: u64, data: &Value, files: &[File]) -> Answer {
    let message = fill(world.messages.get(&id).cloned().map_or_else(unknown, Ok)?, data, files)?;
    world.news.push(News::Edited(message.clone()));
    world.messages.insert(id, message);
    get(world, id)
}

pub fn change(world: &mut World, method: &str, id: u64, body: &Body) -> Answer {
    match method {
        "GET" => get(world, id),
        "PATCH" => edit(world, id, &body.json, &body.files),
        "DELETE" => {
            let message = world.messages.remove(&id).map_or_else(unknown, Ok)?;
            world.news.push(News::Deleted(message));
            Ok(Value::Null)
        }
        _ => refuse(405, 0, "405: Method Not Allowed"),
    }
}

/// Checks that the bot may use the channel so, and send what `body` holds.
fn permit(world: &World, channel: u64, mut needed: Permissions, body: &Body) -> Result<(), Refusal> {
    let Some(channel) = world.channels.get(&channel) else { return refuse(404, 10003, "Unknown Channel") };
    if !channel.is_open_to_bot() {
        return refuse(403, 50001, "Missing Access");
    }
    needed.set(Permissions::EMBED_LINKS, !items(&body.json["embeds"]).is_empty());
    needed.set(Permissions::ATTACH_FILES, !body.files.is_empty());
    if channel.permissions.contains(needed) { Ok(()) } else { refuse(403, 50013, "Missing Permissions") }
}

/// A channel's routes don't reach ephemeral messages.
fn public(world: &World, channel: u64, id: u64) -> Result<&Message, Refusal> {
    world.messages.get(&id).filter(|it| it.channel == channel && it.only_for.is_none()).map_or_else(unknown, Ok)
}

pub fn post_in_channel(world: &mut World, channel: u64, body: &Body) -> Answer {
    let thread = world.channels.get(&channel).is_some_and(|channel| channel.parent.is_some());
    permit(
        world,
        channel,
        if thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES },
        body,
    )?;
    let id = post(world, channel, None, &body.json, &body.files)?;
    get(world, id)
}

pub fn in_channel(world: &mut World, method: &str, channel: u64, id: u64, body: &Body) -> Answer {
    permit(
        world,
        channel,
        if method == "GET" { Permissions::READ_MESSAGE_HISTORY } else { Permissions::empty() },
        body,
    )?;
    public(world, channel, id)?;
    if method == "PATCH" && world.faults.caps_old_edits && world.age_of(id) > Duration::from_secs(3600) {
        return refuse(429, 30046, "Maximum number of edits to messages older than 1 hour reached. Try again later");
    }
    change(world, method, id, body)
}

/// The oldest `limit` of those after a message, newest first.
pub fn list(world: &World, channel: u64, after: u64, limit: usize) -> Answer {
    permit(world, channel, Permissions::READ_MESSAGE_HISTORY, &Body::default())?;
    let later = world.messages.range(after.saturating_add(1)..).filter_map(|(&id, _)| public(world, channel, id).ok());
    Ok(Vec::from_iter(later.take(limit)).into_iter().rev().map(|message| world.message_json(message)).collect())
}

pub fn react(world: &mut World, channel: u64, id: u64, emoji: &str) -> Answer {
    permit(world, channel, Permissions::READ_MESSAGE_HISTORY | Permissions::ADD_REACTIONS, &Body::default())?;
    let emoji = percent_encoding::percent_decode_str(emoji).decode_utf8_lossy().into_owned();
    world.news.push(News::Reacted(public(world, channel, id)?.number, emoji));
    Ok(Value::Null)
}
