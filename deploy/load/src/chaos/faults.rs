//! The faults, each with the check that practice survives it.

use std::time::{Duration, Instant};

use anyhow::ensure;
use fallweise_launcher::processes::SERVICES;
use fallweise_launcher::stack::Stack;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tokio::time::sleep;

use crate::installation::pid;
use crate::learner::Tally;

pub const LEARNERS: usize = 8;
const OUTAGE: Duration = Duration::from_secs(3);
/// Longer than it takes a caller to give up on a frozen replica.
const FREEZE: Duration = Duration::from_secs(8);
/// Practice has resumed once this many further answers are acknowledged.
const ANSWERS_TO_RESUME: usize = 5 * LEARNERS;
const RESUME_TIMEOUT: Duration = Duration::from_secs(45);
const RESTART_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Faults<'a> {
    pub stack: &'a Stack,
    pub tally: &'a Tally,
    /// How many faults have been caused.
    pub count: u32,
    pub broken_promises: Vec<String>,
}

impl Faults<'_> {
    /// Kills every replica at once. The launcher starts them again.
    pub async fn kill(&mut self, name: &str) -> anyhow::Result<()> {
        self.announce(&format!("kill -9 {name}"));
        let instances = self.stack.instances(name);
        let mut old_pids = Vec::new();
        for instance in &instances {
            old_pids.push(pid(self.stack, instance)?);
        }
        for &old_pid in &old_pids {
            kill(old_pid, Signal::SIGKILL)?;
        }
        for (instance, old_pid) in instances.iter().zip(old_pids) {
            self.await_successor(instance, old_pid).await?;
        }
        self.await_practice().await
    }

    /// Kills each successor as soon as it starts, for the length of an outage.
    pub async fn keep_down(&mut self, name: &str) -> anyhow::Result<()> {
        self.announce(&format!("keep {name} down"));
        let started = Instant::now();
        let answers_before = self.tally.answer_count();
        let failures_before = self.tally.failure_count();
        let mut killed = Vec::new();
        while started.elapsed() < OUTAGE {
            for running in self.stack.instances(name).iter().filter_map(|instance| pid(self.stack, instance).ok()) {
                if !killed.contains(&running) {
                    killed.push(running);
                    let _ = kill(running, Signal::SIGKILL);
                }
            }
            sleep(Duration::from_millis(5)).await;
        }
        let has_stalled = self.tally.answer_count() < answers_before + LEARNERS;
        if has_stalled || self.tally.failure_count() > failures_before {
            self.broken_promises.push(format!("practice did not go on without {name}"));
        }
        for instance in self.stack.instances(name) {
            self.await_health(&instance).await?;
        }
        Ok(())
    }

    pub async fn freeze(&mut self, name: &str) -> anyhow::Result<()> {
        self.announce(&format!("freeze one replica of {name}"));
        let replica = pid(self.stack, name)?;
        kill(replica, Signal::SIGSTOP)?;
        sleep(FREEZE).await;
        kill(replica, Signal::SIGCONT)?;
        self.await_practice().await
    }

    /// Restarts one replica after another, which must fail no call.
    pub async fn rolling_restart(&mut self) -> anyhow::Result<()> {
        sleep(Duration::from_secs(1)).await;
        let failures_before = self.tally.failure_count();
        for service in SERVICES {
            for instance in self.stack.instances(service) {
                self.announce(&format!("restart {instance}"));
                let old_pid = pid(self.stack, &instance)?;
                self.stack.restart(&instance);
                self.await_successor(&instance, old_pid).await?;
            }
        }
        let failures = self.tally.failure_count() - failures_before;
        if failures > 0 {
            self.broken_promises.push(format!("the rolling restart failed {failures} calls"));
        }
        Ok(())
    }

    fn announce(&mut self, fault: &str) {
        self.count += 1;
        eprintln!("{fault} ({} answers so far)", self.tally.answer_count());
    }

    async fn await_successor(&self, instance: &str, old_pid: Pid) -> anyhow::Result<()> {
        let started = Instant::now();
        while pid(self.stack, instance).map_or(true, |current| current == old_pid) {
            anyhow::ensure!(started.elapsed() < RESTART_TIMEOUT, "{instance} was not started again");
            sleep(Duration::from_millis(20)).await;
        }
        self.await_health(instance).await
    }

    async fn await_health(&self, instance: &str) -> anyhow::Result<()> {
        self.stack.probes[instance].wait(instance, &self.stack.data).await
    }

    async fn await_practice(&self) -> anyhow::Result<()> {
        let started = Instant::now();
        let answers_before = self.tally.answer_count();
        while self.tally.answer_count() < answers_before + ANSWERS_TO_RESUME {
            ensure!(started.elapsed() < RESUME_TIMEOUT, "practice did not resume");
            sleep(Duration::from_millis(50)).await;
        }
        Ok(())
    }
}
