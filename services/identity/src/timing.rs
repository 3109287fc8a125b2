//! Keeps the time of a reply from telling whether an address has an account.

use std::time::Duration;

/// Well above what the queries behind a mail take.
const REPLY_TIME: Duration = Duration::from_millis(200);

/// Runs `work`, and returns no sooner than after [`REPLY_TIME`].
pub async fn in_constant_time<T>(work: impl Future<Output = T>) -> T {
    let ((), outcome) = tokio::join!(tokio::time::sleep(REPLY_TIME), work);
    outcome
}
