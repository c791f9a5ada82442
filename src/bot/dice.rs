//! The dice that the running bot rolls.

use std::{collections::VecDeque, fs::File, io, path::Path, sync::Arc};

use parking_lot::Mutex;
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    rules::dice::{Dice, FairDice},
    table::DiceFactory,
};

/// `rand`'s secure generator for the current thread.
struct SecureDice;

impl Dice for SecureDice {
    fn number(&mut self, sides: u32) -> u32 {
        FairDice(rand::rng()).number(sides)
    }
}

/// Shows the faces that are appended to a file, and rolls fairly when those run out. After the word `seeded`,
/// those rolls are the same at every start.
#[derive(Clone)]
struct LoadedDice(Arc<Mutex<LoadedFaces>>);

struct LoadedFaces {
    file: File,
    faces: VecDeque<u32>,
    seeded: Option<FairDice<StdRng>>,
}

impl Dice for LoadedDice {
    fn number(&mut self, sides: u32) -> u32 {
        let LoadedFaces { file, faces, seeded } = &mut *self.0.lock();
        let added = io::read_to_string(file).unwrap_or_default();
        if added.contains("seeded") {
            *seeded = Some(FairDice(StdRng::seed_from_u64(2000)));
        }
        faces.extend(added.split_whitespace().filter_map(|face| face.parse::<u32>().ok()));
        let Some(face) = faces.pop_front() else {
            return seeded.as_mut().map_or_else(|| SecureDice.number(sides), |dice| dice.number(sides));
        };
        // The tests count these lines, to notice faces that they loaded in vain.
        tracing::debug!("a loaded d{sides} shows {face}");
        face.clamp(1, sides.max(1))
    }
}

pub fn factory(loaded: Option<&Path>) -> io::Result<DiceFactory> {
    let Some(path) = loaded else { return Ok(Arc::new(|| Box::new(SecureDice))) };
    let loaded =
        LoadedDice(Arc::new(Mutex::new(LoadedFaces { file: File::open(path)?, faces: VecDeque::new(), seeded: None })));
    Ok(Arc::new(move || Box::new(loaded.clone())))
}
