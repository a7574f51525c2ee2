use super::reference::*;
use super::*;
use unlabeled::numeric::eigen::fix_sign;
use unlabeled::numeric::moments::weighted_scatter;
use unlabeled::views::ica::{Ica, IcaOptions, IcaStart, IcaState};
use unlabeled::views::sounds::Sound::{self, *};
use unlabeled::views::sounds::{SoundOptions, landscape, mix, synthesize};

fn fit(data: &Matrix, options: IcaOptions) -> Step<IcaState> {
    Run::new(Ica::new(data.clone(), options).unwrap()).run().clone()
}

fn sounds(sounds: &[Sound]) -> Matrix {
    synthesize(&SoundOptions { sounds: sounds.to_vec(), seed: 0 }).unwrap().data.0
}

/// The signals of `tests/reference/views.py`.
fn three_signals() -> Matrix {
    let at = |t: usize, j: usize| {
        [(0.05 * t as f64).sin(), (t % 37) as f64 / 37.0, (0.31 * t as f64).sin().powi(9)][j]
    };
    mix(&Matrix::from_fn(2000, 3, at), &rows(&[[1., 1., 1.], [0.5, 2., 1.], [1.5, 1., 2.]]))
        .unwrap()
}

/// The |correlation| of the worst recovered source with its best output.
fn worst_match(sources: &Matrix, outputs: &Matrix) -> f64 {
    let table = correlations(sources, outputs).unwrap();
    table
        .rows()
        .map(|row| row.iter().fold(0.0, |best, rho| rho.abs().max(best)))
        .fold(1.0, f64::min)
}

#[test]
fn steps_match_scikit_learn() {
    for (max_iter, expected) in [(1, UNMIXING_AFTER_1), (50, UNMIXING_AFTER_50)] {
        let last = fit(&three_signals(), IcaOptions { max_iter, tol: 0.0, ..Default::default() });
        assert_eq!((last.index, last.stop), (max_iter + 1, Some(Stop::MaxIter)));
        let mut unmixing = last.state.unmixing.unwrap();
        unmixing.rows_mut().for_each(fix_sign);
        assert_close(unmixing.values(), &expected, 1e-8);
    }
    assert_replays(|| Ica::new(three_signals(), IcaOptions::default()).unwrap());
}

#[test]
fn one_gaussian_source_is_recovered_among_four_others() {
    let sources = sounds(&[Tune, Drum, Siren, Buzz, Hiss]);
    let mixed =
        mix(&sources, &Matrix::from_fn(5, 5, |i, j| 1.0 / (1.0 + i.abs_diff(j) as f64))).unwrap();
    let found = fit(&mixed, IcaOptions::default());
    assert!(worst_match(&sources, &found.transform(&mixed).unwrap()) > 0.99);
    assert!(found.notices.is_empty());
}

#[test]
fn two_gaussian_sources_look_alike_in_every_direction() {
    let sources = sounds(&[Hiss, Rumble]);
    assert_eq!(
        codes(&fit(&sources, IcaOptions { max_iter: 20, ..Default::default() }).notices),
        ["gaussian-sources"]
    );
    let flat = landscape(&sources, &[0., 30., 60., 90., 120., 150.]).unwrap();
    assert!(flat.values.iter().all(|&value| value < flat.chance));
}

#[test]
fn a_spare_microphone_gives_a_silent_output() {
    let sources = sounds(&[Tune, Siren]);
    let mixed = mix(&sources, &rows(&[[1., 0.5], [0.5, 1.], [1., 1.]])).unwrap();
    let found =
        fit(&mixed, IcaOptions { init: Init::Method(IcaStart::Random), ..Default::default() });
    let outputs = found.transform(&mixed).unwrap();
    assert_eq!(codes(&found.notices), ["flat-direction"]);
    assert!(worst_match(&sources, &outputs) > 0.99 && outputs.column(2).all(|y| y == 0.0));
}

#[test]
fn bad_options_and_shapes_are_refused() {
    let refuse =
        |options, code, words| assert_refused(Ica::new(three_signals(), options), code, words);
    refuse(IcaOptions { components: Some(4), ..Default::default() }, Code::BadOption, "3 columns");
    refuse(IcaOptions { tol: f64::NAN, ..Default::default() }, Code::BadOption, "tol");
    refuse(
        IcaOptions { init: Init::Given(vec![vec![1.0]]), ..Default::default() },
        Code::ShapeMismatch,
        "init",
    );
    let found = fit(&three_signals(), IcaOptions::default());
    assert_refused(found.transform(&column(&[1.0])), Code::ShapeMismatch, "3 columns");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..quick() })]

    #[test]
    fn any_two_sounds_are_recovered_from_any_mixture(
        pair in prop::sample::subsequence(vec![Tune, Drum, Siren, Buzz, Hiss], 2),
        entries in prop::array::uniform4(-1.0..1.0f64),
        seed in any::<u32>(),
    ) {
        let sources = sounds(&pair);
        let mixed = mix(&sources, &Matrix::new(entries.to_vec(), 2)).unwrap();
        let found = fit(&mixed, IcaOptions { init: Init::Method(IcaStart::Random), seed, ..Default::default() });
        prop_assert_eq!(found.stop, Some(Stop::Converged));
        prop_assert!(worst_match(&sources, &found.transform(&mixed).unwrap()) > 0.99);
    }

    #[test]
    fn outputs_stay_white_and_mix_back_into_the_data(data in clouds()) {
        let found = fit(&data, IcaOptions { max_iter: 10, init: Init::Method(IcaStart::Random), ..Default::default() });
        let y = found.transform(&data).unwrap();
        let kept: Vec<f64> = (0..y.ncols()).map(|j| f64::from(y.column(j).any(|y| y != 0.0))).collect();
        let covariance = weighted_scatter(&y, &vec![0.0; y.ncols()], |_| 1.0 / y.nrows() as f64);
        assert_close(covariance.values(), diagonal(&kept).values(), 1e-7);
        assert_close(found.reconstruct(&y).unwrap().values(), data.values(), 1e-8 * data[(0, 0)].abs());
    }
}
