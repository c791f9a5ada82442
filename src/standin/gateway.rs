//! The gateway: hello, identify, heartbeat, dispatch and resume.

use std::collections::VecDeque;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, Utf8Bytes, WebSocket},
    },
    response::Response,
};
use poise::serenity_prelude::GatewayIntents;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{
    StandIn, TOKEN,
    world::{BOT, World, text},
};

const REPLAYABLE: usize = 1000;

enum Frame {
    Text(Utf8Bytes),
    Cut(Option<u16>),
}

struct Session {
    id: u64,
    /// Its number, and how many there are.
    shard: (u64, u64),
    sequence: u64,
    socket: Option<UnboundedSender<Frame>>,
    /// Each with its sequence number.
    sent: VecDeque<(u64, Utf8Bytes)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GatewayCounts {
    pub logins: u32,
    pub resumes: u32,
}

#[derive(Clone)]
pub struct Event {
    name: &'static str,
    guild: Option<u64>,
    data: String,
}

/// An event goes to the newest session of its server's shard.
#[derive(Default)]
pub struct Gateway {
    sessions: Vec<Session>,
    intents: GatewayIntents,
    latest: Option<Event>,
    /// Counts events while they go to each connected session of their shard in turn.
    pub turns: Option<usize>,
    pub held: Option<Vec<Event>>,
    pub counts: GatewayCounts,
}

impl Session {
    fn serves(&self, guild: Option<u64>) -> bool {
        (guild.unwrap_or(0) >> 22) % self.shard.1 == self.shard.0
    }

    fn is_connected(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| !socket.is_closed())
    }

    fn dispatch(&mut self, name: &str, data: &str) {
        self.sequence += 1;
        let frame = Utf8Bytes::from(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence));
        self.send(&frame);
        if self.sent.len() == REPLAYABLE {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, frame));
    }

    fn send(&self, frame: &Utf8Bytes) {
        if let Some(socket) = &self.socket {
            let _ = socket.send(Frame::Text(frame.clone()));
        }
    }
}

impl Gateway {
    pub fn hears(&self, intent: GatewayIntents) -> bool {
        self.intents.contains(intent)
    }

    pub fn dispatch(&mut self, name: &'static str, data: Value) {
        let (guild, data) = (text(&data["guild_id"]).parse().ok(), serde_json::to_string(&data).unwrap_or_default());
        let event = Event { name, guild, data };
        match &mut self.held {
            Some(held) => held.push(event),
            None => self.deliver(event),
        }
    }

    pub fn release(&mut self) {
        self.held.take().into_iter().flatten().for_each(|event| self.deliver(event));
    }

    fn deliver(&mut self, event: Event) {
        self.latest = Some(event);
        self.redeliver();
    }

    pub fn redeliver(&mut self) {
        let Some(event) = &self.latest else { return };
        let serving = self.sessions.iter_mut().filter(|session| session.serves(event.guild));
        let session = match &mut self.turns {
            None => serving.last(),
            Some(turn) => {
                let connected = Vec::from_iter(serving.filter(|session| session.is_connected()));
                *turn += 1;
                turn.checked_rem(connected.len()).and_then(|at| connected.into_iter().nth(at))
            }
        };
        if let Some(session) = session {
            session.dispatch(event.name, &event.data);
        }
    }

    pub fn disconnect(&mut self, code: Option<u16>) {
        for socket in self.sessions.iter_mut().filter_map(|session| session.socket.take()) {
            let _ = socket.send(Frame::Cut(code));
        }
        if matches!(code, Some(4003 | 4007 | 4009)) {
            self.sessions.clear();
        }
    }
}

pub async fn connect(State(standin): State<StandIn>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(move |socket| async move { drop(converse(standin, socket).await) })
}

async fn converse(standin: StandIn, mut socket: WebSocket) -> Result<(), axum::Error> {
    let (outbox, mut outgoing) = unbounded_channel();
    socket.send(json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }).to_string().into()).await?;
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame {
                Some(Frame::Text(text)) => socket.send(Message::Text(text)).await?,
                Some(Frame::Cut(Some(code))) => return socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await,
                Some(Frame::Cut(None)) | None => return Ok(()),
            },
            incoming = socket.recv() => match incoming.transpose()? {
                Some(Message::Text(payload)) => {
                    let answer = hear(&mut standin.world(), &serde_json::from_str(&payload).unwrap_or_default(), &outbox);
                    answer.map(|frame| outbox.send(frame));
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

fn hear(world: &mut World, payload: &Value, outbox: &UnboundedSender<Frame>) -> Option<Frame> {
    let data = &payload["d"];
    let intents = GatewayIntents::from_bits_retain(data["intents"].as_u64().unwrap_or(0));
    let shard = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
    world.gateway.counts.logins += u32::from(payload["op"] == 2);
    world.gateway.counts.resumes += u32::from(payload["op"] == 6);
    match payload["op"].as_u64()? {
        1 => Some(Frame::Text(json!({ "op": 11 }).to_string().into())),
        2 | 6 if text(&data["token"]).trim_start_matches("Bot ") != TOKEN => Some(Frame::Cut(Some(4004))),
        2 if intents.is_privileged() => Some(Frame::Cut(Some(4014))),
        2 if shard.0 >= shard.1 => Some(Frame::Cut(Some(4010))),
        2 => {
            let session = world.snowflake();
            let ready = json!({
                "v": 10,
                "user": world.user_json(BOT),
                "guilds": [],
                "shard": [shard.0, shard.1],
                "session_id": session.to_string(),
                "resume_gateway_url": format!("ws://{}", world.address),
                "application": { "id": BOT.to_string(), "flags": 0 },
            });
            let mut session =
                Session { id: session, shard, sequence: 0, socket: Some(outbox.clone()), sent: VecDeque::new() };
            session.dispatch("READY", &ready.to_string());
            world.gateway.intents = intents;
            world.gateway.sessions.retain(|older| older.shard != shard || older.is_connected());
            world.gateway.sessions.push(session);
            None
        }
        6 => match world.gateway.sessions.iter_mut().find(|it| it.id.to_string() == text(&data["session_id"])) {
            Some(session) => {
                session.socket = Some(outbox.clone());
                let missed = session.sent.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64());
                missed.for_each(|(_, frame)| session.send(frame));
                session.dispatch("RESUMED", "{}");
                None
            }
            None => Some(Frame::Text(json!({ "op": 9, "d": false }).to_string().into())),
        },
        _ => None,
    }
}
