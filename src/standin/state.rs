//! All that the stand-in knows: people, channels, messages and open interactions.

use std::{
    collections::{BTreeMap, HashMap},
    net::SocketAddr,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use poise::serenity_prelude::Permissions;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::standin::{RecordedRequest, events::usual_permissions, faults::InjectedFaults, gateway::GatewayServer};

/// The id of both the bot's user and its application.
pub const BOT: u64 = 900_000_000_000_000_001;
pub const EPHEMERAL: u64 = 1 << 6;
/// The type of a command in a message's menu.
pub const MESSAGE_COMMAND: u8 = 3;
const DISCORD_EPOCH: Duration = Duration::from_millis(1_420_070_400_000);

pub struct DiscordState {
    pub address: SocketAddr,
    pub gateway: GatewayServer,
    pub commands: std::sync::Arc<[Value]>,
    /// The names of the application's own emoji.
    pub emojis: BTreeMap<u64, String>,
    pub endpoint: Option<String>,
    pub is_added_to_guest_server: bool,
    /// The servers that have removed the bot.
    pub removed_from: Vec<u64>,
    /// The names of users, roles and channels.
    pub names: HashMap<u64, String>,
    pub roles: HashMap<u64, Vec<u64>>,
    /// Of the users who have chosen one, and of the Community servers.
    pub locales: HashMap<u64, String>,
    /// Of the other users.
    pub usual_locale: String,
    pub channels: HashMap<u64, StoredChannel>,
    pub messages: BTreeMap<u64, StoredMessage>,
    pub interactions: HashMap<u64, OpenInteraction>,
    /// Each user's open form, with the message that it came from.
    pub modals: HashMap<u64, (Value, Option<u64>)>,
    pub uploads: HashMap<u64, Vec<u8>>,
    pub requests: Vec<RecordedRequest>,
    pub faults: InjectedFaults,
    /// The requests that were slowed down, by method and path.
    pub underway: HashMap<String, ConcurrentRequests>,
    /// What people have not been shown yet.
    pub updates: Vec<ClientUpdate>,
    /// How far Discord's clock has been moved ahead.
    pub clock_offset: Duration,
    /// How many messages have been posted.
    pub posted: usize,
    last_id: u64,
}

#[derive(Default)]
pub struct ConcurrentRequests {
    pub now: u32,
    pub most: u32,
}

#[derive(Clone)]
pub struct StoredChannel {
    pub id: u64,
    pub guild: Option<u64>,
    /// A thread's channel.
    pub parent: Option<u64>,
    /// The bot is here only as a user-installed app.
    pub guest: bool,
    /// The bot's permissions here.
    pub permissions: Permissions,
    /// The people who can open it, if it is private.
    pub members: Option<Vec<u64>>,
}

impl StoredChannel {
    pub fn new(id: u64, guild: Option<u64>, parent: Option<u64>, guest: bool) -> Self {
        Self { id, guild, parent, guest, permissions: usual_permissions(), members: None }
    }

    /// To open a private thread, the bot must also be a member or have Manage Threads.
    pub fn is_open_to_bot(&self) -> bool {
        let is_shut_out = self.parent.is_some()
            && self.members.as_ref().is_some_and(|members| !members.contains(&BOT))
            && !self.permissions.manage_threads();
        !self.guest && self.permissions.view_channel() && !is_shut_out
    }

    /// Discord's number for the channel's type.
    pub const fn kind(&self) -> u8 {
        match (self.guild, self.parent, &self.members) {
            (None, ..) if self.guest => 3,
            (None, ..) => 1,
            (Some(_), None, _) => 0,
            (Some(_), Some(_), None) => 11,
            (Some(_), Some(_), Some(_)) => 12,
        }
    }
}

#[derive(Clone, Default)]
pub struct StoredMessage {
    pub id: u64,
    /// Counts from 1, for people to refer to.
    pub number: usize,
    pub channel: u64,
    /// `None` for the bot.
    pub author: Option<u64>,
    pub only_for: Option<u64>,
    pub content: String,
    pub embeds: Vec<Value>,
    pub components: Vec<Value>,
    pub files: Vec<AttachedFile>,
    /// A deferred answer's placeholder.
    pub loading: bool,
}

#[derive(Clone)]
pub struct AttachedFile {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt_text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InteractionKind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Modal = 5,
}

pub struct OpenInteraction {
    pub kind: InteractionKind,
    pub user: u64,
    pub channel: u64,
    pub sent: Instant,
    pub clock_offset_when_sent: Duration,
    /// `None` once the bot has acknowledged the interaction.
    pub waiting: Option<oneshot::Sender<Duration>>,
    pub source: Option<u64>,
    pub original: Option<u64>,
    pub follow_ups: u32,
}

pub enum ClientUpdate {
    /// A new message, and the names of those whom it notified.
    Posted {
        message: StoredMessage,
        pinged: Vec<String>,
    },
    Edited(StoredMessage),
    Deleted(StoredMessage),
    Reacted {
        number: usize,
        emoji: String,
    },
    Suggested {
        user: u64,
        choices: Vec<Value>,
    },
    Form {
        user: u64,
        modal: Value,
    },
    Refused {
        reason: String,
    },
}

impl DiscordState {
    pub fn new(address: SocketAddr) -> Self {
        Self {
            address,
            gateway: GatewayServer::default(),
            commands: Default::default(),
            emojis: BTreeMap::new(),
            endpoint: None,
            is_added_to_guest_server: false,
            removed_from: Vec::new(),
            names: HashMap::from([(BOT, "t2kbot".to_owned())]),
            roles: HashMap::new(),
            locales: HashMap::new(),
            usual_locale: "en-US".to_owned(),
            channels: HashMap::new(),
            messages: BTreeMap::new(),
            interactions: HashMap::new(),
            modals: HashMap::new(),
            uploads: HashMap::new(),
            requests: Vec::new(),
            faults: InjectedFaults::default(),
            underway: HashMap::new(),
            updates: Vec::new(),
            clock_offset: Duration::ZERO,
            posted: 0,
            last_id: 0,
        }
    }

    pub fn snowflake(&mut self) -> u64 {
        self.last_id = ((self.since_epoch().as_millis() as u64) << 22).max(self.last_id + 1);
        self.last_id
    }

    pub fn seconds_now(&self) -> i64 {
        (self.since_epoch() + DISCORD_EPOCH).as_secs().cast_signed()
    }

    fn since_epoch(&self) -> Duration {
        (SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default() + self.clock_offset)
            .saturating_sub(DISCORD_EPOCH)
    }

    pub fn age_of(&self, id: u64) -> Duration {
        self.since_epoch().saturating_sub(Duration::from_millis(id >> 22))
    }

    /// The same name gives the same id on every run, so that kept practice data and fixtures still fit.
    pub fn id_of(&mut self, kind: &str, name: &str) -> u64 {
        let bytes = format!("{kind}:{}", name.to_lowercase()).into_bytes();
        let hash =
            bytes.iter().fold(0, |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let id = (1 << 59) | (hash >> 6);
        self.names.entry(id).or_insert_with(|| name.to_owned());
        id
    }

    pub fn name(&self, id: u64) -> &str {
        self.names.get(&id).map_or("unknown", String::as_str)
    }

    pub fn user_json(&self, id: u64) -> Value {
        json!({ "id": id.to_string(), "username": self.name(id), "discriminator": "0", "avatar": null, "bot": id == BOT })
    }

    pub fn message_json(&self, message: &StoredMessage) -> Value {
        json!({
            "id": message.id.to_string(),
            "channel_id": message.channel.to_string(),
            "author": self.user_json(message.author.unwrap_or(BOT)),
            "content": message.content,
            "embeds": message.embeds,
            "components": message.components,
            "flags": if message.only_for.is_some() { EPHEMERAL } else { 0 },
            "timestamp": "2000-07-18T00:00:00Z",
            "type": 0, "tts": false, "pinned": false, "attachments": [],
            "mention_everyone": false, "mentions": [], "mention_roles": [],
        })
    }

    /// What a user can see in a channel, newest first.
    pub fn visible(&self, user: u64, channel: u64) -> impl Iterator<Item = &StoredMessage> {
        self.messages
            .values()
            .rev()
            .filter(move |message| message.channel == channel && message.only_for.is_none_or(|only| only == user))
    }
}

/// A JSON array's items; none if it is anything else.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string's text; empty if it is anything else.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
