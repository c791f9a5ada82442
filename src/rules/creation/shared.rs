//! The steps that both methods have.

use super::{
    CharacterBuilder, CreationRollPurpose, DraftSpecialty, FourthChoice, FourthQuestion, FourthStepResult, LifeEvent,
    SpecialtyOrigin, StartingSupply,
    tables::{StartingGear, row},
};
use crate::rules::{
    amount::DiceAmount,
    classic::line::EditLineParseError,
    names,
    rating::Rating,
    sheet::specialty::SpecialtyTag,
    steps::{LineCheck, PendingQuestion, StepAnswer},
};

/// With one attribute at D, the other three can take only this many increases.
const MAX_INCREASES: u8 = 6;
/// By either method.
pub(super) const ALPHA_INCREASES: u8 = 2;

/// The name of a typed specialty, which is refused if it is a typing error for a known one.
/// Typing `new specialty` before the name overrides that.
pub fn specialty_name<'a>(typed: &'a str, known: &[String]) -> Result<&'a str, EditLineParseError> {
    let mut known = known.iter().map(String::as_str).chain([<&str>::from(SpecialtyTag::CombatAwareness)]);
    let insisted = names::after_new("specialty", typed);
    let meant = match insisted {
        Some(name) => known.find(|known| names::same(known, name)),
        None => names::mistyped(typed, known),
    };
    let name = insisted.unwrap_or(typed);
    meant.map_or(Ok(name), |meant| {
        Err(EditLineParseError::MisspeltSpecialty { typed: name.to_owned(), meant: meant.to_owned() })
    })
}

impl CharacterBuilder<'_, '_> {
    pub(super) fn roll(&mut self, throw: CreationRollPurpose, sides: u8) -> FourthStepResult<u8> {
        self.runner.roll(FourthQuestion::Roll(throw), sides)
    }

    /// If the tables list no nationalities, the player types one in the last step.
    pub(super) fn nationality(&mut self) -> FourthStepResult {
        let listed = &self.tables.nationalities;
        if listed.is_empty() {
            return Ok(());
        }
        let options: Vec<&str> = listed.iter().map(|nationality| nationality.name.as_str()).collect();
        let picked = self
            .runner
            .pick(FourthQuestion::Nationality, &options, |ask| PendingQuestion { skippable: true, ..ask })?;
        if let Some(nationality) = listed.iter().find(|nationality| picked.contains(&nationality.name.as_str())) {
            self.draft.nationality = Some(nationality.name.clone());
            self.draft.languages.clone_from(&nationality.languages);
        }
        Ok(())
    }

    pub(super) fn attributes(&mut self, mut increases: u8) -> FourthStepResult {
        if increases < MAX_INCREASES {
            let lowerable = self.draft.attributes_where(|_| true).into_iter().map(FourthChoice::from);
            let options: Vec<FourthChoice> = [FourthChoice::No].into_iter().chain(lowerable).collect();
            if let Some(FourthChoice::Attribute(lowered)) =
                self.runner.pick_one(FourthQuestion::Trade { increases }, &options)?
            {
                self.draft.step_attribute(lowered, Rating::down);
                self.draft.record(LifeEvent::Traded(lowered));
                increases += 1;
            }
        }
        for left in (1..=increases).rev() {
            let mut options = self.draft.attributes_where(|rating| matches!(rating, Rating::C | Rating::B));
            if let Some(key) = self.draft.key_attribute.filter(|_| self.is_alpha) {
                options.retain(|&attribute| attribute == key || self.draft.attribute(attribute) == Rating::C);
            }
            if let Some(raised) = self.runner.pick_one(FourthQuestion::Raise { left }, &options)? {
                let rating = self.draft.step_attribute(raised, Rating::up);
                self.draft.record(LifeEvent::Raised { attribute: raised, rating });
            }
        }
        Ok(())
    }

    /// A d6 on `table`, which is empty if the campaign lacks it.
    pub(super) fn roll_specialty(&mut self, origin: SpecialtyOrigin, table: &[String]) -> FourthStepResult {
        let face = self.roll(CreationRollPurpose::Specialty, 6)?;
        let rolled = row(table, face).cloned();
        let (name, duplicate) =
            if rolled.iter().any(|name| self.has_specialty(name)) { (None, rolled) } else { (rolled, None) };
        self.gain_specialty(DraftSpecialty { name, origin, face: Some(face), duplicate, off_list: false }, &[])
    }

