use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::*;
use crate::rules::{
    creation::{ARCHETYPES, careers::Career},
    location::HitLocation,
    rating::Rating,
    sheet::{
        catalogue::GearCatalogue,
        gear::Kit,
        gear_list::{self, AddedGear, GearLine, GearListError, UnknownNames},
        weapon::{AmmoWeight, WeaponClass},
    },
    table_calls,
};

fn catalogue() -> GearCatalogue {
    let mut catalogue = GearCatalogue::default();
    catalogue.add(read().unwrap().gear, &STARTER.aliases, true);
    catalogue
}

#[test]
fn it_is_whole() {
    let pack = read().unwrap();
    assert!(pack.is_within_limits());
    assert_eq!(table_calls::check(&pack.tables, [].iter()), Ok(()));
    let table = |name: &str| pack.tables.iter().find(|table| table.name == name);
    assert!(pack.tables.iter().flat_map(table_calls::called_names).all(|name| table(name).is_some()));
    assert!(table("Stranger").unwrap().rows.iter().all(|row| pack.npcs.iter().any(|npc| npc.name == row.text)));
    assert!(pack.npcs.iter().all(|npc| npc.sheet.gear.in_hand().is_some()));
    for location in HitLocation::VARIANTS {
        let table = pack.tables.iter().find(|table| table.critical.contains(location)).unwrap();
        assert_eq!(table.rows.len(), 10);
        assert!(table.rows.iter().all(|row| !row.effect.modifiers.is_empty()
            && row.effect.note.is_empty()
            && !row.effect.heal_time.is_empty()));
    }
    let tables = &pack.creation;
    assert_eq!(tables.sections().count(), crate::rules::creation::tables::CreationTables::SECTIONS.len());
    assert_eq!(Vec::from_iter(tables.archetypes.iter().map(|archetype| &archetype.name)), ARCHETYPES);
    assert!(Career::VARIANTS.iter().all(|&career| tables.career(career).is_some()));
    assert!(tables.all_specialties().all(|name| tables.specialty(name).is_some()));
    let catalogue = catalogue();
    let kits = tables
        .archetypes
        .iter()
        .map(|archetype| &archetype.gear)
        .chain(tables.careers.iter().map(|career| &career.gear));
    for kit in kits {
        for weapon in &kit[0] {
            let rest = kit[1..].iter().flatten().chain(&tables.group_gear);
            let lines = Vec::from_iter([weapon].into_iter().chain(rest).map(|gear| GearLine::new(&gear.name, None)));
            let mut held = Kit::default();
            gear_list::add_all(&mut held, &lines, &catalogue, UnknownNames::Refused).unwrap();
            assert_eq!(held.in_hand().unwrap().magazine().unwrap().spares.len(), 1, "{}", weapon.name);
        }
    }
    for (alias, name) in pack.aliases.iter().filter(|(_, name)| pack.npcs.iter().all(|npc| npc.name != **name)) {
        assert_eq!(&catalogue.named(alias).unwrap().item.name, name, "{alias}");
    }
}

