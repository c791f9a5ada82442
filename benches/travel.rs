//! How long a jump in time takes the real binary, with upkeep for every traveler. Linux only.

mod bot;

use std::time::Instant;

use anyhow::Result;
use bot::{BotProcess, percentiles, say};
use t2kbot::standin::Console;

const TIMES: usize = 20;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let data = bot::folder()?;
    let bot = BotProcess::start(bot::t2kbot_command(data.path())).await?;
    let mut console = Console::new(&bot.standin);
    say(&mut console, "/travel settings disease:true maintenance:true", "Travel settings").await?;
    println!("| Characters | Days | Median ms | Slowest ms |\n|---|---|---|---|");
    let mut made = 0;
    for (characters, days) in [(10, 30), (20, 365)] {
        while made < characters {
            made += 1;
            say(&mut console, &format!("/create random name:Hero {made}"), "Armed with").await?;
        }
        say(&mut console, "/gear add items:200000 rations, 200000 water as:stash", "Water ration").await?;
        say(&mut console, "/travel start", "Tasks").await?;
        let mut times = Vec::new();
        for _ in 0..TIMES {
            let started = Instant::now();
            say(&mut console, &format!("/time days:{days}"), "Time passes.").await?;
            times.push(started.elapsed());
        }
        say(&mut console, "/travel end", "journey ends").await?;
        let [median, slowest] = percentiles(times);
        println!("| {characters} | {days} | {median:.0} | {slowest:.0} |");
    }
    Ok(())
}
