//! Text as a PNG.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The longer side fills a slide on a 4K screen.
const SMALLEST_PX: f64 = 2160.0;
/// Phones refuse larger canvases.
const LARGEST_PX: f64 = 4000.0;
/// The file is the same in every theme.
const BACKGROUND: &str = "#14121a";
const INK: &str = "#ffd166";
const FONT: &str = "bold 20px ui-monospace, Menlo, Consolas, monospace";

/// A `data:` address of the text, light on dark, in cells twice as high as wide.
pub fn png_url(text: &str) -> Result<String, JsValue> {
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas")?.unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.set_font(FONT);
    let cell_width = context.measure_text("#")?.width();
    let columns = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let (width, height) = ((columns + 4) as f64 * cell_width, (text.lines().count() + 2) as f64 * 2.0 * cell_width);
    let longer_side = width.max(height);
    let scale = longer_side.clamp(SMALLEST_PX, LARGEST_PX) / longer_side;
    canvas.set_width((width * scale).round() as u32);
    canvas.set_height((height * scale).round() as u32);
    context.scale(scale, scale)?;
    context.set_fill_style_str(BACKGROUND);
    context.fill_rect(0.0, 0.0, width, height);
    context.set_fill_style_str(INK);
    context.set_font(FONT);
    for (line, row) in text.lines().zip(0..) {
        context.fill_text(line, 2.0 * cell_width, (f64::from(row) + 1.8) * 2.0 * cell_width)?;
    }
    canvas.to_data_url()
}
