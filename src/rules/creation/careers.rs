//! The careers of the life path, and what each requires.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::FourthCharacterDraft;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CareerGroup {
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
pub enum AtWarColumn {
    Military,
    BlueCollar,
    WhiteCollar,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CareerRequirement {
    AtLeast { attribute: Attribute, rating: Rating },
    AtMost { attribute: Attribute, rating: Rating },
    EitherAtLeast { attributes: [Attribute; 2], rating: Rating },
    NoAttributeAtD,
    Terms { count: usize, career: Career },
    TermIn(CareerGroup),
    NoPrison,
}

impl Career {
    /// An Officer serves in one of these.
    pub const AREAS: [Self; 4] =
        [Self::CombatArms, Self::CombatSupport, Self::CombatServiceSupport, Self::SpecialOperations];

    pub const fn group(self) -> CareerGroup {
        use Career::*;
        match self {
            CombatArms | CombatSupport | CombatServiceSupport | SpecialOperations | Officer => CareerGroup::Military,
            PoliceOfficer | Detective | Swat => CareerGroup::Police,
            GangMember | Burglar | Hustler | Prisoner => CareerGroup::Crime,
            Agent | Assassin | Paramilitary => CareerGroup::Intelligence,
            Driver | Farmer | Mechanic | Construction => CareerGroup::BlueCollar,
            LiberalArts | Sciences => CareerGroup::Education,
            Doctor | Professor | Manager => CareerGroup::WhiteCollar,
        }
    }

    pub fn is_military(self) -> bool {
        self.group() == CareerGroup::Military
    }

    /// Military or intelligence. Promotions there raise CUF, and a character who ends there is not drafted.
    pub const fn is_service(self) -> bool {
        matches!(self.group(), CareerGroup::Military | CareerGroup::Intelligence)
    }

    pub fn risks_prison(self) -> bool {
        self.group() == CareerGroup::Crime && self != Self::Prisoner
    }

    pub const fn column(self) -> AtWarColumn {
        match self.group() {
            CareerGroup::Military | CareerGroup::Intelligence => AtWarColumn::Military,
            CareerGroup::BlueCollar => AtWarColumn::BlueCollar,
            CareerGroup::WhiteCollar => AtWarColumn::WhiteCollar,
            CareerGroup::Police | CareerGroup::Crime | CareerGroup::Education => AtWarColumn::Other,
        }
    }

    const fn requirements(self) -> &'static [CareerRequirement] {
        use Attribute::*;
        use Career::*;
        use CareerRequirement::*;
        use Rating::{B, C};
        match self {
            CombatServiceSupport | Prisoner | Farmer | Mechanic => &[],
            CombatArms => &[EitherAtLeast { attributes: [Str, Agl], rating: B }],
            CombatSupport | Sciences => &[AtLeast { attribute: Int, rating: B }],
            SpecialOperations => &[
                AtLeast { attribute: Str, rating: B },
                AtLeast { attribute: Agl, rating: B },
                AtLeast { attribute: Int, rating: C },
                Terms { count: 1, career: CombatArms },
            ],
            Officer => &[AtLeast { attribute: Int, rating: B }, NoAttributeAtD, TermIn(CareerGroup::Education)],
            PoliceOfficer => &[NoAttributeAtD, NoPrison],
            Detective => &[AtLeast { attribute: Emp, rating: B }, Terms { count: 1, career: PoliceOfficer }],
            Swat => &[
                AtLeast { attribute: Str, rating: B },
                AtLeast { attribute: Agl, rating: B },
                Terms { count: 1, career: PoliceOfficer },
            ],
            GangMember => &[AtLeast { attribute: Str, rating: C }, AtLeast { attribute: Agl, rating: C }],
            Burglar => &[AtLeast { attribute: Agl, rating: C }, AtLeast { attribute: Int, rating: C }],
            Hustler | LiberalArts => &[AtLeast { attribute: Int, rating: C }, AtLeast { attribute: Emp, rating: C }],
            Agent => &[AtLeast { attribute: Int, rating: B }, TermIn(CareerGroup::Education)],
            Assassin => &[
                AtMost { attribute: Emp, rating: C },
                AtLeast { attribute: Agl, rating: B },
                Terms { count: 1, career: Agent },
            ],
            Paramilitary => &[
                AtLeast { attribute: Str, rating: B },
                AtLeast { attribute: Agl, rating: B },
                TermIn(CareerGroup::Military),
            ],
            Driver => &[AtLeast { attribute: Agl, rating: B }],
            Construction => &[AtLeast { attribute: Str, rating: B }],
            Doctor => &[AtLeast { attribute: Emp, rating: B }, Terms { count: 2, career: Sciences }],
            Professor => &[AtLeast { attribute: Int, rating: B }, Terms { count: 2, career: LiberalArts }],
            Manager => &[AtLeast { attribute: Emp, rating: B }, TermIn(CareerGroup::Education)],
        }
    }

    /// The requirements that the character does not meet.
    pub fn unmet(self, draft: &FourthCharacterDraft) -> impl Iterator<Item = CareerRequirement> {
        self.requirements().iter().copied().filter(|requirement| !requirement.met_by(draft))
    }

    pub fn is_open(self, draft: &FourthCharacterDraft) -> bool {
        self.unmet(draft).next().is_none()
    }
}

impl CareerRequirement {
    fn met_by(self, draft: &FourthCharacterDraft) -> bool {
        match self {
            Self::AtLeast { attribute, rating } => draft.attribute(attribute) >= rating,
            Self::AtMost { attribute, rating } => draft.attribute(attribute) <= rating,
            Self::EitherAtLeast { attributes, rating } => {
                attributes.iter().any(|&attribute| draft.attribute(attribute) >= rating)
            }
            Self::NoAttributeAtD => Attribute::VARIANTS.iter().all(|&attribute| draft.attribute(attribute) > Rating::D),
            Self::Terms { count, career } => draft.careers.iter().filter(|&&served| served == career).count() >= count,
            Self::TermIn(group) => draft.careers.iter().any(|served| served.group() == group),
            Self::NoPrison => !draft.careers.contains(&Career::Prisoner),
        }
    }
}
