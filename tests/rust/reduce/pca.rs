use super::*;
use proptest::prelude::*;
use std::f64::consts::FRAC_1_SQRT_2;
use std::io::Read;
use unlabeled::error::Code;
use unlabeled::numeric::Random;
use unlabeled::numeric::eigen::symmetric_eigen;
use unlabeled::reduce::pca::{Pca, PcaOptions, PcaPhase, PcaState, ProjectionOptions};
use unlabeled::reduce::samples::Samples;
use unlabeled::step::{Run, Step, Stop};

const PLAIN: PcaOptions = PcaOptions { components: None, standardize: false, ddof: 0 };
const STANDARD: PcaOptions = PcaOptions { standardize: true, ..PLAIN };
const ALL: ProjectionOptions = ProjectionOptions { components: None };

fn first(k: usize) -> ProjectionOptions {
    ProjectionOptions { components: Some(k) }
}

fn fit(data: impl Into<Samples>, options: PcaOptions) -> Step<PcaState> {
    Run::new(Pca::new(data, options).unwrap()).run().clone()
}

fn eigenvalues(fit: &PcaState) -> &[f64] {
    fit.eigenvalues.as_ref().unwrap()
}

fn ratios(fit: &PcaState) -> &[f64] {
    fit.ratios.as_ref().unwrap()
}

fn components(fit: &PcaState) -> &Matrix {
    fit.components.as_ref().unwrap()
}

fn images(name: &str, pixels: usize) -> Samples {
    let mut file = Vec::new();
    flate2::read::GzDecoder::new(&data_file(name)[..]).read_to_end(&mut file).unwrap();
    Samples::bytes("data", file.split_off(16), pixels).unwrap()
}

#[test]
fn four_points_by_hand() {
    let mut run = Run::new(Pca::new(four_points(), PLAIN).unwrap());
    assert_eq!((run.state().phase, run.state().components.is_none()), (PcaPhase::Start, true));
    assert_close(ratios(run.step().unwrap()), &[0.9], 1e-14);
    let last = run.step().unwrap();
    assert_eq!((last.stop, last.total_variance), (Some(Stop::Converged), 5.0));
    assert_close(eigenvalues(last), &[4.5, 0.5], 1e-14);
    assert_close(components(last).values(), &[1., 1., 1., -1.].map(|x| x * FRAC_1_SQRT_2), 1e-14);

    let scores = last.transform(&four_points().into(), &first(1)).unwrap();
    assert_close(scores.values(), &[2.1213, 2.1213, -2.1213, -2.1213], 1e-4);
    let rebuilt = last.reconstruct(&scores, &first(1)).unwrap();
    assert_close(rebuilt.values(), &[11.5, 21.5, 11.5, 21.5, 8.5, 18.5, 8.5, 18.5], 1e-13);
    assert_eq!(last.reconstruct(&scores, &first(0)).unwrap().row(3), [10.0, 20.0]);

    let sample = fit(four_points(), PcaOptions { ddof: 1, ..PLAIN });
    assert_close(eigenvalues(&sample), &[6.0, 2.0 / 3.0], 1e-14);
    let standard = fit(four_points(), PcaOptions { ddof: 1, ..STANDARD });
    assert_close(eigenvalues(&standard), &[1.8, 0.2], 1e-14);
}

#[test]
fn iris_and_pokemon_match_scikit_learn() {
    let iris = fit(csv("iris.csv", 0..4), PcaOptions { components: Some(2), ..PLAIN });
    assert_close(ratios(&iris), &[0.924619, 0.053066], 1e-6);
    let pokemon = fit(csv("pokemon.csv", 4..10), STANDARD);
    assert_close(ratios(&pokemon), &[0.4528, 0.1831, 0.1277, 0.1202, 0.0718, 0.0444], 5e-5);
    let w = components(&pokemon);
    assert!(w.row(0).iter().all(|&loading| loading > 0.0));
    // Speed is the largest entry, so the sign rule makes it the positive one.
    assert_close(&[w[(1, 2)], w[(1, 5)]], &[-0.628, 0.668], 5e-4);
}

#[test]
fn mnist_matches_scikit_learn_and_reports_steady_progress() {
    let digits = images("mnist/t10k-images-idx3-ubyte.gz", 784);
    let mut run = Run::new(Pca::new(digits, PLAIN).unwrap());
    let mut done = 0.0;
    while done < 1.0 {
        let share = run.prepare();
        assert!((done..done + 0.02).contains(&share), "progress went from {done} to {share}");
        done = share;
    }
    let ratios = ratios(run.run());
    assert_close(&ratios[..3], &[0.100477, 0.075445, 0.061405], 1e-6);
    let kept = |k: usize| ratios[..k].iter().sum::<f64>();
    assert_close(&[kept(50), kept(784)], &[0.831629, 1.0], 1e-6);
    let needed = [0.9, 0.95, 0.99].map(|goal| (1..784).find(|&k| kept(k) >= goal).unwrap());
    assert_eq!(needed, [84, 149, 323]);
    assert_orthonormal(components(run.run()));
}

#[test]
fn faces_have_more_pixels_than_samples() {
    let faces = fit(images("faces/orl-images-idx3-ubyte.gz", 46 * 56), PLAIN);
    assert_close(&ratios(&faces)[..3], &[0.187630, 0.136435, 0.072001], 1e-6);
    assert_eq!((ratios(&faces).len(), ratios(&faces)[397]), (398, 0.0));
    assert_orthonormal(components(&faces));
}

