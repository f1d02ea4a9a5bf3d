//! The site's navigation and tools.

use super::catalogue::{GROUPS, SITE_TITLE};
use super::guide::GuideLink;
use super::lesson::HeaderLink;
use super::menu::Menu;
use super::page_link::PageLink;
use super::state::Popup;
use super::theme::Theme;
use crate::browser::{address, dom};
use crate::widgets::{Button, Choice, Select, Sprite};
use base::params::Params;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: String,
    pub theme: Theme,
    pub on_theme: Callback<Theme>,
    pub on_open: Callback<Popup>,
}

#[component]
pub fn Header(Props { route, theme, on_theme, on_open }: &Props) -> Html {
    let themes = Choice::variants(Theme::title);
    let open = |popup: Popup| on_open.reform(move |()| popup);
    html! {
        <header class="site">
            <Button label="Skip to the page" class="skip" on_press={|()| dom::focus("main")} />
            <a class="brand" href={address::href("", Params::default())} aria-label={SITE_TITLE}>
                <Sprite class="logo" id="logo" />
                <span>{ SITE_TITLE }</span>
            </a>
            <nav aria-label="Site">
                for group in GROUPS {
                    <Menu
                        title={group.title}
                        class={classes!(group.pages.iter().any(|page| page.route == route).then_some("current"))}
                    >
                        for page in group.pages {
                            <PageLink route={page.route} is_current={page.route == route}>{ page.title }</PageLink>
                        }
                    </Menu>
                }
            </nav>
            <Menu title="More" class="tools">
                <HeaderLink route={route.clone()} />
                <GuideLink route={route.clone()} />
                <Select<Theme> label="Theme" choices={themes} chosen={*theme} on_choose={on_theme} />
                if gloo::utils::document().fullscreen_enabled() {
                    <Button label="Full screen" icon="expand" class="quiet" on_press={|()| dom::toggle_full_screen()} />
                }
                <Button
                    label="Keys"
                    icon="keys"
                    class="quiet"
                    on_press={open(Popup::Keys)}
                />
            </Menu>
            <Button label="Share" icon="share" class="quiet share" test_id="share" on_press={open(Popup::Share)} />
        </header>
    }
}
