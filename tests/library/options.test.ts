import fc from "fast-check";
import { defaultSettings, optionFields, optionsFromText, optionText, resolveOptions } from "kernel-smote";
import { expect, test } from "vitest";

test("the defaults are the documented protocol", () => {
  expect(defaultSettings).toMatchObject({
    methods: ["svc", "weighted", "bs", "bks", "adaptive", "logistic", "trees"],
    kernel: ["gaussian"],
    folds: 5,
    innerFolds: 5,
    repeats: "auto",
    seed: 0,
    c: [0.001, 0.01, 0.1, 1, 10, 100, 1000],
    dimensions: 10,
    neighbours: 5,
    dangerNeighbours: 10,
    multiclass: "ovo",
  });
});

test("text is read by each option's own type", () => {
  const texts = {
    "inner-folds": "3",
    c: "10, 1e-1,Inf",
    dimensions: "auto",
    methods: "SVC,bks",
    exhaustive: "",
    header: "false",
    positive: "01",
    target: "no",
    decimal: ",",
    separator: "\t",
    ignore: '["weight, kg"]',
    hierarchy: '[["a","A"],"b"]',
    autorun: "",
  };
  expect(optionsFromText(texts)).toEqual({
    innerFolds: 3,
    c: [10, 0.1, "inf"],
    dimensions: "auto",
    methods: ["svc", "bks"],
    exhaustive: true,
    header: false,
    positive: "01",
    target: "no",
    decimal: ",",
    separator: "\t",
    ignore: ["weight, kg"],
    hierarchy: [["a", "A"], "b"],
  });
});

test("grids are put in order, so that the same grid gives the same settings", () => {
  expect(resolveOptions({ c: [Infinity, 10, 2, 10], kernel: "linear" })).toMatchObject({
    c: [2, 10, "inf"],
    kernel: ["linear"],
  });
});

test.each([
  [{ folds: "1" }, /folds cannot be 1\. Give a whole number from 2/],
  [{ folds: "" }, /folds cannot be ""/],
  [{ c: "1,abc" }, /c cannot be "abc"\. Give a number above 0, or inf/],
  [{ gamma: "Infinity" }, /gamma cannot be Infinity/],
  [{ methods: "" }, /at least one value/],
  [{ methods: "svm" }, /"svm"\. Give one of svc, weighted/],
  [{ kernel: "linear,rbf" }, /"rbf"\. Give one of gaussian/],
  [{ hierarchy: "(a,b)" }, /nested lists/],
  [{ decimal: ";" }, /"\." or ","/],
])("%j is refused with the remedy", (texts, message) => {
  expect(() => optionsFromText(texts)).toThrow(message);
});

test("a misspelt option is refused, not ignored", () => {
  expect(() => resolveOptions({ inner_folds: 3 } as never)).toThrow(/no option "inner_folds".*innerFolds/);
});

test("any list of names survives being written as text", () => {
  const field = optionFields.find(({ key }) => key === "ignore");
  const name = fc.string({ unit: fc.constantFrom(...'a1 ,["]') });
  const survives = fc.property(fc.array(name), (ignore) => {
    expect(optionsFromText({ ignore: optionText(field, ignore) })).toEqual({ ignore });
  });
  fc.assert(survives, { seed: 1, numRuns: 500 });
});
