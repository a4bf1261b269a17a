version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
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
    # Imports run one way. Tests, and their support packages (named *test), may cross.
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
            - { pkg: tenthousand/app, desc: the store knows nothing of its callers }
            - { pkg: tenthousand/views, desc: the store knows nothing of pages }
            - { pkg: tenthousand/static, desc: the store knows nothing of pages }
        views:
          list-mode: strict
          files: ["${base-path}/views/**", "!${base-path}/views/words/**", "!$test"]
          allow: [$gostd, tenthousand/engine, tenthousand/static, tenthousand/views, github.com/a-h/templ]
        words:
          list-mode: strict
          files: ["${base-path}/views/words/**", "!$test"]
          allow: [$gostd, tenthousand/engine, tenthousand/views/words, github.com/nicksnyder/go-i18n, github.com/BurntSushi/toml, github.com/mtibben/confusables, github.com/hashicorp/golang-lru/v2, golang.org/x/text]
        parts:
          list-mode: strict
          files: ["${base-path}/views/parts/**", "!$test"]
          allow: [$gostd, tenthousand/engine, tenthousand/static, tenthousand/views/words, github.com/a-h/templ]
        views-without-io:
          list-mode: lax
          files: ["${base-path}/views/**", "!${base-path}/views/words/generate/**", "!$test"]
          deny:
            - { pkg: database/sql, desc: views are given their data }
            - { pkg: net/http, desc: views are given their data }
            - { pkg: os, desc: views are given their data }
        below-the-web:
          list-mode: lax
          files:
            - "${base-path}/app/*/**"
            - "!${base-path}/app/web/**"
            - "!${base-path}/app/{cli,node,e2e}/**"
            - "!${base-path}/app/player/deprecated.go"
            - "!$test"
            - "!${base-path}/**/*test/*.go"
          deny:
            - { pkg: tenthousand/app/web, desc: the web layer calls this package and not the reverse }
            - { pkg: tenthousand/views, desc: only app/web renders pages }
        fiber:
          list-mode: lax
          files: ["$all", "!${base-path}/app/web/**", "!$test", "!${base-path}/**/*test/*.go"]
          deny:
            - { pkg: github.com/gofiber, desc: only app/web knows Fiber }
            - { pkg: github.com/valyala/fasthttp, desc: only app/web knows fasthttp }
        nats:
          list-mode: lax
          files: ["$all", "!${base-path}/events/**", "!$test", "!${base-path}/**/*test/*.go"]
          deny:
            - { pkg: github.com/nats-io, desc: only events knows NATS }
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
