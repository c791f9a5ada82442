//! Rolls that someone else is asked for: a referee's request, death rolls, and an opposed roll's other side.

use serde::{Deserialize, Serialize};

use super::{
    ChangeKind, CombatRefusal, Kind, Scene, Shown, care,
    who::{Field, Who},
};
use crate::{
    rules::{
        notation::{Notation, Slip, Typed, Visibility},
        pool::Pool,
        roll::Roll,
        sheet::{gear::Item, prepare::Tool},
    },
    table::{
        Id, NameRefusal, Person, Result, Thing, Tx, macros,
        rolls::{self, Made, Purpose, RollRecord, help, sheet},
    },
};

pub(super) const MAX_ASKED: usize = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Request {
    /// In roll notation.
    pub dice: String,
    /// The gear that takes the wear.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    pub asked: Vec<Asked>,
    /// Anyone may add themselves.
    pub open_to_all: bool,
    pub death_rolls: bool,
    /// The roll that the one asked opposes.
    pub active: Option<Id>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Asked {
    pub who: Who,
    pub roll: Option<Id>,
    /// The passive side's successes, and its dice. It can't be pushed.
    pub passive: Option<(u32, Option<Box<Roll>>)>,
}

impl Asked {
    pub(super) fn of(who: Who) -> Self {
        Self { who, ..Self::default() }
    }

    async fn oppose(&mut self, tx: &mut Tx<'_>, notation: &Notation, picked: Option<&Pool>) -> Result<()> {
        let mut check = self.who.prepare(tx, notation, picked, Tool::Hands).await?.0.check;
        let whose =
            self.who.sheet.map(|id| id.0).or(self.who.owner.as_ref().filter(|_| !self.who.npc).map(|owner| owner.id.0));
        check.modifier += help::take(tx, Vec::from_iter(whose)).await?.len() as i32;
        let roll = check.roll(tx.settings.rules, &mut *tx.dice);
        self.passive = Some((roll.successes(), Some(Box::new(roll))));
        Ok(())
    }
}

impl Request {
    pub fn waiting(&self) -> impl Iterator<Item = &Asked> {
        self.asked.iter().filter(|it| it.roll.is_none() && it.passive.is_none())
    }

    /// Drops the death rolls of those who have since died or been saved.
    pub(super) async fn excuse(&mut self, tx: &Tx<'_>) -> Result<()> {
        for at in (0..if self.death_rolls { self.asked.len() } else { 0 }).rev() {
            let character = self.asked[at].who.character(tx).await?;
            if self.asked[at].roll.is_none()
                && character.is_none_or(|it| it.sheet().dead || it.sheet().worst_injury().is_none())
            {
                self.asked.remove(at);
            }
        }
        Ok(())
    }

    pub(super) fn is_plain(&self) -> bool {
        !self.death_rolls && self.active.is_none()
    }
}

/// Refuses what could not be rolled, or not be shown in a tally.
fn read(dice: &str) -> Result<Notation> {
    playable(dice.parse()?)
}

fn playable(notation: Notation) -> Result<Notation> {
    if notation.visibility.is_some_and(|it| it != Visibility::Public) {
        return Err(CombatRefusal::MustBePublic.into());
    } else if notation.needs_sheet() {
        notation.check_with(Pool::new(crate::rules::rating::Rating::D, None))?;
    } else {
        notation.check()?;
    }
    Ok(notation)
}

/// Someone with no sheet has no gear to wear.
async fn tool(tx: &Tx<'_>, who: &Who, name: Option<&str>) -> Result<Option<Item>> {
    let Some((character, name)) = who.character(tx).await?.zip(name) else { return Ok(None) };
    match sheet::tool(tx, &character, name).await {
        Err(error) if matches!(error.refusal(), Some(NameRefusal::Unmatched(_, unmatched)) if !unmatched.ambiguous) => {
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
) -> Result<Shown> {
    tx.need_referee()?;
    read(dice)?;
    let (field, open_to_all) = (Field::read(tx).await?, names.is_none() && mentioned.is_empty());
    let party = field.party(tx).await?;
    let mut whos = if open_to_all { party.clone() } else { field.list(tx, names.unwrap_or_default(), false).await? };
    for person in mentioned {
        let own = party.iter().find(|who| who.owner.as_ref().is_some_and(|owner| owner.id == person.id));
        whos.push(own.cloned().unwrap_or_else(|| field.of_person(person)));
    }
    let mut asked: Vec<Asked> = Vec::new();
    for who in whos {
        asked.extend(Some(Asked::of(who)).filter(|new| asked.iter().all(|it| it.who != new.who)));
    }
    if asked.len() > MAX_ASKED {
        return Err(CombatRefusal::TooManyTargets(MAX_ASKED).into());
    } else if asked.iter().any(|asked| asked.who.is_hidden()) {
        return Err(CombatRefusal::AsksHidden.into());
    } else if asked.is_empty() && !open_to_all {
        return Err(CombatRefusal::NobodyAsked.into());
    }
    let mut gear = None;
    for asked in &asked {
        gear = tool(tx, &asked.who, with).await?.map(|item| item.name).or(gear);
    }
    let with = gear.or(with.map(|name| Thing::Item.name(name)).transpose()?);
    let request = Request { dice: dice.to_owned(), with, asked, open_to_all, death_rolls: false, active: None };
    Scene::begin(tx, Kind::Request(Box::new(request)), Vec::new()).await?.save(tx, ChangeKind::Request).await
}

pub struct Contest<'a> {
    pub dice: &'a str,
    pub character: Option<&'a str>,
    pub against: Option<&'a str>,
    pub player: Option<&'a Person>,
    /// The other side's roll; the same skill if there is none.
    pub theirs: Option<&'a str>,
    /// The gear that takes the active side's wear.
    pub with: Option<&'a str>,
}

/// Rolls the active side, and the passive one too unless it is a player's to roll.
pub async fn opposed(tx: &mut Tx<'_>, contest: &Contest<'_>) -> Result<(Shown, Option<Id>)> {
    let own = playable(macros::read(tx, Typed { dice: contest.dice, ..Typed::default() }).await?)?;
    let (field, own) = (Field::read(tx).await?, Notation { visibility: Some(Visibility::Public), ..own });
    let who = match (contest.against, contest.player) {
        (Some(name), _) => field.one(tx, name, contest.theirs.is_some()).await?,
        (None, Some(player)) => {
            let played = field
                .party(tx)
                .await?
                .into_iter()
                .find(|who| who.owner.as_ref().is_some_and(|owner| owner.id == player.id));
            played.unwrap_or_else(|| field.of_person(player))
        }
        (None, None) if contest.theirs.is_some() => Who::default(),
        (None, None) => return Err(CombatRefusal::NeedsTarget.into()),
    };
    let same_stat = own.stat.map(|stat| stat.to_string()).or(own.attribute.map(|it| it.to_string()));
    let dice = match (contest.theirs, same_stat) {
        (Some(theirs), _) => theirs.to_owned(),
        (None, Some(stat)) => stat,
        // With no sheet to read, any attribute only makes the other side pick its own dice.
        (None, None) if who.sheet.is_none() => "str # Opposed roll".to_owned(),
        (None, None) => return Err(Slip::NoDice.into()),
    };
    let theirs = read(&dice)?;
    let record = rolls::Request { notation: &own, character: contest.character, with: contest.with }.throw(tx).await?;
    let mut asked = Asked::of(who);
    let nobody_to_ask = asked.who.is_stranger() && asked.who.owner.is_none();
    if nobody_to_ask || asked.who.npc && (asked.who.sheet.is_some() || !theirs.needs_sheet()) {
        asked.oppose(tx, &theirs, None).await?;
    }
    let mut scene = Scene::begin(tx, Kind::Suppression, Vec::new()).await?;
    let (rolled, closed) = RollRecord { purpose: Purpose::Within(scene.id), ..record }.enter(tx).await?;
    scene.kind = Kind::Request(Box::new(Request {
        dice,
        with: None,
        asked: vec![asked],
        open_to_all: false,
        death_rolls: false,
        active: Some(rolled.id),
    }));
    Ok((scene.save(tx, ChangeKind::Request).await?, closed))
}

/// Rolls for the seat's own first place that waits, or with `for_others`, as a referee for anyone's.
pub async fn answer(tx: &mut Tx<'_>, id: Id, for_others: bool, picked: Option<&Pool>) -> Result<(Shown, Option<Made>)> {
    let mut scene = Scene::load(tx, id).await?;
    let Kind::Request(request) = &mut scene.kind else { return Err(CombatRefusal::Outdated.into()) };
    request.excuse(tx).await?;
    let (mut chosen, mut listed) = (None, false);
    for (at, asked) in request.asked.iter().enumerate() {
        let own = asked.who.is_played_by(tx).await?;
        listed |= own;
        if (own || for_others) && asked.roll.is_none() && asked.passive.is_none() {
            chosen.get_or_insert(at);
        }
    }
    let waiting = request.waiting().next().map(|it| it.who.name.clone());
    let at = match (chosen, waiting) {
        (Some(at), _) => at,
        (None, _) if for_others => return Err(CombatRefusal::Outdated.into()),
        (None, _) if listed => return Err(CombatRefusal::AlreadyAnswered.into()),
        (None, _) if request.open_to_all && request.asked.len() < MAX_ASKED => {
            request.asked.push(Asked::of(Field::read(tx).await?.actor(tx, None).await?));
            request.asked.len() - 1
        }
        (None, waiting) => {
            return Err(waiting.map_or(CombatRefusal::Outdated, CombatRefusal::NotYours).into());
        }
    };
    let (asked, notation) = (&mut request.asked[at], read(&request.dice)?);
    asked.who.need_control(tx).await?;
    let mut made = None;
    if request.active.is_some() {
        asked.oppose(tx, &notation, picked).await?;
    } else {
        let purpose = if request.death_rolls { Purpose::Death(id) } else { Purpose::Answer(id) };
        let gear = tool(tx, &asked.who, request.with.as_deref()).await?;
        let thrown = asked.who.throw(tx, &notation, picked, gear.as_ref().map_or(Tool::Usual, Tool::Named)).await?;
        let (rolled, _) = RollRecord { purpose, ..thrown }.enter(tx).await?;
        if request.death_rolls {
            care::settle_death(tx, &rolled.record).await?;
        }
        asked.roll = Some(rolled.id);
        made = Some(Made::of(tx, &rolled));
    }
    Ok((scene.save(tx, ChangeKind::Resolve).await?, made))
}
