//! Walking a JSON document, for the tests that edit exports.

use serde_json::Value;

/// Every value in a document, with its path.
pub fn values(value: &Value, path: String) -> Vec<(String, &Value)> {
    let below = match value {
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| values(it, format!("{path}/{key}"))).collect(),
        Value::Array(items) => items.iter().zip(0..).flat_map(|(it, at)| values(it, format!("{path}/{at}"))).collect(),
        _ => Vec::new(),
    };
    [vec![(path, value)], below].concat()
}
