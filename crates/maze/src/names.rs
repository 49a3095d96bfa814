//! Reading and writing the names of choices, the same way for every table of them.

/// Implements `Display` and `FromStr` for a type with an `ALL` list and a `name` method.
macro_rules! named_choices {
    ($type:ty, $kind:literal) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let mut all = Self::ALL.iter().copied();
                all.find(|choice| choice.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
                    let choices = Self::ALL.iter().map(|choice| choice.name()).collect();
                    $crate::Error::UnknownName { kind: $kind, choices }
                })
            }
        }
    };
}
pub(crate) use named_choices;
