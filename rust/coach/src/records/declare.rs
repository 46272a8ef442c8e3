//! The one declaration of a record, and all that is made from it.

/// Declares the records of one file. Every record and field must have a doc comment.
///
/// With the feature `json` they cross to the page as JSON, and with `python` to Python as dicts.
/// The file also gets the functions `typescript` and `python`, which give the types for each.
macro_rules! records {
    ($(
        $(#[doc = $doc:literal])+
        pub struct $name:ident {$(
            $(#[doc = $field_doc:literal])+
            pub $field:ident: $kind:ty,
        )+}
    )+) => {
        $(
            $(#[doc = $doc])+
            #[derive(Debug, Clone, Default, PartialEq)]
            #[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize), serde(default))]
            #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
            #[cfg_attr(feature = "python", derive(pyo3::IntoPyObject, pyo3::FromPyObject))]
            #[cfg_attr(feature = "python", pyo3(from_item_all))]
            pub struct $name {$(
                $(#[doc = $field_doc])+
                pub $field: $kind,
            )+}

            #[cfg(test)]
            impl super::python::Annotated for $name {
                fn annotation() -> String {
                    stringify!($name).to_owned()
                }
            }
        )+

        #[cfg(feature = "typescript")]
        pub(super) fn typescript() -> String {
            [$(format!("export {}\n\n", <$name as ts_rs::TS>::decl())),+].concat()
        }

        #[cfg(test)]
        pub(super) fn python() -> String {
            use super::python::{class, field};
            [$(class(
                stringify!($name),
                &[$($doc),+],
                &[$(field::<$kind>(stringify!($field), &[$($field_doc),+])),+],
            )),+].concat()
        }
    };
}

pub(super) use records;
