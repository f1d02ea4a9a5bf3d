//! The strokes and labels that the drawings are made of.

use super::geometry::Point;
use exercises::clock::Marble;
use yew::prelude::*;

/// As many as the style sheet has.
const TINTS: usize = 6;

pub fn line(points: &[Point]) -> String {
    let leg = |(index, point): (usize, &Point)| {
        format!("{}{} {}", if index == 0 { 'M' } else { 'L' }, point.x as i32, point.y as i32)
    };
    points.iter().enumerate().map(leg).collect()
}

/// A line of no length, which its round ends make a dot.
pub fn dot(point: Point) -> String {
    line(&[point]) + "h0"
}

/// Tenths are enough, and whole numbers are much quicker to write than floats.
pub fn moved_to(Point { x, y }: Point) -> String {
    format!("translate({}e-1 {}e-1)", (x * 10.0) as i32, (y * 10.0) as i32)
}

pub fn label(class: &'static str, point: Point, text: impl Into<AttrValue>) -> Html {
    html! { <text {class} transform={moved_to(point)}>{ text.into() }</text> }
}

pub fn tint_class(number: usize) -> String {
    format!("tint-{}", number % TINTS)
}

/// A longer number is set smaller, to fit its marble.
pub fn digits_class(marble: Marble) -> String {
    format!("digits-{}", marble.ilog10() + 1)
}
