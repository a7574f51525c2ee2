use super::*;
use unlabeled::error::Code;
use unlabeled::reduce::figures::{
    LineOptions, decorrelate, flat_views, project_on_line, remainder, rolled_sheet,
};

const CENTERED: LineOptions = LineOptions { center: true };

#[test]
fn kept_and_lost_add_up_at_any_angle() {
    for (direction, degrees, kept) in
        [([3., 0.], 0, 2.5), ([1., 1.], 45, 4.5), ([-1., 1.], 135, 0.5)]
    {
        let line = project_on_line(&four_points(), &direction, &CENTERED).unwrap();
        assert_close(&[line.kept, line.lost, line.total], &[kept, 5.0 - kept, 5.0], 1e-13);
        assert_close(&[line.by_angle[degrees]], &[kept], 1e-13);
        assert_eq!(line.regression_slope, Some(0.8));
    }
    let upright = project_on_line(&rows(&[[1., 0.], [1., 2.]]), &[0., 1.], &CENTERED).unwrap();
    assert_eq!((upright.regression_slope, upright.lost), (None, 0.0));
    assert_refused(
        project_on_line(&four_points(), &[0., 0.], &CENTERED),
        Code::BadArgument,
        "zero",
    );
}

#[test]
fn taking_out_the_first_component_leaves_the_second() {
    let w = rows(&[[0.5f64.sqrt(); 2]]);
    assert_close(&remainder(&four_points(), &w, 0).unwrap().spectrum, &[4.5, 0.5], 1e-13);
    let left = remainder(&four_points(), &w, 1).unwrap();
    assert_close(&left.spectrum, &[0.5, 0.0], 1e-13);
    assert_close(left.data.0.row(0), &[0.5, -0.5], 1e-13);
}

#[test]
fn the_rolled_sheet_winds_outwards() {
    let sheet = rolled_sheet(50, 1).unwrap();
    let mut points: Vec<_> = sheet.along.iter().zip(sheet.data.0.rows()).collect();
    points.sort_by(|a, b| a.0.total_cmp(b.0));
    assert!(points.iter().map(|(_, x)| x[0].hypot(x[2])).is_sorted());
}

#[test]
fn both_svds_give_the_same_directions() {
    let found = decorrelate(&four_points()).unwrap();
    assert_close(&found.of_data.singular_values, &[18f64.sqrt(), 2f64.sqrt()], 1e-14);
    assert_close(&found.variances, &found.of_covariance.singular_values, 1e-14);
    assert_close(found.of_covariance.u.0.transposed().values(), found.of_data.vt.0.values(), 1e-14);
    let expected = [[2.5, 2., 2., 2.5], [4.5, 0., 0., 0.5], [1., 0., 0., 1.]];
    for (cloud, covariance) in found.clouds.iter().zip(expected) {
        assert_close(cloud.covariance.values(), &covariance, 1e-14);
    }
    assert_close(&[found.clouds[0].diagonal_cost.unwrap()], &[-0.6f64.ln()], 1e-14);
}

#[test]
fn a_parabola_is_uncorrelated_but_dependent() {
    let found = decorrelate(&rows(&[[-4., 4.], [-2., 1.], [0., 0.], [2., 1.], [4., 4.]])).unwrap();
    let scores = &found.clouds[1];
    assert_close(&[scores.correlation, scores.square_correlation], &[0.0, 1.0], 1e-14);
    let line = decorrelate(&rows(&[[0., 0.], [1., 2.], [2., 4.]])).unwrap();
    assert!(line.flat && line.clouds[0].diagonal_cost.is_none());
}

#[test]
fn extraction_keeps_more_of_iris_than_selection() {
    let views = flat_views(&csv("iris.csv", 0..4)).unwrap();
    assert_eq!(views.selected.directions.0.values(), [0., 0., 1., 0., 1., 0., 0., 0.]);
    assert_close(&views.selected.ratios, &[0.6815, 0.1499], 1e-4);
    assert_close(&views.extracted.ratios, &[0.924619, 0.053066], 1e-6);
    assert_refused(flat_views(&column(&[1.0, 2.0])), Code::BadOption, "columns");
}
