//! Mixed play in several servers at once, through kills, dropped gateways, replayed events and refused requests.
//! `SOAK=100000/200` sets the numbers of actions and kills.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    thread::sleep,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::Value;
use t2kbot::standin::StandIn;

use crate::harness::{Observed, TestTable};

/// A number, such as XP, that each action of one kind raises by one.
#[derive(Default)]
struct ObservedCounter {
    seen: u64,
    /// Actions since it was last seen, whether or not they went through.
    sent: u64,
    /// Those of the current wave. A message that catches up may show the number from just before them.
    in_wave: u64,
}

impl ObservedCounter {
    #[track_caller]
    fn observe(&mut self, now: Option<u64>, what: &str) {
        let Some(now) = now else { return };
        assert!(now >= self.seen, "{what} fell from {} to {now}", self.seen);
        assert!(now <= self.seen + self.sent, "{what} rose from {} to {now} in {} actions", self.seen, self.sent);
        self.sent = self.in_wave.min(self.seen + self.sent - now);
        self.seen = now;
    }

    fn send(&mut self) {
        self.sent += 1;
        self.in_wave += 1;
    }
}

#[derive(Default)]
struct ServerState {
    xp: ObservedCounter,
    turn: ObservedCounter,
    /// The number of the message that was last seen with a Next button.
    next: String,
    /// The numbers of messages that were seen with a Push button.
    pushable: Vec<String>,
    /// Whether it has a second campaign, with a journey by truck and a battle map.
    travels: bool,
    shift: ObservedCounter,
    /// The scout is put in each hex in turn, row by row.
    hex: ObservedCounter,
    hexes_sent: u64,
}

const RATIONS: u64 = 900;
const LITERS: u64 = 900;
const MAP_SIDE: u64 = 12;

pub struct Soak {
    pub table: TestTable,
    pub rng: StdRng,
    servers: Vec<ServerState>,
    /// By title, each way that a roll was shown.
    shown: BTreeMap<String, Vec<String>>,
    actions: usize,
    /// Every change that the journals have held, by key.
    changes: BTreeMap<String, Value>,
}

/// The word after `label`, without a colon.
fn after<'t>(text: &'t str, label: &str) -> Option<&'t str> {
    text.split_once(label)?.1.split([' ', '\n', ':']).next()
}

/// Each fight has a First and a Second, who are dealt in that order.
fn turn(text: &str, server: usize) -> Option<u64> {
    let acting = text.lines().find(|line| line.contains('▶') && line.contains(&format!("-{server}-")))?;
    Some(2 * after(text, "Round ")?.parse::<u64>().ok()? + u64::from(acting.contains("Second")) - 2)
}

/// How many shifts have passed, by a journey's panel.
fn shift(text: &str, server: usize) -> Option<u64> {
    let heading = text.split_once("🧭 ").filter(|_| text.contains(&format!("Walker-{server}-")))?.1;
    let [day, month, _, shift] = Vec::from_iter(heading.split([' ', '\n']).take(4))[..] else { return None };
    let days = day.parse::<u64>().ok()? - 1 + 31 * ["July", "August"].iter().position(|name| *name == month)? as u64;
    Some(4 * days + ["morning", "day", "evening", "night"].iter().position(|name| *name == shift)? as u64)
}

fn hex_number(label: &str) -> Option<u64> {
    let (column, row) = label.trim_end_matches('.').split_at_checked(1)?;
    Some((row.parse::<u64>().ok()? - 1) * MAP_SIDE + u64::from(column.as_bytes()[0] - b'A'))
}

impl Soak {
    pub fn new(mut table: TestTable, servers: usize) -> Self {
        table.tolerated.extend([
            "already been acknowledged",
            "Unknown interaction",
            "Unknown Webhook",
            "Unknown Message",
        ]);
        let rng = StdRng::seed_from_u64(2000);
        let mut soak =
            Self { table, rng, servers: Vec::new(), shown: BTreeMap::new(), actions: 0, changes: BTreeMap::new() };
        (0..servers).for_each(|server| soak.set_up(server));
        soak
    }

