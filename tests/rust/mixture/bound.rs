use super::unit_mixture;
use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::Code;
use unlabeled::mixture::bound::em_bound;
use unlabeled::mixture::figures::*;
use unlabeled::mixture::model::Mixture;
use unlabeled::numeric::Matrix;
use unlabeled::numeric::gaussian::Grid;
use unlabeled::numeric::vector::argmax;

fn two_at(means: [f64; 2]) -> Mixture {
    Mixture::checked(&unit_mixture(&column(&means))).unwrap()
}

#[test]
fn the_posterior_closes_the_gap() {
    let (data, mixture) = (column(&[0.0, 1.0, 3.0, 4.0]), two_at([1.0, 3.0]));
    let hard = em_bound(&data, &rows(&[[1.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.0, 1.0]]), &mixture);
    let hard = hard.unwrap();
    assert_close(&[hard.entropy, hard.kl], &[0.0, -2.0 * (0.982014f64 * 0.880797).ln()], 1e-6);
    let tight = em_bound(&data, &hard.posterior.by_point(), &mixture).unwrap();
    assert_close(&[tight.bound, tight.kl], &[-7.158187, 0.0], 1e-6);
}

#[test]
fn a_guess_must_be_a_distribution_for_each_point() {
    let with = |q: Matrix| em_bound(&column(&[0.0]), &q, &two_at([1.0, 3.0]));
    assert_refused(with(rows(&[[0.5, 0.6]])), Code::BadValue, "q[0] must sum to 1");
    assert_refused(with(rows(&[[1.0]])), Code::ShapeMismatch, "2 columns");
    assert_refused(with(rows(&[[0.5, 0.5]; 2])), Code::ShapeMismatch, "1 rows");
}

#[test]
fn the_bounds_curve_stays_below_the_likelihood_and_peaks_at_the_weighted_mean() {
    let options = MixtureOnLine { mixture: unit_mixture(&column(&[0.0, 1.0])), range: [0.0, 4.0] };
    let q = rows(&[[0.75, 0.25], [0.25, 0.75]]);
    let curves = bound_curves(&column(&[0.0, 4.0]), &q, &options).unwrap();
    assert!(curves.bound.iter().zip(curves.log_likelihood.iter()).all(|(bound, l)| bound < l));
    let peak = bound_peak(&column(&[0.0, 4.0]), &q, &options.mixture).unwrap();
    assert_eq!([peak.theta, curves.theta[(argmax(&curves.bound), 0)]], [3.0; 2]);
}

#[test]
fn jensens_chord_shrinks_to_a_point_at_the_posterior() {
    let chord = |q: f64| jensen_chord(&column(&[1.0]), &[q, 1.0 - q], &two_at([1.0, 3.0])).unwrap();
    let (loose, tight) = (chord(0.3), chord(0.880797));
    assert!(loose.mean_of_logs < loose.log_of_mean - 0.5);
    assert_close(&[loose.mean.ln(), tight.mean_of_logs], &[loose.log_of_mean; 2], 1e-9);
    assert_close(&tight.values, &[tight.mean; 2], 1e-6);
}

#[test]
fn a_points_terms_are_the_normal_tables() {
    let terms = point_terms(&column(&[0.0]), &two_at([1.0, 3.0])).unwrap();
    assert_close(&terms.densities, &[0.241971, 0.004432], 1e-6);
    assert_close(&[terms.total], &[0.123201], 1e-6);
}

#[test]
fn drawn_densities_integrate_to_one() {
    let mixture = unit_mixture(&column(&[0.0, 1.0]));
    let line = density_curves(&MixtureOnLine { mixture, range: [-8.0, 8.0] }).unwrap();
    let width = 16.0 / (line.total.len() - 1) as f64;
    let grid = Grid { x: [-8.0, 8.0], y: [-8.0, 8.0], size: 33 };
    let mixture = unit_mixture(&rows(&[[0.0, 0.0], [1.0, 2.0]]));
    let plane = log_density_grid(&MixtureOnGrid { mixture, grid }).unwrap();
    let volume = plane.iter().map(|log| log.exp() / 4.0).sum();
    assert_close(&[line.total.iter().sum::<f64>() * width, volume], &[1.0; 2], 1e-6);
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn the_gap_is_the_kl_divergence(
        points in prop::collection::vec((-30.0..30.0f64, 0.0..=1.0f64), 1..20),
        means in prop::array::uniform2(-30.0..30.0f64),
    ) {
        let data = Matrix::from_fn(points.len(), 1, |i, _| points[i].0);
        let q = Matrix::from_fn(points.len(), 2, |i, k| [points[i].1, 1.0 - points[i].1][k]);
        let found = em_bound(&data, &q, &two_at(means)).unwrap();
        assert_close(&[found.bound + found.kl], &[found.log_likelihood], 1e-9);
    }
}