/// The rule that `docs/starter.md` states.
#[test]
fn every_weapon_s_figures_follow_from_its_facts() {
    let rounded = |amount: u32, step: u32| (2 * amount + step) / (2 * step);
    let catalogue = catalogue();
    let mut checked = 0;
    for row in csv::Reader::from_reader(FILES[0].1.as_bytes()).deserialize::<BTreeMap<String, String>>() {
        let row = row.unwrap();
        let fact = |name: &str| if row[name].is_empty() { 0 } else { row[name].parse::<u32>().unwrap() };
        let item = &catalogue.named(&row["name"]).unwrap().item;
        let weapon = item.weapon.as_ref().unwrap();
        let action = row["action"].as_str();
        let damage = match (weapon.class.unwrap(), fact("grams of explosive"), fact("steel pierced")) {
            (WeaponClass::Grenade, ..) | (_, 1.., 0) => 0,
            (WeaponClass::Melee, ..) => 1 + u32::from(fact("grams") >= 1000),
            (_, 1.., pierced) => 2 + rounded(pierced, 60),
            _ => 1 + [800, 3000, 10_000].into_iter().filter(|&joules| fact("joules") >= joules).count() as u32,
        };
        let crit = (damage > 0).then(|| (damage + if action == "blunt" { 2 } else { 1 }).min(4));
        let armor = match damage {
            0 => 0,
            _ if fact("steel pierced") >= 20 => -1,
            _ => i32::from(fact("metres a second") < 450),
        };
        let rof = (fact("mag") > 0)
            .then(|| action.parse().map_or(1 + u32::from(action == "semi"), |rate| rounded(rate, 150)));
        let range = (fact("effective metres") > 0).then(|| rounded(fact("effective metres"), 80).max(1));
        let powers = [(1000, Rating::A), (250, Rating::B), (50, Rating::C), (1, Rating::D)];
        let blast = powers.into_iter().find(|&(grams, _)| fact("grams of explosive") >= grams).map(|(_, power)| power);
        assert_eq!(
            (weapon.damage, weapon.crit, weapon.armor, weapon.rof, weapon.range, weapon.blast),
            (Some(damage), crit, armor, rof, range, blast),
            "{}",
            item.name
        );
        assert_eq!(item.weight.0, 250 * u64::from(rounded(fact("grams"), 750).max(1)), "{}", item.name);
        if let Some(AmmoWeight::Magazine(each)) = item.magazine().map(|magazine| magazine.weight) {
            assert_eq!(each.0, 50 * u64::from(rounded(fact("grams of a reload"), 150).max(1)), "{}", item.name);
        }
        checked += 1;
    }
    assert!(checked >= 50);
}

/// The rule that `docs/starter.md` states.
#[test]
fn every_vehicle_s_figures_follow_from_its_facts() {
    let rounded = |amount: u32, step: u32| (2 * amount + step) / (2 * step);
    let catalogue = catalogue();
    let rows = csv::Reader::from_reader(FILES[4].1.as_bytes()).into_deserialize::<BTreeMap<String, String>>();
    assert!(STARTER.vehicles.len() >= 20);
    for (row, model) in itertools::zip_eq(rows, &STARTER.vehicles) {
        let (row, figures) = (row.unwrap(), &model.figures);
        let fact = |name: &str| row[name].parse::<u32>().unwrap();
        let quarters =
            1 + ["one axle", "all wheels", "tracks"].iter().position(|&drive| drive == row["driven by"]).unwrap()
                as u32;
        let speed = |on_road: u32| crate::rules::vehicle::figures::Speed {
            on_road,
            off_road: rounded(on_road * quarters, 4).max(1),
        };
        let steps = |mm: &str| {
            [1, 2, 4, 7, 13, 25, 50, 100, 200].into_iter().filter(|&step| mm.parse::<u32>().unwrap() >= step).count()
                as u32
        };
        let fuel_use = figures.fuel.map_or(0, |_| 100 * rounded(100 * fact("tank"), fact("km on a tank")));
        assert_eq!(
            (figures.combat_speed, figures.travel_speed, figures.armor.to_vec(), figures.fuel_use.0, figures.cargo),
            (
                speed(1 + rounded(fact("km an hour"), 40)),
                speed(rounded(fact("km an hour"), 10)),
                row["mm of steel"].split('/').map(steps).collect(),
                fuel_use.into(),
                rounded(fact("kg of load"), 3)
            ),
            "{}",
            model.name
        );
        assert!(
            model.weapons.iter().all(|name| catalogue.named(name).is_some_and(|known| known.item.weapon.is_some())),
            "{}",
            model.name
        );
    }
}

fn add(typed: &str) -> Result<String, GearListError> {
    let lines = gear_list::read(typed, &[""; 0], 30)?;
    let added = gear_list::add_all(&mut Kit::default(), &lines, &catalogue(), UnknownNames::Searched)?;
    let words = added.iter().map(|added| match added {
        AddedGear::Item { item, is_known } => {
            format!("{} {}{}", item.count, item.name, if *is_known { "" } else { "?" })
        }
        AddedGear::Magazines { weapon, count } => format!("{count} mags {weapon}"),
        AddedGear::Rounds { weapon, count } => format!("{count} rounds {weapon}"),
    });
    Ok(Vec::from_iter(words).join(", "))
}

#[test]
fn gear_is_found_by_its_usual_spellings() {
    for (typed, added) in [
        ("AK-47, ak47, M16, RPG, m16 rifle", "1 AKM, 1 AKM (2), 1 M16A2, 1 RPG-7, 1 M16A2 (2)"),
        (
            "AKM, 4 magazines, 2 frag grenades, flak vest, 3 rations",
            "1 AKM, 4 mags AKM, 2 Frag grenade, 1 Flak vest, 3 Food ration",
        ),
        ("AKM, M9, 2 mags, 3 magazines for the AK, a pistol mag", "1 AKM, 1 M9, 2 mags M9, 3 mags AKM, 1 mags M9"),
        ("60 7.62x39mm, 2 AKM mags, 20 rounds of 5.56", "60 7.62×39 round, 60 7.62×39 round, 20 5.56×45 round"),
        ("RPG, 2 rockets, bow, 12 arrows, 2 knives", "1 RPG-7, 2 PG-7 round, 1 Bow, 12 Arrow, 2 Knife"),
        (
            "M16, M203, 6 magazines, 2 reloads, 3 LAWs, 2 AK",
            "1 M16A2, 1 M203, 6 mags M16A2, 2 mags M203, 1 M72 LAW, 2 AKM",
        ),
        ("lucky charm, leather belt", "1 lucky charm?, 1 leather belt?"),
    ] {
        assert_eq!(add(typed).as_deref(), Ok(added));
    }
    let options = |typed: &str| match add(typed) {
        Err(GearListError::Ambiguous { options, .. }) => options.join(", "),
        other => panic!("{other:?}"),
    };
    assert_eq!(options("2 grenades"), "Frag grenade, Smoke grenade, Anti-tank grenade");
    assert_eq!(options("50 9mm"), "9×18 rounds, 9×19 rounds");
    assert_eq!(options("binocluars"), "Binoculars");
    assert_eq!(options("3 days of rations"), "Food ration");
    assert_eq!(options("5.56 NATO x60"), "5.56×45 rounds");
    assert_eq!(options("AKM, 4 30-round magazines"), "AKM magazines");
    assert!(options("M203, 6 40mm grenades").starts_with("40×46 rounds"));
    assert_eq!(add("Makarov, ammo"), Err(GearListError::NeedsCount { typed: "ammo".into() }));
    assert_eq!(options("vest"), "Flak vest, Plate vest, Concealed vest");
    assert_eq!(add("4 magazines"), Err(GearListError::NoWeaponForAmmo { typed: "magazines".into() }));
}

#[test]
fn every_language_translates_the_same_names_and_all_the_rows() {
    use crate::{
        language::{EventLanguages, Language, entries},
        rules::{brackets, vocabulary::english_entries},
    };
    let calls = |text: &str| {
        BTreeSet::from_iter(brackets::split(text).into_iter().filter_map(|(_, call)| call.map(str::to_owned)))
    };
    let tables = STARTER.tables.iter().filter(|table| !["First name", "Surname"].contains(&table.name.as_str()));
    let rows = Vec::from_iter(tables.flat_map(|table| &table.rows).map(|row| &row.text));
    let translated = Vec::from_iter(Language::all().filter(|&language| language != Language::ENGLISH));
    let things =
        Vec::from_iter(STARTER.gear.iter().map(|item| &item.name).chain(STARTER.npcs.iter().map(|npc| &npc.name)));
    let catalogue = catalogue();
    for &language in &translated {
        let own = entries(language);
        let event = || EventLanguages::new(language, None);
        assert!(own.len() > 500 && own.keys().eq(entries(translated[0]).keys()));
        assert_eq!(rows.iter().find(|&&text| !own.contains_key(text)), None);
        own.iter().for_each(|(english, text)| assert_eq!(calls(english), calls(text)));
        for (english, name) in own.iter().filter(|(english, _)| things.contains(english)) {
            let meant = event()
                .during(|| english_entries(name))
                .into_iter()
                .find(|meant| things.iter().any(|thing| thing == meant));
            assert_eq!(meant, Some(english.as_str()), "{name}");
            assert!(event().during(|| catalogue.named(name)).is_none_or(|known| known.item.name == *english), "{name}");
        }
    }
}
