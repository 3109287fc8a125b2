//! When a reminder goes out.

use jiff::civil::{Date, Time};
use jiff::{Timestamp, Zoned};

pub const LAST_HOUR: u32 = 23;
/// Later than this after its hour, as after an outage, a reminder would come at the wrong time of day.
const MAX_HOURS_LATE: i8 = 2;
/// Someone who has ignored this many is not helped by more.
const MAX_UNHEEDED: i16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct History {
    /// The local date of the last mail.
    pub sent_on: Option<Date>,
    /// The mails since the learner last practised.
    pub unheeded: i16,
}

/// The history with today's mail, or `None` if none is to go out. `now` is in the learner's time zone.
pub fn send(hour: i8, history: History, last_practice: Option<Date>, now: &Zoned) -> Option<History> {
    let today = Some(now.date());
    let is_time = (0..MAX_HOURS_LATE).contains(&(now.hour() - hour));
    let is_settled_today = last_practice >= today || history.sent_on >= today;
    let unheeded = if last_practice >= history.sent_on { 0 } else { history.unheeded };
    (is_time && !is_settled_today && unheeded < MAX_UNHEEDED)
        .then_some(History { sent_on: today, unheeded: unheeded + 1 })
}

/// An hour that the change to summer time skips falls on the one after it.
pub fn next_time(hour: i8, now: &Zoned) -> Result<Timestamp, jiff::Error> {
    let time = Time::new(hour, 0, 0, 0)?;
    let on = |date: Date| date.to_datetime(time).to_zoned(now.time_zone().clone()).map(|zoned| zoned.timestamp());
    let today = on(now.date())?;
    if today > now.timestamp() { Ok(today) } else { on(now.date().tomorrow()?) }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const NEVER_SENT: History = History { sent_on: None, unheeded: 0 };

    fn in_berlin(time: &str) -> Zoned {
        format!("{time}[Europe/Berlin]").parse().unwrap()
    }

    #[test]
    fn it_goes_out_once_at_its_hour_on_a_day_without_practice() {
        let now = in_berlin("2027-03-02T18:00");
        let sent = send(18, NEVER_SENT, Some(date(2027, 3, 1)), &now).unwrap();
        assert_eq!(send(18, sent, None, &now), None);
        assert_eq!(send(18, NEVER_SENT, Some(date(2027, 3, 2)), &now), None);
        assert_eq!(send(19, NEVER_SENT, None, &now), None);
        assert_eq!(send(15, NEVER_SENT, None, &now), None);
    }

    #[test]
    fn it_pauses_after_two_weeks_until_the_learner_is_back() {
        let mut history = NEVER_SENT;
        for day in 1..=20 {
            history = send(8, history, None, &in_berlin(&format!("2027-05-{day:02}T08:00"))).unwrap_or(history);
        }
        assert_eq!(history.sent_on, Some(date(2027, 5, 14)));
        let after_return = send(8, history, Some(date(2027, 5, 25)), &in_berlin("2027-05-26T08:00"));
        assert_eq!(after_return.unwrap().unheeded, 1);
    }

    #[test]
    fn it_keeps_its_hour_across_summer_time() {
        let next = |hour, now| next_time(hour, &in_berlin(now)).unwrap();
        assert_eq!(next(18, "2027-03-27T18:00"), in_berlin("2027-03-28T18:00").timestamp());
        assert_eq!(next(2, "2027-03-27T18:00"), in_berlin("2027-03-28T03:00").timestamp());
        assert!(send(2, NEVER_SENT, None, &in_berlin("2027-03-28T03:00")).is_some());
    }
}
