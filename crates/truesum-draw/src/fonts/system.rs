//! The fonts that are installed. They are not read until a character is missing.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fontdb::{Database, FaceInfo, ID, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use super::face::{Face, is_simplified_chinese};

#[derive(Default)]
pub(super) struct System {
    /// Every face, the most fitting first.
    installed: OnceLock<(Database, Vec<ID>)>,
    found: Mutex<Found>,
}

#[derive(Default)]
struct Found {
    faces: BTreeMap<ID, Option<Face>>,
    characters: BTreeMap<char, Option<Face>>,
}

impl System {
    /// The first face in a fixed order that has the character, whatever was asked for before.
    pub fn face_for(&self, character: char) -> Option<Face> {
        let (database, order) = self.installed.get_or_init(installed);
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        let Found { faces, characters } = &mut *found;
        let has = |bytes: &[u8], index| {
            FontRef::from_index(bytes, index)
                .is_ok_and(|font| font.charmap().map(character).is_some())
        };
        let load = |bytes: &[u8], index| Face::new(Arc::new(bytes.to_vec()), index);
        let search = || {
            let mut fitting =
                order.iter().filter(|&&id| database.with_face_data(id, has) == Some(true));
            fitting.find_map(|&id| {
                let face = faces.entry(id).or_insert_with(|| database.with_face_data(id, load)?);
                face.clone().filter(|face| face.glyph(character).is_some())
            })
        };
        characters.entry(character).or_insert_with(search).clone()
    }
}

fn installed() -> (Database, Vec<ID>) {
    let mut database = Database::new();
    database.load_system_fonts();
    // A last-resort font claims every character, and draws a box for each.
    let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = database.faces().filter(is_real).collect();
    faces.sort_by_cached_key(|face| rank(face));
    let order = faces.iter().map(|face| face.id).collect();
    (database, order)
}

/// Upright and regular, then simplified Chinese, then sans-serif, then by name.
fn rank(face: &FaceInfo) -> impl Ord + use<> {
    let name = face.post_script_name.clone();
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        !face.families.iter().any(|(family, _)| is_simplified_chinese(family)),
        !["Sans", "Hei", "PingFang"].iter().any(|mark| name.contains(mark)),
        face.monospaced || name.contains("Mono"),
        name,
    )
}
