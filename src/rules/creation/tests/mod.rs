mod alpha;
mod examples;
mod invariants;
mod packs;

use strum::VariantArray;

use super::*;
use crate::rules::{
    dice::ScriptedDice,
    steps::{ProcedureState, StepInput, StepLog},
};

fn tables(toml: &str) -> Result<CreationTables, String> {
    crate::files::pack::read("a.toml", toml.as_bytes())
        .map(|read| read.pack.creation)
        .map_err(|bad| crate::commands::describe_file_error(&bad))
}

fn template() -> CreationTables {
    tables(include_str!("../../../../data/creation.toml")).unwrap()
}

fn capacities(draft: &FourthCharacterDraft) -> (u32, u32) {
    (draft.sheet().hit_capacity(), draft.sheet().stress_capacity())
}

fn option_name(pick: &FourthChoice) -> String {
    match pick {
        FourthChoice::Yes | FourthChoice::No | FourthChoice::Roll => format!("{pick:?}"),
        FourthChoice::Attribute(attribute) => attribute.to_string(),
        FourthChoice::Skill(skill) => skill.to_string(),
        FourthChoice::Rating(rating) => rating.to_string(),
        FourthChoice::Career(career) => career.to_string(),
        FourthChoice::Name(name) => name.clone(),
    }
}

fn attributes(draft: &FourthCharacterDraft) -> String {
    Attribute::VARIANTS.iter().map(|&attribute| draft.attribute(attribute).to_string()).collect()
}

fn skill_score(draft: &FourthCharacterDraft) -> usize {
    draft.skills.values().map(|&rating| rating as usize + 1).sum()
}

struct ScriptedCreation {
    procedure: FourthProcedure,
    log: StepLog<FourthChoice>,
}

impl ScriptedCreation {
    fn new(method: FourthCreationMethod, tables: CreationTables) -> Self {
        Self { procedure: FourthProcedure { method, edition: Default::default(), tables }, log: StepLog::default() }
    }

    /// Steps with commas between: options joined by `+`, `skip`, or `=` and a name to type.
    /// The faces that a step rolls follow it in brackets, and faces alone are a roll.
    #[track_caller]
    fn go(&mut self, script: &str) -> &mut Self {
        for step in script.split(',').map(str::trim) {
            let (choice, faces) = step.trim_end_matches(']').split_once('[').unwrap_or((step, ""));
            let options = self.options();
            let index_of = |name: &str| options.iter().position(|option| option == name.trim());
            let input = match choice.trim() {
                "" => StepInput::Roll,
                "skip" => StepInput::Skip,
                typed if typed.starts_with('=') => StepInput::Type(typed[1..].into()),
                picks => StepInput::Pick(picks.split('+').map(|name| index_of(name).expect(step)).collect()),
            };
            let mut dice = ScriptedDice::new(faces.split_whitespace().map(|face| face.parse().unwrap()));
            self.log.advance(&self.procedure, &input, &mut dice).map(drop).expect(step);
            dice.finish().expect(step);
        }
        self
    }

    fn position(&self) -> ProcedureState<FourthProcedure> {
        self.log.replay(&self.procedure)
    }

    fn options(&self) -> Vec<String> {
        self.position().ask.map_or(Vec::new(), |ask| ask.options.iter().map(option_name).collect())
    }

    fn draft(&self) -> FourthCharacterDraft {
        self.position().draft
    }

    #[track_caller]
    fn done(&self) -> FourthCharacterDraft {
        assert_eq!(self.position().ask.map(|ask| ask.question), None);
        self.draft()
    }
}
