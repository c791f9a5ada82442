//! A scene as everyone may see it. It has no field for an NPC's armor, wounds or own dice, nor for the name of a
//! hidden one. Referees get those from [`SceneDetails`].

use std::collections::BTreeMap;

use super::{
    Scene, SceneKind,
    attack::{AttackStage, Landing, SceneAttack, second},
    outcomes::{BlastAtTarget, TargetOutcome},
    participants::{Combatants, Participant},
    requests::{RequestEntry, RequestedRolls},
    suppression::SuppressionCheck,
    vehicle_hits::HarmSource,
};
use crate::{
    rules::{
        combat::{
            hit::{DamageProfile, Hit, ProtectionLayer},
            situation::{AttackModifierReason, Cover},
        },
        location::HitLocation,
        rating::Rating,
        roll::Die,
        roll_table::RollTableRow,
        sheet::{Incapacitation, prepare::DiceSource},
        vehicle::{
            figures::Facing,
            hit::{PartEffect, PartHits},
        },
    },
    table::{
        CampaignId, ChannelId, MessageId, Person, RecordId, Result, RollId, SceneId, Tx, UnixMicros, UserId,
        fights::{links, panels::MemberRef},
        rolls::{StoredRoll, VisibleRoll},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParticipantName {
    Known(String),
    /// An NPC that is hidden in the fight.
    Unseen,
    /// The command named no one.
    Nobody,
}

/// What is asked of someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AwaitedAction {
    Block,
    Decide,
    Roll,
    Apply,
    Check,
    /// Saying who is near a blast.
    PlaceBlast,
}

#[derive(Clone, Debug)]
pub struct ShownScene {
    pub campaign: CampaignId,
    pub id: SceneId,
    pub channel: ChannelId,
    pub began: UnixMicros,
    /// The time of its latest step.
    pub waits_since: UnixMicros,
    pub prose: Option<String>,
    /// Its results are applied, and its checks rolled, without anyone being asked.
    pub is_automatic: bool,
    pub by: UserId,
    pub step: u64,
    pub kind: ShownSceneKind,
    /// A hidden target is listed only in an attack.
    pub targets: Vec<ShownTarget>,
    pub rolls: BTreeMap<RollId, VisibleRoll>,
    /// `None` stands for any referee.
    pub waiting: Vec<(Option<Person>, AwaitedAction)>,
    /// The referee who closed it unfinished.
    pub skipped_by: Option<Person>,
    pub message: Option<MessageId>,
    /// The turn that the attacker is still on.
    pub turn: Option<links::AttackerTurn>,
    /// Allies of someone who was suppressed may have to check too.
    pub has_allies_to_check: bool,
    /// Applying it would call for a check from a player's character.
    pub calls_for_players_check: bool,
    /// It is part of a fight, whose board shows its results and whom it waits for.
    pub is_in_fight: bool,
    pub awaits_applying: bool,
    /// If a check against suppression is due: whether it is from someone with a sheet.
    pub check_due: Option<bool>,
    /// It has hits or checks, whose working can be read.
    pub has_details: bool,
    /// The command that made it named someone hidden.
    pub names_someone_hidden: bool,
}

#[derive(Clone, Debug)]
pub enum ShownSceneKind {
    Attack(ShownAttack),
    Blast(Rating),
    Suppression,
    Request(ShownRequest),
}

#[derive(Clone, Debug)]
pub struct ShownAttack {
    pub attacker: ParticipantName,
    pub modifiers: Vec<(AttackModifierReason, i32)>,
    pub stage: AttackStage,
    pub killing_blow: bool,
    pub blast: Option<Rating>,
    pub blast_only: bool,
    pub awaits_blast: bool,
    /// The hexes and direction by which a missed explosive strays.
    pub scatter: Option<(u8, u8)>,
    pub roll: Option<RollId>,
    pub is_blocked: bool,
    pub block_roll: Option<RollId>,
    /// The successes that count, once the hits are known.
    pub net: Option<u32>,
    /// The attacker is in a fight.
    pub is_by_combatant: bool,
    pub is_extra_action: bool,
    pub is_extra_block: bool,
    /// The target blocks by a standing answer.
    pub is_standing_block: bool,
    /// Its first throw will hit or suppress, so its target was pinged at once.
    pub threatened_at_once: bool,
    /// On a map: where it came down, unless that would give away a hidden target.
    pub landing: Option<Landing>,
    pub has_landed: bool,
    pub leaves_smoke: bool,
    /// The map has found all whom its blast can reach.
    pub is_blast_complete: bool,
    /// The two d6s of a miss past friends.
    pub stray: Option<[u8; 2]>,
    /// Who could take the extra hits, and who will if that is not the target.
    pub second_choices: Vec<(MemberRef, String)>,
    pub second: Option<ParticipantName>,
}

#[derive(Clone, Debug)]
pub struct ShownRequest {
    pub dice: String,
    pub with: Option<String>,
    pub asked: Vec<ShownAnswer>,
    pub open_to_all: bool,
    pub death_rolls: bool,
    /// The roll that the one asked opposes.
    pub active: Option<RollId>,
}

#[derive(Clone, Debug)]
pub struct ShownAnswer {
    pub who: ParticipantName,
    pub roll: Option<RollId>,
    /// The passive side's successes, and its dice unless they are an NPC's own.
    pub passive: Option<(u32, Option<Vec<Die>>)>,
}

/// What an attack or a blast does to one target.
#[derive(Clone, Debug)]
pub struct ShownTarget {
    pub name: ParticipantName,
    /// Who is told when they are hit. By post, no one is for an NPC.
    pub owner: Option<UserId>,
    pub profile: DamageProfile,
    pub cover: Cover,
    pub blast: Option<BlastAtTarget>,
    /// They are a friend whom the shot passes.
    pub is_in_line: bool,
    pub hits: Vec<ShownHit>,
    pub vehicle: Option<Box<ShownVehicleHits>>,
    pub kills: bool,
    pub suppresses: bool,
    pub corrected_by: Option<Person>,
    pub applied: bool,
    pub applied_by: Option<Person>,
    pub was_applied_by_itself: bool,
    pub check: Option<ShownSuppressionCheck>,
    /// Whether the target was left incapacitated or dead.
    pub down: Option<Incapacitation>,
}

/// It leaves out those aboard who are hidden. Referees find them as targets of their own in the details.
#[derive(Clone, Debug)]
pub struct ShownVehicleHits {
    pub facing: Facing,
    /// For each of the target's hits.
    pub parts: Vec<PartHits>,
    /// It is an enemy's, so the numbers in `parts` are not to be shown.
    pub hides_figures: bool,
    /// As [`PartEffect::Occupant`] counts them.
    pub aboard: Vec<ParticipantName>,
    pub people: Vec<(HarmSource, ShownTarget)>,
    pub bails: Vec<(ParticipantName, bool)>,
    pub is_wrecked: bool,
    pub has_changed: bool,
}

#[derive(Clone, Debug)]
pub struct ShownHit {
    pub location: HitLocation,
    pub bonus: u32,
    pub cover: ProtectionLayer,
    pub harm: ShownHitDamage,
    /// The dice for a critical injury, of which the highest counts.
    pub crit: Vec<u8>,
    pub injury: Option<RollTableRow>,
}

#[derive(Clone, Copy, Debug)]
pub enum ShownHitDamage {
    Known {
        armor: ProtectionLayer,
        damage: u32,
        is_set_by_hand: bool,
    },
    /// The hit met an NPC's armor, which the damage would give away.
    SecretArmor {
        goes_through: bool,
    },
}

/// A check against suppression.
#[derive(Clone, Debug)]
pub enum ShownSuppressionCheck {
    Due,
    Made {
        held: bool,
        /// The dice and their sources. `None` for an NPC's own, and for one who fails without rolling.
        dice: Option<(Vec<DiceSource>, Vec<Die>)>,
        stress: bool,
        /// The stress incapacitated them.
        broke: bool,
    },
}

/// The targets that the caller may see, with an NPC's figures if they are a referee or play it while it is hidden.
pub struct SceneDetails {
    pub targets: Vec<ShownTarget>,
    /// Some of it is not for the table.
    pub has_secrets: bool,
}

impl SceneDetails {
    pub(super) async fn of(tx: &Tx<'_>, scene: &Scene) -> Result<Self> {
        let combatants = Combatants::read(tx).await?;
        let mut details = Self { targets: Vec::new(), has_secrets: false };
        let unseen = scene.unseen().iter().chain(scene.outcomes_aboard().filter(|harm| harm.target.is_hidden()));
        for outcome in Vec::from_iter(scene.outcomes().chain(unseen.filter(|_| tx.is_referee()))) {
            let who = &outcome.target;
            if tx.is_referee() || who.is_hidden() && who.is_played_by(tx).await? {
                let name = combatants.name_for_referee(tx, who).await?;
                details.targets.push(ShownTarget { name, ..ShownTarget::of(tx, outcome, false) });
                details.has_secrets |= who.is_hidden() || has_secret_figures(tx, who);
            } else if !who.is_hidden() || matches!(scene.kind, SceneKind::Attack(_)) {
                details.targets.push(ShownTarget::of(tx, outcome, has_secret_figures(tx, who)));
            }
        }
        Ok(details)
    }
}

fn has_secret_figures(tx: &Tx<'_>, who: &Participant) -> bool {
    who.npc && (who.sheet.is_some() || who.vehicle.is_some()) && (who.is_hidden() || !tx.is_solo())
}

impl ShownHit {
    fn of(hit: &Hit, injury: Option<RollTableRow>, hides_figures: bool) -> Self {
        let outcome = &hit.outcome;
        let (harm, crit) = match hides_figures && outcome.armor.rating > 0 {
            // The number of dice would tell the damage.
            true => (
                ShownHitDamage::SecretArmor { goes_through: outcome.damage > 0 },
                Vec::from_iter(outcome.crit.iter().copied().max()),
            ),
            false => (
                ShownHitDamage::Known {
                    armor: outcome.armor,
                    damage: outcome.damage,
                    is_set_by_hand: hit.set_damage.is_some(),
                },
                outcome.crit.clone(),
            ),
        };
        Self { location: hit.location, bonus: hit.bonus, cover: outcome.cover, harm, crit, injury }
    }
}

impl ShownTarget {
    fn of(tx: &Tx<'_>, outcome: &TargetOutcome, hides_figures: bool) -> Self {
        let hit = |(hit, injury): (&Hit, &Option<RollTableRow>)| ShownHit::of(hit, injury.clone(), hides_figures);
        let check = |suppression_check: &SuppressionCheck| match *suppression_check {
            SuppressionCheck::Due => ShownSuppressionCheck::Due,
            SuppressionCheck::Checked { held, ref roll, ref sources, stress, broke } => {
                let dice = roll.as_ref().filter(|_| !hides_figures).map(|roll| (sources.clone(), roll.base.clone()));
                ShownSuppressionCheck::Made { held, dice, stress, broke }
            }
        };
        Self {
            name: outcome.target.shown_name(),
            owner: outcome
                .target
                .owner
                .as_ref()
                .map(|owner| owner.id)
                .filter(|&owner| !(tx.is_away(owner) || outcome.target.npc && tx.applies_at_once())),
            profile: outcome.profile,
            cover: outcome.cover,
            blast: outcome.blast.clone(),
            is_in_line: outcome.is_in_line,
            hits: outcome.hits.iter().zip(&outcome.injuries).map(hit).collect(),
            vehicle: outcome.vehicle.as_ref().map(|vehicle| {
                // A referee's details hide nothing.
                let hides = |who: &Participant| has_secret_figures(tx, who) && (hides_figures || !outcome.target.npc);
                let aboard = Vec::from_iter(vehicle.aboard.iter().flatten().map(|(who, _)| who.shown_name()));
                let mut parts = vehicle.parts.clone();
                for hits in &mut parts {
                    hits.parts.retain(|hit| !matches!(hit.effect, PartEffect::Occupant(at) if aboard.get(at) == Some(&ParticipantName::Unseen)));
                }
                let people = vehicle.people.iter().filter(|(_, harm)| !harm.target.is_hidden());
                let bails = vehicle.bails.iter().filter(|(who, _)| !who.is_hidden());
                Box::new(ShownVehicleHits {
                    facing: vehicle.facing,
                    parts,
                    hides_figures,
                    aboard,
                    people: people.map(|(source, harm)| (*source, Self::of(tx, harm, hides(&harm.target)))).collect(),
                    bails: bails.map(|(who, bails)| (who.shown_name(), *bails)).collect(),
                    has_changed: vehicle.has_changed && !outcome.applied,
                    is_wrecked: vehicle.is_wrecked,
                })
            }),
            kills: outcome.kills,
            suppresses: outcome.suppresses,
            corrected_by: outcome.corrected_by.clone(),
            applied: outcome.applied,
            applied_by: outcome.applied_by.clone(),
            was_applied_by_itself: outcome.applied && outcome.automatic.is_some(),
            check: outcome.suppression_check.as_ref().map(check),
            down: outcome.down,
        }
    }

    pub fn has_effect(&self) -> bool {
        !self.hits.is_empty() || self.kills || self.suppresses
    }
}

impl ShownAnswer {
    fn of(tx: &Tx<'_>, asked: &RequestEntry) -> Self {
        let passive = asked.passive.as_ref().map(|(successes, roll)| {
            (*successes, roll.as_ref().filter(|_| !has_secret_figures(tx, &asked.who)).map(|roll| roll.base.clone()))
        });
        Self { who: asked.who.shown_name(), roll: asked.roll, passive }
    }

    pub const fn is_due(&self) -> bool {
        self.roll.is_none() && self.passive.is_none()
    }
}

/// A group that attacks as one goes by its own name, which is a member's without the number.
fn attacker_name(attack: &SceneAttack) -> ParticipantName {
    let is_group = attack.modifiers.iter().any(|(reason, _)| matches!(reason, AttackModifierReason::Group(_)));
    match attack.attacker.name.rsplit_once(' ').filter(|_| is_group) {
        Some((group, _)) => ParticipantName::Known(group.to_owned()),
        None => attack.attacker.shown_name(),
    }
}

impl ShownSceneKind {
    async fn of(tx: &Tx<'_>, kind: SceneKind, target: &Participant, rolls: &[StoredRoll]) -> Result<Self> {
        Ok(match kind {
            SceneKind::Attack(attack) => Self::Attack(ShownAttack {
                second_choices: second::choices(tx, &attack, target)
                    .await?
                    .into_iter()
                    .map(|who| (who.combatant_ref.into(), who.name))
                    .collect(),
                second: attack.second.as_ref().map(|outcome| outcome.target.shown_name()),
                landing: attack.landing().filter(|_| !target.is_hidden()),
                has_landed: attack.landing().is_some(),
                leaves_smoke: attack.shot.as_ref().is_some_and(|shot| shot.leaves_smoke),
                is_blast_complete: attack.landing().is_some()
                    && !attack.awaits_blast
                    && links::combatants(tx)
                        .await?
                        .iter()
                        .all(|who| who.position.hex.is_some() || who.hidden || who.dead),
                stray: attack
                    .shot
                    .as_ref()
                    .and_then(|shot| shot.stray)
                    .map(|(faces, _)| faces)
                    .filter(|_| attack.net == Some(0)),
                attacker: attacker_name(&attack),
                awaits_blast: attack.awaits_blast,
                stage: stage_of(&attack, rolls),
                killing_blow: attack.killing_blow,
                blast: attack.blast,
                blast_only: attack.blast_only,
                scatter: attack.scatter,
                roll: attack.roll,
                is_blocked: attack.block.is_some(),
                is_by_combatant: attack.attacker.combatant_ref.is_some(),
                is_extra_action: attack.is_extra_action,
                is_extra_block: attack.block.as_ref().is_some_and(|block| block.is_extra_action),
                is_standing_block: attack.block.as_ref().is_some_and(|block| block.is_standing),
                threatened_at_once: rolls.iter().filter(|roll| Some(roll.id) == attack.roll).any(|roll| {
                    let mut first = roll.record.roll.clone();
                    first.unpush();
                    !attack.blast_only && first.successes() + first.ammo_sixes() > 0
                }),
                block_roll: attack.block.and_then(|block| block.roll),
                net: attack.net,
                modifiers: attack.modifiers,
            }),
            SceneKind::Blast(power) => Self::Blast(power),
            SceneKind::Suppression => Self::Suppression,
            SceneKind::Request(request) => {
                let RequestedRolls { dice, with, asked, open_to_all, death_rolls, active } = *request;
                let asked = asked.iter().map(|asked| ShownAnswer::of(tx, asked)).collect();
                Self::Request(ShownRequest { dice, with, asked, open_to_all, death_rolls, active })
            }
        })
    }
}

impl ShownScene {
    pub(super) async fn of(tx: &Tx<'_>, mut scene: Scene) -> Result<Self> {
        if let SceneKind::Request(request) = &mut scene.kind {
            request.drop_needless_death_rolls(tx).await?;
        }
        let rolls = load_rolls(tx, scene.roll_ids()).await?;
        let attacker =
            if let SceneKind::Attack(attack) = &scene.kind { Some(attack.attacker.combatant_ref) } else { None };
        let turn =
            if let Some(attacker) = attacker.flatten() { links::turn_of(tx, attacker, scene.id).await? } else { None };
        let targets = &scene.targets;
        let in_sight = || scene.outcomes().filter(|outcome| attacker.is_some() || !outcome.target.is_hidden());
        let shown_targets =
            in_sight().map(|outcome| ShownTarget::of(tx, outcome, has_secret_figures(tx, &outcome.target))).collect();
        let has_details = in_sight().any(|outcome| {
            !outcome.hits.is_empty()
                || outcome.blast.as_ref().is_some_and(|reach| reach.power.is_some())
                || matches!(outcome.suppression_check, Some(SuppressionCheck::Checked { roll: Some(_), .. }))
        });
        let check_due =
            scene.outcomes().find(|outcome| outcome.awaits_check()).map(|outcome| outcome.target.sheet.is_some());
        let first = targets.first().map(|outcome| outcome.target.clone()).unwrap_or_default();
        // A referee finds a blast's hidden victims there, so it is offered whether or not there are any.
        let has_details = has_details
            || matches!(&scene.kind, SceneKind::Attack(attack) if attack.blast.and(attack.landing()).is_some());
        let began = scene.dated.unwrap_or(scene.id.time());
        Ok(Self {
            campaign: tx.campaign,
            id: scene.id,
            channel: scene.channel,
            began,
            waits_since: scene.stepped.unwrap_or(began),
            prose: scene.prose.clone(),
            is_automatic: tx.applies_at_once(),
            by: scene.by.id,
            step: scene.step,
            targets: shown_targets,
            rolls: rolls.iter().map(|roll| (roll.id, VisibleRoll::of(tx, roll))).collect(),
            waiting: waiting(tx, &scene, &rolls),
            message: super::posting(tx, scene.id).await?.message,
            turn,
            has_allies_to_check: !super::allies::unchecked(tx, &scene).await?.is_empty(),
            calls_for_players_check: targets.iter().any(|outcome| {
                outcome.awaits_applying() && outcome.suppresses && !outcome.target.npc && outcome.target.sheet.is_some()
            }),
            is_in_fight: scene.participants().iter().any(|who| who.combatant_ref.is_some()),
            awaits_applying: targets.iter().any(TargetOutcome::awaits_applying),
            check_due,
            has_details,
            names_someone_hidden: scene.participants().iter().any(|who| who.is_hidden())
                || rolls.iter().any(|roll| roll.record.involves_hidden()),
            skipped_by: scene.skipped_by,
            kind: ShownSceneKind::of(tx, scene.kind, &first, &rolls).await?,
        })
    }

    /// A blast or a check that hits only those who are hidden is not shown in public.
    pub fn is_wholly_hidden(&self) -> bool {
        self.targets.is_empty() && matches!(self.kind, ShownSceneKind::Blast(_) | ShownSceneKind::Suppression)
    }
}

pub(super) async fn load_rolls(tx: &Tx<'_>, ids: Vec<RollId>) -> Result<Vec<StoredRoll>> {
    let mut rolls = Vec::new();
    for id in ids {
        rolls.extend(tx.get(id).await?.map(|record| StoredRoll { id, record }));
    }
    Ok(rolls)
}

fn stage_of(attack: &SceneAttack, rolls: &[StoredRoll]) -> AttackStage {
    let record = |id: Option<RollId>| rolls.iter().find(|roll| Some(roll.id) == id).map(|roll| &roll.record);
    attack.stage(record(attack.roll), record(attack.block.as_ref().and_then(|block| block.roll)))
}

pub(super) fn waiting(tx: &Tx<'_>, scene: &Scene, rolls: &[StoredRoll]) -> Vec<(Option<Person>, AwaitedAction)> {
    let target = scene.targets.first().and_then(|outcome| outcome.target.owner.clone());
    let record = |id| rolls.iter().find(|roll| roll.id == id).map(|roll| &roll.record);
    let roller = |id| Some(record(id)?.roller.clone());
    let mut waiting: Vec<(Option<Person>, AwaitedAction)> = match &scene.kind {
        _ if scene.skipped_by.is_some() => return Vec::new(),
        SceneKind::Attack(attack) => match stage_of(attack, rolls) {
            AttackStage::Declaring | AttackStage::BlockDice => vec![(target, AwaitedAction::Block)],
            AttackStage::Deciding(id) => vec![(roller(id), AwaitedAction::Decide)],
            AttackStage::Spending { .. } => vec![(Some(scene.by.clone()), AwaitedAction::Decide)],
            AttackStage::Resolved if attack.awaits_blast => vec![(Some(scene.by.clone()), AwaitedAction::PlaceBlast)],
            AttackStage::Resolved => Vec::new(),
        },
        SceneKind::Request(request) => {
            let dying = rolls.iter().filter(|roll| {
                request.death_rolls && roll.record.check_open().is_ok() && roll.record.roll.successes() == 0
            });
            request
                .waiting()
                .map(|asked| (asked.who.owner.clone(), AwaitedAction::Roll))
                .chain(dying.map(|roll| (roller(roll.id), AwaitedAction::Decide)))
                .collect()
        }
        SceneKind::Blast(_) | SceneKind::Suppression => Vec::new(),
    };
    for outcome in scene.outcomes() {
        let task = if outcome.awaits_applying() {
            Some(AwaitedAction::Apply)
        } else {
            outcome.awaits_check().then_some(AwaitedAction::Check)
        };
        waiting.extend(task.map(|task| (outcome.target.owner.clone(), task)));
    }
    for (person, _) in &mut waiting {
        person.take_if(|person| tx.is_away(person.id));
    }
    waiting.dedup();
    waiting
}
