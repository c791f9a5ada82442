//! The line that makes or edits a sheet, such as `STR B AGL A, recon C, specialty Sniper`.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{
    FourthEditionSheet, LimitExceeded,
    condition::Condition,
    quantity::SheetQuantity,
    specialty::{Specialty, SpecialtyTag},
};
use crate::{
    limits::STATS_LINE_CHARS,
    rules::{
        names::{self, UnmatchedName, normalize, same},
        notation::lexer::{NotationToken, TokenKind, tokens},
        rating::Rating,
        skill::Stat,
        vocabulary::english_entries,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatsParseError {
    Unknown(UnmatchedName),
    NeedsRating {
        name: String,
    },
    NeedsNumber {
        name: String,
    },
    /// A rating, number or sign that follows no name.
    Stray {
        word: String,
    },
    NeedsComma {
        text: String,
    },
    Twice(Stat),
    /// Only a skill can be untrained.
    Untrained(Stat),
    Effect {
        text: String,
    },
    NotOnSheet(UnmatchedName),
    /// A new specialty, injury or condition whose name is close to a known one.
    Misspelt {
        /// The keyword of the clause: `specialty`, `injury` or `condition`.
        kind: &'static str,
        typed: String,
        meant: String,
    },
    BelowZero {
        /// The keyword of the number, such as `xp`.
        name: &'static str,
        has: u32,
        taken: u32,
    },
    LimitExceeded(LimitExceeded),
}

#[derive(Clone, Copy)]
enum SheetField {
    Stat(Stat),
    Count(&'static str, fn(&mut FourthEditionSheet) -> &mut u32),
    Bonus(fn(&mut FourthEditionSheet) -> &mut i32),
}

const NUMBERS: [(&str, SheetField); 9] = [
    ("damage", SheetField::Count("damage", |sheet| &mut sheet.damage)),
    ("stress", SheetField::Count("stress", |sheet| &mut sheet.stress)),
    ("rads", SheetField::Count("rads", |sheet| &mut sheet.rads)),
    ("permanent rads", SheetField::Count("permanent rads", |sheet| &mut sheet.permanent_rads)),
    ("xp", SheetField::Count("xp", |sheet| &mut sheet.xp)),
    ("experience", SheetField::Count("xp", |sheet| &mut sheet.xp)),
    ("hit bonus", SheetField::Bonus(|sheet| &mut sheet.hit_bonus)),
    ("stress bonus", SheetField::Bonus(|sheet| &mut sheet.stress_bonus)),
    ("carry bonus", SheetField::Bonus(|sheet| &mut sheet.carry_bonus)),
];
/// Each opens a clause of free text, which runs to the next comma; a note runs to the end.
const CLAUSES: [&str; 8] = ["specialty", "speciality", "specialties", "injury", "condition", "remove", "note", "notes"];

/// The ratings that a line has given.
pub type GivenRatings = BTreeMap<Stat, Option<Rating>>;

/// Whether a new specialty, injury or condition is refused if its name is a typing error for a known one.
#[derive(Clone, Copy)]
pub enum SpellingCheck<'a> {
    /// Compared with the names on the sheet, and with these specialties from packs.
    Checked(&'a [String]),
    AsTyped,
}

impl FourthEditionSheet {
    /// As [`Self::edit_with`], where no pack lists specialties.
    pub fn edit(&mut self, line: &str) -> Result<GivenRatings, StatsParseError> {
        self.edit_with(line, SpellingCheck::Checked(&[]))
    }

    /// After an error the sheet may be half changed, and must be dropped.
    pub fn edit_with(&mut self, line: &str, spelling: SpellingCheck<'_>) -> Result<GivenRatings, StatsParseError> {
        let line = normalize(&line.replace('\n', ","));
        let mut given = GivenRatings::new();
        super::at_most(SheetQuantity::StatsLineChars, STATS_LINE_CHARS, line.chars().count())
            .map_err(StatsParseError::LimitExceeded)?;
        let mut rest = line.as_str();
        let mut listing = false;
        while !rest.is_empty() {
            let (part, after) = rest.split_once([',', ';']).unwrap_or((rest, ""));
            let Some((at, clause)) = find_clause(part) else {
                // After `specialties`, a part that is not a rating is another specialty.
                match self.clone().ratings(part, &mut given.clone()) {
                    Err(_) if listing && !ends_in_value(part) => self.clause("specialty", part.trim(), spelling)?,
                    _ => self.ratings(part, &mut given)?,
                }
                rest = after;
                continue;
            };
            let before = before_new(&part[..at]);
            let spelling = if before.is_some() { SpellingCheck::AsTyped } else { spelling };
            self.ratings(before.unwrap_or(&part[..at]), &mut given)?;
            let (part, after) = match clause {
                "note" | "notes" => (rest, ""),
                "injury" | "condition" => with_further_effects(rest),
                _ => (part, after),
            };
            self.clause(clause, part[at + clause.len()..].trim_matches([' ', ':', '=', '"']), spelling)?;
            rest = after;
            listing = clause == "specialties";
        }
        self.check().map_err(StatsParseError::LimitExceeded)?;
        Ok(given)
    }

    fn check_spelling(
        &self,
        kind: &'static str,
        typed: &str,
        spelling: SpellingCheck<'_>,
    ) -> Result<(), StatsParseError> {
        let SpellingCheck::Checked(listed) = spelling else { return Ok(()) };
        let meant = match kind {
            "specialty" => names::mistyped(
                typed,
                self.specialties
                    .iter()
                    .map(|specialty| &specialty.name)
                    .chain(listed)
                    .map(String::as_str)
                    .chain(SpecialtyTag::VARIANTS.iter().map(|tag| -> &str { tag.into() })),
            ),
            _ => names::mistyped(typed, self.conditions.iter().map(|condition| condition.name.as_str())),
        };
        meant.map_or(Ok(()), |meant| {
            Err(StatsParseError::Misspelt { kind, typed: typed.to_owned(), meant: meant.to_owned() })
        })
    }

    fn clause(&mut self, clause: &'static str, text: &str, spelling: SpellingCheck<'_>) -> Result<(), StatsParseError> {
        match clause {
            "note" | "notes" if text.is_empty() => return Err(StatsParseError::Stray { word: clause.to_owned() }),
            "specialty" | "speciality" | "specialties" | "injury" | "condition" if runs_into_ratings(text) => {
                return Err(StatsParseError::NeedsComma { text: text.to_owned() });
            }
            "note" | "notes" => self.notes = format!("{}\n{text}", self.notes).trim().to_owned(),
            "injury" | "condition" => {
                let condition = Condition::read(text, clause == "injury")?;
                self.check_spelling(clause, &condition.name, spelling)?;
                self.conditions.retain(|other| !same(&other.name, &condition.name));
                self.conditions.push(condition);
            }
            "remove" if same(text, "notes") || same(text, "note") => self.notes.clear(),
            "remove" => {
                let held = self
                    .specialties
                    .iter()
                    .map(|specialty| &specialty.name)
                    .chain(self.conditions.iter().map(|condition| &condition.name));
                let name =
                    names::find(text, held.map(|name| (name, name.clone()))).map_err(StatsParseError::NotOnSheet)?;
                self.specialties.retain(|other| other.name != name);
                self.conditions.retain(|other| other.name != name);
            }
            _ if self.has_specialty(text) || english_entries(text).iter().any(|name| self.has_specialty(name)) => {}
            _ => {
                self.check_spelling("specialty", text, spelling)?;
                self.specialties.push(Specialty::new(text));
            }
        }
        Ok(())
    }

    fn ratings(&mut self, part: &str, given: &mut GivenRatings) -> Result<(), StatsParseError> {
        self.english_ratings(&Stat::in_english(part), given)
    }

    fn english_ratings(&mut self, part: &str, given: &mut GivenRatings) -> Result<(), StatsParseError> {
        let mut tokens = tokens(part);
        // A hyphen inside `ranged-combat` or `STR-B` only joins.
        let joins: Vec<bool> = tokens
            .iter()
            .skip(1)
            .map(|next| next.glued && matches!(next.kind, TokenKind::Word(_)))
            .chain([false])
            .collect();
        let mut joins = joins.into_iter();
        tokens.retain(|token| {
            !(joins.next() == Some(true) && token.kind == TokenKind::Minus) && token.kind != TokenKind::Colon
        });
        let mut rest = &tokens[..];
        while let Some(first) = rest.first() {
            let mut words: Vec<&str> = Vec::new();
            while let Some((NotationToken { kind: TokenKind::Word(word), .. }, after)) = rest.split_first()
                && word.chars().count() > 1
                && !self.apply_switch(&words)
                && (words.is_empty()
                    || field(&words.join(" ")).is_err()
                    || field(&format!("{} {word}", words.join(" "))).is_ok())
            {
                words.push(word);
                rest = after;
            }
            let name = words.join(" ");
            rest = match field(&name) {
                _ if words.is_empty() => return Err(StatsParseError::Stray { word: first.chunk.to_owned() }),
                _ if self.apply_switch(&words) => rest,
                Ok(SheetField::Stat(stat)) => {
                    let (rating, after) = rating(rest).ok_or(StatsParseError::NeedsRating { name })?;
                    self.rate(stat, rating, given).map(|()| after)?
                }
                Ok(SheetField::Count(figure, count)) => {
                    let (number, signed, after) = number(rest).ok_or(StatsParseError::NeedsNumber { name })?;
                    let has = if signed { *count(self) } else { 0 };
                    if number < 0 && number.unsigned_abs() > has {
                        return Err(StatsParseError::BelowZero { name: figure, has, taken: number.unsigned_abs() });
                    }
                    match figure {
                        "damage" if number < 0 => self.heal(number.unsigned_abs(), 0),
                        "stress" if number < 0 => self.heal(0, number.unsigned_abs()),
                        _ => *count(self) = has.saturating_add_signed(number),
                    }
                    after
                }
                Ok(SheetField::Bonus(bonus)) => {
                    let (number, _, after) = number(rest).ok_or(StatsParseError::NeedsNumber { name })?;
                    *bonus(self) = number;
                    after
                }
                Err(unmatched) => {
                    // `strB aglA`, with no spaces.
                    let glued: Option<Vec<_>> = words.iter().map(|word| glued_rating(word)).collect();
                    glued
                        .ok_or(StatsParseError::Unknown(unmatched))?
                        .into_iter()
                        .try_for_each(|(stat, rating)| self.rate(stat, Some(rating), given))?;
                    rest
                }
            };
        }
        Ok(())
    }

    /// Applies `dead`, `alive`, `ammo on` or `ammo off`. False if the words are none of these.
    fn apply_switch(&mut self, words: &[&str]) -> bool {
        match words {
            [state @ ("dead" | "alive")] => self.dead = *state == "dead",
            ["ammo", state @ ("on" | "off")] => self.counts_ammo = *state == "on",
            _ => return false,
        }
        true
    }

    fn rate(&mut self, stat: Stat, rating: Option<Rating>, given: &mut GivenRatings) -> Result<(), StatsParseError> {
        if given.insert(stat, rating).is_some_and(|earlier| earlier != rating) {
            return Err(StatsParseError::Twice(stat));
        }
        match (stat, rating) {
            (Stat::Skill(skill), None) => self.skills.retain(|&other, _| other != skill),
            (Stat::Skill(skill), Some(rating)) => self.skills.extend([(skill, rating)]),
            (Stat::Attribute(attribute), Some(rating)) => self.attributes.extend([(attribute, rating)]),
            (Stat::Cuf, Some(rating)) => self.cuf = rating,
            (_, None) => return Err(StatsParseError::Untrained(stat)),
        }
        Ok(())
    }
}

fn find_clause(part: &str) -> Option<(usize, &'static str)> {
    let mut starts = [0].into_iter().chain(part.match_indices(' ').map(|(at, _)| at + 1));
    starts.find_map(|at| {
        let word = part[at..].split([' ', ':', '=']).next()?;
        Some((at, *CLAUSES.iter().find(|clause| clause.eq_ignore_ascii_case(word))?))
    })
}

/// The text before the word `new`, if it ends in that.
fn before_new(text: &str) -> Option<&str> {
    let (before, last) = text.trim_end().rsplit_once(' ').unwrap_or(("", text.trim_end()));
    last.eq_ignore_ascii_case("new").then_some(before)
}

/// Splits at the first comma that no modifier or `lethal` follows.
fn with_further_effects(line: &str) -> (&str, &str) {
    let goes_on = |rest: &str| rest.starts_with(['+', '-']) || rest.to_lowercase().starts_with("lethal");
    let end = line.match_indices([',', ';']).map(|(at, _)| at).find(|&at| !goes_on(line[at + 1..].trim_start()));
    end.map_or((line, ""), |at| (&line[..at], &line[at + 1..]))
}

/// Whether free text runs on into ratings, for want of a comma.
fn runs_into_ratings(text: &str) -> bool {
    let text = Stat::in_english(text);
    text.match_indices(' ').any(|(at, _)| {
        let mut given = GivenRatings::new();
        FourthEditionSheet::default().english_ratings(&text[at..], &mut given).is_ok() && !given.is_empty()
    })
}

fn ends_in_value(part: &str) -> bool {
    tokens(part).last().is_some_and(|last| !matches!(&last.kind, TokenKind::Word(word) if word.len() > 1))
}

fn field(name: &str) -> Result<SheetField, UnmatchedName> {
    let stats = Stat::named(name).map(|(name, stat)| (name, SheetField::Stat(stat)));
    names::find_by_start(name, stats.chain(NUMBERS.map(|(name, field)| (name.to_owned(), field))))
}

fn glued_rating(word: &str) -> Option<(Stat, Rating)> {
    let (name, letter) = word.split_at_checked(word.len() - 1)?;
    Some((Stat::find(name).ok().filter(|_| name.len() >= 3)?, letter.parse().ok()?))
}

fn kinds<'a>(tokens: &'a [NotationToken<'a>]) -> Vec<&'a TokenKind> {
    tokens.iter().take(3).map(|token| &token.kind).collect()
}

/// `B`, `d10`, `10`, or for untrained `F` or a dash; and the tokens after it.
fn rating<'a>(tokens: &'a [NotationToken<'a>]) -> Option<(Option<Rating>, &'a [NotationToken<'a>])> {
    let (rating, used) = match kinds(tokens)[..] {
        [TokenKind::Word(d), TokenKind::Number(sides), ..] if d == "d" => (Some(Rating::with_sides(*sides)?), 2),
        [TokenKind::Word(f), ..] if f == "f" => (None, 1),
        [TokenKind::Word(letter), ..] => (Some(letter.parse().ok()?), 1),
        [TokenKind::Number(sides), ..] => (Some(Rating::with_sides(*sides)?), 1),
        [TokenKind::Minus, TokenKind::Word(letter), ..] if letter.len() == 1 => return rating(&tokens[1..]),
        [TokenKind::Minus] | [TokenKind::Minus, TokenKind::Word(_), ..] => (None, 1),
        _ => return None,
    };
    Some((rating, &tokens[used..]))
}

/// The number, whether it had a sign, and the tokens after it.
fn number<'a>(tokens: &'a [NotationToken<'a>]) -> Option<(i32, bool, &'a [NotationToken<'a>])> {
    let (sign, number, used) = match kinds(tokens)[..] {
        [TokenKind::Number(number), ..] => (1, number, 1),
        [TokenKind::Plus, TokenKind::Number(number), ..] => (1, number, 2),
        [TokenKind::Minus, TokenKind::Number(number), ..] => (-1, number, 2),
        _ => return None,
    };
    Some((sign * i32::try_from(*number).unwrap_or(i32::MAX), used == 2, &tokens[used..]))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{rating::Attribute, sheet::condition::TimeInterval, skill::Skill};

    fn sheet(line: &str) -> Result<FourthEditionSheet, StatsParseError> {
        let mut sheet = FourthEditionSheet::default();
        sheet.edit(line).map(|_| sheet)
    }

    #[test]
    fn spellings() {
        let clean = sheet("STR B AGL A, ranged combat B, cuf B").unwrap();
        assert_eq!(
            (clean.attribute(Attribute::Agl), clean.skills[&Skill::RangedCombat], clean.cuf),
            (Rating::A, Rating::B, Rating::B)
        );
        for line in [
            "str:b;agl=a;RangedCombat:B;CUF:b.",
            "strength d10 agility 12 ranged b coolness under fire B recon F",
            "strB aglA, Ranged-Combat – B\ncuf (B), tech —,,",
        ] {
            assert_eq!(sheet(line).as_ref(), Ok(&clean), "{line}");
        }
    }

    #[test]
    fn clauses_and_counts() {
        let line = "xp 4 xp +2 stress bonus -1, specialties: Sniper, Combat Awareness, recon C, remove snip, \
                    injury Bad knee −1 to mobility and close combat -2 lethal stretch, ammo off note: Lost, at Kalisz";
        let sheet = sheet(line).unwrap();
        assert_eq!((sheet.xp, sheet.stress_capacity(), sheet.counts_ammo), (6, 3, false));
        assert_eq!(
            (&sheet.specialties[..], &*sheet.notes),
            (&[Specialty::new("Combat Awareness")][..], "Lost, at Kalisz")
        );
        let knee = &sheet.conditions[0];
        assert_eq!((&*knee.name, knee.effect.lethal), ("Bad knee", Some(TimeInterval::Stretch)));
        assert_eq!([Stat::Skill(Skill::CloseCombat), Stat::Cuf].map(|stat| knee.effect.on(&[stat])), [-3, -2]);
    }

    #[test]
    fn errors() {
        let s = String::from;
        assert_eq!(sheet("STR AGL B"), Err(StatsParseError::NeedsRating { name: s("str") }));
        assert_eq!(sheet("recon E"), Err(StatsParseError::NeedsRating { name: s("recon") }));
        assert_eq!(sheet("B A C C"), Err(StatsParseError::Stray { word: s("B") }));
        assert_eq!(sheet("cuf B cuf C"), Err(StatsParseError::Twice(Stat::Cuf)));
        assert_eq!(
            sheet("specialty Sniper recon A cuf B"),
            Err(StatsParseError::NeedsComma { text: s("Sniper recon A cuf B") })
        );
        for line in ["injury Rib mobility -2", "injury Sprain-1 mobility"] {
            assert!(matches!(sheet(line), Err(StatsParseError::Effect { .. })), "{line}");
        }
        for line in ["injury Cut (-1 mobility, lethal shift), recon B", "injury Cut -1 mobility, lethal shift; recon B"]
        {
            assert_eq!(sheet(line), sheet("recon B injury Cut -1 mobility lethal shift"), "{line}");
        }
        assert_eq!(sheet("cuf F"), Err(StatsParseError::Untrained(Stat::Cuf)));
        assert!(matches!(sheet("rekon B"), Err(StatsParseError::Unknown(word)) if word.options[0] == "recon"));
        assert!(matches!(sheet("st B"), Err(StatsParseError::Unknown(word)) if word.ambiguous));
        assert!(matches!(sheet("xp 99999999999"), Err(StatsParseError::LimitExceeded(_))));
    }

    #[test]
    fn a_count_never_goes_below_zero() {
        assert_eq!(sheet("xp 3, xp -10"), Err(StatsParseError::BelowZero { name: "xp", has: 3, taken: 10 }));
        assert_eq!(sheet("dam -1"), Err(StatsParseError::BelowZero { name: "damage", has: 0, taken: 1 }));
        assert_eq!(sheet("xp 3, xp -3"), sheet(""));
    }

    #[test]
    fn a_mistyped_name_makes_nothing_new_unless_the_line_insists() {
        let meant = |line| match sheet(line) {
            Err(StatsParseError::Misspelt { meant, .. }) => meant,
            other => panic!("{other:?}"),
        };
        assert_eq!(meant("specialty Sniper, specialty Snipr"), "Sniper");
        assert_eq!(meant("specialties Runner, Combat Awarness"), "Combat Awareness");
        assert_eq!(meant("injury Bad knee -1, injury Bad kne -2"), "Bad knee");
        let line = "specialty Gunner, recon B new specialty Runner, injury Cut 1, injury Cut 2, condition Cold, New condition Mold -1";
        let sheet = sheet(line).unwrap();
        assert_eq!((sheet.specialties.len(), sheet.conditions.len(), sheet.skills.len()), (2, 4, 1));
    }

    proptest! {
        #![proptest_config(crate::rules::seeded(1000))]
        #[test]
        fn any_line_gives_a_sound_sheet_or_an_error(
            line in prop_oneof![".{0,30}", "((str|recon|xp|injury|note|remove|lethal|specialties|é|[abf]|[0-9]{1,11})[ ,:+-]?){0,8}"],
        ) {
            prop_assert!(sheet(&line).map_or(true, |sheet| sheet.check().is_ok()));
        }
    }
}
