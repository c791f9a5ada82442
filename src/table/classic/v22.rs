//! Version 2.2's task checks, from a typed asset or a sheet.

use strum::VariantArray;

use super::{Asked, OlderRefusal, Subject, noting};
use crate::{
    rules::{
        game::Game,
        names::{self, same, tidy},
        older::Outcome,
        v22::{Attribute, Sheet, sheet::skill_name, task::Task},
    },
    table::{
        Result, Thing, Tx,
        characters::{self, Character},
        packs,
        rolls::plain_dice::Made,
    },
};

pub const MAX_ASSET: i32 = 40;

/// `asset` is a number, an attribute or a skill; `task` has all but its value.
pub async fn check(
    tx: &mut Tx<'_>,
    asked: Asked<'_>,
    asset: &str,
    attribute: Option<Attribute>,
    task: Task,
) -> Result<Made> {
    let asset = tidy(asset);
    let typed = !asset.contains(char::is_alphabetic);
    let character = asked.sheet::<Sheet>(tx, typed).await?;
    let (title, asset) = match &character {
        _ if typed => (None, added(&asset).ok_or(OlderRefusal::BadAsset)?),
        Some(character) => read(tx, character, &asset, attribute).await.map(|(name, it)| (Some(name), it))?,
        None => return Err(asked.lacks(tx, Game::V22, "asset").await),
    };
    let who = Subject::of(tx, character.as_ref()).await?;
    let rolled = noting(tx, |dice| Outcome::Task(Task { asset, ..task }.roll(dice)));
    asked.keep(tx, title, who, rolled).await
}

/// `11`, or `7+4`.
fn added(typed: &str) -> Option<i32> {
    let parts = typed.split('+').map(|part| part.trim().parse::<u8>().ok().map(i32::from));
    parts.sum::<Option<i32>>().filter(|&asset| asset <= MAX_ASSET)
}

/// The asset's name and value. A skill that the sheet lacks counts 0, if its attribute is known.
async fn read(
    tx: &Tx<'_>,
    character: &Character<Sheet>,
    typed: &str,
    attribute: Option<Attribute>,
) -> Result<(String, i32)> {
    let sheet = character.sheet();
    if let Some(attribute) = Attribute::named(typed) {
        return Ok((attribute.to_string(), sheet.score(attribute)));
    }
    let ((typed, written), tables) = (skill_name(typed), packs::v22_tables(tx).await?);
    let attribute = attribute.or(written);
    let listed = tables.skills.keys().filter(|name| !sheet.skills.iter().any(|it| same(&it.name, name)));
    let known = Vec::from_iter(sheet.skills.iter().map(|it| &it.name).chain(listed));
    let misspelt = names::nearest(typed, known.iter().map(|name| name.as_str())).is_some();
    let name = match names::find(typed, known.iter().map(|name| (*name, *name))) {
        Ok(name) => name.clone(),
        Err(unmatched) if attribute.is_some() && !unmatched.ambiguous && !misspelt => Thing::Skill.name(typed)?,
        Err(unmatched) => return Err(OlderRefusal::NoSuchSkill(unmatched).into()),
    };
    let own = sheet.skills.iter().find(|it| it.name == name).and_then(|it| it.attribute);
    let attribute = attribute.or(own).or(tables.attribute(&name));
    let Some(attribute) = attribute else {
        return Err(OlderRefusal::NeedsAttribute(name, characters::typed_name(tx, character).await?).into());
    };
    let level = sheet.level(&name);
    Ok((format!("{name} ({attribute})"), sheet.score(attribute) + level))
}

/// The skills and attributes of whoever the seat would roll as.
pub async fn assets(tx: &Tx<'_>, character: Option<&str>) -> Result<Vec<String>> {
    let Some(character) = Asked { character, ..Asked::default() }.sheet::<Sheet>(tx, false).await? else {
        return Ok(Vec::new());
    };
    let skills = character.sheet().skills.iter().map(|it| it.name.clone());
    Ok(skills.chain(Attribute::VARIANTS.iter().map(Attribute::to_string)).collect())
}
