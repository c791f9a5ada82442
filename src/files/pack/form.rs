//! One entry as the five or fewer fields of a form, and back.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    FieldProblem, Pack, PackError, PackPosition,
    entry::{PackEntry, PackEntryKind, field},
    remarks::PackRemarks,
    single::{EntryKind, ReplacedRow, SingleEntry},
    tables,
    write::{FieldTexts, item_fields, npc_fields, row_fields},
};
use crate::{
    files::FileError,
    rules::{
        creation::tables::{
            Archetype, ByName, CareerTable, Childhood, MilitaryRank, Nationality, SpecialtyEntry, StartingGear,
        },
        names::{normalize, same},
        roll_table::RollTableRow,
        sheet::{catalogue::GearCatalogue, gear::Item},
        skill::{Skill, Stat},
    },
};

/// A weapon's fields that always stand in its line of figures. The rarer ones do if they have a value.
const USUAL_FIGURES: [&str; 9] = ["rof", "damage", "crit", "blast", "armor", "range", "mag", "reliability", "weight"];
const WEAPON_FIELDS: [&str; 5] = ["name", "class", "figures", "calibre", "helps"];
const ALTERNATIVE: &str = " / ";

fn list(names: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    names.into_iter().join(", ")
}

fn skills_text(skills: &[ByName<Skill>]) -> String {
    list(skills.iter().map(|skill| skill.0))
}

fn kit_text(lines: &[Vec<StartingGear>]) -> String {
    let choice = |gear: &StartingGear| match gear.quantity.fixed() {
        Some(1) => gear.name.clone(),
        _ => format!("{} {}", gear.quantity.to_string().trim_end_matches("+0"), gear.name),
    };
    lines.iter().map(|line| line.iter().map(choice).join(ALTERNATIVE)).join("\n")
}

fn gear_fields(item: &Item, kind: EntryKind) -> FieldTexts {
    let mut all = item_fields(item);
    let shown = match kind {
        EntryKind::Weapon => WEAPON_FIELDS,
        EntryKind::Armor => ["name", "rating", "locations", "weight", "helps"],
        _ => ["name", "weight", "reliability", "calibre", "helps"],
    };
    let is_figure = |(field, text): &&(&str, String)| {
        USUAL_FIGURES.contains(field) || !text.is_empty() && !shown.contains(field) && *field != "starter"
    };
    let figures = list(
        all.iter()
            .filter(is_figure)
            .map(|(field, text)| format!("{field} {}", if text.is_empty() { "-" } else { text })),
    );
    all.push(("figures", figures));
    shown.iter().filter_map(|wanted| all.iter().find(|(field, _)| field == wanted).cloned()).collect()
}

/// Empty for a whole table, which is edited by the row, and for a map.
pub fn fields(entry: &SingleEntry) -> FieldTexts {
    match entry {
        SingleEntry::Gear(item) => gear_fields(item, entry.kind()),
        SingleEntry::Npc(npc) => npc_fields(npc),
        SingleEntry::Table(_) | SingleEntry::Map(_) => Vec::new(),
        SingleEntry::Row(replaced) => row_fields(&replaced.row)
            .into_iter()
            .filter(|(field, _)| ["text", "effect", "time limit", "heal time"].contains(field))
            .collect(),
        SingleEntry::Specialty(specialty) => vec![
            ("name", specialty.name.clone()),
            ("skill", skills_text(specialty.skill.as_slice())),
            ("helps", specialty.helps.to_string()),
            ("note", specialty.note.clone().unwrap_or_default()),
        ],
        SingleEntry::Archetype(archetype) => {
            let attribute = archetype.key_attribute.map(|attribute| Stat::Attribute(attribute.0));
            vec![
                ("name", archetype.name.clone()),
                (
                    "key skills",
                    list(attribute.into_iter().chain(archetype.key_skills.iter().map(|skill| Stat::Skill(skill.0)))),
                ),
                ("cuf", list(archetype.cuf.map(|cuf| cuf.0))),
                ("specialties", list(&archetype.specialties)),
                ("kit", kit_text(&archetype.gear)),
            ]
        }
        SingleEntry::Career(career) => {
            let rank = career
                .name
                .0
                .is_military()
                .then(|| ("starting rank", career.starting_rank.clone().unwrap_or_default()));
            let usual = [
                ("skills", skills_text(&career.skills)),
                ("six specialties", list(&career.specialties)),
                ("kit", kit_text(&career.gear)),
            ];
            usual.into_iter().chain(rank).collect()
        }
        SingleEntry::Childhood { childhood, .. } => vec![
            ("name", childhood.name.clone()),
            ("skills", skills_text(&childhood.skills)),
            ("six specialties", list(&childhood.specialties)),
        ],
        SingleEntry::AtWar { specialties, .. } => vec![("six specialties", list(specialties))],
        SingleEntry::Ranks(ranks) => vec![
            ("ranks", list(ranks.iter().map(|rank| &rank.id))),
            ("command from", list(ranks.iter().find(|rank| rank.allows_command).map(|rank| &rank.id))),
        ],
        SingleEntry::Nationality(nationality) => vec![
            ("name", nationality.name.clone()),
            ("languages", list(&nationality.languages)),
            ("names", list(&nationality.names)),
        ],
    }
}

