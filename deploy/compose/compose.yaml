# The whole product on one host. docs/deployment.md shows how to write the .env beside this file.
# A variable without a value here is passed on only if it is set there.
name: fallweise

x-build: &build
  context: ../..
  dockerfile: deploy/images/Containerfile

x-process: &process
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 15s
  healthcheck:
    test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/8080"]
    interval: 5s
    start_period: 60s

x-rust: &rust
  FALLWEISE_TOKEN_KEYS: ${FALLWEISE_TOKEN_KEYS:?}
  FALLWEISE_CALLERS: ${FALLWEISE_CALLERS:?}
  FALLWEISE_DATABASE_CONNECTIONS:
  FALLWEISE_LOG:
  FALLWEISE_MAX_CALLS:
  FALLWEISE_OTLP_URL:

x-public: &public
  FALLWEISE_PUBLIC_URL: ${FALLWEISE_PUBLIC_URL:-http://localhost:${FALLWEISE_PORT:-8080}}

x-redis: &redis
  FALLWEISE_REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379

x-objects: &objects
  FALLWEISE_OBJECT_STORE_URL: file:///var/lib/fallweise/objects

services:
  bff:
    <<: *process
    build: { <<: *build, target: bff }
    ports: ["${FALLWEISE_BIND:-127.0.0.1}:${FALLWEISE_PORT:-8080}:8080"]
    networks: [pages, services]
    environment:
      <<: [*rust, *public, *redis]
      FALLWEISE_SERVICE_SECRET: ${FALLWEISE_BFF_SERVICE_SECRET:?}
      FALLWEISE_IDENTITY_URL: http://identity:8080
      FALLWEISE_EXERCISES_URL: http://exercises:8080
      FALLWEISE_ANALYZER_URL: http://analyzer:8080
      FALLWEISE_STATISTICS_URL: http://statistics:8080
      FALLWEISE_BILLING_URL: http://billing:8080
      FALLWEISE_WEB_URL: http://web:8080
      FALLWEISE_REDIRECTS:
      FALLWEISE_TRUSTED_PROXIES:

  web:
    <<: *process
    build: { <<: *build, target: web }
    networks: [pages]
    environment:
      <<: *public
      FALLWEISE_BFF_URL: http://bff:8081

  identity:
    <<: *process
    build: { <<: *build, target: identity }
    networks: [services, databases]
    volumes: ["objects:/var/lib/fallweise/objects", "mail:/var/lib/fallweise/mail"]
    environment:
      <<: [*rust, *public, *redis, *objects]
      FALLWEISE_DATABASE_URL: postgres://fallweise_identity:${IDENTITY_PASSWORD:?}@postgres/fallweise_identity
      FALLWEISE_SERVICE_SECRET: ${FALLWEISE_IDENTITY_SERVICE_SECRET:?}
      FALLWEISE_SIGNING_KEY: ${FALLWEISE_SIGNING_KEY:?}
      FALLWEISE_EXERCISES_URL: http://exercises:8080
      FALLWEISE_STATISTICS_URL: http://statistics:8080
      FALLWEISE_BILLING_URL: http://billing:8080
      FALLWEISE_CAPTCHA:
      FALLWEISE_MAIL_FROM:
      FALLWEISE_OIDC_PROVIDERS:
      FALLWEISE_OPERATOR_ADDRESS:
      FALLWEISE_OPERATOR_EMAIL:
      FALLWEISE_OPERATOR_NAME:
      FALLWEISE_SIGN_UPS_PER_HOUR:
      FALLWEISE_SMS_WEBHOOK_SECRET:
      FALLWEISE_SMS_WEBHOOK_URL:
      FALLWEISE_SMTP_URL:

  exercises:
    <<: *process
    build: { <<: *build, target: exercises }
    networks: [services, databases]
    volumes: ["objects:/var/lib/fallweise/objects", "speech:/var/lib/fallweise/speech"]
    environment:
      <<: [*rust, *objects]
      FALLWEISE_DATABASE_URL: postgres://fallweise_exercises:${EXERCISES_PASSWORD:?}@postgres/fallweise_exercises
      FALLWEISE_SERVICE_SECRET: ${FALLWEISE_EXERCISES_SERVICE_SECRET:?}
      FALLWEISE_ANALYZER_URL: http://analyzer:8080
      FALLWEISE_STATISTICS_URL: http://statistics:8080
      FALLWEISE_BILLING_URL: http://billing:8080
      FALLWEISE_VOICE:
      FALLWEISE_RECORDING_VOICES:

  analyzer:
    <<: *process
    build: { <<: *build, target: analyzer }
    networks: [services]
    volumes: ["models:/var/lib/fallweise/models"]
    environment:
      <<: [*rust, *redis]
      FALLWEISE_MODEL_HUB:
      FALLWEISE_RECOGNISER:

  statistics:
    <<: *process
    build: { <<: *build, target: statistics }
    networks: [services, databases]
    environment:
      <<: [*rust, *redis]
      FALLWEISE_DATABASE_URL: postgres://fallweise_statistics:${STATISTICS_PASSWORD:?}@postgres/fallweise_statistics

  billing:
    <<: *process
    build: { <<: *build, target: billing }
    networks: [services, databases]
    environment:
      <<: [*rust, *public]
      FALLWEISE_DATABASE_URL: postgres://fallweise_billing:${BILLING_PASSWORD:?}@postgres/fallweise_billing
      FALLWEISE_FREE_DAILY_EXERCISES:
      FALLWEISE_STRIPE_API_URL:
      FALLWEISE_STRIPE_PRICE_ID:
      FALLWEISE_STRIPE_SECRET_KEY:
      FALLWEISE_STRIPE_WEBHOOK_SECRET:

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256m
    networks: [databases]
    volumes: ["postgres:/var/lib/postgresql/data", "./databases.sh:/docker-entrypoint-initdb.d/databases.sh:ro"]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      IDENTITY_PASSWORD: ${IDENTITY_PASSWORD:?}
      EXERCISES_PASSWORD: ${EXERCISES_PASSWORD:?}
      STATISTICS_PASSWORD: ${STATISTICS_PASSWORD:?}
      BILLING_PASSWORD: ${BILLING_PASSWORD:?}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
      interval: 5s

  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    networks: [services]
    command: [redis-server, --requirepass, "${REDIS_PASSWORD:?}", --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]

networks:
  pages: { internal: true }
  databases: { internal: true }
  services:

volumes:
  mail:
  models:
  objects:
  postgres:
  speech:
