//! Making a version 2.2 character, term by term until the war.

mod draft;
mod skills;
mod terms;

pub use draft::{V22CharacterDraft, V22LifeEvent, V22LifeStage};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    MAX_SCORE, V22Attribute,
    careers::{AGENT, CareerField, STREETWISE, V22Career, V22CareerRequirement},
    equipment::EquipmentDice,
    initiative::{self, CareerInitiativeEffects, MilitaryStatus},
    sheet::Sex,
    tables::V22Tables,
    war,
};
use crate::{
    limits::NAME_CHARS,
    rules::{
        classic::making::ClassicChoice,
        steps::{self, PendingQuestion, Procedure},
    },
};

pub use skills::V22SkillSource;
pub use terms::{COMMISSION, MUSTER_OUT};

type V22Runner<'a> = steps::ProcedureRunner<'a, V22Procedure>;
type V22StepResult<T = ()> = steps::StepResult<T, V22Procedure>;

/// Attributes with a lower total are raised to this total.
pub const LEAST_TOTAL: i32 = 30;
/// Offered with their languages. Any other can be typed.
const NATIONALITIES: [(&str, &str); 5] = [
    ("American", "English"),
    ("British", "English"),
    ("German", "German"),
    ("Polish", "Polish"),
    ("Russian", "Russian"),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct V22Procedure {
    pub war: war::WarMethod,
    /// As the campaign had them when the creation began.
    pub tables: V22Tables,
    /// Dice make the choices, so no option is offered that relies on a player's own claim.
    #[serde(skip)]
    pub by_chance: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum V22Question {
    Roll(V22RollPurpose),
    Sex,
    Nationality,
    Language,
    SecondLanguage,
    /// This attribute's final score.
    Raise {
        attribute: V22Attribute,
        points_left: i32,
    },
    /// `closed` has the options that can't be picked, each with its unmet requirement.
    Field {
        closed: Vec<(CareerField, V22CareerRequirement)>,
    },
    Career {
        closed: Vec<(V22Career, Vec<V22CareerRequirement>)>,
    },
    /// One skill from a pack's list.
    Skill {
        source: V22SkillSource,
        picks_left: i32,
    },
    /// Skills typed from the book. `levels` is their total, if a pack gives one.
    Skills {
        source: V22SkillSource,
        levels: Option<i32>,
    },
    NcoSkills,
    Reserves,
    Volunteer,
}

/// What the next dice are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V22RollPurpose {
    Attributes,
    Terms,
    Promotion { needs: i32, bonus: i32 },
    Ageing,
    War,
    Initiative,
}

impl Procedure for V22Procedure {
    type Draft = V22CharacterDraft;
    type Question = V22Question;
    type Pick = ClassicChoice;

    fn run(&self, draft: &mut V22CharacterDraft, runner: &mut V22Runner<'_>) -> V22StepResult {
        let mut maker = V22CharacterBuilder { procedure: self, draft, runner };
        maker.origin()?;
        maker.attributes()?;
        maker.background()?;
        let status = maker.life()?;
        maker.derive_values(status)
    }
}

/// One try at an attribute, from two d6. A 0 is rolled again.
pub fn attribute(faces: [i32; 2]) -> Option<i32> {
    Some(faces[0] + faces[1] - 2).filter(|&score| score > 0)
}

struct V22CharacterBuilder<'m, 'a> {
    procedure: &'m V22Procedure,
    draft: &'m mut V22CharacterDraft,
    runner: &'m mut V22Runner<'a>,
}

impl V22CharacterBuilder<'_, '_> {
    fn d(&mut self, throw: V22RollPurpose, sides: u8) -> V22StepResult<i32> {
        self.runner.roll_die(V22Question::Roll(throw), sides)
    }

    fn origin(&mut self) -> V22StepResult {
        self.draft.sheet.sex = self.runner.pick_by_name(V22Question::Sex, Sex::VARIANTS)?.unwrap_or_default();
        self.draft.note(V22LifeEvent::Sex(self.draft.sheet.sex));
        let typed = |question, options: &[(&str, &str)], taken: &[String]| PendingQuestion {
            taken_names: Some(taken.to_vec()),
            ..PendingQuestion::new(question, options.iter().map(|(name, _)| ClassicChoice::Name((*name).to_owned())))
        };
        let nationality = self.runner.text(typed(V22Question::Nationality, &NATIONALITIES, &[]))?.unwrap_or_default();
        let known = NATIONALITIES.iter().find(|(name, _)| crate::rules::names::same(name, &nationality));
        self.draft.sheet.words.nationality = nationality;
        let first = match known {
            Some((_, language)) => Some((*language).to_owned()),
            None => self.runner.text(typed(V22Question::Language, &[], &[]))?,
        };
        self.learn_native_language(first.as_deref());
        let second = self
            .runner
            .text(PendingQuestion { skippable: true, ..typed(V22Question::SecondLanguage, &[], first.as_slice()) })?;
        self.learn_native_language(second.as_deref());
        Ok(())
    }

    fn learn_native_language(&mut self, language: Option<&str>) {
        if let Some(language) = language {
            let room = NAME_CHARS - "Language ()".len();
            let name = format!("Language ({})", String::from_iter(language.chars().take(room)));
            self.learn(&name, MAX_SCORE);
            self.draft.native.push(name);
        }
    }

    fn attributes(&mut self) -> V22StepResult {
        let mut scores = [0; 6];
        for score in &mut scores {
            while *score == 0 {
                *score = attribute([self.d(V22RollPurpose::Attributes, 6)?, self.d(V22RollPurpose::Attributes, 6)?])
                    .unwrap_or(0);
            }
        }
        self.draft.sheet.attributes = scores;
        self.draft.rolled = true;
        self.draft.note(V22LifeEvent::Attributes(scores));
        let short = LEAST_TOTAL - scores.iter().sum::<i32>();
        let most = scores.map(|score| (score + 2).min(MAX_SCORE));
        if short > 0 {
            let question =
                |at: usize, left| V22Question::Raise { attribute: V22Attribute::VARIANTS[at], points_left: left };
            self.runner.distribute_points(&mut self.draft.sheet.attributes, most, short, question)?;
            self.draft.note(V22LifeEvent::Raised(self.draft.sheet.attributes));
        }
        Ok(())
    }

    fn derive_values(&mut self, status: MilitaryStatus) -> V22StepResult {
        let draft = &*self.draft;
        let background = CareerInitiativeEffects {
            bonus: draft.served().any(|(_, career)| career.elite)
                || STREETWISE.iter().any(|name| draft.terms_in(name) >= 2),
            penalty: draft.served().last().is_some_and(|(_, career)| career.support),
        };
        let rated = status.rate(background, 0, || self.d(V22RollPurpose::Initiative, 6))?;
        let rads = match status {
            MilitaryStatus::Draftee => {
                self.d(V22RollPurpose::Initiative, 6)? * self.d(V22RollPurpose::Initiative, 10)?
            }
            _ => (0..2 * rated.rating).map(|_| self.d(V22RollPurpose::Initiative, 6)).sum::<V22StepResult<i32>>()?,
        };
        let military = self.draft.served().count() as i32;
        let agent = self.draft.terms_in(AGENT) as i32;
        let sheet = &mut self.draft.sheet;
        sheet.initiative = rated.rating;
        sheet.coolness = Some(rated.rating);
        sheet.rads = rads;
        sheet.modifier = background.bonus.into();
        sheet.support = background.penalty;
        sheet.military_terms = military;
        sheet.term_rating = Some(initiative::by_terms(military, background.bonus));
        sheet.money = Some(sheet.money());
        sheet.pool = EquipmentDice::earned(military, agent);
        self.draft.note(V22LifeEvent::Initiative(rated));
        self.draft.note(V22LifeEvent::Rads { rads });
        Ok(())
    }
}
