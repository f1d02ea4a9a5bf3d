//! The machine and its orbits as SVG: where everything is, and how it is drawn.

pub mod drawing;
pub mod frame;
pub mod geometry;
pub mod moment;
pub mod packing;
pub mod ring;
pub mod scene;
pub mod svg;
pub mod travel;
