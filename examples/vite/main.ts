import { init, KMeans } from "unlabeled";

await init();
const run = new KMeans([[0], [2], [4], [10], [12]], { k: 2, init: [[0], [2]] });
const { centers, distortion } = run.run();
run.free();
document.querySelector("output")?.append(`Centres ${centers.join(" and ")}, J = ${distortion}`);
