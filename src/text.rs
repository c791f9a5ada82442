//! Cleaning up typed text.

use unicode_normalization::UnicodeNormalization;

/// The text as it was typed, on one line and without invisible characters.
pub fn one_line(text: &str) -> String {
    if text.split(' ').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic())) {
        return text.to_owned();
    }
    let visible: String = crate::language::version(text, false)
        .nfc()
        .filter_map(|c| match c {
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => None,
            '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
            c if c.is_control() => Some(' '),
            c => Some(c),
        })
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// As [`one_line`], with a phone's dashes and quotes, and wide or styled letters, made plain.
/// `²` and `½` stay, since plain digits in their place would make another number.
pub fn normalize(text: &str) -> String {
    let styled = |c: char| matches!(c, '\u{fb00}'..='\u{fb06}' | '\u{ff01}'..='\u{ff5e}' | '\u{1d400}'..='\u{1d7ff}');
    let mut unstyled = String::new();
    for c in text.chars() {
        if styled(c) { unstyled.extend(c.nfkc()) } else { unstyled.push(c) }
    }
    let plain = unstyled.chars().map(|c| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '➖' => '-',
        '➕' | '\u{fe62}' => '+',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        c => c,
    });
    one_line(&String::from_iter(plain))
}

#[test]
fn tidying_changes_no_number() {
    assert_eq!(normalize("10² m,\u{a0}1½ kg at 20º – ＢＣ"), "10² m, 1½ kg at 20º - BC");
    assert_eq!(one_line(" “a” –\n\u{200b}b "), "“a” – b");
}
