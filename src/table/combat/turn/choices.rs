//! What a combatant can do besides attacking, and which of it is possible now.

use super::{Acting, Offer, PanelHeading, attack_panel::is_ready_to_throw};
use crate::{
    rules::{
        combat::{
            mark::CombatantState,
            situation::{Cover, CoverExtent},
        },
        initiative::ActorNumber,
        map::hex::Bearing,
        sheet::{Incapacitation, gear::ItemId, weapon::WeaponClass},
        skill::Stat,
    },
    table::{
        Result, Tx,
        combat::attack::TargetMemory,
        fights::{
            cards,
            conditions::{self, ConditionChange},
            links::{Combatant, HeldWeapon},
            panels::{ActorControl, MemberPick, MemberRef},
        },
    },
};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The cover menu goes up to this rating.
const MOST_COVER: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnChoice {
    Aim,
    ScopeAim,
    Overwatch,
    ScopeOverwatch,
    /// Turns an overwatch on the map to this direction.
    Watch(Bearing),
    Reload,
    /// Rolls Ranged Combat to make the reload a fast action.
    QuickReload,
    ClearJam,
    Drop,
    Stand,
    OtherFast,
    OtherSlow,
    Cover(Cover),
    Ready(ItemId),
    Throw(ItemId),
    FirstAid(MemberRef),
    Rally(MemberRef),
    Assist {
        helped: MemberRef,
        is_slow: bool,
    },
    Exchange(ActorNumber),
    Roll(Stat),
    Condition(ConditionChange),
}

pub struct TurnMenu {
    pub heading: PanelHeading,
    pub has_sheet: bool,
    pub weapon: Option<HeldWeapon>,
    pub cover: Cover,
    /// The rating of the cover that their hex offers.
    pub terrain_cover: Option<u32>,
    /// The direction that their overwatch covers.
    pub watches: Option<Bearing>,
    pub offers: Vec<Offer<TurnChoice>>,
}

impl Acting {
    pub(super) fn weapon_in_hand(&self) -> Option<HeldWeapon> {
        let sheet = self.character.as_ref()?.sheet();
        Some(HeldWeapon::of(sheet, sheet.gear.in_hand()?))
    }

    /// What all of a group can do at once.
    fn shared_choices(&self, cover: Cover) -> Vec<TurnChoice> {
        let all = self.all();
        let any_lacks = |state: CombatantState| all.iter().any(|member| !member.has(state));
        let held = self.character.as_ref().and_then(|character| character.sheet().gear.in_hand()?.weapon.as_ref());
        let class = held.map(|weapon| weapon.class.unwrap_or(WeaponClass::Rifle));
        let can_fire = self.weapon_in_hand().is_some_and(|weapon| !weapon.jammed && !weapon.is_empty());
        let can_aim = can_fire && !matches!(class, Some(WeaponClass::Melee | WeaponClass::Grenade));
        // No sheet says which weapons have a scope.
        let may_have_scope =
            can_aim && matches!(class, Some(WeaponClass::Rifle | WeaponClass::AssaultRifle | WeaponClass::Heavy));
        let possible = [
            (can_aim && all.iter().any(|member| member.held_aim().is_none()), TurnChoice::Aim),
            (may_have_scope && any_lacks(CombatantState::ScopeAiming), TurnChoice::ScopeAim),
            (can_aim && any_lacks(CombatantState::Overwatch), TurnChoice::Overwatch),
            (may_have_scope && any_lacks(CombatantState::Overwatch), TurnChoice::ScopeOverwatch),
            (any_lacks(CombatantState::Prone), TurnChoice::Drop),
            (all.iter().any(|member| member.prone), TurnChoice::Stand),
            (self.own.counts_actions, TurnChoice::OtherFast),
            (self.own.counts_actions, TurnChoice::OtherSlow),
            (cover.extent != CoverExtent::None, TurnChoice::Cover(Cover::default())),
        ];
        let covers = itertools::iproduct!([CoverExtent::Partial, CoverExtent::Full], 0..=MOST_COVER)
            .map(|(extent, rating)| Cover { extent, rating });
        let covers = covers.filter(|&other| other != cover || all.len() > 1);
        let offered = self.terrain_cover();
        let covers = covers.sorted_by_key(|cover| Some(cover.rating) != offered).map(TurnChoice::Cover);
        let may_turn =
            |direction: &&Bearing| self.panel.has_turn && self.watched().is_some_and(|watched| watched != **direction);
        let directions = Bearing::VARIANTS.iter().filter(may_turn).copied().map(TurnChoice::Watch);
        possible
            .into_iter()
            .filter_map(|(is_possible, choice)| is_possible.then_some(choice))
            .chain(directions)
            .chain(covers)
            .collect()
    }

