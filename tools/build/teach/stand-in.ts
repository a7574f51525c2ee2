// What the gallery shows for a demo whose data is too large to fetch unasked: a sample of that data.
import { readFileSync, statSync } from "node:fs";
import { crc32, deflateSync, gunzipSync } from "node:zlib";
import { readIdx } from "../../../www/data/formats.ts";
import type { Engine } from "../../../www/engine/client.ts";
import type { Demo } from "../../../www/shell/demo.ts";
import { fill, type Language, plainText } from "../../../www/text/phrase.ts";
import { settingsOf, withScenes } from "../../scenes.ts";
import { writeAsset } from "../output.ts";
import { strings } from "./strings.ts";

/** In bytes. */
const LIGHT = 300_000;
const [ACROSS, DOWN] = [6, 4];

/** Empty for a light demo. `turn` picks the sample, so that demos on the same data differ. */
export async function standIn(demo: Demo, turn: number, language: Language): Promise<string> {
  const file = (await filesOf(demo)).find((path) => statSync(path).size > LIGHT);
  if (!file) return "";
  const size = (statSync(file).size / 1e6).toFixed(1);
  const label = plainText(fill(strings.preview, { size }), language);
  const sample = file.endsWith("idx3-ubyte.gz")
    ? `<img src="../${writeAsset("sample", "png", contactSheet(file, turn))}" alt="" loading="lazy">`
    : "";
  return `${sample}<button type="button">${label}</button>`;
}

/** The files that a demo reads before it first computes, which is where this stops it. */
function filesOf(demo: Demo): Promise<string[]> {
  return withScenes(
    ({ engine }) =>
      new Promise<string[]>((found, failed) => {
        const files: string[] = [];
        const stop = () => new Promise<never>(() => found(files));
        const watched: Engine = {
          call: stop,
          open: stop,
          memo: engine.memo,
          extra: (_, work) => work(),
          own: undefined,
          file(name) {
            files.push(`www/data/${name}`);
            return engine.file(name);
          },
          get heavy() {
            return watched;
          },
        };
        demo.compute({ ...settingsOf(demo, ""), engine: watched }).then(stop, failed);
      }),
  );
}

function contactSheet(file: string, turn: number): Buffer {
  const { values, cols, shape } = readIdx(gunzipSync(readFileSync(file)));
  const [count, height, width] = shape;
  const stride = Math.floor(count / (ACROSS * DOWN));
  const lines = Array.from({ length: DOWN * height }, (_, y) => {
    const pieces = Array.from({ length: ACROSS }, (_, x) => {
      const picture = (Math.floor(y / height) * ACROSS + x) * stride + (turn % stride);
      const start = picture * cols + (y % height) * width;
      return values.subarray(start, start + width);
    });
    return Buffer.concat(pieces);
  });
  return greyPng(lines);
}

function greyPng(lines: Buffer[]): Buffer {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, ...parts: Buffer[]) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  const unfiltered = Buffer.concat(lines.flatMap((line) => [Buffer.of(0), line]));
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", word(lines[0].length), word(lines.length), Buffer.of(8, 0, 0, 0, 0)),
    chunk("IDAT", deflateSync(unfiltered)),
    chunk("IEND"),
  ]);
}
