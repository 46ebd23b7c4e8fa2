//! Small map files that unpack to as many cells as the limits allow, and are too much to load.

use crate::table::{Measure, Result, Row, time_each};
use base64::Engine;
use std::io::Write;
use terrace::{ErrorKind, FileSet, View, World};

const SIDE: u32 = 8000;

pub fn rows() -> Vec<Row> {
    let row = |name, what, tile| Row::new(name, refusal(what, tile));
    vec![
        row("refuse-full", "one tile", |_| 1),
        row("refuse-stripes", "stripes", |x| x % 2),
        row("refuse-many", "8000 different tiles", |x| x + 1),
    ]
}

fn map(tile: fn(u32) -> u32) -> Result<String> {
    let row: Vec<u8> = (0..SIDE).map(tile).flat_map(u32::to_le_bytes).collect();
    let mut stream = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    (0..SIDE).try_for_each(|_| stream.write_all(&row))?;
    let data = base64::engine::general_purpose::STANDARD.encode(stream.finish()?);
    Ok(format!(
        r#"<map width="{SIDE}" height="{SIDE}" tilewidth="8" tileheight="8">
        <layer name="Walls"><data encoding="base64" compression="zlib">{data}</data></layer></map>"#
    ))
}

fn refusal(what: &str, tile: fn(u32) -> u32) -> Measure {
    Measure::new(format!("refusing {SIDE} x {SIDE} cells of {what}"), "ms", move || {
        let mut files = FileSet::new();
        files.add("huge.tmx", map(tile)?);
        Ok(move || {
            let refuse = || match World::new(View::Side).load_map_from(&files, "huge.tmx", None) {
                Err(error) if error.kind() == ErrorKind::Limit => Ok(()),
                other => Err(format!("the map was not refused for a limit: {other:?}").into()),
            };
            Ok(time_each(1, refuse)? / 1e6)
        })
    })
}
