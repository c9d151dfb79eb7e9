//! Colours, and mixing them.

/// `0xRRGGBB`. In a sprite, the top byte says how much of what is beneath shows through.
pub type Colour = u32;

pub const BLACK: Colour = 0x000000;
pub const WHITE: Colour = 0xffffff;

/// What a sprite is filled with before it is painted.
pub const CLEAR: Colour = 0xff00_0000;

/// Opacity runs from 0 to this.
pub const OPAQUE: u32 = 256;

/// Every second byte, so that one multiplication scales two channels.
const ALTERNATE: u32 = 0x00ff_00ff;

#[inline(always)]
pub const fn mix(under: Colour, over: Colour, opacity: u32) -> Colour {
    let rest = OPAQUE - opacity;
    let low = (under & ALTERNATE) * rest + (over & ALTERNATE) * opacity;
    let high = (under >> 8 & ALTERNATE) * rest + (over >> 8 & ALTERNATE) * opacity;
    (low >> 8 & ALTERNATE) | (high & !ALTERNATE)
}

/// A sprite's pixel over `under`.
#[inline(always)]
pub fn overlay(under: Colour, pixel: Colour) -> Colour {
    let clearness = pixel >> 24;
    // A clearness of 255 has to keep all of `under`.
    let kept = mix(BLACK, under, clearness + clearness / 255);
    kept + (pixel & WHITE)
}

pub const fn darker(colour: Colour, amount: u32) -> Colour {
    mix(colour, BLACK, amount)
}

pub const fn lighter(colour: Colour, amount: u32) -> Colour {
    mix(colour, WHITE, amount)
}

/// Roughly how bright it looks, from 0 to 255.
pub const fn brightness(colour: Colour) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    (red as u32 * 5 + green as u32 * 9 + blue as u32 * 2) / 16
}
