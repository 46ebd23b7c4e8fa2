//! The command `terrace-map`, as a designer and a game's CI run it.

use std::path::{Path, PathBuf};
use std::process::Command;

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/map_data/cases").join(name)
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("map-command-{name}"))
}

/// Writes a map whose layers are drawn with `#`, and with a space between rows.
fn drawn(name: &str, layers: &[(&str, &str)], objects: &str) -> PathBuf {
    let rows: Vec<&str> = layers[0].1.split(' ').collect();
    let mut text =
        format!(r#"<map width="{}" height="{}" tilewidth="16" tileheight="16">"#, rows[0].len(), rows.len());
    for (layer, cells) in layers {
        let csv: Vec<&str> =
            cells.replace(' ', "").chars().map(|c| if c == '#' { "1" } else { "0" }).collect();
        text += &format!(r#"<layer name="{layer}"><data encoding="csv">{}</data></layer>"#, csv.join(","));
    }
    std::fs::write(
        scratch(name),
        format!(r#"{text}<objectgroup name="Things">{objects}</objectgroup></map>"#),
    )
    .unwrap();
    scratch(name)
}

fn on_level(level: i32, attributes: &str) -> String {
    format!(
        r#"<object {attributes}><properties><property name="level" value="{level}"/></properties></object>"#
    )
}

/// The exit status, and all that was printed.
fn run(file: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_terrace-map"));
    let output = command
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .arg(file)
        .args(arguments.split_whitespace())
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_status_tells_right_doubtful_and_refused_maps_apart() {
    for (file, arguments, status, words) in [
        ("room-a.tmx", "", 0, "no warnings"),
        ("sky-value.ldtk", "", 1, "warning 1: solid-air at (0, 0)"),
        ("sky-value.ldtk", "--allow-warnings", 0, "warning 1"),
        ("sky-value.ldtk", r#"--rules {"ignore":["*/sky"]}"#, 0, "by the rule"),
        ("two-rooms.world", "--rooms", 0, r#""room-b.tmx" at (64, 0), 64 x 32"#),
        ("first-level-empty.ldtk", "--room Yard", 0, "no warnings"),
        ("first-level-empty.ldtk", "--each-room", 2, "room \"Yard\"\nlayer"),
        (
            "first-level-empty.ldtk",
            r#"--each-room --json --rules {"allow_empty":true}"#,
            0,
            r#""room": "Menu""#,
        ),
        ("object-properties.tmx", "--hero 8x8 --start 0,0 --goal nothing", 2, "\"nothing\""),
        ("object-properties.tmx", "--hero 8x8 --start 900,0", 2, "never lands"),
        ("ogmo.json", "", 2, "Ogmo"),
        ("room-a.tmx", "--rules absent.json", 2, "absent.json"),
        ("room-a.tmx", "--hero 0x4 --start 0,0", 2, "12x14"),
        ("room-a.tmx", "--png no/such/folder.png", 2, "cannot write"),
        ("object-properties.tmx", "--hero 8x8 --start nobody", 2, "\"exit\""),
    ] {
        let (found, text) = run(&case(file), arguments);
        assert!(found == status && text.contains(words), "{file} {arguments}: {found} {text}");
    }
}

#[test]
fn a_name_stays_text_in_every_output() {
    let map = drawn(
        "names",
        &[("Walls", "#")],
        r#"<object name="a&quot;&#10;&#27;[2J" type="b&#155;" x="99" y="99"/>"#,
    );
    let json: serde_json::Value = serde_json::from_str(&run(&map, "--json").1).unwrap();
    assert_eq!(json["objects"][0]["name"], "a\"\n\u{1b}[2J");
    assert_eq!(json["report"][0]["count"], 1);
    for start in ["0,-8", "nobody", "0,-8 --json"] {
        let text = run(&map, &format!("--hero 8x8 --start {start}")).1;
        assert!(text.contains("[2J") && text.chars().all(|c| c == '\n' || !c.is_control()), "{text}");
    }
}

#[test]
fn the_picture_has_a_colour_for_each_role_and_marks_the_warning() {
    let map =
        drawn("roles", &[("Walls", "#...."), ("Water", ".#..."), ("OneWay", "..#.."), ("Lava", "....#")], "");
    assert_eq!(run(&map, "--png map-command.png --scale 2").0, 1);
    let file = std::fs::File::open(Path::new(env!("CARGO_TARGET_TMPDIR")).join("map-command.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::BufReader::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let row = reader.next_frame(&mut pixels).unwrap().line_size;
    // The panel starts at (12, 26), and a cell is 32 pixels.
    let at = |x: usize| &pixels[(26 + 16) * row + 3 * (12 + x)..][..3];
    let colours: std::collections::BTreeSet<_> = (0..4).map(|cell| at(32 * cell + 16)).collect();
    assert_eq!((colours.len(), at(3 * 32 + 16)), (4, &[255; 3][..]));
    assert!(matches!(at(4 * 32 - 2), [200..=255, 0..=50, 0..=50]), "the mark is red");
}

#[test]
fn a_hero_jumps_to_a_low_shelf_but_not_to_a_high_one() {
    let walls = "#........# #........# #......### #........# #........# #........# #........# ###......# #........# ##########";
    let objects = r#"<object name="start" x="72" y="144"/><object name="low" x="24" y="112"/>
        <object name="high" x="128" y="32"/><object name="coin" x="90" y="100" width="8" height="8"/>"#;
    let map = drawn("side", &[("Walls", walls)], objects);
    let (status, text) = run(&map, "--hero 8x12 --start start");
    assert!(status == 1 && text.contains("cannot reach \"high\"") && !text.contains("warning 2"), "{text}");
    assert_eq!(run(&map, "--hero 8x12 --start start --jump-height 130").0, 0);
    assert_eq!(run(&map, "--hero 8x12 --start start --goal low --goal coin").0, 0);
    assert_eq!(run(&map, r#"--hero 8x12 --start start --rules {"quiet":["out-of-reach"]}"#).0, 0);
}

#[test]
fn a_hero_reaches_what_hangs_over_a_pit() {
    let coin = |name, x, y| format!(r#"<object name="{name}" x="{x}" y="{y}" width="4" height="4"/>"#);
    let objects = coin("over", 54, 12) + &coin("far", 170, 0);
    let map = drawn("pit", &[("Walls", "............ ............ ............ ##...##.....")], &objects);
    let text = run(&map, "--hero 8x12 --start 0,36 --jump-height 32 --run-speed 90").1;
    assert!(text.contains("cannot reach \"far\"") && !text.contains("warning 2"), "{text}");
}

#[test]
fn a_hero_hops_down_a_ledge_but_not_up_it() {
    let objects = r#"<object name="top" x="8" y="4"/><object name="bottom" x="8" y="44"/>"#;
    let map = drawn("ledge", &[("Ledge", ". # .")], objects);
    let from = |start| {
        run(
            &map,
            &format!(r#"--view top-down --hero 6x6 --start {start} --rules {{"ledge":{{"Ledge":"south"}}}}"#),
        )
    };
    assert_eq!(from("top").0, 0);
    assert!(from("bottom").1.contains("cannot reach \"top\""));
}

#[test]
fn the_rules_of_all_warnings_are_given_as_one() {
    let map =
        drawn("many", &[("Walls", "#..."), ("Lava", ".#.."), ("Pits", "..#."), ("Platforms", "...#")], "");
    let json: serde_json::Value = serde_json::from_str(&run(&map, "--json").1).unwrap();
    let rules = json["rules"].to_string();
    assert_eq!(rules, r#"{"one_way":["Platforms"],"sensor":["Lava","Pits"]}"#);
    assert!(run(&map, "").1.contains(&rules));
    assert_eq!(run(&map, &format!("--rules {rules}")).0, 0);
}

#[test]
fn a_hero_takes_stairs_that_are_as_long_as_he_is() {
    let objects = r#"<object type="stairs" x="0" y="32" width="32" height="16"/>"#.to_owned()
        + &on_level(1, r#"name="crown" x="8" y="8""#);
    let map = drawn("layered", &[("Floor_level_1", "## ## .. .. ..")], &objects);
    assert_eq!(run(&map, "--view layered --hero 10x10 --start 4,60").0, 0);
    let text = run(&map, "--view layered --hero 10x18 --start 4,60").1;
    assert!(text.contains("shorter than the hero's 18") && text.contains("cannot reach \"crown\""), "{text}");
    assert!(text.contains("cannot reach the floor of level 1"), "{text}");
}

#[test]
fn a_hero_needs_climb_for_a_ramp() {
    let map = drawn(
        "ramp",
        &[("Walls", "#... .... .... ...."), ("ramp_north", ".... #... .... ....")],
        &on_level(1, r#"name="flag" x="8" y="4""#),
    );
    assert_eq!(run(&map, "--view top-down --hero 8x8 --start 4,50 --climb 1").0, 0);
    let text = run(&map, "--view top-down --hero 8x8 --start 4,50").1;
    assert!(text.contains("no-climb at (0, 16)") && text.contains("cannot reach \"flag\""), "{text}");
}

#[test]
fn a_hero_does_not_leave_a_cave_to_walk_over_its_roof() {
    let map = drawn("cave", &[("Walls", "#.#.# #.#.# #####")], r#"<object name="gem" x="56" y="28"/>"#);
    assert!(run(&map, "--hero 8x8 --start 20,24 --jump-height 60").1.contains("cannot reach \"gem\""));
}

#[test]
fn a_hero_reaches_a_button_on_a_wall_but_not_one_deep_in_it() {
    let objects =
        r#"<object name="button" x="4" y="21" width="8" height="8"/><object name="deep" x="8" y="4"/>"#;
    let map = drawn("button", &[("Walls", "# # .")], objects);
    let text = run(&map, "--view top-down --hero 10x10 --start 2,34").1;
    assert!(text.contains("cannot reach \"deep\"") && !text.contains("warning 2"), "{text}");
}

#[test]
fn the_manual_shows_what_the_command_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(root.join("docs/checking-maps.md")).unwrap();
    let (_, sample) = page.split_once("$ terrace-map keep.tmx ").unwrap();
    let mut lines = sample.lines().take_while(|line| *line != "```");
    let (status, text) = run(&root.join("tests/map_data/keep.tmx"), lines.next().unwrap());
    assert_eq!((status, text.lines().collect::<Vec<_>>()), (1, lines.collect()));
}
