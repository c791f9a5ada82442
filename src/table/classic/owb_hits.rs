//! The White Box rolls that hurt someone. Their damage waits for a tap.

use super::{
    ClassicChangeKind, ClassicRefusal, ClassicRollOptions, RollSubject,
    owb::OwbFigureSource,
    record_faces,
    targets::{ClassicTarget, Targets},
};
use crate::{
    rules::{
        classic::ClassicOutcome,
        dice::Dice,
        game::{AnySheet, Game},
        owb::{
            OwbSheet,
            play::{self, OwbAttackSetup, OwbExplosionRoll, SavingThrow},
        },
        plain_dice::DiceSum,
    },
    table::{
        Result, Tx, characters,
        rolls::plain_dice::{ClassicHit, NewPlainDice},
    },
};

pub struct OwbAttackOptions<'a> {
    pub target: Option<&'a str>,
    pub armor_class: Option<i32>,
    pub bonus: Option<i32>,
    pub modifier: i32,
    pub damage: &'a DiceSum,
    pub naturals: bool,
    pub melee: &'a [String],
}

impl ClassicTarget {
    fn figure(&self, read: fn(&OwbSheet) -> Option<i32>) -> Option<i32> {
        if let AnySheet::Owb(sheet) = self.character.as_ref()?.sheet() { read(sheet) } else { None }
    }

    pub(super) fn hit(&self, damage: i64) -> Option<ClassicHit> {
        let damage = u16::try_from(damage.max(0)).unwrap_or(u16::MAX);
        (damage > 0).then(|| ClassicHit { target: self.id, name: self.name.clone(), damage, has_killed: None })
    }

    /// The first armor class that is typed for a sheet stays on it, if the caller may change that sheet.
    fn remember_armor_class(&self, tx: &mut Tx<'_>, typed: i32) -> Result<()> {
        if let Some(mut character) = self.character.clone().filter(|character| character.is_controlled_by(tx))
            && let AnySheet::Owb(OwbSheet { armor_class: known @ None, .. }) = character.sheet_mut()
        {
            *known = Some(typed);
            tx.label_change(ClassicChangeKind::ClassicFigure, character.public_name());
            character.save(tx)?;
        }
        Ok(())
    }
}

fn hidden_names<'t>(targets: impl IntoIterator<Item = &'t ClassicTarget>) -> Vec<String> {
    targets.into_iter().filter(|target| target.hidden).map(|target| target.name.clone()).collect()
}

/// Each name, with whom it stands for if that is known.
type Melee = Vec<(String, Option<ClassicTarget>)>;

async fn melee(tx: &Tx<'_>, targets: &Targets, names: &[String]) -> Result<Melee> {
    let mut melee = Vec::new();
    for name in names {
        let known = targets.exactly(tx, name).await?;
        melee.push((known.as_ref().map_or(name, |known| &known.name).clone(), known));
    }
    Ok(melee)
}

fn names_in(melee: &Melee) -> Vec<String> {
    melee.iter().map(|(name, _)| name.clone()).collect()
}

fn known_in<'m>(melee: &'m Melee, struck: Option<&String>) -> Option<&'m ClassicTarget> {
    melee.iter().find(|(name, _)| Some(name) == struck)?.1.as_ref()
}

/// The attacker, and their bonus. A bonus that is typed for a named sheet that lacks it stays on that sheet.
async fn attacker(tx: &mut Tx<'_>, asked: ClassicRollOptions<'_>, typed: Option<i32>) -> Result<(RollSubject, i32)> {
    let figure = OwbFigureSource { option: "bonus", typed, on_sheet: |sheet| Some(sheet.attack) };
    let (bonus, character) = figure.read(tx, asked).await?;
    if let Some(character) = &character
        && let Some(dead) = asked.own_target(tx, Game::Owb, character).await?.filter(ClassicTarget::is_dead)
    {
        return Err(ClassicRefusal::IsDead { name: dead.name }.into());
    }
    if let Some(mut character) = character.clone().filter(|character| character.sheet().lacks_attack) {
        let name = characters::typed_name(tx, &character).await?;
        character.sheet_mut().set_attack(typed.ok_or(ClassicRefusal::NeedsAttackBonus { character: name })?);
        tx.label_change(ClassicChangeKind::ClassicFigure, character.public_name());
        character.save(tx)?;
    }
    Ok((asked.subject(tx, character.as_ref(), typed.is_some()).await?, bonus.unwrap_or(0)))
}

