//! Mutated, oversized, deeply nested and highly compressed files.

use super::mutate::mutate;
use super::support::*;
use super::{height, ldtk, tiled_files};
use std::io::Write;
use terrace::{ErrorKind, View};

const RULES: &str = r#"{"also_solid": ["*/1-3", "*/art:0", "*/kind=gate"], "ignore": ["*/door"], "offset": [3, -4],
    "level": {"*": 1}, "up": {"*/2": "east"}, "tag": {"*/water": 9}, "allow_empty": true}"#;

fn shapes() -> String {
    let forms = r#"<object x="1" y="2" width="9" height="7" rotation="30"><ellipse/></object>
        <object type="one-way" x="2" y="3"><polygon points="0,0 9,-4 12,8"/></object>
        <object type="water" x="4" y="4"><polyline points="0,0 5,9 11,2"/></object>
        <object type="pushable" x="3" y="1" width="5" height="12"><capsule/></object>"#;
    let tiles = tileset(&format!(
        r#"<tileoffset x="1" y="2"/><tile id="0"><objectgroup>{forms}</objectgroup></tile>"#
    ));
    let tile_object = r#"<object gid="1" x="9" y="30" width="20" height="24" rotation="10"/>"#;
    tmx(2, 1, &(tiles + &layer("Art", "1,536870913") + &objects("Walls", &(forms.to_owned() + tile_object))))
}

