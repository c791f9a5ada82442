//! Cuts a typed line into words, numbers and signs.

use winnow::{
    Parser,
    ascii::digit1,
    combinator::{alt, iterator},
    error::EmptyError,
    token::{any, take_while},
};

/// What stands for a die in `2d6`: the English letter, the German and the Swedish.
pub const DIE_LETTERS: [char; 3] = ['d', 'w', 't'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// In lower case.
    Word(String),
    /// Saturates, so that a huge number meets the same limit as a large one.
    Number(u32),
    Plus,
    Minus,
    /// `:` or `=`.
    Colon,
    Other(char),
}

#[derive(Clone, Debug)]
pub struct NotationToken<'a> {
    pub kind: TokenKind,
    /// No space or separator stands between this token and the one before.
    pub glued: bool,
    /// All the text between the spaces around this token: what a player would call the word.
    pub chunk: &'a str,
}

/// `text` has been through [`crate::rules::names::tidy`]. Each of the [`DIE_LETTERS`] comes out as `d`.
pub fn tokens(text: &str) -> Vec<NotationToken<'_>> {
    tokens_between(text, ",;/&\"'`()_")
}

/// As [`tokens`], with these characters counting as spaces.
pub fn tokens_between<'t>(text: &'t str, separators: &str) -> Vec<NotationToken<'t>> {
    let mut tokens = Vec::new();
    for chunk in text.split(' ') {
        // Phones end a sentence with a full stop unasked.
        let mut input = chunk.trim_end_matches('.');
        let mut glued = false;
        for kind in &mut iterator(&mut input, token) {
            let separates = matches!(kind, TokenKind::Other(c) if separators.contains(c));
            tokens.extend((!separates).then_some(NotationToken { kind, glued, chunk }));
            glued = !separates;
        }
    }
    for at in 1..tokens.len() {
        let has_sides = tokens[at].glued && matches!(tokens[at].kind, TokenKind::Number(_) | TokenKind::Other('%'));
        if let (true, TokenKind::Word(word)) = (has_sides, &mut tokens[at - 1].kind)
            && let Some(times @ ("" | "x")) = word.strip_suffix(DIE_LETTERS)
        {
            *word = format!("{times}d");
        }
    }
    tokens
}

fn token(input: &mut &str) -> Result<TokenKind, EmptyError> {
    alt((
        take_while(1.., char::is_alphabetic).map(|word: &str| TokenKind::Word(word.to_lowercase())),
        digit1.map(|digits: &str| TokenKind::Number(digits.parse().unwrap_or(u32::MAX))),
        any.map(|c: char| match c {
            '+' => TokenKind::Plus,
            '-' => TokenKind::Minus,
            ':' | '=' => TokenKind::Colon,
            _ => TokenKind::Other(c),
        }),
    ))
    .parse_next(input)
}
