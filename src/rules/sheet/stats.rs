//! The line that makes or edits a sheet, such as `STR B AGL A, recon C, specialty Sniper`.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{
    Excess, Sheet,
    condition::Condition,
    specialty::{Specialty, SpecialtyTag},
};
use crate::rules::{
    names::{self, Unmatched, same, tidy},
    notation::lexer::{Kind, Token, tokens},
    rating::Rating,
    skill::Stat,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatSlip {
    Unknown(Unmatched),
    NeedsRating(String),
    NeedsNumber(String),
    /// A rating, number or sign that follows no name.
    Stray(String),
    NeedsComma(String),
    Twice(Stat),
    /// Only a skill can be untrained.
    Untrained(Stat),
    Effect(String),
    NotOnSheet(Unmatched),
    /// A new specialty, injury or condition whose name is close to a known one.
    Misspelt {
        kind: &'static str,
        typed: String,
        meant: String,
    },
    BelowZero {
        name: &'static str,
        has: u32,
        taken: u32,
    },
    Excess(Excess),
}

#[derive(Clone, Copy)]
enum Field {
    Stat(Stat),
    Count(&'static str, fn(&mut Sheet) -> &mut u32),
    Bonus(fn(&mut Sheet) -> &mut i32),
}

const NUMBERS: [(&str, Field); 9] = [
    ("damage", Field::Count("damage", |sheet| &mut sheet.damage)),
    ("stress", Field::Count("stress", |sheet| &mut sheet.stress)),
    ("rads", Field::Count("rads", |sheet| &mut sheet.rads)),
    ("permanent rads", Field::Count("permanent rads", |sheet| &mut sheet.permanent_rads)),
    ("xp", Field::Count("xp", |sheet| &mut sheet.xp)),
    ("experience", Field::Count("xp", |sheet| &mut sheet.xp)),
    ("hit bonus", Field::Bonus(|sheet| &mut sheet.hit_bonus)),
    ("stress bonus", Field::Bonus(|sheet| &mut sheet.stress_bonus)),
    ("carry bonus", Field::Bonus(|sheet| &mut sheet.carry_bonus)),
];
/// Each opens a clause of free text, which runs to the next comma; a note runs to the end.
const CLAUSES: [&str; 8] = ["specialty", "speciality", "specialties", "injury", "condition", "remove", "note", "notes"];

/// Counted once tidied. The time that a line takes grows with its square.
const MAX_LINE: usize = 2100;

/// The ratings that a line has given.
pub type Given = BTreeMap<Stat, Option<Rating>>;

/// Whether a new specialty, injury or condition is refused if its name is a typing error for a known one.
#[derive(Clone, Copy)]
pub enum Spelling<'a> {
    /// Against the sheet, and these specialties from packs.
    Checked(&'a [String]),
    AsTyped,
}

impl Sheet {
    /// As [`Self::edit_with`], where no pack lists specialties.
    pub fn edit(&mut self, line: &str) -> Result<Given, StatSlip> {
        self.edit_with(line, Spelling::Checked(&[]))
    }

    /// On a slip the sheet may be half changed, and is to be dropped.
    pub fn edit_with(&mut self, line: &str, spelling: Spelling<'_>) -> Result<Given, StatSlip> {
        let (line, mut given) = (tidy(&line.replace('\n', ",")), Given::new());
        super::at_most("characters in a line of stats", MAX_LINE, line.chars().count()).map_err(StatSlip::Excess)?;
        let (mut rest, mut listing) = (line.as_str(), false);
        while !rest.is_empty() {
            let (part, after) = rest.split_once([',', ';']).unwrap_or((rest, ""));
            let Some((at, clause)) = find_clause(part) else {
                // After `specialties`, what is no rating is one more of them.
                match self.clone().ratings(part, &mut given.clone()) {
                    Err(_) if listing && !ends_in_value(part) => self.clause("specialty", part.trim(), spelling)?,
                    _ => self.ratings(part, &mut given)?,
                }
                rest = after;
                continue;
            };
            let before = before_new(&part[..at]);
            let spelling = if before.is_some() { Spelling::AsTyped } else { spelling };
            self.ratings(before.unwrap_or(&part[..at]), &mut given)?;
            let (part, after) = match clause {
                "note" | "notes" => (rest, ""),
                "injury" | "condition" => with_further_effects(rest),
                _ => (part, after),
            };
            self.clause(clause, part[at + clause.len()..].trim_matches([' ', ':', '=', '"']), spelling)?;
            (rest, listing) = (after, clause == "specialties");
        }
        self.check().map_err(StatSlip::Excess)?;
        Ok(given)
    }

    fn check_spelling(&self, kind: &'static str, typed: &str, spelling: Spelling<'_>) -> Result<(), StatSlip> {
        let Spelling::Checked(listed) = spelling else { return Ok(()) };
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
        meant.map_or(Ok(()), |meant| Err(StatSlip::Misspelt { kind, typed: typed.to_owned(), meant: meant.to_owned() }))
    }

    fn clause(&mut self, clause: &'static str, text: &str, spelling: Spelling<'_>) -> Result<(), StatSlip> {
        match clause {
            "note" | "notes" if text.is_empty() => return Err(StatSlip::Stray(clause.to_owned())),
            "specialty" | "speciality" | "specialties" | "injury" | "condition" if swallows_ratings(text) => {
                return Err(StatSlip::NeedsComma(text.to_owned()));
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
                    .chain(self.conditions.iter().map(|it| &it.name));
                let name = names::find(text, held.map(|name| (name, name.clone()))).map_err(StatSlip::NotOnSheet)?;
                self.specialties.retain(|other| other.name != name);
                self.conditions.retain(|other| other.name != name);
            }
            _ if self.has_specialty(text) => {}
            _ => {
                self.check_spelling("specialty", text, spelling)?;
                self.specialties.push(Specialty::new(text));
            }
        }
        Ok(())
    }

    fn ratings(&mut self, part: &str, given: &mut Given) -> Result<(), StatSlip> {
        let mut tokens = tokens(part);
        // A hyphen inside `ranged-combat` or `STR-B` only joins.
        let joins: Vec<bool> =
            tokens.iter().skip(1).map(|next| next.glued && matches!(next.kind, Kind::Word(_))).chain([false]).collect();
        let mut joins = joins.into_iter();
        tokens.retain(|token| !(joins.next() == Some(true) && token.kind == Kind::Minus) && token.kind != Kind::Colon);
        let mut rest = &tokens[..];
        while let Some(first) = rest.first() {
            let mut words: Vec<&str> = Vec::new();
            while let Some((Token { kind: Kind::Word(word), .. }, after)) = rest.split_first()
                && word.chars().count() > 1
                && !self.is_switch(&words)
                && (words.is_empty()
                    || field(&words.join(" ")).is_err()
                    || field(&format!("{} {word}", words.join(" "))).is_ok())
            {
                words.push(word);
                rest = after;
            }
            let name = words.join(" ");
            rest = match field(&name) {
                _ if words.is_empty() => return Err(StatSlip::Stray(first.chunk.to_owned())),
                _ if self.is_switch(&words) => rest,
                Ok(Field::Stat(stat)) => {
                    let (rating, after) = rating(rest).ok_or(StatSlip::NeedsRating(name))?;
                    self.rate(stat, rating, given).map(|()| after)?
                }
                Ok(Field::Count(figure, count)) => {
                    let (number, signed, after) = number(rest).ok_or(StatSlip::NeedsNumber(name))?;
                    let has = if signed { *count(self) } else { 0 };
                    if number < 0 && number.unsigned_abs() > has {
                        return Err(StatSlip::BelowZero { name: figure, has, taken: number.unsigned_abs() });
                    }
                    match figure {
                        "damage" if number < 0 => self.heal(number.unsigned_abs(), 0),
                        "stress" if number < 0 => self.heal(0, number.unsigned_abs()),
                        _ => *count(self) = has.saturating_add_signed(number),
                    }
                    after
                }
                Ok(Field::Bonus(bonus)) => {
                    let (number, _, after) = number(rest).ok_or(StatSlip::NeedsNumber(name))?;
                    *bonus(self) = number;
                    after
                }
                Err(unmatched) => {
                    // `strB aglA`, with no spaces.
                    let glued: Option<Vec<_>> = words.iter().map(|word| glued_rating(word)).collect();
                    glued
                        .ok_or(StatSlip::Unknown(unmatched))?
                        .into_iter()
                        .try_for_each(|(stat, rating)| self.rate(stat, Some(rating), given))?;
                    rest
                }
            };
        }
        Ok(())
    }

    /// Throws the switch if the words are one.
    fn is_switch(&mut self, words: &[&str]) -> bool {
        match words {
            [state @ ("dead" | "alive")] => self.dead = *state == "dead",
            ["ammo", state @ ("on" | "off")] => self.counts_ammo = *state == "on",
            _ => return false,
        }
        true
    }

    fn rate(&mut self, stat: Stat, rating: Option<Rating>, given: &mut Given) -> Result<(), StatSlip> {
        if given.insert(stat, rating).is_some_and(|earlier| earlier != rating) {
            return Err(StatSlip::Twice(stat));
        }
        match (stat, rating) {
            (Stat::Skill(skill), None) => self.skills.retain(|&other, _| other != skill),
            (Stat::Skill(skill), Some(rating)) => self.skills.extend([(skill, rating)]),
            (Stat::Attribute(attribute), Some(rating)) => self.attributes.extend([(attribute, rating)]),
            (Stat::Cuf, Some(rating)) => self.cuf = rating,
            (_, None) => return Err(StatSlip::Untrained(stat)),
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
fn swallows_ratings(text: &str) -> bool {
    text.match_indices(' ').any(|(at, _)| {
        let mut given = Given::new();
        Sheet::default().ratings(&text[at..], &mut given).is_ok() && !given.is_empty()
    })
}

fn ends_in_value(part: &str) -> bool {
    tokens(part).last().is_some_and(|last| !matches!(&last.kind, Kind::Word(word) if word.len() > 1))
}

fn field(name: &str) -> Result<Field, Unmatched> {
    let stats = Stat::named(name).map(|(name, stat)| (name, Field::Stat(stat)));
    names::find_by_start(name, stats.chain(NUMBERS.map(|(name, field)| (name.to_owned(), field))))
}

fn glued_rating(word: &str) -> Option<(Stat, Rating)> {
    let (name, letter) = word.split_at_checked(word.len() - 1)?;
    Some((Stat::find(name).ok().filter(|_| name.len() >= 3)?, letter.parse().ok()?))
}

fn kinds<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a Kind> {
    tokens.iter().take(3).map(|token| &token.kind).collect()
}

/// `B`, `d10`, `10`, or for untrained `F` or a dash; and the tokens after it.
fn rating<'a>(tokens: &'a [Token<'a>]) -> Option<(Option<Rating>, &'a [Token<'a>])> {
    let (rating, used) = match kinds(tokens)[..] {
        [Kind::Word(d), Kind::Number(sides), ..] if d == "d" => (Some(Rating::with_sides(*sides)?), 2),
        [Kind::Word(f), ..] if f == "f" => (None, 1),
        [Kind::Word(letter), ..] => (Some(letter.parse().ok()?), 1),
        [Kind::Number(sides), ..] => (Some(Rating::with_sides(*sides)?), 1),
        [Kind::Minus, Kind::Word(letter), ..] if letter.len() == 1 => return rating(&tokens[1..]),
        [Kind::Minus] | [Kind::Minus, Kind::Word(_), ..] => (None, 1),
        _ => return None,
    };
    Some((rating, &tokens[used..]))
}

/// The number, whether it had a sign, and the tokens after it.
fn number<'a>(tokens: &'a [Token<'a>]) -> Option<(i32, bool, &'a [Token<'a>])> {
    let (sign, number, used) = match kinds(tokens)[..] {
        [Kind::Number(number), ..] => (1, number, 1),
        [Kind::Plus, Kind::Number(number), ..] => (1, number, 2),
        [Kind::Minus, Kind::Number(number), ..] => (-1, number, 2),
        _ => return None,
    };
    Some((sign * i32::try_from(*number).unwrap_or(i32::MAX), used == 2, &tokens[used..]))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{rating::Attribute, sheet::condition::Interval, skill::Skill};

    fn sheet(line: &str) -> Result<Sheet, StatSlip> {
        let mut sheet = Sheet::default();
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
        assert_eq!((&*knee.name, knee.effect.lethal), ("Bad knee", Some(Interval::Stretch)));
        assert_eq!([Stat::Skill(Skill::CloseCombat), Stat::Cuf].map(|stat| knee.effect.on(&[stat])), [-3, -2]);
    }

    #[test]
    fn slips() {
        let s = String::from;
        assert_eq!(sheet("STR AGL B"), Err(StatSlip::NeedsRating(s("str"))));
        assert_eq!(sheet("recon E"), Err(StatSlip::NeedsRating(s("recon"))));
        assert_eq!(sheet("B A C C"), Err(StatSlip::Stray(s("B"))));
        assert_eq!(sheet("cuf B cuf C"), Err(StatSlip::Twice(Stat::Cuf)));
        assert_eq!(sheet("specialty Sniper recon A cuf B"), Err(StatSlip::NeedsComma(s("Sniper recon A cuf B"))));
        for line in ["injury Rib mobility -2", "injury Sprain-1 mobility"] {
            assert!(matches!(sheet(line), Err(StatSlip::Effect(_))), "{line}");
        }
        for line in ["injury Cut (-1 mobility, lethal shift), recon B", "injury Cut -1 mobility, lethal shift; recon B"]
        {
            assert_eq!(sheet(line), sheet("recon B injury Cut -1 mobility lethal shift"), "{line}");
        }
        assert_eq!(sheet("cuf F"), Err(StatSlip::Untrained(Stat::Cuf)));
        assert!(matches!(sheet("rekon B"), Err(StatSlip::Unknown(it)) if it.options[0] == "recon"));
        assert!(matches!(sheet("st B"), Err(StatSlip::Unknown(it)) if it.ambiguous));
        assert!(matches!(sheet("xp 99999999999"), Err(StatSlip::Excess(_))));
    }

    #[test]
    fn a_count_never_goes_below_nothing() {
        assert_eq!(sheet("xp 3, xp -10"), Err(StatSlip::BelowZero { name: "xp", has: 3, taken: 10 }));
        assert_eq!(sheet("dam -1"), Err(StatSlip::BelowZero { name: "damage", has: 0, taken: 1 }));
        assert_eq!(sheet("xp 3, xp -3"), sheet(""));
    }

    #[test]
    fn a_mistyped_name_makes_nothing_new_unless_the_line_insists() {
        let meant = |line| match sheet(line) {
            Err(StatSlip::Misspelt { meant, .. }) => meant,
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
        fn any_line_gives_a_sound_sheet_or_a_slip(
            line in prop_oneof![".{0,30}", "((str|recon|xp|injury|note|remove|lethal|specialties|é|[abf]|[0-9]{1,11})[ ,:+-]?){0,8}"],
        ) {
            prop_assert!(sheet(&line).map_or(true, |sheet| sheet.check().is_ok()));
        }
    }
}
