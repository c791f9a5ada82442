//! Moving on the map. One action goes as far as it can without a roll, and offers the roll if that would go further.

use itertools::Itertools;
use strum::VariantArray;

use super::{Acting, MoveGoal, Offer, PanelHeading, TurnOutcome, choices::TurnChoice, driving, move_rolls};
use crate::{
    rules::{
        combat::{
            actions::CombatAction,
            mark::MarkLabel,
            situation::{Cover, CoverExtent},
        },
        map::{
            hex::{Bearing, MapHex},
            movement::PlannedMove,
            terrain::{Barrier, Terrain},
        },
        vehicle::figures::Speed,
    },
    table::{
        Result, RollId, Tx,
        combat::{CombatRefusal, participants::Combatants},
        fights::{
            self, FightChangeKind, FightRefusal, actions,
            links::{self, Combatant},
            maps::{
                self, MapRefusal, Position,
                setup::{self, Placed},
            },
            panels::{self, ActorControl, MemberPick},
        },
        rolls::RollPurpose,
    },
};

/// One entry of the Move panel.
pub struct MoveOffer {
    pub goal: MoveGoal,
    /// Of the combatant that it names, if any.
    pub name: String,
    pub is_hidden: bool,
    /// The hex that it leads to or away from, its terrain and its distance.
    pub hex: MapHex,
    pub terrain: Terrain,
    pub hexes: u32,
}

/// What a combatant on the map can do now.
pub struct MoveMenu {
    pub heading: PanelHeading,
    pub is_prone: bool,
    /// The vehicle that they are in.
    pub vehicle: Option<String>,
    pub has_sheet: bool,
    pub has_turn: bool,
    /// Where their last move ends with one success, with two, and so on. Empty unless a roll would take them further.
    pub further: Vec<MapHex>,
    /// The hex that it fell short of, and its distance.
    pub goal: Option<(MapHex, u32)>,
    /// The rating of the cover that their hex offers, unless they are in cover.
    pub cover: Option<u32>,
}

pub struct Moved {
    /// `None` if a roll has taken the last move further.
    pub action: Option<CombatAction>,
    /// Where those who moved are now, each hex once.
    pub hexes: Vec<MapHex>,
    pub has_left_hex: bool,
    /// The wall or door that the move ended at.
    pub barrier: Option<Barrier>,
    /// They left an enemy's hex, and have no sheet to make the roll from.
    pub owes_retreat_roll: bool,
    pub rolls: Vec<RollId>,
    /// The mover, or whom the move was toward or away from, is hidden.
    pub is_secret: bool,
    pub prose: Option<String>,
    pub now: MoveMenu,
}

pub enum TypedMove {
    Moved(Box<Moved>),
    /// The fight has not begun or is of an older game, or they were not on the map.
    Placed(Placed),
}

/// How a move goes further than it does without a roll.
#[derive(Clone, Copy)]
pub enum Further {
    Roll,
    /// Of a roll that was made elsewhere.
    Successes(u32),
}

impl Acting {
    /// A typed move may be out of turn, and its answer has buttons too.
    async fn of_move_button(tx: &Tx<'_>, pressed: ActorControl) -> Result<Self> {
        Self::new(tx, Combatants::read(tx).await?, panels::of_button(tx, pressed).await?, pressed.members).await
    }

    async fn of_fresh_move_button(tx: &Tx<'_>, pressed: ActorControl) -> Result<Self> {
        let acting = Self::of_move_button(tx, pressed).await?;
        if acting.panel.control.has_actions_of(pressed) { Ok(acting) } else { Err(FightRefusal::PanelOutdated.into()) }
    }

    /// Those whose last action was a move that a roll would take further.
    fn runners(&self) -> Vec<&Combatant> {
        self.all()
            .into_iter()
            .filter(|who| {
                who.position.stops.len() > 1
                    && !who.down
                    && who.actions.last().is_some_and(|last| last.can_go_further())
            })
            .collect()
    }

    fn move_menu(&self) -> MoveMenu {
        let position = &self.own.position;
        let is_in_cover = self.own.marks.iter().any(|mark| matches!(mark, MarkLabel::Cover(..)));
        MoveMenu {
            heading: self.heading(),
            is_prone: self.own.prone,
            vehicle: self
                .own
                .aboard
                .and_then(|aboard| self.combatants.vehicle(aboard.vehicle))
                .map(|vehicle| vehicle.name.clone()),
            has_sheet: self.character.is_some(),
            has_turn: self.panel.has_turn,
            further: self.runners().first().map(|who| who.position.stops[1..].to_vec()).unwrap_or_default(),
            goal: position.goal.zip(position.hex).map(|(goal, hex)| (goal, hex.distance(goal))),
            cover: self.terrain_cover().filter(|_| !is_in_cover && self.own.aboard.is_none()),
        }
    }

    fn label_move(&self, tx: &mut Tx<'_>) {
        tx.label_change(FightChangeKind::Move, (!self.own.hidden).then(|| self.heading().name));
        tx.journal.private |= self.own.hidden;
    }