    fn enter(&mut self, server: usize) {
        self.table.send(&format!("in server{server}#general"));
    }

    fn set_up(&mut self, server: usize) {
        self.enter(server);
        let seen = self.table.say(&format!(
            "/init start\n/init add First-{server}-\n/init add Second-{server}-\nfaces 1 1\ndeal\n\
             /character new Hero-{server}- stats:str a agl a, ranged combat b\n/gear weapon Gun damage:2 rof:3"
        ));
        self.servers.push(ServerState::default());
        self.watch(seen.has(&format!("Round 1: First-{server}-")));
    }

    fn add_journey(&mut self, server: usize) {
        self.table.say(&format!(
            "in server{server}#road\n/campaign create Road\n/campaign use Road\n/campaign settings starter:gear\n\
             /character new Walker-{server}- stats:str a agl a, driving a\n/gear add items:{RATIONS} rations as:stash\n\
             /vehicle add name:Truck figures:speed 3/2, travel 8/4, diesel, tank {LITERS}, use 1, seats 2\n\
             /travel settings encounters:off camp_encounters:off water:false sleep:false\n/travel start date:1 July 2000\n\
             /travel task rolls:automatic\nin server{server}#road/map\n/init start\n/init add Scout-{server}-\n\
             /map new size:{MAP_SIDE}x{MAP_SIDE}\n/map place Scout at:A1"
        ));
        self.servers[server].travels = true;
    }

    fn travel(&mut self, at: usize) {
        let server = &mut self.servers[at];
        let (channel, line) = match self.rng.random_range(0..10) {
            0..3 if server.hexes_sent + 1 < MAP_SIDE * MAP_SIDE => {
                server.hexes_sent += 1;
                let (row, column) = (server.hexes_sent / MAP_SIDE + 1, (server.hexes_sent % MAP_SIDE) as u8);
                ("road/map", format!("/map place Scout at:{}{row}", char::from(b'A' + column)))
            }
            0..4 => ("road", ["/vehicle board", "/vehicle leave"].choose(&mut self.rng).unwrap().to_string()),
            kind => {
                server.shift.send();
                ("road", if kind < 8 { "/travel go route:1 road shifts:1" } else { "/travel camp shifts:1" }.to_owned())
            }
        };
        self.table.send(&format!("in server{at}#{channel}"));
        self.table.send(&line);
        self.actions += 1;
    }

    fn act(&mut self, at: usize) {
        self.enter(at);
        let title = format!("No.{at}.{}", self.actions);
        let server = &mut self.servers[at];
        server.xp.in_wave = 0;
        server.turn.in_wave = 0;
        server.shift.in_wave = 0;
        if server.travels && self.rng.random_ratio(1, 10) {
            return self.travel(at);
        }
        let message = server.pushable.choose(&mut self.rng);
        let line = match (self.rng.random_range(0..100), message) {
            (0..15, Some(message)) => format!("push #{message}"),
            (15..20, Some(message)) => format!("react #{message}"),
            (20..23, _) => "/push".to_owned(),
            (23..35, _) => {
                server.xp.send();
                "/character edit xp +1".to_owned()
            }
            (35..47, _) => {
                server.turn.send();
                format!("next #{}", server.next)
            }
            (47..57, _) => format!("/dice d1000000 # {title}"),
            (57..65, _) => format!("/roll ranged combat 2a # {title}"),
            (65..69, _) => "/attack as:Hero target:Tree ammo:1".to_owned(),
            (69..73, _) => ["/history", "/character sheet", "/init show"].choose(&mut self.rng).unwrap().to_string(),
            _ => format!("/roll A B 3a # {title}"),
        };
        // A board can be edited to show the next turn's button between two clicks.
        let twice = !(line.starts_with('/') || line.starts_with("next"));
        let clicks = if twice && self.rng.random_ratio(1, 5) { 2 } else { 1 };
        // A button may be gone since it was seen.
        self.actions += (0..clicks).filter(|_| self.table.console.send(&line).is_ok()).count();
    }

    fn watch(&mut self, seen: &Observed) {
        let texts = Vec::from_iter(seen.0.iter().map(|shown| shown.text.as_str()));
        for (at, server) in self.servers.iter_mut().enumerate() {
            let sheets = texts.iter().filter(|text| text.contains(&format!("│ Hero-{at}- · ")));
            server.xp.observe(sheets.filter_map(|text| after(text, "XP ")?.parse().ok()).max(), "XP");
            server.turn.observe(texts.iter().filter_map(|text| turn(text, at)).max(), "the turn");
            server.shift.observe(texts.iter().filter_map(|text| shift(text, at)).max(), "the shift");
            let placed = texts.iter().filter_map(|text| hex_number(after(text, &format!("Scout-{at}- is at "))?));
            server.hex.sent = server.hexes_sent - server.hex.seen;
            server.hex.observe(placed.max(), "the scout's hex");
            let current =
                texts.iter().filter(|text| turn(text, at) == Some(server.turn.seen) && text.contains("[Next]"));
            if let Some(text) = current
                .filter(|text| text.contains("[Join]"))
                .max_by_key(|text| after(text, "#").unwrap().parse::<u32>().unwrap())
            {
                server.next = after(text, "#").unwrap().to_owned();
            }
        }
        for text in texts {
            assert!(!text.contains("went wrong") && !text.contains("couldn't read"), "{text}");
            let Some(title) = after(text, "\n│ No.") else { continue };
            self.shown.entry(format!("No.{title}")).or_default().push(text.to_owned());
            let pushable = &mut self.servers[title.split('.').next().unwrap().parse::<usize>().unwrap()].pushable;
            pushable.extend(after(text, "#").filter(|_| text.contains("Push]")).map(str::to_owned));
            pushable.drain(..pushable.len().saturating_sub(5));
        }
    }

    /// Sends one action in each server, with random faults. Returns how long the bot took.
    pub fn wave(&mut self, kill_within: Option<Duration>) -> Duration {
        let started = Instant::now();
        self.send_wave();
        if let Some(within) = kill_within {
            sleep(within.mul_f64(self.rng.random()));
            self.restart();
            self.table.send_again();
        }
        self.settle();
        started.elapsed()
    }

    fn restart(&mut self) {
        self.table.kill();
        let before = Observed(self.table.console.shown());
        self.table.start();
        let caught_up = std::mem::take(&mut self.table.caught_up.0);
        self.watch(&Observed(before.0.into_iter().chain(caught_up).collect()));
    }

    /// After the faults have stopped and one more press, each fight has one live board, which shows what is stored.
    fn check_boards(&mut self) {
        self.table.standin.stop_failing();
        for at in 0..self.servers.len() {
            self.enter(at);
            let stored = self.table.say("private view");
            self.watch(&stored);
            let stored =
                stored.0.iter().filter(|shown| shown.only_for.is_some()).find_map(|shown| turn(&shown.text, at));
            let boards = self.table.messages_with("[Join]");
            assert!(boards.len() == 1 && stored.is_some() && turn(&boards[0], at) == stored, "{stored:?}: {boards:#?}");
        }
    }

    pub fn settle(&mut self) -> Observed {
        let seen = self.table.settle();
        self.watch(&seen);
        self.table.requests();
        seen
    }

    pub fn send_wave(&mut self) {
        if self.rng.random_ratio(1, 4) {
            let part = ["/callback", "PATCH", "/webhooks"].choose(&mut self.rng).unwrap();
            let status = *[429, 500, 502, 503].choose(&mut self.rng).unwrap();
            let is_done = status != 429 && self.rng.random_ratio(1, 4);
            let fail = if is_done { StandIn::fail_afterwards } else { StandIn::fail };
            fail(&self.table.standin, part, status, self.rng.random_range(1..4));
        }
        let cut_at = self.rng.random_range(0..self.servers.len() * 25);
        for at in 0..self.servers.len() {
            self.act(at);
            if self.rng.random_ratio(1, 10) {
                self.table.send_again();
            }
            if at == cut_at {
                self.table.standin.disconnect(*[None, Some(4000)].choose(&mut self.rng).unwrap());
            }
        }
    }

    /// Stops the bot, and returns its records. A journal keeps only 500 changes, so this must come often enough.
    fn read_store(&mut self) -> BTreeMap<String, Value> {
        let stored = self.table.stored();
        self.changes.extend(stored.clone().into_iter().filter(|(key, _)| key.contains("/change/")));
        stored
    }

    fn memory(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.table.bot.as_ref().unwrap().id()));
        status.unwrap_or_default().lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default().to_owned()
    }
}

/// The lines of faces that a stored roll must have shown, before or after its push.
fn faces(record: &Value, pushed: bool) -> Vec<String> {
    if let Some(face) = record.pointer("/sums/0/0/faces/0") {
        return vec![format!("│ {face} ←")];
    }
    let face = |die: &Value| match (die.get("was"), pushed) {
        (Some(was), true) => format!("{was}→{}", die["face"]),
        (was, _) => was.unwrap_or(&die["face"]).to_string(),
    };
    let dice = |kind: &str| record["roll"][kind].as_array().unwrap().iter();
    let base = Vec::from_iter(dice("base").map(|die| format!("d{} {}", die["sides"], face(die))));
    vec![format!("→ {}\n", base.join(" · ")), format!("Ammo {} →", Vec::from_iter(dice("ammo").map(face)).join(" · "))]
}

#[test]
fn nothing_seen_is_lost_or_changed_and_nothing_is_done_twice() {
    let size = std::env::var("SOAK").unwrap_or("1000/8".to_owned());
    let [actions, kills] = Vec::from_iter(size.split('/').map(|number| number.parse::<usize>().unwrap()))[..] else {
        panic!()
    };
    let mut soak = Soak::new(TestTable::new(), (actions / 2000).max(10));
    (0..soak.servers.len()).for_each(|server| soak.add_journey(server));

    let mut kill_at = Vec::from_iter((0..kills).map(|_| soak.rng.random_range(0..actions)));
    kill_at.sort_by(|a, b| b.cmp(a));
    // A kill falls anywhere within the time that a wave takes when nothing holds it up.
    let mut quickest = soak.wave(None);
    let mut tenths = 0;
    let mut waves = 0;
    while soak.actions < actions || !kill_at.is_empty() {
        waves += 1;
        if waves % 200 == 0 {
            soak.check_boards();
            soak.read_store();
            soak.restart();
        }
        let kill = kill_at.pop_if(|at| *at <= soak.actions).map(|_| quickest);
        quickest = quickest.min(soak.wave(kill));
        if soak.actions * 10 / actions > tenths {
            tenths += 1;
            println!("{} actions, {} kills, {}", soak.actions, kills - kill_at.len(), soak.memory());
        }
    }

    soak.check_boards();
    check_stored(&mut soak, actions);
    check_journeys(&mut soak, actions);
}

/// Each shift and each place that was seen is stored, and each day and each hex was paid for once.
fn check_journeys(soak: &mut Soak, actions: usize) {
    let stored = soak.read_store();
    let (mut shifts, mut hexes, mut placed) = (0, 0, 0);
    for (at, server) in soak.servers.iter().enumerate() {
        let walker = stored
            .iter()
            .find(|(key, record)| key.contains("/character/") && record[1]["name"] == format!("Walker-{at}-"));
        let campaign = walker.unwrap().0.split_once("character/").unwrap().0;
        let record =
            |kind: &str| &stored.iter().find(|(key, _)| key.starts_with(&format!("{campaign}{kind}/"))).unwrap().1[1];
        let number = |kind: &str, pointer: &str| record(kind).pointer(pointer).and_then(Value::as_u64).unwrap_or(0);
        let (days, gone) = (number("time", "/days"), number("journey", "/state/hexes"));
        let of_day = ["morning", "day", "evening", "night"].iter().position(|name| record("time")["shift"] == *name);
        let passed = 4 * days + of_day.unwrap() as u64;
        assert!((server.shift.seen..=server.shift.seen + server.shift.sent).contains(&passed), "{passed} shifts");
        assert_eq!(number("stash", "/items/0/count"), RATIONS - days);
        assert_eq!(number("vehicle", "/sheet/fuel"), 1000 * (LITERS - gone), "{}", record("journey"));
        let hex = hex_number(record("fight")["entries"][0]["members"][0]["position"]["hex"].as_str().unwrap());
        assert!((server.hex.seen..=server.hexes_sent).contains(&hex.unwrap()), "{hex:?}");
        (shifts, hexes, placed) = (shifts + passed, hexes + gone, placed + server.hex.seen);
    }
    println!("{shifts} shifts, {hexes} hexes driven, {placed} places on maps");
    assert!([shifts, hexes, placed].iter().all(|&count| count > actions as u64 / 100));
}

/// Stops the bot. All that was seen must be stored, and be enough for that many actions.
pub fn check_stored(soak: &mut Soak, actions: usize) {
    soak.restart();
    for at in 0..soak.servers.len() {
        soak.enter(at);
        let seen = soak.table.say(&"/character sheet\n/init show\n".repeat(4));
        soak.watch(seen.has("XP ").has("Round "));
    }
    let mut stored = BTreeMap::new();
    for record in soak.read_store().values().map(|record| &record[1]) {
        if let Some(title) = record["title"].as_str().filter(|title| title.starts_with("No.")) {
            assert!(stored.insert(title.to_owned(), record.clone()).is_none(), "{title} was rolled twice");
        }
    }
    let mut read = BTreeMap::<&str, u64>::new();
    let mut pushes = BTreeSet::new();
    for (key, change) in &soak.changes {
        let (campaign, serial) = key.split_once("/change/n").unwrap();
        let count = read.entry(campaign).or_default();
        assert_eq!(serial.parse::<u64>().unwrap(), *count, "changes of {campaign} were missed");
        *count += 1;
        let effects = change[1]["effects"].as_array().into_iter().flatten();
        for roll in effects.filter_map(|effect| effect["pushed"].as_u64()) {
            assert!(pushes.insert((campaign, roll)), "pushed twice: {change}");
        }
    }
    for (title, texts) in &soak.shown {
        let record = stored.get(title).unwrap_or_else(|| panic!("{title} was seen and is lost"));
        for text in texts {
            let pushed = text.contains(" · pushed");
            assert!(!pushed || record["roll"]["pushed"] == true, "a push is lost:\n{text}");
            assert!(faces(record, pushed).iter().all(|line| text.contains(line)), "{record} was seen as:\n{text}");
        }
    }
    let pushed = soak.shown.values().filter(|texts| texts.iter().any(|text| text.contains(" · pushed"))).count();
    let [xp, turns] = [|server: &ServerState| server.xp.seen, |server: &ServerState| server.turn.seen]
        .map(|of| soak.servers.iter().map(of).sum::<u64>());
    println!(
        "{} rolls seen of {} stored, {pushed} seen pushed, {xp} XP, {turns} turns",
        soak.shown.len(),
        stored.len()
    );
    assert!(pushes.len() >= pushed, "{} pushes were journalled", pushes.len());
    assert!(soak.shown.len() > actions / 4 && [pushed as u64, xp, turns].iter().all(|n| *n > actions as u64 / 30));
}
