//! A deck of 52 playing cards, and the sets of them that key a table's rows.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{dice::Dice, names::normalize};

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const RANK_WORDS: [&str; 13] =
    ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"];
/// Each suit's symbol, its outlined symbol and its name.
const SUITS: [(char, char, &str); 4] =
    [('♠', '♤', "spade"), ('♥', '♡', "heart"), ('♦', '♢', "diamond"), ('♣', '♧', "club")];
const DECK_SIZE: u8 = 52;

/// Numbered from 0 by suit, and within a suit from the ace to the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayingCard(u8);

impl PlayingCard {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DECK_SIZE).map(Self)
    }

    fn rank(self) -> usize {
        usize::from(self.0) % RANKS.len()
    }

    fn suit(self) -> usize {
        usize::from(self.0) / RANKS.len() % SUITS.len()
    }
}

impl fmt::Display for PlayingCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", RANKS[self.rank()], SUITS[self.suit()].0)
    }
}

/// It stores the cards that are out, and no order for the rest, so nobody can look ahead.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    drawn: Vec<PlayingCard>,
}

pub struct DealtCards {
    pub cards: Vec<PlayingCard>,
    /// The deck ran out, and was shuffled.
    pub ran_out: bool,
}

impl Deck {
    pub fn is_valid(&self) -> bool {
        self.drawn.iter().all_unique() && self.drawn.iter().all(|card| card.0 < DECK_SIZE)
    }

    pub fn left(&self) -> usize {
        usize::from(DECK_SIZE).saturating_sub(self.drawn.len())
    }

    /// An empty deck is shuffled, without the cards of this deal.
    pub fn deal(&mut self, count: usize, dice: &mut dyn Dice) -> DealtCards {
        let mut dealt = DealtCards { cards: Vec::new(), ran_out: false };
        for _ in 0..count {
            if self.left() == 0 {
                self.drawn.clone_from(&dealt.cards);
                dealt.ran_out = true;
            }
            let place = dice.number(self.left() as u32).saturating_sub(1) as usize;
            let card = PlayingCard::all().filter(|card| !self.drawn.contains(card)).nth(place);
            self.drawn.extend(card);
            dealt.cards.extend(card);
        }
        dealt
    }
}

/// A bit for each card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardSet(u64);

impl CardSet {
    fn of(test: impl Fn(PlayingCard) -> bool) -> Self {
        Self(PlayingCard::all().filter(|&card| test(card)).map(|card| 1 << card.0).sum())
    }

