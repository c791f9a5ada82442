//! What the views print must parse back to the same value, and the reply to any input must fit Discord's limits.

use proptest::prelude::*;

use crate::{
    commands::{character, pack, roll, shared::sums},
    discord::{
        control::Control,
        text::{clip, code, escape, width},
    },
    engine::Refusal,
    files,
    fuzz::{character_files, dice_lines, pack_files, roll_lines, stats_lines, variations_of_examples},
    rules::{
        game::AnySheet,
        names::normalize,
        notation::Notation,
        plain_dice::PlainDiceRequest,
        roll::Check,
        sheet::{FourthEditionSheet, condition::ConditionEffect},
    },
    standin::markdown_to_plain,
};

/// Discord's limit on a message's content.
const MESSAGE_CHARS: usize = 2000;

fn markup() -> BoxedStrategy<String> {
    variations_of_examples(&[
        "**a** __b__ ~~c~~ ||d|| `e`",
        "[a](https://b.c/d) discord.gg/e",
        "<@1> @here <#1> <t:1>",
        "# a\n> b\n1. c",
    ])
}

proptest! {
    #![proptest_config(crate::rules::seeded(500))]

    #[test]
    fn an_id_is_read_only_as_we_write_it(
        action in "next|back|step-pick|undo-all",
        numbers in [0..100u64, 1..u64::MAX, 0..100u64],
        at in 0..3usize,
        prefix in "[0+ ]",
    ) {
        let mut parts = numbers.map(|number| number.to_string());
        let ours = format!("1:{action}:{}", parts.join(":"));
        let read = Control::parse(&ours).map(|control| [control.campaign.0, control.record.0, control.step]);
        prop_assert_eq!(read, Some(numbers));
        parts[at].insert_str(0, &prefix);
        let respelled = format!("1:{action}:{}", parts.join(":"));
        for forged in [respelled, format!("{ours}:0"), ours.to_uppercase(), ours.replacen('1', "2", 1)] {
            prop_assert!(Control::parse(&forged).is_none_or(|control| control.action != action), "{}", forged);
        }
    }

    #[test]
    fn a_check_comes_back_as_printed(line in roll_lines()) {
        match line.parse::<Notation>().and_then(|notation| notation.check()) {
            Ok(check) => {
                let again = roll::faces::check_notation(&check).parse::<Notation>().and_then(|notation| notation.check());
                prop_assert_eq!(again, Ok(Check { modifier: check.modifier, shot: check.shot, ..Check::new(check.pool) }));
            }
            Err(error) => prop_assert!(width(&error.explain()) <= MESSAGE_CHARS),
        }
    }

    #[test]
    fn a_sum_comes_back_as_printed(line in dice_lines()) {
        for sum in PlainDiceRequest::read(&line, None, None).into_iter().flat_map(|request| request.sums) {
            let printed = sums::written(&sum, &|_| String::new());
            prop_assert_eq!(PlainDiceRequest::read(&printed, None, None).map(|request| request.sums), Ok(vec![sum]), "{}", printed);
        }
    }

    #[test]
    fn an_effect_comes_back_as_printed(line in stats_lines()) {
        let mut sheet = FourthEditionSheet::default();
        match sheet.edit(&line) {
            Ok(_) => for condition in sheet.conditions {
                let printed = character::view::effect(&condition.effect).join(", ");
                prop_assert_eq!(ConditionEffect::read(&normalize(&printed)), Ok(condition.effect), "{}", printed);
            },
            Err(error) => prop_assert!(width(&error.explain()) <= MESSAGE_CHARS),
        }
    }

    #[test]
    fn escaped_text_reads_as_it_was_typed(text in markup(), limit in 1..40usize) {
        prop_assert_eq!(markdown_to_plain(&escape(&text)), crate::rules::names::one_line(&text));
        prop_assert!(matches!(code(&text).matches('`').count(), 0 | 2));
        prop_assert!(width(&clip(&text, limit)) <= limit);
        for shown in [escape(&text), code(&text)] {
            prop_assert!(!["@here", "<@1", "://", ".gg/", "\n"].iter().any(|live| shown.contains(live)), "{}", shown);
        }
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(100))]

    #[test]
    fn any_pack_has_a_summary_or_a_reason((name, text) in pack_files()) {
        let message = match files::pack::read(name, text.as_bytes()) {
            Ok(read) => {
                prop_assert!(!pack::view::contents(&read.pack).is_empty());
                pack::view::summary(&read).swap_remove(0)
            }
            Err(error) => error.explain(),
        };
        prop_assert!(width(&message) <= MESSAGE_CHARS);
    }

    #[test]
    fn each_line_of_an_imported_sheet_fits_an_embed(text in character_files()) {
        let Ok(files::character::ImportedCharacter { sheet, .. }) = files::character::read(text.as_bytes()) else { return Ok(()) };
        let mut lines = character::view::figures(&sheet);
        if let AnySheet::Fourth(sheet) = &sheet {
            lines = [super::gear::view::kit(&sheet.gear), character::view::story(&sheet.story)].concat();
            lines.extend(sheet.conditions.iter().map(character::view::condition).chain(super::gear::view::load(sheet)));
        }
        prop_assert!(lines.iter().all(|line| width(line) <= 4096));
    }
}
