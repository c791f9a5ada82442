//! The private panel on which an attack is chosen, and making that attack.

use super::{Acting, Offer, PanelHeading, TargetDistance};
use crate::{
    engine::Refusal,
    rules::{
        combat::{
            actions::{ActionsLeft, CombatAction},
            situation::{Aim, AttackModifierReason, Circumstance, RangeBand},
        },
        location::HitLocation,
        odds::{Chance, CheckOdds},
        rating::Rating,
        roll::Check,
        sheet::{
            gear::{Item, ItemId},
            prepare::DiceSource,
            weapon::{Weapon, WeaponClass, most_ammo_dice},
        },
    },
    table::{
        Error, Result, Tx,
        combat::{
            CombatRefusal,
            attack::{
                self, AttackOptions, AttackStart, OutOfReach, UNARMED,
                on_map::MapReading,
                prepare::{AttackPreparation, AttackRequest, PreparedAttack},
            },
            participants::Participant,
        },
        fights::{
            FightRefusal,
            links::{Combatant, HeldWeapon},
            panels::{self, ActorControl, AttackChoices, MemberPick, MemberRef, WeaponChoice},
        },
        rolls::help,
    },
};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The panel offers modifiers from minus this to plus this.
const MOST_MODIFIER: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackChange {
    Attacker(MemberPick),
    Target(MemberRef),
    Ammo(u8),
    Range(RangeBand),
    /// `None` is no weapon.
    Weapon(Option<ItemId>),
    Aim(Option<Aim>),
    Called(Option<HitLocation>),
    Toggle(Circumstance),
    Modifier(i32),
}

pub struct AttackPanel {
    pub heading: PanelHeading,
    /// `None` if unarmed.
    pub weapon: Option<HeldWeapon>,
    pub class: WeaponClass,
    pub choices: AttackChoices,
    pub target: Option<Offer<()>>,
    pub offers: Vec<Offer<AttackChange>>,
    pub forecast: AttackForecast,
}

/// What Fire would do.
pub enum AttackForecast {
    Rolls(Box<ForecastRoll>),
    AsksForClass,
    NeedsTarget,
    /// The weapon is jammed or empty.
    WeaponNotReady,
    Refused(Box<dyn Refusal>),
}

pub struct ForecastRoll {
    pub range: RangeBand,
    pub modifiers: Vec<(AttackModifierReason, i32)>,
    /// The modifiers from the sheet, and the chosen one.
    pub sources: Vec<DiceSource>,
    pub helpers: usize,
    /// After all modifiers.
    pub dice: Vec<Rating>,
    /// Without a push. `None` if the campaign hides odds.
    pub chance: Option<Chance>,
    /// What it takes and what that leaves, if actions are counted.
    pub actions: Option<(Vec<CombatAction>, ActionsLeft)>,
    /// With whether the caller may allow the attack all the same.
    pub out_of_reach: Option<(OutOfReach, bool)>,
    /// The friends in the line of fire.
    pub friends: Vec<String>,
    pub is_free_blow: bool,
}

pub enum AttackOrPanel {
    Attack(AttackStart),
    /// Something must be chosen or put right first.
    Panel(Box<AttackPanel>),
}

/// A grenade or the like that can be thrown without taking it from the backpack.
pub(super) fn is_ready_to_throw(item: &Item) -> bool {
    let class = item.weapon.as_ref().and_then(|weapon| weapon.class);
    matches!(class, Some(WeaponClass::Grenade | WeaponClass::Thrown)) && item.count > 0 && !item.packed
}

/// Choices that have been made to fit the attacker and the fight as they are now.
struct AttackDraft<'a> {
    acting: &'a Acting,
    choices: AttackChoices,
    item: Option<&'a Item>,
    weapon: Weapon,
    class: WeaponClass,
    most_ammo: Option<u8>,
    target: Option<&'a Combatant>,
}

