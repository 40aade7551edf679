# The parts of compose.yaml that depend on whether POSTGRES_PASSWORD and WEB_DOMAIN are set.
# A profile can only add services, so it takes a variable to switch the SQLite bot off.

services:
  bot: {}

  # No replica, so that `up` also removes a SQLite bot that is still running. The profile makes an
  # `up` that lacks it fail, where it would otherwise start nothing and say nothing.
  bot-with-password:
    profiles: [sharded]
    deploy:
      replicas: 0

  # There is no such service, so Compose refuses the profile and quotes the name. A required
  # variable will not do, since Compose would demand it without the profile too.
  postgres:
    depends_on: [put-POSTGRES_PASSWORD-in-.env]

  postgres-with-password:
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}

  # The domain takes Caddy out of its profile, so that one line in .env is enough.
  caddy:
    profiles: [https]
    deploy:
      replicas: 0

  caddy-with-domain: {}
