//! The steps that both methods have.

use super::{
    Event, Maker, Origin, Pick, Question, Specialty, Step, Supply, Throw,
    amount::Amount,
    tables::{Gear, row},
};
use crate::rules::{
    names,
    older::line::LineSlip,
    rating::Rating,
    sheet::specialty::SpecialtyTag,
    steps::{Answer, Ask, LineCheck},
};

/// Three attributes have room for no more.
const MOST_INCREASES: u8 = 6;

/// The name of a typed specialty, which is refused if it is a typing error for a known one. `new specialty` insists.
pub fn specialty_name<'a>(typed: &'a str, known: &[String]) -> Result<&'a str, LineSlip> {
    let mut known = known.iter().map(String::as_str).chain([<&str>::from(SpecialtyTag::CombatAwareness)]);
    let insisted = names::after_new("specialty", typed);
    let meant = match insisted {
        Some(name) => known.find(|known| names::same(known, name)),
        None => names::mistyped(typed, known),
    };
    let name = insisted.unwrap_or(typed);
    meant.map_or(Ok(name), |meant| Err(LineSlip::MisspeltSpecialty(name.to_owned(), meant.to_owned())))
}

impl Maker<'_, '_> {
    pub(super) fn roll(&mut self, throw: Throw, sides: u8) -> Step<u8> {
        self.walk.roll(Question::Roll(throw), sides)
    }

    /// Without a list to pick from, it is free text among the last details.
    pub(super) fn nationality(&mut self) -> Step {
        let listed = &self.tables.nationalities;
        if listed.is_empty() {
            return Ok(());
        }
        let options: Vec<&str> = listed.iter().map(|it| it.name.as_str()).collect();
        let picked = self.walk.pick(Question::Nationality, &options, |ask| Ask { skippable: true, ..ask })?;
        if let Some(nationality) = listed.iter().find(|it| picked.contains(&it.name.as_str())) {
            self.draft.nationality = Some(nationality.name.clone());
            self.draft.languages.clone_from(&nationality.languages);
        }
        Ok(())
    }

    pub(super) fn attributes(&mut self, mut increases: u8) -> Step {
        if increases < MOST_INCREASES {
            let lowerable = self.draft.attributes_where(|_| true).into_iter().map(Pick::from);
            let options: Vec<Pick> = [Pick::No].into_iter().chain(lowerable).collect();
            if let Some(Pick::Attribute(lowered)) = self.walk.one(Question::Trade { increases }, &options)? {
                self.draft.shift(lowered, Rating::down);
                self.draft.tell(Event::Traded(lowered));
                increases += 1;
            }
        }
        for left in (1..=increases).rev() {
            let options = self.draft.attributes_where(|rating| matches!(rating, Rating::C | Rating::B));
            if let Some(raised) = self.walk.one(Question::Raise { left }, &options)? {
                let rating = self.draft.shift(raised, Rating::up);
                self.draft.tell(Event::Raised(raised, rating));
            }
        }
        Ok(())
    }

    /// A d6 on `table`, which is empty if the campaign lacks it.
    pub(super) fn roll_specialty(&mut self, origin: Origin, table: &[String]) -> Step {
        let face = self.roll(Throw::Specialty, 6)?;
        let rolled = row(table, face).cloned();
        let (name, duplicate) =
            if rolled.iter().any(|name| self.holds(name)) { (None, rolled) } else { (rolled, None) };
        self.gain(Specialty { name, origin, face: Some(face), duplicate, off_list: false }, &[])
    }

    /// Adds a specialty, and asks for its name if it has none: from `listed`, or if that is empty, any.
    pub(super) fn gain(&mut self, specialty: Specialty, listed: &[String]) -> Step {
        let (at, named) = (self.draft.specialties.len(), specialty.name.is_some());
        self.draft.specialties.push(specialty);
        self.draft.tell(Event::Specialty(at));
        if named {
            return Ok(());
        }
        let known = self.tables.specialty_names();
        let offered = if listed.is_empty() { known.clone() } else { listed.iter().collect() };
        let options = offered.into_iter().filter(|name| !self.holds(name)).map(String::as_str);
        let typed = Some(self.draft.specialty_names().cloned().collect());
        let close_to = Vec::from_iter(self.tables.all_specialties().chain(self.draft.specialty_names()).cloned());
        let spelling: LineCheck = Box::new(move |typed| specialty_name(typed, &close_to).map(drop));
        let ask = Ask { typed, spelling: Some(spelling), skippable: true, ..Ask::new(Question::Specialty, options) };
        let name = match self.walk.ask(ask)? {
            Answer::Typed(typed) => {
                let typed = names::after_new("specialty", &typed).unwrap_or(&typed);
                known.into_iter().map(String::as_str).find(|name| names::same(name, typed)).unwrap_or(typed).to_owned()
            }
            Answer::Picked(ref picks) if let [Pick::Name(name)] = &picks[..] => name.clone(),
            _ => return Ok(()),
        };
        let specialty = &mut self.draft.specialties[at];
        specialty.off_list = !listed.is_empty() && !listed.iter().any(|it| names::same(it, &name));
        specialty.name = Some(name);
        Ok(())
    }

    fn holds(&self, name: &str) -> bool {
        self.draft.specialty_names().any(|held| names::same(held, name))
    }

    /// The last steps: one alternative from each line of gear, and then the dice for quantities, supplies and rads.
    pub(super) fn equip(&mut self, lines: &[Vec<Gear>], supplies: &[(Supply, Amount)]) -> Step {
        let mut rolled = Vec::new();
        for line in lines {
            let options: Vec<&str> = line.iter().map(|gear| gear.name.as_str()).collect();
            let name = if let [only] = options[..] { Some(only) } else { self.walk.one(Question::Gear, &options)? };
            if let Some(gear) = line.iter().find(|gear| Some(gear.name.as_str()) == name) {
                match gear.quantity.fixed() {
                    Some(count) => self.draft.gear.push((gear.name.clone(), count)),
                    None => rolled.push(gear),
                }
            }
        }
        for gear in rolled {
            let (faces, count) = gear.quantity.roll(|sides| self.roll(Throw::Supplies, sides))?;
            self.draft.gear.push((gear.name.clone(), count));
            self.draft.tell(Event::Gear { name: gear.name.clone(), faces, count });
        }
        for &(supply, amount) in supplies {
            let (faces, count) = amount.roll(|sides| self.roll(Throw::Supplies, sides))?;
            self.draft.supplies.insert(supply, count);
            self.draft.tell(Event::Supply { supply, faces, count });
        }
        let rads = self.roll(Throw::Supplies, 6)?;
        self.draft.rads = Some(rads);
        self.draft.tell(Event::Rads(rads));
        Ok(())
    }
}
