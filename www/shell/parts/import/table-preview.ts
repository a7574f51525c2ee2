// Reads a table, and reads it again whenever the reader corrects its format.
import { type Choices, canLabel, defaultChoices } from "../../../table/choose.ts";
import type { FoundColumn } from "../../../table/column.ts";
import type { TableNeeds } from "../../../table/own.ts";
import type { Found } from "../../../table/scan.ts";
import { h } from "../../dom.ts";
import { Chooser } from "./chooser.ts";
import { FormatMenus } from "./format-menus.ts";
import type { Frame } from "./frame.ts";
import { parse } from "./parse.ts";

export class TablePreview {
  readonly element = h("div", { class: "preview" });
  private format: FormatMenus;
  private understood = h("div", { class: "preview" });
  private choices: Choices | undefined;
  private hasTicked = false;

  constructor(
    private file: File,
    private needs: TableNeeds,
    private frame: Frame,
  ) {
    this.format = new FormatMenus(frame.language, !file.name, () => this.read());
    this.element.append(this.format.element, this.understood);
    this.read();
  }

  private async read(): Promise<void> {
    const { format, understood } = this;
    format.update({});
    understood.inert = true;
    const found = await this.frame.work((watching) =>
      parse(this.file, { ...format.settings }, watching).catch((thrown) => {
        if (watching.signal?.aborted) throw thrown;
        format.update({ sheets: thrown?.sheets });
        understood.replaceChildren();
        throw thrown;
      }),
    );
    if (!found) return;
    format.update(found);
    understood.inert = false;
    this.choices = this.carriedOver(found);
    new Chooser(found, this.choices, this.needs, this.frame, this.file.name, understood, () => {
      this.hasTicked = true;
    });
  }

  /** The reader's choices outlast a change of format, where the columns keep their names. */
  private carriedOver(found: Found): Choices {
    const before = this.choices;
    if (!before) return defaultChoices(found, this.needs);
    const again = ({ name }: FoundColumn) => found.columns.find((column) => column.name === name);
    const features = before.features
      .map(again)
      .filter((column) => !!column?.numbers) as FoundColumn[];
    const label = before.label && again(before.label);
    const isSame =
      features.length === before.features.length && (!before.label || (label && canLabel(label)));
    const given = this.hasTicked && isSame ? { features, label: label ?? null } : {};
    return {
      ...defaultChoices(found, this.needs, given),
      blanks: before.blanks,
      seed: before.seed,
    };
  }
}
