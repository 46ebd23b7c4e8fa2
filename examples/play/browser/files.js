// Reads what a visitor drops or chooses. Each file becomes { path, bytes }.
"use strict";

// The kinds of file that can be a map, the likeliest first. A .json may as well be a tileset or rules.
const MAP_ENDINGS = [".world", ".ldtk", ".tmx", ".tmj", ".json"];
// A dropped folder also holds pictures and sounds, which no map needs read.
const NEEDED = /\.(world|ldtkl?|tm[xj]|ts[xj]|t[xj]|json|xml|tiled-project)$/i;
// The library refuses larger maps too, but only once they are in its memory.
const MOST_BYTES = 256 << 20;

async function filesIn(entry) {
    if (entry.isFile) {
        if (!NEEDED.test(entry.name)) return [];
        return [{ path: entry.fullPath.slice(1), file: await new Promise((done, fail) => entry.file(done, fail)) }];
    }
    const [reader, found] = [entry.createReader(), []];
    for (;;) {
        const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
        if (entries.length === 0) return found;
        for (const inner of entries) found.push(...(await filesIn(inner)));
    }
}

async function readAll(found) {
    const needed = found.filter(({ path }) => NEEDED.test(path));
    if (needed.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) {
        throw new Error(`These files total more than ${MOST_BYTES >> 20} MB. Drop one map and its tilesets.`);
    }
    return Promise.all(needed.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })));
}

async function readDropped(transfer) {
    // The browser empties the list once the event is over, so it is gone through before any wait.
    const found = [...transfer.items]
        .filter((item) => item.kind === "file")
        .map((item) => {
            const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
            return entry ? filesIn(entry) : [{ path: file.name, file }];
        });
    return readAll((await Promise.all(found)).flat());
}

function readChosen(files) {
    return readAll([...files].map((file) => ({ path: file.name, file })));
}

function mapsAmong(files) {
    const paths = files.map(({ path }) => path).sort();
    return MAP_ENDINGS.flatMap((ending) => paths.filter((path) => path.toLowerCase().endsWith(ending)));
}
