FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=development
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /root-fs/bin/lectern ./cmd/lectern \
    && mkdir /root-fs/data /root-fs/tmp

FROM scratch
# The certificates are for a PostgreSQL server that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /root-fs/ /
USER 65532:65532
ENV PATH=/bin LECTERN_DATA=/data LECTERN_ADDR=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["lectern"]
CMD ["serve"]
