//! A wrong row is refused by name, before any file is written from it.

use super::{Number, Table};

const GOOD: &str = r#"
choice = []
[[setting]]
key = 1
name = "grip"
doc = "How well it holds."
group = "Forces"
type = "u16"
range = [0, "ASSIST"]
default = 3
kinds = ["actor"]
field = "cold.grip"
samples = [1, 2]
"#;

#[test]
fn a_row_gives_its_whole_doc() {
    let table = Table::parse(&format!("{GOOD}unit = \"px\"\ndefault_for = {{ actor = 5 }}")).unwrap();
    let expected = "How well it holds. In pixels. For actors. Default: 3, but 5 for actors.";
    assert_eq!(table.settings[0].full_doc(), expected);
}

#[test]
fn each_mistake_is_named() {
    for (right, wrong, message) in [
        ("key = 1", "key = 2", "grip: keys count up from 1"),
        ("\"u16\"", "\"Grip\"", "grip: there is no type Grip"),
        ("\"ASSIST\"", "\"MOVE\"", "grip: its range does not fit its type"),
        ("\"ASSIST\"", "\"ASIST\"", "expected a number"),
        ("default = 3", "default = 257", "grip: 257 is outside its range"),
        ("default = 3", "default = 1.5", "grip: 1.5 is outside its range"),
        ("default = 3", "default_for = { solid = 1 }", "grip: it does not apply to solids"),
        ("default = 3", "defualt = 3", "unknown field `defualt`"),
        ("[\"actor\"]", "[]", "grip: it needs some kinds"),
        ("samples = [1, 2]", "", "grip: a number needs samples"),
    ] {
        let error = format!("{:#}", Table::parse(&GOOD.replace(right, wrong)).err().expect(wrong));
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_direction_is_sampled_within_its_range() {
    let row =
        GOOD.replace("\"u16\"", "\"direction\"").replace("\"ASSIST\"", "4").replace("samples = [1, 2]", "");
    assert_eq!(Table::parse(&row).unwrap().settings[0].samples(), [0, 1, 2, 3, 4].map(Number::Int));
}
