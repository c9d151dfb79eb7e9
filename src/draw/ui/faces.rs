//! How cards and controls look. What they do is the app's business.

use super::page::Page;
use super::text_style::{BODY, Ink, LARGE, SMALL};
use crate::draw::icons::Icon;
use crate::draw::raster::colour::{Colour, darker, mix};
use crate::draw::raster::rect::Rect;

const CARD_RADIUS: i32 = 18;
const BUTTON_RADIUS: i32 = 11;
const KEY_HEIGHT: i32 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Here,
    Elsewhere,
}

impl Page {
    /// A raised panel. With the focus, it has an edge in the accent colour.
    pub fn card(&mut self, area: Rect, focus: Focus) {
        let theme = self.theme;
        self.rounded(area.shifted(0, 4), CARD_RADIUS, darker(theme.background, 70));
        let edge = match focus {
            Focus::Here => (4, theme.accent),
            Focus::Elsewhere => (2, theme.card_edge),
        };
        self.edged(area, CARD_RADIUS, edge, theme.card);
    }

    /// A sunken panel, for something to read.
    pub fn well(&mut self, area: Rect) {
        self.rounded(area, BUTTON_RADIUS, self.theme.well);
    }

    /// The ground of a button or of a row in a list.
    pub fn plate(&mut self, area: Rect, focus: Focus) {
        let theme = self.theme;
        let edge = match focus {
            Focus::Here => (3, theme.accent),
            Focus::Elsewhere => (1, theme.card_edge),
        };
        self.edged(area, BUTTON_RADIUS, edge, theme.card);
    }

    pub fn button_face(&mut self, area: Rect, label: &str, focus: Focus) {
        let ink = self.button_ground(area, focus);
        self.label(area.inset(3, 0), BODY.bold().ink(ink).centred(), label);
    }

    /// The one button that a screen leads to. `key` presses it wherever the focus is.
    pub fn main_button_face(&mut self, area: Rect, label: &str, key: &str, focus: Focus) {
        let ink = self.button_ground(area, focus);
        let mut inside = area.inset(16, 0);
        if key.is_empty() {
            self.label(inside, LARGE.ink(ink).centred(), label);
        } else {
            self.key_on_button(&mut inside, key, ink, focus);
            self.label(inside, LARGE.ink(ink), label);
        }
    }

    /// A small button that shows its key.
    pub fn keyed_button_face(&mut self, area: Rect, label: &str, key: &str, focus: Focus) {
        let ink = self.button_ground(area, focus);
        let mut inside = area.inset(8, 0);
        self.key_on_button(&mut inside, key, ink, focus);
        self.label(inside, SMALL.bold().ink(ink).centred(), label);
    }

    /// Cuts the room for it off the right of `inside`.
    fn key_on_button(&mut self, inside: &mut Rect, key: &str, ink: Ink, focus: Focus) {
        let ground = match focus {
            Focus::Here => mix(self.theme.accent, self.theme.on_accent, 40),
            Focus::Elsewhere => self.theme.card,
        };
        self.key_cap(inside.cut_right(self.key_width(key)), key, ground, ink);
        inside.cut_right(4);
    }

    /// Returns the ink that can be read on it.
    fn button_ground(&mut self, area: Rect, focus: Focus) -> Ink {
        let theme = self.theme;
        let (ground, ink) = match focus {
            Focus::Here => (theme.accent, Ink::OnAccent),
            Focus::Elsewhere => (theme.card_edge, Ink::Text),
        };
        self.rounded(area.shifted(0, 3), BUTTON_RADIUS, darker(ground, 80));
        self.rounded(area, BUTTON_RADIUS, ground);
        ink
    }

    pub fn icon_button_face(&mut self, area: Rect, icon: Icon, focus: Focus) {
        let theme = self.theme;
        let edge = if focus == Focus::Here { theme.accent } else { theme.card_edge };
        self.edged(area, BUTTON_RADIUS, (3, edge), theme.card_edge);
        let side = area.width.min(area.height) * 2 / 3;
        self.icon(area.centred(side, side), icon);
    }

    /// An icon that is lit while its choice is on.
    pub fn toggle_face(&mut self, area: Rect, icon: Icon, is_on: bool, focus: Focus) {
        let theme = self.theme;
        let (fill, ink) =
            if is_on { (theme.accent, Ink::OnAccent) } else { (theme.card, Ink::Quiet) };
        if focus == Focus::Here {
            self.edged(area, BUTTON_RADIUS, (3, theme.accent), theme.background);
            self.rounded(area.inset(5, 5), BUTTON_RADIUS - 4, fill);
        } else {
            self.edged(area.inset(2, 2), BUTTON_RADIUS, (1, theme.card_edge), fill);
        }
        let side = area.square().width * 3 / 5;
        self.inked_icon(area.centred(side, side), icon, ink);
    }

    pub fn key_width(&self, key: &str) -> i32 {
        (self.text_width(SMALL, key) + 12).max(KEY_HEIGHT)
    }

    pub fn key_cap(&mut self, area: Rect, key: &str, ground: Colour, ink: Ink) {
        let cap = area.centred(area.width, KEY_HEIGHT);
        self.rounded(cap, 6, ground);
        self.label(cap, SMALL.ink(ink).centred(), key);
    }

    /// A bar that is filled to `part` out of `whole`. Returns the filled part.
    pub fn progress_bar(&mut self, area: Rect, part: u64, whole: u64) -> Rect {
        let width = area.width as u64 * part.min(whole) / whole.max(1);
        let filled = Rect { width: width as i32, ..area };
        self.rounded(area, area.height / 2, self.theme.card_edge);
        self.rounded(filled, area.height / 2, self.theme.accent);
        filled
    }

    /// A dot that is lit or not, as for a round won.
    pub fn pip(&mut self, area: Rect, is_lit: bool) {
        let theme = self.theme;
        self.rounded(area, area.height / 2, if is_lit { theme.accent } else { theme.card_edge });
    }
}
