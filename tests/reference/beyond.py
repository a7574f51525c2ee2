"""Writes scikit-learn's values for tests/rust/beyond. Run from the project's root, then format."""

import numpy as np
import sklearn
from sklearn.decomposition import KernelPCA, SparsePCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis


def load(name, columns):
    return np.loadtxt(f"www/data/{name}.csv", delimiter=",", skiprows=1, usecols=range(columns))


def signs(rows):
    return np.sign(rows[np.arange(len(rows)), np.abs(rows).argmax(axis=1)])


iris, wine = load("iris", 4), load("wine", 14)
cultivars, wine = wine[:, 13], wine[:, :13]
probes = [[5, 3, 2, 1], [7, 3, 6, 2]]
found = {}

lda = LinearDiscriminantAnalysis(solver="eigen").fit(wine, cultivars)
directions = lda.scalings_.T[:2]
found["WINE_LDA"] = directions * signs(directions)[:, None]
found["WINE_LDA_RATIOS"] = lda.explained_variance_ratio_

for name, settings in {
    "GAUSSIAN": dict(kernel="rbf", gamma=1 / (2 * 1.5**2)),
    "CUBIC": dict(kernel="poly", gamma=1 / 1.5**2, degree=3, coef0=1),
}.items():
    fit = KernelPCA(3, eigen_solver="dense", **settings).fit(iris)
    found[f"{name}_EIGENVALUES"] = fit.eigenvalues_ / len(iris)
    found[f"{name}_SCORES"] = fit.transform(probes) * signs(fit.eigenvectors_.T)

# scikit-learn's scores have length 1 and ours have variance 1, so its alpha is our penalty times √n.
standard, n = (wine - wine.mean(axis=0)) / wine.std(axis=0), len(wine)
fit = SparsePCA(3, alpha=0.3 * np.sqrt(n), tol=1e-15, max_iter=5000, random_state=0).fit(standard)
found["SPARSE_COMPONENTS"] = fit.components_ * signs(fit.components_)[:, None] + 0.0
found["SPARSE_OBJECTIVE"] = [fit.error_[-1] / n]

with open("tests/rust/beyond/reference.rs", "w", encoding="utf8") as out:
    out.write(f"//! From scikit-learn {sklearn.__version__}, by tests/reference/beyond.py.\n\n")
    for name, values in found.items():
        numbers = ", ".join(repr(float(f"{x:.11g}")) for x in np.ravel(values))
        out.write(f"pub const {name}: &[f64] = &[{numbers}];\n")
