//! Making, painting, saving and removing a map, and putting combatants on it.

use std::sync::Arc;

use itertools::Itertools;
use strum::VariantArray;

use super::{FightMap, MapRefusal, Position};
use crate::{
    files::pack::single::SingleEntry,
    rules::{
        combat::{mark::MarkLabel, situation::Cover},
        map::{
            BattleMap,
            hex::{MapHex, MapSize},
            paint::{Paint, WallSide},
            scenes::MapScene,
            selection,
            text::NamedMap,
        },
        names::{self, same},
    },
    table::{
        NameKind, Result, Tx,
        fights::{
            self, Fight, FightChangeKind, FightRefusal, OpenFight, effects::FightEffect, links::CombatantRef, people,
            vehicles,
        },
        packs,
        vehicles::Vehicle,
    },
};

/// A scene with no seed gets one up to this.
const RANDOM_SEEDS: u32 = 9999;

#[derive(Clone, Copy, Default)]
pub struct NewMapOptions<'a> {
    /// A generated scene, or a saved map.
    pub scene: Option<&'a str>,
    pub size: Option<&'a str>,
    pub seed: Option<u32>,
    /// How many hexes apart the sides begin.
    pub distance: Option<u32>,
}

pub enum MapSource {
    Generated { scene: MapScene, seed: u32 },
    Saved { name: String },
}

pub struct NewMap {
    pub source: MapSource,
    pub size: MapSize,
    pub distance: u32,
    pub replaced_one: bool,
}

impl Fight {
    fn need_map(&self) -> Result<&FightMap> {
        Ok(self.map.as_ref().ok_or(MapRefusal::NoMap)?)
    }

    fn need_map_control(&self, tx: &Tx<'_>) -> Result<()> {
        self.need_runner(tx)?;
        if self.map.as_ref().is_some_and(|map| map.is_referees) && !tx.is_referee() {
            return Err(MapRefusal::RefereesMap.into());
        }
        Ok(())
    }

    /// Takes everyone off the map, and sets up on the new one those whom the caller may place.
    fn begin_on(&mut self, tx: &mut Tx<'_>, layout: Option<BattleMap>) {
        self.replace_map(tx, layout.map(|layout| FightMap { layout: Arc::new(layout), is_referees: tx.is_referee() }));
        let mut old = Vec::new();
        for entry in &mut self.entries {
            for member in &mut entry.members {
                let who = CombatantRef::new(tx.fight_channel, self.id, entry.actor, member.number);
                old.push((who, std::mem::take(&mut member.position)));
            }
        }
        for vehicle in &mut self.vehicles {
            old.push((
                CombatantRef::new(tx.fight_channel, self.id, vehicle.actor, None),
                std::mem::take(&mut vehicle.member.position),
            ));
        }
        tx.journal.record_effect(&FightEffect::Placed(old));
        self.set_up(|entry| !entry.npc || entry.is_played_by(tx));
    }
}

/// The generated scenes and, for a referee, the saved maps.
pub async fn scene_names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(MapScene::VARIANTS.iter().map(ToString::to_string).chain(packs::names(tx, |pack| &pack.maps).await?).collect())
}

async fn find_or_generate(tx: &mut Tx<'_>, options: NewMapOptions<'_>) -> Result<(BattleMap, MapSource)> {
    let known = scene_names(tx).await?;
    let typed = options.scene.unwrap_or(MapScene::Blank.into());
    let name = names::find(typed, known.iter().map(|name| (name, name)))
        .map_err(|unmatched| MapRefusal::UnknownScene { typed: unmatched.typed, options: unmatched.options })?;
    if let Some(&scene) = MapScene::VARIANTS.iter().find(|&&scene| same(scene.into(), name)) {
        let size = options.size.map(str::parse).transpose()?.unwrap_or_default();
        let seed =
            options.seed.or((scene == MapScene::Blank).then_some(0)).unwrap_or_else(|| tx.dice.number(RANDOM_SEEDS));
        return Ok((scene.generate(size, seed, options.distance), MapSource::Generated { scene, seed }));
    }
    let given =
        [("size", options.size.is_some()), ("seed", options.seed.is_some()), ("distance", options.distance.is_some())];
    if let Some((option, _)) = given.into_iter().find(|(_, is_given)| *is_given) {
        return Err(MapRefusal::NotForSavedMap { option }.into());
    }
    let saved = packs::map(tx, name)
        .await?
        .ok_or_else(|| MapRefusal::UnknownScene { typed: name.clone(), options: Vec::new() })?;
    Ok((saved.map, MapSource::Saved { name: saved.name }))
}

/// It starts a fight if the channel has none.
pub async fn new(tx: &mut Tx<'_>, options: NewMapOptions<'_>) -> Result<NewMap> {
    tx.label_change(FightChangeKind::NewMap, None);
    if Fight::here(tx).await?.is_none() {
        fights::start(tx, None, false).await?;
    }
    let mut fight = OpenFight::load(tx, None).await?.fight;
    fight.need_map_control(tx)?;
    let (layout, source) = find_or_generate(tx, options).await?;
    let distance = layout.start(false).distance(layout.start(true));
    let made = NewMap { source, size: layout.size(), distance, replaced_one: fight.map.is_some() };
    fight.begin_on(tx, Some(layout));
    fight.store_changed(tx)?;
    Ok(made)
}

