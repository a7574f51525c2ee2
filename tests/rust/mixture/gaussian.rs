use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::Code;
use unlabeled::mixture::expectation::posterior;
use unlabeled::numeric::Matrix;
use unlabeled::numeric::gaussian::*;
use unlabeled::numeric::moments::{column_means, weighted_scatter};
use wide::f64x8;

fn no_floor(d: usize) -> Floor {
    Floor::in_units_of(&vec![1.0; d], 0.0)
}

#[test]
fn densities_by_hand() {
    let probes = rows(&[[11.5, 21.5], [11.5, 18.5]]);
    let densities = |model: Option<Floored>| -> Vec<f64> {
        model.unwrap().gaussian.log_densities(&probes).into_iter().map(f64::exp).collect()
    };
    let full = no_floor(2).full(&[10.0, 20.0], &rows(&[[2.5, 2.0], [2.0, 2.5]]));
    assert_close(&densities(full), &[0.064355, 0.001179], 1e-6);
    assert_close(&densities(no_floor(2).diagonal(&[10.0, 20.0], &[2.5; 2])), &[0.025883; 2], 1e-6);
}

#[test]
fn a_nearly_diagonal_covariance_keeps_its_axes() {
    for tiny in [1e-8, 1e-12, 1e-15, 1e-17] {
        for [a, c] in [[1.0, 4.0], [4.0, 1.0], [0.3, 0.7]] {
            let model = no_floor(2).full(&[0.0; 2], &rows(&[[a, tiny], [tiny, c]])).unwrap();
            let distance = model.gaussian.squared_mahalanobis(&rows(&[[1.0, 1.0]]));
            assert_close(&distance, &[(a + c - 2.0 * tiny) / (a * c)], 1e-13);
        }
    }
}

#[test]
fn the_fast_exponential_is_the_plain_one() {
    let exp = |x| {
        let (power_of_two, rest) = split_exponent()(f64x8::splat(x));
        (power_of_two * exp_near_zero()(rest)).to_array()[0]
    };
    for x in (0..=700_000).map(|i| f64::from(i) / -1000.0) {
        assert!((exp(x) / x.exp() - 1.0).abs() <= f64::EPSILON, "at {x}");
    }
    assert_eq!([0.0, LEAST_EXPONENT].map(exp), [1.0, 0.0]);
    // Bayes' rule brings lower exponents up to the least.
    let logs = Matrix::new(vec![0.0, -701.0, -FARTHEST], 1);
    let shares = posterior(&logs).responsibilities.by_point();
    assert_eq!(shares.values(), [1.0, 0.0, 0.0]);
}

#[test]
fn the_fast_logarithm_is_the_plain_one() {
    let log = |x| log_from_one()(f64x8::splat(x)).to_array()[0];
    for x in (0..500_000).map(|i| 1.0 + 1e-15 * 1.0001f64.powi(i)) {
        assert!((log(x) / x.ln() - 1.0).abs() <= f64::EPSILON, "at {x}");
    }
    assert_eq!(log(1.0), 0.0);
}

#[test]
fn log_sum_exp_does_not_underflow() {
    assert_close(&[log_sum_exp(&[-2000.0, -2000.0])], &[2f64.ln() - 2000.0], 1e-12);
    assert_eq!(log_sum_exp(&[f64::NEG_INFINITY; 2]), f64::NEG_INFINITY);
}

#[test]
fn the_floor_raises_only_what_is_below_it_in_each_columns_units() {
    let floor = Floor::in_units_of(&[1.0, 100.0], 0.02);
    let healthy = rows(&[[1.0, 3.0], [3.0, 100.0]]);
    let kept = floor.full(&[0.0; 2], &healthy).unwrap();
    assert_eq!((kept.raised, kept.covariance), (0, healthy));

    let line = rows(&[[1.0, 10.0], [10.0, 100.0]]);
    let raised = floor.full(&[0.0; 2], &line).unwrap();
    assert_eq!(raised.raised, 1);
    assert_close(raised.covariance.values(), &[1.01, 9.9, 9.9, 101.0], 1e-12);
    let flat = floor.diagonal(&[0.0; 2], &[0.5, 0.0]).unwrap();
    assert_close(flat.covariance.values(), &[0.5, 0.0, 0.0, 2.0], 1e-12);

    assert_eq!(no_floor(2).full(&[0.0; 2], &line), None);
    assert_eq!(no_floor(2).diagonal(&[0.0; 2], &[0.5, 0.0]), None);
}

