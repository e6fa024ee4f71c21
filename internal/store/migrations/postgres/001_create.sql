-- Times are microseconds since 1970. Text is compared by its bytes, as in SQLite.

-- +goose Up
CREATE TABLE grounder_conversations (
    domain     TEXT COLLATE "C" NOT NULL,
    id         TEXT COLLATE "C" NOT NULL,
    owner      TEXT COLLATE "C" NOT NULL,
    version    INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    state      BYTEA,
    PRIMARY KEY (domain, id)
);
CREATE INDEX grounder_conversations_by_expiry ON grounder_conversations (domain, expires_at);

CREATE TABLE grounder_turns (
    domain          TEXT COLLATE "C" NOT NULL,
    conversation_id TEXT COLLATE "C" NOT NULL,
    number          INTEGER NOT NULL,
    at              BIGINT NOT NULL,
    trace           BYTEA,
    request         BYTEA,
    response        BYTEA,
    PRIMARY KEY (domain, conversation_id, number)
);

CREATE TABLE grounder_receipts (
    domain          TEXT COLLATE "C" NOT NULL,
    owner           TEXT COLLATE "C" NOT NULL,
    key             TEXT COLLATE "C" NOT NULL,
    digest          TEXT COLLATE "C" NOT NULL,
    conversation_id TEXT COLLATE "C" NOT NULL,
    at              BIGINT NOT NULL,
    response        BYTEA,
    PRIMARY KEY (domain, owner, key)
);
CREATE INDEX grounder_receipts_by_conversation ON grounder_receipts (domain, conversation_id);

CREATE TABLE grounder_actions (
    sequence         BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    domain           TEXT COLLATE "C" NOT NULL,
    id               TEXT COLLATE "C" NOT NULL,
    conversation_id  TEXT COLLATE "C" NOT NULL,
    owner            TEXT COLLATE "C" NOT NULL,
    name             TEXT COLLATE "C" NOT NULL,
    arguments        TEXT COLLATE "C" NOT NULL,
    arguments_digest TEXT COLLATE "C" NOT NULL,
    state            TEXT COLLATE "C" NOT NULL,
    irreversible     BOOLEAN NOT NULL,
    version          INTEGER NOT NULL,
    created_at       BIGINT NOT NULL,
    updated_at       BIGINT NOT NULL,
    expires_at       BIGINT NOT NULL,
    body             BYTEA,
    UNIQUE (domain, id)
);
CREATE UNIQUE INDEX grounder_actions_once ON grounder_actions (domain, name, arguments_digest)
    WHERE irreversible AND state IN ('claimed', 'done');
CREATE INDEX grounder_actions_by_conversation ON grounder_actions (domain, conversation_id, created_at);
CREATE INDEX grounder_actions_by_arguments ON grounder_actions (domain, arguments_digest, created_at);
CREATE INDEX grounder_actions_by_state ON grounder_actions (domain, state, created_at);

CREATE TABLE grounder_gate_log (
    sequence  BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    domain    TEXT COLLATE "C" NOT NULL,
    at        BIGINT NOT NULL,
    action_id TEXT COLLATE "C" NOT NULL,
    name      TEXT COLLATE "C" NOT NULL,
    event     TEXT COLLATE "C" NOT NULL,
    outcome   TEXT COLLATE "C" NOT NULL,
    rule      TEXT COLLATE "C" NOT NULL,
    revision  TEXT COLLATE "C" NOT NULL,
    actor     TEXT COLLATE "C" NOT NULL,
    input     BYTEA
);
CREATE INDEX grounder_gate_log_by_action ON grounder_gate_log (domain, action_id);

-- Written by each check of readiness.
CREATE TABLE grounder_heartbeats (
    domain TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    at     BIGINT NOT NULL
);
