//! The rule options of the command line, which win over the rules that a puzzle carries.

use truesum::{Error, Font, Rules};

pub struct Overlay {
    settings: Vec<(&'static str, String)>,
    font: Option<Font>,
    /// The rules of a puzzle that carries none.
    pub alone: Rules,
}

impl Overlay {
    pub fn new(settings: Vec<(&'static str, String)>, font: Option<Font>) -> Result<Self, Error> {
        let overlay = Self { settings, font, alone: Rules::default() };
        Ok(Self { alone: overlay.over(Rules::default())?, ..overlay })
    }

    pub fn over(&self, mut rules: Rules) -> Result<Rules, Error> {
        for (option, value) in &self.settings {
            rules.set(option, value)?;
        }
        if let Some(font) = &self.font {
            rules.sticks.font = font.clone();
        }
        Ok(rules)
    }
}
