# Two nodes on PostgreSQL and NATS, behind one proxy: see docs/running.md.
name: tenthousand

x-node: &node
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  environment:
    TENTHOUSAND_DATABASE_URL: postgres://tenthousand@postgres/tenthousand?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:-tenthousand}
    TENTHOUSAND_NATS_URL: nats://nats:4222
    TENTHOUSAND_PUBLIC_URL: ${TENTHOUSAND_PUBLIC_URL:-}
    TENTHOUSAND_TRUSTED_PROXIES: 172.29.100.10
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
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8080/healthz"]
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.100.0/24, ip_range: 172.29.100.128/25 }]

volumes:
  postgres:

configs:
  nginx:
    content: |
      # A path can be a private link, and nginx quotes it in any error about a request.
      error_log stderr emerg;
      pid /tmp/nginx.pid;
      worker_processes auto;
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
