//! What a server tells the bot of its roles, channels and threads.

use poise::serenity_prelude::Permissions;
use serde_json::{Value, json};

use super::{Answer, Refusal, refuse};
use crate::standin::{
    events::{ADMINISTRATOR_ROLE, EVERYONE, MANAGER_ROLE},
    world::{Channel, World},
};

fn json(channel: &Channel) -> Value {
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

fn seen(world: &World, id: u64) -> Result<&Channel, Refusal> {
    match world.channels.get(&id) {
        Some(channel) if channel.is_open_to_bot() => Ok(channel),
        Some(_) => refuse(403, 50001, "Missing Access"),
        None => refuse(404, 10003, "Unknown Channel"),
    }
}

pub fn roles(server: u64) -> Answer {
    let role = |id: u64, permissions: Permissions| json!({ "id": id.to_string(), "permissions": permissions });
    Ok(json!([
        role(server, EVERYONE),
        role(MANAGER_ROLE, Permissions::MANAGE_GUILD),
        role(ADMINISTRATOR_ROLE, Permissions::ADMINISTRATOR),
    ]))
}

/// Its owner is none of the players.
pub fn server(id: u64) -> Answer {
    Ok(json!({ "id": id.to_string(), "owner_id": "1", "roles": roles(id)? }))
}

/// Has no threads, and nothing that the bot can't see.
pub fn list(world: &World, server: u64) -> Answer {
    let listed =
        |channel: &&Channel| channel.guild == Some(server) && channel.parent.is_none() && channel.is_open_to_bot();
    Ok(world.channels.values().filter(listed).map(json).collect())
}

pub fn get(world: &World, id: u64) -> Answer {
    seen(world, id).map(json)
}

pub fn thread_member(world: &World, thread: u64, user: u64) -> Answer {
    match seen(world, thread)?.members.as_ref().is_some_and(|members| members.contains(&user)) {
        true => Ok(json!({ "id": thread.to_string(), "user_id": user.to_string(), "flags": 0 })),
        false => refuse(404, 10007, "Unknown Member"),
    }
}
