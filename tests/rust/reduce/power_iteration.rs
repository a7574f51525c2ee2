use super::*;
use proptest::prelude::*;
use unlabeled::error::Code;
use unlabeled::reduce::pca::{Pca, PcaOptions};
use unlabeled::reduce::power_iteration::{
    PowerIteration, PowerIterationOptions as Options, PowerIterationPhase as Phase,
};
use unlabeled::step::{Run, Stop};

fn run(data: Matrix, options: Options) -> Run<PowerIteration> {
    Run::new(PowerIteration::new(data, options).unwrap())
}

fn from(init: &[f64]) -> Options {
    Options { init: Some(init.to_vec()), ..Options::default() }
}

#[test]
fn four_points_by_hand() {
    let states: Vec<_> = run(four_points(), from(&[2.0, 0.0])).states().collect();
    let search = |step: usize| states[step].search.as_ref().unwrap();
    assert_eq!((&search(0).product[..], search(0).variance), (&[2.5, 2.0][..], 2.5));
    assert_close(&search(1).direction, &[5.0, 4.0].map(|x| x / 41f64.sqrt()), 1e-15);
    assert_close(&[search(1).variance], &[182.5 / 41.0], 1e-14);

    let deflated = states.iter().find(|state| state.phase == Phase::Deflate).unwrap();
    assert_close(deflated.covariance.values(), &[0.25, -0.25, -0.25, 0.25], 1e-6);
    let last = states.last().unwrap();
    assert_eq!((last.stop, &last.search), (Some(Stop::Converged), &None));
    assert_close(last.eigenvalues.as_ref().unwrap(), &[4.5, 0.5], 1e-11);
}

#[test]
fn agrees_with_the_eigensolver_on_iris() {
    let iris = csv("iris.csv", 0..4);
    let direct = Run::new(Pca::new(iris.clone(), PcaOptions::default()).unwrap()).run().clone();
    let found = run(iris, Options { tol: 1e-10, ..Options::default() }).run().clone();
    assert_close(&found.state.eigenvalues.unwrap(), &direct.state.eigenvalues.unwrap(), 1e-12);
    let (found, direct) = (found.state.components.unwrap(), direct.state.components.unwrap());
    assert_close(found.values(), direct.values(), 1e-8);
}

#[test]
fn a_start_on_a_lesser_eigenvector_stays_there() {
    let mut stuck = run(four_points(), from(&[1.0, -1.0]));
    assert_close(stuck.run().eigenvalues.as_ref().unwrap(), &[0.5, 4.5], 1e-12);
}

#[test]
fn without_centring_the_first_direction_points_at_the_mean() {
    let mut run = run(four_points(), Options { center: false, ..Options::default() });
    assert_eq!(run.state().total_variance, 505.0);
    assert_close(run.run().components.as_ref().unwrap().row(0), &[0.4472, 0.8944], 3e-3);
}

#[test]
fn running_out_of_rounds_is_reported() {
    let last =
        run(four_points(), Options { tol: 0.0, max_iter: 3, ..from(&[1., 0.]) }).run().clone();
    assert_eq!((last.index, last.stop), (8, Some(Stop::MaxIter)));
    assert_eq!(last.notices[0].code, "unsettled");
}

#[test]
fn bad_starts_are_refused() {
    let with = |init: &[f64]| PowerIteration::new(four_points(), from(init));
    assert_refused(with(&[0.0, 0.0]), Code::BadOption, "no direction");
    assert_refused(with(&[1.0]), Code::ShapeMismatch, "2 columns");
    assert_refused(with(&[1.0, f64::NAN]), Code::BadValue, "NaN");
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn variance_climbs_and_is_all_accounted_for(data in clouds(), seed: u32) {
        let options = Options { components: Some(data.ncols()), seed, max_iter: 20, ..Options::default() };
        let states: Vec<_> = run(data.clone(), options.clone()).states().collect();
        let total = states[0].total_variance;
        for pair in states.windows(2).filter(|pair| pair[1].phase == Phase::Multiply) {
            let [before, after] = [0, 1].map(|i| pair[i].search.as_ref().unwrap().variance);
            prop_assert!(after >= before - 1e-13 * total);
        }
        let last = states.last().unwrap();
        assert_orthonormal(last.components.as_ref().unwrap());
        assert_close(&[last.eigenvalues.as_ref().unwrap().iter().sum()], &[total], 1e-12 * total);
        assert_replays(|| PowerIteration::new(data.clone(), options.clone()).unwrap());
    }
}
