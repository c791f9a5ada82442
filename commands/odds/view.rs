//! Odds in words and figures, in Discord and on the command line.

use num_traits::ToPrimitive;

use super::OddsReport;
use crate::{
    commands::roll::{faces, odds::percent_text, source},
    discord::{
        message::{Card, Reply},
        text::{decimal, dotted, join, signed},
    },
    i18n::t,
    rules::odds::{Chance, StrategyOdds},
    table::rolls::odds::PlannedRoll,
};

fn percent(chance: Chance) -> String {
    t!(number_percent, number = decimal(percent_text(chance, 1)))
}

pub(super) fn rounds(outlook: &StrategyOdds) -> f64 {
    (outlook.rounds.to_f64().unwrap_or_default() * 10.0).round() / 10.0
}

pub(super) fn modifier(net: i32) -> String {
    if net == 0 { "±0".to_owned() } else { signed(net) }
}

/// Columns that line up in a fixed-width font: the first to the left, the rest to the right.
/// A heading may have several lines.
fn table<const N: usize>(headings: [String; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let height = headings.iter().map(|heading| heading.lines().count()).max().unwrap_or(0);
    let heading_row =
        |line| headings.each_ref().map(|heading| heading.lines().nth(line).unwrap_or_default().to_owned());
    let rows: Vec<[String; N]> = (0..height).map(heading_row).chain(rows).collect();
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

pub fn heading(study: &OddsReport) -> String {
    let dice = study.forecast.ratings.iter().map(|die| format!("d{}", die.sides()));
    t!(odds_heading, check = faces::check_notation(&study.check), dice = join(dice, " "))
}

/// Each table is narrow enough for a phone.
pub fn tables(study: &OddsReport) -> Vec<String> {
    let forecast = &study.forecast;
    let shot = study.check.shot;
    let outlooks = [&forecast.never_pushing, &forecast.pushing_failures, &forecast.always_pushing];
    let row = |name: String, cell: &dyn Fn(&StrategyOdds) -> String| {
        let [never, failures, always] = outlooks.map(cell);
        [name, never, failures, always]
    };
    let counts = (0..forecast.always_pushing.at_least.len()).filter(|&at| outlooks[2].at_least[at].is_possible());
    let mut rows: Vec<_> = counts
        .map(|at| row(t!(odds_row_successes, count = at + 1), &|outlook| percent(outlook.at_least[at])))
        .collect();
    if shot.is_some_and(|shot| shot.dice > 0) {
        rows.push(row(t!(odds_row_ammo_six), &|outlook| percent(outlook.ammo_six)));
    }
    rows.push(row(t!(odds_row_cost), &|outlook| percent(outlook.cost)));
    if shot.is_some() {
        rows.push(row(t!(odds_row_jam), &|outlook| percent(outlook.jam)));
        rows.push(row(t!(odds_row_rounds), &|outlook| decimal(format!("{:.1}", rounds(outlook)))));
    }
    let push_failure = if shot.is_some() { t!(odds_column_push_miss) } else { t!(odds_column_push_failure) };
    let headings = [String::new(), t!(odds_column_never_push), push_failure, t!(odds_column_always_push)];
    let mut tables = vec![table(headings, rows)];

    let marked = |label: String, current: bool| format!("{label}{}", if current { " <" } else { "" });
    let by_modifier = study.by_modifier.iter().map(|(net, forecast)| {
        let label = marked(modifier(*net), *net == study.check.modifier);
        [
            label,
            join(&forecast.ratings, " "),
            percent(forecast.never_pushing.success),
            percent(forecast.pushing_failures.success),
        ]
    });
    let headings = [t!(odds_column_modifier), t!(odds_column_dice), t!(odds_column_success), t!(odds_column_pushed)];
    tables.push(table(headings, by_modifier));
    if let Some(shot) = shot {
        let by_ammo = study.by_ammo.iter().map(|(dice, forecast)| {
            let label = marked(dice.to_string(), *dice == shot.dice);
            let outlook = &forecast.pushing_failures;
            [label, percent(outlook.ammo_six), percent(outlook.jam), decimal(format!("{:.1}", rounds(outlook)))]
        });
        let headings = [t!(odds_column_ammo), t!(odds_column_six), t!(odds_column_jam), t!(odds_column_rounds)];
        tables.push(table(headings, by_ammo));
    }
    tables
}

pub fn verdict(study: &OddsReport) -> String {
    let [plain, pushed] =
        [&study.forecast.never_pushing, &study.forecast.pushing_failures].map(|outlook| percent(outlook.success));
    let is_shot = study.check.shot.is_some();
    if study.check.unpushable {
        t!(odds_verdict_unpushable, is_shot, plain)
    } else {
        t!(odds_verdict, is_shot, plain, pushed)
    }
}

pub fn note(study: &OddsReport) -> String {
    t!(odds_note, is_shot = study.check.shot.is_some())
}

/// The odds of an NPC are never shared.
pub(super) fn is_private(prospect: &PlannedRoll, share: bool) -> bool {
    !share || prospect.sheet.as_ref().is_some_and(|sheet| sheet.npc)
}

pub(super) fn report(study: &OddsReport, prospect: &PlannedRoll, chart: Vec<u8>, share: bool) -> Reply {
    let sheet = prospect.sheet.as_ref();
    let help = (prospect.help > 0).then(|| t!(odds_assisted, bonus = signed(prospect.help)));
    let sources = dotted(sheet.into_iter().flat_map(|sheet| &sheet.sources).map(source).chain(help));
    let sources = Some(sources).filter(|line| !line.is_empty());
    let tables = tables(study).into_iter().map(|table| format!("```\n{table}\n```"));
    let card = Card {
        author: sheet.map(|sheet| sheet.name.clone()).unwrap_or_default(),
        footer: note(study),
        ..Card::new(heading(study), [verdict(study)].into_iter().chain(sources).chain(tables).collect())
    };
    let withheld = share && is_private(prospect, share);
    Reply {
        content: if withheld { t!(odds_not_shared) } else { String::new() },
        file: Some(("odds.png".to_owned(), chart)),
        private: is_private(prospect, share),
        ..card.into()
    }
}
