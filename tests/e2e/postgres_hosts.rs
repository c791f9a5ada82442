//! PostgreSQL as hosts get it: far away, behind PgBouncer, or with a private authority. `.ci/postgres` starts it.

use std::{
    env,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};

use crate::{
    harness::{KOWALSKI, TestTable},
    running::assert_fails,
};

/// A stopped bot with a new database, which it reaches at the address in this variable, and a connection beside it.
fn set_up(variable: &str) -> (TestTable, Url, PgConnection) {
    let mut table = TestTable::without_bot();
    let name = format!("test_{}", rand::random::<u64>());
    let [mut direct, mut url] =
        ["TEST_DATABASE_URL", variable].map(|name| Url::parse(&env::var(name).unwrap()).unwrap());
    let mut admin = table.wait(PgConnection::connect(direct.as_str())).unwrap();
    table.wait(admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}")))).unwrap();
    direct.set_path(&name);
    url.set_path(&name);
    table.database = Some(url.to_string());
    let admin = table.wait(PgConnection::connect(direct.as_str())).unwrap();
    (table, url, admin)
}

/// Rolls in 30 servers at once.
fn roll_everywhere(table: &mut TestTable) {
    for n in 0..30 {
        table.send(&format!("in {n}th server#general"));
        table.send(&format!("/roll B C # No. {n}"));
    }
    table.settle();
    for n in 0..30 {
        table.say(&format!("in {n}th server#general\n/history")).has(&format!("No. {n}"));
    }
}

/// Stands between the bot and the server.
#[derive(Default)]
struct Network {
    connections: AtomicUsize,
    /// So many of the first connections stay open, and pass nothing on.
    dropped: AtomicUsize,
    /// What the bot has sent, a message at a time. It waits for the answer to each.
    sent: Mutex<Vec<String>>,
}

impl Network {
    fn start(table: &mut TestTable, mut url: Url) -> Arc<Self> {
        let network = Arc::new(Self::default());
        let server = ("127.0.0.1", url.port().unwrap());
        let shared = network.clone();
        let listener = table.wait(TcpListener::bind("127.0.0.1:0")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        table.database = Some(format!("{url}?sslmode=disable"));
        let accepting = async move {
            while let Ok((bot, _)) = listener.accept().await {
                tokio::spawn(shared.clone().relay(bot, TcpStream::connect(server).await.unwrap()));
            }
        };
        table.wait(async { drop(tokio::spawn(accepting)) });
        network
    }

    async fn relay(self: Arc<Self>, mut bot: TcpStream, mut server: TcpStream) {
        let number = self.connections.fetch_add(1, Ordering::SeqCst);
        let (mut up, mut down) = (vec![0; 1 << 16], vec![0; 1 << 16]);
        loop {
            let passed = tokio::select! {
                Ok(read @ 1..) = bot.read(&mut up) => {
                    self.sent.lock().unwrap().push(String::from_utf8_lossy(&up[..read]).into());
                    if number < self.dropped.load(Ordering::SeqCst) { Ok(()) } else { server.write_all(&up[..read]).await }
                }
                Ok(read @ 1..) = server.read(&mut down) => bot.write_all(&down[..read]).await,
                else => return,
            };
            if passed.is_err() {
                return;
            }
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn it_plays_through_pgbouncer_in_transaction_mode() {
    let (mut table, ..) = set_up("TEST_PGBOUNCER_URL");
    table.start();
    roll_everywhere(&mut table);
    table.say("faces 2 3\n/roll B C");
    table.restart();
    table.say("faces 9 4\npush").has("d10 2→9");
    table.run(&["backup", "all.gz"]).unwrap();
    table.run(&["compact"]).unwrap();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_private_authority_is_trusted_only_when_it_is_named() {
    let (mut table, url, _) = set_up("TEST_TCP_URL");
    let authority = env::var("TEST_CA_FILE").unwrap();
    let trusting = format!("{url}?sslmode=verify-full&sslrootcert={authority}");
    for refused in [format!("{url}?sslmode=verify-full"), trusting.replace("localhost", "127.0.0.1")] {
        assert_fails(table.command().env("DATABASE_URL", refused), "did not prove who it is");
    }
    table.database = Some(trusting);
    table.start();
    table.say("/roll B C # Trusted\n/history").has("Trusted");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn serialisation_failures_are_tried_again() {
    let (mut table, url, mut admin) = set_up("TEST_DATABASE_URL");
    let strict = format!("ALTER DATABASE {} SET default_transaction_isolation TO serializable", &url.path()[1..]);
    table.wait(admin.execute(AssertSqlSafe(strict))).unwrap();
    table.start();
    roll_everywhere(&mut table);

    // A sequence counts on through a rollback.
    let fail_twice = "CREATE SEQUENCE tries;
        CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN IF nextval(''tries'') < 3 THEN RAISE serialization_failure; END IF; RETURN NULL; END';
        CREATE TRIGGER failing AFTER INSERT ON t2kbot EXECUTE FUNCTION fail()";
    table.wait(admin.execute(fail_twice)).unwrap();
    table.say("faces 2 3\n/roll B C").has("d10 2 · d8 3");
    let tries: i64 = table.wait(sqlx::query_scalar("SELECT last_value FROM tries").fetch_one(&mut admin)).unwrap();
    assert!(tries >= 3, "{tries}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn connections_that_were_dropped_silently_fail_no_command() {
    let (mut table, url, _) = set_up("TEST_TCP_URL");
    let network = Network::start(&mut table, url);
    table.start();
    roll_everywhere(&mut table);
    let open = network.connections.load(Ordering::SeqCst);
    assert!(open > 1);
    network.dropped.store(open, Ordering::SeqCst);
    table.say("faces 2 3\n/roll B C").has("d10 2 · d8 3");
    roll_everywhere(&mut table);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_roll_takes_three_round_trips_also_after_a_pause() {
    let (mut table, url, _) = set_up("TEST_TCP_URL");
    let network = Network::start(&mut table, url);
    table.start();
    table.say(&format!("{KOWALSKI}\n/roll B C\n/roll recon"));
    table.wait(async { tokio::time::sleep(Duration::from_millis(1200)).await });
    for line in ["/roll B C +1 ammo:3", "/roll recon"].repeat(20) {
        network.sent.lock().unwrap().clear();
        table.say(line);
        let sent = network.sent.lock().unwrap();
        assert_eq!(sent.iter().position(|message| message.contains("INSERT")), Some(2), "{sent:?}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn autocomplete_does_not_wait_for_the_campaign_s_lock() {
    let (mut table, url, mut admin) = set_up("TEST_TCP_URL");
    let network = Network::start(&mut table, url);
    table.start();
    table.say(KOWALSKI);
    table.wait(admin.execute("BEGIN; SELECT FROM t2kbot FOR UPDATE")).unwrap();
    network.sent.lock().unwrap().clear();
    table.send("/roll B C # Held up");
    table.wait(async {
        while !network.sent.lock().unwrap().iter().any(|message| message.contains("INSERT")) {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    });
    table.send("suggest /roll recon as:Ko");
    table.wait(async {
        while !table.console.shown().iter().any(|message| message.text.contains("Kowalski")) {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    });
    table.wait(admin.execute("COMMIT")).unwrap();
    table.settle().has("Held up");
}
