//! The handlers on PostgreSQL, with a set clock. Redis and billing are down, and messages stay in the outbox.

mod links;
mod scene;
mod second_factor;
mod sign_ins;
