//! The size at which the window opens.

use crate::draw::DESIGN_SIZE;
use crate::platform::WorkArea;

/// The height of the work area of a 1080p monitor, which the default size suits.
const PLAIN_HEIGHT: f32 = 960.0;
/// A window that was left smaller than this is hard to find again.
const SMALLEST: (usize, usize) = (240, 180);

pub fn choose(remembered: Option<(usize, usize)>, area: Option<WorkArea>) -> (usize, usize) {
    let Some((width, height)) = remembered else {
        return area.map_or(DESIGN_SIZE, suited_to);
    };
    // It may have been on a larger monitor.
    let (width, height) = match area {
        Some(area) => (width.min(area.width), height.min(area.height)),
        None => (width, height),
    };
    (width.max(SMALLEST.0), height.max(SMALLEST.1))
}

fn suited_to(area: WorkArea) -> (usize, usize) {
    let width = DESIGN_SIZE.0 as f32;
    let height = DESIGN_SIZE.1 as f32;
    // Many desktops state no scale, however fine the monitor is. This one goes up in quarters.
    let scale_of_monitor = (4.0 * area.height as f32 / PLAIN_HEIGHT).floor() / 4.0;
    let wanted = area.scale.max(scale_of_monitor).max(1.0);
    let scale = wanted.min(area.width as f32 / width).min(area.height as f32 / height);
    (SMALLEST.0.max((width * scale) as usize), SMALLEST.1.max((height * scale) as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(width: usize, height: usize, scale: f32) -> Option<WorkArea> {
        Some(WorkArea { width, height, scale })
    }

    #[test]
    fn the_first_window_suits_the_monitor() {
        assert_eq!(choose(None, None), DESIGN_SIZE);
        assert_eq!(choose(None, area(1366, 680, 1.0)), DESIGN_SIZE);
        assert_eq!(choose(None, area(1920, 992, 1.0)), DESIGN_SIZE);
        assert_eq!(choose(None, area(1920, 970, 1.25)), (1000, 840));
        assert_eq!(choose(None, area(3840, 1984, 2.0)), (1600, 1344));
        assert_eq!(choose(None, area(3840, 2072, 1.0)), (1600, 1344));
        assert_eq!(choose(None, area(1024, 504, 1.0)), (600, 504));
    }

    #[test]
    fn a_remembered_size_is_kept_within_reach() {
        let laptop = area(1366, 680, 1.0);
        assert_eq!(choose(Some((900, 500)), laptop), (900, 500));
        assert_eq!(choose(Some((3000, 2000)), laptop), (1366, 680));
        assert_eq!(choose(Some((1, 1)), laptop), SMALLEST);
    }
}
