@import dev.sillok.report.views.RunSummary
@param RunSummary run
<p class="legend">Run <code>${run.run()}</code>, opened @template.time(run.openedAt()) by <bdi>${run.submittedBy()}</bdi>, about <bdi>${run.subject()}</bdi></p>
