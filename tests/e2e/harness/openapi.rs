//! Checks requests against Discord's own REST schema, when `DISCORD_OPENAPI` names that file.

use std::{
    collections::HashMap,
    env, fs,
    sync::{LazyLock, Mutex},
};

use jsonschema::Validator;
use serde_json::{Value, json};
use t2kbot::standin::RecordedRequest;

static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = env::var_os("DISCORD_OPENAPI")?;
    Some(serde_json::from_slice(&fs::read(path).expect("DISCORD_OPENAPI")).unwrap())
});
static VALIDATORS: LazyLock<Mutex<HashMap<String, Validator>>> = LazyLock::new(Mutex::default);

pub fn check(request: &RecordedRequest) -> Result<(), String> {
    SPEC.as_ref().map_or(Ok(()), |spec| check_against(spec, &request.method, &request.path, &request.body))
}

fn check_against(spec: &Value, method: &str, path: &str, body: &Value) -> Result<(), String> {
    let fits = |template: &str| {
        let mut pairs = template.split('/').zip(path.split('/'));
        template.split('/').count() == path.split('/').count() && pairs.all(|(a, b)| a.starts_with('{') || a == b)
    };
    let routes = spec["paths"].as_object().unwrap().iter().filter(|(template, _)| fits(template));
    let (template, route) =
        routes.min_by_key(|(template, _)| template.matches('{').count()).ok_or(format!("no route {path}"))?;
    let operation = route.get(method.to_lowercase()).ok_or(format!("no {method} on {template}"))?;
    let Some(schema) = operation["requestBody"]["content"]["application/json"].get("schema") else {
        return if body.is_null() { Ok(()) } else { Err(format!("{method} {template} takes no body")) };
    };
    let mut validators = VALIDATORS.lock().unwrap();
    let validator = validators.entry(format!("{method} {template}")).or_insert_with(|| {
        jsonschema::draft202012::new(&json!({ "allOf": [schema], "components": spec["components"] })).unwrap()
    });
    validator.validate(body).map_err(|error| format!("{method} {template} at {}: {error}", error.instance_path()))
}

#[test]
fn the_schema_check_can_fail() {
    let schema = json!({ "$ref": "#/components/schemas/Note" });
    let own = json!({
        "paths": { "/notes/{id}": { "post": { "requestBody": { "content": { "application/json": { "schema": schema } } } } } },
        "components": { "schemas": { "Note": { "properties": { "content": { "type": "string" } } } } },
    });
    for (spec, path) in [(&own, "/notes/1")].into_iter().chain(SPEC.as_ref().map(|spec| (spec, "/channels/1/messages")))
    {
        assert_eq!(check_against(spec, "POST", path, &json!({ "content": "a" })), Ok(()));
        assert!(check_against(spec, "POST", path, &json!({ "content": 1 })).is_err());
        assert!(check_against(spec, "POST", "/nowhere", &Value::Null).is_err());
    }
}
