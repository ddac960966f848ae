//! Several statements in one call, since each call costs two switches of thread.

use futures::TryStreamExt;
use itertools::Itertools;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Arguments, AssertSqlSafe, Either, Encode, Executor, Sqlite, SqliteConnection, Type, query_with};

use super::Result;

/// Rows in one statement. With more, SQLite would keep its means of undoing that statement in a temporary file.
const MOST_ROWS: usize = 24;
/// A batch with more values than this is unlikely to come again, and too large to keep compiled.
const MOST_KEPT: usize = 250;

/// Statements whose parameters are plain `?`, each followed by its values.
#[derive(Default)]
pub(super) struct Batch {
    sql: String,
    arguments: SqliteArguments,
    statements: usize,
}

impl Batch {
    pub fn push(&mut self, statement: &'static str) -> &mut Self {
        self.sql.extend([statement, ";"]);
        self.statements += 1;
        self
    }

    /// The start of a statement, which [`Self::push`] ends.
    pub fn push_part(&mut self, part: &'static str) {
        self.sql.push_str(part);
    }

    pub fn bind<'a>(&mut self, value: impl Encode<'a, Sqlite> + Type<Sqlite>) -> &mut Self {
        self.arguments.add(value).expect("SQLite takes any integer or text");
        self
    }

    /// A statement in which `{rows}` stands for a list such as `(?, ?), (?, ?)`. With no rows it is left out.
    pub fn push_rows<T>(
        &mut self,
        statement: &'static str,
        rows: impl IntoIterator<Item = T>,
        bind: impl Fn(&mut Self, T) -> &mut Self,
    ) {
        let (head, tail) = statement.split_once("{rows}").expect("the statement has a place for its rows");
        for some in &rows.into_iter().chunks(MOST_ROWS) {
            self.push_part(head);
            for (position, row) in some.enumerate() {
                let before = self.arguments.len();
                let columns = bind(self, row).arguments.len() - before;
                self.sql.push_str(if position == 0 { "(?" } else { ",(?" });
                self.sql.extend(std::iter::repeat_n(",?", columns - 1).chain([")"]));
            }
            self.push(tail);
        }
    }

    pub fn statements(&self) -> usize {
        self.statements
    }

    pub async fn run(self, connection: &mut SqliteConnection) -> Result<()> {
        self.fetch(connection).await.map(drop)
    }

    /// The rows of each statement.
    pub async fn fetch(self, connection: &mut SqliteConnection) -> Result<Vec<Vec<SqliteRow>>> {
        let is_kept = self.arguments.len() <= MOST_KEPT;
        // The text is made of literals alone.
        let mut results =
            connection.fetch_many(query_with(AssertSqlSafe(self.sql), self.arguments).persistent(is_kept));
        let (mut all, mut rows) = (Vec::with_capacity(self.statements), Vec::new());
        while let Some(result) = results.try_next().await? {
            match result {
                Either::Right(row) => rows.push(row),
                Either::Left(_end) => all.push(std::mem::take(&mut rows)),
            }
        }
        Ok(all)
    }
}
