version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustruct_v5
    - gocritic
    - misspell
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usetesting

  settings:
    # Imports run one way: docs/architecture.md has the order. Tests, and their support packages (named *test), may cross.
    depguard:
      rules:
        engine:
          list-mode: strict
          files: ["${base-path}/engine/**", "!$test", "!${base-path}/**/*test/*.go"]
          allow: [$gostd, tenthousand/engine]
        events:
          list-mode: lax
          files: ["${base-path}/events/**", "!$test", "!${base-path}/**/*test/*.go"]
          deny:
            - { pkg: tenthousand/app, desc: the log knows nothing of its callers }
            - { pkg: tenthousand/views, desc: the log knows nothing of pages }
            - { pkg: tenthousand/static, desc: the log knows nothing of pages }
        store:
          list-mode: lax
          files: ["${base-path}/events/store/**", "!$test", "!${base-path}/**/*test/*.go"]
          deny:
            - { pkg: tenthousand/engine, desc: the SQL layer knows nothing of the game }
        words:
          list-mode: lax
          files: ["${base-path}/views/words/**", "!$test"]
          allow: [tenthousand/engine, tenthousand/views/words]
          deny:
            - { pkg: tenthousand/, desc: anything may use the catalogue so it rests on the engine alone }
        features:
          list-mode: lax
          files: ["${base-path}/app/*/**", "!${base-path}/app/{web,node,cli,e2e}/**", "!$test", "!${base-path}/**/*test/*.go"]
          allow: [tenthousand/views/words]
          deny:
            - { pkg: tenthousand/app/web, desc: the web layer calls a feature and not the reverse }
            - { pkg: tenthousand/app/node, desc: a feature is given what it uses }
            - { pkg: tenthousand/views, desc: only app/web renders pages }
        play:
          list-mode: lax
          files: ["${base-path}/app/play/**", "!$test", "!${base-path}/**/*test/*.go"]
          deny:
            - { pkg: tenthousand/app/presence, desc: play is told of the rest by its followers }
            - { pkg: tenthousand/app/rating, desc: play is told of the rest by its followers }
        views:
          list-mode: lax
          files: ["${base-path}/views/**", "!${base-path}/views/words/generate/**", "!$test", "!${base-path}/**/*test/*.go"]
          allow: [tenthousand/events/projection]
          deny:
            - { pkg: tenthousand/app/web, desc: handlers call views and not the reverse }
            - { pkg: tenthousand/app/node, desc: views are given their data }
            - { pkg: tenthousand/events, desc: views are given their data }
            - { pkg: database/sql, desc: views are given their data }
            - { pkg: net/http, desc: views are given their data }
            - { pkg: os, desc: views are given their data }
        fiber:
          list-mode: lax
          files: ["$all", "!${base-path}/app/web/**", "!$test", "!${base-path}/**/*test/*.go"]
          deny:
            - { pkg: github.com/gofiber, desc: only app/web knows Fiber }
            - { pkg: github.com/valyala/fasthttp, desc: only app/web knows fasthttp }
        nats:
          list-mode: lax
          files: ["$all", "!${base-path}/events/bus/**", "!$test", "!${base-path}/**/*test/*.go"]
          deny:
            - { pkg: github.com/nats-io, desc: only the bus knows NATS }
        webauthn:
          list-mode: lax
          files: ["$all", "!${base-path}/app/passkey/**", "!$test"]
          deny:
            - { pkg: github.com/go-webauthn, desc: only app/passkey knows WebAuthn }
    # No collaborator is optional, so the wiring names every one.
    exhaustruct_v5:
      explicit-mode: true
      enforce-patterns: ['.*\.Handlers$', '.*/(history|tournaments)\.Services$', '.*/(play|lobby|web)\.Config$']
    misspell:
      locale: UK
      # Spelt by CSS, HTTP and the libraries.
      ignore-rules: [behavior, canceled, center, color, colors, dialog, fiber, gray, localize, unauthorized]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - { name: exported, disabled: true }

  exclusions:
    generated: strict
    rules:
      - linters: [exhaustruct_v5]
        path: _test\.go
      - linters: [errcheck]
        text: 'Error return value of `(fmt\.Fprint(f|ln)?|.*\.Close)` is not checked'

formatters:
  enable: [gofmt]
  exclusions:
    generated: strict

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
