use super::reference::*;
use super::*;
use unlabeled::reduce::pca::{Pca, PcaOptions, ProjectionOptions};
use unlabeled::views::align::align;
use unlabeled::views::distances::distances;
use unlabeled::views::mds::{Mds, MdsInput, MdsOptions, MdsStart};

fn run(table: Matrix, options: MdsOptions) -> Run<Mds> {
    Run::new(Mds::new(table, options).unwrap())
}

fn roads() -> Matrix {
    csv("eurodist.csv", 1..22)
}

fn cycle() -> Matrix {
    rows(&[[0., 1., 2., 1.], [1., 0., 1., 2.], [2., 1., 0., 1.], [1., 2., 1., 0.]])
}

#[test]
fn european_roads_match_scikit_learn() {
    let states: Vec<_> = run(roads(), MdsOptions { tol: 0.0, max_iter: 20, ..Default::default() })
        .states()
        .collect();
    assert_close(&states[0].eigenvalues.as_ref().unwrap()[..2], &[19538377.09, 11856555.33], 0.01);
    assert_eq!(codes(&states[0].notices), ["not-euclidean"]);
    assert_close(states[0].embedding.values(), &CLASSICAL_MAP, 1e-6);
    assert_close(&[1, 2, 20].map(|step| states[step].stress), &STRESS_AFTER_1_2_20, 1e-3);
    assert_close(states[20].embedding.values(), &MAP_AFTER_20, 1e-6);
    assert_eq!(states[20].stop, Some(Stop::MaxIter));
}

#[test]
fn a_four_cycle_has_two_axes_and_is_not_euclidean() {
    let mut fit = run(cycle(), MdsOptions { components: 4, ..Default::default() });
    let start = fit.state().clone();
    assert_close(start.eigenvalues.as_ref().unwrap(), &[2.0, 2.0, 0.0, -1.0], 1e-14);
    assert_eq!(codes(&start.notices), ["not-euclidean", "flat-direction"]);
    assert!(start.embedding.rows().all(|z| z[2..] == [0.0, 0.0]));
    // A square with sides of √2, which one step shrinks to (1 + √2) / 2.
    let root = 2f64.sqrt();
    assert_close(&[start.stress], &[4.0 * (root - 1.0).powi(2)], 1e-14);
    let sides = distances(&fit.run().embedding).unwrap();
    assert_close(&[sides[(0, 1)]], &[(1.0 + root) / 2.0], 1e-14);
}

#[test]
fn no_steps_leaves_the_classical_map_and_a_large_one_comes_in_slices() {
    let points = Matrix::from_fn(200, 3, |i, j| ((i * (j + 2)) % 17) as f64);
    let mut fit =
        run(points, MdsOptions { input: MdsInput::Points, max_iter: 0, ..Default::default() });
    assert!(fit.prepare() < 1.0);
    assert_eq!(fit.run().index, 0);
    assert!(fit.state().notices.is_empty());
}

#[test]
fn bad_tables_are_refused_by_cell() {
    let refuse =
        |table, code, words| assert_refused(Mds::new(table, MdsOptions::default()), code, words);
    refuse(rows(&[[0., 1., 2.], [1., 0., 2.]]), Code::ShapeMismatch, "\"points\"");
    refuse(rows(&[[0., -1.], [-1., 0.]]), Code::BadData, "row 1, column 2");
    refuse(rows(&[[0., 1.], [1., 3.]]), Code::BadData, "diagonal");
    refuse(rows(&[[0., 1.], [2., 0.]]), Code::BadData, "the way back is 1.0");
    refuse(rows(&[[0.]]), Code::BadOption, "only 1 rows");
    refuse(Matrix::zeros(1001, 1), Code::TooLarge, "at most 1000 rows");
    let short = MdsOptions { init: Init::Given(vec![vec![0.0, 0.0]]), ..Default::default() };
    assert_refused(Mds::new(cycle(), short), Code::ShapeMismatch, "4 rows");
}

#[test]
fn replays() {
    for method in [MdsStart::Classical, MdsStart::Random] {
        let options = MdsOptions { init: Init::Method(method), ..Default::default() };
        assert_replays(|| Mds::new(roads(), options.clone()).unwrap());
    }
}

#[test]
fn aligning_undoes_a_mirror_and_a_turn() {
    let target = rows(&[[3., 0.], [-1., 2.], [-2., -2.]]);
    let moved = target.times(&rows(&[[0.6, 0.8], [0.8, -0.6]]));
    assert_close(align(&moved, &target).unwrap().values(), target.values(), 1e-14);
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn classical_scaling_of_euclidean_distances_is_pca(data in clouds()) {
        let (n, k) = (data.nrows(), data.nrows().min(data.ncols()));
        let options = MdsOptions { input: MdsInput::Points, components: k, ..Default::default() };
        let map = run(data.clone(), options).state().clone();
        let pca = Run::new(Pca::new(data.clone(), PcaOptions::default()).unwrap()).run().clone();
        let scores = pca.transform(&data.into(), &ProjectionOptions::default()).unwrap();
        let (variances, total) = (pca.eigenvalues.as_ref().unwrap(), pca.total_variance);
        prop_assert!(!codes(&map.notices).contains(&"not-euclidean"));
        for j in 0..k {
            assert_close(&[map.eigenvalues.as_ref().unwrap()[j] / n as f64], &[variances[j]], 1e-9 * total);
            // Tied eigenvalues leave their axes free.
            if variances.iter().filter(|other| (*other - variances[j]).abs() <= 1e-4 * total).count() == 1 {
                let sign = map.embedding.column(j).zip(scores.column(j)).map(|(a, b)| a * b).sum::<f64>().signum();
                let axis: Vec<f64> = map.embedding.column(j).map(|z| sign * z).collect();
                assert_close(&axis, &scores.column(j).collect::<Vec<_>>(), 1e-5 * total.sqrt());
            }
        }
    }

    #[test]
    fn stress_never_rises(data in clouds(), random in any::<bool>(), seed in any::<u32>()) {
        // City-block distances, which are seldom Euclidean.
        let n = data.nrows();
        let blocks = |i, j| data.row(i).iter().zip(data.row(j)).map(|(a, b)| (a - b).abs()).sum();
        let init = Init::Method(if random { MdsStart::Random } else { MdsStart::Classical });
        let options = MdsOptions { components: n.min(2), init, seed, tol: 0.0, max_iter: 25, ..Default::default() };
        let errors: Vec<f64> = run(Matrix::from_fn(n, n, blocks), options).states().map(|s| s.relative_error).collect();
        prop_assert!(errors.windows(2).all(|pair| pair[1] <= pair[0] + 1e-13), "{errors:?}");
    }
}
