// The main tasks from start to end, on a desktop and on a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { By, Key } from "selenium-webdriver";
import { DESKTOP, eventually, isChromium, openApp, PHONE, test } from "./app.mjs";

const STARTS = {
  "Count prime rings": /^81024 answers/,
  "Seat guests": /^Found/,
  "Watch a search": /^4 answers/,
  "A knight's tour": /^Found/,
  "Compute a sequence": /^20 terms/,
  "Play Tetravex": /^9 tiles to place/,
  "Solve a box puzzle": /^Found/,
  "Why does the judge say no?": /^Wrong answer/,
};

async function assertAccessible(app) {
  await app.has(".stale:not(:empty)", 0);
  await app.run(axe.source);
  const violations = await app.run(async () => (await window.axe.run({ iframes: false })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
  assert.deepEqual(violations, []);
}

for (const width of [DESKTOP, PHONE]) {
  test(`each task of the first visit is answered in view, and passes axe, at ${width} px`, async (context) => {
    for (const [title, status] of Object.entries(STARTS)) {
      const app = await openApp(context, { width });
      await app.press(title);
      await app.says(status);
      await app.has("[aria-busy=true]", 0);
      const { top, overflow } = await app.run(() => ({
        top: document.querySelector("#answer h2").getBoundingClientRect().top,
        overflow: document.documentElement.scrollWidth - innerWidth,
      }));
      assert.ok(top >= 0 && top < 400, `${title}: the answer is at ${top}`);
      assert.ok(overflow <= 0, `${title}: the page is too wide`);
      await assertAccessible(app);
    }
  });

  test(`a puzzle is entered, solved and played at ${width} px`, async (context) => {
    const app = await openApp(context, { width, tab: "Tiles" });
    await app.type("size", "2x1");
    await app.press("Blank");
    await app.shows(".reading", /8 sides are still blank/);
    await app.with(".editor .side", (side) => side.sendKeys("1"));
    for (const key of "2345674") await app.with(":focus", (side) => side.sendKeys(key));
    await app.press("Solve");
    await app.says(/^Impossible/);
    await app.press("2");
    await app.tap("[aria-label^='Tile 2, left']");
    await app.press("Solve");
    await app.shows("#answer pre", /1 2 3 4\n5 6 7 2/);
    await app.press("Play");
    for (const column of [1, 2]) {
      await app.tap(".tray .tile");
      await app.tap(`[aria-label^='Row 1, column ${column}']`);
    }
    await app.says(/^Solved/);
  });

  test(`triangles are entered, solved, played and printed at ${width} px`, async (context) => {
    const app = await openApp(context, { width, tab: "Tiles" });
    await app.put("new-shape", "triangle");
    await app.type("size", "2x1");
    await app.press("Blank");
    await app.shows(".reading", /6 sides are still blank/);
    await app.with(".editor .side", (side) => side.sendKeys("1"));
    for (const key of "23456") await app.with(":focus", (side) => side.sendKeys(key));
    await app.press("Solve");
    await app.says(/^Impossible/);
    await app.press("3");
    await app.tap("[aria-label^='Tile 2, bottom']");
    await app.tap("[name=rotate]");
    await app.press("Solve");
    await app.shows("#answer pre", /shape: triangle/);
    await app.press("Play");
    for (const column of [1, 2]) {
      await app.tap(".tray .tile");
      await app.tap(`[aria-label^='Row 1, column ${column}']`);
    }
    await app.says(/^The board is full, but/);
    await app.has(".clash", 2);
    await app.tap("[aria-label^='Row 1, column 2']");
    await app.press("Turn");
    await app.press("Turn");
    await app.says(/^Solved/);
    await assertAccessible(app);
    await app.press("Sheet");
    await app.has("#answer img", 1);
  });

  test(`hexagons are dealt, and played with hints at ${width} px`, async (context) => {
    const app = await openApp(context, { width, tab: "Tiles" });
    await app.put("new-shape", "hex");
    await app.press("Deal");
    await app.has(".editor .tile.hex", 7);
    await assertAccessible(app);
    await app.press("Play");
    for (let left = 7; left > 0; --left) {
      await app.says(new RegExp(`^${left} tile`));
      await app.press("Hint");
      await app.press("Do it");
    }
    await app.says(/^Solved/);
    assert.ok(await app.run(() => document.documentElement.scrollWidth <= innerWidth));
  });

  test(`guests are seated from a spreadsheet at ${width} px`, async (context) => {
    const app = await openApp(context, { width, tab: "Seating" });
    await app.put("guests", "Family name\tGuest\tSide\nLee\tAnn\tbride\nLee\tBob\tgroom\nRoy\t\"<b>Cy\"\tgroom\nRoy\tDee\tbride\nKim\tEve\tbride\nKim\tFinn\tgroom\n");
    await app.has("[name='differ-Side']", 1);
    for (const heading of ["Family name", "Side"]) await app.tap(`[name='differ-${heading}']`);
    await app.put("together", "Ann, Bob");
    await app.press("Find");
    await app.says(/^Impossible: Ann and Bob must be together/);
    await app.put("together", "Bob, Dee");
    await app.press("Find");
    await app.has(".plan li", 6);
    assert.match((await app.all(".plan li")).join(" "), /^Ann (<b>Cy Eve Bob Dee Finn|Finn Dee Bob Eve <b>Cy)$/);
    await app.has("[aria-busy=true]", 0);
    await assertAccessible(app);
    await app.run(() => void (window.print = () => (document.title = "printed")));
    await app.press("Print the plan");
    assert.equal(await app.run(() => document.title), "printed");
    await app.put("guests", "Guest,Side\nAnn,bride\nBob,groom\nCy,bride\nDee,groom\n");
    await app.press("Find");
    await app.shows("#answer .error", /no column “Family name”/);
  });

  test(`a shared link opens on the same answer, in view, at ${width} px`, async (context) => {
    const sender = await openApp(context, { width, tab: "Grid" });
    await sender.press("Find");
    await sender.says(/^Found/);
    const [answer] = await sender.all("#answer pre");
    const receiver = await openApp(context, { width, fragment: await sender.share() });
    await receiver.says(/^Found/);
    assert.deepEqual(await receiver.all("#answer pre"), [answer]);
    assert.ok(await receiver.run(() => document.querySelector("#answer h2").getBoundingClientRect().top < 400));
  });
}

test("a tile that is reused stays in the tray", async (context) => {
  const app = await openApp(context, { tab: "Tiles" });
  await app.press("Paste, open or drop a file");
  await app.put("puzzle", 'board: "../.#"\nreuse: yes\n1 1 1 1\n');
  await app.press("Play");
  for (const cell of ["1, column 1", "1, column 2", "2, column 1"]) {
    await app.tap(".tray .tile");
    await app.tap(`[aria-label^='Row ${cell}']`);
  }
  await app.says(/^Solved/);
  await app.has(".tray .tile", 1);
});

test("every example is answered", async (context) => {
  const app = await openApp(context);
  for (const tab of await app.all("nav button")) {
    await app.press(tab);
    await app.shows("nav [aria-current]", new RegExp(tab));
    for (const title of (await app.all("[name=example] option")).slice(1)) {
      await app.put("example", title);
      await app.says(/^(Found|Impossible|\d+ (answer|term|tile|cell|long|of)|The (expected|start)|Wrong|Searching: \d+ of)/);
    }
  }
});

test("stored links of every version open", async (context) => {
  for (const version of [1, 2]) {
    const links = JSON.parse(readFileSync(new URL(`../../data/version-${version}/web-links.json`, import.meta.url)));
    for (const [fragment, status] of Object.entries(links)) await (await openApp(context, { fragment })).says(new RegExp(`^${status}`));
  }
  await (await openApp(context, { fragment: "#tab=tiles&do=play&placed=1%2C1%2C3%2C0" })).says(/^8 tiles to place/);
  await (await openApp(context, { fragment: "#tab=rings&do=sequence&each=4..8%3A2" })).shows("tbody", /^426284$/);
  await (await openApp(context, { fragment: "#v=2&task=rings&work=eJyrVkos" })).shows("header .error", /cut short/);
});

test("the keyboard reaches a grid's cells and its answer", async (context) => {
  const app = await openApp(context, { tab: "Grid" });
  await app.with("[name=wrap]", (field) => field.sendKeys(Key.TAB));
  for (const key of [Key.ARROW_DOWN, Key.ARROW_RIGHT, Key.SPACE]) await app.with(":focus", (cell) => cell.sendKeys(key));
  await app.has(".hole[aria-label^='8: row 2, column 2']", 1);
  await app.with("[name=width]", (field) => field.sendKeys(Key.ENTER));
  await app.says(/^Impossible/);
});

test("a replay shows a whole board, a grid as a grid, and one step of a long ring", async (context) => {
  const app = await openApp(context, { width: PHONE, tab: "Tiles" });
  const inReplay = async (check) => {
    await app.press("Watch");
    await app.with("#answer iframe", (frame) => app.driver.switchTo().frame(frame));
    await app.press("Next answer");
    await check();
    await app.driver.switchTo().parentFrame();
  };
  await app.type("size", "5x5");
  await app.type("colours", "12");
  await app.press("Deal");
  await app.has(".editor .tile", 25);
  await inReplay(async () => {
    await app.has("#stage use", 25);
    await app.shows("#answers button", /^Answer 1/);
    assert.ok(await app.run(() => ((view) => view.scrollWidth <= view.clientWidth && view.scrollHeight <= view.clientHeight)(document.getElementById("view"))));
  });
  await app.press("Grid");
  await app.put("moves", "step");
  await inReplay(async () => assert.equal(await app.run(() => new Set(Array.from(document.querySelectorAll("#stage > rect"), (cell) => cell.getAttribute("x"))).size), 6));
});

test("dark mode and print", { skip: !isChromium && "only Chromium can be told to imitate them" }, async (context) => {
  const app = await openApp(context);
  const imitate = (settings) => app.driver.sendDevToolsCommand("Emulation.setEmulatedMedia", settings);
  context.after(() => imitate({}));
  await imitate({ features: [{ name: "prefers-color-scheme", value: "dark" }] });
  await app.says(/^Found/);
  assert.equal(await app.run(() => getComputedStyle(document.body).backgroundColor), "rgb(14, 22, 36)");
  for (const tab of ["Grid", "Tiles", "Judges"]) {
    await assertAccessible(app);
    await app.press(tab);
  }
  await app.press("Expected output");
  await app.says(/^The expected output/);
  await imitate({ media: "print" });
  await eventually(async () => assert.match(await app.driver.findElement(By.css("body")).getText(), /^The expected output\nCase 1:\n1 4 3 2 5 6/));
});

test("gifts are drawn, a link shows the same draw, and next year's avoids it", async (context) => {
  const app = await openApp(context, { width: PHONE, tab: "Gifts" });
  await app.put("people", "Ada\nBen\n<i>Cy\nDee\nEve\nFinn\n");
  await app.put("households", "Ada, Ben\n");
  await app.press("Draw");
  await app.has(".gifts li", 6);
  await assertAccessible(app);
  const gifts = await app.all(".gifts li");
  assert.doesNotMatch(gifts.join("\n"), /Ada gives to Ben|Ben gives to Ada/);
  const [saved] = await app.all("#answer pre");
  const other = await openApp(context, { fragment: await app.share() });
  await other.has(".gifts li", 6);
  assert.deepEqual(await other.all(".gifts li"), gifts);
  await other.put("lastYear", saved);
  await other.press("Draw");
  await other.has(".gifts li", 6);
  assert.deepEqual((await other.all(".gifts li")).filter((gift) => gifts.includes(gift)), []);
});

test("a path puzzle is made, typed, solved and played", async (context) => {
  const app = await openApp(context, { width: PHONE, tab: "Path puzzle" });
  await app.put("size", "4x3");
  await app.press("Make one");
  await app.shows("[name=grid]", /^(( +|^)\S+){4}\n(.*\n){2}$/);
  await app.press("Count");
  await app.says(/^1 answer/);
  await app.put("grid", "1 . .\n6 . .\n");
  await app.press("Solve");
  await app.shows("#answer pre", /^1 2 3\n6 5 4\n$/);
  await app.press("Play");
  const tap = (row, column) => app.tap(`[aria-label^='Row ${row}, column ${column}']`);
  await tap(2, 2);
  await app.has(".path .named", 2);
  await assertAccessible(app);
  for (const [row, column] of [[2, 2], [1, 2], [1, 3], [2, 3], [2, 2]]) await tap(row, column);
  await app.says(/^Solved/);
});

test("the longest word chain is proved", async (context) => {
  const app = await openApp(context, { width: PHONE, tab: "Word chain" });
  await app.put("words", "tea\nAnt\nowl\ntoad\n");
  await app.press("Longest");
  await app.says(/^3 long, and none is longer$/);
  await app.shows("#answer pre", /^tea Ant toad/);
  await assertAccessible(app);
});
