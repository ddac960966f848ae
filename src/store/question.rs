//! Reads that can be made ahead of time, several in one call.

use itertools::Itertools;
use serde::de::DeserializeOwned;
use sqlx::Row;

use super::batch::Batch;
use super::{Db, Result, parse};

/// A select whose rows are each one JSON document. Its parameters are `?1` to `?9`.
#[derive(PartialEq, Eq)]
pub struct Question {
    select: &'static str,
    values: Vec<Value>,
}

#[derive(PartialEq, Eq)]
enum Value {
    Integer(i64),
    Text(String),
}

impl Question {
    pub(super) fn new(select: &'static str) -> Self {
        Self { select, values: Vec::new() }
    }

    pub(super) fn integer(mut self, value: impl Into<i64>) -> Self {
        self.values.push(Value::Integer(value.into()));
        self
    }

    pub(super) fn text(mut self, value: impl Into<String>) -> Self {
        self.values.push(Value::Text(value.into()));
        self
    }

    /// A batch takes only plain parameters, so each use of a value is bound by itself.
    fn add_to(&self, batch: &mut Batch) {
        let mut rest = self.select;
        while let Some(mark) = rest.find('?') {
            batch.push_part(&rest[..=mark]);
            match &self.values[usize::from(rest.as_bytes()[mark + 1] - b'1')] {
                Value::Integer(value) => batch.bind(value),
                Value::Text(value) => batch.bind(value),
            };
            rest = &rest[mark + 2..];
        }
        batch.push(rest);
    }
}

impl Db {
    /// Asks in one call for what is about to be needed. It changes no answer: any other call drops what is left.
    pub async fn read_ahead(&mut self, questions: Vec<Question>) -> Result<()> {
        let mut batch = Batch::default();
        questions.iter().for_each(|question| question.add_to(&mut batch));
        let answers = batch.fetch(self.sql().await?).await?;
        for (question, rows) in questions.into_iter().zip(answers) {
            self.read_ahead.push((question, rows.iter().map(|row| row.try_get(0)).try_collect()?));
        }
        Ok(())
    }

    pub(super) async fn answer<T: DeserializeOwned>(&mut self, question: Question) -> Result<Vec<T>> {
        let place = match self.read_ahead.iter().position(|(asked, _)| *asked == question) {
            Some(place) => place,
            None => self.read_ahead(vec![question]).await.map(|()| 0)?,
        };
        self.read_ahead.swap_remove(place).1.iter().map(|document| parse(document)).collect()
    }
}
