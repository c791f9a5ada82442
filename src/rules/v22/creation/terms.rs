//! The terms before the war, and the one after it breaks out.

use strum::VariantArray;

use super::{
    V22CharacterBuilder, V22LifeEvent, V22LifeStage, V22Question, V22RollPurpose, V22SkillSource, V22StepResult,
};
use crate::rules::v22::{
    V22Attribute,
    careers::{ACADEMY, AGENT, CareerField, V22Career, V22CareerRequirement},
    initiative::MilitaryStatus,
    war,
};

/// Offered beside the fields and the careers. Logs store them.
pub const MUSTER_OUT: &str = "Muster out";
pub const COMMISSION: &str = "I hold a commission";
const CHANGE_OF_ARM: i32 = 2;

impl V22CharacterBuilder<'_, '_> {
    pub(super) fn life(&mut self) -> V22StepResult<MilitaryStatus> {
        let foreseen = self.procedure.war.in_advance(|sides| self.d(V22RollPurpose::Terms, sides))?;
        foreseen.iter().for_each(|outbreak| self.draft.note(V22LifeEvent::Foreseen(outbreak.clone())));
        for term in 1..=war::MAX_TERMS {
            let Some(field) = self.field(CareerField::VARIANTS, term > 1)? else {
                self.draft.note(V22LifeEvent::MusteredOut);
                break;
            };
            self.draft.chapters.push((V22LifeStage::Term(term), Vec::new()));
            if let Some(career) = self.career(field)? {
                self.ordinary_term(field, career)?;
            }
            self.age()?;
            let comes = match &foreseen {
                Some(outbreak) => term >= outbreak.term,
                None => {
                    let face = self.d(V22RollPurpose::War, 10)?;
                    let comes = war::breaks_out(term, face);
                    self.draft.note(V22LifeEvent::War { face, comes });
                    comes
                }
            };
            if comes {
                break;
            } else if !self.draft.reserves && self.runner.ask_yes_no(V22Question::Reserves)? {
                self.draft.reserves = true;
                self.draft.note(V22LifeEvent::Reserves);
            }
        }
        let status = match self.draft.terms.last() {
            Some((field, _)) if field.is_military() => MilitaryStatus::Regular,
            _ if self.draft.reserves => MilitaryStatus::Reservist,
            _ => MilitaryStatus::Draftee,
        };
        self.wartime(status == MilitaryStatus::Regular)?;
        self.age()?;
        Ok(status)
    }

    /// `None` to muster out.
    fn field(&mut self, fields: &[CareerField], may_leave: bool) -> V22StepResult<Option<CareerField>> {
        let lacks = |field: &CareerField| Some((*field, field.need().filter(|need| !self.draft.meets(*need))?));
        let open = fields.iter().filter(|field| lacks(field).is_none()).map(CareerField::to_string);
        let names = Vec::from_iter(open.chain((may_leave && !self.procedure.by_chance).then(|| MUSTER_OUT.to_owned())));
        let picked = self
            .runner
            .pick_by_name(V22Question::Field { closed: fields.iter().filter_map(lacks).collect() }, &names)?;
        Ok(fields.iter().copied().find(|field| Some(field.to_string()) == picked))
    }

    fn career(&mut self, field: CareerField) -> V22StepResult<Option<V22Career>> {
        let lacks =
            |career: V22Career| (career, Vec::from_iter(career.needs().filter(|need| !self.draft.meets(*need))));
        let (open, closed): (Vec<_>, Vec<_>) =
            field.careers().into_iter().map(lacks).partition(|(_, unmet)| unmet.is_empty());
        let claim = !self.procedure.by_chance
            && closed.iter().any(|(_, lacks)| lacks[..] == [V22CareerRequirement::Commission]);
        let names = Vec::from_iter(open.iter().map(|(career, _)| career.name).chain(claim.then_some(COMMISSION)));
        let picked = self.runner.always_pick_by_name(V22Question::Career { closed }, &names)?;
        if picked == Some(COMMISSION) {
            self.draft.commission = true;
            self.draft.note(V22LifeEvent::Commission);
            return self.career(field);
        }
        Ok(open.into_iter().map(|(career, _)| career).find(|career| Some(career.name) == picked))
    }

