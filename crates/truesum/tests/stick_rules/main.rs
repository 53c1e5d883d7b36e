//! Every stick rule and font through the public interface, against an oracle that shares no code
//! with the engine.

mod case;
mod checked;
mod oracle;
mod properties;
mod published;
mod shapes;
mod truth;
