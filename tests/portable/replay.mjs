// Runs a script of moves through the C functions of a WebAssembly build, and prints its
// checksums. The format is at the top of tests/data/moves.txt and queries.txt.
// Usage: node replay.mjs terrace.wasm SCRIPT

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const script = process.argv[3];
const { exports: library } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[2])));

// The library's allocator leaves alone the pages that it did not ask for, so these hold the arguments.
const PAGE = 65536;
const SNAPSHOT_ROOM = 62 * PAGE;
const OUT = library.memory.grow(64) * PAGE;
const NUMBERS = OUT + 128;
const FOLLOWER = OUT + 256;
const BYTES = OUT + 512;
const POINTS = OUT + PAGE;
const SNAPSHOT = OUT + 2 * PAGE;

const FIND_BLOCKERS = 3;
const ALL_LAYERS = -1;

// A view ends when the memory grows, so none is kept.
const memory = () => new DataView(library.memory.buffer);

let world = 0;
let bodies = [];
let saved;
let pointCount = 0;
let digest = 0;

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

const print = (number) => console.log(number.toString(16).padStart(16, "0"));

function note(...numbers) {
    for (const number of numbers) digest = (digest * 48271 + Math.floor(number)) % 2147483647;
}

const ints = (address, count) => new Int32Array(library.memory.buffer, address, count);

// The library has no files here, so the map goes through a file set.
function loadMap() {
    const name = Buffer.from("queries.tmx\0");
    const contents = readFileSync(join(dirname(script), "queries.tmx"));
    Buffer.concat([name, contents]).copy(Buffer.from(library.memory.buffer), BYTES);
    succeed(library.terrace_file_set_new(OUT));
    const files = memory().getUint32(OUT, true);
    succeed(library.terrace_file_set_add(files, BYTES, BYTES + name.length, contents.length));
    call("map_load_from", files, BYTES, 0, OUT);
    library.terrace_file_set_free(files);
    call("map_bodies", memory().getBigUint64(OUT, true), BYTES, 64, OUT);
    bodies.push(memory().getBigUint64(BYTES, true));
}

// In a TerraceRayHit the point is at byte 24, and the fraction at byte 52.
function castRay(from, to) {
    call("ray", from, to, FIND_BLOCKERS, ALL_LAYERS, 0n, OUT);
    if (memory().getBigUint64(OUT, true)) note(...ints(OUT + 24, 3));
    note(memory().getFloat32(OUT + 52, true) * 2 ** 24);
}

function findPath(grid, walker, goal) {
    call("path_find_with", grid, walker, goal, 0, OUT, POINTS, Math.floor(PAGE / 12), OUT + 8);
    pointCount = memory().getUint32(OUT + 8, true);
    ints(FOLLOWER, 4).fill(0);
    note(pointCount, ...ints(POINTS, 3 * pointCount), memory().getFloat64(OUT, true) * 2 ** 24);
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
            return print(memory().getBigUint64(OUT, true));
        case "map": return loadMap();
        case "ray": return castRay(from(0), from(3));
        case "path": return findPath(body, bodies[n[1]], from(2));
        case "follow":
            call("path_follow", body, POINTS, pointCount, FOLLOWER, n[1] / 16, OUT);
            return note(memory().getUint32(OUT, true));
        case "answers": return print(digest);
        default:
            throw new Error("the first word is unknown");
    }
}

for (const [index, line] of readFileSync(script, "utf8").split("\n").entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const [word, ...numbers] = line.split(" ");
    try {
        run(word, numbers.map(Number));
    } catch (cause) {
        throw new Error(`line ${index + 1}`, { cause });
    }
}
