//! Charts, the number line, and the code beside the picture.

pub(super) mod axis;
pub(super) mod chart;
pub(super) mod code;
pub(super) mod code_lines;
pub(super) mod number_line;
pub(super) mod qr_code;
