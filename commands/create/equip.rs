//! The offer that follows a creation: forms for a weapon and for armor.

use crate::{
    commands::{
        base::{Call, CommandError, HandlerResult},
        gear::{
            refusals::{GearOption, GearOptionRefusal},
            stale_after,
        },
    },
    discord::{
        control::Control,
        form::{Form, FormAnswers, FormField},
        text::code,
    },
    engine::Refusal,
    i18n::t,
    limits::NAME_CHARS,
    rules::{
        names::normalize,
        sheet::{
            gear::locations,
            weapon::{WeaponClass, WeaponFigures},
        },
    },
    table::gear::{self, ItemSettings},
};

#[derive(Debug)]
enum EquipFormRefusal {
    NotNumber { typed: String },
    NotFigures { typed: String },
}

impl Refusal for EquipFormRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NotNumber { typed } => t!(creation_equip_not_number, typed = code(typed)),
            Self::NotFigures { typed } => t!(creation_equip_not_figures, typed = code(typed)),
        }
    }
}

pub fn weapon_form(control: Control) -> Form {
    let fields = vec![
        FormField::new("name", t!(creation_equip_name), t!(creation_equip_name_hint), NAME_CHARS).required(),
        FormField::new("class", t!(creation_equip_class), t!(creation_equip_class_hint), 40),
        FormField::new("figures", t!(creation_equip_figures), "5 2 3 0", 40),
        FormField::new("mag", t!(creation_equip_mag), "30", 4),
        FormField::new("spares", t!(creation_equip_spares), "2", 3),
    ];
    Form { control, title: t!(creation_set_up_weapon), fields }
}

pub fn armor_form(control: Control) -> Form {
    let fields = vec![
        FormField::new("name", t!(creation_equip_name), t!(creation_equip_name_hint), NAME_CHARS).required(),
        FormField::new("rating", t!(creation_equip_rating), "1", 3),
        FormField::new("locations", t!(creation_equip_locations), t!(creation_equip_locations_hint), 40),
    ];
    Form { control, title: t!(creation_set_up_armor), fields }
}

/// `None` for a field that was left empty.
fn field<T, E>(
    answers: &FormAnswers<'_>,
    key: &str,
    refusal: impl Fn(String) -> E,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, E> {
    let typed = answers.get(key).map(|typed| normalize(typed)).filter(|typed| !typed.is_empty());
    typed.map(|typed| read(&typed).ok_or_else(|| refusal(typed))).transpose()
}

fn number(answers: &FormAnswers<'_>, key: &str) -> Result<Option<u32>, EquipFormRefusal> {
    field(answers, key, |typed| EquipFormRefusal::NotNumber { typed }, |typed| typed.parse().ok())
}

fn unreadable(option: GearOption) -> impl Fn(String) -> GearOptionRefusal {
    move |typed| GearOptionRefusal::Unreadable { option, typed }
}

fn figures(typed: &str) -> Option<WeaponFigures> {
    fn figure<T: std::str::FromStr>(word: &str) -> Option<Option<T>> {
        if word == "-" { Some(None) } else { word.parse().ok().map(Some) }
    }
    let words: Vec<&str> = typed.split([' ', ',', ';', '/']).filter(|word| !word.is_empty()).collect();
    let [rof, damage, crit, armor] = words[..] else { return None };
    Some(WeaponFigures {
        rof: figure(rof)?,
        damage: figure(damage)?,
        crit: figure(crit)?,
        armor: figure(armor)?,
        ..WeaponFigures::default()
    })
}

pub fn weapon(answers: &FormAnswers<'_>) -> Result<ItemSettings, CommandError> {
    let figures = WeaponFigures {
        class: field(answers, "class", unreadable(GearOption::Class), |typed| WeaponClass::find(typed).ok())?,
        mag: number(answers, "mag")?,
        spares: number(answers, "spares")?,
        ..field(answers, "figures", |typed| EquipFormRefusal::NotFigures { typed }, figures)?.unwrap_or_default()
    };
    Ok(ItemSettings { weapon: Some(figures), ..ItemSettings::default() })
}

pub fn armor(answers: &FormAnswers<'_>) -> Result<ItemSettings, CommandError> {
    let covers = field(answers, "locations", unreadable(GearOption::Locations), |typed| locations(typed).ok())?;
    Ok(ItemSettings { armor: Some((number(answers, "rating")?, covers)), ..ItemSettings::default() })
}

pub async fn apply(
    call: &Call<'_>,
    control: &Control,
    answers: &FormAnswers<'_>,
    settings: ItemSettings,
) -> HandlerResult {
    let name = answers.get("name").copied().unwrap_or_default();
    let change = call.act(|tx| Box::pin(gear::set_character_item(tx, control.record.into(), name, &settings))).await?;
    let character = change.holder.character().ok_or_else(CommandError::outdated)?;
    Ok(super::show_ready(call, control.campaign, character).await.stale(stale_after(&change)))
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::rules::seeded(1000))]

    #[test]
    fn figures_come_back_as_printed(typed in crate::fuzz::variations_of_examples(&["5 2 3 0", "-, 2, 3, -1", "1/2/-/+1"])) {
        let read = |typed: &str| figures(typed).map(|read| ([read.rof, read.damage, read.crit], read.armor));
        if let Some((counts, armor)) = read(&typed) {
            let words = counts.map(|count| count.map(i64::from)).into_iter().chain([armor.map(i64::from)]);
            let printed = Vec::from_iter(words.map(|figure| figure.map_or("-".to_owned(), |number| number.to_string()))).join(" ");
            assert_eq!(read(&printed), Some((counts, armor)));
        }
    }
}
