//! The archetype method.

use strum::VariantArray;

use super::{
    Event, Maker, Origin, Pick, Question, Specialty, Stage, Step, Supply, Throw,
    amount::Amount,
    tables::{Archetype, Named, row},
};
use crate::rules::{names, rating::Rating, steps::Ask};

const ARCHETYPES: [&str; 11] =
    ["Civilian", "Cop", "Criminal", "Grunt", "Gunner", "Kid", "Mechanic", "Medic", "Officer", "Operator", "Spook"];
const INCREASES: u8 = 3;
const SKILLS: [(Rating, usize); 3] = [(Rating::B, 1), (Rating::C, 2), (Rating::D, 3)];

impl Maker<'_, '_> {
    pub(super) fn archetype(&mut self) -> Step {
        self.draft.begin(Stage::Archetype);
        let listed = &self.tables.archetypes;
        let usual = ARCHETYPES.into_iter().filter(|usual| !listed.iter().any(|it| is_called(&it.name, usual)));
        let options: Vec<&str> = listed.iter().map(|it| it.name.as_str()).chain(usual).collect();
        let name = self.walk.one(Question::Archetype, &options)?;
        let blank = Archetype::default();
        let archetype = listed.iter().find(|it| Some(it.name.as_str()) == name).unwrap_or(&blank);
        self.draft.archetype = name.map(str::to_owned);
        self.draft.key_attribute = archetype.key_attribute.map(|Named(it)| it);
        self.draft.cuf = archetype.cuf.map_or(Rating::D, |Named(it)| it);

        self.nationality()?;
        let branches: Vec<&str> = archetype.branches.iter().map(String::as_str).collect();
        let branch = if let [only] = branches[..] { Some(only) } else { self.walk.one(Question::Branch, &branches)? };
        self.draft.branch = branch.map(str::to_owned);
        self.starting_rank(archetype.rank.ids())?;
        self.attributes(INCREASES)?;

        for (rating, picks) in SKILLS {
            let limited = rating == Rating::B && !archetype.key_skills.is_empty();
            let options = self.draft.skills_where(|skill| {
                self.draft.skill(skill).is_none() && (!limited || archetype.key_skills.contains(&Named(skill)))
            });
            let picked = self.walk.pick(Question::Skills(rating), &options, |ask| Ask { picks, ..ask })?;
            for skill in picked {
                self.draft.skills.insert(skill, rating);
                self.draft.tell(Event::Trained(skill, rating));
            }
        }
        let specialty =
            Specialty { name: None, origin: Origin::Archetype, face: None, duplicate: None, off_list: false };
        self.gain(specialty, &archetype.specialties)?;
        if archetype.cuf.is_none() {
            self.draft.cuf = self.walk.one(Question::Cuf, Rating::VARIANTS)?.unwrap_or(Rating::D);
        }

        self.draft.guessed_rations = archetype.food.is_none() || archetype.water.is_none();
        let rations = [(Supply::Food, archetype.food), (Supply::Water, archetype.water)];
        let rations = rations.into_iter().map(|(supply, amount)| (supply, amount.unwrap_or(Amount::D6)));
        let supplies: Vec<_> = rations.chain(archetype.ammo.map(|amount| (Supply::Ammo, amount))).collect();
        self.equip(&archetype.gear, &supplies)
    }

    /// None, a fixed one, or six to roll or choose from.
    fn starting_rank(&mut self, ids: &[String]) -> Step {
        let title = |id: &String| self.tables.title(self.tables.rung(id)?, self.draft.nationality.as_deref());
        let titles: Vec<&str> = ids.iter().filter_map(title).collect();
        let mut options = vec![Pick::Roll];
        for &title in &titles {
            if !options.contains(&title.into()) {
                options.push(title.into());
            }
        }
        let (face, title) = match &options[1..] {
            [] => (None, None),
            [_] => (None, titles.first().map(|&title| title.to_owned())),
            _ => match self.walk.one_to_roll(Question::Rank, &options)? {
                Some(Pick::Name(title)) => (None, Some(title)),
                _ => {
                    let face = self.roll(Throw::Rank, 6)?;
                    (Some(face), row(&titles, face).map(|&title| title.to_owned()))
                }
            },
        };
        if let Some(title) = title {
            self.draft.rank = Some(title.clone());
            self.draft.tell(Event::Rank { face, title });
        }
        Ok(())
    }
}

/// The book calls the Grunt "The Grunt", and a pack may too.
fn is_called(name: &str, usual: &str) -> bool {
    names::same(name, usual) || names::same(name, &format!("The {usual}"))
}
