import type { Problem } from "../../errors";
import {
  ambiguousNumber,
  imposedMark,
  type Mark,
  markFor,
  marks,
  provenMark,
  roleUnder,
} from "../../read/decimal-mark";
import type { DecimalMark, MarkRole } from "../../read/reading";
import type { TrainingReading } from "../training-reading";
import { type Elsewhere, type FileContext, type Votes, weigh } from "./column-reader";

/** The cells in which one mark could stand before decimals or thousands. */
interface Doubt {
  cells: number;
  /** How many of them lie near the training range under each role. */
  near: Record<MarkRole, number>;
  value: number;
  line: number;
}

const usualMarks: Partial<Record<string, DecimalMark>> = { ",": ".", ";": "," };

function otherRole(role: MarkRole): MarkRole {
  return role === "decimals" ? "thousands" : "decimals";
}

/** The one role under which most of the cells lie near the training range, if there is just one. */
function roleByRange({ cells, near }: Doubt): MarkRole | undefined {
  const fitting = (["decimals", "thousands"] as const).filter((role) => near[role] > cells / 2);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** What a column of a new file shows about its marks, and the roles that follow from that and from training. */
export class MarkEvidence {
  readonly roles: Record<Mark["name"], MarkRole> = { point: "decimals", comma: "decimals" };
  private readonly proofs = { point: 0, comma: 0 };
  private readonly doubts = new Map<Mark, Doubt>();
  private largestCertain = 0;

  constructor(
    private readonly column: string,
    private readonly trained: TrainingReading | undefined,
    private readonly file: FileContext,
  ) {
    for (const mark of marks)
      this.roles[mark.name] = this.imposed(mark) ?? trained?.[mark.name] ?? "decimals";
  }

  addCertain(form: number, value: number): void {
    if (form === marks[0].proof) this.proofs.point++;
    else if (form === marks[1].proof) this.proofs.comma++;
    this.largestCertain = Math.max(this.largestCertain, Math.abs(value));
  }

  addDoubtful(mark: Mark, value: number, line: number, asDecimals: boolean, asThousands: boolean): void {
    const doubt = this.doubts.get(mark) ?? { cells: 0, near: { decimals: 0, thousands: 0 }, value, line };
    if (doubt.cells++ === 0) this.doubts.set(mark, doubt);
    if (asDecimals) doubt.near.decimals++;
    if (asThousands) doubt.near.thousands++;
  }

  /** From the cells that prove a mark, and from those that fit the training range under one role alone. */
  get votes(): Votes[] {
    return [this.proofVotes(), this.rangeVotes()];
  }

  settle(elsewhere: Elsewhere): { changed: boolean; problem?: Problem } {
    let changed = false;
    let problem: Problem | undefined;
    for (const [mark, doubt] of this.doubts) {
      const trained = this.trained?.[mark.name];
      const role =
        this.imposed(mark) ??
        (trained ? this.familiarRole(mark, trained, doubt, elsewhere) : this.newRole(mark, doubt, elsewhere));
      if (!role) problem ??= ambiguousNumber(this.column, mark, doubt.value, doubt.line);
      else if (role !== this.roles[mark.name]) [this.roles[mark.name], changed] = [role, true];
    }
    return { changed, problem };
  }

  /** What each role that some cells show says of the training column's spelling. */
  private votesFrom(shown: (mark: Mark) => [MarkRole | undefined, number]): Votes {
    const votes = { agreeing: 0, contrary: 0 };
    marks.forEach((mark, index) => {
      const other = this.trained?.[marks[1 - index].name];
      const expected = this.trained?.[mark.name] ?? (other && otherRole(other));
      const [role, cells] = shown(mark);
      if (role && expected) votes[role === expected ? "agreeing" : "contrary"] += cells;
    });
    return votes;
  }

  private proofVotes(): Votes {
    return this.votesFrom(({ name }) => ["decimals", this.proofs[name]]);
  }

  private rangeVotes(): Votes {
    return this.votesFrom((mark) => {
      const doubt = this.doubts.get(mark);
      return [doubt && roleByRange(doubt), doubt?.cells ?? 0];
    });
  }

  private imposed(mark: Mark): MarkRole | undefined {
    return roleUnder(imposedMark(mark, { dialect: this.file.dialect, given: this.file.decimal }), mark);
  }

  /** For a mark that the training column had: its role there, unless the file plainly gives it the other. */
  private familiarRole(
    mark: Mark,
    trained: MarkRole,
    doubt: Doubt,
    elsewhere: Elsewhere,
  ): MarkRole | undefined {
    const other = otherRole(trained);
    const byRange = roleByRange(doubt);
    if (byRange === trained) return trained;
    const own = this.proofVotes();
    // The cells in question are no witness for themselves.
    const contrary = elsewhere.marks.contrary - (byRange ? doubt.cells : 0);
    const votes = own.agreeing > 0 ? own : { ...elsewhere.marks, contrary };
    const verdict = weigh(votes, doubt.cells);
    if (verdict === "changed") return other;
    if (verdict === "kept" && votes.agreeing > 0 && votes.contrary >= own.contrary) return trained;
    const { separator = "" } = this.file.dialect;
    const hasOtherSeparator =
      separator !== this.trained?.separator && roleUnder(usualMarks[separator], mark) === other;
    if (byRange === other) return verdict === "open" || hasOtherSeparator ? other : undefined;
    return verdict === "open" || hasOtherSeparator ? undefined : trained;
  }

  /** For a mark that the training column lacked: as in any file, with the training range as a further witness. */
  private newRole(mark: Mark, doubt: Doubt, elsewhere: Elsewhere): MarkRole | undefined {
    const { dialect } = this.file;
    const mask = marks.reduce(
      (all, each) =>
        all | (this.proofs[each.name] > 0 ? each.proof : 0) | (this.doubts.has(each) ? each.doubt : 0),
      0,
    );
    const range = this.trained?.range;
    if (range) {
      const proven = mask & mark.proof ? mark.sign : (provenMark(mask) ?? elsewhere.mark);
      if (proven) return roleUnder(proven, mark);
      const byRange = roleByRange(doubt);
      if (byRange) return dialect.separator === "," && byRange !== roleUnder(".", mark) ? undefined : byRange;
    }
    const largest = (): number => (range ? Math.max(-range[0], range[1]) : this.largestCertain);
    return roleUnder(
      markFor(mask, largest, mark, { dialect, given: undefined, elsewhere: elsewhere.mark }),
      mark,
    );
  }
}
