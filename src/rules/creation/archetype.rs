//! The archetype method.

use strum::VariantArray;

use super::{
    CharacterBuilder, CreationRollPurpose, DraftSpecialty, FourthChoice, FourthQuestion, FourthStepResult, LifeEvent,
    LifeStage, SpecialtyOrigin, StartingSupply,
    shared::ALPHA_INCREASES,
    tables::{Archetype, ByName, row},
};
use crate::rules::{amount::DiceAmount, names, rating::Rating, steps::PendingQuestion};

pub const ARCHETYPES: [&str; 11] =
    ["Civilian", "Cop", "Criminal", "Grunt", "Gunner", "Kid", "Mechanic", "Medic", "Officer", "Operator", "Spook"];
const INCREASES: u8 = 3;
/// The first is one of the archetype's key skills. Only the alpha has one at A.
const SKILLS: [(Rating, usize); 4] = [(Rating::A, 1), (Rating::B, 1), (Rating::C, 2), (Rating::D, 3)];

impl CharacterBuilder<'_, '_> {
    pub(super) fn archetype(&mut self) -> FourthStepResult {
        self.draft.begin_chapter(LifeStage::Archetype);
        let listed = &self.tables.archetypes;
        let usual =
            ARCHETYPES.into_iter().filter(|usual| !listed.iter().any(|archetype| is_called(&archetype.name, usual)));
        let options: Vec<&str> = listed.iter().map(|archetype| archetype.name.as_str()).chain(usual).collect();
        let name = self.runner.pick_one(FourthQuestion::Archetype, &options)?;
        let blank = Archetype::default();
        let archetype = listed.iter().find(|archetype| Some(archetype.name.as_str()) == name).unwrap_or(&blank);
        self.draft.archetype = name.map(str::to_owned);
        self.draft.key_attribute = archetype.key_attribute.map(|ByName(attribute)| attribute);
        self.draft.cuf = archetype.cuf.map_or(Rating::D, |ByName(cuf)| cuf);

        self.nationality()?;
        let branches: Vec<&str> = archetype.branches.iter().map(String::as_str).collect();
        let branch = if let [only] = branches[..] {
            Some(only)
        } else {
            self.runner.pick_one(FourthQuestion::Branch, &branches)?
        };
        self.draft.branch = branch.map(str::to_owned);
        self.starting_rank(archetype.rank.ids())?;
        self.attributes(if self.is_alpha { ALPHA_INCREASES } else { INCREASES })?;

        for (at, &(rating, picks)) in SKILLS[usize::from(!self.is_alpha)..].iter().enumerate() {
            let question = if at == 0 { FourthQuestion::KeySkill(rating) } else { FourthQuestion::Skills(rating) };
            let limited = at == 0 && !archetype.key_skills.is_empty();
            let options = self.draft.skills_where(|skill| {
                self.draft.skill(skill).is_none() && (!limited || archetype.key_skills.contains(&ByName(skill)))
            });
            let picked = self.runner.pick(question, &options, |ask| PendingQuestion { picks, ..ask })?;
            for skill in picked {
                self.draft.skills.insert(skill, rating);
                self.draft.record(LifeEvent::Trained { skill, rating });
            }
        }
        let specialty = DraftSpecialty {
            name: None,
            origin: SpecialtyOrigin::Archetype,
            face: None,
            duplicate: None,
            off_list: false,
        };
        self.gain_specialty(specialty, &archetype.specialties)?;
        if archetype.cuf.is_none() {
            self.draft.cuf = self.runner.pick_one(FourthQuestion::Cuf, Rating::VARIANTS)?.unwrap_or(Rating::D);
        }

        self.draft.guessed_rations = archetype.food.is_none() || archetype.water.is_none();
        let rations = [(StartingSupply::Food, archetype.food), (StartingSupply::Water, archetype.water)];
        let rations = rations.into_iter().map(|(supply, amount)| (supply, amount.unwrap_or(DiceAmount::D6)));
        let supplies: Vec<_> = rations.chain(archetype.ammo.map(|amount| (StartingSupply::Ammo, amount))).collect();
        self.equip(&archetype.gear, &supplies)
    }

    /// An archetype has no rank, a fixed one, or six to roll or choose from.
    fn starting_rank(&mut self, ids: &[String]) -> FourthStepResult {
        let title = |id: &String| self.tables.title(self.tables.rank_index(id)?, self.draft.nationality.as_deref());
        let titles: Vec<&str> = ids.iter().filter_map(title).collect();
        let mut options = vec![FourthChoice::Roll];
        for &title in &titles {
            if !options.contains(&title.into()) {
                options.push(title.into());
            }
        }
        let (face, title) = match &options[1..] {
            [] => (None, None),
            [_] => (None, titles.first().map(|&title| title.to_owned())),
            _ => match self.runner.pick_one_and_roll(FourthQuestion::Rank, &options)? {
                Some(FourthChoice::Name(title)) => (None, Some(title)),
                _ => {
                    let face = self.roll(CreationRollPurpose::Rank, 6)?;
                    (Some(face), row(&titles, face).map(|&title| title.to_owned()))
                }
            },
        };
        if let Some(title) = title {
            self.draft.rank = Some(title.clone());
            self.draft.record(LifeEvent::Rank { face, title });
        }
        Ok(())
    }
}

/// The book calls the Grunt "The Grunt", and a pack may too.
pub(super) fn is_called(name: &str, usual: &str) -> bool {
    names::same(name, usual) || names::same(name, &format!("The {usual}"))
}
