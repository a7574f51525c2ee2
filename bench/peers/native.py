"""Writes the benchmark's data, or times one job with scikit-learn or SciPy and prints its result."""

import gzip
import json
import resource
import sys
import time
import warnings
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import linkage
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.mixture import GaussianMixture


def write_data(folder: Path) -> None:
    from skimage.data import astronaut

    random = np.random.default_rng(0)
    centers = random.uniform(-10, 10, (16, 2))
    blobs = centers[random.integers(16, size=100_000)] + random.normal(size=(100_000, 2))
    blobs.tofile(folder / "blobs")
    astronaut().tofile(folder / "astronaut")
    images = Path("www/data/mnist/t10k-images-idx3-ubyte.gz").read_bytes()
    (folder / "mnist").write_bytes(gzip.decompress(images)[16:])


def solve(job: dict, X: np.ndarray) -> np.ndarray:
    k, rounds, start = job["k"], job["rounds"], np.array(job["start"])
    match job["method"]:
        case "kmeans":
            return KMeans(k, init=start, n_init=1, max_iter=rounds, tol=0).fit(X).cluster_centers_
        case "gmm":
            model = GaussianMixture(
                k,
                weights_init=np.full(k, 1 / k),
                means_init=start,
                precisions_init=np.tile(np.eye(X.shape[1]), (k, 1, 1)),
                init_params="random_from_data",
                reg_covar=0,
                max_iter=rounds,
                tol=0,
            )
            return model.fit(X).means_
        case "pca":
            return PCA(k, svd_solver="covariance_eigh").fit(X).components_
        case _:
            return linkage(X, "ward")[:, 2]


def peak_bytes() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def measure(job: dict) -> dict:
    kind = np.uint8 if job["bytes"] else np.float64
    X = np.fromfile(job["file"], kind, job["rows"] * job["cols"]).reshape(-1, job["cols"])
    before, times = peak_bytes(), []
    while len(times) < job["runs"] and sum(times) < job["patience"]:
        began = time.perf_counter()
        result = solve(job, X)
        times.append(1000 * (time.perf_counter() - began))
    return {"times": times, "memory": peak_bytes() - before, "result": result.ravel().tolist()}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    if sys.argv[1] == "data":
        write_data(Path(sys.argv[2]))
    else:
        print(json.dumps(measure(json.load(sys.stdin))))
