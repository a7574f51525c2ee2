import { anomaly } from "./anomaly.ts";
import { gmm } from "./gmm.ts";
import { hac } from "./hac.ts";
import { kmeans } from "./kmeans.ts";

export const methods = { kmeans, gmm, hac, anomaly };
