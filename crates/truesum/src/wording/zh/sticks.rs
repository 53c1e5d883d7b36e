//! Stick explanations in Chinese.
