use std::sync::Arc;

use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    engine::{Engine, Scope},
    rules::{
        dice::FairDice,
        sheet::{FourthEditionSheet, weapon::WeaponFigures},
    },
    store::SledStore,
    table::{
        dispatch,
        gear::{self, GearHolder, Handover, ItemSettings},
        rolls::{NewRoll, PushDecision, RollRecord, RollRequest},
        undo::UndoOutcome,
        *,
    },
};

const ROUNDS: u32 = 36;

async fn act(tx: &mut Tx<'_>, action: u8, n: u8, rolls: &[RollId]) -> Result<Option<RollId>> {
    let roll = rolls.iter().rev().nth(usize::from(n) % 2).copied().unwrap_or_default();
    match action {
        0..=2 => {
            let notation = &format!("ranged combat ammo:{}", n % 4).parse()?;
            let (NewRoll::Seen { rolled, .. }, _) =
                rolls::roll(tx, RollRequest { notation, character: None, with: None }).await?
            else {
                panic!()
            };
            return Ok(Some(rolled.id));
        }
        3..=4 => drop(dispatch::decide(tx, roll, PushDecision::Push(None)).await?),
        5 => drop(gear::reload(tx, None, None).await?),
        6 => drop(gear::clear_jam(tx, None, None).await?),
        7 => {
            let (from, to) = if n == 0 { (None, Some("stash")) } else { (Some("stash"), None) };
            gear::give(tx, from, to, "Gun", Handover::Give { count: None }).await?;
        }
        _ => {
            if let UndoOutcome::Offered { chain, .. } = undo::latest(tx, None).await? {
                undo::all(tx, chain).await?;
            }
        }
    }
    Ok(None)
}

/// The rounds in all magazines, plus those spent by rolls that were not undone.
async fn rounds(tx: &Tx<'_>, rolls: &[RollId]) -> Result<u32> {
    let mut total = 0;
    for holder in ["Ann", "stash"] {
        let holder = GearHolder::find(tx, Some(holder)).await?;
        let magazines = holder.kit().items.iter().filter_map(|item| item.weapon.as_ref()?.magazine.as_ref());
        total += magazines.map(|magazine| magazine.loaded + magazine.spares.iter().sum::<u32>()).sum::<u32>();
    }
    for &id in rolls {
        let record = tx.get::<RollRecord>(id).await?.unwrap();
        total += if record.struck_by.is_none() && record.roll.check.shot.unwrap().loaded.is_some() {
            record.roll.rounds_spent()
        } else {
            0
        };
    }
    Ok(total)
}

proptest! {
    #![proptest_config(crate::rules::seeded(40))]
    #[test]
    fn rounds_are_never_created_or_lost(seed: u64, actions in prop::collection::vec((0..10u8, 0..4u8), 0..40)) {
        let folder = tempfile::tempdir().unwrap();
        let seeds = std::sync::atomic::AtomicU64::new(seed);
        let dice: DiceFactory = Arc::new(move || Box::new(FairDice(StdRng::seed_from_u64(seeds.fetch_add(1, std::sync::atomic::Ordering::Relaxed)))));
        let table = Table::new(Engine::new(Arc::new(SledStore::open(folder.path()).unwrap()), Default::default()), dice);
        let who = Person { id: UserId(1), name: "Ann".into() };
        let caller = Caller { person: who, rights: Some(MemberRights::default()), scope: Scope::Server(1), channel: ChannelId(1), parent: None, guest: false, campaign: None, event: None, prose: None };
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            // Set up in another channel, out of the reach of undo.
            let elsewhere = Caller { channel: ChannelId(2), ..caller.clone() };
            let gun = ItemSettings { weapon: Some(WeaponFigures { mag: Some(ROUNDS / 3), spares: Some(2), ..WeaponFigures::default() }), ..ItemSettings::default() };
            table.act(&elsewhere, |tx| Box::pin(characters::create(tx, "Ann", false, FourthEditionSheet::default()))).await.unwrap();
            table.act(&elsewhere, |tx| Box::pin(gear::set_item(tx, None, "Gun", &gun))).await.unwrap();
            let mut rolls = Vec::new();
            for (action, n) in actions {
                match table.act(&caller, |tx| Box::pin(act(tx, action, n, &rolls))).await {
                    Ok(roll) => rolls.extend(roll),
                    Err(error) => assert!(matches!(error, Error::Refused(_)), "{error}"),
                }
                assert_eq!(table.act(&caller, |tx| Box::pin(rounds(tx, &rolls))).await.unwrap(), ROUNDS);
            }
        });
    }
}
