// A host page's data, read with no dialog.
import {
  canLabel,
  checkFeatures,
  chooseRows,
  columnNamed,
  defaultChoices,
  remarksOn,
  tableOf,
} from "../../../table/choose.ts";
import { refusal } from "../../../table/messages.ts";
import { MOST_CLASSES, type Needs, type OwnData } from "../../../table/own.ts";
import type { Found } from "../../../table/scan.ts";
import { plainText } from "../../../text/phrase.ts";
import { parse } from "./parse.ts";
import { readPictures } from "./pictures.ts";

/**
 * The choices are the element's attributes, as typed. With nobody to ask, no row is dropped, filled
 * or sampled, and the notices go to the console for the page's author.
 */
export async function readGiven(
  file: File,
  needs: Needs,
  given: { columns: string | null; label: string | null },
): Promise<OwnData> {
  if (needs.kind === "pictures") return (await readPictures([file], needs)).pictures;
  const found = await parse(file, {});
  const choices = defaultChoices(found, needs, {
    features: given.columns?.trim()
      ? namesIn(given.columns).map((name) => columnOf(found, name))
      : undefined,
    label:
      given.label === null
        ? undefined
        : given.label.trim()
          ? columnOf(found, given.label.trim())
          : null,
  });
  const { features, label } = choices;
  checkFeatures(found, features);
  if (label && !canLabel(label))
    throw refusal("classes", { column: label.name, most: MOST_CLASSES });
  const gappy = !needs.blanks && features.find(({ firstGap }) => firstGap);
  if (gappy) throw refusal("blank", { row: gappy.firstGap, column: gappy.name });
  for (const { code, phrase } of remarksOn(found, features, label)) {
    console.info(`unlabeled-demo: ${plainText([phrase], "en")} (${code})`);
  }
  return tableOf(found, choices, chooseRows(found, choices, Infinity).rows, file.name);
}

/** Between commas; a name that holds one is put in quotation marks. */
function namesIn(list: string): string[] {
  const names = [...list.matchAll(/\s*"([^"]*)"\s*|[^,]+/g)];
  return names.map(([bare, quoted]) => quoted ?? bare.trim()).filter(Boolean);
}

/** By name or else by place, counting from 1. */
function columnOf(found: Found, name: string) {
  const isPlace = /^\d+$/.test(name) && !found.columns.some((column) => column.name === name);
  return (isPlace && found.columns[Number(name) - 1]) || columnNamed(found, name);
}
