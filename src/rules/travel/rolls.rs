//! The rolls that a shift asks for, and making them.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    Expedition, ShiftRun, Traveler, TravelerIndex,
    events::{GearNote, HarmCause, TravelEvent},
    settings::UpkeepPart,
    supplies::Supply,
    tasks::{Activity, Assignment, RollMode},
    terrain::TravelTerrain,
};
use crate::{
    limits::MODIFIER_STEPS,
    rules::{
        costs::{ChargedSoFar, RollCosts},
        dice::Dice,
        names::fold,
        notation::Notation,
        options::is_default,
        pool::DicePool,
        roll::{Check, Roll},
        sheet::{
            ammo,
            bonus::{BonusCondition, RollBonuses},
            gear::ItemId,
            prepare::RollTool,
        },
        skill::{Skill, Stat},
    },
};

const COMPASS_BONUS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RollKind {
    ForcedMarch,
    WeatherMarch,
    DarkMarch,
    FreeVehicle,
    Drive,
    Navigate,
    MakeCamp,
    HideCamp,
    BareGround,
    Forage,
    FindWater,
    Track,
    Stalk,
    Shoot,
    Fish,
    Scrounge,
    Gather,
    Cook,
    Distill,
    Repair,
    Maintain,
    Rig,
    // The rest are made without asking, and can't be pushed.
    Watch,
    Cold,
    Disease,
    Treat,
    Radiation,
    CleanWeapon,
}

impl RollKind {
    pub const fn skill(self) -> Skill {
        match self {
            Self::ForcedMarch | Self::WeatherMarch | Self::Cold | Self::Disease | Self::Radiation => Skill::Stamina,
            Self::Drive | Self::FreeVehicle => Skill::Driving,
            Self::HideCamp | Self::Stalk | Self::Watch => Skill::Recon,
            Self::Shoot => Skill::RangedCombat,
            Self::Distill | Self::Repair | Self::Maintain | Self::Rig | Self::CleanWeapon => Skill::Tech,
            Self::Treat => Skill::MedicalAid,
            _ => Skill::Survival,
        }
    }

    /// A bonus such as `+1 survival when navigating` counts if its words have one of these.
    const fn bonus_words(self) -> &'static [&'static str] {
        match self {
            Self::ForcedMarch | Self::WeatherMarch => &["march"],
            Self::Navigate | Self::DarkMarch => &["navigat"],
            Self::MakeCamp | Self::HideCamp => &["camp"],
            Self::Forage | Self::Gather => &["forag", "gather"],
            Self::FindWater => &["forag", "water"],
            Self::Track | Self::Shoot => &["hunt", "tracking"],
            Self::Stalk => &["hunt", "sneak"],
            Self::Fish => &["fish"],
            Self::Scrounge => &["scroung", "salvag"],
            Self::Cook => &["cook"],
            Self::Distill => &["distil", "chemical"],
            Self::Repair => &["repair"],
            Self::Maintain => &["repair", "maintainingavehicle"],
            Self::CleanWeapon => &["maintainingaweapon"],
            Self::Rig => &["improvis", "building"],
            Self::Watch => &["watch"],
            Self::Cold => &["cold"],
            Self::Treat => &["disease"],
            Self::Drive | Self::FreeVehicle | Self::BareGround | Self::Disease | Self::Radiation => &[],
        }
    }

    fn bonus(self, helps: &RollBonuses) -> i32 {
        let applies = |condition: &BonusCondition| matches!(condition, BonusCondition::Sometimes(words) if self.bonus_words().iter().any(|word| fold(words).contains(word)));
        let fitting =
            helps.all().iter().filter(|bonus| bonus.stat == Stat::Skill(self.skill()) && applies(&bonus.condition));
        fitting.map(|bonus| bonus.value).sum()
    }
}

/// Tells one of someone's rolls in a shift from their others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollKey {
    pub kind: RollKind,
    /// The place on the route and the terrain of the hex that it is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hex: Option<(u32, TravelTerrain)>,
}

