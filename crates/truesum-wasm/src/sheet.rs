//! A worksheet, which is laid out once and then shown page by page, or written.

use serde::Deserialize;
use serde_json::value::RawValue;
use truesum::host::{BadPicture, Wording};
use truesum::{Error, Rules, Wanted};
use truesum_draw::host::{Fault, Origin, Pages, Part, lay_out};
use truesum_draw::{Fonts, SheetOptions};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{fault, read, respond, search};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Sheet { puzzles: Vec<Entry>, options: SheetOptions, origin: Option<Origin> },
}

#[derive(Deserialize)]
struct Entry {
    puzzle: String,
    rules: Box<RawValue>,
}

/// Font files for the characters that the built-in fonts lack.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
#[derive(Debug, Default)]
pub struct FontFiles(Vec<Vec<u8>>);

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl FontFiles {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// A character comes from the first file that has it.
    pub fn add(&mut self, file: Vec<u8>) {
        self.0.push(file);
    }
}

/// Its errors are those of `call`, with the index of the `puzzle` if one is at fault.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
#[derive(Debug)]
pub struct Sheet {
    pages: Pages,
    fonts: Fonts,
    wording: Wording,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Sheet {
    /// Solves the puzzles and lays out their pages.
    pub fn new(request: &str, files: FontFiles) -> Result<Self, String> {
        respond(request, |Call::Sheet { puzzles, mut options, origin }, wording| {
            options.lang = wording.lang;
            let (fonts, puzzles) = (fonts(files)?, with_rules(puzzles)?);
            let pages = lay_out(&puzzles, &options, origin.as_ref(), &fonts, &search(Wanted::All))?;
            Ok(Self { pages, fonts, wording })
        })
    }

    /// The number of pages for the class.
    pub fn questions(&self) -> usize {
        self.pages.count(Part::Questions)
    }

    /// The number of pages in the key.
    pub fn key(&self) -> usize {
        self.pages.count(Part::Key)
    }

    /// A page, from 0, as SVG.
    pub fn svg(&self, page: usize) -> Result<Option<String>, String> {
        let svg = self.pages.svg(page, &self.fonts).transpose();
        svg.map_err(|fault| fault::to_json(fault, self.wording))
    }

    /// `part` is JSON: `"whole"`, `"questions"` or `"key"`.
    pub fn pdf(&self, part: &str) -> Result<Vec<u8>, String> {
        let write = |part| self.pages.pdf(part, &self.fonts, &search(Wanted::All));
        read(part).and_then(write).map_err(|fault| fault::to_json(fault, self.wording))
    }
}

fn fonts(FontFiles(files): FontFiles) -> Result<Fonts, Fault> {
    let mut fonts = Fonts::embedded();
    for file in files {
        // `add` fails in one way only, and its error has no code.
        fonts.add(file).map_err(|_| Error::new(BadPicture::NotATypeface))?;
    }
    Ok(fonts)
}

fn with_rules(puzzles: Vec<Entry>) -> Result<Vec<(String, Rules)>, Fault> {
    let read = |(index, Entry { puzzle, rules })| match Rules::from_json(rules.get()) {
        Ok(rules) => Ok((puzzle, rules)),
        Err(error) => Err(Fault { error, puzzle: Some(index) }),
    };
    puzzles.into_iter().enumerate().map(read).collect()
}
