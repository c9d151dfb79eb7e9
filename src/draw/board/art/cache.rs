//! Painted pictures of the size of a cell, kept so that one that comes again is only copied.

use crate::draw::raster::canvas::Canvas;

const MOST_PICTURES: usize = 255;
const FEWEST_PICTURES: usize = 12;
const BUCKETS: usize = 1024;

/// A hash table that takes all of its memory at once. When that is used up, it starts again.
pub struct PictureCache<Key> {
    /// For each bucket, one more than the index of a key, or 0.
    buckets: [u8; BUCKETS],
    keys: Vec<Key>,
    capacity: usize,
    pixels: Vec<u32>,
    side: usize,
}

impl<Key> Default for PictureCache<Key> {
    fn default() -> Self {
        Self { buckets: [0; BUCKETS], keys: Vec::new(), capacity: 0, pixels: Vec::new(), side: 0 }
    }
}

impl<Key: Copy + PartialEq> PictureCache<Key> {
    pub fn new(side: i32, budget_pixels: usize) -> Self {
        let side = side as usize;
        let capacity = (budget_pixels / (side * side)).clamp(FEWEST_PICTURES, MOST_PICTURES);
        let keys = Vec::with_capacity(capacity);
        Self {
            buckets: [0; BUCKETS],
            keys,
            capacity,
            pixels: vec![0; capacity * side * side],
            side,
        }
    }

    /// The picture of `key`. If that is new, `paint` has to paint all of it.
    pub fn get(&mut self, key: &Key, digest: u32, paint: &mut dyn FnMut(&mut Canvas)) -> &[u32] {
        let size = self.side * self.side;
        let first_bucket = (digest.wrapping_mul(0x9e37_79b1) >> 22) as usize;
        let mut bucket = first_bucket;
        while let Some(index) = usize::from(self.buckets[bucket]).checked_sub(1) {
            if self.keys[index] == *key {
                return &self.pixels[index * size..][..size];
            }
            bucket = (bucket + 1) % BUCKETS;
        }
        if self.keys.len() == self.capacity {
            self.keys.clear();
            self.buckets.fill(0);
            bucket = first_bucket;
        }
        let picture = &mut self.pixels[self.keys.len() * size..][..size];
        self.keys.push(*key);
        self.buckets[bucket] = self.keys.len() as u8;
        paint(&mut Canvas::new(picture, self.side, self.side));
        picture
    }
}
