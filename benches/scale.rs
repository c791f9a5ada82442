//! A store of 10,000 campaigns and a million rolls, against an empty one.

mod bot;

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{BufRead, BufReader, BufWriter, Write},
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use bot::{BotProcess, ROLL, Workload};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::{Value, json};

const CAMPAIGNS: usize = 10_000;
const ROLLS_EACH: u64 = 100;
/// One player goes round the servers, so that no campaign is in the cache when its turn comes.
const ONE_ROLL_PER_CAMPAIGN: Workload =
    Workload { players: 1, servers: CAMPAIGNS, turns: CAMPAIGNS, lines: ROLL, pause: Duration::ZERO };

fn run(data: &Path, args: &[&str]) -> Result<Duration> {
    let started = Instant::now();
    let output = bot::t2kbot_command(data).args(args).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(started.elapsed())
}

/// Turns a campaign with one roll into one with many, each with its indexes and its place in the journal.
fn multiply(campaign: &[(String, Value)]) -> Result<BTreeMap<String, Value>> {
    let (key, roll) = campaign.iter().find(|(key, _)| key.contains("/roll/")).context("a campaign has no roll")?;
    let id: u64 = key.rsplit('/').next().unwrap_or_default().parse()?;
    let message = roll[1]["message"].as_u64().context("a roll has no message")?;
    let mut records = BTreeMap::from_iter(campaign.iter().cloned());
    for record in campaign.iter().filter(|(key, _)| key.contains("/roll") || key.contains("/change/")) {
        let text = serde_json::to_string(record)?;
        for back in 1..ROLLS_EACH {
            let copy = text
                .replace(&id.to_string(), &(id - back * 3_600_123_457).to_string())
                .replace(&message.to_string(), &(message - back * 15_100_000_012_345).to_string())
                .replace("/change/n000000000000", &format!("/change/n{back:012}"));
            records.extend([serde_json::from_str(&copy)?]);
        }
    }
    Ok(records)
}

fn grow(small: &Path, large: &Path) -> Result<()> {
    let lines = BufReader::new(GzDecoder::new(File::open(small)?)).lines().collect::<Result<Vec<_>, _>>()?;
    let records = Vec::from_iter(lines.iter().filter_map(|line| serde_json::from_str::<(String, Value)>(line).ok()));
    let mut file = BufWriter::new(GzEncoder::new(File::create(large)?, Compression::fast()));
    let mut count = 0;
    writeln!(file, "{}", lines[0])?;
    for campaign in records.chunk_by(|(a, _), (b, _)| a.split('/').next() == b.split('/').next()) {
        for record in multiply(campaign)? {
            writeln!(file, "{}", serde_json::to_string(&record)?)?;
            count += 1;
        }
    }
    writeln!(file, "{}", json!({ "campaigns": CAMPAIGNS, "records": count }))?;
    file.into_inner()?.finish()?;
    Ok(())
}

fn megabytes(path: &Path) -> u64 {
    fn bytes(path: &Path) -> u64 {
        let inside = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| bytes(&entry.path()));
        inside.sum::<u64>() + path.metadata().map_or(0, |metadata| metadata.len())
    }
    bytes(path) / 1_000_000
}

async fn row(name: &str, bot: &BotProcess) -> Result<()> {
    let figures = bot.play(ONE_ROLL_PER_CAMPAIGN).await?;
    let ready = bot.ready_in.as_secs_f64();
    let p50 = figures.p50_ms;
    let p99 = figures.p99_ms;
    let peak = bot.peak_memory()?;
    println!("| {name} | {ready:.2} | {p50:.2} | {p99:.2} | {peak:.0} |");
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let small = bot::folder()?;
    let large = bot::folder()?;
    let small = small.path();
    let large = large.path();
    println!("| Store | Ready in s | p50 ms | p99 ms | Peak MB |\n|---|---|---|---|---|");
    let bot = BotProcess::start(bot::t2kbot_command(small)).await?;
    row("Empty", &bot).await?;
    run(small, &["backup", "small.gz"])?;
    drop(bot);

    grow(&small.join("small.gz"), &large.join("large.gz"))?;
    let restored = run(large, &["restore", "large.gz"])?;
    fs::remove_file(large.join("large.gz"))?;
    let disk = megabytes(large);
    row("Full, just restored", &BotProcess::start(bot::t2kbot_command(large)).await?).await?;
    row("Full, after `kill -9`", &BotProcess::start(bot::t2kbot_command(large)).await?).await?;

    let stamp = large.join("upkeep");
    fs::remove_file(&stamp)?;
    let started = Instant::now();
    let bot = BotProcess::start(bot::t2kbot_command(large)).await?;
    let mut worst: f64 = 0.0;
    while !stamp.exists() {
        ensure!(started.elapsed() < Duration::from_secs(1800), "the upkeep does not end");
        worst = worst.max(bot.play(Workload { turns: 500, ..ONE_ROLL_PER_CAMPAIGN }).await?.p99_ms);
        tokio::time::sleep(Duration::from_secs(2)).await;
    }
    let upkeep = started.elapsed();
    let peak = bot.peak_memory()?;
    drop(bot);
    row("Full, after its upkeep", &BotProcess::start(bot::t2kbot_command(large)).await?).await?;
    println!("\nThe restore took {restored:.0?} and {disk} MB. A backup is {} MB.", megabytes(&large.join("backups")));
    println!(
        "The upkeep took {upkeep:.0?}, at a peak of {peak:.0} MB. The worst p99 of 500 rolls meanwhile was {worst:.1} ms."
    );
    Ok(())
}
