//! The map's controls: a tab for each world, and a tile for each level.

use super::Action;
use crate::adventure::{Access, AdventureLevel, AdventureProgress, LEVELS_IN_A_WORLD, WORLDS};
use crate::app::ui::{Ui, medal_icon};
use crate::draw::{BODY, Icon, Ink, Rect, SMALL};
use crate::game::Rules;
use crate::replay::Medal;

const COLUMNS: usize = 4;
const TILE_GAP: i32 = 10;
const MEDAL_SIDE: i32 = 20;
const CHIP_SIDE: i32 = 24;

pub fn view_worlds(ui: &mut Ui<Action>, area: Rect, shown: usize, progress: &AdventureProgress) {
    for (index, world) in WORLDS.iter().enumerate() {
        let tab = area.column(index, WORLDS.len(), TILE_GAP);
        let focus = ui.control(tab, world.name, Action::ShowWorld(index));
        ui.plate(tab, focus);
        let mut name_style = BODY.bold();
        let mut count_style = SMALL.quiet().right();
        if index == shown {
            let accent = ui.theme.accent;
            ui.rounded(tab.inset(5, 5), 7, accent);
            name_style = name_style.ink(Ink::OnAccent);
            count_style = count_style.ink(Ink::OnAccent);
        }
        let mut inside = tab.inset(14, 0);
        let standing = inside.cut_right(52);
        ui.label(inside, name_style, world.name);
        if AdventureLevel::all_in(index).all(|level| progress.access(level) == Access::Locked) {
            let lock = standing.centred(standing.width, 20).cut_right(20);
            ui.inked_icon(lock, Icon::Lock, count_style.ink);
        } else {
            let all = LEVELS_IN_A_WORLD * Medal::ALL.len();
            ui.label(standing, count_style, format_args!("{}/{all}", progress.medals_in(index)));
        }
    }
}

pub fn view_level(
    ui: &mut Ui<Action>,
    grid: Rect,
    level: AdventureLevel,
    rules: &Rules,
    progress: &AdventureProgress,
) {
    let place = level.number() - 1;
    let row = grid.row(place / COLUMNS, LEVELS_IN_A_WORLD / COLUMNS, TILE_GAP + 2);
    let tile = row.column(place % COLUMNS, COLUMNS, TILE_GAP);
    ui.tile(tile, level.name(), Action::Play(level));
    let mut inside = tile.inset(12, 10);
    let mut foot = inside.cut_bottom(CHIP_SIDE);
    let caption = inside.cut_bottom(24);
    if let Some(maze) = &rules.level {
        ui.map(inside, maze.clone());
    }
    let access = progress.access(level);
    let ink = if access == Access::Open { Ink::Text } else { Ink::Quiet };
    let style = SMALL.bold().ink(ink).centred();
    match level.rival() {
        Some(rival) => ui.label(caption, style, format_args!("Duel with {rival}")),
        None => ui.label(caption, style, level.name()),
    };
    if access != Access::Open {
        let card = ui.theme.card;
        ui.veil(inside, card);
        ui.inked_icon(inside.centred(30, 30), Icon::Lock, Ink::Text);
    }
    if let Access::BySkipping(_) = access {
        ui.label(foot.cut_left(90), SMALL.accent(), "Skip here");
    } else if access == Access::Open {
        view_medals(ui, &mut foot, level, progress);
    }
    for twist in rules.twists.iter() {
        let chip = foot.cut_right(CHIP_SIDE + 2).centred(CHIP_SIDE, CHIP_SIDE);
        let ground = ui.theme.well;
        ui.rounded(chip, 6, ground);
        ui.inked_icon(chip.inset(3, 3), Icon::Twist(twist), Ink::Quiet);
    }
}

fn view_medals(
    ui: &mut Ui<Action>,
    foot: &mut Rect,
    level: AdventureLevel,
    progress: &AdventureProgress,
) {
    let earned = progress.medal(level);
    for medal in Medal::ALL {
        let icon = medal_icon(if earned >= Some(medal) { Some(medal) } else { None });
        ui.icon(foot.cut_left(MEDAL_SIDE + 2).centred(MEDAL_SIDE, MEDAL_SIDE), icon);
    }
    if earned.is_none() && progress.is_cleared(level) {
        ui.inked_icon(foot.cut_left(MEDAL_SIDE + 4).centred(16, 16), Icon::Tick, Ink::Good);
    }
}
