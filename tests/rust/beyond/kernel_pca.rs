use super::{reference::*, *};
use proptest::prelude::*;
use unlabeled::beyond::kernel_pca::{Kernel, KernelPca, KernelPcaOptions, KernelPcaState};
use unlabeled::error::Code;
use unlabeled::step::Step;

fn options(kernel: Kernel, k: usize, width: Option<f64>) -> KernelPcaOptions {
    KernelPcaOptions { components: Some(k), kernel, width, degree: 3, center: true }
}

fn fit(data: &Matrix, options: KernelPcaOptions, new: &Matrix) -> (Step<KernelPcaState>, Matrix) {
    let mut run = Run::new(KernelPca::new(data.clone(), options).unwrap());
    let (fit, end) = run.finish();
    (end.clone(), fit.transform(end, new, ALL).unwrap())
}

#[test]
fn iris_agrees_with_scikit_learn_on_new_points() {
    let probes = rows(&[[5.0, 3.0, 2.0, 1.0], [7.0, 3.0, 6.0, 2.0]]);
    for (kernel, eigenvalues, expected, tolerance) in [
        (Kernel::Gaussian, GAUSSIAN_EIGENVALUES, GAUSSIAN_SCORES, 1e-9),
        (Kernel::Polynomial, CUBIC_EIGENVALUES, CUBIC_SCORES, 1e-6),
    ] {
        let (end, scores) = fit(&iris(), options(kernel, 3, Some(1.5)), &probes);
        assert_close(end.eigenvalues.as_ref().unwrap(), eigenvalues, tolerance);
        assert_close(scores.values(), expected, tolerance);
    }
    assert_replays(|| KernelPca::new(iris(), Default::default()).unwrap());
}

#[test]
fn two_points_by_hand_span_one_dimension() {
    let data = column(&[0.0, 2.0]);
    let (end, scores) = fit(&data, options(Kernel::Gaussian, 2, None), &data);
    let variance = (1.0 - (-2f64).exp()) / 2.0;
    assert_close(end.eigenvalues.as_ref().unwrap(), &[variance, 0.0], 1e-14);
    assert_close(scores.values(), &[variance.sqrt(), 0.0, -variance.sqrt(), 0.0], 1e-14);
    assert_eq!(end.notices[0].code, "rank-exhausted");
}

#[test]
fn without_centring_the_first_component_is_the_mean() {
    let uncentered = KernelPcaOptions { center: false, ..options(Kernel::Gaussian, 1, None) };
    assert!(fit(&iris(), uncentered, &iris()).1.values().iter().all(|&z| z > 0.0));
}

#[test]
fn refusals() {
    let new = |data, kernel, k, width| KernelPca::new(data, options(kernel, k, width));
    assert_refused(
        new(Matrix::zeros(2001, 1), Kernel::Linear, 1, None),
        Code::TooLarge,
        "2000 rows",
    );
    assert_refused(new(iris(), Kernel::Linear, 151, None), Code::BadOption, "150 rows");
    assert_refused(new(iris(), Kernel::Gaussian, 1, Some(0.0)), Code::BadOption, "width");
    assert_refused(new(iris(), Kernel::Polynomial, 1, Some(1e-80)), Code::BadValue, "overflows");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn the_linear_kernel_is_pca(data in clouds()) {
        let k = data.nrows().min(data.ncols());
        let (plain, end) = (pca(&data, k), fit(&data, options(Kernel::Linear, k, None), &data).0);
        let tolerance = 1e-9 * plain.total_variance;
        assert_close(end.eigenvalues.as_ref().unwrap(), &plain.eigenvalues.unwrap(), tolerance);
    }

    #[test]
    fn scores_are_centred_and_have_their_eigenvalues_as_variances(data in clouds()) {
        let (n, k) = (data.nrows() as f64, data.nrows().min(3));
        let (end, scores) = fit(&data, options(Kernel::Gaussian, k, None), &data);
        for (j, &eigenvalue) in end.eigenvalues.as_ref().unwrap().iter().enumerate() {
            let moment = |power| scores.column(j).map(|z| z.powi(power)).sum::<f64>() / n;
            assert_close(&[moment(1), moment(2)], &[0.0, eigenvalue], 1e-8);
        }
    }
}
