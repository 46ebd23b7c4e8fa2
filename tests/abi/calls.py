#!/usr/bin/env python3
"""Prints, for tests/c/abuse.c, C that calls each function of the header. Usage: calls.py HEADER

Each argument comes from the function in tests/c/arguments.c that suits its type and name. A parameter that
none suits is an error.
"""

import re
import sys

import header
from header import Function, Variable

ABI = header.read(sys.argv[1])
KEYS = sum(name.startswith("TERRACE_KEY_") for name in ABI.constants)

# The ordinary values of whole numbers, by the parameter's name. Any other is from 0 to 2.
RANGES = {
    **dict.fromkeys(["dx", "dy"], (-20, 20)),
    **dict.fromkeys(["up", "rises", "side"], (1, 6)),
    "one_way": (0, 6),
    **dict.fromkeys(["x", "y", "low", "high", "radius", "shape"], (0, 7)),
    **dict.fromkeys(["height", "most"], (8, 64)),
    "kinds": (0, 63),
    "key": (1, KEYS),
    "mask": (0, 7),
    **dict.fromkeys(["field", "was_on_floor"], (0, 1)),
    "role": (0, 3),
    "part": (0, 6),
    "dz": (-1, 1),
}
# Parameters that must refuse a number far outside their range.
ENUMS = {
    "view",
    "axis",
    "role",
    "face",
    "up",
    "rises",
    "side",
    "one_way",
    "flags",
    "which",
    "part",
    "key",
    "kinds",
    "on",
    "was_on_floor",
    "upright",
    "sub",
}
IDS = {"grid": "THE_GRID", "map": "THE_MAP", "sensor": "THE_SENSOR", "holder": "THE_HOLDER"}
ZERO_IS_NONE = {"except", "host"}
# Pointers to one item, in functions whose other pointers are to `count` items.
SINGLE = {"out", "cells", "follower", "drive", "def", "cell_size", "cast", "filter"}
FILLERS = {
    "TerraceVec": "fill_vec",
    "TerraceBox": "fill_box",
    "TerraceRect": "fill_rect",
    "TerraceSprite": "fill_sprite",
    "TerraceFloatVec": "fill_float_vec",
    "TerracePoint": "fill_point",
    "TerraceId": "fill_id",
    "TerracePathOptions": "fill_path_options",
    "TerraceInput": "fill_input",
    "TerraceDriveState": "fill_drive_state",
    "TerracePlanOptions": "fill_plan_options",
    "TerracePlanStep": "fill_plan_step",
    "TerraceSearchOptions": "fill_search_options",
    "TerraceFilter": "fill_filter",
    "TerraceSurface": "fill_surface",
    "TerraceLink": "fill_link",
    "TerraceMoveOptions": "fill_move_options",
    "TerraceSlideOptions": "fill_slide_options",
    "TerraceCast": "fill_cast",
    "TerraceBodyDef": "fill_body_def",
    "TerraceSettingValue": "fill_setting",
    "float": "fill_distance",
    "uint16_t": "fill_shape",
    "uint32_t": "fill_space",
}


def may_be_null(function: Function, name: str) -> bool:
    sentences = re.split(r"\. ", function.comment)
    return any(f"`{name}`" in sentence and re.search("(be|is|or) null|^Null", sentence) for sentence in sentences)


def wanted_id(function: Function, name: str) -> str:
    if function.name == "terrace_grip":
        return "THE_ACTOR" if name == "holder" else "THE_BOX"
    if name in ("id", "body") and re.search("drive|plan|reachable|field", function.name):
        return "THE_ACTOR"
    return IDS.get(name, "ANY_BODY")


def pointer(function: Function, parameter: Variable, following: str) -> str:
    name, kind = parameter.name, parameter.type.removeprefix("const ").removesuffix(" *")
    optional = "OPTIONAL" if may_be_null(function, name) else "REQUIRED"
    counted = any(each.type == "size_t" and each.name.endswith("count") for each in function.parameters)
    many = "MANY" if counted and name not in SINGLE else "ONE"
    if parameter.type.endswith("**"):
        return f"an_output(sizeof(void *), ONE, {optional})"
    if kind in ("TerraceWorld", "TerraceFileSet"):
        if function.result == "void":
            return f"a_spare_{'world' if kind == 'TerraceWorld' else 'file_set'}()"
        return {"w": "the_world()", "source": "another_world()", "files": f"the_file_set({optional})"}[name]
    if following == "capacity":
        return f"a_list(sizeof({kind}))"
    if parameter.type == "size_t *":
        return "a_place_for_the_count()"
    if parameter.type == "const char *":
        return f"a_{name}()"
    if parameter.type == "const uint8_t *":
        return "some_bytes()"
    if name == "next":
        return f"an_input(sizeof({kind}), ONE, REQUIRED, fill_next)"
    if kind == "TerraceFollower":
        return f"an_input(sizeof({kind}), ONE, REQUIRED, fill_follower)"
    if parameter.type.startswith("const "):
        filler = {"cells": "fill_cells", "bodies": "fill_actor"}.get(name) or FILLERS[kind]
        return f"an_input(sizeof({kind}), {many}, {optional}, {filler})"
    return f"an_output(sizeof({kind}), {many}, {optional})"


def argument(function: Function, parameter: Variable, following: str) -> str:
    name, kind = parameter.name, parameter.type
    if kind.endswith("*"):
        return pointer(function, parameter, following)
    if kind == "TerraceId":
        if function.name == "terrace_contains":
            return "any_number_as_id()"
        return f"an_id({wanted_id(function, name)}, {'OPTIONAL' if name in ZERO_IS_NONE else 'REQUIRED'})"
    if kind == "float":
        return {"cost": "a_cost()", "seconds": "a_time()"}.get(name, "a_float()")
    if kind == "size_t" and name != "index":
        return "the_capacity()" if name == "capacity" else "the_count()"
    if kind != "size_t" and not re.fullmatch(r"u?int\d+_t", kind):
        raise ValueError(f"{function.name}: there is no rule for the type of {name}")
    return f"({kind}){'an_enum' if name in ENUMS else 'a_whole'}{RANGES.get(name, (0, 2))}"


def print_call(function: Function) -> None:
    names = [each.name for each in function.parameters]
    print(f"static TerraceStatus call_{function.name}(void) {{")
    # One statement each, since C leaves the order of a call's arguments open.
    for parameter, following in zip(function.parameters, [*names[1:], ""]):
        print(f"    {parameter.type} {parameter.name} = {argument(function, parameter, following)};")
    call = f"{function.name}({', '.join(names)})"
    if function.result != "TerraceStatus":
        print(f"    {call};\n    return TERRACE_OK;")
    else:
        print(f"    TerraceStatus status = {call};")
        keeper = {"TerraceId *": "keep_id(*out)", "TerraceWorld **": "terrace_world_free(*out)"}
        keeper["TerraceFileSet **"] = "terrace_file_set_free(*out)"
        for parameter in function.parameters:
            if parameter.name == "out" and parameter.type in keeper:
                print(f"    if (status == TERRACE_OK) {keeper[parameter.type]};")
        print("    return status;")
    print("}\n")


functions = ABI.functions
print('#include "abuse.h"\n')
for each in functions:
    print_call(each)
print("const Function functions[] = {")
for each in functions:
    names = "".join(f'"{parameter.name}", ' for parameter in each.parameters)
    changes = int(Variable("TerraceWorld *", "w") in each.parameters)
    print(f'    {{"{each.name}", call_{each.name}, {changes}, {{{names}NULL}}}},')
print(f"}};\nconst int function_count = {len(functions)}, key_count = {KEYS};")
