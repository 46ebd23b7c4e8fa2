#!/usr/bin/env python3
"""Lists the items of the public Rust interface that interface.record lacks. With --add it records them.

It reads rustdoc's JSON, which stable Rust only writes on request. Checking the record needs none of this: see
interface.rs. A form that is not understood here is an error, so that no item can be missed.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
RECORD = Path(__file__).with_suffix(".record")
# No stable program can name these.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}
PRELUDE = {
    *("AsRef", "Clone", "Copy", "Default", "Eq", "From", "Into", "IntoIterator", "Iterator", "Option", "Ord"),
    *("PartialEq", "PartialOrd", "Send", "Sized", "String", "Sync", "Unpin", "Vec"),
}


class Unnameable(Exception):
    """A type or trait that a program cannot name."""


def only(tagged: Json | str) -> tuple[str, Any]:
    """The tag and contents of one of rustdoc's enums."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


class Interface:
    def __init__(self, crate: Json) -> None:
        self.crate = crate
        self.exported = list(self.exports(crate["root"], "terrace"))
        self.names = {item["id"]: path for path, item in self.exported}
        # What `Self` stands for in the item that is being written.
        self.own_type = ""

    def item(self, number: int) -> Json:
        return self.crate["index"][str(number)]

    def exports(self, module: int, path: str) -> Iterator[tuple[str, Json]]:
        for item in map(self.item, self.item(module)["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                name, item = use["name"], self.item(use["id"])
                if use["is_glob"]:
                    yield from self.exports(item["id"], path)
                    continue
            if "module" in item["inner"]:
                yield from self.exports(item["id"], f"{path}::{name}")
            else:
                yield f"{path}::{name}", item

    # Types, as Rust source.

    def path(self, path: Json) -> str:
        name = self.names.get(path["id"])
        if name is None:
            parts = self.crate["paths"].get(str(path["id"]), {"path": ["terrace", path["path"]]})["path"]
            if parts[0] not in ("std", "core", "alloc") or parts[-1] in UNSTABLE_TRAITS:
                raise Unnameable("::".join(parts))
            name = parts[-1] if parts[-1] in PRELUDE else f"std::{parts[1]}::{parts[-1]}"
        if not path["args"]:
            return name
        form, given = only(path["args"])
        if form == "parenthesized":
            output = f" -> {self.type(given['output'])}" if given["output"] else ""
            return f"{name}({', '.join(map(self.type, given['inputs']))}){output}"
        listed = [each.get("lifetime") or self.type(each["type"]) for each in given["args"]]
        listed += [f"{each['name']} = {self.type(each['binding']['equality']['type'])}" for each in given["constraints"]]
        return f"{name}<{', '.join(listed)}>" if listed else name

    def bounds(self, bounds: list[Json]) -> str:
        def bound(form: str, it: Any) -> str:
            if form == "use":
                return f"use<{', '.join(only(each)[1] for each in it)}>"
            return it if form == "outlives" else "?" * (it["modifier"] == "maybe") + self.path(it["trait"])

        return " + ".join(bound(*only(each)) for each in bounds)

    def type(self, tagged: Json) -> str:
        match only(tagged):
            case ("generic", "Self"):
                return self.own_type
            case ("generic" | "primitive", name):
                return name
            case ("resolved_path", path):
                return self.path(path)
            case ("borrowed_ref", it):
                lifetime = f"{it['lifetime']} " if it["lifetime"] else ""
                return f"&{lifetime}{'mut ' * it['is_mutable']}{self.type(it['type'])}"
            case ("tuple", parts):
                return f"({', '.join(map(self.type, parts))}{',' * (len(parts) == 1)})"
            case ("slice", part):
                return f"[{self.type(part)}]"
            case ("array", it):
                return f"[{self.type(it['type'])}; {it['len']}]"
            case ("impl_trait", bounds):
                return f"impl {self.bounds(bounds)}"
        raise ValueError(f"a type of an unknown form: {tagged}")

    def generics(self, *lists: Json, lifetimes: tuple[str, ...] = ()) -> tuple[str, str]:
        """What follows a function's name, and its `where`."""
        names, wheres = list(lifetimes), []
        for generics in lists:
            for parameter in generics["params"]:
                form, it = only(parameter["kind"])
                if not it.get("is_synthetic"):
                    names.append(parameter["name"])
                    if form == "type" and it["bounds"]:
                        wheres.append(f"{parameter['name']}: {self.bounds(it['bounds'])}")
            for predicate in generics["where_predicates"]:
                it = predicate["bound_predicate"]
                wheres.append(f"{self.type(it['type'])}: {self.bounds(it['bounds'])}")
        names.sort(key=lambda name: not name.startswith("'"))
        return f"<{', '.join(names)}>" if names else "", f" where {', '.join(wheres)}" if wheres else ""

    # Facts, each a statement that compiles only while it holds.

    def function(self, path: str, function: Json, *outer: Json) -> str:
        """A function of the same signature that calls it."""
        inputs = [(re.sub("^self$", "this", name), self.type(kind)) for name, kind in function["sig"]["inputs"]]
        inputs = [(name if name.isidentifier() else f"part{at}", kind) for at, (name, kind) in enumerate(inputs)]
        output = self.type(function["sig"]["output"] or {"tuple": []})
        lifetimes: tuple[str, ...] = ()
        # What a method returns borrows from `self`. A plain function has to say so.
        if inputs and inputs[0][0] == "this" and inputs[0][1].startswith("&") and re.search("&(?!')|'_", output):
            lifetimes, inputs[0] = ("'s",), ("this", "&'s " + inputs[0][1][1:])
            output = re.sub("&(?!')", "&'s ", output).replace("'_", "'s")
        elif not any(re.search("&|'", kind) for _, kind in inputs):
            # With no input to borrow from, the caller chooses the lifetime.
            output = output.replace("'_", "'static")
        names, where = self.generics(*outer, function["generics"], lifetimes=lifetimes)
        head = f"{'const ' * function['header']['is_const']}fn f{names}"
        parameters = ", ".join(f"{name}: {kind}" for name, kind in inputs)
        return f"{head}({parameters}) -> {output}{where} {{ {path}({', '.join(name for name, _ in inputs)}) }}"

    def constant(self, path: str, kind: Json, value: str | None) -> Iterator[str]:
        yield f"const C: {self.type(kind)} = {path};"
        if value and value[-1].isdigit():
            # A limit may rise.
            yield f"assert!({path} {'>=' if '::limits::' in path else '=='} {value});"

    def fields(self, kind: Json | str) -> tuple[list[tuple[str, str]], bool]:
        """The name and type of each public field, and whether that is all of them."""
        it = only(kind)[1] or []
        numbers = it["fields"] if isinstance(it, dict) else it
        public = [self.item(number) for number in numbers if number is not None]
        is_all = len(public) == len(numbers) and not (isinstance(it, dict) and it["has_stripped_fields"])
        kinds = [self.type(field["inner"]["struct_field"]) for field in public]
        # The name of a struct's lifetime means nothing outside it.
        kinds = [re.sub(r"'(?!static\b)\w+", "'_", kind) for kind in kinds]
        return [(field["name"], kind) for field, kind in zip(public, kinds)], is_all

    def construction(self, path: str, item: Json, result: str) -> Iterator[str]:
        """For a struct or a variant: a program may build it, unless it is kept open."""
        fields, is_all = self.fields(only(item["inner"])[1]["kind"])
        if is_all and "non_exhaustive" not in item["attrs"]:
            parameters = ", ".join(f"_{name}: {kind}" for name, kind in fields)
            yield f"fn f({parameters}) -> {result} {{ {path} {{ {', '.join(f'{n}: _{n}' for n, _ in fields)} }} }}"
        else:
            for name, kind in fields:
                yield f"fn f(it: {result}) {{ if let {path} {{ {name}: field, .. }} = it {{ let _: {kind} = field; }} }}"

    def enum(self, path: str, item: Json) -> Iterator[str]:
        variants = [self.item(number) for number in item["inner"]["enum"]["variants"]]
        is_plain = all(variant["inner"]["variant"]["kind"] == "plain" for variant in variants)
        number = -1
        for variant in variants:
            yield from self.construction(f"{path}::{variant['name']}", variant, path)
            stated = variant["inner"]["variant"]["discriminant"]
            number = int(stated["value"]) if stated else number + 1
            if is_plain:
                yield f"assert!({path}::{variant['name']} as i64 == {number});"
        if "non_exhaustive" not in item["attrs"]:
            patterns = " | ".join(f"{path}::{variant['name']} {{ .. }}" for variant in variants)
            yield f"fn f(it: {path}) {{ match it {{ {patterns} => {{}} }} }}"

    def implementation(self, block: Json) -> Iterator[str]:
        if block["blanket_impl"] or block["is_negative"]:
            return
        self.own_type = self.type(block["for"])
        members = [self.item(number) for number in block["items"]]
        if not block["trait"]:
            for member in members:
                form, it = only(member["inner"])
                path = f"<{self.own_type}>::{member['name']}"
                if form == "function":
                    yield self.function(path, it, block["generics"])
                else:
                    yield from self.constant(path, it["type"], it["value"])
            return
        try:
            trait = self.path(block["trait"])
        except Unnameable:
            return
        names, where = self.generics(block["generics"])
        yield f"fn has<X: {trait}>() {{}} fn f{names}(){where} {{ has::<{self.own_type}>() }}"
        for member in members:
            if it := member["inner"].get("assoc_type"):
                named = f"<{self.own_type} as {trait}>::{member['name']}"
                yield f"fn f{names}(it: {named}) -> {self.type(it['type'])}{where} {{ it }}"

    def facts(self, path: str, item: Json) -> Iterator[str]:
        form, it = only(item["inner"])
        match form:
            case "function":
                yield self.function(path, it)
            case "constant":
                yield from self.constant(path, it["type"], it["const"]["value"])
            case "type_alias":
                names, _ = self.generics(it["generics"])
                yield f"fn f{names}(it: {path}{names}) -> {self.type(it['type'])} {{ it }}"
            case "trait":
                yield f"fn f<X: {path}>() {{}}"
            case "struct":
                yield from self.construction(path, item, path)
            case "enum":
                yield from self.enum(path, item)
            case _:
                raise ValueError(f"{path} is an item of an unknown form: {form}")
        for number in it.get("impls", []):
            yield from self.implementation(self.item(number)["inner"]["impl"])

    def lines(self) -> list[str]:
        facts = (fact for path, item in self.exported for fact in self.facts(path, item))
        return [f"const _: () = {{ {fact} }};" for fact in dict.fromkeys(facts)]


def document(crate: Path) -> Json:
    """Only the last step gets the unstable option, so the dependencies that `cargo doc` checked serve again."""
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
    command = ["cargo", "rustdoc", "--quiet", "--locked", "--lib", "--manifest-path", str(crate / "Cargo.toml")]
    command += ["--target-dir", str(target), "--", "-Zunstable-options", "--output-format", "json"]
    subprocess.run(command, env=os.environ | {"RUSTC_BOOTSTRAP": "terrace"}, check=True)
    return json.loads((target / "doc/terrace.json").read_bytes())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", action="store_true", help="append what is new to the record")
    parser.add_argument("--crate", type=Path, default=ROOT, help="another checkout to take the interface from")
    options = parser.parse_args()

    recorded = RECORD.read_text().splitlines()
    new = [line for line in Interface(document(options.crate)).lines() if line not in recorded]
    if options.add:
        RECORD.write_text("".join(f"{line}\n" for line in recorded + new))
    elif new:
        print(*(f"not recorded: {line}" for line in new), sep="\n")
        print(f"If it is to stay for good, run: {sys.argv[0]} --add")
        return 1
    print(f"the record has {len(recorded + new)} facts of the Rust interface, {len(new)} of them new")
    return 0


if __name__ == "__main__":
    sys.exit(main())
