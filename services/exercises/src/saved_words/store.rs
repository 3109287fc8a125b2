//! Saved words in PostgreSQL. A turn writes their schedule like that of any other item.

use fallweise_content::exercise::ROUND_LENGTH;
use fallweise_content::saved::{NEW_WORDS_IN_ROUND, SavedWord, review_item};
use fallweise_german::example::Example;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::batch::column;
use fallweise_runtime::{Failure, Result};
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgPool;
use uuid::Uuid;

pub const MAX_SAVED_WORDS: usize = 10_000;

pub struct NewWord {
    pub german: String,
    pub meaning: String,
    /// Both may be empty.
    pub sentence: String,
    pub form: String,
}

pub struct StoredWord {
    pub word: SavedWord,
    /// `None` until it is first asked.
    pub due_at: Option<Timestamp>,
}

pub struct Counts {
    pub total: u32,
    pub due: u32,
    pub new: u32,
}

struct WordRow {
    id: Uuid,
    german: String,
    meaning: String,
    sentence: String,
    form: String,
    stability: Option<f32>,
    due_at: Option<jiff_sqlx::Timestamp>,
}

impl From<WordRow> for StoredWord {
    fn from(row: WordRow) -> Self {
        let sentence = Example::found_in(&row.sentence, &row.form);
        let word =
            SavedWord { id: row.id, german: row.german, meaning: row.meaning, stability: row.stability, sentence };
        Self { word, due_at: row.due_at.map(jiff_sqlx::Timestamp::to_jiff) }
    }
}

/// Adds those that are not saved yet, or none if they do not all fit.
pub async fn add(pool: &PgPool, learner_id: Uuid, words: &[NewWord], now: Timestamp) -> Result<()> {
    let mut transaction = pool.begin().await?;
    // Two tabs must not both find room for their words.
    let lock = sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtextextended($1::uuid::text, 0))", learner_id);
    lock.execute(&mut *transaction).await?;
    let insert = sqlx::query!(
        "INSERT INTO saved_word SELECT $1, word.*, $7
         FROM unnest($2::uuid[], $3::text[], $4::text[], $5::text[], $6::text[]) word ON CONFLICT DO NOTHING",
        learner_id,
        &column(words, |_| Uuid::now_v7()),
        &column(words, |word| word.german.clone()),
        &column(words, |word| word.meaning.clone()),
        &column(words, |word| word.sentence.clone()),
        &column(words, |word| word.form.clone()),
        now.to_sqlx(),
    );
    insert.execute(&mut *transaction).await?;
    let count = sqlx::query_scalar!(r#"SELECT count(*) AS "count!" FROM saved_word WHERE learner_id = $1"#, learner_id);
    if count.fetch_one(&mut *transaction).await? > MAX_SAVED_WORDS as i64 {
        return Err(Failure::from(ErrorReason::TooManySavedWords).with_limit(MAX_SAVED_WORDS));
    }
    Ok(transaction.commit().await?)
}

/// A round that has no answer yet goes too, since it may hold the word.
pub async fn remove(pool: &PgPool, learner_id: Uuid, id: Uuid) -> Result<()> {
    let item = review_item(id);
    let statement = sqlx::query!(
        "WITH memory AS (DELETE FROM schedule WHERE learner_id = $1 AND item_id = $3),
              round AS (DELETE FROM round WHERE learner_id = $1 AND source = 'saved-words'
                        AND finished_at IS NULL AND answered_at IS NULL)
         DELETE FROM saved_word WHERE learner_id = $1 AND id = $2",
        learner_id,
        id,
        item.as_str(),
    );
    statement.execute(pool).await?;
    Ok(())
}

/// The newest first. An empty `german` matches every word.
pub async fn list(
    pool: &PgPool,
    learner_id: Uuid,
    german: &[String],
    offset: i64,
    limit: i64,
) -> Result<Vec<StoredWord>> {
    let query = sqlx::query_as!(
        WordRow,
        r#"SELECT id, german, meaning, sentence, form, stability AS "stability?", due_at AS "due_at?"
           FROM saved_word word LEFT JOIN schedule ON schedule.learner_id = $1 AND item_id = 'saved/' || id
           WHERE word.learner_id = $1 AND (cardinality($2::text[]) = 0 OR german = ANY($2))
           ORDER BY id DESC OFFSET $3 LIMIT $4"#,
        learner_id,
        german,
        offset,
        limit,
    );
    Ok(query.map(StoredWord::from).fetch_all(pool).await?)
}

/// The words for a round: those that are due, the longest due first, and then new ones in the order of saving.
pub async fn waiting(pool: &PgPool, learner_id: Uuid, now: Timestamp) -> Result<Vec<SavedWord>> {
    let query = sqlx::query_as!(
        WordRow,
        r#"SELECT id, german, meaning, sentence, form, stability AS "stability?", due_at AS "due_at?"
           FROM saved_word word LEFT JOIN schedule ON schedule.learner_id = $1 AND item_id = 'saved/' || id
           WHERE word.learner_id = $1 AND coalesce(due_at <= $2, true)
           ORDER BY due_at NULLS LAST, id LIMIT $3"#,
        learner_id,
        now.to_sqlx(),
        ROUND_LENGTH as i64,
    );
    let mut words = query.map(|row| StoredWord::from(row).word).fetch_all(pool).await?;
    let due_count = words.iter().filter(|word| word.stability.is_some()).count();
    words.truncate(due_count + NEW_WORDS_IN_ROUND);
    Ok(words)
}

pub async fn counts(pool: &PgPool, learner_id: Uuid, now: Timestamp) -> Result<Counts> {
    let query = sqlx::query!(
        r#"SELECT count(*) AS "total!", count(*) FILTER (WHERE due_at <= $2) AS "due!",
                  count(*) FILTER (WHERE due_at IS NULL) AS "new!"
           FROM saved_word word LEFT JOIN schedule ON schedule.learner_id = $1 AND item_id = 'saved/' || id
           WHERE word.learner_id = $1"#,
        learner_id,
        now.to_sqlx(),
    );
    let row = query.fetch_one(pool).await?;
    Ok(Counts { total: row.total as u32, due: row.due as u32, new: row.new as u32 })
}

pub async fn has_added_since(pool: &PgPool, learner_id: Uuid, since: Timestamp) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM saved_word WHERE learner_id = $1 AND created_at > $2) AS "added!""#,
        learner_id,
        since.to_sqlx(),
    );
    Ok(query.fetch_one(pool).await?)
}
