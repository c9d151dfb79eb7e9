//! Masks, which say how much of each pixel a glyph covers, and the cache that keeps them.

use crate::draw::raster::point::{Vec2, distance_to_line, larger, smaller, within_one};
use crate::draw::raster::rect::Rect;
use std::cell::RefCell;

/// A screen's text takes a fraction of these. When either runs out, the cache starts again.
const CACHE_BYTES: usize = 1 << 19;
const SLOTS: usize = 1024;

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::new(Cache::new());
}

pub struct Mask<'a> {
    /// Relative to the top left of the glyph.
    pub area: Rect,
    pub coverage: &'a mut [u8],
}

impl Mask<'_> {
    /// Covers a line with round ends.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, radius: f32) {
        let left = (smaller(from.0, to.0) - radius).floor() as i32;
        let top = (smaller(from.1, to.1) - radius).floor() as i32;
        let right = (larger(from.0, to.0) + radius).ceil() as i32;
        let bottom = (larger(from.1, to.1) + radius).ceil() as i32;
        let near = Rect::new(left, top, right - left, bottom - top).overlap(self.area);
        for y in near.y..near.bottom() {
            for x in near.x..near.right() {
                let distance = distance_to_line((x as f32 + 0.5, y as f32 + 0.5), from, to);
                let covered = (within_one(radius + 0.5 - distance) * 255.0) as u8;
                let index = ((y - self.area.y) * self.area.width + x - self.area.x) as usize;
                self.coverage[index] = self.coverage[index].max(covered);
            }
        }
    }
}

/// Calls `show` with the mask that has a nonzero `key`. If that is new, `bake` first draws it.
pub fn with_mask(key: u64, area: Rect, bake: &dyn Fn(&mut Mask), show: &mut dyn FnMut(&Mask)) {
    let size = (area.width * area.height) as usize;
    CACHE.with_borrow_mut(|cache| {
        let known = cache.find(key);
        let start = known.unwrap_or_else(|| cache.add(key, size));
        let mut mask = Mask { area, coverage: &mut cache.bytes[start..start + size] };
        if known.is_none() {
            mask.coverage.fill(0);
            bake(&mut mask);
        }
        show(&mask);
    });
}

/// Takes the cache's memory now, so that the first text in a frame of play need not.
pub fn reserve_glyphs() {
    CACHE.with(|_| ());
}

#[derive(Clone, Copy, Default)]
struct MaskSlot {
    /// Zero while the slot is free.
    key: u64,
    start: usize,
}

/// A hash table that takes all of its memory at once, so that a new glyph allocates nothing.
struct Cache {
    slots: Vec<MaskSlot>,
    slots_used: usize,
    bytes: Vec<u8>,
    bytes_used: usize,
}

impl Cache {
    fn new() -> Self {
        let slots = vec![MaskSlot::default(); SLOTS];
        Self { slots, slots_used: 0, bytes: vec![0; CACHE_BYTES], bytes_used: 0 }
    }

    fn find(&self, key: u64) -> Option<usize> {
        let slot = self.slots[self.slot_of(key)];
        if slot.key == key { Some(slot.start) } else { None }
    }

    fn add(&mut self, key: u64, size: usize) -> usize {
        if self.slots_used == SLOTS * 3 / 4 || self.bytes_used + size > CACHE_BYTES {
            self.slots.fill(MaskSlot::default());
            self.slots_used = 0;
            self.bytes_used = 0;
        }
        let start = self.bytes_used;
        let index = self.slot_of(key);
        self.slots[index] = MaskSlot { key, start };
        self.slots_used += 1;
        self.bytes_used += size;
        start
    }

    /// The slot that has `key`, or the free one where it belongs.
    fn slot_of(&self, key: u64) -> usize {
        let mut index = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize % SLOTS;
        while self.slots[index].key != key && self.slots[index].key != 0 {
            index = (index + 1) % SLOTS;
        }
        index
    }
}
