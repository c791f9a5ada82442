//! What odds cost the real binary, in CPU time, which other work on the machine disturbs least. Linux only.

mod bot;

use std::{process::Command, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use bot::BotProcess;
use t2kbot::standin::Console;
use tokio::time::{Instant, sleep};

const TURNS: usize = 20;
const ROLLS_A_TURN: usize = 1000;
const ODDS_RUNS: usize = 200;

/// The bot's milliseconds for each of `times` answers to `line`, and the share of those that hold `part`.
async fn cost(bot: &BotProcess, line: &str, times: usize, part: &str) -> Result<(f64, f64)> {
    let mut console = Console::new(&bot.standin);
    let mut holding = 0;
    let before = bot.cpu_ms()?;
    for _ in 0..times {
        let pending = console.send(line).map_err(|why| anyhow!(why))?.context("not an interaction")?;
        pending.answered().await.context("no answer")?;
        // A deferred command is done only once its message has been edited.
        let sent = Instant::now();
        let mut shown = console.shown();
        while shown.last().is_none_or(|last| last.text.contains("is thinking")) {
            ensure!(sent.elapsed() < Duration::from_secs(5), "a deferred answer never came");
            sleep(Duration::from_millis(1)).await;
            shown = console.shown();
        }
        holding += usize::from(shown.iter().any(|shown| shown.text.contains(part)));
    }
    let after = bot.cpu_ms()?;
    ensure!(bot.standin.requests().iter().all(|request| request.refused.is_none()), "a request was refused");
    Ok(((after - before) / times as f64, holding as f64 / times as f64))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let data = bot::folder()?;
    let bot = BotProcess::start(bot::t2kbot_command(data.path())).await?;
    println!("| Case | CPU ms |\n|---|---|");
    for roll in ["/roll B C +1 ammo:3", "/roll A A ammo:20"] {
        let mut means = [0.0; 2];
        // Off, on, on, off, so that the store's growth weighs on both alike.
        for on in [false, true, true, false].into_iter().cycle().take(2 * TURNS) {
            cost(&bot, &format!("/campaign settings odds:{on}"), 1, "").await?;
            let (ms, with_line) = cost(&bot, roll, ROLLS_A_TURN, "If pushed").await?;
            ensure!(if on { with_line > 0.8 } else { with_line == 0.0 }, "the setting did not hold");
            means[usize::from(on)] += ms / TURNS as f64;
        }
        let [off, on] = means;
        println!(
            "| `{roll}`, without and with the odds line | {off:.3}, {on:.3} ({:+.1}%) |",
            (on / off - 1.0) * 100.0
        );
    }
    for line in ["/odds B C +1 ammo:3", "/odds A A ammo:20"] {
        let (ms, with_chart) = cost(&bot, line, ODDS_RUNS, "odds.png").await?;
        ensure!(with_chart == 1.0, "a chart is missing");
        println!("| `{line}`: all its odds, its chart and sending them | {ms:.1} |");
    }

    for (args, what) in [("odds A A ammo:20 --json", "one roll's odds"), ("odds A A ammo:20", "all its odds, no chart")]
    {
        let [_, before] = bot::cpu_ms(std::process::id())?;
        for _ in 0..ODDS_RUNS {
            let output = Command::new(env!("CARGO_BIN_EXE_t2kbot")).args(args.split(' ')).output()?;
            ensure!(output.status.success(), "t2kbot odds failed");
        }
        let [_, after] = bot::cpu_ms(std::process::id())?;
        println!("| `t2kbot {args}`: a whole process for {what} | {:.1} |", (after - before) / ODDS_RUNS as f64);
    }
    Ok(())
}
