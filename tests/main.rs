//! Tests against a running installation, which `./fallweise test` starts and describes in `FALLWEISE_*` variables.

mod contract;
mod deployment;
mod mailbox;
mod system;
