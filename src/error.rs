//! Refusals of bad input. The codes are public and documented in `docs/api.md`.

/// Why input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    BadData,
    EmptyData,
    RaggedData,
    BadValue,
    ShapeMismatch,
    BadOption,
    UnknownOption,
    BadArgument,
    TooFewPoints,
    TooLarge,
}

impl Code {
    pub fn as_str(self) -> &'static str {
        match self {
            Code::BadData => "bad-data",
            Code::EmptyData => "empty-data",
            Code::RaggedData => "ragged-data",
            Code::BadValue => "bad-value",
            Code::ShapeMismatch => "shape-mismatch",
            Code::BadOption => "bad-option",
            Code::UnknownOption => "unknown-option",
            Code::BadArgument => "bad-argument",
            Code::TooFewPoints => "too-few-points",
            Code::TooLarge => "too-large",
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: Code,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

/// `ensure!(condition, Code, "message {with} values")` returns that error unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $code:ident, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error!($code, $($message)+));
        }
    };
}

/// `error!(Code, "message {with} values")` builds an [`Error`].
#[macro_export]
macro_rules! error {
    ($code:ident, $($message:tt)+) => {
        $crate::error::Error { code: $crate::error::Code::$code, message: format!($($message)+) }
    };
}
