//! A learner who plays real rounds, and picks options at random.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Context;
use fallweise_proto::bff::v1 as bff;
use fallweise_proto::billing::v1::{Plan, SwitchPlanRequest, SwitchPlanResponse};
use fallweise_proto::exercises::v1::question::Prompt;
use fallweise_proto::exercises::v1::start_round_request::{FromExercise, Source};
use fallweise_proto::exercises::v1::*;
use fallweise_proto::identity::v1::{Credentials, NewAccount, credentials};
use tokio::task::JoinSet;
use tonic::{Code, Status};
use uuid::Uuid;

use super::browser::Browser;

const EXERCISES: [&str; 4] = ["dative-a1", "accusative-a1", "conjugation-present-a1", "articles-a1"];
const REPORTED_DURATION_MS: u32 = 2_000;
const MAX_SENDS: usize = 30;

#[derive(Clone)]
pub struct Learner {
    pub id: Uuid,
    pub browser: Browser,
    pub credentials: Credentials,
}

/// An answer for which the learner got a verdict.
pub struct Acknowledged {
    pub learner_id: Uuid,
    pub turn: Turn,
    pub latency: Duration,
}

#[derive(Default)]
pub struct Tally {
    answers: Mutex<Vec<Acknowledged>>,
    /// Calls that failed even after the client's retries.
    failures: AtomicU64,
    stopped: AtomicBool,
}

impl Tally {
    pub fn answer_count(&self) -> usize {
        self.lock_answers().len()
    }

    pub fn failure_count(&self) -> u64 {
        self.failures.load(Ordering::Relaxed)
    }

    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    fn lock_answers(&self) -> MutexGuard<'_, Vec<Acknowledged>> {
        self.answers.lock().expect("no holder panics")
    }
}

/// Learners at practice, until they are told to stop.
pub struct Practice {
    pub tally: Arc<Tally>,
    tasks: JoinSet<()>,
}

impl Practice {
    /// Each learner waits for `pause` after every answer.
    pub fn begin(learners: &[Learner], pause: Duration) -> Self {
        let tally = Arc::new(Tally::default());
        let tasks = learners.iter().map(|learner| learner.clone().practise(tally.clone(), pause)).collect();
        Self { tally, tasks }
    }

    /// Waits for the calls that are under way, and returns all answers.
    pub async fn end(self) -> Vec<Acknowledged> {
        self.tally.stopped.store(true, Ordering::Relaxed);
        self.tasks.join_all().await;
        std::mem::take(&mut self.tally.lock_answers())
    }
}

impl Learner {
    pub async fn enrol(origin: &str, count: usize) -> anyhow::Result<Vec<Self>> {
        let mut learners = Vec::new();
        for _ in 0..count {
            learners.push(Self::sign_up(origin).await?);
        }
        Ok(learners)
    }

    /// The learner is put on Premium, so that no daily limit stops them.
    pub async fn sign_up(origin: &str) -> anyhow::Result<Self> {
        let identifier = Some(credentials::Identifier::Email(format!("{}@example.org", Uuid::new_v4())));
        let mut browser = Browser::new(origin);
        let credentials = Credentials { identifier, password: "Wolke Teppich Gabel".to_owned() };
        let account = Some(NewAccount { credentials: Some(credentials.clone()), ..NewAccount::default() });
        let reply: bff::SignUpResponse =
            browser.call("bff.v1.SessionService/SignUp", &bff::SignUpRequest { account }).await?;
        let Some(bff::entry::Result::SignedIn(profile)) = reply.entry.and_then(|entry| entry.result) else {
            anyhow::bail!("not signed in")
        };
        let to_premium = SwitchPlanRequest { plan: Plan::Premium.into() };
        browser.call::<SwitchPlanResponse>("billing.v1.PlanService/SwitchPlan", &to_premium).await?;
        Ok(Self { id: profile.id.parse().context("the learner's id")?, browser, credentials })
    }

    async fn practise(mut self, tally: Arc<Tally>, pause: Duration) {
        while !tally.is_stopped() {
            let id = EXERCISES[rand::random_range(0..EXERCISES.len())].to_owned();
            let start =
                StartRoundRequest { source: Some(Source::Exercise(FromExercise { id, ..FromExercise::default() })) };
            let reply = self.call_until_answered(&tally, "StartRound", &start).await;
            let Ok(StartRoundResponse { round: Some(round) }) = reply else {
                continue;
            };
            if let Err(status) = self.play(&round, &tally, pause).await {
                eprintln!("a learner was refused: {status}");
            }
        }
    }

    async fn play(&mut self, round: &Round, tally: &Tally, pause: Duration) -> Result<(), Status> {
        for step in &round.steps[round.position as usize..] {
            let Some(Prompt::Gap(gap)) = step.question.as_ref().and_then(|question| question.prompt.as_ref()) else {
                continue;
            };
            let next_try = step.verdicts.len() as u32 + 1;
            for try_number in next_try.. {
                if tally.is_stopped() {
                    return Ok(());
                }
                let turn = Turn { round_id: round.id.clone(), position: step.position, try_number };
                let option = rand::random_range(0..gap.options.len() as u32);
                let reply = self.submit(tally, turn, option).await?;
                if !pause.is_zero() {
                    tokio::time::sleep(pause).await;
                }
                let is_settled = reply.verdict.is_some_and(|verdict| verdict.outcome() != Outcome::TryAgain);
                if is_settled {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Sends an answer, and adds it to the tally once it is acknowledged.
    async fn submit(&mut self, tally: &Tally, turn: Turn, option: u32) -> Result<SubmitAnswerResponse, Status> {
        let answer = Some(Answer { value: Some(answer::Value::Option(option)) });
        let request = SubmitAnswerRequest { turn: Some(turn.clone()), answer, duration_ms: REPORTED_DURATION_MS };
        let sent_at = Instant::now();
        let reply: SubmitAnswerResponse = self.call_until_answered(tally, "SubmitAnswer", &request).await?;
        tally.lock_answers().push(Acknowledged { learner_id: self.id, turn, latency: sent_at.elapsed() });
        Ok(reply)
    }

    /// Repeats the same call, as the page does when its connection returns.
    async fn call_until_answered<Reply: prost::Message + Default>(
        &mut self,
        tally: &Tally,
        rpc: &str,
        message: &impl prost::Message,
    ) -> Result<Reply, Status> {
        let mut reply = Err(Status::unavailable(""));
        for _ in 0..MAX_SENDS {
            reply = self.browser.call(&format!("exercises.v1.PracticeService/{rpc}"), message).await;
            tally.failures.fetch_add(reply.is_err().into(), Ordering::Relaxed);
            if !reply.as_ref().is_err_and(is_transient) {
                break;
            }
        }
        reply
    }
}

fn is_transient(status: &Status) -> bool {
    matches!(status.code(), Code::Unavailable | Code::DeadlineExceeded)
}
