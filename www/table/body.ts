// Sorts rows into data and the rest, and counts all that it leaves out or mends.
import { isComment, type Layout, type Row } from "./layout.ts";
import { excerpt, type Remark, refusal, Tally } from "./messages.ts";
import { isWord } from "./numbers.ts";
import type { Separator } from "./settings.ts";
import { type Cell, isEmpty } from "./source.ts";

const TOTAL = /^(?:(?:grand )?totals?|sum|合计|总计|合計|總計)[:：]?$/i;

export class Body {
  private number = 0;
  private titles = new Tally();
  private skipped = new Tally();
  private empty = new Tally();
  private short = new Tally();
  private mended = new Tally();
  /** Totals and notes are only known to be such if no data follows them. */
  private held: Row[] = [];
  /** Empty rows count only if data follows them. */
  private gap = 0;
  private lastData = 0;

  constructor(
    private layout: Layout,
    private separator: Separator | undefined,
    /** Missing cells at the end are blanks, and spare ones are empty. */
    private take: (cells: Cell[], row: number) => void,
  ) {}

  add(cells: Cell[]): void {
    const number = ++this.number;
    const { top, start, header } = this.layout;
    if (number === header?.number) return;
    if (isEmpty(cells)) {
      if (number >= start) this.gap++;
    } else if (number < top) this.titles.add(number, cells);
    else if (number < start || this.isAside(cells)) this.skipped.add(number, cells);
    else if (this.lastData && this.isClosing(cells)) this.held.push({ number, cells });
    else {
      if (this.held.length)
        for (const row of this.held.splice(0)) this.accept(row.cells, row.number);
      if (this.gap) {
        this.empty.add(this.lastData ? this.lastData + 1 : start);
        this.empty.count += this.gap - 1;
        this.gap = 0;
      }
      this.accept(cells, number);
    }
  }

  finish(): Remark[] {
    for (const { number, cells } of this.held) this.skipped.add(number, cells);
    return [
      ...this.titles.remarks("title-rows"),
      ...this.skipped.remarks("skipped-rows"),
      ...this.empty.remarks("empty-rows"),
      ...this.short.remarks("short-rows"),
      ...this.mended.remarks("full-width-commas"),
    ];
  }

  /** A comment, or the names again where files were joined. */
  private isAside(cells: Cell[]): boolean {
    const { header, numeric } = this.layout;
    if (isComment(cells) && (!numeric.includes(true) || numeric[0] || this.isMisfit(cells)))
      return true;
    if (!header || cells[0] !== header.cells[0]) return false;
    const isSame = header.cells.every((name, j) => name === cells[j]);
    return isSame && cells.some((cell, j) => numeric[j] && isWord(cell));
  }

  private isMisfit(cells: Cell[]): boolean {
    return cells.length !== this.layout.width;
  }

  private isClosing(cells: Cell[]): boolean {
    const [first] = cells;
    if (typeof first !== "string") return false;
    if (TOTAL.test(first)) return true;
    const { numeric, width } = this.layout;
    if (this.separator === " " && this.isMisfit(cells)) return cells.slice(0, 2).every(isWord);
    if (width === 1 || cells[1] || !isEmpty(cells.slice(1)) || !isWord(first)) return false;
    if (this.split(cells).length === width) return false;
    // A lone name among names is a row of blanks, unless it is set apart or reads like a note.
    return numeric[0] || this.gap > 0 || this.isMisfit(cells) || /[:：]/.test(first);
  }

  private split(cells: Cell[]): Cell[] {
    if (this.separator !== ",") return cells;
    return cells.flatMap((cell) => `${cell}`.split("，").map((part) => part.trim()));
  }

  private accept(given: Cell[], number: number): void {
    const { width } = this.layout;
    let cells = given;
    if (cells.length < width && this.split(cells).length === width) {
      cells = this.split(cells);
      this.mended.add(number);
    }
    // Between spaces, nothing says which cell is the missing one.
    const isShort = cells.length < width;
    if (isShort ? this.separator === " " : cells.length > width && !isEmpty(cells.slice(width))) {
      throw refusal("ragged", { row: number, count: cells.length, width, text: excerpt(cells) });
    }
    if (isShort && !isEmpty(this.layout.header?.cells.slice(cells.length) ?? [0])) {
      this.short.add(number);
    }
    this.lastData = number;
    this.take(cells, number);
  }
}
