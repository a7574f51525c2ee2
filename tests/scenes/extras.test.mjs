// When a costly side result is worked out again, by a clock that the test turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../www/engine/client.ts";

const COST = 10;

function setUp(t) {
  const [session, world] = [new Session({}), { now: 0, tables: 0 }];
  t.mock.method(performance, "now", () => world.now);
  const table = () => ++world.tables;
  const show = (x, hurried) =>
    session.use(
      (engine) =>
        engine.extra("side", async () => {
          engine.memo(table);
          world.now += COST;
          return x;
        }),
      { hurried },
    );
  return { session, world, show };
}

test("an extra is never old unless the scene is hurried", async (t) => {
  const { session, show } = setUp(t);
  assert.deepEqual([await show(1, true), await show(2, true)], [1, 1]);
  assert.ok(session.extras.areBehind);
  assert.deepEqual([await show(3, false), await show(4, false)], [3, 4]);
  assert.ok(!session.extras.areBehind);
});

test("a hurried extra waits in proportion to its cost, and keeps its calls meanwhile", async (t) => {
  const { world, show } = setUp(t);
  await show(1, true);
  world.now += 2 * COST;
  assert.deepEqual([await show(2, true), await show(3, true)], [1, 1]);
  world.now += 20 * COST;
  assert.equal(await show(4, true), 4);
  assert.equal(world.tables, 1);
});
