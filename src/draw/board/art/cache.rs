//! Pictures of the size of a cell, kept so that one that comes again need not be painted again.

use crate::draw::raster::canvas::Canvas;

const FEWEST_PICTURES: usize = 12;
const MOST_PICTURES: usize = 1024;
const BUCKETS: usize = 2 * MOST_PICTURES;

/// A hash table that takes all of its memory at once. When that is used up, it starts again.
pub struct PictureCache<Key, Pixel = u32> {
    /// For each bucket, one more than the index of a key, or 0.
    buckets: Vec<u16>,
    keys: Vec<Key>,
    pixels: Vec<Pixel>,
    side: usize,
}

impl<Key, Pixel> Default for PictureCache<Key, Pixel> {
    fn default() -> Self {
        Self { buckets: Vec::new(), keys: Vec::new(), pixels: Vec::new(), side: 0 }
    }
}

impl<Key: Copy + PartialEq, Pixel: Copy + Default> PictureCache<Key, Pixel> {
    pub fn new(side: i32, budget_pixels: usize) -> Self {
        let side = side as usize;
        let capacity = (budget_pixels / (side * side)).clamp(FEWEST_PICTURES, MOST_PICTURES);
        let pixels = vec![Pixel::default(); capacity * side * side];
        Self { buckets: vec![0; BUCKETS], keys: Vec::with_capacity(capacity), pixels, side }
    }

    /// The picture of `key`. If that is new, `fill` has to set all of its pixels.
    pub fn get(&mut self, key: &Key, digest: u32, fill: &mut dyn FnMut(&mut [Pixel])) -> &[Pixel] {
        let size = self.side * self.side;
        let first_bucket = (digest.wrapping_mul(0x9e37_79b1) >> (32 - BUCKETS.ilog2())) as usize;
        let mut bucket = first_bucket;
        while let Some(index) = usize::from(self.buckets[bucket]).checked_sub(1) {
            if self.keys[index] == *key {
                return &self.pixels[index * size..][..size];
            }
            bucket = (bucket + 1) % BUCKETS;
        }
        if self.keys.len() * size == self.pixels.len() {
            self.keys.clear();
            self.buckets.fill(0);
            bucket = first_bucket;
        }
        let picture = &mut self.pixels[self.keys.len() * size..][..size];
        self.keys.push(*key);
        self.buckets[bucket] = self.keys.len() as u16;
        fill(picture);
        picture
    }
}

impl<Key: Copy + PartialEq> PictureCache<Key> {
    /// As `get`, for a picture that is painted on a canvas.
    pub fn get_painted(
        &mut self,
        key: &Key,
        digest: u32,
        paint: &mut dyn FnMut(&mut Canvas),
    ) -> &[u32] {
        let side = self.side;
        self.get(key, digest, &mut |pixels| paint(&mut Canvas::new(pixels, side, side)))
    }
}
