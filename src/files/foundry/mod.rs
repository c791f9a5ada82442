//! Foundry VTT's exports of actors and items.

pub mod json;
mod left_out;
mod weapons;

pub use left_out::FoundryOmission;

use serde_json::Value;
use strum::VariantArray;

use self::{
    json::{count, decimal, entries, fields, flag, name_of, score, signed, text_of, untagged},
    weapons::ActorAmmunition,
};
use crate::{
    files::{FileError, character::ImportedCharacter},
    limits::{EFFECT_NOTE_CHARS, HEAL_TIME_CHARS, ITEMS_PER_FOUNDRY_FILE, MODIFIER_STEPS, NOTES_CHARS},
    rules::{
        location::HitLocation,
        names::same,
        rating::{Attribute, Rating},
        sheet::{
            FourthEditionSheet,
            bonus::{BonusCondition, RollBonus, RollBonuses},
            condition::{Condition, ConditionEffect, StatModifier, TimeInterval},
            gear::{Armor, Item, Reliability, Weight},
            specialty::Specialty,
        },
        skill::{Skill, Stat},
    },
};

/// Foundry's keys, with the labels under which they are stored in the sheet's notes.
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

pub fn read(actor: &Value) -> Result<ImportedCharacter, FileError> {
    let game = fields(actor);
    if let Some(kind @ ("vehicle" | "unit" | "party")) = actor["type"].as_str() {
        return Err(FileError::UnsupportedFoundryActor { actor_type: kind.to_owned() });
    } else if game["attributes"]["agl"]["score"].is_null() || game["cuf"].is_null() {
        return Err(FileError::NotACharacter);
    }
    let items = actor["items"].as_array().map_or(&[][..], Vec::as_slice);
    if items.len() > ITEMS_PER_FOUNDRY_FILE {
        return Err(FileError::TooManyFoundryItems { limit: ITEMS_PER_FOUNDRY_FILE });
    }
    let mut import =
        ActorImport { sheet: FourthEditionSheet::default(), left_out: Vec::new(), ammo: ActorAmmunition::of(items) };
    import.actor(game);
    // Weapons claim their ammunition first, and the one in hand is readied by coming first.
    let mut ordered: Vec<&Value> = items.iter().filter(|item| item["type"] != "ammunition").collect();
    ordered.sort_by_key(|item| !flag(&fields(item)["equipped"]));
    // The sheet is checked after each item, since finding a free name among very many is slow.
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
        (!text_of(&actor["img"]).is_empty(), FoundryOmission::Portrait),
        (actor["effects"].as_array().is_some_and(|effects| !effects.is_empty()), FoundryOmission::ActiveEffects),
        (items.iter().any(|item| !text_of(&fields(item)["description"]).is_empty()), FoundryOmission::ItemDescriptions),
        (items.iter().any(|item| !fields(item)["price"].is_null()), FoundryOmission::ItemDetails),
        (score(&game["unitMorale"]["score"]).is_some(), FoundryOmission::UnitMorale),
        (count(&game["xp"]["total"]).is_some_and(|total| total > 0), FoundryOmission::TotalExperience),
    ];
    import.left_out.extend(general.into_iter().filter_map(|(found, left_out)| found.then_some(left_out)));
    Ok(ImportedCharacter {
        name: name_of(actor),
        npc: actor["type"] == "npc",
        sheet: import.sheet,
        left_out: import.left_out,
    })
}

/// An item that was exported without an actor.
pub enum LoneItem {
    Gear(Box<Item>),
    Specialty(Specialty),
    Injury(Condition),
}

/// Gear comes new and loaded. `None` for anything that is no item of this game.
pub fn lone_item(item: &Value) -> Result<Option<LoneItem>, FileError> {
    let items = std::slice::from_ref(item);
    let mut import =
        ActorImport { sheet: FourthEditionSheet::default(), left_out: Vec::new(), ammo: ActorAmmunition::of(items) };
    if !fields(item).is_object() {
        return Ok(None);
    } else if item["type"] == "ammunition" {
        Vec::from_iter(import.ammo.leftovers()).into_iter().for_each(|(rounds, _)| import.add(rounds));
    } else {
        import.item(item);
    }
    let mut sheet = import.sheet;
    sheet.check()?;
    let gear = sheet.gear.items.pop().map(|held| {
        let mut gear = Item { name: held.name.clone(), ..held.as_template() };
        gear.weapon.iter_mut().zip(&held.weapon).for_each(|(weapon, own)| weapon.bonus = own.bonus);
        // A magazine is so many rounds.
        LoneItem::Gear(Box::new(Item { count: if held.calibre.is_some() { held.count.max(1) } else { 1 }, ..gear }))
    });
    Ok(gear.or(sheet.conditions.pop().map(LoneItem::Injury)).or(sheet.specialties.pop().map(LoneItem::Specialty)))
}

/// Foundry lets the player tick each modifier, so none is taken to apply always.
fn possible_bonuses(modifiers: Vec<StatModifier>) -> RollBonuses {
    RollBonuses::new(modifiers.into_iter().filter_map(|modifier| {
        let value = modifier.value.clamp(-MODIFIER_STEPS, MODIFIER_STEPS);
        Some(RollBonus { stat: modifier.on?, value, condition: BonusCondition::Sometimes(String::new()) })
    }))
}

struct ActorImport<'a> {
    sheet: FourthEditionSheet,
    left_out: Vec<FoundryOmission>,
    ammo: ActorAmmunition<'a>,
}

impl ActorImport<'_> {
    fn actor(&mut self, game: &Value) {
        let sheet = &mut self.sheet;
        for &attribute in Attribute::VARIANTS {
            match score(&game["attributes"][attribute.to_string().to_lowercase()]["score"]) {
                Some(rating) => sheet.attributes.extend([(attribute, rating)]),
                None => self.left_out.push(FoundryOmission::UnratedAttribute { attribute }),
            }
        }
        for (key, skill) in entries(&game["skills"]) {
            match (Skill::find(key), score(&skill["score"])) {
                (Ok(skill), Some(rating)) => sheet.skills.extend([(skill, rating)]),
                (Err(_), Some(_)) => self.left_out.push(FoundryOmission::UnknownSkill { skill: key.clone() }),
                (_, None) if ["", "-", "F", "f"].contains(&text_of(&skill["score"]).as_str()) => {}
                (_, None) => self.left_out.push(FoundryOmission::UnreadableRating { skill: key.clone() }),
            }
        }
        sheet.cuf = score(&game["cuf"]["score"]).unwrap_or(Rating::D);
        sheet.hit_bonus = signed(&game["health"]["modifier"]);
        sheet.stress_bonus = signed(&game["sanity"]["modifier"]);
        // `value` is what remains. The stored `max` may be stale.
        sheet.damage = count(&game["health"]["value"]).map_or(0, |left| sheet.hit_capacity().saturating_sub(left));
        sheet.stress = count(&game["sanity"]["value"]).map_or(0, |left| sheet.stress_capacity().saturating_sub(left));
        [sheet.rads, sheet.permanent_rads, sheet.xp] =
            [&game["rads"]["temporary"], &game["rads"]["permanent"], &game["xp"]["value"]]
                .map(|value| count(value).unwrap_or(0));
        let conditions = entries(&game["conditions"]).filter(|(_, holds)| flag(holds));
        sheet.conditions.extend(conditions.map(|(name, _)| Condition {
            name: name.clone(),
            injury: false,
            effect: ConditionEffect::default(),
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
        sheet.notes = notes.chars().take(NOTES_CHARS).collect();
        if sheet.notes != notes {
            self.left_out.push(FoundryOmission::LongNotes { limit: NOTES_CHARS });
        }
    }

    /// An item's modifiers to stats. Those to anything else are reported.
    fn modifiers(&mut self, item: &Value) -> Vec<StatModifier> {
        let figures = fields(item);
        let listed = entries(&figures["rollModifiers"])
            .map(|(_, modifier)| modifier)
            .chain(figures["rollModifiers"].as_array().into_iter().flatten());
        let old = ["attributes", "skills"].into_iter().flat_map(|group| entries(&figures["modifiers"][group]));
        let all = listed
            .map(|modifier| (text_of(&modifier["name"]), signed(&modifier["value"])))
            .chain(old.map(|(key, value)| (format!("skill.{key}"), signed(value))));
        let mut modifiers = Vec::new();
        for (name, value) in all.filter(|(name, value)| !name.is_empty() && *value != 0) {
            match name.split_once('.').map(|(group, key)| (group, Stat::find(key))) {
                Some(("attribute" | "skill" | "constant", Ok(stat))) => {
                    modifiers.push(StatModifier { value, on: Some(stat) })
                }
                _ if name == "constant.awareness" => self.specialty("Combat Awareness".to_owned(), Vec::new()),
                _ if name == "constant.encumbrance" && is_in_use(item) => {
                    self.sheet.carry_bonus = self.sheet.carry_bonus.saturating_add(value);
                }
                _ => self.left_out.push(FoundryOmission::UnknownModifier { item: name_of(item), value, target: name }),
            }
        }
        modifiers
    }

    fn specialty(&mut self, name: String, modifiers: Vec<StatModifier>) {
        if !self.sheet.has_specialty(&name) {
            self.sheet.specialties.push(Specialty { helps: possible_bonuses(modifiers), ..Specialty::new(name) });
        }
    }

    fn item(&mut self, item: &Value) {
        let figures = fields(item);
        let name = name_of(item);
        let mut modifiers = self.modifiers(item);
        match item["type"].as_str().unwrap_or_default() {
            "specialty" => self.specialty(name, modifiers),
            "injury" => {
                let limit = text_of(&figures["timeLimit"]).to_lowercase();
                let interval = [TimeInterval::Round, TimeInterval::Stretch, TimeInterval::Shift]
                    .into_iter()
                    .find(|interval| limit.contains(&interval.to_string()));
                if flag(&figures["lethal"]) && interval.is_none() {
                    self.left_out.push(FoundryOmission::LethalWithoutInterval { injury: name.clone() });
                }
                let effect = ConditionEffect {
                    modifiers,
                    starter_roll: None,
                    lethal: interval.filter(|_| flag(&figures["lethal"])),
                    note: untagged(&figures["description"]).chars().take(EFFECT_NOTE_CHARS).collect(),
                    heal_time: text_of(&figures["healTime"]).trim_matches('-').chars().take(HEAL_TIME_CHARS).collect(),
                };
                self.sheet.injure(Condition { name: name.clone(), injury: true, effect });
            }
            kind @ ("weapon" | "grenade" | "armor" | "gear") => {
                let old = "FDCBA"
                    .find(&text_of(&figures["reliability"]["score"]))
                    .filter(|_| figures["reliability"]["score"].as_str().is_some_and(|letter| letter.len() == 1));
                let now = count(&figures["reliability"]["value"]).or(old.map(|at| at as u32 + 1));
                let mut gear = Item {
                    count: count(&figures["qty"]).unwrap_or(1),
                    weight: decimal(&figures["weight"]).and_then(Weight::of).unwrap_or_default(),
                    packed: flag(&figures["backpack"]) || kind == "armor" && !flag(&figures["equipped"]),
                    reliability: now
                        .map(|now| Reliability {
                            now,
                            max: count(&figures["reliability"]["max"]).unwrap_or(5).max(now),
                        })
                        .filter(|reliability| reliability.max > 0),
                    ..Item::new(name.clone())
                };
                if kind == "armor" {
                    let locations = entries(&figures["location"])
                        .filter(|(_, covered)| flag(covered))
                        .filter_map(|(key, _)| key.parse::<HitLocation>().ok());
                    gear.armor = Some(Armor {
                        rating: count(&figures["rating"]["value"]).unwrap_or(0),
                        locations: locations.collect(),
                    });
                } else if kind != "gear" {
                    self.ammo.arm(&mut gear, item);
                    let weapon = gear.make_weapon();
                    let own = modifiers.extract_if(.., |modifier| modifier.on == Some(Stat::Skill(weapon.skill)));
                    weapon.bonus = own.fold(0, |sum, modifier| modifier.value.saturating_add(sum));
                    if flag(&figures["props"]["bipod"]) || flag(&figures["props"]["tripod"]) {
                        self.left_out.push(FoundryOmission::Bipod { weapon: name.clone() });
                    }
                }
                self.add(Item { helps: possible_bonuses(modifiers), ..gear });
            }
            kind => {
                self.left_out.push(FoundryOmission::UnknownItemType { item: name.clone(), item_type: kind.to_owned() })
            }
        }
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
                self.left_out.extend(moved.then(|| FoundryOmission::PartlyPacked { item: item.name.clone() }));
                let held = self.sheet.gear.named(&item.name).map_or(0, |held| held.total_weight().0);
                let total = held + item.total_weight().0;
                let count = item.count;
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
