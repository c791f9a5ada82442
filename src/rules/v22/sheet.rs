//! A version 2.2 character, and the values derived from it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    MAX_SCORE,
    V22Attribute::{self, Agl, Con, Str},
    body::BodyDamage,
    equipment::EquipmentDice,
    initiative::{self, MAX_RATING, WoundLevel},
    skill_names::without_new,
};
use crate::{
    limits::{NAME_CHARS, SKILLS_PER_SHEET},
    rules::{
        classic::{
            line::{self, EditLineChange, EditLineParseError, TypedNumber, at_most, within},
            sheet_text::ClassicSheetText,
        },
        names::{self, fold, same},
        options::is_default,
        sheet::{gear::Kit, quantity::SheetQuantity},
    },
};

const KEYWORDS: [&str; 7] = ["wound", "sex", "officer", "support", "nationality", "rank", "remove"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Sex {
    #[default]
    Male,
    Female,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct V22Skill {
    pub name: String,
    pub level: i32,
    /// Given by the player or a pack, since the bot doesn't have the book's skill list.
    pub attribute: Option<V22Attribute>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct V22Sheet {
    /// STR, AGL, CON, INT, EDU, CHR.
    pub attributes: [i32; 6],
    pub skills: Vec<V22Skill>,
    pub initiative: i32,
    pub wound: WoundLevel,
    /// The variants' Initiative Modifier: the career bonus, and whatever has been earned since.
    pub modifier: i32,
    /// The career penalty to initiative applies.
    pub support: bool,
    /// Coolness Under Fire, if it differs from the initiative rating.
    pub coolness: Option<i32>,
    /// Initiative or Coolness by military terms, if it was set by hand.
    pub term_rating: Option<i32>,
    /// This and `military_terms` include the wartime term.
    pub terms: i32,
    pub military_terms: i32,
    pub sex: Sex,
    pub officer: bool,
    pub rads: i32,
    /// `None` means the starting allowance.
    pub money: Option<i32>,
    pub pool: EquipmentDice,
    pub words: ClassicSheetText,
    #[serde(skip_serializing_if = "is_default")]
    pub damage: BodyDamage,
    /// Unspent.
    #[serde(skip_serializing_if = "is_default")]
    pub xp: i32,
    /// Unspent, and only for initiative, its modifier or Coolness.
    #[serde(skip_serializing_if = "is_default")]
    pub initiative_xp: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub gear: Kit,
}

impl Default for V22Sheet {
    fn default() -> Self {
        Self {
            attributes: [5; 6],
            skills: Vec::new(),
            initiative: 1,
            wound: WoundLevel::None,
            modifier: 0,
            support: false,
            coolness: None,
            term_rating: None,
            terms: 1,
            military_terms: 0,
            sex: Sex::Male,
            officer: false,
            rads: 0,
            money: None,
            pool: EquipmentDice::default(),
            words: ClassicSheetText::default(),
            damage: BodyDamage::default(),
            xp: 0,
            initiative_xp: 0,
            gear: Kit::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitCapacity {
    pub head: i32,
    pub chest: i32,
    /// The abdomen, and each limb.
    pub other: i32,
}

/// `Small Arms (STR)` as a skill's name and its attribute.
pub fn skill_name(label: &str) -> (&str, Option<V22Attribute>) {
    let split = label.rsplit_once('(').or_else(|| label.rsplit_once(' ').filter(|(_, last)| last.len() == 3));
    let split = split.and_then(|(name, last)| Some((name.trim(), Some(V22Attribute::named(last)?))));
    split.filter(|(name, _)| !name.is_empty()).unwrap_or((label, None))
}

impl V22Sheet {
    pub const fn score(&self, attribute: V22Attribute) -> i32 {
        self.attributes[attribute as usize]
    }

    pub fn level(&self, name: &str) -> i32 {
        self.skills.iter().find(|skill| same(&skill.name, name)).map_or(0, |skill| skill.level)
    }

    /// The skills whose names start with `stem`, as `Medical (Surgery)` starts with `Medical`.
    pub fn skills_starting_with(&self, stem: &str) -> impl Iterator<Item = &V22Skill> {
        let stem = fold(stem);
        self.skills.iter().filter(move |skill| fold(&skill.name).starts_with(&stem))
    }

    /// Adds the skill at level 0 if it is new.
    pub fn skill_mut(&mut self, label: &str) -> &mut V22Skill {
        let (name, attribute) = skill_name(label);
        let at = self.skills.iter().position(|skill| same(&skill.name, name)).unwrap_or_else(|| {
            self.skills.push(V22Skill { name: name.to_owned(), level: 0, attribute });
            self.skills.len() - 1
        });
        self.skills[at].attribute = attribute.or(self.skills[at].attribute);
        &mut self.skills[at]
    }

    pub fn coolness(&self) -> i32 {
        self.coolness.unwrap_or(self.initiative)
    }

    pub fn initiative_by_terms(&self) -> i32 {
        self.term_rating.unwrap_or(initiative::by_terms(self.military_terms, self.modifier > 0))
    }

    pub fn initiative_by_agility(&self) -> i32 {
        (self.score(Agl) + self.modifier - i32::from(self.support)).max(1)
    }

    pub const fn age(&self) -> i32 {
        17 + 4 * self.terms
    }

    pub const fn hit_capacity(&self) -> HitCapacity {
        let body = self.score(Str) + self.score(Con);
        HitCapacity { head: 2 * self.score(Con), chest: 3 * body, other: 2 * body }
    }

    /// In kilograms.
    pub const fn weight(&self) -> i32 {
        4 * (self.score(Str) - self.score(Agl)) + if matches!(self.sex, Sex::Male) { 80 } else { 65 }
    }

    /// In kilograms: normal, burdened, and at hard work.
    pub const fn loads(&self) -> [i32; 3] {
        let normal = 3 * (self.score(Str) + self.score(Con));
        [normal, 2 * normal, 8 * normal]
    }

    /// In meters.
    pub const fn throw_range(&self) -> i32 {
        4 * self.score(Str)
    }

    pub fn unarmed_damage(&self) -> i32 {
        self.skills_starting_with("Unarmed").map(|skill| skill.level).max().unwrap_or(0) * self.score(Str) / 10
    }

    /// In dollars.
    pub fn money(&self) -> i32 {
        self.money.unwrap_or(self.terms.saturating_mul(if self.officer { 10_000 } else { 5_000 }))
    }

    /// As [`Self::edit_with`], where there is no pack.
    #[cfg(test)]
    pub fn edit(&mut self, text: &str) -> Result<(), EditLineParseError> {
        self.edit_with(text, &[])
    }

    /// `listed` are a pack's skills. On an error the sheet may be half changed, and is to be dropped.
    pub fn edit_with(&mut self, text: &str, listed: &[String]) -> Result<(), EditLineParseError> {
        for change in line::read(text, &KEYWORDS)? {
            match change {
                EditLineChange::Number { label, amount } => self.set(&label, amount, listed)?,
                EditLineChange::Text { keyword: "wound", text } => {
                    self.wound = line::one_of(&text, WoundLevel::VARIANTS)?
                }
                EditLineChange::Text { keyword: "sex", text } => self.sex = line::one_of(&text, Sex::VARIANTS)?,
                EditLineChange::Text { keyword: "officer", text } => self.officer = line::yes_or_no(&text)?,
                EditLineChange::Text { keyword: "support", text } => self.support = line::yes_or_no(&text)?,
                EditLineChange::Text { keyword: "remove", text } => {
                    let at = names::find(&text, self.skills.iter().map(|skill| &skill.name).zip(0..));
                    self.skills.remove(at.map_err(EditLineParseError::Unknown)?);
                }
                EditLineChange::Text { keyword, text } => self.words.set(keyword, text),
            }
            self.check()?;
        }
        Ok(())
    }

    fn set(&mut self, label: &str, amount: TypedNumber, listed: &[String]) -> Result<(), EditLineParseError> {
        let coolness = self.coolness();
        let by_terms = self.initiative_by_terms();
        let money = self.money();
        let key = fold(label);
        amount.apply(match &*key {
            _ if let Some(attribute) = V22Attribute::named(label) => &mut self.attributes[attribute as usize],
            "initiative" | "init" => &mut self.initiative,
            "modifier" | "initiativemodifier" => &mut self.modifier,
            "coolness" | "cuf" | "coolnessunderfire" => self.coolness.insert(coolness),
            "termrating" => self.term_rating.insert(by_terms),
            "terms" => &mut self.terms,
            "militaryterms" => &mut self.military_terms,
            "rads" => &mut self.rads,
            "xp" | "experience" => &mut self.xp,
            "initiativexp" => &mut self.initiative_xp,
            "money" => self.money.insert(money),
            "militarydice" => &mut self.pool.military,
            "otherdice" => &mut self.pool.other,
            _ => {
                self.need_skill(label, listed)?;
                &mut self.skill_mut(without_new(label)).level
            }
        });
        Ok(())
    }

    /// Every sheet passes this before it is stored, wherever it came from.
    pub fn check(&self) -> Result<(), EditLineParseError> {
        V22Attribute::VARIANTS
            .iter()
            .try_for_each(|&attribute| within(attribute, self.score(attribute), 1..=MAX_SCORE))?;
        at_most(SheetQuantity::Skills, SKILLS_PER_SHEET, self.skills.len())?;
        for skill in &self.skills {
            let length = if names::normalize(&skill.name).is_empty() { usize::MAX } else { skill.name.chars().count() };
            at_most(SheetQuantity::SkillNameChars, NAME_CHARS, length)?;
            within(&skill.name, skill.level, 0..=MAX_SCORE)?;
        }
        within("initiative", self.initiative, 1..=MAX_RATING)?;
        within("modifier", self.modifier, 0..=10)?;
        within("terms", self.terms, 1..=20)?;
        within("military terms", self.military_terms, 0..=20)?;
        within("coolness", self.coolness(), 1..=MAX_RATING)?;
        within("term rating", self.term_rating.unwrap_or(1), 1..=MAX_RATING)?;
        within("rads", self.rads, 0..=9999)?;
        within("money", self.money(), 0..=9_999_999)?;
        within("military dice", self.pool.military, 0..=20)?;
        within("other dice", self.pool.other, 0..=20)?;
        within("xp", self.xp, 0..=9999)?;
        within("initiative xp", self.initiative_xp, 0..=9999)?;
        self.gear.check().map_err(EditLineParseError::LimitExceeded)?;
        self.words.check()
    }
}
