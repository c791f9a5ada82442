//! The panels of the chart that `/odds` draws.

use super::{
    OddsReport,
    view::{modifier, rounds},
};
use crate::{
    commands::roll::odds::percent_text,
    discord::text::join,
    i18n::t,
    picture::chart::{ChartColumn, ChartPanel},
    rules::odds::Chance,
};

fn bars(chances: [Chance; 2]) -> [(f64, String); 2] {
    chances.map(|chance| (chance.percent(), percent_text(chance, 0)))
}

pub fn panels(study: &OddsReport) -> Vec<ChartPanel> {
    let by_modifier = study.by_modifier.iter().map(|(net, forecast)| ChartColumn {
        label: modifier(*net),
        note: join(&forecast.ratings, ""),
        bars: bars([forecast.never_pushing.success, forecast.pushing_failures.success]),
        current: *net == study.check.modifier,
    });
    let by_ammo = study.by_ammo.iter().map(|(dice, forecast)| ChartColumn {
        label: dice.to_string(),
        note: t!(odds_chart_rounds, rounds = rounds(&forecast.pushing_failures).round() as u32),
        bars: bars([forecast.pushing_failures.ammo_six, forecast.pushing_failures.jam]),
        current: study.check.shot.is_some_and(|shot| shot.dice == *dice),
    });
    let panels = [
        ChartPanel {
            title: t!(odds_chart_by_modifier),
            series: [t!(odds_chart_no_push), t!(odds_chart_with_push)],
            columns: by_modifier.collect(),
        },
        ChartPanel {
            title: t!(odds_chart_by_ammo),
            series: [t!(odds_chart_ammo_six), t!(odds_chart_jam)],
            columns: by_ammo.collect(),
        },
    ];
    panels.into_iter().filter(|panel| !panel.columns.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{notation::Notation, options::Rules},
        table::rolls::odds::PlannedRoll,
    };

    fn panels_of(typed: &str) -> Vec<ChartPanel> {
        panels(&OddsReport::of(&PlannedRoll::typed(
            typed.parse::<Notation>().unwrap().check().unwrap(),
            Rules::default(),
        )))
    }

    #[test]
    fn the_roll_stands_among_its_neighbours_within_the_limits() {
        let labels = |panel: &ChartPanel| {
            join(
                panel
                    .columns
                    .iter()
                    .map(|column| if column.current { format!("[{}]", column.label) } else { column.label.clone() }),
                " ",
            )
        };
        let shown = |typed| panels_of(typed).iter().map(labels).collect::<Vec<_>>();
        assert_eq!(shown("B C"), ["−3 −2 −1 [±0] +1 +2 +3"]);
        assert_eq!(shown("B -19 ammo:1"), ["−20 [−19] −18 −17 −16 −15 −14", "0 [1] 2 3 4 5 6"]);
        assert_eq!(shown("B ammo:20")[1], "14 15 16 17 18 19 [20]");
    }

    #[test]
    #[ignore = "rewrites the picture in the docs"]
    fn draw_the_docs_picture() {
        let png = crate::picture::chart::png(&panels_of("B C +1 ammo:3")).unwrap();
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/odds.png"), png).unwrap();
    }
}
