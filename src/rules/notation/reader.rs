//! Gives each token of a roll its meaning.

use super::{
    Notation, NotationParseError, Visibility,
    lexer::{NotationToken, TokenKind, tokens},
};
use crate::{
    limits::AMMO_DICE_PER_ROLL,
    rules::{names::nearest, rating::Rating, skill::Stat},
};

const KEYWORDS: [&str; 14] = [
    "ammo",
    "loc",
    "location",
    "gear",
    "str",
    "agl",
    "int",
    "emp",
    "strength",
    "agility",
    "intelligence",
    "empathy",
    "secret",
    "blind",
];
/// Other bots take these after a dash, as in `-mod +1`.
const FLAGS: [&str; 8] = ["mod", "modifier", "ammo", "loc", "gear", "secret", "private", "blind"];
/// Typed from habit by those who come from Sebedius, or pasted along with a roll.
const IGNORED_PREFIXES: [&str; 5] = ["/roll", "!rw", "twilight2k", "abcd:", "dice:"];

pub fn read(line: &str, notation: &mut Notation) -> Result<(), NotationParseError> {
    let line = Stat::in_english(without_prefixes(line));
    let tokens = tokens(&line);
    let mut reader = NotationReader { rest: &tokens, notation };
    while let Some(token) = reader.next() {
        reader.term(token)?;
    }
    Ok(())
}

/// `2d6+2` is how every other game writes a damage roll, so we can't tell what was meant.
pub fn refuse_plain_dice(line: &str) -> Result<(), NotationParseError> {
    use TokenKind::{Minus, Number, Plus, Word};
    let line = without_prefixes(line);
    let kinds: Vec<TokenKind> = tokens(line).into_iter().map(|token| token.kind).collect();
    if let [Number(count @ 1..=2), Word(d), Number(sides), sign @ (Plus | Minus), Number(amount)] = &kinds[..]
        && let Some(rating) = Rating::with_sides(*sides)
        && d == "d"
        && !line.contains(' ')
    {
        let dice = format!("{rating} ").repeat(*count as usize);
        let sign = if *sign == Plus { '+' } else { '-' };
        return Err(NotationParseError::PlainDice {
            word: line.to_owned(),
            as_ratings: format!("{dice}{sign}{amount}"),
        });
    }
    Ok(())
}

fn without_prefixes(line: &str) -> &str {
    IGNORED_PREFIXES.iter().fold(line.trim_start(), |line, habit| match line.split_at_checked(habit.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(habit) => rest.trim_start(),
        _ => line,
    })
}

struct NotationReader<'a> {
    rest: &'a [NotationToken<'a>],
    notation: &'a mut Notation,
}

impl<'a> NotationReader<'a> {
    fn next(&mut self) -> Option<&'a NotationToken<'a>> {
        self.rest.split_off_first()
    }

    fn skip(&mut self, kind: &TokenKind) -> bool {
        let found = self.rest.first().is_some_and(|token| token.kind == *kind);
        found && self.next().is_some()
    }

    /// The word that many tokens ahead, and whether it is glued on.
    fn word_at(&self, ahead: usize) -> Option<(&'a str, bool)> {
        match self.rest.get(ahead)? {
            NotationToken { kind: TokenKind::Word(word), glued, .. } => Some((word, *glued)),
            _ => None,
        }
    }

    fn number_at(&self, ahead: usize) -> Option<(u32, bool)> {
        match self.rest.get(ahead)? {
            NotationToken { kind: TokenKind::Number(number), glued, .. } => Some((*number, *glued)),
            _ => None,
        }
    }

    /// The size in a glued `d8` that many tokens ahead.
    fn die_at(&self, ahead: usize) -> Option<u32> {
        match (self.word_at(ahead)?, self.number_at(ahead + 1)?) {
            (("d", true), (sides, true)) => Some(sides),
            _ => None,
        }
    }

    /// The rating in the glued `db` of `1db`.
    fn rated_die_at(&self, ahead: usize) -> Option<Rating> {
        let (word, true) = self.word_at(ahead)? else { return None };
        word.strip_prefix('d').filter(|rating| rating.len() == 1)?.parse().ok()
    }

