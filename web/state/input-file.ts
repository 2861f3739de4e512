import {
  describe,
  type Description,
  type FileOptions,
  looksLikeScores,
  pickOptions,
  type Problem,
  readTable,
  type Table,
} from "../../wasm/src";
import { Job, type JobControls } from "./job";
import type { Listener } from "./listener";
import { OptionForm } from "./option-form";
import { problemOf } from "./problem";

/** What roles are given to: a sheet, as its columns are named. */
interface Layout {
  sheet?: string;
  names: string;
}

/** One file of a comparison: its options, and the table and description that they lead to. */
export class InputFile {
  readonly form: OptionForm;
  readonly job: Job;
  table?: Table;
  description?: Description;
  /** The file to test on, and whether to do so though its columns are unlike this one's. */
  test?: { file: File; force?: boolean };
  /** A workbook's sheets, which stay known when one of them is refused. */
  sheets: string[] = [];
  /** Resolves when the description is up to date. */
  settled = Promise.resolve();
  /** Which columns the preview shows. */
  columnFilter = "";
  columnPage = 0;
  /** The reading options that `table` was read with, as JSON. */
  private readWith?: string;
  private layout?: Layout;
  private readonly rolesByLayout = new Map<string, FileOptions>();

  constructor(
    readonly file: File,
    options: FileOptions,
    private readonly settings: OptionForm,
    listener: Listener,
  ) {
    this.job = new Job(listener);
    this.form = new OptionForm(options, () => void this.refresh());
  }

  get options(): FileOptions {
    return pickOptions(this.form.options, "reading", "roles");
  }

  get problem(): Problem | undefined {
    return this.job.problem ?? this.description?.problem;
  }

  get ready(): boolean {
    return this.description !== undefined && !this.problem;
  }

  /** Whether to rank the file at once. A table that can be compared is taken for data, whatever it looks like. */
  get holdsScores(): boolean {
    return this.table !== undefined && !this.ready && looksLikeScores(this.table);
  }

  testOn(test: InputFile["test"]): void {
    this.test = test;
    void this.refresh();
  }

  refresh(): Promise<void> {
    this.settled = this.job.run(async (controls) => {
      const table = await this.read(controls);
      const options = { ...this.settings.options, ...this.options, signal: controls.signal };
      const description = await describe(table, {
        ...options,
        test: this.test?.file,
        force: this.test?.force,
      });
      if (!controls.signal.aborted) this.description = description;
    });
    return this.settled;
  }

  /** Puts the roles of the last layout away, and brings back any that were given to this one. */
  private switchRoles({ dialect, columns }: Table): void {
    const { layout: last, form, rolesByLayout } = this;
    this.layout = { sheet: dialect.sheet, names: JSON.stringify(columns.map(({ name }) => name)) };
    if (!last) return;
    const roles = pickOptions(form.options, "roles");
    rolesByLayout.set(JSON.stringify(last), roles);
    const kept =
      rolesByLayout.get(JSON.stringify(this.layout)) ?? (last.names === this.layout.names ? roles : {});
    form.options = { ...pickOptions(form.options, "reading"), ...kept };
  }

  /** Reads the file again only if the way of reading it has changed. */
  private async read(controls: JobControls): Promise<Table> {
    const reading = pickOptions(this.form.options, "reading");
    const previous = this.table;
    if (previous && JSON.stringify(reading) === this.readWith) return previous;
    try {
      const table = await readTable(this.file, { ...reading, ...controls });
      controls.signal.throwIfAborted();
      this.switchRoles(table);
      this.sheets = table.sheets;
      this.readWith = JSON.stringify(reading);
      this.description = undefined;
      this.columnPage = 0;
      return (this.table = table);
    } catch (error) {
      if (controls.signal.aborted) throw error;
      this.table = this.description = undefined;
      this.sheets = (problemOf(error).details?.sheets as string[] | undefined) ?? this.sheets;
      throw error;
    }
  }
}
