//! An attack that waits before it is rolled: for its weapon's class, for a vehicle's facing, or for a referee to allow it.

use serde::{Deserialize, Serialize};

use super::{AttackOptions, AttackStart, begin, on_map::OutOfReach, prepare::AttackRequest};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{sheet::weapon::WeaponClass, vehicle::figures::Facing},
    table::{
        CampaignId, ChannelId, PendingAttackId, Result, Tx, UserId,
        combat::{
            CombatChangeKind, CombatRefusal,
            participants::{Combatants, Participant},
            shown::ParticipantName,
        },
        fights, gear,
    },
};

pub struct WeaponClassQuestion {
    pub campaign: CampaignId,
    pub id: PendingAttackId,
    /// `None` for a weapon that is on no sheet.
    pub weapon: Option<String>,
}

pub struct FacingQuestion {
    pub campaign: CampaignId,
    pub id: PendingAttackId,
    pub target: ParticipantName,
}

pub struct ReachQuestion {
    pub campaign: CampaignId,
    pub id: PendingAttackId,
    pub attacker: ParticipantName,
    pub target: ParticipantName,
    pub cause: OutOfReach,
    /// Whom to ask. `None` if the caller is a referee.
    pub ask: Option<Vec<UserId>>,
}

/// Under a user's id: their latest attack that waits.
#[derive(Serialize, Deserialize)]
struct PendingAttack {
    id: PendingAttackId,
    channel: ChannelId,
    order: AttackOptions,
    attacker: Participant,
    weapon: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prose: Option<String>,
}

impl Record for PendingAttack {
    const KIND: &'static str = "pending-attack";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        UserRelation::inseparable_if(self.attacker.owner.as_ref().is_some_and(|owner| user.is(owner)))
    }
}
register_record!(PendingAttack);

impl PendingAttack {
    async fn store(tx: &mut Tx<'_>, request: &AttackRequest<'_>, weapon: Option<String>) -> Result<PendingAttackId> {
        let id = tx.new_id().await?;
        let (order, attacker) = (request.order.clone(), request.attacker.clone());
        let pending = Self { id, channel: tx.caller.channel, order, attacker, weapon, prose: tx.prose.clone() };
        tx.put(tx.caller.person.id, &pending)?;
        Ok(id)
    }

    async fn load(tx: &Tx<'_>, user: UserId, id: PendingAttackId) -> Result<Self> {
        let pending =
            tx.get::<Self>(user).await?.filter(|pending| pending.id == id && pending.channel == tx.caller.channel);
        Ok(pending.ok_or(CombatRefusal::QuestionExpired)?)
    }
}

pub(super) async fn ask_for_class(
    tx: &mut Tx<'_>,
    request: &AttackRequest<'_>,
    weapon: Option<String>,
) -> Result<AttackStart> {
    let id = PendingAttack::store(tx, request, weapon.clone()).await?;
    Ok(AttackStart::AsksForClass(WeaponClassQuestion { campaign: tx.campaign, id, weapon }))
}

pub(super) async fn ask_for_facing(tx: &mut Tx<'_>, request: &AttackRequest<'_>) -> Result<AttackStart> {
    let target = request.target.map_or(ParticipantName::Nobody, Participant::shown_name);
    Ok(AttackStart::AsksForFacing(FacingQuestion {
        campaign: tx.campaign,
        id: PendingAttack::store(tx, request, None).await?,
        target,
    }))
}

pub async fn resume_with_facing(tx: &mut Tx<'_>, id: PendingAttackId, facing: Facing) -> Result<AttackStart> {
    let mut pending = PendingAttack::load(tx, tx.caller.person.id, id).await?;
    pending.order.situation = format!("{}, {}", pending.order.situation, <&str>::from(facing));
    tx.put(tx.caller.person.id, &pending)?;
    resume(tx, id, None).await
}

pub(super) async fn ask_to_allow(
    tx: &mut Tx<'_>,
    request: &AttackRequest<'_>,
    cause: OutOfReach,
) -> Result<AttackStart> {
    let referee =
        fights::public_board(tx).await?.map(|board| board.referee).filter(|&referee| referee != tx.caller.person.id);
    Ok(AttackStart::OutOfReach(Box::new(ReachQuestion {
        campaign: tx.campaign,
        id: PendingAttack::store(tx, request, None).await?,
        attacker: request.attacker.shown_name(),
        target: request.target.map_or(ParticipantName::Nobody, Participant::shown_name),
        cause,
        ask: (!tx.is_referee()).then(|| Vec::from_iter(referee)),
    })))
}

/// Makes the caller's attack that waited, as things stand now. `class` is given to its weapon first.
pub async fn resume(tx: &mut Tx<'_>, id: PendingAttackId, class: Option<WeaponClass>) -> Result<AttackStart> {
    let PendingAttack { mut order, attacker, weapon, prose, .. } =
        PendingAttack::load(tx, tx.caller.person.id, id).await?;
    if Combatants::read(tx).await?.actor(tx, order.attacker.as_deref()).await? != attacker {
        return Err(CombatRefusal::QuestionExpired.into());
    }
    tx.prose = prose;
    tx.delete::<PendingAttack>(tx.caller.person.id);
    tx.label_change(CombatChangeKind::Attack, Some(attacker.name).filter(|name| !name.is_empty()));
    match (class, &weapon) {
        (Some(class), Some(name)) => {
            gear::set_class(tx, attacker.sheet, name, class).await?;
            order.weapon = weapon;
        }
        _ => order.class = class.or(order.class),
    }
    begin(tx, &order).await
}

/// A referee allows a user's attack. If it is their own, it is made.
pub async fn allow(tx: &mut Tx<'_>, user: UserId, id: PendingAttackId) -> Result<Option<AttackStart>> {
    let mut pending = PendingAttack::load(tx, user, id).await?;
    tx.require_referee()?;
    pending.order.is_allowed = true;
    tx.put(user, &pending)?;
    if user == tx.caller.person.id { resume(tx, id, None).await.map(Some) } else { Ok(None) }
}
