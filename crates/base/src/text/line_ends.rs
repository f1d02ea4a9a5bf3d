//! The line ends of Windows, Unix and old Macs, made one.

/// The text with every CR LF and lone CR turned into LF.
pub fn unify_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    for (index, line) in text.split('\n').enumerate() {
        if index > 0 {
            unified.push('\n');
        }
        // CR CR LF is what Python's csv module writes on Windows: one line end.
        let line = line.trim_end_matches('\r');
        if line.contains('\r') { unified.push_str(&line.replace('\r', "\n")) } else { unified.push_str(line) }
    }
    if text.ends_with('\r') {
        unified.push('\n');
    }
    unified
}
