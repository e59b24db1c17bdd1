@import dev.sillok.ledger.Words
@param Visit visit
@param NewCheck form
!{var kind = form.kind(); var earlier = form.earlier(); var title = earlier == null ? "New check" : "Check " + earlier.name() + " again";}
@template.frame(visit, Address.NEW, title, body = @`
  <h1 tabindex="-1">${title}</h1>
  @if(earlier == null)
    <div class="sections">
      <nav class="tabs" aria-label="What to check">
        @template.tab(Address.NEW, kind.equals(NewCheck.Kind.REPORT), "A report")
        @template.tab(Address.NEW.with("kind", "trace"), kind.equals(NewCheck.Kind.TRACE), "A case to trace")
        @template.tab(Address.NEW.with("kind", "prose"), kind.equals(NewCheck.Kind.PROSE), "Texts to compare")
        @template.tab(Address.NEW.with("kind", "coherence"), kind.equals(NewCheck.Kind.COHERENCE), "A table of claims")
      </nav>
    </div>
  @endif
  <form class="stack" data-submit="${form.route()}" data-draft="${visit.token().actor()} ${Words.of(kind)} ${earlier == null ? "" : earlier.run()}" data-limit="${form.maxBytes()}">
    <input type="hidden" name="strict" value="true">
    @if(earlier != null)<input type="hidden" name="again" value="${earlier.run()}">@endif
    <div class="pair">
      @if(kind == NewCheck.Kind.REPORT)
        <fieldset class="stack">
          <legend>The report</legend>
          @template.files("report", "Choose it, or drop it here", "Markdown, HTML, PDF, Word or text; or claims as JSON Lines or CSV.")
          <label class="field">${earlier != null && earlier.text() != null ? "Or edit it" : "Or paste it"}<textarea id="pasted" name="report" data-file="${form.pasted()}" rows="13" dir="auto">
${earlier == null ? null : earlier.text()}</textarea></label>
        </fieldset>
        <fieldset class="stack">
          <legend>Its sources</legend>
          !{var adding = earlier == null ? "Choose them, or drop them here" : "Add or replace some";}
          @if(earlier != null)
            <ul class="files kept">
              @for(var source : earlier.sources())<li><bdi>${source}</bdi> <label><input type="checkbox" id="drop-${source}" name="drop" value="${source}"> leave out</label></li>@endfor
            </ul>
          @endif
          @template.files("sources", adding, "A cited page with no copy here is fetched, unless the server is offline.", true)
          <label class="field">Paste one<textarea id="source" name="sources" data-file="pasted-source.md" rows="4" dir="auto"></textarea></label>
          <label class="field">Addresses, one to a line<textarea id="addresses" name="sources" data-lines rows="2" spellcheck="false" placeholder="https://"></textarea></label>
        </fieldset>
      @elseif(kind == NewCheck.Kind.TRACE)
        <fieldset class="stack">
          <legend>The case</legend>
          @template.files("case", "Case file", "JSON that holds a claim, its cutoff and the documents on the way to its origin.")
        </fieldset>
      @elseif(kind == NewCheck.Kind.PROSE)
        <fieldset class="stack">
          <legend>The texts</legend>
          @template.files("sources", "Choose them, or drop them here", "Speeches, filings or minutes, as Markdown, HTML, PDF, Word or text. Sillok finds where they contradict one another.", true)
        </fieldset>
      @else
        @template.table(visit)
      @endif
    </div>
    @if(kind == NewCheck.Kind.REPORT)<div id="references" aria-live="polite"></div>@endif
    <p class="problem" role="alert"></p>
    <div class="row send">
      <button class="primary">Check</button>
      @if(earlier != null && earlier.asOf() != null)
        <input type="hidden" name="as_of" value="${earlier.asOf().toString()}"><span class="legend">Only sources that existed by @template.time(earlier.asOf())</span>
      @elseif(kind == NewCheck.Kind.REPORT)
        <label class="row legend">Only sources that existed by <input id="as-of" type="date" name="as_of"></label>
      @endif
      @if(form.subjects().size() > 1)
        <label class="row legend">Subject <select id="subject" name="subject">@for(var subject : form.subjects())<option>${subject}</option>@endfor</select></label>
      @endif
      <span class="legend">This browser keeps the draft for a day. <button type="button" class="plain" data-forget>Clear it</button></span>
    </div>
  </form>
`)
