//! A chart that stretches to any box. Its labels are HTML, so they keep the size of the text around them.

use super::axis::{Axis, Tick};
use crate::hooks::layout::use_resize;
use std::collections::HashSet;
use std::fmt::Write;
use web_sys::Element;
use yew::prelude::*;

/// The plot is drawn in pixels. WebKit would stretch the dots of a drawing that is scaled to fit.
#[derive(Clone, Copy, PartialEq)]
struct Size {
    width: f64,
    height: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// How a series is drawn. Each differs in shape, and not only in colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Bars,
    Line,
    Dashes,
    Dots,
    Rings,
}

impl Shape {
    fn class(self) -> &'static str {
        match self {
            Self::Bars => "bars",
            Self::Line => "line",
            Self::Dashes => "dashes",
            Self::Dots => "dots",
            Self::Rings => "hoops",
        }
    }

    fn legend_path(self) -> &'static str {
        match self {
            Self::Bars => "M4 10V0H16V10",
            Self::Line | Self::Dashes => "M0 5H20",
            Self::Dots | Self::Rings => "M10 5h0",
        }
    }

    fn draw(self, path: AttrValue) -> Html {
        html! { <><path class={self.class()} d={&path} />if self == Self::Rings { <path class="holes" d={path} /> }</> }
    }
}

#[derive(Clone, PartialEq)]
pub struct Series {
    pub shape: Shape,
    pub title: &'static str,
    pub points: Vec<Point>,
}

impl Series {
    fn path(&self, x_axis: Axis, y_axis: Axis, Size { width, height }: Size) -> String {
        let mut path = String::new();
        // Dots that would all but cover each other are drawn once.
        let mut dotted_cells = HashSet::new();
        let half_bar = (0.4 * width / x_axis.length()) as i32;
        for point in &self.points {
            let x = (x_axis.share(point.x) * width).round() as i32;
            let y = ((1.0 - y_axis.share(point.y)) * height).round() as i32;
            let _ = match self.shape {
                Shape::Bars => write!(path, "M{} {height}V{y}H{}V{height}", x - half_bar, x + half_bar),
                Shape::Line | Shape::Dashes => write!(path, "{}{x} {y}", if path.is_empty() { 'M' } else { 'L' }),
                Shape::Dots | Shape::Rings if dotted_cells.insert((x / 2, y / 2)) => write!(path, "M{x} {y}h0"),
                Shape::Dots | Shape::Rings => Ok(()),
            };
        }
        path
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub x_axis: Axis,
    pub y_axis: Axis,
    pub series: Vec<Series>,
    /// What it shows, for a screen reader.
    pub description: AttrValue,
    /// Gets a click's place, as shares of the two axes.
    #[prop_or_default]
    pub on_pick: Option<Callback<Point>>,
}

#[component]
pub fn Chart(Props { x_axis, y_axis, series, description, on_pick }: &Props) -> Html {
    let plot = use_node_ref();
    let size = use_state_eq(|| Size { width: 600.0, height: 400.0 });
    let (measured, set_size) = (plot.clone(), size.setter());
    let measure = Callback::from(move |()| {
        if let Some(plot) = measured.cast::<Element>().filter(|plot| plot.client_height() > 0) {
            set_size.set(Size { width: plot.client_width().into(), height: plot.client_height().into() });
        }
    });
    use_resize(plot.clone(), measure);
    let grid_line = |tick: &Tick| format!("M0 {:.0}H{}", (1.0 - tick.share) * size.height, size.width);
    let grid: String = y_axis.ticks().iter().map(grid_line).collect();
    let onclick = on_pick.as_ref().map(|on_pick| on_pick.reform(place_of_click));
    html! {
        <div class="chart" role="img" aria-label={description}>
            <div class="legend">
                <b>{ y_axis.title }</b>
                for Series { shape, title, .. } in series {
                    <span><svg viewBox="0 0 20 10">{ shape.draw(shape.legend_path().into()) }</svg>{ *title }</span>
                }
            </div>
            <div class="y-ticks">{ labels(*y_axis) }</div>
            <div class={classes!("plot", on_pick.is_some().then_some("pickable"))} ref={plot} {onclick}>
                <svg viewBox={format!("0 0 {} {}", size.width, size.height)} preserveAspectRatio="none">
                    <path class="grid" d={grid} />
                    for series in series { { series.shape.draw(series.path(*x_axis, *y_axis, *size).into()) } }
                </svg>
            </div>
            <div class="x-ticks">{ labels(*x_axis) }</div>
            <b class="x-title">{ x_axis.title }</b>
        </div>
    }
}

fn labels(axis: Axis) -> Html {
    html! { for Tick { share, label } in axis.ticks() { <span style={format!("--at:{share:.4}")}>{ label }</span> } }
}

fn place_of_click(event: MouseEvent) -> Point {
    let plot = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    Point {
        x: (f64::from(event.client_x()) - plot.left()) / plot.width(),
        y: (plot.bottom() - f64::from(event.client_y())) / plot.height(),
    }
}
