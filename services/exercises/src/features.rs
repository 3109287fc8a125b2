//! Puts the features together, and gives each the little that it depends on.

use fallweise_content::catalogue::Catalogue;
use fallweise_proto::exercises::internal::v1::erasure_service_server::ErasureServiceServer;
use fallweise_proto::exercises::v1::catalogue_service_server::CatalogueServiceServer;
use fallweise_proto::exercises::v1::course_service_server::CourseServiceServer;
use fallweise_proto::exercises::v1::demo_service_server::DemoServiceServer;
use fallweise_proto::exercises::v1::learner_service_server::LearnerServiceServer;
use fallweise_proto::exercises::v1::lesson_service_server::LessonServiceServer;
use fallweise_proto::exercises::v1::library_service_server::LibraryServiceServer;
use fallweise_proto::exercises::v1::moderation_service_server::ModerationServiceServer;
use fallweise_proto::exercises::v1::practice_service_server::PracticeServiceServer;
use fallweise_proto::exercises::v1::public_lesson_service_server::PublicLessonServiceServer;
use fallweise_proto::exercises::v1::saved_word_service_server::SavedWordServiceServer;
use fallweise_proto::exercises::v1::saying_service_server::SayingServiceServer;
use fallweise_proto::exercises::v1::speech_service_server::SpeechServiceServer;
use fallweise_proto::exercises::v1::writing_service_server::WritingServiceServer;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::objects::Objects;
use fallweise_runtime::outbox::Outbox;
use fallweise_runtime::peer::Peer;
use sqlx::PgPool;
use tonic::service::Routes;

use crate::allowance::Allowance;
use crate::catalogue::{CatalogueHandler, CourseHandler, LessonHandler, Progress, PublicLessonHandler, SayingHandler};
use crate::demo::DemoHandler;
use crate::erasure::ErasureHandler;
use crate::learner::LearnerHandler;
use crate::library::Library;
use crate::moderation::{ModerationHandler, Reports, Withdrawals};
use crate::review::Review;
use crate::rounds::{PracticeHandler, Starter, TurnStore, Turns};
use crate::saved_words::SavedWordHandler;
use crate::speech::{Cast, Clips, Sayings};
use crate::writing::{Coach, WritingHandler};

/// What practising depends on.
pub struct Dependencies {
    pub catalogue: &'static Catalogue,
    pub pool: PgPool,
    pub clock: Clock,
    pub billing: Peer,
    pub statistics_outbox: Outbox,
}

/// The features that share a learner's plan and the withdrawn questions.
pub struct Features {
    pub starter: Starter,
    pub turns: Turns,
    pub progress: Progress,
    allowance: Allowance,
    withdrawals: Withdrawals,
    dependencies: Dependencies,
}

impl Features {
    pub fn new(dependencies: Dependencies) -> Self {
        let Dependencies { catalogue, pool, clock, billing, statistics_outbox } = &dependencies;
        let allowance = Allowance { pool: pool.clone(), clock: clock.clone(), billing: billing.clone() };
        let withdrawals = Withdrawals::new(pool.clone());
        let review = Review { catalogue, pool: pool.clone(), clock: clock.clone() };
        let turns = Turns {
            catalogue,
            pool: pool.clone(),
            clock: clock.clone(),
            store: TurnStore::start(pool),
            allowance: allowance.clone(),
            withdrawals: withdrawals.clone(),
            statistics_outbox: statistics_outbox.clone(),
        };
        let starter = Starter {
            catalogue,
            pool: pool.clone(),
            clock: clock.clone(),
            allowance: allowance.clone(),
            withdrawals: withdrawals.clone(),
            review: review.clone(),
            turns: turns.clone(),
        };
        let progress = Progress {
            catalogue,
            pool: pool.clone(),
            allowance: allowance.clone(),
            withdrawals: withdrawals.clone(),
            review,
        };
        Self { starter, turns, progress, allowance, withdrawals, dependencies }
    }

    pub fn into_routes(self, analyzer: Peer, objects: Objects, cast: Cast) -> Routes {
        let Self { starter, turns, progress, allowance, withdrawals, dependencies } = self;
        let Dependencies { catalogue, pool, clock, statistics_outbox, .. } = dependencies;
        let reports = Reports { pool: pool.clone(), clock: clock.clone() };
        let coach = Coach {
            catalogue,
            pool: pool.clone(),
            clock: clock.clone(),
            allowance: allowance.clone(),
            statistics_outbox,
        };
        let writing = WritingHandler { coach, analyzer: analyzer.clone() };
        let saved_words = SavedWordHandler { pool: pool.clone(), clock: clock.clone() };
        let library = Library { pool: pool.clone(), clock, allowance, analyzer, objects: objects.clone() };
        let clips = Clips { pool: pool.clone(), objects: objects.clone(), cast, sayings: Sayings::default() };
        Routes::new(PracticeServiceServer::new(PracticeHandler { catalogue, starter, turns, reports }))
            .add_service(CatalogueServiceServer::new(CatalogueHandler { catalogue, progress: progress.clone() }))
            .add_service(CourseServiceServer::new(CourseHandler { progress }))
            .add_service(PublicLessonServiceServer::new(PublicLessonHandler {
                catalogue,
                withdrawals: withdrawals.clone(),
            }))
            .add_service(SavedWordServiceServer::new(saved_words))
            .add_service(LessonServiceServer::new(LessonHandler { catalogue }))
            .add_service(SayingServiceServer::new(SayingHandler { catalogue }))
            .add_service(DemoServiceServer::new(DemoHandler { catalogue, withdrawals: withdrawals.clone() }))
            .add_service(LearnerServiceServer::new(LearnerHandler { pool: pool.clone() }))
            .add_service(ModerationServiceServer::new(ModerationHandler { pool: pool.clone(), withdrawals }))
            .add_service(ErasureServiceServer::new(ErasureHandler { pool, objects }))
            // The gate holds each RPC to its own limit.
            .add_service(LibraryServiceServer::new(library).max_decoding_message_size(usize::MAX))
            .add_service(WritingServiceServer::new(writing))
            .add_service(SpeechServiceServer::new(clips))
    }
}
