use crate::common::*;
use proptest::prelude::*;
use unlabeled::cluster::hac::inspect::{InspectTreeOptions, TreeInspection, inspect_tree};
use unlabeled::cluster::hac::{Hac, HacOptions, Linkage, Linkage::*, Tree};
use unlabeled::error::{Code, Result};
use unlabeled::numeric::Matrix;
use unlabeled::numeric::moments::{column_means, column_variances};
use unlabeled::step::{Run, Stop};

const LINKAGES: [Linkage; 4] = [Single, Complete, Average, Ward];

fn hac(data: &Matrix, linkage: Linkage) -> Result<Hac> {
    Hac::new(data.clone(), HacOptions { linkage })
}

fn tree(data: &Matrix, linkage: Linkage) -> Tree {
    Run::new(hac(data, linkage).unwrap()).finish().0.tree().clone()
}

fn heights(tree: &Tree) -> Vec<f64> {
    tree.merges().iter().map(|merge| merge.height).collect()
}

fn inspect(data: &Matrix, linkage: Linkage, step: usize) -> TreeInspection {
    inspect_tree(data, &InspectTreeOptions { linkage, step, ..Default::default() }).unwrap()
}

#[test]
fn four_points_by_hand_near_the_origin_and_far_from_it() {
    let expected =
        [[1.0, 2.0, 4.0], [1.0, 3.0, 7.0], [1.0, 2.5, 5.666667], [1.0, 2.886751, 6.940221]];
    for offset in [0.0, 1e15, -1e15] {
        let data = column(&[0.0, 1.0, 3.0, 7.0].map(|x| x + offset));
        for (linkage, expected) in LINKAGES.into_iter().zip(expected) {
            assert_close(&heights(&tree(&data, linkage)), &expected, 1e-6);
        }
    }
}

#[test]
fn each_step_adds_one_row_in_scipys_form() {
    let mut run = Run::new(hac(&column(&[0.0, 1.0, 3.0, 7.0]), Single).unwrap());
    assert_eq!(run.state().merges.nrows(), 0);
    assert_eq!(run.seek(2).merges.values(), [0.0, 1.0, 1.0, 2.0, 2.0, 4.0, 2.0, 3.0]);
    assert_eq!(run.state().stop, None);
    assert_eq!((run.run().index, run.state().stop), (3, Some(Stop::Converged)));
}

#[test]
fn iris_ends_at_scipys_ward_heights() {
    let heights = heights(&tree(&csv("iris.csv", 0..4), Ward));
    assert_close(&heights[146..], &[6.399407, 12.300396, 32.447607], 1e-6);
}

/// From SciPy 1.17: the sum of the heights, Σ_t t (a_t + 2 b_t + 3 size_t), and the first leaves.
#[test]
fn every_merge_of_the_wines_is_scipys() {
    let expected = [
        (2558.455629869369, 11743238, [18, 14, 10, 31, 3, 5]),
        (8818.275837072635, 11401211, [18, 3, 5, 14, 10, 31]),
        (5429.556470012462, 11347671, [24, 145, 144, 25, 19, 175]),
        (17366.934759539585, 11400831, [17, 55, 37, 34, 42, 13]),
    ];
    for (linkage, (total, checksum, leaves)) in LINKAGES.into_iter().zip(expected) {
        let tree = tree(&csv("wine.csv", 0..13), linkage);
        let terms = tree.merges().iter().map(|m| m.clusters[0] + 2 * m.clusters[1] + 3 * m.size);
        assert_eq!(terms.zip(1..).map(|(term, t)| t * term).sum::<usize>(), checksum);
        assert_close(&[heights(&tree).iter().sum()], &[total], 1e-8);
        assert_eq!(tree.leaves(|_| false)[..6], leaves);
    }
}

#[test]
fn ties_on_a_grid_fall_as_scipys_do() {
    let data = Matrix::from_fn(12, 2, |i, j| [i * 7 % 5, i * i % 4][j] as f64);
    let single = [0, 10, 1, 11, 5, 12, 3, 14, 13, 15, 6, 16, 4, 17, 2, 18, 7, 19, 8, 20, 9, 21];
    let others = [0, 10, 1, 11, 2, 4, 3, 5, 7, 9, 6, 8, 14, 16, 12, 15, 13, 17, 19, 20, 18, 21];
    for (linkage, expected) in LINKAGES.into_iter().zip([single, others, others, others]) {
        let found: Vec<_> = tree(&data, linkage).merges().iter().flat_map(|m| m.clusters).collect();
        assert_eq!(found, expected, "{linkage:?}");
    }
}

#[test]
fn a_cut_through_tied_heights_has_exactly_k_clusters() {
    let tree = tree(&column(&[0.0, 1.0, 2.0, 3.0]), Single);
    assert_eq!(heights(&tree), [1.0; 3]);
    assert_eq!(*tree.cut(2).unwrap(), [0, 0, 0, 1]);
    assert_refused(tree.cut(0), Code::BadArgument, "from 1 to 4");
    assert_refused(tree.cut(5), Code::BadArgument, "but is 5");
}

