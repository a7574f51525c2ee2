use crate::common::*;
use unlabeled::cluster::quantize::{QuantizationOptions, quantization_cost};
use unlabeled::error::Code;

#[test]
fn sixteen_colors_take_four_bits_a_pixel_and_a_palette() {
    let cost = quantization_cost(&QuantizationOptions { n: 60_000, k: 16, distortion: 6e6 });
    let cost = cost.unwrap();
    assert_eq!((cost.error, cost.raw_bytes, cost.coded_bytes), (10.0, 180_000.0, 30_048.0));
    assert_close(&[cost.ratio], &[5.990415], 1e-6);
}

#[test]
fn label_widths_round_up() {
    let cost = |k| quantization_cost(&QuantizationOptions { n: 9, k, distortion: 0.0 });
    assert_eq!([1, 2, 3, 4, 5, 256].map(|k| cost(k).unwrap().bits_per_label), [0, 1, 2, 2, 3, 8]);
    assert_refused(cost(0), Code::BadOption, "k must be");
}
