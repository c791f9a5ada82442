//! What the chart of a study shows.

use super::{
    Study,
    view::{modifier, rounds},
};
use crate::{
    commands::roll::odds::figure,
    discord::text::join,
    picture::chart::{Column, Panel},
    rules::odds::Chance,
};

fn bars(chances: [Chance; 2]) -> [(f64, String); 2] {
    chances.map(|chance| (chance.percent(), figure(chance, 0)))
}

pub fn panels(study: &Study) -> Vec<Panel> {
    let by_modifier = study.by_modifier.iter().map(|(net, it)| Column {
        label: modifier(*net),
        note: join(&it.ratings, ""),
        bars: bars([it.never_pushing.success, it.pushing_failures.success]),
        current: *net == study.check.modifier,
    });
    let by_ammo = study.by_ammo.iter().map(|(dice, it)| Column {
        label: dice.to_string(),
        note: format!("{} rd", rounds(&it.pushing_failures).round()),
        bars: bars([it.pushing_failures.ammo_six, it.pushing_failures.jam]),
        current: study.check.shot.is_some_and(|shot| shot.dice == *dice),
    });
    let panels = [
        Panel {
            title: "Success by modifier, %".into(),
            series: ["No push", "With a push"],
            columns: by_modifier.collect(),
        },
        Panel {
            title: "By ammo dice, pushing a miss, %".into(),
            series: ["An ammo six", "Jam"],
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
        table::rolls::odds::Prospect,
    };

    fn panels_of(typed: &str) -> Vec<Panel> {
        panels(&Study::of(&Prospect::typed(typed.parse::<Notation>().unwrap().check().unwrap(), Rules::default())))
    }

    #[test]
    fn the_roll_stands_among_its_neighbours_within_the_limits() {
        let labels = |panel: &Panel| {
            join(
                panel.columns.iter().map(|it| if it.current { format!("[{}]", it.label) } else { it.label.clone() }),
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
