//! Makes a struct of each English message, with a field for each variable. So a wrong id, a missing variable and a
//! message that nothing uses are all found at compile time.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

const FOLDER: &str = "data/locales/en";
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

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let paths = fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<BTreeSet<_>>>()?;
    let mut code = String::new();
    let mut files = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ftl")) {
        let source = fs::read_to_string(path)?;
        let resource = parser::parse(source.as_str()).unwrap_or_else(|(readable, errors)| {
            for error in errors {
                let line = source.get(..error.pos.start).map_or(0, |before| before.lines().count());
                println!("cargo::error={}:{line}: {error}", path.display());
            }
            readable
        });
        for entry in &resource.body {
            if let Entry::Message(message) = entry
                && !message.id.name.starts_with(COMMAND_PREFIX)
                && let Some(pattern) = &message.value
            {
                declare(message.id.name, pattern, &mut code)?;
            }
        }
        write!(files, "include_str!({:?}), ", path.canonicalize()?)?;
    }
    writeln!(code, "pub(super) const FILES: &[&str] = &[{files}];")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}
