#!/usr/bin/env python3
"""Prints C11 that compiles only where no struct of the header has padding. Usage: layout.py HEADER"""

import sys

import header

abi = header.read(sys.argv[1])
print('#include "terrace.h"')
for name, fields in abi.structs.items():
    print(f'_Static_assert(sizeof({name}) == {abi.sizes[name]}, "{name} has padding");')
    for field in fields:
        print(f'_Static_assert(offsetof({name}, {field.name}) == {field.offset}, "{name} has padding");')
