//! Damaging a file at random.

/// Mostly swaps numbers and words for awkward ones, since most changed bytes get no further than the parser.
pub fn mutate(bytes: &mut Vec<u8>, random: &mut fastrand::Rng) {
    const NUMBERS: &str = "0 1 -1 2 0.5 -0.5 17 300 4096 -4096 268435455 268435456 -268435456 2147483647 \
        -2147483648 4294967295 1e-300 1e300 99999999999999999999";
    const WORDS: &str = "solid ladder stairs ramp_west pushable spawn floor level height up tile data chunk group \
        object polygon null true * / é";
    let at = random.usize(..bytes.len());
    let mut swap = |is_part: fn(&u8) -> bool, choices: &str, random: &mut fastrand::Rng| {
        let start = at + bytes[at..].iter().position(is_part).unwrap_or(0);
        let length = bytes[start..].iter().take_while(|byte| is_part(byte)).count();
        let choices: Vec<&str> = choices.split_whitespace().collect();
        bytes.splice(start..start + length, choices[random.usize(..choices.len())].bytes());
    };
    match random.u8(..12) {
        0..6 => swap(u8::is_ascii_digit, NUMBERS, random),
        6..9 => swap(u8::is_ascii_alphabetic, WORDS, random),
        9 => bytes[at] = random.u8(..),
        10 => drop(bytes.drain(at + 1..random.usize(at + 1..=bytes.len()))),
        _ => drop(bytes.splice(at..at, bytes[at..(at + 40).min(bytes.len())].to_vec())),
    }
}
