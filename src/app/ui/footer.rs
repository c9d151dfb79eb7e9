//! The foot of every screen: its hints, and the notice if there is one.

use super::frame::{Frame, Hint};
use super::layout::FOOTER_HEIGHT;
use crate::app::context::Context;
use crate::draw::{BODY, Icon, Ink, Rect, SMALL};

const MARGIN: i32 = 14;
const HINT_GAP: i32 = 20;
const KEY_GAP: i32 = 7;
const WIDEST_NOTICE: i32 = 720;
const TALLEST_NOTICE: i32 = 200;
const LONG_PROMPT_HEIGHT: i32 = 40;

impl Frame {
    pub(super) fn add_footer(&mut self, context: &Context) {
        let mut above = self.page.bounds();
        let mut footer = above.cut_bottom(FOOTER_HEIGHT).inset(MARGIN, 0);
        if context.store.has_unsaved() {
            self.page.label(footer, SMALL.ink(Ink::Bad).right(), "Not saved");
        } else if context.settings().is_muted {
            self.page.inked_icon(
                footer.centred(footer.width, 18).cut_right(18),
                Icon::SoundOff,
                Ink::Quiet,
            );
        }
        let hints_width: i32 = self.hints.iter().map(|hint| self.hint_width(hint)).sum();
        let prompt = std::mem::take(&mut self.prompt);
        let notice = context.notices.text().unwrap_or(&prompt);
        if !notice.is_empty() {
            // Beside the hints it hides nothing at all.
            let width = self.page.text_width(SMALL.bold(), notice) + 2 * MARGIN;
            if width + hints_width <= footer.width {
                footer = footer.centred(width + hints_width, footer.height);
                let pill = footer.cut_left(width).centred(width, 24);
                self.page.rounded(pill, 12, self.page.theme.accent);
                self.page.label(pill, SMALL.bold().ink(Ink::OnAccent).centred(), notice);
            } else if context.notices.text().is_some() {
                self.add_long_notice(self.notice_area, notice);
            } else {
                self.add_long_notice(above.cut_bottom(LONG_PROMPT_HEIGHT), notice);
            }
        }
        self.prompt = prompt;
        let mut room = footer.centred(hints_width.min(footer.width), footer.height);
        for index in 0..self.hints.len() {
            let hint = self.hints[index];
            let width = self.hint_width(&hint);
            if width <= room.width {
                self.add_hint(room.cut_left(width), hint, context.input.pointer);
            }
        }
    }

    fn hint_width(&self, hint: &Hint) -> i32 {
        self.page.key_width(hint.key) + KEY_GAP + self.page.text_width(SMALL, hint.label) + HINT_GAP
    }

    fn add_hint(&mut self, area: Rect, hint: Hint, pointer: (i32, i32)) {
        let pixels = self.page.to_pixels(area);
        let mut is_hovered = false;
        if let Some(request) = hint.request {
            self.click_areas.push((pixels, request));
            is_hovered = pixels.contains(pointer);
        }
        let mut inside = area.inset(HINT_GAP / 2, 0);
        let cap = inside.cut_left(self.page.key_width(hint.key));
        inside.cut_left(KEY_GAP);
        let theme = self.page.theme;
        if is_hovered {
            self.page.key_cap(cap, hint.key, theme.accent, Ink::OnAccent);
            self.page.label(inside, SMALL, hint.label);
        } else {
            self.page.key_cap(cap, hint.key, theme.card_edge, Ink::Text);
            self.page.label(inside, SMALL.quiet(), hint.label);
        }
    }

    fn add_long_notice(&mut self, area: Rect, notice: &str) {
        let style = BODY.ink(Ink::OnAccent).centred();
        let text_width = self.page.text_width(style, notice).min(WIDEST_NOTICE);
        let text_height = self.page.paragraph_height(text_width, style, notice);
        let height = text_height.min(TALLEST_NOTICE) + MARGIN;
        let mut panel = area.centred(text_width + 2 * MARGIN, height);
        panel.y = panel.y.min(self.page.bounds().bottom() - FOOTER_HEIGHT - height).max(0);
        self.page.rounded(panel, 12, self.page.theme.accent);
        self.page.paragraph(panel.inset(MARGIN, MARGIN / 2), style, notice);
    }
}
