//! A picture, and its shades.

use std::ops::Range;

use wordsieve_core::Colour;

use crate::error::Error;
use crate::wording::picture as say;

const MOST_PIXELS: usize = 16_000_000;

/// Some pixels, row by row.
#[derive(Debug, Clone, Copy)]
pub struct Picture<'a> {
    pixels: &'a [[u8; 4]],
    pub(super) width: usize,
    pub(super) height: usize,
}

/// A rectangle of pixels.
#[derive(Debug, Clone)]
pub(super) struct Area {
    pub across: Range<usize>,
    pub down: Range<usize>,
}

/// Red, green and blue.
#[derive(Debug, Clone, Copy)]
pub(super) struct Shade(pub [i32; 3]);

impl<'a> Picture<'a> {
    /// Each pixel is four `bytes`: red, green, blue, and one that is ignored.
    ///
    /// # Errors
    /// If it is empty, or past the limit.
    pub fn new(bytes: &'a [u8], width: usize) -> Result<Self, Error> {
        let (pixels, _) = bytes.as_chunks();
        if !(1..=pixels.len()).contains(&width) || pixels.len() > MOST_PIXELS {
            return Err(say::wrong_size());
        }
        Ok(Self { pixels, width, height: pixels.len() / width })
    }

    pub(super) fn shade(&self, x: usize, y: usize) -> Shade {
        let [red, green, blue, _] = self.pixels[y * self.width + x];
        Shade([red, green, blue].map(i32::from))
    }

    /// The shades of an `area`, row by row.
    pub(super) fn shades(&self, area: &Area) -> Vec<Shade> {
        let row = |y| area.across.clone().map(move |x| self.shade(x, y));
        area.down.clone().flat_map(row).collect()
    }
}

impl Shade {
    /// The shade of most of `shades`, of which there must be some.
    pub fn usual(shades: &[Self]) -> Self {
        Self([0, 1, 2].map(|part| {
            let mut levels: Vec<i32> = shades.iter().map(|shade| shade.0[part]).collect();
            *levels.select_nth_unstable(shades.len() / 2).1
        }))
    }

    /// From 0 for black to 255 for white.
    pub fn light(self) -> i32 {
        let [red, green, blue] = self.0;
        (77 * red + 150 * green + 29 * blue) >> 8
    }

    /// A JPEG keeps light far better than tint, so a difference of light counts for more.
    pub fn distance(self, other: Self) -> i32 {
        let change = Self([0, 1, 2].map(|part| self.0[part] - other.0[part]));
        let light = change.light();
        let tint = (change.0[0] - light).abs().max((change.0[2] - light).abs());
        light.abs().max(tint / 3)
    }

    /// In degrees, with red at 0, green at 120 and blue at 240. A grey has none.
    fn hue(self) -> Option<i32> {
        let [red, green, blue] = self.0;
        let most = red.max(green).max(blue);
        let spread = most - red.min(green).min(blue);
        // Many games have a bluish grey.
        let least_spread = if most == blue { 60 } else { 32 };
        let (base, towards) = match most {
            _ if spread < least_spread => return None,
            _ if most == red => (360, green - blue),
            _ if most == green => (120, blue - red),
            _ => (240, red - green),
        };
        Some((base + 60 * towards / spread) % 360)
    }

    pub fn is_green(self) -> bool {
        matches!(self.hue(), Some(75..=175))
    }

    /// High contrast has orange for green and blue for yellow, and Nerdle has purple for yellow.
    /// On a board that `has_green`, orange can only be a deep yellow.
    pub fn colour(self, has_green: bool) -> Colour {
        match self.hue() {
            None => Colour::Grey,
            Some(5..=31) if !has_green => Colour::Green,
            _ if self.is_green() => Colour::Green,
            _ => Colour::Yellow,
        }
    }
}
