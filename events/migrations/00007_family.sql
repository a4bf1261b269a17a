-- +goose Up

-- A table has at most one code. It holds for an hour from made_at, or from the last move.
CREATE TABLE table_codes (
    code    TEXT   PRIMARY KEY,
    game    TEXT   NOT NULL UNIQUE,
    made_at BIGINT NOT NULL
);

CREATE TABLE clubs (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    rules      TEXT NOT NULL, -- rule text
    owner      TEXT NOT NULL, -- a player
    invitation TEXT NOT NULL UNIQUE -- every member can read it, so it is not hashed
);

CREATE TABLE club_members (
    id        TEXT    PRIMARY KEY,
    club      TEXT    NOT NULL,
    player    TEXT,                       -- null for someone who is only a name
    name      TEXT    NOT NULL DEFAULT '', -- as it was typed for them
    claimant  TEXT    NOT NULL DEFAULT '', -- a player who says that this name is theirs
    gone      BOOLEAN NOT NULL DEFAULT FALSE,
    joined_at BIGINT  NOT NULL,
    UNIQUE (club, player)
);
CREATE INDEX club_members_player ON club_members (player) WHERE player IS NOT NULL;

-- Events are public to whoever has a game's link, so they do not name its club.
CREATE TABLE club_games (
    game TEXT PRIMARY KEY,
    club TEXT NOT NULL
);
CREATE INDEX club_games_club ON club_games (club);

-- The members who sat at the host's device. Any other seat is known by its player.
CREATE TABLE club_seats (
    game   TEXT    NOT NULL,
    slot   INTEGER NOT NULL,
    member TEXT    NOT NULL,
    PRIMARY KEY (game, slot)
);
CREATE INDEX club_seats_member ON club_seats (member);

-- JSON: how each seat did, once the game has a winner. Only games made from here on need it.
ALTER TABLE games ADD COLUMN results TEXT;

ALTER TABLE seat_names ADD COLUMN face INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat_names ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN last_gathering TEXT NOT NULL DEFAULT '';
