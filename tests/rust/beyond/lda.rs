use super::{reference::*, *};
use proptest::prelude::*;
use unlabeled::beyond::figures::fisher::{fisher_plane, scores_along, separation};
use unlabeled::beyond::lda::{Lda, LdaOptions, LdaState};
use unlabeled::error::{Code, Result};
use unlabeled::step::Step;

fn lda(data: &Matrix, labels: &[usize], components: Option<usize>) -> Result<Lda> {
    Lda::new(data.clone(), LdaOptions { labels: labels.to_vec(), components })
}

fn fit(data: &Matrix, labels: &[usize]) -> Step<LdaState> {
    Run::new(lda(data, labels, None).unwrap()).run().clone()
}

#[test]
fn eight_points_by_hand() {
    let class = [[2.0, 2.0], [-2.0, -2.0], [1.0, -1.0], [-1.0, 1.0]];
    let data = rows(&[class, class.map(|[x, y]| [x + 4.0, y])].concat());
    let labels = [3, 3, 3, 3, 8, 8, 8, 8];
    let end = fit(&data, &labels);
    assert_close(end.within.values(), &[2.5, 1.5, 1.5, 2.5], 1e-12);
    assert_close(end.between.values(), &[4.0, 0.0, 0.0, 0.0], 1e-12);
    assert_close(end.eigenvalues.as_ref().unwrap(), &[2.5], 1e-12);
    let w = [5.0, -3.0].map(|x| x / 40f64.sqrt());
    assert_close(end.components.as_ref().unwrap().values(), &w, 1e-12);

    let plane = fisher_plane(&data, &labels).unwrap();
    assert_close(&[plane.by_angle[0], plane.by_angle[90], plane.best], &[1.6, 0.0, 2.5], 1e-12);
    assert_close(fit(&plane.whitened.0, &labels).within.values(), &[1.0, 0.0, 0.0, 1.0], 1e-12);
    let along = |w| separation(&scores_along(&data, w).unwrap(), &labels).unwrap();
    assert!(along(&plane.fisher).mistaken.is_empty());
    assert_eq!(*along(&plane.widest).mistaken, [0, 5]);
}

#[test]
fn iris_and_wine_agree_with_scikit_learn() {
    let species: Vec<_> = (0..150).map(|i| i / 50).collect();
    assert_close(fit(&iris(), &species).ratios.as_ref().unwrap(), &[0.991213, 0.008787], 1e-6);
    assert_replays(|| lda(&iris(), &species, None).unwrap());
    let cultivars: Vec<_> = csv("wine.csv", 13..14).column(0).map(|k| k as usize).collect();
    let end = fit(&csv("wine.csv", 0..13), &cultivars);
    assert_close(end.components.as_ref().unwrap().values(), WINE_LDA, 1e-8);
    assert_close(end.ratios.as_ref().unwrap(), WINE_LDA_RATIOS, 1e-9);
}

#[test]
fn a_direction_with_no_spread_within_is_found_and_noticed() {
    let end = fit(&rows(&[[0.0, 0.0], [5.0, 0.0], [1.0, 1.0], [7.0, 1.0]]), &[0, 0, 1, 1]);
    let w = end.components.as_ref().unwrap().values();
    assert!(w[1] > 1e6 * w[0].abs() && w[1].is_finite());
    assert_eq!(end.notices[0].code, "singular-scatter");
}

#[test]
fn refusals() {
    let data = column(&[0.0, 1.0, 2.0]);
    assert_refused(lda(&data, &[0, 1], None), Code::ShapeMismatch, "2 labels");
    assert_refused(lda(&data, &[4, 4, 4], None), Code::BadData, "2 classes");
    assert_refused(lda(&data, &[0, 1, 2], Some(2)), Code::BadOption, "at most 1");
    let ids: Vec<_> = (0..300).collect();
    assert_refused(lda(&Matrix::zeros(300, 1), &ids, None), Code::TooLarge, "256 classes");
    assert_refused(fit(&data, &[0, 0, 1]).transform(&iris(), ALL), Code::ShapeMismatch, "columns");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn no_feature_separates_better_than_the_first_direction(data in clouds(), count in 2..5usize) {
        prop_assume!(data.nrows() > 1);
        let labels: Vec<_> = (0..data.nrows()).map(|i| i % count).collect();
        let end = fit(&data, &labels);
        let (scores, best) = (end.transform(&data, ALL).unwrap(), end.eigenvalues.as_ref().unwrap()[0]);
        prop_assert!(best.is_finite());
        if end.notices.is_empty() {
            let j = |data: &Matrix, f| {
                separation(&column(&data.column(f).collect::<Vec<_>>()), &labels).unwrap().criterion
            };
            prop_assert!((j(&scores, 0) - best).abs() <= 1e-6 * (1.0 + best));
            prop_assert!((0..data.ncols()).all(|f| j(&data, f) <= best * (1.0 + 1e-6) + 1e-9));
        }
    }
}
