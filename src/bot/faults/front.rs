//! The bot as it runs in production, rate limiter and all, behind a proxy that can rate-limit it or stop answering.
//!
//! serenity's limiter ignores any other address for Discord. So in these tests every host name resolves to the proxy,
//! which speaks TLS on loopback and forwards to the stand-in.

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
    bot::{self, BotConfig, EventTracker, config::DataConfig},
    standin::{self, Console, StandIn},
};

thread_local! {
    /// Each test has a runtime of one thread.
    static PROXY_ADDRESS: Cell<Option<SocketAddr>> = const { Cell::new(None) };
}

struct PinnedResolver(Option<SocketAddr>);

impl Resolve for PinnedResolver {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(self.0.into_iter());
        Box::pin(async { Ok(addresses) })
    }
}

pub fn only_to_loopback(client: reqwest::ClientBuilder) -> reqwest::ClientBuilder {
    client.no_proxy().dns_resolver(Arc::new(PinnedResolver(PROXY_ADDRESS.get()))).danger_accept_invalid_certs(true)
}

struct TlsListener(TcpListener, TlsAcceptor);

impl Listener for TlsListener {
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

/// What the proxy does to a request.
#[derive(Clone, Copy)]
pub enum Fault {
    Limited {
        seconds: u64,
    },
    LimitedGlobally {
        seconds: u64,
    },
    /// The request is served, and was the last that its route allows for so long.
    BucketExhausted {
        seconds: u64,
    },
    Silent,
}

#[derive(Clone)]
pub struct FaultProxy {
    standin: String,
    client: reqwest::Client,
    faults: Arc<Mutex<Vec<(&'static str, Fault)>>>,
    /// Each request's method and path, and when it came.
    requests: watch::Sender<Vec<(String, Instant)>>,
}

async fn serve(
    State(proxy): State<FaultProxy>,
    method: Method,
    uri: Uri,
    mut headers: HeaderMap,
    body: Bytes,
) -> Response {
    let line = format!("{method} {}", uri.path().trim_start_matches("/api/v10"));
    let fault = proxy.faults.lock().unwrap().extract_if(.., |(part, _)| line.contains(*part)).next();
    proxy.requests.send_modify(|requests| requests.push((line, Instant::now())));
    let spent = |seconds: u64| {
        [("x-ratelimit-limit", 5), ("x-ratelimit-remaining", 0), ("x-ratelimit-reset-after", seconds)]
            .map(|(name, value)| (name, value.to_string()))
    };
    let limited = |seconds: u64, global: bool| {
        let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
        (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds.to_string())], Json(body))
    };
    let limits = match fault.map(|(_, fault)| fault) {
        Some(Fault::Limited { seconds }) => return (spent(seconds), limited(seconds, false)).into_response(),
        Some(Fault::LimitedGlobally { seconds }) => {
            return ([("x-ratelimit-global", "true")], limited(seconds, true)).into_response();
        }
        Some(Fault::Silent) => pending().await,
        Some(Fault::BucketExhausted { seconds }) => Some(spent(seconds)),
        None => None,
    };
    headers.remove(header::HOST);
    let request = proxy.client.request(method, format!("{}{uri}", proxy.standin)).headers(headers).body(body);
    let answer = request.send().await.unwrap();
    (answer.status(), limits, answer.bytes().await.unwrap()).into_response()
}

impl FaultProxy {
    /// Applies the fault to the next request whose method and path contain `part`.
    pub fn inject(&self, part: &'static str, fault: Fault) {
        self.faults.lock().unwrap().push((part, fault));
    }

    /// When each request came whose method and path contain `part`.
    pub fn request_times(&self, part: &str) -> Vec<Instant> {
        self.requests.borrow().iter().filter(|(line, _)| line.contains(part)).map(|(_, at)| *at).collect()
    }

    pub async fn wait_for_requests(&self, part: &str, times: usize) {
        let mut requests = self.requests.subscribe();
        within_timeout(
            requests.wait_for(|requests| requests.iter().filter(|(line, _)| line.contains(part)).count() >= times),
        )
        .await
        .unwrap();
    }
}

/// Fails the test if the event takes too long.
pub async fn within_timeout<T>(event: impl Future<Output = T>) -> T {
    time::timeout(Duration::from_secs(30), event).await.expect("timed out")
}

/// Moves the bot's clock on, once it has dealt with what it has been sent.
pub async fn advance_clock(seconds: u64) {
    for _ in 0..20 {
        time::sleep(Duration::from_millis(2)).await;
    }
    time::pause();
    time::advance(Duration::from_secs(seconds)).await;
    time::resume();
}

pub struct TestBot {
    pub proxy: FaultProxy,
    pub standin: StandIn,
    pub activity: EventTracker,
    pub console: Console,
    folder: tempfile::TempDir,
}

impl TestBot {
    pub async fn without_bot() -> Self {
        let standin = StandIn::start().await.unwrap();
        let certified = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(certified.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "ring is what the bot's own client is built with")]
        let tls = ServerConfig::builder().with_no_client_auth();
        let tls = tls.with_single_cert(vec![certified.cert.der().clone()], key).unwrap();
        let listener = TlsListener(TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::new(tls).into());
        PROXY_ADDRESS.set(listener.local_addr().ok());
        let proxy = FaultProxy {
            standin: standin.url(),
            client: only_to_loopback(reqwest::Client::builder()).build().unwrap(),
            faults: Arc::default(),
            requests: watch::Sender::default(),
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(serve).with_state(proxy.clone())).into_future());
        let console = Console::new(&standin);
        let folder = tempfile::tempdir().unwrap();
        Self { proxy, standin, activity: EventTracker::default(), console, folder }
    }

    /// A bot whose first 200 dice alternate between 2 and 3, and which has no emoji for die faces.
    pub async fn new(api_url: impl FnOnce(&StandIn) -> Option<String>) -> Self {
        let table = Self::without_bot().await;
        table.standin.fail("/emojis", 403, 4);
        table.start(api_url(&table.standin));
        within_timeout(table.activity.faces_tried.subscribe().wait_for(|&tried| tried)).await.unwrap();
        table
    }

    pub fn start(&self, api_url: Option<String>) {
        let data_dir = self.folder.path().join("data");
        let faces = self.folder.path().join("faces");
        std::fs::write(&faces, "2 3 ".repeat(100)).unwrap();
        let api_url = api_url.map(|url| url.parse().unwrap());
        let config = BotConfig {
            token: standin::TOKEN.into(),
            data: DataConfig::in_folder(data_dir),
            shards: None,
            rate_limit: None,
            health_address: None,
            privacy_url: None,
            erase_removed_after: None,
            api_url,
            loaded_dice: Some(faces),
        };
        tokio::spawn(bot::serve(config, self.activity.clone(), |_, _| {}, pending()));
    }

    pub fn send(&mut self, line: &str) {
        self.console.send(line).unwrap();
    }

    /// Everything that appeared, once the bot has handled all but `stuck` events.
    pub async fn settle(&self, stuck: u64) -> String {
        let sent = self.console.events();
        let mut handled = self.activity.handled.subscribe();
        assert_eq!(*within_timeout(handled.wait_for(|&count| count + stuck >= sent)).await.unwrap() + stuck, sent);
        self.console.shown().iter().map(|shown| format!("{shown}\n")).collect()
    }

    /// Plays lines while `stuck` earlier events are still being handled.
    pub async fn say(&mut self, stuck: u64, lines: &str) -> String {
        let mut shown = String::new();
        for line in lines.lines() {
            self.send(line);
            shown += &self.settle(stuck).await;
        }
        shown
    }
}
