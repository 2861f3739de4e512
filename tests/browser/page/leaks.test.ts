import { expect, test } from "vitest";
import { fault } from "../../library/screen/support.ts";
import { shownReport } from "../support/embedded.ts";
import { button, compare, expectText, pick, smallQuery, usePage } from "./support.ts";

const site = usePage();
const query = `${smallQuery}&methods=weighted`;
const ignored = ({ datasets }) =>
  datasets[0].columns.filter(({ role }) => role === "ignored").map(({ name }) => name);

test("flags that give the class are left out from the preview in one click", async () => {
  const page = await site.open(query);
  await pick(page, fault("leaks/leak-in-parts.csv"));
  await button(page, 'Leave out "mode_a", "mode_b" and "mode_c"').click();
  await expect.poll(() => page.locator(".caution").count()).toBe(0);
  await compare(page);
  expect(ignored(await shownReport(page))).toEqual(["mode_a", "mode_b", "mode_c"]);
});

test("the verdict opens with a near copy of the class, and offers to compare without it", async () => {
  const page = await site.open(query);
  await pick(page, fault("leaks/near-twin.csv"));
  await compare(page);
  await expectText(page.locator(".headline"), /told from "refund" alone/);
  await button(page, 'Leave out "refund" and compare again').click();
  await expectText(page.locator(".headline"), /^(?!.*refund)/);
  expect(ignored(await shownReport(page))).toEqual(["refund"]);
});
