//! Makes a struct of each English message, with a field for each variable. So a wrong id, a missing variable and a
//! message that nothing uses are all found at compile time. It also lists the folders of all languages.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

const FOLDER: &str = "data/locales";
const ENGLISH: &str = "en";
const PSEUDO_LANGUAGE: &str = "en-XA";
/// Such a message describes a command, and is looked up by the command's name.
const COMMAND_PREFIX: &str = "command_";
type Variables<'s> = BTreeSet<&'s str>;

fn add_from_pattern<'s>(pattern: &Pattern<&'s str>, variables: &mut Variables<'s>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_from_expression(expression, variables);
        }
    }
}

fn add_from_expression<'s>(expression: &Expression<&'s str>, variables: &mut Variables<'s>) {
    match expression {
        Expression::Inline(inline) => add_from_inline(inline, variables),
        Expression::Select { selector, variants } => {
            add_from_inline(selector, variables);
            variants.iter().for_each(|variant| add_from_pattern(&variant.value, variables));
        }
    }
}

fn add_from_inline<'s>(inline: &InlineExpression<&'s str>, variables: &mut Variables<'s>) {
    match inline {
        InlineExpression::VariableReference { id } => _ = variables.insert(id.name),
        InlineExpression::Placeable { expression } => add_from_expression(expression, variables),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        // These would hide variables and ids from the compiler.
        _ => println!("cargo::error=a message refers to another, a term or a function: {inline:?}"),
    }
}

fn declare(id: &str, pattern: &Pattern<&str>, code: &mut String) -> std::fmt::Result {
    let mut variables = Variables::new();
    add_from_pattern(pattern, &mut variables);
    let fields: String = variables.iter().map(|name| format!("pub {name}: Argument, ")).collect();
    let arguments: String = variables.iter().map(|name| format!("({name:?}, self.{name}), ")).collect();
    writeln!(code, "pub struct {id} {{ {fields}}}")?;
    writeln!(code, "impl {id} {{ pub fn text(self) -> String {{ format_message({id:?}, &[{arguments}]) }} }}")
}

fn paths_in(folder: &Path) -> std::io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| entry?.path().canonicalize()).collect()
}

/// Returns the declarations of its messages.
fn read_messages(path: &Path) -> Result<String, Box<dyn Error>> {
    let source = fs::read_to_string(path)?;
    let resource = parser::parse(source.as_str()).unwrap_or_else(|(readable, errors)| {
        for error in errors {
            let line = source.get(..error.pos.start).map_or(0, |before| before.lines().count());
            println!("cargo::error={}:{line}: {error}", path.display());
        }
        readable
    });
    let mut code = String::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && !message.id.name.starts_with(COMMAND_PREFIX)
            && let Some(pattern) = &message.value
        {
            declare(message.id.name, pattern, &mut code)?;
        }
    }
    Ok(code)
}

/// Returns the folder's `LanguageFolder`, and the declarations of its messages.
fn read_folder(code: &str, folder: &Path) -> Result<(String, String), Box<dyn Error>> {
    let paths = paths_in(folder)?;
    let mut messages = String::new();
    let mut declarations = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ftl")) {
        declarations += &read_messages(path)?;
        write!(messages, "include_str!({path:?}), ")?;
    }
    let [input, starter] = ["input.toml", "starter.toml"].map(|name| {
        let path = paths.iter().find(|path| path.ends_with(name));
        path.map_or_else(|| "\"\"".to_owned(), |path| format!("include_str!({path:?})"))
    });
    let fields = format!("code: {code:?}, messages: &[{messages}], input: {input}, starter: {starter}");
    Ok((format!("LanguageFolder {{ {fields} }},"), declarations))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let english = Path::new(FOLDER).join(ENGLISH);
    let (mut folders, declarations) = read_folder(ENGLISH, &english)?;
    let mut count = 2;
    for path in paths_in(Path::new(FOLDER))?.iter().filter(|path| path.is_dir() && !path.ends_with(ENGLISH)) {
        folders += &read_folder(&path.file_name().unwrap_or_default().to_string_lossy(), path)?.0;
        count += 1;
    }
    write!(folders, "LanguageFolder {{ code: {PSEUDO_LANGUAGE:?}, messages: &[], input: \"\", starter: \"\" }}")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let list = format!("const COUNT: usize = {count};\nstatic FOLDERS: [LanguageFolder; COUNT] = [{folders}];\n");
    fs::write(out.join("folders.rs"), list)?;
    Ok(fs::write(out.join("messages.rs"), declarations)?)
}
