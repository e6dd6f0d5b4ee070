# The desk, two workers and PostgreSQL on one machine. See docs/operating.md.

x-claimsdesk: &claimsdesk
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 2m
  environment:
    CLAIMSDESK_DATABASE_URL: postgresql://claimsdesk@database/claimsdesk
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
  volumes:
    - home:/var/lib/claimsdesk
  depends_on:
    database:
      condition: service_healthy
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
    start_period: 1m

services:
  desk:
    <<: *claimsdesk
    command: [serve, --host, 0.0.0.0, --no-worker]
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *claimsdesk
    command: [worker, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: 2

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: claimsdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, claimsdesk]
      interval: 5s

volumes:
  home:
  data:
