//! The lines that say what happened to one target.

use super::view::name;
use crate::{
    commands::{
        character, pack,
        roll::{self, faces},
        text::{clip, count, dotted, escape, join, signed},
    },
    rules::{
        combat::{
            hit::{Hit, Layer},
            situation::{Cover, Extent},
        },
        location::Location,
    },
    table::combat::{blows::Blow, nerve::Nerve},
};

const INJURY_TEXT: usize = 400;

fn layer(what: &str, layer: Layer) -> Option<String> {
    let face = layer.face.map(|face| format!(" (ablation die {face})")).unwrap_or_default();
    let left = if layer.ablated { format!("→{}", layer.rating - 1) } else { String::new() };
    (layer.rating > 0).then(|| format!("{what} {}{left}{face}", layer.rating))
}

/// Cover that the target has, and that takes nothing off this hit.
fn useless_cover(cover: Cover, location: Location) -> Option<String> {
    match (cover.extent, location) {
        (Extent::None, _) => None,
        (Extent::Partial, Location::Arms | Location::Head) => Some("above the partial cover".to_owned()),
        (extent, _) => Some(format!("{extent} cover with no rating")),
    }
}

fn hit(blow: &Blow, hit: &Hit) -> String {
    let (outcome, force) = (&hit.outcome, blow.force);
    let raw = if hit.bonus > 0 { format!("{}+{}", force.damage, hit.bonus) } else { force.damage.to_string() };
    let protection = outcome.armor.rating + outcome.cover.rating;
    let veiled = blow.concealed && outcome.armor.rating > 0;
    let result = match outcome.damage {
        0 if veiled || hit.set_damage.is_none() && protection > 0 => "**stopped**".to_owned(),
        _ if veiled => "**it goes through**".to_owned(),
        damage => format!("**{damage} damage**"),
    };
    let parts = [
        Some(format!("🎯 {}", hit.location)),
        (protection > 0 || hit.bonus > 0).then_some(raw),
        if veiled { Some("armor".to_owned()) } else { layer("armor", outcome.armor) },
        layer("cover", outcome.cover).or_else(|| useless_cover(blow.cover, hit.location)),
        (protection > 0 && force.armor != 0).then(|| format!("weapon {}", signed(force.armor))),
    ];
    format!("{} → {result}", dotted(parts.into_iter().flatten()))
}

fn nerve(blow: &Blow, nerve: &Nerve) -> String {
    let Nerve::Checked { held, roll, sources, stress, broke } = nerve else {
        return "⏳ Must roll CUF against suppression".to_owned();
    };
    let dice = roll
        .as_deref()
        .map(|it| format!("{}\n", dotted(sources.iter().map(roll::source).chain([faces::base_dice(it)]))));
    let costs = [(*stress, ", takes 1 stress"), (*broke, ", and is **incapacitated** by it")]
        .map(|(holds, words)| if holds { words } else { "" });
    let verdict = match held {
        true => format!("✅ {} keeps cool", name(&blow.target)),
        false => format!(
            "📌 {} is **suppressed**: drops prone, loses the next turn{}. Allies in the hex must roll `/cuf`",
            name(&blow.target),
            costs.concat()
        ),
    };
    format!("{}{verdict}", dice.unwrap_or_default())
}

pub fn lines(blow: &Blow) -> Vec<String> {
    let who = name(&blow.target);
    let mut lines = match &blow.blast {
        Some(reach) => {
            let place = if reach.hexes == 0 { "center".to_owned() } else { count(reach.hexes, "hex", "hexes") };
            let power = reach
                .power
                .map_or("out of reach".to_owned(), |power| format!("d{} {}", power.sides(), join(&reach.faces, " · ")));
            let parts = [Some(who), Some(place), reach.prone.then(|| "prone".to_owned()), Some(power)];
            vec![dotted(
                parts
                    .into_iter()
                    .flatten()
                    .chain((reach.power.is_some() && blow.hits.is_empty()).then(|| "not hit".to_owned())),
            )]
        }
        None => Vec::from_iter(blow.has_effect().then_some(who)),
    };
    for (it, row) in blow.hits.iter().zip(&blow.injuries) {
        lines.push(hit(blow, it));
        if let Some(result) = it.outcome.crit.iter().max() {
            let dice = if it.outcome.crit.len() > 1 {
                format!(" (highest of {})", join(&it.outcome.crit, ", "))
            } else {
                String::new()
            };
            let found =
                row.as_ref().map(|row| format!(": {}", clip(&pack::view::text(row), INJURY_TEXT))).unwrap_or_default();
            lines.push(format!(
                "🩸 **Critical injury**, {} {result}{dice}{found}",
                it.location.to_string().to_lowercase()
            ));
        }
    }
    lines.extend(blow.kills.then(|| "💀 The blow kills, and costs the attacker 1 stress".to_owned()));
    if blow.suppresses && !blow.applied {
        lines.push(
            if blow.blast.is_some() { "Falls prone, and checks for suppression" } else { "Checks for suppression" }
                .to_owned(),
        );
    }
    let by = [("Corrected", &blow.corrected_by), ("Applied", &blow.applied_by)];
    let by = dotted(by.iter().filter_map(|(what, who)| Some(format!("{what} by {}", escape(&who.as_ref()?.name)))));
    lines.extend(Some(by).filter(|line| !line.is_empty()));
    lines.extend(blow.down.map(|down| format!("🚑 {} is {}", name(&blow.target), character::view::down(down))));
    lines.extend(blow.nerve.as_ref().map(|it| nerve(blow, it)));
    lines
}
