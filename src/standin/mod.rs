//! A loopback Discord, for `t2kbot try`, the tests and the benchmarks.
//!
//! [`StandIn`] is the service, which refuses what Discord would refuse. A [`Console`] is a player's client.

mod console;
mod controls;
mod events;
mod faults;
mod gateway;
mod limits;
mod posts;
mod render;
mod rest;
mod slash;
mod state;

use std::{io, sync::Arc, time::Duration};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};
use parking_lot::{Mutex, MutexGuard};
use tokio::{net::TcpListener, sync::watch};

use self::state::DiscordState;

pub use console::{Console, Membership};
pub use events::PendingInteraction;
pub use gateway::GatewayCounts;
pub use render::RenderedMessage;
pub(crate) use render::markdown_to_plain;
pub use rest::RecordedRequest;
pub use state::BOT;

/// The only token that the stand-in accepts.
pub const TOKEN: &str = "practice.table.token";

const REQUEST_BYTES: usize = 25 << 20;

/// A handle on a running stand-in, which serves for as long as its runtime lives.
#[derive(Clone)]
pub struct StandIn {
    state: Arc<Mutex<DiscordState>>,
    registrations: watch::Sender<u64>,
}

impl StandIn {
    /// Listens on a free port of 127.0.0.1.
    pub async fn start() -> io::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let state = DiscordState::new(listener.local_addr()?);
        let standin = Self { state: Arc::new(Mutex::new(state)), registrations: watch::Sender::new(0) };
        let routes = Router::new().route("/", get(gateway::connect)).fallback(rest::serve);
        let routes = routes.layer(DefaultBodyLimit::max(REQUEST_BYTES)).with_state(standin.clone());
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(standin)
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        format!("http://{}", self.state().address)
    }

    /// Resolves when a bot next registers its commands, counting from this call.
    pub fn registered(&self) -> impl Future<Output = ()> + use<> {
        let mut registrations = self.registrations.subscribe();
        async move { drop(registrations.changed().await) }
    }

    /// Takes the requests that came since the last call.
    pub fn requests(&self) -> Vec<RecordedRequest> {
        std::mem::take(&mut self.state().requests)
    }

    /// Gives the application its die faces, as an earlier start of the bot would have.
    pub fn add_die_faces(&self) {
        let state = &mut *self.state();
        for face in crate::picture::face::DieFace::all() {
            let id = state.snowflake();
            state.emojis.insert(id, face.name());
        }
    }

    /// From now on, bots that serve the same shard get its events in turn. Otherwise the newest gets them all.
    pub fn take_turns(&self) {
        self.state().gateway.turns = Some(0);
    }

    pub fn gateway_counts(&self) -> GatewayCounts {
        self.state().gateway.counts
    }

    /// The most requests that have been on their way to one path at once.
    pub fn most_at_once(&self, part: &str) -> u32 {
        let state = self.state();
        state.underway.iter().filter(|(line, _)| line.contains(part)).map(|(_, count)| count.most).max().unwrap_or(0)
    }

    /// Says why a command that a text gives as an example could not be run as it is written.
    pub fn check_example(&self, example: &str) -> Result<(), String> {
        slash::check_example(&self.state().commands, example)
    }

    /// Moves Discord's clock on.
    pub fn wait(&self, time: Duration) {
        self.state().clock_offset += time;
    }

    /// Sets the application's Interactions Endpoint URL, as the developer portal would.
    pub fn set_endpoint(&self, url: &str) {
        self.state().endpoint = Some(url.to_owned());
    }

    fn state(&self) -> MutexGuard<'_, DiscordState> {
        self.state.lock()
    }
}
