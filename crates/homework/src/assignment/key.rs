//! The teacher's key: what a right program prints in each test.

use super::plan::Assignment;
use super::sheet::Sheet;
use base::text::counted;

/// The expected outputs, which are for the teacher alone.
pub fn key(assignment: &Assignment) -> Sheet {
    let mut sheet = Sheet::new("key", format!("{}: the teacher’s key", assignment.title));
    sheet.paragraph("Keep this from the class. An output may be worded otherwise, as far as the handout allows.");
    for (index, test) in assignment.tests.iter().enumerate() {
        let points = counted(test.points.into(), "point");
        sheet.heading(format!("Test {}: {} ({points})", index + 1, assignment.label(index)));
        assignment.program.printable().write_key(assignment, test, &mut sheet);
    }
    sheet
}
