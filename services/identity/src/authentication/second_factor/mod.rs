//! The second factor of a login: a TOTP code from an authenticator app, or a recovery code.

mod codes;
mod login;
mod redeem;
mod setup;
mod store;

pub use self::login::SecondFactorLogin;
pub use self::setup::SecondFactorSetup;
pub use self::store::remove;
