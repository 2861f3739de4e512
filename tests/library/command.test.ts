import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { commandLine, compare, predict, parseModel } from "kernel-smote";
import { expect, onTestFinished, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import {
  command,
  input,
  keptFile,
  readText,
  scratchFolder,
  shell,
  small,
  smallFlags,
  withoutTiming,
} from "./support";

const clean = input("clean.csv");

test("--json gives the library's report, with the notes on standard error", async () => {
  const { code, stdout, stderr } = await command(
    "compare",
    clean,
    "--json",
    "--ignore",
    "age",
    "--ignore",
    "dose",
    ...smallFlags,
  );
  expect(code).toBe(0);
  expect(withoutTiming(JSON.parse(stdout))).toEqual(
    withoutTiming(await compare(clean, { ...small, ignore: ["age", "dose"] })),
  );
  expect(stderr).toMatch(/^note: clean: .*patient_id/m);
});

test("the text states the target, and a bad file costs only itself and the exit code", async () => {
  const { code, stdout, stderr } = await command(
    "compare",
    clean,
    input("bad-extra-cell.csv"),
    ...smallFlags,
  );
  expect(stdout).toMatch(/^clean: 90 rows; target "relapse"; positive "yes" \(18\)/);
  expect(stdout).toMatch(/^bks +\d+\.\d ± \d+\.\d/m);
  expect(stderr).toMatch(/bad-extra-cell was left out.*32/);
  expect(code).toBe(2);
});

test.each([
  [["compare", "missing.csv"], /missing\.csv: no such file/],
  [["compare", clean, "--folds", "1"], /folds cannot be 1/],
  [["compare", clean, "--fold", "3"], /unknown option/],
  [["compare", clean, "--out", join(clean, "..", "nowhere", "r.json")], /Cannot write/],
  [["train", clean], /--out/],
  [["predict", clean, clean], /not JSON/],
  [["serve", "--port", "high"], /port cannot be/],
  [[clean], /kernel-smote compare FILE/],
])("bad input exits with 2 and no stack trace (%#)", async (args, message) => {
  const { code, stdout, stderr } = await command(...args);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("an input is never overwritten, under any name", async () => {
  const folder = scratchFolder();
  const [data, link] = ["data.csv", "link.csv"].map((name) => join(folder, name));
  copyFileSync(clean, data);
  symlinkSync(data, link);
  for (const args of [
    ["train", data, "--out", data],
    ["compare", data, "--predictions", link],
    ["predict", keptFile("1/models/bks.json"), link, "--out", data],
  ]) {
    expect(await command(...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("would overwrite"),
    });
  }
  expect(readText(data)).toBe(readText(clean));
});

test("a failure leaves the earlier output whole, and nothing beside it", async () => {
  const folder = scratchFolder();
  const out = join(folder, "scored.csv");
  writeFileSync(out, "earlier");
  expect(
    (await command("predict", keptFile("1/models/bks.json"), input("bad-extra-cell.csv"), "--out", out)).code,
  ).toBe(2);
  expect([readdirSync(folder), readText(out)]).toEqual([["scored.csv"], "earlier"]);
});

test("train warns that the model holds rows, and predict prints only the CSV", async () => {
  const model = join(scratchFolder(), "model.json");
  expect((await command("train", clean, "--out", model, ...smallFlags)).stderr).toMatch(
    /contains rows of its training data/,
  );
  const rowless = await command("train", clean, "--method=logistic", "--out", `${model}.2`, ...smallFlags);
  expect([rowless.code, /contains rows/.test(rowless.stderr)]).toEqual([0, false]);
  const { stdout, stderr } = await command("predict", model, clean);
  const { scores } = await predict(parseModel(readText(model)), clean);
  const rows = stdout.trimEnd().split("\n").slice(1);
  expect(rows.map((row) => Number(row.split(",").at(-2)))).toEqual([...scores]);
  expect(stderr).toMatch(/^Geometric mean +\d/m);
});

test("a report's command line makes the same report, whatever its files are called", async () => {
  const folder = scratchFolder();
  const files = ["-it's $(a) b.csv", "far.csv"].map((name) => join(folder, name));
  copyFileSync(clean, files[0]);
  copyFileSync(input("far-apart.csv"), files[1]);
  const own = { table: files[0], options: { ignore: ["age"], header: true } };
  const report = await compare([own, files[1]], { ...small, methods: ["svc", "bs"], exhaustive: true });
  const { stdout } = await shell(`${commandLine(report)} --json`, folder);
  expect(withoutTiming(JSON.parse(stdout))).toEqual(withoutTiming(report));
});

test("serve gives the built page and nothing beside it", async () => {
  const folder = scratchFolder();
  cpSync(fromRoot("lib/node"), join(folder, "lib/node"), { recursive: true });
  symlinkSync(fromRoot("node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  mkdirSync(join(folder, "dist"));
  writeFileSync(join(folder, "dist/index.html"), "page");
  writeFileSync(join(folder, "dist/core.wasm"), "");
  const server = spawn(process.execPath, [join(folder, "lib/node/cli.js"), "--port", "0"]);
  onTestFinished(() => void server.kill());
  const { port } = new URL(String((await once(server.stdout, "data"))[0]));
  const request = async (path, headers = {}) => {
    const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
    return [response.resume().statusCode, response.headers["content-type"]];
  };
  expect(await request("/", { range: "bytes=3-1" })).toEqual([200, "text/html;charset=utf-8"]);
  expect(await request("/core.wasm")).toEqual([200, "application/wasm"]);
  for (const path of ["/package.json", "/../package.json", "/%2e%2e/package.json"])
    expect((await request(path))[0]).toBe(404);
});
