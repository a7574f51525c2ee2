// Reads the interface text out of source files: checks it, and finds the formulas to typeset.
import { readFileSync } from "node:fs";
import { type Node, type ObjectExpression, parse } from "acorn";
import { simple } from "acorn-walk";
import { transformSync } from "esbuild";
import { FORMULA, SLOT } from "../../www/text/phrase.ts";
import { Failure } from "../process.ts";

const scanned = new Map<string, string[]>();

/** The TeX between dollar signs in a file's string literals. */
export function formulasIn(file: string): string[] {
  const formulas = scanned.get(file) ?? scan(file, readFileSync(file, "utf8"));
  scanned.set(file, formulas);
  return formulas;
}

export function scan(file: string, source: string): string[] {
  const formulas: string[] = [];
  const collect = (node: Node) => {
    for (const [, tex] of literalOf(node)?.matchAll(FORMULA) ?? []) formulas.push(tex);
  };
  const tree = parse(transformSync(source, { loader: "ts" }).code, {
    ecmaVersion: "latest",
    sourceType: "module",
  });
  simple(tree, {
    Literal: collect,
    TemplateLiteral: collect,
    ObjectExpression: (node) => checkPair(file, node),
  });
  return formulas;
}

function literalOf(node: Node | undefined): string | undefined {
  const { type, value, quasis } = Object(node);
  if (type === "TemplateLiteral" && quasis.length === 1) return quasis[0].value.cooked;
  return type === "Literal" && typeof value === "string" ? value : undefined;
}

function checkPair(file: string, { properties }: ObjectExpression): void {
  const [en, zh] = ["en", "zh"].map((name) => {
    const found = properties.find(
      (part) => part.type === "Property" && Object(part.key).name === name,
    );
    return found?.type === "Property" ? found.value : undefined;
  });
  if (!en && !zh) return;
  const [english, chinese] = [literalOf(en), literalOf(zh)];
  const quoted = JSON.stringify(english || chinese);
  if (!en || !zh || (english === "") !== (chinese === "")) {
    throw new Failure(`${file}: the text ${quoted} is in only one language.`);
  }
  const slots = (text = "") => {
    const values = [...text.matchAll(SLOT)].filter(([, , plural]) => plural === undefined);
    return [...new Set(values.map(([, name]) => name))].sort().join();
  };
  if (slots(english) !== slots(chinese)) {
    throw new Failure(`${file}: the text ${quoted} has other {{slots}} in Chinese.`);
  }
}