impl From<RollKind> for RollKey {
    fn from(kind: RollKind) -> Self {
        Self { kind, hex: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct WantedRoll {
    pub who: TravelerIndex,
    pub key: RollKey,
    /// For the circumstances, and the helpers.
    pub modifier: i32,
    pub weapon: Option<ItemId>,
}

impl WantedRoll {
    pub(super) fn new(who: TravelerIndex, key: impl Into<RollKey>, modifier: i32) -> Self {
        Self { who, key: key.into(), modifier, weapon: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MadeRoll {
    pub key: RollKey,
    pub roll: Roll,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<ItemId>,
    /// It waits for a push or a Keep.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_open: bool,
    /// How many of the shift's rolls came before it.
    pub serial: u32,
}

pub struct FinishedRoll {
    pub who: TravelerIndex,
    pub kind: RollKind,
    pub roll: Roll,
}

impl Traveler {
    /// `None` until the roll is made and final.
    pub(super) fn successes(&self, key: impl Into<RollKey>) -> Option<u32> {
        let key = key.into();
        self.ruled.or_else(|| Some(self.rolls.iter().find(|made| made.key == key && !made.is_open)?.roll.successes()))
    }

    pub(super) fn has_failed(&self, key: impl Into<RollKey>) -> bool {
        self.successes(key) == Some(0)
    }

    pub fn open_roll(&self) -> Option<&MadeRoll> {
        self.rolls.iter().find(|made| made.is_open && self.ruled.is_none())
    }

    /// Pushes or keeps their open roll.
    pub fn decide(&mut self, pushes: bool, dice: &mut dyn Dice) {
        for made in self.rolls.iter_mut().filter(|made| made.is_open) {
            made.is_open = false;
            if pushes {
                _ = made.roll.push(None, dice);
            }
        }
    }
}

pub(super) fn notation(skill: Skill) -> Notation {
    Notation { stat: Some(Stat::Skill(skill)), ..Notation::default() }
}

impl Expedition {
    /// Every roll of the shift, as far as the final ones have not ruled it out. It has those that are made, too.
    pub fn wanted_rolls(&self, assignment: &Assignment) -> Vec<WantedRoll> {
        match assignment.activity {
            Activity::Moving => self.moving_rolls(assignment),
            Activity::Camp => self.camp_rolls(assignment),
        }
    }

    /// Those that are still to be made.
    pub fn missing_rolls(&self, assignment: &Assignment) -> Vec<WantedRoll> {
        let is_missing = |wanted: &WantedRoll| {
            let traveler = &self.party.travelers[wanted.who];
            traveler.ruled.is_none() && traveler.rolls.iter().all(|made| made.key != wanted.key)
        };
        self.wanted_rolls(assignment).into_iter().filter(is_missing).collect()
    }

    /// Their specialties add up. Of the gear, the best piece that they or the party's stores have counts.
    fn task_bonus(&self, who: TravelerIndex, kind: RollKind) -> i32 {
        let sheet = &self.party.travelers[who].sheet;
        let shared = self.party.kits().take(1 + self.party.vehicles.len());
        let is_compass = Supply::Compass.test();
        let gear = shared.chain([&sheet.gear]).flat_map(|kit| &kit.items);
        let working =
            gear.filter(|item| item.count > 0 && item.reliability.is_none_or(|reliability| reliability.now > 0));
        let bonuses = working.map(|item| match kind {
            RollKind::Navigate if is_compass(item) => COMPASS_BONUS,
            _ => kind.bonus(&item.helps),
        });
        bonuses.max().unwrap_or(0).max(0)
            + sheet.specialties.iter().map(|specialty| kind.bonus(&specialty.helps)).sum::<i32>()
    }

    pub fn check(&self, wanted: WantedRoll) -> Check {
        let WantedRoll { who, key: RollKey { kind, .. }, modifier, weapon } = wanted;
        let sheet = &self.party.travelers[who].sheet;
        let skill = kind.skill();
        let tool = weapon.and_then(|id| sheet.gear.get(id)).map_or(RollTool::Hands, RollTool::Named);
        let bare = || Check::new(DicePool::new(sheet.attribute(skill.attribute()), sheet.skills.get(&skill).copied()));
        let check =
            sheet.prepare(&notation(skill), tool, None, self.rules).map_or_else(|_| bare(), |prepared| prepared.check);
        Check {
            modifier: (check.modifier + modifier + self.task_bonus(who, kind)).clamp(-MODIFIER_STEPS, MODIFIER_STEPS),
            gear: check.gear || kind.skill() == Skill::Driving,
            ..check
        }
    }

    /// Makes someone's rolls, until none is left or one waits for their decision.
    pub fn roll_for(&mut self, who: TravelerIndex, activity: Activity, mode: RollMode, dice: &mut dyn Dice) {
        while self.party.travelers[who].open_roll().is_none() {
            let assignment = self.assign(activity);
            let Some(wanted) = self.missing_rolls(&assignment).into_iter().find(|wanted| wanted.who == who) else {
                return;
            };
            let roll = self.check(wanted).roll(self.rules, dice);
            let can_push = roll.pushable().is_ok() && roll.dice().any(|die| roll.rerolls(die));
            // A camp that is not hidden is not worth a second tap every evening.
            let is_setback = roll.successes() == 0 && wanted.key.kind != RollKind::HideCamp;
            let is_open = can_push && mode != RollMode::Automatic && (is_setback || mode == RollMode::AlwaysAsk);
            let serial = self.party.travelers.iter().map(|traveler| traveler.rolls.len() as u32).sum();
            // Their helpers can't take up another task either.
            let task = assignment.tasks[who];
            let are_helped = activity == Activity::Camp && wanted.key.kind != RollKind::BareGround;
            for other in assignment.doing(task).filter(|&other| other == who || are_helped) {
                self.party.travelers[other].begun = Some(task);
            }
            let traveler = &mut self.party.travelers[who];
            traveler.rolls.push(MadeRoll { key: wanted.key, roll, weapon: wanted.weapon, is_open, serial });
            if mode == RollMode::AutomaticPush {
                traveler.decide(true, dice);
            }
        }
    }
}

impl ShiftRun<'_> {
    pub(super) fn note_made_rolls(&mut self, assignment: &Assignment) {
        let wanted = self.world.wanted_rolls(assignment);
        for (who, traveler) in self.world.party.travelers.iter().enumerate() {
            for MadeRoll { key: RollKey { kind, .. }, roll, .. } in &traveler.rolls {
                self.rolls.push(FinishedRoll { who, kind: *kind, roll: roll.clone() });
                self.log.add(TravelEvent::Rolled {
                    who,
                    kind: *kind,
                    dice: roll.base.clone(),
                    successes: roll.successes(),
                });
            }
            for (own, successes) in
                wanted.iter().filter(|own| own.who == who).zip(std::iter::from_fn(|| traveler.ruled))
            {
                self.log.add(TravelEvent::Rolled { who, kind: own.key.kind, dice: Vec::new(), successes });
            }
        }
    }

    /// What the pushes cost, and the hunter's shot.
    pub(super) fn charge_made_rolls(&mut self, assignment: &Assignment) {
        for who in self.world.everyone() {
            for made in std::mem::take(&mut self.world.party.travelers[who].rolls) {
                let costs = RollCosts::of(&made.roll, ChargedSoFar::Nothing);
                self.harm(who, HarmCause::Push, costs.damage, costs.stress);
                if let Some(weapon) = made.weapon {
                    self.charge_shot(who, weapon, costs);
                } else if let Some(vehicle) = assignment.drivers.iter().position(|&driver| driver == who) {
                    self.wear_vehicle(vehicle, costs.wear, GearNote::Worn);
                }
            }
        }
    }

    fn charge_shot(&mut self, who: TravelerIndex, weapon: ItemId, costs: RollCosts) {
        let counts_wear = self.world.settings.counts(UpkeepPart::Maintenance);
        let Traveler { sheet, fired, .. } = &mut self.world.party.travelers[who];
        let Some(item) = sheet.gear.get_mut(weapon) else { return };
        RollCosts { wear: 0, ..costs }.charge_item(item);
        fired.extend((counts_wear && item.weapon.as_ref().is_some_and(|weapon| weapon.is_firearm())).then_some(weapon));
        if let Some(calibre) = ammo::arrows_of(item).filter(|_| sheet.counts_ammo).map(str::to_owned) {
            ammo::take_loose(&mut sheet.gear, &calibre, 1);
        }
        self.wear_item(weapon, who, costs.wear, GearNote::Worn);
    }

    /// A roll that nobody is asked for. The lookout's is for the referee alone.
    pub(super) fn roll_passively(&mut self, who: TravelerIndex, kind: RollKind, modifier: i32) -> (u32, Option<Roll>) {
        let roll = self.world.party.travelers[who].ruled.is_none().then(|| {
            let check = self.world.check(WantedRoll::new(who, kind, modifier));
            Check { unpushable: true, ..check }.roll(self.world.rules, self.dice)
        });
        let successes = roll.as_ref().map(Roll::successes).or(self.world.party.travelers[who].ruled).unwrap_or(0);
        if kind != RollKind::Watch {
            let dice = roll.iter().flat_map(|roll| roll.base.clone()).collect();
            self.log.add(TravelEvent::Rolled { who, kind, dice, successes });
        }
        self.rolls.extend(roll.clone().map(|roll| FinishedRoll { who, kind, roll }));
        (successes, roll)
    }

    pub(super) fn passes(&mut self, who: TravelerIndex, kind: RollKind, modifier: i32) -> bool {
        self.roll_passively(who, kind, modifier).0 > 0
    }
}
