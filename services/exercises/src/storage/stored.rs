//! The messages that the build script makes from `storage/stored.proto`.

#![allow(clippy::large_enum_variant)]

include!(concat!(env!("OUT_DIR"), "/fallweise.exercises.stored.rs"));
