//! The ways to log in. Each checks a first factor, and then calls [`Logins::proceed`].

mod login;
mod password;
mod proof;
pub mod provider;
mod reauthentication;
pub mod second_factor;
mod sign_up;

pub use self::login::Logins;
pub use self::password::PasswordLogin;
pub use self::proof::ProofLogin;
pub use self::reauthentication::Reauthentication;
pub use self::sign_up::SignUp;
