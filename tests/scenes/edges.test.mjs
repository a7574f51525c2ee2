// Settings at which a demo has little to work with.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withScenes } from "../../tools/scenes.ts";
import gmm from "../../www/demos/gmm/index.ts";
import hmm from "../../www/demos/hmm/index.ts";
import ppca from "../../www/demos/ppca/index.ts";
import { Writer } from "../../www/demos/shared/worksheet/writer.ts";
import { tableOf } from "../tables.mjs";

const sceneOf = (demo, query, own) => withScenes(({ scene }) => scene(demo, query), own);

test("a mixture on the line counts only the places that it shows", async () => {
  const { fit } = await sceneOf(gmm, "source=four-points&moved=1,0,0.2&compare=true");
  assert.equal(fit.scores.length, 3);
});

test("a share of blanks that rounds to none reports no error on them", async () => {
  const { errors, climb } = await sceneOf(ppca, "source=four-points&missing=0.05");
  assert.equal(errors, null);
  assert.ok(climb.mark);
});

test("a short sequence far from zero fills its axis", async () => {
  const own = tableOf([[1000], [1001], [1010], [1011], [1000]]);
  const { range } = await sceneOf(hmm, "source=own", own);
  assert.ok(range[0] > 990 && range[1] < 1020, String(range));
});

test("a worksheet keeps the digits of a small number", () => {
  assert.equal(new Writer(4, [[0]]).fine(0.0035 ** 2), "1.225×10⁻⁵");
});
