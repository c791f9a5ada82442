//! Injuries and conditions, and the modifiers that they bring.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{Excess, at_most, check_name, stats::StatSlip};
use crate::rules::{
    names::{fold, same},
    notation::{
        MAX_MODIFIER,
        lexer::{Kind, tokens},
    },
    skill::Stat,
};

const MAX_MODIFIERS: usize = 17;
pub const MAX_EFFECT_NOTE: usize = 300;
pub const MAX_HEAL_TIME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub name: String,
    pub injury: bool,
    #[serde(flatten)]
    pub effect: Effect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effect {
    pub modifiers: Vec<Modifier>,
    /// How often it calls for a death roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lethal: Option<Interval>,
    /// What else it does, in the table's own words. The bot shows this and does not act on it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// As the table gives it, such as `2D6` days or `Permanent`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub heal_time: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifier {
    pub value: i32,
    /// `None` for every roll.
    pub on: Option<Stat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Interval {
    Round,
    Stretch,
    Shift,
}

impl Interval {
    /// From `Stretch`, `1 round`, `one shift` or `each round`.
    pub fn read(text: &str) -> Option<Self> {
        let text = fold(text);
        let bare = ["1", "one", "a", "each", "every", "per"].into_iter().find_map(|word| text.strip_prefix(word));
        bare.unwrap_or(&text).parse().ok()
    }
}

impl Effect {
    /// Reads `-1 mobility stamina -2 cuf lethal stretch`. A modifier with no stat is for every roll.
    pub fn read(text: &str) -> Result<Self, StatSlip> {
        let (tokens, mut effect) = (tokens(text), Self::default());
        let kinds: Vec<&Kind> = tokens.iter().map(|token| &token.kind).filter(|kind| **kind != Kind::Colon).collect();
        let mut rest = &kinds[..];
        while !rest.is_empty() {
            let words: Vec<&str> = rest
                .iter()
                .map_while(|kind| if let Kind::Word(word) = kind { Some(word.as_str()) } else { None })
                .collect();
            let used = match (rest, &words[..], effect.modifiers.last().copied()) {
                ([sign @ (Kind::Plus | Kind::Minus), Kind::Number(amount), ..], ..) => {
                    let amount = i32::try_from(*amount).unwrap_or(i32::MAX);
                    effect
                        .modifiers
                        .push(Modifier { value: if **sign == Kind::Plus { amount } else { -amount }, on: None });
                    2
                }
                (_, ["lethal", "each" | "every", interval, ..] | ["lethal", interval, ..], _) => {
                    effect.lethal = Some(interval.parse().map_err(|_| StatSlip::Effect(text.to_owned()))?);
                    if words[1] == *interval { 2 } else { 3 }
                }
                (_, ["to" | "on" | "and" | "all" | "rolls", ..], Some(_)) => 1,
                (_, [first, ..], Some(last)) if *first != "lethal" => {
                    let (stat, used) = Stat::leading(&words).map_err(StatSlip::Unknown)?;
                    effect.modifiers.pop_if(|last| last.on.is_none());
                    effect.modifiers.push(Modifier { on: Some(stat), ..last });
                    used
                }
                _ => return Err(StatSlip::Effect(text.to_owned())),
            };
            rest = &rest[used..];
        }
        effect.check().map_err(StatSlip::Excess)?;
        Ok(effect)
    }

    /// Its net modifier to a roll of these stats.
    pub fn on(&self, stats: &[Stat]) -> i32 {
        self.modifiers.iter().filter(|it| it.on.is_none_or(|stat| stats.contains(&stat))).map(|it| it.value).sum()
    }

    pub fn check(&self) -> Result<(), Excess> {
        at_most("characters in the words of an effect", MAX_EFFECT_NOTE, self.note.chars().count())?;
        at_most("characters in a healing time", MAX_HEAL_TIME, self.heal_time.chars().count())?;
        at_most("modifiers on one injury or condition", MAX_MODIFIERS, self.modifiers.len())?;
        let largest = self.modifiers.iter().map(|it| it.value.unsigned_abs()).max().unwrap_or(0);
        at_most("for a modifier", MAX_MODIFIER as usize, largest as usize)
    }
}

impl Condition {
    /// Reads a name and then its [`Effect`].
    pub fn read(text: &str, injury: bool) -> Result<Self, StatSlip> {
        // Brackets around the effect, as the sheet shows it, are no part of the name.
        let bracketed = ["(+", "(-", "(lethal"].into_iter().find_map(|open| text.find(open));
        let text = &bracketed.map_or(text.to_owned(), |at| format!("{} {}", text[..at].trim_end(), &text[at + 1..]));
        let opens_effect = |rest: &str| {
            let signed = rest
                .strip_prefix(['+', '-'])
                .is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()));
            signed || rest.to_lowercase().starts_with("lethal")
        };
        let at =
            text.match_indices(' ').map(|(at, _)| at).find(|&at| opens_effect(&text[at + 1..])).unwrap_or(text.len());
        let (name, effect) = (text[..at].trim_end_matches([',', ':']), Effect::read(&text[at..])?);
        check_name(name).map_err(StatSlip::Excess)?;
        // `Rib mobility -2` and `Sprain-1` would each pass for a name with another effect.
        let words: Vec<&str> = name.split(' ').collect();
        let ends_in_stat =
            (1..words.len()).any(|from| Stat::all().any(|stat| same(&stat.to_string(), &words[from..].concat())));
        let glued = words.iter().any(|word| {
            word.rsplit_once(['+', '-']).is_some_and(|(_, digit)| digit.len() == 1 && digit.parse::<u8>().is_ok())
        });
        if glued || ends_in_stat && effect.modifiers.first().is_some_and(|it| it.on.is_none()) {
            return Err(StatSlip::Effect(text.clone()));
        }
        Ok(Self { name: name.to_owned(), injury, effect })
    }

    pub(super) fn check(&self) -> Result<(), Excess> {
        check_name(&self.name).and(self.effect.check())
    }
}
