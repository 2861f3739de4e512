export { type OptionField, optionFields } from "./fields";
export { pickOptions, resolveOptions } from "./resolve";
export { defaultSettings, optionsSchema, paperPreset } from "./schema";
export type { FileOptions, Hierarchy, Options, ResolvedOptions, Settings } from "./schema";
export { optionsFromText, optionText } from "./text";