    /// Adds a specialty, and asks for its name if it has none: from `listed`, or if that is empty, any.
    pub(super) fn gain_specialty(&mut self, specialty: DraftSpecialty, listed: &[String]) -> FourthStepResult {
        let index = self.draft.specialties.len();
        let named = specialty.name.is_some();
        self.draft.specialties.push(specialty);
        self.draft.record(LifeEvent::Specialty { index });
        if named {
            return Ok(());
        }
        let known = self.tables.specialty_names();
        let offered = if listed.is_empty() { known.clone() } else { listed.iter().collect() };
        let options = offered.into_iter().filter(|name| !self.has_specialty(name)).map(String::as_str);
        let typed = Some(self.draft.specialty_names().cloned().collect());
        let known_names = Vec::from_iter(self.tables.all_specialties().chain(self.draft.specialty_names()).cloned());
        let spelling: LineCheck = Box::new(move |typed| specialty_name(typed, &known_names).map(drop));
        let ask = PendingQuestion {
            taken_names: typed,
            spelling_check: Some(spelling),
            skippable: true,
            ..PendingQuestion::new(FourthQuestion::Specialty, options)
        };
        let name = match self.runner.ask(ask)? {
            StepAnswer::Typed(typed) => {
                let typed = names::after_new("specialty", &typed).unwrap_or(&typed);
                known.into_iter().map(String::as_str).find(|name| names::same(name, typed)).unwrap_or(typed).to_owned()
            }
            StepAnswer::Picked(ref picks) if let [FourthChoice::Name(name)] = &picks[..] => name.clone(),
            _ => return Ok(()),
        };
        let specialty = &mut self.draft.specialties[index];
        specialty.off_list = !listed.is_empty() && !listed.iter().any(|offered| names::same(offered, &name));
        specialty.name = Some(name);
        Ok(())
    }

    fn has_specialty(&self, name: &str) -> bool {
        self.draft.specialty_names().any(|held| names::same(held, name))
    }

    /// The last steps: one alternative from each line of gear, and then the dice for quantities, supplies and rads.
    pub(super) fn equip(
        &mut self,
        lines: &[Vec<StartingGear>],
        supplies: &[(StartingSupply, DiceAmount)],
    ) -> FourthStepResult {
        let mut rolled = Vec::new();
        for line in lines {
            let is_issued = |gear: &StartingGear| {
                let is_own =
                    |listed: &String| self.draft.nationality.as_ref().is_some_and(|own| names::same(own, listed));
                gear.nationalities.is_empty() || gear.nationalities.iter().any(is_own)
            };
            let has_own = line.iter().any(is_issued);
            let options: Vec<&str> =
                line.iter().filter(|gear| !has_own || is_issued(gear)).map(|gear| gear.name.as_str()).collect();
            let name = if let [only] = options[..] {
                Some(only)
            } else {
                self.runner.pick_one(FourthQuestion::Gear, &options)?
            };
            if let Some(gear) = line.iter().find(|gear| Some(gear.name.as_str()) == name) {
                match gear.quantity.fixed() {
                    Some(count) => self.draft.gear.push((gear.name.clone(), count)),
                    None => rolled.push((self.draft.gear.len() + rolled.len(), gear)),
                }
            }
        }
        // Each keeps its place, since magazines are for the weapon before them.
        for (at, gear) in rolled {
            let (faces, count) = gear.quantity.roll(|sides| self.roll(CreationRollPurpose::Supplies, sides))?;
            self.draft.gear.insert(at, (gear.name.clone(), count));
            self.draft.record(LifeEvent::Gear { name: gear.name.clone(), faces, count });
        }
        for &(supply, amount) in supplies {
            let (faces, count) = amount.roll(|sides| self.roll(CreationRollPurpose::Supplies, sides))?;
            self.draft.supplies.insert(supply, count);
            self.draft.record(LifeEvent::Supply { supply, faces, count });
        }
        let rads = self.roll(CreationRollPurpose::Supplies, 6)?;
        self.draft.rads = Some(rads);
        self.draft.record(LifeEvent::Rads { face: rads });
        Ok(())
    }
}