    fn advance(&mut self, count: usize) {
        self.rest = self.rest.get(count..).unwrap_or_default();
    }

    /// The number in `ammo:3`, `ammo=3` or `ammo 3`.
    fn value(&mut self, token: &NotationToken<'_>, example: &'static str) -> Result<u32, NotationParseError> {
        self.skip(&TokenKind::Colon);
        let (number, _) = self
            .number_at(0)
            .ok_or_else(|| NotationParseError::NeedsNumber { word: token.chunk.to_owned(), example })?;
        self.advance(1);
        Ok(number)
    }

    fn has_both_dice(&self) -> bool {
        self.notation.ratings.len() >= 2
    }

    fn term(&mut self, token: &NotationToken<'_>) -> Result<(), NotationParseError> {
        match &token.kind {
            TokenKind::Plus => self.signed(token, 1),
            TokenKind::Minus => self.signed(token, -1),
            TokenKind::Number(number) => self.number(token, *number),
            TokenKind::Word(word) => self.word(token, word),
            TokenKind::Colon | TokenKind::Other(_) => {
                Err(NotationParseError::Unknown { word: token.chunk.to_owned(), nearest: None })
            }
        }
    }

    fn signed(&mut self, token: &NotationToken<'_>, sign: i64) -> Result<(), NotationParseError> {
        let needs_number = || NotationParseError::NeedsNumber {
            word: token.chunk.to_owned(),
            example: if sign > 0 { "+1" } else { "-1" },
        };
        let counts_dice = self.number_at(0).is_some() && self.rated_die_at(1).is_some();
        let joins_dice = self.word_at(0).is_some() || self.die_at(1).is_some() || counts_dice;
        if sign < 0 && !token.glued && self.word_at(1).is_some_and(|(_, glued)| glued) {
            // The second dash of `--mod`.
            self.skip(&TokenKind::Minus);
        }
        match self.number_at(0) {
            _ if joins_dice && sign > 0 => Ok(()),
            None if let Some((word, glued)) = self.word_at(0) => match glued && !token.glued {
                true if FLAGS.contains(&word) => Ok(()),
                true => Err(NotationParseError::Unknown { word: token.chunk.to_owned(), nearest: None }),
                false => Err(NotationParseError::StrayDash { word: token.chunk.to_owned() }),
            },
            Some((amount, _))
                if self.word_at(1) == Some(("a", true)) && !matches!(self.number_at(2), Some((_, true))) =>
            {
                let readings = vec![format!("{:+}", sign * i64::from(amount)), format!("ammo:{amount}")];
                Err(NotationParseError::Ambiguous { word: token.chunk.to_owned(), readings })
            }
            Some((amount, _)) if !joins_dice => {
                self.advance(1);
                self.notation.modifier += sign * i64::from(amount);
                Ok(())
            }
            _ => Err(needs_number()),
        }
    }

    fn number(&mut self, token: &NotationToken<'_>, number: u32) -> Result<(), NotationParseError> {
        if let Some(sides) = self.die_at(0) {
            self.advance(2);
            return match number {
                0 => Err(NotationParseError::NoSuchDie { word: token.chunk.to_owned() }),
                _ => (0..number).try_for_each(|_| self.die(token, sides)),
            };
        }
        if let (1..=2, Some(rating)) = (number, self.rated_die_at(0)) {
            self.advance(1);
            return (0..number).try_for_each(|_| self.rating(token, Some(rating)));
        }
        let could_be_die = Rating::with_sides(number).is_some() && !self.has_both_dice();
        let counts_itself =
            self.number_at(1).is_some() || self.rest.get(1).is_some_and(|next| next.kind == TokenKind::Colon);
        let is_ammo = match self.word_at(0) {
            Some(("a", true)) => true,
            Some(("a" | "ammo", _)) => !could_be_die && !counts_itself,
            _ => false,
        };
        if is_ammo {
            self.advance(1);
            self.ammo(token, number)
        } else if let (1..=2, Some(("d", _)), Some((sides, true))) = (number, self.word_at(0), self.number_at(1)) {
            let readings = vec![format!("{number}d{sides}"), format!("+{number} d{sides}")];
            Err(NotationParseError::Ambiguous { word: format!("{number} d{sides}"), readings })
        } else if could_be_die {
            self.die(token, number)
        } else {
            Err(stray_number(token.chunk, number))
        }
    }

