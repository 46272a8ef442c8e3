//! Records as Python's `TypedDict`s, in the layout that ruff gives them.

/// The longest line that ruff allows.
const WIDTH: usize = 100;

/// A type that a record may hold.
pub(super) trait Annotated {
    /// What Python calls it.
    fn annotation() -> String;
}

macro_rules! annotate {
    ($name:literal: $($kind:ty),+) => {$(
        impl Annotated for $kind {
            fn annotation() -> String {
                $name.to_owned()
            }
        }
    )+};
}

annotate!("bool": bool);
annotate!("float": f64);
annotate!("int": u8, u32, u64, usize);
annotate!("str": String);

impl<T: Annotated> Annotated for Option<T> {
    fn annotation() -> String {
        format!("{} | None", T::annotation())
    }
}

impl<T: Annotated> Annotated for Vec<T> {
    fn annotation() -> String {
        format!("list[{}]", T::annotation())
    }
}

impl<A: Annotated, B: Annotated> Annotated for (A, B) {
    fn annotation() -> String {
        format!("tuple[{}, {}]", A::annotation(), B::annotation())
    }
}

pub(super) fn class(name: &str, doc: &[&str], fields: &[String]) -> String {
    format!("\n\nclass {name}(TypedDict):\n{}\n{}", docstring(doc), fields.concat())
}

pub(super) fn field<T: Annotated>(name: &str, doc: &[&str]) -> String {
    format!("    {name}: {}\n{}", T::annotation(), docstring(doc))
}

/// The lines of a doc comment as an indented docstring.
fn docstring(doc: &[&str]) -> String {
    let text = format!(r#""""{}""""#, doc.concat().trim());
    let mut lines = String::new();
    let mut line = String::from("   ");
    for word in text.split(' ') {
        if line.len() + 1 + word.len() > WIDTH {
            lines.push_str(&line);
            lines.push('\n');
            line = String::from("   ");
        }
        line.push(' ');
        line.push_str(word);
    }
    format!("{lines}{line}\n")
}
