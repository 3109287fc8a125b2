//! Links and codes: stored hashed, good once and for an hour at most.

mod purpose;
mod secrets;
mod sender;
mod store;

pub use self::purpose::Purpose;
pub use self::secrets::{Links, OpenLink, wrong_code};
pub use self::sender::LinkSender;
pub use self::store::{AddressChanges, NewLink, RETRY_WINDOW, delete_address_changes, delete_all};
