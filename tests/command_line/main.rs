//! `common-check`, on students' programs. These need `cc`, `python3`, `javac` and `node`.
#![cfg(target_os = "linux")]

mod hand_ins;
mod limits;
mod python_cases;
mod running;
mod sandbox;
mod twins;
mod workshop;
