# .env holds DISCORD_TOKEN:      docker compose up                      one process on SQLite
# and also POSTGRES_PASSWORD:    docker compose --profile sharded up    two on PostgreSQL

x-bot: &bot
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  volumes:
    - data:/data
  logging:
    driver: local

x-token: &token
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=... in .env}

x-shard: &shard
  <<: *bot
  profiles: [sharded]
  depends_on:
    postgres:
      condition: service_healthy

x-shard-settings: &shard-settings
  <<: *token
  GAMENIGHT_DATABASE: postgresql://gamenight@postgres/gamenight
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  GAMENIGHT_SHARD_COUNT: "2"

services:
  bot:
    <<: *bot
    extends:
      file: compose.modes.yaml
      service: bot${POSTGRES_PASSWORD:+-with-password}
    environment: *token

  shard-0:
    <<: *shard
    environment:
      <<: *shard-settings
      GAMENIGHT_SHARDS: "0"

  shard-1:
    <<: *shard
    environment:
      <<: *shard-settings
      GAMENIGHT_SHARDS: "1"

  postgres:
    extends:
      file: compose.modes.yaml
      service: postgres${POSTGRES_PASSWORD:+-with-password}
    image: postgres:15-bookworm
    profiles: [sharded]
    restart: unless-stopped
    environment:
      POSTGRES_USER: gamenight
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gamenight]
      interval: 5s
      retries: 12
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