    /// The same combatants as things stand now, even if another member of their group is next.
    async fn after_move(self, tx: &Tx<'_>) -> Result<Self> {
        let own = MemberPick::Number(self.own.combatant_ref.number.unwrap_or(1));
        Self { members: if self.members == MemberPick::All { MemberPick::All } else { own }, ..self }.reread(tx).await
    }

    fn hexes(&self) -> Vec<MapHex> {
        self.all().into_iter().filter_map(|who| who.position.hex).unique().collect()
    }

    /// Of a group, those who can't go there stay where they are. `speed` is that of a vehicle that is driven.
    fn plan(&self, goal: MoveGoal, speed: Option<Speed>) -> Result<Vec<(&Combatant, PlannedMove, Option<MapHex>)>> {
        if let Some(speed) = speed {
            return self.plan_drive(goal, speed).map(|(planned, end)| vec![(&self.own, planned, end)]);
        }
        let (map, _) = self.need_place()?;
        let enemies = Vec::from_iter(self.active_enemies().filter_map(|enemy| enemy.position.hex));
        let has_end = !matches!(goal, MoveGoal::Away(_) | MoveGoal::Direction(_, None));
        let plan = |(who, from)| -> Result<(&Combatant, PlannedMove, Option<MapHex>)> {
            let route = self.route(who, from, goal, &enemies)?;
            let planned = map.plan_move(&route, who.prone || who.down, &enemies).ok_or(MapRefusal::NoStep)?;
            Ok((who, planned, route.last().copied().filter(|_| has_end)))
        };
        let on_foot = self.all().into_iter().filter(|who| who.aboard.is_none());
        let placed = on_foot.filter_map(|who| Some((who, who.position.hex?)));
        let (plans, refusals): (Vec<_>, Vec<_>) = placed.map(plan).partition_result();
        refusals.into_iter().next().filter(|_| plans.is_empty()).map_or(Ok(plans), Err)
    }

    async fn go(self, tx: &mut Tx<'_>, goal: MoveGoal) -> Result<(Self, Moved)> {
        let names_hidden = self.named_by(goal)?.is_some_and(|other| other.hidden);
        let is_secret = self.own.hidden || names_hidden;
        self.label_move(tx);
        self.use_prose(tx).await?;
        let plans = self.plan(goal, self.driving_speed(tx).await?)?;
        let mut positions = Vec::new();
        let mut retreats = Vec::new();
        let mut has_left_hex = false;
        for (who, planned, end) in &plans {
            let hex = planned.stops.first().copied();
            actions::take(tx, who.combatant_ref, &[planned.action]).await?;
            if hex != who.position.hex {
                has_left_hex = true;
                who.combatant_ref.mark_cover(tx, Cover::default()).await?;
                let left = self.active_enemies().filter(|enemy| enemy.distance_to(who) == Some(0));
                let enemies = Vec::from_iter(left.map(|enemy| enemy.combatant_ref));
                retreats.extend((!enemies.is_empty() && !who.down && who.aboard.is_none()).then_some((
                    who.position.hex,
                    who.combatant_ref,
                    enemies,
                )));
            }
            if let Some(aboard) = who.aboard {
                positions.extend(driving::driven_to(tx, aboard.vehicle, hex).await?);
            }
            let stops = if planned.stops.len() > 1 { planned.stops.clone() } else { Vec::new() };
            let goal = end.filter(|&end| Some(end) != hex && !names_hidden);
            positions.push((
                who.combatant_ref,
                Position { goal, stops, began_in: self.place_of(who).map(|(_, terrain)| terrain), ..Position::at(hex) },
            ));
        }
        let (action, barrier) = plans.first().map_or((None, None), |(_, planned, _)| {
            (Some(planned.action), planned.barrier.filter(|_| planned.stops.len() == 1))
        });
        maps::set_positions(tx, positions).await?;
        let owes_retreat_roll = !retreats.is_empty() && self.character.is_none();
        let mut rolls = Vec::new();
        // Those of a group who leave the same hex share one roll.
        for (_, mover, enemies) in
            Vec::from_iter(retreats.into_iter().unique_by(|(hex, ..)| *hex).filter(|_| !owes_retreat_roll))
        {
            rolls.push(self.roll_mobility(tx, RollPurpose::Retreat { mover, enemies }, None).await?);
        }
        let after = self.after_move(tx).await?;
        // A roll's message shows the prose.
        let prose = tx.prose.clone().filter(|_| rolls.is_empty());
        let moved = Moved {
            action,
            hexes: after.hexes(),
            has_left_hex,
            barrier,
            owes_retreat_roll,
            rolls,
            is_secret,
            prose,
            now: after.move_menu(),
        };
        Ok((after, moved))
    }

