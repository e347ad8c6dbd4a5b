//! The entry for every rule that a person types.

use super::{Build, Idea, Parameters, Variant, VariantId};

pub(crate) static TYPED: Variant = Variant {
    id: VariantId::Typed,
    name: "rule",
    idea: Idea::Own,
    parameters: Parameters::Text("wythoff or jump(1,2)"),
    build: Build::Typed,
};
