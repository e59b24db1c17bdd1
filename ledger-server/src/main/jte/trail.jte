@import dev.sillok.report.output.Show
@import dev.sillok.server.request.Problem
@param Visit visit
@param TrailPage trail
!{var run = trail.asked("run");}
@template.frame(visit, Address.TRAIL, "Audit trail", body = @`
  <h1 tabindex="-1">Audit trail@if(!run.isEmpty()) of run <a href="${Address.run(run).href()}">${run}</a>@endif</h1>
  <form class="row filters" data-query>
    <input type="hidden" name="view" value="trail"><input type="hidden" name="run" value="${run}">
    <label class="field">Signed by
      <select id="by" name="by">
        <option value="">anyone</option>
        @for(var actor : trail.actors())<option selected="${actor.equals(trail.asked("by"))}">${actor}</option>@endfor
      </select>
    </label>
    <label class="field">What
      <select id="type" name="type">
        <option value="">everything</option>
        <option value="${TrailPage.DECISIONS}" selected="${TrailPage.DECISIONS.equals(trail.asked("type"))}">people's decisions</option>
        <optgroup label="One type">
          @for(var type : TrailPage.types())<option value="${type}" selected="${type.equals(trail.asked("type"))}">${Show.words(type)}</option>@endfor
        </optgroup>
      </select>
    </label>
    <label class="field">Since (UTC)<input id="since" type="datetime-local" name="since" value="${trail.asked("since")}"></label>
    <label class="field">Until (UTC)<input id="until" type="datetime-local" name="until" value="${trail.asked("until")}"></label>
    <button id="filter">Filter</button>
    @if(!trail.here().href().equals(Address.TRAIL.href()))<a class="button" href="${Address.TRAIL.href()}">Whole ledger</a>@endif
  </form>
  @if(trail.lines().isEmpty())
    <p class="empty">No entry passes this filter.</p>
  @else
    @template.pager(trail, "top")
    <table class="grid entries">
      <thead><tr><th class="figure">Position</th><th>Recorded</th><th>Who did what</th></tr></thead>
      <tbody>
        @for(var line : trail.lines())
          !{var report = TrailPage.report(line);}
          <tr class="${line.payload() == null ? "seal" : null}">
            <td class="figure">@if(report == null)${line.position()}@else<a href="${report.href()}" title="The report as it then stood">${line.position()}</a>@endif</td>
            <td>@template.time(line.recordedAt(), true)</td>
            <td>
              <details>
                <summary dir="auto">${Problem.withoutOptions(trail.narrator().sentence(line))}</summary>
                <dl class="facts">
                  <div><dt>Type</dt><dd><code>${line.type()}</code></dd></div>
                  <div><dt>Stream</dt><dd><code>${line.stream()}</code></dd></div>
                  <div><dt>Recorded</dt><dd><code>${line.recordedAt().toString()}</code></dd></div>
                  @if(line.cause() != null)<div><dt>Cause</dt><dd><a href="${Address.TRAIL.with("from", line.cause()).href()}">entry ${line.cause()}</a></dd></div>@endif
                  <div><dt>Hash</dt><dd><code>${line.hash().toString()}</code></dd></div>
                </dl>
                <p><button id="proof-${line.position()}" data-download="api/proofs/${line.position()}?format=text" data-name="entry-${line.position()}.proof">Download its proof</button></p>
                @if(line.payload() != null)<pre>${Show.cut(line.payload().toPrettyString(), 10_000)}</pre>@endif
              </details>
            </td>
          </tr>
        @endfor
      </tbody>
    </table>
    @template.pager(trail, "bottom")
  @endif
`)