impl<'a> AttackDraft<'a> {
    fn new(tx: &Tx<'_>, acting: &'a Acting, mut choices: AttackChoices) -> Result<Self> {
        let sheet = acting.need_sheet()?.sheet();
        if matches!(&choices.weapon, WeaponChoice::Named(name) if sheet.gear.named(name).is_none_or(|item| item.count == 0))
        {
            choices.weapon = WeaponChoice::InHand;
        }
        let item = match &choices.weapon {
            WeaponChoice::InHand => sheet.gear.in_hand(),
            WeaponChoice::Unarmed => None,
            WeaponChoice::Named(name) => sheet.gear.named(name),
        };
        let weapon = item.and_then(|item| item.weapon.clone()).unwrap_or_else(Weapon::unarmed);
        let class = weapon.class.unwrap_or(WeaponClass::Rifle);
        let loaded = weapon.magazine.as_ref().filter(|_| sheet.counts_ammo).map(|magazine| magazine.loaded);
        let most = |loaded: Option<u32>| most_ammo_dice(weapon.rof, loaded, tx.settings.rules.ammo_spent) as u8;
        // An empty weapon keeps the choice for after its reload.
        let most_ammo = weapon.is_firearm().then(|| most(loaded.filter(|&loaded| loaded > 0)));
        choices.ammo = choices.ammo.min(most_ammo.unwrap_or(0));
        choices.together = acting.members == MemberPick::All;
        let target = choices
            .target
            .and_then(|target| acting.targets().find(|other| MemberRef::from(other.combatant_ref) == target));
        choices.set_target(choices.target.filter(|_| target.is_some()));
        let mut draft = Self { acting, choices, item, weapon, class, most_ammo, target };
        if draft.is_at_vehicle() {
            draft.choices.called = None;
        }
        let aims = draft.possible_aims();
        draft.choices.aim.take_if(|aim| !aims.contains(&Some(*aim)));
        if class == WeaponClass::Melee {
            draft.choices.circumstances.retain(|known| Circumstance::of_one_attack(class).contains(known));
        }
        Ok(draft)
    }

    fn is_at_vehicle(&self) -> bool {
        self.target.is_some_and(|target| target.vehicle.is_some())
    }

    /// Where actions are counted, `None` is whatever they give.
    fn possible_aims(&self) -> Vec<Option<Aim>> {
        let own = &self.acting.own;
        let mut aims = match (self.class, own.held_aim()) {
            (WeaponClass::Melee | WeaponClass::Grenade, _) | (_, Some(Aim::Fast)) => Vec::new(),
            (_, Some(_)) => vec![None, Some(Aim::Rest)],
            _ if own.counts_actions => vec![None, Some(Aim::None)],
            _ => [Aim::Fast, Aim::None, Aim::Scope, Aim::Rest].map(Some).to_vec(),
        };
        aims.retain(|aim| match aim {
            Some(Aim::None) => self.class != WeaponClass::Heavy,
            Some(Aim::Scope | Aim::Rest) => self.choices.ammo == 0,
            _ => true,
        });
        aims
    }

    fn target_offer<C>(&self, choice: C, target: &Combatant) -> Offer<C> {
        let own = &self.acting.own;
        let reading = own
            .distance_to(target)
            .and_then(|_| MapReading::of(&self.acting.combatants, &own.into(), &target.into(), &self.weapon));
        let distance = reading.map(|reading| TargetDistance {
            hexes: reading.hexes(),
            band: reading.band().filter(|_| self.class != WeaponClass::Melee),
            out_of_reach: reading.out_of_reach(self.class).filter(|_| !own.may_strike_freely(target.combatant_ref)),
        });
        Offer { distance, ..Offer::about(choice, target) }
    }

