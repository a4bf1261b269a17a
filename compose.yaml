# Two nodes on PostgreSQL and NATS, behind a proxy: see docs/hosting.md.
# It needs Compose 2.23.1 or later, for the configuration at its end.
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

  # The addresses are fixed, because the proxy looks none up after it has started.
  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.29.100.11 } }
  node2:
    <<: *node
    networks: { default: { ipv4_address: 172.29.100.12 } }

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["${TENTHOUSAND_PUBLISH:-127.0.0.1:8080}:8080"]
    networks: { default: { ipv4_address: 172.29.100.10 } }
    configs: [{ source: nginx, target: /etc/nginx/nginx.conf }]
    ulimits: { nofile: 65536 }
    stop_signal: SIGQUIT
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8081/healthz"]
    depends_on: &nodes
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: { default: { ipv4_address: 172.29.100.9 }, visitors: {} }
    environment:
      TENTHOUSAND_DOMAIN: ${TENTHOUSAND_DOMAIN:-localhost}
      TENTHOUSAND_NODES: 172.29.100.11:8080 172.29.100.12:8080
      TENTHOUSAND_CADDY_OPTIONS: ${TENTHOUSAND_CADDY_OPTIONS:-}
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    ulimits: { nofile: 65536 }
    healthcheck:
      <<: *check
      test: [CMD, nc, -z, 127.0.0.1, "443"]
    depends_on: *nodes

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.100.0/24, ip_range: 172.29.100.128/25 }]
  # Docker relays IPv6 visitors from an address of its own to a container that has no IPv6.
  # Only Caddy is on this network, so without HTTPS the machine needs none.
  visitors:
    enable_ipv6: true
    ipam:
      config: [{ subnet: 172.29.101.0/24 }, { subnet: "fd6c:41d7:9e35::/64" }]

volumes:
  postgres:
  certificates:

configs:
  nginx:
    content: |
      # A path can be a private link, and nginx quotes it in any error about a request.
      error_log stderr emerg;
      pid /tmp/nginx.pid;
      worker_processes auto;
      # A stream never ends by itself, so stopping must not wait for one.
      worker_shutdown_timeout 4s;
      events { worker_connections 30000; }
      http {
        log_format pathless '$$time_iso8601 $$request_method $$status $$upstream_addr $$request_time';
        access_log /dev/stdout pathless;
        server_tokens off;
        client_body_temp_path /tmp/body;
        proxy_temp_path /tmp/proxy;
        fastcgi_temp_path /tmp/fastcgi;
        scgi_temp_path /tmp/scgi;
        uwsgi_temp_path /tmp/uwsgi;
        client_max_body_size 64k;
        client_header_timeout 10s;
        client_body_timeout 10s;
        upstream nodes {
          server 172.29.100.11:8080 fail_timeout=2s;
          server 172.29.100.12:8080 fail_timeout=2s;
          keepalive 64;
        }
        # The health check has a port of its own, which stays plain if the next one gets a certificate.
        server {
          listen 127.0.0.1:8081;
          location = /healthz { proxy_pass http://nodes; }
        }
        server {
          listen 8080;
          location / {
            proxy_pass http://nodes;
            proxy_http_version 1.1;
            proxy_buffering off;
            proxy_connect_timeout 1s;
            proxy_set_header Connection "";
            proxy_set_header Host $$http_host;
            proxy_set_header X-Forwarded-Host $$http_host;
            proxy_set_header X-Forwarded-Proto $$scheme;
            proxy_set_header X-Forwarded-For $$remote_addr;
          }
        }
      }
