//! Stick explanations in English.
