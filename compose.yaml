# The first time, `docker compose run --rm bot` asks for the token, and saves it in the volume.
# From then on, `docker compose up --detach` runs the bot. See docs/hosting.md.

# The volume is named after this, and so stays the same in a checkout of another name.
name: guildscribe

services:
  bot:
    build: .
    environment:
      # If this is set, it wins over the saved token.
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
    volumes:
      - state:/var/lib/guildscribe
    restart: unless-stopped
    # The bot takes up to 25 seconds to finish the work in hand.
    stop_grace_period: 40s
    # As process 1, the program could not be interrupted until it listens for signals.
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  state:
