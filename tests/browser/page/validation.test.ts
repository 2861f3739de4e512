import { expect, test } from "vitest";
import { draws, fileOf, times } from "../../library/screen/support.ts";
import { shownReport } from "../support/embedded.ts";
import {
  button,
  compare,
  expectText,
  onDisk,
  openTab,
  pick,
  save,
  smallQuery,
  tableRows,
  usePage,
} from "./support.ts";

const site = usePage();
const query = `${smallQuery}&methods=weighted,logistic`;

function cases(seed, count, share = () => 0.25) {
  const random = draws(seed);
  return times(count, (row) => {
    const label = random.flag(share(row / count));
    return { ...random.noise(3, 1, { x1: 1.5 * label }), label };
  });
}

test("the preview offers time order where the class drifts, and the results go by period", async () => {
  const page = await site.open(query);
  await pick(page, await onDisk(fileOf(cases(1, 400, (time) => 0.05 + 0.5 * time))));
  await button(page, "Validate in time order").click();
  await expect.poll(() => page.getByLabel("Time order").inputValue()).toBe("row");
  await compare(page);
  expect((await shownReport(page)).datasets[0].validation.kind).toBe("forward");
  expect((await tableRows(page, /by period/)).map(([period]) => period)).toEqual([
    "Rows 101 to 200",
    "Rows 201 to 300",
    "Rows 301 to 400",
  ]);
});

test("a second file is marked as the test set", async () => {
  const page = await site.open(query);
  await pick(
    page,
    await onDisk(fileOf(cases(1, 120), "spring")),
    await onDisk(fileOf(cases(2, 70), "autumn")),
  );
  await button(page, "Test on autumn.csv").click();
  await expectText(page.locator(".test-file"), /Tested on autumn.csv: 70 rows/);
  await compare(page);
  const { datasets } = await shownReport(page);
  expect(datasets.map(({ name, validation }) => [name, validation.testFile])).toEqual([
    ["spring", "autumn.csv"],
  ]);
  await openTab(page, "Export");
  const { text } = await save(page, "Save folds");
  expect([text.match(/,train,/g).length, text.match(/,test,/g).length]).toEqual([120, 70]);
});