/// The answers to the fields that the form had.
struct EntryAnswers(FieldTexts);

fn refusal(field: &'static str, value: &str, problem: FieldProblem) -> FileError {
    PackError::Field { place: PackPosition::Form, field, value: Some(value.to_owned()), problem }.into()
}

impl EntryAnswers {
    fn raw(&self, field: &str) -> &str {
        self.0.iter().find(|(key, _)| *key == field).map_or("", |(_, text)| text)
    }

    fn text(&self, field: &str) -> Option<String> {
        Some(normalize(self.raw(field))).filter(|text| !text.is_empty())
    }

    fn name(&self) -> String {
        self.text("name").unwrap_or_default()
    }

    fn list(&self, field: &str) -> Vec<String> {
        self.raw(field).split([',', ';', '\n']).map(normalize).filter(|name| !name.is_empty()).collect()
    }

    fn skills(&self, field: &'static str) -> Result<Vec<ByName<Skill>>, FileError> {
        let skill =
            |name: &String| Skill::find(name).map(ByName).map_err(|_| refusal(field, name, FieldProblem::NotASkill));
        self.list(field).iter().map(skill).collect()
    }

    /// Gear that was in the old kit is still offered to the same nationalities.
    fn kit(&self, old: &[Vec<StartingGear>]) -> Vec<Vec<StartingGear>> {
        let choice = |typed: &str| {
            let counted = typed.split_once(' ').and_then(|(amount, name)| Some((amount.parse().ok()?, name)));
            let (quantity, name) =
                counted.filter(|(_, name)| !name.starts_with("mm")).unwrap_or((Default::default(), typed));
            let earlier = old.iter().flatten().find(|gear| same(&gear.name, name));
            StartingGear {
                name: name.to_owned(),
                quantity,
                nationalities: earlier.map(|gear| gear.nationalities.clone()).unwrap_or_default(),
            }
        };
        let lines = self
            .raw("kit")
            .split(['\n', ';'])
            .flat_map(|line| line.split(", "))
            .map(normalize)
            .filter(|line| !line.is_empty());
        lines.map(|line| line.split(ALTERNATIVE).flat_map(|part| part.split(" or ")).map(choice).collect()).collect()
    }

    /// `rof 4, damage 2`, as fields of their own.
    fn figures(&self) -> Result<FieldTexts, FileError> {
        let figure = |text: &String| {
            let words = Vec::from_iter(text.split([' ', ':', '=']).filter(|word| !word.is_empty()));
            let named = (1..words.len())
                .rev()
                .find_map(|count| Some((field(&words[..count].join(" "))?, words[count..].join(" "))));
            named.ok_or_else(|| PackError::UnknownField { place: PackPosition::Form, key: text.clone() }.into())
        };
        self.list("figures").iter().map(figure).collect()
    }

    fn entry(&self, kind: PackEntryKind, more: FieldTexts) -> Result<PackEntry, FileError> {
        let own = self.0.iter().filter(|(field, _)| kind.fields().contains(field));
        PackEntry::new(
            PackPosition::Form,
            kind,
            own.map(|(field, text)| (*field, text.replace('\n', "; "))).chain(more),
        )
    }

    fn archetype(&self, old: &Archetype) -> Result<Archetype, FileError> {
        let mut archetype = Archetype {
            name: self.name(),
            key_attribute: None,
            key_skills: Vec::new(),
            specialties: self.list("specialties"),
            gear: self.kit(&old.gear),
            ..old.clone()
        };
        for name in self.list("key skills") {
            match Stat::find(&name) {
                Ok(Stat::Attribute(attribute)) => archetype.key_attribute = Some(ByName(attribute)),
                Ok(Stat::Skill(skill)) => archetype.key_skills.push(ByName(skill)),
                _ => return Err(refusal("key skills", &name, FieldProblem::NotASkill)),
            }
        }
        let cuf = |text: String| text.parse().map(ByName).map_err(|_| refusal("cuf", &text, FieldProblem::NotARating));
        Ok(Archetype { cuf: self.text("cuf").map(cuf).transpose()?, ..archetype })
    }

    fn ranks(&self, old: &[MilitaryRank]) -> Result<Vec<MilitaryRank>, FileError> {
        let ids = self.list("ranks");
        let position = |name: String| {
            ids.iter()
                .position(|id| same(id, &name))
                .ok_or_else(|| refusal("command from", &name, FieldProblem::NotARank))
        };
        let first = self.text("command from").map(position).transpose()?;
        let titles =
            |id: &str| old.iter().find(|rank| same(&rank.id, id)).map(|rank| rank.titles.clone()).unwrap_or_default();
        let rank = |(at, id): (usize, &String)| MilitaryRank {
            id: id.clone(),
            titles: titles(id),
            allows_command: first.is_some_and(|first| at >= first),
        };
        Ok(ids.iter().enumerate().map(rank).collect())
    }
}

