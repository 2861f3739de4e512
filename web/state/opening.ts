// What becomes of files, whoever brings them: a study, a report on show, a model, or rows to score.
import { type FileOptions, type Options, pickOptions, rank, studyFiles, warmUp } from "../../wasm/src";
import { bringsData } from "../element/configuration";
import { authorFiles } from "./author-files";
import { InputFile } from "./input-file";
import { Outcome } from "./outcome";
import { sortFiles } from "./saved-files";
import type { Session } from "./session";

interface Arrival {
  files: File[];
  options: FileOptions;
  signal: AbortSignal;
}

function fileOptionsOf(options: Options): FileOptions {
  return pickOptions(options, "reading", "roles");
}

/** While a study is being set up, new files join it. They replace their namesakes, the unreadable, and a lone file that cannot be used. */
async function addTables(session: Session, { files, options, signal }: Arrival): Promise<void> {
  const { stage, inputs, settings, listener } = session;
  const stays = ({ file, job }: InputFile): boolean =>
    stage === "setup" &&
    !session.awaitsAnotherFile &&
    !job.problem &&
    !files.some(({ name }) => name === file.name);
  const added = files.map((file) => new InputFile(file, options, settings, listener));
  session.setInputs([...inputs.filter(stays), ...added]);
  session.selected = added[0];
  session.go("setup");
  warmUp(settings.options);
  await Promise.all(added.map((input) => input.refresh()));
  signal.throwIfAborted();
  const [first] = added;
  if (session.inputs.length === 1 && first.holdsScores && first.table) await session.rankScores(first.table);
  else
    session.selected =
      session.inputs.find((input) => added.includes(input) && !input.ready) ?? session.selected;
}

async function take(session: Session, arrival: Arrival): Promise<void> {
  const { signal } = arrival;
  const { tables, reports, model } = await sortFiles(await studyFiles(arrival.files, signal));
  signal.throwIfAborted();
  if (model) {
    // The table to score may have come first.
    if (tables.length === 0 && session.stage === "setup" && session.inputs.length === 1) {
      tables.push(session.inputs[0].file);
    }
    session.openModel(model);
  }
  if (reports.length > 0) {
    const report =
      reports.length + tables.length === 1 ? reports[0] : await rank([...reports, ...tables], { signal });
    session.setInputs([]);
    session.showFinished(new Outcome(report));
  } else if (tables.length > 0) {
    const bench = session.benchOnShow;
    // How numbers and dates are spelt is said for every file that a model is to read.
    const { decimal, dateOrder, force, why } = session.configuration.options;
    if (bench) bench.takeRows(tables, { ...arrival.options, decimal, dateOrder, force, why });
    else await addTables(session, { ...arrival, files: tables });
  }
}

export async function openAuthorData(session: Session): Promise<void> {
  const { configuration, listener } = session;
  const opened = await session.opening.run(async ({ signal }) => {
    const { files, failure } = await authorFiles(configuration, signal);
    await take(session, { files, options: fileOptionsOf(configuration.options), signal });
    if (failure) throw failure;
    return true;
  });
  if (!opened || !configuration.autorun) return;
  // A script that waits for the result must hear why none will come.
  const problem = session.selected?.description?.problem;
  if (problem && !session.canCompare) listener.failed(problem);
  await session.compare();
  // It was not the reader's work, and the next visit makes it again.
  if (session.outcome) session.choose(session.outcome, { unsaved: false });
}

/** The author's columns and dialect describe the author's data, so a reader's files get them only if there is none. */
export async function openFiles(session: Session, files: File[]): Promise<void> {
  const { configuration } = session;
  const options = bringsData(configuration) ? {} : fileOptionsOf(configuration.options);
  await session.opening.run(({ signal }) => take(session, { files, options, signal }));
}

export async function runSample(session: Session, files: File[]): Promise<void> {
  await session.opening.run(({ signal }) => take(session, { files, options: {}, signal }));
  await session.compare();
}
