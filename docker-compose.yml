# The demo: the gateway, Odoo 19 with the sample company, and PostgreSQL. Start it with `make demo`.
# Its passwords are public, so every port stays on loopback.
name: gerbang-demo

services:
  postgres:
    image: postgres:16
    environment: { POSTGRES_USER: odoo, POSTGRES_PASSWORD: odoo, POSTGRES_DB: postgres }
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, odoo], interval: 2s, retries: 60 }

  company:
    image: odoo:19
    entrypoint: [bash, /sample/odoo-in-docker]
    environment: { PGHOST: postgres, PGUSER: odoo, PGPASSWORD: odoo }
    volumes: [./dev:/sample:ro, odoo:/var/lib/odoo]
    depends_on: { postgres: { condition: service_healthy } }

  odoo:
    image: odoo:19
    command: [odoo, -d, sample19, --db-filter=^sample19$$, --http-interface=0.0.0.0, --max-cron-threads=0]
    environment: { HOST: postgres, USER: odoo, PASSWORD: odoo }
    ports: ["127.0.0.1:8119:8069"]
    volumes: [odoo:/var/lib/odoo]
    depends_on: { company: { condition: service_completed_successfully } }
    healthcheck: { test: [CMD, curl, -fs, "http://127.0.0.1:8069/web/health"], interval: 2s, retries: 90 }

  gateway:
    build: .
    environment:
      GERBANG_ODOO_URL: http://odoo:8069
      GERBANG_ODOO_DB: sample19
      GERBANG_ODOO_PUBLIC_URL: http://127.0.0.1:8119
      GERBANG_PUBLIC_URL: http://127.0.0.1:${GERBANG_DEMO_PORT:-8080}
      GERBANG_SITE_DIR: /site
      GERBANG_LOGIN: director
      GERBANG_SECRET: director
      GROQ_API_KEY: ${GROQ_API_KEY:-}
    ports: ["127.0.0.1:${GERBANG_DEMO_PORT:-8080}:8080"]
    # It finishes the requests in hand for up to 25 seconds.
    stop_grace_period: 30s
    volumes: [gateway:/data, "./dev/site:/site:ro"]
    depends_on: { odoo: { condition: service_healthy } }

volumes: { postgres: {}, odoo: {}, gateway: {} }
