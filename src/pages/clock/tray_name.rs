//! What a tray is called.

use common_programs::model::clock::Trays;

/// A tray goes by what one marble on it is worth.
pub fn tray_name(trays: &Trays, tray: usize) -> String {
    match trays.worth_minutes(tray) {
        1 => "minute".into(),
        60 => "hour".into(),
        minutes if minutes.is_multiple_of(60) => format!("{}-hour", minutes / 60),
        minutes => format!("{minutes}-minute"),
    }
}
