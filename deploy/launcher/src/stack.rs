//! One installation: its stores and processes, started in order and stopped in reverse.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Context;
use fallweise_runtime::database::check_pooler;
use tempfile::TempDir;
use url::Url;

use crate::data::{DataFolder, SETTINGS_FILE, write_private};
use crate::databases;
use crate::health::Probe;
use crate::ports::Ports;
use crate::postgres::{Cluster, SUPERUSER};
use crate::processes::{Launch, Mode, SERVICES, Wiring};
use crate::secrets::Secrets;
use crate::settings::{self, Settings, as_variables, database_url, setting_of};
use crate::supervisor::{Process, Supervised};

pub struct Stack {
    root: PathBuf,
    pub data: DataFolder,
    secrets: Secrets,
    ports: Ports,
    /// The user's own settings. A throwaway installation has none, so that tests never touch the user's servers.
    user_settings: Settings,
    /// The addresses, folders and secrets that the launcher has worked out.
    pub installation: Settings,
    /// How many processes each of the five services gets.
    pub replicas: usize,
    /// How to tell that each process is healthy, by its name.
    pub probes: BTreeMap<String, Probe>,
    running: Vec<Supervised>,
    cluster: Option<Cluster>,
    /// The data folder of a throwaway installation, which is deleted with the stack.
    temporary: Option<TempDir>,
}

impl Stack {
    pub fn in_folder(root: &Path, folder: &Path) -> anyhow::Result<Self> {
        let data = DataFolder::open(folder)?;
        Ok(Self {
            root: root.to_owned(),
            secrets: Secrets::load(&data.path)?,
            data,
            ports: Ports::default(),
            user_settings: settings::from_environment(),
            installation: Settings::new(),
            replicas: 1,
            probes: BTreeMap::new(),
            running: Vec::new(),
            cluster: None,
            temporary: None,
        })
    }

    pub fn throwaway(root: &Path) -> anyhow::Result<Self> {
        let folder = TempDir::with_prefix("fallweise-")?;
        let mut stack = Self::in_folder(root, folder.path())?;
        stack.user_settings = throwaway_settings();
        stack.temporary = Some(folder);
        Ok(stack)
    }

    /// Returns the product's address once every process is healthy.
    pub async fn start(&mut self, port: Option<u16>, mode: Mode) -> anyhow::Result<String> {
        if let Some(port) = port {
            self.ports.assign("bff", port)?;
        }
        self.start_databases().await?;
        self.start_redis().await?;
        self.complete_settings()?;

        for Launch { process, probe } in self.plan_launches(mode)? {
            self.probes.insert(process.name.clone(), probe);
            self.supervise(Process { echo: self.temporary.is_none(), ..process })?;
        }
        for (name, probe) in &self.probes {
            probe.wait(name, &self.data).await?;
        }
        write_private(&self.data.path.join(SETTINGS_FILE), &serde_json::to_vec_pretty(&self.installation)?)?;
        Ok(self.installation["PUBLIC_URL"].clone())
    }

    /// The names of a process's replicas: `billing`, `billing-2` and so on. Only services have more than one.
    pub fn instances(&self, name: &str) -> Vec<String> {
        let mut instances = vec![name.to_owned()];
        if SERVICES.contains(&name) {
            instances.extend((2..=self.replicas).map(|number| format!("{name}-{number}")));
        }
        instances
    }

    /// Only what a backup or an admin's command needs.
    pub async fn start_stores(&mut self) -> anyhow::Result<()> {
        self.start_databases().await?;
        self.complete_settings()
    }

    pub async fn start_migrated_databases(&mut self) -> anyhow::Result<()> {
        self.start_databases().await?;
        for service in databases::OWNERS {
            databases::migrate(&self.root, service, database_url(&self.installation, service)).await?;
        }
        Ok(())
    }

    /// The installation as variables, for tests. `DATABASE_URL` is where sqlx makes a database for each test.
    pub fn variables(&self) -> Vec<(String, String)> {
        let server = self.installation.get("DATABASE_URL").map(|url| ("DATABASE_URL".to_owned(), url.clone()));
        as_variables(&self.installation).into_iter().chain(server).collect()
    }

    pub fn restart(&self, name: &str) {
        self.running.iter().filter(|process| process.name == name).for_each(Supervised::restart);
    }

    pub async fn stop(mut self) {
        while let Some(process) = self.running.pop() {
            process.stop().await;
        }
    }

    fn plan_launches(&mut self, mode: Mode) -> anyhow::Result<Vec<Launch>> {
        let instances_by_service = SERVICES.map(|service| (service, self.instances(service)));
        let mut wiring = Wiring {
            root: &self.root,
            mode,
            ports: &mut self.ports,
            installation: &self.installation,
            user_settings: &self.user_settings,
        };
        let mut launches = Vec::new();
        for (service, instances) in instances_by_service {
            for instance in instances {
                launches.push(wiring.rust_process(service, &instance)?);
            }
        }
        launches.push(wiring.web()?);
        launches.push(wiring.rust_process("bff", "bff")?);
        Ok(launches)
    }

