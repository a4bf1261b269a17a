FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /tenthousand . && mkdir /empty

FROM scratch
COPY --from=build /tenthousand /tenthousand
# For PostgreSQL and NATS over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
ENV TENTHOUSAND_ADDR=0.0.0.0:8080 TENTHOUSAND_DATA=/data SQLITE_TMPDIR=/data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=10s CMD ["/tenthousand", "ready"]
ENTRYPOINT ["/tenthousand"]
