//! Version 2.2's task checks, from a typed asset or a sheet.

use itertools::Itertools;
use strum::VariantArray;

use super::{ClassicChangeKind, ClassicRefusal, ClassicRollOptions, RollSubject, record_faces};
use crate::{
    limits::TYPED_ASSET,
    rules::{
        classic::ClassicOutcome,
        game::Game,
        names::{self, normalize, same},
        v22::{V22Attribute, V22Sheet, sheet::skill_name, task::TaskCheck},
    },
    table::{
        NameKind, Result, Tx,
        characters::{self, Character},
        packs,
        rolls::plain_dice::NewPlainDice,
    },
};

/// `asset` is a number, an attribute or a skill; its value replaces the asset in `task`.
pub async fn check(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    asset: &str,
    attribute: Option<V22Attribute>,
    task: TaskCheck,
) -> Result<NewPlainDice> {
    let asset = normalize(asset);
    let typed = !asset.contains(char::is_alphabetic);
    let character = asked.sheet::<V22Sheet>(tx, typed).await?;
    let (title, asset) = match &character {
        _ if typed => (None, parse_asset(&asset).ok_or(ClassicRefusal::BadAsset)?),
        Some(character) => {
            asset_on_sheet(tx, character, &asset, attribute).await.map(|(name, value)| (Some(name), value))?
        }
        None => return Err(asked.missing_figure(tx, Game::V22, "asset").await),
    };
    let who = RollSubject::of(tx, character.as_ref()).await?;
    let rolled = record_faces(tx, |dice| ClassicOutcome::Task(TaskCheck { asset, ..task }.roll(dice)));
    asked.store(tx, title, who, rolled).await
}

/// `11`, or `7+4`.
fn parse_asset(typed: &str) -> Option<i32> {
    let parts = typed.split('+').map(|part| part.trim().parse::<u8>().ok().map(i32::from));
    parts.sum::<Option<i32>>().filter(|&asset| asset <= TYPED_ASSET)
}

/// A skill, with the attribute that it is rolled with.
pub(super) struct RolledSkill {
    name: String,
    attribute: V22Attribute,
    /// Nothing in the campaign gave that attribute.
    is_new: bool,
}

/// The attribute is the typed one, or else that on this sheet, in a pack, or on another player's sheet.
pub(super) async fn find_skill(
    tx: &Tx<'_>,
    character: &Character<V22Sheet>,
    typed: &str,
    attribute: Option<V22Attribute>,
) -> Result<RolledSkill> {
    let (typed, written) = skill_name(typed);
    let attribute = attribute.or(written);
    let tables = packs::v22_tables(tx).await?;
    let party = characters::party_of::<V22Sheet>(tx).await?;
    let own = character.sheet().skills.iter().map(|skill| (&skill.name, skill.attribute));
    let listed = tables.skills.keys().map(|name| (name, tables.attribute(name)));
    let others = party.iter().flat_map(|other| &other.sheet().skills).filter(|skill| skill.attribute.is_some());
    let all = Vec::from_iter(own.chain(listed).chain(others.map(|skill| (&skill.name, skill.attribute))));
    let known = Vec::from_iter(all.iter().map(|&(name, _)| name).unique_by(|name| names::fold(name)));
    let misspelt = names::nearest(typed, known.iter().map(|name| name.as_str())).is_some();
    let name = match names::find(typed, known.iter().map(|name| (*name, *name))) {
        Ok(name) => name.clone(),
        Err(unmatched) if attribute.is_some() && !unmatched.ambiguous && !misspelt => NameKind::Skill.name(typed)?,
        Err(unmatched) => return Err(ClassicRefusal::NoSuchSkill(unmatched).into()),
    };
    let given = all.iter().filter(|(other, _)| same(other, &name)).find_map(|&(_, attribute)| attribute);
    match attribute.or(given) {
        Some(attribute) => Ok(RolledSkill { name, attribute, is_new: given.is_none() }),
        None => {
            Err(ClassicRefusal::NeedsAttribute { skill: name, character: characters::typed_name(tx, character).await? }
                .into())
        }
    }
}

/// The asset's name and value. A skill that the sheet lacks counts 0. An attribute that had to be typed goes onto the sheet.
async fn asset_on_sheet(
    tx: &mut Tx<'_>,
    character: &Character<V22Sheet>,
    typed: &str,
    attribute: Option<V22Attribute>,
) -> Result<(String, i32)> {
    let sheet = character.sheet();
    if let Some(attribute) = V22Attribute::named(typed) {
        return Ok((attribute.to_string(), sheet.score(attribute)));
    }
    let RolledSkill { name, attribute, is_new } = find_skill(tx, character, typed, attribute).await?;
    if is_new {
        let mut changed = character.clone();
        changed.sheet_mut().skill_mut(&name).attribute = Some(attribute);
        tx.label_change(ClassicChangeKind::ClassicFigure, changed.public_name());
        changed.save(tx)?;
    }
    Ok((format!("{name} ({attribute})"), sheet.score(attribute) + sheet.level(&name)))
}

/// The skills and attributes of whoever the caller would roll as.
pub async fn assets(tx: &Tx<'_>, character: Option<&str>) -> Result<Vec<String>> {
    let Some(character) =
        ClassicRollOptions { character, ..ClassicRollOptions::default() }.sheet::<V22Sheet>(tx, false).await?
    else {
        return Ok(Vec::new());
    };
    let skills = character.sheet().skills.iter().map(|skill| skill.name.clone());
    Ok(skills.chain(V22Attribute::VARIANTS.iter().map(V22Attribute::to_string)).collect())
}
