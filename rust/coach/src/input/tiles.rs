//! The marks that stand for colours.

/// A row of colours for each of some boards.
pub(super) type Rows = Vec<String>;

/// A colour as a square, as a circle, as chat programs name it, and as feedback.
struct Tile(char, char, &'static str, Option<char>);

/// Red is green in Sutom, grey in some games and a lost board in others, so it has no usual colour.
const TILES: [Tile; 8] = [
    Tile('🟩', '🟢', "green", Some('g')),
    Tile('🟧', '🟠', "orange", Some('g')),
    Tile('🟨', '🟡', "yellow", Some('y')),
    Tile('🟦', '🔵', "blue", Some('y')),
    Tile('🟪', '🟣', "purple", Some('y')),
    Tile('⬛', '⚫', "black", Some('b')),
    Tile('⬜', '⚪', "white", Some('b')),
    Tile('🟥', '🔴', "red", None),
];
/// Marks that do not show: one that asks for emoji, and those that chats put before a message.
const UNSEEN: [char; 4] = ['\u{fe0f}', '\u{feff}', '\u{200e}', '\u{200f}'];

/// What the tiles of a row mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Palette {
    #[default]
    Usual,
    /// 🟥 is green, 🟡 is yellow and 🟦 is grey.
    Sutom,
}

impl Palette {
    /// The palette that a row of `tiles` shows. One that is all blue fits both, and shows none.
    pub fn shown_by(tiles: &str) -> Option<Self> {
        let is_sutom = tiles.chars().all(|tile| Self::Sutom.colour(tile).is_some());
        match tiles.chars().all(|tile| tile == '🟦') {
            true => None,
            false if is_sutom => Some(Self::Sutom),
            false => Some(Self::Usual),
        }
    }

    pub fn colour(self, mark: char) -> Option<char> {
        match (self, mark) {
            (Self::Usual, _) => tile(mark)?.3,
            (Self::Sutom, '🟥') => Some('g'),
            (Self::Sutom, '🟡') => Some('y'),
            (Self::Sutom, '🟦') => Some('b'),
            (Self::Sutom, _) => None,
        }
    }
}

fn tile(mark: char) -> Option<&'static Tile> {
    TILES.iter().find(|Tile(square, circle, ..)| mark == *square || mark == *circle)
}

pub(super) fn is_tile(mark: char) -> bool {
    tile(mark).is_some()
}

/// Whether it is one of the usual squares, which are seldom mere decoration.
pub(super) fn is_square(mark: char) -> bool {
    tile(mark).is_some_and(|Tile(square, _, _, colour)| mark == *square && colour.is_some())
}

pub(super) fn colour_of_letter(mark: char) -> Option<char> {
    match mark.to_ascii_lowercase() {
        letter @ ('g' | 'y' | 'b') => Some(letter),
        '.' | '-' | '_' | 'x' => Some('b'),
        _ => None,
    }
}

pub(super) fn is_win(row: &str) -> bool {
    row.chars().all(|colour| colour == 'g')
}

pub(super) fn is_grey(row: &str) -> bool {
    row.chars().all(|colour| colour == 'b')
}

/// `text` with plain line ends, no unseen marks, and tiles for names such as `:large_green_square:`.
pub(super) fn cleaned(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n").replace(UNSEEN, "");
    if !text.contains("_square:") && !text.contains("_circle:") {
        return text;
    }
    for Tile(square, circle, name, _) in TILES {
        for (tile, shape) in [(square, "square"), (circle, "circle")] {
            for form in ["large_{}", "{}_large", "{}_medium", "{}"] {
                let code = format!(":{}_{shape}:", form.replace("{}", name));
                text = text.replace(&code, &tile.to_string());
            }
        }
    }
    text
}
