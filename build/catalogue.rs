//! Reading one language's Fluent files, and finding every fault that could show at run time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// A message whose id begins so is used by other messages, and never by the code.
const PART: &str = "part-";
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message does with an argument, and so what the code must give it.
#[derive(Clone, Debug, PartialEq)]
pub enum Use {
    Shown,
    /// It chooses a plural.
    Count,
    /// It chooses among these words.
    Key(BTreeSet<String>),
}

pub struct Message {
    /// Without its extension.
    pub file: String,
    pub arguments: BTreeMap<String, Use>,
}

pub struct Catalogue {
    /// Those that the code uses.
    pub messages: BTreeMap<String, Message>,
    /// All the files as one, without their comments.
    pub source: String,
}

pub fn sorted_entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

impl Catalogue {
    pub fn read(folder: &Path) -> Result<Self, String> {
        let unreadable = |path: &Path, error| format!("{}: {error}", path.display());
        let mut files = Vec::new();
        for path in sorted_entries(folder).map_err(|error| unreadable(folder, error))? {
            if path.extension().is_some_and(|it| it == "ftl") {
                let text = fs::read_to_string(&path).map_err(|error| unreadable(&path, error))?;
                files.push((path.file_stem().unwrap_or_default().display().to_string(), text));
            }
        }
        Self::parse(&files).map_err(|fault| format!("{}: {fault}", folder.display()))
    }

    /// Each file is its name and its text.
    pub fn parse(files: &[(String, String)]) -> Result<Self, String> {
        let (mut patterns, mut source) = (BTreeMap::new(), String::new());
        for (file, text) in files {
            let text = text.trim_start_matches('\u{feff}');
            let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
                let line =
                    text.as_bytes().iter().take(errors[0].pos.start).filter(|&&it| it == b'\n');
                format!("{file}.ftl, line {}: {}", line.count() + 1, errors[0])
            })?;
            for entry in resource.body {
                let (id, value) = match entry {
                    Entry::Message(it) if it.attributes.is_empty() => (it.id.name, it.value),
                    Entry::Message(it) => {
                        return Err(format!("{} has attributes, which are not used", it.id.name));
                    }
                    Entry::Term(it) => {
                        return Err(format!("-{} is a term; write a {PART}message", it.id.name));
                    }
                    _ => continue,
                };
                if value.is_some_and(|value| patterns.insert(id, (file, value)).is_some()) {
                    return Err(format!("{id} is written twice"));
                }
            }
            let kept = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            source.extend(kept.flat_map(|line| [line, "\n"]));
        }

        let (mut messages, mut parts_used) = (BTreeMap::new(), BTreeSet::new());
        for (&id, (file, pattern)) in patterns.iter().filter(|(id, _)| !id.starts_with(PART)) {
            let mut walk = Walk {
                patterns: &patterns,
                within: vec![id],
                parts_used: &mut parts_used,
                arguments: BTreeMap::new(),
            };
            walk.pattern(pattern).map_err(|fault| format!("{id}: {fault}"))?;
            messages.insert(
                id.to_owned(),
                Message { file: (*file).clone(), arguments: walk.arguments },
            );
        }
        match patterns.keys().find(|id| id.starts_with(PART) && !parts_used.contains(*id)) {
            Some(unused) => Err(format!("no message uses {unused}")),
            None => Ok(Self { messages, source }),
        }
    }

    /// For each argument that chooses among words, every word that the code can give it.
    pub fn keys(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
        for (name, used) in self.messages.values().flat_map(|it| &it.arguments) {
            if let Use::Key(words) = used {
                keys.entry(name.as_str()).or_default().extend(words.iter().map(String::as_str));
            }
        }
        keys
    }

    /// A translation has the same messages, and asks for nothing that the code does not give.
    pub fn check_against(&self, english: &Self) -> Result<(), String> {
        let keys = english.keys();
        let missing = english.messages.keys().filter(|id| !self.messages.contains_key(*id));
        let mut faults: Vec<_> = missing.map(|id| format!("{id} is not translated")).collect();
        for (id, message) in &self.messages {
            let Some(given) = english.messages.get(id) else {
                faults.push(format!("{id} is not a message in English"));
                continue;
            };
            for (name, used) in &message.arguments {
                let fits = match (used, given.arguments.get(name)) {
                    (Use::Key(words), Some(Use::Key(_))) => {
                        words.iter().all(|it| keys[name.as_str()].contains(it.as_str()))
                    }
                    (Use::Key(_), _) | (_, Some(Use::Key(_)) | None) => false,
                    _ => true,
                };
                faults.extend((!fits).then(|| format!("{id} is not given ${name} in that form")));
            }
        }
        if faults.is_empty() { Ok(()) } else { Err(faults.join("\n")) }
    }
}

/// The way through one message and the parts that it uses.
struct Walk<'a, 's> {
    patterns: &'a BTreeMap<&'s str, (&'s String, Pattern<&'s str>)>,
    within: Vec<&'s str>,
    parts_used: &'a mut BTreeSet<&'s str>,
    arguments: BTreeMap<String, Use>,
}

impl<'s> Walk<'_, 's> {
    fn pattern(&mut self, pattern: &Pattern<&'s str>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { .. } => Ok(()),
            PatternElement::Placeable { expression } => self.expression(expression),
        })
    }

    fn expression(&mut self, expression: &Expression<&'s str>) -> Result<(), String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let words = variants.iter().filter_map(|it| match it.key {
                    VariantKey::Identifier { name } if !PLURALS.contains(&name) => {
                        Some(name.to_owned())
                    }
                    _ => None,
                });
                let words: BTreeSet<_> = words.collect();
                self.note(id.name, if words.is_empty() { Use::Count } else { Use::Key(words) })?;
                variants.iter().try_for_each(|it| self.pattern(&it.value))
            }
            Expression::Select { .. } => Err("only an argument can choose a variant".to_owned()),
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'s str>) -> Result<(), String> {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {
                Ok(())
            }
            InlineExpression::VariableReference { id } => self.note(id.name, Use::Shown),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name, &arguments.positional[..]) {
                    ("CLAUSE", [sentence]) => self.inline(sentence),
                    _ => Err("the only function is CLAUSE, of one sentence".to_owned()),
                }
            }
            InlineExpression::MessageReference { id, attribute: None }
                if !self.within.contains(&id.name) =>
            {
                let (_, pattern) =
                    self.patterns.get(id.name).ok_or(format!("there is no {}", id.name))?;
                self.parts_used.insert(id.name);
                self.within.push(id.name);
                self.pattern(pattern)?;
                self.within.pop();
                Ok(())
            }
            _ => Err("it refers to itself, a term or an attribute".to_owned()),
        }
    }

    fn note(&mut self, name: &str, now: Use) -> Result<(), String> {
        match (self.arguments.entry(name.to_owned()).or_insert(now.clone()), now) {
            (Use::Key(words), Use::Key(more)) => words.extend(more),
            (Use::Key(_), _) | (_, Use::Key(_)) => {
                return Err(format!(
                    "${name} chooses among words, so it cannot also be shown or counted"
                ));
            }
            (before, Use::Count) => *before = Use::Count,
            (_, Use::Shown) => {}
        }
        Ok(())
    }
}
