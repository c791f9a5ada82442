//! Odds in words and figures, in Discord and on the command line.

use num_traits::ToPrimitive;

use super::Study;
use crate::{
    commands::roll::{faces, odds::figure, source},
    discord::{
        message::{Card, Reply},
        text::{dotted, join, signed},
    },
    rules::odds::{Chance, Outlook},
    table::rolls::odds::Prospect,
};

fn percent(chance: Chance) -> String {
    format!("{}%", figure(chance, 1))
}

pub(super) fn rounds(outlook: &Outlook) -> f64 {
    (outlook.rounds.to_f64().unwrap_or_default() * 10.0).round() / 10.0
}

pub(super) fn modifier(net: i32) -> String {
    if net == 0 { "±0".to_owned() } else { signed(net) }
}

/// Columns that line up in a fixed-width font: the first to the left, the rest to the right.
fn table<const N: usize>(heads: &[[&str; N]], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows: Vec<[String; N]> = heads.iter().map(|head| head.map(str::to_owned)).chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).enumerate();
        join(
            cells.map(|(at, (cell, width))| if at == 0 { format!("{cell:width$}") } else { format!("{cell:>width$}") }),
            " ",
        )
    };
    join(rows.iter().map(line), "\n")
}

pub fn heading(study: &Study) -> String {
    let dice = study.forecast.ratings.iter().map(|die| format!("d{}", die.sides()));
    format!("Odds of {} → {}", faces::asked(&study.check), join(dice, " "))
}

/// Each is narrow enough for a phone.
pub fn tables(study: &Study) -> Vec<String> {
    let (forecast, shot) = (&study.forecast, study.check.shot);
    let outlooks = [&forecast.never_pushing, &forecast.pushing_failures, &forecast.always_pushing];
    let row = |name: &str, cell: &dyn Fn(&Outlook) -> String| {
        let [never, failures, always] = outlooks.map(cell);
        [name.to_owned(), never, failures, always]
    };
    let name = |count: usize| if count == 1 { "Success".to_owned() } else { format!("{count} or more") };
    let counts = (0..forecast.always_pushing.at_least.len()).filter(|&at| outlooks[2].at_least[at].is_possible());
    let mut rows: Vec<_> = counts.map(|at| row(&name(at + 1), &|it| percent(it.at_least[at]))).collect();
    if shot.is_some_and(|shot| shot.dice > 0) {
        rows.push(row("Ammo six", &|it| percent(it.ammo_six)));
    }
    rows.push(row("A cost", &|it| percent(it.cost)));
    if shot.is_some() {
        rows.push(row("Jam", &|it| percent(it.jam)));
        rows.push(row("Rounds", &|it| format!("{:.1}", rounds(it))));
    }
    let failure = if shot.is_some() { "a miss" } else { "a fail" };
    let mut tables = vec![table(&[["", "No", "Push", "Always"], ["", "push", failure, "push"]], rows)];

    let marked = |label: String, current: bool| format!("{label}{}", if current { " <" } else { "" });
    let by_modifier = study.by_modifier.iter().map(|(net, it)| {
        let label = marked(modifier(*net), *net == study.check.modifier);
        [label, join(&it.ratings, " "), percent(it.never_pushing.success), percent(it.pushing_failures.success)]
    });
    tables.push(table(&[["Mod.", "Dice", "Success", "Pushed"]], by_modifier));
    if let Some(shot) = shot {
        let by_ammo = study.by_ammo.iter().map(|(dice, it)| {
            let (label, it) = (marked(dice.to_string(), *dice == shot.dice), &it.pushing_failures);
            [label, percent(it.ammo_six), percent(it.jam), format!("{:.1}", rounds(it))]
        });
        tables.push(table(&[["Ammo", "A six", "Jam", "Rounds"]], by_ammo));
    }
    tables
}

pub fn verdict(study: &Study) -> String {
    let [plain, pushed] =
        [&study.forecast.never_pushing, &study.forecast.pushing_failures].map(|it| percent(it.success));
    let what = if study.check.shot.is_some() { "hit" } else { "succeed" };
    if study.check.unpushable {
        format!("**{plain}** to {what}. This roll can't be pushed.")
    } else {
        format!("**{plain}** to {what}, **{pushed}** with a push")
    }
}

pub fn note(study: &Study) -> &'static str {
    match study.check.shot {
        Some(_) => "Chances are over the whole attack, pushed or not. The ammo table pushes a miss. < marks this roll.",
        None => "Chances are over the whole roll, pushed or not. < marks this one.",
    }
}

pub(super) fn study(study: &Study, prospect: &Prospect, chart: Vec<u8>, share: bool) -> Reply {
    let sheet = prospect.sheet.as_ref();
    let help = (prospect.help > 0).then(|| format!("assisted {}", signed(prospect.help)));
    let sources = dotted(sheet.into_iter().flat_map(|it| &it.sources).map(source).chain(help));
    let sources = Some(sources).filter(|line| !line.is_empty());
    let tables = tables(study).into_iter().map(|table| format!("```\n{table}\n```"));
    let card = Card {
        author: sheet.map(|it| it.name.clone()).unwrap_or_default(),
        footer: note(study).to_owned(),
        ..Card::new(heading(study), [verdict(study)].into_iter().chain(sources).chain(tables).collect())
    };
    let withheld = share && sheet.is_some_and(|it| it.npc);
    Reply {
        content: if withheld { "These would show an NPC's ratings, so only you see them." } else { "" }.to_owned(),
        file: Some(("odds.png".to_owned(), chart)),
        private: withheld || !share,
        ..card.into()
    }
}
