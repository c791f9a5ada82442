//! Foundry VTT's actor export. Nothing validates those files, so any field may be missing, null or a string.

use serde_json::Value;
use strum::VariantArray;

use super::{BadFile, export::Imported};
use crate::rules::{
    location::Location,
    names::{MAX_NAME, tidy},
    rating::{Attribute, Rating},
    sheet::{
        MAX_NOTES, Sheet,
        condition::{Condition, Effect, Interval, Modifier},
        gear::{Armor, Item, Reliability, Weight},
        weapon::{Class, Magazine, Weapon},
    },
    skill::{Skill, Stat},
};

const MAX_ITEMS: usize = 1000;
const BIO: [(&str, &str); 9] = [
    ("nationality", "Nationality"),
    ("branch", "Branch"),
    ("militaryRank", "Rank"),
    ("age", "Age"),
    ("buddy", "Buddy"),
    ("appearance", "Appearance"),
    ("moralCode", "Moral code"),
    ("bigDream", "Big dream"),
    ("groupMeeting", "How the group met"),
];

/// Foundry 9 and older call them `data`.
fn fields(thing: &Value) -> &Value {
    if thing["system"].is_object() { &thing["system"] } else { &thing["data"] }
}

fn words(value: &Value) -> String {
    value.as_str().map_or_else(|| value.as_number().map(ToString::to_string).unwrap_or_default(), tidy)
}

fn decimal(value: &Value) -> Option<f64> {
    words(value).parse().ok()
}

fn signed(value: &Value) -> i32 {
    decimal(value).map_or(0, |number| number as i32)
}

fn count(value: &Value) -> Option<u32> {
    decimal(value).map(|number| number as u32)
}

fn flag(value: &Value) -> bool {
    *value == true || *value == "true"
}

fn score(value: &Value) -> Option<Rating> {
    words(value).parse().ok()
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn name_of(thing: &Value) -> String {
    let name: String = words(&thing["name"]).chars().take(MAX_NAME).collect();
    if name.is_empty() { "Unnamed".to_owned() } else { name.trim_end().to_owned() }
}

/// The words of a rich text field.
fn untagged(value: &Value) -> String {
    let html = words(value);
    let text: Vec<&str> = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    tidy(&html_escape::decode_html_entities(&text.join(" ")))
}

pub fn read(actor: &Value) -> Result<Imported, BadFile> {
    let game = fields(actor);
    if let Some(kind @ ("vehicle" | "unit" | "party")) = actor["type"].as_str() {
        return Err(BadFile(format!("That is a Foundry {kind}, and only characters and NPCs can be imported.")));
    } else if game["attributes"]["agl"]["score"].is_null() || game["cuf"].is_null() {
        return Err(BadFile("That is neither a t2kbot export nor a Twilight: 2000 character from Foundry VTT.".into()));
    }
    let items = actor["items"].as_array().map_or(&[][..], Vec::as_slice);
    if items.len() > MAX_ITEMS {
        return Err(BadFile(format!("The limit is {MAX_ITEMS} items in a Foundry export.")));
    }
    let mut import = Import {
        sheet: Sheet::default(),
        left_out: Vec::new(),
        ammo: items.iter().filter(|it| it["type"] == "ammunition").collect(),
    };
    import.actor(game);
    // Weapons claim their ammunition first, and the one in hand is readied by coming first.
    let mut ordered: Vec<&Value> = items.iter().filter(|item| item["type"] != "ammunition").collect();
    ordered.sort_by_key(|item| !flag(&fields(item)["equipped"]));
    let targets: Vec<String> = ordered.iter().map(|item| words(&fields(item)["mag"]["target"])).collect();
    // Checked as it grows, since finding a free name among very many takes long.
    for item in ordered {
        import.item(item, &targets);
        import.sheet.check()?;
    }
    for ammo in std::mem::take(&mut import.ammo) {
        let rounds = rounds_in(ammo).fold(0, u32::saturating_add);
        import.sheet.gear.add(Item { count: rounds, ..Item::new(name_of(ammo)) });
        import.sheet.check()?;
        import.left_out.push(format!("{} fits no weapon, so its rounds are a plain item", name_of(ammo)));
    }
    let general = [
        (!words(&actor["img"]).is_empty(), "the portrait"),
        (actor["effects"].as_array().is_some_and(|it| !it.is_empty()), "active effects"),
        (items.iter().any(|it| !words(&fields(it)["description"]).is_empty()), "the descriptions of items"),
        (items.iter().any(|it| !fields(it)["range"].is_null()), "ranges, prices and attachments"),
        (score(&game["unitMorale"]["score"]).is_some(), "unit morale, which /campaign morale sets"),
        (count(&game["xp"]["total"]).is_some_and(|total| total > 0), "total experience"),
    ];
    import.left_out.extend(general.iter().filter(|(found, _)| *found).map(|(_, what)| (*what).to_owned()));
    Ok(Imported { name: name_of(actor), npc: actor["type"] == "npc", sheet: import.sheet, left_out: import.left_out })
}

/// The rounds in each magazine of a stack, or all of a heap of loose ones.
fn rounds_in(ammo: &Value) -> impl Iterator<Item = u32> {
    let it = fields(ammo);
    let (pieces, rounds) = (count(&it["qty"]).unwrap_or(1), count(&it["ammo"]["value"]).unwrap_or(0));
    let loose = it["props"]["magazine"] == false;
    std::iter::repeat_n(if loose { pieces } else { rounds }, if loose { 1 } else { pieces.min(1000) as usize })
}

struct Import<'a> {
    sheet: Sheet,
    left_out: Vec<String>,
    /// What no weapon has claimed yet.
    ammo: Vec<&'a Value>,
}

impl Import<'_> {
    fn actor(&mut self, game: &Value) {
        let sheet = &mut self.sheet;
        for &attribute in Attribute::VARIANTS {
            match score(&game["attributes"][attribute.to_string().to_lowercase()]["score"]) {
                Some(rating) => sheet.attributes.extend([(attribute, rating)]),
                None => self.left_out.push(format!("{attribute} has no rating, so it is C")),
            }
        }
        for (key, skill) in entries(&game["skills"]) {
            match (Skill::find(key), score(&skill["score"])) {
                (Ok(skill), Some(rating)) => sheet.skills.extend([(skill, rating)]),
                (Err(_), Some(_)) => self.left_out.push(format!("the unknown skill {key}")),
                (_, None) if ["", "-", "F", "f"].contains(&words(&skill["score"]).as_str()) => {}
                (_, None) => self.left_out.push(format!("the unreadable rating of {key}")),
            }
        }
        sheet.cuf = score(&game["cuf"]["score"]).unwrap_or(Rating::D);
        (sheet.hit_bonus, sheet.stress_bonus) =
            (signed(&game["health"]["modifier"]), signed(&game["sanity"]["modifier"]));
        // `value` is what remains. The stored `max` may be stale.
        sheet.damage = count(&game["health"]["value"]).map_or(0, |left| sheet.hit_capacity().saturating_sub(left));
        sheet.stress = count(&game["sanity"]["value"]).map_or(0, |left| sheet.stress_capacity().saturating_sub(left));
        [sheet.rads, sheet.permanent_rads, sheet.xp] =
            [&game["rads"]["temporary"], &game["rads"]["permanent"], &game["xp"]["value"]]
                .map(|it| count(it).unwrap_or(0));
        let conditions = entries(&game["conditions"]).filter(|(_, holds)| flag(holds));
        sheet.conditions.extend(conditions.map(|(name, _)| Condition {
            name: name.clone(),
            injury: false,
            effect: Effect::default(),
        }));

        let texts = BIO
            .iter()
            .map(|(key, label)| (*label, &game["bio"][key]))
            .chain([("Diseases", &game["diseases"]), ("Description", &game["description"])]);
        let notes: Vec<String> = texts
            .map(|(label, value)| (label, untagged(value)))
            .filter(|(_, text)| !text.is_empty())
            .map(|(label, text)| format!("{label}: {text}"))
            .collect();
        let notes = notes.join("\n");
        sheet.notes = notes.chars().take(MAX_NOTES).collect();
        if sheet.notes != notes {
            self.left_out.push(format!("notes past {MAX_NOTES} characters"));
        }
    }

    /// An item's modifiers to stats. Those to anything else are reported.
    fn modifiers(&mut self, item: &Value) -> Vec<Modifier> {
        let it = fields(item);
        let listed =
            entries(&it["rollModifiers"]).map(|(_, it)| it).chain(it["rollModifiers"].as_array().into_iter().flatten());
        let old = ["attributes", "skills"].into_iter().flat_map(|group| entries(&it["modifiers"][group]));
        let all = listed
            .map(|it| (words(&it["name"]), signed(&it["value"])))
            .chain(old.map(|(key, value)| (format!("skill.{key}"), signed(value))));
        let mut modifiers = Vec::new();
        for (name, value) in all.filter(|(name, value)| !name.is_empty() && *value != 0) {
            match name.split_once('.').map(|(group, key)| (group, Stat::find(key))) {
                Some(("attribute" | "skill" | "constant", Ok(stat))) => {
                    modifiers.push(Modifier { value, on: Some(stat) })
                }
                _ if name == "constant.awareness" => self.specialty("Combat Awareness".to_owned()),
                _ => self.left_out.push(format!("{}: {value:+} to {name}", name_of(item))),
            }
        }
        modifiers
    }

    fn specialty(&mut self, name: String) {
        if !self.sheet.has_specialty(&name) {
            self.sheet.specialties.push(name);
        }
    }

    fn item(&mut self, item: &Value, targets: &[String]) {
        let (it, name, mut modifiers) = (fields(item), name_of(item), self.modifiers(item));
        match item["type"].as_str().unwrap_or_default() {
            "specialty" => self.specialty(name.clone()),
            "injury" => {
                let limit = words(&it["timeLimit"]).to_lowercase();
                let interval = [Interval::Round, Interval::Stretch, Interval::Shift]
                    .into_iter()
                    .find(|it| limit.contains(&it.to_string()));
                if flag(&it["lethal"]) && interval.is_none() {
                    self.left_out.push(format!("{name} is lethal, but names no round, stretch or shift"));
                }
                let effect = Effect {
                    modifiers: std::mem::take(&mut modifiers),
                    lethal: interval.filter(|_| flag(&it["lethal"])),
                };
                self.sheet.conditions.push(Condition { name: name.clone(), injury: true, effect });
            }
            kind @ ("weapon" | "grenade" | "armor" | "gear") => {
                let old = "FDCBA"
                    .find(&words(&it["reliability"]["score"]))
                    .filter(|_| it["reliability"]["score"].as_str().is_some_and(|it| it.len() == 1));
                let now = count(&it["reliability"]["value"]).or(old.map(|at| at as u32 + 1));
                let mut gear = Item {
                    count: count(&it["qty"]).unwrap_or(1),
                    weight: decimal(&it["weight"]).and_then(Weight::of).unwrap_or_default(),
                    packed: flag(&it["backpack"]) || kind == "armor" && !flag(&it["equipped"]),
                    reliability: now
                        .map(|now| Reliability { now, max: count(&it["reliability"]["max"]).unwrap_or(5).max(now) }),
                    ..Item::new(name.clone())
                };
                if kind == "armor" {
                    let locations = entries(&it["location"])
                        .filter(|(_, covered)| flag(covered))
                        .filter_map(|(key, _)| key.parse::<Location>().ok());
                    gear.armor = Some(Armor {
                        rating: count(&it["rating"]["value"]).unwrap_or(0),
                        locations: locations.collect(),
                    });
                } else if kind != "gear" {
                    let mut weapon = self.weapon(it, kind == "grenade", targets);
                    let own = modifiers.extract_if(.., |it| it.on == Some(Stat::Skill(weapon.skill)));
                    weapon.bonus = own.fold(0, |sum, it| it.value.saturating_add(sum));
                    *gear.arm() = weapon;
                }
                self.sheet.gear.add(gear);
            }
            kind => self.left_out.push(format!("{name}, an item of the unknown type {kind}")),
        }
        let situational = modifiers
            .iter()
            .filter_map(|it| Some(format!("{name}: type {:+} yourself when it applies to {}", it.value, it.on?)));
        self.left_out.extend(situational);
    }

    fn weapon(&mut self, it: &Value, grenade: bool, targets: &[String]) -> Weapon {
        let target = words(&it["mag"]["target"]);
        let loaded = self
            .ammo
            .iter()
            .position(|ammo| !target.is_empty() && ammo["_id"] == target.as_str())
            .map(|at| self.ammo.remove(at));
        let attack = loaded.map(fields).filter(|ammo| flag(&ammo["override"])).unwrap_or(it);
        let skill = Skill::find(&words(&it["skill"])).ok();
        let class = match (Class::find(&words(&it["itemType"])), skill) {
            _ if grenade => Some(Class::Grenade),
            (_, Some(Skill::CloseCombat)) => Some(Class::Melee),
            (Ok(Class::Grenade), Some(Skill::HeavyWeapons)) => Some(Class::Heavy),
            (class, _) => class.ok(),
        };
        let capacity = loaded
            .map(fields)
            .filter(|ammo| ammo["props"]["magazine"] != false)
            .and_then(|ammo| count(&ammo["ammo"]["max"]));
        let magazine = capacity
            .or(count(&it["mag"]["max"]))
            .filter(|&capacity| capacity > 0 && class.is_none_or(Class::is_firearm))
            .map(|capacity| {
                let mut magazine = Magazine::empty(capacity);
                loaded
                    .into_iter()
                    .flat_map(rounds_in)
                    .chain(count(&it["mag"]["value"]).filter(|_| loaded.is_none()))
                    .for_each(|rounds| magazine.stow(rounds));
                magazine.reload();
                let calibre = crate::rules::names::fold(&words(&it["ammo"]));
                let fits = |ammo: &mut &Value| {
                    let kinds =
                        [name_of(ammo), words(&fields(ammo)["itemType"])].map(|it| crate::rules::names::fold(&it));
                    !calibre.is_empty()
                        && kinds.iter().any(|it| it.contains(&calibre))
                        && !targets.contains(&words(&ammo["_id"]))
                };
                self.ammo.extract_if(.., fits).flat_map(rounds_in).for_each(|rounds| magazine.stow(rounds));
                magazine
            });
        Weapon {
            class,
            skill: skill.or(class.map(Class::usual_skill)).unwrap_or(Skill::RangedCombat),
            rof: count(&it["rof"]),
            damage: count(&attack["damage"]),
            crit: count(&attack["crit"]).filter(|&crit| crit > 0),
            blast: score(&attack["blast"]),
            armor: signed(&attack["armorModifier"]),
            bonus: 0,
            jammed: flag(&it["jammed"]),
            magazine,
        }
    }
}
