# .env holds DISCORD_TOKEN:      docker compose up                      one process on SQLite
# and also POSTGRES_PASSWORD:    docker compose --profile sharded up    two on PostgreSQL
# With either, WEB_DOMAIN=play.example.org in .env adds Caddy, and the page at that address.

x-bot: &bot
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  volumes:
    - data:/data
  logging:
    driver: local
  networks:
    default:
      aliases: [page] # Any process serves any match, so Caddy takes whichever answers.

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=... in .env}
  GAMENIGHT_WEB: ${WEB_DOMAIN:+0.0.0.0:8081}
  # With the port written out, the bot refuses a WEB_DOMAIN that is more than a name.
  GAMENIGHT_WEB_URL: ${WEB_DOMAIN:+https://${WEB_DOMAIN}:443}
  # Caddy is somewhere in Docker's ranges. The port is not published, so no stranger is.
  GAMENIGHT_WEB_PROXIES: ${WEB_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}

x-shard: &shard
  <<: *bot
  profiles: [sharded]
  depends_on:
    postgres:
      condition: service_healthy

x-shard-settings: &shard-settings
  <<: *settings
  GAMENIGHT_DATABASE: postgresql://gamenight@postgres/gamenight
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  GAMENIGHT_SHARD_COUNT: "2"

services:
  bot:
    <<: *bot
    extends:
      file: compose.modes.yaml
      service: bot${POSTGRES_PASSWORD:+-with-password}
    environment: *settings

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

  caddy:
    extends:
      file: compose.modes.yaml
      service: caddy${WEB_DOMAIN:+-with-domain}
    image: caddy:2
    restart: unless-stopped
    environment:
      WEB_DOMAIN: ${WEB_DOMAIN:-}
      WEB_UPSTREAM: page:8081
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

volumes:
  certificates:
  data:
  postgres:
