//! The questions, rules and kinds of books and contests, each held to a brute force of its own.

mod cases;
mod digit_rules;
mod formulas;
mod new_signs;
mod patterns;
mod signs;
mod subjects;
mod support;
mod whole_numbers;
