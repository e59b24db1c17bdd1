name: Sillok
description: Checks a report's claims and citations against its sources, and fails if they do not hold.
inputs:
  report:
    description: The report, from the repository's root.
    required: true
  sources:
    description: Files, folders or URLs, one to a line. The pages that the report cites are fetched without being named.
    default: ""
  fail-on:
    description: The verdicts and findings that fail the job.
    default: any
  waivers:
    description: The file of signed waivers.
    default: waivers.jsonl
  reviewers:
    description: Those whose waivers count, as NAME:KEY. Take it from a variable of the repository, and never from a file in it.
    default: ""
  model:
    description: The local judge's model.
    default: default
  name:
    description: Tells this check's artifact and alerts from another's in the same workflow.
    default: sillok
  code-scanning:
    description: Whether to upload the findings as alerts. A private repository needs GitHub Code Security for that.
    default: "true"
runs:
  using: composite
  steps:
    - uses: actions/setup-java@v5
      with: {distribution: temurin, java-version: "17"}
    - id: models
      uses: actions/cache/restore@v5
      with: {path: ~/.cache/sillok/models, key: "sillok-0.2-${{ inputs.model }}"}
    - id: gate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/.github/action/gate"'
      env:
        REPORT: ${{ inputs.report }}
        SOURCES: ${{ inputs.sources }}
        FAIL_ON: ${{ inputs.fail-on }}
        WAIVERS: ${{ inputs.waivers }}
        MODEL: ${{ inputs.model }}
        SILLOK_REVIEWERS: ${{ inputs.reviewers }}
    # A gate that fails has fetched its model all the same.
    - if: ${{ !cancelled() && steps.gate.outputs.results && steps.models.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v5
      with: {path: ~/.cache/sillok/models, key: "${{ steps.models.outputs.cache-primary-key }}"}
    - if: ${{ !cancelled() && steps.gate.outputs.results }}
      uses: actions/upload-artifact@v6
      with: {name: "${{ inputs.name }}", path: "${{ steps.gate.outputs.results }}", include-hidden-files: true}
    - if: ${{ !cancelled() && steps.gate.outputs.results && inputs.code-scanning == 'true' }}
      uses: github/codeql-action/upload-sarif@v4
      with: {sarif_file: "${{ steps.gate.outputs.results }}/report.sarif", category: "${{ inputs.name }}"}
