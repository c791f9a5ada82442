//! The life path: youth, career terms until the war breaks out, and the At War term.

use strum::VariantArray;

use super::{
    CharacterBuilder, CreationRollPurpose, FourthCharacterDraft, FourthChoice, FourthQuestion, FourthStepResult,
    LifeEvent, LifeStage, SpecialtyOrigin, StartingSupply,
    careers::{Career, CareerRequirement},
    shared::ALPHA_INCREASES,
    tables::{ByName, row},
};
use crate::rules::{amount::DiceAmount, rating::Rating, skill::Skill, steps::PendingQuestion};

const STARTING_AGE: u8 = 18;
const ALPHA_YEARS_AT_WAR: u8 = 3;
const GENERAL_SKILLS: [Skill; 3] = [Skill::Stamina, Skill::Mobility, Skill::Driving];
const LOWEST_SUCCESS: u8 = 6;

/// The chance of promotion on this skill, as a count of outcomes out of all.
pub fn promotion_chance(draft: &FourthCharacterDraft, skill: Skill) -> (u32, u32) {
    let all: u32 = promotion_dice(draft, skill).iter().map(|die| u32::from(die.sides())).product();
    (all - u32::from(LOWEST_SUCCESS - 1).pow(2), all)
}

fn promotion_dice(draft: &FourthCharacterDraft, skill: Skill) -> [Rating; 2] {
    [draft.attribute(skill.attribute()), draft.skill(skill).unwrap_or(Rating::D)]
}

/// An index into the tables' ranks, once the character has a rank.
type RankIndex = Option<usize>;

impl CharacterBuilder<'_, '_> {
    pub(super) fn lifepath(&mut self) -> FourthStepResult {
        self.youth()?;
        let mut rank_index = None;
        let mut jailed = false;
        let mut term = 0;
        let last = loop {
            term += 1;
            let career =
                if jailed { Career::Prisoner } else { self.choose_career(FourthQuestion::Career, Career::VARIANTS)? };
            self.draft.begin_chapter(LifeStage::Term { number: term, career });
            self.serve_term(career, &mut rank_index)?;
            self.draft.careers.push(career);
            self.pass_years(term)?;
            let face = self.roll(CreationRollPurpose::War, 8)?;
            self.draft.record(LifeEvent::War { face, breaks_out: face < term });
            if face < term {
                break career;
            }
            jailed = career.risks_prison() && self.roll_prison()?;
        };
        self.at_war(last, rank_index)
    }

    fn youth(&mut self) -> FourthStepResult {
        self.draft.begin_chapter(LifeStage::Youth);
        self.draft.age = Some(STARTING_AGE);
        self.draft.local = self.runner.pick_one(FourthQuestion::Local, &[FourthChoice::No, FourthChoice::Yes])?
            == Some(FourthChoice::Yes);
        self.nationality()?;
        let increases = if self.is_alpha { ALPHA_INCREASES } else { self.roll_increases()? };
        self.attributes(increases)?;

        let face = self.roll(CreationRollPurpose::Childhood, 6)?;
        let childhood = row(&self.tables.childhoods, face);
        self.draft.record(LifeEvent::Childhood { face, name: childhood.map(|childhood| childhood.name.clone()) });
        let listed = childhood.map_or(&[][..], |childhood| &childhood.skills);
        let options = self.draft.skills_where(|skill| listed.is_empty() || listed.contains(&ByName(skill)));
        self.train(FourthQuestion::ChildhoodSkill, &options)?;
        self.roll_specialty(SpecialtyOrigin::Childhood, childhood.map_or(&[], |childhood| &childhood.specialties))
    }

    fn roll_increases(&mut self) -> FourthStepResult<u8> {
        let faces = [self.roll(CreationRollPurpose::Increases, 3)?, self.roll(CreationRollPurpose::Increases, 3)?];
        self.draft.record(LifeEvent::Increases { faces });
        Ok(faces.iter().sum())
    }

