//! Runs the real bot against a stand-in of its own. All its requests are checked when the test ends.

mod openapi;
#[path = "../../common/postgres.rs"]
mod postgres;
mod seen;

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use flate2::read::GzDecoder;
use serde_json::Value;
use t2kbot::standin::{self, Console, RecordedRequest, RenderedMessage, StandIn};
use tempfile::TempDir;
use tokio::{runtime::Runtime, sync::watch, time::timeout};

pub use seen::Observed;

/// Long enough for a disk that is still busy with the build.
const TIMEOUT: Duration = Duration::from_secs(120);

/// Sam plays Kowalski, who has a rifle in hand.
pub const KOWALSKI: &str = "as Sam
/character new name:Kowalski stats:STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B
/gear weapon name:Rifle rof:5 damage:2 crit:3 mag:30 spares:1";

/// `T2KBOT` may name another build, such as a release's.
pub fn program() -> Command {
    let mut command = Command::new(std::env::var_os("T2KBOT").unwrap_or(env!("CARGO_BIN_EXE_t2kbot").into()));
    command.env_clear().stdin(Stdio::null());
    command
}

/// The code and the name of each language but English.
pub fn translations() -> Vec<(String, String)> {
    let files = crate::source::files("data/locales", "language.ftl");
    let read = |(path, text): &(String, String)| {
        let name = text.lines().find_map(|line| line.strip_prefix("language_name = ")).unwrap();
        (path.split('/').nth(2).unwrap().to_owned(), name.to_owned())
    };
    let all = Vec::from_iter(files.iter().map(read).filter(|(code, _)| code != "en"));
    assert!(all.len() >= 3, "{all:?}");
    all
}

pub struct TestTable {
    pub standin: StandIn,
    pub console: Console,
    pub folder: TempDir,
    /// The bot's `DATABASE_URL`, when the tests run on PostgreSQL.
    pub database: Option<String>,
    pub bot: Option<Child>,
    /// Further processes, beside `bot`.
    others: Vec<Child>,
    pub log: Arc<Mutex<String>>,
    /// Reasons for which this test expects Discord to refuse a request.
    pub tolerated: Vec<&'static str>,
    /// The test loads more faces than it knows will be rolled, or any face on any die.
    pub loose_faces: bool,
    /// Dice that are not loaded differ from one start to the next.
    pub fair_dice: bool,
    /// All that was typed and shown.
    pub transcript: String,
    /// What the bot posted or edited by itself when it last started.
    pub caught_up: Observed,
    /// What appeared before the last start, and has not been returned to the test yet.
    unread: Vec<RenderedMessage>,
    /// How many faces have been loaded since the bot started.
    faces_loaded: usize,
    /// The sides and the face of each loaded die that the bot has rolled since it started.
    faces_rolled: Arc<Mutex<Vec<(u32, u32)>>>,
    runtime: Runtime,
    handled: watch::Sender<u64>,
    redelivered: u64,
}

impl TestTable {
    pub fn new() -> Self {
        let mut table = Self::without_bot();
        table.start();
        table
    }

    /// Without a bot yet, and on sled even if the other tests use PostgreSQL.
    pub fn on_sled() -> Self {
        let mut table = Self::without_bot();
        table.database = None;
        table
    }

    /// The application has its die faces already.
    pub fn without_bot() -> Self {
        let table = Self::before_first_start();
        table.standin.add_die_faces();
        table
    }

