import { Gunzip, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";

export const archive = { Gunzip, Unzip, UnzipInflate, unzipSync, zipSync };
