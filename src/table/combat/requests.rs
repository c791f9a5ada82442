//! Rolls that someone else is asked for: a referee's request, death rolls, and an opposed roll's other side.

use serde::{Deserialize, Serialize};

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene, care,
    participants::{Combatants, Participant},
};
use crate::{
    limits::PARTICIPANTS_PER_COMMAND,
    rules::{
        notation::{Notation, NotationParseError, RollInput, Visibility},
        pool::DicePool,
        roll::Roll,
        sheet::{gear::Item, prepare::RollTool},
    },
    table::{
        NameKind, NameRefusal, Person, Result, RollId, SceneId, Tx, macros,
        rolls::{self, NewRoll, RollPurpose, RollRecord, StoredRoll, help, sheet},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RequestedRolls {
    /// In roll notation.
    pub dice: String,
    /// The gear that takes the wear.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    pub asked: Vec<RequestEntry>,
    /// Anyone may add themselves.
    pub open_to_all: bool,
    pub death_rolls: bool,
    /// The roll that the one asked opposes.
    pub active: Option<RollId>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct RequestEntry {
    pub who: Participant,
    pub roll: Option<RollId>,
    /// The passive side's successes, and its dice. It can't be pushed.
    pub passive: Option<(u32, Option<Box<Roll>>)>,
}

impl RequestEntry {
    pub(super) fn of(who: Participant) -> Self {
        Self { who, ..Self::default() }
    }

    async fn oppose(&mut self, tx: &mut Tx<'_>, notation: &Notation, picked: Option<&DicePool>) -> Result<()> {
        let (mut prepared, _) = self.who.prepare(tx, notation, picked, RollTool::Hands).await?;
        let helped_id =
            self.who.sheet.map(|id| id.0).or(self.who.owner.as_ref().filter(|_| !self.who.npc).map(|owner| owner.id.0));
        prepared.check.modifier += help::take(tx, Vec::from_iter(helped_id)).await?.len() as i32;
        let roll = self.who.roll_passively(tx, &prepared, notation).await?;
        self.passive = Some((roll.successes(), Some(Box::new(roll))));
        Ok(())
    }
}

impl RequestedRolls {
    pub fn waiting(&self) -> impl Iterator<Item = &RequestEntry> {
        self.asked.iter().filter(|asked| asked.roll.is_none() && asked.passive.is_none())
    }

    /// Drops the death rolls of those who have since died or been saved.
    pub(super) async fn drop_needless_death_rolls(&mut self, tx: &Tx<'_>) -> Result<()> {
        for at in (0..if self.death_rolls { self.asked.len() } else { 0 }).rev() {
            let character = self.asked[at].who.character(tx).await?;
            if self.asked[at].roll.is_none()
                && character
                    .is_none_or(|character| character.sheet().dead || character.sheet().worst_injury().is_none())
            {
                self.asked.remove(at);
            }
        }
        Ok(())
    }

    /// Makes the roll that is asked at this place in the list. A passive side's is not returned.
    async fn roll(
        &mut self,
        tx: &mut Tx<'_>,
        scene: SceneId,
        at: usize,
        picked: Option<&DicePool>,
    ) -> Result<Option<StoredRoll>> {
        let asked = &mut self.asked[at];
        let notation = parse_dice(&self.dice)?;
        if self.active.is_some() {
            return asked.oppose(tx, &notation, picked).await.map(|()| None);
        }
        let purpose = if self.death_rolls { RollPurpose::Death(scene) } else { RollPurpose::Answer(scene) };
        let gear = tool(tx, &asked.who, self.with.as_deref()).await?;
        let thrown =
            asked.who.throw(tx, &notation, picked, gear.as_ref().map_or(RollTool::Usual, RollTool::Named)).await?;
        let (rolled, _) = RollRecord { purpose, ..thrown }.store_new(tx).await?;
        if self.death_rolls {
            care::settle_death(tx, &rolled.record).await?;
        }
        asked.roll = Some(rolled.id);
        Ok(Some(rolled))
    }

    /// Makes each character's death rolls up to the first that fails, which is theirs to push.
    pub(super) async fn make_death_rolls(&mut self, tx: &mut Tx<'_>, scene: SceneId) -> Result<()> {
        let mut failed = Vec::new();
        for at in 0..self.asked.len() {
            let sheet = self.asked[at].who.sheet;
            if !failed.contains(&sheet)
                && self.roll(tx, scene, at, None).await?.is_some_and(|rolled| rolled.record.roll.successes() == 0)
            {
                failed.push(sheet);
            }
        }
        Ok(())
    }

    pub(super) fn is_plain(&self) -> bool {
        !self.death_rolls && self.active.is_none()
    }
}

/// Refuses what could not be rolled, or not be shown in a tally.
fn parse_dice(dice: &str) -> Result<Notation> {
    need_public_and_rollable(dice.parse()?)
}

fn need_public_and_rollable(notation: Notation) -> Result<Notation> {
    if notation.visibility.is_some_and(|visibility| visibility != Visibility::Public) {
        return Err(CombatRefusal::MustBePublic.into());
    } else if notation.needs_sheet() {
        notation.check_with(DicePool::new(crate::rules::rating::Rating::D, None))?;
    } else {
        notation.check()?;
    }
    Ok(notation)
}

/// Someone with no sheet has no gear to wear.
async fn tool(tx: &Tx<'_>, who: &Participant, name: Option<&str>) -> Result<Option<Item>> {
    let Some((character, name)) = who.character(tx).await?.zip(name) else { return Ok(None) };
    match sheet::tool(tx, &character, name).await {
        Err(error) if matches!(error.refusal(), Some(NameRefusal::Unmatched { unmatched, .. }) if !unmatched.ambiguous) => {
            Err(CombatRefusal::LacksGear { character: who.name.clone(), gear: name.to_owned() }.into())
        }
        found => found.map(Some),
    }
}

/// With no `names`, it asks the party and anyone else who cares to answer.
pub async fn request(
    tx: &mut Tx<'_>,
    dice: &str,
    names: Option<&str>,
    mentioned: &[Person],
    with: Option<&str>,
) -> Result<ShownScene> {
    tx.require_referee()?;
    parse_dice(dice)?;
    let combatants = Combatants::read(tx).await?;
    let open_to_all = names.is_none() && mentioned.is_empty();
    let party = combatants.party(tx).await?;
    let mut participants =
        if open_to_all { party.clone() } else { combatants.list(tx, names.unwrap_or_default(), false).await? };
    for person in mentioned {
        let own = party.iter().find(|who| who.owner.as_ref().is_some_and(|owner| owner.id == person.id));
        participants.push(own.cloned().unwrap_or_else(|| combatants.of_person(person)));
    }
    let mut asked: Vec<RequestEntry> = Vec::new();
    for who in participants {
        asked.extend(Some(RequestEntry::of(who)).filter(|new| asked.iter().all(|earlier| earlier.who != new.who)));
    }
    if asked.len() > PARTICIPANTS_PER_COMMAND {
        return Err(CombatRefusal::TooManyTargets { limit: PARTICIPANTS_PER_COMMAND }.into());
    } else if asked.iter().any(|asked| asked.who.is_hidden()) {
        return Err(CombatRefusal::AsksHidden.into());
    } else if asked.is_empty() && !open_to_all {
        return Err(CombatRefusal::NobodyAsked.into());
    }
    let mut gear = None;
    for asked in &asked {
        gear = tool(tx, &asked.who, with).await?.map(|item| item.name).or(gear);
    }
    let with = gear.or(with.map(|name| NameKind::Item.name(name)).transpose()?);
    let request = RequestedRolls { dice: dice.to_owned(), with, asked, open_to_all, death_rolls: false, active: None };
    Scene::begin(tx, SceneKind::Request(Box::new(request)), Vec::new()).await?.save(tx, CombatChangeKind::Request).await
}

pub struct OpposedRollOptions<'a> {
    pub dice: &'a str,
    pub character: Option<&'a str>,
    pub against: Option<&'a str>,
    pub player: Option<&'a Person>,
    /// The other side's roll; the same skill if there is none.
    pub theirs: Option<&'a str>,
    /// The gear that takes the active side's wear.
    pub with: Option<&'a str>,
}

/// Rolls the active side, and the passive one too unless it is a player's to roll at a live table.
pub async fn opposed(tx: &mut Tx<'_>, contest: &OpposedRollOptions<'_>) -> Result<(ShownScene, Option<RollId>)> {
    let own =
        need_public_and_rollable(macros::read(tx, RollInput { dice: contest.dice, ..RollInput::default() }).await?)?;
    let combatants = Combatants::read(tx).await?;
    let own = Notation { visibility: Some(Visibility::Public), ..own };
    let who = match (contest.against, contest.player) {
        (Some(name), _) => combatants.find_one(tx, name, contest.theirs.is_some()).await?,
        (None, Some(player)) => {
            let played = combatants
                .party(tx)
                .await?
                .into_iter()
                .find(|who| who.owner.as_ref().is_some_and(|owner| owner.id == player.id));
            played.unwrap_or_else(|| combatants.of_person(player))
        }
        (None, None) if contest.theirs.is_some() => Participant::default(),
        (None, None) => return Err(CombatRefusal::NeedsTarget.into()),
    };
    let same_stat = own.stat.map(|stat| stat.to_string()).or(own.attribute.map(|attribute| attribute.to_string()));
    let dice = match (contest.theirs, same_stat) {
        (Some(theirs), _) => theirs.to_owned(),
        (None, Some(stat)) => stat,
        // The other side has no sheet, so naming any attribute makes them pick their dice.
        (None, None) if who.sheet.is_none() => "str # Opposed roll".to_owned(),
        (None, None) => return Err(NotationParseError::NoDice.into()),
    };
    let theirs = parse_dice(&dice)?;
    let record =
        rolls::RollRequest { notation: &own, character: contest.character, with: contest.with }.throw(tx).await?;
    let mut asked = RequestEntry::of(who);
    let nobody_to_ask = asked.who.is_only_a_name() && asked.who.owner.is_none();
    if nobody_to_ask || (asked.who.npc || tx.applies_at_once()) && (asked.who.sheet.is_some() || !theirs.needs_sheet())
    {
        asked.oppose(tx, &theirs, None).await?;
    }
    let mut scene = Scene::begin(tx, SceneKind::Suppression, Vec::new()).await?;
    let (rolled, closed) = RollRecord { purpose: RollPurpose::Within(scene.id), ..record }.store_new(tx).await?;
    scene.kind = SceneKind::Request(Box::new(RequestedRolls {
        dice,
        with: None,
        asked: vec![asked],
        open_to_all: false,
        death_rolls: false,
        active: Some(rolled.id),
    }));
    Ok((scene.save(tx, CombatChangeKind::Request).await?, closed))
}

/// Makes the first roll that is asked of the caller. With `for_others`, a referee makes anyone's.
pub async fn answer(
    tx: &mut Tx<'_>,
    id: SceneId,
    for_others: bool,
    picked: Option<&DicePool>,
) -> Result<(ShownScene, Option<NewRoll>)> {
    let mut scene = Scene::load(tx, id).await?;
    let SceneKind::Request(request) = &mut scene.kind else { return Err(CombatRefusal::Outdated.into()) };
    request.drop_needless_death_rolls(tx).await?;
    let mut chosen = None;
    let mut listed = false;
    for (at, asked) in request.asked.iter().enumerate() {
        let own = asked.who.is_played_by(tx).await?;
        listed |= own;
        if (own || for_others) && asked.roll.is_none() && asked.passive.is_none() {
            chosen.get_or_insert(at);
        }
    }
    let waiting = request.waiting().next().map(|asked| asked.who.name.clone());
    let at = match (chosen, waiting) {
        (Some(at), _) => at,
        (None, _) if for_others => return Err(CombatRefusal::Outdated.into()),
        (None, _) if listed => return Err(CombatRefusal::AlreadyAnswered.into()),
        (None, _) if request.open_to_all && request.asked.len() < PARTICIPANTS_PER_COMMAND => {
            request.asked.push(RequestEntry::of(Combatants::read(tx).await?.actor(tx, None).await?));
            request.asked.len() - 1
        }
        (None, waiting) => {
            return Err(waiting.map_or(CombatRefusal::Outdated, |name| CombatRefusal::NotYours { name }).into());
        }
    };
    request.asked[at].who.need_control(tx).await?;
    let made = request.roll(tx, id, at, picked).await?.map(|rolled| NewRoll::of(tx, &rolled));
    Ok((scene.save(tx, CombatChangeKind::Resolve).await?, made))
}
