//! A character in the making, and the story of how they came to be.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::careers::{Career, Column};
use crate::rules::{
    names::tidy,
    rating::{Attribute, Rating},
    sheet::Sheet,
    skill::Skill,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    attributes: [Rating; 4],
    pub skills: BTreeMap<Skill, Rating>,
    pub cuf: Rating,
    pub specialties: Vec<Specialty>,
    pub archetype: Option<String>,
    /// Only advice.
    pub key_attribute: Option<Attribute>,
    pub nationality: Option<String>,
    pub languages: Vec<String>,
    pub branch: Option<String>,
    /// Its title, where the tables have ranks.
    pub rank: Option<String>,
    pub military_promotions: u8,
    pub local: bool,
    pub drafted: bool,
    pub age: Option<u8>,
    /// One for each completed term.
    pub careers: Vec<Career>,
    /// The career whose gear the character starts with.
    pub kit: Option<Career>,
    /// With counts. Empty where the tables don't say.
    pub gear: Vec<(String, u32)>,
    pub supplies: BTreeMap<Supply, u32>,
    /// The tables give no rations, so the dice only stand in for the book's.
    pub guessed_rations: bool,
    pub rads: Option<u8>,
    pub story: Vec<Chapter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Supply {
    Food,
    Water,
    /// Rounds, as currency.
    Ammo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Specialty {
    /// `None` while it is left to be named later.
    pub name: Option<String>,
    pub origin: Origin,
    /// The d6 on its table. An archetype's is chosen.
    pub face: Option<u8>,
    /// What the table gave, if the character already had that.
    pub duplicate: Option<String>,
    /// Not one of the archetype's, so it needs the referee's consent.
    pub off_list: bool,
}

/// The table that a specialty comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Archetype,
    Childhood,
    Career(Career),
    War(Column),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub stage: Stage,
    pub events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Archetype,
    Youth,
    /// From 1.
    Term(u8, Career),
    War,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Increases([u8; 2]),
    Traded(Attribute),
    Raised(Attribute, Rating),
    Childhood {
        face: u8,
        name: Option<String>,
    },
    Area(Career),
    Trained(Skill, Rating),
    /// A step that had to go to Ranged Combat.
    Drilled(Rating),
    /// The attribute's die and then the skill's, with their faces.
    Promotion {
        skill: Skill,
        dice: [(Rating, u8); 2],
        won: bool,
    },
    Rank {
        face: Option<u8>,
        title: String,
    },
    Cuf(Rating),
    /// Its place among the draft's.
    Specialty(usize),
    Years {
        face: u8,
        age: u8,
    },
    Ageing {
        face: u8,
        tells: bool,
    },
    Aged(Attribute, Rating),
    War {
        face: u8,
        breaks_out: bool,
    },
    Prison {
        face: u8,
        jailed: bool,
    },
    Drafted,
    Gear {
        name: String,
        faces: Vec<u8>,
        count: u32,
    },
    Supply {
        supply: Supply,
        faces: Vec<u8>,
        count: u32,
    },
    Rads(u8),
}

impl Event {
    pub fn is_roll(&self) -> bool {
        use Event::*;
        match self {
            Increases(_) | Childhood { .. } | Promotion { .. } | Specialty(_) | Rads(_) => true,
            Years { .. } | Ageing { .. } | War { .. } | Prison { .. } => true,
            Rank { face, .. } => face.is_some(),
            Gear { faces, .. } | Supply { faces, .. } => !faces.is_empty(),
            Traded(_) | Raised(..) | Area(_) | Trained(..) | Drilled(_) | Cuf(_) | Aged(..) | Drafted => false,
        }
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            attributes: [Rating::C; 4],
            skills: BTreeMap::new(),
            cuf: Rating::D,
            specialties: Vec::new(),
            archetype: None,
            key_attribute: None,
            nationality: None,
            languages: Vec::new(),
            branch: None,
            rank: None,
            military_promotions: 0,
            local: false,
            drafted: false,
            age: None,
            careers: Vec::new(),
            kit: None,
            gear: Vec::new(),
            supplies: BTreeMap::new(),
            guessed_rations: false,
            rads: None,
            story: Vec::new(),
        }
    }
}

impl Draft {
    pub const fn attribute(&self, attribute: Attribute) -> Rating {
        self.attributes[attribute as usize]
    }

    pub fn skill(&self, skill: Skill) -> Option<Rating> {
        self.skills.get(&skill).copied()
    }

    /// The rating one step up, or `None` at A.
    pub fn next_rating(&self, skill: Skill) -> Option<Rating> {
        self.skill(skill).map_or(Some(Rating::D), Rating::up)
    }

    pub fn specialty_names(&self) -> impl Iterator<Item = &String> {
        self.specialties.iter().filter_map(|specialty| specialty.name.as_ref())
    }

    /// Without the gear, which a campaign's packs may know more about.
    pub fn sheet(&self) -> Sheet {
        Sheet {
            attributes: Attribute::VARIANTS.iter().map(|&it| (it, self.attribute(it))).collect(),
            skills: self.skills.clone(),
            specialties: self
                .specialty_names()
                .map(|name| crate::rules::sheet::specialty::Specialty::new(tidy(name)))
                .collect(),
            cuf: self.cuf,
            permanent_rads: self.rads.unwrap_or(0).into(),
            ..Sheet::default()
        }
    }

    pub fn has_served(&self) -> bool {
        self.drafted || self.careers.iter().any(|career| career.is_military())
    }

    pub(super) fn attributes_where(&self, test: impl Fn(Rating) -> bool) -> Vec<Attribute> {
        Attribute::VARIANTS.iter().copied().filter(|&attribute| test(self.attribute(attribute))).collect()
    }

    pub(super) fn skills_where(&self, test: impl Fn(Skill) -> bool) -> Vec<Skill> {
        Skill::VARIANTS.iter().copied().filter(|&skill| test(skill)).collect()
    }

    /// Moves an attribute by `step` if there is room, and returns where it ends up.
    pub(super) fn shift(&mut self, attribute: Attribute, step: fn(Rating) -> Option<Rating>) -> Rating {
        let rating = &mut self.attributes[attribute as usize];
        *rating = step(*rating).unwrap_or(*rating);
        *rating
    }

    pub(super) fn train(&mut self, skill: Skill) -> Rating {
        let rating = self.next_rating(skill).unwrap_or(Rating::A);
        self.skills.insert(skill, rating);
        rating
    }

    pub(super) fn begin(&mut self, stage: Stage) {
        self.story.push(Chapter { stage, events: Vec::new() });
    }

    pub(super) fn tell(&mut self, event: Event) {
        if let Some(chapter) = self.story.last_mut() {
            chapter.events.push(event);
        }
    }
}
