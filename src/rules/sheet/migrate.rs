//! Version 1 of a sheet knows items and specialties by name. Version 2 gives items ids, and specialties tags.
//! Each function leaves alone what is not as it expects, so that decoding refuses it.

use serde_json::{Value, json};

use super::{gear::ItemId, specialty::Specialty};

pub fn item_id(name: &str) -> Value {
    json!(ItemId::new(name, 0))
}

/// The list at that place, if there is one.
pub fn list<'v>(value: &'v mut Value, pointer: &str) -> impl Iterator<Item = &'v mut Value> + use<'v> {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
}

pub fn kit_to_2(kit: &mut Value) {
    for item in list(kit, "/items") {
        if let Some(id) = item["name"].as_str().map(item_id) {
            item["id"] = id;
        }
    }
    if let Some(id) = kit["readied"].as_str().map(item_id) {
        kit["readied"] = id;
    }
}

pub fn sheet_to_2(sheet: &mut Value) {
    sheet.get_mut("gear").into_iter().for_each(kit_to_2);
    for specialty in list(sheet, "/specialties") {
        if let Some(name) = specialty.as_str() {
            *specialty = json!(Specialty::new(name));
        }
    }
}

/// A character's file is for people to read and edit too, so it goes by names.
pub fn sheet_to_1(sheet: &mut Value) {
    for specialty in list(sheet, "/specialties").filter(|specialty| specialty["helps"].is_null()) {
        *specialty = specialty["name"].take();
    }
    let Some(kit) = sheet.get_mut("gear").and_then(Value::as_object_mut) else { return };
    kit.remove("issued");
    let mut readied = Value::Null;
    let in_hand = kit.remove("readied");
    for item in kit.get_mut("items").into_iter().flat_map(|items| list(items, "")).flat_map(Value::as_object_mut) {
        if item.remove("id") == in_hand {
            readied = item.get("name").cloned().unwrap_or_default();
        }
    }
    kit.insert("readied".to_owned(), readied);
}
