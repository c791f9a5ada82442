//! Making a White Box character for Twilight: 2000.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Ability, Class, MAX_SCORE, Sheet};
use crate::rules::{
    older::making::Pick,
    steps::{self, Ask, Procedure},
    v22::initiative::{Rated, Status},
};

type Walk<'a> = steps::Walk<'a, Recipe>;
type Step<T = ()> = steps::Step<T, Recipe>;

/// Rolled abilities that total less may be raised to it.
pub const LEAST_TOTAL: i32 = 60;
pub const POINTS: i32 = 64;
/// The highest starting level. It takes the referee's leave, and costs a point of Dexterity.
pub const AGED_LEVEL: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    #[default]
    #[strum(to_string = "4d6-4 in order")]
    Twilight,
    #[strum(to_string = "64 points")]
    Points,
    #[strum(to_string = "3d6 in order")]
    InOrder,
    #[strum(to_string = "3d6 arranged")]
    Arranged,
    #[strum(to_string = "best three of 4d6")]
    BestThree,
}

/// The level of play, which is the size of a hit die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    #[default]
    Traditional = 6,
    Heroic = 10,
    Inglorious = 20,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum Origin {
    Western,
    Polish,
    Russian,
    OtherEasternBloc,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    pub level: i32,
    pub method: Method,
    pub play: Play,
    pub individual_initiative: bool,
    /// Dice make the choices, so nothing is offered that takes the referee's leave.
    #[serde(skip)]
    pub by_chance: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Roll(Throw),
    /// Which of the rolled scores this ability gets.
    Assign(Ability),
    /// Raise the total by so many points?
    TopUp(i32),
    /// This ability's final score, with so many points left to add.
    Score(Ability, i32),
    Origin,
    Class {
        eastern: bool,
    },
    Language,
    /// Roll for it, needing this much?
    Officer(i32),
    Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Abilities(Method),
    HitPoints,
    Initiative,
    Rads,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled(Method, [i32; 6]),
    Aged,
    Origin(Origin),
    Officer {
        face: Option<i32>,
        made: bool,
    },
    HitPoints(Play, Vec<i32>),
    Initiative(Rated),
    /// The two numbers that were multiplied.
    Rads(i32, i32),
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// An ability is 0 until it has a score.
    pub sheet: Sheet,
    pub events: Vec<Event>,
}

impl Method {
    pub const fn dice(self) -> usize {
        match self {
            Self::Points => 0,
            Self::InOrder | Self::Arranged => 3,
            Self::Twilight | Self::BestThree => 4,
        }
    }

    /// One try at a score. A 0 is rolled again.
    pub fn score(self, faces: &[i32]) -> i32 {
        faces.iter().sum::<i32>()
            - match self {
                Self::Twilight => 4,
                Self::BestThree => faces.iter().copied().min().unwrap_or(0),
                _ => 0,
            }
    }
}

fn faces(walk: &mut Walk<'_>, throw: Throw, count: usize, sides: u8) -> Step<Vec<i32>> {
    (0..count).map(|_| walk.d(Question::Roll(throw), sides)).collect()
}

impl Procedure for Recipe {
    type Draft = Draft;
    type Question = Question;
    type Pick = Pick;

    fn follow(&self, draft: &mut Draft, walk: &mut Walk<'_>) -> Step {
        draft.sheet = Sheet { abilities: [0; 6], level: self.level, ..Sheet::default() };
        self.abilities(draft, walk)?;
        if self.level >= AGED_LEVEL {
            let dexterity = &mut draft.sheet.abilities[Ability::Dexterity as usize];
            *dexterity = (*dexterity - 1).max(1);
            draft.events.push(Event::Aged);
        }
        let class = self.calling(draft, walk)?;
        self.officer(class, draft, walk)?;
        let hit_dice = faces(walk, Throw::HitPoints, class.hit_dice(), self.play as u8)?;
        draft.sheet.max_hp = Some(hit_dice.iter().sum());
        draft.events.push(Event::HitPoints(self.play, hit_dice));
        self.exposure(class, draft, walk)?;
        draft.sheet.money = Some(draft.sheet.money());
        Ok(())
    }
}

