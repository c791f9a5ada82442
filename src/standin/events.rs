//! A player in a place, and the events that Discord sends when they act.

use std::time::{Duration, Instant};

use poise::serenity_prelude::{GatewayIntents, Permissions};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::world::{BOT, Channel, Interaction, Kind, World};

/// The first player, and the only one with Manage Server.
pub const OWNER: &str = "Alex";
const HOME: &str = "practice";
pub const MANAGER_ROLE: u64 = BOT + 1000;
pub const ADMINISTRATOR_ROLE: u64 = BOT + 1001;
/// What the role @everyone grants.
pub const EVERYONE: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::USE_APPLICATION_COMMANDS);

/// An interaction that was sent.
pub struct Pending(oneshot::Receiver<Duration>);

impl Pending {
    /// How long the bot took to acknowledge it; `None` if it did not within five seconds.
    pub async fn answered(self) -> Option<Duration> {
        tokio::time::timeout(Duration::from_secs(5), self.0).await.ok()?.ok()
    }
}

#[derive(Clone, Copy)]
pub struct Player {
    pub user: u64,
    pub channel: u64,
}

pub fn usual_permissions() -> Permissions {
    Permissions::all() - Permissions::ADMINISTRATOR
}

impl Player {
    pub fn new(world: &mut World) -> Self {
        let mut player = Self { user: world.id_of("user", OWNER), channel: 0 };
        player.go(world, "#general");
        player
    }

    /// `dm`, `group`, `guest`, `#channel`, `#channel/thread` or `server#channel`. Naming a place makes it.
    pub fn go(&mut self, world: &mut World, place: &str) {
        let is_group = place.eq_ignore_ascii_case("group");
        let (server, path) = match place.split_once('#') {
            None if place.eq_ignore_ascii_case("dm") => (None, world.name(self.user).to_owned()),
            None if is_group => (None, "a group DM".to_owned()),
            None if place.eq_ignore_ascii_case("guest") => (Some("guest"), "general".to_owned()),
            None => (Some(HOME), place.to_owned()),
            Some((server, path)) => (Some(if server.is_empty() { HOME } else { server }), path.to_owned()),
        };
        let guild = server.map(|server| world.id_of("server", server));
        let kind = format!("channel of {guild:?}");
        let parent = path.split_once('/').map(|(parent, _)| world.id_of(&kind, parent));
        let guest = is_group || server == Some("guest") && !world.is_added_to_guest_server;
        if let Some(id) = parent {
            world.channels.entry(id).or_insert(Channel::new(id, guild, None, guest));
        }
        let id = world.id_of(&kind, &path);
        world.channels.entry(id).or_insert(Channel::new(id, guild, parent, guest));
        self.channel = id;
    }

    pub fn member(world: &World, user: u64) -> Value {
        let mut roles = world.roles.get(&user).cloned().unwrap_or_default();
        let mut permissions = if roles.contains(&ADMINISTRATOR_ROLE) { Permissions::all() } else { EVERYONE };
        if world.name(user) == OWNER {
            roles.push(MANAGER_ROLE);
            permissions |= Permissions::MANAGE_GUILD;
        }
        json!({
            "user": world.user_json(user),
            "roles": Value::from_iter(roles.iter().map(u64::to_string)),
            "permissions": permissions.bits().to_string(),
            "deaf": false, "mute": false, "flags": 0,
        })
    }

    /// `source` is the message whose control was used.
    pub fn interact(self, world: &mut World, kind: Kind, data: Value, source: Option<u64>) -> Pending {
        self.interact_changed(world, kind, data, source, |_| {})
    }

    /// `change` gets the event before it is sent.
    pub fn interact_changed(
        self,
        world: &mut World,
        kind: Kind,
        data: Value,
        source: Option<u64>,
        change: impl FnOnce(&mut Value),
    ) -> Pending {
        let (id, (waiting, answered)) = (world.snowflake(), oneshot::channel());
        let Some(channel) = world.channels.get(&self.channel) else { return Pending(answered) };
        let owner = if channel.guest { ("1", self.user) } else { ("0", channel.guild.unwrap_or(0)) };
        let context = match channel.guild {
            Some(_) => 0,
            None if channel.guest => 2,
            None => 1,
        };
        let mut event = json!({
            "id": id.to_string(),
            "application_id": BOT.to_string(),
            "type": kind as u8,
            "token": format!("t{id}"),
            "data": data,
            "channel_id": channel.id.to_string(),
            "channel": { "id": channel.id.to_string(), "type": channel.kind(), "parent_id": channel.parent.map(|id| id.to_string()) },
            "app_permissions": channel.permissions.bits().to_string(),
            "authorizing_integration_owners": { owner.0: owner.1.to_string() },
            "context": context,
            "version": 1, "locale": "en-US", "entitlements": [], "attachment_size_limit": 10 << 20,
        });
        match channel.guild {
            Some(guild) => {
                (event["guild_id"], event["member"]) = (guild.to_string().into(), Self::member(world, self.user))
            }
            None => event["user"] = world.user_json(self.user),
        }
        if let Some(message) = source.and_then(|id| world.messages.get(&id)) {
            event["message"] = world.message_json(message);
        }
        let interaction = Interaction {
            kind,
            user: self.user,
            channel: self.channel,
            sent: Instant::now(),
            skipped_then: world.skipped,
            waiting: Some(waiting),
            source,
            original: None,
            follow_ups: 0,
        };
        world.interactions.insert(id, interaction);
        change(&mut event);
        world.faults.next_event.take().inspect(|change| change(&mut event));
        world.gateway.dispatch("INTERACTION_CREATE", event);
        Pending(answered)
    }

    pub fn react(self, world: &mut World, message: u64, emoji: &str) -> Result<(), String> {
        let heard = world.channels.get(&self.channel).filter(|channel| {
            let intent = match channel.guild {
                Some(_) => GatewayIntents::GUILD_MESSAGE_REACTIONS,
                None => GatewayIntents::DIRECT_MESSAGE_REACTIONS,
            };
            channel.is_open_to_bot() && world.gateway.hears(intent)
        });
        let channel = heard.ok_or("The bot can't see reactions here.")?;
        // Only an interaction says what a member may do.
        let mut member = Self::member(world, self.user);
        member.as_object_mut().map(|fields| fields.remove("permissions"));
        let event = json!({
            "user_id": self.user.to_string(),
            "channel_id": channel.id.to_string(),
            "guild_id": channel.guild.map(|id| id.to_string()),
            "member": channel.guild.map(|_| member),
            "message_id": message.to_string(),
            "message_author_id": BOT.to_string(),
            "emoji": { "id": null, "name": emoji },
            "burst": false, "type": 0,
        });
        world.gateway.dispatch("MESSAGE_REACTION_ADD", event);
        Ok(())
    }
}
