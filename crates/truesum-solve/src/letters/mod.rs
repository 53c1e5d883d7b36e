//! Cryptarithms: the digits behind letters and blanks.

mod ceilings;
mod descent;
mod distinct;
pub mod exact;
mod frontier;
mod general;
mod methods;
#[cfg(test)]
mod oracle;
mod portfolio;
mod product;
pub mod question;
pub mod sieve;
mod sum;
mod visit;

pub use self::ceilings::ceilings;
pub use self::methods::search;
pub use self::portfolio::Outcome;
