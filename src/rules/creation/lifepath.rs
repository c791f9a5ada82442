//! The life path: youth, career terms until the war breaks out, and the At War term.

use strum::VariantArray;

use super::{
    Draft, Event, Maker, Origin, Pick, Question, Stage, Step, Supply, Throw,
    amount::Amount,
    careers::{Career, Requirement},
    tables::{Named, row},
};
use crate::rules::{rating::Rating, skill::Skill, steps::Ask};

const COMING_OF_AGE: u8 = 18;
const GENERAL_SKILLS: [Skill; 3] = [Skill::Stamina, Skill::Mobility, Skill::Driving];
const SUCCESS: u8 = 6;

/// The chance of promotion on this skill, as a count of outcomes out of all.
pub fn promotion_chance(draft: &Draft, skill: Skill) -> (u32, u32) {
    let all: u32 = promotion_dice(draft, skill).iter().map(|die| u32::from(die.sides())).product();
    (all - u32::from(SUCCESS - 1).pow(2), all)
}

fn promotion_dice(draft: &Draft, skill: Skill) -> [Rating; 2] {
    [draft.attribute(skill.attribute()), draft.skill(skill).unwrap_or(Rating::D)]
}

/// A place on the tables' ladder of ranks, once the character has one.
type Rung = Option<usize>;

impl Maker<'_, '_> {
    pub(super) fn lifepath(&mut self) -> Step {
        self.youth()?;
        let (mut rung, mut jailed, mut term) = (None, false, 0);
        let last = loop {
            term += 1;
            let career = if jailed { Career::Prisoner } else { self.open_career(Question::Career, Career::VARIANTS)? };
            self.draft.begin(Stage::Term(term, career));
            self.serve(career, &mut rung)?;
            self.draft.careers.push(career);
            self.age(term)?;
            let face = self.roll(Throw::War, 8)?;
            self.draft.tell(Event::War { face, breaks_out: face < term });
            if face < term {
                break career;
            }
            jailed = career.risks_prison() && self.prison()?;
        };
        self.at_war(last, rung)
    }

    fn youth(&mut self) -> Step {
        self.draft.begin(Stage::Youth);
        self.draft.age = Some(COMING_OF_AGE);
        self.draft.local = self.walk.one(Question::Local, &[Pick::No, Pick::Yes])? == Some(Pick::Yes);
        self.nationality()?;
        let faces = [self.roll(Throw::Increases, 3)?, self.roll(Throw::Increases, 3)?];
        self.draft.tell(Event::Increases(faces));
        self.attributes(faces.iter().sum())?;

        let face = self.roll(Throw::Childhood, 6)?;
        let childhood = row(&self.tables.childhoods, face);
        self.draft.tell(Event::Childhood { face, name: childhood.map(|it| it.name.clone()) });
        let listed = childhood.map_or(&[][..], |it| &it.skills);
        let options = self.draft.skills_where(|skill| listed.is_empty() || listed.contains(&Named(skill)));
        self.train(Question::ChildhoodSkill, &options)?;
        self.roll_specialty(Origin::Childhood, childhood.map_or(&[], |it| &it.specialties))
    }

    fn open_career(
        &mut self,
        question: fn(Vec<(Career, Vec<Requirement>)>) -> Question,
        among: &[Career],
    ) -> Step<Career> {
        let (open, closed): (Vec<Career>, Vec<_>) = among.iter().partition(|career| career.is_open(self.draft));
        let closed = closed.into_iter().map(|career| (career, career.unmet(self.draft).collect())).collect();
        Ok(self.walk.one(question(closed), &open)?.unwrap_or(Career::CombatServiceSupport))
    }

    /// A term's two skill steps and its promotion.
    fn serve(&mut self, career: Career, rung: &mut Rung) -> Step {
        let mut lists = vec![career];
        if career == Career::Officer {
            let area = self.open_career(Question::Area, &Career::AREAS)?;
            self.draft.tell(Event::Area(area));
            lists.push(area);
        }
        if career.is_military() {
            let starting = self.tables.career(career).and_then(|it| self.tables.rung(it.starting_rank.as_ref()?));
            self.lift(rung, starting.unwrap_or(0));
        }

        let recruit = career.is_military() && !self.draft.has_served();
        let mut raised = Vec::from_iter(recruit.then(|| self.drill()).flatten());
        let listed = |skill| lists.iter().any(|&it| self.tables.teaches(it, skill));
        let rank = rung.and_then(|rung| self.tables.ranks.get(rung));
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
            raised.extend(self.train(Question::Train { left, unranked }, &options)?);
        }
        raised.dedup();