    fn offers(&self) -> Vec<Offer<AttackChange>> {
        let acting = self.acting;
        let targets = acting
            .targets()
            .map(|other| (other, self.target_offer(AttackChange::Target(other.combatant_ref.into()), other)));
        let nearest_first = targets.sorted_by_key(|(other, offer)| {
            (other.npc == acting.own.npc, other.down, offer.distance.map_or(u32::MAX, |distance| distance.hexes))
        });
        let mut offers = Vec::from_iter(nearest_first.map(|(_, offer)| offer));
        offers.extend(acting.heading().members.into_iter().map(
            |Offer { choice, name, marks, is_hidden, distance }| Offer {
                choice: AttackChange::Attacker(choice),
                name,
                marks,
                is_hidden,
                distance,
            },
        ));
        let weapons = acting.character.iter().flat_map(|character| {
            let gear = &character.sheet().gear;
            gear.items.iter().filter(|item| {
                gear.readied == Some(item.id) || is_ready_to_throw(item) || character.mounted.contains(&item.id)
            })
        });
        offers.extend(weapons.map(|item| Offer::named(AttackChange::Weapon(Some(item.id)), item.name.clone())));

        let mut changes = vec![AttackChange::Weapon(None)];
        changes.extend(
            self.most_ammo.filter(|&most| most > 0).into_iter().flat_map(|most| 0..=most).map(AttackChange::Ammo),
        );
        changes.extend(
            RangeBand::VARIANTS.iter().filter(|_| self.class != WeaponClass::Melee).copied().map(AttackChange::Range),
        );
        changes.extend(self.possible_aims().into_iter().map(AttackChange::Aim));
        let locations = [None].into_iter().chain(HitLocation::VARIANTS.iter().copied().map(Some));
        changes.extend(
            locations
                .filter(|&called| {
                    self.class != WeaponClass::Grenade && called != self.choices.called && !self.is_at_vehicle()
                })
                .map(AttackChange::Called),
        );
        let is_on_map = acting.own.position.hex.is_some() && self.class != WeaponClass::Melee;
        let overrides = [Circumstance::OpenGround, Circumstance::ClearLine].into_iter().filter(|_| is_on_map);
        let circumstances = Circumstance::of_one_attack(self.class)
            .into_iter()
            .chain(overrides)
            .chain(self.choices.circumstances.iter().copied());
        changes.extend(circumstances.unique().map(AttackChange::Toggle));
        changes.extend((-MOST_MODIFIER..=MOST_MODIFIER).map(AttackChange::Modifier));
        offers.extend(changes.into_iter().map(Offer::plain));
        offers
    }

    fn order(&self) -> AttackOptions {
        let choices = &self.choices;
        AttackOptions {
            attacker: Some(self.acting.own.name.clone()),
            target: self.target.map(|target| target.name.clone()),
            weapon: Some(self.item.map_or(UNARMED, |item| &item.name).to_owned()),
            ammo: (choices.ammo > 0).then(|| choices.ammo.to_string()),
            modifier: (choices.modifier != 0).then(|| format!("{:+}", choices.modifier)),
            range: choices.range,
            aim: choices.aim,
            called: choices.called,
            situation: choices.circumstances.iter().join(","),
            group: choices.together,
            ..AttackOptions::default()
        }
    }

    fn weapon(&self) -> Option<HeldWeapon> {
        Some(HeldWeapon::of(self.acting.character.as_ref()?.sheet(), self.item?))
    }

    async fn forecast_roll(&self, tx: &Tx<'_>, attack: PreparedAttack) -> Result<ForecastRoll> {
        let own = &self.acting.own;
        let helpers = help::waiting(tx, own.sheet, &attack.notation).await?.len();
        // Ammo dice never make a hit, and take long to count.
        let check = Check { shot: None, modifier: attack.roll.check.modifier + helpers as i32, ..attack.roll.check };
        let odds = CheckOdds::of(&check, tx.settings.rules);
        let left = ActionsLeft::after(&[&own.actions[..], &attack.actions].concat());
        Ok(ForecastRoll {
            range: attack.situation.range,
            modifiers: attack.modifiers,
            sources: attack.roll.sources.into_iter().filter(|source| !matches!(source, DiceSource::Die(..))).collect(),
            helpers,
            dice: odds.ratings,
            chance: (!tx.settings.hide_odds).then_some(odds.never_pushing.success),
            actions: (own.counts_actions && !attack.is_free_blow).then_some((attack.actions, left)),
            out_of_reach: attack.out_of_reach.map(|cause| (cause, tx.is_referee())),
            friends: attack.reading.into_iter().flat_map(|reading| reading.friends).map(|friend| friend.name).collect(),
            is_free_blow: attack.is_free_blow,
        })
    }

    async fn forecast(&self, tx: &Tx<'_>) -> Result<AttackForecast> {
        if self.weapon().is_some_and(|weapon| weapon.jammed || weapon.is_empty()) {
            return Ok(AttackForecast::WeaponNotReady);
        }
        let Some(target) = self.target.map(Participant::from) else { return Ok(AttackForecast::NeedsTarget) };
        let request = AttackRequest {
            order: &self.order(),
            combatants: &self.acting.combatants,
            attacker: &(&self.acting.own).into(),
            target: Some(&target),
        };
        match request.prepare(tx).await {
            Ok(AttackPreparation::Ready(attack)) => {
                Ok(AttackForecast::Rolls(Box::new(self.forecast_roll(tx, *attack).await?)))
            }
            Ok(AttackPreparation::NeedsClass { .. }) => Ok(AttackForecast::AsksForClass),
            Err(Error::Refused(refusal)) => Ok(AttackForecast::Refused(refusal)),
            Err(failure) => Err(failure),
        }
    }

