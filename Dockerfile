# See docs/installing.md.
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /usr/local

FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin t2kbot \
    && install -d -o t2kbot -g t2kbot -m 0700 /data
COPY --from=build /usr/local/bin/t2kbot /usr/local/bin/t2kbot
USER 10001:10001
ENV DATA_DIR=/data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["t2kbot"]
