//! Reads an uploaded word list off the async threads.

use std::sync::Arc;

use fallweise_runtime::{Failure, Result};
use fallweise_word_list::{Cancellation, Choices, List, ListError, read_with};
use tokio::sync::Semaphore;

use crate::wire;

/// Reading a large file takes a core and some memory.
static READERS: Semaphore = Semaphore::const_new(2);

/// The work stops as soon as this call is given up, at its deadline or before.
pub async fn read(file: Vec<u8>, choices: Choices) -> Result<List> {
    let permit = READERS.acquire().await.map_err(Failure::internal)?;
    // `caller` is dropped with this future, which is how the blocking thread learns that nobody waits any more.
    let caller = Arc::new(());
    let weak_caller = Arc::downgrade(&caller);
    let reading = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        let is_still_wanted = || weak_caller.strong_count() > 0;
        read_with(&file, &choices, Cancellation(&is_still_wanted))
    });
    // A panic in a file's decoder is the file's fault.
    let list = reading.await.unwrap_or(Err(ListError::Unreadable));
    list.map_err(wire::word_list::refusal)
}
