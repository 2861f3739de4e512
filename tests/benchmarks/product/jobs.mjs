// What is timed, through the public library. The same code runs in Chromium and in Node.

async function timed(work) {
  const started = performance.now();
  const result = await work();
  return { seconds: (performance.now() - started) / 1000, result };
}

const sixtyRows = `x,y,class\n${Array.from({ length: 60 }, (_, row) => `${Math.sin(row)},${Math.cos(3 * row)},${row < 20 ? "a" : "b"}\n`).join("")}`;

export const jobs = {
  /** From files to report. Unless `cold`, it starts the workers on 60 rows first, as the peer does. */
  async compare(library, files, { cold, ...options }) {
    if (!cold) await library.compare(sixtyRows, { ...options, foldColumn: undefined });
    const { seconds, result } = await timed(() => library.compare(files, options));
    if (result.failures.length > 0) throw new Error(result.failures[0].message);
    const means = result.datasets.flatMap(({ methods }) => Object.values(methods).map(({ gm }) => gm.mean));
    const gm = means.reduce((sum, mean) => sum + mean) / means.length;
    return { seconds, gm, coreBytes: result.timing.peakMemoryBytes };
  },

  /** Several comparisons of one method each, on a table that is in memory, as the rivals' is. */
  async variants(library, [file], { variants, foldColumn, ...common }) {
    const table = await library.readTable(file);
    const measures = {};
    for (const [title, options] of Object.entries(variants)) {
      await library.compare(sixtyRows, { ...common, ...options });
      const { seconds, result } = await timed(() =>
        library.compare(table, { ...common, ...options, foldColumn }),
      );
      if (result.failures.length > 0) throw new Error(result.failures[0].message);
      const [{ auc, ap, gm }] = Object.values(result.datasets[0].methods);
      measures[title] = { seconds, auc: auc.mean, ap: ap.mean, gm: gm.mean };
    }
    return { variants: measures };
  },

  async estimated(library, [file], options) {
    const table = await library.readTable(file);
    const { seconds } = library.estimate([await library.describe(table, options)], options);
    return { ...(await jobs.compare(library, [table], options)), estimated: seconds };
  },

  /** A comparison, or a step of parts/features.ts. Steps that need a model train it first. */
  async feature(library, [file, test], { texts, step = "compare" }) {
    const options = library.optionsFromText({ ...texts, method: "weighted" });
    const { workers } = options;
    const model = ["why", "onnx"].includes(step) && (await library.train(file, options));
    const { seconds } = await timed(
      {
        compare: () => library.compare(file, options),
        test: () => library.compare(file, { ...options, test }),
        train: () => library.train(file, options),
        importance: () => library.importance(file, options),
        vectors: () => library.train(file, { ...options, vectors: 20 }),
        why: () => library.predictCsv(model, file, { why: 3, workers, write() {} }),
        onnx: () => library.exportOnnx(model),
        resample: () => library.resample(file, { method: "bs", workers }),
        folds: () => library.folds(file, options),
      }[step],
    );
    return { seconds };
  },

  async read(library, [file]) {
    await library.readTable(sixtyRows);
    const { seconds, result } = await timed(() => library.readTable(file));
    return { seconds, rows: result.rows };
  },

  async train(library, [file], options) {
    return { model: await library.train(file, options) };
  },

  /** Rows that are in memory, as the peer's are. */
  async score(library, [file], { model }) {
    const table = await library.readTable(file);
    const { seconds, result } = await timed(() => library.predict(model, table));
    return {
      seconds,
      positives: result.predicted.filter((label) => label === model.classes[1].label).length,
    };
  },

  async scoreFile(library, [file], { model }) {
    const { seconds, result } = await timed(() => library.predictCsv(model, file, { write() {} }));
    return { seconds, rows: result.rows };
  },
};