    pub const fn contains(self, card: PlayingCard) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub fn is_whole_suits(self) -> bool {
        self == Self::of(|card| self.contains(PlayingCard(card.0 - card.rank() as u8)))
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

fn read_rank(word: &str) -> Option<usize> {
    let is_named = |name: &&str| word == *name || word.strip_suffix('s') == Some(name);
    let by_letter = RANKS.iter().position(|rank| rank.eq_ignore_ascii_case(word));
    by_letter.or_else(|| RANK_WORDS.iter().position(is_named)).or((word == "1").then_some(0))
}

fn read_suits(word: &str) -> Option<Vec<usize>> {
    let is_meant = |&(symbol, outline, name): &(char, char, &str)| {
        word.chars().exactly_one().is_ok_and(|only| only == symbol || only == outline || name.starts_with(only))
            || word.strip_suffix('s').unwrap_or(word) == name
    };
    match word {
        "red" => Some(vec![1, 2]),
        "black" => Some(vec![0, 3]),
        _ => Some(vec![SUITS.iter().position(is_meant)?]),
    }
}

/// A rank and a suit in one word, such as `10h`, as two.
fn split_word(word: &str) -> Vec<&str> {
    match word.char_indices().next_back().map(|(at, _)| word.split_at(at)) {
        Some((rank, suit)) if rank.len() <= 2 && read_rank(rank).is_some() && read_suits(suit).is_some() => {
            vec![rank, suit]
        }
        _ => vec![word],
    }
}

/// The ranks and the suits in `7-10 of hearts`. Either may be empty.
fn read_part(text: &str) -> Option<(Vec<usize>, Vec<usize>)> {
    let (mut ranks, mut suits) = (Vec::<usize>::new(), Vec::new());
    let mut is_range = false;
    for word in text.split_whitespace().flat_map(split_word) {
        match (word, read_rank(word), ranks.last()) {
            ("of" | "any" | "all" | "card" | "cards", ..) => {}
            ("-" | "to", _, Some(_)) if !is_range => is_range = true,
            ("face" | "court", ..) => ranks.extend(10..13),
            (_, Some(to), Some(&from)) if is_range => {
                // An ace at the end of a range is high.
                let to = if to == 0 { RANKS.len() } else { to };
                ranks.extend(Some(from..=to).filter(|_| from < to)?.map(|rank| rank % RANKS.len()));
                is_range = false;
            }
            (_, Some(rank), None) => ranks.push(rank),
            _ => suits.push(read_suits(word)?),
        }
    }
    let suits = suits.into_iter().dedup().at_most_one().ok()?.unwrap_or_default();
    (!is_range && ranks.len() + suits.len() > 0).then_some((ranks, suits))
}

impl FromStr for CardSet {
    type Err = ();

    /// Cards, ranks and suits, with commas between: `A♠`, `AS`, `hearts`, `7-10`, `J, Q, K`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut spaced = normalize(text).to_lowercase().replace(['\u{fe0e}', '\u{fe0f}'], "").replace('-', " - ");
        for symbol in SUITS.iter().flat_map(|&(symbol, outline, _)| [symbol, outline]) {
            spaced = spaced.replace(symbol, &format!(" {symbol} "));
        }
        let list = spaced.replace(" or ", ",").replace(" and ", ",");
        let parts = list.split([',', '/', ';', '&']).filter(|part| !part.trim().is_empty());
        let parts: Vec<_> = parts.map(read_part).collect::<Option<_>>().ok_or(())?;
        // In `J, Q of hearts`, the jack may be of hearts or of any suit.
        let is_ambiguous = parts.iter().any(|(_, suits)| suits.is_empty())
            && parts.iter().any(|(ranks, suits)| !ranks.is_empty() && !suits.is_empty());
        let has = |list: &[usize], value: usize| list.is_empty() || list.contains(&value);
        let set =
            Self::of(|card| parts.iter().any(|(ranks, suits)| has(ranks, card.rank()) && has(suits, card.suit())));
        if is_ambiguous || parts.is_empty() { Err(()) } else { Ok(set) }
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs_in = |suit: usize| {
            let held = PlayingCard::all().filter(|&card| card.suit() == suit && self.contains(card));
            let runs = held.map(|card| (card.rank(), card.rank()));
            Vec::from_iter(
                runs.coalesce(|run, next| if run.1 + 1 == next.0 { Ok((run.0, next.1)) } else { Err((run, next)) }),
            )
        };
        let by_suit = Vec::from_iter((0..SUITS.len()).map(runs_in));
        let ranks = |&(from, to): &(usize, usize)| [RANKS[from], RANKS[to]].into_iter().dedup().join("-");
        if by_suit.iter().all_equal() {
            return f.write_str(&by_suit[0].iter().map(ranks).join(", "));
        }
        let mut parts = by_suit.iter().zip(SUITS).flat_map(|(runs, (symbol, ..))| {
            runs.iter()
                .map(move |run| if *run == (0, 12) { symbol.to_string() } else { format!("{}{symbol}", ranks(run)) })
        });
        f.write_str(&parts.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::{dice::FairDice, seeded};

    #[test]
    fn cards_are_read_as_people_write_them() {
        for (spellings, set) in [
            ("A♠|AS|as|Ace of Spades|♠A|A ♠\u{fe0f}|spades A|1♤", "A♠"),
            ("hearts|Heart|♥|H|any heart|♡", "♥"),
            ("7-10|7 – 10|seven to ten|7, 8, 9, or 10", "7-10"),
            ("7-10♦|7D-10D|7♦–10♦|Diamonds 7-10", "7-10♦"),
            ("J/Q/K|face cards|Jack-King|jacks, queens and kings", "J-K"),
            ("Q-A", "A, Q-K"),
            ("red|♥, ♦", "♥, ♦"),
            ("black aces", "A♠, A♣"),
        ] {
            for typed in spellings.split('|') {
                assert_eq!(typed.parse::<CardSet>().map(|set| set.to_string()).as_deref(), Ok(set), "{typed}");
            }
        }
        for typed in ["", "11", "Joker", "10-7", "7-", "7 8", "7H-10S", "J, Q of hearts", "of", "D6"] {
            assert_eq!(typed.parse::<CardSet>(), Err(()), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_set_reads_back_what_it_writes(bits in 1_u64..1 << 52) {
            prop_assert_eq!(CardSet(bits).to_string().parse(), Ok(CardSet(bits)));
        }
    }

    #[test]
    fn no_card_comes_twice_before_the_deck_runs_out() {
        let mut dice = FairDice(StdRng::seed_from_u64(2000));
        let mut deck = Deck::default();
        let deals = Vec::from_iter((0..6).map(|_| deck.deal(10, &mut dice)));
        assert_eq!(deals.iter().flat_map(|deal| &deal.cards).take(52).unique().count(), 52);
        assert_eq!(deals.iter().position(|deal| deal.ran_out), Some(5));
        assert!(deals[5].cards.iter().all_unique());
        assert_eq!(deck.left(), 42);
    }
}
