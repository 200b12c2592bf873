# docker compose up -d                    PostgreSQL and the app, at http://localhost:3000
# docker compose --profile https up -d    also a second server, and Caddy with HTTPS before both
# Settings go in .env, beside this file: see docs/hosts/hosting.md.
name: nobunaga

x-service: &service
  restart: unless-stopped
  logging: { driver: local }

x-app: &app
  <<: *service
  build: { context: ., dockerfile: infra/Dockerfile }
  init: true
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  volumes: [files:/data]
  depends_on:
    postgres: { condition: service_healthy }
  environment:
    DATABASE_URL: postgres://nobunaga:${POSTGRES_PASSWORD:?Set it in .env, to the output of openssl rand -hex 24}@postgres/nobunaga
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
    # Only Caddy and this computer can reach a server, and both come from Docker's private network.
    TRUST_PROXY: ${TRUST_PROXY:-uniquelocal}
    # Not published: only other containers of this project can read the metrics.
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
    SMTP_URL:
    MAIL_FROM:
    SIGN_UP:
    OUTBOUND_ALLOW:
    NOTIFY_DELAY_SECONDS:
    REVIEW_EFFORT:
    RATE_LIMIT:
    LOG_LEVEL:

services:
  postgres:
    <<: *service
    image: postgres:17
    shm_size: 256mb
    environment:
      POSTGRES_USER: nobunaga
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, to the output of openssl rand -hex 24}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, which the temporary server of the first start does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, nobunaga]
      interval: 5s
      retries: 12

  # Its health check is the image's own.
  app:
    <<: *app
    ports: ['127.0.0.1:3000:3000']

  app2:
    <<: *app
    profiles: [https]

  caddy:
    <<: *service
    image: caddy:2
    profiles: [https]
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-https://localhost}
      UPSTREAMS: app:3000 app2:3000
    volumes:
      - ./infra/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on:
      app: { condition: service_healthy }
      app2: { condition: service_healthy }

volumes:
  postgres:
  files:
  caddy:
