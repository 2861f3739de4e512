import { expect, test } from "vitest";
import { input } from "../../library/support/index.ts";
import { shownReport } from "../support/embedded.ts";
import {
  allowFits,
  button,
  compare,
  expectText,
  openTab,
  pick,
  save,
  smallQuery,
  untilStalled,
  usePage,
} from "./support.ts";

const site = usePage();
const clean = input("clean.csv");
const twoMethods = `${smallQuery}&methods=svc,bks`;

async function compared(file = clean) {
  const page = await site.open(twoMethods);
  await pick(page, file);
  await compare(page);
  await shownReport(page);
  return page;
}

const asksOnLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("leaving asks until the report and the model are saved, and a cancelled training costs no model", async () => {
  const page = await compared();
  expect(await asksOnLeaving(page)).toBe(true);
  await openTab(page, "Export");
  await save(page, "Save report");
  expect(await asksOnLeaving(page)).toBe(false);

  await openTab(page, "Model");
  await button(page, /^Train bks/).click();
  await page.getByRole("slider", { name: "Operating point" }).press("Home");
  expect(await asksOnLeaving(page)).toBe(true);
  const model = await save(page, "Save the model");
  expect(await asksOnLeaving(page)).toBe(false);
  await pick(page, clean);
  const scored = await save(page, "Save the scored rows");

  await allowFits(page, 0, "train");
  await page.getByText("Train another model").click();
  await button(page, /^Train svc/).click();
  await untilStalled(page);
  await button(page, "Cancel").click();
  expect((await save(page, "Save the model")).text).toBe(model.text);
  expect((await save(page, "Save the scored rows")).text).toBe(scored.text);

  await allowFits(page, Infinity);
  await button(page, /^Train svc/).click();
  await page.getByRole("heading", { name: "svc, trained on clean" }).waitFor();
});

test("a run that the author started does not ask on leaving", async () => {
  const page = await site.open(`${twoMethods}&sample=doughnut&autorun`);
  await page.getByRole("tab", { name: "Export" }).waitFor();
  await expect.poll(() => asksOnLeaving(page)).toBe(false);
});

test("a LibreOffice workbook keeps its menu and each sheet's roles, and the results name the sheet", async () => {
  const page = await site.open(twoMethods);
  await pick(page, input("libreoffice-sheets.xlsx"));
  await page.getByLabel("Role of age").selectOption("Left out");
  const sheet = page.getByLabel("Sheet", { exact: true });
  await sheet.selectOption("Sites");
  await page.getByLabel("Role of site").selectOption("Left out");
  await sheet.selectOption("Empty");
  await expectText(page.getByRole("alert"), /"Empty" is empty/);
  await sheet.selectOption("Sites");
  expect(await page.getByLabel("Role of site").inputValue()).toBe("ignored");
  await sheet.selectOption("Patients");
  expect(await page.getByLabel("Role of age").inputValue()).toBe("ignored");
  await compare(page);
  await shownReport(page);
  await expectText(page.locator(".title-bar"), /Sheet "Patients".*Gaussian kernel/);
});

test("the explorer keeps its sliders, and results lead back to their own file", async () => {
  const page = await compared();
  await openTab(page, "Explorer");
  const neighbours = page.getByRole("slider", { name: /neighbours/ });
  await neighbours.press("End");
  await openTab(page, "Results");
  await openTab(page, "Explorer");
  expect(await neighbours.inputValue()).toBe("20");

  await button(page, "Start again").click();
  await pick(page, input("three-classes.csv"));
  await page.getByLabel("Role of site").selectOption("Left out");
  await button(page, "Back to the results").click();
  await button(page, "Change data or settings").click();
  await page.getByLabel("Role of age").waitFor();
  await button(page, "Back to the results").click();
  await button(page, "Back to three-classes.csv").click();
  expect(await page.getByLabel("Role of site").inputValue()).toBe("ignored");
});

test("another file replaces one that was read but cannot be used", async () => {
  const page = await site.open();
  await pick(page, input("bad-one-minority-row.csv"));
  await button(page, "Open another file").waitFor();
  await pick(page, clean);
  await expectText(page.locator(".title-bar"), /^clean\.csv/);
});
