// What the page takes from the library beyond index.ts, so that it words and orders things as the command does.
// Unlike index.ts, this is no promise to other programs.
export { isBaseline } from "./catalogue";
export { noGroup, rowOrder } from "./dataset/options";
export type { ColumnDescription, Role } from "./dataset/types";
export { byteOrderMark } from "./export/csv";
export { download } from "./pool/download";
export { meanAndSpread } from "./report/cells";
export { columnBlocks } from "./report/column-blocks";
export * from "./report/effects-table";
export * from "./report/format";
export * from "./report/scope";
export * from "./report/standing";
export { datasetVerdictParts, type VerdictParts, verdictParts } from "./report/verdict";
export * from "./text/wording";
export { containsRows } from "./model/file";
export { modelParts } from "./model/parts";
export { candidatesOf, noKernel } from "./options/candidates";
export { defaultSampler, resampledRows, samplers } from "./api/resample";
