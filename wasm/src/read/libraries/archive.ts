import { Gunzip, Unzip, UnzipInflate, zipSync } from "fflate";

export const archive = { Gunzip, Unzip, UnzipInflate, zipSync };
