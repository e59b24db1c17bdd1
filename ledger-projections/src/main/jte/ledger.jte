@import dev.sillok.report.CoherenceReport
@import dev.sillok.report.Report
@import dev.sillok.report.RunReport
@import java.util.Base64
@param RunReport report
<section id="ledger">
  <h2>Ledger</h2>
  @if(report instanceof Report check)
    <p>${Show.PHRASES.opening(check)}</p>
  @elseif(report instanceof CoherenceReport scan)
    <p>Opened ${scan.openedAt().toString()} by ${scan.submittedBy()}.</p>
  @endif
  <dl class="facts">
    <div><dt>Origin</dt><dd><code>${report.checkpoint().origin()}</code></dd></div>
    <div><dt>Entries</dt><dd><code>${report.checkpoint().size()}</code></dd></div>
    <div><dt>Root</dt><dd><code>${Base64.getEncoder().encodeToString(report.checkpoint().root().bytes())}</code></dd></div>
  </dl>
  <p>
    This page is not signed, and anyone can edit it. To trust it, verify the ledger against a signed checkpoint that you
    kept, and make the page again. Both commands take a bundle as <code>--ledger</code>.
  </p>
<pre>sillok verify --checkpoint kept.checkpoint
sillok report ${report.run()} --at ${report.checkpoint().size() - 1} --format html | cmp - report.html</pre>
</section>
