//! What a burst of heavy commands, all within the rate limit, costs the real binary and another server's rolls.
//! Linux only.

mod bot;

use std::{fmt::Write, fs, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use bot::BotProcess;
use t2kbot::standin::Console;
use tokio::time::{Instant, sleep};

/// As many as one user may send at once.
const BURST_SIZE: usize = 40;
/// After the burst, each user sends one command in this time, which is as fast as the rate limit allows.
const SEND_INTERVAL: Duration = Duration::from_millis(250);
const BURST_DURATION: Duration = Duration::from_secs(10);

fn large_pack() -> Result<String> {
    let mut pack = "name = \"Large\"\n".to_owned();
    for table in 0..50 {
        writeln!(pack, "[[tables]]\nname = \"Table {table}\"\ndice = \"d100\"\nrows = [")?;
        (1..=100).try_for_each(|row| writeln!(pack, "{{ roll = \"{row}\", text = \"{}\" }},", "word ".repeat(60)))?;
        writeln!(pack, "]")?;
    }
    Ok(pack)
}

/// Prints one row. Each user is an administrator, in a server of their own.
async fn burst(what: &str, users: usize, line: &str, done: &str) -> Result<()> {
    let data = bot::folder()?;
    let mut command = bot::t2kbot_command(data.path());
    command.env_remove("RATE_LIMIT");
    let bot = BotProcess::start(command).await?;
    let send = |console: &mut Console, line: &str| console.send(line).map_err(|why| anyhow!(why));
    let mut consoles = Vec::new();
    for user in 0..users {
        let mut console = Console::new(&bot.standin);
        for line in [format!("as user{user}"), format!("in server{user}#general"), "admin".to_owned()] {
            send(&mut console, &line)?;
        }
        consoles.push(console);
    }
    let mut roller = Console::new(&bot.standin);
    let before = bot.memory()?;
    let started = Instant::now();
    let mut sent = 0;
    let mut slowest = Duration::ZERO;
    let mut shown = String::new();
    for roll in 0.. {
        while sent < BURST_SIZE + started.elapsed().div_duration_f64(SEND_INTERVAL) as usize {
            consoles.iter_mut().try_for_each(|console| send(console, line).map(drop))?;
            sent += 1;
        }
        send(&mut roller, &format!("as roller{}", roll % 50))?;
        let pending = send(&mut roller, "/roll B C +1 ammo:3")?.context("not an interaction")?;
        slowest = slowest.max(pending.answered().await.context("a roll got no answer")?);
        shown.extend(roller.shown().into_iter().map(|shown| shown.text));
        sleep(Duration::from_millis(20)).await;
        if started.elapsed() > BURST_DURATION {
            break;
        }
    }
    let done = shown.matches(done).count();
    ensure!(done > 0, "none was done");
    let added = bot.peak_memory()? - before;
    println!("| {what} | {} | {done} | {added:.0} | {:.0} |", sent * users, slowest.as_secs_f64() * 1e3);
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let files = bot::folder()?;
    let pack = files.path().join("large.toml");
    fs::write(&pack, large_pack()?)?;
    let load = format!("/pack load {} replace:true", pack.display());
    println!("| Burst | Sent | Done | Memory added, MB | Slowest roll elsewhere, ms |\n|---|---|---|---|---|");
    burst("5 users, `/odds A A ammo:20`", 5, "/odds A A ammo:20", "odds.png").await?;
    burst("20 users, the same", 20, "/odds A A ammo:20", "odds.png").await?;
    burst("1 user, a pack of 1.7 MB", 1, &load, "50 tables").await?;
    burst("5 users, the same", 5, &load, "50 tables").await
}
