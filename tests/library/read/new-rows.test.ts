import { expect, test } from "vitest";
import { featuresFor, labelsFor } from "../../../wasm/src/dataset";
import { parseTable, readRecords } from "../../../wasm/src/read";
import { clean, csv, input, measure, prepared, rare, valuesOf } from "./support";

const { schema, targetColumn, dataset } = await prepared(clean);

test.each(["clean.csv", "same-tab-decimal-comma.txt", "same-class-first.csv", "same-weka.arff"])(
  "%s reads as the training rows did",
  async (name) => {
    const table = await parseTable(input(name));
    expect(featuresFor(JSON.parse(JSON.stringify(schema)), table)).toEqual({
      features: dataset.features,
      warnings: Array(90).fill(""),
      notes: [],
    });
    expect(labelsFor(targetColumn, table)).toEqual(dataset.labels);
  },
);

test("columns are matched by name, and odd cells are harmless", async () => {
  const table = await parseTable(
    "Region,extra,Marker,history,dose,AGE\nna,1,2.5,gout,1.5,NA\n,2,3.5,NONE,?,40\n",
  );
  const read = featuresFor(schema, table);
  expect([...read.features.values]).toEqual([NaN, 40, 1.5, NaN, -1, 2, 2.5, 3.5, 2, NaN]);
  expect(read.warnings).toEqual([
    "age: empty; history: not known to the model",
    "dose: empty; region: empty",
  ]);
  expect(labelsFor(targetColumn, table)).toBeUndefined();
});

test("the model's types decide, not the new file's", async () => {
  const saved = [
    { name: "a", type: "category", levels: ["1", "2", "3b"] },
    { name: "b", type: "yes-no" },
  ];
  const { features } = featuresFor(saved, await parseTable("a,b\n2.0,1\n1,0\n"));
  expect([...features.values]).toEqual([1, 0, 1, 0]);
});

test.each([
  ["age,dose,region\n1,2,EU\n", /"history" and "marker"/],
  ["age,dose,marker,region,history\n2024-01-02,1,2,EU,none\n2024-01-03,1,2,EU,none\n", /"age" held numbers/],
  ["age,dose,marker,region,history\nold,1,2,EU,none\nyoung,1,2,EU,none\n", /"age" held numbers/],
  ['age,dose,marker,region,history\n40,"1,368",2,EU,none\n', /decimal mark/],
])("new rows that would be misread are refused (%#)", async (text, cause) => {
  const table = await parseTable(text);
  expect(() => featuresFor(schema, table)).toThrow(cause);
});

test("a mark that training never met is settled by the training range", async () => {
  const table = await parseTable("age\tdose\tmarker\tregion\thistory\n40\t1,368\t2\tEU\tnone\n");
  expect(featuresFor(schema, table).features.values[1]).toBe(1.368);
});

test("words that training read as numbers are remembered", async () => {
  const trained = await prepared(csv({ visits: (row) => ["None", "1", "2", "3"][row % 4], class: rare }));
  const table = await parseTable("visits,x\nnone,1\nunknown,1\n", { everyRow: true, names: ["visits"] });
  expect([...featuresFor(trained.schema, table).features.values]).toEqual([0, NaN]);
});

test("labels follow the training file's classes", async () => {
  const labels = async (target, cells) => [
    ...labelsFor(
      target,
      await parseTable(csv({ x: measure, [target.name]: (row) => cells[row] }, cells.length)),
    ),
  ];
  expect(await labels(targetColumn, ["YES", "0", "", "maybe"])).toEqual([1, 0, -1, -1]);
  const several = csv({ x: measure, class: (row) => "abcd"[row % 4] });
  const againstRest = await prepared(several, { positive: "b", dropClasses: ["d"] });
  expect(await labels(againstRest.targetColumn, ["a", "B", "d", "new", "NA"])).toEqual([0, 1, -1, -1, -1]);
});

test("a long file comes in batches, which keep what the first rows proved", async () => {
  const rows = 25_000;
  const columns = {
    x: (row) => (row === 0 ? "0,5" : "1,368"),
    when: (row) => (row === 0 ? "13/02/2024" : "01/02/2024"),
    pad: () => "p".repeat(80),
    class: rare,
  };
  const batches = [];
  for await (const batch of readRecords(new Blob([csv(columns, rows, "\t")]))) batches.push(batch);
  expect(batches.length).toBeGreaterThan(2);
  expect(batches.flatMap(({ cells }) => cells)).toHaveLength(rows);
  const { table, header, cells } = batches.at(-1);
  expect(header).toEqual(Object.keys(columns));
  expect(cells[0][0]).toBe("1,368");
  expect([valuesOf(table, 0)[0], valuesOf(table, 1)[0]]).toEqual([1.368, 19754]);
  expect(table.columns.filter((column) => column.problem)).toEqual([]);
});
