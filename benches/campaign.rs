//! The CPU time of a fight's commands in a small campaign, and of the same fight in a campaign at its limits.

mod bot;

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use bot::BotProcess;
use t2kbot::standin::Console;
use tokio::time::sleep;

const TIMES: usize = 200;
const STATS: &str = "stats:STR B AGL A INT C EMP C, ranged combat B, cuf B";
/// Each with a text that its answer must have.
const CASES: [(&str, &str, &str); 8] = [
    ("A roll", "/roll B C +1 ammo:3", "Ammo"),
    ("A roll from a sheet", "/roll recon as:Player 1", "Recon"),
    ("An attack", "/attack as:Player 1 target:Raider 1 dice:D -2 damage:0", "Raider 1"),
    ("Next", "next", "Round"),
    ("`/status`", "/status", "Player 1"),
    ("Autocomplete of a target", "suggest /attack target:Rai", "Raider"),
    ("Autocomplete of a roll", "suggest /roll rec", "econ"),
    ("Autocomplete of gear", "suggest /gear add items:AK", "AKM"),
];

struct Player<'b> {
    bot: &'b BotProcess,
    console: Console,
}

impl Player<'_> {
    /// Returns once the bot has shown this text.
    async fn say(&mut self, line: &str, expected: &str) -> Result<()> {
        let Some(pending) = self.console.send(line).map_err(|why| anyhow!("{line}: {why}"))? else { return Ok(()) };
        pending.answered().await.context("no answer")?;
        let mut shown = String::new();
        for _ in 0..5000 {
            // What follows the answer counts too.
            sleep(Duration::from_millis(2)).await;
            shown.extend(self.console.shown().into_iter().map(|message| message.text));
            if shown.contains(expected) {
                break;
            }
        }
        self.bot.standin.requests();
        ensure!(shown.contains(expected), "{line}: {shown}");
        Ok(())
    }

    async fn start_fight(&mut self) -> Result<()> {
        self.say("/init start", "Join").await?;
        for number in 1..=4 {
            self.say(&format!("as player{number}"), "").await?;
            self.say(&format!("/character new Player {number} {STATS}"), "Player").await?;
            self.say("/init join", "Player").await?;
        }
        self.say("as Alex", "").await?;
        self.say(&format!("/npc add Raider {STATS}"), "Raider").await?;
        self.say("/init add Raider count:4", "Raider").await?;
        self.say("/init deal", "Round").await
    }

    /// 200 characters, nearly 1,000 NPCs, 200 fights and 20 packs of 2,000 entries.
    async fn fill_campaign(&mut self, folder: &Path) -> Result<()> {
        for number in 5..=200 {
            self.say(&format!("as player{number}"), "").await?;
            self.say(&format!("/character new Extra {number} {STATS}"), "Extra").await?;
        }
        self.say("as Alex", "").await?;
        for number in 1..=990 {
            self.say(&format!("/npc add Villager no {number} {STATS}"), "Villager").await?;
        }
        for number in 1..200 {
            self.say(&format!("in #side{number}"), "").await?;
            self.say("/init start", "Join").await?;
            self.say("/init add Zed", "Zed").await?;
        }
        for pack in 1..=20 {
            let path = folder.join(format!("Pack {pack}.csv"));
            let rows: String = (1..=2000).map(|row| format!("Model {pack} no {row},rifle,2,2,3,30\n")).collect();
            std::fs::write(&path, format!("name,class,rof,damage,crit,mag\n{rows}"))?;
            self.say(&format!("/pack load {}", path.display()), "Loaded").await?;
        }
        self.say("in #general", "").await
    }

    async fn measure(&mut self) -> Result<Vec<f64>> {
        let mut all = Vec::new();
        for (_, line, expected) in CASES {
            let before = self.bot.cpu_ms()?;
            for _ in 0..TIMES {
                self.say(line, expected).await?;
            }
            all.push((self.bot.cpu_ms()? - before) / TIMES as f64);
        }
        Ok(all)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let data = bot::folder()?;
    let bot = BotProcess::start(bot::t2kbot_command(data.path())).await?;
    let mut player = Player { bot: &bot, console: Console::new(&bot.standin) };
    player.start_fight().await?;
    let small = player.measure().await?;
    player.fill_campaign(data.path()).await?;
    let full = player.measure().await?;
    println!("| Case | Small, CPU ms | At the limits, CPU ms |\n|---|---|---|");
    for (((case, ..), small), full) in CASES.into_iter().zip(small).zip(full) {
        println!("| {case} | {small:.2} | {full:.2} |");
    }
    Ok(())
}
