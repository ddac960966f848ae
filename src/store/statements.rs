//! The statements of one save, which go to SQLite in one call, since each call costs two switches of thread.

use itertools::Itertools;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Arguments, AssertSqlSafe, Encode, Sqlite, SqliteConnection, Type, query_with};

use super::Result;

/// The most rows in one statement. With more, SQLite would keep its means of undoing that statement in a temporary
/// file.
const MOST_ROWS: usize = 24;
/// The most values in statements that are kept compiled. Larger ones are unlikely to come again.
const MOST_KEPT: usize = 250;

/// Statements whose parameters are plain `?`, each followed by its values.
#[derive(Default)]
pub(super) struct Statements {
    sql: String,
    arguments: SqliteArguments,
}

impl Statements {
    pub fn push(&mut self, statement: &'static str) -> &mut Self {
        self.sql.push_str(statement);
        self.sql.push(';');
        self
    }

    pub fn bind<'a>(&mut self, value: impl Encode<'a, Sqlite> + Type<Sqlite>) -> &mut Self {
        self.arguments.add(value).expect("SQLite takes any integer or text");
        self
    }

    /// Adds a statement in which `{rows}` stands for a list such as `(?, ?), (?, ?)`. With no rows it is left out.
    pub fn push_rows<T>(
        &mut self,
        statement: &'static str,
        rows: impl IntoIterator<Item = T>,
        bind: impl Fn(&mut Self, T) -> &mut Self,
    ) {
        let (head, tail) = statement.split_once("{rows}").expect("the statement has a place for its rows");
        for some in &rows.into_iter().chunks(MOST_ROWS) {
            self.sql.push_str(head);
            for (position, row) in some.enumerate() {
                let before = self.arguments.len();
                bind(self, row);
                let columns = self.arguments.len() - before;
                self.sql.push_str(if position == 0 { "(?" } else { ",(?" });
                for _ in 1..columns {
                    self.sql.push_str(",?");
                }
                self.sql.push(')');
            }
            self.push(tail);
        }
    }

    /// Runs the statements in order. With none, it makes no call.
    pub async fn run(self, connection: &mut SqliteConnection) -> Result<()> {
        if self.sql.is_empty() {
            return Ok(());
        }
        let is_kept = self.arguments.len() <= MOST_KEPT;
        // The text is made of literals alone.
        query_with(AssertSqlSafe(self.sql), self.arguments).persistent(is_kept).execute(connection).await?;
        Ok(())
    }
}
