// A recipe as a Python script. The reader's words appear only inside string literals.
import type { Mixture, Recipe } from "../../results.ts";

/** With more numbers than this, the data goes in a file beside the script. */
const MOST_INLINE = 2000;

/** Every JSON string is a Python string with the same value. */
const literal = JSON.stringify;

function list(values: ArrayLike<number>): string {
  return `[${Array.from(values).join(", ")}]`;
}

function matrix(values: ArrayLike<number>, shape: string): string {
  return `np.reshape(${list(values)}, (${shape}))`;
}

export function needsDataFile({ data }: Recipe): boolean {
  return data.values.length > MOST_INLINE;
}

export function pythonScript(recipe: Recipe, dataFile: string): string {
  const { title, library, code, compared } = bodyOf(recipe);
  const { values, cols } = recipe.data;
  const data = needsDataFile(recipe)
    ? `np.loadtxt(Path(__file__).with_name(${literal(dataFile)}), delimiter=",", ndmin=2)`
    : // Given whole numbers, scikit-learn's mixtures round their log densities too.
      `${matrix(values, `-1, ${cols}`)}.astype(float)`;
  const comparisons = Object.entries(compared).map(
    ([name, expected]) => `compare("${name}", ${name}, ${list(expected)})`,
  );
  return `"""${title}

Written by Unlabeled. Run it after: pip install ${library}
"""
${needsDataFile(recipe) ? "from pathlib import Path\n\n" : ""}import numpy as np
${code.imports}

# One sample a row, exactly as the algorithm saw it, after any scaling and edits.
${recipe.columns ? `columns = ${literal(recipe.columns)}\n` : ""}X = ${data}
n, d = X.shape

${code.run}


def compare(name, here, in_demo):
    scale = np.max(np.abs(in_demo))
    if name in ("centers", "means"):  # these may be zero but for rounding
        scale = max(scale, X.std(axis=0).max())
    same = np.allclose(np.ravel(here), in_demo, rtol=1e-6, atol=1e-7 * scale)
    print(f"{name}: {'as in the demo' if same else 'DIFFERS from the demo'}\\n{here}\\n")


${comparisons.join("\n")}
`;
}

interface Body {
  title: string;
  library: string;
  code: { imports: string; run: string };
  /** The script's variables, and the demo's values for them. */
  compared: Record<string, ArrayLike<number>>;
}

function bodyOf(recipe: Recipe): Body {
  switch (recipe.method) {
    case "kmeans":
      return kmeans(recipe);
    case "gmm":
      return gmm(recipe);
    case "pca":
      return pca(recipe);
    case "hac":
      return hac(recipe);
  }
}

function kmeans(recipe: Recipe & { method: "kmeans" }): Body {
  const { start, updates, centers, distortion, emptied } = recipe;
  const run = `# Conventions: scikit-learn draws other starts from a seed, so it is given the demo's.
# It numbers clusters from 0, and its inertia_ is J, a sum. It assigns once more after
# its last update, and moves an empty cluster's centre, which the demo leaves in place.${
    emptied ? "\n# A cluster WAS empty in this run, so the results may differ." : ""
  }
start = ${matrix(start, "-1, d")}
model = KMeans(len(start), init=start, n_init=1, max_iter=${Math.max(1, updates)}, tol=0).fit(X)
centers, labels, distortion = model.cluster_centers_, model.labels_, model.inertia_`;
  return {
    title: "k-means from the demo's start to its end, repeated with scikit-learn.",
    library: "scikit-learn",
    code: { imports: "from sklearn.cluster import KMeans", run },
    compared: { centers, ...(distortion !== null && { distortion: [distortion] }) },
  };
}

/** scikit-learn's name for each type, and its compact form of a stack of full matrices `S`. */
const COVARIANCES = {
  full: ["full", "S"],
  diagonal: ["diag", "np.diagonal(S, axis1=1, axis2=2)"],
  spherical: ["spherical", "S[:, 0, 0]"],
  tied: ["tied", "S[0]"],
};

