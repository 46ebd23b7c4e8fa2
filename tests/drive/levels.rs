//! Random levels of several kinds, as pictures for [`Game::sized`](crate::common::Game::sized).

use fastrand::Rng;

type Cells = Vec<Vec<char>>;

fn picture(cells: Cells) -> String {
    cells.into_iter().map(|row| String::from_iter(row) + " ").collect()
}

/// A walled room of ledges, one-ways, hills and ladders.
pub fn room(seed: u64, width: usize, height: usize) -> String {
    let (mut random, mut cells) = (Rng::with_seed(seed), vec![vec!['.'; width]; height]);
    for _ in 0..width * height / 22 {
        let (x, y, length) = (random.usize(1..width - 1), random.usize(2..height - 1), random.usize(1..6));
        let mark = random.choice("######--H##/i>".chars().collect::<Vec<_>>()).unwrap();
        let is_upright = mark == 'H' || (mark == '#' && random.u32(..4) == 0);
        for step in 0..length {
            let (x, y) = if is_upright { (x, y + step) } else { (x + step, y) };
            let mark = match mark {
                '/' if step + 1 == length => '\\',
                '/' if step > 0 => '#',
                other => other,
            };
            cells[y.min(height - 1)][x.min(width - 1)] = mark;
        }
    }
    cells[height - 1].fill('#');
    cells.iter_mut().for_each(|row| (row[0], row[width - 1]) = ('#', '#'));
    cells[height - 2][random.usize(1..width - 1)] = 'P';
    picture(cells)
}

/// Rock, with tunnels that are `headroom` cells high and shafts that are one or two wide.
pub fn mine(seed: u64, width: usize, height: usize, headroom: usize) -> String {
    let (mut random, mut cells) = (Rng::with_seed(seed), vec![vec!['#'; width]; height]);
    let mut dug = vec![(width / 2, height / 2)];
    for turn in 0..width * height / 20 {
        let ((mut x, mut y), way) = (dug[random.usize(..dug.len())], random.choice([-1, 1]).unwrap());
        let (is_shaft, has_ladder, breadth) = (turn % 2 == 1, random.u32(..3) == 0, random.usize(1..3));
        for _ in 0..random.usize(3..9) {
            if is_shaft {
                cells[y][x..x + breadth].fill(if random.u32(..12) == 0 { '_' } else { '.' });
                cells[y][x] = if has_ladder { 'H' } else { cells[y][x] };
                y = y.saturating_add_signed(way).clamp(headroom, height - 2);
            } else {
                (y + 1 - headroom..=y).for_each(|y| cells[y][x] = if cells[y][x] == 'H' { 'H' } else { '.' });
                x = x.saturating_add_signed(way).clamp(1, width - 3);
            }
            dug.push((x, y));
        }
    }
    cells[height / 2][width / 2] = 'P';
    picture(cells)
}

/// Caves with overhangs, thin ledges and a few slopes.
pub fn cave(seed: u64, width: usize, height: usize) -> String {
    let mut random = Rng::with_seed(seed);
    let mut cells: Cells = vec![vec!['#'; width]; height];
    let inside = || (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| (x, y)));
    inside().for_each(|(x, y)| cells[y][x] = if random.u32(..100) < 40 { '#' } else { '.' });
    let noise = cells.clone();
    for (x, y) in inside() {
        let rock = noise[y - 1..y + 2].iter().flat_map(|row| &row[x - 1..x + 2]).filter(|&&it| it == '#');
        cells[y][x] = if rock.count() >= 5 { '#' } else { '.' };
    }
    for (x, y) in inside() {
        let is_rock = [cells[y][x - 1], cells[y][x], cells[y][x + 1], cells[y + 1][x]].map(|it| it == '#');
        cells[y][x] = match (is_rock, random.u32(..30)) {
            ([false, false, true, true], ..10) => '/',
            ([true, false, false, true], ..10) => '\\',
            ([_, false, _, true], 10) => '=',
            ([_, false, _, false], 0) => '_',
            _ => cells[y][x],
        };
    }
    let (x, y) = (width / 2, height / 2);
    cells[y - 2..=y].iter_mut().for_each(|row| row[x - 1..=x + 1].fill('.'));
    cells[y][x] = 'P';
    picture(cells)
}

/// Islands under the open sky, with nothing below, and gaps up to the longest that a jump crosses.
pub fn islands(seed: u64, width: usize, height: usize) -> String {
    let (mut random, mut cells) = (Rng::with_seed(seed), vec![vec!['.'; width]; height]);
    let (mut x, mut y) = (0, height / 2);
    cells[y - 1][0] = 'P';
    while x + 6 < width {
        let top = random.choice(["#", "#", "##", "####", "---", "_", r"/#\", "ab##", "#=="]).unwrap();
        for mark in top.chars() {
            cells[y][x] = mark;
            x += 1;
        }
        // A block overhead leaves only some arcs open, and is a place of its own.
        if random.u32(..3) == 0 {
            cells[y - random.usize(3..6)][x + random.usize(..2)] = '#';
        }
        let rise = random.isize(-3..=3);
        y = y.saturating_add_signed(-rise).clamp(5, height - 1);
        x += random.usize(1..if rise > 1 { 6 } else { 8 });
    }
    picture(cells)
}
