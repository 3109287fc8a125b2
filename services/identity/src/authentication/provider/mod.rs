//! Logging in through an OpenID Connect provider.

mod linking;
mod login;
mod store;
mod visits;

pub use self::linking::ProviderLinks;
pub use self::login::ProviderLogin;
pub use self::visits::ProviderVisits;
