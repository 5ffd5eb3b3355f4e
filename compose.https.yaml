# Adds HTTPS, for live play and TRANSPORT=http. Point a domain at this machine, open ports 80 and 443, and add to .env:
#   COMPOSE_FILE=compose.yaml:compose.https.yaml
#   DOMAIN=games.example.org
services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?Put DOMAIN in .env, such as DOMAIN=games.example.org}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      # Its certificates. A CA issues only a few for one name in a week.
      - caddy:/data

volumes:
  caddy:
