export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** The median of several calls of a function that measures something. */
export async function medianOf(runs: number, measure: () => number | Promise<number>) {
  const values: number[] = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}

export const ms = (time: number) => `${Math.round(time).toLocaleString("en")} ms`;

/** Prints a Markdown table, whose first row is its header. */
export function printTable(title: string, [header, ...rows]: string[][]): void {
  const widths = header.map((_, j) => Math.max(...[header, ...rows].map((row) => row[j].length)));
  const line = (row: string[]) => `| ${row.map((cell, j) => cell.padEnd(widths[j])).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  console.log([`\n## ${title}\n`, ...[header, rule, ...rows].map(line)].join("\n"));
}