    /// Begins a term: basic training if the service is new to them, and then the career's skills.
    fn enter(&mut self, field: CareerField, career: V22Career, doubled: bool) -> V22StepResult {
        let recruit = field.is_military() && self.draft.served().all(|(served, _)| *served != field);
        self.draft.terms.push((field, career));
        self.draft.sheet.terms = self.draft.terms.len() as i32;
        self.draft.note(V22LifeEvent::Career { field, career });
        if field.is_military() {
            self.draft.sheet.officer = career.officer;
            self.name_rank();
        }
        if recruit {
            self.package(V22SkillSource::BasicTraining, &self.procedure.tables.basic_training, 1)?;
        }
        self.career_skills(career, doubled)
    }

    fn ordinary_term(&mut self, field: CareerField, career: V22Career) -> V22StepResult {
        let last = self.draft.served().last().map(|(field, career)| (*field, career.arm));
        let changed_arm = field.is_military() && last.is_some_and(|last| last != (field, career.arm));
        self.enter(field, career, false)?;
        if let Some(promotion) = career.promotion {
            let (attribute, least) = promotion.helps;
            let needs = promotion.needs;
            let helped = self.draft.sheet.score(attribute) >= least
                || promotion.academy_helps && self.draft.terms_in(ACADEMY) > 0;
            let bonus = i32::from(helped) + if changed_arm { CHANGE_OF_ARM } else { 0 };
            let face = self.d(V22RollPurpose::Promotion { needs, bonus }, 10)?;
            self.draft.note(V22LifeEvent::Promotion { face, bonus, needs });
            if face + bonus >= needs {
                self.promote(career)?;
            } else if field.is_military() && !career.officer && self.draft.promotions[0] == 0 && !self.draft.specialist
            {
                self.draft.specialist = true;
                self.draft.note(V22LifeEvent::Specialist);
                self.name_rank();
            }
        }
        self.secondary()
    }

    fn secondary(&mut self) -> V22StepResult {
        self.choose(V22SkillSource::Secondary, &self.procedure.tables.secondary, 1)
    }

    fn promote(&mut self, career: V22Career) -> V22StepResult {
        let tables = &self.procedure.tables;
        let enlisted = career.arm.is_some() && !career.officer;
        if career.arm.is_some() {
            self.draft.promotions[usize::from(career.officer)] += 1;
            self.name_rank();
        }
        let nco_at = tables.ranks.nco_at();
        if enlisted && nco_at == Some(self.draft.promotions[0]) && self.runner.ask_yes_no(V22Question::NcoSkills)? {
            return self.package(V22SkillSource::Nco, &tables.nco, 1);
        }
        let list = tables.career(career).map_or(&[][..], |table| &table.later);
        self.choose(V22SkillSource::Promotion { nco: enlisted && nco_at.is_none() }, list, 1)
    }

    /// Takes the rank's name from a pack's lists. Without those, a rank is only a count of promotions.
    fn name_rank(&mut self) {
        let officer = self.draft.sheet.officer;
        let promotions = self.draft.promotions[usize::from(officer)];
        self.draft.sheet.words.rank = match self.procedure.tables.ranks.title(officer, promotions) {
            _ if !officer && promotions == 0 && self.draft.specialist => "Specialist".to_owned(),
            title => title.cloned().unwrap_or_default(),
        };
    }

    fn age(&mut self) -> V22StepResult {
        for &attribute in V22Attribute::VARIANTS {
            if self.procedure.tables.ages(attribute, self.draft.sheet.terms) {
                let face = self.d(V22RollPurpose::Ageing, 10)?;
                let lost = face < self.draft.sheet.score(attribute);
                self.draft.sheet.attributes[attribute as usize] -= i32::from(lost);
                self.draft.note(V22LifeEvent::Ageing { attribute, face, lost });
            }
        }
        Ok(())
    }

    fn wartime(&mut self, soldier: bool) -> V22StepResult {
        self.draft.chapters.push((V22LifeStage::War, Vec::new()));
        match self.draft.terms.last().copied() {
            Some((field, career)) if career.name == AGENT => match self.runner.ask_yes_no(V22Question::Volunteer)? {
                true => self.draft.note(V22LifeEvent::Volunteered),
                false => return self.ordinary_term(field, career),
            },
            _ if !soldier => self.draft.note(V22LifeEvent::CalledUp),
            _ => {}
        }
        let services = Vec::from_iter(CareerField::VARIANTS.iter().copied().filter(|field| field.is_military()));
        let Some(field) = self.field(&services, false)? else { return Ok(()) };
        let Some(career) = self.career(field)? else { return Ok(()) };
        self.enter(field, career, soldier)?;
        if soldier {
            self.draft.note(V22LifeEvent::WartimePromotion);
            self.promote(career)
        } else {
            self.secondary()
        }
    }
}
