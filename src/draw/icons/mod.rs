//! Pictures away from the board: icons, maps of levels, and the logo.

mod map;
mod pictures;
mod signs;
mod snakes;

pub use map::paint_map;
pub use snakes::paint_app_icon;

use super::board::art::ground::paint_portal;
use super::board::art::items::paint_item;
use super::board::art::walls::paint_wall;
use super::board::joins::Joins;
use super::raster::canvas::Canvas;
use super::raster::colour::Colour;
use super::raster::font::trace_art;
use super::raster::pen::{MIDDLE, Pen};
use super::raster::rect::Rect;
use super::theme::{Skin, Theme};
use crate::game::{Item, Twist};

/// `Logo`, `Versus` and `Skin` allocate as they are painted. The rest can be in a frame of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Icon {
    #[default]
    None,

    // In their own colours.
    Item(Item),
    Portal,
    Wall,
    /// The head of the snake in this seat.
    Snake(u8),
    /// The best score.
    Coin,
    Medal(MedalIcon),
    Adventure,
    /// A calendar that shows this day of the month.
    Daily(u32),
    Versus,
    /// A short snake. It is best in an area three times as wide as it is high.
    Skin(&'static Skin),
    /// It is best in an area four and a half times as wide as it is high.
    Logo,

    // Signs, which take an ink.
    Ghost,
    Lock,
    Clock,
    Tick,
    Sliders,
    Records,
    Editor,
    Watch,
    Gear,
    Question,
    SoundOn,
    SoundOff,
    Shuffle,
    Flag,
    Bolt,
    Infinity,
    Twist(Twist),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MedalIcon {
    Empty,
    Bronze,
    Silver,
    Gold,
}

/// Paints `icon` as large as fits in the middle of `area`, over whatever is there.
pub fn paint_icon(canvas: &mut Canvas, area: Rect, theme: &Theme, icon: Icon) {
    paint(canvas, area, theme, icon, theme.quiet_text, theme.accent);
}

/// As `paint_icon`, with all of a sign in `ink`.
pub fn paint_icon_in(canvas: &mut Canvas, area: Rect, theme: &Theme, icon: Icon, ink: Colour) {
    paint(canvas, area, theme, icon, ink, ink);
}

fn paint(canvas: &mut Canvas, area: Rect, theme: &Theme, icon: Icon, ink: Colour, accent: Colour) {
    if area.is_empty() {
        return;
    }
    let canvas = &mut canvas.clipped(area);
    let pen = &mut Pen::within(canvas, area.square());
    match icon {
        Icon::None => {}
        Icon::Item(item) => paint_item(pen, theme, item),
        Icon::Portal => paint_portal(pen, theme, 0),
        Icon::Wall => {
            if !theme.is_pixelated {
                pen.rounded((-0.5, -0.5), (0.5, 0.5), 0.2, theme.floor[0]);
            }
            paint_wall(&mut pen.part(MIDDLE, 0.8), theme, Joins::default(), 2);
        }
        Icon::Snake(seat) => snakes::paint_head(pen, theme, usize::from(seat)),
        Icon::Coin => pictures::paint_medal(pen, theme, MedalIcon::Gold),
        Icon::Medal(medal) => pictures::paint_medal(pen, theme, medal),
        Icon::Adventure => pictures::paint_adventure(pen, theme),
        Icon::Daily(day) => pictures::paint_daily(pen, theme, day),
        Icon::Versus => pictures::paint_versus(pen, theme),
        Icon::Skin(skin) => snakes::paint_skin(canvas, area, theme, skin),
        Icon::Logo => snakes::paint_logo(canvas, area, theme),
        Icon::Ghost => signs::ghost(pen, ink),
        Icon::Lock => signs::lock(pen, ink),
        Icon::Clock => signs::clock(pen, ink),
        Icon::Tick => signs::tick(pen, ink),
        Icon::Sliders => signs::sliders(pen, ink),
        Icon::Records => signs::records(pen, ink, accent),
        Icon::Editor => signs::editor(pen, ink, accent),
        Icon::Watch => signs::watch(pen, ink),
        Icon::Gear => signs::gear(pen, ink),
        Icon::Question => signs::question(pen, ink),
        Icon::SoundOn => signs::sound_on(pen, ink),
        Icon::SoundOff => signs::sound_off(pen, ink),
        Icon::Shuffle => signs::shuffle(pen, ink),
        Icon::Flag => signs::flag(pen, ink),
        Icon::Bolt => signs::bolt(pen, ink),
        Icon::Infinity => signs::infinity(pen, ink),
        Icon::Twist(twist) => trace_art(canvas, area, twist.icon(), ink, theme.is_pixelated),
    }
}
