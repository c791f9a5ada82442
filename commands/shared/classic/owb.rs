//! White Box's rolls and sheets in words.

use strum::VariantArray;

use super::view::{Told, dollars, edit_command, parts, plus, who};
use crate::{
    commands::shared::sums,
    discord::{
        message::Tone,
        text::{bold, dotted, escape, signed},
    },
    rules::{
        owb::{
            Ability, Sheet,
            play::{
                Ageing, Ammunition, Attack, Deed, Experience, Explosion, FREE_LOAD, Gut, Save, Search, Threat,
                kilograms,
            },
        },
        v22::initiative::Wound,
    },
};

pub const NO_AWARD: &str = "Say what was earned, as in `/owb xp mission:true side_missions:1 opponents:120`.";
pub const BAD_DAMAGE: &str = "Damage is one sum of 1 to 20 dice, in up to 6 terms, as in `damage:d6+1`.";

pub fn bad_melee(most: usize) -> String {
    format!("Name 2 to {most} different people in the melee, with commas between: `Kim, Guard 1, Guard 2`.")
}

pub fn attack(attack: &Attack) -> Told {
    let mut told =
        Told::judged("Attack", attack.damage.is_some(), if attack.damage.is_some() { "Hit" } else { "Miss" });
    told.faces = format!("d20 {}", attack.face);
    told.figures =
        format!("{} makes {} against AC {}", signed(attack.bonus), attack.face + attack.bonus, attack.armor_class);
    if let Some(damage) = &attack.damage {
        told.verdict += &format!(" · {} damage", damage.total().max(0));
        told.notes.push(format!("Damage {}", sums::line(damage, true)));
    }
    told.notes.extend(attack.struck.as_ref().map(|name| format!("In the melee, it strikes {}.", bold(name))));
    told.notes.extend(attack.natural.then(|| match attack.face {
        1 => "A natural 1 misses. The referee may add a dropped weapon, a jam or a fall.".to_owned(),
        _ => "A natural 20 hits. The referee may add double damage or a second victim.".to_owned(),
    }));
    told
}

pub fn stray(name: &str) -> Told {
    Told { title: "Fire into a melee", verdict: format!("It strikes {}", bold(name)), ..Told::default() }
}

pub fn save_figures(save: Save) -> String {
    let total = if save.bonus == 0 {
        String::new()
    } else {
        format!("{} makes {}, ", signed(save.bonus), save.face + save.bonus)
    };
    format!("{total}saves on {}", save.number)
}

pub fn save(save: Save, threat: Threat) -> Told {
    let (title, saved, failed) = match threat {
        Threat::Other => ("Saving throw", "Saved", "Failed"),
        Threat::Wreck => ("Leaving a destroyed vehicle", "Gets out", "Killed in the vehicle"),
        Threat::Morale => ("Morale", "Stays", "Flees or surrenders"),
    };
    Told {
        faces: format!("d20 {}", save.face),
        figures: save_figures(save),
        ..Told::judged(title, save.succeeds(), if save.succeeds() { saved } else { failed })
    }
}

pub fn explosion(explosion: Explosion) -> Told {
    let outcome = match explosion.save.map(Save::succeeds) {
        None => format!("{} with a save", explosion.full() / 2),
        Some(true) => format!("saved, so half of {}", explosion.full()),
        Some(false) => "the save failed".to_owned(),
    };
    let ([one, other], save) = (explosion.faces, explosion.save);
    Told {
        title: "Explosion",
        tone: Tone::Warning,
        verdict: format!("💥 **{} damage** · {outcome}", explosion.damage()),
        faces: parts([Some(format!("2d6 {one}, {other} +2")), save.map(|it| format!("save d20 {}", it.face))]),
        figures: parts([save.map(save_figures), save.filter(|_| explosion.helmet).map(|_| "helmet counted".into())]),
        notes: Vec::new(),
    }
}

pub fn gut(gut: Gut) -> Told {
    let hopeless = if gut.level == 1 { ", which no die can" } else { "" };
    Told {
        faces: format!("d6 {}", gut.face),
        figures: format!("must roll below level {}{hopeless}", gut.level),
        ..Told::judged("Gut check", gut.succeeds(), if gut.succeeds() { "Success" } else { "Failure" })
    }
}

pub fn ammunition(check: Ammunition) -> Told {
    let verdict = if check.is_out() { "Out of ammunition" } else { "Still has ammunition" };
    Told {
        faces: format!("d6 {} · out on a 1", check.face),
        notes: vec![
            "Check again in three to five firefights. Count grenades, explosives and mission gear singly.".into(),
        ],
        ..Told::judged("Ammunition", !check.is_out(), verdict)
    }
}

