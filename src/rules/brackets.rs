//! Double brackets in a text, which mark a roll in a post and another table in a table's row.

/// Each stretch of plain text, with what stands in the brackets after it. The last stretch has none after it.
pub fn split(text: &str) -> Vec<(&str, Option<&str>)> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (end, _) in text.match_indices("]]") {
        if let Some((before, inside)) = text[start..end].rsplit_once("[[") {
            parts.push((before, Some(inside)));
            start = end + "]]".len();
        }
    }
    parts.push((&text[start..], None));
    parts
}

pub fn contents(text: &str) -> impl Iterator<Item = &str> {
    split(text).into_iter().filter_map(|(_, inside)| inside)
}

#[test]
fn only_closed_brackets_count() {
    assert_eq!(split("a [[b]] c ]] [[ [[d]]] [[e"), [("a ", Some("b")), (" c ]] [[ ", Some("d")), ("] [[e", None)]);
}
