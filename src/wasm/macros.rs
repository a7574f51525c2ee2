//! One macro for functions and one for algorithms, so that a binding is only a signature.
//!
//! Arguments before the `;` implement `Argument`. The one after it is an options struct.

/// `function!(name(data: Matrix; options: Options) -> Output { body })`, where the body is a
/// `Result` of anything that converts into `Output`.
macro_rules! function {
    ($(#[$doc:meta])* $name:ident($($arg:ident: $kind:ty),* $(; $options:ident: $Options:ty)?)
        -> $Output:ty $body:block) => {
        $(#[$doc])*
        #[allow(non_snake_case)]
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn $name(
            $($arg: <$kind as $crate::wasm::input::Argument>::Js,)*
            $($options: Option<tsify::Ts<$Options>>)?
        ) -> Result<tsify::Ts<$Output>, wasm_bindgen::JsValue> {
            read_arguments!($($arg: $kind),* $(; $options: $Options)?);
            let output: $crate::error::Result<_> = $body;
            $crate::wasm::output::to_js(&output?.into())
        }
    };
}

/// `algorithm!(Name(data: Matrix; options: Options) -> State = path::Algorithm; methods…)` exports
/// a class with the stepping contract. A method is written like a function, and its first
/// argument names the `Run`.
macro_rules! algorithm {
    ($(#[$doc:meta])* $Class:ident($($arg:ident: $kind:ty),*; options: $Options:ty)
        -> $State:ty = $Algorithm:ty;
        $($(#[$method_doc:meta])*
            fn $method:ident($run:ident $(, $method_arg:ident: $method_kind:ty)*
                $(; $method_options:ident: $MethodOptions:ty)?) -> $Output:ty $body:block)*
    ) => {
        $(#[$doc])*
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub struct $Class($crate::step::Run<$Algorithm>);

        const _: () = {
            use $crate::wasm::{input, output};
            use wasm_bindgen::prelude::*;

            #[wasm_bindgen(typescript_custom_section)]
            const STEPPING: &str = concat!(
                "export interface ", stringify!($Class), " extends Stepping<", stringify!($State), "> {}"
            );

            #[allow(non_snake_case)]
            #[wasm_bindgen]
            impl $Class {
                #[wasm_bindgen(constructor)]
                pub fn new(
                    $($arg: <$kind as input::Argument>::Js,)*
                    options: Option<tsify::Ts<$Options>>,
                ) -> Result<$Class, JsValue> {
                    read_arguments!($($arg: $kind),*; options: $Options);
                    Ok($Class($crate::step::Run::new(<$Algorithm>::new($($arg,)* options)?)))
                }

                #[wasm_bindgen(skip_typescript)]
                pub fn state(&mut self) -> Result<JsValue, JsValue> {
                    output::step_to_js::<$State>(self.0.state())
                }

                #[wasm_bindgen(skip_typescript)]
                pub fn step(&mut self) -> Result<JsValue, JsValue> {
                    self.0.step().map_or(Ok(JsValue::UNDEFINED), output::step_to_js)
                }

                #[wasm_bindgen(skip_typescript)]
                pub fn run(&mut self) -> Result<JsValue, JsValue> {
                    output::step_to_js(self.0.run())
                }

                #[wasm_bindgen(skip_typescript)]
                pub fn seek(&mut self, step: JsValue) -> Result<JsValue, JsValue> {
                    output::step_to_js(self.0.seek(input::read_count("the step", &step)?))
                }

                /// `seek` without the long typed arrays, for the demos' traces.
                #[wasm_bindgen(skip_typescript)]
                pub fn outline(&mut self, step: usize) -> Result<JsValue, JsValue> {
                    output::outline_to_js(self.0.seek(step))
                }

                #[wasm_bindgen(skip_typescript)]
                pub fn advance(&mut self, budget: JsValue) -> Result<f64, JsValue> {
                    Ok(input::within_budget(&budget, &mut || self.0.prepare())?)
                }

                $($(#[$method_doc])*
                pub fn $method(
                    &mut self,
                    $($method_arg: <$method_kind as input::Argument>::Js,)*
                    $($method_options: Option<tsify::Ts<$MethodOptions>>)?
                ) -> Result<tsify::Ts<$Output>, JsValue> {
                    read_arguments!($($method_arg: $method_kind),* $(; $method_options: $MethodOptions)?);
                    let $run = &mut self.0;
                    let output: $crate::error::Result<_> = $body;
                    output::to_js(&output?.into())
                })*
            }
        };
    };
}

macro_rules! read_arguments {
    ($($arg:ident: $kind:ty),* $(; $options:ident: $Options:ty)?) => {
        $(let $arg = <$kind as $crate::wasm::input::Argument>::read(stringify!($arg), &$arg)?;)*
        $(let $options: $Options = $crate::wasm::input::read_options($options.map(Into::into))?;)?
    };
}
