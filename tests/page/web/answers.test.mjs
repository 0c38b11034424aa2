// The WebAssembly module gives what the native program, which ABUT names, gives for the command
// that the page shows.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { folder, openApp, test } from "./app.mjs";
import { askInPage } from "./server.mjs";

/** The JSON of a count or a verdict has the same members on both sides, and other answers are compared as text. */
async function comparer(context) {
  const app = await openApp(context);
  return async (family, verb, fields, texts = {}) => {
    const files = Object.fromEntries(Object.entries(texts).map(([role, text]) => [role, { name: `${role}.txt`, text }]));
    const { verdicts, error, words } = JSON.parse(await app.run(askInPage, { family, verb, fields, files }));
    for (const { name, text } of Object.values(files)) writeFileSync(join(folder, name), text);
    const native = (...more) => spawnSync(process.env.ABUT, [...words, ...more], { cwd: folder, encoding: "utf8", maxBuffer: 1e8 });
    const alone = family === "judge" ? [] : ["--threads", "1", "--memory-limit", "1400M"];
    const about = `${words.join(" ")}\n${Object.values(texts).join("\n")}`;
    if (error !== undefined) assert.equal(native().status, 2, about);
    else if (verdicts.every(({ text }) => text !== undefined)) assert.equal(verdicts.map(({ text }) => text).join("\n"), native(...alone).stdout, about);
    else if (verb === "list") assert.equal(native(...alone).stdout, "", about);
    else {
      const lines = native(...alone, "--json").stdout.trim().split("\n").map((line) => JSON.parse(line));
      const gist = ({ status = "solved", count, pieces, puzzle }) => [status, count, pieces?.flat().map(String) ?? puzzle?.tiles.flatMap(({ sides }) => sides)];
      assert.deepEqual(verdicts.map(gist), lines.map(gist), about);
    }
    return verdicts[0] ?? { error };
  };
}