    /// A server is started only if the user has not named a database for every service.
    async fn start_databases(&mut self) -> anyhow::Result<()> {
        let mut server = None;
        for service in databases::OWNERS {
            let setting = setting_of(service, "DATABASE_URL");
            let url = match (self.user_settings.get(&setting), &server) {
                (Some(url), _) => url.clone(),
                (None, Some(server)) => self.provide_database(server, service).await?,
                (None, None) => {
                    let started = self.start_postgres().await?;
                    self.provide_database(server.insert(started), service).await?
                }
            };
            check_pooler(&url).await?;
            self.installation.insert(setting, url);
        }
        Ok(())
    }

    async fn provide_database(&self, server: &Url, service: &str) -> anyhow::Result<String> {
        let url = databases::provide(server, service, self.secrets.get(&format!("database-{service}"))).await;
        url.with_context(|| format!("cannot provide the database of {service}"))
    }

    async fn start_postgres(&mut self) -> anyhow::Result<Url> {
        if let Some(url) = self.user_settings.get("DATABASE_URL") {
            check_pooler(url).await?;
            return url.parse().context("FALLWEISE_DATABASE_URL is no URL");
        }
        let password = self.secrets.get("postgres");
        let url = format!("postgres://{SUPERUSER}:{password}@{}/postgres", self.ports.address("postgres"));
        let cluster = self.cluster.insert(Cluster::prepare(&self.data.path.join("postgres"), password).await?);
        let server = cluster.server(self.ports.of("postgres"));
        self.supervise(server)?;
        self.wait_for("postgres", Probe::Postgres(url.clone())).await?;
        self.installation.insert("DATABASE_URL".into(), url.clone());
        Ok(url.parse()?)
    }

    async fn start_redis(&mut self) -> anyhow::Result<()> {
        if let Some(url) = self.user_settings.get("REDIS_URL") {
            self.installation.insert("REDIS_URL".into(), url.clone());
            return Ok(());
        }
        let port = self.ports.of("redis");
        let password = self.secrets.get("redis");
        self.installation.insert("REDIS_URL".into(), format!("redis://:{password}@127.0.0.1:{port}"));
        // In a private file, since every user of the machine can read a command line.
        let config_file = self.data.path.join("run/redis.conf");
        let text = format!("bind 127.0.0.1\nport {port}\nrequirepass {password}\nsave \"\"\nappendonly no\n");
        write_private(&config_file, text.as_bytes())?;

        let program = which::which("redis-server").context("Redis is not installed")?;
        let folder = self.data.path.join("run");
        self.supervise(Process { arguments: vec![config_file.into()], folder, ..Process::new("redis", program) })?;
        self.wait_for("redis", Probe::Tcp(port)).await
    }

    /// Adds the processes' addresses, the folders and the secrets to `installation`.
    fn complete_settings(&mut self) -> anyhow::Result<()> {
        for name in SERVICES.into_iter().chain(["bff", "web"]) {
            let instances = self.instances(name);
            let urls: Vec<_> =
                instances.iter().map(|instance| format!("http://{}", self.ports.address(instance))).collect();
            self.installation.insert(setting_of(name, "URL"), urls.join(","));
            self.installation.insert(setting_of(name, "METRICS"), self.ports.address(&format!("{name}-metrics")));
        }
        let objects_folder =
            Url::from_directory_path(self.data.path.join("objects")).ok().context("the data folder has no address")?;
        let public_url = self.user_settings.get("PUBLIC_URL").cloned();
        let settings = [
            ("PUBLIC_URL", public_url.unwrap_or_else(|| format!("http://localhost:{}", self.ports.of("bff")))),
            ("PRIVATE_LISTEN", self.ports.address("bff-private")),
            ("DATA", self.data.path.display().to_string()),
            ("MAIL_DIR", self.data.path.join("mail").display().to_string()),
            ("SPEECH_DIR", self.data.path.join("speech").display().to_string()),
            ("MODEL_DIR", self.data.path.join("models").display().to_string()),
            ("OBJECT_STORE_URL", self.user_settings.get("OBJECT_STORE_URL").cloned().unwrap_or(objects_folder.into())),
        ];
        self.installation.extend(settings.map(|(name, value)| (name.to_owned(), value)));
        self.installation.extend(self.secrets.settings()?);
        Ok(())
    }

    async fn wait_for(&mut self, name: &str, probe: Probe) -> anyhow::Result<()> {
        self.probes.entry(name.to_owned()).or_insert(probe).wait(name, &self.data).await
    }

    fn supervise(&mut self, process: Process) -> anyhow::Result<()> {
        self.running.push(Supervised::start(process, &self.data)?);
        Ok(())
    }
}

/// Tests sign up many learners from one address, and download no voice. They get a model only if one is named.
fn throwaway_settings() -> Settings {
    let mut settings = Settings::new();
    settings.insert("VOICE".into(), "none".into());
    settings.insert("SIGN_UPS_PER_HOUR".into(), "100000".into());
    settings.insert("MODEL_HUB".into(), "none".into());
    for name in ["OBJECT_STORE_URL", "MODEL_DIR", "DICTIONARY"] {
        if let Ok(value) = std::env::var(format!("FALLWEISE_TEST_{name}")) {
            settings.insert(name.into(), value);
        }
    }
    settings
}
