//! Names with `*` in them.

use wildmatch::WildMatch;

/// Matches names whatever their letter case, and whichever mark parts their words. That there is a mark does count,
/// so that `*_blocking` leaves out `moss_nonblocking`.
pub(super) struct Pattern {
    matcher: WildMatch,
    length: usize,
}

fn plain(name: &str) -> String {
    let letters = name.chars().take(256).flat_map(char::to_lowercase);
    letters.map(|c| if c.is_alphanumeric() || c == '*' { c } else { '_' }).collect()
}

impl Pattern {
    pub fn parse(text: &str) -> Option<Self> {
        text.contains('*')
            .then(|| Self { matcher: WildMatch::new(&plain(text)), length: text.len().min(256) })
    }

    pub fn matches(&self, name: &str) -> bool {
        !name.is_empty() && self.matcher.matches(&plain(name))
    }

    /// The most steps that a match takes for each byte of a name.
    pub fn cost(&self) -> usize {
        4 + self.length
    }
}
