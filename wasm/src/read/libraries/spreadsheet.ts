import { read, SSF } from "@e965/xlsx";

export const spreadsheet = { read, isDateFormat: (SSF as { is_date: (format: string) => boolean }).is_date };
