//! Foundry VTT's actor export.

mod json;
mod weapons;

use serde_json::Value;
use strum::VariantArray;

use self::{
    json::{count, decimal, entries, fields, flag, name_of, score, signed, untagged, words},
    weapons::Ammunition,
};
use crate::{
    files::{BadFile, export::Imported},
    rules::{
        location::Location,
        names::same,
        rating::{Attribute, Rating},
        sheet::{
            MAX_NOTES, Sheet,
            condition::{Condition, Effect, Interval, MAX_EFFECT_NOTE, MAX_HEAL_TIME, Modifier},
            gear::{Armor, Item, Reliability, Weight},
            specialty::Specialty,
        },
        skill::{Skill, Stat},
    },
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
    let mut import = Import { sheet: Sheet::default(), left_out: Vec::new(), ammo: Ammunition::of(items) };
    import.actor(game);
    // Weapons claim their ammunition first, and the one in hand is readied by coming first.
    let mut ordered: Vec<&Value> = items.iter().filter(|item| item["type"] != "ammunition").collect();
    ordered.sort_by_key(|item| !flag(&fields(item)["equipped"]));
    // Checked as it grows, since finding a free name among very many takes long.
    for item in ordered {
        import.item(item);
        import.sheet.check()?;
    }
    import.left_out.append(&mut import.ammo.remarks);
    for (rounds, why) in Vec::from_iter(import.ammo.leftovers()) {
        import.add(rounds);
        import.sheet.check()?;
        import.left_out.push(why);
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

struct Import<'a> {
    sheet: Sheet,
    left_out: Vec<String>,
    ammo: Ammunition<'a>,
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
                _ if name == "constant.encumbrance" && is_in_use(item) => {
                    self.sheet.carry_bonus = self.sheet.carry_bonus.saturating_add(value);
                }
                _ => self.left_out.push(format!("{}: {value:+} to {name}", name_of(item))),
            }
        }
        modifiers
    }

    fn specialty(&mut self, name: String) {
        if !self.sheet.has_specialty(&name) {
            self.sheet.specialties.push(Specialty::new(name));
        }
    }

    fn item(&mut self, item: &Value) {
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
                    note: untagged(&it["description"]).chars().take(MAX_EFFECT_NOTE).collect(),
                    heal_time: words(&it["healTime"]).trim_matches('-').chars().take(MAX_HEAL_TIME).collect(),
                };
                self.sheet.injure(Condition { name: name.clone(), injury: true, effect });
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
                        .map(|now| Reliability { now, max: count(&it["reliability"]["max"]).unwrap_or(5).max(now) })
                        .filter(|reliability| reliability.max > 0),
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
                    self.ammo.arm(&mut gear, item);
                    let weapon = gear.arm();
                    let own = modifiers.extract_if(.., |it| it.on == Some(Stat::Skill(weapon.skill)));
                    weapon.bonus = own.fold(0, |sum, it| it.value.saturating_add(sum));
                    if flag(&it["props"]["bipod"]) || flag(&it["props"]["tripod"]) {
                        self.left_out
                            .push(format!("{name}'s bipod or tripod: name it under situation when you attack"));
                    }
                }
                self.add(gear);
            }
            kind => self.left_out.push(format!("{name}, an item of the unknown type {kind}")),
        }
        let situational = modifiers
            .iter()
            .filter_map(|it| Some(format!("{name}: type {:+} yourself when it applies to {}", it.value, it.on?)));
        self.left_out.extend(situational);
    }

    /// Supplies come as several items of one name, which are one stack if nothing else tells them apart.
    fn add(&mut self, item: Item) {
        let is_alike = |held: &&mut Item| {
            let plain = item.weapon.is_none() && item.armor.is_none();
            plain
                && same(&held.name, &item.name)
                && **held == Item { id: held.id, name: held.name.clone(), count: held.count, ..item.clone() }
        };
        match self.sheet.gear.items.iter_mut().find(is_alike) {
            Some(held) => held.count = held.count.saturating_add(item.count),
            None => {
                let moved = self
                    .sheet
                    .gear
                    .named(&item.name)
                    .is_some_and(|held| held.stacks() && item.stacks() && held.packed != item.packed);
                self.left_out.extend(moved.then(|| format!("which of the {} are in the backpack", item.name)));
                let held = self.sheet.gear.named(&item.name).map_or(0, |held| held.total_weight().0);
                let (total, count) = (held + item.total_weight().0, item.count);
                let stack = self.sheet.gear.add(item);
                // Pieces of two weights are one stack of the same total weight.
                if stack.count > count {
                    stack.weight = Weight(total / u64::from(stack.count));
                }
            }
        }
    }
}

/// Gear gives its modifiers only when it is equipped.
fn is_in_use(item: &Value) -> bool {
    item["type"] == "specialty" || item["type"] == "injury" || flag(&fields(item)["equipped"])
}
