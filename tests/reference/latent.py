"""Prints the reference values in tests/rust/latent. Needs scikit-learn, SciPy and hmmlearn."""

from pathlib import Path

import numpy as np
from hmmlearn.hmm import GaussianHMM
from scipy.optimize import minimize
from scipy.stats import multivariate_normal
from sklearn.decomposition import NMF, PCA, FactorAnalysis

np.set_printoptions(precision=6, suppress=True, linewidth=100)


def load(name, columns):
    path = Path(__file__).parents[2] / "www" / "data" / name
    return np.loadtxt(path, delimiter=",", skiprows=1, usecols=columns, ndmin=2)


def maximize(x, model, start):
    """The likelihood of the observed cells, climbed by BFGS instead of EM."""
    seen = ~np.isnan(x)

    def loss(theta):
        mean, covariance = model(theta)
        return -sum(
            multivariate_normal(mean[o], covariance[np.ix_(o, o)])
            .logpdf(x[(seen == o).all(axis=1)][:, o])
            .sum()
            for o in np.unique(seen, axis=0)
        )

    best = minimize(loss, start, method="BFGS", jac="3-point")
    return -best.fun, best.x


iris = load("iris.csv", range(4))
holes = iris.copy()
holes.flat[::7] = np.nan
lower = np.tril_indices(4)


def gaussian(theta):
    root = np.zeros((4, 4))
    root[lower] = theta[4:]
    return theta[:4], root @ root.T


height, theta = maximize(holes, gaussian, np.r_[iris.mean(0), np.eye(4)[lower]])
print("missing data", height, gaussian(theta)[0], gaussian(theta)[1][0])


def ppca(theta):
    w = theta[5:].reshape(2, 4)
    return theta[:4], w.T @ w + np.exp(theta[4]) * np.eye(4)


height, theta = maximize(holes, ppca, np.r_[iris.mean(0), 0, np.eye(2, 4).flat])
print("PPCA with blanks", height, np.exp(theta[4]))

# scikit-learn's covariance divides by n - 1.
pca = PCA(2).fit((iris - iris.mean(0)) * np.sqrt(149 / 150))
print("PPCA", pca.score(iris - iris.mean(0)) * 150, pca.noise_variance_, pca.explained_variance_)

tests = load("holzinger_swineford.csv", range(6, 15))
tests = (tests - tests.mean(0)) / tests.std(0)
fa = FactorAnalysis(3, tol=1e-12, max_iter=10_000, svd_method="lapack").fit(tests)
print("factors", fa.score(tests) * 301, fa.components_[0], fa.transform(tests[:1]))

waits = load("geyser.csv", [0])
hmm = GaussianHMM(2, n_iter=1000, tol=1e-12, init_params="", covars_prior=0, min_covar=0)
hmm.startprob_, hmm.transmat_ = [0.5, 0.5], np.full((2, 2), 0.5)
hmm.means_, hmm.covars_ = [[55.0], [80.0]], [[100.0], [100.0]]
hmm.fit(waits)
print("HMM", hmm.score(waits), hmm.transmat_.ravel(), hmm.covars_.ravel())
print("   ", hmm.predict_proba(waits)[:3, 0], hmm.predict(waits).sum())

# NMF under the Kullback-Leibler loss has the same optimum as pLSA.
counts = np.array([[4, 3, 1, 0, 0], [3, 5, 2, 1, 0], [0, 1, 2, 4, 3], [1, 0, 2, 3, 5], [2, 2, 3, 2, 2]])
nmf = NMF(2, beta_loss="kullback-leibler", solver="mu", init="random", random_state=0, tol=0, max_iter=5000)
fitted = nmf.fit_transform(counts) @ nmf.components_
chances = fitted / fitted.sum(axis=1, keepdims=True)
print("pLSA", (counts[counts > 0] * np.log(chances[counts > 0])).sum(), chances[4])
