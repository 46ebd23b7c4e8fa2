"""Makes test sources from other files.

layout HEADER        prints a C program that prints each struct's size, and each field's name, offset and size
guide FOLDER PAGE... writes each C# block of the pages to a file of its own
"""

import re
import sys
from pathlib import Path


def layout(header: str) -> None:
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", Path(header).read_text(), flags=re.DOTALL)
    print('#include <stddef.h>\n#include <stdio.h>\n#include "terrace.h"\n\nint main(void) {')
    for body, name in re.findall(r"typedef struct \w* ?\{(.*?)\} (\w+);", text, flags=re.DOTALL):
        print(f'  printf("{name} %zu", sizeof({name}));')
        for field in re.findall(r"(\w+)(?:\[\d+\])?[;,]", body):
            print(f'  printf(" {field}:%zu:%zu", offsetof({name}, {field}), sizeof((({name} *)0)->{field}));')
        print('  puts("");')
    print("  return 0;\n}")


def guide(folder: str, *pages: str) -> None:
    text = "".join(Path(page).read_text() for page in pages)
    # A user's script may also use UnityEditor, whose Progress clashes with ours.
    for number, block in enumerate(re.findall(r"^```csharp\n(.*?)^```", text, re.DOTALL | re.MULTILINE)):
        Path(folder, f"Guide{number}.cs").write_text("using UnityEditor;\n" * ("using UnityEngine" in block) + block)


{"layout": layout, "guide": guide}[sys.argv[1]](*sys.argv[2:])
