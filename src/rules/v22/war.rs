//! When war breaks out: how many terms a character has before it.

use serde::{Deserialize, Serialize};

use crate::rules::{classic::roll_die, dice::Dice, names::normalize};

pub const MAX_TERMS: i32 = 10;

/// The highest face for each number of terms, from the classic method's cumulative odds.
const D100: [i32; 8] = [10, 28, 50, 70, 85, 94, 98, 100];
const D10: [i32; 7] = [1, 3, 5, 7, 8, 9, 10];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WarMethod {
    /// A d10 after each term.
    #[default]
    Classic,
    /// A fixed number, or one of a range.
    Modern(i32, i32),
    RevisedD100,
    RevisedD10,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WarOutbreak {
    pub method: WarMethod,
    pub faces: Vec<i32>,
    /// The term that the war follows or, if there is no war yet, the term that was checked.
    pub term: i32,
    pub comes: bool,
}

pub const fn breaks_out(term: i32, d10: i32) -> bool {
    d10 <= term
}

impl WarMethod {
    /// `4`, `3-5` or `3 to 5`.
    pub fn modern(typed: &str) -> Option<Self> {
        let typed = normalize(typed).to_lowercase().replace("to", "-").replace("..", "-");
        let (least, most) = typed.split_once('-').unwrap_or((&typed, &typed));
        let least = least.trim().parse().ok()?;
        let most = most.trim().parse().ok()?;
        Some(Self::Modern(least, most)).filter(|method| method.is_valid())
    }

    pub const fn is_valid(self) -> bool {
        match self {
            Self::Modern(least, most) => 1 <= least && least <= most && most <= MAX_TERMS,
            Self::Classic | Self::RevisedD100 | Self::RevisedD10 => true,
        }
    }

    /// The outbreak, if the method settles it before any career. `die` takes its sides, and may pause a creation.
    pub fn in_advance<E>(self, die: impl FnOnce(u8) -> Result<i32, E>) -> Result<Option<WarOutbreak>, E> {
        let row = |table: &[i32], face: i32| (Some(face), 1 + table.partition_point(|&top| top < face) as i32);
        let (face, term) = match self {
            Self::Classic => return Ok(None),
            Self::Modern(least, most) if least >= most => (None, least),
            Self::Modern(least, most) => die((most - least + 1) as u8).map(|face| (Some(face), least + face - 1))?,
            Self::RevisedD100 => row(&D100, die(100)?),
            Self::RevisedD10 => row(&D10, die(10)?),
        };
        Ok(Some(WarOutbreak { method: self, faces: Vec::from_iter(face), term, comes: true }))
    }

    /// The classic method rolls term after term until war comes.
    pub fn roll(self, dice: &mut dyn Dice) -> WarOutbreak {
        let Ok(settled) = self.in_advance::<std::convert::Infallible>(|sides| Ok(roll_die(dice, sides)));
        settled.unwrap_or_else(|| {
            let mut faces = Vec::new();
            let term = (1..=MAX_TERMS).find(|&term| breaks_out(term, *faces.push_mut(roll_die(dice, 10))));
            WarOutbreak { method: self, faces, term: term.unwrap_or(MAX_TERMS), comes: true }
        })
    }
}

/// The classic roll at the end of one term.
pub fn after_term(term: i32, dice: &mut dyn Dice) -> WarOutbreak {
    let face = roll_die(dice, 10);
    WarOutbreak { method: WarMethod::Classic, faces: vec![face], term, comes: breaks_out(term, face) }
}
