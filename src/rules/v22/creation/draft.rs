//! An unfinished character, and their life so far.

use crate::rules::v22::{
    V22Attribute, V22Sheet,
    careers::{ACADEMY, CRIMINAL, CareerField, PRISON, V22Career, V22CareerRequirement},
    initiative::InitiativeRatingRoll,
    sheet::Sex,
    war::WarOutbreak,
};

#[derive(Clone, Debug, Default)]
pub struct V22CharacterDraft {
    pub sheet: V22Sheet,
    /// Whether the attributes have been rolled yet.
    pub rolled: bool,
    pub terms: Vec<(CareerField, V22Career)>,
    pub chapters: Vec<(V22LifeStage, Vec<V22LifeEvent>)>,
    /// Military promotions, as enlisted and as an officer.
    pub promotions: [usize; 2],
    /// A private who failed a promotion roll.
    pub specialist: bool,
    pub(super) native: Vec<String>,
    pub(super) commission: bool,
    pub(super) reserves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V22LifeStage {
    Youth,
    Term(i32),
    War,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum V22LifeEvent {
    Sex(Sex),
    Attributes([i32; 6]),
    Raised([i32; 6]),
    /// A skill, and the level that it reached.
    Skill {
        name: String,
        level: i32,
    },
    /// The player left skills to be added to the sheet.
    SkillsLeft(super::V22SkillSource),
    Foreseen(WarOutbreak),
    Commission,
    Career {
        field: CareerField,
        career: V22Career,
    },
    Promotion {
        face: i32,
        bonus: i32,
        needs: i32,
    },
    WartimePromotion,
    Specialist,
    Ageing {
        attribute: V22Attribute,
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
    Initiative(InitiativeRatingRoll),
    Rads {
        rads: i32,
    },
}

impl V22CharacterDraft {
    pub(super) fn note(&mut self, event: V22LifeEvent) {
        match self.chapters.last_mut() {
            Some((_, events)) => events.push(event),
            None => self.chapters.push((V22LifeStage::Youth, vec![event])),
        }
    }

    pub fn terms_in(&self, career: &str) -> usize {
        self.terms.iter().filter(|(_, term)| term.name == career).count()
    }

    /// The military terms.
    pub fn served(&self) -> impl Iterator<Item = &(CareerField, V22Career)> {
        self.terms.iter().filter(|(field, _)| field.is_military())
    }

    pub fn meets(&self, need: V22CareerRequirement) -> bool {
        let score = |attribute: &V22Attribute| self.sheet.score(*attribute);
        match need {
            V22CareerRequirement::Score(attributes, least) => attributes.iter().map(score).sum::<i32>() >= least,
            V22CareerRequirement::Skill(name, least) => {
                self.sheet.skills_starting_with(name).any(|skill| skill.level >= least)
            }
            V22CareerRequirement::Terms(career, least) => self.terms_in(career) >= least,
            V22CareerRequirement::Either(one, other) => self.meets(*one) || self.meets(*other),
            V22CareerRequirement::Language => self
                .sheet
                .skills_starting_with("Language")
                .any(|skill| skill.level >= 2 && !self.native.contains(&skill.name)),
            V22CareerRequirement::NoPrison => self.terms_in(PRISON) == 0,
            V22CareerRequirement::Commission => {
                let school = [V22Attribute::Int, V22Attribute::Edu].iter().all(|attribute| score(attribute) >= 7);
                school
                    || self.commission
                    || self.terms_in(ACADEMY) > 0
                    || self.served().any(|(_, career)| career.officer)
            }
            V22CareerRequirement::Conviction => {
                self.terms.last().is_some_and(|(_, career)| [CRIMINAL, PRISON].contains(&career.name))
            }
        }
    }
}
