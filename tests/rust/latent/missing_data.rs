use super::*;
use crate::common::*;
use unlabeled::error::Code;
use unlabeled::latent::incomplete::Incomplete;
use unlabeled::latent::missing_data::{MissingData, MissingDataOptions};
use unlabeled::step::Stop;

fn rounds(max_iter: usize) -> MissingDataOptions {
    MissingDataOptions { tol: 0.0, max_iter, ..Default::default() }
}

fn four() -> Matrix {
    Matrix::new(vec![0.0, 0.0, 1.0, 2.0, 3.0, 4.0, 4.0, BLANK], 2)
}

#[test]
fn one_blank_by_hand() {
    let mut run = Run::new(MissingData::new(four(), rounds(500)).unwrap());
    assert_close(run.state().covariance.values(), &[2.5, 1.5, 1.5, 2.0], 1e-12);
    let e = run.seek(1);
    assert_close(&[e.filled[(3, 1)], e.variances.as_ref().unwrap()[(3, 1)]], &[3.2, 1.1], 1e-12);
    let m = run.seek(2);
    assert_close(&m.mean, &[2.0, 2.3], 1e-12);
    assert_close(m.covariance.values(), &[2.5, 2.1, 2.1, 2.545], 1e-12);
    // With blanks in one column only, the maximum is the regression on the full rows.
    let filled = run.run().impute(&four().into()).unwrap();
    assert_close(filled.row(3), &[4.0, 38.0 / 7.0], 1e-9);
}

#[test]
fn iris_reaches_the_maximum_that_scipy_finds() {
    let fit = end(MissingData::new(iris_with_blanks(), rounds(100)));
    assert_close(&[fit.log_likelihood], &[-359.571356], 1e-5);
    assert_close(&fit.mean, &[5.839612, 3.046826, 3.750514, 1.190539], 1e-5);
    assert_close(fit.covariance.row(0), &[0.700111, -0.063794, 1.279203, 0.516917], 1e-5);
    assert_replays(|| MissingData::new(iris_with_blanks(), Default::default()).unwrap());
}

#[test]
fn a_line_meets_the_floor_and_a_blank_row_is_the_mean() {
    let line = Matrix::new(vec![0.0, 0.0, 1.0, 2.0, 2.0, 4.0, 3.0, BLANK, BLANK, BLANK], 2);
    let fit = end(MissingData::new(line, Default::default()));
    assert_eq!((fit.stop, codes(&fit.notices)), (Some(Stop::Converged), vec!["covariance-floor"]));
    assert_close(&fit.filled.values()[6..], &[3.0, 6.0, 1.5, 3.0], 1e-3);
}

#[test]
fn only_nan_is_a_blank() {
    let infinite = Incomplete::checked("data", vec![BLANK, 1.0, f64::INFINITY, 2.0], 2);
    assert_refused(infinite, Code::BadValue, "row 2, column 1");
    let unseen = Matrix::new(vec![1.0, BLANK, 2.0, BLANK], 2);
    assert_refused(MissingData::new(unseen, rounds(1)), Code::BadData, "column 2 is blank");
    let tiny = column(&[0.0, 1e-150]);
    assert_refused(MissingData::new(tiny, rounds(1)), Code::BadValue, "too small");
    let no_floor = MissingDataOptions { floor: 0.0, ..rounds(1) };
    assert_refused(MissingData::new(four(), no_floor), Code::BadOption, "floor");
}

proptest! {
    #![proptest_config(quick())]
    #[test]
    fn the_likelihood_never_falls(data in clouds_with_blanks()) {
        assert_climbs(MissingData::new(data, rounds(30)).unwrap(), |state| state.log_likelihood);
    }
}
