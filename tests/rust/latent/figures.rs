use super::*;
use crate::common::*;
use unlabeled::latent::conditional::Moments;
use unlabeled::latent::figures::*;
use unlabeled::numeric::vector::argmax;

#[test]
fn added_noise_changes_only_the_diagonal() {
    let data = csv("iris.csv", 0..4);
    let noisy = with_noise(&data, &[0.0, 2.0, 0.0, 3.0], 0).unwrap();
    let mut expected = Moments::of(&data).covariance;
    expected[(1, 1)] += 2.0;
    expected[(3, 3)] += 3.0;
    assert_close(Moments::of(&noisy).covariance.values(), expected.values(), 1e-12);
}

#[test]
fn the_held_out_likelihood_peaks_at_the_true_k() {
    let w = Matrix::from_fn(3, 10, |a, j| if j % 3 == a { 2.0 } else { 0.0 });
    let scores = ppca_scores(&factor_sample(&w, 100, 1).unwrap()).unwrap();
    assert_eq!((argmax(&scores.held_out) + 1, argmax(&scores.training) + 1), (3, 9));
}

#[test]
fn small_measures_by_hand() {
    let angles = turns(&rows(&[[1.0, 0.0], [0.0, 2.0]]), &rows(&[[-1.0, -1.0], [0.0, -1.0]]));
    assert_close(&angles.unwrap(), &[45.0, 0.0], 1e-9);
    let holes = Matrix::new(vec![BLANK, 0.0, BLANK], 3).into();
    let error = blank_error(&holes, &rows(&[[1.0, 9.0, 7.0]]), &rows(&[[0.0; 3]]));
    assert_eq!(error.unwrap(), 5.0);
    assert_eq!(pair_summary(&[0.0; 2], &[4.0, 3.0, 3.0, 9.0]).unwrap().correlation, Some(0.5));
    assert_eq!(table_summary(&rows(&[[1.0, 0.0], [1.0, 2.0]])).unwrap().correlation, None);
    let mut order = shuffled(50, 3).unwrap().0;
    assert!(!order.is_sorted());
    order.sort();
    assert_eq!(order, (0..50).collect::<Vec<_>>());
}
