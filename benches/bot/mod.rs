//! A bot's process, running against a stand-in of its own.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::{
    env, fs,
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use t2kbot::standin::{self, Console, StandIn};
use tempfile::TempDir;
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

/// So that the stand-in takes less of the cores that it shares with the bot.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pub const ROLL: &[&str] = &["/roll B C +1 ammo:3"];

/// On the build's disk: the system's temporary folder may be memory, where a flush is free.
pub fn folder() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

pub fn t2kbot_command(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_t2kbot"));
    command.env_clear().current_dir(data).env("DATA_DIR", data).env("RATE_LIMIT", "off");
    command
}

/// The other bot that `BESIDE` gives as a shell command.
pub fn other() -> Option<Command> {
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("exec {}", env::var("BESIDE").ok()?));
    Some(command)
}

/// The user and system time that a process has used itself, and that its finished children have.
pub fn cpu_ms(process: u32) -> Result<[f64; 2]> {
    /// Linux counts in hundredths of a second.
    const TICK_MS: f64 = 10.0;
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).context("this needs Linux")?;
    let fields = stat.rsplit_once(')').context("no name in stat")?.1.split_whitespace().skip(11).take(4);
    let ticks = fields.map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    Ok([0, 2].map(|at| ticks.iter().skip(at).take(2).sum::<f64>() * TICK_MS))
}

pub struct BotProcess {
    process: Child,
    pub standin: StandIn,
    /// From starting it to its registering its commands.
    pub ready_in: Duration,
}

#[derive(Clone, Copy)]
pub struct Workload {
    pub players: usize,
    /// Each player moves on to the next of their share at every turn.
    pub servers: usize,
    pub turns: usize,
    /// The lines of one turn. The last is timed.
    pub lines: &'static [&'static str],
    /// How long a player waits before each line.
    pub pause: Duration,
}

pub struct Measurements {
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub events_per_second: f64,
    /// The bot's own, for each event.
    pub cpu_ms: f64,
    pub requests_each: f64,
}

impl BotProcess {
    /// Returns once it has had time to upload its emoji.
    pub async fn start(mut command: Command) -> Result<Self> {
        let standin = StandIn::start().await?;
        let registered = standin.registered();
        let started = Instant::now();
        command.env("DISCORD_TOKEN", standin::TOKEN).env("DISCORD_API_URL", standin.url());
        let process = command.env("LOG_LEVEL", "warn").stdout(Stdio::null()).spawn()?;
        let mut bot = Self { process, standin, ready_in: Duration::ZERO };
        timeout(Duration::from_secs(120), registered).await.context("the bot did not start")?;
        bot.ready_in = started.elapsed();
        sleep(Duration::from_secs(2)).await;
        bot.standin.requests();
        Ok(bot)
    }

    fn status(&self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).context("this needs Linux")?;
        let kib = status.lines().find_map(|line| line.strip_prefix(field)).context("the bot has ended")?;
        Ok(kib.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    /// Resident, in megabytes.
    pub fn memory(&self) -> Result<f64> {
        self.status("VmRSS:")
    }

    pub fn peak_memory(&self) -> Result<f64> {
        self.status("VmHWM:")
    }

    pub fn cpu_ms(&self) -> Result<f64> {
        let clock = nix::time::clock_getcpuclockid(nix::unistd::Pid::from_raw(self.process.id().cast_signed()))?;
        Ok(Duration::from(clock.now()?).as_secs_f64() * 1e3)
    }

    /// Each player acts again once answered.
    pub async fn play(&self, load: Workload) -> Result<Measurements> {
        let started = Instant::now();
        let cpu = self.cpu_ms()?;
        let playing: JoinSet<_> = (0..load.players).map(|player| play(self.standin.clone(), load, player)).collect();
        let times = playing.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat();
        let took = started.elapsed();
        let events = (times.len() * load.lines.len()) as f64;
        // What follows the last answer counts too.
        sleep(Duration::from_millis(100)).await;
        let requests = self.standin.requests();
        // After a kill, the bot also looks for the messages of its last changes. Those requests are no answers.
        let answers = Vec::from_iter(requests.iter().filter(|request| request.path.ends_with("/callback")));
        ensure!(answers.len() as f64 == events, "{} answers to {events} events", answers.len());
        for answer in answers {
            let is_roll = answer.refused.is_none() && answer.body["data"]["embeds"][0].is_object();
            ensure!(is_roll, "an answer was no roll: {}", answer.body);
        }
        let [p50_ms, p99_ms] = percentiles(times);
        let events_per_second = events / took.as_secs_f64();
        let cpu_ms = (self.cpu_ms()? - cpu) / events;
        Ok(Measurements { p50_ms, p99_ms, events_per_second, cpu_ms, requests_each: requests.len() as f64 / events })
    }
}

/// The time from each event to its answer.
async fn play(standin: StandIn, load: Workload, player: usize) -> Result<Vec<Duration>> {
    let mut console = Console::new(&standin);
    let mut times = Vec::new();
    let mut send = |line: &str| console.send(line).map_err(|why| anyhow!(why));
    send(&format!("as player{player}"))?;
    for turn in 0..load.turns / load.players {
        if turn == 0 || load.servers > load.players {
            send(&format!("in server{}#general", (player + turn * load.players) % load.servers))?;
        }
        let mut took = Duration::ZERO;
        for line in load.lines {
            if !load.pause.is_zero() {
                sleep(load.pause).await;
            }
            took = send(line)?.context("not an interaction")?.answered().await.context("no answer")?;
        }
        times.push(took);
    }
    Ok(times)
}

/// p50 and p99, in milliseconds.
pub fn percentiles(mut times: Vec<Duration>) -> [f64; 2] {
    times.sort();
    [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3)
}

impl Drop for BotProcess {
    /// As `kill -9`.
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Returns all that was shown until this text appeared.
pub async fn say(console: &mut Console, line: &str, expected: &str) -> Result<String> {
    console.send(line).map_err(|why| anyhow!("{line}: {why}"))?;
    let mut shown = String::new();
    let appeared = async {
        while !shown.contains(expected) {
            sleep(Duration::from_millis(1)).await;
            shown.extend(console.shown().into_iter().map(|message| message.text));
        }
    };
    timeout(Duration::from_secs(20), appeared).await.with_context(|| format!("{line}: no {expected}"))?;
    Ok(shown)
}
