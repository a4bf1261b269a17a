FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# For a build whose context has no .git folder, as in a linked worktree.
ARG TENTHOUSAND_COMMIT
ENV CGO_ENABLED=0
RUN go build -trimpath -buildvcs=false -o /tenthousand \
      -ldflags="-s -w -X tenthousand/app/build.commit=${TENTHOUSAND_COMMIT:-$(sh .ci/commit)}" . \
    && sh .ci/licences /licences && mkdir /empty \
    && echo "/etc/ssl/certs holds Mozilla's root certificates, from Alpine's ca-certificates, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/" \
      >/licences/ca-certificates.txt

FROM scratch
COPY --from=build /tenthousand /tenthousand
COPY --from=build /licences /licences
# For PostgreSQL and NATS over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /empty /data
VOLUME /data
USER 65532:65532
ENV TENTHOUSAND_ADDR=0.0.0.0:8080 TENTHOUSAND_DATA=/data SQLITE_TMPDIR=/data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=10s CMD ["/tenthousand", "ready"]
ENTRYPOINT ["/tenthousand"]
