//! What holds across services, and under concurrency.

mod accounts;
mod analyzer;
mod architecture;
mod rounds;
mod storage;
mod writing;