        if self.seek_promotion(&raised)? {
            self.promote(career, rung);
            let table = if let [only] = lists[..] {
                only
            } else {
                self.walk.one_to_roll(Question::SpecialtyTable, &lists)?.unwrap_or(career)
            };
            self.roll_specialty(Origin::Career(table), self.tables.career(table).map_or(&[], |it| &it.specialties))?;
        }
        Ok(())
    }

    fn train(&mut self, question: Question, options: &[Skill]) -> Step<Option<Skill>> {
        Ok(self.walk.one(question, options)?.inspect(|&skill| {
            let rating = self.draft.train(skill);
            self.draft.tell(Event::Trained(skill, rating));
        }))
    }

    /// Puts a step into Ranged Combat, unless that is at A.
    fn drill(&mut self) -> Option<Skill> {
        self.draft.next_rating(Skill::RangedCombat)?;
        let rating = self.draft.train(Skill::RangedCombat);
        self.draft.tell(Event::Drilled(rating));
        Some(Skill::RangedCombat)
    }

    fn seek_promotion(&mut self, raised: &[Skill]) -> Step<bool> {
        let Some(skill) = self.walk.one_to_roll(Question::Promotion, raised)? else { return Ok(false) };
        let mut dice = promotion_dice(self.draft, skill).map(|die| (die, 0));
        for (die, face) in &mut dice {
            *face = self.roll(Throw::Promotion, die.sides())?;
        }
        let won = dice.iter().any(|&(_, face)| face >= SUCCESS);
        self.draft.tell(Event::Promotion { skill, dice, won });
        Ok(won)
    }

    fn promote(&mut self, career: Career, rung: &mut Rung) {
        if career.is_military() {
            self.draft.military_promotions += 1;
            self.lift(rung, rung.map_or(0, |rung| rung + 1));
        }
        if let Some(cuf) = self.draft.cuf.up().filter(|_| career.is_service()) {
            self.draft.cuf = cuf;
            self.draft.tell(Event::Cuf(cuf));
        }
    }

    /// Rank never falls, and stops at the top of the ladder.
    fn lift(&mut self, rung: &mut Rung, to: usize) {
        if let Some(title) = self.tables.title(to, self.draft.nationality.as_deref()).filter(|_| Some(to) > *rung) {
            *rung = Some(to);
            self.draft.rank = Some(title.to_owned());
            self.draft.tell(Event::Rank { face: None, title: title.to_owned() });
        }
    }

    fn age(&mut self, term: u8) -> Step {
        let face = self.roll(Throw::Years, 6)?;
        let age = self.draft.age.unwrap_or(COMING_OF_AGE) + face;
        self.draft.age = Some(age);
        self.draft.tell(Event::Years { face, age });
        let face = self.roll(Throw::Years, 8)?;
        self.draft.tell(Event::Ageing { face, tells: face < term });
        let options = self.draft.attributes_where(|rating| face < term && rating > Rating::D);
        if let Some(attribute) = self.walk.one(Question::Ageing, &options)? {
            let rating = self.draft.shift(attribute, Rating::down);
            self.draft.tell(Event::Aged(attribute, rating));
        }
        Ok(())
    }

    fn prison(&mut self) -> Step<bool> {
        let face = self.roll(Throw::War, 6)?;
        let jailed = face % 2 == 1;
        self.draft.tell(Event::Prison { face, jailed });
        Ok(jailed)
    }

    fn at_war(&mut self, last: Career, mut rung: Rung) -> Step {
        self.draft.begin(Stage::War);
        self.draft.drafted = !self.draft.local && !last.is_service();
        let kit = if self.draft.drafted { Career::CombatArms } else { last };
        self.draft.kit = Some(kit);
        let mut drilled = None;
        if self.draft.drafted {
            self.draft.tell(Event::Drafted);
            self.lift(&mut rung, 0);
            if self.draft.skill(Skill::RangedCombat).is_none() {
                drilled = self.drill();
            }
        }
        let options =
            self.draft.skills_where(|skill| self.draft.next_rating(skill).is_some() && Some(skill) != drilled);
        let picks = if drilled.is_some() { 1 } else { 2 };
        for skill in self.walk.pick(Question::WarSkills, &options, |ask| Ask { picks, ..ask })? {
            let rating = self.draft.train(skill);
            self.draft.tell(Event::Trained(skill, rating));
        }

        let entry = self.tables.career(kit);
        let chosen = entry.filter(|_| !self.draft.drafted).and_then(|it| it.war_column);
        let column = chosen.map_or(kit.column(), |Named(it)| it);
        self.roll_specialty(Origin::War(column), self.tables.at_war.column(column))?;
        let supplies = [Supply::Food, Supply::Water, Supply::Ammo].map(|supply| (supply, Amount::D6));
        self.equip(entry.map_or(&[], |it| &it.gear), &supplies)
    }
}
