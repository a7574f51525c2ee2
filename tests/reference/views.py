"""Writes tests/rust/views/reference.rs from scikit-learn. Run it from the project's root."""

import warnings

import numpy as np
import sklearn
from sklearn.cross_decomposition import CCA
from sklearn.decomposition import FastICA
from sklearn.manifold import ClassicalMDS, smacof

warnings.simplefilter("ignore")  # Some runs are cut short on purpose.


def read(name, columns):
    return np.loadtxt(f"www/data/{name}.csv", delimiter=",", skiprows=1, usecols=columns)


def signed(rows):
    """Each row with its largest entry positive."""
    return np.array([row * np.sign(row[np.abs(row).argmax()]) for row in rows])


roads = read("eurodist", range(1, 22))
classical = signed(ClassicalMDS(2, metric="precomputed").fit_transform(roads).T).T
stress = lambda steps: smacof(roads, init=classical, n_init=1, max_iter=steps, eps=0)

wine = read("wine", range(7))
cca = CCA(3, tol=1e-20, max_iter=100_000).fit(wine[:, :3], wine[:, 3:])
u, v = cca.transform(wine[:, :3], wine[:, 3:])

# Three signals that need no random numbers; tests/rust/views/ica.rs builds the same ones.
t = np.arange(2000)
sources = np.c_[np.sin(0.05 * t), (t % 37) / 37, np.sin(0.31 * t) ** 9]
mixed = sources @ np.array([[1, 1, 1], [0.5, 2, 1], [1.5, 1, 2]]).T


def unmixing(steps):
    """FastICA from the principal components, whose signs do not matter."""
    ica = FastICA(whiten="unit-variance", w_init=np.eye(3), max_iter=steps, tol=0)
    return signed(ica.fit(mixed).components_)


values = {
    "CLASSICAL_MAP": classical,
    "STRESS_AFTER_1_2_20": [stress(steps)[1] for steps in (1, 2, 20)],
    "MAP_AFTER_20": stress(20)[0],
    "WINE_CORRELATIONS": [np.corrcoef(u[:, j], v[:, j])[0, 1] for j in range(3)],
    "UNMIXING_AFTER_1": unmixing(1),
    "UNMIXING_AFTER_50": unmixing(50),
}
with open("tests/rust/views/reference.rs", "w") as file:
    file.write(f"//! From scikit-learn {sklearn.__version__}, by `tests/reference/views.py`.\n")
    for name, numbers in values.items():
        flat = [float(f"{x:.12g}") for x in np.ravel(numbers)]
        file.write(f"\n#[rustfmt::skip]\npub const {name}: [f64; {len(flat)}] = [\n")
        for at in range(0, len(flat), 5):
            file.write(f"    {', '.join(map(repr, flat[at:at + 5]))},\n")
        file.write("];\n")
