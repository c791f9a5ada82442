//! `t2kbot roll`.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};

use crate::{
    cli::rule_flags::RuleFlags,
    commands::roll::faces,
    engine::Refusal,
    rules::{
        dice::{Dice, FairDice, ScriptedDice},
        location::HitLocation,
        notation::{Notation, NotationParseError},
        options::Push,
        roll::{CannotPush, Check, Die, Roll},
    },
    standin::markdown_to_plain,
};

#[derive(clap::Args)]
pub struct RollArgs {
    /// The roll, as in Discord: B C +1 ammo:3
    #[arg(required = true, allow_negative_numbers = true)]
    notation: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Push the roll, if the rules allow
    #[arg(long)]
    push: bool,
    /// Score real dice, such as 7,3,6: base dice from the largest, ammo dice, location, then the push's rerolls
    #[arg(long, value_name = "FACES")]
    faces: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn read(words: &[String]) -> Result<(Notation, Check)> {
    let explain = |error: NotationParseError| anyhow!(markdown_to_plain(&error.explain()));
    let notation: Notation = words.join(" ").parse().map_err(explain)?;
    anyhow::ensure!(
        !notation.needs_sheet(),
        "The command line has no sheets. Give the ratings, as in `B C +1 ammo:3`."
    );
    let check = notation.check().map_err(explain)?;
    Ok((notation, check))
}

pub fn run(args: &RollArgs) -> Result<()> {
    let (notation, check) = read(&args.notation)?;
    let throw = |dice: &mut dyn Dice| -> (Roll, Option<CannotPush>) {
        let mut roll = check.roll(args.rules.rules(), dice);
        let refused = if args.push { roll.push(None, dice).err() } else { None };
        (roll, refused)
    };
    let (roll, refused) = match &args.faces {
        None => throw(&mut FairDice(rand::rng())),
        Some(faces) => {
            let mut script = ScriptedDice::new(read_faces(faces)?);
            let thrown = throw(&mut script);
            script.finish().context("--faces does not fit the dice")?;
            thrown
        }
    };

    let text = if args.json {
        to_json(&roll, notation.title.as_deref()).to_string()
    } else {
        let lines = notation.title.into_iter().chain(
            faces::lines(
                &roll.result(),
                faces::RollLineExtras { check: Some(&roll.check), ..faces::RollLineExtras::default() },
            )
            .into_iter()
            .map(|line| markdown_to_plain(&line)),
        );
        let why = refused.map(|why| match why {
            CannotPush::MustChoose => {
                "Not pushed: no die shows 2 to 5, and successes can be picked only in Discord.".to_owned()
            }
            why => faces::explain_no_push(why),
        });
        lines.chain(why).collect::<Vec<_>>().join("\n")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn read_faces(text: &str) -> Result<Vec<u32>> {
    let faces = text.split([',', ';', ' ']).filter(|face| !face.is_empty());
    faces
        .map(|face| face.parse().map_err(|_| anyhow!("`{face}` is not a die's face. Write faces like 7,3,6.")))
        .collect()
}

fn to_json(roll: &Roll, title: Option<&str>) -> Value {
    let faces = |dice: &[Die]| Value::from_iter(dice.iter().map(|die| die.face));
    let cost = roll.cost();
    let known = |points: u32| (cost.unassigned == 0).then_some(points);
    json!({
        "title": title,
        "dice": Value::from_iter(roll.base.iter().map(|die| die.sides)),
        "faces": faces(&roll.base),
        "ammo_faces": faces(&roll.ammo),
        "location": roll.location.map(HitLocation::of_d6),
        "pushed": roll.pushed,
        "can_push": roll.pushable().is_ok(),
        "successes": roll.successes(),
        "ammo_sixes": roll.ammo_sixes(),
        "ammo_spent": roll.rounds_spent(),
        "suppression_check": roll.suppresses(),
        "mishap": roll.mishap(),
        "jam": roll.jam(),
        "base_banes": roll.base_banes(),
        "ammo_banes": roll.ammo_banes(),
        "damage": known(cost.damage),
        "stress": known(cost.stress),
        "reliability_loss": if roll.rules.push == Push::OnFailure { Some(0) } else { known(cost.reliability) },
    })
}
