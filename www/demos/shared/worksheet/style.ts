// A string rather than a file, since demos are also imported by Node.
export const css = `
.panel[data-panel="work"] > .blocks { flex: 1; min-height: 0; grid-template-rows: minmax(0, 1fr); }
.panel[data-panel="given"] > .controls { gap: 5px 8px; align-items: start; }
.panel[data-panel="given"] .lines:not(:first-child) { flex: 1 1 auto; min-width: 70px; }
.panel[data-panel="given"] .name { white-space: normal; }
.narrow .lines textarea { font-size: 16px; }

.worksheet { container-type: inline-size; display: flex; flex-direction: column; gap: 6px; font-size: 14.5px; }
.choosers { display: flex; flex-wrap: wrap; gap: 4px 16px; font-size: 13px; }
.choosers:empty { display: none; }
.choosers button { padding: 0 6px; }

/* The shadows show only while there is more to scroll to. */
.paper {
  flex: 1; min-height: 0; overflow: auto; display: flex; flex-wrap: wrap; gap: 12px 16px; align-content: start;
  background:
    linear-gradient(transparent, var(--card) 60%) bottom / 100% 36px no-repeat local,
    linear-gradient(transparent, var(--border)) bottom / 100% 12px no-repeat;
}
.narrow .paper { flex: none; background: none; }
/* The tables stand beside the formulas whenever both fit. */
.paper > div { flex: 1 1 auto; min-width: 96px; max-width: 100%; }
.paper > div:first-child { flex: 1.5 1 210px; }
.paper > div > * + * { margin-top: 12px; }
@container (min-width: 460px) {
  .paper { font-size: 13.5px; }
  .symbols { white-space: nowrap; }
}
@container (min-width: 640px) {
  .paper { column-gap: 26px; font-size: 15px; }
  .paper > div:first-child { flex-basis: 330px; }
}
@container (min-width: 800px) {
  .paper { font-size: 16px; }
}
.paper .title { contain: inline-size; margin-bottom: 3px; font-weight: 600; }
.paper .mistake { flex: 1; padding: 12px 14px; border-radius: 9px; background: var(--danger-wash); color: var(--danger); overflow-wrap: anywhere; }

.symbols { display: flex; flex-wrap: wrap; align-items: baseline; gap: 4px 26px; padding: 6px 10px 8px; border-radius: 8px; background: var(--link-wash); }
.symbols, .equation { overflow: auto hidden; }
.equation { padding: 4px 0 3px 30px; line-height: 1.6; }
.equation > * { display: inline-block; margin-block: 1px; white-space: nowrap; }
.equation > :first-child { margin-left: -20px; }
.equation > .quiet { margin-left: 10px; white-space: normal; }
.answer { display: inline-block; padding: 0 4px; border-radius: 5px; background: var(--accent-wash); }

.scroller { overflow: auto hidden; }
.paper table { font-size: 1em; white-space: nowrap; }
.paper :is(th, td) { padding: 2px 0.4em; }
.narrow .paper table { font-size: 13px; }
.narrow .paper :is(th, td) { padding-inline: 0.25em; }
.paper thead th { color: var(--ink); font-size: 0.92em; }
.paper :is(tbody, tfoot) th { border: 0; }
.paper tfoot tr { border-top: 1px solid var(--border); }
.paper tr.current { background: var(--link-wash); }
.paper tr.choosable { cursor: pointer; }
.paper mark { margin-right: -4px; padding: 0 4px; border-radius: 5px; background: var(--accent-wash); box-shadow: inset 0 0 0 1px var(--accent); color: inherit; font-weight: 650; }
`;
