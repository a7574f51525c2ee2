// What a demo gives to "Export": its numbers as tables, and recipes for Python scripts.
import type { Column } from "../table/write.ts";

export type { Column };

/** One CSV file. Clusters, components and rows are numbered from 1, as the figure shows them. */
export interface Sheet {
  /** Lower case, for a file's name. */
  name: string;
  /** One row for each row of the data, in order: the reader's own text columns are put first. */
  samples?: boolean;
  /** Of equal length. A `NaN` is written as a blank. */
  columns: readonly Column[];
}

type Numbers = ArrayLike<number>;

interface Inputs {
  /** Exactly what the algorithm was given, after any scaling and edits. */
  data: { values: Float64Array | Uint8Array; cols: number };
  columns?: readonly string[];
}

export interface Mixture {
  weights: Numbers;
  means: Numbers;
  /** K × d × d. */
  covariances: Numbers;
}

/** A whole run, start to end, to repeat with scikit-learn or SciPy: its inputs, and the numbers that it should give. */
export type Recipe = Inputs &
  (
    | {
        method: "kmeans";
        start: Numbers;
        /** How many updates led from `start` to `centers`. */
        updates: number;
        centers: Numbers;
        /** Null if the run ended on an update, without converging. */
        distortion: number | null;
        /** A cluster was empty at some step, which scikit-learn treats otherwise. */
        emptied: boolean;
      }
    | {
        method: "gmm";
        covariance: "full" | "diagonal" | "spherical" | "tied";
        start: Mixture;
        /** How many M steps led from `start` to `fit`. */
        rounds: number;
        fit: Mixture;
        logLikelihood: number;
        /** The covariance floor has acted, which scikit-learn cannot repeat. */
        floored: boolean;
      }
    | {
        method: "pca";
        standardize: boolean;
        ddof: 0 | 1;
        /** The leading ones; as many directions as eigenvalues. */
        eigenvalues: Numbers;
        ratios: Numbers;
        components: Numbers;
      }
    | {
        method: "hac";
        linkage: "single" | "complete" | "average" | "ward";
        /** Of the whole tree. */
        heights: Numbers;
        /** How many clusters the cut leaves. */
        k: number;
      }
  );
