mod digit_sets;
mod draft;
mod invent;
mod keyword;
mod list;
mod reach;
mod shelf;
mod sieve;
mod spec;
mod stock;
#[cfg(test)]
mod tests;
mod themes;