    fn watched(&self) -> Option<Bearing> {
        self.own.position.watches.filter(|_| self.own.has(CombatantState::Overwatch))
    }

    /// What takes one combatant's sheet.
    fn sheet_offers(&self) -> Vec<Offer<TurnChoice>> {
        let Some(gear) = self.character.as_ref().map(|character| &character.sheet().gear) else { return Vec::new() };
        let weapon = self.weapon_in_hand();
        let can_reload = weapon.as_ref().is_some_and(|weapon| weapon.can_reload);
        let possible = [
            (can_reload, TurnChoice::Reload),
            (can_reload && self.own.counts_actions, TurnChoice::QuickReload),
            (weapon.is_some_and(|weapon| weapon.jammed), TurnChoice::ClearJam),
        ];
        let mut offers = Vec::from_iter(
            possible.into_iter().filter(|(is_possible, _)| *is_possible).map(|(_, choice)| Offer::plain(choice)),
        );
        for item in gear.items.iter().filter(|item| item.weapon.is_some() && item.count > 0) {
            let can_ready = gear.readied != Some(item.id) && (!item.is_grenade() || item.packed);
            offers.extend(can_ready.then(|| Offer::named(TurnChoice::Ready(item.id), item.name.clone())));
            offers.extend(is_ready_to_throw(item).then(|| Offer::named(TurnChoice::Throw(item.id), item.name.clone())));
        }
        let patients = self.others().chain([&self.own]).sorted_by_key(|other| other.npc != self.own.npc);
        for patient in patients {
            let offer =
                |choice: fn(MemberRef) -> TurnChoice| Offer::about(choice(patient.combatant_ref.into()), patient);
            // That an enemy who still stands is dying is known only from their sheet.
            let is_dying = patient.status.dying && patient.npc == self.own.npc;
            offers.extend(
                (is_dying || patient.status.down == Some(Incapacitation::Damage)).then(|| offer(TurnChoice::FirstAid)),
            );
            offers.extend((patient.status.down == Some(Incapacitation::Stress)).then(|| offer(TurnChoice::Rally)));
        }
        offers.extend(Stat::all().filter(|&stat| stat != Stat::Cuf).map(TurnChoice::Roll).map(Offer::plain));
        offers
    }

    fn assist_offers(&self) -> impl Iterator<Item = Offer<TurnChoice>> {
        let allies = self.others().filter(|other| other.npc == self.own.npc && !other.down);
        let costs: &[bool] = if self.own.counts_actions { &[true, false] } else { &[true] };
        allies.flat_map(move |ally: &Combatant| {
            costs
                .iter()
                .map(|&is_slow| Offer::about(TurnChoice::Assist { helped: ally.combatant_ref.into(), is_slow }, ally))
        })
    }

    pub(super) async fn menu(&self, tx: &Tx<'_>) -> Result<TurnMenu> {
        let cover = TargetMemory::of(tx, &(&self.own).into()).await?.cover;
        let mut offers = Vec::from_iter(self.shared_choices(cover).into_iter().map(Offer::plain));
        if self.members != MemberPick::All {
            offers.extend(self.sheet_offers().into_iter().chain(self.assist_offers()));
        }
        let partners = cards::exchange_partners(tx, self.panel.actor).await?;
        offers.extend(partners.into_iter().map(|(actor, name)| Offer::named(TurnChoice::Exchange(actor), name)));
        offers.extend(conditions::possible_changes(tx).await?.into_iter().map(TurnChoice::Condition).map(Offer::plain));
        Ok(TurnMenu {
            heading: self.heading(),
            has_sheet: self.character.is_some(),
            weapon: self.weapon_in_hand(),
            cover,
            terrain_cover: self.terrain_cover(),
            watches: self.watched(),
            offers,
        })
    }
}

pub async fn menu(tx: &Tx<'_>, pressed: ActorControl) -> Result<TurnMenu> {
    Acting::of_button(tx, pressed).await?.menu(tx).await
}
