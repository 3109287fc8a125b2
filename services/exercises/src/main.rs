//! Starts the exercises service, or runs one of its commands.

use std::io::{stdin, stdout};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use fallweise_exercises::features::{Dependencies, Features};
use fallweise_exercises::speech::{Cast, CastConfig, SpeechConfig};
use fallweise_exercises::statistics::{self, StatisticsFeed};
use fallweise_exercises::{content, tools};
use fallweise_runtime::clock::Clock;
use fallweise_runtime::database::{self, DatabaseConfig};
use fallweise_runtime::objects::{Objects, ObjectsConfig};
use fallweise_runtime::peer::{Peer, Target};
use fallweise_runtime::server::{self, ServerConfig};
use fallweise_runtime::{outbox, process};
use tonic::codegen::http::HeaderValue;

/// Every answer passes through here, and the system's allocator would take an eighth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
enum Tool {
    /// Reads lines of {"verb","tense","person"} and writes {"forms":[…]}
    Conjugate,
    /// Prints questions with their keys and reasons, one JSON line each
    Sample(tools::sample::SampleOptions),
    /// Reads lines of {"target","typed"} and writes {"score","pass"}
    GradeDictation,
    /// Reads lines of {"sentences","text"} and writes {"understood","other_words","nearest"}
    CompareHeard,
    /// Prints what is understood of a word list, one JSON line a row
    Words(tools::words::WordsOptions),
    /// Prints what the course asks before it has taught it, and what its units lack
    CheckCourse,
    /// Prints what is wrong with the drills, and how far a guesser beats chance in each
    CheckDrills(tools::drills::CheckOptions),
    /// Reads lines of {"id","typed"} and writes {"right","causes","notes"}
    Grade,
    /// Prints every id that stored data may refer to
    ContentIds,
    /// Sends every attempt to statistics again
    Replay(DatabaseConfig),
    /// Brings the database up to date
    Migrate(DatabaseConfig),
}

#[derive(Parser)]
struct Config {
    #[command(flatten)]
    server: ServerConfig,
    #[command(flatten)]
    database: DatabaseConfig,
    #[command(flatten)]
    objects: ObjectsConfig,
    #[command(flatten)]
    speech: SpeechConfig,
    #[command(flatten)]
    cast: CastConfig,
    #[arg(long, env = "FALLWEISE_ANALYZER_URL")]
    analyzer_url: Target,
    #[arg(long, env = "FALLWEISE_SERVICE_SECRET", hide_env_values = true)]
    service_secret: HeaderValue,
    #[arg(long, env = "FALLWEISE_BILLING_URL")]
    billing_url: Target,
    #[arg(long, env = "FALLWEISE_STATISTICS_URL")]
    statistics_url: Target,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fallweise: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> anyhow::Result<()> {
    let names_tool = std::env::args().nth(1).is_some_and(|name| Tool::has_subcommand(&name));
    if !names_tool {
        return serve(Config::parse());
    }
    match Tool::parse() {
        Tool::Conjugate => tools::conjugate(stdin().lock(), stdout().lock()),
        Tool::Sample(options) => tools::sample::sample(&options, stdout().lock()),
        Tool::GradeDictation => tools::grade_dictation(stdin().lock(), stdout().lock()),
        Tool::CompareHeard => tools::compare_heard(stdin().lock(), stdout().lock()),
        Tool::Words(options) => tools::words::words(options, stdout().lock()),
        Tool::CheckCourse => tools::check_course(stdout().lock()),
        Tool::CheckDrills(options) => tools::drills::check(&options, stdout().lock()),
        Tool::Grade => tools::drills::grade(stdin().lock(), stdout().lock()),
        Tool::ContentIds => tools::content_ids(stdout().lock()),
        Tool::Replay(database) => replay(database),
        Tool::Migrate(_) => tokio::runtime::Runtime::new()?.block_on(database::migrate_if_asked(sqlx::migrate!())),
    }
}

#[tokio::main]
async fn replay(database: DatabaseConfig) -> anyhow::Result<()> {
    let pool = database.open(sqlx::migrate!()).await?;
    let count = statistics::replay(&pool).await?;
    println!("{count} events are on their way.");
    Ok(())
}

#[tokio::main]
async fn serve(config: Config) -> anyhow::Result<()> {
    process::prepare("exercises").await?;
    let catalogue = content::catalogue();
    let pool = config.database.open(sqlx::migrate!()).await?;
    let peer = |url| Peer::new(url).as_service(&config.service_secret);
    let features = Features::new(Dependencies {
        catalogue,
        pool: pool.clone(),
        clock: Clock::default(),
        billing: peer(config.billing_url),
        statistics_outbox: outbox::spawn(pool.clone(), StatisticsFeed { statistics: peer(config.statistics_url) }),
    });
    let objects = Objects::open(&config.objects.object_store_url)?;
    let routes = features.into_routes(Peer::new(config.analyzer_url), objects, Cast::start(config.speech, config.cast));
    server::serve("exercises", config.server, routes, Some(pool)).await
}
