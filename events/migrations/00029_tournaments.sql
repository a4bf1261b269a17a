-- +goose Up

-- No score is stored here: who sat at a table, and how it ended, is in its game's events.
CREATE TABLE tournaments (
    id         TEXT    PRIMARY KEY,
    name       TEXT    NOT NULL,
    author     TEXT    NOT NULL, -- of the name
    rules      TEXT    NOT NULL,
    dice       TEXT    NOT NULL,
    table_size INTEGER NOT NULL,
    rounds     INTEGER NOT NULL, -- planned
    minutes    INTEGER NOT NULL,
    rank_by    TEXT    NOT NULL,
    automatic  BOOLEAN NOT NULL,
    club       TEXT    NOT NULL,
    entry_open BOOLEAN NOT NULL,
    code       TEXT    NOT NULL, -- for entering
    secret     TEXT    NOT NULL, -- from which the keys on its tables' cards follow
    invitation TEXT    NOT NULL, -- makes one more organiser
    created_at BIGINT  NOT NULL,
    revision   BIGINT  NOT NULL DEFAULT 0, -- rises with anything that its pages show
    decisions  BIGINT  NOT NULL DEFAULT 0  -- rises with each change that was decided on the tournament as a whole
);
CREATE UNIQUE INDEX tournaments_code ON tournaments (code);
CREATE INDEX tournaments_author ON tournaments (author);
CREATE INDEX tournaments_club ON tournaments (club, created_at) WHERE club <> '';

CREATE TABLE organisers (
    tournament TEXT    NOT NULL,
    player     TEXT    NOT NULL,
    number     INTEGER NOT NULL, -- in the order in which they came
    PRIMARY KEY (tournament, player)
);
CREATE INDEX organisers_player ON organisers (player);

CREATE TABLE entrants (
    id         TEXT    PRIMARY KEY,
    tournament TEXT    NOT NULL,
    number     INTEGER NOT NULL,            -- in the order in which they came, from 1
    name       TEXT    NOT NULL DEFAULT '', -- as listed; empty for a player who goes by their own
    author     TEXT    NOT NULL DEFAULT '',
    player     TEXT    NOT NULL DEFAULT '', -- empty for someone with no device
    claimant   TEXT    NOT NULL DEFAULT '',
    withdrawn  BOOLEAN NOT NULL DEFAULT FALSE,
    back_after INTEGER NOT NULL DEFAULT 0,  -- the last round whose absence they have returned from
    entered_at BIGINT  NOT NULL
);
CREATE UNIQUE INDEX entrants_number ON entrants (tournament, number);
CREATE INDEX entrants_player ON entrants (player);
CREATE INDEX entrants_author ON entrants (author);
CREATE INDEX entrants_claimant ON entrants (claimant);

-- Its key settles the race to begin a round.
CREATE TABLE tournament_rounds (
    tournament TEXT    NOT NULL,
    round      INTEGER NOT NULL,
    began_at   BIGINT  NOT NULL,
    bell_at    BIGINT  NOT NULL,           -- 0 with no limit, until the organiser rings it
    ended_at   BIGINT  NOT NULL DEFAULT 0, -- when the organiser stopped waiting for its tables
    PRIMARY KEY (tournament, round)
);

-- A table has a new game when someone is moved to it or from it.
CREATE TABLE tournament_tables (
    tournament TEXT    NOT NULL,
    round      INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    game       TEXT    NOT NULL,
    PRIMARY KEY (tournament, round, number)
);

-- Who has scanned a table's card.
CREATE TABLE card_holders (
    tournament TEXT    NOT NULL,
    round      INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    player     TEXT    NOT NULL,
    PRIMARY KEY (tournament, round, number, player)
);
CREATE INDEX card_holders_player ON card_holders (player);

-- A tournament's games count in its club's league, and are not otherwise the club's.
ALTER TABLE club_games ADD COLUMN tournament TEXT NOT NULL DEFAULT '';
CREATE INDEX club_games_tournament ON club_games (tournament) WHERE tournament <> '';
