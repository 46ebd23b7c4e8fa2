// The page's keys, clock and forms. The game itself is the Rust program in program.js, whose functions are in mod.rs.
// Whatever comes from a visitor's files is put on the page as text, never as markup.
"use strict";

const TICK = 1000 / 60;
const KEYS = {
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    up: ["ArrowUp", "KeyW"],
    down: ["ArrowDown", "KeyS"],
    jump: ["Space", "KeyC"],
    undo: ["KeyZ", "Backspace"],
    act: ["KeyX"],
};

const part = (id) => document.getElementById(id);
const screen = part("screen");
const [held, tapped] = [new Set(), new Set()];
let game;
let click = null;
let due = 0;

// A view of the memory ends when that grows, so none is kept.
function buffer(length) {
    const address = game.play_buffer(length) >>> 0;
    return new Uint8Array(game.memory.buffer, address, length);
}

const lines = (length) => new TextDecoder().decode(buffer(length)).split("\0").slice(0, -1);

// Puts a name and some bytes in the buffer, and returns the name's length.
function send(name, bytes) {
    const head = new TextEncoder().encode(name);
    const room = buffer(head.length + bytes.length);
    room.set(head);
    room.set(bytes, head.length);
    return head.length;
}

const element = (tag, textContent, more = {}) => Object.assign(document.createElement(tag), { textContent }, more);

function tell(heading, messages) {
    part("verdict").textContent = heading;
    part("messages").replaceChildren(...messages.map((message) => element("li", message)));
}

function showScene() {
    const [scene, place] = lines(game.play_status());
    const buttons = lines(game.play_menu()).map((name, index) =>
        element("button", `${index + 1} ${name}`, { ariaPressed: name === scene, onclick: () => choose(index) }),
    );
    part("menu").replaceChildren(...buttons);
    const messages = lines(game.play_messages());
    const verdict = messages.length ? "The map loaded, with warnings:" : "The map loaded with no warnings.";
    tell(scene !== "map" ? "" : place ? verdict : "The map cannot be played:", messages);
}

function choose(index) {
    game.play_choose(index);
    showScene();
    screen.focus();
}

function openMap() {
    if (!part("map").value) return;
    game.play_open(send(part("map").value, new TextEncoder().encode(part("rules").value)), part("view").selectedIndex);
    showScene();
}

async function take(reading) {
    try {
        const files = await reading;
        const maps = mapsAmong(files);
        if (maps.length === 0) throw new Error(`None of them ends in ${MAP_ENDINGS.join(", ")}.`);
        game.play_forget_files();
        for (const { path, bytes } of files) game.play_add_file(send(path, bytes));
        part("map").replaceChildren(...maps.map((path) => element("option", path, { value: path })));
        openMap();
        screen.focus();
    } catch (error) {
        tell("The files cannot be opened:", [error.message]);
    }
}

function press(event) {
    // The forms keep their own keys, and the browser its shortcuts.
    if (event.target.matches("input, select, button") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.values(KEYS).flat().includes(event.code)) {
        event.preventDefault();
        held.add(event.code);
        if (!event.repeat) tapped.add(event.code);
    } else if (/^Digit[1-9]$/.test(event.code)) {
        choose(Number(event.code.at(-1)) - 1);
    } else if (event.code === "KeyR") {
        game.play_restart();
        showScene();
    } else if (event.code === "KeyV") {
        part("view").selectedIndex = (part("view").selectedIndex + 1) % part("view").length;
        openMap();
    } else if (event.code === "KeyM") {
        part("messages").hidden = !part("messages").hidden;
    }
}

function tick() {
    // A tap may be shorter than a tick.
    const is = (name) => KEYS[name].some((code) => held.has(code) || tapped.has(code));
    const [x, y] = [is("right") - is("left"), is("down") - is("up")];
    if (!game.play_tick(x, y, is("jump"), is("undo"), tapped.has(KEYS.act[0]), ...(click ?? [-1, -1]))) showScene();
    tapped.clear();
    click = null;
}

function frame(now) {
    // A slow machine skips pictures, not ticks, but does not race to make up a long pause.
    for (due = Math.max(due, now - 5 * TICK); due <= now; due += TICK) tick();
    const pixels = new Uint8ClampedArray(buffer(game.play_draw()));
    screen.getContext("2d").putImageData(new ImageData(pixels, screen.width), 0, 0);
    part("place").textContent = lines(game.play_status())[1] ?? "";
    requestAnimationFrame(frame);
}

async function start() {
    const program = Uint8Array.from(atob(PROGRAM), (character) => character.charCodeAt(0));
    game = (await WebAssembly.instantiate(program)).instance.exports;

    addEventListener("keydown", press);
    addEventListener("keyup", (event) => held.delete(event.code));
    addEventListener("blur", () => held.clear());
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        take(readDropped(event.dataTransfer));
    });
    screen.onpointerdown = ({ offsetX, offsetY }) => {
        const scale = screen.width / screen.clientWidth;
        click = [Math.floor(offsetX * scale), Math.floor(offsetY * scale)];
    };
    part("files").onchange = (event) => take(readChosen(event.target.files));
    for (const id of ["map", "view", "rules"]) {
        part(id).onchange = () => {
            openMap();
            screen.focus();
        };
    }
    choose(0);
    requestAnimationFrame(frame);
}

const stop = (error) => tell("The game has stopped. Load the page again.", [String(error)]);
addEventListener("error", (event) => stop(event.message));
start().catch(stop);
