#!/usr/bin/env python3
"""Compares a header with the record of the ABI. Usage: record.py HEADER RECORD [--add]

What is recorded may never change or go. What is new must be recorded, which --add does.
"""

import sys
from pathlib import Path

import header


def facts(abi: header.Header) -> list[str]:
    lines = [
        f"constant {name} = {value}" for name, value in abi.constants.items() if name != "TERRACE_VERSION"
    ]
    lines += [f"typedef {name} = {meaning}" for name, meaning in abi.typedefs.items()]
    for name, fields in abi.structs.items():
        lines.append(f"struct {name} has {abi.sizes[name]} bytes")
        # A later release may give reserved bytes a name.
        lines += [f"field {name}.{f.name} is {f.type} at {f.offset}" for f in fields if f.name != "reserved"]
    for function in abi.functions:
        # With their names, two parameters of one type cannot change places unseen.
        parameters = ", ".join(f"{each.type} {each.name}".replace("* ", "*") for each in function.parameters)
        lines.append(f"function {function.name}({parameters}) gives {function.result}")
    return lines


def main(header_path: str, record_path: str, option: str = "") -> int:
    present, record = facts(header.read(header_path)), Path(record_path)
    recorded = [line for line in record.read_text().splitlines() if not line.startswith("#")]
    gone = [line for line in recorded if line not in present]
    new = [line for line in present if line not in recorded]
    for line in gone:
        print(f"removed or changed, which breaks released programs: {line}")
    if gone:
        return 1
    if option == "--add":
        record.write_text(record.read_text() + "".join(f"{line}\n" for line in new))
    elif new:
        print(*(f"not recorded: {line}" for line in new), sep="\n")
        print(f"If it is to stay for good, run: {sys.argv[0]} {header_path} {record_path} --add")
        return 1
    print(f"the header keeps all {len(present)} facts of the record")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