#[test]
fn bytes_agree_with_floats() {
    let mut random = Random::new(3);
    // The first shape would overflow 32-bit sums; the others end inside a panel or a tile.
    for (n, d, least) in [(300_000, 3, 250), (1100, 11, 0), (7, 600, 0), (5, 5, 0)] {
        let byte = |at| if at % d == 1 { 9 } else { (least + random.index(256 - least)) as u8 };
        let bytes = Samples::bytes("data", (0..n * d).map(byte).collect(), d).unwrap();
        for options in [PLAIN, STANDARD, PcaOptions { ddof: 1, ..PLAIN }] {
            let exact = fit(bytes.clone(), options.clone());
            let rounded = fit(bytes.clone().into_matrix(), options);
            assert_close(eigenvalues(&exact), eigenvalues(&rounded), 1e-11 * exact.total_variance);
            assert_close(components(&exact).row(0), components(&rounded).row(0), 1e-8);
            let widened = bytes.clone().into_matrix().into();
            assert_eq!(exact.transform(&bytes, &first(2)), exact.transform(&widened, &first(2)));
        }
    }
}

#[test]
fn scale_and_offset_cost_no_digits() {
    assert_close(eigenvalues(&fit(column(&[1e9, 1e9 + 1.0, 1e9 + 2.0]), PLAIN)), &[2. / 3.], 1e-15);
    for unit in [1e-140, 1e-12, 1e140] {
        let scaled = Matrix::from_fn(4, 2, |i, j| four_points()[(i, j)] * unit);
        assert_close(ratios(&fit(scaled, PLAIN)), &[0.9, 0.1], 1e-12);
    }
    let mixed = Matrix::from_fn(4, 2, |i, j| four_points()[(i, j)] * [1e12, 1.0][j]);
    assert_close(&eigenvalues(&fit(mixed, PLAIN))[1..], &[0.9], 1e-12);
}

#[test]
fn degenerate_data_is_finite_and_says_so() {
    let point = fit(rows(&[[3.0, 4.0]]), PcaOptions { components: Some(2), ..PLAIN });
    assert_eq!((ratios(&point), point.notices[0].code), (&[0.0, 0.0][..], "no-variance"));
    assert_orthonormal(components(&point));
    let flat = fit(rows(&[[0.1, 1.0], [0.1, 2.0], [0.1, 3.0]]), STANDARD);
    assert_close(ratios(&flat), &[1.0, 0.0], 1e-15);
    assert_eq!(flat.notices[0].code, "constant-column");
    assert_eq!(components(&flat).values(), [0.0, 1.0, 1.0, 0.0]);
    for (n, d) in [(60, 40), (40, 60)] {
        let line = fit(Matrix::from_fn(n, d, |i, _| i as f64), PLAIN);
        assert_close(&ratios(&line)[..2], &[1.0, 0.0], 1e-13);
        assert_orthonormal(components(&line));
    }
}

#[test]
fn bad_requests_are_refused() {
    let with = |k| Pca::new(four_points(), PcaOptions { components: Some(k), ..PLAIN });
    assert_refused(with(0), Code::BadOption, "at least 1");
    assert_refused(with(3), Code::BadOption, "only 2 columns");
    let long_row = Samples::bytes("data", vec![0; 5_000_000], 5_000_000).unwrap();
    assert_refused(Pca::new(long_row, PLAIN), Code::TooLarge, "components");
    let lone = Pca::new(column(&[1.0]), PcaOptions { ddof: 1, ..PLAIN });
    assert_refused(lone, Code::TooFewPoints, "2 rows");
    let (fit, narrow) = (fit(four_points(), PLAIN), column(&[1.0]));
    assert_refused(fit.reconstruct(&narrow, &ALL), Code::ShapeMismatch, "2 columns");
    assert_refused(fit.reconstruct(&narrow, &first(3)), Code::BadOption, "only 2");
    assert_refused(fit.transform(&narrow.into(), &ALL), Code::ShapeMismatch, "2 columns");
    assert_refused(fit.transform(&four_points().into(), &first(0)), Code::BadOption, "at least 1");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn components_are_orthonormal_eigenvectors(cloud in clouds(), wide: bool) {
        let data = if wide { cloud.transposed() } else { cloud };
        let fit = fit(data.clone(), PcaOptions { components: Some(data.ncols()), ..PLAIN });
        let s = covariance(&data);
        let tolerance = 1e-11 * fit.total_variance;
        assert_orthonormal(components(&fit));
        assert_close(eigenvalues(&fit), &symmetric_eigen(&s).values, tolerance);
        for (w, eigenvalue) in fit.directions().zip(eigenvalues(&fit)) {
            s.rows().zip(w).for_each(|(s, w_a)| assert_close(&[dot(s, w)], &[eigenvalue * w_a], tolerance));
        }
    }

    #[test]
    fn all_components_restore_the_data(data in clouds(), standardize: bool) {
        let options = PcaOptions { standardize, ..PLAIN };
        let fit = fit(data.clone(), options.clone());
        let scores = fit.transform(&data.clone().into(), &ALL).unwrap();
        let rebuilt = fit.reconstruct(&scores, &ALL).unwrap();
        assert_close(rebuilt.values(), data.values(), 1e-10 * largest(data.values()));
        assert_replays(|| Pca::new(data.clone(), options.clone()).unwrap());
    }
}