    fn choose_career(
        &mut self,
        question: fn(Vec<(Career, Vec<CareerRequirement>)>) -> FourthQuestion,
        among: &[Career],
    ) -> FourthStepResult<Career> {
        let (open, closed): (Vec<Career>, Vec<_>) = among.iter().partition(|career| career.is_open(self.draft));
        let closed = closed.into_iter().map(|career| (career, career.unmet(self.draft).collect())).collect();
        Ok(self.runner.pick_one(question(closed), &open)?.unwrap_or(Career::CombatServiceSupport))
    }

    /// A term's two skill steps and its promotion.
    fn serve_term(&mut self, career: Career, rank_index: &mut RankIndex) -> FourthStepResult {
        let mut skill_lists = vec![career];
        if career == Career::Officer {
            let area = self.choose_career(FourthQuestion::Area, &Career::AREAS)?;
            self.draft.record(LifeEvent::Area(area));
            skill_lists.push(area);
        }
        if career.is_military() {
            let starting =
                self.tables.career(career).and_then(|entry| self.tables.rank_index(entry.starting_rank.as_ref()?));
            self.raise_rank(rank_index, starting.unwrap_or(0));
        }

        let recruit = career.is_military() && !self.draft.has_served();
        let mut raised = Vec::from_iter(recruit.then(|| self.basic_training()).flatten());
        let listed = |skill| skill_lists.iter().any(|&career| self.tables.teaches(career, skill));
        let rank = rank_index.and_then(|rank_index| self.tables.ranks.get(rank_index));
        let commands = career.is_military() && rank.is_none_or(|rank| rank.allows_command);
        let unranked = commands && rank.is_none() && !listed(Skill::Command);
        let allowed = self.draft.skills_where(|skill| match skill {
            Skill::RangedCombat if recruit => true,
            Skill::Command if commands => true,
            _ => GENERAL_SKILLS.contains(&skill) || listed(skill),
        });
        for left in (1..=2 - raised.len() as u8).rev() {
            let mut options = self.draft.skills_where(|skill| self.draft.next_rating(skill).is_some());
            if options.iter().any(|skill| allowed.contains(skill)) {
                options.retain(|skill| allowed.contains(skill));
            }
            raised.extend(self.train(FourthQuestion::Train { left, unranked }, &options)?);
        }
        raised.dedup();

        if self.seek_promotion(&raised)? {
            self.promote(career, rank_index);
            let table = if let [only] = skill_lists[..] {
                only
            } else {
                self.runner.pick_one_and_roll(FourthQuestion::SpecialtyTable, &skill_lists)?.unwrap_or(career)
            };
            self.roll_specialty(
                SpecialtyOrigin::Career(table),
                self.tables.career(table).map_or(&[], |entry| &entry.specialties),
            )?;
        }
        Ok(())
    }

    fn train(&mut self, question: FourthQuestion, options: &[Skill]) -> FourthStepResult<Option<Skill>> {
        Ok(self.runner.pick_one(question, options)?.inspect(|&skill| {
            let rating = self.draft.train(skill);
            self.draft.record(LifeEvent::Trained { skill, rating });
        }))
    }

    /// Puts a step into Ranged Combat, unless that is at A.
    fn basic_training(&mut self) -> Option<Skill> {
        self.draft.next_rating(Skill::RangedCombat)?;
        let rating = self.draft.train(Skill::RangedCombat);
        self.draft.record(LifeEvent::BasicTraining(rating));
        Some(Skill::RangedCombat)
    }

    fn seek_promotion(&mut self, raised: &[Skill]) -> FourthStepResult<bool> {
        let Some(skill) = self.runner.pick_one_and_roll(FourthQuestion::Promotion, raised)? else { return Ok(false) };
        let mut dice = promotion_dice(self.draft, skill).map(|die| (die, 0));
        for (die, face) in &mut dice {
            *face = self.roll(CreationRollPurpose::Promotion, die.sides())?;
        }
        let won = dice.iter().any(|&(_, face)| face >= LOWEST_SUCCESS);
        self.draft.record(LifeEvent::Promotion { skill, dice, won });
        Ok(won)
    }

