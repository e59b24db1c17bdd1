@import dev.sillok.ledger.Role
@import java.util.List
@param Visit visit
@param Viewer.Kind kind
@param List<String> subjects
@template.frame(visit, Address.NEW, "New check", body = @`
  <h1 tabindex="-1">New check</h1>
  <div class="sections">
    <nav class="tabs" aria-label="What to check">
      @template.tab(Address.NEW, kind.equals(Viewer.Kind.REPORT), "A report")
      @template.tab(Address.NEW.with("kind", "trace"), kind.equals(Viewer.Kind.TRACE), "A case to trace")
      @template.tab(Address.NEW.with("kind", "prose"), kind.equals(Viewer.Kind.PROSE), "Texts to compare")
      @template.tab(Address.NEW.with("kind", "coherence"), kind.equals(Viewer.Kind.COHERENCE), "Structured claims")
    </nav>
  </div>
  <form class="stack" data-submit="${kind == Viewer.Kind.COHERENCE || kind == Viewer.Kind.PROSE ? "api/coherence" : "api/runs"}">
    <div class="pair">
      @if(kind == Viewer.Kind.REPORT)
        <fieldset class="stack">
          <legend>The report</legend>
          <label class="field">Upload it<input type="file" name="report"><small>Markdown, HTML, PDF, Word or text; or claims as JSON Lines or CSV.</small></label>
          <label class="field">Or paste it<textarea name="report" data-file="pasted-report.md" rows="13" dir="auto"></textarea></label>
        </fieldset>
        <fieldset class="stack">
          <legend>Its sources</legend>
          <label class="field">Upload them<input type="file" name="sources" multiple><small>A cited page with no copy here is fetched, unless the server is offline.</small></label>
          <label class="field">Paste one<textarea name="sources" data-file="pasted-source.md" rows="8" dir="auto"></textarea></label>
          <label class="field">Addresses, one to a line<textarea name="sources" data-lines rows="2" spellcheck="false" placeholder="https://"></textarea></label>
        </fieldset>
      @elseif(kind == Viewer.Kind.TRACE)
        <fieldset class="stack">
          <legend>The case</legend>
          <label class="field">Case file<input type="file" name="case" required><small>JSON that holds a claim, its cutoff and the documents on the way to its origin.</small></label>
        </fieldset>
      @elseif(kind == Viewer.Kind.PROSE)
        <fieldset class="stack">
          <legend>The texts</legend>
          <label class="field">Upload them<input type="file" name="sources" multiple required><small>Speeches, filings or minutes, as Markdown, HTML, PDF, Word or text. Sillok finds where they contradict one another.</small></label>
        </fieldset>
      @else
        <fieldset class="stack">
          <legend>The claims</legend>
          <label class="field">Claims<input type="file" name="claims" required><small>CSV with id, subject, relation, object, source, valid_from and valid_to.</small></label>
          <label class="field">Relations<input type="file" name="relations"><small>Which can have only one value at a time. Without this, only a denial can conflict.</small></label>
          <label class="field">Sources<input type="file" name="sources" multiple><small>For the quotes beside each finding.</small></label>
        </fieldset>
        <fieldset class="stack">
          <legend>Names that may be one</legend>
          @if(visit.token().roles().contains(Role.REVIEWER))
            <label class="field">Merges<input type="file" name="merges"><small>CSV of pairs of names, each proposed, confirmed or rejected.</small></label>
          @endif
          <label class="row"><input type="checkbox" name="propose" value="true"> Have Sillok propose merges</label>
        </fieldset>
      @endif
    </div>
    <p class="problem" role="alert"></p>
    <div class="row send">
      <button class="primary">Check</button>
      @if(kind == Viewer.Kind.REPORT)<label class="row legend">Only sources that existed by <input type="date" name="as_of"></label>@endif
      @if(subjects.size() > 1)
        <label class="row legend">Subject <select name="subject">@for(var subject : subjects)<option>${subject}</option>@endfor</select></label>
      @endif
    </div>
  </form>
`)
