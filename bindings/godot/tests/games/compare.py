"""Compares what player_bot.gd printed before and after a conversion. Usage: compare.py BEFORE AFTER"""

import sys
from pathlib import Path


def read(path: str, word: str) -> list[list[str]]:
    return [line.split()[1:] for line in Path(path).read_text().splitlines() if line.startswith(word + " ")]


before, after = sys.argv[1:]
assert read(before, "log") == read(after, "log") != [], (read(before, "log"), read(after, "log"))
assert read(after, "godot's") == [["bodies:", "0"]] != read(before, "godot's")
gaps = []
for (name, *old), (same_name, *new) in zip(read(before, "at"), read(after, "at"), strict=True):
    gaps.append(max(abs(float(one) - float(other)) for one, other in zip(old, new, strict=True)))
    assert name == same_name and gaps[-1] <= 2, f"{name} is at {new}, and was at {old}"
print(f"ok the same {len(read(before, 'log'))} things happened, and {len(gaps)} places agree within {max(gaps):.2f} px")