    fn promote(&mut self, career: Career, rank_index: &mut RankIndex) {
        if career.is_military() {
            self.draft.military_promotions += 1;
            self.raise_rank(rank_index, rank_index.map_or(0, |rank_index| rank_index + 1));
        }
        if let Some(cuf) = self.draft.cuf.up().filter(|_| career.is_service()) {
            self.draft.cuf = cuf;
            self.draft.record(LifeEvent::Cuf(cuf));
        }
    }

    /// Rank never falls, and stops at the highest one.
    fn raise_rank(&mut self, rank_index: &mut RankIndex, to: usize) {
        if let Some(title) = self.tables.title(to, self.draft.nationality.as_deref()).filter(|_| Some(to) > *rank_index)
        {
            *rank_index = Some(to);
            self.draft.rank = Some(title.to_owned());
            self.draft.record(LifeEvent::Rank { face: None, title: title.to_owned() });
        }
    }

    fn pass_years(&mut self, term: u8) -> FourthStepResult {
        let face = self.roll(CreationRollPurpose::Years, 6)?;
        let age = self.draft.age.unwrap_or(STARTING_AGE) + face;
        self.draft.age = Some(age);
        self.draft.record(LifeEvent::Years { face, age });
        // The alpha checks for ageing with the die of the years.
        let sides = if self.is_alpha { 6 } else { 8 };
        let face = if self.is_alpha { face } else { self.roll(CreationRollPurpose::Years, sides)? };
        self.draft.record(LifeEvent::Ageing { sides, face, lowers_attribute: face < term });
        let options = self.draft.attributes_where(|rating| face < term && rating > Rating::D);
        if let Some(attribute) = self.runner.pick_one(FourthQuestion::Ageing, &options)? {
            let rating = self.draft.step_attribute(attribute, Rating::down);
            self.draft.record(LifeEvent::Aged { attribute, rating });
        }
        Ok(())
    }

    fn roll_prison(&mut self) -> FourthStepResult<bool> {
        let face = self.roll(CreationRollPurpose::War, 6)?;
        let jailed = face % 2 == 1;
        self.draft.record(LifeEvent::Prison { face, jailed });
        Ok(jailed)
    }

    fn at_war(&mut self, last: Career, mut rank_index: RankIndex) -> FourthStepResult {
        self.draft.begin_chapter(LifeStage::War);
        if self.is_alpha {
            let age = self.draft.age.unwrap_or(STARTING_AGE) + ALPHA_YEARS_AT_WAR;
            self.draft.age = Some(age);
            self.draft.record(LifeEvent::WarYears { age });
        }
        self.draft.drafted = !self.draft.local && !last.is_service();
        let kit = if self.draft.drafted { Career::CombatArms } else { last };
        self.draft.gear_career = Some(kit);
        let mut basic_skill = None;
        if self.draft.drafted {
            self.draft.record(LifeEvent::Drafted);
            self.raise_rank(&mut rank_index, 0);
            if self.draft.skill(Skill::RangedCombat).is_none() {
                basic_skill = self.basic_training();
            }
        }
        let options =
            self.draft.skills_where(|skill| self.draft.next_rating(skill).is_some() && Some(skill) != basic_skill);
        let picks = if basic_skill.is_some() { 1 } else { 2 };
        for skill in self.runner.pick(FourthQuestion::WarSkills, &options, |ask| PendingQuestion { picks, ..ask })? {
            let rating = self.draft.train(skill);
            self.draft.record(LifeEvent::Trained { skill, rating });
        }

        let entry = self.tables.career(kit);
        let chosen = entry.filter(|_| !self.draft.drafted).and_then(|entry| entry.war_column);
        let column = chosen.map_or(kit.column(), |ByName(column)| column);
        self.roll_specialty(SpecialtyOrigin::War(column), self.tables.at_war.column(column))?;
        let supplies =
            [StartingSupply::Food, StartingSupply::Water, StartingSupply::Ammo].map(|supply| (supply, DiceAmount::D6));
        self.equip(entry.map_or(&[], |entry| &entry.gear), &supplies)
    }
}