/// The entry that the answers to `old`'s form describe. `gear` is what an NPC may carry.
pub fn read(
    old: &SingleEntry,
    answers: &BTreeMap<&str, &str>,
    mut gear: GearCatalogue,
) -> Result<SingleEntry, FileError> {
    let answer =
        |(field, _): (&'static str, String)| (field, answers.get(field).copied().unwrap_or_default().to_owned());
    let answers = EntryAnswers(fields(old).into_iter().map(answer).collect());
    let entry = match old {
        SingleEntry::Table(_) | SingleEntry::Map(_) => return Err(PackError::Empty.into()),
        SingleEntry::Gear(_) => {
            let kind = match old.kind() {
                EntryKind::Weapon => PackEntryKind::Weapon,
                EntryKind::Armor => PackEntryKind::Armor,
                _ => PackEntryKind::Item,
            };
            SingleEntry::Gear(Item { starter: false, ..answers.entry(kind, answers.figures()?)?.item()? })
        }
        SingleEntry::Npc(npc) => {
            npc.sheet.gear.items.iter().filter(|item| !item.starter).for_each(|item| gear.replace(item.as_template()));
            SingleEntry::Npc(answers.entry(PackEntryKind::Npc, Vec::new())?.npc(&gear)?)
        }
        SingleEntry::Row(replaced) => {
            let RollTableRow { from, to, cards, .. } = replaced.row;
            let entry = answers.entry(PackEntryKind::Row, Vec::new())?;
            let row = RollTableRow {
                cards,
                play: replaced.row.play.clone(),
                ..tables::row(&entry, (from, to), &mut PackRemarks::default())?
            };
            SingleEntry::Row(ReplacedRow { row, ..replaced.clone() })
        }
        SingleEntry::Specialty(_) => SingleEntry::Specialty(SpecialtyEntry {
            name: answers.name(),
            skill: answers.skills("skill")?.first().copied(),
            note: answers.text("note"),
            helps: answers.entry(PackEntryKind::Item, Vec::new())?.helps()?,
        }),
        SingleEntry::Archetype(archetype) => SingleEntry::Archetype(answers.archetype(archetype)?),
        SingleEntry::Career(career) => SingleEntry::Career(CareerTable {
            skills: answers.skills("skills")?,
            specialties: answers.list("six specialties"),
            gear: answers.kit(&career.gear),
            starting_rank: answers.text("starting rank"),
            ..career.clone()
        }),
        &SingleEntry::Childhood { face, .. } => SingleEntry::Childhood {
            face,
            childhood: Childhood {
                name: answers.name(),
                skills: answers.skills("skills")?,
                specialties: answers.list("six specialties"),
            },
        },
        &SingleEntry::AtWar { column, .. } => {
            SingleEntry::AtWar { column, specialties: answers.list("six specialties") }
        }
        SingleEntry::Ranks(ranks) => SingleEntry::Ranks(answers.ranks(ranks)?),
        SingleEntry::Nationality(_) => SingleEntry::Nationality(Nationality {
            name: answers.name(),
            languages: answers.list("languages"),
            names: answers.list("names"),
        }),
    };
    let mut alone = Pack::default();
    alone.put(entry.clone());
    alone.creation.check_all_but_ranks_used().map_err(PackError::CreationTables)?;
    Ok(entry)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::pack::{read as read_file, starter::STARTER, write::to_toml};

    fn without_marks(entry: &SingleEntry) -> String {
        format!("{entry:?}").replace("starter: true", "starter: false")
    }

    #[test]
    fn every_starter_entry_comes_back_from_its_form_and_from_its_file() {
        let mut gear = GearCatalogue::default();
        gear.add(STARTER.gear.clone(), &STARTER.aliases, true);
        let entries = Vec::from_iter(STARTER.clone().into_entries());
        for entry in entries.iter().filter(|entry| entry.kind() != EntryKind::Table) {
            let fields = fields(entry);
            assert!(fields.len() <= 5 && entry.is_valid());
            let answers = fields.iter().map(|(field, text)| (*field, text.as_str())).collect();
            assert_eq!(without_marks(&read(entry, &answers, gear.clone()).unwrap()), without_marks(entry));
        }
        let written = read_file("a.toml", to_toml(&STARTER).unwrap().as_bytes()).unwrap().pack;
        let mut again = Vec::from_iter(written.into_entries().map(|entry| without_marks(&entry)));
        let mut before = Vec::from_iter(entries.iter().map(without_marks));
        again.sort();
        before.sort();
        assert_eq!(again, before);
    }
}
