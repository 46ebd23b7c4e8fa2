//! What the id types of the C# API have in common. Ids.cs has the rest.

use super::source::FOLDER;
use crate::file::File;

/// Each type, its number's type, and the word that it is printed with.
const IDS: [(&str, &str, &str); 4] = [
    ("BodyId", "ulong", "body"),
    ("GridId", "ulong", "grid"),
    ("MapId", "ulong", "map"),
    ("ShapeId", "ushort", "shape"),
];

pub fn ids() -> File {
    let structs = IDS.map(|(id, number, word)| {
        format!(
            r#"    [StructLayout(LayoutKind.Sequential)]
    partial struct {id} : IEquatable<{id}>
    {{
        /// <summary>The number that the C ABI uses, for a save file or the network.</summary>
        public readonly {number} Value;

        /// <summary>The id with this number.</summary>
        public {id}({number} value) => Value = value;

        /// <summary>Whether the numbers are equal.</summary>
        public static bool operator ==({id} a, {id} b) => a.Value == b.Value;
        /// <summary>Whether the numbers differ.</summary>
        public static bool operator !=({id} a, {id} b) => a.Value != b.Value;

        /// <inheritdoc/>
        public bool Equals({id} other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is {id} other && this == other;
        /// <inheritdoc/>
        public override int GetHashCode() => Value.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => $"{word} {{Value}}";
    }}
"#
        )
    });
    let text = format!(
        "using System;\nusing System.Runtime.InteropServices;\n\nnamespace Terrace\n{{\n{}}}\n",
        structs.join("\n")
    );
    File::new(format!("{FOLDER}/Ids.g.cs"), text).made_from("tools/generator/src/csharp/ids.rs")
}
