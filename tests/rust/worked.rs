use crate::common::{assert_close, assert_refused, column, rows};
use unlabeled::error::Code;
use unlabeled::mixture::model::{Mixture, MixtureParameters};
use unlabeled::worked::density::worked_densities;
use unlabeled::worked::eigen::worked_pca;
use unlabeled::worked::moments::worked_moments;
use unlabeled::worked::seeding::{WorkedSeedingOptions, worked_seeding};

#[test]
fn a_weighted_mean_and_variance() {
    let found = worked_moments(&column(&[0.0, 3.0, 9.0]), &[1.0, 0.5, 0.0], 0).unwrap();
    assert_close(&[found.total, found.mean[0], found.covariance[0]], &[1.5, 1.0, 2.0], 1e-12);
    assert_refused(worked_moments(&column(&[0.0]), &[1.0, 1.0], 0), Code::ShapeMismatch, "weights");
    assert_refused(worked_moments(&column(&[0.0; 101]), &[1.0; 101], 0), Code::TooLarge, "101");
}

#[test]
fn an_inverse_and_a_determinant() {
    let covariances = vec![vec![vec![4.0, 1.0], vec![1.0, 2.0]]];
    let given = MixtureParameters { weights: vec![1.0], means: vec![vec![0.0; 2]], covariances };
    let found = worked_densities(&rows(&[[1.0, 1.0]]), &Mixture::checked(&given).unwrap()).unwrap();
    let gaussian = &found.components[0];
    assert_close(&[gaussian.determinant, gaussian.mahalanobis[0]], &[7.0, 4.0 / 7.0], 1e-12);
    assert_close(gaussian.inverse.values(), &[2.0, -1.0, -1.0, 4.0].map(|x| x / 7.0), 1e-12);
}

#[test]
fn points_on_a_line_have_whole_eigenvectors_and_no_error() {
    let found = worked_pca(&rows(&[[0.1, 0.2], [0.2, 0.4], [0.3, 0.6]]), 0).unwrap();
    let equation = found.characteristic.unwrap();
    assert_eq!([equation.determinant, found.eigenvalues[1], found.mean_error], [0.0; 3]);
    assert_close(equation.solutions.values(), &[1.0, 2.0, 2.0, -1.0], 1e-12);
}

#[test]
fn impossible_picks_are_refused() {
    let seeding = |picks: &[usize]| {
        let options = WorkedSeedingOptions { k: 2, picks: picks.to_vec(), seed: 0 };
        worked_seeding(&column(&[1.0, 1.0, 2.0]), &options)
    };
    assert_refused(seeding(&[3]), Code::BadOption, "only 3 rows");
    assert_refused(seeding(&[0, 1]), Code::BadOption, "earlier centre");
    assert_refused(seeding(&[0, 2, 1]), Code::BadOption, "3 picks");
}
