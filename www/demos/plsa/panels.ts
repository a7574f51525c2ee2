import { fixed } from "../../plot/format.ts";
import { drawMark } from "../../plot/marks.ts";
import { type Box, inset, type Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { Panel, View } from "../../shell/kit.ts";
import { climbPanel } from "../shared/em.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type PlsaView = View<Options, Scene>;

export const panels: Record<string, Panel<Options, Scene>> = {
  documents: { label: strings.documents, draw: drawDocuments },
  topics: { title: strings.topics, draw: drawTopics },
  climb: climbPanel(),
  typing: { controls: ["documents"] },
};

/** Fills a box from left to right with row `row` of these shares. */
function drawSplit(
  pen: Pen,
  box: Box,
  shares: ArrayLike<number>,
  row: number,
  k: number,
  alpha: number,
): void {
  let { x } = box;
  for (let c = 0; c < k; c++) {
    const width = box.width * shares[row * k + c];
    pen.rect({ ...box, x, width }, { fill: clusterColor(pen.theme, c), alpha });
    x += width;
  }
}

/** The words' boxes, at the largest size at which they fit. Each document starts a line. */
function flow(pen: Pen, { scene: { tokens, vocabulary }, say }: PlsaView, area: Box) {
  for (let size = 17; ; size *= 0.94) {
    let [x, line] = [0, -1];
    const places = tokens.map(({ document, word }, i) => {
      const width = Math.min(area.width, pen.measure(say(vocabulary[word]), { size }) + 0.7 * size);
      if (document !== tokens[i - 1]?.document || x + width > area.width) [x, line] = [0, line + 1];
      x += width + 0.25 * size;
      return { x: area.x + x - width - 0.25 * size, line, width };
    });
    const pitch = Math.min(2.4 * size, area.height / (line + 1));
    if (pitch < 1.65 * size && size > 3) continue;
    const height = Math.min(0.86 * pitch, 1.9 * size);
    return {
      size,
      boxes: places.map(({ x, line, width }) => ({ x, y: area.y + line * pitch, width, height })),
    };
  }
}

function drawDocuments(pen: Pen, view: PlsaView): void {
  const { scene, options, say, mix, highlight } = view;
  const { tokens, vocabulary, k, state } = scene;
  const { ink, accent } = pen.theme;
  if (tokens.length === 0) {
    pen.text(say(strings.empty), [pen.box.width / 2, pen.box.height / 2], {
      align: "center",
      maxWidth: pen.box.width,
    });
    return;
  }
  const margin = view.narrow ? 44 : 70;
  pen.text(say(view.narrow ? "φ" : strings.weights), [19, 8], { maxWidth: margin - 22 });
  pen.text(say(strings.words), [margin, 8], { maxWidth: pen.box.width - margin });
  const { size, boxes } = flow(pen, view, inset(pen.box, 21, 2, 0, margin));
  const [shares, weights] = [mix(({ shares }) => shares), mix(({ state }) => state.weights)];

  tokens.forEach(({ document, word, cell }, i) => {
    const box = boxes[i];
    const middle = box.y + box.height / 2;
    if (document !== tokens[i - 1]?.document) {
      pen.text(String(document + 1), [14, middle], { align: "right", size: Math.min(11, size) });
      drawSplit(
        pen,
        { x: 19, y: middle - size / 3, width: margin - 27, height: size / 1.5 },
        weights,
        document,
        k,
        1,
      );
    }
    const bar = box.height / 7;
    drawSplit(pen, box, shares, cell, k, state.step ? 0.22 : 0.12);
    drawSplit(
      pen,
      { ...box, y: box.y + box.height - bar, height: bar },
      shares,
      cell,
      k,
      state.step ? 1 : 0.6,
    );
    pen.text(say(vocabulary[word]), [box.x + box.width / 2, middle - bar / 3], {
      size,
      align: "center",
      color: ink,
      maxWidth: box.width,
    });
    if (i === options.probe) pen.rect(inset(box, -1), { stroke: ink, width: 2 }, 2);
    else if (word === (highlight ?? scene.probe?.word))
      pen.rect(box, { stroke: accent, width: 1.5 }, 2);
  });
  pen.handles({
    id: "words",
    count: tokens.length,
    at: (i) => [boxes[i].x + boxes[i].width / 2, boxes[i].y + boxes[i].height / 2],
    label: (i) =>
      say(strings.token, { word: vocabulary[tokens[i].word], i: tokens[i].document + 1 }),
    radius: 2 * size,
    hover: (move) => view.setHighlight(move && tokens[move.index].word),
    click: ({ index }) => view.set({ probe: index === options.probe ? null : index }),
  });
}

/** Each topic's likeliest words, in two rows of topics if there are many. */
function drawTopics(pen: Pen, { scene, say, mix, highlight }: PlsaView): void {
  const { k, vocabulary, state } = scene;
  const [d, across] = [vocabulary.length, k === 4 ? 2 : Math.min(k, 3)];
  const [width, height] = [pen.box.width / across, pen.box.height / Math.ceil(k / across)];
  const count = Math.max(1, Math.min(d, 8, Math.floor((height - 20) / 16)));
  const pitch = Math.min(22, (height - 20) / count);
  const chances = mix(({ state }) => state.topics);
  const most = state.topics.reduce((most, chance) => Math.max(most, chance), 0.2);
  for (let c = 0; c < k && d > 0; c++) {
    const [x, y, color] = [
      (c % across) * width,
      Math.floor(c / across) * height,
      clusterColor(pen.theme, c),
    ];
    drawMark(pen, c, [x + 6, y + 8], 4.5, { fill: color });
    pen.text(say(strings.topic, { k: c + 1 }), [x + 15, y + 8], {
      bold: true,
      color: pen.theme.ink,
    });
    const chanceOf = (word: number) => state.topics[c * d + word];
    const words = [...vocabulary.keys()].sort(
      (a, b) => Number(chanceOf(b).toFixed(3)) - Number(chanceOf(a).toFixed(3)),
    );
    words.slice(0, count).forEach((word, rank) => {
      if (chanceOf(word) < 0.005 && rank > 0) return;
      const row = { x, y: y + 19 + rank * pitch, width: width - 6, height: pitch - 2 };
      const isPointed = word === (highlight ?? scene.probe?.word);
      pen.rect(
        { ...row, width: row.width * Math.min(1, chances[c * d + word] / most) },
        { fill: color, alpha: 0.3 },
        2,
      );
      if (isPointed) pen.rect(inset(row, 0, 0, 0, 1), { stroke: pen.theme.accent, width: 1.5 }, 2);
      const middle = row.y + row.height / 2;
      pen.text(say(vocabulary[word]), [x + 3, middle], {
        color: pen.theme.ink,
        maxWidth: row.width - 26,
      });
      pen.text(fixed(chanceOf(word)).replace(/^0/, ""), [x + row.width - 2, middle], {
        align: "right",
        size: 11,
      });
    });
  }
}
