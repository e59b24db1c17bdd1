@import dev.sillok.ledger.transparency.Checkpoint
@import java.util.Base64
@param Checkpoint checkpoint
<dl class="facts">
  <div><dt>Origin</dt><dd><code>${checkpoint.origin()}</code></dd></div>
  <div><dt>Entries</dt><dd><code>${checkpoint.size()}</code></dd></div>
  <div><dt>Root</dt><dd><code>${Base64.getEncoder().encodeToString(checkpoint.root().bytes())}</code></dd></div>
</dl>