/// With neither a target nor an armor class, a shot into a melee is rolled against whomever it would strike.
pub async fn attack(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    options: &OwbAttackOptions<'_>,
) -> Result<NewPlainDice> {
    let (mut who, bonus) = attacker(tx, asked, options.bonus).await?;
    let targets = Targets::read(tx, Game::Owb).await?;
    let melee = melee(tx, &targets, options.melee).await?;
    let named = if let Some(name) = options.target { Some(targets.one(tx, name).await?) } else { None };
    if let Some(dead) = named.as_ref().filter(|target| target.is_dead()) {
        return Err(ClassicRefusal::IsDead { name: dead.name.clone() }.into());
    }
    let armor_of =
        |target: Option<&ClassicTarget>| options.armor_class.or_else(|| target?.figure(|sheet| sheet.armor_class));
    let picks_first = named.is_none() && options.armor_class.is_none() && !melee.is_empty();
    if picks_first && let Some((name, _)) = melee.iter().find(|(_, known)| armor_of(known.as_ref()).is_none()) {
        return Err(ClassicRefusal::NeedsArmorClass { name: Some(name.clone()) }.into());
    } else if !picks_first && armor_of(named.as_ref()).is_none() {
        return Err(ClassicRefusal::NeedsArmorClass { name: named.map(|target| target.name) }.into());
    } else if let Some((target, typed)) = named.as_ref().zip(options.armor_class) {
        target.remember_armor_class(tx, typed)?;
    }
    let (attack, sums) = record_faces(tx, |dice: &mut dyn Dice| {
        let picked = picks_first.then(|| play::pick_melee_victim(&names_in(&melee), dice)).flatten();
        let target = named.as_ref().or(known_in(&melee, picked.as_ref()));
        let setup = OwbAttackSetup {
            bonus: bonus + options.modifier,
            armor_class: armor_of(target).unwrap_or_default(),
            damage: options.damage.clone(),
            naturals: options.naturals,
            melee: if picks_first { Vec::new() } else { names_in(&melee) },
        };
        let mut attack = setup.roll(dice);
        attack.target = target.map(|target| target.name.clone());
        attack.is_armor_secret = options.armor_class.is_none() && target.is_some_and(|target| target.npc);
        attack.struck = attack.struck.or(picked.filter(|_| attack.damage.is_some()));
        attack
    });
    let struck = if melee.is_empty() { named.as_ref() } else { known_in(&melee, attack.struck.as_ref()) };
    who.hits.extend(struck.zip(attack.damage.as_ref()).and_then(|(target, damage)| target.hit(damage.total())));
    who.hidden_names = hidden_names(named.iter().chain(melee.iter().flat_map(|(_, known)| known)));
    let made = asked.store(tx, None, who, (ClassicOutcome::Attack(attack), sums)).await?;
    super::health::apply_if_automatic(tx, made).await
}

/// Picks whom fire into a melee strikes, and rolls any `damage` for them.
pub async fn stray(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    names: &[String],
    damage: Option<&DiceSum>,
) -> Result<NewPlainDice> {
    let melee = melee(tx, &Targets::read(tx, Game::Owb).await?, names).await?;
    let ((struck, damage), sums) = record_faces(tx, |dice| {
        (
            play::pick_melee_victim(&names_in(&melee), dice).unwrap_or_default(),
            damage.map(|damage| damage.clone().roll(dice)),
        )
    });
    let hit =
        known_in(&melee, Some(&struck)).zip(damage.as_ref()).and_then(|(target, damage)| target.hit(damage.total()));
    let outcome = match damage {
        Some(damage) => ClassicOutcome::StrayHit(struck, damage),
        None => ClassicOutcome::Stray(struck),
    };
    let hidden_names = hidden_names(melee.iter().flat_map(|(_, known)| known));
    let who = RollSubject { hits: Vec::from_iter(hit), hidden_names, ..RollSubject::default() };
    let made = asked.store(tx, None, who, (outcome, sums)).await?;
    super::health::apply_if_automatic(tx, made).await
}

#[derive(Clone, Copy)]
pub struct OwbExplosionOptions<'a> {
    pub targets: Option<&'a str>,
    /// With several targets, it is for those whose sheets have none.
    pub save: Option<i32>,
    pub modifier: i32,
    pub helmet: bool,
}

pub async fn explosion(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    options: OwbExplosionOptions<'_>,
) -> Result<NewPlainDice> {
    let OwbExplosionOptions { save, modifier, helmet, .. } = options;
    let asked = ClassicRollOptions { victim: true, ..asked };
    if options.targets.is_none() {
        let (save, character) = OwbFigureSource::save(save).read(tx, asked).await?;
        let mut who = RollSubject::of(tx, character.as_ref()).await?;
        let (rolled, sums) = record_faces(tx, |dice| OwbExplosionRoll::roll(save, modifier, helmet, dice));
        if let Some(character) = character.filter(|character| character.sheet().max_hp.is_some())
            && let Some(target) = asked.own_target(tx, Game::Owb, &character).await?
        {
            who.hidden_names = hidden_names([&target]);
            who.hits.extend(target.hit(rolled.damage().into()));
        }
        return asked.store(tx, None, who, (ClassicOutcome::Explosion(rolled), sums)).await;
    }
    let names = itertools::join(options.targets.into_iter().chain(asked.character), ",");
    let victims = Targets::read(tx, Game::Owb).await?.list(tx, Some(&names)).await?;
    let (rolls, sums) = record_faces(tx, |dice| {
        let blast = OwbExplosionRoll::roll(None, modifier, helmet, dice);
        let numbers = victims
            .iter()
            .map(|victim| save.filter(|_| victims.len() == 1).or(victim.figure(|sheet| sheet.save)).or(save));
        let saves = numbers.map(|number| Some(SavingThrow::roll(number?, modifier + i32::from(helmet), dice)));
        Vec::from_iter(saves.map(|save| OwbExplosionRoll { save, ..blast }))
    });
    let hits = victims.iter().zip(&rolls).filter_map(|(victim, rolled)| victim.hit(rolled.damage().into())).collect();
    let outcome = ClassicOutcome::Explosions(victims.iter().map(|victim| victim.name.clone()).zip(rolls).collect());
    let who = RollSubject { hits, hidden_names: hidden_names(&victims), ..RollSubject::default() };
    let made = asked.store(tx, None, who, (outcome, sums)).await?;
    super::health::apply_if_automatic(tx, made).await
}
