//! Locales and time zones, as the database stores them.

use fallweise_proto::common::v1::Locale;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

pub fn language_code(locale: Locale) -> &'static str {
    if locale == Locale::De { "de" } else { "en" }
}

pub fn locale_of(language_code: &str) -> Locale {
    if language_code == "de" { Locale::De } else { Locale::En }
}

/// The zone's IANA name, or `None` if there is no such zone.
pub fn known_time_zone(name: &str) -> Option<String> {
    TimeZone::get(name).ok()?.iana_name().map(String::from)
}

pub fn time_zone_or_utc(name: &str) -> String {
    known_time_zone(name).unwrap_or_else(|| "UTC".to_owned())
}

pub fn local_time(time: Timestamp, zone_name: &str) -> Zoned {
    time.to_zoned(TimeZone::get(zone_name).unwrap_or(TimeZone::UTC))
}