    /// Stores the choices, and returns the panel that shows them.
    async fn into_panel(self, tx: &mut Tx<'_>) -> Result<AttackPanel> {
        let actor = self.acting.panel.actor;
        panels::set_draft(tx, actor, self.choices.clone()).await?;
        let control = panels::of_entry(tx, actor).await?.control.for_members(self.acting.members);
        Ok(AttackPanel {
            heading: PanelHeading { control, ..self.acting.heading() },
            weapon: self.weapon(),
            class: self.class,
            target: self.target.map(|target| self.target_offer((), target)),
            offers: self.offers(),
            forecast: self.forecast(tx).await?,
            choices: self.choices,
        })
    }

    /// `is_allowed` lets it go ahead out of range or sight.
    async fn attack(self, tx: &mut Tx<'_>, is_allowed: bool) -> Result<AttackOrPanel> {
        if !matches!(self.forecast(tx).await?, AttackForecast::Rolls(_) | AttackForecast::AsksForClass) {
            return Ok(AttackOrPanel::Panel(Box::new(self.into_panel(tx).await?)));
        }
        self.acting.use_prose(tx).await?;
        let target = self.target.map(Participant::from);
        let request = AttackRequest {
            order: &AttackOptions { is_allowed, ..self.order() },
            combatants: &self.acting.combatants,
            attacker: &(&self.acting.own).into(),
            target: target.as_ref(),
        };
        Ok(AttackOrPanel::Attack(attack::make(tx, &request).await?))
    }
}

impl Acting {
    /// The latest choices. A target who is down is dropped, and the only enemy who stands is picked.
    fn latest_choices(&self) -> AttackChoices {
        let state = &self.panel.state;
        let mut choices = state.draft.clone().or_else(|| state.last.clone()).unwrap_or_default();
        // The map or the target's memory has a newer range.
        choices.range.take_if(|_| self.own.position.hex.is_some());
        if choices.target.and_then(|target| self.combatants.seen(target)).is_none_or(|target| target.down) {
            let enemies = self.targets().filter(|other| other.npc != self.own.npc && !other.down && !other.hidden);
            choices.set_target(enemies.exactly_one().ok().map(|enemy| enemy.combatant_ref.into()));
        }
        choices
    }

    /// A group that last attacked together does so again.
    fn with_members_of(self, choices: &AttackChoices) -> Self {
        let is_together = choices.together && self.members == MemberPick::Next && self.able_members().count() > 1;
        if is_together { Self { members: MemberPick::All, ..self } } else { self }
    }

    /// As [`Self::of_fresh_button`], with the choices that the pressed panel shows.
    async fn with_draft(tx: &Tx<'_>, pressed: ActorControl) -> Result<(Self, AttackChoices)> {
        let acting = Self::of_fresh_button(tx, pressed).await?;
        let draft = acting.panel.state.draft.clone().filter(|_| acting.panel.control.has_draft_of(pressed));
        Ok((acting, draft.ok_or(FightRefusal::PanelOutdated)?))
    }
}

/// The choices for another weapon. What held only for the old one is dropped.
fn with_weapon(choices: AttackChoices, weapon: WeaponChoice) -> AttackChoices {
    let AttackChoices { target, range, together, .. } = choices;
    if choices.weapon == weapon {
        choices
    } else {
        AttackChoices { weapon, target, range, together, ..AttackChoices::default() }
    }
}

fn weapon_choice(acting: &Acting, item: Option<ItemId>) -> Result<WeaponChoice> {
    let gear = &acting.need_sheet()?.sheet().gear;
    Ok(match item.and_then(|item| gear.get(item)) {
        None => WeaponChoice::Unarmed,
        Some(item) if gear.readied == Some(item.id) => WeaponChoice::InHand,
        Some(item) => WeaponChoice::Named(item.name.clone()),
    })
}

