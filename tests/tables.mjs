// Own data for tests, in the form that the importer gives it.

export function tableOf(rows, { columns, classes } = {}) {
  return {
    kind: "table",
    name: "homework.csv",
    columns: columns ?? rows[0].map((_, j) => `c${j + 1}`),
    values: Float64Array.from(rows.flat()),
    labels: classes ? [{ name: "kind", values: classes }] : [],
    classColumn: classes ? 0 : null,
  };
}

/** Names that a page, a spreadsheet or Python would run if they were not kept as text. */
export const AWKWARD = {
  columns: ['<img src=x onerror="window.ran=1"> **b** $x$ {{k}}', '=1+1,"q"\n"""\\ 重量</script>'],
  classes: ["<b>a</b>", "@SUM(A1)", "<b>a</b>", "@SUM(A1)", "-2+3"],
};

export const awkwardTable = tableOf(
  [
    [0, 1],
    [2, 0],
    [4, 1],
    [10, 3],
    [12, 2],
  ],
  AWKWARD,
);
