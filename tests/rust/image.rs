use crate::common::*;
use proptest::prelude::*;
use unlabeled::error::{Code, Result};
use unlabeled::image::digit::{DrawDigitOptions, SIDE, draw_digit};
use unlabeled::image::pixels::{BlendOptions, NoiseOptions, add_noise, blend, residual};
use unlabeled::image::truncation::{components_needed, error_curve, spectrum};
use unlabeled::numeric::{Matrix, Vector};
use unlabeled::reduce::pca::{Pca, PcaOptions, ProjectionOptions};
use unlabeled::step::Run;

const SEVEN: [f64; 6] = [10.0, 10.0, 60.0, 10.0, 30.0, 90.0];

fn draw(strokes: &[&[f64]]) -> Result<Vector> {
    draw_digit(&DrawDigitOptions {
        strokes: strokes.iter().map(|stroke| stroke.to_vec()).collect(),
    })
}

/// Along rows, then along columns: how many lines the ink spans, and its centre of mass.
fn measure(page: &[f64]) -> [(usize, f64); 2] {
    [|at| at / SIDE, |at| at % SIDE].map(|line: fn(usize) -> usize| {
        let inked = || (0..page.len()).filter(|&at| page[at] > 0.0);
        let span = inked().map(line).max().unwrap() - inked().map(line).min().unwrap() + 1;
        let moment: f64 = inked().map(|at| line(at) as f64 * page[at]).sum();
        (span, moment / page.iter().sum::<f64>())
    })
}

#[test]
fn a_drawn_digit_fills_the_box_and_balances_on_the_middle() {
    let page = draw(&[&SEVEN]).unwrap();
    let [(height, row), (width, col)] = measure(&page);
    assert_eq!((page.len(), height, width), (784, 20, 14));
    assert_close(&[row, col], &[14.0, 14.0], 0.5);
    assert_eq!(page.iter().copied().fold(0.0, f64::max), 255.0);
}

#[test]
fn size_and_place_on_the_pad_do_not_matter() {
    let page = draw(&[&SEVEN]).unwrap();
    assert_eq!(draw(&[&SEVEN.map(|x| x / 8.0 + 500.0)]).unwrap(), page);
    assert_close(&draw(&[&SEVEN.map(|x| x * 1e-200)]).unwrap(), &page, 1.0);
}

#[test]
fn a_blank_pad_a_dot_and_bad_strokes() {
    assert_eq!(*draw(&[]).unwrap(), [0.0; 784]);
    assert!(measure(&draw(&[&[3.0, 3.0]]).unwrap()).iter().all(|&(span, _)| span <= 4));
    assert_refused(draw(&[&[1.0, 2.0, 3.0]]), Code::RaggedData, "3 values");
    assert_refused(draw(&[&[1.0, f64::NAN]]), Code::BadValue, "NaN");
}

#[test]
fn noise_has_its_deviation_and_follows_its_seed() {
    let grey = [100.0; 20_000];
    let noisy = |deviation, seed| add_noise(&grey, &NoiseOptions { deviation, seed });
    assert_close(&[residual(&grey, &noisy(30.0, 1).unwrap()).unwrap().rms], &[30.0], 0.5);
    assert_eq!(noisy(30.0, 1), noisy(30.0, 1));
    assert_ne!(noisy(30.0, 1), noisy(30.0, 2));
    assert_eq!(*noisy(0.0, 1).unwrap(), grey);
    assert_refused(noisy(-1.0, 1), Code::BadOption, "deviation");
}

#[test]
fn blends_and_residuals_by_hand() {
    let between = |to: &[f64], share| blend(&[0.0, 8.0], to, &BlendOptions { share });
    assert_eq!(*between(&[4.0, 0.0], 0.25).unwrap(), [1.0, 6.0]);
    assert_refused(between(&[4.0], 0.5), Code::ShapeMismatch, "2 values");
    assert_refused(between(&[4.0, 0.0], f64::NAN), Code::BadOption, "share");
    let missed = residual(&[1.0, 9.0], &[2.0, 2.0]).unwrap();
    assert_eq!((missed.values.0, missed.rms), (vec![-1.0, 7.0], 5.0));
}

#[test]
fn kept_variance_by_hand() {
    let found = spectrum(&[4.5, 0.5], 4, 2).unwrap();
    assert_eq!((found.kept.0, found.stored.0), (vec![0.0, 0.9, 1.0], vec![2.0, 8.0, 14.0]));
    let needed = |eigenvalues: &[f64], shares: &[f64]| components_needed(eigenvalues, shares);
    assert_eq!(*needed(&[4.5, 0.5, 0.0], &[0.0, 0.9, 0.91, 1.0]).unwrap(), [0, 1, 2, 2]);
    assert_eq!(*needed(&[0.7, 0.1, 0.1, 0.1], &[0.8, 0.9]).unwrap(), [2, 3]);
    assert_eq!(*needed(&[0.0, 0.0], &[0.95]).unwrap(), [0]);
    assert_refused(needed(&[1.0], &[95.0]), Code::BadValue, "0 to 1");
    assert_refused(needed(&[1.0, -1.0], &[0.5]), Code::BadValue, "negative");
}

#[test]
fn the_error_curve_counts_what_no_component_reaches() {
    // The components are the first two axes of four.
    let curve = error_curve(&[5.0, 2.0, 3.0, 1.0], &[1.0; 4], &[4.0, 1.0], &[5.0, 3.0]).unwrap();
    assert_eq!(*curve.lost, [21.0 / 4.0, 5.0 / 4.0, 1.0]);
    assert_eq!(*curve.noise, [0.0, 1.0 / 4.0, 5.0 / 4.0]);
    assert_eq!((curve.best, curve.total[1]), (1, 1.5));
}

#[test]
fn the_error_curve_is_what_rebuilding_with_each_k_gives() {
    // Six wines span five of 13 directions, and the seventh lies outside them.
    let wines = csv("wine.csv", 0..13);
    let fitted = Pca::new(wines.select_rows(&[0, 1, 2, 3, 4, 5]), PcaOptions::default());
    let pca = Run::new(fitted.unwrap()).run().clone();
    let scores = |x: &[f64]| {
        pca.transform(&Matrix::new(x.to_vec(), 13).into(), &ProjectionOptions::default()).unwrap()
    };
    let clean = wines.row(6);
    let noisy = scores(&add_noise(clean, &NoiseOptions { deviation: 2.0, seed: 0 }).unwrap());
    let curve = error_curve(clean, &pca.mean, scores(clean).values(), noisy.values()).unwrap();
    let measured = [0, 1, 2, 3, 4, 5, 6].map(|k| {
        let rebuilt = pca.reconstruct(&noisy, &ProjectionOptions { components: Some(k) });
        residual(clean, rebuilt.unwrap().values()).unwrap().mean_square
    });
    assert_close(&curve.total, &measured, 1e-9);
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn any_scribble_stays_inside_the_box(points in prop::collection::vec(any::<[i8; 2]>(), 1..30)) {
        let stroke: Vec<f64> = points.as_flattened().iter().map(|&x| x.into()).collect();
        let page = draw(&[&stroke]).unwrap();
        prop_assert!(page.iter().all(|ink| (0.0..=255.0).contains(ink)));
        prop_assert!(measure(&page).iter().all(|&(span, _)| span <= 20));
    }
}
