//! Injuries and conditions, and the modifiers that they bring.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{LimitExceeded, at_most, check_name, quantity::SheetQuantity, stats::StatsParseError};
use crate::{
    limits::{EFFECT_NOTE_CHARS, HEAL_TIME_CHARS, MODIFIER_STEPS, MODIFIERS_PER_CONDITION},
    rules::{
        names::{fold, same},
        notation::lexer::{TokenKind, tokens},
        skill::Stat,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub name: String,
    pub injury: bool,
    #[serde(flatten)]
    pub effect: ConditionEffect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ConditionEffect {
    pub modifiers: Vec<StatModifier>,
    /// How often the injury calls for a death roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lethal: Option<TimeInterval>,
    /// Any other effect, in the table's own words. The bot shows this and does not act on it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// As the table gives it, such as `2D6` days or `Permanent`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub heal_time: String,
    /// Its number on one of the starter pack's tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starter_roll: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatModifier {
    pub value: i32,
    /// `None` for every roll.
    pub on: Option<Stat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TimeInterval {
    Round,
    Stretch,
    Shift,
}

impl TimeInterval {
    /// From `Stretch`, `1 round`, `one shift` or `each round`.
    pub fn read(text: &str) -> Option<Self> {
        let text = fold(text);
        let bare = ["1", "one", "a", "each", "every", "per"].into_iter().find_map(|word| text.strip_prefix(word));
        bare.unwrap_or(&text).parse().ok()
    }
}

impl ConditionEffect {
    /// Reads `-1 mobility stamina -2 cuf lethal stretch`. A modifier with no stat is for every roll.
    pub fn read(text: &str) -> Result<Self, StatsParseError> {
        let english = Stat::in_english(text);
        let tokens = tokens(&english);
        let mut effect = Self::default();
        let kinds: Vec<&TokenKind> =
            tokens.iter().map(|token| &token.kind).filter(|kind| **kind != TokenKind::Colon).collect();
        let mut rest = &kinds[..];
        while !rest.is_empty() {
            let words: Vec<&str> = rest
                .iter()
                .map_while(|kind| if let TokenKind::Word(word) = kind { Some(word.as_str()) } else { None })
                .collect();
            let used = match (rest, &words[..], effect.modifiers.last().copied()) {
                ([sign @ (TokenKind::Plus | TokenKind::Minus), TokenKind::Number(amount), ..], ..) => {
                    let amount = i32::try_from(*amount).unwrap_or(i32::MAX);
                    effect.modifiers.push(StatModifier {
                        value: if **sign == TokenKind::Plus { amount } else { -amount },
                        on: None,
                    });
                    2
                }
                (_, ["lethal", "each" | "every", interval, ..] | ["lethal", interval, ..], _) => {
                    effect.lethal =
                        Some(interval.parse().map_err(|_| StatsParseError::Effect { text: text.to_owned() })?);
                    if words[1] == *interval { 2 } else { 3 }
                }
                (_, ["to" | "on" | "and" | "all" | "rolls", ..], Some(_)) => 1,
                (_, [first, ..], Some(last)) if *first != "lethal" => {
                    let (stat, used) = Stat::leading(&words).map_err(StatsParseError::Unknown)?;
                    effect.modifiers.pop_if(|last| last.on.is_none());
                    effect.modifiers.push(StatModifier { on: Some(stat), ..last });
                    used
                }
                _ => return Err(StatsParseError::Effect { text: text.to_owned() }),
            };
            rest = &rest[used..];
        }
        effect.check().map_err(StatsParseError::LimitExceeded)?;
        Ok(effect)
    }

    /// The net modifier to a roll of these stats.
    pub fn on(&self, stats: &[Stat]) -> i32 {
        self.modifiers
            .iter()
            .filter(|modifier| modifier.on.is_none_or(|stat| stats.contains(&stat)))
            .map(|modifier| modifier.value)
            .sum()
    }

    pub fn check(&self) -> Result<(), LimitExceeded> {
        at_most(SheetQuantity::EffectNoteChars, EFFECT_NOTE_CHARS, self.note.chars().count())?;
        at_most(SheetQuantity::HealTimeChars, HEAL_TIME_CHARS, self.heal_time.chars().count())?;
        at_most(SheetQuantity::Modifiers, MODIFIERS_PER_CONDITION, self.modifiers.len())?;
        let largest = self.modifiers.iter().map(|modifier| modifier.value.unsigned_abs()).max().unwrap_or(0);
        at_most(SheetQuantity::ModifierSize, MODIFIER_STEPS as usize, largest as usize)
    }
}

impl Condition {
    /// Reads a name and then its [`Effect`].
    pub fn read(text: &str, injury: bool) -> Result<Self, StatsParseError> {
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
        let name = text[..at].trim_end_matches([',', ':']);
        let effect = ConditionEffect::read(&text[at..])?;
        check_name(name).map_err(StatsParseError::LimitExceeded)?;
        // `Rib mobility -2` and `Sprain-1` would each pass for a name with another effect.
        let words: Vec<&str> = name.split(' ').collect();
        let ends_in_stat =
            (1..words.len()).any(|from| Stat::all().any(|stat| same(&stat.to_string(), &words[from..].concat())));
        let glued = words.iter().any(|word| {
            word.rsplit_once(['+', '-']).is_some_and(|(_, digit)| digit.len() == 1 && digit.parse::<u8>().is_ok())
        });
        if glued || ends_in_stat && effect.modifiers.first().is_some_and(|modifier| modifier.on.is_none()) {
            return Err(StatsParseError::Effect { text: text.clone() });
        }
        Ok(Self { name: name.to_owned(), injury, effect })
    }

    pub(super) fn check(&self) -> Result<(), LimitExceeded> {
        check_name(&self.name).and(self.effect.check())
    }
}
