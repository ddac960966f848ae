# The build needs over 4 GB of memory.
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release --bin guildscribe

# The program has its own root certificates and time zones, so no package is added.
FROM debian:bookworm-slim
RUN groupadd --gid 10001 guildscribe \
    && useradd --uid 10001 --gid 10001 --no-create-home --shell /usr/sbin/nologin guildscribe \
    && install --directory --owner 10001 --group 10001 --mode 700 /var/lib/guildscribe
COPY --from=build /source/target/release/guildscribe /usr/local/bin/

# The volume holds config.toml, the data and the daily backups.
VOLUME /var/lib/guildscribe
WORKDIR /var/lib/guildscribe
ENV GUILDSCRIBE_DATA_DIR=/var/lib/guildscribe/data \
    GUILDSCRIBE_BACKUP_DIR=/var/lib/guildscribe/backups
USER 10001:10001
ENTRYPOINT ["guildscribe"]
CMD ["run"]
