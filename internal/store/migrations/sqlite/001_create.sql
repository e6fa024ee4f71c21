-- Times are microseconds since 1970. Bodies come last in a row, so that reading
-- the other columns does not page them in.

-- +goose Up
CREATE TABLE grounder_conversations (
    domain     TEXT NOT NULL,
    id         TEXT NOT NULL,
    owner      TEXT NOT NULL,
    version    INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    state      BLOB,
    PRIMARY KEY (domain, id)
);
CREATE INDEX grounder_conversations_by_expiry ON grounder_conversations (domain, expires_at);

CREATE TABLE grounder_turns (
    domain          TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    number          INTEGER NOT NULL,
    at              BIGINT NOT NULL,
    trace           BLOB,
    request         BLOB,
    response        BLOB,
    PRIMARY KEY (domain, conversation_id, number)
);

CREATE TABLE grounder_receipts (
    domain          TEXT NOT NULL,
    owner           TEXT NOT NULL,
    key             TEXT NOT NULL,
    digest          TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    at              BIGINT NOT NULL,
    response        BLOB,
    PRIMARY KEY (domain, owner, key)
);
CREATE INDEX grounder_receipts_by_conversation ON grounder_receipts (domain, conversation_id);

CREATE TABLE grounder_actions (
    sequence         INTEGER PRIMARY KEY,
    domain           TEXT NOT NULL,
    id               TEXT NOT NULL,
    conversation_id  TEXT NOT NULL,
    owner            TEXT NOT NULL,
    name             TEXT NOT NULL,
    arguments        TEXT NOT NULL,
    arguments_digest TEXT NOT NULL,
    state            TEXT NOT NULL,
    irreversible     BOOLEAN NOT NULL,
    version          INTEGER NOT NULL,
    created_at       BIGINT NOT NULL,
    updated_at       BIGINT NOT NULL,
    expires_at       BIGINT NOT NULL,
    body             BLOB,
    UNIQUE (domain, id)
);
CREATE UNIQUE INDEX grounder_actions_once ON grounder_actions (domain, name, arguments_digest)
    WHERE irreversible AND state IN ('claimed', 'done');
CREATE INDEX grounder_actions_by_conversation ON grounder_actions (domain, conversation_id, created_at);
CREATE INDEX grounder_actions_by_arguments ON grounder_actions (domain, arguments_digest, created_at);
CREATE INDEX grounder_actions_by_state ON grounder_actions (domain, state, created_at);

CREATE TABLE grounder_gate_log (
    sequence  INTEGER PRIMARY KEY,
    domain    TEXT NOT NULL,
    at        BIGINT NOT NULL,
    action_id TEXT NOT NULL,
    name      TEXT NOT NULL,
    event     TEXT NOT NULL,
    outcome   TEXT NOT NULL,
    rule      TEXT NOT NULL,
    revision  TEXT NOT NULL,
    actor     TEXT NOT NULL,
    input     BLOB
);
CREATE INDEX grounder_gate_log_by_action ON grounder_gate_log (domain, action_id);

-- Written by each check of readiness.
CREATE TABLE grounder_heartbeats (
    domain TEXT NOT NULL PRIMARY KEY,
    at     BIGINT NOT NULL
);
