//! Setting an attack up from the sheet, the fight, what is remembered and what was typed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Attack, Block, advance, release};
use crate::{
    rules::{
        combat::{
            MAX_HELP,
            hit::Force,
            situation::{Aim, Circumstance, Cover, Extent, Range, Reason, Situation},
        },
        location::Location,
        notation::{Notation, Visibility},
        rating::Attribute,
        roll::Shot,
        sheet::{
            gear::Item,
            prepare::{Prepared, Tool},
            weapon::{Class, Figures, Weapon},
        },
        skill::{Skill, Stat},
    },
    store::Record,
    table::{
        Id, Result, Tx,
        characters::Character,
        combat::{
            CombatRefusal, Kind, Scene, Shown,
            blows::Blow,
            who::{Field, Who},
        },
        journal::Deed,
        rolls::{RollRecord, Rolled},
    },
};

/// How many attackers a target remembers.
const REMEMBERED: usize = 50;
const UNARMED: &str = "unarmed";

/// An attack as it was typed.
#[derive(Clone, Default)]
pub struct Order<'a> {
    /// Typed dice, ammo dice, modifiers and a title.
    pub notation: Notation,
    pub attacker: Option<&'a str>,
    pub weapon: Option<&'a str>,
    /// These replace the weapon's own.
    pub figures: Figures,
    pub target: Option<&'a str>,
    pub second: Option<&'a str>,
    /// For a target with no sheet.
    pub target_armor: Option<u32>,
    pub range: Option<Range>,
    pub aim: Option<Aim>,
    pub cover: Option<Extent>,
    pub cover_rating: Option<u32>,
    pub called: Option<Location>,
    pub situation: &'a str,
    pub group: bool,
    pub block: Option<bool>,
    pub kill: bool,
}

/// Under `channel/target`. It lasts as long as the fight that it was noted in.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::table::combat) struct Stance {
    fight: Option<Id>,
    pub cover: Cover,
    pub armor: u32,
    /// By attacker.
    from: BTreeMap<String, (Range, Aim)>,
}

impl Record for Stance {
    const KIND: &'static str = "stance";
    const UNDOABLE: bool = true;
}

impl Cover {
    /// With what was typed on top. A rating alone means partial cover.
    pub(in crate::table::combat) fn amended(self, extent: Option<Extent>, rating: Option<u32>) -> Result<Self> {
        let unsaid =
            if self.extent == Extent::None && rating.is_some_and(|it| it > 0) { Extent::Partial } else { self.extent };
        match (extent.unwrap_or(unsaid), rating) {
            (Extent::None, _) => Ok(Self::default()),
            (_, None) if self.extent == Extent::None => Err(CombatRefusal::NeedsCoverRating.into()),
            (extent, rating) => Ok(Self { extent, rating: rating.unwrap_or(self.rating) }),
        }
    }
}

impl Stance {
    pub async fn of(tx: &Tx<'_>, target: &Who) -> Result<Self> {
        let fight = target.spot.map(|spot| spot.fight);
        let stored = tx.get::<Self>(format!("{}/{}", tx.seat.channel, target.key())).await?;
        Ok(stored.filter(|it| it.fight == fight).unwrap_or(Self { fight, ..Self::default() }))
    }

    /// Nothing is remembered of a target with no name.
    pub async fn keep(&self, tx: &mut Tx<'_>, target: &Who) -> Result<()> {
        if *target != Who::default() && *self != Self::of(tx, target).await? {
            tx.put(format!("{}/{}", tx.seat.channel, target.key()), self)?;
        }
        Ok(())
    }
}

