// Runs the `js` blocks of a Markdown page, and checks what their comments state.
//
// A block that imports stands alone. Any other sees the whole package, and the blocks above it.
// A comment after a statement states its value, the values it declares, or all that it logs, if it
// starts with a value: `// 168`, `// "update"`, `// Float64Array [2, 11]: any words`. Decimals hold
// to the digits given, `…` stands for values left out, and a table may leave out its `cols`.
import assert from "node:assert/strict";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import MarkdownIt from "markdown-it";
import * as engine from "unlabeled";

const AsyncFunction = (async () => {}).constructor;
const STARTS_WITH_VALUE = /^([-−]?\d|["[({]|\w+Array\b|(true|false|null|undefined|NaN)\b)/;
const TOKEN = /"[^"]*"|[-−]?\d+(?:\.\d+)?(?:e[-−+]?\d+)?…?|…|[A-Za-z][\w-]*/g;
const WORDS = { true: true, false: false, null: null, undefined, NaN };

export function examplesIn(markdown) {
  return new MarkdownIt()
    .parse(markdown, {})
    .filter(({ type, info }) => type === "fence" && info.trim() === "js")
    .map(({ content, map }) => ({ line: map[0] + 1, source: content }));
}

/** Runs the last of `examples`, and gives the number of statements that it checked. */
export async function runExample(examples) {
  const blocks = examples.map(({ source }) => instrument(source));
  const last = blocks.at(-1);
  const preamble = `const { ${Object.keys(engine)} } = await $import("unlabeled"); await init();`;
  const codes = last.imports ? [last.code] : [preamble, ...blocks.map(({ code }) => code)];
  let logged = [];
  let checked = 0;
  const tools = {
    $import: (name) => import(name),
    console: { log: (...values) => logged.push(values) },
    $begin: () => {
      logged = [];
    },
    $check(comment, value = logged) {
      assert.ok(states(comment, value), `“${comment}” is stated, but it is ${leavesOf(value)}`);
      checked++;
    },
  };
  const nested = codes.reduceRight((inner, code) => `{${code}\n${inner}}`, "");
  await new AsyncFunction(...Object.keys(tools), `"use strict";${nested}`)(...Object.values(tools));
  return checked;
}

function instrument(source) {
  const comments = [];
  const { body } = parse(source, {
    ecmaVersion: "latest",
    sourceType: "module",
    onComment: comments,
  });
  const textOf = ({ start, end }) => source.slice(start, end);
  const statements = body.map((node) => {
    const text = textOf(node);
    if (node.type === "ImportDeclaration") return dynamicImport(node);
    const after = comments.find(
      ({ start }) => start >= node.end && /^ *$/.test(source.slice(node.end, start)),
    );
    const comment = after?.value.trim();
    const quoted = JSON.stringify(comment);
    if (comment && text.includes("console.log(")) return `$begin();${text};$check(${quoted});`;
    if (!comment || !STARTS_WITH_VALUE.test(comment)) return text;
    if (node.type === "ExpressionStatement")
      return `$check(${quoted}, [${textOf(node.expression)}]);`;
    assert.equal(node.type, "VariableDeclaration", `${text} has no value to be “${comment}”`);
    return `${text};$check(${quoted}, [${namesDeclared(node)}]);`;
  });
  const imports = body.some(({ type }) => type === "ImportDeclaration");
  return { code: statements.join("\n"), imports };
}

function dynamicImport({ specifiers, source }) {
  const module = `(await $import(${source.raw}))`;
  const lines = specifiers.map(({ type, local, imported }) => {
    const member = type === "ImportNamespaceSpecifier" ? "" : `.${imported?.name ?? "default"}`;
    return `const ${local.name} = ${module}${member};`;
  });
  return lines.join("");
}

function namesDeclared({ declarations }) {
  const names = [];
  const visitors = { VariablePattern: ({ name }) => names.push(name) };
  for (const { id } of declarations) simple(id, visitors, undefined, undefined, "Pattern");
  return names;
}

function leavesOf(value, withCols) {
  if (typeof value !== "object" || value === null) return [value];
  const isTable = "cols" in value && "values" in value;
  const parts = isTable ? [value.values, ...(withCols ? [value.cols] : [])] : Object.values(value);
  return parts.flatMap((part) => leavesOf(part, withCols));
}

function states(comment, value) {
  const leaves = leavesOf(value, comment.includes("cols:"));
  const withoutKeys = comment.replace(/([{,] *)\w+: (?=.*\})/g, "$1");
  const [claim] = /^("[^"]*"|[^:])*/.exec(withoutKeys);
  const tokens = (claim.match(TOKEN) ?? []).filter(
    (token) => !/^[A-Za-z]/.test(token) || Object.hasOwn(WORDS, token) || leaves.includes(token),
  );
  const matches = (t, l) => {
    if (t === tokens.length) return l === leaves.length;
    if (tokens[t] === "…") return matches(t + 1, l) || (l < leaves.length && matches(t, l + 1));
    return l < leaves.length && agrees(tokens[t], leaves[l]) && matches(t + 1, l + 1);
  };
  return matches(0, 0);
}

function agrees(token, leaf) {
  if (Object.hasOwn(WORDS, token)) return Object.is(WORDS[token], leaf);
  if (!/^[-−\d]/.test(token)) return token.replaceAll('"', "") === leaf;
  const number = token.replaceAll("−", "-").replace("…", "");
  const [, decimals, exponent = 0] = /(?:\.(\d+))?(?:e(.+))?$/.exec(number);
  const lastDigit = 10 ** (exponent - (decimals?.length ?? 9));
  const slack = token.endsWith("…") ? lastDigit : lastDigit / 2;
  return typeof leaf === "number" && Math.abs(leaf - Number(number)) <= slack;
}
