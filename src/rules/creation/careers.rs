//! The careers of the life path, and what each requires.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Draft;
use crate::rules::rating::{Attribute, Rating};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Career {
    CombatArms,
    CombatSupport,
    CombatServiceSupport,
    SpecialOperations,
    Officer,
    PoliceOfficer,
    Detective,
    #[strum(to_string = "SWAT")]
    Swat,
    GangMember,
    Burglar,
    Hustler,
    Prisoner,
    Agent,
    Assassin,
    Paramilitary,
    Driver,
    Farmer,
    Mechanic,
    Construction,
    LiberalArts,
    Sciences,
    Doctor,
    Professor,
    Manager,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "title_case")]
pub enum Group {
    Military,
    Police,
    Crime,
    Intelligence,
    BlueCollar,
    Education,
    WhiteCollar,
}

/// A column of the At War specialty table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Column {
    Military,
    BlueCollar,
    WhiteCollar,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    AtLeast(Attribute, Rating),
    AtMost(Attribute, Rating),
    EitherAtLeast([Attribute; 2], Rating),
    NoAttributeAtD,
    Terms(usize, Career),
    TermIn(Group),
    NoPrison,
}

impl Career {
    /// An Officer serves in one of these.
    pub const AREAS: [Self; 4] =
        [Self::CombatArms, Self::CombatSupport, Self::CombatServiceSupport, Self::SpecialOperations];

    pub const fn group(self) -> Group {
        use Career::*;
        match self {
            CombatArms | CombatSupport | CombatServiceSupport | SpecialOperations | Officer => Group::Military,
            PoliceOfficer | Detective | Swat => Group::Police,
            GangMember | Burglar | Hustler | Prisoner => Group::Crime,
            Agent | Assassin | Paramilitary => Group::Intelligence,
            Driver | Farmer | Mechanic | Construction => Group::BlueCollar,
            LiberalArts | Sciences => Group::Education,
            Doctor | Professor | Manager => Group::WhiteCollar,
        }
    }

    pub fn is_military(self) -> bool {
        self.group() == Group::Military
    }

    /// Its promotions raise CUF, and it keeps a character from the draft.
    pub const fn is_service(self) -> bool {
        matches!(self.group(), Group::Military | Group::Intelligence)
    }

    pub fn risks_prison(self) -> bool {
        self.group() == Group::Crime && self != Self::Prisoner
    }

    pub const fn column(self) -> Column {
        match self.group() {
            Group::Military | Group::Intelligence => Column::Military,
            Group::BlueCollar => Column::BlueCollar,
            Group::WhiteCollar => Column::WhiteCollar,
            Group::Police | Group::Crime | Group::Education => Column::Other,
        }
    }

    const fn requirements(self) -> &'static [Requirement] {
        use Attribute::*;
        use Career::*;
        use Rating::{B, C};
        use Requirement::*;
        match self {
            CombatServiceSupport | Prisoner | Farmer | Mechanic => &[],
            CombatArms => &[EitherAtLeast([Str, Agl], B)],
            CombatSupport | Sciences => &[AtLeast(Int, B)],
            SpecialOperations => &[AtLeast(Str, B), AtLeast(Agl, B), AtLeast(Int, C), Terms(1, CombatArms)],
            Officer => &[AtLeast(Int, B), NoAttributeAtD, TermIn(Group::Education)],
            PoliceOfficer => &[NoAttributeAtD, NoPrison],
            Detective => &[AtLeast(Emp, B), Terms(1, PoliceOfficer)],
            Swat => &[AtLeast(Str, B), AtLeast(Agl, B), Terms(1, PoliceOfficer)],
            GangMember => &[AtLeast(Str, C), AtLeast(Agl, C)],
            Burglar => &[AtLeast(Agl, C), AtLeast(Int, C)],
            Hustler | LiberalArts => &[AtLeast(Int, C), AtLeast(Emp, C)],
            Agent => &[AtLeast(Int, B), TermIn(Group::Education)],
            Assassin => &[AtMost(Emp, C), AtLeast(Agl, B), Terms(1, Agent)],
            Paramilitary => &[AtLeast(Str, B), AtLeast(Agl, B), TermIn(Group::Military)],
            Driver => &[AtLeast(Agl, B)],
            Construction => &[AtLeast(Str, B)],
            Doctor => &[AtLeast(Emp, B), Terms(2, Sciences)],
            Professor => &[AtLeast(Int, B), Terms(2, LiberalArts)],
            Manager => &[AtLeast(Emp, B), TermIn(Group::Education)],
        }
    }

    /// What it requires that the character lacks.
    pub fn unmet(self, draft: &Draft) -> impl Iterator<Item = Requirement> {
        self.requirements().iter().copied().filter(|requirement| !requirement.met_by(draft))
    }

    pub fn is_open(self, draft: &Draft) -> bool {
        self.unmet(draft).next().is_none()
    }
}

impl Requirement {
    fn met_by(self, draft: &Draft) -> bool {
        match self {
            Self::AtLeast(attribute, rating) => draft.attribute(attribute) >= rating,
            Self::AtMost(attribute, rating) => draft.attribute(attribute) <= rating,
            Self::EitherAtLeast(either, rating) => either.iter().any(|&it| draft.attribute(it) >= rating),
            Self::NoAttributeAtD => Attribute::VARIANTS.iter().all(|&it| draft.attribute(it) > Rating::D),
            Self::Terms(terms, career) => draft.careers.iter().filter(|&&it| it == career).count() >= terms,
            Self::TermIn(group) => draft.careers.iter().any(|it| it.group() == group),
            Self::NoPrison => !draft.careers.contains(&Career::Prisoner),
        }
    }
}
