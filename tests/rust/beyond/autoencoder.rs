use super::*;
use proptest::prelude::*;
use unlabeled::beyond::autoencoder::{Autoencoder, AutoencoderOptions, Optimizer};
use unlabeled::beyond::figures::decoded::decoded;
use unlabeled::error::Code;
use unlabeled::numeric::simd::squared_distance;
use unlabeled::step::Stop;

fn descent(components: usize, rate: f64, seed: u32) -> AutoencoderOptions {
    let optimizer = Optimizer::Gradient;
    AutoencoderOptions { components, optimizer, rate, seed, ..Default::default() }
}

fn run(data: &Matrix, options: AutoencoderOptions) -> Run<Autoencoder> {
    Run::new(Autoencoder::new(data.clone(), options).unwrap())
}

#[test]
fn a_linear_one_finds_pcas_subspace_but_not_its_axes() {
    let openings = [0, 1, 2].map(|seed| {
        let options = AutoencoderOptions { updates_per_step: 100, ..descent(2, 0.1, seed) };
        let end = run(&iris(), options.clone()).run().clone();
        assert_eq!(end.stop, Some(Stop::Converged));
        assert_close(&[end.error, end.pca_error], &[0.101364; 2], 1e-6);
        let picture = decoded(&iris(), &end.weights, options).unwrap();
        assert_close(&picture.tilts, &[0.0, 0.0], 0.01);
        picture.opening
    });
    assert!(openings.iter().any(|degrees| (degrees - 90.0).abs() > 10.0), "{openings:?}");
}

#[test]
fn a_tanh_one_bends_along_a_parabola() {
    let data = Matrix::from_fn(41, 2, |i, j| (i as f64 / 20.0 - 1.0).powi(j as i32 + 1));
    let options = AutoencoderOptions { hidden: vec![8], max_iter: 100, ..Default::default() };
    let mut fitted = run(&data, options.clone());
    let (network, end) = fitted.finish();
    assert!(end.error < end.pca_error / 50.0, "{} against {}", end.error, end.pca_error);
    let rebuilt = network.decode(&end.weights, &network.encode(&end.weights, &data).unwrap());
    let error = squared_distance(rebuilt.unwrap().values(), data.values()) / 41.0;
    assert_close(&[error], &[end.error], 1e-12);
    let short = AutoencoderOptions { max_iter: 6, ..options };
    assert_replays(|| Autoencoder::new(data.clone(), short.clone()).unwrap());
}

#[test]
fn too_large_a_rate_stops_as_diverged_with_a_finite_state() {
    for rate in [3.0, 1e300] {
        let end = run(&iris(), descent(2, rate, 0)).run().clone();
        assert_eq!(end.stop, Some(Stop::Diverged));
        assert!(end.error.is_finite() && end.weights.iter().all(|w| w.is_finite()));
        assert!(end.notices[0].message.contains("rate below"));
    }
}

#[test]
fn refusals() {
    let new = |options| Autoencoder::new(iris(), options);
    assert_refused(new(descent(5, 0.1, 0)), Code::BadOption, "4 columns");
    assert_refused(new(descent(1, 0.0, 0)), Code::BadOption, "rate");
    for hidden in [vec![0], vec![usize::MAX], vec![2; 5]] {
        let options = AutoencoderOptions { hidden, ..Default::default() };
        assert_refused(new(options), Code::BadOption, "hidden");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..quick() })]

    #[test]
    fn a_linear_one_reaches_pcas_error_and_never_goes_below(data in clouds(), seed in 0..99u32) {
        let k = 1 + seed as usize % data.ncols().min(3);
        let plain = pca(&data, k);
        let total = plain.total_variance;
        let floor = total - plain.eigenvalues.unwrap().iter().sum::<f64>();
        let options = AutoencoderOptions { updates_per_step: 40, ..descent(k, 0.1, seed) };
        let states: Vec<_> = run(&data, options).states().collect();
        let end = states.last().unwrap();
        assert_close(&[end.pca_error], &[floor], 1e-9 * total);
        prop_assert!(states.iter().all(|state| state.error >= floor - 1e-9 * total));
        prop_assert!(end.error <= floor + 1e-4 * total, "{} against {floor}", end.error);
    }
}
