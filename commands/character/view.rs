//! A sheet as a message.

use strum::VariantArray;

use crate::{
    commands::{
        gear,
        shared::{
            classic::{owb, refusals, v22},
            file_errors, travel, words,
        },
    },
    discord::{
        message::{Card, Reply},
        text::{bold, bold_entry, clip, dotted, escape, escape_entry, join, labelled, mention, signed},
    },
    files::FoundryOmission,
    i18n::t,
    rules::{
        classic::sheet_text::ClassicSheetText,
        game::AnySheet,
        names::{fold, same},
        rating::{Attribute, Rating},
        sheet::{
            FourthEditionSheet, Incapacitation,
            condition::{Condition, ConditionEffect},
            stats::GivenRatings,
        },
        skill::Stat,
    },
    table::{
        CharacterId, UserId,
        characters::{AnyCharacter, Character, CharacterListing},
    },
};

/// `/gear list` has the rest.
const CLASSIC_GEAR_CHARS: usize = 300;

/// What the short sheet shows, so that it fits a phone.
const SHORT_GEAR: usize = 6;
const SHORT_NOTES: usize = 160;

fn down(down: Incapacitation) -> String {
    match down {
        Incapacitation::Damage => t!(character_down_damage),
        Incapacitation::Stress => t!(character_down_stress),
        Incapacitation::Dead => t!(character_down_dead),
    }
}

pub fn effect(effect: &ConditionEffect) -> Vec<String> {
    let note = (!effect.note.is_empty()).then(|| escape_entry(&effect.note));
    let healing = match effect.heal_time.as_str() {
        "" => None,
        days if days.ends_with(|c: char| c.is_ascii_digit()) => Some(t!(character_heals_in_days, days = escape(days))),
        time => Some(t!(character_healing, time = escape(time))),
    };
    let modifiers = effect.modifiers.iter().map(|modifier| match modifier.on {
        Some(stat) => t!(character_modifier, modifier = signed(modifier.value), stat = words::stat(stat)),
        None => t!(character_modifier_to_all, modifier = signed(modifier.value)),
    });
    let lethal = effect.lethal.map(|interval| t!(character_lethal, interval = words::interval(interval)));
    let origin = effect.starter_roll.map(|roll| t!(character_starter_injury, roll));
    modifiers.chain(lethal).chain(note).chain(healing).chain(origin).collect()
}

pub fn condition(condition: &Condition) -> String {
    match &effect(&condition.effect)[..] {
        [] => escape_entry(&condition.name),
        parts => format!("{} ({})", escape_entry(&condition.name), parts.join(", ")),
    }
}

/// Damage and stress against their capacities.
pub fn health(sheet: &FourthEditionSheet) -> String {
    let figures = [
        t!(character_damage, damage = sheet.damage, capacity = sheet.hit_capacity()),
        t!(character_stress, stress = sheet.stress, capacity = sheet.stress_capacity()),
    ];
    dotted(
        figures
            .into_iter()
            .chain(sheet.down().map(|why| format!("**{}**", down(why))))
            .chain(travel::words::hardships(sheet)),
    )
}

pub fn sheet<S: Clone + Into<AnySheet>>(character: &Character<S>, full: bool) -> Card {
    let any = character.sheet().clone().into();
    let (rest, cut) = match &any {
        AnySheet::Fourth(sheet) => fourth_edition_lines(sheet, full),
        AnySheet::V22(sheet) => notes_and_story(&sheet.words, full),
        AnySheet::Owb(sheet) => notes_and_story(&sheet.words, full),
    };
    let owner = character.owner.as_ref().map_or_else(|| t!(character_npc), |owner| escape(&owner.name));
    let title = dotted([escape(&character.name), owner]);
    let items = any.gear().items.iter().filter(|_| any.game() != crate::rules::game::Game::Fourth);
    let gear = Some(join(items.map(crate::commands::gear::view::name_and_count), ", ")).filter(|gear| !gear.is_empty());
    let gear = gear.map(|gear| t!(classic_sheet_gear, gear = crate::discord::text::clip(&gear, CLASSIC_GEAR_CHARS)));
    let lines = [figures(&any), Vec::from_iter(gear), rest].concat();
    let footer = if cut { t!(character_sheet_is_cut) } else { String::new() };
    Card { footer, ..Card::new(title, lines) }
}

