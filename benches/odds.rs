//! What odds cost the real binary, in CPU time, which other work on the machine disturbs least. Linux only.

mod bot;

use std::{fs, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use bot::Bot;
use t2kbot::standin::{Console, StandIn};

/// Linux counts CPU time in hundredths of a second.
const TICK_MS: f64 = 10.0;
const TURNS: usize = 20;
const ROLLS_A_TURN: usize = 1000;
const STUDIES: usize = 200;

/// The milliseconds that a process has used itself, and that its finished children have.
fn cpu(process: u32) -> Result<[f64; 2]> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let fields = stat.rsplit_once(')').context("no name in stat")?.1.split_whitespace().skip(11).take(4);
    let ticks = fields.map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    Ok([0, 2].map(|at| ticks.iter().skip(at).take(2).sum::<f64>() * TICK_MS))
}

/// The bot's milliseconds for each of `times` answers to `line`, and the share of those that hold `part`.
async fn cost(bot: &Bot, standin: &StandIn, line: &str, times: usize, part: &str) -> Result<(f64, f64)> {
    let mut console = Console::new(standin);
    let [before, _] = cpu(bot.id())?;
    for _ in 0..times {
        let pending = console.send(line).map_err(|why| anyhow!(why))?.context("not an interaction")?;
        pending.answered().await.context("no answer")?;
    }
    let [after, _] = cpu(bot.id())?;
    let holding = console.shown().iter().filter(|shown| shown.text.contains(part)).count();
    ensure!(standin.requests().iter().all(|it| it.refused.is_none()), "a request was refused");
    Ok(((after - before) / times as f64, holding as f64 / times as f64))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (bot, standin) = Bot::start().await?;
    println!("| Case | CPU ms |\n|---|---|");
    for roll in ["/roll B C +1 ammo:3", "/roll A A ammo:20"] {
        let mut means = [0.0; 2];
        // Off, on, on, off, so that the store's growth weighs on both alike.
        for on in [false, true, true, false].into_iter().cycle().take(2 * TURNS) {
            cost(&bot, &standin, &format!("/campaign settings odds:{on}"), 1, "").await?;
            let (ms, with_line) = cost(&bot, &standin, roll, ROLLS_A_TURN, "If pushed").await?;
            ensure!(if on { with_line > 0.8 } else { with_line == 0.0 }, "the setting did not hold");
            means[usize::from(on)] += ms / TURNS as f64;
        }
        let [off, on] = means;
        println!(
            "| `{roll}`, without and with the odds line | {off:.3}, {on:.3} ({:+.1}%) |",
            (on / off - 1.0) * 100.0
        );
    }
    for study in ["/odds B C +1 ammo:3", "/odds A A ammo:20"] {
        let (ms, with_chart) = cost(&bot, &standin, study, STUDIES, "odds.png").await?;
        ensure!(with_chart == 1.0, "a chart is missing");
        println!("| `{study}`: all its odds, its chart and sending them | {ms:.1} |");
    }

    for (args, what) in [("odds A A ammo:20 --json", "one roll's odds"), ("odds A A ammo:20", "all its odds, no chart")]
    {
        let [_, before] = cpu(std::process::id())?;
        for _ in 0..STUDIES {
            let output = Command::new(env!("CARGO_BIN_EXE_t2kbot")).args(args.split(' ')).output()?;
            ensure!(output.status.success(), "t2kbot odds failed");
        }
        let [_, after] = cpu(std::process::id())?;
        println!("| `t2kbot {args}`: a whole process for {what} | {:.1} |", (after - before) / STUDIES as f64);
    }
    Ok(())
}
