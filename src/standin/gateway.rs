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
    state::{BOT, DiscordState, text},
};

const REPLAY_BUFFER_EVENTS: usize = 1000;

enum OutgoingFrame {
    Text(Utf8Bytes),
    Disconnect(Option<u16>),
}

struct GatewaySession {
    id: u64,
    /// The shard's number, and the total number of shards.
    shard: (u64, u64),
    sequence: u64,
    socket: Option<UnboundedSender<OutgoingFrame>>,
    /// The latest events with their sequence numbers, for a resume.
    sent: VecDeque<(u64, Utf8Bytes)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GatewayCounts {
    pub logins: u32,
    pub resumes: u32,
}

#[derive(Clone)]
pub struct DispatchedEvent {
    name: &'static str,
    guild: Option<u64>,
    data: String,
}

/// An event goes to the newest session of its server's shard.
#[derive(Default)]
pub struct GatewayServer {
    sessions: Vec<GatewaySession>,
    intents: GatewayIntents,
    latest: Option<DispatchedEvent>,
    /// While this is set, events go to each connected session of their shard in turn, and it counts them.
    pub turns: Option<usize>,
    pub held: Option<Vec<DispatchedEvent>>,
    pub counts: GatewayCounts,
}

impl GatewaySession {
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
        if self.sent.len() == REPLAY_BUFFER_EVENTS {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, frame));
    }

    fn send(&self, frame: &Utf8Bytes) {
        if let Some(socket) = &self.socket {
            let _ = socket.send(OutgoingFrame::Text(frame.clone()));
        }
    }
}

impl GatewayServer {
    pub fn has_intent(&self, intent: GatewayIntents) -> bool {
        self.intents.contains(intent)
    }

    pub fn dispatch(&mut self, name: &'static str, data: Value) {
        let guild = text(&data[if name.starts_with("GUILD_") { "id" } else { "guild_id" }]).parse().ok();
        let data = serde_json::to_string(&data).unwrap_or_default();
        let event = DispatchedEvent { name, guild, data };
        match &mut self.held {
            Some(held) => held.push(event),
            None => self.deliver(event),
        }
    }

    pub fn release(&mut self) {
        self.held.take().into_iter().flatten().for_each(|event| self.deliver(event));
    }

    fn deliver(&mut self, event: DispatchedEvent) {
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
            let _ = socket.send(OutgoingFrame::Disconnect(code));
        }
        if matches!(code, Some(4003 | 4007 | 4009)) {
            self.sessions.clear();
        }
    }
}

pub async fn connect(State(standin): State<StandIn>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(move |socket| async move { drop(serve_socket(standin, socket).await) })
}

async fn serve_socket(standin: StandIn, mut socket: WebSocket) -> Result<(), axum::Error> {
    let (outbox, mut outgoing) = unbounded_channel();
    socket.send(json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }).to_string().into()).await?;
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame {
                Some(OutgoingFrame::Text(text)) => socket.send(Message::Text(text)).await?,
                Some(OutgoingFrame::Disconnect(Some(code))) => return socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await,
                Some(OutgoingFrame::Disconnect(None)) | None => return Ok(()),
            },
            incoming = socket.recv() => match incoming.transpose()? {
                Some(Message::Text(payload)) => {
                    let answer = handle_payload(&mut standin.state(), &serde_json::from_str(&payload).unwrap_or_default(), &outbox);
                    answer.map(|frame| outbox.send(frame));
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

fn handle_payload(
    state: &mut DiscordState,
    payload: &Value,
    outbox: &UnboundedSender<OutgoingFrame>,
) -> Option<OutgoingFrame> {
    let data = &payload["d"];
    let intents = GatewayIntents::from_bits_retain(data["intents"].as_u64().unwrap_or(0));
    let shard = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
    state.gateway.counts.logins += u32::from(payload["op"] == 2);
    state.gateway.counts.resumes += u32::from(payload["op"] == 6);
    match payload["op"].as_u64()? {
        1 => Some(OutgoingFrame::Text(json!({ "op": 11 }).to_string().into())),
        2 | 6 if text(&data["token"]).trim_start_matches("Bot ") != TOKEN => {
            Some(OutgoingFrame::Disconnect(Some(4004)))
        }
        2 if intents.is_privileged() => Some(OutgoingFrame::Disconnect(Some(4014))),
        2 if shard.0 >= shard.1 => Some(OutgoingFrame::Disconnect(Some(4010))),
        2 => {
            let session = state.snowflake();
            let ready = json!({
                "v": 10,
                "user": state.user_json(BOT),
                "guilds": [],
                "shard": [shard.0, shard.1],
                "session_id": session.to_string(),
                "resume_gateway_url": format!("ws://{}", state.address),
                "application": { "id": BOT.to_string(), "flags": 0 },
            });
            let mut session =
                GatewaySession { id: session, shard, sequence: 0, socket: Some(outbox.clone()), sent: VecDeque::new() };
            session.dispatch("READY", &ready.to_string());
            state.gateway.intents = intents;
            state.gateway.sessions.retain(|older| older.shard != shard || older.is_connected());
            state.gateway.sessions.push(session);
            None
        }
        6 => {
            match state.gateway.sessions.iter_mut().find(|session| session.id.to_string() == text(&data["session_id"]))
            {
                Some(session) => {
                    session.socket = Some(outbox.clone());
                    let missed = session.sent.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64());
                    missed.for_each(|(_, frame)| session.send(frame));
                    session.dispatch("RESUMED", "{}");
                    None
                }
                None => Some(OutgoingFrame::Text(json!({ "op": 9, "d": false }).to_string().into())),
            }
        }
        _ => None,
    }
}
