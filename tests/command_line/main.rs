//! `common-check`, on students' programs. These need `cc` and `python3`.
#![cfg(target_os = "linux")]

mod limits;
mod running;
mod sandbox;
mod workshop;
