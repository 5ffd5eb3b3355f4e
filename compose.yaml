# `docker compose up -d` runs Parlour on SQLite, with DISCORD_TOKEN from .env.
# For Redis, add COMPOSE_PROFILES=redis and DATABASE_URL=redis://redis:6379 to .env.
services:
  parlour:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DATABASE_URL: ${DATABASE_URL:-sqlite:///data/parlour.sqlite}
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
    # The live page, for an HTTPS proxy on this machine. Without PUBLIC_URL it takes any free port, and nothing listens.
    ports:
      - 127.0.0.1:${PUBLIC_URL:+${PUBLIC_PORT:-8080}}:8080
    volumes:
      - data:/data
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
  redis:
