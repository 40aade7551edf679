FROM python:3.11-slim-bookworm AS build
# The base image's Debian release fixes these versions.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY . .
RUN python -m venv /opt/gamenight \
    && /opt/gamenight/bin/pip install --no-cache-dir --constraint constraints.txt . \
    && /opt/gamenight/bin/python -I -c "from rules.ai import is_compiled; assert is_compiled()"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home gamenight && install -d -o gamenight /data
COPY --from=build /opt/gamenight /opt/gamenight
ENV PATH=/opt/gamenight/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    GAMENIGHT_DATABASE=/data/gamenight.db \
    GAMENIGHT_HTTP=0.0.0.0:8080
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080 8081
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "-m", "bot.cli.healthcheck"]
CMD ["gamenight", "run"]
