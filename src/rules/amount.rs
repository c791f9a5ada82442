//! How many there are of something: a number, or dice such as `2d6+1`.

use std::{convert::Infallible, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    limits::{AMOUNT_DICE, AMOUNT_NUMBER, AMOUNT_SIDES},
    rules::{dice::Dice, names::normalize},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceAmount {
    dice: u8,
    sides: u8,
    plus: i32,
}

impl Default for DiceAmount {
    fn default() -> Self {
        Self { dice: 0, sides: 1, plus: 1 }
    }
}

impl DiceAmount {
    pub const D6: Self = Self { dice: 1, sides: 6, plus: 0 };

    pub fn fixed(self) -> Option<u32> {
        (self.dice == 0).then_some(self.plus.unsigned_abs())
    }

    /// The faces, and the total, which is never negative.
    pub fn roll<E>(self, mut die: impl FnMut(u8) -> Result<u8, E>) -> Result<(Vec<u8>, u32), E> {
        let faces = (0..self.dice).map(|_| die(self.sides)).collect::<Result<Vec<u8>, E>>()?;
        let total = faces.iter().copied().map(u32::from).sum::<u32>().saturating_add_signed(self.plus);
        Ok((faces, total))
    }

    pub fn total(self, dice: &mut dyn Dice) -> u32 {
        self.roll(|sides| Ok::<u8, Infallible>(dice.roll(sides))).map_or(0, |(_, total)| total)
    }
}

impl FromStr for DiceAmount {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = normalize(text).to_lowercase().replace(" + ", "+").replace(" - ", "-");
        let Some((dice, rest)) = text.split_once(crate::rules::notation::lexer::DIE_LETTERS) else {
            let plus = text.parse().ok().filter(|number| (0..=AMOUNT_NUMBER).contains(number)).ok_or(())?;
            return Ok(Self { plus, ..Self::default() });
        };
        let (sides, plus) = rest.find(['+', '-']).map_or((rest, "0"), |at| rest.split_at(at));
        let dice = if dice.is_empty() { "1" } else { dice.trim() };
        Ok(Self {
            dice: dice.parse().ok().filter(|dice| (1..=AMOUNT_DICE).contains(dice)).ok_or(())?,
            sides: sides.trim().parse().ok().filter(|sides| (2..=AMOUNT_SIDES).contains(sides)).ok_or(())?,
            plus: plus
                .replace(' ', "")
                .parse()
                .ok()
                .filter(|plus| (-AMOUNT_NUMBER..=AMOUNT_NUMBER).contains(plus))
                .ok_or(())?,
        })
    }
}

impl fmt::Display for DiceAmount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { dice: 0, plus, .. } => write!(f, "{plus}"),
            Self { dice, sides, plus: 0 } => write!(f, "{dice}d{sides}"),
            Self { dice, sides, plus } => write!(f, "{dice}d{sides}{plus:+}"),
        }
    }
}

impl Serialize for DiceAmount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self { dice: 1.., plus: 0, .. } => serializer.collect_str(&format_args!("{self}+0")),
            _ => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for DiceAmount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a whole number, or dice such as \"2d6+1\"")]
        enum Written {
            Number(i64),
            Text(String),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Number(number) => number.to_string(),
            Written::Text(text) => text,
        };
        text.parse().map_err(|()| {
            de::Error::custom(format!(
                "\"{text}\" is not a number up to {AMOUNT_NUMBER}, or up to {AMOUNT_DICE} dice of up to {AMOUNT_SIDES} sides such as 2d6+1"
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_read_as_people_write_them() {
        let on_threes = |text: &str| {
            let amount: DiceAmount = text.parse().ok()?;
            assert_eq!(amount.to_string().parse(), Ok(amount));
            amount.roll(|_| Ok::<_, ()>(3)).ok().map(|(_, total)| total)
        };
        let good = ["4", "D6", "2d6 + 1", "2D6 –1", "d6-5", "10d100+1000"];
        assert_eq!(good.map(on_threes), [4, 3, 7, 5, 0, 1030].map(Some));
        for bad in ["", "d", "-1", "1001", "0d6", "11d6", "d1", "d101", "d6+", "d6+d6", "d6x10", "lots"] {
            assert_eq!(on_threes(bad), None, "{bad}");
        }
    }
}
