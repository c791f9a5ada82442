//! What drawing a map costs the real binary, and another server's rolls. Linux only.

mod bot;

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use bot::{BotProcess, ROLL, percentiles, say};
use t2kbot::standin::Console;
use tokio::time::sleep;

const TIMES: usize = 40;
const ROLLS: usize = 300;

/// The bot's CPU time for a command that sends a picture, in milliseconds.
async fn cpu_of(bot: &BotProcess, console: &mut Console, line: &str, expected: &str) -> Result<f64> {
    sleep(Duration::from_millis(50)).await;
    let before = bot.cpu_ms()?;
    say(console, line, expected).await?;
    sleep(Duration::from_millis(20)).await;
    bot.standin.requests();
    Ok(bot.cpu_ms()? - before)
}

fn hex(column: usize, row: usize) -> String {
    format!("{}{}{row}", if column >= 26 { "A" } else { "" }, char::from(b'A' + (column % 26) as u8))
}

/// Prints one row. The tokens are spread over the whole map.
async fn draw(
    bot: &BotProcess,
    console: &mut Console,
    (columns, rows): (usize, usize),
    groups: usize,
    members: usize,
) -> Result<()> {
    console.send(&format!("in #map{columns}")).map_err(|why| anyhow!(why))?;
    say(console, &format!("/map new scene:ruins size:{columns}x{rows} seed:1"), "map.png").await?;
    for group in 0..groups {
        let name = format!("{}{}", char::from(b'A' + group as u8), "band");
        say(console, &format!("/init add name:{name} count:{members}"), "map.png").await?;
        let hexes = (0..members).map(|member| hex(member * columns / members, 2 + group * (rows - 2) / groups));
        say(console, &format!("/map place name:{name} at:{}", Vec::from_iter(hexes).join(",")), "map.png").await?;
    }
    let [mut board, mut whole, mut kept] = [0.0; 3];
    for time in 0..TIMES {
        let place = format!("/map place name:Aband 1 at:{}", hex(1 + time % 10, 3 + time / 10));
        board += cpu_of(bot, console, &place, "map.png").await?;
        whole += cpu_of(bot, console, "/map show", "map.png").await?;
        kept += cpu_of(bot, console, "/map show", "map.png").await?;
    }
    let kilobytes = console.file("map.png").context("no picture")?.len() / 1000;
    let [board, whole, kept] = [board, whole, kept].map(|sum| sum / TIMES as f64);
    println!(
        "| {columns} by {rows}, {} tokens | {board:.1} | {whole:.1} | {kept:.1} | {kilobytes} |",
        groups * members
    );
    Ok(())
}

/// p50 and p99 of the time that a roll in another server takes.
async fn roll_times(bot: &BotProcess) -> Result<[f64; 2]> {
    let mut console = Console::new(&bot.standin);
    let mut send = |line: &str| console.send(line).map_err(|why| anyhow!(why));
    send("in other#general")?;
    let mut times = Vec::new();
    for _ in 0..ROLLS {
        times.push(send(ROLL[0])?.context("not an interaction")?.answered().await.context("no answer")?);
        sleep(Duration::from_millis(10)).await;
    }
    Ok(percentiles(times))
}

/// Has the largest map drawn anew, again and again.
async fn keep_drawing(console: &mut Console) -> Result<()> {
    for time in 0.. {
        let line = format!("/map paint hexes:{} terrain:smoke", hex(time % 52, 1 + time / 52 % 40));
        say(console, &line, "Painted").await?;
    }
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let data = bot::folder()?;
    let bot = BotProcess::start(bot::t2kbot_command(data.path())).await?;
    let mut console = Console::new(&bot.standin);
    println!("| Map | A move and its board, ms | Whole map, ms | Again, ms | Whole map, KB |\n|---|---|---|---|---|");
    draw(&bot, &mut console, (20, 14), 2, 5).await?;
    draw(&bot, &mut console, (52, 40), 5, 20).await?;
    let [p50, p99] = roll_times(&bot).await?;
    println!("A roll elsewhere, with nothing drawn: p50 {p50:.1} ms, p99 {p99:.1} ms");
    let [p50, p99] = tokio::select! {
        times = roll_times(&bot) => times?,
        ended = keep_drawing(&mut console) => return ended,
    };
    println!("While the largest map is drawn without a pause: p50 {p50:.1} ms, p99 {p99:.1} ms");
    Ok(())
}