#[test]
fn a_distance_that_overflows_stays_finite() {
    let needle = no_floor(1).diagonal(&[0.0], &[1e-300]).unwrap().gaussian;
    assert_eq!(needle.squared_mahalanobis(&column(&[1e149])), [FARTHEST]);
}

#[test]
fn an_ellipse_has_the_eigenvectors_as_axes() {
    let ellipse = Ellipse::new(&[10.0, 20.0], &[2.5, 2.0, 2.0, 2.5]);
    assert_close(&ellipse.radii, &[4.5f64.sqrt(), 0.5f64.sqrt()], 1e-12);
    assert_close(&[ellipse.angle], &[std::f64::consts::FRAC_PI_4], 1e-12);
    assert_close(&ellipse.covariance(), &[2.5, 2.0, 2.0, 2.5], 1e-12);
}

#[test]
fn an_ellipse_keeps_its_width_when_the_units_differ_widely() {
    // Deviations of 1e9 and 1e-3, with correlation 0.6: what is left of the second is 0.8 of it.
    let [long, short] = Ellipse::new(&[0.0, 0.0], &[1e18, 6e5, 6e5, 1e-6]).radii;
    assert!((long / 1e9 - 1.0).abs() < 1e-12 && (short / 8e-4 - 1.0).abs() < 1e-12, "{short}");
}

#[test]
fn a_grid_includes_its_edges() {
    let grid = |size| Grid { x: [0.0, 1.0], y: [2.0, 4.0], size }.points();
    assert_eq!(grid(2).unwrap(), rows(&[[0.0, 2.0], [1.0, 2.0], [0.0, 4.0], [1.0, 4.0]]));
    assert_refused(grid(1), Code::BadOption, "at least 2");
    assert_refused(grid(usize::MAX), Code::TooLarge, "limit");
}

#[test]
fn blocks_and_pairs_give_the_plain_moments_and_densities() {
    for d in [2, 5] {
        let data = csv("wdbc.csv", 0..d);
        let weights: Vec<f64> = (0..data.nrows()).map(|i| (i % 7 + i / 550) as f64).collect();
        let (shares, total) = (Shares::of(&weights).unwrap(), weights.iter().sum::<f64>());
        let mean = shares.mean(&data);
        let along = |j| data.column(j).zip(&weights).map(|(x, r)| x * r / total).sum();
        assert_close(&mean, &(0..d).map(along).collect::<Vec<f64>>(), 1e-10);
        let plain = weighted_scatter(&data, &mean, |i| weights[i] / total);
        assert_close(shares.covariance(&data, &mean).values(), plain.values(), 1e-8);
        let diagonal: Vec<f64> = (0..d).map(|j| plain[(j, j)]).collect();
        assert_close(&shares.variances(&data, &mean), &diagonal, 1e-8);

        let gaussian = no_floor(d).full(&mean, &plain).unwrap().gaussian;
        let distances = gaussian.squared_mahalanobis(&data);
        let plain: Vec<f64> = distances.iter().map(|m| gaussian.log_peak() - 0.5 * m).collect();
        assert_eq!(gaussian.log_densities(&data), plain);
    }
}

proptest! {
    #![proptest_config(quick())]

    /// Σ_i (x_i − μ)ᵀ Σ⁻¹ (x_i − μ) = n · rank, as the floor only acts where the data is flat.
    #[test]
    fn a_fits_mean_squared_distance_is_its_rank(data in clouds()) {
        let (n, mean) = (data.nrows() as f64, column_means(&data));
        let covariance: Matrix = weighted_scatter(&data, &mean, |_| 1.0 / n);
        let model = Floor::new(&data, 1e-9).full(&mean, &covariance).unwrap();
        let total: f64 = model.gaussian.squared_mahalanobis(&data).iter().sum();
        assert_close(&[total / n], &[(data.ncols() - model.raised) as f64], 1e-5);
    }
}
