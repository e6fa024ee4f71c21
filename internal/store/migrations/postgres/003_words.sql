-- +goose Up
-- A word of the whole domain has neither owner nor user.
CREATE TABLE grounder_words (
    domain  TEXT COLLATE "C" NOT NULL,
    user_id TEXT COLLATE "C" NOT NULL,
    owner   TEXT COLLATE "C" NOT NULL,
    slot    TEXT COLLATE "C" NOT NULL,
    id      TEXT COLLATE "C" NOT NULL,
    at      BIGINT NOT NULL,
    body    BYTEA,
    PRIMARY KEY (domain, user_id, owner, slot)
);
CREATE INDEX grounder_words_by_id ON grounder_words (domain, id);

-- Counts the changes to a domain's words, so that a replica rereads them only after one.
CREATE TABLE grounder_word_editions (
    domain  TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    edition BIGINT NOT NULL
);

ALTER TABLE grounder_conversations ADD COLUMN user_id TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX grounder_conversations_by_user ON grounder_conversations (domain, user_id, owner) WHERE user_id <> '';
