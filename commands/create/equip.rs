//! The offer that follows a creation: forms for a weapon and for armor.

use crate::{
    commands::{
        base::{Call, Failure, Handled},
        gear::{
            closed_rolls,
            view::{LOCATIONS, a_class, unreadable},
        },
    },
    discord::{
        control::Control,
        form::{Answers, Field, Form},
    },
    rules::{
        names::{MAX_NAME, tidy},
        sheet::{
            gear::locations,
            weapon::{Class, Figures},
        },
    },
    table::gear::{self, Fitting},
};

const NAME_HINT: &str = "If a pack has it, the name is enough";
const FIGURES: &str = "four figures, such as `5 2 3 0`, with `-` for one that it lacks";

pub fn weapon_form(control: Control) -> Form {
    let fields = vec![
        Field::new("name", "Name", NAME_HINT, MAX_NAME).required(),
        Field::new("class", "Class", "rifle, assault rifle, pistol, smg, shotgun, machine gun, melee …", 40),
        Field::new("figures", "Rate of fire, damage, crit, armor", "5 2 3 0", 40),
        Field::new("mag", "Rounds in a magazine", "30", 4),
        Field::new("spares", "Spare magazines", "2", 3),
    ];
    Form { control, title: "Set up a weapon".into(), fields }
}

pub fn armor_form(control: Control) -> Form {
    let fields = vec![
        Field::new("name", "Name", NAME_HINT, MAX_NAME).required(),
        Field::new("rating", "Armor rating", "1", 3),
        Field::new("locations", "What it covers", "Some of head, arms, torso and legs", 40),
    ];
    Form { control, title: "Set up armor".into(), fields }
}

/// `None` for a field that was left empty.
fn field<T>(
    answers: &Answers<'_>,
    key: &str,
    wanted: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Failure> {
    let typed = answers.get(key).map(|typed| tidy(typed)).filter(|typed| !typed.is_empty());
    typed.map(|typed| read(&typed).ok_or_else(|| Failure::refused(unreadable(&typed, wanted)))).transpose()
}

fn number(answers: &Answers<'_>, key: &str) -> Result<Option<u32>, Failure> {
    field(answers, key, "a whole number, such as `2`", |typed| typed.parse().ok())
}

fn figures(typed: &str) -> Option<Figures> {
    fn figure<T: std::str::FromStr>(word: &str) -> Option<Option<T>> {
        if word == "-" { Some(None) } else { word.parse().ok().map(Some) }
    }
    let words: Vec<&str> = typed.split([' ', ',', ';', '/']).filter(|word| !word.is_empty()).collect();
    let [rof, damage, crit, armor] = words[..] else { return None };
    Some(Figures {
        rof: figure(rof)?,
        damage: figure(damage)?,
        crit: figure(crit)?,
        armor: figure(armor)?,
        ..Figures::default()
    })
}

pub fn weapon(answers: &Answers<'_>) -> Result<Fitting, Failure> {
    let figures = Figures {
        class: field(answers, "class", &a_class(), |typed| Class::find(typed).ok())?,
        mag: number(answers, "mag")?,
        spares: number(answers, "spares")?,
        ..field(answers, "figures", FIGURES, figures)?.unwrap_or_default()
    };
    Ok(Fitting { weapon: Some(figures), ..Fitting::default() })
}

pub fn armor(answers: &Answers<'_>) -> Result<Fitting, Failure> {
    let covers = field(answers, "locations", LOCATIONS, |typed| locations(typed).ok())?;
    Ok(Fitting { armor: Some((number(answers, "rating")?, covers)), ..Fitting::default() })
}

pub async fn fit(call: &Call<'_>, control: &Control, answers: &Answers<'_>, fitting: Fitting) -> Handled {
    let name = answers.get("name").copied().unwrap_or_default();
    let geared = call.act(|tx| Box::pin(gear::fit_character(tx, control.record, name, &fitting))).await?;
    let character = geared.holder.character().ok_or_else(Failure::outdated)?;
    Ok(super::show_ready(call, control.campaign, character).await.stale(closed_rolls(&geared)))
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::rules::seeded(1000))]

    #[test]
    fn figures_come_back_as_printed(typed in crate::fuzz::like(&["5 2 3 0", "-, 2, 3, -1", "1/2/-/+1"])) {
        let read = |typed: &str| figures(typed).map(|it| ([it.rof, it.damage, it.crit], it.armor));
        if let Some((counts, armor)) = read(&typed) {
            let words = counts.map(|it| it.map(i64::from)).into_iter().chain([armor.map(i64::from)]);
            let printed = Vec::from_iter(words.map(|it| it.map_or("-".to_owned(), |it| it.to_string()))).join(" ");
            assert_eq!(read(&printed), Some((counts, armor)));
        }
    }
}
