// The page of `play`, opened from the disk as a visitor would. tests/release/page runs this.
"use strict";

const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { basename, join } = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const corpus = process.env.TERRACE_CORPUS;
const onCorpus = { skip: !corpus && process.env.CI !== "true" && "TERRACE_CORPUS is not set" };
const cave = readFileSync(join(__dirname, "../install/cave.tmx"), "utf8");
let browser;

before(async () => {
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
});
after(() => browser.close());

// Runs `use` on a new page, which must raise no error and ask the network for nothing.
const visit = (use) => async () => {
    const [page, faults] = [await browser.newPage({ viewport: { width: 1200, height: 1000 } }), []];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
    await page.goto(pathToFileURL(process.env.PAGE).href);
    await page.waitForSelector("#place:not(:empty)");
    await use(page);
    assert.deepEqual(faults, []);
    await page.close();
};

const place = async (page) => (await page.textContent("#place")).match(/-?\d+/g).map(Number);
const told = (page) => page.textContent("[role=status]");
const says = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();
const fromCorpus = (...paths) => paths.map((path) => [basename(path), readFileSync(join(corpus, path))]);

// Holds a key until the hero's coordinate on an axis has come to `value` or passed it.
async function holdUntil(page, key, axis, value) {
    const way = Math.sign(value - (await place(page))[axis]);
    await page.keyboard.down(key);
    await page.waitForFunction(
        ([axis, value, way]) => (document.getElementById("place").textContent.match(/-?\d+/g)[axis] - value) * way >= 0,
        [axis, value, way],
    );
    await page.keyboard.up(key);
}

async function drop(page, files) {
    const dataTransfer = await page.evaluateHandle(
        (files) => {
            const transfer = new DataTransfer();
            for (const [name, text] of files) {
                transfer.items.add(new File([Uint8Array.from(atob(text), (character) => character.charCodeAt(0))], name));
            }
            return transfer;
        },
        files.map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]),
    );
    await page.dispatchEvent("body", "drop", { dataTransfer });
}

test("a scene is played by keys, and each one is drawn", visit(async (page) => {
    const [x, y] = await place(page);
    await holdUntil(page, "Space", 1, y - 16);
    await holdUntil(page, "ArrowRight", 0, x + 24);

    const pictures = new Set();
    for (let key = 1; key <= 8; key++) {
        await page.keyboard.press(`Digit${key}`);
        assert.match(await page.textContent("[aria-pressed=true]"), new RegExp(`^${key} `));
        const picture = await page.evaluate(async () => {
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
            const canvas = document.getElementById("screen");
            const colours = new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 384, 224).data.buffer));
            return colours.size > 5 && canvas.toDataURL();
        });
        assert.ok(picture, `scene ${key} is blank`);
        assert.equal(await told(page), "");
        pictures.add(picture);
    }
    assert.equal(pictures.size, 8);
}));

test("the hero walks to the wall of a dropped map, in two views", visit(async (page) => {
    // The cave's inside is x [16,80) y [16,48). The hero is 8 by 11 px from the side, and 8 by 6 from above.
    await drop(page, [["cave.tmx", cave]]);
    await says(page, "no warnings");
    await holdUntil(page, "ArrowRight", 0, 80 - 8);
    assert.deepEqual(await place(page), [80 - 8, 48 - 11, 0]);

    await page.selectOption("#view", "layered");
    await page.waitForFunction(() => !document.getElementById("place").textContent.includes("72"));
    await holdUntil(page, "ArrowDown", 1, 48 - 6);
    assert.equal((await place(page))[1], 48 - 6);
}));

test("maps of the corpus are dropped with their tilesets, and walked", onCorpus, visit(async (page) => {
    const folder = "tiled/melonjs/platformer";
    await drop(page, fromCorpus(`${folder}/map1.tmx`));
    await says(page, "tileset.tsx");
    assert.match(await told(page), /cannot be played/);

    for (const files of [[`${folder}/tileset.tsx`, `${folder}/map1.tmx`], ["ldtk/Typical_2D_platformer_example.ldtk"]]) {
        await page.keyboard.press("Digit1");
        await drop(page, fromCorpus(...files));
        await says(page, "The map loaded");
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        await holdUntil(page, "ArrowRight", 0, (await place(page))[0] + 12);
    }
}));

test("a tileset is found though it has lost its folder", visit(async (page) => {
    const map = cave.replace("<layer", '<tileset firstgid="1" source="../art/rock.tsx"/><layer');
    await drop(page, [["cave.tmx", map], ["rock.tsx", '<tileset name="rock" tilewidth="16" tileheight="16" tilecount="1"/>']]);
    await says(page, "no warnings");
}));

test("a damaged map says why, and the page goes on", visit(async (page) => {
    await drop(page, [["cave.tmx", cave.slice(0, cave.indexOf("1,0,0"))]]);
    await says(page, "cannot be played");
    assert.match(await told(page), /cave\.tmx/);
    await drop(page, [["cave.png", "a picture"]]);
    await says(page, ".tmx, .tmj");
    await drop(page, [["cave.tmx", cave]]);
    await says(page, "no warnings");
}));

test("a warning is shown, and names stay text", visit(async (page) => {
    const wall = '<objectgroup name="&lt;i&gt;things"><object id="1" name="wall" x="16" y="16" width="8" height="8"/></objectgroup>';
    await drop(page, [["<i>cave.tmx", cave.replace("</map>", `${wall}</map>`)]]);
    await says(page, "with warnings");
    assert.match(await told(page), /<i>things/);
    assert.equal(await page.textContent("#map"), "<i>cave.tmx");
    assert.equal(await page.locator("i").count(), 0);
}));
