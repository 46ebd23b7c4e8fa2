#!/usr/bin/env python3
"""Prints tests/data/queries.txt. Like make_moves.py, it knows nothing of the engine but which calls cannot fail."""

from make_moves import CELL, LAYERED, MOVABLES, SIDE, TOP_DOWN, Script

HEADER = """\
# A script of paths, rays and a map, which is where the engine computes with 64-bit floats.
# Made by tests/abi/make_queries.py. It has the form and the words of moves.txt, and these:
#
#   map                   load queries.tmx, from the script's folder, by the default rules; list its first body
#   ray X Y Z X Y Z       cast a ray at the blockers of all layers. If it hits, note the x, y and z of the point and
#                         then the fraction * 2^24; if not, note 0
#   path GRID BODY X Y Z  find a path by the default options. Note the count of points, the x, y and z of each, and
#                         the cost * 2^24. With no path, the count and the cost are 0
#   follow BODY DISTANCE  go DISTANCE / 16 further along the last path, with a follower that `path` starts anew, and
#                         note the progress
#   answers               print the digest as `check` prints a checksum
#
# The digest is 0 when the script starts. To note N, which is never negative, round it down to a whole number; the
# digest becomes (digest * 48271 + N) mod 2147483647.
"""

ROUNDS = 60


def build_on_map(script: Script) -> None:
    print("world", script.view)
    script.add("map")
    for kind in ["actor"] * 5 + ["pushable"] * 2:
        script.add_box(kind)


def ask(script: Script) -> None:
    """The first body of the list is a grid of the room's size."""
    random = script.random

    def pixel() -> list[int]:
        x, y, z = script.place()
        return [x, y, 0 if script.view == SIDE else z + random.between(0, CELL - 2)]

    for count in range(1, ROUNDS + 1):
        for _ in range(3):
            print("ray", *pixel(), *pixel())
        walker = script.some(("actor",))
        print("teleport", walker, *script.place()[:2], 0)
        print("path", 0, walker, *script.place()[:2], 0)
        for _ in range(3):
            print("follow", walker, random.between(0, 1200))
        print("move", script.some(MOVABLES), *script.vector(600))
        if count % 30 == 0:
            print("check")
            print("answers")


if __name__ == "__main__":
    print(HEADER, end="")
    for view in (SIDE, TOP_DOWN, LAYERED):
        for build in (Script.build, build_on_map):
            each = Script(view)
            build(each)
            ask(each)
