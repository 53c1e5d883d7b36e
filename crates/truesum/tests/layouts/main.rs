//! Column layouts through the public interface, against a brute force that tries all operands.

mod checked;
mod oracle;
mod picture;
mod properties;
mod typing;
mod work;