/// `TERRACE_FUZZ_ROUNDS` makes the run longer.
#[test]
fn mutated_maps_and_rules_load_or_are_refused_but_never_crash() {
    let mut singles = tiled_files::encodings();
    singles.extend([ldtk::sample(), height::bridge(&"0,".repeat(15)), height::terrain(), shapes(), shapes()]);
    let mut samples: Vec<Vec<(&str, &[u8])>> =
        singles.iter().map(|text| vec![("test.map", text.as_bytes())]).collect();
    samples.push(tiled_files::LINKED.to_vec());
    let rounds = std::env::var("TERRACE_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut loaded = 0;
    for seed in 0..rounds {
        let mut random = fastrand::Rng::with_seed(seed);
        let sample = &samples[random.usize(..samples.len())];
        let mut texts: Vec<Vec<u8>> =
            sample.iter().map(|file| file.1.to_vec()).chain([RULES.into()]).collect();
        for _ in 0..random.u8(1..4) {
            let which = random.usize(..texts.len());
            mutate(&mut texts[which], &mut random);
        }
        let files: Vec<(&str, &[u8])> =
            sample.iter().zip(&texts).map(|(file, text)| (file.0, &text[..])).collect();
        let rules = String::from_utf8_lossy(&texts[sample.len()]);
        let view = [View::Side, View::TopDown, View::Layered][random.usize(..3)];
        match std::panic::catch_unwind(|| try_files(view, &files, &rules).map(drop)) {
            Err(_) => panic!("seed {seed} crashed"),
            Ok(Ok(())) => loaded += 1,
            Ok(Err(error)) => {
                let is_documented =
                    matches!(error.kind(), ErrorKind::BadMap | ErrorKind::Limit | ErrorKind::MissingFile);
                assert!(is_documented && error.message().contains(files[0].0), "seed {seed}: {error:?}");
            }
        }
    }
    assert!((rounds / 10..rounds * 9 / 10).contains(&loaded), "{loaded} of {rounds} loaded");
}

/// A zlib stream of this many megabytes of zeros, with no end.
fn zlib_bomb(megabytes: usize) -> Vec<u8> {
    let mut block = flate2::write::DeflateEncoder::new(Vec::new(), Default::default());
    block.write_all(&vec![0; 1 << 20]).and_then(|()| block.flush()).unwrap();
    [vec![0x78, 0x9C], block.get_ref().repeat(megabytes)].concat()
}

/// A zlib stream of a square of cells, in which no row has a tile twice.
fn many_tiles(side: u32) -> Vec<u8> {
    let row: Vec<u8> = (1..=side).flat_map(u32::to_le_bytes).collect();
    let mut stream = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    (0..side).for_each(|_| stream.write_all(&row).unwrap());
    stream.finish().unwrap()
}

/// A Zstandard frame with a window of 2^`window` bytes, and a gigabyte of blocks that each repeat one byte.
fn zstd_bomb(window: u8) -> Vec<u8> {
    [vec![0x28, 0xB5, 0x2F, 0xFD, 0, (window - 10) << 3], [2, 0, 0x10, 0].repeat(8192)].concat()
}

fn hostile_files() -> Vec<(&'static str, String, ErrorKind)> {
    use ErrorKind::{BadMap, Limit};
    let square = r#"<object width="9" height="9"/>"#;
    let triangle = r#"<object><polygon points="0,0 1000000,1000000 0,1000000"/></object>"#;
    let entities: String =
        (1..10).map(|n| format!("<!ENTITY e{n} '{}'>", format!("&e{};", n - 1).repeat(10))).collect();
    let one_big_tile = r#"<tile id="0"><objectgroup><object width="9e6" height="9e6"/></objectgroup></tile>"#;
    vec![
        ("zlib past its layer", tmx(9, 9, &packed_layer("zlib", &zlib_bomb(1024))), BadMap),
        ("zlib of a huge layer", tmx(16384, 16384, &packed_layer("zlib", &zlib_bomb(1024))), Limit),
        ("zstd past its layer", tmx(9, 9, &packed_layer("zstd", &zstd_bomb(20))), BadMap),
        ("zstd with a huge window", tmx(9, 9, &packed_layer("zstd", &zstd_bomb(31))), BadMap),
        ("a huge layer of many tiles", tmx(4096, 4096, &packed_layer("zlib", &many_tiles(4096))), Limit),
        ("a huge layer with no cells", tmx(1 << 28, 1 << 28, &layer("Walls", "1")), Limit),
        ("nested XML", "<map>".repeat(1 << 20), Limit),
        ("nested JSON", r#"{"data":"#.to_owned() + &"[".repeat(1 << 22), Limit),
        ("entities", format!("<!DOCTYPE map [<!ENTITY e0 'x'>{entities}]>{}", tmx(1, 1, "&e9;")), BadMap),
        ("a long tag", format!("<map></{}>", "a".repeat(33 << 20)), Limit),
        (
            "a pile of bodies",
            tmx(1, 1, &["Water", "Pushable"].map(|name| objects(name, &square.repeat(5000))).concat()),
            Limit,
        ),
        ("many elements", tmx(1, 1, &"<a/>".repeat(1 << 22)), Limit),
        ("many numbers", format!(r#"{{"layers":[{}0]}}"#, "0,".repeat(1 << 23)), Limit),
        ("many cells in JSON", format!(r#"{{"data":[{}0]}}"#, "0,".repeat(45 << 20)), Limit),
        ("a long string with an escape", format!(r#"{{"data":"\"{}"}}"#, "a".repeat(33 << 20)), Limit),
        ("a huge polygon", tmx(1, 1, &objects("Walls", triangle)), Limit),
        ("a huge tile", tmx(1, 1, &(tileset(one_big_tile) + &layer("Walls", "1"))), Limit),
        (
            "tall columns",
            tmx(
                1024,
                32,
                &layer_with("Walls", "height=4096", &format!("1,{}", "0,".repeat(31)).repeat(1024)),
            ),
            Limit,
        ),
    ]
}

/// Each file is loaded by a process of its own, which reads its peak memory from the kernel.
#[cfg(target_os = "linux")]
#[test]
fn hostile_files_are_refused_within_512_mb() {
    const THIS_TEST: &str = "loading::abuse::hostile_files_are_refused_within_512_mb";
    if let Some(path) = std::env::var_os("TERRACE_HOSTILE_FILE") {
        let error = terrace::World::new(View::TopDown).load_map(path, None).unwrap_err();
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()).unwrap();
        assert!(peak.parse::<usize>().unwrap() < 512 << 10, "it took {peak} kB");
        return println!("refused as {:?}: {error}", error.kind());
    }
    let path =
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("hostile-{}", std::process::id()));
    let check = |name: &str, kind: ErrorKind| {
        // The time limit only guards against a hang.
        let child = std::process::Command::new("timeout")
            .arg("120")
            .arg(std::env::current_exe().unwrap())
            .args([THIS_TEST, "--exact", "--nocapture"])
            .env("TERRACE_HOSTILE_FILE", &path)
            .output()
            .unwrap();
        let output = String::from_utf8_lossy(&[child.stdout, child.stderr].concat()).into_owned();
        assert!(
            child.status.success() && output.contains(&format!("refused as {kind:?}")),
            "{name}: {output}"
        );
    };
    for (name, text, kind) in hostile_files() {
        std::fs::write(&path, text).unwrap();
        check(name, kind);
    }
    std::fs::File::create(&path).and_then(|file| file.set_len((256 << 20) + 1)).unwrap();
    check("a file past the limit", ErrorKind::Limit);
    std::fs::remove_file(&path).unwrap();
}

#[test]
fn oversized_and_deeply_nested_rules_are_refused() {
    for rules in [" ".repeat(1 << 20) + "{}", r#"{"solid":"#.to_owned() + &"[".repeat(1 << 16)] {
        assert_refused(
            try_load(View::Side, tmx(1, 1, &layer("Walls", "1")), &rules),
            ErrorKind::Limit,
            &["rules"],
        );
    }
}
