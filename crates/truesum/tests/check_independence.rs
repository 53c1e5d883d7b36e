//! The checker is worth having only while it shares no code with the solvers.

use std::fs;
use std::path::Path;

/// All that `src/check` may take from the crate: readers, rules and font data.
const ALLOWED: &str = "check text layout::model is_rule_line \
                       sticks::Glyph sticks::Shape sticks::roman_shape \
                       Budget Extreme Kind LetterRules Rules Search StickRules";

/// The paths that some source reaches outside its folder, which is `depth` modules deep in `check`.
fn trespasses(source: &str, depth: usize) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let mut paths = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let end = rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        let (head, tail) = rest.split_at(end.unwrap_or(rest.len()));
        match tail.strip_prefix('{').and_then(|group| group.split(';').next()) {
            Some(group) => {
                let items = group.split([',', '}']).map(str::trim).filter(|item| !item.is_empty());
                paths.extend(items.map(|item| format!("{head}{item}")));
            }
            None => paths.push(head.to_owned()),
        }
    }
    paths.retain(|path| {
        !ALLOWED.split(' ').any(|name| path == name || path.starts_with(&format!("{name}::")))
    });
    let ways_round = ["super::".repeat(depth + 1), "#[path".into(), "include!".into()];
    paths.extend(ways_round.into_iter().filter(|way| code.contains(way)));
    paths
}

/// Returns how many files it read.
fn inspect(folder: &Path, depth: usize) -> usize {
    let read = |path: &Path| {
        if path.is_dir() {
            return inspect(path, depth + 1);
        }
        let depth = depth + usize::from(!path.ends_with("mod.rs"));
        let found = trespasses(&fs::read_to_string(path).unwrap(), depth);
        assert!(found.is_empty(), "{} uses {found:?}", path.display());
        1
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).sum()
}

#[test]
fn the_checker_imports_no_solver() {
    assert!(inspect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/check"), 0) > 10);
}

#[test]
fn an_import_of_a_solver_is_noticed() {
    assert_eq!(trespasses("use crate::{Rules, solve};", 1), ["solve"]);
    assert_eq!(trespasses("use crate::sticks::{Shape, Step};", 1), ["sticks::Step"]);
    assert_eq!(trespasses("crate::letters::search(puzzle)", 1), ["letters::search"]);
    assert_eq!(trespasses("use super::super::letters;", 1), ["super::super::"]);
}
