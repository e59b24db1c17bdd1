@import dev.sillok.ledger.Role
@param Visit visit
<fieldset class="stack">
  <legend>The claims</legend>
  @template.files("claims", "Claims", "CSV or JSON Lines, with the columns beside this.")
  @template.files("relations", "Relations", "The columns relation and cardinality: functional for one value at a time, or multi. Without this, only a denial can conflict.")
  @template.files("sources", "Sources", "To quote them, each row needs span_start and span_end.", true)
  @if(visit.token().roles().contains(Role.REVIEWER))
    @template.files("merges", "Merges", "Names that may be one, in the columns id, kind, a, b and status.")
  @endif
  <label class="row"><input id="proposes" type="checkbox" name="propose" value="true"> Have Sillok propose merges</label>
  <label class="row">Date order <select id="date-order" name="date_order"><option value="">as the file shows it</option><option value="dmy">dmy: day first</option><option value="mdy">mdy: month first</option></select></label>
</fieldset>
<fieldset class="stack" id="columns">
  <legend>The columns of claims</legend>
  <table class="columns">
    <tr><th>id, subject, relation, object</th><td>One claim to a row.</td></tr>
    <tr><th>valid_from, valid_to</th><td>A year, a month or a day. Empty if it is open.</td></tr>
    <tr><th>source</th><td>The name of its source's file.</td></tr>
    <tr><th>span_start, span_end</th><td>Optional. Where its words stand in that file, in characters from 0. A finding has no quote without them.</td></tr>
    <tr><th>polarity, modality, role, scope</th><td>Optional: deny for a denial; hypothetical, conditional or question; utterer for the subject's own word; and qualifiers such as region=Wales.</td></tr>
  </table>
  <p class="legend">A fictional sample: <a href="assets/sample-claims.csv" download>claims</a>, <a href="assets/sample-relations.csv" download>relations</a> and <a href="assets/sample-source.txt" download>their source</a>.</p>
</fieldset>
