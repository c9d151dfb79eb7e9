//! A board that is lit only near heads and food. It changes what is shown, and no rule.

use super::definition::{Definition, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::Cell;
use crate::game::light::{Light, Sight};
use crate::game::state::GameState;
use crate::game::world::World;

/// Half a second ahead at the usual speed, which is enough to turn, and the way round a food.
const SIGHT: Sight = Sight { head: 4, food: 2 };

pub(super) const TWIST: Definition = Definition {
    name: "dark",
    title: "Dark",
    summary: "Only what is near your head or the food is lit.",
    icon: [
        "..###....",
        ".###...#.",
        "###...###",
        "###....#.",
        "###......",
        "####.....",
        "#########",
        ".#######.",
        "..#####..",
    ],
    tune: Tune {
        instrument: Instrument::Flute,
        semitones: &[-3, -8],
        beat_millis: 190,
        loudness: 45,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 2,
    extra_moves: 0,
    keeps_plain_moves: true,
    rescue: Rescue::Never,
    at_start: Some(put_out_the_lights),
    before_move: None,
    at_meal: None,
    deal_food: None,
    after_dealing: None,
    when_due: None,
};

fn put_out_the_lights(world: &mut World) {
    world.state.sight = Some(SIGHT);
}

impl GameState {
    /// The pools of light on a dark board. There are none on any other.
    pub fn lights(&self) -> impl Iterator<Item = Light> {
        self.sight
            .into_iter()
            .flat_map(|sight| self.head_lights(sight).chain(self.food_lights(sight)))
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.sight.is_none()
            || self.lights().any(|light| light.reaches(self.board.gap(light.cell, cell)))
    }

    /// A head's light also shines through the portals near it, so nothing waits unseen beyond one.
    fn head_lights(&self, sight: Sight) -> impl Iterator<Item = Light> {
        let on_board = self.snakes().iter().filter(|snake| snake.length > 0);
        on_board.flat_map(move |snake| {
            let own = Light { cell: snake.head, radius: sight.head };
            let portals = self.board.portals().as_flattened().iter();
            let beyond = portals.filter_map(move |&portal| self.light_through(own, portal));
            std::iter::once(own).chain(beyond)
        })
    }

    fn light_through(&self, light: Light, portal: Cell) -> Option<Light> {
        let (columns, rows) = self.board.gap(light.cell, portal);
        let radius = light.radius.checked_sub((columns + rows) as u32)?;
        Some(Light { cell: self.board.other_end(portal)?, radius })
    }

    fn food_lights(&self, sight: Sight) -> impl Iterator<Item = Light> {
        let items = self.items().map(|(cell, _)| cell);
        let crates = self.crates.iter().flat_map(|waiting| [waiting.cell, waiting.plate]);
        items.chain(crates).map(move |cell| Light { cell, radius: sight.food })
    }
}
