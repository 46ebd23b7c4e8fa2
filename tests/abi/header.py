"""Reads terrace.h. A declaration that it does not understand is an error, so that none can be missed."""

import re
from dataclasses import dataclass, field
from pathlib import Path

SIZES = {f"{sign}int{bits}_t": bits // 8 for sign in ("", "u") for bits in (8, 16, 32, 64)} | {
    "float": 4,
    "double": 8,
}


@dataclass
class Variable:
    """A parameter, or a field with its offset."""

    type: str
    name: str
    offset: int = 0


@dataclass
class Function:
    result: str
    name: str
    parameters: list[Variable]
    comment: str


@dataclass
class Header:
    constants: dict[str, int] = field(default_factory=dict)
    typedefs: dict[str, str] = field(default_factory=dict)
    # Offsets and sizes as they are with no padding. layout.py has the compiler confirm them.
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    sizes: dict[str, int] = field(default_factory=SIZES.copy)
    functions: list[Function] = field(default_factory=list)

    def add_struct(self, name: str, body: str) -> None:
        self.structs[name], self.sizes[name] = [], 0
        for line in body.split(";")[:-1]:
            kind, member, length = re.fullmatch(r" ?(\w+) (\w+)(?:\[(\d+)\])?", line).groups()
            self.structs[name].append(
                Variable(f"{kind}[{length}]" if length else kind, member, self.sizes[name])
            )
            self.sizes[name] += self.sizes[kind] * int(length or 1)

    def add(self, code: str, comment: str) -> None:
        if match := re.fullmatch(r"#define (\w+) \(?(\d+)(?: << (\d+)\))?", code):
            self.constants[match[1]] = int(match[2]) << int(match[3] or 0)
        elif match := re.fullmatch(r"typedef struct \{(.*) \} (\w+);", code):
            self.add_struct(match[2], match[1])
        elif match := re.fullmatch(r"typedef ([\w ]+) (\w+);", code):
            self.typedefs[match[2]] = match[1]
            if match[1] in self.sizes:
                self.sizes[match[2]] = self.sizes[match[1]]
        elif match := re.fullmatch(r"([\w *]+?) ?(terrace_\w+)\((.*)\);", code):
            listed = [] if match[3] == "void" else match[3].split(", ")
            parameters = [Variable(*re.fullmatch(r"(.+?) ?(\w+)", each).groups()) for each in listed]
            self.functions.append(Function(match[1], match[2], parameters, comment))
        elif code and not code.startswith(("#if", "#endif", "#include")):
            raise ValueError(f"terrace.h has a declaration of an unknown form: {code}")


def read(path: str) -> Header:
    header = Header()
    for paragraph in Path(path).read_text().split("\n\n"):
        comment = " ".join(re.findall(r"^// (.*)", paragraph, re.MULTILINE))
        header.add(" ".join(re.sub("//.*", "", paragraph).split()), comment)
    return header
