//! Nested enums that are stored as if they were one flat enum with a tag.
//!
//! serde's own way, an untagged variant, would report every mistake in an edited export as "matches no variant".

/// Implements serde's traits for an enum that derives them with `remote = "Self"`, and skips the variant that nests another.
/// The inner type says which tags are its own, in `has_tag`.
macro_rules! stored_flat {
    ($outer:ident::$variant:ident($inner:ty), tag = $tag:literal) => {
        impl serde::Serialize for $outer {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    Self::$variant(inner) => inner.serialize(serializer),
                    _ => Self::serialize(self, serializer),
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $outer {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let value = serde_json::Value::deserialize(deserializer)?;
                let read = if value[$tag].as_str().is_some_and(<$inner>::has_tag) {
                    <$inner>::deserialize(value).map(Self::$variant)
                } else {
                    Self::deserialize(value)
                };
                read.map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use stored_flat;
