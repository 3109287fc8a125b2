//! The RPCs of the daily reminder.

use fallweise_proto::identity::v1::reminder_service_server::ReminderService;
use fallweise_proto::identity::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Reply, input};
use tonic::Request;

use crate::reminders::Reminders;

const MAX_TOKEN: usize = 100;

#[tonic::async_trait]
impl ReminderService for Reminders {
    async fn get_reminder(&self, request: Request<GetReminderRequest>) -> Reply<GetReminderResponse> {
        Ok(self.get(Learner::of(&request)?.id).await?.into())
    }

    async fn set_reminder(&self, request: Request<SetReminderRequest>) -> Reply<SetReminderResponse> {
        self.set(Learner::of(&request)?.id, request.get_ref().hour).await?;
        Ok(SetReminderResponse {}.into())
    }

    async fn stop_reminder(&self, request: Request<StopReminderRequest>) -> Reply<StopReminderResponse> {
        self.stop(input::required("token", &request.get_ref().token, MAX_TOKEN)?).await?;
        Ok(StopReminderResponse {}.into())
    }
}
