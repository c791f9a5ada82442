//! What a combatant can spend an action on, and how many a round allows.

use serde::{Deserialize, Serialize};

use super::situation::Aim;
use crate::rules::sheet::weapon::WeaponClass;

/// A slow or a fast action. Free ones are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CombatAction {
    Attack,
    Aim,
    ScopeAim,
    Overwatch,
    ScopeOverwatch,
    Block,
    Reload,
    /// A reload with a successful Ranged Combat roll.
    QuickReload,
    ClearJam,
    Draw,
    /// Taking a weapon from the backpack.
    Unpack,
    PullPin,
    TakeCover,
    Stand,
    FirstAid,
    Rally,
    /// Help costs the same kind of action as the task.
    FastAssist,
    SlowAssist,
    OtherFast,
    OtherSlow,
    Run,
    Crawl,
    Wade,
    /// Over a low wall, or through a door.
    Cross,
    /// Over a high wall.
    Climb,
    Drive,
    /// Getting into or out of a vehicle, or changing seats.
    ChangeSeat,
    /// Driving a stuck vehicle free.
    FreeVehicle,
}

impl CombatAction {
    /// Whether it is a move that a roll can lengthen.
    pub const fn can_go_further(self) -> bool {
        matches!(self, Self::Run | Self::Crawl | Self::Wade | Self::Drive)
    }

    pub const fn is_slow(self) -> bool {
        matches!(
            self,
            Self::Attack
                | Self::ScopeAim
                | Self::ScopeOverwatch
                | Self::Reload
                | Self::ClearJam
                | Self::Unpack
                | Self::FirstAid
                | Self::Rally
                | Self::SlowAssist
                | Self::OtherSlow
                | Self::Climb
                | Self::ChangeSeat
                | Self::FreeVehicle
        )
    }
}

/// A round allows a slow and a fast action, or two fast ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ActionsLeft {
    Both,
    SlowOrFast,
    Fast,
    None,
    /// More were taken than the round allows.
    Exceeded,
}

impl ActionsLeft {
    pub fn after(taken: &[CombatAction]) -> Self {
        match (taken.len(), taken.iter().filter(|action| action.is_slow()).count()) {
            (0, _) => Self::Both,
            (1, 0) => Self::SlowOrFast,
            (1, _) => Self::Fast,
            (2, 0 | 1) => Self::None,
            _ => Self::Exceeded,
        }
    }

    pub const fn has_slow(self) -> bool {
        matches!(self, Self::Both | Self::SlowOrFast)
    }
}

/// An attacker who has not aimed yet does so first, unless their fast action has gone on something else.
/// A heavy weapon must be aimed, and a grenade's fast action pulls its pin.
pub fn usual_aim(class: WeaponClass, taken: &[CombatAction]) -> Aim {
    let is_busy = taken.iter().any(|action| !action.is_slow() && *action != CombatAction::Aim);
    if is_busy && !matches!(class, WeaponClass::Heavy | WeaponClass::Grenade) { Aim::None } else { Aim::Fast }
}

/// The actions that an attack takes. `held` is the aim that the attacker has from earlier.
pub fn of_attack(class: WeaponClass, aim: Aim, held: Option<Aim>) -> Vec<CombatAction> {
    let first = match (class, aim, held) {
        (WeaponClass::Grenade, ..) => Some(CombatAction::PullPin),
        (WeaponClass::Melee, ..) | (_, Aim::None, _) | (_, Aim::Fast, Some(_)) | (_, _, Some(Aim::Scope)) => None,
        (_, Aim::Fast, None) => Some(CombatAction::Aim),
        (_, Aim::Scope | Aim::Rest, _) => Some(CombatAction::ScopeAim),
    };
    first.into_iter().chain([CombatAction::Attack]).collect()
}

#[cfg(test)]
mod tests {
    use super::{CombatAction as A, *};

    #[test]
    fn a_round_allows_a_slow_and_a_fast_action_or_two_fast() {
        for (taken, left) in [
            (&[][..], ActionsLeft::Both),
            (&[A::Block], ActionsLeft::SlowOrFast),
            (&[A::Attack], ActionsLeft::Fast),
            (&[A::Stand, A::TakeCover], ActionsLeft::None),
            (&[A::Aim, A::Attack], ActionsLeft::None),
            (&[A::Reload, A::Attack], ActionsLeft::Exceeded),
            (&[A::Stand, A::Aim, A::Block], ActionsLeft::Exceeded),
        ] {
            assert_eq!(ActionsLeft::after(taken), left, "{taken:?}");
        }
    }

    #[test]
    fn aim_is_paid_for_once() {
        let rifle = WeaponClass::Rifle;
        assert_eq!(usual_aim(rifle, &[]), Aim::Fast);
        assert_eq!(usual_aim(rifle, &[A::Stand]), Aim::None);
        assert_eq!(usual_aim(WeaponClass::Heavy, &[A::Stand]), Aim::Fast);
        assert_eq!(of_attack(rifle, Aim::Fast, None), [A::Aim, A::Attack]);
        assert_eq!(of_attack(rifle, Aim::Fast, Some(Aim::Fast)), [A::Attack]);
        assert_eq!(of_attack(rifle, Aim::Rest, Some(Aim::Scope)), [A::Attack]);
        assert_eq!(of_attack(rifle, Aim::Scope, Some(Aim::Fast)), [A::ScopeAim, A::Attack]);
        assert_eq!(of_attack(WeaponClass::Melee, Aim::Fast, None), [A::Attack]);
        assert_eq!(of_attack(WeaponClass::Grenade, Aim::Fast, None), [A::PullPin, A::Attack]);
    }
}
