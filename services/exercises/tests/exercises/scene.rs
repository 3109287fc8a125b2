//! A learner on PostgreSQL, with a set clock. Billing is down throughout.

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use fallweise_exercises::catalogue::Overview;
use fallweise_exercises::content::catalogue;
use fallweise_exercises::features::{Dependencies, Features};
use fallweise_exercises::rounds::{self, RoundView, Source, TurnKey};
use fallweise_german::cause::CauseKind;
use fallweise_practice::answer::{Answer, Move};
use fallweise_practice::feedback::Outcome;
use fallweise_practice::key::ForeseenMistake;
use fallweise_practice::question::{Problem, Question};
use fallweise_proto::billing::v1::Entitlements;
use fallweise_proto::common::v1::Role;
use fallweise_runtime::Result;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::peer::Peer;
use jiff::SignedDuration;
use jiff::tz::TimeZone;
use prost::Message;
use sqlx::PgPool;
use uuid::Uuid;

use crate::{key, typed};

#[derive(Clone)]
pub struct Scene {
    pub features: Arc<Features>,
    pub pool: PgPool,
    pub clock: Clock,
    pub learner: Learner,
}

impl Scene {
    pub fn new(pool: PgPool, time: &str) -> Self {
        let closed_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let clock = Clock::default();
        clock.set(time.parse().unwrap());
        let features = Features::new(Dependencies {
            catalogue: catalogue(),
            pool: pool.clone(),
            clock: clock.clone(),
            billing: Peer::new(format!("http://{closed_port}").parse().unwrap()),
            statistics_outbox: Default::default(),
        });
        let time_zone = TimeZone::get("Europe/Berlin").unwrap();
        let learner = Learner { time_zone, ..Learner::new(Uuid::new_v4(), Role::Learner) };
        Self { features: Arc::new(features), pool, clock, learner }
    }

    pub fn wait(&self, hours: i64) {
        self.clock.set(self.clock.now() + SignedDuration::from_hours(hours));
    }

    pub async fn last_seen_plan(&self, daily_exercises: Option<u32>, premium_content: bool) {
        let entitlements = Entitlements { daily_exercises, premium_content, ..Entitlements::default() }.encode_to_vec();
        let upsert =
            "INSERT INTO last_entitlements VALUES ($1, $2) ON CONFLICT (learner_id) DO UPDATE SET entitlements = $2";
        sqlx::query(upsert).bind(self.learner.id).bind(entitlements).execute(&self.pool).await.unwrap();
    }

    pub async fn start(&self, source: Source) -> Result<RoundView> {
        self.features.starter.start(&self.learner, source).await
    }

    /// Plays a round, missing the questions that `misses` picks, and returns its questions.
    pub async fn play(&self, source: Source, misses: impl Fn(&Question) -> bool) -> Result<Vec<Question>> {
        let round_id = self.start(source).await?.id;
        let mut questions = Vec::new();
        while let Some(step) = rounds::store::get(&self.pool, self.learner.id, round_id).await?.round.open_step() {
            let question = &step.question;
            let answer = if misses(question) { wrong_answer(question) } else { right_answer(question) };
            let answer = Move::Answer { answer, duration: Duration::from_secs(1) };
            let turn = TurnKey { round_id, position: step.position, try_number: 1 };
            if self.features.turns.take(&self.learner, turn, answer).await?.verdict.outcome == Outcome::TryAgain {
                self.features.turns.take(&self.learner, TurnKey { try_number: 2, ..turn }, Move::Skip).await?;
            }
            questions.push(question.clone());
        }
        Ok(questions)
    }

    /// Skips to the end of the round, and returns it as it is then.
    pub async fn skip_all(&self, source: Source) -> Result<RoundView> {
        let round_id = self.start(source).await?.id;
        loop {
            let round = self.features.turns.view(&self.learner, round_id).await?;
            let Some(step) = round.shown.steps.get(round.shown.open_step) else { return Ok(round) };
            let turn = TurnKey { round_id, position: step.position, try_number: 1 };
            self.features.turns.take(&self.learner, turn, Move::Skip).await?;
        }
    }

    pub async fn overview(&self) -> Overview {
        self.features.progress.overview(self.learner.id).await.unwrap()
    }

    pub async fn due(&self) -> usize {
        self.overview().await.due_count
    }

    pub async fn suggested(&self) -> &'static str {
        &self.overview().await.next.unwrap().progress.exercise.id
    }
}

fn answer_with(question: &Question, form: &str) -> Answer {
    match &question.problem {
        Problem::Choice(text, _) => Answer::Picked(text.options.iter().position(|option| option == form).unwrap()),
        _ => typed(form),
    }
}

pub fn right_answer(question: &Question) -> Answer {
    match &question.problem {
        Problem::Order(_, key) => Answer::Sequence(key.neutral_order.clone()),
        Problem::Sentence(_, key) => typed(&key.text),
        _ => answer_with(question, &key(question).form),
    }
}

fn wrong_answer(question: &Question) -> Answer {
    match &question.problem {
        // Chunks are shown in an order that is wrong.
        Problem::Order(prompt, _) => Answer::Sequence((0..prompt.chunks.len()).collect()),
        Problem::Choice(text, key) => {
            Answer::Picked(text.options.iter().position(|option| *option != key.form).unwrap())
        }
        Problem::Sentence(..) => typed("xyz"),
        _ if key(question).mistakes.is_empty() => typed("xyz"),
        _ => typed(wrong_form(question)),
    }
}

/// A slip of case alone, where there is one, so that the noun takes none of the blame.
pub fn wrong_form(question: &Question) -> &String {
    let mistakes = &key(question).mistakes;
    let is_of_case = |slip: &&ForeseenMistake| slip.causes.iter().all(|cause| cause.kind == CauseKind::WrongCase);
    &mistakes.iter().find(is_of_case).unwrap_or(&mistakes[0]).form
}

pub fn rule_of(question: &Question) -> &str {
    question.items.rule.as_ref().unwrap().as_str()
}

pub fn exercise(id: &str) -> Source {
    Source::Exercise(catalogue().exercise(id).unwrap(), None)
}
