//! Several writes in one call, since each call costs two switches of thread.

use sqlx::sqlite::SqliteArguments;
use sqlx::{Arguments, AssertSqlSafe, Encode, Sqlite, SqliteConnection, Type, query_with};

use super::Result;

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

    pub fn bind<'a>(&mut self, value: impl Encode<'a, Sqlite> + Type<Sqlite>) -> &mut Self {
        self.arguments.add(value).expect("SQLite takes any integer or text");
        self
    }

    pub fn statements(&self) -> usize {
        self.statements
    }

    pub async fn run(self, connection: &mut SqliteConnection) -> Result<()> {
        // The text is made of literals alone.
        query_with(AssertSqlSafe(self.sql), self.arguments).execute(connection).await?;
        Ok(())
    }
}
