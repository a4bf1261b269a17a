# Two nodes on PostgreSQL and NATS, behind Caddy: see docs/hosting.md.
name: tenthousand

x-node: &node
  build: { context: ., args: [TENTHOUSAND_COMMIT] }
  restart: unless-stopped
  read_only: true
  # The store is PostgreSQL, so the image's volume would only be left behind empty.
  tmpfs: [/data]
  cap_drop: [ALL]
  environment:
    TENTHOUSAND_DATABASE_URL: postgres://tenthousand@postgres/tenthousand?sslmode=disable
    TENTHOUSAND_DATA: "" # in place of the image's
    PGPASSWORD: ${POSTGRES_PASSWORD:-tenthousand}
    TENTHOUSAND_NATS_URL: nats://nats:4222
    TENTHOUSAND_PUBLIC_URL: ${TENTHOUSAND_PUBLIC_URL:-}
    TENTHOUSAND_CONTACT: ${TENTHOUSAND_CONTACT:-}
    TENTHOUSAND_SITE_NAME: ${TENTHOUSAND_SITE_NAME:-}
    TENTHOUSAND_TRUSTED_PROXIES: 172.29.100.10,172.29.100.9
  healthcheck: &check
    test: [CMD, /tenthousand, ready]
    interval: 5s
    timeout: 10s
    retries: 5
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_started }

x-caddy: &caddy
  image: caddy:2-alpine
  restart: unless-stopped
  volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
  ulimits: { nofile: 65536 }
  depends_on:
    node1: { condition: service_healthy }
    node2: { condition: service_healthy }

services:
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: tenthousand
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tenthousand}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      <<: *check
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tenthousand]

  nats:
    image: nats:2-alpine
    restart: unless-stopped
    command: [--http_port, "8222"]
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]

  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.29.100.11 } }
  node2:
    <<: *node
    networks: { default: { ipv4_address: 172.29.100.12 } }

  # For `docker compose run`, which cannot have the address of a node that is up.
  upkeep:
    <<: *node
    profiles: [upkeep]
    restart: "no"
    command: [--help]
    healthcheck: { disable: true }
    depends_on:
      postgres: { condition: service_healthy }

  proxy:
    <<: *caddy
    ports: ["${TENTHOUSAND_PUBLISH:-127.0.0.1:8080}:8080"]
    networks: { default: { ipv4_address: 172.29.100.10 } }
    environment:
      TENTHOUSAND_DOMAIN: ":8080"
      TENTHOUSAND_NODES: &nodes 172.29.100.11:8080 172.29.100.12:8080
      TENTHOUSAND_CADDY_OPTIONS: |
        servers {
          timeouts {
            read_header 10s
            read_body 10s
          }
        }
    healthcheck:
      <<: *check
      test: [CMD, nc, -z, 127.0.0.1, "8080"]

  # The same again for HTTPS. A profile can add only a service, and plain HTTP must not need ports 80 and 443, or IPv6.
  caddy:
    <<: *caddy
    profiles: [https]
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: { default: { ipv4_address: 172.29.100.9 }, visitors: {} }
    environment:
      TENTHOUSAND_DOMAIN: ${TENTHOUSAND_DOMAIN:-localhost}
      TENTHOUSAND_NODES: *nodes
      TENTHOUSAND_CADDY_OPTIONS: ${TENTHOUSAND_CADDY_OPTIONS:-}
    healthcheck:
      <<: *check
      test: [CMD, nc, -z, 127.0.0.1, "443"]

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.100.0/24, ip_range: 172.29.100.128/25 }]
  # Docker relays IPv6 visitors from an address of its own to a container that has no IPv6.
  # Only HTTPS uses this network, so without it the machine needs none.
  visitors:
    enable_ipv6: true
    ipam:
      config: [{ subnet: 172.29.101.0/24 }, { subnet: "fd6c:41d7:9e35::/64" }]

volumes:
  postgres:
  certificates:
