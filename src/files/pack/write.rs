//! A pack's entries as the fields that its readers take, and a pack as a TOML file.

use itertools::Itertools;
use toml::{Table, Value};

use super::{Pack, PackNpc};
use crate::rules::{
    map::text::NamedMap,
    names::unnumbered,
    roll_table::{RollTable, RollTableRow},
    sheet::{
        gear::{Item, Weight},
        weapon::AmmoWeight,
    },
};

/// A field with no value is empty.
pub type FieldTexts = Vec<(&'static str, String)>;

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub fn item_fields(item: &Item) -> FieldTexts {
    let mut fields = vec![("name", item.name.clone())];
    if let Some(weapon) = &item.weapon {
        let magazine = weapon.magazine.as_ref();
        let ammo_weight = magazine.filter(|magazine| magazine.weight != AmmoWeight::default()).map(|magazine| {
            match magazine.weight {
                AmmoWeight::Magazine(each) => each,
                AmmoWeight::Round(each) => Weight(each.0 * u64::from(magazine.capacity)),
            }
        });
        fields.extend([
            ("class", text(weapon.class)),
            ("skill", text(Some(weapon.skill).filter(|&skill| skill != weapon.usual_skill()))),
            ("calibre", text(weapon.calibre.as_ref())),
            ("rof", text(weapon.rof)),
            // A pack's weapon needs a damage or a blast.
            ("damage", text(weapon.damage.or(weapon.blast.is_none().then_some(0)))),
            ("crit", text(weapon.crit)),
            ("blast", text(weapon.blast)),
            ("armor", weapon.armor.to_string()),
            ("range", text(weapon.range)),
            ("mag", text(magazine.map(|magazine| magazine.capacity))),
            ("spares", text(magazine.map(|magazine| magazine.spares.len()).filter(|&count| count > 0))),
            ("bonus", text(Some(weapon.bonus).filter(|&bonus| bonus != 0))),
            ("ammo weight", text(ammo_weight)),
            ("innate", text(item.innate.then_some(true))),
        ]);
    } else if let Some(armor) = &item.armor {
        let locations = armor.locations.iter().join(", ").to_lowercase();
        fields.extend([("rating", armor.rating.to_string()), ("locations", locations)]);
    } else {
        fields.push(("calibre", text(item.calibre.as_ref())));
    }
    fields.extend([
        ("reliability", text(item.reliability.map(|reliability| reliability.max))),
        ("weight", text(Some(item.weight).filter(|weight| weight.0 > 0))),
        ("helps", item.helps.to_string()),
        ("starter", text(item.starter.then_some(true))),
    ]);
    fields
}

pub fn npc_fields(PackNpc { name, sheet }: &PackNpc) -> FieldTexts {
    let attributes = sheet.attributes.iter().map(|(attribute, rating)| format!("{attribute} {rating}"));
    let bonuses = [("hit bonus", sheet.hit_bonus), ("stress bonus", sheet.stress_bonus)]
        .into_iter()
        .filter(|(_, bonus)| *bonus != 0);
    let stats = attributes
        .chain(sheet.skills.iter().map(|(skill, rating)| format!("{skill} {rating}")))
        .chain([format!("CUF {}", sheet.cuf)])
        .chain(bonuses.map(|(name, bonus)| format!("{name} {bonus:+}")))
        .chain(sheet.specialties.iter().map(|specialty| format!("specialty {}", specialty.name)))
        .join(", ");
    let line = |item: &Item| {
        let name = unnumbered(&item.name);
        let unit = if item.magazine().is_some_and(|magazine| magazine.capacity == 1) { "reload" } else { "magazine" };
        let spares = item.magazine().map(|magazine| magazine.spares.len()).filter(|&count| count > 0);
        [if item.count > 1 { format!("{} {name}", item.count) } else { name.to_owned() }]
            .into_iter()
            .chain(spares.map(|count| format!("{count} {unit}{}", if count == 1 { "" } else { "s" })))
    };
    vec![("name", name.clone()), ("stats", stats), ("gear", sheet.gear.items.iter().flat_map(line).join(", "))]
}

pub fn row_fields(row: &RollTableRow) -> FieldTexts {
    let effect = &row.effect;
    let roll = match row.to {
        _ if let Some(cards) = row.cards => cards.to_string(),
        u32::MAX => format!("{}+", row.from),
        to if to == row.from => to.to_string(),
        to => format!("{}-{to}", row.from),
    };
    let modifiers = effect
        .modifiers
        .iter()
        .map(|modifier| format!("{:+} {}", modifier.value, text(modifier.on)).trim_end().to_owned());
    vec![
        ("roll", roll),
        ("text", row.text.clone()),
        ("effect", modifiers.chain(Some(effect.note.clone()).filter(|note| !note.is_empty())).join("; ")),
        ("time limit", text(effect.lethal)),
        ("heal time", effect.heal_time.clone()),
        ("when", row.play.when.to_string()),
        ("meets", row.play.meets.to_string()),
        ("gives", row.play.gives.to_string()),
        ("costs", row.play.costs.to_string()),
        ("starter", text(effect.starter_roll.map(|_| true))),
    ]
}

fn toml_fields(fields: FieldTexts) -> Value {
    let value = |text: String| {
        text.parse().ok().filter(|number: &i64| number.to_string() == text).map_or(Value::String(text), Value::Integer)
    };
    let filled = fields.into_iter().filter(|(_, text)| !text.is_empty());
    Value::Table(filled.map(|(field, text)| (field.replace(' ', "_"), value(text))).collect())
}

fn toml_table(table: &RollTable) -> Value {
    let rows = Value::Array(table.rows.iter().map(row_fields).map(toml_fields).collect());
    let fields = [("name", table.name.clone().into()), ("dice", table.dice.to_string().into()), ("rows", rows)];
    Value::Table(fields.into_iter().map(|(field, value)| (field.to_owned(), value)).collect())
}

fn with_secrecy(mut entry: Value, is_hidden: bool) -> Value {
    if let Some(fields) = entry.as_table_mut().filter(|_| is_hidden) {
        fields.insert("hidden".to_owned(), true.into());
    }
    entry
}

/// The pack must hold the gear of its NPCs.
pub fn to_toml(pack: &Pack) -> Result<String, toml::ser::Error> {
    let gear = |is_of_kind: fn(&Item) -> bool| {
        Vec::from_iter(
            pack.gear
                .iter()
                .filter(|item| is_of_kind(item))
                .map(|item| with_secrecy(toml_fields(item_fields(item)), pack.hidden_gear.contains(&item.name))),
        )
    };
    let map = |named: &NamedMap| {
        let name = ("name".to_owned(), named.name.clone().into());
        Ok(Value::Table([name].into_iter().chain(Table::try_from(&named.map)?).collect()))
    };
    let lists = [
        ("weapons", gear(|item| item.weapon.is_some())),
        ("armor", gear(|item| item.weapon.is_none() && item.armor.is_some())),
        ("items", gear(|item| item.weapon.is_none() && item.armor.is_none())),
        ("maps", pack.maps.iter().map(map).collect::<Result<_, toml::ser::Error>>()?),
        ("npcs", pack.npcs.iter().map(npc_fields).map(toml_fields).collect()),
        ("tables", pack.tables.iter().map(|table| with_secrecy(toml_table(table), table.hidden)).collect()),
    ];
    let mut file = Table::try_from(&pack.creation)?;
    file.retain(|section, _| pack.creation.sections().any(|filled| filled == section));
    file.insert("name".to_owned(), pack.name.clone().into());
    file.extend(
        lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(name, list)| (name.to_owned(), list.into())),
    );
    if pack.maps.is_empty() { toml::to_string(&file) } else { toml::to_string_pretty(&file) }
}
