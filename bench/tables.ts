// How reading a CSV file grows with its rows. Each size gets a process, so that peaks do not mix.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inOwnProcess } from "./own-process.ts";
import { ms, printTable } from "./report.ts";

const READER = `
import { readFileSync } from "node:fs";
import { readTable } from "unlabeled";
const [before, start] = [process.memoryUsage.rss(), performance.now()];
await readTable(readFileSync(process.argv[1]));
console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS * 1024 - before]));`;

export function benchTables(): void {
  const folder = mkdtempSync(join(tmpdir(), "unlabeled-"));
  const [small, large] = [100_000, 1_000_000].map((rows): number[] => {
    const line = (_: unknown, i: number) =>
      Array.from({ length: 20 }, (_, j) => Math.sin(i * 20 + j).toFixed(4)).join();
    const file = join(folder, "table.csv");
    writeFileSync(file, `${Array.from({ length: 1000 }, line).join("\n")}\n`.repeat(rows / 1000));
    return inOwnProcess([process.execPath, "--input-type=module", "-e", READER, file]);
  });
  rmSync(folder, { recursive: true });
  const row = (name: string, j: number, show: (value: number) => string) => [
    name,
    show(small[j]),
    show(large[j]),
    `${(large[j] / small[j]).toFixed(1)}×`,
  ];
  printTable("readTable, CSV of 20 columns", [
    ["", "100,000 rows", "1,000,000 rows", "Ratio"],
    row("Time", 0, ms),
    row("Peak memory", 1, (bytes) => `${Math.round(bytes / 1e6)} MB`),
  ]);
}
