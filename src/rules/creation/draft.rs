//! A character in the making, and the story of how they came to be.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::careers::{AtWarColumn, Career};
use crate::rules::{
    names::normalize,
    rating::{Attribute, Rating},
    sheet::FourthEditionSheet,
    skill::Skill,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FourthCharacterDraft {
    attributes: [Rating; 4],
    pub skills: BTreeMap<Skill, Rating>,
    pub cuf: Rating,
    pub specialties: Vec<DraftSpecialty>,
    pub archetype: Option<String>,
    /// The archetype's. It is shown as advice and limits nothing.
    pub key_attribute: Option<Attribute>,
    pub nationality: Option<String>,
    pub languages: Vec<String>,
    pub branch: Option<String>,
    /// The rank's title, if the tables have ranks.
    pub rank: Option<String>,
    pub military_promotions: u8,
    pub local: bool,
    pub drafted: bool,
    pub age: Option<u8>,
    /// One for each completed term.
    pub careers: Vec<Career>,
    /// The career whose gear the character starts with.
    pub gear_career: Option<Career>,
    /// Names and counts. Empty if the tables list no gear.
    pub gear: Vec<(String, u32)>,
    pub supplies: BTreeMap<StartingSupply, u32>,
    /// The tables give no rations, so a d6 was rolled for each. The player may correct them from the book.
    pub guessed_rations: bool,
    pub rads: Option<u8>,
    pub story: Vec<LifeChapter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StartingSupply {
    Food,
    Water,
    /// Rounds, as currency.
    Ammo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftSpecialty {
    /// `None` while it is left to be named later.
    pub name: Option<String>,
    pub origin: SpecialtyOrigin,
    /// The d6 rolled on its table. `None` for an archetype's specialty, which is chosen.
    pub face: Option<u8>,
    /// What the table gave, if the character already had that.
    pub duplicate: Option<String>,
    /// Not one of the archetype's, so it needs the referee's consent.
    pub off_list: bool,
}

/// The table that a specialty comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialtyOrigin {
    Archetype,
    Childhood,
    Career(Career),
    War(AtWarColumn),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LifeChapter {
    pub stage: LifeStage,
    pub events: Vec<LifeEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LifeStage {
    Archetype,
    Youth,
    /// Terms are numbered from 1.
    Term {
        number: u8,
        career: Career,
    },
    War,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LifeEvent {
    Increases {
        faces: [u8; 2],
    },
    Traded(Attribute),
    Raised {
        attribute: Attribute,
        rating: Rating,
    },
    Childhood {
        face: u8,
        name: Option<String>,
    },
    Area(Career),
    Trained {
        skill: Skill,
        rating: Rating,
    },
    /// A step that had to go to Ranged Combat.
    BasicTraining(Rating),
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
    /// The index is into the draft's specialties.
    Specialty {
        index: usize,
    },
    Years {
        face: u8,
        age: u8,
    },
    WarYears {
        age: u8,
    },
    Ageing {
        sides: u8,
        face: u8,
        lowers_attribute: bool,
    },
    Aged {
        attribute: Attribute,
        rating: Rating,
    },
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
        supply: StartingSupply,
        faces: Vec<u8>,
        count: u32,
    },
    Rads {
        face: u8,
    },
}

impl LifeEvent {
    pub fn is_roll(&self) -> bool {
        use LifeEvent::*;
        match self {
            Increases { .. } | Childhood { .. } | Promotion { .. } | Specialty { .. } | Rads { .. } => true,
            Years { .. } | Ageing { .. } | War { .. } | Prison { .. } => true,
            Rank { face, .. } => face.is_some(),
            Gear { faces, .. } | Supply { faces, .. } => !faces.is_empty(),
            Traded(_)
            | Raised { .. }
            | Area(_)
            | Trained { .. }
            | BasicTraining(_)
            | Cuf(_)
            | Aged { .. }
            | WarYears { .. }
            | Drafted => false,
        }
    }
}

impl Default for FourthCharacterDraft {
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
            gear_career: None,
            gear: Vec::new(),
            supplies: BTreeMap::new(),
            guessed_rations: false,
            rads: None,
            story: Vec::new(),
        }
    }
}

impl FourthCharacterDraft {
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
    pub fn sheet(&self) -> FourthEditionSheet {
        FourthEditionSheet {
            attributes: Attribute::VARIANTS.iter().map(|&attribute| (attribute, self.attribute(attribute))).collect(),
            skills: self.skills.clone(),
            specialties: self
                .specialty_names()
                .map(|name| crate::rules::sheet::specialty::Specialty::new(normalize(name)))
                .collect(),
            cuf: self.cuf,
            permanent_rads: self.rads.unwrap_or(0).into(),
            ..FourthEditionSheet::default()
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
    pub(super) fn step_attribute(&mut self, attribute: Attribute, step: fn(Rating) -> Option<Rating>) -> Rating {
        let rating = &mut self.attributes[attribute as usize];
        *rating = step(*rating).unwrap_or(*rating);
        *rating
    }

    pub(super) fn train(&mut self, skill: Skill) -> Rating {
        let rating = self.next_rating(skill).unwrap_or(Rating::A);
        self.skills.insert(skill, rating);
        rating
    }

    pub(super) fn begin_chapter(&mut self, stage: LifeStage) {
        self.story.push(LifeChapter { stage, events: Vec::new() });
    }

    pub(super) fn record(&mut self, event: LifeEvent) {
        if let Some(chapter) = self.story.last_mut() {
            chapter.events.push(event);
        }
    }
}
