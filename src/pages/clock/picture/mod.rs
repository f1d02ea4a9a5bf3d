//! The machine and its orbits as SVG: where everything is, and how it is drawn.

pub(super) mod drawing;
pub(super) mod frame;
pub(super) mod geometry;
pub(super) mod packing;
pub(super) mod ring;
pub(super) mod scene;
pub(super) mod svg;
pub(super) mod travel;