impl Order<'_> {
    /// The item from the sheet, if any, and the weapon with the typed figures on top.
    fn arms<'c>(&self, character: Option<&'c Character>) -> Result<(Option<&'c Item>, Weapon)> {
        let unarmed = self.weapon.is_some_and(|name| crate::rules::names::same(name, UNARMED));
        let item = match character.map(|it| &it.sheet().gear).filter(|_| !unarmed) {
            Some(gear) if self.weapon.is_some() => Some(gear.weapon(self.weapon)?),
            Some(gear) if self.figures.class.is_none() => gear.in_hand(),
            _ => None,
        };
        let mut weapon = item.and_then(|item| item.weapon.clone()).unwrap_or_default();
        if unarmed {
            weapon.set(Figures { class: Some(Class::Melee), damage: Some(1), ..Figures::default() });
        }
        weapon.set(self.figures);
        match item {
            _ if self.kill || weapon.damage.is_some() || weapon.blast.is_some() => Ok((item, weapon)),
            None if character.is_some() => Err(CombatRefusal::NoWeapon.into()),
            _ => Err(CombatRefusal::NeedsDamage.into()),
        }
    }

    fn dice(
        &self,
        tx: &Tx<'_>,
        character: Option<&Character>,
        item: Option<&Item>,
        weapon: &Weapon,
    ) -> Result<(Prepared, Notation)> {
        let mut notation = Notation { visibility: Some(Visibility::Public), ..self.notation.clone() };
        if self.kill {
            (notation.stat, notation.attribute, notation.ammo, notation.unpushable) =
                (None, Some(Attribute::Emp), None, true);
            notation.title = Some("Killing blow".into());
        } else if notation.ratings.is_empty() {
            notation.stat.get_or_insert(Stat::Skill(weapon.skill));
        } else {
            notation.title.get_or_insert_with(|| "Attack".into());
            notation.attribute.get_or_insert(weapon.skill.attribute());
        }
        let dice = notation.ammo.take_if(|_| item.is_none());
        let mut prepared = match character {
            Some(character) => {
                character.prepare(tx, &notation, item.filter(|_| !self.kill).map_or(Tool::Hands, Tool::Named))?
            }
            None if notation.ratings.is_empty() => return Err(CombatRefusal::NeedsDamage.into()),
            None => Prepared { check: notation.check()?, sources: Vec::new(), item: None },
        };
        if item.is_none() && weapon.is_firearm() && !self.kill {
            prepared.check.shot = Some(Shot { dice: dice.unwrap_or(0), loaded: None });
        } else if dice.is_some_and(|dice| dice > 0) {
            return Err(crate::rules::sheet::prepare::Unready::NoAmmoDice.into());
        }
        prepared.check.location = false;
        Ok((prepared, notation))
    }
}

async fn blow(tx: &Tx<'_>, target: Who, force: Force) -> Result<(Blow, Stance)> {
    let stance = Stance::of(tx, &target).await?;
    Ok((Blow::new(target, force, stance.cover, stance.armor), stance))
}

