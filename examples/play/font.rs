//! Capitals of 3 x 5 pixels.

use crate::art::{GOLD, INK, WHITE};
use crate::canvas::{Canvas, Colour, WIDTH};

const CHARACTERS: &str = r#"?ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-:/!.,"'()[]{}*=_+;\<> "#;

/// One octal digit to a row, from the top.
#[rustfmt::skip]
const GLYPHS: [u16; CHARACTERS.len()] = [
    0o61202,
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655,
    0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552,
    0o55775, 0o55255, 0o55222, 0o71247, 0o75557, 0o26227, 0o61247, 0o61216, 0o55711, 0o74616, 0o34757,
    0o71222, 0o75757, 0o75716, 0o00700, 0o02020, 0o11244, 0o22202, 0o00002, 0o00024,
    0o55000, 0o22000, 0o12221, 0o42224, 0o32223, 0o62226, 0o32623, 0o62326, 0o52500, 0o07070, 0o00007,
    0o02720, 0o02024, 0o44211, 0o12421, 0o42124, 0o00000,
];

/// The width of `text` at scale 1.
pub fn width(text: &str) -> i32 {
    text.chars().count() as i32 * 4 - 1
}

/// Writes `text` with its top left at (x, y) of the screen. A character with no glyph is a question mark.
pub fn write(canvas: &mut Canvas, [x, y]: [i32; 2], scale: i32, colour: Colour, text: &str) {
    let [x, y] = [x + canvas.camera[0], y + canvas.camera[1]];
    for (character, left) in text.chars().zip((x..).step_by(4 * scale as usize)) {
        let glyph = GLYPHS[CHARACTERS.find(character.to_ascii_uppercase()).unwrap_or(0)];
        for dot in (0..15).filter(|dot| glyph >> (14 - dot) & 1 == 1) {
            canvas.fill([left + dot % 3 * scale, y + dot / 3 * scale, scale, scale], colour);
        }
    }
}

/// Messages across the top of the screen, cut short at `most` lines.
pub fn panel(canvas: &mut Canvas, messages: &[String], most: usize) {
    const COLUMNS: usize = WIDTH as usize / 4 - 2;
    let mut lines: Vec<String> = Vec::new();
    for paragraph in messages.iter().flat_map(|message| message.lines()) {
        let mut rest: &[char] = &paragraph.chars().collect::<Vec<_>>();
        while rest.len() > COLUMNS {
            let end = rest[..COLUMNS].iter().rposition(|&it| it == ' ').map_or(COLUMNS, |space| space + 1);
            lines.push(rest[..end].iter().collect());
            rest = &rest[end..];
        }
        lines.push(rest.iter().collect());
    }
    if lines.len() > most {
        lines[most - 1] = format!("... and {} more lines", lines.len() + 1 - most);
    }
    for (line, y) in lines.iter().take(most).zip((9..).step_by(7)) {
        canvas.tint([0, y, WIDTH, 7], INK, 85);
        write(canvas, [3, y + 1], 1, GOLD, line);
    }
}

/// Large text across the screen.
pub fn banner(canvas: &mut Canvas, text: &str) {
    let [left, top] = canvas.camera;
    canvas.tint([left, top + 22, WIDTH, 20], INK, 70);
    write(canvas, [WIDTH / 2 - width(text), 27], 2, WHITE, text);
}
