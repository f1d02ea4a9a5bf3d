//! The triforce's size and decorations.

use crate::widgets::{Field, Keyboard, Note, Slider, Toggle};
use exercises::art::{Decoration, MAX_SIZE, Triforce};
use yew::prelude::*;

/// The slider stops at every size up to this one, and then only at a few.
const LAST_SMALL_SIZE: usize = 20;
const LARGE_SIZES: [usize; 8] = [25, 32, 50, 64, 100, 150, 250, MAX_SIZE];

#[derive(PartialEq, Properties)]
pub struct SizeProps {
    pub triforce: Triforce,
    pub on_resize: Callback<Triforce>,
}

#[component]
pub fn Size(SizeProps { triforce, on_resize }: &SizeProps) -> Html {
    let size = triforce.size();
    let stops: Vec<usize> = (1..=LAST_SMALL_SIZE).chain(LARGE_SIZES).collect();
    let (max, value) = (stops.len() as i64, stops.partition_point(|&stop| stop <= size) as i64);
    let on_edit = Callback::from({
        let on_resize = on_resize.clone();
        move |text: String| text.parse().map(|triforce| on_resize.emit(triforce))
    });
    let on_change = on_resize.reform(move |stop: i64| Triforce::new(stops[stop as usize - 1]).unwrap_or_default());
    html! {
        <div class="row size">
            <Field label="Size" value={size.to_string()} characters=3 keyboard={Keyboard::Digits} {on_edit} />
            <Slider label="Size, by sliding" min=1 {max} {value} stands_for={size as i64} {on_change} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DecorationProps {
    pub decoration: Decoration,
    pub most_levels: u32,
    pub on_change: Callback<Decoration>,
}

#[component]
pub fn Decorations(props: &DecorationProps) -> Html {
    let DecorationProps { decoration, most_levels, .. } = props;
    let on_fill = props.on(|decoration, fill| decoration.fill = fill);
    let on_edit = Callback::from(move |text: String| text.parse().map(|fill| on_fill.emit(fill)));
    let on_upright = props.on(|decoration, is_on| decoration.upright = is_on);
    let on_outline = props.on(|decoration, is_on| decoration.outline = is_on);
    html! {
        <>
            <Slider
                label="Levels"
                min=1
                max={i64::from(*most_levels)}
                value={i64::from(decoration.levels.min(*most_levels))}
                on_change={props.on(|decoration, levels: i64| decoration.levels = levels as u32)}
            />
            <Field label="Fill" value={decoration.fill.to_string()} characters=12 {on_edit} />
            <div class="row">
                <Toggle label="Upright" is_on={decoration.upright} on_change={on_upright} />
                <Toggle label="Outline" is_on={decoration.outline} on_change={on_outline} />
            </div>
            <Note text="Press Play or step to draw it row by row." />
        </>
    }
}

impl DecorationProps {
    /// A callback that changes one part of the decoration.
    fn on<Part: 'static>(&self, change: fn(&mut Decoration, Part)) -> Callback<Part> {
        let decoration = self.decoration.clone();
        self.on_change.reform(move |part| {
            let mut changed = decoration.clone();
            change(&mut changed, part);
            changed
        })
    }
}
