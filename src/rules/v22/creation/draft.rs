//! A character in the making, and what has happened to them so far.

use crate::rules::v22::{
    Attribute, Sheet,
    careers::{ACADEMY, CRIMINAL, Career, Field, Need, PRISON},
    initiative::Rated,
    sheet::Sex,
    war::Outbreak,
};

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub sheet: Sheet,
    /// Whether the sheet's attributes are the character's yet.
    pub rolled: bool,
    pub terms: Vec<(Field, Career)>,
    pub chapters: Vec<(Stage, Vec<Event>)>,
    /// Military promotions, as enlisted and as an officer.
    pub promotions: [usize; 2],
    /// A private who was passed over.
    pub specialist: bool,
    pub(super) native: Vec<String>,
    pub(super) commission: bool,
    pub(super) reserves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Youth,
    Term(i32),
    War,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Sex(Sex),
    Attributes([i32; 6]),
    Raised([i32; 6]),
    /// A skill, and the level that it reached.
    Skill(String, i32),
    /// The player left skills to be added to the sheet.
    SkillsLeft(super::Source),
    Foreseen(Outbreak),
    Commission,
    Career(Field, Career),
    Promotion {
        face: i32,
        bonus: i32,
        needs: i32,
    },
    WartimePromotion,
    Specialist,
    Ageing {
        attribute: Attribute,
        face: i32,
        lost: bool,
    },
    War {
        face: i32,
        comes: bool,
    },
    Reserves,
    MusteredOut,
    CalledUp,
    Volunteered,
    Initiative(Rated),
    Rads(i32),
}

impl Draft {
    pub(super) fn note(&mut self, event: Event) {
        match self.chapters.last_mut() {
            Some((_, events)) => events.push(event),
            None => self.chapters.push((Stage::Youth, vec![event])),
        }
    }

    pub fn terms_in(&self, career: &str) -> usize {
        self.terms.iter().filter(|(_, it)| it.name == career).count()
    }

    /// The military terms.
    pub fn served(&self) -> impl Iterator<Item = &(Field, Career)> {
        self.terms.iter().filter(|(field, _)| field.is_military())
    }

    pub fn meets(&self, need: Need) -> bool {
        let score = |attribute: &Attribute| self.sheet.score(*attribute);
        match need {
            Need::Score(attributes, least) => attributes.iter().map(score).sum::<i32>() >= least,
            Need::Skill(name, least) => self.sheet.family(name).any(|it| it.level >= least),
            Need::Terms(career, least) => self.terms_in(career) >= least,
            Need::Either(one, other) => self.meets(*one) || self.meets(*other),
            Need::Language => self.sheet.family("Language").any(|it| it.level >= 2 && !self.native.contains(&it.name)),
            Need::NoPrison => self.terms_in(PRISON) == 0,
            Need::Commission => {
                let school = [Attribute::Int, Attribute::Edu].iter().all(|it| score(it) >= 7);
                school || self.commission || self.terms_in(ACADEMY) > 0 || self.served().any(|it| it.1.officer)
            }
            Need::Conviction => self.terms.last().is_some_and(|(_, it)| [CRIMINAL, PRISON].contains(&it.name)),
        }
    }
}
