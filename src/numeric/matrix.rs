//! The row-major matrix, and the checks that data passes on its way in.

use crate::ensure;
use crate::error::Result;
use std::slice::{ChunksExact, ChunksExactMut};
use tsify::Tsify;

/// Any one matrix may take 512 MB, which leaves room for its copies in a 32-bit address space.
pub const MOST_CELLS: usize = 1 << 26;

/// Squared differences of values up to this size can be summed over `MOST_CELLS` without overflow.
pub const LARGEST_VALUE: f64 = 5e149;

/// Has at least one column. Reaches JavaScript flat; wrap it in a [`Table`] to keep its width.
#[derive(Clone, Debug, PartialEq, Tsify)]
#[tsify(type = "Float64Array")]
pub struct Matrix {
    values: Vec<f64>,
    cols: usize,
}

/// A matrix in the form that the engine also takes as data.
#[derive(Clone, Debug, PartialEq, Tsify)]
#[tsify(type = "{ values: Float64Array; cols: number }")]
pub struct Table(pub Matrix);

impl From<Matrix> for Table {
    fn from(matrix: Matrix) -> Self {
        Table(matrix)
    }
}

impl Matrix {
    /// Checks values from outside. `name` is what messages call them.
    pub fn checked(name: &str, values: Vec<f64>, cols: usize) -> Result<Self> {
        check_shape(name, values.len(), cols)?;
        for (at, &value) in values.iter().enumerate() {
            ensure!(value.abs() <= LARGEST_VALUE, BadValue, "{}", bad_value(name, at, cols, value));
        }
        Ok(Matrix { values, cols })
    }

    /// Checks rows from outside.
    pub fn from_rows<Row: AsRef<[f64]>>(name: &str, rows: &[Row]) -> Result<Self> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        let mut values = Vec::new();
        for (i, row) in rows.iter().enumerate() {
            check_row_length(name, i, row.as_ref().len(), cols)?;
            values.extend_from_slice(row.as_ref());
        }
        Matrix::checked(name, values, cols)
    }

    /// Checks rows from outside, which must make this shape.
    pub fn shaped(name: &str, rows: &[Vec<f64>], height: usize, width: usize) -> Result<Self> {
        let matrix = Matrix::from_rows(name, rows)?;
        matrix.check_rows(name, height)?;
        matrix.check_cols(name, width)?;
        Ok(matrix)
    }

    /// Wraps values that the engine computed itself.
    pub fn new(values: Vec<f64>, cols: usize) -> Self {
        debug_assert!(cols > 0 && values.len().is_multiple_of(cols));
        Matrix { values, cols }
    }

    pub fn zeros(rows: usize, cols: usize) -> Self {
        Matrix::new(vec![0.0; rows * cols], cols)
    }

    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> f64) -> Self {
        let mut values = Vec::with_capacity(rows * cols);
        (0..rows).for_each(|i| values.extend((0..cols).map(|j| cell(i, j))));
        Matrix::new(values, cols)
    }

    pub fn nrows(&self) -> usize {
        self.values.len() / self.cols
    }

    pub fn ncols(&self) -> usize {
        self.cols
    }

    pub fn values(&self) -> &[f64] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [f64] {
        &mut self.values
    }

    pub fn row(&self, i: usize) -> &[f64] {
        &self.values[i * self.cols..][..self.cols]
    }

    pub fn row_mut(&mut self, i: usize) -> &mut [f64] {
        &mut self.values[i * self.cols..][..self.cols]
    }

    pub fn rows(&self) -> ChunksExact<'_, f64> {
        self.values.chunks_exact(self.cols)
    }

    pub fn rows_mut(&mut self) -> ChunksExactMut<'_, f64> {
        self.values.chunks_exact_mut(self.cols)
    }

    pub fn column(&self, j: usize) -> impl Iterator<Item = f64> {
        self.rows().map(move |row| row[j])
    }

    pub fn push_row(&mut self, row: &[f64]) {
        debug_assert_eq!(row.len(), self.cols);
        self.values.extend_from_slice(row);
    }

    pub fn select_rows(&self, indices: &[usize]) -> Matrix {
        Matrix::new(indices.iter().flat_map(|&i| self.row(i)).copied().collect(), self.cols)
    }

    pub fn transposed(&self) -> Matrix {
        Matrix::from_fn(self.cols, self.nrows(), |i, j| self[(j, i)])
    }

    /// Each row less `origin`.
    pub fn offsets_from(&self, origin: &[f64]) -> Matrix {
        Matrix::from_fn(self.nrows(), self.cols, |i, j| self[(i, j)] - origin[j])
    }

    /// A result, unless it has overflowed.
    pub fn finite_or(self, message: &str) -> Result<Matrix> {
        ensure!(self.values.iter().all(|x| x.is_finite()), BadValue, "{message}");
        Ok(self)
    }

    pub fn check_cols(&self, name: &str, expected: usize) -> Result<()> {
        let actual = self.cols;
        ensure!(
            actual == expected,
            ShapeMismatch,
            "{name} must have {expected} columns, but has {actual}"
        );
        Ok(())
    }

    pub fn check_rows(&self, name: &str, expected: usize) -> Result<()> {
        let actual = self.nrows();
        ensure!(
            actual == expected,
            ShapeMismatch,
            "{name} must have {expected} rows, but has {actual}"
        );
        Ok(())
    }
}

impl std::ops::Index<(usize, usize)> for Matrix {
    type Output = f64;
    fn index(&self, (i, j): (usize, usize)) -> &f64 {
        &self.values[i * self.cols + j]
    }
}

impl std::ops::IndexMut<(usize, usize)> for Matrix {
    fn index_mut(&mut self, (i, j): (usize, usize)) -> &mut f64 {
        &mut self.values[i * self.cols + j]
    }
}

/// Call before allocating anything whose size the caller controls: running out of memory traps.
pub fn check_size(name: &str, rows: usize, cols: usize) -> Result<()> {
    ensure!(
        rows.checked_mul(cols).is_some_and(|cells| cells <= MOST_CELLS),
        TooLarge,
        "{name} would be {rows} × {cols} numbers; the limit is {MOST_CELLS}"
    );
    Ok(())
}

pub fn check_shape(name: &str, len: usize, cols: usize) -> Result<()> {
    ensure!(len > 0, EmptyData, "{name} is empty: it needs at least one row and one column");
    ensure!(cols > 0, BadData, "{name} needs at least one column, but cols is 0");
    ensure!(
        len.is_multiple_of(cols),
        RaggedData,
        "{name} has {len} values, which do not fill rows of {cols} columns"
    );
    check_size(name, len / cols, cols)
}

pub fn check_row_length(name: &str, row: usize, actual: usize, expected: usize) -> Result<()> {
    ensure!(
        actual == expected,
        RaggedData,
        "{name} is ragged: row {} ({name}[{row}]) has {actual} values, but the first has {expected}",
        row + 1
    );
    Ok(())
}

/// Names a cell for people, who count from 1, and for programs, which count from 0.
pub fn cell_name(name: &str, at: usize, cols: usize) -> String {
    let (i, j) = (at / cols, at % cols);
    format!("row {}, column {} ({name}[{i}][{j}])", i + 1, j + 1)
}

#[cold]
fn bad_value(name: &str, at: usize, cols: usize, value: f64) -> String {
    let cause = if value.is_finite() {
        format!("{value:?}, too large: sums of squares overflow beyond {LARGEST_VALUE:?}")
    } else {
        format!("{}, not a finite number", if value.is_nan() { "NaN" } else { "infinite" })
    };
    format!("{} is {cause}", cell_name(name, at, cols))
}
