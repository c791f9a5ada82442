//! A sheet as a message.

use strum::VariantArray;

use crate::{
    commands::{
        gear,
        shared::classic::{owb, refusals, v22},
    },
    discord::{
        message::{Card, Reply},
        text::{bold, clip, dotted, escape, join, mention, signed},
    },
    rules::{
        game::AnySheet,
        names::{fold, same},
        older::words::Words,
        rating::Attribute,
        sheet::{
            Down, Sheet,
            condition::{Condition, Effect},
            stats::Given,
        },
        skill::Stat,
    },
    table::{
        Id, UserId,
        characters::{AnyCharacter, Character, Listed},
    },
};

/// What the short sheet shows, so that it fits a phone.
const SHORT_GEAR: usize = 6;
const SHORT_NOTES: usize = 160;

pub const fn down(down: Down) -> &'static str {
    match down {
        Down::Damage => "incapacitated",
        Down::Stress => "incapacitated by stress",
        Down::Dead => "dead",
    }
}

pub fn effect(effect: &Effect) -> Vec<String> {
    let note = (!effect.note.is_empty()).then(|| escape(&effect.note));
    let healing = match effect.heal_time.as_str() {
        "" => None,
        days if days.ends_with(|c: char| c.is_ascii_digit()) => Some(format!("heals in {} days", escape(days))),
        words => Some(format!("healing: {}", escape(words))),
    };
    let modifiers = effect
        .modifiers
        .iter()
        .map(|it| format!("{} {}", signed(it.value), it.on.map_or("to all".to_owned(), |on| on.to_string())));
    modifiers
        .chain(effect.lethal.map(|interval| format!("lethal each {interval}")))
        .chain(note)
        .chain(healing)
        .collect()
}

pub fn condition(condition: &Condition) -> String {
    match &effect(&condition.effect)[..] {
        [] => escape(&condition.name),
        parts => format!("{} ({})", escape(&condition.name), parts.join(", ")),
    }
}

/// Damage and stress against their capacities.
pub fn health(sheet: &Sheet) -> String {
    let figures = [
        format!("Damage {}/{}", sheet.damage, sheet.hit_capacity()),
        format!("Stress {}/{}", sheet.stress, sheet.stress_capacity()),
    ];
    dotted(figures.into_iter().chain(sheet.down().map(|why| format!("**{}**", down(why)))))
}

pub fn sheet<S: Clone + Into<AnySheet>>(character: &Character<S>, full: bool) -> Card {
    let any = character.sheet().clone().into();
    let (rest, cut) = match &any {
        AnySheet::Fourth(sheet) => fourth(sheet, full),
        AnySheet::V22(sheet) => words(&sheet.words, full),
        AnySheet::Owb(sheet) => words(&sheet.words, full),
    };
    let owner = character.owner.as_ref().map_or("NPC".to_owned(), |owner| escape(&owner.name));
    let (title, lines) = (dotted([escape(&character.name), owner]), [figures(&any), rest].concat());
    let footer = if cut { "There is more: /character sheet full:true" } else { "" };
    Card { footer: footer.to_owned(), ..Card::new(title, lines) }
}

/// What anyone may see of an older game's sheet.
pub fn figures(sheet: &AnySheet) -> Vec<String> {
    let mut lines = match sheet {
        AnySheet::Fourth(_) => Vec::new(),
        AnySheet::V22(sheet) => v22::sheet(sheet),
        AnySheet::Owb(sheet) => owb::sheet(sheet),
    };
    lines.retain(|line| !line.is_empty());
    lines
}

