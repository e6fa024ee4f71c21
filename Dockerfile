# docker build --build-arg VERSION=v1.2.3 --tag grounder .
FROM --platform=$BUILDPLATFORM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /grounder ./cmd/grounder

# Alpine brings root certificates, and a wget for the health check.
FROM alpine:3.22
RUN adduser -D -H -u 10001 grounder && mkdir /data && chown grounder /data
COPY --from=build /grounder /usr/local/bin/grounder
COPY NOTICE /usr/share/doc/grounder/NOTICE
USER 10001
WORKDIR /data
# This is not loopback, so the server starts only with GROUNDER_KEYS.
ENV GROUNDER_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s --start-period=2m CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["grounder"]
CMD ["serve"]