impl Recipe {
    fn abilities(&self, draft: &mut Draft, walk: &mut Walk<'_>) -> Step {
        let (method, scores) = (self.method, &mut draft.sheet.abilities);
        let question = |at: usize, left| Question::Score(Ability::VARIANTS[at], left);
        if method == Method::Points {
            *scores = [1; 6];
            return walk.share_out(scores, [MAX_SCORE; 6], POINTS - 6, question);
        }
        let mut rolled = [0; 6];
        for score in &mut rolled {
            while *score == 0 {
                *score = method.score(&faces(walk, Throw::Abilities(method), method.dice(), 6)?);
            }
        }
        draft.events.push(Event::Rolled(method, rolled));
        if matches!(method, Method::Twilight | Method::InOrder) {
            *scores = rolled;
            let short = LEAST_TOTAL - rolled.iter().sum::<i32>();
            if method == Method::Twilight && short > 0 && (self.by_chance || walk.yes(Question::TopUp(short))?) {
                walk.share_out(scores, [MAX_SCORE; 6], short, question)?;
            }
            return Ok(());
        }
        let mut left = rolled.to_vec();
        left.sort_by_key(|&score| std::cmp::Reverse(score));
        for (score, &ability) in scores.iter_mut().zip(Ability::VARIANTS) {
            let mut different = left.clone();
            different.dedup();
            *score = walk.named(Question::Assign(ability), &different)?.unwrap_or(1);
            left.extract_if(.., |it| it == score).next();
        }
        Ok(())
    }

    /// Where they are from, their class, and their languages.
    fn calling(&self, draft: &mut Draft, walk: &mut Walk<'_>) -> Step<Class> {
        let origin = walk.named(Question::Origin, Origin::VARIANTS)?.unwrap_or(Origin::Western);
        let (sheet, eastern) = (&mut draft.sheet, origin != Origin::Western);
        draft.events.push(Event::Origin(origin));
        sheet.eastern = eastern;
        if matches!(origin, Origin::Polish | Origin::Russian) {
            sheet.words.nationality = origin.to_string();
        }
        let open = |class: &Class| if class.is_basic() { !eastern || !self.by_chance } else { eastern };
        let mut classes = Vec::from_iter(Class::VARIANTS.iter().copied().filter(open));
        classes.sort_by_key(|class| class.is_basic());
        let class = walk.named(Question::Class { eastern }, &classes)?.unwrap_or(Class::Grunt);
        sheet.class = Some(class);
        if origin == Origin::Russian {
            let (ask, taken) = (Ask::new(Question::Language, None::<Pick>), vec!["Russian".to_owned()]);
            let other = walk.text(Ask { typed: Some(taken), skippable: true, ..ask })?;
            sheet.languages = format!("Russian (fluent) and {} (basic)", other.as_deref().unwrap_or("one other"));
        }
        Ok(class)
    }

    fn officer(&self, class: Class, draft: &mut Draft, walk: &mut Walk<'_>) -> Step {
        let needs = class.officer_on(self.level);
        let wanted = needs <= 6
            && (self.by_chance
                || walk.one_to_roll(Question::Officer(needs), &[Pick::Yes, Pick::No])? == Some(Pick::Yes));
        if wanted {
            let face = if needs > 1 { Some(walk.d(Question::Roll(Throw::HitPoints), 6)?) } else { None };
            draft.sheet.officer = face.is_none_or(|face| face >= needs);
            draft.events.push(Event::Officer { face, made: draft.sheet.officer });
        }
        Ok(())
    }

    /// Initiative if it is individual, and the rads that follow from it or from the level.
    fn exposure(&self, class: Class, draft: &mut Draft, walk: &mut Walk<'_>) -> Step {
        if self.individual_initiative {
            let status = walk.named(Question::Status, Status::VARIANTS)?.unwrap_or(Status::Regular);
            let rated = status.rate(class.background(), self.level, || walk.d(Question::Roll(Throw::Initiative), 6))?;
            draft.sheet.base_initiative = Some(rated.rating - self.level);
            draft.events.push(Event::Initiative(rated));
        }
        let times = match class {
            Class::Partisan => walk.d(Question::Roll(Throw::Rads), 10)?,
            _ => 2 * draft.sheet.initiative().unwrap_or(self.level),
        };
        let face = walk.d(Question::Roll(Throw::Rads), 6)?;
        draft.sheet.rads = times * face;
        draft.events.push(Event::Rads(times, face));
        Ok(())
    }
}