function gmm(recipe: Recipe & { method: "gmm" }): Body {
  const { covariance, start, rounds, fit, logLikelihood, floored } = recipe;
  const [type, compact] = COVARIANCES[covariance];
  const run = `# Conventions: scikit-learn is given the demo's start, as inverse covariances, and its number
# of rounds. Its score() is the mean log-likelihood, where the demo shows the sum. It adds
# reg_covar to every variance; the demo only raises those below a floor, so that is 0 here.${
    floored ? "\n# The floor DID act in this run, so scikit-learn will differ, or refuse." : ""
  }
S = np.linalg.inv(${matrix(start.covariances, "-1, d, d")})
model = GaussianMixture(
    len(S),
    covariance_type="${type}",
    weights_init=${list(start.weights)},
    means_init=${matrix(start.means, "-1, d")},
    precisions_init=${compact},
    init_params="random",  # unused, and the cheapest
    reg_covar=0,
    max_iter=${rounds},
    tol=0,
)
with warnings.catch_warnings():
    warnings.simplefilter("ignore", ConvergenceWarning)  # tol=0 runs every round
    model.fit(X)
weights, means, covariances = model.weights_, model.means_, model.covariances_
log_likelihood = model.score(X) * n`;
  const imports = `import warnings
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture`;
  return {
    title: "EM from the demo's start to its end, repeated with scikit-learn.",
    library: "scikit-learn",
    code: { imports, run },
    compared: {
      weights: fit.weights,
      means: fit.means,
      covariances: compactCovariances(fit, covariance, recipe.data.cols),
      log_likelihood: [logLikelihood],
    },
  };
}

function compactCovariances({ covariances }: Mixture, type: keyof typeof COVARIANCES, d: number) {
  const isKept = {
    full: () => true,
    diagonal: (at: number) => (at % (d * d)) % (d + 1) === 0,
    spherical: (at: number) => at % (d * d) === 0,
    tied: (at: number) => at < d * d,
  }[type];
  return Array.from(covariances).filter((_, at) => isKept(at));
}

function pca(recipe: Recipe & { method: "pca" }): Body {
  const { standardize, ddof, eigenvalues, ratios, components } = recipe;
  const divisor = ddof ? "(n - 1)" : "n";
  const scaling = `spread = X.std(axis=0, ddof=${ddof})
X = (X - X.mean(axis=0)) / np.where(np.ptp(X, axis=0) > 0, spread, np.inf)
`;
  const run = `# Conventions: scikit-learn's variances divide by n - 1, and the demo's by ${ddof ? "n - 1" : "n"}. A direction's
# sign is arbitrary: the demo makes the first of its largest entries positive. Directions
# that share an eigenvalue (0, for one) are not unique, and may differ.
${standardize ? scaling : ""}model = PCA(${eigenvalues.length}, svd_solver="full").fit(X)
eigenvalues = model.explained_variance_ * (n - 1) / ${divisor}
ratios = model.explained_variance_ratio_
size = np.abs(model.components_)
largest = np.argmax(size >= (1 - 1e-9) * size.max(axis=1, keepdims=True), axis=1)
signs = np.sign(model.components_[np.arange(len(size)), largest])
components, scores = model.components_ * signs[:, None], model.transform(X) * signs
leading = components[:2]`;
  const leading = Array.prototype.slice.call(components, 0, 2 * recipe.data.cols);
  return {
    title: "The demo's principal components, repeated with scikit-learn.",
    library: "scikit-learn",
    code: { imports: "from sklearn.decomposition import PCA", run },
    compared: { eigenvalues, ratios, leading },
  };
}

function hac({ linkage, heights, k }: Recipe & { method: "hac" }): Body {
  const run = `# Conventions: the heights are SciPy's own, Ward's included. Where two distances tie, either
# pair may merge first, and later heights can differ. SciPy numbers clusters from 0.
merges = linkage(X, method="${linkage}")
heights = merges[:, 2]
labels = cut_tree(merges, n_clusters=${k}).ravel()
print("sizes of the ${k} clusters:", np.bincount(labels))`;
  return {
    title: "The demo's tree, repeated with SciPy.",
    library: "scipy",
    code: { imports: "from scipy.cluster.hierarchy import cut_tree, linkage", run },
    compared: { heights },
  };
}