/// A line each for the attributes, skills and specialties that there are.
pub fn ratings(sheet: &Sheet) -> Vec<String> {
    let attributes = Attribute::VARIANTS.iter().map(|&it| format!("{it} **{}**", sheet.attribute(it)));
    let lines = [
        dotted(attributes.chain([format!("CUF **{}**", sheet.cuf)])),
        dotted(sheet.skills.iter().map(|(skill, rating)| format!("{skill} **{rating}**"))),
        join(sheet.specialties.iter().map(|specialty| escape(&specialty.name)), ", "),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

/// With whether any of it is left out.
fn fourth(sheet: &Sheet, full: bool) -> (Vec<String>, bool) {
    let counts = [("Rads", sheet.rads), ("Permanent rads", sheet.permanent_rads), ("XP", sheet.xp)];
    let mut lines = ratings(sheet);
    lines.push(health(sheet));
    lines.push(dotted(counts.iter().filter(|(_, count)| *count > 0).map(|(what, count)| format!("{what} {count}"))));
    lines.extend(sheet.conditions.iter().map(|it| format!("{} {}", if it.injury { "🩸" } else { "⚠" }, condition(it))));
    let gear = gear::view::kit(&sheet.gear);
    let (notes, cut) = notes(&sheet.notes, full);
    let cut = cut || !full && (gear.len() > SHORT_GEAR || !sheet.story.is_empty());
    lines.extend(gear.into_iter().take(if full { usize::MAX } else { SHORT_GEAR }));
    lines.extend(gear::view::load(sheet));
    lines.extend(notes);
    lines.extend(story(if full { &sheet.story } else { &[] }));
    lines.retain(|line| !line.is_empty());
    (lines, cut)
}

/// With whether they are cut short.
pub fn notes(notes: &str, full: bool) -> (Vec<String>, bool) {
    let cut = !full && notes.chars().count() > SHORT_NOTES;
    let notes = if full { notes.to_owned() } else { clip(notes, SHORT_NOTES) };
    // Escaping can double a line, and each must fit an embed.
    let notes = notes
        .lines()
        .flat_map(|line| line.chars().collect::<Vec<_>>().chunks(1500).map(String::from_iter).collect::<Vec<_>>());
    (notes.map(|line| format!("📝 {}", escape(&line))).collect(), cut)
}

pub fn story(story: &[String]) -> Vec<String> {
    let line = |line: &String| match line.split_once(": ") {
        Some((heading, rest)) => format!("📖 {}: {}", bold(heading), escape(rest)),
        None => format!("📖 {}", escape(line)),
    };
    story.iter().map(line).collect()
}

fn with_sheet(content: String, character: &AnyCharacter) -> Reply {
    Reply { content, private: true, ..sheet(character, false).into() }
}

/// Says which ratings were left at their usual value.
pub fn assumed(given: &Given) -> String {
    let usual = Attribute::VARIANTS.iter().map(|&it| (Stat::Attribute(it), "C")).chain([(Stat::Cuf, "D")]);
    match join(
        usual.filter(|(stat, _)| !given.contains_key(stat)).map(|(stat, rating)| format!("{stat} {rating}")),
        ", ",
    ) {
        none if none.is_empty() => none,
        list => format!("\nNot given, so set for now: {list}. `/character edit` changes them."),
    }
}

pub fn created(character: &AnyCharacter, given: &Given) -> Reply {
    let next = "Try `/roll recon -1`, and add a weapon with `/gear weapon`.";
    with_sheet(format!("You now play {}. {next}{}", bold(&character.name), assumed(given)), character)
}

pub fn created_older(character: &AnyCharacter) -> Reply {
    let command = refusals::command(character.sheet().game());
    let next = "What you left out has a plain value for now, which `/character edit` changes.";
    with_sheet(
        format!("You now play {}, and `{command}` rolls from the sheet. {next}", bold(&character.name)),
        character,
    )
}

/// What a sheet holds under names that the player chose, and the word for each.
fn chosen_names(sheet: &AnySheet) -> Vec<(&'static str, &String)> {
    match sheet {
        AnySheet::Fourth(sheet) => {
            let kind = |condition: &Condition| if condition.injury { "injury" } else { "condition" };
            let conditions = sheet.conditions.iter().map(|condition| (kind(condition), &condition.name));
            sheet.specialties.iter().map(|specialty| ("specialty", &specialty.name)).chain(conditions).collect()
        }
        AnySheet::V22(sheet) => sheet.skills.iter().map(|skill| ("skill", &skill.name)).collect(),
        AnySheet::Owb(_) => Vec::new(),
    }
}

/// Names what is new on the sheet, so that a name which was meant for something else is noticed.
pub fn edited(before: &AnySheet, character: &AnyCharacter) -> Reply {
    let old = chosen_names(before);
    let mut added = chosen_names(character.sheet());
    added.retain(|(_, name)| !old.iter().any(|(_, held)| same(held, name)));
    let added = join(added.iter().map(|(kind, name)| format!("the {kind} {}", bold(name))), ", ");
    let added = if added.is_empty() { added } else { format!(" Added {}.", clip(&added, 1500)) };
    with_sheet(format!("Changed.{added} `/undo` takes it back."), character)
}

pub fn chosen(character: &AnyCharacter) -> Reply {
    Reply::private(format!("You now play {}.", bold(&character.name)))
}

pub fn list(all: &[Listed], active: Option<Id>) -> Card {
    let line = |it: &Listed| {
        let owner = it.owner.iter().map(|owner| escape(&owner.name));
        dotted([bold(&it.name)].into_iter().chain(owner).chain((active == Some(it.id)).then(|| "active".to_owned())))
    };
    let none = all.is_empty().then(|| "None yet. `/character new` or `/create` makes one.".to_owned());
    Card::new("Characters", all.iter().map(line).chain(none).collect())
}

pub fn imported(character: &AnyCharacter, replaced: bool, left_out: &[String]) -> Vec<Reply> {
    let lines: Vec<String> = left_out.iter().map(|what| format!("• {}", escape(&clip(what, 200)))).collect();
    let left_out = if lines.is_empty() { Vec::new() } else { Card::new("Left out", lines).pages() };
    let over = if replaced { " over the sheet of that name. `/undo` brings the old one back" } else { "" };
    [with_sheet(format!("Imported {}{over}.", bold(&character.name)), character)].into_iter().chain(left_out).collect()
}

pub fn exported(character: &AnyCharacter, json: Vec<u8>) -> Reply {
    let stem: String = fold(&character.name).chars().filter(char::is_ascii_alphanumeric).collect();
    let name = format!("{}.json", if stem.is_empty() { "character" } else { &stem });
    Reply { file: Some((name, json)), ..Reply::private(format!("{}, for `/character import`.", bold(&character.name))) }
}

pub fn assigned(character: &AnyCharacter, player: UserId) -> Reply {
    Reply::public(format!(
        "{} now belongs to {}, who can pick it with `/character use`.",
        bold(&character.name),
        mention(player)
    ))
}

pub fn deleted(characters: &[AnyCharacter]) -> Reply {
    let names = clip(&join(characters.iter().map(|it| escape(&it.name)), ", "), 1500);
    Reply::private(format!("Deleted {names}. `/undo` takes that back."))
}

/// The notes and the life story, and whether any of them is left out.
fn words(words: &Words, full: bool) -> (Vec<String>, bool) {
    let (mut lines, cut) = notes(&words.notes, full);
    lines.extend(story(if full { &words.story } else { &[] }));
    (lines, cut || !full && !words.story.is_empty())
}
