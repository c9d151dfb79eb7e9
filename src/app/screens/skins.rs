//! The skins that the adventure's medals earn, and the choice of one.

use crate::adventure::medals_for_skin;
use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::layout::{self, GAP};
use crate::app::ui::{Ui, words};
use crate::draw::{BODY, Icon, Ink, Rect, SKINS, SMALL};

const COLUMNS: usize = 3;

pub struct SkinsScreen;

/// `skin` is an index into `SKINS`. Without one, the snake wears what its theme gives it.
#[derive(Clone, Copy, PartialEq)]
pub struct Wear {
    skin: Option<usize>,
}

pub fn skin_name(skin: Option<usize>) -> &'static str {
    skin.map_or("Auto", |index| SKINS[index].name)
}

impl Screen for SkinsScreen {
    type Action = Wear;

    fn view(&self, ui: &mut Ui<Wear>, context: &Context) {
        let mut room = layout::heading(ui, "Skins");
        let medals = words::counted(context.store.progress().medals() as u64, "medal");
        let standing = format_args!("The adventure's medals earn them. You have {medals}.");
        ui.label(room.cut_top(40).shifted(0, -10), BODY.quiet().centred(), standing);
        ui.prefer(Wear { skin: context.settings().skin });
        let rows = (SKINS.len() + 1).div_ceil(COLUMNS);
        for place in 0..=SKINS.len() {
            let tile = room.row(place / COLUMNS, rows, GAP).column(place % COLUMNS, COLUMNS, GAP);
            view_skin(ui, tile, place.checked_sub(1), context);
        }
        ui.menu_hints();
    }

    fn perform(&mut self, Wear { skin }: Wear, context: &mut Context) -> Transition {
        if let Some(medals) = medals_needed(skin, context) {
            let reason = format!("{} takes {medals} medals.", skin_name(skin));
            return Transition::refuse(&reason, context);
        }
        context.change_settings(|settings| settings.skin = skin);
        Transition::Stay
    }
}

/// The price of a skin that has not been earned yet.
fn medals_needed(skin: Option<usize>, context: &Context) -> Option<usize> {
    let needed = medals_for_skin(skin?);
    if context.store.progress().medals() < needed { Some(needed) } else { None }
}

fn view_skin(ui: &mut Ui<Wear>, tile: Rect, skin: Option<usize>, context: &Context) {
    let theme = ui.theme;
    ui.tile(tile, skin_name(skin), Wear { skin });
    let mut inside = tile.inset(GAP, 12);
    let foot = inside.cut_bottom(22);
    ui.label(inside.cut_bottom(28), BODY.bold().centred(), skin_name(skin));
    let picture = inside.centred(180, 60);
    ui.icon(picture, Icon::Skin(skin.map_or(&theme.snakes[0], |index| &SKINS[index])));
    if let Some(medals) = medals_needed(skin, context) {
        ui.veil(picture, theme.card);
        ui.inked_icon(picture.centred(30, 30), Icon::Lock, Ink::Text);
        ui.label(foot, SMALL.quiet().centred(), format_args!("{medals} medals"));
    } else if skin == context.settings().skin {
        ui.label(foot, SMALL.bold().accent().centred(), "You wear this");
    } else if skin.is_none() {
        ui.label(foot, SMALL.quiet().centred(), "Each theme's own");
    }
}