/// What anyone may see of a classic game's sheet.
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
pub fn ratings(sheet: &FourthEditionSheet) -> Vec<String> {
    let rated = |stat: Stat, rating: Rating| format!("{} **{rating}**", words::stat(stat));
    let attributes =
        Attribute::VARIANTS.iter().map(|&attribute| rated(Stat::Attribute(attribute), sheet.attribute(attribute)));
    let lines = [
        dotted(attributes.chain([rated(Stat::Cuf, sheet.cuf)])),
        dotted(sheet.skills.iter().map(|(&skill, &rating)| rated(Stat::Skill(skill), rating))),
        join(sheet.specialties.iter().map(|specialty| escape_entry(&specialty.name)), ", "),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

/// The lines, and whether anything is left out.
fn fourth_edition_lines(sheet: &FourthEditionSheet, full: bool) -> (Vec<String>, bool) {
    let counts = [
        (sheet.rads > 0).then(|| t!(character_rads, count = sheet.rads)),
        (sheet.permanent_rads > 0).then(|| t!(character_permanent_rads, count = sheet.permanent_rads)),
        (sheet.xp > 0).then(|| t!(character_xp, count = sheet.xp)),
    ];
    let mut lines = ratings(sheet);
    lines.extend(sheet.starter.then(|| t!(character_starter_npc)));
    for specialty in sheet.specialties.iter().filter(|_| full) {
        lines.extend(
            gear::view::helps(&specialty.helps)
                .map(|helps| format!("⭐ {}", labelled(escape_entry(&specialty.name), helps))),
        );
    }
    lines.push(health(sheet));
    lines.push(dotted(counts.into_iter().flatten()));
    for ailment in &sheet.conditions {
        lines.push(format!("{} {}", if ailment.injury { "🩸" } else { "⚠" }, condition(ailment)));
    }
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

/// The lines, and whether the notes are cut short.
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
        Some((heading, rest)) => format!("📖 {}", labelled(bold(heading), escape(rest))),
        None => format!("📖 {}", escape(line)),
    };
    story.iter().map(line).collect()
}

fn with_sheet(content: String, character: &AnyCharacter) -> Reply {
    Reply { content, private: true, ..sheet(character, false).into() }
}

/// Says which ratings were left at their default, if any were.
fn assumed_ratings(given: &GivenRatings) -> Option<String> {
    let attributes = Attribute::VARIANTS.iter().map(|&attribute| (Stat::Attribute(attribute), Rating::C));
    let assumed = attributes.chain([(Stat::Cuf, Rating::D)]).filter(|(stat, _)| !given.contains_key(stat));
    let ratings = join(assumed.map(|(stat, rating)| format!("{} {rating}", words::stat(stat))), ", ");
    (!ratings.is_empty()).then(|| t!(character_assumed_ratings, ratings))
}

pub fn created(character: &AnyCharacter, given: &GivenRatings) -> Reply {
    let lines = [t!(character_created, name = bold(&character.name))].into_iter().chain(assumed_ratings(given));
    with_sheet(join(lines, "\n"), character)
}

pub fn created_classic(character: &AnyCharacter) -> Reply {
    let command = refusals::command(character.sheet().game());
    with_sheet(t!(character_created_classic, name = bold(&character.name), command), character)
}

/// What a sheet holds under names that the player chose, each with its kind for `character_addition`.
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
    let added = join(added.iter().map(|(kind, name)| t!(character_addition, kind, name = bold_entry(name))), ", ");
    let content = if added.is_empty() {
        t!(character_edited)
    } else {
        t!(character_edited_and_added, additions = clip(&added, 1500))
    };
    with_sheet(content, character)
}

pub fn several_edited(characters: &[AnyCharacter]) -> Reply {
    let names = clip(&join(characters.iter().map(|character| bold(&character.name)), ", "), 1500);
    Reply::private(t!(character_several_edited, names))
}

pub fn chosen(character: &AnyCharacter) -> Reply {
    Reply::private(t!(character_chosen, name = bold(&character.name)))
}

pub fn list(all: &[CharacterListing], active: Option<CharacterId>) -> Card {
    let line = |listed: &CharacterListing| {
        let owner = listed.owner.iter().map(|owner| escape(&owner.name));
        dotted(
            [bold(&listed.name)]
                .into_iter()
                .chain(owner)
                .chain((active == Some(listed.id)).then(|| t!(character_list_active))),
        )
    };
    let none = all.is_empty().then(|| t!(character_list_empty));
    Card::new(t!(character_list_title), all.iter().map(line).chain(none).collect())
}

pub fn imported(character: &AnyCharacter, replaced: bool, left_out: &[FoundryOmission]) -> Vec<Reply> {
    let lines: Vec<String> =
        left_out.iter().map(|what| format!("• {}", escape(&clip(&file_errors::left_out(what), 200)))).collect();
    let left_out = if lines.is_empty() { Vec::new() } else { Card::new(t!(character_left_out_title), lines).pages() };
    [with_sheet(t!(character_imported, name = bold(&character.name), replaced), character)]
        .into_iter()
        .chain(left_out)
        .collect()
}

pub fn exported(character: &AnyCharacter, json: Vec<u8>) -> Reply {
    let stem: String = fold(&character.name).chars().filter(char::is_ascii_alphanumeric).collect();
    let name = format!("{}.json", if stem.is_empty() { "character" } else { &stem });
    Reply { file: Some((name, json)), ..Reply::private(t!(character_exported, name = bold(&character.name))) }
}

pub fn assigned(character: &AnyCharacter, player: UserId) -> Reply {
    Reply::public(t!(character_assigned, name = bold(&character.name), player = mention(player)))
}

pub fn deleted(characters: &[AnyCharacter]) -> Reply {
    let names = clip(&join(characters.iter().map(|character| escape(&character.name)), ", "), 1500);
    Reply::private(t!(character_deleted, names))
}

/// The notes and the life story, and whether any of them is left out.
fn notes_and_story(words: &ClassicSheetText, full: bool) -> (Vec<String>, bool) {
    let (mut lines, cut) = notes(&words.notes, full);
    lines.extend(story(if full { &words.story } else { &[] }));
    (lines, cut || !full && !words.story.is_empty())
}
