use common_programs::model::text::grouped;
use rustc_hash::FxHashSet;
use std::fmt::Write;
use yew::prelude::*;

/// The plot's own units, across and down. Points closer than a few are drawn once.
const PLOT_UNITS: f64 = 600.0;
const MOST_TICKS: f64 = 7.5;

/// One axis. On a logarithmic one, the ends and all values are powers of ten.
#[derive(Clone, Copy)]
pub struct Axis {
    title: &'static str,
    min: f64,
    max: f64,
    is_logarithmic: bool,
}

impl Axis {
    pub fn linear(title: &'static str, min: f64, max: f64) -> Self {
        Self { title, min, max: max.max(min + 1.0), is_logarithmic: false }
    }

    pub fn logarithmic(title: &'static str, min: f64, max: f64) -> Self {
        Self { is_logarithmic: true, ..Self::linear(title, min, max) }
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        (value - self.min) / (self.max - self.min)
    }

    /// Whole values at a round distance, with their labels.
    fn ticks(self) -> Vec<(f64, String)> {
        let mut distances = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
        let distance = distances.find(|&distance| distance as f64 * MOST_TICKS >= self.max - self.min).unwrap_or(1);
        let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.wrapping_sub(b'0').into());
        let label = |value: i64| match value {
            _ if !self.is_logarithmic => grouped(value),
            0..=3 => grouped(10i64.pow(value as u32)),
            _ => "10".chars().chain(value.to_string().bytes().filter_map(raised)).collect(),
        };
        let multiples = (self.min / distance as f64).ceil() as i64..=(self.max / distance as f64).floor() as i64;
        multiples.map(|multiple| (self.share((multiple * distance) as f64), label(multiple * distance))).collect()
    }
}

/// How a series is drawn. Each differs in shape, and not only in colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    Bars,
    Line,
    Dashes,
    Dots,
    Rings,
}

impl Series {
    fn view(self, path: String) -> Html {
        let class = ["bars", "line", "dashes", "dots", "hoops"][self as usize];
        html! { <><path {class} d={path.clone()} />if self == Self::Rings { <path class="holes" d={path} /> }</> }
    }

    fn legend(self, title: &'static str) -> Html {
        let sample = ["M4 10V0H16V10", "M0 5H20", "M0 5H20", "M10 5h0", "M10 5h0"][self as usize];
        html! { <span><svg viewBox="0 0 20 10">{ self.view(sample.into()) }</svg>{ title }</span> }
    }
}

/// A chart that stretches to any box. Its labels are HTML, so they keep the size of the text around them.
pub struct Chart {
    x: Axis,
    y: Axis,
    series: Vec<(Series, &'static str, String)>,
}

impl Chart {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self { x, y, series: Vec::new() }
    }

    pub fn with(mut self, series: Series, title: &'static str, points: &mut dyn Iterator<Item = (f64, f64)>) -> Self {
        let (mut path, mut drawn) = (String::new(), FxHashSet::<u64>::default());
        let half_bar = (0.4 * PLOT_UNITS / (self.x.max - self.x.min)) as i32;
        for (x, y) in points {
            let (x, y) =
                ((self.x.share(x) * PLOT_UNITS).round() as i32, ((1.0 - self.y.share(y)) * PLOT_UNITS).round() as i32);
            let _ = match series {
                Series::Bars => write!(path, "M{} {PLOT_UNITS}V{y}H{}V{PLOT_UNITS}", x - half_bar, x + half_bar),
                Series::Line | Series::Dashes => write!(path, "{}{x} {y}", if path.is_empty() { 'M' } else { 'L' }),
                _ if drawn.insert(((x / 2) as u64) << 32 | (y / 3) as u64) => write!(path, "M{x} {y}h0"),
                _ => Ok(()),
            };
        }
        self.series.push((series, title, path));
        self
    }

    /// `on_pick` gets a click's place, as shares of the two axes.
    pub fn view(self, description: String, on_pick: Option<Callback<(f64, f64)>>) -> Html {
        let class = classes!("plot", on_pick.is_some().then_some("pickable"));
        let onclick = on_pick.map(|on_pick| {
            on_pick.reform(|event: MouseEvent| {
                let plot = event.target_unchecked_into::<web_sys::Element>().get_bounding_client_rect();
                (
                    (f64::from(event.client_x()) - plot.left()) / plot.width(),
                    (plot.bottom() - f64::from(event.client_y())) / plot.height(),
                )
            })
        });
        let y_ticks = self.y.ticks();
        let grid: String =
            y_ticks.iter().map(|(share, _)| format!("M0 {:.0}H{PLOT_UNITS}", (1.0 - share) * PLOT_UNITS)).collect();
        let ticks = |class: &'static str, ticks: Vec<(f64, String)>| {
            html! {
                <div {class}>
                    for (share, label) in ticks { <span style={format!("--at:{share:.4}")}>{ label }</span> }
                </div>
            }
        };
        html! {
            <div class="chart" role="img" aria-label={description}>
                <div class="legend">
                    <b>{ self.y.title }</b>
                    { for self.series.iter().map(|(series, title, _)| series.legend(title)) }
                </div>
                { ticks("y-ticks", y_ticks) }
                <div {class} {onclick}>
                    <svg viewBox="0 0 600 600" preserveAspectRatio="none">
                        <path class="grid" d={grid} />
                        { for self.series.into_iter().map(|(series, _, path)| series.view(path)) }
                    </svg>
                </div>
                { ticks("x-ticks", self.x.ticks()) }
                <b class="x-title">{ self.x.title }</b>
            </div>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round() {
        let labels = |axis: Axis| axis.ticks().into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ");
        assert_eq!(labels(Axis::linear("", 21.0, 20_000.0)), "5,000 10,000 15,000 20,000");
        assert_eq!(labels(Axis::logarithmic("", 0.0, 11.0)), "1 100 10⁴ 10⁶ 10⁸ 10¹⁰");
    }
}