#[test]
fn one_point_and_equal_points_make_a_tree() {
    for linkage in LINKAGES {
        let mut run = Run::new(hac(&column(&[3.0]), linkage).unwrap());
        assert_eq!(run.state().stop, Some(Stop::Converged));
        assert_eq!(*run.finish().0.tree().cut(1).unwrap(), [0]);
        assert_eq!(inspect(&column(&[3.0]), linkage, 9).spans.nrows(), 0);
        assert_eq!(heights(&tree(&column(&[0.1; 5]), linkage)), [0.0; 4]);
    }
}

#[test]
fn only_the_linkages_with_a_table_refuse_many_points() {
    let many = Matrix::zeros(11_586, 1);
    assert_refused(hac(&many, Complete), Code::TooLarge, "11585 points, but there are 11586");
    assert_refused(hac(&many, Average), Code::TooLarge, "single and ward");
    assert!(hac(&many, Single).is_ok() && hac(&many, Ward).is_ok());
    assert!(hac(&Matrix::zeros(11_585, 1), Complete).is_ok());
}

#[test]
fn a_long_search_comes_in_slices_and_gives_the_same_tree() {
    let data = csv("wdbc.csv", 0..30);
    for linkage in LINKAGES {
        let mut run = Run::new(hac(&data, linkage).unwrap());
        let shares: Vec<f64> =
            std::iter::repeat_with(|| run.prepare()).take_while(|&share| share < 1.0).collect();
        assert!(shares.len() > 10 && shares.is_sorted(), "{shares:?}");
        // A pass is O(n), so at most 4n passes of 31 to a slice is O(n²) in all.
        assert!(shares.len() <= 4 * 569 / 31);
        assert_eq!(run.finish().0.tree(), &tree(&data, linkage));
    }
}

#[test]
fn the_inspection_shows_the_table_and_what_the_next_merge_measures() {
    let data = column(&[0.0, 1.0, 3.0, 7.0]);
    let seen = inspect(&data, Complete, 1);
    assert_eq!((&*seen.leaves, &*seen.gaps), (&vec![3, 2, 0, 1], &vec![4.0, 3.0, 1.0]));
    assert_eq!((&*seen.holders, &*seen.clusters), (&vec![4, 4, 2, 3], &vec![3, 2, 4]));
    assert_eq!(seen.table.values(), [0.0, 4.0, 7.0, 4.0, 0.0, 3.0, 7.0, 3.0, 0.0]);
    for (linkage, far_end) in LINKAGES.into_iter().zip([1.0, 0.0, 0.5, 0.5]) {
        assert_eq!(inspect(&data, linkage, 1).spans.values()[2..4], [3.0, far_end]);
    }
    let flipped = InspectTreeOptions { flipped: vec![1], ..Default::default() };
    assert_eq!(*inspect_tree(&data, &flipped).unwrap().leaves, [3, 0, 1, 2]);
    let cropped = InspectTreeOptions { most_rows: Some(2), ..Default::default() };
    assert_eq!(*inspect_tree(&data, &cropped).unwrap().clusters, [0, 1]);
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn each_merge_takes_the_least_entry_of_the_table_by_definition(data in clouds(), which in 0..4usize) {
        let tree = tree(&data, LINKAGES[which]);
        prop_assert!(heights(&tree).is_sorted());
        let tolerance = 1e-12 * data.values().iter().fold(0.0, |most: f64, x| most.max(x.abs()));
        for (step, merge) in tree.merges().iter().enumerate() {
            let TreeInspection { table, clusters, .. } = inspect(&data, LINKAGES[which], step);
            let [a, b] = merge.clusters.map(|c| clusters.iter().position(|&x| x == c).unwrap());
            let below = (0..clusters.len()).flat_map(|i| &table.row(i)[..i]);
            let least = below.copied().fold(f64::INFINITY, f64::min);
            assert_close(&[table[(a, b)], least], &[merge.height; 2], tolerance);
        }
    }

    #[test]
    fn cuts_are_nested_and_numbered_by_first_row(data in clouds(), which in 0..4usize) {
        assert_replays(|| hac(&data, LINKAGES[which]).unwrap());
        let tree = tree(&data, LINKAGES[which]);
        for k in 1..=data.nrows() {
            let (labels, coarser) = (tree.cut(k).unwrap(), tree.cut((k - 1).max(1)).unwrap());
            let first_row = |label| labels.iter().position(|&other| other == label).unwrap();
            prop_assert_eq!(labels.iter().max(), Some(&(k - 1)));
            prop_assert!((0..k).map(first_row).is_sorted());
            prop_assert!(labels.iter().zip(coarser.iter()).all(|(&l, &c)| coarser[first_row(l)] == c));
        }
    }

    #[test]
    fn wards_heights_add_up_to_the_distortion_of_one_cluster(data in clouds()) {
        let variances = column_variances(&data, &column_means(&data), 0);
        let distortion = data.nrows() as f64 * variances.iter().sum::<f64>();
        let added: f64 = heights(&tree(&data, Ward)).iter().map(|h| h * h / 2.0).sum();
        assert_close(&[added], &[distortion], 1e-9 * distortion);
    }
}
