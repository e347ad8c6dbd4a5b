//! The source has no circles of imports. Within each folder, its files and subfolders can be put
//! in an order in which none names anything from a later one. A file may use its parent's items.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// As `["engine", "piles"]`. The crate's root is empty.
type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    /// Each name that a `use` brings in, and the path that it was written with.
    imports: BTreeMap<String, Vec<String>>,
    /// Every path that it writes, in a `use` or elsewhere.
    paths: Vec<Vec<String>>,
}

impl Module {
    fn add_use(&mut self, mut path: Vec<String>, tree: &syn::UseTree) {
        let (last, alias) = match tree {
            syn::UseTree::Path(it) => {
                path.push(it.ident.to_string());
                return self.add_use(path, &it.tree);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add_use(path.clone(), it));
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(it) => (&it.ident, None),
            syn::UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The only modules that are written inside a file are tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

#[derive(Default)]
struct Source(BTreeMap<ModulePath, Module>);

impl Source {
    fn add(&mut self, name: ModulePath, text: &str) {
        self.0.entry(name).or_default().visit_file(&syn::parse_file(text).unwrap());
    }

    fn read(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
            let name = match stem.as_str() {
                "tests" | "main" | "bin" => continue,
                "mod" | "lib" => parent.to_vec(),
                _ => [parent, &[stem]].concat(),
            };
            if path.is_dir() {
                self.read(&path, &name);
            } else if path.extension().is_some_and(|it| it == "rs") {
                self.add(name, &fs::read_to_string(path).unwrap());
            }
        }
    }

    /// The module that defines what a path names, through any re-exports.
    fn home(&self, from: &[String], path: &[String]) -> ModulePath {
        let mut at = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            match (name.as_str(), self.0[&at].imports.get(name)) {
                ("crate", _) => at.clear(),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => at = child,
                (_, Some(origin)) if origin[0] != *name => {
                    return self.home(&at, &[origin, &path[index + 1..]].concat());
                }
                _ => break,
            }
        }
        at
    }

    /// The imports that lie on a circle, or between two circles.
    fn circles(&self) -> Vec<String> {
        let mut arrows = BTreeMap::new();
        for (from, module) in &self.0 {
            for path in &module.paths {
                let to = self.home(from, path);
                if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                    let siblings = [from, &to].map(|it| it[..=fork].to_vec());
                    arrows.entry(siblings).or_insert((from, to));
                }
            }
        }
        loop {
            let count = arrows.len();
            let [tails, heads] =
                [0, 1].map(|end| arrows.keys().map(|it| it[end].clone()).collect::<BTreeSet<_>>());
            arrows.retain(|[from, to], _| heads.contains(from) && tails.contains(to));
            if arrows.len() == count {
                let told = arrows.values().map(|(from, to)| [from.join("/"), to.join("/")]);
                return told.map(|ends| ends.join(" uses ")).collect();
            }
        }
    }
}

#[test]
fn the_source_has_no_circle_of_imports() {
    let mut source = Source::default();
    source.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    assert!(source.0.contains_key(&["engine".to_owned()][..]));
    let circles = source.circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_a_re_export_and_across_folders() {
    let mut source = Source::default();
    for (name, text) in [
        ("", "pub use a::Thing;"),
        ("a", "pub use one::Thing;"),
        ("a one", "pub struct Thing;"),
        ("a two", "fn f() { crate::b::g() }"),
        ("b", "use crate::Thing; pub fn g() {}"),
        ("c", "use super::{Thing, b};"),
    ] {
        source.add(name.split_whitespace().map(str::to_owned).collect(), text);
    }
    assert_eq!(source.circles(), ["a/two uses b", "b uses a/one"]);
}
