//! A player in a place, and the events that Discord sends when they act.

use std::time::{Duration, Instant};

use poise::serenity_prelude::{GatewayIntents, Permissions};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::state::{BOT, DiscordState, InteractionKind, OpenInteraction, StoredChannel};

/// The first player, and the only one with Manage Server.
pub const OWNER: &str = "Alex";
const HOME_SERVER: &str = "practice";
pub const MANAGER_ROLE: u64 = BOT + 1000;
pub const ADMINISTRATOR_ROLE: u64 = BOT + 1001;
/// What the role @everyone grants.
pub const EVERYONE: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::USE_APPLICATION_COMMANDS);

/// An interaction that was sent.
pub struct PendingInteraction(oneshot::Receiver<Duration>);

impl PendingInteraction {
    /// How long the bot took to acknowledge it; `None` if it did not within five seconds.
    pub async fn answered(self) -> Option<Duration> {
        tokio::time::timeout(Duration::from_secs(5), self.0).await.ok()?.ok()
    }
}

#[derive(Clone, Copy)]
pub struct StandInPlayer {
    pub user: u64,
    pub channel: u64,
}

pub fn usual_permissions() -> Permissions {
    Permissions::all() - Permissions::ADMINISTRATOR
}

impl StandInPlayer {
    pub fn new(state: &mut DiscordState) -> Self {
        let mut player = Self { user: state.id_of("user", OWNER), channel: 0 };
        player.go(state, "#general");
        player
    }

    /// `dm`, `group`, `guest`, `#channel`, `#channel/thread` or `server#channel`. Naming a place makes it.
    pub fn go(&mut self, state: &mut DiscordState, place: &str) {
        let is_group = place.eq_ignore_ascii_case("group");
        let (server, path) = match place.split_once('#') {
            None if place.eq_ignore_ascii_case("dm") => (None, state.name(self.user).to_owned()),
            None if is_group => (None, "a group DM".to_owned()),
            None if place.eq_ignore_ascii_case("guest") => (Some("guest"), "general".to_owned()),
            None => (Some(HOME_SERVER), place.to_owned()),
            Some((server, path)) => (Some(if server.is_empty() { HOME_SERVER } else { server }), path.to_owned()),
        };
        let guild = server.map(|server| state.id_of("server", server));
        let kind = format!("channel of {guild:?}");
        let parent = path.split_once('/').map(|(parent, _)| state.id_of(&kind, parent));
        let guest = is_group || server == Some("guest") && !state.is_added_to_guest_server;
        if let Some(id) = parent {
            state.channels.entry(id).or_insert(StoredChannel::new(id, guild, None, guest));
        }
        let id = state.id_of(&kind, &path);
        state.channels.entry(id).or_insert(StoredChannel::new(id, guild, parent, guest));
        self.channel = id;
    }

    pub fn member(state: &DiscordState, user: u64) -> Value {
        let mut roles = state.roles.get(&user).cloned().unwrap_or_default();
        let mut permissions = if roles.contains(&ADMINISTRATOR_ROLE) { Permissions::all() } else { EVERYONE };
        if state.name(user) == OWNER {
            roles.push(MANAGER_ROLE);
            permissions |= Permissions::MANAGE_GUILD;
        }
        json!({
            "user": state.user_json(user),
            "roles": Value::from_iter(roles.iter().map(u64::to_string)),
            "permissions": permissions.bits().to_string(),
            "deaf": false, "mute": false, "flags": 0,
        })
    }

    /// `source` is the message whose control was used.
    pub fn interact(
        self,
        state: &mut DiscordState,
        kind: InteractionKind,
        data: Value,
        source: Option<u64>,
    ) -> PendingInteraction {
        self.interact_changed(state, kind, data, source, |_| {})
    }

    /// `change` gets the event before it is sent.
    pub fn interact_changed(
        self,
        state: &mut DiscordState,
        kind: InteractionKind,
        data: Value,
        source: Option<u64>,
        change: impl FnOnce(&mut Value),
    ) -> PendingInteraction {
        let id = state.snowflake();
        let (waiting, answered) = oneshot::channel();
        let Some(channel) = state.channels.get(&self.channel) else { return PendingInteraction(answered) };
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
            "locale": state.locales.get(&self.user).unwrap_or(&state.usual_locale),
            "version": 1, "entitlements": [], "attachment_size_limit": 10 << 20,
        });
        match channel.guild {
            Some(guild) => {
                event["guild_id"] = guild.to_string().into();
                let chosen = state.locales.get(&guild);
                let locale = chosen.map_or("en-US", String::as_str);
                let features = Vec::from_iter(chosen.map(|_| "COMMUNITY"));
                event["guild_locale"] = locale.into();
                event["guild"] = json!({ "id": guild.to_string(), "locale": locale, "features": features });
                event["member"] = Self::member(state, self.user);
            }
            None => event["user"] = state.user_json(self.user),
        }
        if let Some(message) = source.and_then(|id| state.messages.get(&id)) {
            event["message"] = state.message_json(message);
        }
        let interaction = OpenInteraction {
            kind,
            user: self.user,
            channel: self.channel,
            sent: Instant::now(),
            clock_offset_when_sent: state.clock_offset,
            waiting: Some(waiting),
            source,
            original: None,
            follow_ups: 0,
        };
        state.interactions.insert(id, interaction);
        change(&mut event);
        state.faults.next_event.take().inspect(|change| change(&mut event));
        state.gateway.dispatch("INTERACTION_CREATE", event);
        PendingInteraction(answered)
    }

    pub fn react(self, state: &mut DiscordState, message: u64, emoji: &str) -> Result<(), String> {
        let heard = state.channels.get(&self.channel).filter(|channel| {
            let intent = match channel.guild {
                Some(_) => GatewayIntents::GUILD_MESSAGE_REACTIONS,
                None => GatewayIntents::DIRECT_MESSAGE_REACTIONS,
            };
            channel.is_open_to_bot() && state.gateway.has_intent(intent)
        });
        let channel = heard.ok_or("The bot can't see reactions here.")?;
        // Only an interaction says what a member may do.
        let mut member = Self::member(state, self.user);
        member.as_object_mut().map(|fields| fields.remove("permissions"));
        let event = json!({
            "user_id": self.user.to_string(),
            "channel_id": channel.id.to_string(),
            "guild_id": channel.guild.map(|id| id.to_string()),
            "member": channel.guild.map(|_| member),
            "message_id": message.to_string(),
            "message_author_id": state.messages.get(&message).and_then(|message| message.author).unwrap_or(BOT).to_string(),
            "emoji": { "id": null, "name": emoji },
            "burst": false, "type": 0,
        });
        state.gateway.dispatch("MESSAGE_REACTION_ADD", event);
        Ok(())
    }
}