pub async fn remove(tx: &mut Tx<'_>) -> Result<()> {
    let mut fight = OpenFight::load(tx, None).await?.fight;
    fight.need_map()?;
    fight.need_map_control(tx)?;
    tx.label_change(FightChangeKind::RemoveMap, None);
    fight.begin_on(tx, None);
    fight.store_changed(tx)
}

pub struct Painted {
    pub paint: Paint,
    pub hexes: usize,
    /// For a wall or a door.
    pub sides: Vec<WallSide>,
}

pub async fn paint(tx: &mut Tx<'_>, hexes: &str, paint: &str, side: Option<WallSide>) -> Result<Painted> {
    let mut fight = OpenFight::load(tx, None).await?.fight;
    let map = fight.need_map()?.clone();
    fight.need_map_control(tx)?;
    let groups = selection::read(hexes, map.layout.size())?;
    let paint = Paint::find(paint)?;
    let (layout, sides) = map.layout.painted(&groups, paint, side)?;
    tx.label_change(FightChangeKind::PaintMap, None);
    fight.replace_map(tx, Some(FightMap { layout: Arc::new(layout), ..map }));
    // A move that waits for its roll was planned on the old ground.
    fight.entries.iter_mut().flat_map(|entry| &mut entry.members).for_each(|member| member.position.stops.clear());
    fight.store_changed(tx)?;
    Ok(Painted { paint, hexes: selection::hexes(&groups).len(), sides })
}

/// Puts the map into the house pack, without its combatants. Returns its name.
pub async fn save(tx: &mut Tx<'_>, name: &str) -> Result<String> {
    tx.require_referee()?;
    let map = BattleMap::clone(&OpenFight::load(tx, None).await?.fight.need_map()?.layout);
    let name = NameKind::Entry.name(name)?;
    if MapScene::VARIANTS.iter().any(|&scene| same(scene.into(), &name)) {
        return Err(MapRefusal::NameOfScene { name }.into());
    }
    packs::house::put(tx, SingleEntry::Map(NamedMap { name: name.clone(), map })).await?;
    Ok(name)
}

pub struct Placed {
    /// Each name that was typed, with the hexes of those it stands for. With no hex, they are off the map.
    pub names: Vec<(String, Vec<MapHex>)>,
    pub is_secret: bool,
}

/// `at` is `off`, or hexes, which go to the combatants in turn. Whoever changes hex leaves their cover.
pub async fn place(tx: &mut Tx<'_>, typed: &str, at: &str) -> Result<Placed> {
    let mut open = OpenFight::load(tx, None).await?;
    let size = open.fight.need_map()?.layout.size();
    let is_off = ["off", "off map", "none"].iter().any(|word| same(word, at));
    let groups = if is_off { Vec::new() } else { selection::read(at, size)? };
    let mut hexes = groups.iter().flat_map(|group| &group.hexes).copied().cycle();
    let is_under_way = open.fight.setup().is_none() && open.fight.turn().0.round > 0;
    let mut positions = Vec::new();
    let mut uncovered = Vec::new();
    let mut names = Vec::new();
    for name in people::in_fight(tx, typed).await? {
        let (pick, name) = match open.find_by_name(tx, &name) {
            Ok(found) => found,
            Err(unknown) => {
                let vehicle = Vehicle::find(tx, Some(&name)).await.map_err(|_| unknown)?.controlled_by(tx).await?;
                let own = vehicles::bring_in(tx, vehicle.id).await?.ok_or(FightRefusal::CardsOnly)?;
                if own.position.hex.is_some() && is_under_way && !open.fight.is_run_by(tx) {
                    return Err(MapRefusal::MustMove { name: own.name }.into());
                }
                let hex = hexes.next();
                open.secret |= own.hidden;
                positions.push((own.combatant_ref, Position { hex, ..own.position }));
                names.push((own.name, Vec::from_iter(hex)));
                continue;
            }
        };
        let entry = &open.fight.entries[pick.entry];
        open.fight.need_control_of(tx, entry)?;
        let mut own = Vec::new();
        for member in &entry.members[pick.members(entry)] {
            let (old, new) = (open.fight.position_of(member).hex, hexes.next());
            if old.is_some() && is_under_way && !open.fight.is_run_by(tx) {
                return Err(MapRefusal::MustMove { name }.into());
            }
            let who = CombatantRef::new(tx.fight_channel, open.fight.id, entry.actor, member.number);
            let has_cover = member.marks.iter().any(|mark| matches!(mark.label, MarkLabel::Cover(..)));
            uncovered.extend((has_cover && old.zip(new).is_some_and(|(old, new)| old != new)).then_some(who));
            positions.push((who, Position { watches: member.position.watches, ..Position::at(new) }));
            own.extend(new);
        }
        names.push((name, own.into_iter().unique().collect()));
    }
    let subject = names.iter().exactly_one().ok().filter(|_| !open.secret).map(|(name, _)| name.clone());
    tx.label_change(FightChangeKind::Place, subject);
    tx.journal.private |= open.secret;
    super::set_positions(tx, positions).await?;
    for who in uncovered {
        who.mark_cover(tx, Cover::default()).await?;
    }
    Ok(Placed { names, is_secret: open.secret })
}