pub fn search(search: Search) -> Told {
    let verdict = if search.finds() { "Finds whatever is hidden" } else { "Finds nothing" };
    Told {
        faces: format!("d6 {} · {} in 6", search.face, search.chance),
        notes: vec!["Only for someone who says they are looking, at half speed or less.".into()],
        ..Told::judged("Search", search.finds(), verdict)
    }
}

pub fn ageing(check: Ageing, whose: Option<&str>) -> Told {
    Told {
        faces: format!("d10 {}, doubled", check.face),
        figures: format!("against Dexterity {}", check.dexterity),
        notes: Vec::from_iter(check.loses().then(|| format!("{} puts it on a sheet.", edit_command("dex -1", whose)))),
        ..Told::judged("Ageing", !check.loses(), if check.loses() { "Loses 1 Dexterity" } else { "No loss" })
    }
}

pub fn experience(award: &Experience) -> Told {
    let deeds = award.deeds.iter().map(|&(deed, face)| {
        let name = match deed {
            Deed::ClassAbility => "class ability",
            Deed::SideMission => "side mission",
            Deed::Mission => "mission",
        };
        Some(format!("{name} d6 {face} × {}", deed as i32))
    });
    let (share, vehicle) = (award.vehicle_share(), award.vehicle);
    let others = [
        (award.opponents > 0).then(|| format!("opponents {}", award.opponents)),
        (vehicle > 0).then(|| format!("vehicle combat {share}, and {} to the other crew", vehicle - share)),
    ];
    let bonuses = award.bonuses.iter().filter(|(_, percent)| *percent != 0).map(|(name, percent)| {
        let name = name.as_deref().map_or("With".to_owned(), bold);
        format!("{name}{}%: {} XP", plus(*percent), award.with_bonus(*percent))
    });
    let with_bonus = award.bonuses.iter().find(|(_, percent)| *percent != 0);
    let record = match with_bonus {
        Some((name, percent)) => format!(
            "Each player records their own figure, as in {}. With no bonus, it is {}.",
            edit_command(&format!("xp +{}", award.with_bonus(*percent)), name.as_deref()),
            award.total()
        ),
        None => format!("Each player records it, as in `/character edit stats:xp +{}`.", award.total()),
    } + " Levels need no training.";
    Told {
        title: "Experience",
        verdict: format!("**{} XP** for the group", award.total()),
        faces: parts(deeds.chain(others)),
        notes: bonuses.chain([record]).collect(),
        ..Told::default()
    }
}

/// Leaves out any that has no score yet.
pub fn abilities(scores: [i32; 6]) -> String {
    let scored = Ability::VARIANTS.iter().zip(scores).filter(|(_, score)| *score > 0);
    dotted(scored.map(|(ability, score)| format!("{} **{score}**", ability.short())))
}

pub fn calling(sheet: &Sheet) -> String {
    let class = sheet.class.map(|class| format!(" {class}")).unwrap_or_default();
    let head = [Some("White Box".to_owned()), Some(format!("Level {}{class}", sheet.level))];
    let tail = [sheet.officer.then(|| "officer".to_owned()), Some(escape(&sheet.profession))];
    parts(head.into_iter().chain(who(&sheet.words)).chain(tail))
}

/// All but the notes and the story.
pub fn sheet(sheet: &Sheet) -> Vec<String> {
    let ((meters, feet), [others, players]) =
        (sheet.throw_range(), FREE_LOAD.map(|it| format!("{it} lb/{} kg", kilograms(it))));
    let percent = if sheet.xp_percent() == 0 { String::new() } else { format!(" ({}%)", signed(sheet.xp_percent())) };
    vec![
        calling(sheet),
        abilities(sheet.abilities),
        parts([
            sheet.hp().zip(sheet.max_hp).map(|(now, most)| format!("HP **{now}/{most}**")),
            Some(format!("Attack **{}**", signed(sheet.attack))),
            sheet.save.map(|save| format!("Save **{save}**")),
            sheet.armor_class.map(|it| format!("AC **{it}**")),
            sheet.initiative().map(|it| format!("Initiative **{it}**")),
            (sheet.wound != Wound::None).then(|| format!("🩸 {} wound", sheet.wound)),
        ]),
        parts([
            (sheet.hp() == Some(0)).then(|| "☠ Dead, or first unconscious for one turn if the referee allows".into())
        ]),
        format!("XP {}{percent} · Rads {} · {}", sheet.xp, sheet.rads, dollars(sheet.money())),
        format!("Weight {} kg · Throw {meters} m or {feet} ft", sheet.weight()),
        format!("Load {} kg, or in plain White Box {players} (NPCs {others})", sheet.load()),
        parts([
            Some(format!("Contacts {}, if you use them", sheet.level)),
            sheet.soviet_understanding().then(|| "Soviet Understanding".to_owned()),
            Some(escape(&sheet.languages)),
        ]),
    ]
}