/// Opens the panel with the latest choices, but never with a grenade that was not asked for.
pub async fn open(tx: &mut Tx<'_>, pressed: ActorControl) -> Result<AttackPanel> {
    let acting = Acting::of_button(tx, pressed).await?;
    let mut choices = acting.latest_choices();
    if matches!(choices.weapon, WeaponChoice::Named(_)) {
        choices = with_weapon(choices, WeaponChoice::InHand);
    }
    if let Some((target, _)) =
        acting.own.position.free_blow.filter(|_| !acting.panel.has_turn || acting.members != MemberPick::Next)
    {
        let held = acting.need_sheet()?.sheet().gear.in_hand().and_then(|item| item.weapon.as_ref()?.class);
        let weapon = if held == Some(WeaponClass::Melee) { WeaponChoice::InHand } else { WeaponChoice::Unarmed };
        choices = AttackChoices { weapon, target: Some(target), ..AttackChoices::default() };
    }
    AttackDraft::new(tx, &acting.with_members_of(&choices), choices)?.into_panel(tx).await
}

pub(super) async fn open_to_throw(tx: &mut Tx<'_>, acting: &Acting, item: ItemId) -> Result<AttackPanel> {
    let choices = with_weapon(acting.latest_choices(), weapon_choice(acting, Some(item))?);
    AttackDraft::new(tx, acting, choices)?.into_panel(tx).await
}

/// With no change, it shows the panel as it is.
pub async fn change(tx: &mut Tx<'_>, pressed: ActorControl, change: Option<AttackChange>) -> Result<AttackPanel> {
    let (mut acting, mut choices) = Acting::with_draft(tx, pressed).await?;
    let offers = AttackDraft::new(tx, &acting, choices.clone())?.offers();
    match change {
        None => {}
        Some(change) if offers.iter().all(|offer| offer.choice != change) => {
            return Err(FightRefusal::PanelOutdated.into());
        }
        Some(AttackChange::Attacker(members)) => acting = Acting { members, ..acting }.reread(tx).await?,
        Some(AttackChange::Target(target)) => choices.set_target(Some(target)),
        Some(AttackChange::Ammo(ammo)) => choices.ammo = ammo,
        Some(AttackChange::Range(range)) => choices.range = Some(range),
        Some(AttackChange::Weapon(item)) => choices = with_weapon(choices, weapon_choice(&acting, item)?),
        Some(AttackChange::Aim(aim)) => choices.aim = aim,
        Some(AttackChange::Called(location)) => choices.called = location,
        Some(AttackChange::Toggle(circumstance)) => {
            choices.circumstances = &choices.circumstances ^ &[circumstance].into()
        }
        Some(AttackChange::Modifier(modifier)) => choices.modifier = modifier,
    }
    AttackDraft::new(tx, &acting, choices)?.into_panel(tx).await
}

pub async fn fire(tx: &mut Tx<'_>, pressed: ActorControl) -> Result<AttackOrPanel> {
    let (acting, choices) = Acting::with_draft(tx, pressed).await?;
    // The panel has told a referee what the map says.
    let is_allowed = tx.is_referee();
    AttackDraft::new(tx, &acting, choices)?.attack(tx, is_allowed).await
}

async fn repeat(tx: &mut Tx<'_>, acting: Acting) -> Result<AttackOrPanel> {
    let mut last = acting.panel.state.last.clone().ok_or(CombatRefusal::NoAttackToRepeat)?;
    last.set_target(last.target.filter(|&target| acting.combatants.seen(target).is_some_and(|target| !target.down)));
    let acting = acting.with_members_of(&last);
    let weapon = last.weapon.clone();
    let draft = AttackDraft::new(tx, &acting, last)?;
    if draft.choices.weapon == weapon {
        draft.attack(tx, false).await
    } else {
        Ok(AttackOrPanel::Panel(Box::new(draft.into_panel(tx).await?)))
    }
}

/// Makes the entry's last attack again.
pub async fn again(tx: &mut Tx<'_>, pressed: ActorControl) -> Result<AttackOrPanel> {
    let acting = Acting::of_fresh_button(tx, pressed).await?;
    repeat(tx, acting).await
}

pub async fn again_typed(tx: &mut Tx<'_>, name: Option<&str>) -> Result<AttackOrPanel> {
    let acting = Acting::of_command(tx, name).await?;
    repeat(
        tx,
        if name.is_none() && acting.panel.has_turn { Acting { members: MemberPick::Next, ..acting } } else { acting },
    )
    .await
}
