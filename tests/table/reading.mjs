import { readTable } from "../../www/table/read.ts";

/** A table as plain rows, with its notices' codes. */
export async function read(file, options) {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  const { columns, values, cols, labels, notices } = await readTable(bytes, options);
  const rowAt = (_, i) => [...values.subarray(i * cols, (i + 1) * cols)];
  return {
    columns,
    rows: Array.from({ length: values.length / cols }, rowAt),
    labels: Object.fromEntries(labels.map(({ name, values }) => [name, values])),
    codes: notices.map(({ code }) => code),
    said: notices.map(({ message }) => message).join("\n"),
  };
}
