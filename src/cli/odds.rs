//! `t2kbot odds`.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};

use crate::{
    cli::rule_flags::RuleFlags,
    commands::odds::{OddsReport, view},
    rules::odds::{CheckOdds, StrategyOdds},
    standin::markdown_to_plain,
    table::rolls::odds::PlannedRoll,
};

#[derive(clap::Args)]
pub struct OddsArgs {
    /// The roll, as in Discord: B C +1 ammo:3
    #[arg(required = true, allow_negative_numbers = true)]
    notation: Vec<String>,
    /// Print one JSON object, with exact fractions
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &OddsArgs) -> Result<()> {
    let (_, check) = super::roll::read(&args.notation)?;
    let text = if args.json {
        to_json(&CheckOdds::of(&check, args.rules.rules())).to_string()
    } else {
        let study = OddsReport::of(&PlannedRoll::typed(check, args.rules.rules()));
        let heading = view::heading(&study);
        let verdict = view::verdict(&study);
        let tables = view::tables(&study);
        format!("{heading}\n{}\n\n{}\n\n{}", markdown_to_plain(&verdict), tables.join("\n\n"), view::note(&study))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn to_json(forecast: &CheckOdds) -> Value {
    let CheckOdds { ratings, never_pushing: never, pushing_failures: failures, always_pushing: always } = forecast;
    let at_least = |outlook: &StrategyOdds| Value::from_iter(outlook.at_least.iter().map(ToString::to_string));
    let rounds = |outlook: &StrategyOdds| format!("{}/{}", outlook.rounds.numer(), outlook.rounds.denom());
    json!({
        "dice": Value::from_iter(ratings.iter().map(|die| die.sides())),
        "success": never.success.to_string(),
        "success_pushed": failures.success.to_string(),
        "at_least": at_least(never),
        "at_least_pushed": at_least(failures),
        "at_least_always_push": at_least(always),
        "ammo_six": never.ammo_six.to_string(),
        "ammo_six_pushed": failures.ammo_six.to_string(),
        "ammo_six_always_push": always.ammo_six.to_string(),
        "cost": failures.cost.to_string(),
        "cost_always_push": always.cost.to_string(),
        "jam": failures.jam.to_string(),
        "jam_always_push": always.jam.to_string(),
        "rounds": rounds(never),
        "rounds_pushed": rounds(failures),
        "rounds_always_push": rounds(always),
    })
}
