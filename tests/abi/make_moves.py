#!/usr/bin/env python3
"""Prints tests/data/moves.txt. It knows nothing of the engine but which calls cannot fail."""

import copy

HEADER = """\
# A script of moves. Every runner, in every language and on every platform, must print the same checksums.
# Made by tests/abi/make_moves.py. tests/c/replay.c and tests/abi/replay.rs run it.
#
# A line is a word and whole numbers, with one space between them. Skip lines that start with #.
# No call fails. BODY is an index, from 0, into the list of bodies and grids made since `world`;
# a removed body keeps its place in that list. Views, keys, roles and directions are numbered as in terrace.h.
#
#   world VIEW                     start again with a new world and an empty list
#   actor X Y Z W H D              add a body with this corner and size; also solid, pushable and sensor
#   stairs X Y W H UP LOWER UPPER  add stairs
#   grid X Y Z W H D NX NY NZ      add a grid: origin, cell size, cell count
#   shape ROLE TAG X Y Z W H D     add a shape of one box; a one-way faces up. Shapes get the numbers 2, 3, ...
#   ramp W H D RISES LOW HIGH      add a solid ramp shape with tag 0, for cells of this size
#   cell BODY X Y Z SHAPE          set a cell of a grid
#   int BODY KEY VALUE             change an integer setting
#   float BODY KEY VALUE           change a float setting to VALUE / 16
#   attach BODY HOST               attach a sensor to another body
#   move BODY DX DY DZ             move by DX / 16, DY / 16 and DZ / 16
#   exact BODY DX DY DZ            move by whole pixels
#   teleport BODY X Y Z
#   remove BODY
#   step TIME                      step by TIME / 64 seconds
#   save                           save a snapshot, and note the length of the list
#   restore                        restore the last one saved, and cut the list to that length
#   check                          print the world's checksum as 16 lower-case hex digits, on a line of its own
"""

SIDE, TOP_DOWN, LAYERED = range(3)
POS_X, NEG_X, POS_Y, NEG_Y, POS_Z = range(1, 6)
SOLID, ONE_WAY, SENSOR, LADDER = range(4)
STRENGTH, WEIGHT, LAYER, MASK, TAG, BLOCKS, FACE, DROP_THROUGH, CLEAR_REMAINDER = 1, 2, 3, 4, 6, 7, 8, 9, 10
CLIMB, SNAP, CATCH, NUDGES, RIDES, CLING, SQUISH = 11, 12, 13, range(14, 20), 20, 21, 22
VELOCITIES, GRAVITY, MAX_FALL, LIFT_TIME, OPEN_SIDES, SEES_SOLIDS = (23, 24, 25), 26, 27, 28, 30, 31

MOVABLES = ("actor", "pushable")
BOXES = (*MOVABLES, "solid", "sensor")
# Key, the kinds that have it, least and most.
INT_SETTINGS = [
    (STRENGTH, MOVABLES, 0, 5),
    (WEIGHT, ("pushable",), 0, 3),
    (LAYER, BOXES, 1, 3),
    (MASK, BOXES, 1, 3),
    (TAG, BOXES, 0, 9),
    (CLEAR_REMAINDER, BOXES, 0, 1),
    (BLOCKS, ("actor",), 0, 1),
    (SEES_SOLIDS, ("sensor",), 0, 1),
    (OPEN_SIDES, ("stairs",), 0, 1),
    (CLING, MOVABLES, 0, 2),
    *[(key, MOVABLES, 0, 1) for key in (DROP_THROUGH, CATCH, RIDES, SQUISH)],
    *[(key, MOVABLES, 0, 4) for key in (CLIMB, SNAP, *NUDGES)],
]
CELL, CELLS, ACTIONS = 16, 12, 4000


