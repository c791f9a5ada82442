//! The terms before the war, and the one after it breaks out.

use strum::VariantArray;

use super::{Event, Maker, Question, Source, Stage, Step, Throw};
use crate::rules::v22::{
    Attribute,
    careers::{ACADEMY, AGENT, Career, Field, Need},
    initiative::Status,
    war,
};

/// Offered beside the fields and the careers. Logs store them.
const MUSTER_OUT: &str = "Muster out";
const COMMISSION: &str = "I hold a commission";
const CHANGE_OF_ARM: i32 = 2;

impl Maker<'_, '_> {
    pub(super) fn life(&mut self) -> Step<Status> {
        let foreseen = self.recipe.war.in_advance(|sides| self.d(Throw::Terms, sides))?;
        foreseen.iter().for_each(|outbreak| self.draft.note(Event::Foreseen(outbreak.clone())));
        for term in 1..=war::MAX_TERMS {
            let Some(field) = self.field(Field::VARIANTS, term > 1)? else {
                self.draft.note(Event::MusteredOut);
                break;
            };
            self.draft.chapters.push((Stage::Term(term), Vec::new()));
            if let Some(career) = self.career(field)? {
                self.ordinary_term(field, career)?;
            }
            self.age()?;
            let comes = match &foreseen {
                Some(outbreak) => term >= outbreak.term,
                None => {
                    let face = self.d(Throw::War, 10)?;
                    let comes = war::breaks_out(term, face);
                    self.draft.note(Event::War { face, comes });
                    comes
                }
            };
            if comes {
                break;
            } else if !self.draft.reserves && self.walk.yes(Question::Reserves)? {
                self.draft.reserves = true;
                self.draft.note(Event::Reserves);
            }
        }
        let status = match self.draft.terms.last() {
            Some((field, _)) if field.is_military() => Status::Regular,
            _ if self.draft.reserves => Status::Reservist,
            _ => Status::Draftee,
        };
        self.wartime(status == Status::Regular)?;
        self.age()?;
        Ok(status)
    }

    /// `None` to muster out.
    fn field(&mut self, fields: &[Field], may_leave: bool) -> Step<Option<Field>> {
        let lacks = |field: &Field| Some((*field, field.need().filter(|need| !self.draft.meets(*need))?));
        let open = fields.iter().filter(|it| lacks(it).is_none()).map(Field::to_string);
        let names = Vec::from_iter(open.chain((may_leave && !self.recipe.by_chance).then(|| MUSTER_OUT.to_owned())));
        let picked = self.walk.named(Question::Field(fields.iter().filter_map(lacks).collect()), &names)?;
        Ok(fields.iter().copied().find(|it| Some(it.to_string()) == picked))
    }

    fn career(&mut self, field: Field) -> Step<Option<Career>> {
        let lacks = |career: Career| (career, Vec::from_iter(career.needs().filter(|need| !self.draft.meets(*need))));
        let (open, closed): (Vec<_>, Vec<_>) = field.careers().into_iter().map(lacks).partition(|it| it.1.is_empty());
        let claim = !self.recipe.by_chance && closed.iter().any(|(_, lacks)| lacks[..] == [Need::Commission]);
        let names = Vec::from_iter(open.iter().map(|(it, _)| it.name).chain(claim.then_some(COMMISSION)));
        let picked = self.walk.always_named(Question::Career(closed), &names)?;
        if picked == Some(COMMISSION) {
            self.draft.commission = true;
            self.draft.note(Event::Commission);
            return self.career(field);
        }
        Ok(open.into_iter().map(|(it, _)| it).find(|it| Some(it.name) == picked))
    }

    /// Begins a term: basic training if the service is new to them, and then the career's skills.
    fn enter(&mut self, field: Field, career: Career, doubled: bool) -> Step {
        let recruit = field.is_military() && self.draft.served().all(|(served, _)| *served != field);
        self.draft.terms.push((field, career));
        self.draft.sheet.terms = self.draft.terms.len() as i32;
        self.draft.note(Event::Career(field, career));
        if field.is_military() {
            self.draft.sheet.officer = career.officer;
            self.name_rank();
        }
        if recruit {
            self.package(Source::BasicTraining, &self.recipe.tables.basic_training, 1)?;
        }
        self.career_skills(career, doubled)
    }

    fn ordinary_term(&mut self, field: Field, career: Career) -> Step {
        let last = self.draft.served().last().map(|(field, career)| (*field, career.arm));
        let changed_arm = field.is_military() && last.is_some_and(|last| last != (field, career.arm));
        self.enter(field, career, false)?;
        if let Some(promotion) = career.promotion {
            let ((attribute, least), needs) = (promotion.helps, promotion.needs);
            let helped = self.draft.sheet.score(attribute) >= least
                || promotion.academy_helps && self.draft.terms_in(ACADEMY) > 0;
            let bonus = i32::from(helped) + if changed_arm { CHANGE_OF_ARM } else { 0 };
            let face = self.d(Throw::Promotion { needs, bonus }, 10)?;
            self.draft.note(Event::Promotion { face, bonus, needs });
            if face + bonus >= needs {
                self.promote(career)?;
            } else if field.is_military() && !career.officer && self.draft.promotions[0] == 0 && !self.draft.specialist
            {
                self.draft.specialist = true;
                self.draft.note(Event::Specialist);
                self.name_rank();
            }
        }
        self.secondary()
    }

    fn secondary(&mut self) -> Step {
        self.choose(Source::Secondary, &self.recipe.tables.secondary, 1)
    }

    fn promote(&mut self, career: Career) -> Step {
        let (tables, enlisted) = (&self.recipe.tables, career.arm.is_some() && !career.officer);
        if career.arm.is_some() {
            self.draft.promotions[usize::from(career.officer)] += 1;
            self.name_rank();
        }
        let nco_at = tables.ranks.nco_at();
        if enlisted && nco_at == Some(self.draft.promotions[0]) && self.walk.yes(Question::NcoSkills)? {
            return self.package(Source::Nco, &tables.nco, 1);
        }
        let list = tables.career(career).map_or(&[][..], |table| &table.later);
        self.choose(Source::Promotion { nco: enlisted && nco_at.is_none() }, list, 1)
    }

    /// From a pack's ladders. Without them, a rank is only a count of promotions.
    fn name_rank(&mut self) {
        let officer = self.draft.sheet.officer;
        let promotions = self.draft.promotions[usize::from(officer)];
        self.draft.sheet.words.rank = match self.recipe.tables.ranks.title(officer, promotions) {
            _ if !officer && promotions == 0 && self.draft.specialist => "Specialist".to_owned(),
            title => title.cloned().unwrap_or_default(),
        };
    }

    fn age(&mut self) -> Step {
        for &attribute in Attribute::VARIANTS {
            if self.recipe.tables.ages(attribute, self.draft.sheet.terms) {
                let face = self.d(Throw::Ageing, 10)?;
                let lost = face < self.draft.sheet.score(attribute);
                self.draft.sheet.attributes[attribute as usize] -= i32::from(lost);
                self.draft.note(Event::Ageing { attribute, face, lost });
            }
        }
        Ok(())
    }

    fn wartime(&mut self, soldier: bool) -> Step {
        self.draft.chapters.push((Stage::War, Vec::new()));
        match self.draft.terms.last().copied() {
            Some((field, career)) if career.name == AGENT => match self.walk.yes(Question::Volunteer)? {
                true => self.draft.note(Event::Volunteered),
                false => return self.ordinary_term(field, career),
            },
            _ if !soldier => self.draft.note(Event::CalledUp),
            _ => {}
        }
        let services = Vec::from_iter(Field::VARIANTS.iter().copied().filter(|it| it.is_military()));
        let Some(field) = self.field(&services, false)? else { return Ok(()) };
        let Some(career) = self.career(field)? else { return Ok(()) };
        self.enter(field, career, soldier)?;
        if soldier {
            self.draft.note(Event::WartimePromotion);
            self.promote(career)
        } else {
            self.secondary()
        }
    }
}
