//! Rolls in the classic games: whose sheet they read, and who sees them. They are stored as ordinary dice are.

pub mod equipment;
pub mod experience;
pub mod health;
pub mod owb;
pub mod owb_hits;
pub mod panic;
pub mod requests;
pub mod targets;
pub mod thresholds;
pub mod turn;
pub mod v22;

use self::targets::{ClassicTarget, Targets};
use crate::{
    rules::{
        classic::{ClassicOutcome, RecordingDice},
        dice::Dice,
        game::{Game, GameSheet},
        names::{UnmatchedName, normalize, same},
        notation::Visibility,
        plain_dice::DiceSum,
        v22::equipment::{EquipmentCategory, EquipmentDice},
    },
    table::{
        Error, Result, Tx,
        characters::{self, AnyCharacter, Character},
        fights::{
            self, FightRefusal,
            acting::ActingNpc,
            classic::PendingFreeze,
            classic_members::{self, ClassicCombatant, DamageTarget},
        },
        rolls::plain_dice::{self, ClassicHit, ClassicRollDetails, NewPlainDice},
    },
};

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ClassicChangeKind {
    /// Version 2.2's equipment dice were spent or given.
    Dice,
    ClassicDamage,
    ClassicHealing,
    ClassicAward,
    ClassicAdvance,
    WoundThresholds,
    /// A figure that was typed for a roll went onto a sheet.
    ClassicFigure,
}

#[derive(Debug)]
pub enum ClassicRefusal {
    /// The roll needs a figure that no sheet gives. `option` is the command option that takes it.
    NeedsFigure {
        game: Game,
        option: &'static str,
    },
    /// Equipment dice are given away, but nobody is named to give them.
    NeedsGiver,
    NeedsPartySize {
        game: Game,
    },
    NoSuchSkill(UnmatchedName),
    /// Neither the sheet nor a pack gives the attribute of this skill.
    NeedsAttribute {
        skill: String,
        character: String,
    },
    BadAsset,
    /// The command has an option that this game has no use for.
    UnusedOption {
        option: &'static str,
        game: Game,
    },
    NoParty(Game),
    NeedsLocation,
    NotHurtThere,
    ThresholdsAreSet,
    /// At 0 hit points.
    IsDead {
        name: String,
    },
    AwardNeedsPlayers,
    /// Not everyone who is asked has an attribute for this skill.
    RequestNeedsAttribute {
        skill: String,
    },
    FallingThresholds,
    /// Only their player or a referee may. The name is `None` if it is secret.
    NotYours {
        name: Option<String>,
    },
    TargetIsGone,
    AlreadyApplied,
    /// Nothing gives the armor class of this target, or there is none.
    NeedsArmorClass {
        name: Option<String>,
    },
    NeedsAttackBonus {
        character: String,
    },
    NeedsXpAmount(Game),
    NeedsCost,
    HighestLevel,
    CannotAfford {
        cost: u32,
        has: i32,
        is_initiative: bool,
    },
    NotForSale(Game),
    BadRequest(Game),
    RequestNeedsPlayers,
    NothingAsked,
    TooManyDice(EquipmentCategory),
    /// `category` is what the dice were to buy. It is `None` for a gift to the party.
    PoolTooSmall {
        pool: EquipmentDice,
        category: Option<EquipmentCategory>,
    },
}

/// The options that the commands for these rolls share.
#[derive(Clone, Copy, Default)]
pub struct ClassicRollOptions<'a> {
    pub character: Option<&'a str>,
    pub title: Option<&'a str>,
    pub visibility: Option<Visibility>,
    /// The roll is for a victim, so it doesn't default to the NPC whose turn it is.
    pub victim: bool,
}

/// Who a roll is for.
#[derive(Default)]
struct RollSubject {
    name: Option<String>,
    npc: bool,
    hidden: bool,
    /// Set if the roll freezes them once it is revealed.
    freeze: Option<PendingFreeze>,
    hits: Vec<ClassicHit>,
    /// Those it names who are hidden.
    hidden_names: Vec<String>,
}

impl RollSubject {
    async fn of<S>(tx: &Tx<'_>, character: Option<&Character<S>>) -> Result<Self> {
        let Some(character) = character else { return Ok(Self::default()) };
        let npc = character.is_npc();
        let hidden = npc && fights::links::sheets_in_play(tx).await?.contains(&(character.id, true));
        Ok(Self { name: Some(character.name.clone()), npc, hidden, ..Self::default() })
    }
}

fn record_faces<T>(tx: &mut Tx<'_>, roll: impl FnOnce(&mut dyn Dice) -> T) -> (T, Vec<DiceSum>) {
    let mut dice = RecordingDice::new(&mut *tx.dice);
    (roll(&mut dice), dice.sums())
}

