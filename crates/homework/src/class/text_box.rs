//! What a student typed or pasted into a platform's text box, as plain text.

use translator::without_markup;

/// The name under which it stands among their files.
pub(super) const TEXT_BOX_FILE: &str = "text box.txt";

/// Each line ends once, however the editor has marked that, since an empty line may make an output wrong.
pub(super) fn from_html(page: &str) -> String {
    // Canvas puts the assignment's title and the student's name above it.
    let body = page.split_once("</h1>").map_or(page, |(_, body)| body);
    let mut html = body.replace('\r', "").replace("<br />", "<br>").replace("<br/>", "<br>").replace("<br>\n", "<br>");
    for end in ["</p>", "</div>"] {
        html = html.replace(&format!("{end}\n"), end).replace(&format!("<br>{end}"), end).replace(end, "");
    }
    let text = without_markup(&html.replace("<pre", "<br><pre"));
    let lines: Vec<&str> = text.trim_end().lines().skip_while(|line| line.trim().is_empty()).collect();
    lines.join("\n")
}

/// Blackboard has it in the receipt.
pub(super) fn in_receipt(receipt: &str) -> Option<String> {
    let (_, rest) = receipt.split_once("Submission Field:")?;
    let field = rest.rsplit_once("\nComments:").map_or(rest, |(field, _)| field);
    (!field.trim_start().starts_with("There is no student submission")).then(|| from_html(field))
}
