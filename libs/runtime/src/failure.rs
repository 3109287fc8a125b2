//! The one error type of handlers: a reason for `web` to word, which also decides the gRPC code.

use std::collections::HashMap;
use std::fmt::Display;

use fallweise_proto::common::v1::ErrorReason;
use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

const DOMAIN: &str = "fallweise";
const REASON_PREFIX: &str = "ERROR_REASON_";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub reason: ErrorReason,
    pub field: Option<&'static str>,
    pub limit: Option<usize>,
    /// Where one reason has several causes.
    pub reasons: Vec<&'static str>,
}

impl Failure {
    pub fn of_field(reason: ErrorReason, field: &'static str) -> Self {
        Self { field: Some(field), ..reason.into() }
    }

    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// The cause goes to the log only.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "internal error");
        ErrorReason::Internal.into()
    }

    pub fn unavailable(cause: impl Display) -> Self {
        tracing::warn!(%cause, "a dependency is unavailable");
        ErrorReason::Unavailable.into()
    }

    pub fn into_http<B: Default>(self) -> http::Response<B> {
        Status::from(self).into_http()
    }
}

impl From<ErrorReason> for Failure {
    fn from(reason: ErrorReason) -> Self {
        Self { reason, field: None, limit: None, reasons: Vec::new() }
    }
}

impl From<prost::DecodeError> for Failure {
    fn from(error: prost::DecodeError) -> Self {
        Self::internal(error)
    }
}

impl From<Failure> for Status {
    fn from(failure: Failure) -> Self {
        let reason = failure.reason.as_str_name().trim_start_matches(REASON_PREFIX);
        let mut message = reason.to_lowercase().replace('_', " ");
        let mut metadata = HashMap::new();
        let reasons = Some(failure.reasons.join(",")).filter(|list| !list.is_empty());
        for (key, value) in [
            ("field", failure.field.map(String::from)),
            ("limit", failure.limit.map(|limit| limit.to_string())),
            ("reasons", reasons),
        ] {
            if let Some(value) = value {
                message += &format!(", {key}: {value}");
                metadata.insert(key.to_owned(), value);
            }
        }
        Self::with_error_details(
            code_of(failure.reason),
            message,
            ErrorDetails::with_error_info(reason, DOMAIN, metadata),
        )
    }
}

/// The reason that another Fallweise process gave.
pub fn reason_of(status: &Status) -> Option<ErrorReason> {
    ErrorReason::from_str_name(&format!("{REASON_PREFIX}{}", status.get_details_error_info()?.reason))
}

fn code_of(reason: ErrorReason) -> Code {
    use ErrorReason::*;
    match reason {
        Unspecified | Internal => Code::Internal,
        Unavailable => Code::Unavailable,
        DeadlineExceeded => Code::DeadlineExceeded,
        UnknownRpc => Code::Unimplemented,
        MalformedRequest | FieldRequired | FieldInvalid | FieldTooLong => Code::InvalidArgument,
        CredentialsMissing | EmailInvalid | PhoneInvalid | PasswordTooShort | PasswordWeak => Code::InvalidArgument,
        LinkInvalid | CodeWrong | PasswordWrong | CaptchaFailed | SignatureInvalid => Code::InvalidArgument,
        FileTooLarge | FileUnreadable | FileUnpacksTooLarge | ImageTooLarge | ImageUnreadable => Code::InvalidArgument,
        NotGerman | RecordingTooLong | TooManyRows | TooManySheets | NoWords => Code::InvalidArgument,
        MessageTooLarge | TooManyRequests | DailyLimitReached | LibraryFull | TooManySavedWords | TooManySkips => {
            Code::ResourceExhausted
        }
        TooManyWritings | RecogniserBusy | NoPlaysLeft => Code::ResourceExhausted,
        SessionMissing | CredentialsWrong => Code::Unauthenticated,
        Forbidden | CrossSiteRequest | PremiumOnly | Suspended | ProviderRefused => Code::PermissionDenied,
        NotFound => Code::NotFound,
        EmailTaken | IdentityAlreadyLinked | IdentityLinkedToAnother | AlreadySubscribed => Code::AlreadyExists,
        EmailNotConfirmed | NoQuestions | OutOfTurn | SignInTooOld | LastWayIn | NotOffered => Code::FailedPrecondition,
        AlreadyClosed | LinkFromProfile | PaymentPending => Code::FailedPrecondition,
    }
}
