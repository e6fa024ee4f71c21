# Two replicas on one Neo4j and one PostgreSQL, at 127.0.0.1:8081 and :8082.
#
#   cat > .env <<END
#   GROUNDER_KEYS=me:admin:$(openssl rand -hex 24)
#   NEO4J_PASSWORD=$(openssl rand -hex 24)
#   POSTGRES_PASSWORD=$(openssl rand -hex 24)
#   END
#   docker compose up --build
#
# DOMAIN_DIR names a domain's folder in place of the demo.
name: grounder

x-grounder: &grounder
  build: .
  read_only: true
  cap_drop: [ALL]
  volumes:
    - ${DOMAIN_DIR:-./fixtures/crm}:/domain:ro

x-graph: &graph
  GROUNDER_DOMAIN: /domain
  GROUNDER_NEO4J: bolt://neo4j:7687
  NEO4J_USERNAME: neo4j
  NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set it in .env, at least 8 characters}

x-replica: &replica
  <<: *grounder
  environment:
    <<: *graph
    GROUNDER_KEYS: ${GROUNDER_KEYS:?set it in .env to name:role:secret}
    GROUNDER_STORE: postgres://grounder@postgres/grounder?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    GROUNDER_WAIT: 2m
  depends_on:
    import: {condition: service_completed_successfully}
    postgres: {condition: service_healthy}
  restart: unless-stopped
  stop_grace_period: 30s

services:
  neo4j:
    image: neo4j:5.26
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set it in .env, at least 8 characters}
      NEO4J_dbms_usage__report_enabled: "false"
    volumes: ["graph:/data"]
    healthcheck:
      test: [CMD-SHELL, 'cypher-shell -u neo4j -p "$${NEO4J_AUTH#neo4j/}" "RETURN 1"']
      interval: 10s
      timeout: 20s
      start_period: 2m
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: grounder
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["store:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, grounder]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

  import:
    <<: *grounder
    command: [import]
    environment: *graph
    healthcheck: {disable: true}
    depends_on:
      neo4j: {condition: service_healthy}

  replica-1:
    <<: *replica
    ports: ["127.0.0.1:8081:8080"]

  replica-2:
    <<: *replica
    ports: ["127.0.0.1:8082:8080"]

volumes:
  graph:
  store:
