// The draw itself: the chances laid end to end from 0 to 1, and where the random number fell.
import { fixed } from "../../plot/format.ts";
import { type Box, clamp, type Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

const [LABEL, HEIGHT, GAP] = [54, 18, 6];

export function drawStrips(pen: Pen, view: View<Options, Scene>): void {
  const { now, before, k } = view.scene;
  const { chosen, draw } = now.state;
  const { ink, accent } = pen.theme;
  const row = (i: number, name: string): Box => {
    const y = 20 + i * (HEIGHT + GAP);
    pen.text(name, [0, y + HEIGHT / 2]);
    return { x: LABEL, y, width: pen.box.width - LABEL - 9, height: HEIGHT };
  };

  const top = row(0, view.say(strings.drawNumber, { k: Math.max(1, chosen.length) }));
  const pieces = drawStrip(pen, top, before ?? now);
  if (draw !== null) {
    pen.rect(pieces[chosen[chosen.length - 1]], { fill: accent, stroke: ink, width: 1.3 });
    const x = top.x + draw * top.width;
    pen.arrow([x, top.y - 17], [x, top.y - 1], ink, 1.5);
    const side = draw > 0.85 ? -1 : 1;
    const type = { bold: true, color: ink, align: side < 0 ? "right" : "left" } as const;
    pen.text(fixed(draw, 3), [x + 8 * side, top.y - 11], type);
  }

  const hasNext = before !== null && chosen.length < k;
  const next = hasNext ? row(1, view.say(strings.next)) : top;
  pen.text("0", [next.x, next.y + HEIGHT + 9], { size: 11 });
  pen.text("1", [next.x + next.width, next.y + HEIGHT + 9], { size: 11, align: "right" });
  if (before && !hasNext) return;

  const coming = hasNext ? drawStrip(pen, next, now) : pieces;
  const lit = view.highlight === null ? undefined : coming[view.highlight];
  if (lit) pen.rect(lit, { stroke: ink, width: 2 });
  pen.area({
    id: "strip",
    box: next,
    label: view.say(strings.strips),
    hover(move) {
      const under = move && coming.findIndex(({ x, width }) => x + width > move.at[0]);
      view.setHighlight(under === null ? null : clamp(under, 0, coming.length - 1));
    },
  });
}

/** Returns each point's piece. */
function drawStrip(pen: Pen, box: Box, { state, labels }: Scene["now"]): Box[] {
  let x = box.x;
  return Array.from(state.probabilities, (chance, i) => {
    const piece = { ...box, x, width: chance * box.width };
    const fill = labels ? clusterColor(pen.theme, labels[i]) : pen.theme.neutral;
    pen.rect(piece, { fill, alpha: i % 2 ? 0.62 : 0.8 });
    x += piece.width;
    return piece;
  });
}
