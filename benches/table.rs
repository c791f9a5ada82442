//! Latency, CPU time, rolls a second and memory of the real binary, through the stand-in.
//! `BESIDE` may give another bot's command, which must take `DISCORD_API_URL`, `/roll dice` and a Push button.

mod bot;

use std::{
    io::{Seek, Write},
    time::{Duration, Instant},
};

use anyhow::Result;
use bot::{BotProcess, Measurements, ROLL, Workload};
use nix::time::ClockId;

const TURNS: usize = 10_000;
/// Lets a just-in-time compiler do its work.
const WARM_UP: usize = 3000;
const PACED_EVENTS: usize = 400;
/// 20 a second.
const PAUSE: Duration = Duration::from_millis(50);
/// So many ammo dice that nearly every roll can be pushed.
const ROLL_AND_PUSH: &[&str] = &["/roll B C +1 ammo:12", "push"];
/// About what a roll adds to the log.
const ENTRY_BYTES: usize = 1500;

/// Prints the least that this disk allows: one write and its sync, with no bot. As in the bot's log, the file's length
/// stays the same, which makes the sync cheaper than that of an append.
fn print_bare_sync(case: &str, pause: Duration) -> Result<()> {
    let count = if pause.is_zero() { TURNS } else { PACED_EVENTS };
    let mut file = tempfile::tempfile_in(bot::folder()?)?;
    (0..count).try_for_each(|_| file.write_all(&[0; ENTRY_BYTES]))?;
    file.sync_all()?;
    file.rewind()?;
    let cpu = || ClockId::CLOCK_THREAD_CPUTIME_ID.now().map(Duration::from);
    let cpu_before = cpu()?;
    let mut times = Vec::new();
    for _ in 0..count {
        std::thread::sleep(pause);
        let started = Instant::now();
        file.write_all(&[1; ENTRY_BYTES])?;
        file.sync_data()?;
        times.push(started.elapsed());
    }
    let cpu_ms = (cpu()? - cpu_before).as_secs_f64() * 1e3 / count as f64;
    let [p50_ms, p99_ms] = bot::percentiles(times);
    println!("| {case} | a bare sync | {p50_ms:.2} | {p99_ms:.2} | {cpu_ms:.3} | | | | |");
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    println!("| Case | Bot | p50 ms | p99 ms | CPU ms | A second | Requests | Idle MB | After MB |");
    println!("|---|---|---|---|---|---|---|---|---|");
    let only = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let cases = [
        ("1 player rolls", 1, 1, ROLL, Duration::ZERO),
        ("1 player pushes", 1, 1, ROLL_AND_PUSH, Duration::ZERO),
        ("Paced rolls", 1, 1, ROLL, PAUSE),
        ("Paced pushes", 1, 1, ROLL_AND_PUSH, PAUSE),
        ("100 players, 1 server", 100, 1, ROLL, Duration::ZERO),
        ("100 players, 20 servers", 100, 20, ROLL, Duration::ZERO),
    ];
    for (case, players, servers, lines, pause) in cases.into_iter().filter(|(case, ..)| case.contains(&only)) {
        let data = bot::folder()?;
        for (name, command) in [("t2kbot", bot::t2kbot_command(data.path()))]
            .into_iter()
            .chain(bot::other().map(|command| ("other", command)))
        {
            let bot = BotProcess::start(command).await?;
            let idle = bot.memory()?;
            let turns = if pause.is_zero() { TURNS } else { PACED_EVENTS / lines.len() };
            let load = Workload { players, servers, turns, lines, pause };
            bot.play(Workload { turns: WARM_UP, pause: Duration::ZERO, ..load }).await?;
            let Measurements { p50_ms, p99_ms, events_per_second, cpu_ms, requests_each } = bot.play(load).await?;
            println!(
                "| {case} | {name} | {p50_ms:.2} | {p99_ms:.2} | {cpu_ms:.3} | {events_per_second:.0} | {requests_each:.2} | {idle:.1} | {:.1} |",
                bot.memory()?
            );
        }
        if players == 1 {
            print_bare_sync(case, pause)?;
        }
    }
    Ok(())
}
