import { readdirSync, readFileSync, statSync } from "node:fs";
import { type Zippable, zipSync } from "fflate";
import { say, writeFile } from "../process.ts";
import { SITE } from "./output.ts";

const FOLDER = "unlabeled-course";
export const ZIP = `${FOLDER}.zip`;
/** The link to the zip, which the copy inside it must not have. */
const DOWNLOAD = /<p class="download">.*?<\/p>/;

/** Packs the whole site, to be opened from a disk. */
export function writeZip(): void {
  say(`Packing the course into ${SITE}/${ZIP}`);
  const files: Zippable = {};
  for (const file of readdirSync(SITE, { recursive: true, encoding: "utf8" }).sort()) {
    if (!statSync(`${SITE}/${file}`).isFile()) continue;
    const bytes = readFileSync(`${SITE}/${file}`);
    files[`${FOLDER}/${file.replaceAll("\\", "/")}`] = file.endsWith(".html")
      ? Buffer.from(bytes.toString().replace(DOWNLOAD, ""))
      : bytes;
  }
  writeFile(`${SITE}/${ZIP}`, zipSync(files));
}
