//! What two or more pages do: hold state, follow the address, take keys, keep time and run long work.

pub mod address;
pub mod assignment;
pub mod code;
pub mod file_reads;
pub mod frames;
pub mod job;
pub mod keys;
pub mod latest;
pub mod layout;
pub mod playback;
pub mod progress;
pub mod refusals;
pub mod replaced_games;
pub mod store;
pub mod stray_drops;
pub mod task;
pub mod text_file;
