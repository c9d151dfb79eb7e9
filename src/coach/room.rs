//! The room around a head, and the longest that a snake could take to get to each cell of it.
//!
//! The room falls into *chambers*, joined by single cells that a snake can pass only once. A route
//! to a cell stays in the chambers on the way to it. On most boards it also steps from a light
//! square to a dark one and back, so in each chamber it runs out of the scarcer kind. No route is
//! longer than that allows, though there may be none so long.

use crate::game::{Board, Cell, Content, Item};

const NOT_IN_ROOM: u32 = u32::MAX;

/// Limits on the routes from the head to a cell.
#[derive(Clone, Copy, Default)]
pub struct Longest {
    pub moves: u32,
    /// The moves on which nothing is eaten.
    pub hungry_moves: u32,
}

/// A cell of the room. Places are numbered in the order in which a depth-first walk meets them.
#[derive(Clone, Copy)]
struct RoomCell {
    cell: Cell,
    is_dark: bool,
    /// The ways from it that the walk has looked along.
    ways_seen: u8,
    /// The earliest place that is next to this one, or to any that the walk met beyond it.
    earliest: u32,
    /// The place by which its chamber is entered.
    door: u32,
    /// From the door while the walk lasts, and then from the head.
    longest: Longest,
}

pub struct Room {
    /// Whether every move on this board is between a light square and a dark one.
    is_chequered: bool,
    place_of_cell: Vec<u32>,
    places: Vec<RoomCell>,
    /// The places from the head to where the walk is.
    walk: Vec<u32>,
    /// The places that are in no chamber yet.
    unsorted: Vec<u32>,
    pub has_items: bool,
    pub has_locked_food: bool,
    /// The longest route to any cell.
    pub most_moves: u32,
}

impl Room {
    /// It suits `board` as it is and as it will be, since floor is never added.
    pub fn new(board: &Board) -> Self {
        Self {
            is_chequered: is_chequered(board),
            place_of_cell: vec![NOT_IN_ROOM; board.area()],
            places: Vec::new(),
            walk: Vec::new(),
            unsorted: Vec::new(),
            has_items: false,
            has_locked_food: false,
            most_moves: 0,
        }
    }

    /// The cells that the last measuring looked at.
    pub fn size(&self) -> usize {
        self.places.len()
    }

    /// Gives nothing for a cell that is not in the room.
    pub fn longest_to(&self, cell: Cell) -> Option<Longest> {
        let place = *self.place_of_cell.get(usize::from(cell))?;
        Some(self.places.get(place as usize)?.longest)
    }

    /// Measures the room around `head`, and says whether it finished. It gives up on meeting a
    /// route of `enough` moves. A crate counts as floor, since it may give way.
    pub fn measure(&mut self, board: &Board, head: Cell, enough: usize) -> bool {
        self.clear();
        self.enter(head);
        while let Some(&here) = self.walk.last() {
            if self.walk.len() > enough {
                return false;
            }
            let place = &mut self.places[here as usize];
            let Some(&next) = board.neighbours(place.cell).get(usize::from(place.ways_seen)) else {
                self.go_back(board, here);
                continue;
            };
            place.ways_seen += 1;
            match self.place_of_cell.get(usize::from(next)) {
                Some(&NOT_IN_ROOM) => self.look_at(board, next),
                Some(&known) => place.earliest = place.earliest.min(known),
                None => {}
            }
        }
        self.add_up_chambers();
        true
    }

    fn clear(&mut self) {
        for place in &self.places {
            self.place_of_cell[usize::from(place.cell)] = NOT_IN_ROOM;
        }
        self.places.clear();
        self.walk.clear();
        self.unsorted.clear();
        self.has_items = false;
        self.has_locked_food = false;
        self.most_moves = 0;
    }

    fn look_at(&mut self, board: &Board, cell: Cell) {
        match board.content(cell) {
            Content::Empty | Content::Crate => self.enter(cell),
            Content::Item(_) => {
                self.has_items = true;
                self.enter(cell);
            }
            Content::LockedFood => self.has_locked_food = true,
            Content::Wall | Content::Portal | Content::Skin | Content::Snake(_) => {}
        }
    }

    fn enter(&mut self, cell: Cell) {
        let number = self.places.len() as u32;
        self.place_of_cell[usize::from(cell)] = number;
        self.places.push(RoomCell {
            cell,
            is_dark: self.walk.len() % 2 == 1,
            ways_seen: 0,
            earliest: number,
            door: 0,
            longest: Longest::default(),
        });
        self.walk.push(number);
        self.unsorted.push(number);
    }

    fn go_back(&mut self, board: &Board, from: u32) {
        self.walk.pop();
        let Some(&to) = self.walk.last() else {
            return;
        };
        let earliest = self.places[from as usize].earliest;
        if earliest >= to {
            self.close_chamber(board, to, from);
        } else {
            let place = &mut self.places[to as usize];
            place.earliest = place.earliest.min(earliest);
        }
    }

    /// Makes a chamber of the unsorted places from `first` on, which only `door` leads to.
    fn close_chamber(&mut self, board: &Board, door: u32, first: u32) {
        let start = self.unsorted.partition_point(|&number| number < first);
        let door_is_dark = self.places[door as usize].is_dark;
        let mut like_door: u32 = 0;
        let mut unlike_door: u32 = 0;
        let mut without_food = 0;
        for &number in &self.unsorted[start..] {
            let place = &self.places[number as usize];
            if place.is_dark == door_is_dark {
                like_door += 1;
            } else {
                unlike_door += 1;
            }
            if board.content(place.cell) != Content::Item(Item::Food) {
                without_food += 1;
            }
        }
        for &number in &self.unsorted[start..] {
            let place = &mut self.places[number as usize];
            let moves = if !self.is_chequered {
                like_door + unlike_door
            } else if place.is_dark == door_is_dark {
                2 * like_door.min(unlike_door)
            } else {
                2 * like_door.min(unlike_door - 1) + 1
            };
            place.door = door;
            place.longest = Longest { moves, hungry_moves: moves.min(without_food) };
        }
        self.unsorted.truncate(start);
    }

    /// A door is met before its chamber, so its own sum is ready.
    fn add_up_chambers(&mut self) {
        for number in 1..self.places.len() {
            let to_door = self.places[self.places[number].door as usize].longest;
            let longest = &mut self.places[number].longest;
            longest.moves += to_door.moves;
            longest.hungry_moves += to_door.hungry_moves;
            self.most_moves = self.most_moves.max(longest.moves);
        }
    }
}

/// Portals, and edges that wrap round an odd side, can join squares of one kind.
fn is_chequered(board: &Board) -> bool {
    for cell in board.cells() {
        for next in board.neighbours(cell) {
            let is_move = board.is_floor(cell) && board.is_floor(next);
            if is_move && board.distance(cell, next).is_multiple_of(2) {
                return false;
            }
        }
    }
    true
}
