//! A step of the model test: a campaign's files are edited at random, and play goes on with whatever an import accepts.

use playground::Member;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::documents::values;
use crate::table::Table;

/// Edits that are tried on each file. About half are refused.
const EDITS: usize = 12;
/// Numbers on either side of a limit.
const EDGES: [i64; 12] = [0, 1, 2, 15, 100, 1_000, 9_999, 19_998, 10_000_000, 1_000_000_000, 1_000_000_000_000, -1];

impl Table {
    /// Another server, which has imported an edited copy of this campaign, and then of Ann's own export.
    pub async fn with_edited_files(&self, random: &mut StdRng) -> Self {
        let copy = self.elsewhere();
        copy.import_edited(&copy.gm, self.export().await, random).await;
        if let Some(file) = self.run(&self.ann, "/export").await.files().pop() {
            let mut share: Value = serde_json::from_slice(&file.bytes).unwrap();
            let campaign = &mut share["campaigns"][0];
            campaign["history"] = json!([]);
            campaign["characters"].as_array_mut().unwrap().truncate(1);
            campaign["characters"][0]["name"] = "Cub".into();
            campaign["characters"][0]["player"] = copy.ann.id().to_string().into();
            copy.import_edited(&copy.ann, share, random).await;
        }
        copy
    }

    /// Keeps each edit after which the file can still be imported, and imports the result.
    async fn import_edited(&self, who: &Member, mut file: Value, random: &mut StdRng) {
        let mut button = None;
        for edit in 0..=EDITS {
            let edited = if edit == 0 { file.clone() } else { edited(&file, random) };
            let preview = self.preview(who, edited.to_string()).await;
            assert_no_bug(&preview);
            if let Some(import) = preview.buttons().into_iter().find(|it| it.label == "Import") {
                (file, button) = (edited, Some(import));
            }
        }
        if let Some(button) = button {
            self.press(who, &button).await;
        }
    }
}

#[track_caller]
pub fn assert_no_bug(reply: &playground::Reply) {
    assert!(
        !["went wrong", "damaged, so", "could not be read or"].iter().any(|it| reply.text().contains(it)),
        "{reply}"
    );
}

/// One value becomes a number at a limit, or another value of the same key; or a list loses or repeats an item.
fn edited(file: &Value, random: &mut StdRng) -> Value {
    let list =
        ["characters", "characters", "history", "history", "sessions", "holdings", "requests"].choose(random).unwrap();
    let path = format!("/campaigns/0/{list}");
    let all = values(file.pointer(&path).unwrap(), path);
    let (path, old) = all.choose(random).unwrap();
    let key = path.rsplit('/').next().unwrap();
    let new = match old {
        Value::Number(_) if random.random() => json!(EDGES.choose(random)),
        Value::Bool(flag) => json!(!flag),
        Value::Array(items) if !items.is_empty() => {
            let (mut items, place) = (items.clone(), random.random_range(0..items.len()));
            if random.random() {
                drop(items.remove(place))
            } else {
                items.push(items[place].clone())
            }
            items.into()
        }
        _ => all.iter().filter(|(other, _)| other.ends_with(key)).collect::<Vec<_>>().choose(random).unwrap().1.clone(),
    };
    let mut file = file.clone();
    *file.pointer_mut(path).unwrap() = new;
    file
}
