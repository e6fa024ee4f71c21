-- +goose Up
CREATE TABLE grounder_handoffs (
    sequence        BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    domain          TEXT COLLATE "C" NOT NULL,
    id              TEXT COLLATE "C" NOT NULL,
    conversation_id TEXT COLLATE "C" NOT NULL,
    state           TEXT COLLATE "C" NOT NULL,
    opened_at       BIGINT NOT NULL,
    closed_at       BIGINT NOT NULL DEFAULT 0,
    closed_by       TEXT COLLATE "C" NOT NULL DEFAULT '',
    last_turn       INTEGER NOT NULL DEFAULT 0,
    body            BYTEA,
    UNIQUE (domain, id)
);
CREATE INDEX grounder_handoffs_by_conversation ON grounder_handoffs (domain, conversation_id);
CREATE INDEX grounder_handoffs_by_state ON grounder_handoffs (domain, state, opened_at);

-- Format 1 kept a hand-off only in its conversation's state, under the key that a body has it under.
-- No user's text can match, since JSON escapes the quotes in a string.
INSERT INTO grounder_handoffs (domain, id, conversation_id, state, opened_at, body)
SELECT domain, 'h_' || substr(id, 3), id, 'open', updated_at, state FROM grounder_conversations
WHERE position('"handoff":{"blocked":'::BYTEA IN state) > 0;

CREATE INDEX grounder_conversations_by_owner ON grounder_conversations (domain, owner, updated_at);

-- Store.FillKeys gives the rows of format 1 their digest.
ALTER TABLE grounder_actions ADD COLUMN keys_digest TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE grounder_actions ADD COLUMN run INTEGER NOT NULL DEFAULT 0;
CREATE INDEX grounder_actions_by_keys ON grounder_actions (domain, keys_digest, created_at);
CREATE UNIQUE INDEX grounder_actions_in_turn ON grounder_actions (domain, keys_digest, run)
    WHERE run > 0 AND state IN ('claimed', 'done', 'failed');

ALTER TABLE grounder_gate_log ADD COLUMN keys_digest TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX grounder_gate_log_by_keys ON grounder_gate_log (domain, keys_digest)
    WHERE event IN ('approve', 'reject', 'claim', 'succeed', 'fail');
