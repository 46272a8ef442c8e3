//! The reader of screenshots, on boards that are drawn in memory.

use std::sync::Arc;

use wordsieve_core::{Game, Guesses, Position, Rules};

use crate::error::Error;
use crate::game::{Setting, Setup};
use crate::picture::Picture;
use crate::records::Seen;

const WORDS: [&str; 6] = ["crane", "crate", "sloth", "moist", "hoist", "quick"];
const GAME: [&str; 3] = ["crane=bbbbb", "sloth=ybyyb", "moist=ggggg"];
const WIDTH: usize = 640;
const HEIGHT: usize = 320;

type Shade = [u8; 3];

#[derive(Clone, Copy)]
struct Theme {
    page: Shade,
    grey: Shade,
    yellow: Shade,
    green: Shade,
}

const LIGHT: Theme =
    Theme { page: [255; 3], grey: [120, 124, 126], yellow: [201, 180, 88], green: [106, 170, 100] };
const DARK: Theme =
    Theme { page: [18; 3], grey: [58, 58, 60], yellow: [181, 159, 59], green: [83, 141, 78] };
const HIGH_CONTRAST: Theme = Theme { yellow: [133, 192, 249], green: [245, 121, 58], ..LIGHT };

struct Canvas {
    pixels: Vec<[u8; 4]>,
    theme: Theme,
    /// The pixels each way for one dot of a letter.
    scale: usize,
}

impl Canvas {
    fn new(theme: Theme, scale: usize) -> Self {
        let [red, green, blue] = theme.page;
        Self { pixels: vec![[red, green, blue, 255]; WIDTH * HEIGHT], theme, scale }
    }

    /// Draws each of `turns` as a row of tiles. An empty one leaves a gap.
    fn with_board(mut self, left: usize, turns: &[&str]) -> Self {
        let side = 28 * self.scale;
        let step = side + side / 9;
        for (row, turn) in turns.iter().enumerate() {
            let Some((word, colours)) = turn.split_once('=') else { continue };
            for (column, (letter, colour)) in word.chars().zip(colours.chars()).enumerate() {
                let shade = match colour {
                    'g' => self.theme.green,
                    'y' => self.theme.yellow,
                    _ => self.theme.grey,
                };
                let x = left + column * step;
                let y = 10 + row * step;
                self.fill(x, y, side, shade);
                self.write(x + side / 4, y + side / 4, letter, shade);
            }
        }
        self
    }

    fn fill(&mut self, x: usize, y: usize, side: usize, [red, green, blue]: Shade) {
        for row in y..y + side {
            self.pixels[row * WIDTH + x..][..side].fill([red, green, blue, 255]);
        }
    }

    /// Draws `letter` in white, from its first stored shape.
    fn write(&mut self, x: usize, y: usize, letter: char, ground: Shade) {
        let mut lines = include_str!("../../data/shapes.txt").lines();
        let stored = lines.find_map(|line| line.strip_prefix(letter)).unwrap();
        for (down, row) in stored.split_whitespace().enumerate() {
            for (across, level) in row.bytes().enumerate() {
                let shade = ground.map(|part| part + (255 - part) / 7 * (level - b'0'));
                self.fill(x + across * self.scale, y + down * self.scale, self.scale, shade);
            }
        }
    }

    fn read(&self) -> Result<Seen, Error> {
        let game = Game::new(&WORDS, Guesses::Listed(&[]), Rules::default())?;
        let setting = Setting::new(Position::start(Arc::new(game)), Setup::named("words"))?;
        Seen::read(&setting, &Picture::new(self.pixels.as_flattened(), WIDTH)?)
    }
}

fn turns(seen: &Seen) -> Vec<String> {
    seen.turns.iter().map(|turn| format!("{}={}", turn.guess, turn.feedback)).collect()
}

#[test]
fn a_board_is_read_in_every_theme_and_size() {
    for theme in [LIGHT, DARK, HIGH_CONTRAST] {
        for scale in [1, 2, 3] {
            let seen = Canvas::new(theme, scale).with_board(30, &GAME).read().unwrap();
            assert_eq!(turns(&seen), GAME);
            assert_eq!(seen.question, None);
        }
    }
}

#[test]
fn a_row_that_may_be_wrong_is_marked_with_the_reason() {
    for (rows, doubts, reason) in [
        (&["crane=bbbbb", "tlhos=yyyyy"][..], &[1][..], "not a word that we know"),
        (&["crane=bbbbb", "", "moist=ggggg"], &[1], "may be missing"),
        (&["crane=ggggb", "moist=ggggg"], &[0, 1], "No word gives"),
    ] {
        let seen = Canvas::new(LIGHT, 2).with_board(30, rows).read().unwrap();
        assert_eq!(seen.doubts, doubts);
        assert!(seen.question.unwrap().contains(reason), "{reason}");
    }
}

#[test]
fn a_picture_must_have_just_one_board() {
    let blank = Canvas::new(DARK, 1);
    assert!(blank.read().unwrap_err().to_string().starts_with("no row of 5 coloured tiles"));
    let two = blank.with_board(30, &GAME).with_board(330, &GAME);
    assert!(two.read().unwrap_err().to_string().contains("several boards"));
    assert!(Picture::new(&[], 0).is_err());
}
