import type { Confusion } from "../../engine/generated/bindings.js";
import { fixed, percent, short } from "../../plot/format.ts";
import { type Block, fill, type Phrase, type Text, type View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

export function narrate(scene: Scene): Phrase {
  const { training, points } = scene.cases;
  const cause = strings.singular[scene.state.notices[0]?.code];
  const sizes = { n: training[0] + training[1], d: points.data.cols };
  return [move(scene), cause ? [fill(cause, sizes), strings.floored] : []];
}

function move({ state, thresholds, last, isByHand }: Scene): Phrase {
  const { validation: now, test } = state;
  const values = {
    logEpsilon: short(now.logEpsilon, 3),
    caught: now.truePositives,
    flagged: now.truePositives + now.falsePositives,
    anomalies: now.truePositives + now.falseNegatives,
    accuracy: percent(now.accuracy),
    f1: fixed(now.f1),
  };
  if (test)
    return fill(strings.tested, {
      ...values,
      caught: test.truePositives,
      alarms: test.falsePositives,
      testF1: fixed(test.f1),
    });
  if (state.phase === "choose") return fill(strings.chosen, values);
  if (state.phase === "start") return fill(strings.started, values);
  const isCatch = now.truePositives > thresholds[state.step - 1].truePositives;
  const news = isByHand ? strings.byHand : isCatch ? strings.caughtOne : strings.falseAlarm;
  return [news, fill(strings.tally, values), state.step === last - 2 ? strings.allCaught : []];
}

export function scoreboard({ scene: { state, cases } }: View<Options, Scene>): Block[] {
  const { validation, test } = state;
  const row = (name: Text, write: (counts: Confusion) => string | number) => [
    name,
    write(validation),
    test ? write(test) : "–",
  ];
  const [training, contamination] = cases.training;
  const fitted = { training, contamination, name: cases.name, d: cases.points.data.cols };
  return [
    { stat: test ? strings.testF1 : strings.validationF1, value: fixed((test ?? validation).f1) },
    {
      header: ["", strings.validationShort, strings.test],
      table: [
        row(strings.counts.truePositives, (counts) => counts.truePositives),
        row(strings.counts.falsePositives, (counts) => counts.falsePositives),
        row(strings.counts.falseNegatives, (counts) => counts.falseNegatives),
        row(strings.counts.trueNegatives, (counts) => counts.trueNegatives),
        ...(["precision", "recall", "f1", "accuracy"] as const).map((key) =>
          row(strings.scores[key], (counts) => fixed(counts[key])),
        ),
      ],
      current: 6,
    },
    { text: fill(strings.trainedOn, fitted), quiet: true },
  ];
}
