//! What a server tells the bot of its roles, channels and threads.

use poise::serenity_prelude::Permissions;
use serde_json::{Value, json};

use super::{ApiError, ApiResult, refuse};
use crate::standin::{
    events::{ADMINISTRATOR_ROLE, EVERYONE, MANAGER_ROLE},
    state::{DiscordState, StoredChannel},
};

fn json(channel: &StoredChannel) -> Value {
    let overwrite = |id: u64, kind: u8, allow: Permissions, deny: Permissions| json!({ "id": id.to_string(), "type": kind, "allow": allow, "deny": deny });
    let mut overwrites = Vec::new();
    if let (Some(members), Some(server), None) = (&channel.members, channel.guild, channel.parent) {
        overwrites.push(overwrite(server, 0, Permissions::empty(), Permissions::VIEW_CHANNEL));
        overwrites
            .extend(members.iter().map(|&user| overwrite(user, 1, Permissions::VIEW_CHANNEL, Permissions::empty())));
    }
    json!({
        "id": channel.id.to_string(),
        "type": channel.kind(),
        "parent_id": channel.parent.map(|id| id.to_string()),
        "permission_overwrites": overwrites,
    })
}

fn visible_channel(state: &DiscordState, id: u64) -> Result<&StoredChannel, ApiError> {
    match state.channels.get(&id) {
        Some(channel) if channel.is_open_to_bot() => Ok(channel),
        Some(_) => refuse(403, 50001, "Missing Access"),
        None => refuse(404, 10003, "Unknown Channel"),
    }
}

pub fn roles(server: u64) -> ApiResult {
    let role = |id: u64, permissions: Permissions| json!({ "id": id.to_string(), "permissions": permissions });
    Ok(json!([
        role(server, EVERYONE),
        role(MANAGER_ROLE, Permissions::MANAGE_GUILD),
        role(ADMINISTRATOR_ROLE, Permissions::ADMINISTRATOR),
    ]))
}

/// The server's owner is none of the players.
pub fn server(id: u64) -> ApiResult {
    Ok(json!({ "id": id.to_string(), "owner_id": "1", "roles": roles(id)? }))
}

/// Lists a server's channels, without threads or channels that the bot can't see.
pub fn list(state: &DiscordState, server: u64) -> ApiResult {
    let listed = |channel: &&StoredChannel| {
        channel.guild == Some(server) && channel.parent.is_none() && channel.is_open_to_bot()
    };
    Ok(state.channels.values().filter(listed).map(json).collect())
}

pub fn get(state: &DiscordState, id: u64) -> ApiResult {
    visible_channel(state, id).map(json)
}

pub fn thread_member(state: &DiscordState, thread: u64, user: u64) -> ApiResult {
    match visible_channel(state, thread)?.members.as_ref().is_some_and(|members| members.contains(&user)) {
        true => Ok(json!({ "id": thread.to_string(), "user_id": user.to_string(), "flags": 0 })),
        false => refuse(404, 10007, "Unknown Member"),
    }
}
