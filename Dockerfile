FROM rust:1.100-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release

FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -r /var/lib/apt/lists \
    && useradd --system gerbang && install -d -o gerbang /data
COPY --from=build /source/target/release/gerbang /usr/local/bin/
USER gerbang
# Inside a container, loopback would be out of everyone's reach.
ENV GERBANG_DATA_DIR=/data GERBANG_LISTEN=0.0.0.0:8080
CMD ["gerbang", "serve"]
