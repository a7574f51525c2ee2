use crate::generate::{self, GenerateOptions, Generated};
use crate::numeric::Matrix;
use crate::numeric::moments::{self, StandardizeOptions, Standardized};

function! {
    /// Centres each column and divides it by its standard deviation.
    standardize(data: Matrix; options: StandardizeOptions) -> Standardized {
        moments::standardize(&data, &options)
    }
}

function! {
    /// Draws seeded points from simple shapes.
    generate(; options: GenerateOptions) -> Generated { generate::generate(&options) }
}
