version: "2"

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [grounder]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets: [std-error-handling]
  settings:
    gocognit:
      min-complexity: 30
    misspell:
      # Typos are this product's test data, and its tables hold other languages' words.
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        # One rule a package: what it may import from this module. docs/changing.md says why.
        httpapi:
          list-mode: lax
          files: ["**/internal/transport/httpapi/*.go", "**/internal/transport/httpapi/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/query, grounder/internal/fair, grounder/internal/transport/wire, grounder/internal/transport/mcpserver, grounder/internal/transport/reconcile, grounder/dialog, grounder/grounding]
        mcpserver:
          list-mode: lax
          files: ["**/internal/transport/mcpserver/*.go", "**/internal/transport/mcpserver/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/query, grounder/internal/fair, grounder/internal/transport/wire, grounder/dialog]
        reconcile:
          list-mode: lax
          files: ["**/internal/transport/reconcile/*.go", "**/internal/transport/reconcile/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/fair, grounder/dialog, grounder/grounding, grounder/graphdb, grounder/ontology, grounder/internal/text]
        namelist:
          list-mode: lax
          files: ["**/internal/tool/namelist/*.go", "**/internal/tool/namelist/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/grounding, grounder/policy, grounder/internal/tabular]
        terminal:
          list-mode: lax
          files: ["**/internal/transport/terminal/*.go", "**/internal/transport/terminal/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/dialog, grounder/graphdb]
        examples:
          list-mode: lax
          files: ["**/examples/**/*.go", "!$test"]
          deny: [{pkg: grounder/internal, desc: an example uses only the public packages}]
        wire:
          list-mode: lax
          files: ["**/internal/transport/wire/*.go", "**/internal/transport/wire/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/query, grounder/dialog, grounder/grounding, grounder/graphdb]
        console:
          list-mode: lax
          files: ["**/internal/transport/console/*.go", "**/internal/transport/console/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        eval:
          list-mode: lax
          files: ["**/internal/tool/eval/*.go", "**/internal/tool/eval/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists, grounder/query, grounder/internal/transport/wire, grounder/dialog, grounder/grounding, grounder/graphdb, grounder/ontology, grounder/policy, grounder/internal/tabular, grounder/internal/text]
        llm:
          list-mode: lax
          files: ["**/internal/llm/*.go", "**/internal/llm/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/schema, grounder/query, grounder/dialog, grounder/ontology]
        draft:
          list-mode: lax
          files: ["**/internal/tool/draft/*.go", "**/internal/tool/draft/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists, grounder/internal/lang/en/lexicon, grounder/ontology, grounder/graphdb, grounder/internal/tabular, grounder/internal/text]
        dialog:
          list-mode: lax
          files: ["**/dialog/*.go", "**/dialog/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/learnt, grounder/internal/guess, grounder/internal/lists, grounder/internal/reads, grounder/internal/action, grounder/internal/ledger, grounder/internal/store, grounder/internal/wording, grounder/internal/reader, grounder/internal/request, grounder/internal/resolve, grounder/internal/stored, grounder/query, grounder/internal/intent, grounder/grounding, grounder/policy, grounder/graphdb, grounder/ontology, grounder/internal/act, grounder/internal/text, grounder/internal/schema]
        act:
          list-mode: lax
          files: ["**/internal/act/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/query, grounder/internal/lists, grounder/internal/action, grounder/internal/intent, grounder/internal/request, grounder/grounding, grounder/policy, grounder/graphdb, grounder/ontology, grounder/internal/lang, grounder/internal/text]
        learnt:
          list-mode: lax
          files: ["**/internal/learnt/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists, grounder/internal/request, grounder/internal/store, grounder/internal/text, grounder/graphdb, grounder/ontology]
        ledger:
          list-mode: lax
          files: ["**/internal/ledger/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/action, grounder/internal/lists, grounder/internal/store, grounder/internal/wording, grounder/grounding, grounder/policy, grounder/graphdb, grounder/ontology]
        action:
          list-mode: lax
          files: ["**/internal/action/*.go", "**/internal/action/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/policy]
        store:
          list-mode: lax
          files: ["**/internal/store/*.go", "**/internal/store/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        wording:
          list-mode: lax
          files: ["**/internal/wording/*.go", "**/internal/wording/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists, grounder/query, grounder/internal/request, grounder/internal/schema, grounder/internal/action, grounder/policy, grounder/graphdb, grounder/ontology, grounder/internal/lang, grounder/internal/text]
        intent:
          list-mode: lax
          files: ["**/internal/intent/*.go", "**/internal/intent/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/ontology, grounder/internal/lang, grounder/internal/text]
        grounding:
          list-mode: lax
          files: ["**/grounding/*.go", "**/grounding/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/fair, grounder/internal/lists, grounder/internal/reads, grounder/grounding, grounder/policy, grounder/graphdb, grounder/ontology, grounder/internal/country, grounder/internal/lang, grounder/internal/text]
        lexicon:
          list-mode: lax
          files: ["**/internal/lang/en/lexicon/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        country:
          list-mode: lax
          files: ["**/internal/country/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/text]
        reader:
          list-mode: lax
          files: ["**/internal/reader/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists, grounder/internal/grammar, grounder/internal/lex, grounder/internal/guess, grounder/internal/lang, grounder/internal/request, grounder/internal/schema, grounder/query, grounder/grounding, grounder/policy, grounder/graphdb, grounder/ontology]
        grammar:
          list-mode: lax
          files: ["**/internal/grammar/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists, grounder/internal/lex, grounder/internal/guess, grounder/internal/lang$, grounder/internal/request, grounder/internal/schema, grounder/internal/text, grounder/query, grounder/policy, grounder/ontology]
        lex:
          list-mode: lax
          files: ["**/internal/lex/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists, grounder/internal/guess, grounder/internal/lang$, grounder/internal/country, grounder/internal/request, grounder/internal/schema, grounder/internal/text, grounder/query, grounder/grounding, grounder/policy, grounder/ontology]
        guess:
          list-mode: lax
          files: ["**/internal/guess/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/policy]
        rules:
          list-mode: lax
          files: ["**/internal/lang/en/*.go", "**/internal/lang/ko/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists, grounder/internal/grammar, grounder/internal/lex, grounder/internal/guess, grounder/internal/lang, grounder/internal/request, grounder/internal/schema, grounder/internal/text, grounder/query, grounder/policy, grounder/ontology]
        request:
          list-mode: lax
          files: ["**/internal/request/*.go", "**/internal/request/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/query, grounder/grounding, grounder/policy, grounder/graphdb]
        resolve:
          list-mode: lax
          files: ["**/internal/resolve/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/guess, grounder/internal/lists, grounder/internal/request, grounder/internal/schema, grounder/query, grounder/grounding, grounder/policy, grounder/graphdb, grounder/ontology, grounder/internal/country, grounder/internal/lang, grounder/internal/text]
        reads:
          list-mode: lax
          files: ["**/internal/reads/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/graphdb]
        stored:
          list-mode: lax
          files: ["**/internal/stored/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/request, grounder/internal/resolve, grounder/query, grounder/ontology, grounder/internal/text]
        schema:
          list-mode: lax
          files: ["**/internal/schema/*.go", "**/internal/schema/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/ontology]
        query:
          list-mode: lax
          files: ["**/query/*.go", "**/query/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        policy:
          list-mode: lax
          files: ["**/policy/*.go", "**/policy/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        graphdb:
          list-mode: lax
          files: ["**/graphdb/*.go", "**/graphdb/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/graphdb, grounder/query, grounder/ontology, grounder/internal/fair, grounder/internal/lists, grounder/internal/tabular, grounder/internal/text]
        ontology:
          list-mode: lax
          files: ["**/ontology/*.go", "**/ontology/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/tabular]
        fixtures:
          list-mode: lax
          files: ["**/fixtures/*.go", "**/fixtures/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        lang:
          list-mode: lax
          files: ["**/internal/lang/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lang/en/lexicon, grounder/internal/text]
        talk:
          list-mode: lax
          files: ["**/internal/lang/talk/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lang$, grounder/internal/text]
        text:
          list-mode: lax
          files: ["**/internal/text/*.go", "**/internal/text/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        lists:
          list-mode: lax
          files: ["**/internal/lists/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        fair:
          list-mode: lax
          files: ["**/internal/fair/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
        tabular:
          list-mode: lax
          files: ["**/internal/tabular/*.go", "**/internal/tabular/**/*.go", "!$test"]
          deny: [{pkg: grounder/, desc: not among this package's imports}]
          allow: [grounder/internal/lists]
