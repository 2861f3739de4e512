/** Plain data only, so that it survives `postMessage` and JSON. */
export type Details = Record<string, unknown>;

/** Something the user should know about a result. */
export interface Note {
  code: string;
  message: string;
  /**
   * A `headline` puts the whole result in doubt, and opens the verdict. A `caveat` changes how far it can be
   * trusted, and is part of the verdict. Routine notes have no rank.
   */
  rank?: "headline" | "caveat";
  /** The columns that the note advises to leave out. */
  columns?: string[];
  /** The time order that it advises to validate in. */
  timeColumn?: string;
}

/** A refusal as plain data: the message names the cause and the remedy. */
export interface Problem extends Pick<Note, "code" | "message"> {
  details?: Details;
}

/** Every failure that the user can put right. Programs test `code`; people read `message`. */
export class KernelSmoteError extends Error implements Problem {
  override name = "KernelSmoteError";
  readonly code: string;
  readonly details?: Details;

  constructor(code: string, message: string, details?: Details) {
    super(message);
    this.code = code;
    this.details = details;
  }

  static from({ code, message, details }: Problem): KernelSmoteError {
    return new KernelSmoteError(code, message, details);
  }

  toProblem(): Problem {
    return { code: this.code, message: this.message, details: this.details };
  }
}
