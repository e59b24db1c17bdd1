openapi: 3.1.0
info:
  title: Sillok
  version: "1"
  description: >-
    Checks claims against sources into a signed ledger. Each operation's x-roles names the token roles that may call it.
    A token that is just a subject's sees only that subject's runs, and no verdict of one until it closes.
  license: {name: MIT, identifier: MIT}
security:
  - token: []
paths:
  /health:
    get:
      operationId: health
      summary: Whether the server can read its ledger.
      security: []
      responses:
        "200": {description: "It can.", content: {application/json: {schema: {type: object, properties: {status: {const: ok}}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /openapi.json:
    get:
      operationId: describe
      summary: This description.
      security: []
      responses:
        "200": {description: "OpenAPI 3.1.", content: {application/json: {schema: {type: object}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/me:
    get:
      operationId: me
      summary: The token's actor and roles.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      responses:
        "200": {description: "The token, without its secret.", content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs:
    get:
      operationId: listRuns
      summary: Runs, newest first.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {name: subject, in: query, schema: {type: string}}
        - {name: before, in: query, schema: {$ref: "#/components/schemas/Position"}, description: "The next of the page before."}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 20}}
      responses:
        "200": {description: "A page.", content: {application/json: {schema: {$ref: "#/components/schemas/RunPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: check
      summary: Check a report, claims or a case file.
      description: Cited pages are fetched after this answers, unless the server follows links. The server chooses the judge.
      x-roles: [operator, reviewer, subject]
      parameters:
        - {$ref: "#/components/parameters/key"}
        - {$ref: "#/components/parameters/wait"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Check"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/CheckForm"}}
      responses:
        "202": {description: "The run is in the ledger.", content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        "200": {description: "An earlier request with this key opened it.", content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        "429": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/Problem"}
  /api/coherence:
    post:
      operationId: coherence
      summary: Find where a table of claims contradicts itself, or with no table the texts of the sources.
      x-roles: [operator, reviewer, subject]
      parameters:
        - {$ref: "#/components/parameters/key"}
        - {$ref: "#/components/parameters/wait"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Corpus"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/CorpusForm"}}
      responses:
        "202": {description: "The run is in the ledger.", content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        "200": {description: "An earlier request with this key opened it.", content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        "429": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/Problem"}
  /api/answer:
    post:
      operationId: checkAnswer
      summary: Check one answer against its contexts, and give the result.
      description: It has its own queue, and does not wait for other runs to end. Go by passed, and not by the HTTP status.
      x-roles: [operator, reviewer, subject]
      parameters:
        - {$ref: "#/components/parameters/key"}
        - {name: wait, in: query, schema: {type: integer, minimum: 0, maximum: 60, default: 60}, description: "Seconds to wait for the result."}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Answer"}}
      responses:
        "200": {description: "The result.", content: {application/json: {schema: {allOf: [{$ref: "#/components/schemas/AnswerRun"}, {$ref: "#/components/schemas/AnswerResult"}]}}}}
        "202": {description: "The run is in the ledger, and has no result yet.", content: {application/json: {schema: {$ref: "#/components/schemas/AnswerRun"}}}}
        "429": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/Problem"}
  /api/answers:
    post:
      operationId: checkAnswers
      summary: Check each answer of a set against its own contexts.
      x-roles: [operator, reviewer, subject]
      parameters:
        - {$ref: "#/components/parameters/key"}
        - {$ref: "#/components/parameters/wait"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/AnswerSet"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/AnswerSet"}, encoding: {answers: {contentType: application/octet-stream}}}
      responses:
        "202": {description: "The run is in the ledger.", content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        "200": {description: "An earlier request with this key opened it.", content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        "429": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}:
    get:
      operationId: getRun
      summary: How far a run has come.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {$ref: "#/components/parameters/run"}
        - {$ref: "#/components/parameters/wait"}
      responses:
        "200": {description: "The run.", content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/cancel:
    post:
      operationId: cancel
      summary: Stop a check. Its open claims end with the stop reason cancelled.
      x-roles: [operator, reviewer, subject]
      parameters:
        - {$ref: "#/components/parameters/run"}
      responses:
        "200": {description: "The run, which may take a moment more to close.", content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/report:
    get:
      operationId: report
      summary: The report, at any position and under any merge decisions.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {$ref: "#/components/parameters/run"}
        - {name: format, in: query, schema: {type: string, enum: [json, text, md, html, sarif, junit, csv], default: json}}
        - {name: at, in: query, schema: {type: string}, description: "A position, a time, or latest. By default, where the run closed."}
        - {name: confirm, in: query, schema: {type: array, items: {type: string}}, description: "Merges to take as confirmed."}
        - {name: reject, in: query, schema: {type: array, items: {type: string}}, description: "Merges to take as rejected."}
        - {name: on, in: query, schema: {type: string}, description: "One day to ask a coherence run about."}
      responses:
        "200":
          description: The same bytes as `sillok report` prints.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Report"}}
            application/sarif+json: {schema: {type: object}}
            application/xml: {schema: {type: string}}
            text/html: {schema: {type: string}}
            text/csv: {schema: {type: string}}
            text/markdown: {schema: {type: string}}
            text/plain: {schema: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/gate:
    get:
      operationId: gate
      summary: Whether a run passes, under the waivers that stand now.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {$ref: "#/components/parameters/run"}
        - {name: fail_on, in: query, schema: {type: array, items: {type: string}}, description: "Verdicts, rules of findings, or any."}
        - {name: fail_on_world, in: query, schema: {type: array, items: {type: string}}, description: "World verdicts."}
        - {name: fail_on_findings, in: query, schema: {type: boolean}}
      responses:
        "200": {description: "A run that is incomplete never passes.", content: {application/json: {schema: {$ref: "#/components/schemas/Gate"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/answers:
    get:
      operationId: answers
      summary: The results of a closed run of answers, under the waivers that stand now.
      description: The gate is the run's own, but for the parameters that are given.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {$ref: "#/components/parameters/run"}
        - {name: fail_on, in: query, schema: {$ref: "#/components/schemas/FailOn"}}
        - {name: min_passed, in: query, schema: {$ref: "#/components/schemas/MinPassed"}}
        - {name: abstentions, in: query, schema: {$ref: "#/components/schemas/Abstentions"}}
      responses:
        "200": {description: "A run that is incomplete never passes.", content: {application/json: {schema: {$ref: "#/components/schemas/AnswerResults"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/why:
    get:
      operationId: why
      summary: The causes of one verdict, and other runs of the same claim.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {$ref: "#/components/parameters/run"}
        - {name: claim, in: query, required: true, schema: {type: string}, description: "The claim's id."}
      responses:
        "200": {description: "A tree of entries.", content: {application/json: {schema: {$ref: "#/components/schemas/Why"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/responses:
    post:
      operationId: respond
      summary: Put a word on the record. It changes no verdict.
      x-roles: [reviewer, subject]
      parameters:
        - {$ref: "#/components/parameters/run"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Response"}}
      responses:
        "201": {description: "It is recorded.", content: {application/json: {schema: {type: object, properties: {run: {type: string}}}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/merges:
    get:
      operationId: listMerges
      summary: Merges, the undecided first, by how many findings hang on each.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {$ref: "#/components/parameters/run"}
      responses:
        "200": {description: "All of them.", content: {application/json: {schema: {$ref: "#/components/schemas/Merges"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: proposeMerges
      summary: Propose a merge. With no body, the system looks for some.
      x-roles: [reviewer]
      parameters:
        - {$ref: "#/components/parameters/run"}
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Proposal"}}
      responses:
        "201": {description: "The new merges.", content: {application/json: {schema: {$ref: "#/components/schemas/Merges"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/merges/confirm:
    post:
      operationId: confirmMerges
      summary: Record that the names are one.
      x-roles: [reviewer]
      parameters:
        - {$ref: "#/components/parameters/run"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Decision"}}
      responses:
        "200": {description: "What that does to the findings.", content: {application/json: {schema: {$ref: "#/components/schemas/Delta"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/merges/reject:
    post:
      operationId: rejectMerges
      summary: Record that the names are not one.
      x-roles: [reviewer]
      parameters:
        - {$ref: "#/components/parameters/run"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Decision"}}
      responses:
        "200": {description: "What that does to the findings.", content: {application/json: {schema: {$ref: "#/components/schemas/Delta"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/merges/reopen:
    post:
      operationId: reopenMerges
      summary: Withdraw a decision on merges.
      x-roles: [reviewer]
      parameters:
        - {$ref: "#/components/parameters/run"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Decision"}}
      responses:
        "200": {description: "What that does to the findings.", content: {application/json: {schema: {$ref: "#/components/schemas/Delta"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/waivers:
    post:
      operationId: waive
      summary: Let findings pass a gate, here and in later runs of the same report and evidence.
      x-roles: [reviewer]
      parameters:
        - {$ref: "#/components/parameters/run"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Waiving"}}
      responses:
        "201": {description: "The waivers.", content: {application/json: {schema: {$ref: "#/components/schemas/Waivers"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/runs/{run}/waivers/withdraw:
    post:
      operationId: withdraw
      summary: Take waivers back, in every run that has them.
      x-roles: [reviewer]
      parameters:
        - {$ref: "#/components/parameters/run"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Withdrawal"}}
      responses:
        "200": {description: "The ids of their findings.", content: {application/json: {schema: {$ref: "#/components/schemas/Withdrawn"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/entries:
    get:
      operationId: listEntries
      summary: Who asserted what and when, oldest first.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {name: run, in: query, schema: {type: string}, description: "A subject must name one of its own."}
        - {name: by, in: query, schema: {type: string}, description: "The actor who signed."}
        - {name: type, in: query, schema: {type: array, items: {type: string}}}
        - {name: since, in: query, schema: {type: string}, description: "A date or time."}
        - {name: until, in: query, schema: {type: string}, description: "The same, and included."}
        - {name: from, in: query, schema: {$ref: "#/components/schemas/Position"}, description: "The next of the page before."}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
      responses:
        "200": {description: "A page.", content: {application/json: {schema: {$ref: "#/components/schemas/EntryPage"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/actors:
    get:
      operationId: listActors
      summary: The roster.
      x-roles: [operator, recorder, critic, reviewer, auditor]
      responses:
        "200": {description: "Each actor, with its roles and public key.", content: {application/json: {schema: {$ref: "#/components/schemas/Actors"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/checkpoint:
    get:
      operationId: checkpoint
      summary: The ledger as it stands, signed.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {$ref: "#/components/parameters/form"}
      responses:
        "200":
          description: Keep it where the operator cannot reach.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Checkpoint"}}
            text/plain: {schema: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
  /api/proofs/{position}:
    get:
      operationId: prove
      summary: A proof that an entry is in the ledger.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {name: position, in: path, required: true, schema: {$ref: "#/components/schemas/Position"}}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/Proof"}
        default: {$ref: "#/components/responses/Problem"}
  /api/proofs:
    post:
      operationId: proveAgainst
      summary: A proof against a checkpoint that you kept.
      description: It answers 409 if the ledger does not continue that checkpoint.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      parameters:
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/ProofRequest"}}
      responses:
        "200": {$ref: "#/components/responses/Proof"}
        default: {$ref: "#/components/responses/Problem"}
  /api/verification:
    get:
      operationId: verification
      summary: The last verification of the whole ledger. The first request starts one.
      x-roles: [operator, recorder, critic, reviewer, auditor]
      parameters:
        - {$ref: "#/components/parameters/wait"}
      responses:
        "200": {description: "Its state.", content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: verify
      summary: Verify the whole ledger again, unless that is under way.
      x-roles: [operator, reviewer, auditor]
      parameters:
        - {$ref: "#/components/parameters/wait"}
      responses:
        "200": {description: "It has ended.", content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}}
        "202": {description: "It is under way.", content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /api/view/runs:
    get:
      operationId: viewRuns
      summary: For the web viewer only, the list of runs.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      responses: {"200": {$ref: "#/components/responses/Fragment"}, default: {$ref: "#/components/responses/Problem"}}
  /api/view/new:
    get:
      operationId: viewNew
      summary: For the web viewer only, the form for a new run.
      x-roles: [operator, reviewer, subject]
      responses: {"200": {$ref: "#/components/responses/Fragment"}, default: {$ref: "#/components/responses/Problem"}}
  /api/view/references:
    post:
      operationId: viewReferences
      summary: For the web viewer only, how a draft's references would be linked. It records nothing.
      x-roles: [operator, reviewer, subject]
      responses: {"200": {$ref: "#/components/responses/Fragment"}, default: {$ref: "#/components/responses/Problem"}}
  /api/view/run:
    get:
      operationId: viewRun
      summary: For the web viewer only, one run.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      responses: {"200": {$ref: "#/components/responses/Fragment"}, default: {$ref: "#/components/responses/Problem"}}
  /api/view/claim:
    get:
      operationId: viewClaim
      summary: For the web viewer only, one claim's details.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      responses: {"200": {$ref: "#/components/responses/Fragment"}, default: {$ref: "#/components/responses/Problem"}}
  /api/view/why:
    get:
      operationId: viewWhy
      summary: For the web viewer only, the causes of a verdict.
      x-roles: [operator, recorder, critic, reviewer, subject, auditor]
      responses: {"200": {$ref: "#/components/responses/Fragment"}, default: {$ref: "#/components/responses/Problem"}}
  /api/view/trail:
    get:
      operationId: viewTrail
      summary: For the web viewer only, the audit trail.
      x-roles: [operator, recorder, critic, reviewer, auditor]
      responses: {"200": {$ref: "#/components/responses/Fragment"}, default: {$ref: "#/components/responses/Problem"}}
  /api/view/verification:
    get:
      operationId: viewVerification
      summary: For the web viewer only, the state of verification.
      x-roles: [operator, recorder, critic, reviewer, auditor]
      responses: {"200": {$ref: "#/components/responses/Fragment"}, default: {$ref: "#/components/responses/Problem"}}
  /api/metrics:
    get:
      operationId: metrics
      summary: Metrics, for Prometheus.
      x-roles: [operator, auditor]
      responses:
        "200":
          description: The text format.
          content:
            text/plain: {schema: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
  /mcp:
    post:
      operationId: mcp
      summary: The Model Context Protocol, over streamable HTTP with no sessions.
      x-roles: [subject]
      requestBody:
        required: true
        content:
          application/json: {schema: {type: object}}
      responses:
        "200": {description: "A JSON-RPC response.", content: {application/json: {schema: {type: object}}}}
        "202": {description: A notification was taken.}
        "400": {description: "It is no JSON-RPC message.", content: {application/json: {schema: {type: object}}}}
        "415": {description: "It is not JSON.", content: {application/json: {schema: {type: object}}}}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "From `sillok token create`."}
  parameters:
    run: {name: run, in: path, required: true, schema: {type: string}, example: latest, description: "A run's whole id, or latest."}
    wait: {name: wait, in: query, schema: {type: integer, minimum: 0, maximum: 60, default: 0}, description: Seconds to wait for the work to end.}
    form: {name: format, in: query, schema: {type: string, enum: [json, text], default: json}, description: "As text, it is the file that `sillok verify` reads."}
    key:
      name: Idempotency-Key
      in: header
      schema: {type: string, pattern: "^[ -~]{1,255}$"}
      description: With the same body it gives the same run, for the life of the ledger. With another it is refused with 422.
  responses:
    Fragment:
      description: Part of a page. Its markup and its parameters may change with any release.
      content: {text/html: {schema: {type: string}}}
    Problem:
      description: Why the request was not carried out, as in RFC 9457.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Busy:
      description: The queue is full.
      headers: {Retry-After: {schema: {type: integer}}}
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Proof:
      description: "`sillok verify FILE --key KEY` checks it without the ledger."
      content:
        application/json: {schema: {type: object, required: [proof, key], properties: {proof: {type: string}, key: {type: string}}}}
        text/plain: {schema: {type: string}}
  schemas:
    Problem:
      type: object
      required: [type, title, status, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
        field: {type: string, description: "The field, parameter or header at fault."}
    Position: {type: integer, format: int64, minimum: 0}
    Strings: {type: array, items: {type: string}}
    Objects: {type: array, items: {type: object}}
    Verdict: {type: string, enum: [supported, partial, contradicted, conflicting, unresolved, error]}
    Token:
      type: object
      required: [id, actor, roles, created_at]
      properties: {id: {type: string}, actor: {type: string}, roles: {$ref: "#/components/schemas/Strings"}, created_at: {type: string, format: date-time}}
    File:
      type: object
      description: Its name's ending says how it is read. It has either text or base64.
      additionalProperties: false
      required: [name]
      properties: {name: {type: string}, text: {type: string}, base64: {type: string, contentEncoding: base64}}
    Table:
      description: CSV or JSON Lines, as bare text or as a file, or else the rows themselves.
      anyOf: [{type: string}, {$ref: "#/components/schemas/File"}, {$ref: "#/components/schemas/Objects"}, {type: object}]
    Source:
      anyOf:
        - {type: string, description: An http or https URL.}
        - {$ref: "#/components/schemas/File"}
        - type: object
          required: [id, text]
          properties: {id: {type: string}, text: {type: string}, url: {type: string}, title: {type: string}, published_at: {type: string}}
    Claim:
      type: object
      required: [id, text]
      properties: {id: {type: string}, text: {type: string}, as_of: {type: string}, sources: {$ref: "#/components/schemas/Strings"}}
    Check:
      type: object
      description: Exactly one of report, claims and case.
      additionalProperties: false
      examples:
        - {claims: [The ferry sails at noon.], sources: [{id: timetable, text: The ferry sails at noon.}]}
      properties:
        report: {description: "Markdown or HTML as bare text, a model's reply as its API gave it, or a file: those, text, PDF or DOCX.", anyOf: [{type: string}, {$ref: "#/components/schemas/File"}, {type: object}]}
        claims:
          description: Sentences, rows, or a JSON Lines or CSV file.
          anyOf: [{type: string}, {$ref: "#/components/schemas/Strings"}, {type: array, items: {$ref: "#/components/schemas/Claim"}}, {$ref: "#/components/schemas/File"}]
        case: {type: object, description: "A case file to trace, which brings its own sources and budgets: at most 12 rounds and 32 documents."}
        sources: {type: array, items: {$ref: "#/components/schemas/Source"}}
        as_of: {type: string, description: The cutoff of each claim that has none.}
        links: {type: object, additionalProperties: {type: string}, description: "The id of the source that a reference stands for, by the reference's URL, words or marker."}
        again: {type: string, description: "An earlier run, whose sources are kept."}
        drop: {$ref: "#/components/schemas/Strings"}
        strict: {type: boolean, description: "Refuses an unreadable source, or a run that would check nothing."}
        subject: {type: string, description: Whose claims these are.}
        max_rounds: {type: integer, minimum: 1, maximum: 12}
        max_documents: {type: integer, minimum: 1, maximum: 32}
        max_calls: {type: integer, minimum: 1, maximum: 128}
        max_seconds: {type: integer, minimum: 1, maximum: 2400}
    Part: {type: string, format: binary}
    CheckForm:
      type: object
      description: The same fields as in JSON. A part with a file name is a file, and one without is text.
      additionalProperties: false
      properties:
        report: {$ref: "#/components/schemas/Part"}
        claims: {$ref: "#/components/schemas/Part"}
        case: {$ref: "#/components/schemas/Part"}
        sources: {type: array, items: {$ref: "#/components/schemas/Part"}}
        as_of: {type: string}
        links: {type: string, description: As JSON.}
        again: {type: string}
        drop: {$ref: "#/components/schemas/Strings"}
        strict: {type: boolean}
        subject: {type: string}
        max_rounds: {type: integer}
        max_documents: {type: integer}
        max_calls: {type: integer}
        max_seconds: {type: integer}
    FailOn: {type: array, items: {type: string}, description: "The verdicts or rules of findings that fail an answer. By default, any."}
    MinPassed: {type: number, minimum: 0, maximum: 1, description: "The share of the answers that must pass. By default, none may fail."}
    Abstentions: {type: string, enum: [unpassed, passed, ignored], description: "How an answer that only says it has none counts. By default, as unpassed."}
    Answer:
      type: object
      additionalProperties: false
      required: [contexts, answer]
      examples:
        - {question: "When does the ferry sail?", contexts: [The ferry sails at noon.], answer: At noon.}
      properties:
        question: {type: string}
        contexts:
          description: "In order: [2] in the answer cites the second. Each is a text, an object with text and metadata, or a record. Nothing is fetched."
          anyOf: [{type: array, items: {type: [string, object]}}, {type: [string, object]}]
        answer: {type: string}
        id: {type: string}
        fail_on: {$ref: "#/components/schemas/FailOn"}
        abstentions: {$ref: "#/components/schemas/Abstentions"}
        subject: {type: string, description: Whose answers these are.}
        max_rounds: {type: integer, minimum: 1, maximum: 12}
        max_documents: {type: integer, minimum: 1, maximum: 32}
        max_calls: {type: integer, minimum: 1, maximum: 128}
        max_seconds: {type: integer, minimum: 1, maximum: 2400}
    AnswerSet:
      type: object
      additionalProperties: false
      required: [answers]
      properties:
        answers:
          description: Rows, or a file of JSON Lines, JSON, CSV or XLSX, with the columns that `sillok answers` reads.
          anyOf: [{$ref: "#/components/schemas/Objects"}, {$ref: "#/components/schemas/File"}, {type: string}]
        fail_on: {$ref: "#/components/schemas/FailOn"}
        min_passed: {$ref: "#/components/schemas/MinPassed"}
        abstentions: {$ref: "#/components/schemas/Abstentions"}
        id_column: {type: string}
        question_column: {type: string}
        contexts_column: {type: string}
        answer_column: {type: string}
        sheet: {type: string}
        subject: {type: string, description: Whose answers these are.}
        max_rounds: {type: integer, minimum: 1, maximum: 12}
        max_documents: {type: integer, minimum: 1, maximum: 32}
        max_calls: {type: integer, minimum: 1, maximum: 128}
        max_seconds: {type: integer, minimum: 1, maximum: 2400}
    AnswerRun:
      type: object
      required: [run, state, passed]
      properties:
        run: {type: string}
        state: {$ref: "#/components/schemas/Run/properties/state"}
        passed: {type: boolean, description: False until the answer has been checked.}
        error: {type: [string, "null"], description: Why the server gave up on the run.}
        note: {type: [string, "null"], description: "Says that a model's reasoning was not checked, if it was skipped."}
    AnswerResult:
      type: object
      required: [id, passed, score, outcome, reasons, claims]
      properties:
        id: {type: string}
        passed: {type: boolean}
        score: {type: [number, "null"], description: "The share of its claims that is supported, or null if it has none."}
        outcome: {type: string, enum: [passed, failed, abstained, empty, not_checked, rejected]}
        reasons: {$ref: "#/components/schemas/Strings"}
        claims: {$ref: "#/components/schemas/Report/properties/claims"}
    AnswerResults:
      type: object
      required: [run, passed, summary, gate, answers]
      properties:
        run: {type: string}
        passed: {type: boolean}
        summary: {type: object}
        gate: {type: object}
        answers: {type: array, items: {$ref: "#/components/schemas/AnswerResult"}}
    Corpus:
      type: object
      additionalProperties: false
      properties:
        claims: {$ref: "#/components/schemas/Table"}
        relations: {$ref: "#/components/schemas/Table"}
        merges: {$ref: "#/components/schemas/Table"}
        sources: {type: array, items: {$ref: "#/components/schemas/Source"}}
        "on": {type: string, description: One day to ask about.}
        propose: {type: boolean, description: Have the system propose merges.}
        date_order: {type: string, enum: [dmy, mdy]}
        max_pairs: {type: integer, minimum: 1, maximum: 50000, description: "With no table, how many pairs of sentences the judge may compare."}
        strict: {type: boolean, description: "Refuses an unreadable source, or a table with no row."}
        subject: {type: string}
    CorpusForm:
      type: object
      additionalProperties: false
      properties:
        claims: {$ref: "#/components/schemas/Part"}
        relations: {$ref: "#/components/schemas/Part"}
        merges: {$ref: "#/components/schemas/Part"}
        sources: {type: array, items: {$ref: "#/components/schemas/Part"}}
        "on": {type: string}
        propose: {type: boolean}
        date_order: {type: string, enum: [dmy, mdy]}
        max_pairs: {type: integer, minimum: 1, maximum: 50000}
        strict: {type: boolean}
        subject: {type: string}
    Run:
      type: object
      required: [run, position, kind, state, opened_at, submitted_by, subject, closed, claims, done]
      properties:
        run: {type: string}
        position: {$ref: "#/components/schemas/Position"}
        kind: {type: string, enum: [check, coherence]}
        state:
          type: string
          enum: [queued, running, open, failed, cancelled, finished]
          description: An open run is unfinished, and not in this server's hands. A finished one need not have passed.
        opened_at: {type: string, format: date-time}
        submitted_by: {type: string}
        subject: {type: string}
        model: {type: [string, "null"]}
        closed: {type: boolean}
        issued: {type: boolean}
        cancelled: {type: boolean}
        claims: {type: integer}
        done: {type: integer}
        verdicts: {type: [object, "null"], additionalProperties: {type: integer}, description: "Finished claims by verdict, or as not_checked. Hidden from the subject until the run closes."}
        error: {type: [string, "null"]}
        notices: {$ref: "#/components/schemas/Strings"}
    RunPage:
      type: object
      required: [runs, next]
      properties: {runs: {type: array, items: {$ref: "#/components/schemas/Run"}}, next: {type: [integer, "null"]}}
    Report:
      type: object
      required: [run, findings]
      properties:
        run: {type: string}
        closed: {type: boolean}
        findings: {$ref: "#/components/schemas/Objects"}
        coverage: {type: object}
        claims:
          type: array
          items:
            type: object
            required: [id, text, verdict, evidence]
            properties:
              id: {type: string}
              text: {type: string}
              verdict: {$ref: "#/components/schemas/Verdict"}
              world: {$ref: "#/components/schemas/Verdict"}
              stop_reason: {type: [string, "null"]}
              evidence:
                type: array
                items:
                  type: object
                  properties: {source: {type: string}, start: {type: integer}, end: {type: integer}, quote: {type: string}, stance: {type: string}}
    Gate:
      type: object
      required: [passed, incomplete, failures, waived]
      properties:
        passed: {type: boolean}
        incomplete: {type: [string, "null"]}
        failures: {type: array, items: {type: object, properties: {summary: {type: string}, findings: {$ref: "#/components/schemas/Strings"}}}}
        waived: {$ref: "#/components/schemas/Objects"}
        skipped: {type: [string, "null"], description: "Says that a model's reasoning was not checked, if it was skipped."}
    Why:
      type: object
      required: [run, claim, tree, other_runs]
      properties: {run: {type: string}, claim: {type: string}, account: {$ref: "#/components/schemas/Strings"}, tree: {type: object}, other_runs: {$ref: "#/components/schemas/Objects"}}
    Response:
      type: object
      additionalProperties: false
      required: [text]
      properties: {claim: {type: string}, text: {type: string, minLength: 1, maxLength: 10000}}
    Merges: {type: object, required: [merges], properties: {merges: {$ref: "#/components/schemas/Objects"}}}
    Proposal:
      type: object
      additionalProperties: false
      properties: {kind: {type: string, enum: [entity, relation]}, a: {type: string}, b: {type: string}}
    Ids: {type: array, minItems: 1, items: {type: string}}
    Reason: {type: string, minLength: 1, description: "At most 2,000 characters for a waiver, and 10,000 for a merge."}
    Decision:
      type: object
      additionalProperties: false
      required: [merges]
      properties: {merges: {$ref: "#/components/schemas/Ids"}, reason: {$ref: "#/components/schemas/Reason"}, if_open: {type: boolean, description: "Gives 409 in place of undoing another actor's decision."}}
    Delta:
      type: object
      required: [decisions, added, removed]
      properties: {decisions: {$ref: "#/components/schemas/Objects"}, added: {$ref: "#/components/schemas/Objects"}, removed: {$ref: "#/components/schemas/Objects"}, ruled_out: {$ref: "#/components/schemas/Objects"}, complete: {type: boolean}}
    Waiving:
      type: object
      additionalProperties: false
      required: [ids, reason]
      properties: {ids: {$ref: "#/components/schemas/Ids"}, reason: {$ref: "#/components/schemas/Reason"}, until: {type: string}}
    Waivers: {type: object, required: [waivers], properties: {waivers: {$ref: "#/components/schemas/Objects"}}}
    Withdrawal:
      type: object
      additionalProperties: false
      required: [ids, reason]
      properties: {ids: {$ref: "#/components/schemas/Ids"}, reason: {$ref: "#/components/schemas/Reason"}}
    Withdrawn: {type: object, required: [withdrawn], properties: {withdrawn: {$ref: "#/components/schemas/Strings"}}}
    EntryPage:
      type: object
      required: [entries, next]
      properties:
        next: {type: [integer, "null"]}
        entries:
          type: array
          items:
            type: object
            required: [position, type, actor, recorded_at, hash, stream]
            properties:
              position: {$ref: "#/components/schemas/Position"}
              type: {type: string}
              actor: {type: string}
              behalf: {type: [string, "null"]}
              recorded_at: {type: string, format: date-time}
              hash: {type: string}
              stream: {type: string}
              sequence: {type: integer}
              cause: {type: [integer, "null"]}
              payload: {type: [object, "null"]}
    Actors: {type: object, required: [actors], properties: {actors: {$ref: "#/components/schemas/Objects"}}}
    Checkpoint:
      type: object
      required: [origin, size, root, key, note]
      properties: {origin: {type: string}, size: {type: integer}, root: {type: string}, key: {type: string}, note: {type: string}}
    ProofRequest:
      type: object
      description: Either position or since.
      additionalProperties: false
      properties:
        position: {$ref: "#/components/schemas/Position"}
        since: {type: string, description: "An older checkpoint's note, to prove that the ledger has only grown."}
        checkpoint: {type: string, description: "The note to prove against. By default, a recent one."}
    Verification:
      type: object
      required: [running, verified_at, result, entries]
      properties:
        running: {type: boolean}
        verified_at: {type: [string, "null"], format: date-time}
        entries: {type: integer, description: How many the ledger has now.}
        result:
          type: [object, "null"]
          properties: {ok: {type: boolean}, entries: {type: integer}, problems: {$ref: "#/components/schemas/Strings"}, notices: {$ref: "#/components/schemas/Strings"}}