class Random:
    """Park and Miller's generator, so that the script does not depend on Python's."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def between(self, least: int, most: int) -> int:
        self.state = self.state * 48271 % 2147483647
        return least + self.state % (most - least + 1)

    def pick(self, items):
        return items[self.between(0, len(items) - 1)]


class Script:
    """The part of the script for one view: a walled room, and random things done in it."""

    def __init__(self, view: int) -> None:
        self.view, self.random = view, Random(2024 + view)
        self.depth = 1 if view == SIDE else 3
        self.shapes = 2
        # The kind of each body, or None once it is removed; and each attached sensor's host.
        self.kinds: list[str | None] = []
        self.hosts: dict[int, int] = {}
        self.saved = None

    def add(self, kind: str, *numbers: int) -> int:
        print(kind, *numbers)
        self.kinds.append(kind)
        return len(self.kinds) - 1

    def living(self, kinds: tuple[str, ...]) -> list[int]:
        return [body for body, kind in enumerate(self.kinds) if kind in kinds]

    def some(self, kinds: tuple[str, ...]) -> int:
        if not self.living(kinds):
            self.add_box(kinds[0])
        return self.random.pick(self.living(kinds))

    def place(self) -> list[int]:
        x, y = (self.random.between(CELL, (CELLS - 2) * CELL) for _ in "xy")
        return [x, y, 0 if self.view == SIDE else self.random.pick([0, 0, CELL])]

    def vector(self, most: int) -> list[int]:
        return [self.random.between(-most, most) * (axis < 2 or self.view == TOP_DOWN) for axis in range(3)]

    def add_box(self, kind: str) -> None:
        most = 14 if kind in MOVABLES else 32
        body = self.add(kind, *self.place(), *(self.random.between(4, most) for _ in "xyz"))
        if kind in MOVABLES:
            print("int", body, STRENGTH, self.random.between(0, 4))
            print("int", body, CLIMB, self.random.between(0, 3))
            print("float", body, GRAVITY, self.random.pick([0, 4801, 9600]))
        elif kind == "solid" and self.random.between(0, 2) == 0:
            print("int", body, FACE, NEG_Y if self.view == SIDE else POS_Z)
        elif kind == "sensor" and self.random.between(0, 1) == 0:
            self.hosts[body] = self.some((*MOVABLES, "solid"))
            print("attach", body, self.hosts[body])

    def build(self) -> None:
        print("world", self.view)
        for role, tag, *box in [
            (SOLID, 1, 0, 8, 0, 16, 8, 8),
            (ONE_WAY, 2, 0, 0, 0, 16, 16, 16),
            (SENSOR, 3, 2, 2, 0, 12, 12, 16),
            (LADDER, 4, 4, 0, 0, 8, 16, 16),
        ]:
            print("shape", role, tag, *box)
            self.shapes += 1
        for ramp in [] if self.view == LAYERED else [(POS_X, 0, 16), (NEG_X, 0, 8), (NEG_X, 8, 16)]:
            print("ramp", CELL, CELL, CELL, *ramp)
            self.shapes += 1
        room = self.add("grid", 0, 0, 0, CELL, CELL, CELL, CELLS, CELLS, self.depth)
        for z in range(self.depth):
            for y in range(CELLS):
                for x in range(CELLS):
                    if {x, y} & {0, CELLS - 1}:
                        print("cell", room, x, y, z, 1)
        raft = self.add("grid", *self.place(), 8, 8, 8, 3, 2, 1)
        for x in range(3):
            print("cell", raft, x, x % 2, 0, 1)
        for _ in range(12):
            self.edit()
        for up in (POS_X, NEG_X, POS_Y, NEG_Y) if self.view == LAYERED else ():
            self.add("stairs", *self.place()[:2], 32, 32, up, 0, 1)
        for kind in ["actor"] * 8 + ["pushable"] * 7 + ["solid"] * 4 + ["sensor"] * 4:
            self.add_box(kind)

    def edit(self) -> None:
        x, y = (self.random.between(1, CELLS - 2) for _ in "xy")
        shape = self.random.between(0, self.shapes - 1) * self.random.between(0, 1)
        print("cell", 0, x, y, self.random.between(0, self.depth - 1), shape)

    def set_int(self) -> None:
        key, kinds, least, most = self.random.pick(INT_SETTINGS)
        if self.living(kinds):
            print("int", self.some(kinds), key, self.random.between(least, most))

    def set_float(self) -> None:
        key, most = self.random.pick([(None, 1500)] * 6 + [(GRAVITY, 9000), (MAX_FALL, 5000), (LIFT_TIME, 8)])
        if key:
            print("float", self.some(MOVABLES), key, self.random.between(0, most))
        else:
            key = self.random.pick(VELOCITIES[: 3 if self.view == TOP_DOWN else 2])
            print("float", self.some(BOXES), key, self.random.between(-most, most))

    def replace(self) -> None:
        body = self.some(BOXES)
        kind = self.kinds[body]
        print("remove", body)
        for gone in [body, *(sensor for sensor, host in self.hosts.items() if host == body)]:
            self.kinds[gone] = None
        self.add_box(kind)

    def save_or_restore(self) -> None:
        if self.saved:
            print("restore")
            (self.kinds, self.hosts), self.saved = self.saved, None
        else:
            print("save")
            self.saved = copy.deepcopy((self.kinds, self.hosts))

    def play(self) -> None:
        weighted = [
            (45, lambda: print("move", self.some(MOVABLES), *self.vector(200))),
            (5, lambda: print("move", self.some(("actor",)), *self.vector(3000))),
            (10, lambda: print("move", self.some(("solid", "sensor")), *self.vector(150))),
            (2, lambda: print("move", 1, *self.vector(80))),
            (8, lambda: print("exact", self.some(BOXES), *self.vector(20))),
            (5, lambda: print("teleport", self.some(BOXES), *self.place())),
            (8, lambda: print("step", self.random.between(1, 4))),
            (7, self.set_int),
            (5, self.set_float),
            (3, self.edit),
            (2, self.replace),
        ]
        actions = [action for weight, action in weighted for _ in range(weight)]
        for count in range(1, ACTIONS + 1):
            self.random.pick(actions)()
            if count % 500 in (100, 150):
                self.save_or_restore()
            if count % 500 == 0:
                print("check")


if __name__ == "__main__":
    print(HEADER, end="")
    for each in (SIDE, TOP_DOWN, LAYERED):
        script = Script(each)
        script.build()
        script.play()