impl ClassicRollOptions<'_> {
    /// The named combatant, if they have only their group's sheet.
    async fn member(self, tx: &Tx<'_>) -> Result<Option<ClassicCombatant>> {
        let Some(name) = self.character else { return Ok(None) };
        let is_named = |member: &ClassicCombatant| {
            member.seen && member.sheet.is_none() && member.model.is_some() && same(&member.name, name)
        };
        Ok(classic_members::combatants(tx).await?.into_iter().find(is_named))
    }

    /// Whom damage goes to, for a roll from this sheet. `None` for the NPC who is up, who may be a whole group.
    async fn own_target<S>(self, tx: &Tx<'_>, game: Game, character: &Character<S>) -> Result<Option<ClassicTarget>> {
        let targets = Targets::read(tx, game).await?;
        let in_fight = if let Some(name) = self.character { targets.exactly(tx, name).await? } else { None };
        match in_fight.filter(|target| target.member.is_some()) {
            Some(member) => Ok(Some(member)),
            None if self.character.is_none() && character.is_npc() => Ok(None),
            None => targets.load(tx, DamageTarget::Sheet(character.id)).await.map(Some),
        }
    }

    /// The named character, who must be of this game. With no name, the character that the caller acts as, if of this
    /// game, and none if the figures were `typed`.
    async fn sheet<S: GameSheet>(self, tx: &Tx<'_>, typed: bool) -> Result<Option<Character<S>>> {
        if let Some(model) = self.member(tx).await?.and_then(|member| member.model) {
            let model = AnyCharacter::read(tx, model).await?.ok_or(ClassicRefusal::TargetIsGone)?;
            return Ok(Some(model.controlled_by(tx)?.of_game()?));
        } else if self.character.is_some() {
            return Ok(Some(characters::own_any(tx, self.character).await?.of_game()?));
        } else if typed {
            return Ok(None);
        }
        if !self.victim
            && let Some(npc) = ActingNpc::find(tx).await?
        {
            return Ok(npc.sheet.and_then(|sheet| sheet.of_game().ok()));
        }
        Ok(characters::active_any(tx).await?.and_then(|character| character.of_game().ok()))
    }

    /// Whom a roll from [`Self::sheet`] is for. With no sheet, that may still be the NPC whose turn it is.
    async fn subject<S>(self, tx: &Tx<'_>, character: Option<&Character<S>>, typed: bool) -> Result<RollSubject> {
        if character.is_none()
            && !typed
            && !self.victim
            && let Some(npc) = ActingNpc::find(tx).await?
        {
            return Ok(RollSubject { name: Some(npc.name), npc: true, hidden: npc.hidden, ..RollSubject::default() });
        }
        RollSubject::of(tx, character).await
    }

    /// The refusal for a figure that nothing gives. On the turn of an NPC with no sheet, it says so.
    async fn missing_figure(self, tx: &Tx<'_>, game: Game, option: &'static str) -> Error {
        match ActingNpc::find(tx).await {
            Ok(Some(npc)) if self.character.is_none() && npc.sheet.is_none() => {
                FightRefusal::NoSheet { name: npc.name, option: Some(option) }.into()
            }
            Ok(_) => ClassicRefusal::NeedsFigure { game, option }.into(),
            Err(error) => error,
        }
    }

    /// A typed title replaces `default_title`. A roll by or against someone hidden is secret by default.
    async fn store(
        self,
        tx: &mut Tx<'_>,
        default_title: Option<String>,
        who: RollSubject,
        rolled: (ClassicOutcome, Vec<DiceSum>),
    ) -> Result<NewPlainDice> {
        let title = self.title.map(normalize).filter(|title| !title.is_empty()).or(default_title);
        let has_hidden = who.hidden || !who.hidden_names.is_empty();
        let visibility = self.visibility.unwrap_or(if has_hidden { Visibility::Secret } else { Visibility::Public });
        let mut reading = ClassicRollDetails {
            outcome: rolled.0,
            character: self.member(tx).await?.map(|member| member.name).or(who.name).filter(|_| !who.hidden),
            npc: who.npc || who.hidden,
            freeze: who.freeze,
            hits: who.hits,
            hidden_names: who.hidden_names,
            message: None,
        };
        if visibility != Visibility::Secret {
            reading.forget_hidden_names();
        }
        plain_dice::store(tx, title, visibility, rolled.1, Some(reading)).await
    }

    async fn roll(
        self,
        tx: &mut Tx<'_>,
        who: RollSubject,
        roll: impl FnOnce(&mut dyn Dice) -> ClassicOutcome,
    ) -> Result<NewPlainDice> {
        let rolled = record_faces(tx, roll);
        self.store(tx, None, who, rolled).await
    }
}

/// A roll that reads no sheet.
pub async fn roll_without_sheet(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    roll: impl FnOnce(&mut dyn Dice) -> ClassicOutcome,
) -> Result<NewPlainDice> {
    asked.roll(tx, RollSubject::default(), roll).await
}
