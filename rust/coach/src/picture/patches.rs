//! Areas of one shade that are about square, as tiles are.

use super::pixels::{Area, Picture, Shade};

/// The pixels of one patch are at most so far from its mean shade.
pub(super) const ALIKE: i32 = 14;
/// A patch starts where the pixels are still closer than that.
const FLAT: i32 = 5;
/// The least height of a tile whose letter can be read.
const SMALLEST: usize = 12;

/// Every patch that could be a tile, played or not.
pub(super) fn patches(picture: &Picture) -> Vec<Area> {
    let mut is_taken = vec![false; picture.width * picture.height];
    let mut found = Vec::new();
    for y in (2..picture.height.saturating_sub(2)).step_by(2) {
        for x in (2..picture.width.saturating_sub(2)).step_by(2) {
            if !is_taken[y * picture.width + x] && is_flat(picture, x, y) {
                let (area, pixels) = flood(picture, &mut is_taken, x, y);
                found.extend(is_like_a_tile(&area, pixels).then_some(area));
            }
        }
    }
    found
}

fn is_flat(picture: &Picture, x: usize, y: usize) -> bool {
    let around = [(x - 2, y), (x + 2, y), (x, y - 1), (x, y + 1)];
    around.iter().all(|&(near_x, near_y)| {
        picture.shade(near_x, near_y).distance(picture.shade(x, y)) <= FLAT
    })
}

fn is_like_a_tile(area: &Area, pixels: usize) -> bool {
    let width = area.across.len();
    let height = area.down.len();
    let is_square = 5 * width >= 3 * height && 2 * height >= width;
    let is_solid = 5 * pixels >= 2 * width * height;
    height >= SMALLEST && is_square && is_solid
}

/// Takes the patch that has this pixel, a run of pixels at a time. Gives its bounds and its size.
fn flood(picture: &Picture, is_taken: &mut [bool], x: usize, y: usize) -> (Area, usize) {
    let mut area = Area { across: x..x + 1, down: y..y + 1 };
    let mut mean = picture.shade(x, y);
    let mut pixels = 0;
    let mut runs = 0;
    let mut sum = [0; 3];
    let mut waiting = vec![(x..x + 1, y)];
    while let Some((mut span, y)) = waiting.pop() {
        let is_taken = &mut is_taken[y * picture.width..][..picture.width];
        while let Some(x) = span.next() {
            let joins = |&x: &usize| !is_taken[x] && picture.shade(x, y).distance(mean) <= ALIKE;
            if !joins(&x) {
                continue;
            }
            let start = (0..x).rev().take_while(joins).last().unwrap_or(x);
            let end = x + (x..picture.width).take_while(joins).count();
            is_taken[start..end].fill(true);
            span.start = end.min(span.end);
            pixels += end - start;
            area.across = area.across.start.min(start)..area.across.end.max(end);
            area.down = area.down.start.min(y)..area.down.end.max(y + 1);

            let middle = picture.shade(start.midpoint(end), y);
            runs += 1;
            sum = [0, 1, 2].map(|part| sum[part] + i64::from(middle.0[part]));
            mean = Shade(sum.map(|part| (part / runs) as i32));

            let beside = [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < picture.height);
            waiting.extend(beside.map(|y| (start..end, y)));
        }
    }
    (area, pixels)
}
