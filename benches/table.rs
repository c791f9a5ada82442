//! Latency, CPU time, rolls a second and memory of the real binary, through the stand-in.
//! `BESIDE` may give another bot's command, which must take `DISCORD_API_URL`, `/roll dice` and a Push button.

mod bot;

use std::time::{Duration, Instant};

use anyhow::Result;
use bot::{BotProcess, Measurements, ROLL, Workload};

const TURNS: usize = 10_000;
/// Lets a just-in-time compiler do its work.
const WARM_UP: usize = 3000;
/// So many ammo dice that nearly every roll can be pushed.
const ROLL_AND_PUSH: &[&str] = &["/roll B C +1 ammo:12", "push"];

/// The least that this disk allows: the time of one small write and its flush, with no bot.
fn bare_flushes() -> Result<Vec<Duration>> {
    let folder = bot::folder()?;
    let db = sled::open(&folder)?;
    let flush = |n: usize| {
        let started = Instant::now();
        db.insert(n.to_be_bytes(), vec![0; 300]).and_then(|_| db.flush())?;
        Ok(started.elapsed())
    };
    (0..TURNS).map(flush).collect()
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let [p50, p99] = bot::percentiles(bare_flushes()?);
    println!("sled alone writes and flushes in {p50:.2} ms at p50 and {p99:.2} ms at p99.\n");
    println!("| Case | Bot | p50 ms | p99 ms | CPU ms | A second | Requests | Idle MB | After MB |");
    println!("|---|---|---|---|---|---|---|---|---|");
    let only = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let cases = [
        ("1 player rolls", 1, 1, ROLL),
        ("1 player pushes", 1, 1, ROLL_AND_PUSH),
        ("100 players, 1 server", 100, 1, ROLL),
        ("100 players, 20 servers", 100, 20, ROLL),
    ];
    for (case, players, servers, lines) in cases.into_iter().filter(|(case, ..)| case.contains(&only)) {
        let data = bot::folder()?;
        for (name, command) in [("t2kbot", bot::t2kbot_command(data.path()))]
            .into_iter()
            .chain(bot::other().map(|command| ("other", command)))
        {
            let bot = BotProcess::start(command).await?;
            let idle = bot.memory()?;
            let load = Workload { players, servers, turns: TURNS, lines };
            bot.play(Workload { turns: WARM_UP, ..load }).await?;
            let Measurements { p50_ms, p99_ms, events_per_second, cpu_ms, requests_each } = bot.play(load).await?;
            println!(
                "| {case} | {name} | {p50_ms:.2} | {p99_ms:.2} | {cpu_ms:.2} | {events_per_second:.0} | {requests_each:.2} | {idle:.1} | {:.1} |",
                bot.memory()?
            );
        }
    }
    Ok(())
}
