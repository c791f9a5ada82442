//! The lines that say what happened to one target.

use crate::{
    commands::{
        character,
        init::waiting::name,
        pack,
        roll::{self, faces},
    },
    discord::text::{clip, count, dotted, escape, join, signed},
    rules::{
        combat::{
            hit::Layer,
            situation::{Cover, Extent},
        },
        location::Location,
    },
    table::combat::shown::{HitHarm, ShownCheck, ShownHit, ShownTarget},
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

fn hit(blow: &ShownTarget, hit: &ShownHit) -> String {
    let force = blow.force;
    let raw = if hit.bonus > 0 { format!("{}+{}", force.damage, hit.bonus) } else { force.damage.to_string() };
    let armor = match hit.harm {
        HitHarm::Known { armor, .. } => layer("armor", armor),
        HitHarm::OnArmor { .. } => Some("armor".to_owned()),
    };
    let is_protected = armor.is_some() || hit.cover.rating > 0;
    let result = match hit.harm {
        HitHarm::OnArmor { goes_through: true } => "**it goes through**".to_owned(),
        HitHarm::Known { damage, is_set_by_hand, .. } if damage > 0 || is_set_by_hand || !is_protected => {
            format!("**{damage} damage**")
        }
        HitHarm::Known { .. } | HitHarm::OnArmor { .. } => "**stopped**".to_owned(),
    };
    let parts = [
        Some(format!("🎯 {}", hit.location)),
        (is_protected || hit.bonus > 0).then_some(raw),
        armor,
        layer("cover", hit.cover).or_else(|| useless_cover(blow.cover, hit.location)),
        (is_protected && force.armor != 0).then(|| format!("weapon {}", signed(force.armor))),
    ];
    format!("{} → {result}", dotted(parts.into_iter().flatten()))
}

fn check(blow: &ShownTarget, check: &ShownCheck) -> String {
    let ShownCheck::Made { held, dice, stress, broke } = check else {
        return "⏳ Must roll CUF against suppression".to_owned();
    };
    let dice = dice.as_ref().map(|(sources, dice)| {
        format!("{}\n", dotted(sources.iter().map(roll::source).chain([faces::base_dice(dice)])))
    });
    let costs = [(*stress, ", takes 1 stress"), (*broke, ", and is **incapacitated** by it")]
        .map(|(holds, words)| if holds { words } else { "" });
    let verdict = match held {
        true => format!("✅ {} keeps cool", name(&blow.name)),
        false => format!(
            "📌 {} is **suppressed**: drops prone, loses the next turn{}. Allies in the hex must roll `/cuf`",
            name(&blow.name),
            costs.concat()
        ),
    };
    format!("{}{verdict}", dice.unwrap_or_default())
}

pub fn lines(blow: &ShownTarget) -> Vec<String> {
    let who = name(&blow.name);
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
    for it in &blow.hits {
        lines.push(hit(blow, it));
        if let Some(result) = it.crit.iter().max() {
            let dice =
                if it.crit.len() > 1 { format!(" (highest of {})", join(&it.crit, ", ")) } else { String::new() };
            let found = it
                .injury
                .as_ref()
                .map(|row| format!(": {}", clip(&pack::view::text(row), INJURY_TEXT)))
                .unwrap_or_default();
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
    lines.extend(blow.down.map(|down| format!("🚑 {} is {}", name(&blow.name), character::view::down(down))));
    lines.extend(blow.check.as_ref().map(|made| check(blow, made)));
    lines
}
