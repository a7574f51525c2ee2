"""Prints the reference values in tests/rust/factorize. Run it from the project's root."""

import numpy as np
from scipy.optimize import nnls
from sklearn.decomposition import NMF, TruncatedSVD
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import cosine_similarity


def show(name: str, values: object) -> None:
    print(name, [float(f"{x:.10g}") for x in np.ravel(values)])


iris = np.loadtxt("www/data/iris.csv", delimiter=",", skiprows=1, usecols=range(4))
for rounds in (1, 50):
    z = np.fromfunction(lambda i, j: 1 + (i + 2 * j) % 5, (150, 2))
    w = np.fromfunction(lambda i, j: 1 + (3 * i + j) % 4, (2, 4))
    nmf = NMF(2, init="custom", solver="mu", tol=0, max_iter=rounds)
    z = nmf.fit_transform(iris, W=z, H=w)
    show(f"NMF after {rounds}: error", nmf.reconstruction_err_**2)
    show("  components", nmf.components_)
    show("  first scores", z[0])
show("new rows", [nnls(nmf.components_.T, x)[0] for x in ([5, 3, 4, 1], [0, 0, 1, 5], [1, 9, 0, 0])])

counts = np.loadtxt("www/data/deerwester.csv", delimiter=",", skiprows=1, usecols=range(1, 10)).T
query = np.eye(12)[[0]] + np.eye(12)[[2]]
tfidf = TfidfTransformer().fit(counts)
for name, weigh in (("counts", np.asarray), ("tf-idf", lambda x: tfidf.transform(x).toarray())):
    lsa = TruncatedSVD(2, algorithm="arpack").fit(weigh(counts))
    show(f"LSA of {name}: singular values", lsa.singular_values_)
    show("  cosines", cosine_similarity(lsa.transform(weigh(query)), lsa.transform(weigh(counts))))

design = np.array([[1, 1, 0], [1, 0.5, -1], [1, -1, 2]])
biases = np.array([0.5, 0, -0.25])
ridge = Ridge(alpha=2 * 0.1, fit_intercept=False).fit(design[[0, 2]], [5, 1] - (3 + biases[[0, 2]]))
show("new user", 3 + biases + ridge.predict(design))
