//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// Scanners need this many empty modules around a code.
const QUIET_ZONE: i32 = 4;

/// What an SVG of the code needs.
pub struct QrDrawing {
    /// Its `viewBox`.
    pub view_box: String,
    /// The dark modules, as the `d` of one path.
    pub path: String,
}

impl QrDrawing {
    /// `None` if the link is too long for a code.
    pub fn of(link: &str) -> Option<Self> {
        // Capitals and digits take less room as a segment of their own.
        let start = link.trim_end_matches(|last: char| last.is_ascii_uppercase() || last.is_ascii_digit());
        let segments = [QrSegment::make_bytes(start.as_bytes()), QrSegment::make_alphanumeric(&link[start.len()..])];
        let code = QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let path = modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        Some(Self { view_box: format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE), path })
    }
}