    fn word(&mut self, token: &NotationToken<'_>, word: &str) -> Result<(), NotationParseError> {
        match word {
            "ammo" => {
                let count = self.value(token, "ammo:3")?;
                if self.word_at(0) == Some(("a", true)) {
                    self.advance(1);
                } else if self.die_at(0) == Some(6) {
                    self.advance(2);
                }
                self.ammo(token, count)?;
            }
            "modifier" | "mod" => {
                self.skip(&TokenKind::Colon);
                if self.number_at(0).is_some() {
                    self.notation.modifier += i64::from(self.value(token, "+1")?);
                } else if self.number_at(1).is_none() {
                    return Err(NotationParseError::NeedsNumber {
                        word: token.chunk.to_owned(),
                        example: "modifier:+1",
                    });
                }
            }
            "maxpush" => match self.value(token, "maxpush:0")? {
                0 => self.notation.unpushable = true,
                1 => {}
                _ => return Err(NotationParseError::OnePushOnly { word: token.chunk.to_owned() }),
            },
            "loc" | "location" => self.notation.location = true,
            "gear" => self.notation.gear = true,
            "alone" => self.notation.alone = true,
            "visibility" => {
                self.skip(&TokenKind::Colon);
                if self.word_at(0).is_none_or(|(word, _)| word.parse::<Visibility>().is_err()) {
                    return Err(NotationParseError::Unknown {
                        word: token.chunk.to_owned(),
                        nearest: Some("secret".to_owned()),
                    });
                }
            }
            _ if word.chars().all(|c| "abcdf".contains(c)) => self.letters(token, word)?,
            _ => self.name(token, word)?,
        }
        Ok(())
    }

    fn name(&mut self, token: &NotationToken<'_>, word: &str) -> Result<(), NotationParseError> {
        let Ok(visibility) = word.parse::<Visibility>() else { return self.stat(token, word) };
        if self.skip(&TokenKind::Colon) {
            match self.next().map(|answer| &answer.kind) {
                Some(TokenKind::Word(answer)) if answer == "true" || answer == "yes" => {}
                Some(TokenKind::Word(answer)) if answer == "false" || answer == "no" => return Ok(()),
                _ => {
                    return Err(NotationParseError::Unknown {
                        word: token.chunk.to_owned(),
                        nearest: Some(visibility.to_string()),
                    });
                }
            }
        }
        set_once(&mut self.notation.visibility, visibility)
    }

    /// A skill, an attribute or CUF, by its name or the start of it.
    fn stat(&mut self, token: &NotationToken<'_>, word: &str) -> Result<(), NotationParseError> {
        if self.rest.first().is_some_and(|next| next.kind == TokenKind::Minus && next.glued)
            && self.word_at(1).is_some()
        {
            self.advance(1);
        }
        // One letter is a rating, as in `medical a`.
        let more =
            (0..2).map_while(|ahead| self.word_at(ahead)).map(|(word, _)| word).take_while(|word| word.len() > 1);
        let words: Vec<&str> = [word].into_iter().chain(more).collect();
        match Stat::leading(&words) {
            Ok((Stat::Attribute(attribute), _)) if word.len() > 1 => set_once(&mut self.notation.attribute, attribute),
            Ok((stat, used)) if word.len() > 1 => {
                self.advance(used - 1);
                set_once(&mut self.notation.stat, stat)
            }
            Err(unmatched) if unmatched.ambiguous => {
                Err(NotationParseError::Ambiguous { word: token.chunk.to_owned(), readings: unmatched.options })
            }
            _ => {
                let skills: Vec<String> = Stat::all().map(|stat| stat.to_string().to_lowercase()).collect();
                let known = || KEYWORDS.into_iter().chain(skills.iter().map(String::as_str));
                let near = nearest(word, known()).map(|near| token.chunk.to_lowercase().replacen(word, near, 1));
                let near = near.or_else(|| nearest(&words[..words.len().min(2)].concat(), known()).map(str::to_owned));
                Err(NotationParseError::Unknown { word: token.chunk.to_owned(), nearest: near })
            }
        }
    }

    /// Ratings run together, of which the last may instead open `d8` or `a3`.
    fn letters(&mut self, token: &NotationToken<'_>, word: &str) -> Result<(), NotationParseError> {
        let (first, last) = word.split_at(word.len() - 1);
        for letter in first.matches(|_| true) {
            self.rating(token, letter.parse().ok())?;
        }
        // In `d3a` and `a2d6` the number belongs to what follows it.
        let claimed = self.word_at(1) == Some(("a", true)) || self.die_at(1).is_some();
        let ambiguous = |readings: [String; 2]| {
            Err(NotationParseError::Ambiguous { word: token.chunk.to_owned(), readings: readings.to_vec() })
        };
        match (last, self.number_at(0)) {
            ("d", Some((sides, true))) if !claimed || Rating::with_sides(sides).is_some() => {
                self.advance(1);
                self.die(token, sides)
            }
            ("d", Some((sides, false))) if !claimed && Rating::with_sides(sides).is_some() => {
                Err(NotationParseError::Ambiguous {
                    word: format!("{} {sides}", token.chunk),
                    readings: vec![format!("d{sides}"), format!("d6 d{sides}")],
                })
            }
            ("a", Some((count, glued))) if !claimed && (self.has_both_dice() || glued && first.is_empty()) => {
                self.advance(1);
                self.ammo(token, count)
            }
            ("a", Some((count, true))) if !claimed => {
                let first = first.to_uppercase();
                ambiguous([format!("{first} ammo:{count}"), format!("{first} A +{count}")])
            }
            _ => self.rating(token, last.parse().ok()),
        }
    }

    fn die(&mut self, token: &NotationToken<'_>, sides: u32) -> Result<(), NotationParseError> {
        let rating =
            Rating::with_sides(sides).ok_or_else(|| NotationParseError::NoSuchDie { word: token.chunk.to_owned() })?;
        self.rating(token, Some(rating))
    }

    fn rating(&mut self, token: &NotationToken<'_>, rating: Option<Rating>) -> Result<(), NotationParseError> {
        if self.has_both_dice() {
            return Err(NotationParseError::TooManyDice { word: token.chunk.to_owned() });
        }
        self.notation.ratings.push(rating);
        Ok(())
    }

    fn ammo(&mut self, token: &NotationToken<'_>, count: u32) -> Result<(), NotationParseError> {
        let count = u8::try_from(count).ok().filter(|&count| count <= AMMO_DICE_PER_ROLL);
        let count = count.ok_or_else(|| NotationParseError::TooMuchAmmo { word: token.chunk.to_owned() })?;
        match self.notation.ammo.replace(count) {
            Some(earlier) if earlier != count => {
                Err(NotationParseError::TwoAmmoCounts { first: earlier, second: count })
            }
            _ => Ok(()),
        }
    }
}

/// Fills a slot that may be named twice, but only with the same value.
fn set_once<T: PartialEq + Copy + ToString>(slot: &mut Option<T>, value: T) -> Result<(), NotationParseError> {
    match slot.replace(value) {
        Some(earlier) if earlier != value => {
            Err(NotationParseError::Conflict { first: earlier.to_string(), second: value.to_string() })
        }
        _ => Ok(()),
    }
}

/// A number that is no die: two sizes run together, as in `108`, or a count that lacks its sign or word.
fn stray_number(chunk: &str, number: u32) -> NotationParseError {
    let digits = number.to_string();
    let is_size = |part: &str| part.parse().ok().and_then(Rating::with_sides).is_some();
    let mut halves = (1..digits.len()).map(|at| digits.split_at(at));
    match halves.find(|(left, right)| is_size(left) && is_size(right)) {
        Some((left, right)) => {
            NotationParseError::Unknown { word: chunk.to_owned(), nearest: Some(format!("d{left} d{right}")) }
        }
        None if number <= AMMO_DICE_PER_ROLL.into() => NotationParseError::Ambiguous {
            word: chunk.to_owned(),
            readings: vec![format!("+{number}"), format!("ammo:{number}")],
        },
        None => NotationParseError::NoSuchDie { word: chunk.to_owned() },
    }
}
