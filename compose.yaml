# Two processes, with a shard each, on one PostgreSQL. See docs/hosting.md.
x-bot: &bot
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  volumes: [backups:/data]
  depends_on:
    postgres: {condition: service_healthy}

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
  DATABASE_URL: postgresql://housedice:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}@postgres/housedice
  LOG_LEVEL: ${LOG_LEVEL:-}
  DICE_EMOJI: ${DICE_EMOJI:-}
  SHARD_COUNT: 2

services:
  shard-0:
    <<: *bot
    environment: {<<: *settings, SHARDS: "0"}
  shard-1:
    <<: *bot
    environment: {<<: *settings, SHARDS: "1"}
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: housedice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, housedice]
      interval: 5s

volumes:
  backups:
  postgres:
