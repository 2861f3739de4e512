import { type OptionField, type Options, optionsFromText, optionText } from "../../wasm/src";
import { problemOf } from "./problem";

/** Options as they are being edited. A refused entry is kept beside them, so that it can be corrected. */
export class OptionForm {
  readonly refusals = new Map<OptionField["key"], { text: string; message: string }>();

  constructor(
    public options: Options,
    private readonly edited: () => void,
  ) {}

  get valid(): boolean {
    return this.refusals.size === 0;
  }

  textOf(field: OptionField): string {
    const value = this.options[field.key] ?? field.default;
    return this.refusals.get(field.key)?.text ?? (value === undefined ? "" : optionText(field, value));
  }

  isDefault(field: OptionField): boolean {
    return this.textOf(field) === (field.default === undefined ? "" : optionText(field, field.default));
  }

  /** No text returns the option to its default. */
  enter({ key }: OptionField, text: string | undefined): void {
    try {
      this.options = { ...this.options, [key]: optionsFromText({ [key]: text })[key] };
      this.refusals.delete(key);
    } catch (error) {
      this.refusals.set(key, { text: text ?? "", message: problemOf(error).message });
    }
    this.edited();
  }

  replace(options: Options): void {
    this.options = options;
    this.refusals.clear();
    this.edited();
  }
}
