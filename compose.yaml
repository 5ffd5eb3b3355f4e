# `docker compose up -d` runs Parlour on SQLite, with DISCORD_TOKEN from .env.
# For Redis, add COMPOSE_PROFILES=redis and DATABASE_URL=redis://redis:6379 to .env.
# For HTTPS, see compose.https.yaml.
services:
  parlour:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DATABASE_URL: ${DATABASE_URL:-sqlite:///data/parlour.sqlite}
      HISTORY_DAYS:
      BACKUP_DIR:
      BACKUP_KEEP:
      TRANSPORT:
      DISCORD_API_URL:
      DEV_GUILD_ID:
      SHARD_COUNT:
      SHARD_IDS:
      PUBLIC_URL:
      DISCORD_CLIENT_SECRET:
      PRIVACY_URL:
      PARLOUR_RENAME:
      RATE_LIMIT:
      LOG_LEVEL:
    # For an HTTPS proxy on this machine. With neither PUBLIC_PORT nor PUBLIC_URL it takes any free port.
    ports:
      - 127.0.0.1:${PUBLIC_PORT:-${PUBLIC_URL:+8080}}:8080
    volumes:
      - data:/data
      # Used with BACKUP_DIR=/backups.
      - backups:/backups
    depends_on:
      redis:
        condition: service_healthy
        required: false

  redis:
    image: redis:7
    profiles: [redis]
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
    volumes:
      - redis:/data

volumes:
  data:
  backups:
  redis:
