//! Making a White Box character for Twilight: 2000.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{MAX_LEVEL, MAX_SCORE, OwbAbility, OwbClass, OwbSheet};
use crate::rules::{
    classic::making::ClassicChoice,
    steps::{self, PendingQuestion, Procedure},
    v22::initiative::{InitiativeRatingRoll, MilitaryStatus},
};

type OwbRunner<'a> = steps::ProcedureRunner<'a, OwbProcedure>;
type OwbStepResult<T = ()> = steps::StepResult<T, OwbProcedure>;

/// Rolled abilities that total less may be raised to it.
pub const LEAST_TOTAL: i32 = 60;
pub const POINTS: i32 = 64;
/// The highest starting level. It needs the referee's permission, and costs a point of Dexterity.
pub const AGED_LEVEL: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum OwbAbilityMethod {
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
pub enum OwbPlayLevel {
    #[default]
    Traditional = 6,
    Heroic = 10,
    Inglorious = 20,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum OwbOrigin {
    Western,
    Polish,
    Russian,
    OtherEasternBloc,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwbProcedure {
    pub level: i32,
    /// Each level after the first adds a hit die. A creation that was stored without this replays as it was rolled.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    pub counts_levels: bool,
    pub method: OwbAbilityMethod,
    pub play: OwbPlayLevel,
    pub individual_initiative: bool,
    /// Dice make the choices, so nothing is offered that needs the referee's permission.
    #[serde(skip)]
    pub by_chance: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwbQuestion {
    Roll(OwbRollPurpose),
    /// Which of the rolled scores this ability gets.
    Assign(OwbAbility),
    /// Whether to raise the total by these points.
    TopUp {
        points: i32,
    },
    /// This ability's final score.
    Score {
        ability: OwbAbility,
        points_left: i32,
    },
    Origin,
    Class {
        eastern: bool,
    },
    Language,
    /// Whether to roll to be an officer.
    Officer {
        needs: i32,
    },
    Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwbRollPurpose {
    Abilities(OwbAbilityMethod),
    HitPoints,
    Initiative,
    Rads,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwbCreationEvent {
    Rolled { method: OwbAbilityMethod, scores: [i32; 6] },
    Aged,
    Origin(OwbOrigin),
    Officer { face: Option<i32>, made: bool },
    HitPoints { play: OwbPlayLevel, faces: Vec<i32> },
    Initiative(InitiativeRatingRoll),
    Rads { multiplier: i32, face: i32 },
}

#[derive(Clone, Debug, Default)]
pub struct OwbCharacterDraft {
    /// An ability is 0 until it has a score.
    pub sheet: OwbSheet,
    pub events: Vec<OwbCreationEvent>,
}

impl OwbAbilityMethod {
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

fn faces(runner: &mut OwbRunner<'_>, throw: OwbRollPurpose, count: usize, sides: u8) -> OwbStepResult<Vec<i32>> {
    (0..count).map(|_| runner.roll_die(OwbQuestion::Roll(throw), sides)).collect()
}

impl Procedure for OwbProcedure {
    type Draft = OwbCharacterDraft;
    type Question = OwbQuestion;
    type Pick = ClassicChoice;

    fn run(&self, draft: &mut OwbCharacterDraft, runner: &mut OwbRunner<'_>) -> OwbStepResult {
        draft.sheet = OwbSheet { abilities: [0; 6], level: self.level, ..OwbSheet::default() };
        self.abilities(draft, runner)?;
        if self.level >= AGED_LEVEL {
            let dexterity = &mut draft.sheet.abilities[OwbAbility::Dexterity as usize];
            *dexterity = (*dexterity - 1).max(1);
            draft.events.push(OwbCreationEvent::Aged);
        }
        let class = self.origin_and_class(draft, runner)?;
        self.officer(class, draft, runner)?;
        let later_levels = if self.counts_levels { self.level.clamp(1, MAX_LEVEL) as usize - 1 } else { 0 };
        let hit_dice = faces(runner, OwbRollPurpose::HitPoints, class.hit_dice() + later_levels, self.play as u8)?;
        draft.sheet.max_hp = Some(hit_dice.iter().sum());
        draft.sheet.hit_die = self.counts_levels.then_some(self.play as i32);
        draft.sheet.lacks_attack = later_levels > 0;
        draft.events.push(OwbCreationEvent::HitPoints { play: self.play, faces: hit_dice });
        self.initiative_and_rads(class, draft, runner)?;
        draft.sheet.money = Some(draft.sheet.money());
        Ok(())
    }
}

impl OwbProcedure {
    fn abilities(&self, draft: &mut OwbCharacterDraft, runner: &mut OwbRunner<'_>) -> OwbStepResult {
        let method = self.method;
        let scores = &mut draft.sheet.abilities;
        let question = |at: usize, points_left| OwbQuestion::Score { ability: OwbAbility::VARIANTS[at], points_left };
        if method == OwbAbilityMethod::Points {
            *scores = [1; 6];
            return runner.distribute_points(scores, [MAX_SCORE; 6], POINTS - 6, question);
        }
        let mut rolled = [0; 6];
        for score in &mut rolled {
            while *score == 0 {
                *score = method.score(&faces(runner, OwbRollPurpose::Abilities(method), method.dice(), 6)?);
            }
        }
        draft.events.push(OwbCreationEvent::Rolled { method, scores: rolled });
        if matches!(method, OwbAbilityMethod::Twilight | OwbAbilityMethod::InOrder) {
            *scores = rolled;
            let short = LEAST_TOTAL - rolled.iter().sum::<i32>();
            if method == OwbAbilityMethod::Twilight
                && short > 0
                && (self.by_chance || runner.ask_yes_no(OwbQuestion::TopUp { points: short })?)
            {
                runner.distribute_points(scores, [MAX_SCORE; 6], short, question)?;
            }
            return Ok(());
        }
        let mut left = rolled.to_vec();
        left.sort_by_key(|&score| std::cmp::Reverse(score));
        for (score, &ability) in scores.iter_mut().zip(OwbAbility::VARIANTS) {
            let mut different = left.clone();
            different.dedup();
            *score = runner.pick_by_name(OwbQuestion::Assign(ability), &different)?.unwrap_or(1);
            left.extract_if(.., |unassigned| unassigned == score).next();
        }
        Ok(())
    }

    /// Where they are from, their class, and their languages.
    fn origin_and_class(&self, draft: &mut OwbCharacterDraft, runner: &mut OwbRunner<'_>) -> OwbStepResult<OwbClass> {
        let origin = runner.pick_by_name(OwbQuestion::Origin, OwbOrigin::VARIANTS)?.unwrap_or(OwbOrigin::Western);
        let sheet = &mut draft.sheet;
        let eastern = origin != OwbOrigin::Western;
        draft.events.push(OwbCreationEvent::Origin(origin));
        sheet.eastern = eastern;
        if matches!(origin, OwbOrigin::Polish | OwbOrigin::Russian) {
            sheet.words.nationality = origin.to_string();
        }
        let open = |class: &OwbClass| if class.is_basic() { !eastern || !self.by_chance } else { eastern };
        let mut classes = Vec::from_iter(OwbClass::VARIANTS.iter().copied().filter(open));
        classes.sort_by_key(|class| class.is_basic());
        let class = runner.pick_by_name(OwbQuestion::Class { eastern }, &classes)?.unwrap_or(OwbClass::Grunt);
        sheet.class = Some(class);
        if origin == OwbOrigin::Russian {
            let ask = PendingQuestion::new(OwbQuestion::Language, None::<ClassicChoice>);
            let taken = vec!["Russian".to_owned()];
            let other = runner.text(PendingQuestion { taken_names: Some(taken), skippable: true, ..ask })?;
            sheet.languages = format!("Russian (fluent) and {} (basic)", other.as_deref().unwrap_or("one other"));
        }
        Ok(class)
    }

    fn officer(&self, class: OwbClass, draft: &mut OwbCharacterDraft, runner: &mut OwbRunner<'_>) -> OwbStepResult {
        let needs = class.officer_on(self.level);
        let wanted = needs <= 6
            && (self.by_chance
                || runner
                    .pick_one_and_roll(OwbQuestion::Officer { needs }, &[ClassicChoice::Yes, ClassicChoice::No])?
                    == Some(ClassicChoice::Yes));
        if wanted {
            let face =
                if needs > 1 { Some(runner.roll_die(OwbQuestion::Roll(OwbRollPurpose::HitPoints), 6)?) } else { None };
            draft.sheet.officer = face.is_none_or(|face| face >= needs);
            draft.events.push(OwbCreationEvent::Officer { face, made: draft.sheet.officer });
        }
        Ok(())
    }

    /// Rolls individual initiative, if it is in use. Rads depend on that initiative, or else on the level.
    fn initiative_and_rads(
        &self,
        class: OwbClass,
        draft: &mut OwbCharacterDraft,
        runner: &mut OwbRunner<'_>,
    ) -> OwbStepResult {
        if self.individual_initiative {
            let status =
                runner.pick_by_name(OwbQuestion::Status, MilitaryStatus::VARIANTS)?.unwrap_or(MilitaryStatus::Regular);
            let rated = status.rate(class.background(), self.level, || {
                runner.roll_die(OwbQuestion::Roll(OwbRollPurpose::Initiative), 6)
            })?;
            draft.sheet.base_initiative = Some(rated.rating - self.level);
            draft.events.push(OwbCreationEvent::Initiative(rated));
        }
        let times = match class {
            OwbClass::Partisan => runner.roll_die(OwbQuestion::Roll(OwbRollPurpose::Rads), 10)?,
            _ => 2 * draft.sheet.initiative().unwrap_or(self.level),
        };
        let face = runner.roll_die(OwbQuestion::Roll(OwbRollPurpose::Rads), 6)?;
        draft.sheet.rads = times * face;
        draft.events.push(OwbCreationEvent::Rads { multiplier: times, face });
        Ok(())
    }
}