/** Lehmer's generator, for numbers from 0 to below the bound. */
function dice(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

test("rings of numbers, by every method", async (context) => {
  const compare = await comparer(context);
  for (const method of ["minors", "frontier", "subsets", "walks", "search"]) await compare("ring", "count", { values: "14", method });
  for (const [verb, fields] of [
    ["count", { values: "20", difference: "prime" }], ["count", { values: "50", sum: "square" }], ["list", { values: "12", limit: "1000" }],
    ["count", { values: "0..14", rule: "prime(2*(a^2+b)+1)" }], ["solve", { values: "30", sum: "square" }], ["solve", { values: "1000", sum: "square" }],
    ["count", { values: "1,1,2,2,3,3,4,4", up_to_symmetry: true }], ["count", { values: "12", rule: "a+" }], ["solve", { values: "100000" }],
    ["count", { values: "1..n", each: "2..12:2" }], ["solve", { values: "15", sum: "square", chain: true, from: "9" }], ["count", { values: "8", rule: "-a<b" }],
  ]) await compare("ring", verb, fields);
  for (const method of ["subsets", "frontier", "search"]) await compare("ring", "count", { values: "9", rule: "a+c != 2b", at: "2=5", method });
  for (const method of ["mates", "halves"]) await compare("ring", "count", { values: "14", chain: true, distinct: "abs(a-b)", method });
  await compare("ring", "solve", { values: "300", place: "a != i", rule: "composite(a+b+c)" });
  await compare("ring", "count", { moves: "bishop+step", wrap: "x" }, { grid: "....\n".repeat(3) });
  const homes = { values: "Name,Home\nAda,\u00c9T\u00c9\nBen,e\u0301te\u0301\nCy,Stra\u00dfe\nDi,STRASSE\nEd,\n", together: "Ada,Ed\n" };
  assert.equal((await compare("ring", "count", { rule: "a.home != b.home" }, homes)).count, "4");
  await compare("ring", "count", { moves: "knight" }, { grid: "......\n".repeat(6) });
  await compare("ring", "list", { limit: "50" }, { values: "Ada\nBen Li\nCleo\nDan\nÉve\n", avoid: "Ada, Ben Li\n" });
  const unlike = { values: "\u00c9ve\nAda\nBen\n\u738b\n", avoid: "E\u0301ve, \uff21d\u200ba\n" };
  assert.equal((await compare("ring", "count", {}, unlike)).count, "2");
  await compare("judge", "hdu1016", {}, { input: "6 7 8" });
});

test("a seed draws the same answers and makes the same puzzle", async (context) => {
  const compare = await comparer(context);
  const seed = "12345678901234567890";
  for (const method of ["shuffle", "covers", "frontier", "subsets", "search"]) await compare("ring", "sample", { values: "12", method, seed });
  await compare("ring", "sample", { values: "60", as: "pairs", seed });
  await compare("ring", "sample", { approximate: true, chain: true, as: "grid", seed }, { grid: "............\n".repeat(12) });
  for (const kind of [{}, { moves: "king" }, { waypoints: true }]) await compare("ring", "generate", { grid: "7x7", seed, ...kind });
  await compare("ring", "count", { length: "3.." }, { grid: "......\n".repeat(6) });
  assert.equal((await compare("ring", "longest", { values: "1,2,4,5,10,11,12", chain: true, rule: "b>a and b%a==0" })).text, "1 2 4 12\n");
});

test("counts, values and ranks that pass 2^32", async (context) => {
  const compare = await comparer(context);
  for (const fields of [
    { values: "28" }, { values: "16", rule: "a!=b", method: "subsets" }, { values: "18", difference: "2..", method: "walks" }, { values: "60", rule: "a%3!=b%3" },
    { grid: "6xn", each: "20..20" },
  ]) assert.ok(BigInt((await compare("ring", "count", fields)).count) > 2n ** 32n, JSON.stringify(fields));
  await compare("ring", "list", { values: "4294967290..4294967301", limit: "100" });
  await compare("ring", "solve", { values: "999999999999999001..999999999999999100" });
  await compare("ring", "count", {}, { graph: "4294967297 1\n1 2\n2 4294967298\n4294967298 4294967297\n" });
  // The middle layers have over 2^32 subsets, or over 2^32 cells. A rank that wrapped would make them seem to fit.
  for (const values of ["32", "36", "38"]) assert.equal((await compare("ring", "count", { values, difference: "2..", method: "subsets" })).status, "stopped");
  assert.match((await compare("tiles", "generate", { size: "4294967298x2", seed: "1" })).error, /past the limit/);
  assert.match((await compare("ring", "count", {}, { graph: "~~C????D~{\n" })).error, /vertices/);
});

test("seeded graphs", async (context) => {
  const compare = await comparer(context);
  const roll = dice(1);
  for (let trial = 0; trial < 20; ++trial) {
    const size = 5 + roll(8);
    const edges = Array.from({ length: 3 * size }, (_, index) => [index % size, (index + 1 + roll(size - 1)) % size]);
    const files = { graph: edges.map(([a, b]) => `v${a} v${b}\n`).join("") };
    const fields = [{}, { chain: true }, { directed: true }][trial % 3];
    await compare("ring", "count", fields, files);
    await compare("ring", "list", { ...fields, limit: "20" }, files);
  }
});

test("seeded puzzles", async (context) => {
  const compare = await comparer(context);
  for (let seed = 0; seed < 12; ++seed) {
    const rules = seed % 3 ? {} : { rotate: true };
    const { puzzle } = await compare("tiles", "generate", { size: `${3 + (seed % 2)}x3`, colours: String(4 + (seed % 5)), seed: String(seed), ...rules });
    const files = { puzzle: `size: ${puzzle.width}x3\n${puzzle.tiles.map(({ sides }) => sides.join(" ")).join("\n")}\n` };
    for (const fields of [{}, { method: "merge" }, { up_to_symmetry: true }]) await compare("tiles", "count", { ...rules, ...fields }, files);
    await compare("tiles", "solve", rules, files);
  }
});

test("other boards", async (context) => {
  const compare = await comparer(context);
  const example = (name) => ({ puzzle: readFileSync(new URL(`../../../examples/${name}.txt`, import.meta.url), "utf8") });
  assert.equal((await compare("tiles", "count", {}, example("macmahon-triangles"))).count, "11853792");
  await compare("tiles", "count", { size: "6x6", wrap: "xy", up_to_symmetry: true }, example("domino"));
  await compare("tiles", "sample", { seed: "1" }, example("domino"));
  for (const fields of [{ size: "20x20" }, { size: "8x8", wrap: "xy" }]) await compare("tiles", "solve", fields, example("jeandel-rao"));
  await compare("tiles", "solve", {}, example("hexagons"));
  await compare("tiles", "generate", { shape: "triangle", board: "hexagon:2", spare: "2", rotate: true, seed: "1" });
});

test("the whole site is under 1.2 MB compressed", () => {
  const sizes = readdirSync(process.env.SITE).map((name) => gzipSync(readFileSync(join(process.env.SITE, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1.2e6);
});
