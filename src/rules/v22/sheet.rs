//! A version 2.2 character, and the values derived from it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Attribute::{self, Agl, Con, Str},
    MAX_SCORE,
    equipment::Pool,
    initiative::{self, MAX_RATING, Wound},
    skill_names::without_new,
};
use crate::rules::{
    names::{self, MAX_NAME, fold, same},
    older::{
        line::{self, Amount, Change, LineSlip, at_most, within},
        words::Words,
    },
};

pub const MAX_SKILLS: usize = 100;
const KEYWORDS: [&str; 7] = ["wound", "sex", "officer", "support", "nationality", "rank", "remove"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Sex {
    #[default]
    Male,
    Female,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub name: String,
    pub level: i32,
    /// The skill list is the book's, so the player or a pack says.
    pub attribute: Option<Attribute>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    /// STR, AGL, CON, INT, EDU, CHR.
    pub attributes: [i32; 6],
    pub skills: Vec<Skill>,
    pub initiative: i32,
    pub wound: Wound,
    /// The variants' Initiative Modifier: the career bonus, and whatever has been earned since.
    pub modifier: i32,
    /// The career penalty to initiative applies.
    pub support: bool,
    /// Coolness Under Fire, if it differs from the initiative rating.
    pub coolness: Option<i32>,
    /// Initiative or Coolness by military terms, if it was set apart from them.
    pub term_rating: Option<i32>,
    /// Both count the wartime term.
    pub terms: i32,
    pub military_terms: i32,
    pub sex: Sex,
    pub officer: bool,
    pub rads: i32,
    /// Until it is set, the starting allowance.
    pub money: Option<i32>,
    pub pool: Pool,
    pub words: Words,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            attributes: [5; 6],
            skills: Vec::new(),
            initiative: 1,
            wound: Wound::None,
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
            pool: Pool::default(),
            words: Words::default(),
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
pub fn skill_name(label: &str) -> (&str, Option<Attribute>) {
    let split = label.rsplit_once('(').or_else(|| label.rsplit_once(' ').filter(|(_, last)| last.len() == 3));
    let split = split.and_then(|(name, last)| Some((name.trim(), Some(Attribute::named(last)?))));
    split.filter(|(name, _)| !name.is_empty()).unwrap_or((label, None))
}

impl Sheet {
    pub const fn score(&self, attribute: Attribute) -> i32 {
        self.attributes[attribute as usize]
    }

    pub fn level(&self, skill: &str) -> i32 {
        self.skills.iter().find(|it| same(&it.name, skill)).map_or(0, |it| it.level)
    }

    /// Those whose names start so, as `Medical (Surgery)` starts with `Medical`.
    pub fn family(&self, stem: &str) -> impl Iterator<Item = &Skill> {
        let stem = fold(stem);
        self.skills.iter().filter(move |it| fold(&it.name).starts_with(&stem))
    }

    /// Adds it at level 0 if it is new.
    pub fn skill_mut(&mut self, label: &str) -> &mut Skill {
        let (name, attribute) = skill_name(label);
        let at = self.skills.iter().position(|it| same(&it.name, name)).unwrap_or_else(|| {
            self.skills.push(Skill { name: name.to_owned(), level: 0, attribute });
            self.skills.len() - 1
        });
        self.skills[at].attribute = attribute.or(self.skills[at].attribute);
        &mut self.skills[at]
    }

    pub fn coolness(&self) -> i32 {
        self.coolness.unwrap_or(self.initiative)
    }

    pub fn by_terms(&self) -> i32 {
        self.term_rating.unwrap_or(initiative::by_terms(self.military_terms, self.modifier > 0))
    }

    pub fn by_agility(&self) -> i32 {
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
        self.family("Unarmed").map(|it| it.level).max().unwrap_or(0) * self.score(Str) / 10
    }

    /// In dollars.
    pub fn money(&self) -> i32 {
        self.money.unwrap_or(self.terms.saturating_mul(if self.officer { 10_000 } else { 5_000 }))
    }

    /// As [`Self::edit_with`], where there is no pack.
    #[cfg(test)]
    pub fn edit(&mut self, text: &str) -> Result<(), LineSlip> {
        self.edit_with(text, &[])
    }

    /// `listed` are a pack's skills. On an error the sheet may be half changed, and is to be dropped.
    pub fn edit_with(&mut self, text: &str, listed: &[String]) -> Result<(), LineSlip> {
        for change in line::read(text, &KEYWORDS)? {
            match change {
                Change::Number(label, amount) => self.set(&label, amount, listed)?,
                Change::Text("wound", text) => self.wound = line::one_of(&text, Wound::VARIANTS)?,
                Change::Text("sex", text) => self.sex = line::one_of(&text, Sex::VARIANTS)?,
                Change::Text("officer", text) => self.officer = line::yes(&text)?,
                Change::Text("support", text) => self.support = line::yes(&text)?,
                Change::Text("remove", text) => {
                    let at = names::find(&text, self.skills.iter().map(|it| &it.name).zip(0..));
                    self.skills.remove(at.map_err(LineSlip::Unknown)?);
                }
                Change::Text(keyword, text) => self.words.set(keyword, text),
            }
            self.check()?;
        }
        Ok(())
    }

    fn set(&mut self, label: &str, amount: Amount, listed: &[String]) -> Result<(), LineSlip> {
        let (coolness, by_terms, money, key) = (self.coolness(), self.by_terms(), self.money(), fold(label));
        amount.apply(match &*key {
            _ if let Some(attribute) = Attribute::named(label) => &mut self.attributes[attribute as usize],
            "initiative" | "init" => &mut self.initiative,
            "modifier" | "initiativemodifier" => &mut self.modifier,
            "coolness" | "cuf" | "coolnessunderfire" => self.coolness.insert(coolness),
            "termrating" => self.term_rating.insert(by_terms),
            "terms" => &mut self.terms,
            "militaryterms" => &mut self.military_terms,
            "rads" => &mut self.rads,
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
    pub fn check(&self) -> Result<(), LineSlip> {
        Attribute::VARIANTS.iter().try_for_each(|&it| within(it, self.score(it), 1..=MAX_SCORE))?;
        at_most("skills", MAX_SKILLS, self.skills.len())?;
        for skill in &self.skills {
            let length = if names::tidy(&skill.name).is_empty() { usize::MAX } else { skill.name.chars().count() };
            at_most("characters in a skill's name, which can't be empty", MAX_NAME, length)?;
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
        self.words.check()
    }
}
