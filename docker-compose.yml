# Settings go in a file named .env beside this one: see docs/hosting.md.
services:
  app:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    ports:
      - "${LISTEN:-127.0.0.1:8000}:8000"
    volumes:
      - data:/data
    environment:
      DATABASE_URL: "${DATABASE_URL:-postgres://lantern@database/lantern}"
      PGPASSWORD: "${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD of your own in .env}"
      WORKERS: "${WORKERS:-3}"
      SITE_URL: "${SITE_URL:-}"
      ALLOWED_HOSTS: "${ALLOWED_HOSTS:-}"
      SECRET_KEY: "${SECRET_KEY:-}"
      DAILY_BACKUPS: "${DAILY_BACKUPS:-}"
      SIGN_UP: "${SIGN_UP:-}"
      # A proxy on the host reaches the container from one of Docker's own addresses. The last is Docker Desktop's.
      FORWARDED_ALLOW_IPS: "${FORWARDED_ALLOW_IPS:-172.16.0.0/12,192.168.65.0/24}"
      EMAIL_HOST: "${EMAIL_HOST:-}"
      EMAIL_PORT: "${EMAIL_PORT:-}"
      EMAIL_USER: "${EMAIL_USER:-}"
      EMAIL_PASSWORD: "${EMAIL_PASSWORD:-}"
      EMAIL_FROM: "${EMAIL_FROM:-}"
      EMAIL_TLS: "${EMAIL_TLS:-}"
      REQUESTS_PER_MINUTE: "${REQUESTS_PER_MINUTE:-}"
      SIGN_UPS_PER_HOUR: "${SIGN_UPS_PER_HOUR:-}"
      SIGN_INS_PER_HOUR: "${SIGN_INS_PER_HOUR:-}"
      RESETS_PER_HOUR: "${RESETS_PER_HOUR:-}"
      IMPORTS_PER_HOUR: "${IMPORTS_PER_HOUR:-}"
      OPEN_PAGES: "${OPEN_PAGES:-}"
      GROUPS_PER_ACCOUNT: "${GROUPS_PER_ACCOUNT:-}"

  database:
    image: postgres:15
    restart: unless-stopped
    volumes:
      - database:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: lantern
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD of your own in .env}"
    healthcheck:
      # Over TCP, because the first start answers on the socket before it is ready.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "lantern"]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  data:
  database:
