@import dev.sillok.report.RunReport
@import dev.sillok.format.wording.Phrases
@param RunReport report
<section id="ledger">
  <h2>Ledger</h2>
  <p>${Phrases.opening(report)}</p>
  @template.checkpoint(report.checkpoint())
  <p>
    This page is not signed, and anyone can edit it. To trust it, verify the ledger against a signed checkpoint that you
    kept, and make the page again. Both commands take a bundle as <code>--ledger</code>.
  </p>
<pre>sillok verify --checkpoint kept.checkpoint
sillok report ${report.run()} --at ${report.checkpoint().size() - 1} --format html | cmp - report.html</pre>
</section>
