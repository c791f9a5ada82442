//! Why `/owb` refused its options.

use crate::{
    engine::Refusal,
    i18n::t,
    limits::{NAMES_PER_MELEE, OWB_DAMAGE_DICE, OWB_DAMAGE_TERMS},
};

#[derive(Debug)]
pub enum OwbOptionsRefusal {
    NoAward,
    BadDamage,
    BadMelee,
}

impl Refusal for OwbOptionsRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoAward => t!(owb_no_award),
            Self::BadDamage => t!(owb_bad_damage, dice = OWB_DAMAGE_DICE, terms = OWB_DAMAGE_TERMS),
            Self::BadMelee => t!(owb_bad_melee, most = NAMES_PER_MELEE),
        }
    }
}