    async fn go_further(self, tx: &mut Tx<'_>, further: Further) -> Result<Moved> {
        let is_secret = self.own.hidden;
        self.label_move(tx);
        let runners = self.runners();
        let terrain = runners.first().ok_or(FightRefusal::PanelOutdated)?.position.began_in;
        let stops = Vec::from_iter(runners.iter().map(|who| (who.combatant_ref, who.position.stops.clone())));
        let before = self.hexes();
        let mut rolls = Vec::new();
        match further {
            Further::Roll if let Some(aboard) = self.own.aboard => {
                rolls.push(
                    driving::roll_driving(tx, self.need_sheet()?, RollPurpose::Drive(aboard.vehicle, stops)).await?,
                );
            }
            Further::Roll => rolls.push(self.roll_mobility(tx, RollPurpose::Run(stops), terrain).await?),
            Further::Successes(successes) => move_rolls::go_further(tx, &stops, 0, successes).await?,
        }
        let after = self.after_move(tx).await?;
        let hexes = after.hexes();
        let now = after.move_menu();
        Ok(Moved {
            action: None,
            has_left_hex: hexes != before,
            hexes,
            barrier: None,
            owes_retreat_roll: false,
            rolls,
            is_secret,
            prose: None,
            now,
        })
    }
}

pub async fn menu(tx: &Tx<'_>, pressed: ActorControl) -> Result<(MoveMenu, Vec<MoveOffer>)> {
    let acting = Acting::of_move_button(tx, pressed).await?;
    Ok((acting.move_menu(), acting.move_offers(acting.driving_speed(tx).await?)?))
}

pub async fn go(tx: &mut Tx<'_>, pressed: ActorControl, goal: MoveGoal) -> Result<Moved> {
    Ok(Acting::of_fresh_move_button(tx, pressed).await?.go(tx, goal).await?.1)
}

pub async fn go_further(tx: &mut Tx<'_>, pressed: ActorControl, further: Further) -> Result<Moved> {
    Acting::of_fresh_move_button(tx, pressed).await?.go_further(tx, further).await
}

/// Takes partial cover, of the rating that their hex offers.
pub async fn take_cover(tx: &mut Tx<'_>, pressed: ActorControl) -> Result<TurnOutcome> {
    let acting = Acting::of_fresh_move_button(tx, pressed).await?;
    let cover =
        Cover { extent: CoverExtent::Partial, rating: acting.terrain_cover().ok_or(FightRefusal::PanelOutdated)? };
    acting.perform(tx, Offer::plain(TurnChoice::Cover(cover)), None).await
}

/// In an older game, the entry that the caller acts as.
async fn classic_mover(tx: &Tx<'_>) -> Result<String> {
    let mut all = links::combatants_of_any_game(tx).await?;
    all.retain(|who| who.is_default_npc || who.owner.id == tx.caller.person.id && !who.npc);
    let own = all.into_iter().min_by_key(|who| (!who.is_default_npc, !who.acting));
    let own = own.ok_or_else(|| CombatRefusal::NotInFight { name: tx.caller.person.name.clone() })?;
    Ok(own.group.unwrap_or(own.name))
}

pub async fn go_typed(tx: &mut Tx<'_>, name: Option<&str>, to: &str, further: Option<Further>) -> Result<TypedMove> {
    let board = fights::public_board(tx).await?.ok_or(FightRefusal::NoFight)?;
    board.map.ok_or(MapRefusal::NoMap)?;
    if board.setup.is_some() {
        let name = if let Some(name) = name { name.to_owned() } else { classic_mover(tx).await? };
        to.parse::<MapHex>().map_err(|_| MapRefusal::NeedsHex)?;
        return setup::place(tx, &name, to).await.map(TypedMove::Placed);
    }
    let acting = Acting::of_command(tx, name).await?;
    let goal = acting.read_goal(tx, to).await?;
    match goal {
        MoveGoal::Hex(hex) if board.round == 0 || acting.own.position.hex.is_none() => {
            return setup::place(tx, &acting.heading().name, &hex.to_string()).await.map(TypedMove::Placed);
        }
        _ if board.round == 0 => return Err(MapRefusal::NeedsHex.into()),
        _ => {}
    }
    let (after, mut moved) = acting.go(tx, goal).await?;
    if let Some(further) = further.filter(|_| !moved.now.further.is_empty()) {
        tx.prose = None;
        let Moved { hexes, has_left_hex, rolls, now, .. } = after.go_further(tx, further).await?;
        moved = Moved {
            hexes,
            has_left_hex: has_left_hex || moved.has_left_hex,
            rolls: [moved.rolls, rolls].concat(),
            now,
            ..moved
        };
    }
    Ok(TypedMove::Moved(Box::new(moved)))
}

/// What `/move` suggests: cover, the directions, and those on the map whom the caller can see.
pub async fn goal_names(tx: &Tx<'_>) -> Result<Vec<String>> {
    let placed =
        links::combatants(tx).await?.into_iter().filter(|who| who.seen && !who.dead && who.position.hex.is_some());
    let people = placed.flat_map(|who| [format!("toward {}", who.name), format!("away from {}", who.name)]);
    let directions = Bearing::VARIANTS.iter().map(<&str>::from);
    Ok(["cover"].into_iter().chain(directions).map(str::to_owned).chain(people).collect())
}
