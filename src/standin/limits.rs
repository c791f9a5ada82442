//! Discord's limits, written down separately from the bot's own copy so that each checks the other.

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

use super::state::{MESSAGE_COMMAND, StoredMessage, items, text};

/// The error says what is out of bounds.
type LimitCheck<T = ()> = Result<T, String>;

fn within(what: &str, size: usize, bounds: RangeInclusive<usize>) -> LimitCheck<usize> {
    if bounds.contains(&size) { Ok(size) } else { Err(format!("{what}: {size} is outside {bounds:?}")) }
}

fn chars(what: &str, value: &Value, bounds: RangeInclusive<usize>) -> LimitCheck<usize> {
    within(what, text(value).chars().count(), bounds)
}

fn list<'a>(what: &str, value: &'a Value, bounds: RangeInclusive<usize>) -> LimitCheck<&'a [Value]> {
    within(what, items(value).len(), bounds).map(|_| items(value))
}

fn distinct<'a>(what: &str, values: impl IntoIterator<Item = &'a Value>) -> LimitCheck {
    let mut seen = HashSet::new();
    let duplicate = values.into_iter().find(|value| !value.is_null() && !seen.insert(*value));
    duplicate.map_or(Ok(()), |value| Err(format!("{what} {value} is used twice")))
}

pub fn message(message: &StoredMessage) -> LimitCheck {
    within("content", message.content.chars().count(), 0..=2000)?;
    within("embeds", message.embeds.len(), 0..=10)?;
    within("files", message.files.len(), 0..=10)?;
    within("rows", message.components.len(), 0..=5)?;
    within("all embeds", message.embeds.iter().map(embed).sum::<LimitCheck<usize>>()?, 0..=6000)?;
    message.files.iter().try_for_each(|file| within("file size", file.bytes.len(), 0..=10 << 20).map(drop))?;
    message.files.iter().try_for_each(|file| within("alt text", file.alt_text.chars().count(), 0..=1024).map(drop))?;
    let parts = message.content.trim().len() + message.embeds.len() + message.files.len() + message.components.len();
    within("parts of the message", parts, 1..=usize::MAX)?;
    rows(&message.components)
}

fn embed(embed: &Value) -> LimitCheck<usize> {
    let mut total = chars("embed title", &embed["title"], 0..=256)?
        + chars("embed description", &embed["description"], 0..=4096)?
        + chars("embed author", &embed["author"]["name"], 0..=256)?
        + chars("embed footer", &embed["footer"]["text"], 0..=2048)?;
    for field in list("embed fields", &embed["fields"], 0..=25)? {
        total += chars("field name", &field["name"], 1..=256)? + chars("field value", &field["value"], 1..=1024)?;
    }
    within("embed", total + usize::from(embed["image"].is_object()), 1..=usize::MAX).map(|_| total)
}

fn rows(rows: &[Value]) -> LimitCheck {
    distinct(
        "custom_id",
        rows.iter().flat_map(|row| items(&row["components"])).map(|component| &component["custom_id"]),
    )?;
    for row in rows {
        let buttons_only = items(&row["components"]).iter().all(|component| component["type"] == 2);
        for component in list("components in a row", &row["components"], 1..=if buttons_only { 5 } else { 1 })? {
            chars("custom_id", &component["custom_id"], usize::from(component["url"].is_null())..=100)?;
            match component["type"].as_u64() {
                Some(2) => {
                    chars("button label", &component["label"], usize::from(component["emoji"].is_null())..=80)?;
                }
                Some(4) => {
                    chars("input label", &component["label"], 1..=45)?;
                    chars("input placeholder", &component["placeholder"], 0..=100)?;
                    chars("input value", &component["value"], 0..=4000)?;
                }
                _ => menu(component)?,
            }
        }
    }
    Ok(())
}

fn menu(menu: &Value) -> LimitCheck {
    chars("menu placeholder", &menu["placeholder"], 0..=150)?;
    let options = list("menu options", &menu["options"], 1..=25)?;
    within("max_values", menu["max_values"].as_u64().unwrap_or(1) as usize, 1..=options.len())?;
    for option in options {
        chars("option label", &option["label"], 1..=100)?;
        chars("option value", &option["value"], 1..=100)?;
        chars("option description", &option["description"], 0..=100)?;
    }
    distinct("option value", options.iter().map(|option| &option["value"]))
}

pub fn modal(modal: &Value) -> LimitCheck {
    chars("modal title", &modal["title"], 1..=45)?;
    chars("custom_id", &modal["custom_id"], 1..=100)?;
    rows(list("modal rows", &modal["components"], 1..=5)?)
}

