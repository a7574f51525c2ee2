// Working a demo with no pointer, and no focus given by script.
import assert from "node:assert/strict";
import { keysOf, stateOf } from "./harness.mjs";

/** Presses Tab, or Shift + Tab if it lies behind, until the first match in the demo has the focus. */
export async function tabTo(demo, selector) {
  const target = await demo.locator(selector).filter({ visible: true }).first().elementHandle();
  const nextKey = (target) => {
    const focused = target.getRootNode().activeElement;
    if (focused === target) return null;
    const isBehind = focused?.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return isBehind ? "Shift+Tab" : "Tab";
  };
  for (let presses = 0; presses < 150; presses++) {
    const key = await target.evaluate(nextKey);
    if (!key) return;
    await demo.page().keyboard.press(key);
  }
  assert.fail(`Tab never reaches ${selector}`);
}

/** Keys on the first handle that can be dragged, if the demo has any, must change its settings, numbers or words. */
export async function moveFirstHandle(demo) {
  const handles = demo.locator("button.handle.movable").filter({ visible: true });
  if ((await handles.count()) === 0) return false;
  const name = await handles.first().getAttribute("aria-label");
  assert.ok(name, "a handle has no name");
  const outcome = async () => {
    const [keys, state] = [await keysOf(demo), await stateOf(demo)];
    return JSON.stringify([keys, state, await demo.locator(".figure").ariaSnapshot()]);
  };
  await tabTo(demo, "button.handle.movable");
  const before = await outcome();
  for (const key of ["ArrowRight", "ArrowUp", "Shift+ArrowLeft", "Shift+ArrowDown"]) {
    await demo.page().keyboard.press(key);
    if ((await outcome()) !== before) return true;
  }
  assert.fail(`no key acts on “${name}”`);
}

export async function openTable(demo) {
  for (const selector of ["button[title=Export]", "button[aria-label='Results: Table']"]) {
    await tabTo(demo, selector);
    await demo.page().keyboard.press("Enter");
  }
}

/** The table's cells, row by row, once it has caught up with the demo. It is opened if need be. */
export async function readTable(demo) {
  if (!(await demo.locator(".tables").isVisible())) await openTable(demo);
  const { step } = await stateOf(demo);
  const table = demo.getByRole("table", { name: new RegExp(` · step ${step}$`) });
  return table.evaluate(({ rows }) =>
    [...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent)),
  );
}
