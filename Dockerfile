FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/gamenight \
    && /opt/gamenight/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home gamenight && install -d -o gamenight /data
COPY --from=build /opt/gamenight /opt/gamenight
ENV PATH=/opt/gamenight/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    GAMENIGHT_DATABASE=/data/gamenight.db
USER 10001
WORKDIR /data
VOLUME /data
CMD ["gamenight", "run"]
