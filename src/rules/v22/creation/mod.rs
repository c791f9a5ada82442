//! Making a version 2.2 character, term by term until the war.

mod draft;
mod skills;
mod terms;

pub use draft::{Draft, Event, Stage};
use serde::{Deserialize, Serialize};
pub use skills::Source;
use strum::VariantArray;

use super::{
    Attribute, MAX_SCORE,
    careers::{AGENT, Career, Field, Need, STREETWISE},
    equipment::Pool,
    initiative::{self, Background, Status},
    sheet::Sex,
    tables::Tables,
    war,
};
use crate::rules::{
    older::making::Pick,
    steps::{self, Ask, Procedure},
};

type Walk<'a> = steps::Walk<'a, Recipe>;
type Step<T = ()> = steps::Step<T, Recipe>;

/// Attributes that total less are raised to it.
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
pub struct Recipe {
    pub war: war::Method,
    /// As the campaign had them when the creation began.
    pub tables: Tables,
    /// Dice make the choices, so nothing is offered that takes a player's word.
    #[serde(skip)]
    pub by_chance: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Roll(Throw),
    Sex,
    Nationality,
    Language,
    SecondLanguage,
    /// This attribute's final score, with so many points left to add.
    Raise(Attribute, i32),
    /// With those that are closed, and what each lacks.
    Field(Vec<(Field, Need)>),
    Career(Vec<(Career, Vec<Need>)>),
    /// One from a pack's list, with so many still to pick.
    Skill(Source, i32),
    /// Typed from the book, with how many levels if a pack says.
    Skills(Source, Option<i32>),
    NcoSkills,
    Reserves,
    Volunteer,
}

/// What the next dice are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Attributes,
    Terms,
    Promotion { needs: i32, bonus: i32 },
    Ageing,
    War,
    Initiative,
}

impl Procedure for Recipe {
    type Draft = Draft;
    type Question = Question;
    type Pick = Pick;

    fn follow(&self, draft: &mut Draft, walk: &mut Walk<'_>) -> Step {
        let mut maker = Maker { recipe: self, draft, walk };
        maker.origin()?;
        maker.attributes()?;
        maker.background()?;
        let status = maker.life()?;
        maker.derive(status)
    }
}

/// One try at an attribute, from two d6. A 0 is rolled again.
pub fn attribute(faces: [i32; 2]) -> Option<i32> {
    Some(faces[0] + faces[1] - 2).filter(|&score| score > 0)
}

struct Maker<'m, 'a> {
    recipe: &'m Recipe,
    draft: &'m mut Draft,
    walk: &'m mut Walk<'a>,
}

impl Maker<'_, '_> {
    fn d(&mut self, throw: Throw, sides: u8) -> Step<i32> {
        self.walk.d(Question::Roll(throw), sides)
    }

    fn origin(&mut self) -> Step {
        self.draft.sheet.sex = self.walk.named(Question::Sex, Sex::VARIANTS)?.unwrap_or_default();
        self.draft.note(Event::Sex(self.draft.sheet.sex));
        let typed = |question, options: &[(&str, &str)], taken: &[String]| Ask {
            typed: Some(taken.to_vec()),
            ..Ask::new(question, options.iter().map(|(name, _)| Pick::Name((*name).to_owned())))
        };
        let nationality = self.walk.text(typed(Question::Nationality, &NATIONALITIES, &[]))?.unwrap_or_default();
        let known = NATIONALITIES.iter().find(|(name, _)| crate::rules::names::same(name, &nationality));
        self.draft.sheet.words.nationality = nationality;
        let first = match known {
            Some((_, language)) => Some((*language).to_owned()),
            None => self.walk.text(typed(Question::Language, &[], &[]))?,
        };
        self.native(first.as_deref());
        let second =
            self.walk.text(Ask { skippable: true, ..typed(Question::SecondLanguage, &[], first.as_slice()) })?;
        self.native(second.as_deref());
        Ok(())
    }

    fn native(&mut self, language: Option<&str>) {
        if let Some(language) = language {
            let room = crate::rules::names::MAX_NAME - "Language ()".len();
            let name = format!("Language ({})", String::from_iter(language.chars().take(room)));
            self.learn(&name, MAX_SCORE);
            self.draft.native.push(name);
        }
    }

    fn attributes(&mut self) -> Step {
        let mut scores = [0; 6];
        for score in &mut scores {
            while *score == 0 {
                *score = attribute([self.d(Throw::Attributes, 6)?, self.d(Throw::Attributes, 6)?]).unwrap_or(0);
            }
        }
        (self.draft.sheet.attributes, self.draft.rolled) = (scores, true);
        self.draft.note(Event::Attributes(scores));
        let (short, most) = (LEAST_TOTAL - scores.iter().sum::<i32>(), scores.map(|it| (it + 2).min(MAX_SCORE)));
        if short > 0 {
            let question = |at: usize, left| Question::Raise(Attribute::VARIANTS[at], left);
            self.walk.share_out(&mut self.draft.sheet.attributes, most, short, question)?;
            self.draft.note(Event::Raised(self.draft.sheet.attributes));
        }
        Ok(())
    }

    fn derive(&mut self, status: Status) -> Step {
        let draft = &*self.draft;
        let background = Background {
            bonus: draft.served().any(|it| it.1.elite) || STREETWISE.iter().any(|name| draft.terms_in(name) >= 2),
            penalty: draft.served().last().is_some_and(|it| it.1.support),
        };
        let rated = status.rate(background, 0, || self.d(Throw::Initiative, 6))?;
        let rads = match status {
            Status::Draftee => self.d(Throw::Initiative, 6)? * self.d(Throw::Initiative, 10)?,
            _ => (0..2 * rated.rating).map(|_| self.d(Throw::Initiative, 6)).sum::<Step<i32>>()?,
        };
        let (military, agent) = (self.draft.served().count() as i32, self.draft.terms_in(AGENT) as i32);
        let sheet = &mut self.draft.sheet;
        (sheet.initiative, sheet.coolness, sheet.rads) = (rated.rating, Some(rated.rating), rads);
        (sheet.modifier, sheet.support) = (background.bonus.into(), background.penalty);
        (sheet.military_terms, sheet.term_rating) = (military, Some(initiative::by_terms(military, background.bonus)));
        (sheet.pool, sheet.money) = (Pool::earned(military, agent), Some(sheet.money()));
        self.draft.note(Event::Initiative(rated));
        self.draft.note(Event::Rads(rads));
        Ok(())
    }
}
