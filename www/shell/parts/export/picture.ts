// The figure as a PNG. Canvases are drawn again, larger; titles, numbers and tables, which are
// HTML, are copied letter by letter from where the browser has put them.
import type { Job, Output } from "./output.ts";
import { type Span, trimmed } from "./trim.ts";

/** Pixels across: 20 cm at 300 dots an inch, and a little over. */
const ACROSS = 2400;
const MARGIN = 12;
const LEFT_OUT = "[hidden], .controls, .buttons, button";

export async function picture({ bench, name, showing }: Job): Promise<Output[]> {
  const figure = bench.figure();
  const { element } = figure;
  const [width, height] = [element.offsetWidth, element.offsetHeight].map((x) => x + 2 * MARGIN);
  const scale = ACROSS / width;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: ACROSS,
    height: Math.round(height * scale),
  });
  const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
  ctx.fillStyle = bench.look().theme.card;
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);

  const origin = element.getBoundingClientRect();
  const zoom = origin.width / element.offsetWidth;
  const place = (box: DOMRect): [number, number, number, number] => [
    (box.left - origin.left) / zoom,
    (box.top - origin.top) / zoom,
    box.width / zoom,
    box.height / zoom,
  ];

  const copyText = (
    node: Text,
    { fontStyle, fontWeight, fontSize, fontFamily, color }: CSSStyleDeclaration,
  ) => {
    const font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    Object.assign(ctx, { font, fillStyle: color, textAlign: "center" });
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = ctx.measureText("x");
    const range = new Range();
    for (const { 0: letter, index } of node.data.matchAll(/\S\p{M}*/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + letter.length);
      const [x, y, across, down] = place(range.getBoundingClientRect());
      // Firefox before 116 has no font metrics.
      const baseline = above ? above / (above + below) : 0.8;
      if (across > 0) ctx.fillText(letter, x + across / 2, y + down * baseline);
    }
  };

  const drawings: Span[] = [];
  const copy = (part: Element): void => {
    if (part.matches(LEFT_OUT) || isHint(part) || part.getClientRects().length === 0) return;
    const style = getComputedStyle(part);
    const [x, y, across, down] = place(part.getBoundingClientRect());
    ctx.save();
    ctx.fillStyle = style.backgroundColor;
    ctx.fillRect(x, y, across, down);
    const rule = Number.parseFloat(style.borderBottomWidth);
    ctx.fillStyle = style.borderBottomColor;
    ctx.fillRect(x, y + down - rule, across, rule);
    if (style.overflow !== "visible") {
      ctx.beginPath();
      ctx.rect(x, y, across, down);
      ctx.clip();
    }
    if (part instanceof HTMLCanvasElement) {
      drawings.push([(y + MARGIN) * scale, (y + down + MARGIN) * scale]);
      ctx.translate(x, y);
      ctx.textAlign = "start";
      figure.drawOnto(ctx, part);
    } else if (part instanceof SVGPathElement) {
      // KaTeX draws roots and tall brackets as paths.
      const { a, b, c, d, e, f } = part.getScreenCTM() as DOMMatrix;
      ctx.scale(1 / zoom, 1 / zoom);
      ctx.transform(a, b, c, d, e - origin.left, f - origin.top);
      ctx.fillStyle = style.color;
      ctx.fill(new Path2D(part.getAttribute("d") ?? ""));
    }
    for (const child of part.childNodes) {
      if (child instanceof Text) copyText(child, style);
      else if (child instanceof Element) copy(child);
    }
    ctx.restore();
  };
  copy(element);

  const tight = trimmed(canvas, Math.round(MARGIN * scale), drawings);
  const write = () => new Promise<Blob>((done) => tight.toBlob((blob) => done(blob as Blob)));
  return [{ name: `${name}-step-${showing.step}.png`, write }];
}

/** Small print in a panel of controls says how to use them, which a picture cannot. */
function isHint(part: Element): boolean {
  const panel = part.matches(".quiet") && part.closest(".panel");
  return !!panel && !!panel.querySelector(".controls") && !panel.querySelector("canvas");
}
