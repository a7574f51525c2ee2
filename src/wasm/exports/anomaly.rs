use crate::anomaly::detector::{self, GaussianDetectorOptions, GaussianDetectorState};
use crate::anomaly::plane::{self, DetectorPlane, DetectorPlaneOptions};
use crate::anomaly::screening::{self, Screening, ScreeningOptions};
use crate::anomaly::threshold::{self, Confusion, ConfusionOptions, ThresholdSweep};
use crate::numeric::{Indices, Matrix, Vector};

algorithm! {
    /// One Gaussian fitted to normal data: first its mean, then its covariance.
    GaussianDetector(data: Matrix; options: GaussianDetectorOptions) -> GaussianDetectorState
        = detector::GaussianDetector;

    /// log p(x) for each row. The lower, the more anomalous.
    fn logDensities(run, data: Matrix) -> Vector { run.finish().0.fit()?.log_densities(&data) }
}

function! {
    /// Counts how the rule log p(x) < `logEpsilon` does. A label of 1 marks an anomaly.
    confusion(logDensities: Vector, labels: Indices; options: ConfusionOptions) -> Confusion {
        threshold::confusion(&logDensities, &labels, options.log_epsilon)
    }
}

function! {
    /// Tries every threshold, and finds the one with the highest F1. A label of 1 marks an anomaly.
    sweepThreshold(logDensities: Vector, labels: Indices) -> ThresholdSweep {
        threshold::sweep_threshold(&logDensities, &labels)
    }
}

function! {
    /// A detector of two features: its boundary, its marginals and its density at a probe.
    detectorPlane(data: Matrix; options: DetectorPlaneOptions) -> DetectorPlane {
        plane::detector_plane(&data, options)
    }
}

function! {
    /// Splits labelled data three ways, fits a detector, and scores the held-out rows.
    screenRows(data: Matrix, labels: Indices; options: ScreeningOptions) -> Screening {
        screening::screen(&data, &labels, options)
    }
}