/// Returns the characters that count toward a command's total.
pub fn choices(choices: &Value) -> LimitCheck<usize> {
    let sizes = list("choices", choices, 0..=25)?.iter().map(|choice| {
        Ok(chars("choice name", &choice["name"], 1..=100)? + chars("choice value", &choice["value"], 0..=100)?)
    });
    sizes.sum()
}

/// A new emoji, for an application that has `present` already.
pub fn emoji(emoji: &Value, present: usize) -> LimitCheck {
    /// In base64, with the bytes that open every PNG.
    const PNG: &str = "data:image/png;base64,iVBORw0KGg";
    within("emoji", present + 1, 0..=2000)?;
    chars("emoji name", &emoji["name"], 2..=32)?;
    if !text(&emoji["name"]).chars().all(|c| c == '_' || c.is_ascii_alphanumeric()) {
        return Err(format!("{} is not an emoji name", emoji["name"]));
    }
    let image = text(&emoji["image"]).strip_prefix(PNG).ok_or("the emoji's image is no PNG data URI")?;
    within("emoji size", image.len() * 3 / 4, 1..=256 << 10).map(drop)
}

pub fn commands(commands: &Value) -> LimitCheck {
    distinct("command", items(commands).iter().map(|command| &command["name"]))?;
    for command in list("commands", commands, 0..=100)? {
        if command["type"] == MESSAGE_COMMAND {
            chars("name", &command["name"], 1..=32)?;
            chars("description of a message command", &command["description"], 0..=0)?;
            list("options of a message command", &command["options"], 0..=0)?;
        } else {
            within("characters of a command", check_definition(command)?, 0..=8000)?;
        }
    }
    Ok(())
}

/// Only the longest of its languages counts toward a command's size.
fn description(definition: &Value) -> LimitCheck<usize> {
    const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru \
                           uk hi th zh-CN ja zh-TW ko";
    let what = format!("description of {}", text(&definition["name"]));
    let mut longest = chars(&what, &definition["description"], 1..=100)?;
    for (locale, translated) in definition["description_localizations"].as_object().into_iter().flatten() {
        if !LOCALES.split(' ').any(|known| known == locale) {
            return Err(format!("{locale} is none of Discord's locales"));
        }
        longest = longest.max(chars(&format!("{what} in {locale}"), translated, 1..=100)?);
    }
    Ok(longest)
}

/// A command, subcommand or option.
fn check_definition(definition: &Value) -> LimitCheck<usize> {
    let name = text(&definition["name"]);
    if !name.chars().all(|c| c == '-' || c == '_' || c.is_alphanumeric() && !c.is_uppercase()) {
        return Err(format!("{name} is not a lower-case name"));
    }
    let options = list("options", &definition["options"], 0..=25)?;
    distinct("option", options.iter().map(|option| &option["name"]))?;
    if !options.is_sorted_by_key(|option| option["required"] != true) {
        return Err(format!("{name} has a required option after an optional one"));
    }
    if definition["autocomplete"] == true && !items(&definition["choices"]).is_empty() {
        return Err(format!("{name} has both choices and autocomplete"));
    }
    Ok(chars("name", &definition["name"], 1..=32)?
        + description(definition)?
        + choices(&definition["choices"])?
        + options.iter().map(check_definition).sum::<LimitCheck<usize>>()?)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_size_passes_at_its_limit_and_fails_one_past() {
        let x = |n| "é".repeat(n);
        let embeds = |embeds| StoredMessage { embeds, ..StoredMessage::default() };
        let row = |row: Vec<Value>| StoredMessage {
            components: vec![json!({ "components": row })],
            ..StoredMessage::default()
        };
        let button = |id: String| json!({ "type": 2, "label": "a", "custom_id": id });
        let cases: [(usize, &dyn Fn(usize) -> StoredMessage); 6] = [
            (2000, &|n| StoredMessage { content: x(n), ..StoredMessage::default() }),
            (256, &|n| embeds(vec![json!({ "title": x(n) })])),
            (4096, &|n| embeds(vec![json!({ "description": x(n) })])),
            (2000, &|n| embeds(vec![json!({ "description": x(4000) }), json!({ "description": x(n) })])),
            (100, &|n| row(vec![button(x(n))])),
            (5, &|n| row((1..=n).map(x).map(button).collect())),
        ];
        for (limit, make) in cases {
            assert_eq!(message(&make(limit)), Ok(()));
            assert!(message(&make(limit + 1)).is_err(), "{limit}");
        }
        assert!(message(&StoredMessage::default()).is_err());
        assert!(message(&row(vec![button(x(1)), button(x(1))])).is_err());
    }
}