    pub fn before_first_start() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let standin = runtime.block_on(StandIn::start()).unwrap();
        let folder = tempfile::tempdir().unwrap();
        Self {
            console: Console::new(&standin),
            standin,
            folder,
            database: runtime.block_on(postgres::fresh()),
            bot: None,
            others: Vec::new(),
            log: Arc::default(),
            tolerated: Vec::new(),
            loose_faces: std::env::var_os("T2KBOT").is_some(),
            fair_dice: false,
            transcript: String::new(),
            caught_up: Observed(Vec::new()),
            unread: Vec::new(),
            faces_loaded: 0,
            faces_rolled: Arc::default(),
            runtime,
            handled: watch::Sender::new(0),
            redelivered: 0,
        }
    }

    /// The bot, set up for this table.
    pub fn command(&self) -> Command {
        let mut command = program();
        command.current_dir(&self.folder).env("DATA_DIR", "data").env("RATE_LIMIT", "off");
        command.env("DISCORD_TOKEN", standin::TOKEN).env("DISCORD_API_URL", self.standin.url());
        command.envs(self.database.iter().map(|url| ("DATABASE_URL", url)));
        command
    }

    /// As [`Self::command`], run under another program that takes a command after these arguments.
    pub fn command_under(&self, runner: &str, args: &[&str]) -> Command {
        let bot = self.command();
        let mut command = Command::new(runner);
        command.env_clear().envs(bot.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.current_dir(&self.folder).stdin(Stdio::null()).args(args).arg(bot.get_program());
        command
    }

    /// A path within the bot's data folder.
    /// For what a table does with only its book. Message 1 is the change of the setting.
    pub fn without_starter() -> Self {
        let mut table = Self::new();
        table.say("/campaign settings starter:off");
        table
    }

    pub fn data(&self, path: &str) -> PathBuf {
        self.folder.path().join("data").join(path)
    }

    pub fn start(&mut self) {
        self.start_with(self.command());
    }

    /// Returns the requests that the bot made while starting.
    pub fn start_with(&mut self, command: Command) -> Vec<RecordedRequest> {
        self.check_faces();
        self.faces_loaded = 0;
        self.faces_rolled = Arc::default();
        fs::write(self.folder.path().join("faces"), if self.fair_dice { "" } else { "seeded\n" }).unwrap();
        self.handled = watch::Sender::new(self.console.events() + self.redelivered);
        self.unread.extend(self.console.shown());
        self.bot = Some(self.spawn(command));
        self.caught_up = Observed(self.console.shown());
        self.requests()
    }

    /// Starts another process beside the bot.
    pub fn start_also(&mut self, command: Command) {
        let other = self.spawn(command);
        self.others.push(other);
    }

    fn spawn(&self, mut command: Command) -> Child {
        let registered = self.standin.registered();
        command.env("LOADED_DICE", "faces").env("LOG_LEVEL", "debug").stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut bot = command.spawn().unwrap();
        let stderr = bot.stderr.take().unwrap();
        let handled = self.handled.clone();
        let log = self.log.clone();
        // Another build may not log the second of these.
        let steps = ["die faces", "the channels have caught up"];
        let awaited = Vec::from_iter(steps.into_iter().take(if std::env::var_os("T2KBOT").is_some() { 1 } else { 2 }));
        let (progress, mut awaited) = watch::channel(awaited);
        let rolled = self.faces_rolled.clone();
        thread::spawn(move || {
            for line in BufReader::new(stderr).lines().map_while(Result::ok) {
                if let Some((sides, face)) =
                    line.split_once("a loaded d").and_then(|(_, die)| die.split_once(" shows "))
                {
                    rolled.lock().unwrap().push((sides.parse().unwrap(), face.parse().unwrap()));
                    continue;
                }
                progress.send_modify(|awaited| awaited.retain(|step| !line.contains(step)));
                match line.ends_with("handled an event") {
                    true => handled.send_modify(|count| *count += 1),
                    false => log.lock().unwrap().push_str(&format!("{line}\n")),
                }
            }
        });
        let ready = async { (registered.await, awaited.wait_for(Vec::is_empty).await.is_ok()).1 };
        if !self.runtime.block_on(async { timeout(TIMEOUT, ready).await }).is_ok_and(|ready| ready) {
            drop(bot.kill().and_then(|()| bot.wait()));
            panic!("it did not start, and said:\n{}", self.log.lock().unwrap());
        }
        bot
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        for mut bot in self.bot.take().into_iter().chain(self.others.drain(..)) {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
    }

    pub fn restart(&mut self) {
        self.kill();
        self.start();
    }

    #[track_caller]
    pub fn wait<T>(&self, event: impl Future<Output = T>) -> T {
        let outcome = self.runtime.block_on(async { timeout(TIMEOUT, event).await });
        outcome.unwrap_or_else(|_| {
            panic!(
                "timed out with {} of {} events handled; the bot said:\n{}",
                *self.handled.borrow(),
                self.console.events(),
                self.log.lock().unwrap()
            )
        })
    }

    /// Types lines into the console, and returns all that appeared. `faces 7 3` loads the dice.
    #[track_caller]
    pub fn say(&mut self, lines: &str) -> Observed {
        let mut shown = Vec::new();
        for line in lines.lines() {
            self.send(line);
            shown.extend(self.settle().0);
        }
        Observed(shown)
    }

    /// A referee types the lines in each language but English. A message that does not fit fails the test.
    #[track_caller]
    pub fn say_in_each_language(&mut self, lines: &str) {
        for (code, name) in translations() {
            self.say(&format!("language {code}\n/campaign settings language:{name}"));
            let refusals = |table: &Self| table.log.lock().unwrap().matches("refused an action").count();
            let before = refusals(self);
            let seen = self.say(lines);
            assert!(!seen.0.is_empty() && refusals(self) == before, "{}", seen.text());
        }
        self.say("language en-US\n/campaign settings language:English");
    }

    /// Plays the transcript in a page of the docs, and checks that each line that it shows appears. Returns their count.
    #[track_caller]
    pub fn play_doc(&mut self, doc: &str) -> usize {
        let mut shown = Observed(Vec::new());
        let mut checked = 0;
        for line in doc.split("```").skip(1).step_by(2).flat_map(str::lines).filter(|line| !line.is_empty()) {
            match line.strip_prefix("> ") {
                Some(typed) => shown = self.say(typed),
                None => checked += usize::from(!shown.has(line).0.is_empty()),
            }
        }
        checked
    }

    /// Types a line without waiting for the bot.
    #[track_caller]
    pub fn send(&mut self, line: &str) {
        self.transcript += &format!("> {}\n", line.trim().replace(self.folder.path().to_str().unwrap(), "."));
        if let Some(faces) = line.trim().strip_prefix("faces ") {
            self.check_faces();
            self.faces_loaded += faces.split_whitespace().count();
            let mut file = File::options().append(true).open(self.folder.path().join("faces")).unwrap();
            writeln!(file, "{faces}").unwrap();
        } else if let Err(refusal) = self.console.send(line) {
            panic!("{line}: {refusal}");
        }
    }

    /// Every face loaded so far was rolled, on a die that has it. One left over would shift all later rolls.
    #[track_caller]
    fn check_faces(&self) {
        let rolled = self.faces_rolled.lock().unwrap().clone();
        let impossible = rolled.iter().find(|(sides, face)| face > sides);
        if !self.loose_faces {
            assert_eq!(impossible, None, "a face that its die lacks");
            let faces = fs::read_to_string(self.folder.path().join("faces")).unwrap_or_default();
            let left = self.faces_loaded - rolled.len();
            assert!(left == 0, "{left} left over of the faces {:?}", faces.lines().last());
        }
    }

    /// Waits until the bot has finished with every event so far.
    #[track_caller]
    pub fn settle(&mut self) -> Observed {
        let sent = self.console.events() + self.redelivered;
        self.wait(self.handled.subscribe().wait_for(|&count| count >= sent)).unwrap();
        let seen = Observed(self.unread.drain(..).chain(self.console.shown()).collect());
        self.transcript += &seen.text();
        assert_eq!(self.faulty_examples(&seen.text()), [""; 0]);
        seen
    }

    /// The commands in backticks that can't be run as they are written.
    pub fn faulty_examples(&self, text: &str) -> Vec<String> {
        let quoted = text.lines().flat_map(|line| line.split('`').skip(1).step_by(2));
        let examples = quoted.filter(|quoted| quoted.starts_with('/'));
        let faults = examples.filter_map(|example| Some((example, self.standin.check_example(example).err()?)));
        // Anything else is a path, or a user's text.
        let ours = faults.filter(|(_, why)| !why.starts_with("Pick a command"));
        ours.map(|(example, why)| format!("{example}: {why}")).collect()
    }

    /// Waits, without acting, until this text appears. Returns everything that appeared.
    #[track_caller]
    pub fn await_text(&mut self, part: &str) -> Observed {
        let mut seen = self.settle();
        self.wait(async {
            while !seen.text().contains(part) {
                tokio::time::sleep(Duration::from_millis(10)).await;
                seen.0.extend(self.console.shown());
            }
        });
        seen
    }

    /// The messages in the channel, as they are now, that contain this.
    pub fn messages_with(&self, part: &str) -> Vec<String> {
        self.console.channel_now().into_iter().map(|shown| shown.text).filter(|text| text.contains(part)).collect()
    }

    /// Sends the latest event again, without waiting for the bot.
    pub fn send_again(&mut self) {
        self.redelivered += 1;
        self.standin.redeliver();
    }

    pub fn redeliver(&mut self) -> Observed {
        self.send_again();
        self.settle()
    }

    /// Waits until the bot has logged this so many times.
    #[track_caller]
    pub fn logged(&self, part: &str, times: usize) {
        self.wait(async {
            while self.log.lock().unwrap().matches(part).count() < times {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        });
    }

    /// Runs a subcommand on this table's data, and returns what it printed or the error that it gave.
    pub fn run(&self, args: &[&str]) -> Result<String, String> {
        let output = self.command().args(args).output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    /// Stops the bot, and returns all that it has stored. If the kill left reminders, the bot is started once more to
    /// clear them.
    pub fn stored(&mut self) -> BTreeMap<String, Value> {
        let stored = self.stored_at_kill();
        if !stored.keys().any(|key| key.contains("/unshown/")) {
            return stored;
        }
        self.start();
        self.stored_at_kill()
    }

    fn stored_at_kill(&mut self) -> BTreeMap<String, Value> {
        self.kill();
        drop(fs::remove_file(self.folder.path().join("stored.gz")));
        self.run(&["backup", "stored.gz"]).unwrap();
        let lines = BufReader::new(GzDecoder::new(File::open(self.folder.path().join("stored.gz")).unwrap())).lines();
        lines.filter_map(|line| serde_json::from_str(&line.unwrap()).ok()).collect()
    }

    /// The requests since the last call, each checked.
    pub fn requests(&self) -> Vec<RecordedRequest> {
        let requests = self.standin.requests();
        for request in &requests {
            // After a kill, the bot looks for the messages that it was to delete, and may have deleted already.
            let is_gone = |why: &&String| request.method == "GET" && why.contains("Unknown Message");
            let refused = request
                .refused
                .as_ref()
                .filter(|why| !is_gone(why))
                .filter(|why| !self.tolerated.iter().any(|reason| why.contains(reason)));
            assert_eq!(refused, None, "{request:?}");
            openapi::check(request).unwrap();
        }
        requests
    }

    /// The id of the newest button with that label among the requests since the last look at them.
    pub fn button_id(&self, label: &str) -> String {
        let requests = self.requests();
        let rows = requests
            .iter()
            .filter_map(|request| request.body.get("data").unwrap_or(&request.body)["components"].as_array())
            .flatten();
        let mut buttons = rows.flat_map(|row| row["components"].as_array().unwrap());
        buttons.rfind(|button| button["label"] == label).unwrap()["custom_id"].as_str().unwrap().to_owned()
    }

    /// Writes a file to attach, and returns its path.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.folder.path().join(name);
        fs::write(&path, content).unwrap();
        path.display().to_string()
    }

    pub fn press_id(&mut self, id: &str) -> Observed {
        self.console.press_id(id);
        self.settle()
    }
}

impl Drop for TestTable {
    fn drop(&mut self) {
        self.kill();
        let log = self.log.lock().map(|log| log.clone()).unwrap_or_default();
        if let Some(folder) = std::env::var_os("TRANSCRIPTS") {
            let path = PathBuf::from(folder).join(thread::current().name().unwrap_or_default());
            File::options()
                .create(true)
                .append(true)
                .open(path)
                .unwrap()
                .write_all(self.transcript.as_bytes())
                .unwrap();
        }
        if thread::panicking() {
            return eprintln!("the bot said:\n{log}");
        }
        self.requests();
        self.check_faces();
        assert!(!log.contains("does not fit Discord's limit") && !log.contains("can't be worded"), "{log}");
        assert!(!log.contains("panic") && !log.contains(standin::TOKEN), "{log}");
    }
}
