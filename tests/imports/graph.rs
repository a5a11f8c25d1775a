//! Which file of `src` uses an item of which other. It reads the code as text, which rustfmt keeps regular.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The names of a module and of those above it, from the crate's root.
type Module = Vec<String>;

/// For each file, the files whose items it uses.
pub(crate) type Graph = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

struct File {
    path: PathBuf,
    /// The code without its `use` and `mod` declarations.
    body: String,
    /// For each name that `use` brings in, the path that it stands for.
    imports: BTreeMap<String, Vec<String>>,
}

/// An item counts as used from the file that defines it, however it is re-exported. Re-exporting is not using.
pub(crate) fn of(sources: &[(PathBuf, String)]) -> Graph {
    let files: BTreeMap<Module, File> =
        sources.iter().map(|(path, code)| (module_of(path), parse(path, code))).collect();
    let uses = |(module, file): (&Module, &File)| {
        let defining = paths_in(&file.body).map(|path| &files[&resolve(&files, module.clone(), &path)].path);
        (file.path.clone(), defining.filter(|&other| *other != file.path).cloned().collect())
    };
    files.iter().map(uses).collect()
}

/// Each largest group of files that all reach one another.
pub(crate) fn circles(graph: &Graph) -> BTreeSet<Vec<&PathBuf>> {
    let reach: BTreeMap<_, _> = graph.keys().map(|file| (file, reached_from(graph, file))).collect();
    let circle_of = |file| reach[file].iter().copied().filter(|other| reach[other].contains(file)).collect();
    graph.keys().map(circle_of).filter(|circle: &Vec<_>| !circle.is_empty()).collect()
}

fn reached_from<'a>(graph: &'a Graph, file: &'a PathBuf) -> BTreeSet<&'a PathBuf> {
    let (mut reached, mut pending) = (BTreeSet::new(), vec![file]);
    while let Some(file) = pending.pop() {
        pending.extend(graph[file].iter().filter(|&next| reached.insert(next)));
    }
    reached
}

fn module_of(path: &Path) -> Module {
    let parts = path.with_extension("");
    parts
        .iter()
        .map(|part| part.to_str().unwrap().to_owned())
        .filter(|part| part != "mod" && part != "lib")
        .collect()
}

fn parse(path: &Path, code: &str) -> File {
    let mut file = File { path: path.to_owned(), body: String::new(), imports: BTreeMap::new() };
    let mut lines = code.lines().map(str::trim);
    while let Some(line) = lines.next() {
        let item =
            if line.starts_with("pub") { line.split_once(' ').map_or(line, |(_, rest)| rest) } else { line };
        if let Some(tree) = item.strip_prefix("use ") {
            let mut tree = tree.to_owned();
            while !tree.ends_with(';') {
                tree += lines.next().unwrap();
            }
            add_imports(&tree, &mut file.imports);
        } else if let Some((_, rest)) = line.split_once(" path = \"").filter(|_| line.starts_with("#[")) {
            // A module that is another file on each system is used under a name that no file has.
            file.body.extend([rest.split('.').next().unwrap(), "::self\n"]);
        } else if !item.starts_with("mod ") {
            file.body.extend([line, "\n"]);
        }
    }
    file
}

/// Reads a tree such as `a::{self, b::C as D};`.
fn add_imports(tree: &str, imports: &mut BTreeMap<String, Vec<String>>) {
    let mut prefixes = vec![String::new()];
    for piece in tree.split_inclusive(['{', '}', ',', ';']) {
        let (text, end) = piece.split_at(piece.len() - 1);
        let whole = format!("{}{}", prefixes.last().unwrap(), text.trim());
        if end == "{" {
            prefixes.push(whole);
            continue;
        }
        if !text.trim().is_empty() {
            let (path, alias) =
                whole.split_once(" as ").map_or((&*whole, None), |(path, alias)| (path, Some(alias)));
            let path: Vec<_> = path.trim_end_matches("::self").split("::").map(str::to_owned).collect();
            imports.insert(alias.unwrap_or(path.last().unwrap()).to_owned(), path);
        }
        if end == "}" {
            prefixes.pop();
        }
    }
}

/// Every name or path in the code, apart from the fields and methods that follow a dot and the words in strings.
fn paths_in(body: &str) -> impl Iterator<Item = Vec<String>> {
    let code = body.replace("\\\\", "").replace("\\\"", "").replace("'\"'", "").replace("..", " ");
    let code = code.split('"').step_by(2).collect::<Vec<_>>().join(" ");
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_:.".contains(letter));
    let paths =
        words.map(|word| word.split('.').next().unwrap().split("::").map(|name| name.trim_end_matches(':')));
    let paths: BTreeSet<Vec<_>> = paths.map(|names| names.map(str::to_owned).collect()).collect();
    paths.into_iter()
}

/// The module that defines what `path` names in `module`. Anything from another crate counts as its own.
fn resolve(files: &BTreeMap<Module, File>, start: Module, path: &[String]) -> Module {
    let mut module = start.clone();
    for (index, name) in path.iter().enumerate() {
        let (child, is_last) = ([&module[..], std::slice::from_ref(name)].concat(), index + 1 == path.len());
        match (name.as_str(), files[&module].imports.get(name)) {
            ("crate", _) if !is_last => module.clear(),
            ("super", _) if !is_last => _ = module.pop(),
            ("self", _) => {}
            _ if !is_last && files.contains_key(&child) => module = child,
            // A lone name may be a variable that is called the same as a module.
            (_, Some(import)) if is_last && is_module(files, &module, import) => return start,
            (_, Some(import)) if import[0] != *name || files.contains_key(&child) => {
                return resolve(files, module, &[import, &path[index + 1..]].concat());
            }
            _ => break,
        }
    }
    module
}

fn is_module(files: &BTreeMap<Module, File>, from: &Module, path: &[String]) -> bool {
    let inside = resolve(files, from.clone(), &[path, &["self".to_owned()]].concat());
    inside.last() == path.last()
}

#[test]
fn a_circle_is_found_through_a_re_export_and_a_path_but_not_through_a_mere_declaration() {
    let sources = |last: &str| {
        let files = [
            ("lib.rs", "mod a;\nmod c;"),
            ("a/mod.rs", "mod b;\npub(crate) use b::{\nB,\n};"),
            ("a/b.rs", "use crate::c::{self, C};\npub(crate) struct B(C);"),
            ("c.rs", last),
        ];
        files.map(|(path, code)| (PathBuf::from(path), code.to_owned()))
    };
    assert!(circles(&of(&sources("use crate::a;\nstruct C { a: u8 }"))).is_empty());
    for circular in ["use crate::a::B as D;\nstruct C(Box<D>);", "struct C(Box<super::a::B>);"] {
        let graph = of(&sources(circular));
        assert_eq!(circles(&graph), BTreeSet::from([vec![&PathBuf::from("a/b.rs"), &PathBuf::from("c.rs")]]));
    }
}
