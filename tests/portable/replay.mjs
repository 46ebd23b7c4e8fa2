// Runs a script of moves from standard input through the C functions of a WebAssembly build, and prints its
// checksums. The format is at the top of tests/data/moves.txt.
// Usage: node replay.mjs terrace.wasm < SCRIPT

import { readFileSync } from "node:fs";

const { exports: library } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[2])));

// The library's allocator leaves alone the pages that it did not ask for, so these hold the arguments.
const PAGE = 65536;
const SNAPSHOT_ROOM = 63 * PAGE;
const OUT = library.memory.grow(64) * PAGE;
const NUMBERS = OUT + 8;
const SNAPSHOT = OUT + PAGE;

// A view ends when the memory grows, so none is kept.
const memory = () => new DataView(library.memory.buffer);

let world = 0;
let bodies = [];
let saved;

function succeed(status) {
    if (status === 0) return;
    const rest = Buffer.from(library.memory.buffer, library.terrace_last_error());
    throw new Error(rest.toString("utf8", 0, rest.indexOf(0)));
}

function call(name, ...rest) {
    succeed(library[`terrace_${name}`](world, ...rest));
}

function add(name, ...rest) {
    call(`${name}_new`, ...rest, OUT);
    bodies.push(memory().getBigUint64(OUT, true));
}

// Vectors and boxes are runs of int32_t, so a pointer into the line's numbers serves as either.
function run(word, n) {
    new Int32Array(library.memory.buffer, NUMBERS).set(word === "stairs" ? [n[0], n[1], 0, n[2], n[3], 1] : n);
    const from = (index) => NUMBERS + 4 * index;
    const body = bodies[n[0]];
    switch (word) {
        case "world":
            library.terrace_world_free(world);
            succeed(library.terrace_world_new(n[0], OUT));
            world = memory().getUint32(OUT, true);
            bodies = [];
            return;
        case "actor":
        case "solid":
        case "pushable":
        case "sensor": return add(word, from(0));
        case "stairs": return add(word, from(0), ...n.slice(4));
        case "grid": return add(word, from(0), from(3), from(6));
        case "shape": return call("shape_new", from(2), 1, n[0], 0, n[1], OUT);
        case "ramp": return call("shape_new_ramp", from(0), ...n.slice(3), 0, OUT);
        case "cell": return call("grid_set", body, from(1), n[4]);
        case "int": return call("set_int", body, n[1], BigInt(n[2]));
        case "float": return call("set_float", body, n[1], n[2] / 16);
        case "attach": return call("attach", body, bodies[n[1]]);
        case "move": return call("move", body, n[1] / 16, n[2] / 16, n[3] / 16, 0);
        case "exact": return call("move_exact", body, n[1], n[2], n[3], 0);
        case "teleport": return call("teleport", body, from(1));
        case "remove": return call("remove", body);
        case "step": return call("step", n[0] / 64);
        case "save":
            call("snapshot_save", SNAPSHOT, SNAPSHOT_ROOM, OUT);
            saved = { size: memory().getUint32(OUT, true), bodies: bodies.length };
            return;
        case "restore":
            bodies.length = saved.bodies;
            return call("snapshot_restore", SNAPSHOT, saved.size);
        case "check":
            call("checksum", OUT);
            return console.log(memory().getBigUint64(OUT, true).toString(16).padStart(16, "0"));
        default:
            throw new Error("the first word is unknown");
    }
}

for (const [index, line] of readFileSync(0, "utf8").split("\n").entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const [word, ...numbers] = line.split(" ");
    try {
        run(word, numbers.map(Number));
    } catch (cause) {
        throw new Error(`line ${index + 1}`, { cause });
    }
}
