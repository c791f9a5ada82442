//! The gateway: hello, identify, heartbeat, dispatch and resume.

use std::collections::VecDeque;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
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
    Text(String),
    Cut(Option<u16>),
}

/// The latest session. An older one gets no more events.
#[derive(Default)]
pub struct Gateway {
    session: u64,
    sequence: u64,
    intents: GatewayIntents,
    socket: Option<UnboundedSender<Frame>>,
    sent: VecDeque<(u64, &'static str, Value)>,
}

impl Gateway {
    pub fn hears(&self, intent: GatewayIntents) -> bool {
        self.intents.contains(intent)
    }

    pub fn dispatch(&mut self, name: &'static str, data: Value) {
        self.sequence += 1;
        self.send(self.sequence, name, &data);
        if self.sent.len() == REPLAYABLE {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, name, data));
    }

    pub fn redeliver(&mut self) {
        if let Some((_, name, data)) = self.sent.back().cloned() {
            self.dispatch(name, data);
        }
    }

    pub fn disconnect(&mut self, code: Option<u16>) {
        if let Some(socket) = self.socket.take() {
            let _ = socket.send(Frame::Cut(code));
        }
    }

    fn send(&self, sequence: u64, name: &str, data: &Value) {
        if let Some(socket) = &self.socket {
            let _ = socket.send(Frame::Text(format!(r#"{{"op":0,"s":{sequence},"t":"{name}","d":{data}}}"#)));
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
                Some(Frame::Text(text)) => socket.send(text.into()).await?,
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
    match payload["op"].as_u64()? {
        1 => Some(Frame::Text(json!({ "op": 11 }).to_string())),
        2 | 6 if text(&data["token"]).trim_start_matches("Bot ") != TOKEN => Some(Frame::Cut(Some(4004))),
        2 if intents.is_privileged() => Some(Frame::Cut(Some(4014))),
        2 => {
            let session = world.snowflake();
            let ready = json!({
                "v": 10,
                "user": world.user_json(BOT),
                "guilds": [],
                "session_id": session.to_string(),
                "resume_gateway_url": format!("ws://{}", world.address),
                "application": { "id": BOT.to_string(), "flags": 0 },
            });
            world.gateway = Gateway { session, intents, socket: Some(outbox.clone()), ..Gateway::default() };
            world.gateway.dispatch("READY", ready);
            None
        }
        6 if text(&data["session_id"]) == world.gateway.session.to_string() => {
            let gateway = &mut world.gateway;
            gateway.socket = Some(outbox.clone());
            let missed = gateway.sent.iter().filter(|(sequence, ..)| Some(*sequence) > data["seq"].as_u64());
            missed.for_each(|(sequence, name, data)| gateway.send(*sequence, name, data));
            gateway.dispatch("RESUMED", json!({}));
            None
        }
        6 => Some(Frame::Text(json!({ "op": 9, "d": false }).to_string())),
        _ => None,
    }
}