/// The attack, and the roll in this channel that it closed.
pub async fn begin(tx: &mut Tx<'_>, order: &Order<'_>) -> Result<(Shown, Option<Rolled>)> {
    if order.notation.visibility.is_some_and(|it| it != Visibility::Public) {
        return Err(CombatRefusal::MustBePublic.into());
    }
    let field = Field::read(tx).await?;
    let attacker = field.actor(tx, order.attacker).await?;
    let target = match order.target {
        Some(name) => field.one(tx, name, true).await?,
        None if order.kill => return Err(CombatRefusal::NeedsTarget.into()),
        None => Who::default(),
    };
    let (character, victim) = (attacker.character(tx).await?, target.character(tx).await?);
    let (item, weapon) = order.arms(character.as_ref())?;
    let (own, theirs) = (field.get(&attacker), field.get(&target));
    let down = theirs.is_some_and(|it| it.down) || victim.as_ref().is_some_and(|it| it.sheet().down().is_some());
    if order.kill && victim.is_some() && !down && !tx.is_referee() {
        return Err(CombatRefusal::NotDown(target.name).into());
    }

    let (mut first, mut stance) = blow(tx, target.clone(), Force::default()).await?;
    stance.cover = stance.cover.amended(order.cover, order.cover_rating)?;
    stance.armor = order.target_armor.unwrap_or(stance.armor);
    let (range, aim) = stance.from.remove(&attacker.key()).unwrap_or_default();
    let ammo_dice = order.notation.ammo.unwrap_or(0);
    // A burst can't be aimed through a scope, whatever the last shot was.
    let aim = if ammo_dice > 0 && matches!(aim, Aim::Scope | Aim::Rest) { Aim::Fast } else { aim };
    let (range, aim) = (order.range.unwrap_or(range), order.aim.unwrap_or(aim));
    if stance.from.len() >= REMEMBERED {
        stance.from.pop_first();
    }
    stance.from.extend([(attacker.key(), (range, aim))].into_iter().filter(|(_, it)| *it != Default::default()));
    stance.keep(tx, &target).await?;

    let class = weapon.class.unwrap_or(Class::Rifle);
    let melee = class == Class::Melee;
    let mut circumstances = Circumstance::list(order.situation).map_err(CombatRefusal::Circumstance)?;
    let known = [
        (theirs.is_some_and(|it| it.prone), Circumstance::Prone),
        (own.is_some_and(|it| it.prone), Circumstance::AttackerProne),
        (own.is_some_and(|it| it.ambushing), Circumstance::Ambush),
        (down && (melee || circumstances.contains(&Circumstance::SameHex)), Circumstance::Defenseless),
    ];
    circumstances.extend(known.into_iter().filter(|(holds, _)| *holds).map(|(_, it)| it));
    let unblockable =
        circumstances.contains(&Circumstance::Ambush) || circumstances.contains(&Circumstance::Defenseless);
    let cover = if melee { Cover::default() } else { stance.cover };
    let situation = Situation { range, aim, cover, called: order.called, circumstances };
    let mut modifiers =
        if order.kill { Vec::new() } else { situation.modifiers(class, ammo_dice).map_err(CombatRefusal::Illegal)? };
    let named_group = own
        .and_then(|it| it.group.as_ref())
        .zip(order.attacker)
        .is_some_and(|(group, typed)| crate::rules::names::same(group, typed));
    if order.group || named_group {
        let own = own.filter(|it| it.group.is_some()).ok_or(CombatRefusal::NotAGroup)?;
        let able = field
            .0
            .iter()
            .filter(|it| it.spot.actor == own.spot.actor && it.spot != own.spot && !it.down && !it.suppressed)
            .count();
        modifiers.push((Reason::Group(able as u32), able.min(MAX_HELP) as i32));
    }

    tx.call_it(Deed::Attack, Some(attacker.name.clone()).filter(|name| !name.is_empty()));
    let (mut prepared, notation) = order.dice(tx, character.as_ref(), item, &weapon)?;
    prepared.check.modifier += modifiers.iter().map(|(_, value)| value).sum::<i32>();
    prepared.check.unpushable |= tx.settings.rules.bars_push(attacker.npc);
    let held = match &character {
        Some(character) => character.throw(tx, prepared, &notation).await?,
        None => RollRecord::helped(tx, None, prepared.check, &notation).await?,
    };

    let force = Force {
        damage: situation.base_damage(class, weapon.damage.unwrap_or(0)),
        crit: weapon.crit,
        armor: weapon.armor,
    };
    (first.force, first.cover, first.armor) = (force, cover, stance.armor);
    let second = match order.second {
        Some(name) => Some(blow(tx, field.one(tx, name, true).await?, force).await?.0).filter(|it| it.target != target),
        None => None,
    };
    let blockable = weapon.skill == Skill::CloseCombat && !order.kill && !unblockable;
    // Only the target's side, or for a stranger the attacker, may answer in advance.
    let may_answer = target.is_stranger() || tx.is_referee() || target.is_played_by(tx).await?;
    let answer = order.block.filter(|_| may_answer).or(target.is_stranger().then_some(false));
    let attack = Attack {
        attacker,
        modifiers,
        called: order.called,
        killing_blow: order.kill,
        blast: weapon.blast.filter(|_| !order.kill),
        blast_only: weapon.blast.is_some() && (weapon.damage.is_none() || class == Class::Grenade),
        scatter: None,
        held: Some(Box::new(held)),
        roll: None,
        block: (blockable && answer == Some(true)).then(|| Block { by: tx.seat.who.clone(), roll: None }),
        second,
        extra_hits: None,
        net: None,
    };
    let mut scene = Scene::begin(tx, Kind::Attack(Box::new(attack)), vec![first]).await?;
    let closed = if blockable && answer.is_none() { None } else { release(tx, &mut scene).await? };
    advance(tx, &mut scene, None).await?;
    Ok((scene.save(tx, Deed::Attack).await?, closed))
}
