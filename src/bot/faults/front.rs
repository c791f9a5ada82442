//! The bot as it runs in production, rate limiter and all, behind a front that can limit it or fall silent.
//!
//! serenity's limiter ignores any other address for Discord. So in these tests every host name resolves to the
//! front, which speaks TLS on loopback and hands on to the stand-in.

use std::{
    cell::Cell,
    future::pending,
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json, Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    serve::Listener,
};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use serde_json::json;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::{self, Instant},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivateKeyDer},
    server::TlsStream,
};

use crate::{
    bot::{self, Activity, Config, config::Data},
    standin::{self, Console, StandIn},
};

thread_local! {
    /// Each test has a runtime of one thread.
    static FRONT: Cell<Option<SocketAddr>> = const { Cell::new(None) };
}

struct Pinned(Option<SocketAddr>);

impl Resolve for Pinned {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(self.0.into_iter());
        Box::pin(async { Ok(addresses) })
    }
}

pub fn only_to_loopback(client: reqwest::ClientBuilder) -> reqwest::ClientBuilder {
    client.no_proxy().dns_resolver(Arc::new(Pinned(FRONT.get()))).danger_accept_invalid_certs(true)
}

struct Tls(TcpListener, TlsAcceptor);

impl Listener for Tls {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            let (stream, address) = Listener::accept(&mut self.0).await;
            stream.set_nodelay(true).unwrap();
            if let Ok(stream) = self.1.accept(stream).await {
                return (stream, address);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

/// The numbers are seconds.
#[derive(Clone, Copy)]
pub enum Trouble {
    Limited(u64),
    LimitedGlobally(u64),
    /// The request is served, and was the last that its route allows for so long.
    Spent(u64),
    Silent,
}

#[derive(Clone)]
pub struct Front {
    standin: String,
    client: reqwest::Client,
    troubles: Arc<Mutex<Vec<(&'static str, Trouble)>>>,
    /// Each request's method and path, and when it came.
    heard: watch::Sender<Vec<(String, Instant)>>,
}

async fn serve(State(front): State<Front>, method: Method, uri: Uri, mut headers: HeaderMap, body: Bytes) -> Response {
    let line = format!("{method} {}", uri.path().trim_start_matches("/api/v10"));
    let trouble = front.troubles.lock().unwrap().extract_if(.., |(part, _)| line.contains(*part)).next();
    front.heard.send_modify(|heard| heard.push((line, Instant::now())));
    let spent = |seconds: u64| {
        [("x-ratelimit-limit", 5), ("x-ratelimit-remaining", 0), ("x-ratelimit-reset-after", seconds)]
            .map(|(name, value)| (name, value.to_string()))
    };
    let limited = |seconds: u64, global: bool| {
        let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
        (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds.to_string())], Json(body))
    };
    let limits = match trouble.map(|(_, trouble)| trouble) {
        Some(Trouble::Limited(seconds)) => return (spent(seconds), limited(seconds, false)).into_response(),
        Some(Trouble::LimitedGlobally(seconds)) => {
            return ([("x-ratelimit-global", "true")], limited(seconds, true)).into_response();
        }
        Some(Trouble::Silent) => pending().await,
        Some(Trouble::Spent(seconds)) => Some(spent(seconds)),
        None => None,
    };
    headers.remove(header::HOST);
    let request = front.client.request(method, format!("{}{uri}", front.standin)).headers(headers).body(body);
    let answer = request.send().await.unwrap();
    (answer.status(), limits, answer.bytes().await.unwrap()).into_response()
}

impl Front {
    /// For the next request whose method and path contain `part`.
    pub fn trouble(&self, part: &'static str, trouble: Trouble) {
        self.troubles.lock().unwrap().push((part, trouble));
    }

    /// When each such request came.
    pub fn heard(&self, part: &str) -> Vec<Instant> {
        self.heard.borrow().iter().filter(|(line, _)| line.contains(part)).map(|(_, at)| *at).collect()
    }

    pub async fn hears(&self, part: &str, times: usize) {
        let mut heard = self.heard.subscribe();
        soon(heard.wait_for(|heard| heard.iter().filter(|(line, _)| line.contains(part)).count() >= times))
            .await
            .unwrap();
    }
}

/// Fails the test if that takes long.
pub async fn soon<T>(event: impl Future<Output = T>) -> T {
    time::timeout(Duration::from_secs(30), event).await.expect("timed out")
}

/// Moves the bot's clock on, once it has dealt with what it has been sent.
pub async fn skip(seconds: u64) {
    for _ in 0..20 {
        time::sleep(Duration::from_millis(2)).await;
    }
    time::pause();
    time::advance(Duration::from_secs(seconds)).await;
    time::resume();
}

pub struct Table {
    pub front: Front,
    pub standin: StandIn,
    pub activity: Activity,
    pub console: Console,
    folder: tempfile::TempDir,
}

impl Table {
    pub async fn without_bot() -> Self {
        let standin = StandIn::start().await.unwrap();
        let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "ring is what the bot's own client is built with")]
        let tls = ServerConfig::builder().with_no_client_auth();
        let tls = tls.with_single_cert(vec![made.cert.der().clone()], key).unwrap();
        let listener = Tls(TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::new(tls).into());
        FRONT.set(listener.local_addr().ok());
        let front = Front {
            standin: standin.url(),
            client: only_to_loopback(reqwest::Client::builder()).build().unwrap(),
            troubles: Arc::default(),
            heard: watch::Sender::default(),
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(serve).with_state(front.clone())).into_future());
        let (console, folder) = (Console::new(&standin), tempfile::tempdir().unwrap());
        Self { front, standin, activity: Activity::default(), console, folder }
    }

    /// Its dice show 2 and then 3 for a good while, and it has no die faces.
    pub async fn new(api_url: impl FnOnce(&StandIn) -> Option<String>) -> Self {
        let table = Self::without_bot().await;
        table.standin.fail("/emojis", 403, 4);
        table.start(api_url(&table.standin));
        soon(table.activity.faces_tried.subscribe().wait_for(|&tried| tried)).await.unwrap();
        table
    }

    pub fn start(&self, api_url: Option<String>) {
        let (data_dir, faces) = (self.folder.path().join("data"), self.folder.path().join("faces"));
        std::fs::write(&faces, "2 3 ".repeat(100)).unwrap();
        let api_url = api_url.map(|url| url.parse().unwrap());
        let config = Config {
            token: standin::TOKEN.into(),
            data: Data::in_folder(data_dir),
            shards: None,
            rate_limit: None,
            health_address: None,
            api_url,
            loaded_dice: Some(faces),
        };
        tokio::spawn(bot::serve(config, self.activity.clone(), |_, _| {}, pending()));
    }

    pub fn send(&mut self, line: &str) {
        self.console.send(line).unwrap();
    }

    /// All that appeared, once the bot has finished with all events but `held`.
    pub async fn settle(&self, held: u64) -> String {
        let (sent, mut handled) = (self.console.events(), self.activity.handled.subscribe());
        assert_eq!(*soon(handled.wait_for(|&count| count + held >= sent)).await.unwrap() + held, sent);
        self.console.shown().iter().map(|shown| format!("{shown}\n")).collect()
    }

    /// Plays lines while `held` earlier events are stuck.
    pub async fn say(&mut self, held: u64, lines: &str) -> String {
        let mut shown = String::new();
        for line in lines.lines() {
            self.send(line);
            shown += &self.settle(held).await;
        }
        shown
    }
}
